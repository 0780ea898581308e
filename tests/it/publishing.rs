//! A game that comes out each day or week, from a config or from the server.

use std::collections::BTreeSet;

use quick_xml::{Reader, events::Event};

use crate::{
    deal::games,
    support::{Folder, Pdf, Ran, Server, encoded, root},
};

/// The titles of a feed's entries. The feed must be well formed.
pub(crate) fn entries(feed: &str) -> Vec<String> {
    let mut reader = Reader::from_str(feed);
    while reader.read_event().unwrap() != Event::Eof {}
    feed.split("<title>").skip(2).map(|rest| rest.split('<').next().unwrap().to_owned()).collect()
}

#[test]
fn a_pack_from_a_date_goes_on_by_the_calendar_and_each_id_keeps_its_game() {
    let pack = games("2026-12-25", &[("games", "10")]);
    assert_eq!(pack[9], games("2027-01-03", &[])[0]);
    assert_eq!(pack[9]["id"], "2027-01-03");
    assert_eq!(games("2026-12-34", &[("games", "2")])[1]["id"], "2026-12-35");
    Folder::new()
        .run("print 2026-12-25 --games 10 --format json")
        .succeeds()
        .says("cluepad-2026-12-25-to-2027-01-03.json");
}

#[test]
fn the_daily_example_prints_only_what_is_new_and_holds_its_answers_back_for_a_day() {
    let folder = Folder::new();
    let build = |today: &str| {
        let mut command = folder.command(&format!("build --out site --today {today} --config"));
        assert!(!Ran::of(command.arg(root().join("examples/daily/cluepad.toml"))).succeeds().err.contains("warning"));
        folder.tree("site")
    };
    let before = build("2026-12-02");
    assert!(before.contains_key("games/2026-12-01/answers.html") && !before.contains_key("games/2026-12-03.pdf"));
    assert!(!before.keys().any(|path| path.starts_with("games/2026-12-02/answers")));
    assert_eq!(Pdf::new(before["games/today.pdf"].clone()).pages().len(), 1);
    assert!(!folder.text("site/games/2026-12-02.json").contains("\"count\":3,\"words"));
    assert!(!folder.text("site/games/2026-12-02/sheets.html").contains("page answers"));
    assert!(!folder.text("site/games/today/game.html").contains("rel=\"next\""));

    let written = |path: &String| folder.path("site").join(path).metadata().unwrap().modified().unwrap();
    let times: Vec<_> = before.keys().map(|path| (path.clone(), written(path))).collect();
    let after = build("2026-12-03");
    let is_printed = |path: &&String| {
        (path.ends_with(".pdf") || path.ends_with(".png")) && !times.contains(&((*path).clone(), written(path)))
    };
    let new = ["2026-12-02/answers.pdf", "2026-12-03.pdf", "2026-12-03.png", "today.pdf", "today.png"];
    assert_eq!(
        BTreeSet::from_iter(after.keys().filter(is_printed).cloned()),
        new.map(|name| format!("games/{name}")).into()
    );
    assert!(after["games/today.pdf"] == after["games/2026-12-03.pdf"]);
    assert!(
        folder
            .text("site/games/2026-12-02/game.html")
            .contains("rel=\"next\" class=\"button quiet\" href=\"../../games/2026-12-03/game.html")
    );
    assert!(
        folder.text("site/games/today/game.html").contains("https://example.org/morning-clue/games/today/embed.html")
    );
    assert_eq!(entries(&folder.text("site/feed.xml")), ["Game 2026-12-03", "Game 2026-12-02", "Game 2026-12-01"]);
}

#[test]
fn a_weekly_feature_waits_for_its_start_fills_its_months_and_ends() {
    let folder = Folder::new();
    folder.write(
        "cluepad.toml",
        "title = 'A & <B>'\n[[pack]]\nname = 'Friday'\nstart = 2027-01-22\ngames = 3\npublish = 'weekly'",
    );
    folder.run("build --no-pdf --today 2027-01-21").succeeds().says("with 0 games").says("comes out on 2027-01-22");
    assert!(
        folder.text("site/games/today/embed.html").contains("2027-01-22")
            && entries(&folder.text("site/feed.xml")).is_empty()
    );
    folder.run("build --no-pdf --today 2027-02-04").succeeds().says("with 2 games");
    assert!(folder.path("site/archive/friday-2027-01.html").exists() && !folder.path("site/packs").exists());
    folder.run("build --no-pdf --today 2028-01-01").succeeds();
    assert_eq!(entries(&folder.text("site/feed.xml")), ["Game 2027-02-05", "Game 2027-01-29", "Game 2027-01-22"]);
    assert_eq!(folder.text("site/packs/friday-2027-01.html").matches("<article").count(), 4);
    folder.run("build --today tomorrow").fails(2, "not a date");
}

#[test]
fn all_of_a_configs_mistakes_are_reported_at_once() {
    let folder = Folder::new();
    let config = "logo = 'none.png'\naccent = 'green'\ntemplates = 'none'\n[defaults]\npapr = 'a4'\n\
        [[pack]]\nname = 'a'\npublish = 'hourly'\nlist = 'klingon'\n[[pack]]\nname = 'b'\nstart = 7\npublish = 'daily'";
    let mut ran = folder.write("cluepad.toml", config).run("build").fails(2, "7 mistakes");
    for line in [1, 2, 3, 5, 8, 9, 12] {
        ran = ran.says(&format!("cluepad.toml:{line}: "));
    }
    folder
        .write("cluepad.toml", "title = A\nlogo = B\n")
        .run("build")
        .fails(2, "cluepad.toml:1: ")
        .says("cluepad.toml:2: ");
    assert!(!folder.path("site").exists());
}

#[test]
fn a_configs_folders_start_from_its_own_and_flags_win() {
    let folder = Folder::new();
    let config = "out = 'public'\nwordlists = 'lists'\n[defaults]\nlist = 'six'\nmix = '6,0,0,0,0,0'\ngames = 1";
    folder.write("blog/cluepad.toml", config).write("blog/lists/six.txt", "a\nb\nc\nd\ne\nf");
    folder.run("build --no-pdf --config blog/cluepad.toml").succeeds();
    folder.run("build --no-pdf --config blog/cluepad.toml --out other").succeeds();
    assert!(folder.tree("blog/public") == folder.tree("other"));
}

#[test]
fn the_servers_feed_and_todays_code_carry_the_options_and_move_on() {
    let server = Server::start("--chrome none --base-url https://example.org");
    let today = server.get("/games/today/?mode=solo&list=de").header("location").replace("../../", "/");
    let page = server.get(&today).ok().text();
    let first_code = page.split("<textarea").nth(1).unwrap();
    assert!(
        first_code.contains("https://example.org/games/today/game.html?mode=solo&amp;list=de")
            && page.contains("https://example.org/games/today/puzzle.pdf?mode=solo&amp;amp;list=de")
            && page.contains("site_frozen_picture"),
        "{first_code}"
    );
    assert!(!page.contains("rel=\"next\"") && page.matches("answers.html").count() == 1);

    let feed = server.get("/feed.xml?mode=solo&list=de&title=%3Cb%3E").ok();
    assert!(feed.header("content-type").starts_with("application/atom+xml"));
    assert!(entries(&feed.text()).len() == 30 && feed.text().contains("/game.html?mode=solo&amp;list=de"));
    let weekly = entries(&server.get("/feed.xml?publish=weekly&start=2020-01-03").ok().text());
    assert!(
        weekly
            .iter()
            .all(|title| title[5..].parse::<jiff::civil::Date>().unwrap().weekday() == jiff::civil::Weekday::Friday)
    );
    server.get("/feed.xml?list=klingon").refused(400, "no list");
    server.get("/feed.xml?publish=hourly").refused(400, "weekly");
}

/// The addresses that a page or a feed links to, from the top of the site.
fn links(text: &str) -> Vec<String> {
    let targets = text.split(" href=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let targets = targets.filter(|target| !target.contains("/oembed.json"));
    targets.map(|target| format!("/{}", target.trim_start_matches("../../").replace("&amp;", "&"))).collect()
}

#[test]
fn no_link_leads_to_answers_before_the_next_puzzle_is_due() {
    let server = Server::start("--chrome none");
    let today = jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date();
    let ago = |days: i64| today - jiff::Span::new().days(days);
    let weekly = format!("mode=solo&publish=weekly&start={}", ago(10));
    let entries: Vec<_> = links(&server.get(&format!("/feed.xml?{weekly}")).text());
    let week = |days| entries.iter().find(|link| link.contains(&format!("{}/game.html", ago(days)))).unwrap().clone();
    assert!(server.get(&format!("/games/today/game.html?{weekly}")).header("location").ends_with(&week(3)));

    // Tomorrow stands for today too, which may end while this runs.
    let page = |days, rest: &str| format!("/games/{}/game.html?mode=solo{rest}", ago(days));
    let held = [page(-1, ""), page(-1, "&side=answers"), page(2, "&games=7"), week(3)];
    for (path, are_out) in
        held.map(|path| (path, false)).into_iter().chain([page(1, ""), week(10)].map(|path| (path, true)))
    {
        let id = path.split('/').nth(2).unwrap();
        let own: Vec<_> = links(&server.get(&path).ok().text()).into_iter().filter(|link| link.contains(id)).collect();
        let is_puzzle_alone = |link: &String| link.contains("/puzzle.") || link.contains("side=puzzle");
        assert_eq!(own.iter().any(|link| link.contains("answers.html")), are_out, "{path}");
        assert!(own.len() >= 5 && (are_out || own.iter().all(is_puzzle_alone)), "{own:?}");
        let json = server.get(own.iter().find(|link| link.contains(".json")).unwrap()).json();
        assert_eq!(json["games"][0]["clues"][0]["words"].is_array(), are_out, "{path}");
    }
}

#[test]
fn an_error_page_offers_the_link_that_was_meant() {
    let server = Server::start("--chrome none");
    for (asked, status, meant) in [
        ("/games/42.pdf)", 404, "games/42.pdf"),
        ("/games/42.pfd?list=de", 404, "games/42.pdf?list=de"),
        ("/games/42/gme.html", 404, "games/42/game.html"),
        ("/games/42.pdf?paper=letter).", 400, "games/42.pdf?paper=letter"),
        ("/games/42.pdf?papr=letter&list=en-kid&turns=99", 400, "games/42.pdf?paper=letter&amp;list=en-kids"),
        (
            "/games/unit%204.html?side=red&title=%22%3E",
            400,
            "games/unit-4.html?side=red&amp;title=%22%3E&amp;mode=teams",
        ),
        ("/games/42/game.html&mode=teams", 404, "games/42/game.html?mode=teams"),
        ("/games/42&mode=teams&list=de", 400, "games/42/game.html?mode=teams&amp;list=de"),
        ("/games/42.pdf%3Fmode=teams", 404, "games/42.pdf?mode=teams"),
        ("/games/42.pdf?list=de?mode=teams&skin=dark", 400, "games/42.pdf?list=de&amp;mode=teams"),
        ("/games/42/c.pdf", 400, "games/42/game.html"),
        ("/games/42/a.pdf?list=de", 503, "games/42/sheets.html?list=de&amp;side=a"),
    ] {
        let reply = server.send("GET", asked, &[("accept", "text/html")], b"");
        let page = reply.text();
        assert!(reply.status == status && page.contains(&format!("../{meant}\" ")), "{asked}: {page}");
        assert!(
            page.contains("print.html#id=") && !page.contains("apt install") && !page.contains("Bad Request"),
            "{asked}"
        );
    }
    for path in ["/games", "/games/", "/games/index.html"] {
        assert!(server.get(path).header("location").ends_with("print.html"), "{path}");
    }
}

#[test]
fn no_link_is_offered_that_leads_to_another_game() {
    let server = Server::start("--chrome none");
    for query in ["list=dee&mode=teams", "mode=xyz", "mix=1,2", "list=it&mode=solo", "mode=coop&side=red", "side=c"] {
        let page = server.send("GET", &format!("/games/42.pdf?{query}"), &[("accept", "text/html")], b"").text();
        let generator = format!("print.html#id=42&amp;{}\"", query.replace('&', "&amp;"));
        assert!(!page.contains("corrected link") && page.contains(&generator), "{query}: {page}");
    }
}

#[test]
fn no_text_of_a_users_can_make_a_feed_or_a_sitemap_malformed() {
    let is_forbidden = |c: char| matches!(c, '\u{FFFE}' | '\u{FFFF}') || (c < ' ' && !"\t\n\r".contains(c));
    let marked = "A\u{FFFE}&\u{FFFF}<B";
    let site = "--site-title S\u{1}\u{1B}\u{FFFF}T --base-url https://example.org/\u{FFFE}";
    let table: String = (0..30).map(|row| format!("w\u{FFFF}{row}\tc\u{FFFE}{row}\n")).collect();
    let query = format!("title={}&mode=solo&clues=2&words={}", encoded(marked), encoded(&table));
    let served = Server::start(&format!("--chrome none {site}")).get(&format!("/feed.xml?{query}")).ok().text();

    let folder = Folder::new();
    let pack = format!("name = '{marked}'\ndescription = '{marked}'\ntitle = '{marked}'");
    let top = "title = \"S\\u0001T\"\nbase-url = 'https://example.org/\u{FFFE}'";
    folder.write("cluepad.toml", format!("{top}\n[[pack]]\n{pack}\nstart = '2026-12-01'\npublish = 'daily'"));
    folder.run("build --today 2026-12-02 --no-pdf --out site").succeeds();
    let built = folder.text("site/feed.xml");
    for feed in [&served, &built] {
        assert!(entries(feed)[0].starts_with("A&amp;&lt;B") && feed.contains("<title>ST</title>"), "{feed:.600}");
    }
    for text in [served, built, folder.text("site/sitemap.xml")] {
        assert_eq!(text.chars().find(|&c| is_forbidden(c)), None);
    }
}
