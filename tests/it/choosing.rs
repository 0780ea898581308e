//! The options that choose a board's words and faces: `own`, `skip`, `gloss` and pictures.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use serde_json::{Value, json};

use crate::{
    deal::games,
    support::{Folder, Placed, Server, encoded, lines, root, sample, squeezed, strings},
};

/// Each word of a cooperative game, with its two roles.
fn roles(game: &Value) -> BTreeMap<String, String> {
    let mut roles = BTreeMap::<String, String>::new();
    for key in game["sides"].as_object().unwrap().values() {
        for (role, words) in key.as_object().unwrap() {
            for word in strings(words) {
                *roles.entry(word).or_default() += role;
            }
        }
    }
    roles
}

#[test]
fn own_and_skip_match_their_vectors() {
    let vectors: Value = serde_json::from_slice(&fs::read(sample("deal-vectors.json")).unwrap()).unwrap();
    assert_eq!(vectors["chosen"].as_array().unwrap().len(), 6);
    for vector in vectors["chosen"].as_array().unwrap() {
        let options = vector["options"].as_object().unwrap();
        let options: Vec<_> = options.iter().map(|(name, value)| (name.as_str(), value.as_str().unwrap())).collect();
        let game = &games(vector["id"].as_str().unwrap(), &options)[0];
        assert_eq!(game["check"], vector["check"], "{vector}");
    }
}

#[test]
fn own_words_are_on_every_board_in_roles_that_vary() {
    let pack = games("1", &[("words", "Bride,Groom"), ("own", "2"), ("games", "40")]);
    let of_bride: BTreeSet<_> = pack.iter().map(|game| roles(game)["Bride"].clone()).collect();
    assert!(of_bride.len() >= 6, "{of_bride:?}");
    assert!(pack.iter().all(|game| roles(game).len() == 25 && roles(game).contains_key("Groom")));
}

#[test]
fn own_words_come_round_evenly_from_the_first_game() {
    let words = lines(sample("clean.txt"));
    let mut uses: BTreeMap<_, _> = words.iter().map(|word| (word.clone(), 0)).collect();
    for game in games("unit4", &[("words", &words.join(",")), ("own", "12"), ("games", "21")]) {
        let mut own = strings(&game["words"]);
        own.retain(|word| words.contains(word));
        assert_eq!(own.len(), 12);
        for word in own {
            *uses.get_mut(&word).unwrap() += 1;
        }
        assert!(uses.values().max().unwrap() - uses.values().min().unwrap() <= 1);
    }
}

#[test]
fn each_skip_replaces_one_word_in_its_roles_and_leaves_the_rest() {
    let few = lines(sample("clean.txt")).join(",");
    for options in [vec![], vec![("words", few.as_str())], vec![("words", &few), ("own", "12")]] {
        for id in ["1", "42", "tiger-7"] {
            let (mut skip, mut before) = (Vec::new(), roles(&games(id, &options)[0]));
            for place in [3, 11, 20] {
                let word = before.keys().nth(place).unwrap().clone();
                skip.push(word.to_uppercase());
                let after = roles(&games(id, &[&options[..], &[("skip", &skip.join(","))]].concat())[0]);
                let new: Vec<_> = after.iter().filter(|(word, role)| before.get(*word) != Some(role)).collect();
                assert!(new.len() == 1 && *new[0].1 == before[&word] && !skip.contains(&new[0].0.to_uppercase()));
                before = after;
            }
        }
    }
}

#[test]
fn a_sheets_recipe_has_own_and_counts_the_skips_that_matter_to_it() {
    let folder = Folder::new();
    let word = strings(&folder.json("42 --words Bride,Groom --own 2")["games"][0]["words"]).pop().unwrap();
    let pages = folder.print(&format!("42 --words Bride,Groom --own 2 --skip {word} --games 2 --side a")).pages();
    assert!(
        pages[0].contains("own=2 (Words replaced: 1)") && pages[1].contains("own=2") && !pages[1].contains("replaced")
    );
}

#[test]
fn what_cannot_be_meant_is_refused_or_warned_of() {
    let folder = Folder::new();
    let run = |flags: &str| folder.run(&format!("print 1 -o x.json {flags}"));
    run("--own 2").fails(2, "no words of your own");
    run("--words a,b --own 3").fails(2, "Set own from 1 to 2");
    run("--words a,b,c,d,e,f --mix 6,0,0,0,0,0 --skip a").fails(2, "skip leaves 5 words");
    run("--gloss 2").fails(2, "gives no word a second line");
    run("--list pictures --gloss xx").fails(2, "de, en");
    run("--words-file @with-a-note/two-columns-no-header.csv --gloss 3").fails(2, "a number from 1 to 2.");
    run("--skip ambr").succeeds().says("warning: skip names \"ambr\"");
    run("--words-file @clean.txt --list en").succeeds().says("warning: about 5 in 10 boards").says("set own");
    assert!(!run("--words-file @clean.txt --own 12").err.contains("warning"));
}

#[test]
fn a_gloss_is_printed_under_its_word_and_changes_no_game() {
    let folder = Folder::new();
    let table = "42 --words-file @as-people-keep-them/heading-codes.csv";
    let (plain, glossed) =
        (folder.json(table)["games"][0].take(), folder.json(&format!("{table} --gloss DE"))["games"][0].take());
    assert_eq!((&plain["sides"], plain.get("glosses")), (&glossed["sides"], None));
    let (_, placed) = folder.print(&format!("{table} --gloss 2 --case as-is")).placed().remove(0);
    let glosses = glossed["glosses"].as_object().unwrap();
    assert_eq!(glosses.len(), 25);
    for (word, gloss) in glosses {
        let above = placed.iter().filter(|each| each.text == *word).min_by(|a, b| a.top.total_cmp(&b.top)).unwrap();
        let is_under = |each: &&_| {
            let Placed { text, left, right, top } = each;
            text == gloss
                && (5.0..40.0).contains(&(top - above.top))
                && (left + right - above.left - above.right).abs() < 3.0
        };
        assert!(placed.iter().any(|each| is_under(&each)), "{gloss} under {word}");
    }
}

#[test]
fn a_link_carries_a_table_and_two_glosses_are_two_files() {
    let server = Server::start("--chrome none");
    let link = |gloss: &str| {
        let table: String = ["a", "b", "c", "d", "e", "f, g"].map(|word| format!("{word}\t{gloss}\n")).concat();
        format!("?mix=6,0,0,0,0,0&gloss=2&words={}", encoded(&table))
    };
    for gloss in ["<i>one</i>", "two"] {
        assert_eq!(
            server.get(&format!("/games/1.json{}", link(gloss))).json()["games"][0]["glosses"]["f, g"],
            json!(gloss)
        );
    }
    assert!(server.get(&format!("/games/1.html{}", link("<i>one</i>"))).text().contains("&lt;i&gt;one"));
    assert!(server.get(&format!("/games/1/{}", link("two"))).text().contains("gloss=2&amp;words=a%09two%0Ab%09two"));
}

#[test]
fn every_picture_has_a_drawing_and_a_name_of_its_own_in_each_language() {
    let pictures = lines(root().join("wordlists/pictures.txt"));
    let folder = Folder::new();
    folder.run("print 1 --list pictures --games 12 -o all.html").succeeds();
    assert_eq!((pictures.len(), folder.text("all.html").matches("<symbol id=\"picture-").count()), (300, 300));
    for file in fs::read_dir(root().join("pictures/names")).unwrap() {
        let rows = lines(file.unwrap().path());
        let (emoji, names): (Vec<_>, BTreeSet<_>) = rows.iter().map(|row| row.split_once('\t').unwrap()).unzip();
        assert!(emoji == pictures && names.len() == 300, "{}", rows[0]);
    }
}

#[test]
fn a_page_has_only_its_own_pictures_with_their_names_and_credit() {
    let folder = Folder::new();
    folder.run("print 42 --list pictures -o one.html").succeeds();
    assert_eq!(folder.text("one.html").matches("<symbol id=\"picture-").count(), 25);
    for flags in ["", "--mode teams --ink mono"] {
        let flags = format!("42 --list pictures --gloss de {flags}");
        let (pdf, game) = (folder.print(&flags), folder.json(&flags)["games"][0].take());
        let text = squeezed(&pdf.pages()[0]);
        assert!(pdf.bytes.len() < 600_000 && text.contains("twemoji,ccby4.0"));
        assert!(
            game["glosses"].as_object().unwrap().values().all(|name| text.contains(&squeezed(name.as_str().unwrap())))
        );
        assert!(!pdf.bytes.windows(14).any(|bytes| bytes == b"/Subtype/Image"), "the pictures are vectors");
    }
}

#[test]
fn an_emoji_among_own_words_is_drawn() {
    let folder = Folder::new();
    folder.run("print 1 --words 🦊,🇸🇪,👩‍🚒,👋🏽,1,cat --mix 6,0,0,0,0,0 --side a -o x.html").succeeds();
    let html = folder.text("x.html");
    assert_eq!((html.matches("<symbol id=\"picture-").count(), html.matches("<bdi class=\"emoji\"").count()), (3, 2));
}
