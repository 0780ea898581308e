//! Books for a print shop, any paper, and bare sheets.

use crate::support::{Folder, Pdf, Placed, Server, encoded};

const POINTS_A_MILLIMETRE: f64 = 72.0 / 25.4;
const GRADED: &str =
    "1 --mode solo --games 100 --level easy*30,medium*40,hard*30 --layout book --paper 6x9in --ink mono";

/// The white to the left and to the right of a page's drawing, in millimetres.
fn side_margins(pdf: &Pdf, index: usize) -> (f64, f64) {
    const DOTS_A_MILLIMETRE: f64 = 5.0;
    let picture = pdf.picture(index, 127);
    let inked = || picture.grey.iter().enumerate().filter(|&(_, &grey)| grey < 200).map(|(at, _)| at % picture.width);
    let (first, last) = (inked().min().unwrap(), inked().max().unwrap());
    (first as f64 / DOTS_A_MILLIMETRE, (picture.width - 1 - last) as f64 / DOTS_A_MILLIMETRE)
}

/// The word at the outer end of a page's lowest line.
fn outermost(words: &[Placed], is_right_hand: bool) -> &str {
    let foot = words.iter().map(|word| word.top).fold(0.0, f64::max);
    let outwards = |word: &&Placed| (if is_right_hand { word.right } else { -word.left }) as i64;
    &words.iter().filter(|word| foot - word.top < 2.0).max_by_key(outwards).unwrap().text
}

fn numbers_after(page: &str, label: &str) -> Vec<usize> {
    page.split(label).skip(1).filter_map(|rest| rest.split_whitespace().next()?.parse().ok()).collect()
}

#[test]
fn a_graded_puzzle_book_is_ready_for_a_print_shop() {
    let pdf = Folder::new().print(GRADED);
    let (pages, placed) = (pdf.pages(), pdf.placed());
    assert!(pages.len() % 2 == 0 && placed.iter().all(|(size, _)| *size == (432.0, 648.0)));
    assert!(pages[0].contains("Word puzzles") && pages[2].contains("How to play"));
    assert!(
        pages.iter().all(|page| !page.contains("mode=") && !page.contains("Cluepad")) && !pages[4].contains("Name")
    );
    for (index, (_, words)) in placed.iter().enumerate().skip(2).filter(|(_, (_, words))| !words.is_empty()) {
        assert_eq!(outermost(words, index % 2 == 0), (index + 1).to_string());
    }

    // The contents lead to each level, each puzzle to its answers, and those back to it.
    let contents = pages[3].split_whitespace().collect::<Vec<_>>().join(" ");
    for (row, page) in [("easy 1 – 30", 5), ("medium 31 – 70", 35), ("hard 71 – 100", 75)] {
        assert!(contents.contains(&format!("{row} {page}")), "{contents}");
        assert!(pages[page - 1].contains(&format!("Level: {}", row.split(' ').next().unwrap())));
    }
    for page in 5..105 {
        let answers = numbers_after(&pages[page - 1], "Answers: Page")[0];
        assert!(numbers_after(&pages[answers - 1], "Page").contains(&page), "{page}");
    }

    let (right_hand, left_hand) = (side_margins(&pdf, 4), side_margins(&pdf, 5));
    assert!(right_hand.0 >= 9.5 && right_hand.0 > right_hand.1 + 3.0, "{right_hand:?}");
    assert!(left_hand.1 >= 9.5 && left_hand.1 > left_hand.0 + 3.0, "{left_hand:?}");
}

#[test]
fn a_thick_book_has_a_wider_inner_margin_and_an_arabic_one_is_bound_on_the_right() {
    let folder = Folder::new();
    let book = "1 --mode solo --layout book --paper 6x9in --margin 4mm --games";
    assert!((9.5..12.0).contains(&side_margins(&folder.print(&format!("{book} 2")), 4).0));
    assert!(side_margins(&folder.print(&format!("{book} 140")), 4).0 >= 12.5);
    assert!(side_margins(&folder.print(&format!("{book} 2 --lang ar")), 4).1 >= 9.5);
}

#[test]
fn a_campaign_is_a_book_for_each_side_with_a_page_of_scores() {
    let pages = Folder::new().print("winter-1 --games 5 --turns 11*2,9*2,7 --layout book --paper a5").pages();
    let (one, other) = pages.split_at(pages.len() / 2);
    assert_eq!(one.len() % 2, 0);
    for (book, side) in [(one, "Side A"), (other, "Side B")] {
        assert!(book[0].contains(side) && book[4].contains("11 turns") && book[8].contains("7 turns"));
        assert!(book[0].contains("winter-1 – winter-5") && !book[1..].concat().contains("winter"));
        let scores = book.iter().rfind(|page| page.contains("Scores")).unwrap();
        assert_eq!(numbers_after(scores, "Turns:"), [11, 11, 9, 9, 7]);
    }
}

#[test]
fn any_paper_has_its_size_and_its_margin() {
    let pdf = Folder::new().print("1 --side a --paper 120x170mm --margin 0.5in");
    let (width, height) = pdf.placed()[0].0;
    assert!((width - 120.0 * POINTS_A_MILLIMETRE).abs() < 0.01 && (height - 170.0 * POINTS_A_MILLIMETRE).abs() < 0.01);
    let (left, right) = side_margins(&pdf, 0);
    assert!((left - 12.7).abs() < 0.5 && (right - 12.7).abs() < 0.5, "{left} {right}");

    let server = Server::start("");
    let sheets = |paper: &str| server.get(&format!("/games/1.html?paper={}", encoded(paper))).ok().text();
    assert!(["6 × 9 inches", "6\"x9\"", "6,0 in by 9 in"].iter().all(|typed| sheets(typed) == sheets("6x9in")));
    server.get("/games/1.pdf?paper=60x60mm").refused(400, "larger paper or a smaller margin");
    server.get("/games/1.pdf?paper=6x9").refused(400, "6x9in");
    server.get("/games/1.pdf?paper=20x900mm").refused(400, "60 to 600");
    server.get("/games/1.pdf?margin=12").refused(400, "12mm");
}

#[test]
fn a_bare_sheet_has_only_the_game_and_a_credit_that_is_owed() {
    let folder = Folder::new();
    for game in ["--mode solo --side puzzle", "--side a", "--mode teams --side guessers"] {
        let check = folder.json(&format!("unit-77 {game}"))["games"][0]["check"].take();
        let page = &folder.print(&format!("unit-77 {game} --bare --base-url https://example.org")).pages()[0];
        for ours in ["unit", check.as_str().unwrap(), "Cluepad", "Name", "mode="] {
            assert!(!page.contains(ours), "{ours} in {page}");
        }
    }
    assert!(folder.print("1 --list pictures --side a --bare").pages()[0].contains("Twemoji"));
}
