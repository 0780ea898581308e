//! The command line, and the whole line from an id to a PDF.

use std::collections::BTreeSet;

use crate::support::{Folder, Ran, Server, languages, strings};

#[test]
fn game_42_has_two_pages_each_with_the_board_and_its_own_key() {
    let server = Server::start("");
    let game = server.get("/games/42.json").json()["games"][0].take();
    let pdf = server.get("/games/42.pdf").pdf();
    let pages = pdf.placed();
    assert_eq!(pages.len(), 2);
    for (((width, height), words), side) in pages.iter().zip(["a", "b"]) {
        let top_of = |label: &str| words.iter().find(|word| word.text == label).expect(label).top;
        let board = strings(&game["words"]);
        let between = |top: f64, bottom: f64, right: f64| {
            let inside = words.iter().filter(|word| word.top > top + 8.0 && word.top < bottom && word.right < right);
            inside.map(|word| word.text.to_lowercase()).filter(|word| board.contains(word)).collect::<BTreeSet<_>>()
        };
        let expected = |role: &str| BTreeSet::from_iter(strings(&game["sides"][side][role]));
        assert_eq!(between(top_of("Partner"), top_of("Fold"), *width).len(), 25);
        assert_eq!(between(top_of("Targets"), top_of("Neutral"), width * 0.55), expected("target"));
        assert_eq!(between(top_of("Neutral"), top_of("Traps"), width * 0.55), expected("neutral"));
        assert_eq!(between(top_of("Traps"), *height, width * 0.55), expected("black"));
        for part in [&side.to_uppercase(), "42", "YH1", "English", "Score", "Clue", "9"] {
            assert!(words.iter().any(|word| word.text == part), "{part}");
        }
    }

    let folder = Folder::new();
    assert!(folder.print("42").bytes == pdf.bytes, "print and serve differ");
    folder.run("build --start 42 --games 1").succeeds();
    assert!(folder.read("site/games/42.pdf") == pdf.bytes, "build and serve differ");
    assert!(folder.read("site/games/42/b.pdf") == server.get("/games/42/b.pdf").ok().body);
}

#[test]
fn without_a_browser_html_and_json_work_and_a_pdf_says_how_to_get_one() {
    let folder = Folder::new();
    folder.run("print 42 -o a.html --chrome none").succeeds();
    assert!(folder.text("a.html").contains("Amber") && folder.read("a.html").len() < 300_000);
    folder.run("print 42 --chrome none").fails(1, "Install it");
    Ran::of(folder.command("print 42").env("CHROME", "elsewhere")).fails(1, "no Chrome to run at elsewhere");
    let server = Server::start("--chrome none");
    server.get("/games/42.html").ok();
    server.get("/games/42.pdf").refused(503, "Install it");
}

#[test]
fn a_file_is_named_after_a_fresh_id() {
    let folder = Folder::new();
    let ran = folder.run("print --games 2").succeeds();
    let id = ran.err.trim().rsplit(' ').next().unwrap();
    assert!(folder.read(&format!("cluepad-{id}-to-2.pdf")).starts_with(b"%PDF"));
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause_and_the_fix() {
    let folder = Folder::new();
    for (arguments, text) in [
        ("a--b", "single hyphens"),
        ("1 --paper leter", "Did you mean letter?"),
        ("1 --turns 21", "from 1 to 20"),
        ("1 --turns 3 --mistakes 4", "Set mistakes from 0 to 3"),
        ("1 --mix 9,8,7,1", "six numbers"),
        ("1 --mix 20,20,1,7,1,1", "a board of 72 words"),
        ("1 --mix 0,0,0,7,1,1", "0 words to find"),
        ("1 --mix 3,5,1,12,1,1 --words-file @clean.txt", "28 different words, and this game needs 30"),
        ("1 --side red", "set mode to teams"),
        ("1 --list en-fod", "Did you mean en-food?"),
        ("999999999 --games 2", "pass the last number"),
        ("1 -o game.docx", "End it in .pdf"),
        ("1 --base-url example.org", "https://"),
    ] {
        folder.run(&format!("print {arguments}")).fails(2, text);
    }
    assert!(folder.tree("").is_empty());
}

#[test]
fn the_output_never_replaces_the_word_list() {
    let folder = Folder::new();
    let list = std::fs::read(crate::support::sample("same-as-clean/array.json")).unwrap();
    folder.write("list.json", &list).run("print 1 --words-file list.json -o list.json").fails(2, "is your word list");
    assert_eq!(folder.read("list.json"), list);
}

#[test]
fn an_option_is_the_same_as_a_flag_a_query_key_and_a_config_key() {
    let options = "mode=TEAMS list=de,fr side=blue mix=6,5,4,2 turns=12 first=blue paper=Letter layout=two-up rules=true lang=sv \
        case=upper hints=false black=skull ink=saver title=Fredag";
    let pairs: Vec<_> = options.split_whitespace().collect();
    let folder = Folder::new();
    folder.run(&format!("print 7 -o flags.html --{}", pairs.join(" --"))).succeeds();
    let keys: String = pairs.iter().map(|pair| pair.replacen('=', " = \"", 1) + "\"\n").collect();
    folder.write("cluepad.toml", format!("[[pack]]\nname = \"x\"\nstart = 7\n{keys}")).run("build --no-pdf").succeeds();
    assert!(folder.text("flags.html") == folder.text("site/games/7.html"));
    assert!(
        folder.text("flags.html")
            == Server::start("--chrome none").get(&format!("/games/7.html?{}", pairs.join("&"))).text()
    );
}

#[test]
fn the_doctor_checks_the_browser_and_each_languages_fonts() {
    let folder = Folder::new();
    let report = folder.run("doctor").succeeds().out;
    assert!(report.contains("ok    trial print") && report.matches("ok    fonts for").count() >= 16, "{report}");
    assert!(languages().iter().all(|code| report.contains(&format!("ok    fonts for {code}: "))), "{report}");
    assert!(folder.run("doctor --chrome none").fails(1, "1 check failed").out.contains("Install it"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_font_is_named_with_its_word_and_latin_needs_none() {
    let folder = Folder::new();
    let some_font =
        Ran::of(std::process::Command::new("fc-match").args(["--format=%{file}", "Noto Sans"])).succeeds().out;
    folder.write("fonts/only.ttf", std::fs::read(some_font).unwrap());
    let config = format!(
        "<fontconfig><dir>{0}/fonts</dir><cachedir>{0}/cache</cachedir></fontconfig>",
        folder.path("").display()
    );
    folder.write("fonts.conf", config);
    let run = |arguments| Ran::of(folder.command(arguments).env("FONTCONFIG_FILE", folder.path("fonts.conf")));
    run("print 1 --list pl").succeeds();
    run("print 1 --mix 6,0,0,0,0,0 --words a,b,c,d,e,图书馆").fails(2, "\"图书馆\"").says("fonts-noto-cjk");
    run("print 1 --mix 6,0,0,0,0,0 --words a,b,c,d,e,ช้าง").fails(2, "a font for Thai");
    assert!(run("doctor").fails(1, "checks failed").out.contains("FAIL  fonts for ja"));
}

#[test]
fn completions_know_the_commands_and_their_choices() {
    let script = Folder::new().run("completions bash").succeeds().out;
    assert!(script.contains("doctor") && script.contains("half-letter"));
}
