//! `cluepad build`

use std::{fs, process::Stdio};

use crate::support::{Folder, Pdf, Ran, Server, eventually, root};

const MANIFEST: &str = ".cluepad-manifest";

#[track_caller]
fn assert_same(folder: &Folder, one: &str, other: &str) {
    let (one, other) = (folder.tree(one), folder.tree(other));
    assert_eq!(one.keys().collect::<Vec<_>>(), other.keys().collect::<Vec<_>>());
    assert_eq!(one.iter().find(|(path, bytes)| other[*path] != **bytes).map(|(path, _)| path), None);
}

#[test]
fn the_teachers_example_builds_a_site_whose_links_all_lead_somewhere() {
    let folder = Folder::new();
    Ran::of(folder.command("build --config").arg(root().join("examples/class/cluepad.toml")))
        .succeeds()
        .says("Built site with 20 games");
    let files = folder.tree("site");
    assert_eq!(Pdf::new(files["packs/unit-4.pdf"].clone()).pages().len(), 29);
    let mut links = 0;
    for (path, bytes) in files.iter().filter(|(path, _)| path.ends_with(".html")) {
        let text = String::from_utf8_lossy(bytes);
        let targets = [" href=\"", " src=\""]
            .into_iter()
            .flat_map(|start| text.split(start).skip(1))
            .map(|rest| rest.split(['"', '#']).next().unwrap());
        for target in
            targets.filter(|target| !target.is_empty() && !target.starts_with("https://example.org/class-4b/"))
        {
            assert!(
                !target.starts_with('/') && folder.path("site").join(path).with_file_name(target).is_file(),
                "{path} links to {target}"
            );
            links += 1;
        }
    }
    assert!(links > 500);
    assert!(
        folder.text("site/sitemap.xml").contains("<loc>https://example.org/class-4b/games/unit4-14/game.html</loc>")
    );
    assert!(
        folder
            .text("site/games/unit4-1/index.html")
            .contains("og:image\" content=\"https://example.org/class-4b/games/unit4-1.png")
    );
}

#[test]
fn a_server_answers_every_path_of_a_built_site_but_its_packs_and_catalogue_and_with_the_same_games() {
    let (folder, server) = (Folder::new(), Server::start(""));
    folder.run("build --games 2").succeeds();
    for (path, bytes) in folder.tree("site") {
        if [MANIFEST, "games/index.html", "catalogue.html", "packs/games.pdf"].contains(&path.as_str()) {
            continue;
        }
        let served = server.get(&format!("/{path}")).ok().body;
        // These know whether they have a server, and which packs there are.
        let is_page = String::from_utf8_lossy(&bytes).contains("<body class=\"site\">");
        assert!(is_page || served == bytes, "{path}");
    }
}

#[test]
fn two_builds_are_the_same_byte_for_byte_and_honour_the_source_date() {
    let folder = Folder::new();
    for flags in ["--out one --tabs 1", "--out two --tabs 3"] {
        Ran::of(folder.command(&format!("build --games 4 {flags}")).env("SOURCE_DATE_EPOCH", "1700000000")).succeeds();
    }
    assert_same(&folder, "one", "two");
    assert!(Pdf::new(folder.read("one/games/1.pdf")).info().contains("2023-11-14T22:13:20"));
}

#[test]
fn only_what_changed_is_made_again_and_no_change_needs_no_chrome() {
    let folder = Folder::new();
    let config = |second| format!("[[pack]]\nname = \"One\"\ngames = 2\n[[pack]]\nname = \"Two\"\n{second}");
    folder.write("cluepad.toml", config("games = 2")).run("build").succeeds();
    folder.write("site/.cluepad-manifest.bak", folder.read(&format!("site/{MANIFEST}")));
    folder.run("build --chrome none").succeeds().says(" 0 files written");
    fs::remove_file(folder.path("site/.cluepad-manifest.bak")).unwrap();
    fs::remove_file(folder.path("site/games/one-1.pdf")).unwrap();
    folder.run("build").succeeds().says(" 1 file written");
    // The game's ten files, its pack, the catalogue twice and the four main pages are written; the other's ten go.
    folder.write("site/games/two-2/mine.txt", "kept");
    folder
        .write("cluepad.toml", config("paper = \"a5\""))
        .run("build")
        .succeeds()
        .says(" 17 files written")
        .says("10 removed");
    assert_eq!(folder.text("site/games/two-2/mine.txt"), "kept");
    fs::remove_dir_all(folder.path("site/games/two-2")).unwrap();
    folder.run("build --out fresh").succeeds();
    assert_same(&folder, "site", "fresh");
}

#[test]
fn a_file_that_it_did_not_write_stops_the_build_untouched() {
    let folder = Folder::new();
    folder.write("site/index.html", "mine").run("build --no-pdf").fails(2, "index.html was not written by cluepad");
    assert_eq!(folder.tree("site").len(), 1);
    folder.run("build --no-pdf --chrome none --out other").succeeds();
    let before = folder.write("other/games/12.json", "edited").tree("other");
    folder.run("build --no-pdf --out other --games 3").fails(2, "12.json");
    assert!(before == folder.tree("other"));
}

#[test]
fn an_interrupted_build_resumes() {
    let folder = Folder::new();
    let mut build = folder.command("build --games 20").stderr(Stdio::null()).spawn().unwrap();
    eventually("it had begun", || folder.path("site/games/3.pdf").exists());
    build.kill().unwrap();
    build.wait().unwrap();
    assert!(!folder.run("build --games 20").succeeds().err.contains(" 0 unchanged"));
    folder.run("build --games 20 --out whole").succeeds();
    assert_same(&folder, "site", "whole");
}

#[test]
fn shards_copied_together_are_the_whole() {
    let folder = Folder::new();
    folder.run("build --games 4 --out whole").succeeds();
    for index in 1..=3 {
        folder.run(&format!("build --games 4 --shard {index}/3 --out part{index}")).succeeds();
        for (path, bytes) in folder.tree(&format!("part{index}")) {
            assert!(!folder.path(&format!("site/{path}")).exists(), "{path} is in two shards");
            folder.write(&format!("site/{path}"), bytes);
        }
    }
    folder.run("build --games 4 --chrome none").succeeds().says(" 0 files written");
    assert_same(&folder, "site", "whole");
    folder.run("build --shard 4/3").fails(2, "not a shard");
}

#[test]
fn a_manifest_of_format_1_is_understood_and_a_later_one_is_left_alone() {
    let folder = Folder::new();
    let sum = "cba06b5736faf67e54b07b561eae94395e774c517a7d910a54369e1263ccfbd4";
    let entry = |path| format!("{{\"path\":\"{path}\",\"input\":\"0\",\"sha256\":\"{sum}\"}}\n");
    folder.write("site/games/old.pdf", "old").write("outside", "old");
    folder.write(
        &format!("site/{MANIFEST}"),
        format!("{{\"format\":1}}\n{}{}{{\"path\":\"cut", entry("games/old.pdf"), entry("../outside")),
    );
    folder.run("build --no-pdf --games 1").succeeds().says("1 removed");
    assert!(!folder.path("site/games/old.pdf").exists() && folder.path("outside").exists());
    folder.write(&format!("site/{MANIFEST}"), "{\"format\":2}\n").run("build --no-pdf").fails(1, "format 2");
}

#[test]
fn a_mistake_in_the_config_names_its_line_and_the_fix_before_anything_is_written() {
    let folder = Folder::new();
    for (config, line, fix) in [
        ("title = Class\n", 1, "needs quotes"),
        ("\npaper = \"a4\"\n", 2, "under [defaults]"),
        ("[pack]\nname = \"a\"\n", 1, "[[pack]]"),
        ("[defaults]\nturns = 9\npapr = \"a4\"\n", 3, "Did you mean paper?"),
        ("[[pack]]\nname = \"a\"\npaper = \"leter\"\n", 3, "Did you mean letter?"),
        ("[[pack]]\nname = \"Слова для четвёртого класса\"\n", 2, "start = "),
        ("[[pack]]\nname = \"a\"\n[[pack]]\nname = \"b\"\nstart = \"A\"\n", 5, "its own ids"),
        ("[[pack]]\nname = \"a\"\nid = 4\n", 3, "Did you mean start?"),
        ("\n[[pack]]\ngames = 2\n", 2, "Add name"),
        ("[[pack]]\nname = \"a\"\nstart = \"a b\"\n", 3, "single hyphens"),
        ("[[pack]]\nname = \"a\"\n\nwords-file = \"none.txt\"\n", 4, "cannot read"),
        ("[defaults]\nmix = [3, 5]\n[[pack]]\nname = \"a\"\n", 2, "six numbers"),
        ("[[pack]]\nname = \"a\"\nstart = 1\ngames = 5\n[[pack]]\nname = \"b\"\nstart = 5\n", 7, "its own ids"),
    ] {
        folder.write("cluepad.toml", config).run("build").fails(2, &format!("cluepad.toml:{line}: ")).says(fix);
    }
    assert!(!folder.path("site").exists());
}

#[test]
fn a_packs_words_replace_the_default_ones_and_the_generator_opens_with_those() {
    let folder = Folder::new();
    let packs =
        "[[pack]]\nname = 'a'\n[[pack]]\nname = 'b'\nwords = 'u,v,w,x,y,z'\n[[pack]]\nname = 'c'\nlist = 'de'\n";
    folder
        .write("own.txt", "a\nb\nc\nd\ne\nf")
        .write("cluepad.toml", format!("[defaults]\nwords-file = 'own.txt'\nmix = [6,0,0,0,0,0]\n{packs}"));
    folder.run("build --no-pdf").succeeds();
    for (id, words) in [("a-1", "--words-file own.txt"), ("b-1", "--words u,v,w,x,y,z"), ("c-1", "--list de")] {
        folder.json(&format!("{id} --mix 6,0,0,0,0,0 {words}"));
        assert_eq!(folder.text(&format!("site/games/{id}.json")), folder.text("out.json"));
    }
    assert!(folder.text("site/print.html").contains("words=a,b,c,d,e,f"));
}

#[test]
fn a_config_with_no_pack_keeps_its_word_file_beside_a_list() {
    let folder = Folder::new();
    folder
        .write("own.txt", "aaa\nbbb")
        .write("cluepad.toml", "[defaults]\nlist = 'en-kids'\nwords-file = 'own.txt'\ngames = 2\n");
    folder.run("build --no-pdf").succeeds().says("with 2 games");
    folder.json("1 --list en-kids --words-file own.txt");
    assert_eq!(folder.text("site/games/1.json"), folder.text("out.json"));
}

#[test]
fn words_on_standard_input_reach_every_pack_and_the_generator() {
    let folder = Folder::new();
    folder.write("own.txt", "a\nb\nc\nd\ne\nf").write("cluepad.toml", "[[pack]]\nname = 'a'\n[[pack]]\nname = 'b'\n");
    let input = fs::File::open(folder.path("own.txt")).unwrap();
    Ran::of(folder.command("build --no-pdf --mix 6,0,0,0,0,0 --words-file -").stdin(input)).succeeds();
    assert!(folder.text("site/games/b-1.json").contains(r#"["a","b","c","d","e","f"]"#));
    assert!(folder.text("site/print.html").contains("words=a,b,c,d,e,f"));
}

#[test]
fn a_packs_name_stays_text_and_stays_in_its_folder() {
    let folder = Folder::new();
    folder.write("cluepad.toml", "title = '<b>'\n[[pack]]\nname = '../<i>Été'\n").run("build --no-pdf").succeeds();
    let catalogue = folder.text("site/games/index.html");
    assert!(
        catalogue.contains("../&lt;i&gt;Été")
            && !catalogue.contains("<b>")
            && folder.path("site/packs/i-été.html").exists()
    );
}

#[test]
fn single_templates_and_the_stylesheet_can_be_overridden() {
    let folder = Folder::new();
    let coop = fs::read_to_string(root().join("templates/coop.html")).unwrap();
    let stylesheet = fs::read_to_string(root().join("static/sheet.css")).unwrap();
    folder
        .write("own/coop.html", coop.replace("{{ t.fold }}", "Crease {{ page.id }}"))
        .write("own/sheet.css", stylesheet + ".fold { text-transform: uppercase }");
    assert!(folder.print("42 --templates own").pages()[1].contains("CREASE 42"));
    folder.run("build --no-pdf --games 1").succeeds();
    folder.run("build --no-pdf --games 1 --templates own").succeeds();
    assert!(folder.text("site/games/1.html").contains("Crease 1"));
    let server = Server::start_in(folder, "--templates own");
    assert!(server.get("/games/7.pdf").pdf().pages()[0].contains("CREASE 7"));

    let folder = Folder::new();
    folder.write("own/coop.html", "\n\n{{ page.nothing }}").run("print 1 --templates own").fails(2, "coop.html:3");
    folder.write("own/coop.html", "\n{% if %}").run("build --templates own").fails(2, "coop.html:2");
    Folder::new().write("own/sheets.css", "").run("print --templates own").fails(2, "Did you mean sheet.css?");
}
