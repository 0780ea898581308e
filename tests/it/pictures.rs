//! A sheet as an SVG or a PNG, held against poppler's drawing of the PDF.

use std::{io::Cursor, process::Command};

use crate::support::{Folder, Picture, Ran, Server, encoded};

/// Two pictures are compared by the mean grey of squares of this many pixels, which hides how each smooths its edges.
const SQUARE: usize = 12;
/// The most by which such a mean may differ, out of 255. Another word in the same place is well past it.
const TOLERANCE: usize = 48;
const DPI: u32 = 200;

/// A PNG in grey, and its pixels a metre if it states them. Whatever is not opaque is black, so a missing ground shows.
fn decoded(png: &[u8]) -> (Picture, Option<u32>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let grey = |pixel: &[u8]| {
        if pixel.get(3).is_some_and(|&alpha| alpha < u8::MAX) {
            return 0;
        }
        ((u32::from(pixel[0]) * 30 + u32::from(pixel[1]) * 59 + u32::from(pixel[2]) * 11) / 100) as u8
    };
    let grey = bytes.chunks(frame.color_type.samples()).map(grey).collect();
    let resolution = reader.info().pixel_dims.filter(|dims| dims.unit == png::Unit::Meter && dims.xppu == dims.yppu);
    (Picture { width: frame.width as usize, height: frame.height as usize, grey }, resolution.map(|dims| dims.xppu))
}

/// An SVG as librsvg draws it.
fn drawn(svg: &[u8]) -> Picture {
    let folder = Folder::new();
    folder.write("in.svg", svg);
    let arguments = format!("--dpi-x {DPI} --dpi-y {DPI} -o out.png in.svg");
    Ran::of(Command::new("rsvg-convert").args(arguments.split(' ')).current_dir(folder.path(""))).succeeds();
    decoded(&folder.read("out.png")).0
}

/// The largest difference between two pictures of one size, in any square of this `side`.
fn difference(one: &Picture, other: &Picture, side: usize) -> usize {
    assert!(one.width.abs_diff(other.width) <= 1 && one.height.abs_diff(other.height) <= 1);
    let mean = |picture: &Picture, left: usize, top: usize| {
        let rows = (top..top + side).flat_map(|row| &picture.grey[row * picture.width + left..][..side]);
        rows.map(|&grey| usize::from(grey)).sum::<usize>() / (side * side)
    };
    let starts = |length: usize| (0..length - side).step_by(side);
    let corners = starts(one.height).flat_map(|top| starts(one.width).map(move |left| (left, top)));
    corners.map(|(left, top)| mean(one, left, top).abs_diff(mean(other, left, top))).max().unwrap()
}

#[track_caller]
fn assert_match_the_pdf(server: &Server, side: &str, query: &str) {
    let get = |ending: &str| server.get(&format!("/games/42/{side}.{ending}?dpi={DPI}&{query}")).ok();
    let printed = get("pdf").pdf().picture(0, DPI);
    let svg = get("svg");
    let text = svg.text();
    assert!(!["<text", "<script", "font-family", "<foreignObject"].iter().any(|part| text.contains(part)), "{query}");
    assert!(text.split("href=\"").skip(1).all(|to| to.starts_with('#') || to.starts_with("data:")), "{query}");
    for (kind, picture) in [("SVG", drawn(&svg.body)), ("PNG", decoded(&get("png").body).0)] {
        let difference = difference(&printed, &picture, SQUARE);
        assert!(difference <= TOLERANCE, "the {kind} of {side} with {query} is off by {difference}");
    }
}

#[test]
fn both_pictures_match_the_pdf_in_any_script() {
    let server = Server::start("--base-url https://example.org");
    let arabic: Vec<_> = "بتثجحخسشصضطظعغفقكلمنهيدرز".chars().map(|letter| format!("{letter}تاب")).collect();
    assert_match_the_pdf(&server, "a", "");
    assert_match_the_pdf(&server, "red", "mode=teams&list=ja&paper=letter");
    assert_match_the_pdf(&server, "b", &format!("lang=ar&paper=a5&words={}", encoded(&arabic.join(","))));
    assert_match_the_pdf(&server, "host", "list=pictures&paper=a5");
    assert_match_the_pdf(&server, "answers", "mode=solo&paper=a5");

    let svg = server.get("/games/42/a.svg").ok();
    assert_eq!(svg.header("content-type"), "image/svg+xml");
    assert!(svg.text().contains("width=\"210mm\" height=\"297mm\"") && !svg.text().contains("<image"));
    let other_game = server.get("/games/43/a.pdf").pdf().picture(0, DPI);
    assert!(difference(&other_game, &drawn(&svg.body), SQUARE) > TOLERANCE * 2);
}

#[test]
fn both_pictures_have_a_logo_and_a_users_styles() {
    let folder = Folder::new();
    folder.run("print 1 -o logo.png").succeeds();
    let styles = ".leaf .card { border-radius: 4mm; background: linear-gradient(#fc0, #0cf); font-style: italic }";
    folder.write("own/extra.css", styles);
    assert_match_the_pdf(&Server::start_in(folder, "--templates own --logo logo.png"), "a", "paper=a5");
}

#[test]
fn a_picture_is_one_sides_first_page_alone() {
    let server = Server::start("");
    let body = |path: &str| server.get(&format!("/games/{path}")).ok().body;
    let card = body("7.png");
    for ending in ["svg", "png"] {
        let plain = body(&format!("42/a.{ending}"));
        for query in ["rules=true&games=3", "layout=two-up", "layout=booklet", "layout=duplex"] {
            let reply = server.get(&format!("/games/42.{ending}?picture=sheet&side=a&{query}")).ok();
            assert!(reply.body == plain && reply.header("cache-status") == "cluepad; hit", "{query}");
        }
        server.get(&format!("/games/42.{ending}?picture=sheet")).refused(400, "Set side to a, b or host.");
        let puzzle = body(&format!("42/puzzle.{ending}?mode=solo"));
        assert!(body(&format!("42.{ending}?mode=solo&picture=sheet")) == puzzle);
        assert!(body(&format!("42/answers.{ending}?mode=solo")) != puzzle);
    }
    assert!(body("42/a.html") == body("42.html?side=a"));
    assert!(server.get("/games/42/answers.html").text().contains("<nav"));
    assert!(body("42/index.html") == body("42/game.html"));
    server.get("/games/42/none.html").refused(404, "");
    // The tab that drew the sheets makes a preview as before.
    assert!(body("7.png?hints=false") == card);
}

#[test]
fn the_guessers_pictures_hold_no_id() {
    let server = Server::start("--base-url https://example.org");
    for ending in ["svg", "png"] {
        let reply = server.get(&format!("/games/tiger-7/guessers.{ending}?mode=teams")).ok();
        assert_eq!(reply.header("content-disposition"), format!("inline; filename=\"cluepad-PWV-guessers.{ending}\""));
        assert!(!reply.text().contains("tiger"));
    }
    assert_match_the_pdf(&server, "guessers", "mode=teams");
}

#[test]
fn a_png_has_its_papers_size_and_resolution_up_to_a_limit() {
    let server = Server::start("");
    for (query, size) in [("", (1240, 1754, 5906)), ("dpi=50&paper=letter", (425, 550, 1969))] {
        let (picture, a_metre) = decoded(&server.get(&format!("/games/42/a.png?{query}")).ok().body);
        assert_eq!((picture.width, picture.height, a_metre.unwrap()), size);
    }
    let largest = decoded(&server.get("/games/42/a.png?dpi=600").ok().body).0;
    assert_eq!((largest.width, largest.height), (4961, 7016));
    let printed = server.get("/games/42/a.pdf").pdf().picture(0, 600);
    assert!(difference(&printed, &largest, SQUARE * 3) <= TOLERANCE, "a part of it is blank");

    let without_chrome = Server::start("--chrome none");
    without_chrome.get("/games/42/a.png?dpi=600&paper=a3").refused(400, "Set dpi to 431 or less");
    without_chrome.get("/games/42/a.png?dpi=601").refused(400, "from 50 to 600");
}

#[test]
fn print_writes_both_pictures() {
    let folder = Folder::new();
    folder.run("print 42 -o x.svg").fails(2, "a picture shows one side");
    folder.run("print 42 --side b --games 2 --rules -o x.svg").succeeds().says("only the first");
    folder.run(&format!("print 42 --side b --picture sheet --dpi {DPI} -o x.png")).succeeds();
    let printed = folder.print("42 --side b");
    for picture in [drawn(&folder.read("x.svg")), decoded(&folder.read("x.png")).0] {
        assert!(difference(&printed.picture(0, DPI), &picture, SQUARE) <= TOLERANCE);
    }
    folder.run("print 42 --mode solo --format svg").succeeds().says("cluepad-42-puzzle.svg");
}

#[test]
fn a_site_has_pictures_where_a_pack_asks_but_none_of_answers_to_come() {
    let folder = Folder::new();
    let config = "[[pack]]\nname = 'Plain'\nstart = '1'\ngames = 1\n\
        [[pack]]\nname = 'Daily'\nstart = '2026-12-01'\ngames = 9\npublish = 'daily'\nmode = 'solo'\npicture = 'sheet'\ndpi = 50\n";
    folder.write("cluepad.toml", config).run("build --out site --today 2026-12-02").succeeds();
    let games = folder.tree("site/games");
    let is_picture = |path: &&String| path.contains('/') && (path.ends_with(".svg") || path.ends_with(".png"));
    let stems = ["2026-12-01/answers", "2026-12-01/puzzle", "2026-12-02/puzzle"];
    let expected: Vec<_> = stems.iter().flat_map(|stem| [format!("{stem}.png"), format!("{stem}.svg")]).collect();
    assert_eq!(games.keys().filter(is_picture).cloned().collect::<Vec<_>>(), expected);
    assert_eq!(decoded(&games["2026-12-02/puzzle.png"]).0.width, 413);
    for preview in ["2026-12-02.png", "today.png"] {
        assert_eq!(decoded(&games[preview]).0.width, 1200);
    }
    let page = |id: &str| folder.text(&format!("site/games/{id}/game.html"));
    assert!(expected.iter().all(|path| page(&path[..10]).contains(&format!("games/{path}\""))));
    assert!(!page("2026-12-02").contains("answers.svg") && !page("1").contains("sheet-pictures"));
}

#[test]
fn a_served_page_links_to_the_pictures_and_keeps_the_card_as_its_preview() {
    let page = Server::start("--chrome none").get("/games/42/game.html?picture=sheet&side=a").ok().text();
    assert!(page.contains("games/42/a.svg?") && page.contains("games/42/a.png?") && !page.contains("games/42/b.svg"));
    let previews: Vec<_> = page.split("games/42.png").skip(1).collect();
    assert!(
        !previews.is_empty()
            && previews.iter().all(|rest| rest.starts_with("?side=a") && !rest[..40].contains("picture"))
    );
}
