//! A file's structure is read first, its text is kept, and whatever is left out is on record.

use std::fs;

use serde_json::{Value, json};

use crate::{
    reader::{read, words},
    support::{Folder, Server, files::zipped, lines, sample, samples},
};

const TEN: &str = "anchor\nbridge\ncandle\ndragon\nengine\nforest\ngarden\nhelmet\nisland\njacket";

fn sorted(words: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut words: Vec<_> = words.into_iter().map(|word| word.as_ref().to_lowercase()).collect();
    words.sort();
    words
}

/// Each of [`TEN`] in place of the `@` in `form`, one a line.
fn each(form: &str) -> String {
    TEN.lines().map(|word| form.replace('@', word) + "\n").collect()
}

#[test]
fn each_sample_gives_its_words_however_it_is_saved() {
    let mut paths = samples("kept-whole");
    paths.retain(|path| path.extension().unwrap() != "expected");
    assert_eq!(paths.len(), 18);
    for path in paths {
        let bytes = fs::read(&path).unwrap();
        let mut files = vec![bytes.clone()];
        if let Ok(text) = String::from_utf8(bytes) {
            let windows = format!("\u{FEFF}{}\r\n\r\n", text.trim_end().replace('\n', "\r\n"));
            files.push(windows.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.extend([windows, text.replace('\n', "\r")].map(String::into_bytes));
            if path.extension().unwrap() == "csv" {
                let sign = if text.contains(';') { ';' } else { ',' };
                let quoted = text.lines().map(|row| format!("\"{}\"\n", row.replace(sign, "\",\"")));
                files.extend([text.replace(sign, "\t"), quoted.collect()].map(String::into_bytes));
            }
        }
        for (way, file) in files.iter().enumerate() {
            assert_eq!(sorted(words(read(file, ""))), sorted(lines(path.with_extension("expected"))), "{path:?} {way}");
        }
    }
}

#[test]
fn other_files_of_each_structure_give_their_words() {
    let (top, bottom) = TEN.split_at(TEN.find("forest").unwrap());
    let rows = |part: &str, form: &str| part.lines().map(|word| form.replace('@', word) + "\n").collect::<String>();
    let beside =
        top.lines().zip(bottom.lines()).map(|(left, right)| format!("{left};Ein {left};{right};Ein {right}\n"));
    for file in [
        format!("Word,Meaning\n{}\nPart two\nMeaning,Word\n{}", rows(top, "@,Ein @"), rows(bottom, "Ein @,@")),
        format!("Word\tMeaning\n{}Word\tMeaning\n{}", rows(top, "@\tEin @"), rows(bottom, "@\tEin @")),
        format!("Wort 1;Bedeutung;Wort 2;Bedeutung;Notiz\n{}", beside.collect::<String>()),
        format!(
            "| Author | Year | Place |\n|-|-|-|\n| me | 2020 | here |\n\n| Word | Note |\n|-|-|\n{}",
            each("| `@` | *a* \\| b |")
        ),
        each("## @\n\nThis is a sentence that tells what the word means.\n"),
        each("- @\n  - Ein @\n  - a thing"),
        format!("- Things\n{}- More\n{}", rows(top, "  - @"), rows(bottom, "  - @")),
        format!("Things\n======\n{}", each("@ [n]")),
        format!("Unit 4\n{}", each("@\nEin @\n")),
        format!("Word\tMeaning\n{}", each("-\t@")),
        each("`@`"),
        format!("Nouns,Translations\n{}", each("@,ein @")),
        each("1. [@](https://example.org/@)"),
        each("**@:** what the word means, more or less\n"),
        format!("10\n\tMade by a program\n{}", each("@/Sm po:noun")),
        format!("// words\n[{}]", each("{'word': '@', 'level': 1},")),
        format!("- unit: 1\n  entries:\n{}", each("    - english: @\n      level: 1")),
    ] {
        assert_eq!(sorted(words(read(&file, ""))), sorted(TEN.lines()), "{file}");
    }
}

#[test]
fn numbers_and_slashes_stay_in_names() {
    let numbered = |numbers: [u32; 10], form: &str| -> Vec<_> {
        let entry =
            |(word, number): (&str, u32)| form.replace('@', &word.to_uppercase()).replace('№', &number.to_string());
        TEN.lines().zip(numbers).map(entry).collect()
    };
    for form in ["@ №", "№ @"] {
        let names = numbered([13, 51, 7, 66, 22, 1, 9, 747, 54, 101], form);
        assert_eq!(words(read(names.join("\n"), "")), names);
        let counts = numbered([900, 512, 512, 66, 22, 21, 9, 7, 2, 1], form);
        assert_eq!(sorted(words(read(counts.join("\n"), ""))), sorted(TEN.lines()));
    }
    for names in ["Yes/No On/Off Tom/Jerry In/Out Up/Down cat dog", "AC/DC I/O TCP/IP UI/UX R/W OS/2 N/A"] {
        assert_eq!(words(read(names.replace(' ', "\n"), "")).join(" "), names);
    }
    read(each("@/Ein@"), "").says("warning: took \"/\" as a separator");
}

#[test]
fn no_greeting_or_signature_becomes_a_card_unmarked() {
    let server = Server::start("--chrome none");
    let tops = [
        "",
        "Hi Sam\n",
        "Morning all 😊\n\n",
        "Liebe Eltern,\n\n",
        "Words for Friday\n",
        "Sam\n\n",
        "Hey!\nhere you go\n\n",
    ];
    let ends = [
        "",
        "\nLove, Mum",
        "\n\nAnna",
        "\n\nThx\nJo",
        "\nMrs Okafor",
        "\n\nBis dann!\nFrau Meier\nKlasse 4b",
        "\n\nxx",
    ];
    let list = lines(sample("clean.txt"));
    for (top, end) in tops.iter().flat_map(|top| ends.map(|end| (top, end))) {
        for between in ["\n", ", "] {
            let message = format!("{top}{}{end}", list.join(between));
            let found = server.post("/words.json", message.as_bytes()).json();
            let mut sure = found["words"].as_array().unwrap().clone();
            assert!(list.iter().all(|word| sure.contains(&json!(word))), "{message}");
            sure.retain(|word| !found["doubtful"].as_array().unwrap().contains(word));
            assert_eq!(json!(sure), json!(list), "{message}");
        }
    }
}

#[test]
fn what_is_left_out_is_on_record_and_quoted_if_it_could_be_meant() {
    let server = Server::start("--chrome none");
    let left_out = |file: String| server.post("/words.json", file.as_bytes()).json()["left_out"].clone();
    let item = |text: &str, line: usize, reason: &str, doubtful: bool| -> Value {
        json!({ "text": text, "line": line, "reason": reason, "doubtful": doubtful })
    };
    let file = format!("# mine\n{}kettle\n- Anchor", each("- @"));
    assert_eq!(
        left_out(file.clone()),
        json!([
            item("# mine", 1, "comment", false),
            item("kettle", 12, "unmarked", true),
            item("Anchor", 13, "repeat", false)
        ])
    );
    read(file, "").says("warning: left out 1 entry that may be meant: \"kettle\"");
    assert_eq!(left_out(each("@,Ein @"))[1], item("Ein bridge", 2, "other-column", false));
    let mark = &left_out(each("@ n."))[0];
    assert_eq!([&mark["text"], &mark["entry"], &mark["reason"]], ["n.", "anchor n.", "mark"]);
    read(format!("Word,Count\n{}Total,70", each("@,7")), "").says("warning: 1 entry holds").says("\"Total\"");
    read(format!("No,Word,Word\n{}", each("1,@,@s")), "").says("warning: took column 2");
    read(format!("{TEN}\n{}", "long ".repeat(9)), "").says("that may be meant: \"long long");
}

#[test]
fn a_merged_cell_is_the_clue_of_all_its_rows() {
    let server = Server::start("--chrome none");
    let cell = |text: &str, merge: &str| {
        format!("<w:tc><w:tcPr>{merge}</w:tcPr><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>")
    };
    let row = |(at, word)| {
        let clue = if at % 5 == 0 {
            cell(&format!("group {at}"), "<w:vMerge w:val=\"restart\"/>")
        } else {
            cell("", "<w:vMerge/>")
        };
        format!("<w:tr>{}{clue}</w:tr>", cell(word, ""))
    };
    let table = format!("<w:tbl>{}</w:tbl>", TEN.lines().enumerate().map(row).collect::<String>());
    let workbooks =
        ["xlsx", "ods"].map(|ending| fs::read(sample(&format!("own-clues/merged-cells.{ending}"))).unwrap());
    for file in workbooks.into_iter().chain([zipped(&[("word/document.xml", table.as_bytes())])]) {
        let found = server.post("/words.json?clues=2", &file).json();
        let clues: Vec<_> =
            found["words"].as_array().unwrap().iter().map(|word| &found["clues"][word.as_str().unwrap()]).collect();
        assert!(clues.len() >= 10 && clues.iter().all(|clue| clue.is_array()), "{found}");
        assert!(clues.chunk_by(|one, other| one == other).all(|group| group.len() == 5), "{found}");
    }
}

#[test]
fn an_operators_list_has_its_title_and_language_in_any_encoding() {
    let text = format!("# title: Küche\r\n# lang: de\r\n{}", fs::read_to_string(sample("clean.txt")).unwrap());
    let folder = Folder::new();
    folder.write(
        "lists/wide.txt",
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    folder.write("lists/western.txt", encoding_rs::WINDOWS_1252.encode(&text).0);
    let lists = Server::start_in(folder, "--wordlists lists --chrome none").get("/wordlists.json").json();
    for name in ["wide", "western"] {
        let list = lists.as_array().unwrap().iter().find(|list| list["name"] == name).unwrap();
        assert_eq!([&list["title"], &list["lang"]], ["Küche", "de"]);
    }
}
