//! Word lists as people bring them.

use std::fs;

use encoding_rs::Encoding;

use crate::support::{
    Folder, Ran, Server,
    files::{ods, zipped},
    lines, root, sample, samples, strings,
};

const SIX: [&str; 6] = ["cat", "dog", "ice cream", "owl", "pig", "yak"];

/// Ways to write [`SIX`]. The browser's reader is given them too.
pub(crate) const SHAPES: [&str; 51] = [
    "cat\na soft pet\n\ndog\na loyal pet\n\nice cream\ncold\n\nowl\nwise\n\npig\npink\n\nyak\nhairy",
    "cat　dog　ice cream　owl　pig　yak",
    "Pets: cat, dog, ice cream\nOthers: owl, pig, yak",
    "This week's words: cat, dog, ice cream, owl, pig and yak.",
    "cat, dog, ice cream, owl, pig, and yak",
    "cat - Katze\ndog – Hund\nice cream=Eis\nowl- Eule\npig / Schwein\nyak -> Jak",
    "cat (n.)\ndog (n.)\nice cream (n.)\nowl (n.)\npig (n.)\nyak (n.)",
    "Week 1\ncat\ndog\nice cream\nWeek 2\nowl\npig\nyak",
    "PETS\nCat\nDog\nIce cream\n\nOTHERS\nOwl\nPig\nYak",
    "Pets\ncat\ndog\nice cream\n\nOthers\nowl\npig\nyak",
    "Here you are!\n- cat\n- dog\n- ice cream\nOthers\n- owl\n- pig\n- yak\nAsk for more!",
    "Unit 4 Spelling,,\n,,\ncat,,\ndog,,\nice cream,,\nowl,,\npig,,\nyak,,",
    "Vocabulary Word,Student Definition\nCat,Soft\nDog,Loyal\nIce cream,Cold\nOwl,Wise\nPig,Pink\nYak,Hairy",
    "a. cat\nb. dog\nc. ice cream\nd. owl\ne. pig\nf. yak",
    "Name: _____\n1. cat _____\n2. dog _____\n3. ice cream _____\n4. owl _____\n5. pig _____\n6. yak _____",
    "cat    dog   ice cream\nowl    pig   yak",
    "['cat', 'dog', 'ice cream', 'owl', 'pig', 'yak']",
    "#html:true\n<b>cat</b>&nbsp;\tKatze\ndog\tHund\nice cream\tEis\nowl\tEule\npig\tSchwein\n<div>yak</div>\tJak",
    "```json\n// pets\n[\n\"cat\", \"dog\", \"ice cream\",\n\"owl\", \"pig\", \"yak\",\n]\n```",
    "```text\ncat\0\ndog\nice cream\nowl\npig\nyak\n```",
    "\u{200F}1. cat\n\u{200F}2. dog\n\u{200F}3. ice cream\n\u{200F}4. owl\n\u{200F}5. pig\n\u{200F}6. yak",
    "cat、dog、ice cream、owl、pig、yak。",
    "cat، dog، ice cream؛ owl؛ pig، yak",
    "cat, dog, ice cream, owl, pig, yak.",
    "\"cat\", \"dog\", \"ice cream\", \"owl\", \"pig\", \"yak\"",
    "“cat”\n«dog»\n'ice cream'\n„owl“\n「pig」\n**yak**",
    "Animals\ncat, dog, ice cream\nowl, pig, yak",
    "Pets:\ncat\ndog\n\nOthers:\nice cream\nowl\npig\nyak",
    "Animals\n\ncat\ndog\nice cream\nowl\npig\nyak",
    "Animals\n=======\ncat\ndog\nice cream\nowl\npig\nyak",
    "Unit 4\ncat\ndog\nice cream\nowl\npig\nyak",
    "Word\ncat\ndog\nice cream\nowl\npig\nyak",
    "// pets\ncat\ndog\n# more\nice cream\nowl\npig\nyak",
    "My pets\n1) cat\n2) dog\n3) ice cream\n(4) owl\n5: pig\n6 - yak",
    "1. cat, 2. dog, 3. ice cream, 4. owl, 5. pig, 6. yak",
    "1 cat\n2 dog\n3 ice cream\n4 owl\n5 pig\n6 yak",
    "1.\tcat\n2.\tdog\n3.\tice cream\n4.\towl\n5.\tpig\n6.\tyak",
    "-cat\n-dog\n-ice cream\n-owl\n-pig\n-yak",
    "- [ ] cat\n- [x] dog\n- [ ] ice cream\n- [ ] owl\n- [ ] pig\n- [ ] yak",
    "\u{200F}cat\u{2028}dog\u{A0}\u{85}ice\u{3000}cream\u{B}o\u{AD}wl\n\u{202A}pig\u{202C}\nyak\u{1A}",
    "cat - a small, soft pet\ndog - a loyal pet\nice cream - cold\nowl - a bird\npig - pink\nyak - hairy",
    "#separator:tab\n#html:false\ncat\tKatze\ndog\tHund\nice cream\tEis\nowl\tEule\npig\tSchwein\nyak\tJak",
    "sep=;\nNr;Wort\n1;cat\n2;dog\n3;ice cream\n4;owl\n5;pig\n6;yak",
    "Translation,Word\nKatze,cat\nHund,dog\nEis,ice cream\nEule,owl\nSchwein,pig\nJak,yak",
    "Term,Definition\ncat,\"a pet,\nsmall\"\ndog,a pet\nice cream,cold\nowl,\"says \"\"hoo\"\"\"\npig,pink\nyak,hairy",
    "Tier,Farbe\ncat,grau\ndog,braun\nice cream,rosa\nowl,weiß\npig,pink\nyak,schwarz",
    "| Word | Level |\n|---|---|\n| cat | 1 |\n| dog | 1 |\n| ice cream | 2 |\n| owl | 2 |\n| pig | 1 |\n| yak | 3 |",
    "cat,\ndog,\nice cream,\nowl,\npig,\nyak",
    "\tcat\t1\n\tdog\t2\nnew\tice cream\t3\n\towl\t4\n\tpig\t5\n\tyak\t6",
    r#"{"words": ["cat", "dog", "ice cream", "owl", "pig", "yak"]}"#,
    r#"[{"id":1,"word":"cat"},{"id":2,"word":"dog"},{"id":3,"word":"ice cream"},{"id":4,"word":"owl"},{"id":5,"word":"pig"},{"id":6,"word":"yak"}]"#,
];

/// Built-in lists, or the words in them that it has letters for, in each old code page.
pub(crate) fn in_code_pages() -> Vec<(Vec<u8>, Vec<String>)> {
    let pages = "de:windows-1252 fr:windows-1252 es:windows-1252 pt:windows-1252 sv:windows-1252 pl:windows-1250 pl:iso-8859-2 \
        tr:windows-1254 ru:windows-1251 ru:koi8-r ru:ibm866 uk:windows-1251 ar:windows-1256 ja:shift_jis ja:euc-jp zh:gbk ko:euc-kr";
    let file = |pair: &str| {
        let (list, label) = pair.split_once(':').unwrap();
        let encoding = Encoding::for_label(label.as_bytes()).unwrap();
        let mut words: Vec<_> = lines(root().join(format!("wordlists/{list}.txt"))).into_iter().step_by(9).collect();
        words.retain(|word| !encoding.encode(word).2);
        (encoding.encode(&words.join("\r\n")).0.into_owned(), words)
    };
    pages.split_whitespace().map(file).collect()
}

pub(crate) fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Ran {
    Folder::new().write("list", bytes).run(&format!("words list {flags}"))
}

#[track_caller]
pub(crate) fn words(ran: Ran) -> Vec<String> {
    ran.succeeds().out.lines().map(str::to_owned).collect()
}

#[test]
fn every_way_of_saving_the_clean_list_gives_its_words() {
    let files = [samples("same-as-clean"), samples("with-a-note")].concat();
    assert_eq!(files.len(), 22);
    for path in files {
        let mut found: Vec<_> =
            words(read(fs::read(&path).unwrap(), "")).iter().map(|word| word.to_lowercase()).collect();
        found.sort();
        assert_eq!(found, lines(sample("clean.txt")), "{path:?}");
    }
}

#[test]
fn each_kind_of_list_is_read() {
    for shape in SHAPES {
        assert_eq!(words(read(shape, "")).join("|").to_lowercase(), SIX.join("|"), "{shape}");
    }
}

#[test]
fn words_that_look_like_markup_are_kept_exactly() {
    for path in samples("hard-to-print") {
        let ran = read(fs::read(&path).unwrap(), "");
        assert!(!ran.err.contains("note:"), "{}", ran.err);
        assert_eq!(words(ran), lines(path));
    }
    let odd = ["1984", "#1 fan", "-ology", "3.14", "10:30", "Washington, D.C.", "'tis", "* star", "a", "b", "c", "d"];
    assert_eq!(words(read(odd.join("\n"), "")), odd);
}

#[test]
fn old_code_pages_are_recognised() {
    for (bytes, expected) in in_code_pages() {
        let ran = read(bytes, "").says("warning: read as");
        assert_eq!(ran.err.matches("save the file as UTF-8").count(), 1, "{}", ran.err);
        assert_eq!(words(ran), expected);
    }
}

#[test]
fn marked_utf16_is_read_and_what_cannot_be_is_to_be_saved_as_utf8() {
    let text = "кошка\n一日\n🦊\ncafé";
    let marked = format!("\u{FEFF}{text}");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(words(read(marked.encode_utf16().flat_map(order).collect::<Vec<_>>(), "")).join("\n"), text);
        read(text.encode_utf16().flat_map(order).collect::<Vec<_>>(), "").fails(2, "save it as UTF-8");
    }
    read(marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect::<Vec<_>>(), "").fails(2, "save it as UTF-8");
    read(["кошка\nсо".as_bytes(), b"\xFF", "бака\nсова".as_bytes()].concat(), "").says("as UTF-8");
}

#[test]
fn what_prints_as_nothing_or_over_its_neighbours_is_no_word() {
    let kept = ["cat", "👩‍🚒", "❤️", "می‌روم", "ကျွန်ုပ်", "བསྒྲུབས"];
    let piled = format!("z{}", "\u{301}\u{301}\u{200D}".repeat(12));
    let list = format!("{piled}\n\u{200D}\n\u{3164}\n\u{FE0F}\n\u{2800}\n\u{115F} \u{E0020}\n{}", kept.join("\n"));
    assert_eq!(words(read(list, "").says("skipped line 1: too many marks on one letter")), kept);
}

#[test]
fn whatever_is_left_out_is_told() {
    let folder = Folder::new();
    folder
        .run("words @with-a-note/a-sentence-among-words.txt")
        .says("note: skipped line 11: longer than 40 characters");
    folder.run("words @with-a-note/two-columns-no-header.csv").says("took column 1").says("set column");
    folder.run("words @same-as-clean/bullets-under-title.txt").says("skipped line 1");
    folder.run("words @same-as-clean/duplicates.txt").says("repeated word");
    let both = folder
        .run("words @clean.txt @same-as-clean/markdown.md")
        .says("markdown.md: skipped line 1")
        .says("merged 28 repeated words");
    assert_eq!(words(both).len(), 28);
}

#[test]
fn column_chooses_by_heading_or_number_or_takes_all() {
    let table = "Word,Translation\ncat,Katze\ndog,Hund\nowl,Eule";
    assert_eq!(words(read(table, "--column TRANSLATION")), ["Katze", "Hund", "Eule"]);
    assert_eq!(words(read(table, "--column 2")), ["Katze", "Hund", "Eule"]);
    assert_eq!(words(read(table, "--column all")).len(), 6);
    read(table, "--column 3").fails(2, "Choose from: \"Word\", \"Translation\", a number from 1 to 2, or all");
}

#[test]
fn what_makes_no_game_is_refused_with_the_cause() {
    let causes = [
        "24 different words, and this game needs 25",
        "24 different words, and this game needs 25",
        "the list is empty",
        "a PNG picture",
    ];
    let folder = Folder::new();
    for (path, cause) in samples("refused").iter().zip(causes) {
        folder
            .run(&format!("print 1 -o game.json --words-file @refused/{}", path.file_name().unwrap().display()))
            .fails(2, cause);
    }
    assert!(!folder.path("game.json").exists());
    read("[\"cat\", \"dog\"", "").fails(2, "not a valid array");
    read("<!DOCTYPE html><p>cat", "").fails(2, "a web page");
    read((0..=255).collect::<Vec<u8>>(), "").fails(2, "a binary file");
    read("All of this is one long sentence about nothing much.\n".repeat(5), "").fails(2, "running text");
    read(zipped(&[("slides/1.xml", b"")]), "").fails(2, "a zip archive");
    read(&fs::read(sample("same-as-clean/title-row.xlsx")).unwrap()[..900], "").fails(2, "damaged");
    folder.run("words absent.txt").fails(2, "cannot read absent.txt");
}

#[test]
fn each_limit_is_named() {
    read(vec![b'a'; (8 << 20) + 1], "").fails(2, "limit of 8 MB");
    read("a,".repeat(500_001), "").fails(2, "limit of 500,000 words");
    let keys: Vec<_> = (0..64).map(|key| format!("\"{key}\":0")).collect();
    read(format!("[{{{}}}{}]", keys.join(","), ",{}".repeat(40_000)), "").fails(2, "limit of 500,000 words");
    read(ods(&" ".repeat(51 << 20)), "").fails(2, "limit of 50 MB");
    let repeated = r#"<table:table><table:table-row table:number-rows-repeated="4000000000">
        <table:table-cell table:number-columns-repeated="4000000000"><text:p>cat</text:p></table:table-cell></table:table-row></table:table>"#;
    read(ods(repeated), "").fails(2, "limit of 500,000 words");
}

#[test]
fn a_cover_sheet_is_passed_over_and_a_cell_is_read_without_its_comment() {
    let row = |cell| format!("<table:table-row><table:table-cell>{cell}</table:table-cell></table:table-row>");
    let rows = [
        row("<text:p>R&amp;D</text:p>"),
        row(
            "<office:annotation><text:p>hard</text:p></office:annotation><text:p>ice<text:s/><text:span>cream</text:span></text:p>",
        ),
    ];
    let book = format!(
        r#"<table:table table:name="Cover">{}</table:table><table:table table:name="Two">{}</table:table>"#,
        row("<text:p>Exported today</text:p>"),
        rows.concat()
    );
    assert_eq!(words(read(ods(&book), "").says("took the sheet \"Two\"")), ["R&D", "ice cream"]);
}

#[test]
fn words_come_by_link_body_form_and_the_operators_folder() {
    let folder = Folder::new();
    let clean = fs::read_to_string(sample("clean.txt")).unwrap();
    folder.write("lists/Class.txt", format!("# title: Class 4b\n# lang: de\n{clean}"));
    let server = Server::start_in(folder, "--wordlists lists");
    let check = |reply: crate::support::Reply| reply.json()["games"][0]["check"].clone();
    let expected = check(server.get(&format!("/games/42.json?{}", crate::support::words_query("clean.txt"))));
    assert_eq!(check(server.get("/games/42.json?list=class")), expected);
    assert!(server.get("/games/42.html?list=class").text().contains("Class 4b"));

    let workbook = fs::read(sample("same-as-clean/title-row.xlsx")).unwrap();
    assert_eq!(
        check(server.send(
            "POST",
            "/games/42.json",
            &[("content-type", "application/x-www-form-urlencoded")],
            &workbook
        )),
        expected
    );
    let (first, second) = clean.split_at(clean.find("magnet").unwrap());
    let part = |name, text| {
        format!("--X\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n{text}\r\n")
    };
    let form = part("a.txt", first) + &part("ü.txt", &format!("# more\n{second}")) + "--X--\r\n";
    let send =
        |path| server.send("POST", path, &[("content-type", "multipart/form-data; boundary=X")], form.as_bytes());
    assert_eq!(check(send("/games/42.json")), expected);
    assert_eq!(strings(&send("/games/42.json").json()["notes"]), ["ü.txt: skipped line 1: a comment"]);
    assert_eq!(send("/games/42.pdf").ok().header("cluepad-notes"), r#"["\u00fc.txt: skipped line 1: a comment"]"#);
}

#[test]
fn own_words_join_a_named_list() {
    let folder = Folder::new();
    let pack = folder.json("1 --list en-kids,en-food --words zzz --mix 6,0,0,0,0,0 --games 84").to_string();
    assert!(pack.contains("\"pizza\"") && pack.contains("\"zzz\""));
}

#[test]
fn an_operators_list_replaces_a_built_in_one_and_does_not_get_its_clue_book() {
    let folder = Folder::new();
    folder.write("lists/EN.txt", "ant\nbee\ncat\ndog\neel\nfox");
    let print = "print 1 --wordlists lists -o a.json";
    folder.run(&format!("{print} --mix 6,0,0,0,0,0")).succeeds().says("EN.txt replaces the built-in list en");
    let game = folder.json("1 --wordlists lists --mix 6,0,0,0,0,0");
    assert_eq!(strings(&game["games"][0]["words"]), ["ant", "bee", "cat", "dog", "eel", "fox"]);
    folder.run(&format!("{print} --mode solo")).fails(2, "--wordlists replaces").says("have one: de, en-kids,");
    folder.write("twice/en.txt", "cat").write("twice/en.csv", "dog");
    folder.run("print --wordlists twice").fails(2, "exists already");

    // Six words fill no standard board, so the examples in the rules must come from the built-in list.
    let server = Server::start_in(folder, "--wordlists lists --chrome none");
    let rules = |server: &Server| server.get("/rules.html").ok().text().split("</main>").next().unwrap().to_owned();
    assert_eq!(rules(&server), rules(&Server::start("--chrome none")));
    let lists = server.get("/wordlists.json").json();
    let has_book =
        |name: &str| &lists.as_array().unwrap().iter().find(|list| list["name"] == name).unwrap()["has_book"];
    assert_eq!([has_book("en"), has_book("de")], [false, true]);
    server.get("/games/1.json?mode=solo").refused(400, "no clue book");
    server.get("/games/1.json?mode=solo&list=de").ok();
}
