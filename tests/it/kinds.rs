//! Each kind of list that people keep, in several forms, and the warnings for what cannot be read rightly.

use std::fs;

use crate::{
    reader::{read, words},
    support::{
        Folder, Server,
        files::{ods, zipped},
        lines, root, sample, samples, strings,
    },
};

const WORDS: [&str; 12] = [
    "anchor", "bridge", "candle", "dragon", "engine", "forest", "garden", "helmet", "island", "jacket", "kettle",
    "lemon",
];
const GERMAN: [&str; 12] =
    ["Anker", "Brücke", "Kerze", "Drache", "Motor", "Wald", "Garten", "Helm", "Insel", "Jacke", "Kessel", "Zitrone"];

/// What stands before the items, each item, what joins them, and what follows. `@` is a word, `%` its German and `№` a number.
type Form = (&'static str, &'static str, &'static str, &'static str);

const FORMS: [Form; 50] = [
    ("en,de\n", "@,%", "\n", ""),
    ("Fogalom;Fordítás\n", "@;%", "\n", ""),
    ("ORDET\tTYSKA\n", "@\t%", "\n", ""),
    ("entry_text,other_text\n", "@,%", "\n", ""),
    ("слово на английском,количество\n", "@,№", "\n", ""),
    ("| thing | ding |\n|:--|--:|\n", "| @ | % |", "\n", ""),
    ("Word,Notes\n", "@,\"one\ntwo\n\nthree, four\"", "\n", ""),
    ("", "@,%:", "\n", ""),
    ("", "v. @", "\n", ""),
    ("", "(adj.) @", "\n", ""),
    ("[Things]\n", "@", "\n", ""),
    ("Hello everyone, here are Friday's words: ", "@", ", ", ". See you soon!"),
    ("Dear parents,\nPlease practise these words at home.\n\n", "@", "\n", "\n\nBest wishes,\nMs Lee"),
    ("Hallo zusammen!\n", "@", "; ", "\nViele Grüße"),
    ("", "[03/04/2026, 09:15:22] Kim Lee: @", "\n", ""),
    ("", "4/3/26, 9:15 PM - Kim: @", "\n", ""),
    ("", "@", " / ", ""),
    ("", "@", "/", ""),
    ("", "@", " • ", ""),
    ("{\"name\": \"Unit 2\", \"vocabulary\": [", "\"@\"", ",", "]}"),
    ("Word\n#N/A\n", "@", "\n", "\n#REF!"),
    ("# format: exact\n# Things\n", "@", "\r\n", ""),
    ("```yaml\rcards:\r", "\t- word: @\r\t\tgerman:\u{A0}%", "\r", "\r```"),
    ("#separator:tab\n#guid column:1\n", "x№;@;%", "\n", ""),
    ("", "@ №", "\n", ""),
    ("", "@ [№]", "\n", ""),
    ("", "@（%）", "\n", ""),
    ("", "@【名】", "\n", ""),
    ("", "@ n. B1", "\n", ""),
    ("", "@ /ˈ@/ noun", "\n", ""),
    ("", "@²", "\n", ""),
    ("12\n", "@/SM", "\n", ""),
    ("Word,German\n", "@ (№),%", "\n", ""),
    ("", "@ 名詞№", "\n", ""),
    ("", "@::%", "\n", ""),
    ("", "@ ~ %", "\n", ""),
    ("", "@>>%", "\n", ""),
    ("", "@,%", ";", ""),
    ("", "@ - %", "###", ""),
    (
        "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\n",
        "Unit;<b>@</b>[sound:@.mp3];%;easy",
        "\n",
        "",
    ),
    ("#separator:Pipe\n#columns:Front|Back\n", "@|\"%\nmore\"", "\n", ""),
    ("{\"data\": {\"items\": [", "{\"id\": №, \"term\": \"@\"}", ",", "]}, \"count\": 12}"),
    ("{", "\"@\": \"%\"", ",\n", "}"),
    ("title: Unit 2\nwords:\n", "  - word: @\n    german: %", "\n", ""),
    ("---\nwords:\n", "  - \"@\"", "\n", ""),
    ("words: [", "@", ", ", "]"),
    ("import random\nWORDS = [", "'@'", ", ", "]  # nouns\nprint(WORDS)"),
    ("export const nouns: string[] = [\n", "  \"@\", // №", "\n", "\n];"),
    ("static final List<String> ALL = List.of(", "\"@\"", ", ", ");"),
    ("pub const ALL: [&str; 12] = [", "\"@\"", ", ", "];"),
];

fn written((before, item, between, after): Form) -> String {
    let items = WORDS.iter().zip(GERMAN).zip(1..).map(|((word, german), place)| {
        item.replace('@', word).replace('%', german).replace('№', &(9000 / place).to_string())
    });
    format!("{before}{}{after}", items.collect::<Vec<_>>().join(between))
}

pub(crate) fn files_of_each_form() -> [String; 50] {
    FORMS.map(written)
}

fn sorted(words: Vec<String>) -> Vec<String> {
    let mut words: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
    words.sort();
    words
}

#[test]
fn each_sample_gives_its_expected_words() {
    let mut paths = samples("as-people-keep-them");
    paths.retain(|path| path.extension().unwrap() != "expected");
    assert_eq!(paths.len(), 27);
    let is_misread = |path: &&std::path::PathBuf| {
        let flags = match path.file_stem().unwrap().to_str().unwrap() {
            "pos-as-bullet" => "--column English",
            "markdown-column-number" => "--column 2",
            _ => "",
        };
        let ran = read(fs::read(path).unwrap(), flags);
        // So few words do not show their code page.
        let is_excused = path.ends_with("short-shift-jis.txt") && ran.err.contains("warning: read as");
        !is_excused && sorted(words(ran)) != sorted(lines(path.with_extension("expected")))
    };
    assert_eq!(paths.iter().filter(is_misread).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn other_files_of_each_kind_give_their_words_with_none_in_doubt() {
    let mut misread = String::new();
    for file in files_of_each_form() {
        let ran = read(&file, "");
        if !ran.out.lines().eq(WORDS) || ran.err.contains("correct or remove") {
            misread += &format!("{file:.70?} gave {:.70?} {}\n", ran.out, ran.err);
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn marks_and_several_lists_are_columns_to_choose_from() {
    assert_eq!(words(read(written(("", "@（%）", "\n", "")), "--column 2")), GERMAN);
    let lists = format!("{{\"easy\": {WORDS:?}, \"hard\": {GERMAN:?}}}");
    assert_eq!(words(read(&lists, "").says("\"hard\"")), WORDS);
    assert_eq!(words(read(&lists, "--column hard")), GERMAN);
}

#[test]
fn the_user_can_say_whether_the_first_row_is_headings() {
    let table = written(("", "@,%", "\n", ""));
    assert_eq!(words(read(&table, "--headings true")), WORDS[1..]);
    assert_eq!(words(read(format!("word,Wort\n{table}"), "--headings false"))[0], "word");
}

#[test]
fn a_greeting_or_a_foreign_word_at_the_edge_of_a_list_is_still_a_word() {
    for (form, place, odd) in [
        (("Thank you - danke\n", "@ - %", "\n", ""), 0, "Thank you"),
        (("", "@", "\n", "\nGood luck!"), 12, "Good luck!"),
        (("1,самовар,7\n", "№,@,№", "\n", ""), 0, "самовар"),
    ] {
        assert_eq!(words(read(written(form), ""))[place], odd);
    }
}

#[test]
fn a_workbook_is_read_as_it_is_shown_and_worksheet_chooses() {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let picture = "<draw:frame><svg:desc>A photo</svg:desc></draw:frame>";
    let rows = |words: [&str; 12]| {
        let row =
            |word| format!("<table:table-row>{}{}</table:table-row>", cell("Pupil"), cell(&format!("{word}{picture}")));
        format!(r#"<table:table-column table:visibility="collapse"/>{}"#, words.map(row).concat())
    };
    let book = ods(&format!(
        r#"<style:style style:name="gone"><style:table-properties table:display="false"/></style:style>
        <table:table table:name="Pupils" table:style-name="gone">{0}</table:table>
        <table:table table:name="English">{1}</table:table><table:table table:name="German">{0}</table:table>"#,
        rows(GERMAN),
        rows(WORDS)
    ));
    assert_eq!(words(read(&book, "").says("set worksheet").says("hidden")), WORDS);
    assert_eq!(words(read(&book, "--worksheet german")), GERMAN);
    assert_eq!(words(read(&book, "--worksheet 2")), GERMAN);
    read(&book, "--worksheet Pupils").fails(2, "Choose from: \"English\", \"German\", or a number from 1 to 2");
}

#[test]
fn documents_give_their_lists_and_tables_without_deleted_text() {
    let docx = |body: String| zipped(&[("word/document.xml", format!("<w:body>{body}</w:body>").as_bytes())]);
    let odt = |body: String| {
        let content = format!("<office:text>{body}</office:text>");
        zipped(&[("mimetype", b"application/vnd.oasis.opendocument.text"), ("content.xml", content.as_bytes())])
    };
    let item = "<w:p><w:pPr><w:numPr/></w:pPr><w:del><w:r><w:t>old</w:t></w:r></w:del><w:r><w:t>@</w:t></w:r></w:p>";
    let row = "<table:table-row><table:table-cell><text:p>@</text:p></table:table-cell><table:table-cell><text:p>%</text:p></table:table-cell></table:table-row>";
    for document in [
        docx(written(("<w:p><w:r><w:t>Learn these</w:t></w:r></w:p>", item, "", ""))),
        odt(written((
            "<text:h>Things</text:h><text:list>",
            "<text:list-item><text:p>@</text:p></text:list-item>",
            "",
            "</text:list>",
        ))),
        odt(written(("<text:p>Homework</text:p><table:table>", row, "", "</table:table>"))),
    ] {
        assert_eq!(words(read(document, "")), WORDS);
    }
}

#[test]
fn an_exact_list_is_read_with_no_guess_or_not_at_all() {
    let odd = ["Word", "1. one", "a, b", "cat (n.)", "#tag", "Animals:", "\"quoted\""];
    let ran = read(format!("# title: Odd\n# format: exact\n{}", odd.join("\n")), "");
    assert_eq!(words(ran), odd);
    read(format!("# format: exact\ncat\n{}", "x".repeat(41)), "").fails(2, "line 3");
}

#[test]
fn doubtful_words_get_a_warning_with_examples_wherever_games_are_made() {
    let clean = fs::read_to_string(sample("clean.txt")).unwrap();
    for odd in ["bank (river)", "x = load()", "Please learn these by Friday.", "cafÃ©", "слово"] {
        read(format!("owl\npig\nyak\nelk\n{odd}\n{clean}"), "")
            .says("warning: 1 entry holds")
            .says(odd)
            .says("correct or remove");
    }
    let list = format!("{clean}bank (river)");
    Folder::new().write("list", &list).run("print 1 --words-file list -o x.json").says("warning: ");
    let server = Server::start("--chrome none");
    let reply = server.post("/games/1.json", list.as_bytes());
    assert!(reply.header("cluepad-warnings").contains("bank (river)"));
    assert!(strings(&reply.json()["warnings"])[0].contains("brackets"));
    assert_eq!(strings(&server.post("/words.json", list.as_bytes()).json()["doubtful"]), ["bank (river)"]);
}

#[test]
fn ordinary_lists_are_read_whole_with_no_warning() {
    let mut lists: Vec<_> =
        fs::read_dir(root().join("wordlists")).unwrap().map(|entry| entry.unwrap().path()).collect();
    lists.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    let phrases =
        "ice cream|1984|mother-in-law|New York|Route 66|R2-D2|AC/DC|rock & roll|St. Louis|1066|once upon a time|it's";
    let phrases = phrases.split('|').chain(WORDS).map(str::to_owned).collect();
    for list in lists.iter().map(lines).chain([phrases]) {
        let ran = read(list.join("\n"), "");
        assert_eq!(ran.err, "", "{}", list[0]);
        assert_eq!(words(ran), list);
    }
}
