//! The printer sets each piece once and places it. That must show only in its speed and in the size of its files.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    os::unix::fs::PermissionsExt,
    process::Command,
};

use lopdf::{Document, Object};
use serde_json::json;

use crate::support::{
    Chrome, Folder, PRINTED_WHOLE, Pdf, Placed, Server, chrome_path, encoded, root, squeezed, strings, words_query,
};

/// Composed glyphs, clusters, ligatures, drawn glyphs and a colour emoji, each of which a PDF holds in its own way.
const SCRIPTS: &str = "Việt,Ёлка,Ångström,नमस्ते,क्षत्रिय,ภาษาที่,سلام,שָׁלוֹם,火锅,ok 🙂,ǅ(x),한글";

/// At a round number, lines of text fall exactly between two dots, and the least error moves them by a whole one.
const DPI: f64 = 61.37;

/// Chrome rounds a box's place to a whole pixel, which is 0.75 pt.
const POINTS_APART: f64 = 0.8;
/// Poppler guesses the height of a Type 3 font from the glyphs in it. This is still less than any line.
const POINTS_APART_IN_DRAWN_FONTS: f64 = 4.0;

fn scripts_query() -> String {
    format!("mix=12,0,0,0,0,0&words={}", encoded(SCRIPTS))
}

/// The first way in which two PDFs differ: in a page's letters, its words and their places, or its picture.
fn difference(plain: &Pdf, quick: &Pdf) -> Option<String> {
    let letters = |page: String| {
        let mut letters: Vec<_> = squeezed(&page).chars().collect();
        letters.sort_unstable();
        String::from_iter(letters)
    };
    let [one, other] = [plain, quick].map(|pdf| Vec::from_iter(pdf.pages().into_iter().map(letters)));
    if one != other {
        return Some(format!("the letters are {other:?} and not {one:?}"));
    }
    for (index, ((_, one), (_, other))) in plain.placed().into_iter().zip(quick.placed()).enumerate() {
        let (missing, extra) = unmatched(one, other);
        if !missing.is_empty() || !extra.is_empty() {
            return Some(format!("page {index} lacks the words {missing:?}, and has {extra:?}"));
        }
    }
    for (index, (one, other)) in plain.pictures(DPI).into_iter().zip(quick.pictures(DPI)).enumerate() {
        if one.width.abs_diff(other.width) > 1 || one.height.abs_diff(other.height) > 1 {
            return Some(format!("page {index} has another size"));
        }
        let rows = one.grey.chunks(one.width).zip(other.grey.chunks(other.width)).filter(|(a, b)| a != b);
        let apart = rows.flat_map(|(a, b)| a.iter().zip(b)).filter(|(a, b)| a.abs_diff(**b) > 96).count();
        if apart * 1000 >= one.grey.len() {
            return Some(format!("{apart} pixels differ on page {index}"));
        }
    }
    None
}

/// The words of each page that the other does not have in the same place.
fn unmatched(mut one: Vec<Placed>, mut other: Vec<Placed>) -> (Vec<Placed>, Vec<Placed>) {
    let is_same = |a: &Placed, b: &Placed| {
        let up = if a.text.is_ascii() { POINTS_APART } else { POINTS_APART_IN_DRAWN_FONTS };
        let is_level = (a.top - b.top).abs() <= up;
        a.text == b.text && is_level && (a.left - b.left).abs().max((a.right - b.right).abs()) <= POINTS_APART
    };
    one.retain(|word| other.iter().position(|each| is_same(word, each)).map(|at| other.remove(at)).is_none());
    (one, other)
}

pub(crate) fn assert_prints_as_plainly(server: &Server, queries: &[String]) {
    let chrome = Chrome::start();
    let page = chrome.open(&format!("{}/healthz", server.url), 1280);
    for query in queries {
        page.go(&format!("{}/games/42.html?{query}", server.url));
        page.run("await drawn()");
        let quick = server.get(&format!("/games/42.pdf?{query}")).pdf();
        assert_eq!(difference(&page.print(), &quick), None, "{query}");
    }
}

/// The same, and that no page had to be printed whole.
pub(crate) fn assert_composes_as_plainly(server: &Server, queries: &[String]) {
    assert_prints_as_plainly(server, queries);
    let log = server.folder.text("log");
    assert!(!log.contains(PRINTED_WHOLE), "{log}");
}

#[test]
fn a_target_that_changes_places_with_a_trap_is_a_difference() {
    let (server, chrome) = (Server::start(""), Chrome::start());
    let quick = server.get("/games/42.pdf?side=a&case=as-is").pdf();
    let page = chrome.open(&format!("{}/games/42.html?side=a&case=as-is", server.url), 1280);
    page.run("await drawn()");
    assert_eq!(difference(&page.print(), &quick), None);

    let key = server.get("/games/42.json").json()["games"][0]["sides"]["a"].take();
    let words = ["target", "black"].map(|role| strings(&key[role]).remove(0));
    page.run(&format!(
        "const [target, trap] = {}.map((word) => $$('.group bdi').find((each) => each.textContent === word));
         [target.textContent, trap.textContent] = [trap.textContent, target.textContent]",
        json!(words)
    ));
    let found = difference(&page.print(), &quick).expect("the swap is found");
    assert!(found.contains("lacks the words") && words.iter().all(|word| found.contains(word)), "{found}");
}

#[test]
fn every_kind_of_word_has_the_text_and_picture_of_a_plain_print() {
    let mut queries = vec![words_query("hard-to-print/long-german.txt"), scripts_query()];
    queries.extend(
        [
            "list=ar&ink=mono",
            "list=ar&mode=teams&side=blue",
            "list=ja&paper=letter&ink=saver",
            "list=pictures&gloss=de&layout=duplex",
            "list=pictures&mode=teams&ink=mono&side=red",
            "list=pictures&gloss=fr&mode=teams&side=host",
            "mode=solo&clues=2&words=a%09%F0%9F%A6%8A%0A%F0%9F%90%BA%09Which+of+these+howls+at+the+full+moon?",
        ]
        .map(String::from),
    );
    assert_composes_as_plainly(&Server::start("--base-url https://example.org"), &queries);
}

#[test]
fn every_layout_has_the_text_and_picture_of_a_plain_print() {
    let mut queries =
        ["large=true&side=b", "side=host", "mode=solo&games=4&layout=booklet", "mode=teams&large=true&side=red"]
            .map(String::from)
            .to_vec();
    queries.push("mode=solo&games=3&level=easy,hard&layout=book&paper=6x9in&title=No.+{n}".into());
    queries.push("games=2&turns=9,7&layout=book&side=b&lang=he&names=Ana,Bo".into());
    queries.push("mode=solo&bare=true&paper=90x130mm&margin=2mm".into());
    for layout in ["page", "two-up", "booklet", "cards", "keys"] {
        queries.push(format!("layout={layout}&games=2&rules=true&title=Friday"));
        queries.push(format!("layout={layout}&mode=teams&paper=half-letter"));
    }
    assert_composes_as_plainly(&Server::start("--base-url https://example.org"), &queries);
}

#[test]
fn own_templates_keep_the_text_and_picture_of_a_plain_print() {
    let folder = Folder::new();
    folder.write("own/coop.html", fs::read(root().join("templates/coop.html")).unwrap());
    assert_prints_as_plainly(&Server::start_in(folder, "--templates own"), &[scripts_query()]);
}

#[test]
fn a_job_s_bytes_do_not_depend_on_what_was_printed_before() {
    let mut queries = ["", "mode=teams&games=2", "mode=solo", "list=ja", "list=ar", "list=pictures&layout=keys"]
        .map(String::from)
        .to_vec();
    queries.extend([scripts_query(), "list=pictures&mode=teams".into()]);
    let print = |server: &Server, query: &String| server.get(&format!("/games/7.pdf?{query}")).ok().body;
    let (fresh, used) = (Server::start("--tabs 1"), Server::start(""));
    let first: Vec<_> = queries.iter().map(|query| print(&fresh, query)).collect();
    for (query, first) in queries.iter().zip(first).rev() {
        // Some of the job's pieces are then set in other batches, beside other glyphs, and some are still new.
        let others = if query.contains("games") { "" } else { "&games=3" };
        used.get(&format!("/games/other.pdf?{query}{others}")).ok();
        assert!(print(&used, query) == first, "{query}");
    }
}

#[test]
fn words_are_read_in_the_order_of_the_board() {
    let folder = Folder::new();
    for flags in ["5", "5 --mode teams", "5 --mode solo", "5 --list ja"] {
        let page = squeezed(&folder.print(flags).pages()[0]);
        let words = strings(&folder.json(flags)["games"][0]["words"]);
        assert!(page.contains(&squeezed(&words.concat())), "{flags}: {page}");
    }
}

#[test]
fn a_pack_holds_each_font_and_each_drawing_once() {
    let folder = Folder::new();
    // Japanese has more glyphs than one Type 3 font holds.
    for (flags, most_fonts, most_bytes) in [
        ("--mode teams", 2, 600_000),
        ("--list ru", 2, 600_000),
        ("--list ja", 8, 850_000),
        ("--list pictures", 2, 2_000_000),
    ] {
        let pdf = folder.print(&format!("1 --games 40 {flags}"));
        let document = Document::load_mem(&pdf.bytes).unwrap();
        let is_font = |object: &&Object| object.as_dict().is_ok_and(|entries| entries.has(b"ToUnicode"));
        let fonts = document.objects.values().filter(is_font).count();
        assert!(
            fonts <= most_fonts && pdf.bytes.len() < most_bytes,
            "{flags}: {fonts} fonts, {} bytes",
            pdf.bytes.len()
        );
        let mut seen = HashSet::new();
        for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
            assert!(!stream.dict.has(b"BBox") || seen.insert(&stream.content), "{flags}: a drawing is there twice");
        }
        let last_words = strings(&folder.json(&format!("40 {flags}"))["games"][0]["words"]);
        let last_page = squeezed(&pdf.pages().pop().unwrap());
        assert!(flags.contains("pictures") || last_page.contains(&squeezed(&last_words.concat())), "{flags}");
    }
}

#[test]
fn pieces_that_are_known_and_new_latin_text_need_no_browser() {
    // Each print ends its browser, so each game that needs one counts a restart.
    let server = Server::start("--recycle-after 1");
    let words = |stem: &str| Vec::from_iter((1..=25).map(|number| format!("{stem}{number}"))).join(",");
    server.get("/games/1.pdf?games=3&mode=teams").ok();
    server.get(&format!("/games/1.pdf?title=First&words-lang=en&words={}", words("oak"))).ok();
    let restarts = server.metric("chrome_restarts_total");
    for query in ["1.pdf?side=red&", "2.pdf?side=red&", "3.pdf?side=blue&", "1.pdf?games=2&order=side&"] {
        server.get(&format!("/games/{query}mode=teams")).ok();
    }
    for (id, stem) in [("2", "elm"), ("week-3", "Öl"), ("4000", "żyto"), ("b-17", "ash")] {
        let query = format!("title={}&words-lang=en&words={}", encoded(&format!("Class {id}")), encoded(&words(stem)));
        assert!(server.get(&format!("/games/{id}.pdf?{query}")).pdf().pages()[0].starts_with(&format!("Class {id}")));
    }
    // The server may have started a browser by itself, to have one ready.
    assert!(server.metric("chrome_restarts_total") <= restarts + 1);
}

#[test]
fn text_that_is_set_without_the_browser_stands_where_the_browser_would_put_it() {
    // These have strong kerning, letters that a language draws in its own way, and every width up to too wide.
    let mut words = ["AVATAR", "To WAVY", "office", "l·l", "Şiş", "íj", "1/7 – 4%", "it's", "a&b", "¤", "ŁĄŻ", "T.V."]
        .map(String::from)
        .to_vec();
    words.extend((6..19).map(|length| "Waltzing-matilda-too"[..length].to_owned()));
    let words = encoded(&words.join("\n"));
    let mut queries =
        ["ca", "ro", "nl"].map(|lang| format!("side=a&case=as-is&words-lang={lang}&words={words}")).to_vec();
    queries.push(format!("side=a&lang=he&title=Friday+1.&words={words}"));
    queries.extend(["mode=solo&games=12&side=answers", "mode=solo&list=de&title=AVAWAY"].map(String::from));
    assert_composes_as_plainly(&Server::start(""), &queries);
}

#[test]
fn sizes_a_hundredth_apart_do_not_change_a_later_game() {
    let print = |server: &Server, id| server.get(&format!("/games/{id}.pdf?list=de")).ok().body;
    let used = Server::start("--tabs 1");
    print(&used, 3);
    assert!(print(&used, 23) == print(&Server::start("--tabs 1"), 23));

    // Chrome takes 17.96 px for 17.95 px once it has met that, and the other way round.
    let styles = ".side-a .card .word { font-size: 17.95px } .side-b .card .word { font-size: 17.96px }";
    let [one, other] = [["a", "b"], ["b", "a"]].map(|sides| {
        let folder = Folder::new();
        folder.write("own/extra.css", styles);
        let server = Server::start_in(folder, "--tabs 1 --templates own");
        BTreeMap::from(sides.map(|side| (side, server.get(&format!("/games/1/{side}.pdf")).ok().body)))
    });
    assert!(one == other);
}

/// The TrueType file `font` as a collection of one font, which forbids subsetting.
fn locked_collection(font: &[u8]) -> Vec<u8> {
    const HEADER: &[u8] = b"ttcf\0\x01\0\0\0\0\0\x01\0\0\0\x10";
    let mut file = [HEADER, font].concat();
    for record in (0..usize::from(font[5])).map(|table| HEADER.len() + 12 + table * 16) {
        let offset = u32::from_be_bytes(*file[record + 8..].first_chunk().unwrap()) as usize + HEADER.len();
        file[record + 8..record + 12].copy_from_slice(&(offset as u32).to_be_bytes());
        if file[record..].starts_with(b"OS/2") {
            file[offset + 8..offset + 10].copy_from_slice(&[1, 0]);
        }
    }
    file
}

#[test]
fn a_font_that_cannot_be_taken_apart_is_printed_whole_by_the_same_browser() {
    let folder = Folder::new();
    let found = Command::new("fc-match").args(["-f", "%{file}", "Noto Sans Thai"]).output().unwrap();
    folder.write("fonts/thai.ttc", locked_collection(&fs::read(String::from_utf8(found.stdout).unwrap()).unwrap()));
    let [fonts, cache] = ["fonts", "cache"].map(|name| folder.path(name).display().to_string());
    folder.write("fonts.conf", format!("<fontconfig><dir>{fonts}</dir><cachedir>{cache}</cachedir></fontconfig>"));
    let settings = folder.path("fonts.conf");
    let script =
        format!("#!/bin/sh\nFONTCONFIG_FILE='{}' exec '{}' \"$@\"\n", settings.display(), chrome_path().display());
    fs::set_permissions(folder.write("chrome", script).path("chrome"), fs::Permissions::from_mode(0o755)).unwrap();
    let server = Server::start_in(folder, "--chrome ./chrome");
    for id in [1, 2] {
        let pdf =
            server.get(&format!("/games/{id}.pdf?lang=th&mix=6,0,0,0,0,0&words={}", encoded("แมว,b,c,d,e,f"))).pdf();
        assert!(pdf.pages()[1].contains("แมว") && pdf.info().contains("Tagged:          yes"));
    }
    assert_eq!(server.folder.text("log").matches(PRINTED_WHOLE).count(), 1);
    assert_eq!((server.metric("chrome_restarts_total"), server.get("/healthz").status), (0, 200));
}

#[test]
fn a_logo_with_text_in_it_is_printed_as_it_is() {
    let folder = Folder::new();
    let logo = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 30'><text y='25' font-size='30'>Mum</text>\
        <path d='M0 12h40v6H0z' fill='#fff'/></svg>";
    folder.write("logo.svg", logo);
    let printed = folder.run("print 1 --games 40 --logo logo.svg").succeeds();
    assert_eq!(printed.err.matches(PRINTED_WHOLE).count(), 1);
    assert_prints_as_plainly(&Server::start_in(folder, "--logo logo.svg"), &["side=a".into()]);
}
