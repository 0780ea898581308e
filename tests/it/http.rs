//! The routes, and HTTP as caches expect it.

use std::io::Read;

use serde_json::{Value, json};

use crate::support::{Chrome, Folder, Server, encoded, root};

#[test]
fn the_committed_openapi_file_is_what_the_code_says() {
    let committed = std::fs::read_to_string(root().join("openapi/openapi.json")).unwrap();
    assert!(
        Folder::new().run("openapi").succeeds().out == committed,
        "run: cargo run -- openapi > openapi/openapi.json"
    );
    assert!(Server::start("--chrome none").get("/openapi.json").text() == committed);
}

#[test]
fn every_described_path_is_served_with_just_its_described_methods() {
    let server = Server::start("");
    let words = std::fs::read(crate::support::sample("clean.txt")).unwrap();
    for (path, operations) in server.get("/openapi.json").json()["paths"].as_object().unwrap() {
        let path = path.replace("{id}", "42").replace("{side}", "a").replace("{name}", "en");
        let is_room = path == "/room";
        let own_page = format!("?url={}/games/42/", server.url);
        let query = match path.as_str() {
            "/oembed.json" => &own_page,
            "/room" => "?token=0123456789012345678901&member=m&seat=a",
            "/games/42.svg" => "?side=a",
            _ => "",
        };
        let body = if is_room { br#"{"round": 0, "messages": []}"#.as_slice() } else { &words };
        for method in ["GET", "POST", "DELETE"] {
            let described = operations[method.to_lowercase()]["responses"].as_object();
            let status = described.map_or("405", |responses| responses.keys().next().unwrap());
            let reply = server.send(method, &format!("{path}{query}"), &[], body);
            assert_eq!(reply.status.to_string(), status, "{method} {path}");
        }
    }
}

#[test]
fn odd_ids_and_endings_find_their_route_or_none() {
    let server = Server::start("--chrome none");
    for (path, status) in [
        ("/games/42.JSON", 200),
        ("/games/%34%32.json", 200),
        ("/games/%2534.json", 400),
        ("/games/a+b.json", 400),
        ("/games/%FF.json", 400),
        ("/games/42/c.pdf", 400),
        ("/games/4.2.json", 404),
        ("/games/.json", 404),
        ("/games/42.", 404),
        ("/games/42/.pdf", 404),
        ("/games/42/a.json", 404),
        ("/games/42.json/", 404),
    ] {
        let reply = server.get(path);
        assert_eq!((reply.status, reply.header("x-content-type-options")), (status, "nosniff"), "{path}");
    }
    for path in ["/nothing", "/wordlists/none.txt"] {
        server.send("DELETE", path, &[], &[]).refused(404, "nothing at this address");
    }
    assert!(server.get("/games/random/a.pdf?ink=mono").header("location").ends_with("-1/a.pdf?ink=mono"));
    assert_eq!(server.get("/metrics").header("access-control-allow-origin"), "");
}

#[test]
fn the_api_browser_works_with_no_outside_request() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    let page = chrome.open(&format!("{}/docs", server.url), 1280);
    assert!(page.text(".opblock").contains("/games/"));
    let loaded = page.run("return performance.getEntriesByType('resource').map((entry) => entry.name)");
    assert!(crate::support::strings(&loaded).iter().all(|url| url.starts_with(&server.url)), "{loaded}");
}

#[test]
fn the_cache_is_keyed_by_the_resolved_job() {
    let server = Server::start("");
    assert_eq!(server.get("/games/tiger.pdf").ok().header("cache-status"), "cluepad; fwd=miss");
    for same in ["TIGER.pdf", "tiger.pdf?paper=A4&turns=09&list=en", "tiger.pdf?utm_source=blog&fbclid=1&title="] {
        assert_eq!(server.get(&format!("/games/{same}")).ok().header("cache-status"), "cluepad; hit", "{same}");
    }
    assert_eq!(server.get("/games/tiger.pdf?paper=a5").ok().header("cache-status"), "cluepad; fwd=miss");
    assert_eq!(
        (server.metric("prints_total"), server.metric("cache_hits_total"), server.metric("print_seconds_count")),
        (2, 3, 2)
    );
}

#[test]
fn the_cache_stays_within_its_size() {
    let server = Server::start("--cache-mb 1 --chrome none");
    (1..20).for_each(|id| drop(server.get(&format!("/games/{id}.html")).ok()));
    assert!((500_000..=1 << 20).contains(&server.metric("cache_bytes")));
}

#[test]
fn replicas_give_the_same_bytes_whatever_they_printed_before() {
    let (one, other) = (Server::start("--tabs 1"), Server::start("--tabs 3"));
    for earlier in ["9.pdf?list=ru&mode=teams", "9.png", "8.pdf?side=b"] {
        one.get(&format!("/games/{earlier}")).ok();
    }
    for path in ["/games/42.pdf", "/games/1.pdf?games=40&rules=true", "/games/42.pdf?list=ja", "/games/42.png"] {
        let (first, second) = (one.get(path).ok(), other.get(path).ok());
        assert!(first.body == second.body && first.header("etag") == second.header("etag"), "{path}");
    }
}

#[test]
fn a_pdf_answers_head_etag_and_range() {
    let server = Server::start("");
    let send = |method, headers: &[(&str, &str)]| server.send(method, "/games/42.pdf", headers, &[]);
    let whole = send("GET", &[("accept-encoding", "gzip")]).ok();
    let (tag, length) = (whole.header("etag"), whole.body.len());
    assert_eq!(
        ["content-encoding", "cache-control", "content-disposition", "access-control-allow-origin"]
            .map(|name| whole.header(name)),
        ["", "public, max-age=86400", "inline; filename=\"cluepad-42.pdf\"", "*"]
    );
    let head = send("HEAD", &[]).ok();
    assert_eq!(
        (head.header("content-length"), head.header("etag"), head.body.len()),
        (length.to_string().as_str(), tag, 0)
    );
    assert_eq!(send("GET", &[("if-none-match", &format!("\"other\", W/{tag}"))]).status, 304);
    let part = send("GET", &[("range", "bytes=-10"), ("if-range", tag)]);
    assert_eq!((part.status, &part.body[..]), (206, &whole.body[length - 10..]));
    assert_eq!(part.header("content-range"), format!("bytes {}-{}/{length}", length - 10, length - 1));
    assert_eq!(send("GET", &[("range", "bytes=0-9"), ("if-range", "\"old\"")]).status, 200);
    assert_eq!(send("GET", &[("range", "bytes=9999999-")]).status, 416);
}

#[test]
fn text_is_compressed_for_those_who_ask() {
    let server = Server::start("--chrome none");
    for path in ["/games/42.html", "/games/42.json", "/print.html"] {
        let (plain, packed) =
            (server.get(path).ok(), server.send("GET", path, &[("accept-encoding", "br, gzip")], &[]));
        assert_eq!((packed.header("content-encoding"), packed.header("vary")), ("gzip", "Accept-Encoding"));
        assert_ne!(packed.header("etag"), plain.header("etag"));
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&packed.body[..]).read_to_end(&mut unpacked).unwrap();
        assert!(unpacked == plain.body);
    }
}

#[test]
fn random_and_today_redirect_uncached_and_keep_the_options() {
    let server = Server::start("--chrome none");
    let random = server.get("/games/random.pdf?paper=letter");
    assert_eq!((random.status, random.header("cache-control")), (302, "no-store"));
    assert!(random.header("location").ends_with("-1.pdf?paper=letter"));
    assert!(
        (0..5).any(|_| server.get("/games/random.pdf?paper=letter").header("location") != random.header("location"))
    );
    let date = || format!("../../games/{}/", jiff::Timestamp::now().strftime("%Y-%m-%d"));
    let (before, today) = (date(), server.get("/games/TODAY/"));
    assert!([before, date()].contains(&today.header("location").to_owned()));
    assert_eq!(server.post("/games/random.json", b"cat").status, 307);
    assert_eq!(server.get("/games/42?list=de").header("location"), "../games/42/?list=de");
}

#[test]
fn errors_are_problem_json_or_a_page_for_a_browser() {
    let server = Server::start("--chrome none --max-games 5");
    server.get("/games/42.json?papr=letter").refused(400, "Did you mean paper?");
    server.get("/games/42.json?papr=nonsense&page=2&last=week").ok();
    assert_eq!(server.get("/games/42.json?turns=9&amp;mode=teams").json()["games"][0]["mode"], "teams");
    server.get("/games/42.json?games=6").refused(400, "limit of 5");
    server.get("/games/42.json?title=caf%E9").refused(400, "not UTF-8");
    server.get("/games/a%2Fb.json").refused(400, "not a game id");
    server.get("/games/42.doc").refused(404, "/games/42.pdf");
    server.get("/wordlists/none.txt").refused(404, "/wordlists.json");
    server.post("/games/42.json", b"").refused(400, "the body is empty");
    assert_eq!(
        server.send("DELETE", "/games/42/a.png", &[], &[]).refused(405, "GET").header("allow"),
        "GET, HEAD, OPTIONS"
    );
    assert_eq!(
        server.send("OPTIONS", "/games/42.pdf", &[], &[]).header("access-control-allow-methods"),
        "GET, HEAD, POST, OPTIONS"
    );
    let page = server.send("GET", "/games/42.pdf?paper=%3Cscript%3E", &[("accept", "text/html,*/*")], &[]);
    assert!(page.status == 400 && page.text().contains("&lt;script&gt;") && !page.text().contains("<script>"));
}

#[test]
fn an_id_in_another_script_makes_a_safe_file_name() {
    let reply = Server::start("--chrome none").get(&format!("/games/{}.json", encoded("Кот-3"))).ok();
    assert_eq!(
        reply.header("content-disposition"),
        "inline; filename=\"cluepad.json\"; filename*=UTF-8''cluepad-%D0%BA%D0%BE%D1%82-3.json"
    );
}

#[test]
fn a_games_page_offers_code_with_the_current_options() {
    let chrome = Chrome::start();
    let title = encoded("\"><b>x</b> (1)");
    for (server, base) in [
        (Server::start("--base-url https://example.org/pad"), Some("https://example.org/pad")),
        (Server::start(""), None),
    ] {
        let page = chrome.open(&format!("{}/games/42/?paper=letter&title={title}&utm=1", server.url), 360);
        let (base, query) = (base.unwrap_or(&server.url), "?paper=letter&title=%22%3E%3Cb%3Ex%3C%2Fb%3E%20%281%29");
        let found = page.run(
            "const [address, picture, markdown, frame, card, link] = $$('textarea').map((box) => box.value);
             const blog = new DOMParser().parseFromString(link + card + frame, 'text/html');
             return [address, picture, markdown, ...$$('[href], [src]', blog).map((each) => each.href || each.src), $('h1').textContent]",
        );
        let links =
            [".pdf", "/game.html", ".png", "/embed.html"].map(|ending| format!("{base}/games/42{ending}{query}"));
        let picture = format!("[![Game 42]({})]({})", links[2], links[1]);
        let expected = [
            &[links[1].clone(), picture, format!("[Print game 42]({})", links[0])],
            &links[..],
            &["\"><b>x</b> (1) · Game 42".into()],
        ]
        .concat();
        assert_eq!(crate::support::strings(&found), expected);
        let frame = server.get("/games/42/embed.html?list=de").ok().text();
        assert!(
            frame.contains("play.html#id=42&amp;list=de")
                && frame.contains("42.pdf?list=de")
                && frame.contains(">Dorf</bdi>")
        );
    }
}

#[test]
fn the_preview_picture_does_not_depend_on_the_key() {
    let server = Server::start("");
    let picture = |query| server.get(&format!("/games/42.png?{query}")).ok().body;
    let standard = picture("");
    assert_eq!(&standard[16..24], [1200_u32, 630].map(u32::to_be_bytes).concat());
    assert!(standard == picture("mix=5,4,1,7,1,1"), "the same words with another key");
    assert!(standard != picture("list=de"));
}

#[test]
fn pages_carry_a_policy_and_logs_carry_no_words() {
    let server = Server::start("");
    for path in ["/", "/play.html", "/games/42/", "/games/42.html", "/docs"] {
        assert!(server.get(path).ok().header("content-security-policy").starts_with("default-src 'none'"), "{path}");
    }
    server.get("/games/7.pdf?mix=6,0,0,0,0,0&words=secret,b,c,d,e,f&title=secret").ok();
    server.post("/games/7.pdf", b"secret\nsecret\n").refused(400, "secret");
    let log = server.folder.text("log");
    assert!(
        log.contains("GET /games/7.pdf 200") && log.contains("POST /games/7.pdf 400") && !log.contains("secret"),
        "{log}"
    );
}

#[test]
fn the_rate_limit_believes_forwarding_headers_only_when_told_to() {
    let statuses = |flags: &str, clients: [&str; 3]| {
        let server = Server::start(&format!("--chrome none --rate-limit 1 {flags}"));
        clients
            .map(|client| server.send("GET", "/games/1.json", &[("x-forwarded-for", client)], &[]))
            .map(|reply| (reply.status, reply.header("retry-after").to_owned()))
    };
    let (served, limited) = (|| (200, String::new()), || (429, "60".to_owned()));
    assert_eq!(statuses("", ["192.0.2.1", "192.0.2.2", "192.0.2.3"]), [served(), limited(), limited()]);
    assert_eq!(
        statuses("--trust-proxy", ["192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1"]),
        [served(), served(), limited()]
    );
}

#[test]
fn if_match_is_honoured_and_head_ignores_range() {
    let server = Server::start("--chrome none");
    let send = |method, header| server.send(method, "/games/42.json", &[header], &[]);
    let whole = server.get("/games/42.json");
    let weak = format!("W/{}", whole.header("etag"));
    let statuses = [whole.header("etag"), "*", "\"other\"", &weak].map(|tag| send("GET", ("if-match", tag)).status);
    assert_eq!(statuses, [200, 200, 412, 412]);
    assert_eq!(send("HEAD", ("range", "bytes=0-9")).ok().header("content-length"), whole.body.len().to_string());
}

#[test]
fn a_request_that_cannot_be_parsed_is_told_why() {
    let server = Server::start("--chrome none");
    for (path, status, why) in [("a".repeat(70_000), "414", "limit of 64 KB"), ("a b".into(), "400", "percent signs")] {
        let mut answer = String::new();
        server.begin(&format!("GET /games/1.json?words={path} .")).read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")) && answer.contains(why), "{answer}");
    }
}

#[test]
fn an_error_names_the_limit_in_force_and_the_field_at_fault() {
    let server = Server::start("");
    for games in ["0", "201", "99999", "many"] {
        assert!(!server.get(&format!("/games/1.json?games={games}")).refused(400, "200").text().contains("10000"));
    }
    let undrawable = encoded("\u{10FFFD}");
    for (query, field) in [("title=", "title"), ("mix=6,0,0,0,0,0&title=Fine&words=a,b,c,d,e,", "words")] {
        let refusal = server.get(&format!("/games/1.pdf?{query}{undrawable}")).refused(400, "no installed font");
        assert!(refusal.text().contains(&format!("\"field\":\"{field}\"")), "{}", refusal.text());
    }
}

#[test]
fn a_json_body_sets_options_as_a_form_does() {
    let server = Server::start("--chrome none");
    let post = |body: Value| server.post("/games/42.json", body.to_string().as_bytes());
    let words = ["a", "b", "c", "d", "e", "f"];
    let asked = server.get("/games/42.json?mode=teams&mix=2,2,1,1&games=2&words=a,b,c,d,e,f").json();
    for words in [json!(words), json!(words.join(","))] {
        assert_eq!(post(json!({ "words": words, "mode": "teams", "mix": [2, 2, 1, 1], "games": 2 })).json(), asked);
    }
    assert_eq!(post(json!({ "mode": "teams" })).json()["games"][0]["check"], "V5R");
    post(json!({ "words": words, "mode": "team" })).refused(400, "Did you mean teams?");
    post(json!({ "words": words, "mdoe": "teams" })).refused(400, "Did you mean mode?");
    post(json!({ "level": "expert", "mode": "solo" })).refused(400, "not a choice");

    // A file that describes itself, and a dictionary whose words are options' names, are still word lists.
    let described = post(json!({ "level": "A1", "by": "Ann", "words": words, "mix": "6,0,0,0,0,0" })).json();
    assert!(described["notes"][0].as_str().unwrap().contains("\"level\", \"by\""), "{described}");
    let dictionary =
        json!({ "paper": "Papier", "ink": "Tinte", "side": "Seite", "cat": "Katze", "dog": "Hund", "owl": "Eule" });
    let read = server.post("/words.json", dictionary.to_string().as_bytes()).json();
    assert_eq!(read["words"], json!(["paper", "ink", "side", "cat", "dog", "owl"]));
}

#[test]
fn a_title_cannot_turn_the_page_around_or_print_over_it() {
    let server = Server::start("--chrome none");
    let page = |title: &str| server.get(&format!("/games/1.html?title={}", encoded(title)));
    assert!(page("Un\u{202E}it \u{2067}4").ok().text().contains("<bdi>Unit 4</bdi>"));
    page(&format!("z{}", "\u{301}".repeat(38))).refused(400, "too many marks");
}
