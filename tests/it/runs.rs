//! Packs whose games differ: runs of levels and turns, counting titles, and names.

use serde_json::Value;

use crate::support::{Folder, Server, has_in_order};

fn games(folder: &Folder, arguments: &str) -> Vec<Value> {
    folder.json(arguments)["games"].as_array().unwrap().clone()
}

#[test]
fn each_game_of_a_run_is_the_one_that_its_id_and_its_own_values_give() {
    let folder = Folder::new();
    let puzzles = games(&folder, "5 --mode solo --games 5 --level easy*2，hard");
    for (index, level) in ["easy", "easy", "hard", "easy", "easy"].iter().enumerate() {
        assert_eq!(puzzles[index], games(&folder, &format!("{} --mode solo --level {level}", 5 + index))[0]);
    }
    let campaign = games(&folder, "1 --games 4 --turns 11,9*2 --mistakes 5,2");
    for (index, (turns, mistakes)) in [(11, 5), (9, 2), (9, 5), (11, 2)].iter().enumerate() {
        let alone = games(&folder, &format!("{} --turns {turns} --mistakes {mistakes}", index + 1));
        assert_eq!((&campaign[index], &campaign[index]["turns"]), (&alone[0], &(*turns).into()));
    }
}

#[test]
fn a_sheet_has_its_own_turns_and_its_place_in_the_title() {
    let pages = Folder::new().print("7 --games 3 --side a --turns 11,7 --title Week-{n}").pages();
    for (page, expected) in pages.iter().zip([["Week-1", "11 turns"], ["Week-2", "7 turns"], ["Week-3", "11 turns"]]) {
        assert!(expected.iter().all(|text| page.contains(text)), "{page}");
    }
}

#[test]
fn a_bad_run_and_an_option_with_no_effect_say_what_to_use() {
    let server = Server::start("");
    for run in ["easy*0", "easy*x", "easy*10001", "easy*2*2"] {
        server.get(&format!("/games/1.json?mode=solo&level={run}")).refused(400, "easy*30");
    }
    server.get("/games/1.json?mode=solo&level=easy,hrad").refused(400, "hard");
    server.get("/games/1.json?games=2&turns=9,3&mistakes=5").refused(400, "mistakes");
    Folder::new().run("print 1 --level hard -o x.json").succeeds().says("set turns, mistakes or mix");
}

#[test]
fn a_daily_run_keeps_to_its_weekdays_when_the_words_change() {
    let config = "[[pack]]\nname = 'Daily'\nstart = 2026-01-05\npublish = 'daily'\nmode = 'solo'\n\
        title = 'No. {n}'\nlevel = 'easy*2,medium*4,hard'\n";
    let folder = Folder::new();
    folder.write("cluepad.toml", config).run("build --no-pdf --today 2026-01-07").succeeds();
    folder.write("cluepad.toml", format!("{config}list = 'de'\n")).run("build --no-pdf --today 2026-01-07").succeeds();
    folder.run("build --no-pdf --today 2026-01-12").succeeds();
    for (day, level, list) in [(5, "easy", "en"), (7, "medium", "en"), (11, "hard", "de"), (12, "easy", "de")] {
        let id = format!("2026-01-{day:02}");
        let built: Value = serde_json::from_slice(&folder.read(&format!("site/games/{id}.json"))).unwrap();
        let alone = games(&folder, &format!("{id} --mode solo --level {level} --list {list}"));
        assert_eq!(built["games"][0]["check"], alone[0]["check"], "{id}");
        let page = folder.text(&format!("site/games/{id}/game.html"));
        assert!(page.contains(&format!("No. {}", day - 4)) && !page.contains("easy*"), "{id}");
    }
}

#[test]
fn twenty_nine_pupils_get_fifteen_games_with_a_name_on_each_sheet() {
    let names = Vec::from_iter((1..=29).map(|number| format!("Pupil{number}<i>")));
    let pages = Folder::new().print(&format!("1 --names {}", names.join(","))).pages();
    assert_eq!(pages.len(), 30);
    assert!(pages.iter().zip(&names).all(|(page, name)| page.contains(name)) && !pages[29].contains("Pupil"));
    Folder::new().run("print 1 --games 1 --names A,B,C -o x.json").succeeds().says("set games to 2");
}

#[test]
fn a_named_puzzle_has_no_line_for_a_name_and_its_answers_say_whose_they_are() {
    let pages = Folder::new().print("1 --mode solo --names Ana,Björn").pages();
    assert!(pages[1].contains("Björn") && !pages[1].contains("Name"));
    assert!(has_in_order(&pages[2], ["Ana", "Björn"].map(String::from)));
}

#[test]
fn guessers_and_cards_have_their_place_in_the_pack_and_not_the_id() {
    let folder = Folder::new();
    let guessers = folder.print("secret-1 --mode teams --games 2 --side guessers").pages();
    let cards = folder.print("secret-1 --games 2 --layout cards").pages();
    assert!(guessers[1].contains("#2") && !guessers[1].contains("secret"));
    assert!(cards[2].matches("#2").count() == 25 && !cards[2].contains("secret"));
}

#[test]
fn a_server_s_game_of_the_day_is_the_one_that_its_graded_feed_has() {
    let server = Server::start("--chrome none");
    for levels in ["easy,hard", "hard,easy"] {
        let query = format!("mode=solo&level={levels}");
        let today = server.get(&format!("/games/today.json?{query}")).header("location").replace("../", "/");
        let game = server.get(&today).json()["games"][0].take();
        let urn = format!("urn:cluepad:{}:{}", game["id"].as_str().unwrap(), game["check"].as_str().unwrap());
        let feed = server.get(&format!("/feed.xml?{query}")).text();
        assert!(feed.contains(&urn) && feed.contains("level=hard\"") && feed.contains("level=easy\""), "{urn}");
    }
}
