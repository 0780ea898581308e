//! Solo puzzles, held to their clue books and to users' tables.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use cluepad::{Job, Options};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    deal::games,
    support::{Folder, Server, lines, root, sample, strings},
};

pub(crate) const BOOKS: [&str; 5] = ["de", "en", "en-kids", "es", "fr"];
pub(crate) const LEVELS: [&str; 3] = ["easy", "medium", "hard"];

type Words = BTreeSet<String>;

/// Each clue's plain fits, second meanings and near words.
fn book(name: &str) -> BTreeMap<String, [Words; 3]> {
    let clue = |line: &String| {
        let parts: Vec<_> = line.split(" | ").collect();
        (parts[0].to_owned(), [1, 2, 3].map(|kind| parts[kind].split(' ').map(String::from).collect()))
    };
    lines(root().join(format!("wordlists/clues/{name}.txt"))).iter().filter(|line| !line.is_empty()).map(clue).collect()
}

fn puzzles(id: &str, count: usize, options: &[(&str, &str)]) -> Vec<Value> {
    games(id, &[options, &[("mode", "solo"), ("games", &count.to_string())]].concat())
}

pub(crate) fn clues(puzzle: &Value) -> Vec<(String, Vec<String>)> {
    let clue = |clue: &Value| (clue["clue"].as_str().unwrap().to_owned(), strings(&clue["words"]));
    puzzle["clues"].as_array().unwrap().iter().map(clue).collect()
}

/// In how many ways each clue can take its number of its candidates, with no word taken twice.
fn solutions(clues: &[(Vec<&String>, usize)], taken: &[&String]) -> usize {
    let Some(((candidates, number), rest)) = clues.split_first() else { return 1 };
    let mut found = 0;
    for choice in (0..1_u32 << candidates.len()).filter(|choice| choice.count_ones() as usize == *number) {
        let words: Vec<_> = (0..candidates.len()).filter(|at| choice >> at & 1 == 1).map(|at| candidates[at]).collect();
        if !words.iter().any(|word| taken.contains(word)) {
            found += solutions(rest, &[taken, &words].concat());
        }
    }
    found
}

#[test]
fn clue_books_are_sound_and_frozen() {
    let mut digests = String::new();
    for name in BOOKS {
        let (book, list) = (book(name), lines(root().join(format!("wordlists/{name}.txt"))));
        assert!(book.len() >= if name == "en" { 600 } else { 150 }, "{name}");
        for (clue, [plain, second, near]) in &book {
            assert!(plain.is_disjoint(second) && plain.union(second).all(|fit| !near.contains(fit)), "{clue}");
            let holds = |one: &str, other: &str| one.to_lowercase().contains(&other.to_lowercase());
            assert!(!plain.union(second).any(|fit| holds(clue, fit) || holds(fit, clue)), "{clue}");
            assert!(list.iter().all(|word| !word.eq_ignore_ascii_case(clue) || near.contains(word)), "{clue}");
        }
        let digest = Sha256::digest(fs::read(root().join(format!("wordlists/clues/{name}.txt"))).unwrap());
        digests += &format!("{name} {}\n", digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>());
    }
    assert!(digests == fs::read_to_string(sample("book-digests.txt")).unwrap(), "the books' digests are:\n{digests}");
}

#[test]
fn every_puzzle_keeps_the_rules_of_its_level_and_has_one_solution() {
    for name in BOOKS {
        let book = book(name);
        for (level, id) in LEVELS.iter().flat_map(|&level| [(level, "1"), (level, "fox-999999900")]) {
            for puzzle in puzzles(id, 60, &[("list", name), ("level", level)]) {
                let (board, clues) = (strings(&puzzle["words"]), clues(&puzzle));
                let answers = Words::from_iter(clues.iter().flat_map(|(_, words)| words.clone()));
                let sizes = [Words::from_iter(board.clone()).len(), clues.len(), answers.len()];
                assert_eq!(sizes, if level == "easy" { [16, 4, 10] } else { [25, 5, 15] }, "{puzzle}");
                let (mut candidates, mut seconds, mut lures) = (Vec::new(), Vec::new(), Words::new());
                for (clue, words) in &clues {
                    let [plain, second, near] = &book[clue];
                    let fits: Vec<_> =
                        board.iter().filter(|word| plain.contains(*word) || second.contains(*word)).collect();
                    assert!(board.iter().all(|word| !near.contains(word)), "{puzzle}");
                    assert!(words.iter().all(|word| fits.contains(&word)), "{puzzle}");
                    assert!(fits.iter().all(|&word| answers.contains(word)), "{puzzle}");
                    lures.extend(board.iter().filter(|word| plain.contains(*word) && !words.contains(word)).cloned());
                    seconds.push(words.iter().filter(|word| second.contains(*word)).count());
                    candidates.push((fits, words.len()));
                }
                assert_eq!(solutions(&candidates, &[]), 1, "{puzzle}");
                match level {
                    "easy" => assert!(seconds == [0; 4] && lures.is_empty(), "{puzzle}"),
                    "medium" => assert!(seconds == [1; 5] && lures.is_empty(), "{puzzle}"),
                    _ => assert!(seconds.iter().sum::<usize>() >= 8 && lures.len() >= 3, "{puzzle}"),
                }
            }
        }
    }
}

#[test]
fn thirty_puzzles_running_repeat_no_clue_and_a_year_uses_four_hundred() {
    let day = |after| (jiff::civil::date(2026, 12, 17) + jiff::Span::new().days(after)).to_string();
    for level in LEVELS {
        let by_date = (0..365).flat_map(|after| puzzles(&day(after), 1, &[("level", level)])).collect();
        for year in [puzzles("1", 365, &[("level", level)]), by_date] {
            let different =
                |puzzles: &[Value]| Words::from_iter(puzzles.iter().flat_map(clues).map(|(clue, _)| clue)).len();
            assert!(year.windows(30).all(|month| different(month) == 30 * clues(&year[0]).len()), "{level}");
            assert!(different(&year) >= 400, "{level} uses {}", different(&year));
        }
    }
}

/// They come from a separate implementation of `docs/deal.md`.
pub(crate) fn vectors() -> Vec<Value> {
    serde_json::from_slice(&fs::read(sample("puzzle-vectors.json")).unwrap()).unwrap()
}

#[test]
fn puzzles_match_their_vectors() {
    let keys = |words: &Value| Words::from_iter(strings(words).iter().map(|word| word.to_lowercase()));
    assert!(vectors().len() >= 14);
    for vector in vectors() {
        let options = vector["options"].as_object().unwrap().iter();
        let options: Vec<_> = options.map(|(name, value)| (name.as_str(), value.as_str().unwrap())).collect();
        let puzzle = &games(vector["id"].as_str().unwrap(), &options)[0];
        assert_eq!((&puzzle["check"], keys(&puzzle["words"])), (&vector["check"], keys(&vector["words"])), "{vector}");
    }
}

#[test]
fn the_json_of_the_puzzle_side_has_no_answers() {
    let [whole, puzzle, host] = ["all", "puzzle", "host"].map(|side| puzzles("42", 1, &[("side", side)]).remove(0));
    let fields: Vec<_> = whole.as_object().unwrap().keys().collect();
    assert_eq!(fields, ["id", "mode", "check", "words", "level", "clues"]);
    let bare: Vec<_> =
        clues(&whole).iter().map(|(clue, words)| json!({ "clue": clue, "count": words.len() })).collect();
    assert_eq!((&puzzle["clues"], &puzzle["level"], &host), (&json!(bare), &json!("medium"), &whole));
}

#[test]
fn a_skipped_word_leaves_the_rest_of_a_puzzle_as_it_was() {
    let before = &puzzles("42", 1, &[("level", "hard")])[0];
    for word in strings(&before["words"]) {
        let after = &puzzles("42", 1, &[("level", "hard"), ("skip", &word)])[0];
        let board = strings(&after["words"]);
        assert!(board.len() == 25 && strings(&before["words"]).iter().all(|old| board.contains(old) != (*old == word)));
        for ((clue, old), (same, new)) in clues(before).iter().zip(clues(after)) {
            assert!(*clue == same && old.iter().all(|old| new.contains(old) != (*old == word)), "{word}");
        }
    }
}

/// Rows of a word, a sentence of its own, and one of `groups` categories.
pub(crate) fn table(rows: usize, groups: usize) -> String {
    let row = |row| {
        format!("word{row}\tThis sentence is well over forty characters, and defines {row}.\tgroup{}\n", row % groups)
    };
    (0..rows).map(row).collect()
}

#[test]
fn a_table_of_pairs_gives_ten_clues_and_each_id_another_sheet() {
    for (rows, board) in [(10, 10), (14, 14), (60, 25)] {
        let pack = puzzles("1", 14, &[("words", &table(rows, 1)), ("clues", "2")]);
        assert_eq!(BTreeSet::from_iter(pack.iter().map(clues)).len(), 14);
        for puzzle in &pack {
            assert_eq!((strings(&puzzle["words"]).len(), clues(puzzle).len()), (board, 10));
            for (clue, words) in clues(puzzle) {
                assert!(words.len() == 1 && clue.ends_with(&format!(" {}.", &words[0][4..])), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_table_of_categories_leaves_no_word_on_the_board_that_fits_another_clue() {
    for groups in [2, 3, 5, 9] {
        let words = table(45, groups) + "word0\t\tGROUP1\ngroup0\t\t\n";
        for puzzle in puzzles("1", 30, &[("words", &words), ("clues", "3")]) {
            assert!(clues(&puzzle).len() >= groups.min(5));
            for (clue, answers) in clues(&puzzle) {
                let clue = clue.to_lowercase();
                let fits = |word: &String| match word.strip_prefix("word") {
                    Some(row) => {
                        format!("group{}", row.parse::<usize>().unwrap() % groups) == clue
                            || (row, &*clue) == ("0", "group1")
                    }
                    None => *word == clue,
                };
                assert_eq!(Vec::from_iter(strings(&puzzle["words"]).into_iter().filter(fits)), answers, "{puzzle}");
            }
        }
    }
}

#[test]
fn what_makes_no_puzzle_is_refused_with_the_way_out() {
    let (pairs, one_group) = (table(20, 4), table(20, 1));
    for (options, field, hint) in [
        (vec![("list", "ja")], "list", "de, en, en-kids, es, fr"),
        (vec![("list", "en,de")], "list", "de, en, en-kids, es, fr"),
        (vec![("words", "a,b,c")], "clues", "Set clues"),
        (vec![("clues", "2")], "clues", "no table"),
        (vec![("words", "a,b,c"), ("clues", "2")], "clues", "0 different clues"),
        (vec![("words", &one_group), ("clues", "3")], "clues", "1 different clue"),
        (vec![("words", &pairs), ("clues", "meaning")], "clues", "no column"),
        (vec![("words", &pairs), ("clues", "3"), ("gloss", "3")], "gloss", "its own clue"),
        (vec![("layout", "cards")], "layout", "booklet"),
        (vec![("side", "a")], "side", "puzzle, answers"),
    ] {
        let solo = Options::default().with("mode", "solo").unwrap();
        let options = options.iter().fold(solo, |options, (name, value)| options.with(name, value).unwrap());
        let problem = Job::new("1", &options).unwrap_err();
        assert!(problem.field() == Some(field) && problem.to_string().contains(hint), "{problem}");
    }
}

#[test]
fn a_file_gives_the_same_puzzle_by_flag_query_and_config() {
    let file = format!("word\tmeaning\tkind\n{}long\t{}\tgroup0\n", table(20, 4), "very ".repeat(50));
    let folder = Folder::new();
    folder.write("unit.tsv", &file);
    let printed = folder.json("1 --mode solo --level easy --words-file unit.tsv --clues Meaning");
    assert!(printed["notes"].to_string().contains("cut 1 clue to 200 characters"));
    let served = Server::start("--chrome none").post("/games/1.json?mode=solo&level=easy&clues=2", file.as_bytes());
    assert_eq!(served.json()["games"], printed["games"]);
    let pack = "[[pack]]\nname = 'Unit'\nstart = '1'\nmode = 'solo'\nlevel = 'easy'\nclues = 'meaning'\nwords-file = 'unit.tsv'";
    folder.write("cluepad.toml", pack).run("build --no-pdf --out site").succeeds();
    assert_eq!(serde_json::from_str::<Value>(&folder.text("site/games/1.json")).unwrap()["games"], printed["games"]);
    folder.run("print 1 --words-file unit.tsv --clues kind --mix 1,1,0,2,0,1 -o 1.json").says("set mode to solo");
}
