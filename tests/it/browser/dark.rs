//! The pages on a screen that is set to dark.

use serde_json::json;

use super::{
    Offline, Served,
    players::{PHONE, team_words},
};
use crate::support::Page;

const CONTRAST: &str = include_str!("contrast.js");
const DESKTOP: u32 = 1280;

#[track_caller]
fn assert_dark_and_readable(page: &Page, last: &str) {
    page.prefer("dark");
    let found = page.run(&format!(
        "{CONTRAST} await shown('{last}'); $$('details').forEach((each) => each.open = true); await drawn();
         document.getAnimations().forEach((each) => each.finish());
         return [getComputedStyle(document.body).backgroundColor.match(/\\d+/g).every((part) => part < 64), faintTexts()]"
    ));
    assert_eq!(found, json!([true, []]), "{}", page.run("return location.href"));
}

/// All the colours of the elements that `selector` names, on a light screen and on a dark one.
fn colours(page: &Page, selector: &str) -> [serde_json::Value; 2] {
    ["light", "dark"].map(|scheme| {
        page.prefer(scheme);
        page.run(&format!(
            "await shown('{selector}'); await drawn();
             return $$('{selector}').map((each) => getComputedStyle(each)).map((style) =>
               [style.color, style.backgroundColor, style.borderColor, style.fill, style.stroke].join())"
        ))
    })
}

#[test]
fn the_pages_are_dark_and_readable_with_any_accent() {
    for site in [Offline::new(), Offline::with_config("accent = '#00004d'", "--games 1")] {
        for (path, last) in [
            ("print.html", ".miniature"),
            ("rules.html", "#solo .pin"),
            ("catalogue.html", "h1"),
            ("games/1/game.html", ".snippet"),
            ("404.html", "h1"),
            ("play.html", "#sides button"),
            ("play.html#id=42&side=a", ".tile"),
            ("play.html#id=42&side=b", ".tile"),
            ("play.html#id=42&mode=solo", "#puzzle .tile"),
        ] {
            assert_dark_and_readable(&site.open(path, PHONE), last);
        }
    }
}

#[test]
fn a_team_game_is_readable_to_its_end_and_each_role_has_its_own_colour() {
    let (site, words) = (Offline::new(), team_words("42"));
    let page = site.open("play.html#id=42&mode=teams&side=red", DESKTOP);
    for role in ["red", "blue", "bystander", "assassin"] {
        assert_dark_and_readable(&page, ".tile");
        page.run(&format!("await pick({})", json!(words(role)[0])));
    }
    assert_dark_and_readable(&page, ".settled.is-assassin");
    let looks = "return new Set($$('#board .tile').map((each) => getComputedStyle(each).backgroundColor)).size";
    assert_eq!(page.run(looks), 7, "four roles that were picked, and three that have words left");
}

#[test]
fn sheets_prints_and_frames_stay_light() {
    let site = Offline::with_config("accent = '#00004d'", "--games 1");
    for (path, selector) in [
        ("rules.html", ".miniature .leaf, .miniature .leaf *, .pin"),
        ("games/1/embed.html", "body, body *"),
        ("print.html#id=42&mode=teams&ink=mono", ".miniature .leaf, .miniature .leaf *"),
    ] {
        let page = site.open(path, DESKTOP);
        page.run("await until(() => !$('#solo') || $$('.miniature').length === 3)");
        let [light, dark] = colours(&page, selector);
        assert!(light == dark, "{path}");
    }
    for (path, last) in [("print.html#id=42", ".miniature"), ("play.html#id=42&side=a", ".tile")] {
        let page = site.open(path, DESKTOP);
        let [light, dark] = ["light", "dark"].map(|scheme| {
            page.prefer(scheme);
            page.run(&format!("await shown('{last}'); await drawn()"));
            page.print().picture(0, 50).grey
        });
        assert!(light == dark, "{path}");
    }
}

#[test]
fn the_api_browser_goes_dark_and_fits_a_phone() {
    let site = Served::new();
    let page = site.open("docs", PHONE);
    page.tap(".opblock-summary-control");
    assert_dark_and_readable(&page, ".responses-table");
    assert_eq!(page.run("return document.documentElement.scrollWidth <= innerWidth"), true);
}
