//! Solo puzzles on paper.

use crate::{
    puzzles::{clues, table},
    support::{Folder, Server, encoded, squeezed, strings},
};

#[test]
fn a_puzzle_has_its_words_and_clues_and_the_answers_share_a_page_at_the_back() {
    let folder = Folder::new();
    folder.write("unit.tsv", table(30, 6));
    for (options, pages) in [("--level hard", 14), ("--words-file unit.tsv --clues 2 --gloss 3", 15)] {
        let options = format!("1 --mode solo --games 12 {options}");
        let (printed, games) = (folder.print(&options).pages(), folder.json(&options)["games"].take());
        assert_eq!(printed.len(), pages);
        let back = squeezed(&printed[12..].concat());
        for (page, puzzle) in printed.iter().zip(games.as_array().unwrap()) {
            assert!(page.contains("Name") && page.contains(&format!("Level: {}", puzzle["level"].as_str().unwrap())));
            assert!(strings(&puzzle["words"]).iter().all(|word| squeezed(page).contains(word)));
            for (clue, mut words) in clues(puzzle) {
                words.sort_by_key(|word| word.to_lowercase());
                let count = if options.contains("--clues") { String::new() } else { format!("({})", words.len()) };
                assert!(squeezed(page).contains(&squeezed(&format!("{clue}{count}"))), "{clue} in {page}");
                assert!(back.contains(&words.join(",")), "{words:?}");
            }
        }
    }
}

#[test]
fn no_layout_puts_answers_on_a_piece_of_paper_that_has_a_puzzle() {
    let server = Server::start("--chrome none");
    let own = format!("&clues=2&large=true&words={}", encoded(&table(12, 1)));
    for (layout, leaves_a_piece) in [("page", 1), ("two-up", 1), ("duplex", 2), ("booklet", 2)] {
        for (games, more) in
            [1, 2, 7, 11, 45].iter().flat_map(|&games| ["", "&rules=true", &own].map(|more| (games, more)))
        {
            let html = server.get(&format!("/games/1.html?mode=solo&layout={layout}&games={games}{more}")).text();
            let leaves: Vec<_> = html.split("<section class=\"leaf").skip(1).collect();
            for piece in leaves.chunks(leaves_a_piece).map(<[&str]>::concat) {
                assert!(!(piece.contains("page solo") && piece.contains("page answers")), "{layout} of {games}");
            }
            assert_eq!(["class=\"page solo", "class=\"solution\""].map(|mark| html.matches(mark).count()), [games; 2]);
        }
    }
}

#[test]
fn a_booklet_is_one_puzzle_book_with_the_answers_at_its_back() {
    let html = Server::start("--chrome none").get("/games/1.html?mode=solo&layout=booklet&games=4").text();
    let printed: Vec<_> =
        html.split("<article class=\"page ").skip(1).map(|page| page.split([' ', '"']).next().unwrap()).collect();
    assert_eq!(
        [1, 2, 5, 6, 7, 4, 3, 0].map(|at| printed[at]),
        ["cover", "rules", "solo", "solo", "solo", "solo", "answers", "blank"]
    );
}

#[test]
fn each_side_has_only_its_own_pages() {
    let server = Server::start("");
    let pages = |side| server.get(&format!("/games/1/{side}.pdf?mode=solo&games=3")).pdf().pages();
    assert!(pages("puzzle").len() == 3 && !pages("puzzle").concat().contains("Answers"));
    assert!(pages("answers").len() == 1 && pages("answers") == pages("host"));
}
