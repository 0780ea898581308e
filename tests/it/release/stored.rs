//! What users stored with a release opens whole.

use std::fs;

use serde_json::{Value, json};

use super::{FIRST, SECOND, assert_keeps, records, text};
use crate::support::{Chrome, Folder, Server, encoded, lines, sample, samples, strings};

/// All that these tests know of the play page's markup: a word on the board, and where a record's fields are shown.
const TILE: &str = "#board .tile, #puzzle-board .tile";
const SHOWN: [(&str, &str); 3] = [
    ("settled", "#board .tile.settled, #puzzle-board .tile:is(.solved, .revealed)"),
    ("picked", "#puzzle-board .tile.open"),
    ("mistakes", "#puzzle-mistakes"),
];

/// `deal` gives the JSON for the arguments of `cluepad print`.
fn assert_deals_the_same_games(release: &str, deal: impl Fn(&str) -> Value) {
    for record in records(release, "games") {
        let arguments = text(&record["print"]);
        assert_keeps(&deal(arguments)["games"], &record["games"], arguments);
    }
}

/// Asks a server for what `cluepad print` would write. Each flag has a value, and there is at most one file.
fn served_json(server: &Server, arguments: &str) -> Value {
    let words: Vec<_> = arguments.split_whitespace().collect();
    let (mut query, mut file) = (Vec::new(), None);
    for flag in words[1..].chunks(2) {
        match flag[0].strip_prefix("--").unwrap() {
            "words-file" => file = Some(fs::read(sample(&flag[1][1..])).unwrap()),
            name => query.push(format!("{name}={}", encoded(flag[1]))),
        }
    }
    let path = format!("/games/{}.json?{}", words[0], query.join("&"));
    file.map_or_else(|| server.get(&path), |file| server.post(&path, &file)).json()
}

#[test]
fn every_id_deals_the_game_that_it_dealt() {
    let folder = Folder::new();
    assert_deals_the_same_games(FIRST, |arguments| folder.json(arguments));
}

#[test]
fn every_id_of_the_second_release_deals_the_game_that_it_dealt() {
    let server = Server::start("--chrome none");
    assert_deals_the_same_games(SECOND, |arguments| served_json(&server, arguments));
}

#[test]
fn every_word_file_gives_the_words_that_it_gave() {
    let folder = Folder::new();
    for record in records(FIRST, "words") {
        for file in strings(&record["files"]) {
            let read = folder.run(&format!("words @{file}")).succeeds().out;
            assert_eq!(read.lines().collect::<Vec<_>>(), strings(&record["words"]), "{file}");
        }
    }
}

/// A folder with a copy of a release's config and word files, since a build may write beside its config.
fn folder_with_config(release: &str) -> Folder {
    let folder = Folder::new();
    for file in samples(&format!("{release}/site")).iter().filter(|file| file.is_file()) {
        folder.write(file.file_name().unwrap().to_str().unwrap(), fs::read(file).unwrap());
    }
    folder
}

/// Lays out the `files` that were kept of a released site, builds it again with `flags`, and gives its folder.
fn assert_builds_again(release: &str, flags: &str, files: usize) -> Folder {
    let (folder, built) = (folder_with_config(release), sample(&format!("{release}/site/built")));
    let build = format!("build --config cluepad.toml {flags}");
    let manifest = lines(built.join(".cluepad-manifest"));
    let path = |line: &String| text(&serde_json::from_str::<Value>(line).unwrap()["path"]).to_owned();
    let paths: Vec<_> = manifest[1..].iter().map(path).collect();
    let kept: Vec<_> = paths.iter().filter(|path| built.join(path).exists()).collect();
    assert_eq!(kept.len(), files);
    for path in &kept {
        folder.write(&format!("site/{path}"), fs::read(built.join(path)).unwrap());
    }
    // Only the manifest tells the build that those files are its own.
    folder.run(&build).fails(2, "cluepad");
    folder.write("site/.cluepad-manifest", fs::read(built.join(".cluepad-manifest")).unwrap());
    folder.write("site/CNAME", "example.org").run(&build).succeeds();

    let site = folder.tree("site");
    assert_eq!(site["CNAME"], b"example.org");
    for path in paths.iter().filter(|path| !path.ends_with(".js")) {
        assert!(site.contains_key(path), "{path} is gone");
    }
    for path in kept.into_iter().filter(|path| path.ends_with(".json")) {
        let games = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap()["games"].take();
        assert_keeps(&games(&site[path]), &games(&fs::read(built.join(path)).unwrap()), path);
    }
    folder
}

#[test]
fn a_released_site_is_built_again_in_its_folder_with_its_paths_and_games() {
    assert_builds_again(FIRST, "", 7);
}

fn entry_ids(feed: &str) -> Vec<&str> {
    let entries = feed.split("<entry").skip(1);
    entries.map(|entry| entry.split_once("<id>").unwrap().1.split_once("</id>").unwrap().0).collect()
}

#[test]
fn a_released_daily_site_is_built_again_with_its_paths_games_and_feed_entries() {
    let folder = assert_builds_again(SECOND, "--today 2026-12-03 --no-pdf", 11);
    let released = fs::read_to_string(sample(&format!("{SECOND}/site/built/feed.xml"))).unwrap();
    assert_eq!(entry_ids(&released).len(), 6);
    assert_eq!(entry_ids(&folder.text("site/feed.xml")), entry_ids(&released));
}

fn assert_saved_games_open(release: &str) {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    let page = chrome.open(&format!("{}/rules.html", server.url), 1280);
    // `Page::go` would wait a second for the network to fall idle.
    let go = |address: &str| page.leave(&format!("location.href = {}", json!(address)));
    for saved in records(release, "saved") {
        let fragment = text(&saved["fragment"]);
        page.run(&format!("localStorage.clear(); localStorage.setItem({}, {})", saved["key"], saved["value"]));
        go(&format!("play.html#{fragment}"));
        let assert_shown = || {
            for (field, selector) in SHOWN {
                let Some(recorded) = saved.get(field) else { continue };
                let shown = page.run(&format!(
                    "await shown('{TILE}'); return texts('{selector}').map((word) => word.trim().toLowerCase())"
                ));
                assert_eq!(&shown, recorded, "{field} in {fragment}");
            }
            let has_clue = page.run(&format!("return document.body.textContent.includes({})", saved["clue"]));
            assert_eq!(has_clue, json!(true), "{fragment}");
        };
        assert_shown();
        // Opening it may store it in a later format, and that must lose nothing.
        page.reload();
        assert_shown();
        // A game that stayed open would go on saving itself.
        go("rules.html");
    }
}

#[test]
fn a_game_saved_in_format_1_opens_where_it_was_left() {
    assert_saved_games_open(FIRST);
}

#[test]
fn a_game_saved_in_format_2_opens_where_it_was_left() {
    assert_saved_games_open(SECOND);
}
