//! What users stored with the release opens whole.

use std::fs;

use serde_json::{Value, json};

use super::{assert_keeps, records, text};
use crate::support::{Chrome, Folder, Server, lines, sample, strings};

/// All that these tests know of the play page's markup: a word on the board, and one that is out of play.
const TILE: &str = "#board .tile";
const SETTLED_TILE: &str = "#board .tile.settled";

#[test]
fn every_id_deals_the_game_that_it_dealt() {
    let folder = Folder::new();
    for record in records("games") {
        let arguments = text(&record["print"]);
        assert_keeps(&folder.json(arguments)["games"], &record["games"], arguments);
    }
}

#[test]
fn every_word_file_gives_the_words_that_it_gave() {
    let folder = Folder::new();
    for record in records("words") {
        for file in strings(&record["files"]) {
            let read = folder.run(&format!("words @{file}")).succeeds().out;
            assert_eq!(read.lines().collect::<Vec<_>>(), strings(&record["words"]), "{file}");
        }
    }
}

#[test]
fn a_released_site_is_built_again_in_its_folder_with_its_paths_and_games() {
    let (folder, built) = (Folder::new(), sample("release/site/built"));
    let manifest = lines(built.join(".cluepad-manifest"));
    let path = |line: &String| text(&serde_json::from_str::<Value>(line).unwrap()["path"]).to_owned();
    let paths: Vec<_> = manifest[1..].iter().map(path).collect();
    let kept: Vec<_> = paths.iter().filter(|path| built.join(path).exists()).collect();
    assert_eq!(kept.len(), 7);
    for path in &kept {
        folder.write(&format!("site/{path}"), fs::read(built.join(path)).unwrap());
    }
    // Only the manifest tells the build that those files are its own.
    folder.run("build --config @release/site/cluepad.toml").fails(2, "cluepad");
    folder.write("site/.cluepad-manifest", fs::read(built.join(".cluepad-manifest")).unwrap());
    folder.write("site/CNAME", "example.org").run("build --config @release/site/cluepad.toml").succeeds();

    let site = folder.tree("site");
    assert_eq!(site["CNAME"], b"example.org");
    for path in paths.iter().filter(|path| !path.ends_with(".js")) {
        assert!(site.contains_key(path), "{path} is gone");
    }
    for path in kept.into_iter().filter(|path| path.ends_with(".json")) {
        let games = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap()["games"].take();
        assert_keeps(&games(&site[path]), &games(&fs::read(built.join(path)).unwrap()), path);
    }
}

#[test]
fn a_game_saved_in_format_1_opens_where_it_was_left() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    for saved in records("saved") {
        let fragment = text(&saved["fragment"]);
        let page = chrome.open(&format!("{}/rules.html", server.url), 1280);
        page.run(&format!("localStorage.clear(); localStorage.setItem({}, {})", saved["key"], saved["value"]));
        page.go(&format!("{}/play.html#{fragment}", server.url));
        let assert_shown = || {
            let settled = page.run(&format!(
                "await shown('{TILE}'); return texts('{SETTLED_TILE}').map((word) => word.trim().toLowerCase())"
            ));
            assert_eq!(settled, saved["settled"], "{fragment}");
            let has_clue = page.run(&format!("return document.body.textContent.includes({})", saved["clue"]));
            assert_eq!(has_clue, json!(true), "{fragment}");
        };
        assert_shown();
        // Opening it may store it in a later format, and that must lose nothing.
        page.reload();
        assert_shown();
    }
}
