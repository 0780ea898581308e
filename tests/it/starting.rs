//! From nothing to a site: `init`, `preview`, the time zone, oEmbed and a small site.

use std::fs;

use jiff::{Timestamp, ToSpan};
use serde_json::Value;

use crate::support::{Folder, Server, encoded, eventually};

const DAILY: &str = "title = 'Dawn <b>'\nbase-url = 'https://example.org/dawn'\ngenerator = false\n\
    [[pack]]\nname = 'Daily'\nmode = 'solo'\nstart = 2026-01-01\npublish = 'daily'\n";
/// At any moment, these two have different dates.
const ZONES: [&str; 2] = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];

/// Whether `text` has today's date in `zone`. The day may have turned since it was made.
fn has_today(text: &str, zone: &str) -> bool {
    let now = Timestamp::now().in_tz(zone).unwrap();
    [now.date(), (&now - 5.minutes()).date()].iter().any(|date| text.contains(&date.to_string()))
}

fn bytes_of(folder: &Folder) -> usize {
    folder.tree("site").values().map(Vec::len).sum()
}

#[test]
fn init_writes_a_site_that_builds_and_touches_nothing_that_is_there() {
    let folder = Folder::new();
    fs::create_dir(folder.path("blog")).unwrap();
    folder.write("blog/README.md", "mine");
    folder.run("init blog --tz america/los_angeles").succeeds().says("cluepad preview").says("stays as it is");
    assert_eq!(folder.text("blog/README.md"), "mine");
    assert!(folder.text("blog/.github/workflows/cluepad.yml").contains("cron: \"17 8 * * *\""));
    let built =
        folder.run("build --config blog/cluepad.toml").succeeds().says("Open site").says("games/today/game.html");
    assert!(built.err.lines().count() <= 4, "{}", built.err);
    assert!(has_today(&folder.text("site/games/today.json"), "America/Los_Angeles"));
    folder.run("init blog").fails(2, "nothing was touched");

    folder.run("init east --tz Asia/Kolkata").succeeds();
    assert!(folder.text("east/.github/workflows/cluepad.yml").contains("cron: \"47 18 * * *\""));
}

#[test]
fn preview_follows_edits_and_slips_and_writes_nothing() {
    let folder = Folder::new();
    let config = "[[pack]]\nname = 'Unit'\nstart = 1\nwords-file = 'words.txt'\n";
    let words = |stem: &str| String::from_iter(('a'..='z').map(|letter| format!("{stem}{letter}\n")));
    folder.write("cluepad.toml", config).write("words.txt", words("oak"));
    let server = Server::preview(folder, "--no-pdf");
    let shows = |path: &str, text: &str| eventually(text, || server.get(path).text().contains(text));
    shows("/games/1.json", "oak");
    server.folder.write("words.txt", words("elm"));
    shows("/games/1.json", "elm");
    server.folder.write("cluepad.toml", format!("titel = 'x'\n{config}"));
    shows("/.preview.json", "cluepad.toml:1");
    server.folder.write("cluepad.toml", format!("title = 'Mended'\n{config}"));
    shows("/", "Mended");
    assert_eq!(server.get("/%2E%2E/%2E%2E/cluepad.toml").status, 404);
    assert!(!server.folder.path("cluepad.lock").exists() && !server.folder.path("site").exists());
}

#[test]
fn the_day_turns_in_the_zone_that_is_asked_for() {
    let (folder, server) = (Folder::new(), Server::start("--chrome none"));
    for zone in ZONES {
        assert!(has_today(&folder.json(&format!("today --tz {zone}")).to_string(), zone));
        assert!(has_today(server.get(&format!("/games/today.json?tz={zone}")).header("location"), zone));
        let feed = server.get(&format!("/feed.xml?tz={zone}")).text();
        assert!(has_today(feed.split("<entry").nth(1).unwrap().split("<updated>").next().unwrap(), zone));
    }
    server.get("/games/1.json?tz=Pacific").refused(400, "America/Los_Angeles");
    folder.write("cluepad.toml", format!("{DAILY}tz = 'UTC'")).run("build").fails(2, "at the top");
    folder
        .write("cluepad.toml", DAILY.replace("2026-01-01", "'1/2/2026'"))
        .run("build")
        .fails(2, "Write it as 2027-01-31");
}

#[test]
fn without_the_generator_a_site_is_small_and_keeps_its_paths() {
    let folder = Folder::new();
    folder.write("cluepad.toml", DAILY).run("build --today 2026-01-08").succeeds();
    let (files, bytes) = (folder.tree("site"), bytes_of(&folder));
    assert!(bytes < 2_500_000, "{bytes}");
    folder.run("build --today 2026-01-09").succeeds();
    assert!(bytes_of(&folder) - bytes < 200_000, "{}", bytes_of(&folder) - bytes);

    folder.write("cluepad.toml", DAILY.replace("false", "true")).run("build --today 2026-01-08 --out whole").succeeds();
    let is_extra = |path: &&String| !path.starts_with("static/") && !path.starts_with("wordlists/");
    assert!(folder.tree("whole").keys().filter(is_extra).eq(files.keys().filter(is_extra)));
    assert_eq!(files.keys().filter(|path| path.contains("/locales/") || path.contains("/pictures/")).count(), 1);
}

#[test]
fn a_page_leads_to_oembed_which_leads_to_its_frame() {
    let server = Server::start("--chrome none --site-title Dawn");
    let page = server.get("/games/42/game.html?mode=solo&title=%3Cb%3E").text();
    let link = page.split("json+oembed\" href=\"").nth(1).unwrap().split('"').next().unwrap();
    let answer = server.get(&format!("{}&maxwidth=350", link.strip_prefix(&server.url).unwrap())).json();
    assert!(answer["type"] == "rich" && answer["width"] == 350 && answer["title"] == "<b> · Game 42", "{answer}");
    let html = answer["html"].as_str().unwrap();
    assert!(html.contains(&format!("src=\"{}/games/42/embed.html?mode=solo", server.url)) && !html.contains("<b>"));

    let ask = |url: &str| server.get(&format!("/oembed.json?url={}", encoded(url)));
    assert!(ask(&format!("{}/games/today/", server.url)).ok().text().contains("games/today/embed.html"));
    ask("https://example.org/games/42/game.html").refused(404, "on this server");
    ask(&format!("{}/games/42.pdf", server.url)).refused(404, "game.html");

    let folder = Folder::new();
    folder.write("cluepad.toml", DAILY).run("build --no-pdf --today 2026-01-02").succeeds();
    for id in ["today", "2026-01-01"] {
        let address = format!("https://example.org/dawn/games/{id}");
        assert!(folder.text(&format!("site/games/{id}/game.html")).contains(&format!("{address}/oembed.json")));
        let answer: Value = serde_json::from_str(&folder.text(&format!("site/games/{id}/oembed.json"))).unwrap();
        assert!(answer["html"].as_str().unwrap().contains(&format!("{address}/embed.html")));
    }
}

#[test]
fn feeds_with_other_titles_have_other_ids_and_a_site_s_entries_keep_theirs() {
    let last_id = |feed: String| feed.rsplit("<id>").next().unwrap().split('<').next().unwrap().to_owned();
    let server = Server::start("--chrome none");
    let [one, other] = ["Owls", "Foxes"].map(|title| last_id(server.get(&format!("/feed.xml?title={title}")).text()));
    assert_ne!(one, other);

    let folder = Folder::new();
    let first_id = |config: &str, out: &str| {
        folder.write("cluepad.toml", config).run(&format!("build --no-pdf --today 2026-01-02 --out {out}")).succeeds();
        last_id(folder.text(&format!("{out}/feed.xml")))
    };
    let (first, renamed) = (first_id(DAILY, "site"), DAILY.replace("Dawn", "Dusk"));
    assert_eq!(first_id(&renamed, "site"), first);
    assert_ne!(first_id(&renamed, "other"), first);
}

#[test]
fn answers_say_why_and_the_puzzle_does_not() {
    let server = Server::start("");
    let pages = server.get("/games/2026-12-31.pdf?mode=solo").pdf().pages();
    assert!(!pages[0].contains("building blocks") && pages[1].contains("building blocks"));
    let has_it =
        |name: &str| server.get(&format!("/games/2026-12-31/{name}.html?mode=solo")).text().contains("building b");
    assert_eq!(["answers", "game", "embed"].map(has_it), [true, false, false]);
}

#[test]
fn the_help_for_print_leads_with_a_class_set_and_ends_with_chrome() {
    let help = Folder::new().run("print --help").succeeds().out;
    let places = ["unit4", "--words-file <", "--names <", "More options:", "--mix", "Chrome:", "--tabs"]
        .map(|text| help.find(text));
    assert!(places[0].is_some() && places.is_sorted(), "{help}");
}
