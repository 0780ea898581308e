//! Two people who tell each other what their sheets or screens show land on one board.

use serde_json::json;

use super::{Offline, players::PHONE};
use crate::support::{Folder, Page, strings};

fn in_german(site: &Offline, path: &str) -> Page {
    let page = site.open("rules.html", PHONE);
    page.speak(&["de"]);
    page.go(&site.url(path));
    page
}

fn choices(page: &Page) -> Vec<String> {
    strings(
        &page.run("await shown('#id-choices button'); return $$('#id-choices button').map((each) => each.innerText)"),
    )
}

#[test]
fn an_id_alone_asks_a_german_visitor_which_game_she_means() {
    let site = Offline::new();
    let page = in_german(&site, "print.html");
    page.type_in("[name=id]", "42");
    let offered = choices(&page);
    assert!(offered.len() == 2 && offered[0].contains("WJB") && offered[0].contains("Brot"), "{offered:?}");
    assert!(offered[1].contains("YH1") && offered[1].contains("Amber"), "{offered:?}");
    // Neither a look nor a mode answers the question.
    page.run("await choose('[name=paper]', 'a5'); await settled()");
    page.tap("[name=mode][value=teams]");
    page.run("await shown('#id-choices [value=V5R]')");
    page.tap("[name=mode][value=coop]");
    page.run("await shown('#id-choices [value=YH1]'); await settled()");
    assert_eq!(page.run("return location.hash.includes('id=42&')"), false);
    assert_eq!(page.run("return $('#print').disabled"), true);
    page.tap("#id-choices [value=YH1]");
    let state = page
        .run("await settled(); await says('#id-tip', '42\\u00a0YH1'); return [location.hash, $('#print').disabled]");
    assert_eq!(state, json!(["#id=42&paper=a5", false]));

    let page = in_german(&site, "play.html");
    page.type_in("#start-id", "42");
    assert_eq!(choices(&page).len(), 2);
    page.tap("#sides [value=a]");
    page.tap("#id-choices [value=YH1]");
    page.tap("#sides [value=a]");
    assert_eq!(["#seat-name", "#seat-check", "#seat-list"].map(|part| page.text(part)), ["Seite A", "YH1", "English"]);
}

#[test]
fn a_check_finds_the_list_the_game_and_the_level() {
    let site = Offline::new();
    let page = site.open("print.html#id=7&title=Hello", PHONE);
    for (flags, options) in [
        ("--list ja", "list=ja"),
        ("--list pictures --mode teams --first blue", "mode=teams&first=blue&list=pictures"),
        ("--list fr --mode solo --level hard", "mode=solo&level=hard&list=fr"),
    ] {
        let check = site.folder.json(&format!("fox-3 {flags}"))["games"][0]["check"].as_str().unwrap().to_owned();
        page.type_in("[name=id]", &format!("Fox-3 {}", check.to_lowercase()));
        let found = page.run(&format!("await settled(); await says('#sheets', '{check}'); return location.hash"));
        let parts = |link: &str| link.split('&').map(str::to_owned).collect::<std::collections::BTreeSet<_>>();
        assert_eq!(parts(found.as_str().unwrap()), parts(&format!("#id=Fox-3&title=Hello&{options}")));
    }
    page.type_in("[name=id]", "42yh1");
    page.run("await shown('#id-choices [value=YH1]')");
    page.type_in("[name=id]", "42 check ZZZ");
    assert!(page.text("#id-problem").contains("the check ZZZ") && page.run("return $('#print').disabled") == true);

    let page = in_german(&site, "play.html");
    page.type_in("#start-id", "٤٢ J86");
    page.tap("#sides [value=puzzle]");
    assert_eq!(["#puzzle-code", "#puzzle-list"].map(|part| page.text(part)), ["J86", "English"]);
}

#[test]
fn other_digits_are_offered_as_plain_ones() {
    let site = Offline::new();
    let page = site.open("play.html", PHONE);
    page.type_in("#start-id", "٤٢");
    page.run("await says('#id-choices', '٤٢')");
    assert!(choices(&page)[0].starts_with("42"));
    page.tap("#id-choices button");
    page.tap("#sides [value=b]");
    assert_eq!(page.text("#seat-check"), "YH1");
}

#[test]
fn a_packs_id_opens_its_game_whatever_was_chosen_before() {
    let config =
        "[[pack]]\nname = 'One'\nwords = 'a,b,c,d,e,f,g'\nmix = '6,0,0,0,0,0'\n[[pack]]\nname = 'Two'\nlist = 'fr'";
    let site = Offline::with_config(config, "");
    let check = site.folder.json("two-1 --list fr")["games"][0]["check"].take();
    for start in ["id=9&mode=teams", "id=9&list=de", "id=one-1"] {
        let page = site.open(&format!("print.html#{start}"), PHONE);
        page.type_in("[name=id]", "two-1");
        page.run(&format!("await settled(); await says('#sheets', {check})"));
        page.go(&site.url(&format!("play.html#{start}")));
        page.type_in("#start-id", "two-1");
        page.run("await says('#start-pack', 'Two')");
        page.tap("#sides [value=a]");
        assert_eq!(page.text("#seat-check"), check, "{start}");
    }
    // Her choices come back when the id goes on past the pack's, and her own words are never dropped unasked.
    let page = site.open("print.html#id=9&mode=teams", PHONE);
    page.type_in("[name=id]", "two-11");
    assert_eq!(page.run("await settled(); return location.hash"), "#id=two-11&mode=teams");
    let page = site.open("print.html#id=9&mix=6,0,0,0,0,0&words=u,v,w,x,y,z", PHONE);
    page.type_in("[name=id]", "two-1");
    page.run("await settled()");
    assert_eq!(choices(&page).len(), 2);
}

#[test]
fn the_next_game_is_never_one_that_is_still_to_come_out() {
    let config = "[[pack]]\nname = 'Friday'\nmode = 'solo'\nstart = 2020-01-03\npublish = 'weekly'";
    let site = Offline::with_config(config, "--today 2020-01-12");
    let script = "await shown('#sides button');
        const next = (way, id, mode) => Next[way](new URLSearchParams({ id, mode })).get('id');
        const today = Id.real('today');
        return [...['2020-01-03', '2020-01-10', '2021-12-31', '2126-01-01', '7'].map((id) => next('puzzle', id, 'solo')),
          next('game', '2021-12-31', 'coop'), next('game', '2021-12-31-2', 'coop'), next('puzzle', today, 'solo') === `${today}-2`]";
    assert_eq!(
        site.open("play.html", PHONE).with_modules().run(script),
        json!(["2020-01-10", "2020-01-10-2", "2022-01-01", "2126-01-01-2", "8", "2021-12-31-2", "2021-12-31-3", true])
    );
}

#[test]
fn a_code_that_was_printed_before_its_list_changed_still_opens_its_game() {
    let config = "wordlists = 'lists'\n[[pack]]\nname = 'a'\nstart = 2020-01-03\npublish = 'daily'\nlist = 'class'\nmix = '6,0,0,0,0,0'";
    let folder = Folder::new();
    folder.write("cluepad.toml", config).write("lists/class.txt", "a\nb\nc\nd\ne\nf\ng");
    let site = Offline::built(folder, "--today 2020-01-03");
    let check =
        site.folder.json("2020-01-03 --wordlists lists --list class --mix 6,0,0,0,0,0")["games"][0]["check"].take();
    site.folder.write("lists/class.txt", "u\nv\nw\nx\ny\nz");
    site.build("--today 2020-01-03");
    let page = site.open("play.html#id=2020-01-03&side=a&list=class&mix=6,0,0,0,0,0", PHONE);
    assert_eq!(page.text("#seat-check"), check);
}
