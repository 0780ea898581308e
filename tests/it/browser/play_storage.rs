//! What the play page keeps, and how a game is found again.

use serde_json::json;

use super::{Offline, players::PHONE};
use crate::support::Folder;

#[test]
fn a_game_saved_in_format_1_opens_and_a_later_format_is_left_alone() {
    let site = Offline::new();
    let page = site.open("play.html#id=042&side=a", PHONE);
    let store = |saved: &str| {
        page.run(&format!("await shown('.tile'); localStorage.setItem('cluepad:play:a:-42:YH1:9:', {})", json!(saved)));
        page.reload();
    };
    let targets = page.run("await shown('.role'); return $$('.role.is-target .tile').map((tile) => tile.value)");
    // Its player's partner went on after the last target, and its player answered wrongly for the partner's key.
    let pick =
        |word: &serde_json::Value, role, giver| json!({ "type": "pick", "word": word, "role": role, "giver": giver });
    let mut moves: Vec<_> = targets.as_array().unwrap().iter().map(|word| pick(word, "target", "a")).collect();
    let neutral = page.run("return $('.role.is-neutral .tile').value");
    moves.extend([pick(&neutral, "neutral", "a"), pick(&json!("post"), "neutral", "b")]);
    store(
        &json!({ "format": 1, "moves": moves, "clues": [null, { "clue": "Resin", "number": "1" }], "hidden": true })
            .to_string(),
    );
    for _ in 0..2 {
        let shown = page.run("await shown('#log'); return [texts('#counts dd'), texts('#log td:nth-child(2) > span > bdi'), $('#hide').innerText]");
        assert_eq!(shown, json!([["6", "7", "2"], ["", "Resin"], "Show key"]));
        page.reload();
    }
    assert_eq!(page.run("await click('#undo'); return texts('#counts dd')"), json!(["6", "8", "1"]));

    store(r#"{"format":3}"#);
    let kept =
        page.run("await pick('amber'); scrollTo(0, 0); return [inSight($('#unsaved')), Object.values(localStorage)]");
    assert_eq!(kept, json!([true, [r#"{"format":3}"#]]));
}

#[test]
fn an_older_tab_keeps_a_newer_ones_moves_even_if_it_slept_through_them() {
    let site = Offline::new();
    let older = site.open("play.html#id=42&side=a", PHONE);
    older.run("await shown('.tile'); addEventListener('storage', (event) => event.stopImmediatePropagation(), true)");
    let newer = site.open("play.html#id=42&side=a", PHONE);
    newer.run("await shown('.tile'); await pick('amber'); await click('#end')");
    older.run("await until(() => Object.values(localStorage)[0].includes('\"end\"')); await click('#hide')");
    newer.reload();
    for page in [&older, &newer] {
        assert_eq!(page.run("await shown('.settled'); return texts('#counts dd')"), json!(["14", "8", "0"]));
    }
}

#[test]
fn play_offers_the_games_that_are_not_over() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=a", PHONE);
    page.run("await shown('.tile'); await pick('post'); await says('#status', 'You lost')");
    for path in ["rules.html", "play.html#id=unit-3&side=b&list=de"] {
        page.go(&site.url(path));
    }
    let check = page.text("#seat-check");
    for path in ["rules.html", "play.html"] {
        page.go(&site.url(path));
    }
    assert_eq!(
        page.run("await shown('#unfinished a'); return texts('#unfinished a bdi:last-child')"),
        json!(["unit-3"])
    );
    page.run("await click('#unfinished a')");
    assert_eq!(page.text("#seat-check"), check);
}

#[test]
fn a_side_can_be_tapped_again_after_its_list_failed_to_load() {
    let site = Offline::built(Folder::new(), "--games 1");
    let name = site
        .folder
        .tree("some/path/wordlists")
        .into_keys()
        .find(|name| name.starts_with("fr.") && name.ends_with(".js"));
    let list = site.top.join("wordlists").join(name.unwrap());
    let away = site.folder.path("away");
    std::fs::rename(&list, &away).unwrap();
    let page = site.open("play.html#id=42&list=fr", PHONE);
    page.run("await click('#sides [value=a]'); await says('#problem', 'connection'); errors.length = 0; errors.push = () => {}");
    std::fs::rename(&away, &list).unwrap();
    assert_eq!(page.run("await click('#sides [value=a]'); await shown('.tile'); return $$('#board .tile').length"), 25);
}
