//! What is on the pages, and in which order.

use crate::support::{Chrome, Folder, Pdf, Server, has_in_order, squeezed, strings, words_query};

/// What each half of each leaf holds, such as `A2`, `rules` or `-`.
fn halves(pdf: &Pdf) -> Vec<String> {
    let leaves = pdf.placed();
    let halves = leaves.iter().flat_map(|((width, _), words)| {
        [true, false].map(|left| words.iter().filter(move |word| (word.left < width / 2.0) == left))
    });
    let name = |words: Vec<&str>| match words.iter().find_map(|word| word.strip_prefix("g-")) {
        _ if words.contains(&"Scores") => "scores".to_owned(),
        _ if words.contains(&"Name") => "cover".to_owned(),
        Some(number) => format!("{}{number}", if words.contains(&"B") { "B" } else { "A" }),
        None if words.is_empty() => "-".to_owned(),
        None => "rules".to_owned(),
    };
    halves.map(|words| name(words.map(|word| word.text.as_str()).collect())).collect()
}

#[test]
fn a_pack_goes_by_game_or_by_side() {
    let folder = Folder::new();
    let order = |flags| halves(&folder.print(&format!("g-1 --layout two-up {flags}"))).join(" ");
    assert_eq!(order("--games 2 --rules"), "rules rules A1 B1 A2 B2");
    assert_eq!(order("--games 3 --order side"), "A1 A2 A3 B1 B2 B3");
    assert_eq!(order("--games 3 --side b"), "B1 B2 B3 -");
}

#[test]
fn a_booklet_reads_in_order_once_folded_and_shares_no_paper() {
    let pdf = Folder::new().print("g-1 --games 4 --layout booklet");
    assert_eq!(halves(&pdf).join(" "), "scores cover rules - A4 A1 A2 A3 scores cover rules - B4 B1 B2 B3");
    assert!(!pdf.pages().concat().contains("Fold here"));
}

#[test]
fn a_long_pack_keeps_its_order_and_has_a_title_a_language_and_bookmarks() {
    let folder = Folder::new();
    let flags = "g-1 --games 40 --list de --title Übung --rules";
    let (pdf, games) = (folder.print(flags), folder.json(flags));
    let pages = pdf.pages();
    assert_eq!(pages.len(), 81);
    for (page, index) in pages[1..].iter().zip(0..) {
        let words = strings(&games["games"][index / 2]["words"]);
        assert!(words.iter().all(|word| squeezed(page).contains(&squeezed(word))), "page {index}");
    }
    assert!(pdf.info().contains("Übung · g-1 – g-40"));
    let document = lopdf::Document::load_mem(&pdf.bytes).unwrap();
    assert_eq!(document.catalog().unwrap().get(b"Lang").unwrap().as_str().unwrap(), b"de");
    let marks = document.get_toc().unwrap().toc;
    assert_eq!((marks.len(), marks[40].title.as_str(), marks[40].page), (41, "Spiel g-40", 80));
}

#[test]
fn spymasters_have_the_key_and_guessers_have_none() {
    let folder = Folder::new();
    let (pdf, game) = (folder.print("42 --mode teams"), folder.json("42 --mode teams")["games"][0].take());
    let pages = pdf.pages();
    assert_eq!(pages.len(), 3);
    for (page, teams) in pages.iter().zip([["red", "blue"], ["blue", "red"]]) {
        let lists = [teams[0], teams[1], "bystander", "assassin"]
            .map(|role| [role.into(), strings(&game["key"][role]).concat()]);
        assert!(has_in_order(page, [strings(&game["words"]).concat()].into_iter().chain(lists.concat())), "{page}");
    }
    assert!(
        strings(&game["words"]).iter().all(|word| pages[2]
            .to_lowercase()
            .split_whitespace()
            .filter(|each| each == word)
            .count()
            == 1)
    );
    // With another key and the same counts, the guessers' grid is the same markup.
    let grid = |first| {
        folder.run(&format!("print 42 --mode teams --side guessers --first {first} -o g.html")).succeeds();
        folder.text("g.html").lines().find(|line| line.starts_with("<div class=\"grid\"")).unwrap().to_owned()
    };
    assert_eq!(grid("red"), grid("blue"));
}

#[test]
fn a_variant_shapes_the_sheet_and_the_rules_and_says_how_to_get_it_again() {
    let folder = Folder::new();
    let pages = folder.print("7 --mix 2,3,0,5,1,1 --turns 12 --mistakes 2 --rules --side a").pages();
    for text in ["8 targets in 12 turns", "same 16 words", "The mistake limit is 2", "+10 an unused turn"] {
        assert!(squeezed(&pages[0]).contains(&squeezed(text)), "{text}");
    }
    assert!(!pages[0].contains("Take care"));
    for text in ["Find 8 words in 12 turns", "Mistake limit: 2", "mix=2,3,0,5,1,1 turns=12 mistakes=2"] {
        assert!(pages[1].contains(text), "{text}");
    }
    let standard = &folder.print("7 --hints false --case upper").pages()[0];
    assert!(!standard.contains('=') && !standard.contains("Give clues") && standard.contains("Targets"));
}

#[test]
fn two_words_never_print_alike() {
    let page =
        &Folder::new().print("1 --mix 6,0,0,0,0,0 --case upper --lang de --words Maße,Masse,Fuß,a,b,c").pages()[0];
    assert!(["Maße", "Masse", "FUSS"].iter().all(|word| page.contains(word)), "{page}");
}

#[test]
fn the_arabic_sheet_is_mirrored() {
    let ((width, _), words) = Folder::new().print("g-1 --list ar").placed().remove(0);
    let left_of = |text: &str| words.iter().find(|word| word.text == text).expect(text).left;
    assert!(left_of("A") > width * 0.8 && left_of("g-1") < width * 0.2);
}

#[test]
fn the_ink_saver_fills_no_area() {
    let folder = Folder::new();
    // How many squares of 2 mm are inked all over, however lightly.
    let filled = |flags| {
        let picture = folder.print(flags).picture(0, 200);
        let is_filled = |x: usize, y: usize| {
            (y..y + 16).all(|y| picture.grey[y * picture.width + x..][..16].iter().all(|&grey| grey < 250))
        };
        (0..picture.height - 16)
            .step_by(8)
            .flat_map(|y| (0..picture.width - 16).step_by(8).map(move |x| (x, y)))
            .filter(|&(x, y)| is_filled(x, y))
            .count()
    };
    assert!(filled("1 --mode teams") > 200 && filled("1") > 200);
    assert_eq!((filled("1 --mode teams --ink saver"), filled("1 --ink saver")), (0, 0));
}

#[test]
fn the_qr_code_scans_at_200_dpi_and_comes_only_from_the_base_url() {
    let scan = |pdf: Pdf| {
        let picture = pdf.picture(0, 200);
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(picture.width, picture.height, |x, y| {
            if picture.grey[y * picture.width + x] < 128 { 0 } else { 255 }
        });
        image.detect_grids().iter().filter_map(|grid| Some(grid.decode().ok()?.1)).collect::<Vec<_>>()
    };
    let server = Server::start("--base-url https://example.org/pad/");
    let link = |query: &str| {
        scan(server.send("GET", &format!("/games/42.pdf?{query}"), &[("host", "other.example")], &[]).pdf())
    };
    assert_eq!(link(""), ["https://example.org/pad/play.html#id=42&side=a"]);
    assert_eq!(
        link("paper=a5&side=b&list=de&turns=7"),
        ["https://example.org/pad/play.html#id=42&side=b&list=de&turns=7"]
    );
    assert_eq!(
        link("mix=6,0,0,0,0,0&words=a,b,c,d,e,f"),
        ["https://example.org/pad/play.html#id=42&side=a&mix=6,0,0,0,0,0&words=a,b,c,d,e,f"]
    );
    let guessers = server.get("/games/42.pdf?mode=teams&side=guessers").pdf();
    assert!(
        scan(guessers)[0]
            .starts_with("https://example.org/pad/play.html#mode=teams&side=guessers&check=V5R&mix=9,8,7,1")
    );
    assert!(link(&words_query("clean.txt")).is_empty());
    assert!(scan(Server::start("").get("/games/42.pdf").pdf()).is_empty());
}

#[test]
fn a_qr_code_has_four_modules_of_white_around_it() {
    let (server, chrome) = (Server::start("--base-url https://a.b --chrome none"), Chrome::start());
    for query in [
        "title=Friday",
        "paper=a5&layout=two-up&title=Friday",
        "mode=teams&side=guessers",
        "mode=teams&side=red&large=true",
    ] {
        let script = "const code = $('.qr svg, .board-qr svg');
            const [box, zone] = [code.getBoundingClientRect(), 4 * code.clientWidth / code.viewBox.baseVal.width];
            return $$('.fit, .mark, .card').filter((each) => {
              const { left, right, top, bottom } = each.getBoundingClientRect();
              return right > box.left - zone && left < box.right + zone && bottom > box.top - zone && top < box.bottom + zone;
            }).map((each) => each.outerHTML)";
        assert_eq!(
            chrome.open(&format!("{}/games/1.html?{query}", server.url), 1280).run(script),
            serde_json::json!([]),
            "{query}"
        );
    }
}
