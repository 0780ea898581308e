//! The deal, through the library. The raw draws are checked beside the code.

use std::{collections::HashSet, process::Command};

use cluepad::{Job, Options};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::support::{BINARY, Folder, Ran, Server, languages, lines, root, sample, strings};

pub(crate) fn games(id: &str, options: &[(&str, &str)]) -> Vec<Value> {
    let options = options.iter().fold(Options::default(), |options, (name, value)| options.with(name, value).unwrap());
    serde_json::from_str::<Value>(&Job::new(id, &options).unwrap().to_json()).unwrap()["games"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn game_42_of_the_clean_list_matches_its_vector() {
    let vectors: Value = serde_json::from_slice(&std::fs::read(sample("deal-vectors.json")).unwrap()).unwrap();
    assert_eq!(Folder::new().json("42 --words-file @clean.txt")["games"][0]["sides"], vectors["game_42_of_clean_txt"]);
}

#[test]
fn printed_checks_never_change() {
    assert_eq!(games("42", &[])[0]["check"], "YH1");
    assert_eq!(games("42", &[("mode", "teams")])[0]["check"], "V5R");
    assert_ne!(games("42", &[("mix", "3,5,1,6,1,2")])[0]["check"], "YH1");
    assert_ne!(games("42", &[("mode", "teams"), ("first", "blue")])[0]["check"], "V5R");
}

#[test]
fn ids_that_are_written_differently_are_one_game() {
    for (one, other) in [("42", "042"), ("tiger", "Tiger-1"), ("café-2", "CAFE\u{301}-02")] {
        assert_eq!(games(one, &[])[0]["sides"], games(other, &[])[0]["sides"]);
    }
}

#[test]
fn roles_match_any_mix_and_no_word_comes_twice() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..100 {
        let [tt, tn, tb, nn, nb, bb] =
            [1..5, 1..7, 0..4, 3..15, 0..4, 0..4].map(|range| rng.random_range::<usize, _>(range));
        let id = format!("s-{}", rng.random_range(0..1_000_000_000));
        let game = &games(&id, &[("mix", &format!("{tt},{tn},{tb},{nn},{nb},{bb}"))])[0];
        let key = |side: &str, role: &str| HashSet::<String>::from_iter(strings(&game["sides"][side][role]));
        let roles = ["target", "neutral", "black"];
        let overlaps = roles.map(|a| roles.map(|b| key("a", a).intersection(&key("b", b)).count()));
        assert_eq!(overlaps, [[tt, tn, tb], [tn, nn, nb], [tb, nb, bb]]);
        assert_eq!(HashSet::<String>::from_iter(strings(&game["words"])).len(), tt + nn + bb + 2 * (tn + tb + nb));

        let game =
            &games(&id, &[("mode", "teams"), ("first", "blue"), ("mix", &format!("{tt},{tn},{},{bb}", nn + 1))])[0];
        assert_eq!(
            ["blue", "red", "bystander", "assassin"].map(|role| strings(&game["key"][role]).len()),
            [tt, tn, nn + 1, bb]
        );
    }
}

#[test]
fn a_lists_order_and_case_never_change_a_game() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut words = lines(sample("clean.txt"));
    for id in (0..50).map(|number| number.to_string()) {
        let before = json!(games(&id, &[("words", &words.join(","))])).to_string().to_lowercase();
        words.shuffle(&mut rng);
        let respelt: Vec<_> =
            words.iter().map(|word| if rng.random() { word.to_uppercase() } else { word.clone() }).collect();
        assert_eq!(json!(games(&id, &[("words", &respelt.join(","))])).to_string().to_lowercase(), before);
    }
}

#[test]
fn the_first_games_of_a_series_share_no_word() {
    let different =
        |games: Vec<Value>| games.iter().flat_map(|game| strings(&game["words"])).collect::<HashSet<_>>().len();
    assert_eq!(different(games("1", &[("games", "40")])), 1000);
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    for series in 0..20 {
        let length = rng.random_range(25..400);
        let words = (0..length).map(|n| format!("w{n}")).collect::<Vec<_>>().join(",");
        assert_eq!(
            different(games(&format!("s{series}"), &[("words", &words), ("games", &(length / 25).to_string())])),
            length / 25 * 25
        );
    }
}

#[test]
fn alternate_lets_red_start_the_odd_numbers() {
    let pack = games("7", &[("mode", "teams"), ("first", "alternate"), ("games", "2")]);
    assert_eq!([&pack[0]["first"], &pack[1]["first"]], ["red", "blue"]);
    assert_eq!(strings(&pack[1]["key"]["blue"]).len(), 9);
}

#[test]
fn one_sides_json_holds_no_other_key() {
    assert_eq!(games("1", &[("side", "b")])[0]["sides"].as_object().unwrap().keys().collect::<Vec<_>>(), ["b"]);
    assert_eq!(games("1", &[("mode", "teams"), ("side", "guessers")])[0].get("key"), None);
}

#[test]
fn words_are_in_the_order_of_their_language() {
    let order = |lang| {
        strings(&games("1", &[("words", "zon,ål,öl,apa,bok,ärt"), ("mix", "1,1,0,2,0,1"), ("lang", lang)])[0]["words"])
    };
    assert_eq!(order("sv"), ["apa", "bok", "zon", "ål", "ärt", "öl"]);
    assert_eq!(order("de"), ["ål", "apa", "ärt", "bok", "öl", "zon"]);
}

/// A changed list would change every game printed from it. A revised list gets a new name and a new line.
#[test]
fn built_in_lists_never_change() {
    let server = Server::start("--chrome none");
    let mut found = String::new();
    for list in server.get("/wordlists.json").json().as_array().unwrap() {
        let (name, count) = (list["name"].as_str().unwrap(), list["words"].as_u64().unwrap() as usize);
        let is_main = languages().iter().any(|code| code.eq_ignore_ascii_case(name));
        assert!(count >= if is_main { 400 } else { 200 }, "{name}");
        assert_eq!(lines(root().join(format!("wordlists/{name}.txt"))).len(), count, "{name} repeats a word");
        let digest = Sha256::digest(server.get(&format!("/wordlists/{name}.txt")).ok().body);
        found += &format!("{name} {} {count} ", list["lang"].as_str().unwrap());
        found.extend(digest.iter().map(|byte| format!("{byte:02x}")).chain(["\n".into()]));
    }
    assert_eq!(found, include_str!("../samples/list-digests.txt"), "the lists now are:\n{found}");
}

#[test]
fn an_id_in_other_digits_keeps_its_game_and_offers_the_plain_one() {
    let ran = Folder::new().run("print ٤٢ --format json -o -").succeeds().says("if you meant that one, give 42");
    assert!(!ran.out.contains("YH1"));
}

#[cfg(unix)]
#[test]
fn a_checkout_with_windows_line_ends_has_the_same_bytes_and_the_release_checks_its_games() {
    let folder = Folder::new();
    let paths = [
        ".gitattributes",
        "wordlists/clues/de.txt",
        "locales/de.toml",
        "templates/coop.html",
        "static/bundles/document.js",
    ];
    for path in paths {
        folder.write(path, std::fs::read(root().join(path)).unwrap());
    }
    let script = "git init -q && git add . && git -c core.autocrlf=true checkout-index --all --prefix=out/";
    Ran::of(Command::new("sh").args(["-c", script]).current_dir(folder.path(""))).succeeds();
    for path in paths {
        assert!(folder.read(&format!("out/{path}")) == folder.read(path), "{path}");
    }
    Ran::of(Command::new(root().join("scripts/check-games")).arg(BINARY)).succeeds();
}
