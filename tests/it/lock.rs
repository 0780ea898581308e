//! A build changes no game that is out.

use std::fs;

use serde_json::Value;

use crate::support::{Folder, Pdf, Ran, root, sample};

const LOCK: &str = "cluepad.lock";
const DAILY: &str = "[[pack]]\nname = 'Daily'\nstart = 2026-01-29\npublish = 'daily'\nwords-file = 'words.csv'\n";
const UNIT: &str = "[[pack]]\nname = 'Unit'\ngames = 3\nwords-file = 'words.csv'\n";

/// A table of `count` words, each with a translation and a category.
fn table(count: usize) -> String {
    let word = |index: usize| {
        format!("{}{}", ["ba", "do", "fi", "ku", "le", "mo", "ne"][index % 7], "ptksmnrl".as_bytes()[index / 7] as char)
    };
    let rows: String = (0..count).map(|index| format!("{0},x{0},c{1}\n", word(index), word(index % 9))).collect();
    format!("Word,Translation,Category\n{rows}")
}

fn project(config: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cluepad.toml", config).write("words.csv", table(40));
    folder
}

fn build(folder: &Folder, flags: &str) -> Ran {
    folder.run(&format!("build --no-pdf {flags}"))
}

fn game(folder: &Folder, site: &str, id: &str) -> Value {
    serde_json::from_slice::<Value>(&folder.read(&format!("{site}/games/{id}.json"))).unwrap()["games"][0].take()
}

fn entry_ids(folder: &Folder, site: &str) -> Vec<String> {
    let feed = folder.text(&format!("{site}/feed.xml"));
    feed.lines().filter(|line| line.starts_with("<id>urn:cluepad:2")).map(str::to_owned).collect()
}

#[test]
fn a_feature_keeps_its_games_on_a_new_runner_and_takes_changes_from_the_next_day() {
    let gloss = "gloss = 'Translation'\n";
    let solo = "mode = 'solo'\nclues = 'Category'\n";
    for (before, after, words, flags) in [
        (gloss, gloss, 41, "--gloss Translation"),
        ("own = 5\n", "own = 5\nlist = 'de'\n", 40, "--own 5 --list de"),
        (solo, "mode = 'teams'\nside = 'red'\n", 30, "--mode teams --side red"),
        ("", solo, 40, "--mode solo --clues Category --side puzzle"),
    ] {
        let folder = project(&format!("{DAILY}{before}"));
        build(&folder, "--today 2026-01-30 --out first").succeeds();
        folder.write("cluepad.toml", format!("{DAILY}{after}")).write("words.csv", table(words));
        build(&folder, "--today 2026-01-30 --out second").succeeds().says("up to 2026-01-30 stay");
        let lock = folder.text(LOCK);
        build(&folder, "--today 2026-02-02 --out third").succeeds();
        assert_eq!(folder.text(LOCK), lock);
        for id in ["2026-01-29", "2026-01-30"] {
            assert_eq!(game(&folder, "third", id), game(&folder, "first", id), "{after}");
        }
        assert_eq!(entry_ids(&folder, "third")[3..], entry_ids(&folder, "first"));
        let new = folder.json(&format!("2026-01-31 --words-file words.csv {flags}"));
        assert_eq!(game(&folder, "third", "2026-01-31"), new["games"][0]);

        // An earlier day, and a change that is taken back before it shows, disturb nothing.
        build(&folder, "--today 2026-01-29 --out fourth").succeeds();
        build(folder.write("words.csv", table(50)), "--today 2026-02-02 --out third").succeeds();
        build(folder.write("words.csv", table(words)), "--today 2026-02-02 --out third").succeeds();
        assert_eq!(folder.text(LOCK), lock);
    }
}

#[test]
fn a_month_that_was_dealt_in_two_ways_is_one_pdf_and_shards_agree_on_it() {
    let folder = project(&format!("{DAILY}side = 'a'"));
    build(&folder, "--today 2026-01-29 --out first").succeeds();
    let old_lock = folder.write("words.csv", table(41)).read(LOCK);
    let mut locks = Vec::new();
    for shard in 1..=2 {
        build(folder.write(LOCK, &old_lock), &format!("--today 2026-01-29 --shard {shard}/2 --out part{shard}"))
            .succeeds();
        locks.push(folder.text(LOCK));
    }
    assert_eq!(locks[0], locks[1]);
    assert_eq!(game(&folder, "part1", "2026-01-29"), game(&folder, "first", "2026-01-29"));

    folder.run("build --today 2026-02-01").succeeds();
    let month = Pdf::new(folder.read("site/packs/daily-2026-01.pdf"));
    assert!(month.info().contains("2026-01-29 – 2026-01-31") && month.pages().len() == 3);
    for (page, id) in month.pages().iter().zip(["2026-01-29", "2026-01-30", "2026-01-31"]) {
        assert!(page.contains(game(&folder, "site", id)["check"].as_str().unwrap()), "{id}");
    }
}

#[test]
fn any_other_pack_stops_untouched_until_it_has_new_ids_or_is_redealt() {
    let folder = project(UNIT);
    build(&folder, "").succeeds().says("commit it");
    let (site, lock) = (folder.tree("site"), folder.text(LOCK));
    folder.write("words.csv", table(41));
    for flags in ["", "--out empty", "--shard 2/2 --out empty"] {
        build(&folder, flags)
            .fails(2, "3 games that came out already (unit-1, unit-2, unit-3)")
            .says("new start")
            .says("--redeal");
    }
    assert!(site == folder.tree("site") && lock == folder.text(LOCK) && !folder.path("empty").exists());

    // Ids that have left the site stay taken.
    build(folder.write("cluepad.toml", format!("{UNIT}start = 'new-1'")), "").succeeds().says("no longer has 3 games");
    build(folder.write("cluepad.toml", UNIT.replace("Unit", "Other") + "start = 'unit-003'"), "")
        .fails(2, "(unit-003)");
    build(folder.write("cluepad.toml", UNIT), "--redeal").succeeds();
    assert_eq!(game(&folder, "site", "unit-1"), folder.json("unit-1 --words-file words.csv")["games"][0]);
    build(&folder, "").succeeds().says(" 0 files written");
}

#[test]
fn a_change_that_keeps_the_deal_goes_through_and_leaves_the_lock_alone() {
    let folder = project(&format!("{UNIT}{DAILY}"));
    build(&folder, "--today 2026-01-30").succeeds();
    let lock = folder.text(LOCK);
    let looks = "[defaults]\ngloss = 'Translation'\npaper = 'a5'\ntitle = 'New'\nturns = 7\n";
    folder.write("cluepad.toml", format!("{looks}{UNIT}{DAILY}")).write("words.csv", table(40).replace("bap,", "BAP,"));
    folder.write(LOCK, lock.replace('\n', "\r\n"));
    assert!(!build(&folder, "--today 2026-01-31").succeeds().err.contains(LOCK));
    assert!(game(&folder, "site", "2026-01-29")["glosses"].is_object());
}

#[test]
fn redealing_one_pack_leaves_a_features_past_alone_unless_it_is_named() {
    let folder = project(&format!("{UNIT}{DAILY}"));
    build(&folder, "--today 2026-01-30").succeeds();
    let first = game(&folder, "site", "2026-01-29");
    folder.write("words.csv", table(41));
    for _ in 0..2 {
        build(&folder, "--today 2026-01-30 --redeal").succeeds().says("--redeal=daily");
        assert_eq!(game(&folder, "site", "2026-01-29"), first);
    }
    build(&folder, "--redeal=dayly").fails(2, "Did you mean daily?");
    build(&folder, "--today 2026-01-30 --redeal=daily").succeeds();
    assert_eq!(game(&folder, "site", "2026-01-29"), folder.json("2026-01-29 --words-file words.csv")["games"][0]);
}

#[test]
fn a_named_list_that_changes_is_still_published_as_it_was() {
    let folder = Folder::new();
    let config = "wordlists = 'lists'\n[[pack]]\nname = 'a'\nstart = 2026-01-29\npublish = 'daily'\nlist = 'class'";
    build(folder.write("cluepad.toml", config).write("lists/class.csv", table(40)), "--today 2026-01-29 --out first")
        .succeeds();
    build(folder.write("lists/class.csv", table(41)), "--today 2026-01-29").succeeds();
    assert_eq!(game(&folder, "site", "2026-01-29"), game(&folder, "first", "2026-01-29"));
    let page = folder.text("site/games/2026-01-29/game.html");
    let name = page.split("list=").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(folder.text(&format!("site/wordlists/{name}.txt")), folder.text("first/wordlists/class.txt"));
}

#[test]
fn a_feature_keeps_its_games_when_an_operators_list_replaces_the_default_one() {
    let daily = "wordlists = 'lists'\n[[pack]]\nname = 'a'\nstart = 2026-01-29\npublish = 'daily'\n";
    let copy = fs::read_to_string(root().join("wordlists/en.txt")).unwrap();
    for (before, list) in [
        ("", table(40)),
        ("words = 'quokka,numbat'\nown = 2", table(40)),
        ("mode = 'solo'", table(40)),
        ("mode = 'solo'", copy),
    ] {
        let folder = Folder::new();
        folder.write("cluepad.toml", format!("{daily}{before}")).write("lists/README", "");
        build(&folder, "--today 2026-01-29 --out first").succeeds();
        folder.write("cluepad.toml", daily).write("lists/en.txt", list);
        build(&folder, "--today 2026-01-29").succeeds().says("the games up to 2026-01-29 stay");
        build(&folder, "--today 2026-01-30 --out next").succeeds();
        for site in ["site", "next"] {
            assert_eq!(game(&folder, site, "2026-01-29"), game(&folder, "first", "2026-01-29"), "{before}");
        }
        assert_eq!(game(&folder, "next", "2026-01-30"), folder.json("2026-01-30 --wordlists lists")["games"][0]);
        let page = folder.text("next/play.html");
        assert!(page.contains(r#""book":"en""#) && page.contains(r#""printedList":"en""#), "{before}");
    }
}

#[test]
fn with_no_lock_the_output_folder_says_what_is_out() {
    let folder = Folder::new();
    build(&folder, "--games 2").succeeds();
    build(&folder, "--games 2 --list de").fails(2, "(1, 2)");
    build(&folder, "--games 2 --list de --redeal").succeeds();
    assert!(!folder.path(LOCK).exists());
}

#[test]
fn a_site_that_the_release_built_keeps_its_games_when_its_words_change_with_the_upgrade() {
    let folder = Folder::new();
    let source = sample("release-2/site");
    Ran::of(std::process::Command::new("cp").arg("-R").arg(source.join(".")).arg(folder.path(""))).succeeds();
    let (first, ids) = (game(&folder, "built", "2026-11-28"), entry_ids(&folder, "built"));
    folder.write("words.csv", folder.text("words.csv") + "zeppelin,Luftschiff\n");

    // A folder that does not tell what its games were dealt from cannot keep them.
    let data = folder.read("built/static/data.js");
    fs::remove_file(folder.path("built/static/data.js")).unwrap();
    build(&folder, "--out built --today 2026-12-03").fails(2, "6 games").says("earlier words");
    build(folder.write("built/static/data.js", data), "--out built --today 2026-12-01").succeeds();
    assert_eq!(entry_ids(&folder, "built"), ids);
    build(&folder, "--out fresh --today 2026-12-04").succeeds();
    let kept = game(&folder, "fresh", "2026-11-28");
    assert!(first.as_object().unwrap().iter().all(|(field, value)| kept[field] == *value), "{kept}");
    assert_eq!(
        game(&folder, "fresh", "2026-12-04"),
        folder.json("2026-12-04 --words-file words.csv --gloss 2")["games"][0]
    );
}

#[test]
fn a_start_of_today_or_random_is_settled_once() {
    let config = DAILY.replace("2026-01-29", "'today'") + UNIT + "start = 'random'";
    let folder = project(&config);
    build(&folder, "--today 2026-01-29 --out first").succeeds();
    build(folder.write("cluepad.toml", config.replace("Daily", "Renamed")), "--today 2026-01-30 --out second")
        .succeeds();
    let second = folder.tree("second");
    assert!(
        folder.tree("first").keys().filter(|path| path.starts_with("games/")).all(|path| second.contains_key(path))
    );
    assert!(second.contains_key("games/2026-01-30.json"));
}

#[test]
fn neither_an_earlier_day_nor_a_build_without_chrome_takes_files_away() {
    let folder = project(&format!("{DAILY}mode = 'solo'\nclues = 'Category'\n{UNIT}"));
    folder.run("build --today 2026-02-01").succeeds();
    let whole = folder.tree("site");
    folder.run("build --today 2026-01-29 --chrome none").succeeds().says("keeps the games").says(" 0 files written");
    build(&folder, "--today 2026-01-29").succeeds().says(" 0 removed");
    let is_printed = |path: &str| path.ends_with(".pdf") || path.ends_with(".png");
    assert!(whole.iter().all(|(path, bytes)| !is_printed(path) || folder.read(&format!("site/{path}")) == *bytes));

    // What would show another game than its page goes.
    build(folder.write("words.csv", table(41)), "--today 2026-02-02 --redeal").succeeds();
    for (path, stays) in [
        ("games/today.pdf", false),
        ("packs/unit.pdf", false),
        ("games/unit-1/a.pdf", false),
        ("games/2026-02-01.pdf", true),
    ] {
        assert_eq!(folder.path(&format!("site/{path}")).exists(), stays, "{path}");
    }
}

#[test]
fn a_trial_of_a_day_to_come_is_not_published_by_a_plain_build() {
    let folder = project(&DAILY.replace("2026", "2126"));
    build(&folder, "--today 2126-01-30").succeeds();
    build(&folder, "").fails(2, "still to come").says("--today 2126-01-30");
}

#[test]
fn each_config_in_a_folder_has_its_own_games_and_a_lock_that_cannot_be_read_stops_the_build() {
    let folder = project(UNIT);
    folder.write("teams.toml", format!("{UNIT}mode = 'teams'"));
    for flags in ["", "--config teams.toml --out teams", "--out again"] {
        build(&folder, flags).succeeds();
    }
    build(&folder, "--config teams.toml --out empty --mode coop").fails(2, "came out already");
    build(folder.write(LOCK, "<<<<<<< HEAD"), "").fails(2, "cluepad.lock is damaged");
    build(folder.write(LOCK, "format = 2"), "").fails(1, "format 2");
}

#[test]
fn a_word_that_cannot_be_printed_shows_at_the_first_build_and_can_be_skipped() {
    let folder = project(&DAILY.replace("2026", "2126"));
    // The Noto fonts are installed, and have nearly all of Han but this.
    folder.write("words.csv", table(50) + "\u{30000},x,y\n");
    let advice = folder.run("build").fails(2, "Daily: no installed font can draw U+30000").says("skip").err;
    assert!(!advice.contains("fonts-noto") && !folder.path(LOCK).exists(), "{advice}");
    folder.run("build --skip \u{30000} --today 2126-02-01").succeeds();

    let folder = project(&format!("{UNIT}mix = '6,0,0,0,0,0'\nstart = 1").replace("games = 3", "games = 1"));
    folder
        .write("words.csv", table(50) + "\u{30000},x,y\n")
        .run("build")
        .succeeds()
        .says("warning: Unit: no installed font");
}
