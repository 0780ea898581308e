//! A solo puzzle in the generator, on a phone and in a blog's frame.

use serde_json::json;

use super::{Offline, Served, players::PHONE};
use crate::{
    deal::games,
    puzzles::{BOOKS, LEVELS, clues, table, vectors},
    support::{Folder, Page, encoded},
};

/// Taps `words` and checks them.
pub(super) fn check(page: &Page, words: &[String]) {
    page.run(&format!(
        "await shown('.tile'); for (const word of {}) await press(tile(word, '#puzzle')); await click('#puzzle-check')",
        json!(words)
    ));
}

fn copied(page: &Page) -> String {
    page.run("return copiedBy('#puzzle-copy')").as_str().unwrap().to_owned()
}

#[test]
fn the_browser_deals_the_same_puzzles() {
    let mut cases = vectors();
    for (list, level) in BOOKS.iter().flat_map(|&list| LEVELS.map(|level| (list, level))) {
        for puzzle in games("fox-7", &[("mode", "solo"), ("list", list), ("level", level), ("games", "30")]) {
            let options = json!({ "mode": "solo", "list": list, "level": level });
            cases.push(json!({ "id": puzzle["id"], "check": puzzle["check"], "options": options }));
        }
    }
    let script = "const wrong = [];
        for (const { id, options, check } of cases) {
          if (Job.deal(await Job.resolve(new URLSearchParams({ id, ...options })), 0).check !== check) wrong.push([id, options]);
        }
        return wrong";
    assert_eq!(
        Offline::new()
            .open("print.html", 1280)
            .with_modules()
            .run(&format!("const cases = {}; {script}", json!(cases))),
        json!([])
    );
}

#[test]
fn a_phone_solves_a_puzzle_from_the_home_page_with_no_server() {
    let (site, clues) = (Offline::new(), clues(&games("42", &[("mode", "solo"), ("level", "easy")])[0]));
    let home = site.open("print.html#id=42", PHONE);
    let link = home.run("await settled(); await click('[value=solo]'); await choose('[name=level]', 'easy'); await settled(); return $('#play').href");
    let page = site.chrome.open(link.as_str().unwrap(), PHONE);
    let wrong = [&clues[1].1[..1], &clues[0].1[1..]].concat();
    check(&page, &wrong);
    page.run(&format!("await says('#puzzle-advice', '{} / {}')", wrong.len() - 1, wrong.len()));
    assert_eq!(
        page.run("return [$('#puzzle-check').ariaDisabled, $('#puzzle-reveal').hidden]"),
        json!(["true", false])
    );
    check(&page, &[wrong[0].clone(), clues[0].1[0].clone()]);

    page.go(&site.url("play.html"));
    page.reload();
    page.run("await click('#unfinished a'); await says('#puzzle-mistakes', '1')");
    clues[1..].iter().for_each(|(_, words)| check(&page, words));
    let result = copied(&page);
    assert!(
        result.starts_with("Cluepad 42 · Level: easy\n🟨🟩🟩🟩\nMistakes: 1\nfile://") && result.lines().count() == 4,
        "{result}"
    );
    page.run("await click('#puzzle-next'); await says('#puzzle-name', '43'); await says('#puzzle-mistakes', '0')");
}

#[test]
fn a_frame_holds_no_answer_fits_its_height_and_is_played_in_place() {
    let site = Offline::built(Folder::new(), "--games 1 --mode solo --list de");
    let frame = site.folder.text("some/path/games/1/embed.html");
    let clues = clues(&games("1", &[("mode", "solo"), ("list", "de")])[0]);
    assert!(clues.iter().flat_map(|(_, words)| words).all(|word| frame.matches(&format!(">{word}<")).count() == 1));
    assert!(!frame.contains("\"answers\""));
    let page = site.open("games/1/embed.html", PHONE);
    page.resize(360, 640);
    assert_eq!(page.run("await shown('.tile'); return $$('#puzzle button:not([hidden])').every(inSight)"), true);
    let [first, others] = [&clues[0].1, &clues[1].1];
    check(&page, &[&others[..1], &first[1..]].concat());
    check(&page, &[&others[..2]].concat());
    page.reload();
    page.run("await click('#puzzle-reveal')");
    clues[1..].iter().for_each(|(_, words)| check(&page, words));
    assert!(copied(&page).contains("⬛🟩🟩🟩🟩\nFehler: 2"));
}

#[test]
fn a_dropped_table_gives_its_clues_to_the_sheet_the_download_and_the_phone() {
    let site = Served::new();
    let page = site.open("#id=3&mode=solo", PHONE);
    let file = format!("word\tmeaning\tkind\n{}<b>odd</b>\t<img src=x onerror=alert(1)>\t<i>\n", table(9, 3));
    page.run(&format!(
        "await settled(); drop(['unit.tsv', {}]); await says('#sheets', 'defines 4.'); await says('#sheets', '<img')",
        json!(file.as_bytes())
    ));
    page.run("await choose('#clues', '3'); await says('#sheets', 'Group2'); await settled()");
    page.reload();
    page.run("await says('#sheets', 'Group2')");
    assert!(Served::download(&page, "await click('#download')").pages()[0].contains("Group2"));

    page.go(page.run("await settled(); return $('#play').href").as_str().unwrap());
    let puzzle = &games("3", &[("mode", "solo"), ("words", &file), ("clues", "kind")])[0];
    clues(puzzle).iter().for_each(|(_, words)| check(&page, words));
    assert_eq!(copied(&page).lines().count(), 3, "a link would hold the answers");
}

#[test]
fn the_generator_says_what_a_puzzle_lacks() {
    let site = Offline::new();
    site.open("print.html#mode=solo&list=ja", PHONE).run("await says('#list-problem', 'Deutsch')");
    site.open(&format!("print.html#mode=solo&words={}", encoded("a,b,c")), PHONE)
        .run("await says('#words-problem', 'your own clues')");
}
