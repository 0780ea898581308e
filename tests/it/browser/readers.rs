//! A daily site as its readers meet it.

use serde_json::json;

use super::{Offline, players::PHONE, puzzle::check};
use crate::{deal::games, puzzles::clues, support::Page};

const DAILY: &str = "title = 'Dawn'\ngenerator = false\n\
    [[pack]]\nname = 'Daily'\nmode = 'solo'\nstart = 2020-01-01\npublish = 'daily'\n";

fn answers(day: u32) -> Vec<Vec<String>> {
    clues(&games(&format!("2020-01-{day:02}"), &[("mode", "solo")])[0]).into_iter().map(|(_, words)| words).collect()
}

fn solve(page: &Page, day: u32) {
    answers(day).iter().for_each(|words| check(page, words));
}

fn statistics(page: &Page) -> serde_json::Value {
    page.run("await shown('#statistics'); return texts('#statistics dd').map(Number)")
}

#[test]
fn the_home_page_opens_on_the_newest_puzzle_and_keeps_a_streak() {
    let site = Offline::with_config(DAILY, "--today 2020-01-01");
    let page = site.open("index.html", PHONE);
    solve(&page, 1);
    assert!(page.run("return copiedBy('#puzzle-copy')").as_str().unwrap().starts_with("Dawn 2020-01-01"));

    // The second puzzle is left half done, and the day turns.
    site.build("--today 2020-01-02");
    page.reload();
    check(&page, &answers(2)[0]);
    assert_eq!(statistics(&page), json!([2, 1, 1, 1]));
    site.build("--today 2020-01-03");
    page.reload();
    assert_eq!(statistics(&page), json!([2, 1, 0, 1]));
    assert_eq!(
        page.run("return [texts('.progress'), $$('.around a').filter(inSight).length]"),
        json!([["Half done", "Solved"], 3])
    );
    page.leave("await click('#puzzle-resume')");
    answers(2)[1..].iter().for_each(|words| check(&page, words));

    page.go(&site.url("home.html"));
    solve(&page, 3);
    assert_eq!(statistics(&page), json!([3, 3, 3, 3]));
    page.go(&site.url("archive/daily-2020-01.html"));
    page.run("await until(() => $$('.progress.solved').length == 3)");
}

#[test]
fn a_frame_leads_back_to_the_puzzle_that_was_left_and_says_when_it_is_stale() {
    let site = Offline::with_config(DAILY, "--today 2020-01-01");
    let page = site.open("games/today/embed.html", PHONE);
    check(&page, &answers(1)[0]);
    site.build("--today 2020-01-02");
    page.reload();
    page.run("await says('#late', 'January 2, 2020'); await says('#puzzle-name', 'Dawn')");
    page.leave("await click('#puzzle-resume')");
    assert_eq!(page.run("await shown('.tile.solved'); return $('#late')"), json!(null));

    let fresh = Offline::with_config(&DAILY.replace("2020-01-01", "'today'"), "");
    assert_eq!(fresh.open("index.html", PHONE).run("await shown('.tile'); return $('#late').hidden"), true);
}

#[test]
fn a_solver_is_told_why_and_can_take_a_hint_or_give_up() {
    let site = Offline::with_config(DAILY, "--today 2020-01-02");
    let page = site.open("games/2020-01-01/embed.html", PHONE);
    page.resize(350, 640);
    let answers = answers(1);
    page.run("await click('#puzzle-help'); await says('#puzzle-how', 'Tap'); await click('#puzzle-help')");
    assert_eq!(page.run("return [$$('.tile').every(inSight), $('script[src*=reasons]')]"), json!([true, null]));

    check(&page, &[&answers[1][..1], &answers[0][1..]].concat());
    assert_eq!(page.run("return document.activeElement.id"), "puzzle-check");
    page.run(&format!(
        "await press(tile('{}', '#puzzle')); await says('#puzzle-advice', 'take it back')",
        answers[0][0]
    ));
    check(&page, &[answers[1][0].clone(), answers[0][0].clone()]);
    page.run("await says('#puzzle-why', 'Right!'); await says('#puzzle-why', ' – ')");
    assert!(!page.text("#puzzle-prompt").contains("Right!"));
    assert_eq!(
        page.run("return [document.activeElement.className, $$('.tile').every(inSight)]"),
        json!(["tile ", true])
    );

    page.run("await click('#puzzle-hint')");
    page.reload();
    let hinted = page.run("return (await shown('.tile.hinted')).value").as_str().unwrap().to_owned();
    check(&page, &Vec::from_iter(answers[1].iter().filter(|word| **word != hinted).cloned()));
    page.run("await click('#puzzle-hint'); await click('#puzzle-reveal')");
    answers[3..].iter().for_each(|words| check(&page, words));
    assert_eq!(page.run("return document.activeElement.id"), "puzzle-copy");
    page.run("await click('#puzzle-clues button'); await says('#puzzle-why', 'Right!'); await says('#puzzle-advice', '🟨🟨⬛🟩🟩')");
}

#[test]
fn a_small_site_s_pages_load_only_what_it_has() {
    let config = format!("{DAILY}list = 'de'\n[[pack]]\nname = 'Pics'\nlist = 'pictures'\ngloss = 'fr'\nstart = 'p1'");
    let site = Offline::with_config(&config, "--today 2020-01-02");
    for (path, last) in [
        ("index.html", ".tile"),
        ("print.html", ".shelf"),
        ("rules.html", "#solo .prose"),
        ("play.html", "#sides button"),
        ("play.html#id=p1&side=a&list=pictures&gloss=fr", ".tile .art"),
        ("games/p1/sheets.html", "#print-sheets"),
        ("games/p1.html", "#print-sheets"),
    ] {
        let found =
            site.open(path, PHONE).run(&format!("await shown('{last}'); await drawn(); return [errors, $('.misfit')]"));
        assert_eq!(found, json!([[], null]), "{path}");
    }
    assert_eq!(site.open("games/p1.html", 1280).print().pages().len(), 2);
}

#[test]
fn a_link_to_the_generator_on_a_daily_site_s_home_page_still_opens_it() {
    let site = Offline::with_config(&DAILY.replace("false", "true"), "--today 2020-01-02");
    let page = site.open("index.html#id=42", PHONE);
    page.comes_to("document.querySelector('#sheets')?.innerText.includes('YH1')");
}
