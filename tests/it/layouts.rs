//! Large print, the host's page, backs, cards and wordless keys.

use serde_json::json;

use crate::support::{Chrome, Folder, Server, has_in_order, squeezed, strings, words_query};

const TABLE: &str = "--words-file @as-people-keep-them/heading-codes.csv --gloss DE";

fn has_all(page: &str, words: &serde_json::Value) -> bool {
    strings(words).iter().all(|word| squeezed(page).contains(&squeezed(word)))
}

#[test]
fn large_print_has_words_of_18_pt_labels_of_12_and_no_grey() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    let page = chrome.open(&format!("{}/healthz", server.url), 1280);
    let script = "await drawn();
        const hasText = (each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        return $$('.page *').filter((each) => hasText(each) && each.getClientRects().length).flatMap((each) => {
          const { fontSize, color } = getComputedStyle(each);
          const least = each.closest('.word') && each.textContent.length < 8 ? 18 : 12;
          const isGrey = /^rgb\\((?!0,|255,)(\\d+), \\1, \\1\\)/.test(color);
          return parseFloat(fontSize) * 0.75 < least || isGrey ? `${each.textContent.slice(0, 30)}: ${fontSize} ${color}` : [];
        })";
    for query in [
        "paper=a4&rules=true",
        "paper=letter&title=Friday",
        "mode=teams&paper=letter&rules=true",
        "layout=cards",
        "mode=solo&paper=letter",
    ] {
        page.go(&format!("{}/games/1.html?large=true&games=3&{query}", server.url));
        assert_eq!(page.run(script), json!([]), "{query}");
    }
    let sizes = ["3,5,1,7,1,1", "3,4,0,8,0,1", "2,2,0,2,0,1"].map(|mix| {
        page.go(&format!("{}/games/1.html?mix={mix}", server.url));
        page.run("return parseFloat(getComputedStyle($('.box')).fontSize)").as_f64().unwrap()
    });
    assert!(sizes[0] < sizes[1] && sizes[1] < sizes[2], "a smaller board has a larger key: {sizes:?}");
}

#[test]
fn duplex_has_the_rules_and_the_glossary_behind_each_sheet() {
    let folder = Folder::new();
    let (pages, games) = (
        folder.print(&format!("1 --games 2 --layout duplex {TABLE}")).pages(),
        folder.json(&format!("1 --games 2 {TABLE}")),
    );
    assert_eq!(pages.len(), 8);
    for (index, back) in pages.iter().enumerate().skip(1).step_by(2) {
        let glosses = json!(games["games"][index / 4]["glosses"].as_object().unwrap().values().collect::<Vec<_>>());
        assert!(back.contains("How to play") && squeezed(back).contains("wordsleftfrom") && has_all(back, &glosses));
    }
    let large = folder.print(&format!("1 --layout duplex --large --mode teams {TABLE}")).pages();
    let fronts: Vec<_> = large.iter().step_by(2).map(|page| page.contains("How to play")).collect();
    assert_eq!((large.len(), fronts), (12, vec![false; 6]));
}

#[test]
fn the_host_has_every_key_on_one_page_a_game() {
    let folder = Folder::new();
    for mode in ["coop", "teams"] {
        let pages = folder.print(&format!("42 --mode {mode} --side host --games 2 --case as-is")).pages();
        let game = folder.json(&format!("42 --mode {mode} --side host"))["games"][0].take();
        let keys = game.get("sides").map_or_else(|| vec![&game["key"]], |sides| vec![&sides["a"], &sides["b"]]);
        let lists = keys.iter().flat_map(|key| key.as_object().unwrap().values()).map(|words| strings(words).concat());
        assert!(pages.len() == 2 && has_in_order(&pages[0], lists), "{}", pages[0]);
    }
}

#[test]
fn cards_are_followed_by_a_key_card_for_each_side() {
    let folder = Folder::new();
    let game = folder.json("tiger-7")["games"][0].take();
    let pages = folder.print("tiger-7 --layout cards").pages();
    assert!(pages.len() == 2 && has_all(&pages[0], &game["words"]) && !pages[0].contains("tiger"));
    assert_eq!(pages[1].matches("Targets").count(), 2);
    assert_eq!(folder.print("1 --layout cards --mode teams --side guessers --mix 20,19,20,5").pages().len(), 3);
}

#[test]
fn the_two_faces_of_a_key_lie_back_to_back_and_agree_across_the_table() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    for query in ["games=7", "games=5&mix=3,4,1,7,1,1&lang=ar"] {
        let page = chrome.open(&format!("{}/games/1.html?layout=keys&{query}", server.url), 1280);
        let faces = page.run(
            "return $$('.leaf').slice(0, 2).map((leaf) => $$('.cut', leaf).map((cut) => {
              const [outer, inner] = [leaf, cut].map((each) => each.getBoundingClientRect());
              const margins = [inner.left - outer.left, outer.right - inner.right, inner.top - outer.top].map(Math.round);
              return { margins, roles: $$('.square', cut).map((square) => square.classList[1]) };
            }))",
        );
        let games = server.get(&format!("/games/1.json?{query}")).json();
        assert!(faces[0].as_array().unwrap().len() >= 5);
        for (index, front) in faces[0].as_array().unwrap().iter().enumerate() {
            let (back, game) = (&faces[1][index], &games["games"][index]);
            assert_eq!(back["margins"], json!([front["margins"][1], front["margins"][0], front["margins"][2]]));
            let (seen_by_a, seen_by_b) = (strings(&front["roles"]), strings(&back["roles"]));
            for ((word, on_a), on_b) in strings(&game["words"]).iter().zip(&seen_by_a).zip(seen_by_b.iter().rev()) {
                assert!(
                    strings(&game["sides"]["a"][on_a]).contains(word)
                        && strings(&game["sides"]["b"][on_b]).contains(word)
                );
            }
        }
    }
    server.get("/games/1.html?layout=keys&mode=teams&side=guessers").refused(400, "has no key");
}

#[test]
fn every_place_of_a_wordless_key_is_as_likely_to_be_the_assassin() {
    let folder = Folder::new();
    folder.run("print 1 --layout keys --mode teams --games 1000 -o keys.html").succeeds();
    let mut times = [0; 25];
    for (place, square) in folder.text("keys.html").split("class=\"square ").skip(1).enumerate() {
        times[place % 25] += usize::from(square.starts_with("assassin"));
    }
    // Chance gives a χ² above 51, with 24 degrees of freedom, once in a thousand times.
    assert!(times.iter().map(|times| times.abs_diff(40).pow(2)).sum::<usize>() / 40 < 51, "{times:?}");
}

#[test]
fn the_guessers_have_the_check_and_never_the_id() {
    let folder = Folder::new();
    let check = folder.json("tiger-7 --mode teams")["games"][0]["check"].as_str().unwrap().to_owned();
    for layout in ["page", "booklet", "duplex", "cards"] {
        folder
            .run(&format!(
                "print tiger-7 --mode teams --side guessers --layout {layout} --base-url https://example.org -o g.html"
            ))
            .succeeds();
        assert!(folder.text("g.html").contains(&check) && !folder.text("g.html").contains("tiger"), "{layout}");
    }
}

#[test]
fn each_spymasters_rules_show_their_own_colour_first() {
    let folder = Folder::new();
    for (side, role) in [("red", "red"), ("blue", "blue"), ("guessers", "bystander")] {
        folder.run(&format!("print 1 --mode teams --side {side} --layout duplex -o r.html")).succeeds();
        let line = folder.text("r.html").lines().find(|line| line.contains("Its own agent")).unwrap().to_owned();
        assert!(line.contains(&format!("mark {role}")), "{line}");
    }
}

#[test]
fn a_long_word_breaks_at_a_syllable_and_numbers_are_in_order() {
    let server = Server::start("");
    let query = format!("lang=de&paper=a5&{}", words_query("hard-to-print/long-german.txt"));
    let page = server.get(&format!("/games/1.pdf?{query}")).pdf().pages().remove(0);
    assert!(page.lines().filter(|line| line.ends_with('-')).count() >= 10, "{page}");
    let numbers = "/games/1.FORMAT?words=1,2,10,11,20,%C3%96L&mix=6,0,0,0,0,0&case=lower";
    assert!(squeezed(&server.get(&numbers.replace("FORMAT", "pdf")).pdf().pages()[0]).contains("12101120öl"));
    assert_eq!(
        strings(&server.get(&numbers.replace("FORMAT", "json")).json()["games"][0]["words"]),
        ["1", "10", "11", "2", "20", "ÖL"]
    );
}
