//! Puzzles from a user's table: gaps, synonyms, matching sheets, and words that have no clue.

use serde_json::Value;

use crate::{
    deal::games,
    puzzles::{clues, table},
    support::{Folder, Server, encoded, lines, sample, squeezed, strings},
};

/// An entry, its clue, and that clue as it is shown.
pub(crate) const GAPS: [[&str; 3]; 36] = [
    ["candle", "Candle wax dripped on the CANDLES.", "_____ wax dripped on the _____."],
    ["box", "Two boxes fell.", "Two _____ fell."],
    ["city", "Both cities are old.", "Both _____ are old."],
    ["knife", "Knives cut.", "_____ cut."],
    ["bake", "She baked while he was baking.", "She _____ while he was _____."],
    ["to run", "He is running late.", "He is _____ late."],
    ["dog", "The dog’s bowl is empty.", "The _____’s bowl is empty."],
    ["car", "Take care: a card is on the carpet of the car.", "Take care: a card is on the carpet of the _____."],
    ["ice cream", "No ice in ice-creams, please!", "No ice in _____, please!"],
    ["look after", "She looks after him.", "She _____ him."],
    ["anchor (n.)", "anchor: what holds a ship", "_____: what holds a ship"],
    ["der Hund, -e", "Ich mag Hunde, z. B. in E-Dur.", "Ich mag _____, z. B. in E-Dur."],
    ["der Hund", "Der Hund bellt.", "_____ bellt."],
    ["das Buch", "Er liest in den Büchern.", "Er liest in den _____."],
    ["Apfel", "Die Äpfel sind reif.", "Die _____ sind reif."],
    ["Tag", "Drei Tage lang.", "Drei _____ lang."],
    ["spielen", "Das Kind spielt.", "Das Kind _____."],
    ["l'eau", "Je bois une eau fraîche.", "Je bois une _____ fraîche."],
    ["luz", "Apaga las luces.", "Apaga las _____."],
    ["книга", "Я читаю книгу, у меня много книг.", "Я читаю _____, у меня много _____."],
    ["кот", "Который час у кота?", "Который час у _____?"],
    ["новый", "Это новая машина.", "Это _____ машина."],
    ["inci", "İnci denizden çıkar.", "_____ denizden çıkar."],
    ["苹果", "我喜欢吃苹果。", "我喜欢吃_____。"],
    ["コーヒー", "朝はコーヒーを飲みます。", "朝は_____を飲みます。"],
    ["食べる", "パンを食べます。", "パンを_____ます。"],
    ["แมว", "ฉันรักแมวมาก", "ฉันรัก_____มาก"],
    ["학교", "저는 학교에 가요.", "저는 _____에 가요."],
    ["차", "자동차 안에서 차를 마셔요.", "자동차 안에서 _____를 마셔요."],
    ["Hotel", "hotel", "hotel"],
    ["das Hotel", "the hotel, inn", "the hotel, inn"],
    ["Bank", "bank (for money)", "bank (for money)"],
    ["Lampe", "lamp", "lamp"],
    ["Hand", "hands", "hands"],
    ["🦊", "A fox is red.", "A fox is red."],
    ["a.*", "Nothing (here", "Nothing (here"],
];

/// Two clues, and whether they share a sense.
pub(crate) const SYNONYMS: [(&str, &str, bool); 11] = [
    ("car", "car, wagon", true),
    ("automobile / Car", "wagon;car", true),
    ("car (for roads)", "car", true),
    ("to start; to set off", "to set off; to leave", true),
    ("car", "railway wagon, car", true),
    ("汽车", "车厢、汽车", true),
    ("In the morning, I eat bread.", "In the morning, we swim.", false),
    ("Yes, please!", "Yes, thanks!", false),
    ("small, furry animal", "small, round fruit", false),
    ("bank (river)", "bank (money)", false),
    ("1/2", "1/3", false),
];

/// A table with these rows, and `others` more that have nothing to do with them.
pub(crate) fn with_rows(rows: &[[&str; 2]], others: usize) -> String {
    let rows = rows.iter().map(|[word, clue]| format!("{word}\t{clue}\n"));
    let others = (0..others).map(|index| format!("other{index}\tmeaning{index}\n"));
    "word\tclue\n".to_owned() + &rows.chain(others).collect::<String>()
}

fn puzzles(table: &str, count: usize) -> Vec<Value> {
    games("1", &[("mode", "solo"), ("words", table), ("clues", "2"), ("games", &count.to_string())])
}

/// The query for the puzzles of a sample.
pub(crate) fn sample_query(name: &str) -> String {
    let row = |line: &String| line.replacen(',', "\t", 1).replace('"', "") + "\n";
    format!("mode=solo&clues=2&words={}", encoded(&lines(sample(name)).iter().map(row).collect::<String>()))
}

#[test]
fn a_clue_has_a_gap_for_any_form_of_its_answer() {
    for [word, clue, shown] in GAPS {
        let clues = clues(&puzzles(&with_rows(&[[word, clue]], 3), 1)[0]);
        assert!(clues.iter().any(|(text, _)| text == shown), "{shown} in {clues:?}");
    }
}

#[test]
fn a_table_of_sentences_prints_as_a_gap_fill_sheet_without_numbers() {
    let options = "1 --mode solo --games 6 --rules --words-file @own-clues/example-sentences.csv --clues example";
    let folder = Folder::new();
    let pages = folder.print(options).pages();
    assert!(squeezed(&pages[0]).contains("eachhasoneword"));
    for (page, puzzle) in pages[1..].iter().zip(folder.json(options)["games"].as_array().unwrap()) {
        let text = squeezed(page);
        assert_eq!(text.matches("_____").count(), 10, "{page}");
        assert!(clues(puzzle).iter().all(|(_, words)| text.matches(&words[0]).count() == 1), "{page}");
        assert!(text.contains("findtheoneword") && !text.contains("(1)") && !text.contains("brackets"), "{page}");
    }
}

#[test]
fn the_game_page_the_frame_and_the_feed_have_gaps_and_no_numbers() {
    let server = Server::start("--chrome none");
    let query = sample_query("own-clues/example-sentences.csv");
    for path in ["games/1/game.html", "games/1/embed.html", "feed.xml"] {
        let text = server.get(&format!("/{path}?{query}")).ok().text();
        assert!(text.contains("_____") && !text.contains(" (1)"), "{path}");
    }
    let sorting = server.get(&format!("/games/1.html?mode=solo&clues=3&words={}", encoded(&table(12, 4)))).text();
    assert!(sorting.contains("(3)") && sorting.contains("number in brackets"));
}

#[test]
fn no_word_is_on_the_board_beside_the_clue_of_its_synonym() {
    for (one, other, are_synonyms) in SYNONYMS {
        let has_both = |puzzle: &Value| {
            let is_asked = clues(puzzle).iter().any(|(clue, _)| clue == one || clue == other);
            is_asked
                && strings(&puzzle["words"]).iter().filter(|word| ["Auto", "Wagen"].contains(&word.as_str())).count()
                    == 2
        };
        let dealt = puzzles(&with_rows(&[["Auto", one], ["Wagen", other]], 20), 30);
        assert_eq!(dealt.iter().any(has_both), !are_synonyms, "{one} and {other}");
        assert!(dealt.iter().all(|puzzle| clues(puzzle).len() == 10));
    }
}

#[test]
fn a_sense_that_very_many_clues_share_is_ignored() {
    let table: String = (0..30).map(|index| format!("word{index}\tnoun; {}\n", "x".repeat(index + 1))).collect();
    assert_eq!(clues(&puzzles(&table, 1)[0]).len(), 10);
}

/// The checks are those that the release without gaps and synonyms gave. A dash stands for a board that had a synonym.
#[test]
fn only_the_puzzles_that_had_a_synonym_have_changed() {
    let released = [
        ("example-sentences", "S54 1QE 8BG 6D6 YMZ K24 WZH VB6 60F 5WH MTT CC4"),
        ("synonyms", "- - - 64X - YB8 JWR - 9SY - - 2K7"),
    ];
    for (name, checks) in released {
        let dealt =
            Folder::new().json(&format!("1 --mode solo --games 12 --clues 2 --words-file @own-clues/{name}.csv"));
        for (puzzle, check) in dealt["games"].as_array().unwrap().iter().zip(checks.split(' ')) {
            assert!(check == "-" || puzzle["check"] == check, "{name} {}", puzzle["id"]);
        }
    }
}

#[test]
fn words_without_a_clue_get_a_warning() {
    let folder = Folder::new();
    folder.write("merged.csv", "word,kind\napple,fruit\npear,\nplum,\ndog,animal\ncat,\nhen,\n");
    let print =
        |file: &str| folder.run(&format!("print 1 --mode solo --clues 2 --words-file {file} -o out.json")).succeeds();
    print("merged.csv")
        .says("4 of your words have no clue (\"cat\", \"hen\", \"pear\", …), so they will only be decoys")
        .says("merged cell");
    assert!(!print("@own-clues/synonyms.csv --list en").err.contains("no clue"));
}
