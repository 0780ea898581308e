//! Packs from lists so long that the deal must not look at every word for each game.

use sha2::{Digest, Sha256};

use crate::support::{Server, strings};

/// This is over 65,536, where a set of places gets a second part.
const ROWS: usize = 70_000;

/// Each word has a clue of its own, and two categories that overlap. Some categories are synonyms.
fn table() -> String {
    let categories = ["red", "red, dark", "green", "blue", "grey, dark", "white", "black"];
    let row = |row: usize| format!("w{row}\tclue {row}\t{}\nw{row}\t\tkind {}\n", categories[row % 7], row % 11);
    (0..ROWS).map(row).collect()
}

/// The digests are those of the checks that a plain deal gives, which lists and shuffles every word for each game.
#[test]
fn a_long_list_deals_the_games_that_it_always_has() {
    let server = Server::start("--chrome none");
    let skip: Vec<_> = (0..1000).map(|index| format!("w{}", index * 70)).collect();
    let table = table();
    for (id, options, expected) in [
        ("1", "mode=solo&clues=2", "de213477e947b8cf"),
        ("1", "mode=solo&clues=3&level=hard", "a361e117985bf492"),
        ("2750", "mode=teams", "aa0d7af6091b06ed"),
        ("2026-01-20", "own=9", "0c699dbcc961a37e"),
    ] {
        let path = format!("/games/{id}.json?games=100&column=1&{options}&skip={}", skip.join(","));
        let pack = server.post(&path, table.as_bytes()).json();
        let games = pack["games"].as_array().unwrap();
        assert!(games.iter().flat_map(|game| strings(&game["words"])).all(|word| !skip.contains(&word)));
        let checks: String = games.iter().map(|game| game["check"].as_str().unwrap()).collect();
        let digest: String = Sha256::digest(checks)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(digest, expected, "{options}");
    }
}
