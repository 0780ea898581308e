//! Nothing is ever cut off.

use std::cell::LazyCell;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{
    puzzles::table,
    support::{Chrome, PAPERS, Page, Server, encoded, in_language, languages, squeezed, strings, words_query},
};

const HARD: [&str; 3] = ["long-german", "looks-like-code", "mixed-scripts"];

struct Inspector {
    page: Page,
    _chrome: Chrome,
    server: Server,
}

impl Inspector {
    fn new() -> Self {
        let (server, chrome) = (Server::start("--base-url https://example.org"), Chrome::start());
        let page = chrome.open(&format!("{}/healthz", server.url), 1280);
        page.run(include_str!("fit.js"));
        Self { page, _chrome: chrome, server }
    }

    /// Measures the boxes of each query's HTML in Chrome.
    fn measure(&self, id: &str, queries: &[String]) -> Vec<Value> {
        let urls: Vec<_> = queries.iter().map(|query| format!("/games/{id}.html?{query}")).collect();
        let found = self.page.run(&format!(
            "const found = []; for (const url of {}) found.push(await inspect(url)); return found",
            json!(urls)
        ));
        let found = found.as_array().unwrap().clone();
        for (found, query) in found.iter().zip(queries) {
            assert!(
                found["faults"] == json!([]) && found["pages"] != 0,
                "{query:.120}: {:.600}",
                found["faults"].to_string()
            );
        }
        found
    }

    /// Checks that the PDF has one page a sheet, with each word whole in the grid and in the key, and a clear margin.
    fn read_back(&self, query: &str) {
        let game = self.server.get(&format!("/games/42.json?{query}")).json()["games"][0].take();
        let pdf = self.server.get(&format!("/games/42.pdf?{query}&case=as-is")).pdf();
        let squeezed_pages = |pages: Vec<String>| Vec::from_iter(pages.iter().map(|page| squeezed(page)));
        let (drawn, read) = (squeezed_pages(pdf.pages()), LazyCell::new(|| squeezed_pages(pdf.read_pages())));
        assert_eq!(drawn.len(), if game["mode"] == "coop" { 2 } else { 3 }, "{query:.120}");
        // The fox is drawn as a picture.
        for word in strings(&game["words"]).iter().filter(|word| *word != "🦊").map(|word| squeezed(word)) {
            for (index, drawn) in drawn.iter().enumerate() {
                let is_in = |text: &str| text.matches(&word).count() >= if index == 2 { 1 } else { 2 };
                // Only the order of reading has right-to-left words the right way round.
                assert!(is_in(drawn) || is_in(&read[index]), "{word} on page {index} of {query:.120}");
            }
        }
        let picture = pdf.picture(0, 51);
        let margin = 16;
        for (y, row) in picture.grey.chunks(picture.width).enumerate() {
            let edge = if y < margin || y >= picture.height - margin {
                row.to_vec()
            } else {
                [&row[..margin], &row[picture.width - margin..]].concat()
            };
            assert!(edge.iter().all(|&grey| grey == 255), "ink within 8 mm of the edge in {query:.120}");
        }
    }
}

#[test]
fn the_hard_lists_fit_every_paper_at_any_number_of_turns() {
    let inspector = Inspector::new();
    let mut queries = Vec::new();
    for paper in PAPERS {
        for words in HARD.map(|name| words_query(&format!("hard-to-print/{name}.txt"))) {
            for variant in ["turns=1", "turns=20&mistakes=20", "mode=teams&turns=20"] {
                queries.push(format!("paper={paper}&{variant}&{words}"));
            }
        }
    }
    inspector.measure("42", &queries);
    queries.iter().for_each(|query| inspector.read_back(query));
    let each_count = (1..=20).map(|turns| format!("paper={}&turns={turns}&side=a", PAPERS[turns % PAPERS.len()]));
    inspector.measure("42", &each_count.collect::<Vec<_>>());
}

#[test]
fn the_longest_words_fit_the_small_papers_whichever_role_they_get() {
    let server = Server::start("");
    let words = words_query("hard-to-print/long-german.txt");
    for query in [
        "paper=a5",
        "paper=half-letter",
        "paper=half-letter&mode=teams&side=red",
        "paper=a5&mode=teams&side=blue",
        "layout=two-up&paper=letter",
    ] {
        for case in ["title", "upper"] {
            assert!(
                server
                    .get(&format!("/games/1.pdf?{query}&games=12&case={case}&title=Klasse&{words}"))
                    .pdf()
                    .pages()
                    .len()
                    >= 12
            );
        }
    }
}

#[test]
fn every_size_of_board_fits_every_paper() {
    let inspector = Inspector::new();
    let mixes =
        ["1,1,0,2,0,1", "2,2,1,2,1,1", "4,6,2,9,2,3", "6,8,2,13,3,4", "8,10,3,14,6,4", "64,0,0,0,0,0", "1,0,0,62,0,1"];
    let teams = ["2,2,1,1", "20,19,20,5", "1,1,0,62"];
    let variants =
        || mixes.iter().map(|mix| format!("mix={mix}")).chain(teams.iter().map(|mix| format!("mode=teams&mix={mix}")));
    let queries: Vec<_> = PAPERS
        .iter()
        .flat_map(|paper| variants().map(move |variant| format!("paper={paper}&turns=20&{variant}")))
        .collect();
    inspector.measure("42", &queries);
    queries.iter().for_each(|query| inspector.read_back(query));
}

#[test]
fn every_layout_fits_with_the_longest_id_and_title() {
    let title = "W".repeat(60);
    let layouts = ["page", "two-up", "booklet", "duplex", "cards", "keys", "book"]
        .iter()
        .flat_map(|layout| PAPERS.map(|paper| format!("layout={layout}&paper={paper}")));
    let queries = layouts.flat_map(|layout| {
        ["coop", "teams"].map(|mode| format!("{layout}&mode={mode}&turns=20&mistakes=9&rules=true&title={title}"))
    });
    Inspector::new().measure("abcdefghijklmnopqrstuvwxyzabcdef-123456789", &queries.collect::<Vec<_>>());
}

#[test]
fn second_lines_pictures_large_print_and_the_host_fit_every_layout() {
    let table = |gloss: &str| (0..64).map(|index| format!("Wortschatz{index}%09{gloss}%0A")).collect::<String>();
    let variants = [
        format!("gloss=2&words={}", table("the+words+you+know")),
        format!("gloss=2&large=true&words={}", table("word")),
        "list=pictures&gloss=ru".to_owned(),
        "list=de&large=true&turns=20&mistakes=3".to_owned(),
        "list=de&side=host".to_owned(),
        "list=pictures&side=host&large=true".to_owned(),
    ];
    let mut queries = Vec::new();
    for (index, layout) in ["page", "two-up", "booklet", "duplex", "cards"].iter().enumerate() {
        for (variant, mode) in variants.iter().flat_map(|variant| [(variant, "coop"), (variant, "teams")]) {
            // Half pages are tried on the large papers, and whole ones on all.
            let papers = if matches!(index, 1 | 2) { &["a4", "letter", "a3"][..] } else { &PAPERS };
            queries.push(format!(
                "layout={layout}&mode={mode}&paper={}&title=Friday&{variant}",
                papers[queries.len() % papers.len()]
            ));
        }
    }
    for layout in ["page", "duplex", "cards", "keys"] {
        queries.push(format!("layout={layout}&mix=8,10,3,14,6,4&{}", variants[0]));
        queries.push(format!("layout={layout}&mix=1,1,0,2,0,1&paper=half-letter&{}", variants[1]));
    }
    Inspector::new().measure("42", &queries);
}

#[test]
fn puzzles_and_their_answers_fit_every_paper() {
    let words = encoded(&table(40, 3));
    let variants = [
        "list=de&level=hard&case=upper&games=10".to_owned(),
        "list=fr&large=true&games=3".to_owned(),
        format!("level=hard&clues=2&gloss=3&games=4&words={words}"),
        format!("level=hard&clues=3&games=4&words={words}"),
        format!("clues=2&large=true&words={words}"),
    ];
    let mut sizes = PAPERS.map(|paper| format!("paper={paper}&layout=duplex")).to_vec();
    sizes.push("layout=booklet&paper=letter".into());
    let queries = sizes
        .iter()
        .flat_map(|size| variants.iter().map(move |variant| format!("mode=solo&title=Friday&{size}&{variant}")));
    // A quarter of A4 has no room for a dozen sentences.
    let smallest = [0, 1, 3].map(|index| format!("mode=solo&layout=two-up&paper=a5&{}", variants[index]));
    Inspector::new().measure("42", &queries.chain(smallest).collect::<Vec<_>>());
}

#[test]
fn any_paper_holds_its_sheets_or_is_refused_with_what_to_change() {
    let inspector = Inspector::new();
    let mut rng = ChaCha8Rng::seed_from_u64(29);
    let games =
        ["mode=coop", "mode=teams", "mode=solo", "mode=solo&bare=true", "list=pictures", "names=Ana,Bo&title=Friday"];
    let layouts = ["page", "page", "two-up", "duplex", "booklet", "book", "cards"];
    let mut printed = 0;
    for _ in 0..60 {
        // Small sizes are the hard ones, and so come up most.
        let mut side = || (60.0 * 10.0_f64.powf(rng.random_range(0.2..0.9))).round();
        let paper = format!("paper={}x{}mm", side(), side());
        let (game, layout) = (games.choose(&mut rng).unwrap(), layouts.choose(&mut rng).unwrap());
        let layout = if game.contains("solo") && *layout == "cards" { "book" } else { layout };
        let margin = ["", "", "&margin=3mm", "&margin=20mm"].choose(&mut rng).unwrap();
        let query = format!("{paper}&{game}&layout={layout}{margin}");
        let reply = inspector.server.get(&format!("/games/42.pdf?{query}"));
        if reply.status == 200 {
            inspector.measure("42", &[query]);
            printed += 1;
        } else {
            reply.refused(400, "larger paper");
        }
    }
    assert!(printed >= 30, "{printed}");
    let quarters = ["105x148mm", "4.25x5.5in"].map(|paper| games.map(|game| format!("paper={paper}&{game}")));
    inspector.measure("42", &quarters.concat());
}

#[test]
fn no_language_overflows_its_sheets_or_its_rules() {
    let inspector = Inspector::new();
    for lang in languages() {
        let game = in_language(lang);
        let sizes = ["paper=a4", "paper=half-letter", "paper=half-letter&layout=booklet", "paper=a5&layout=booklet"];
        let mut queries = sizes
            .map(|size| ["coop", "teams"].map(|mode| format!("{game}&mode={mode}&rules=true&mistakes=3&{size}")))
            .concat();
        queries.extend(["large=true&side=a", "layout=keys&paper=a5"].map(|look| format!("{game}&{look}")));
        queries.push(format!("{game}&layout=book&paper=6x9in&side=a&games=2&turns=9,7&mistakes=3"));
        queries.splice(..0, ["paper=a4", "paper=a5"].map(|size| format!("mode=solo&lang={lang}&rules=true&{size}")));
        let found = inspector.measure("42", &queries);
        for found in &found[..6] {
            assert_eq!(found["dropped"], json!([]), "{lang} loses a hint");
        }
        // These two are the games on A4.
        for found in &found[2..4] {
            assert_eq!(found["lostHeadings"], json!([]), "{lang} loses a column's heading");
        }
    }
}

#[test]
fn ordinary_words_are_at_least_12_pt_in_the_standard_grid() {
    let found = Inspector::new().measure("1", &["games=40&side=a".into()]);
    assert!(found[0]["smallest"].as_f64().unwrap() >= 12.0, "{found:?}");
}

#[test]
fn what_would_need_type_under_6_pt_is_refused_with_what_to_change() {
    let query = format!("paper=a5&layout=two-up&{}", words_query("hard-to-print/long-german.txt"));
    let inspector = Inspector::new();
    inspector.server.get(&format!("/games/42.pdf?{query}")).refused(400, "under 6 pt").refused(400, "larger paper");
    let found = inspector.page.run(&format!("return inspect('/games/42.html?{query}')"));
    assert!(found["faults"][0].as_str().unwrap().contains("would need type under 6 pt"));
}
