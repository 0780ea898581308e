//! Pictures and long words in large print.

use crate::support::{Chrome, Server, encoded, lines, root};

const PIXELS_A_MILLIMETRE: f64 = 96.0 / 25.4;

#[test]
fn large_print_has_clearly_larger_pictures_in_every_mode() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    let page = chrome.open(&format!("{}/healthz", server.url), 1280);
    let named = encoded(&lines(root().join("pictures/names/en.tsv"))[..60].join("\n"));
    let puzzle = format!("mode=solo&clues=2&words={named}");
    let script = "await drawn();
        const size = (art) => Math.min(art.getBoundingClientRect().width, art.getBoundingClientRect().height);
        return ['.grid', '.box'].map((part) => Math.min(1000, ...$$(`${part} .art`).map(size)))";
    // The guessers' pictures are nearly as wide as their cards already, and the host has two keys side by side.
    for (query, least_gains) in [
        ("list=pictures", [1.15, 1.1]),
        ("list=pictures&gloss=de", [1.15, 1.1]),
        ("list=pictures&mode=teams&side=red", [1.15, 1.1]),
        ("list=pictures&mode=teams&side=guessers", [1.05, 1.0]),
        ("list=pictures&side=host", [1.05, 1.0]),
        ("list=pictures&side=host&mode=teams", [1.05, 1.0]),
        ("list=pictures&mix=8,10,3,14,6,4", [1.1, 1.0]),
        ("list=pictures&mode=teams&side=red&mix=20,20,20,4", [1.05, 1.0]),
        (&puzzle, [1.15, 1.0]),
    ] {
        for paper in ["a4", "letter"] {
            let [plain, large] = [false, true].map(|large| {
                page.go(&format!("{}/games/1.html?{query}&paper={paper}&large={large}", server.url));
                let sizes = page.run(script);
                [0, 1].map(|part| sizes[part].as_f64().unwrap() / PIXELS_A_MILLIMETRE)
            });
            let has_gained = [0, 1].iter().all(|&part| large[part] >= plain[part] * least_gains[part]);
            assert!(has_gained, "{query:.40} on {paper}: {plain:.1?} and {large:.1?}");
        }
    }
}

#[test]
fn long_words_keep_a_millimetre_from_the_lines_of_a_large_puzzle() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    let page = chrome.open(&format!("{}/healthz", server.url), 1280);
    let words =
        ["Krankenversicherung", "Mississippi", "washing machine repairs", "the quick brown fox jumps over dogs"];
    let table: String = (0..32).map(|row| format!("{}{row}\tclue {row}\n", words[row % words.len()])).collect();
    let script = "await drawn();
        return Math.min(...$$('.solo .card').flatMap((card) => {
          const [cell, word] = [card, card.querySelector('bdi')].map((each) => each.getBoundingClientRect());
          return [word.left - cell.left, cell.right - word.right, word.top - cell.top, cell.bottom - word.bottom];
        }))";
    for options in ["paper=a4", "paper=letter&level=easy"] {
        page.go(&format!(
            "{}/games/1.html?mode=solo&large=true&clues=2&{options}&words={}",
            server.url,
            encoded(&table)
        ));
        let nearest = page.run(script).as_f64().unwrap() / PIXELS_A_MILLIMETRE;
        assert!(nearest >= 0.9, "{options}: {nearest} mm");
    }
}
