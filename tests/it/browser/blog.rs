//! A game's page, its frame and its sheets on a phone, and a built site's packs.

use serde_json::json;

use super::{Offline, Served, players::PHONE};
use crate::support::{Folder, Pdf, root};

#[test]
fn a_blogger_gets_from_the_generator_to_code_and_back_with_her_options() {
    let site = Served::new();
    let page = site.open("#id=7&list=de&turns=7&paper=letter&title=Hallo", PHONE);
    page.leave("await settled(); await click('#blog')");
    let (code, rules) = (
        page.run("return (await click('.way.html summary'), await shown('.way.html .link textarea')).value"),
        page.text("#rules"),
    );
    assert!(
        code.as_str().unwrap().contains("/games/7.pdf?list=de&amp;turns=7&amp;paper=letter&amp;title=Hallo"),
        "{code}"
    );
    assert!(rules.contains("in 7 Zügen"), "{rules}");
    page.leave("await click('#snippets .between a')");
    let shown = page.run(
        "await settled(); return ['id', 'list', 'turns', 'paper', 'title'].map((name) => $(`[name=${name}]`).value)",
    );
    assert_eq!(shown, json!(["7", "de", "7", "letter", "Hallo"]));
}

#[test]
fn a_frame_shows_every_word_whole_and_in_its_direction() {
    let site = Served::new();
    let script = "await drawn();
        const [first, second] = $$('.board-preview li').map((card) => card.getBoundingClientRect().left);
        const words = $$('.board-preview .word > *');
        return [words.filter(inSight).length, $$('.word.broken, .word.hyphenated').length, document.documentElement.scrollHeight <= innerHeight, first < second]";
    for (query, words, is_left_to_right) in [
        ("list=de&own=2&words=Eichh%C3%B6rnchen,Schmetterling", 25, true),
        ("list=ar", 25, false),
        ("list=pictures&gloss=de", 25, true),
        ("mix=8,10,3,14,6,4", 64, true),
    ] {
        let page = site.open(&format!("games/42/embed.html?{query}"), PHONE);
        for width in [360, 600] {
            page.resize(width, 420);
            assert_eq!(page.run(script), json!([words, 0, true, is_left_to_right]), "{query} at {width}");
        }
    }
}

#[test]
fn the_sheets_fit_a_phone_and_have_a_print_button_that_is_not_printed() {
    let site = Served::new();
    let page = site.open("games/42.html?lang=de", PHONE);
    let script = "let prints = 0; window.print = () => prints++; await click('#print-sheets');
        return [prints, $('#print-sheets').innerText, $('.leaf').getBoundingClientRect().right < innerWidth + 1]";
    assert_eq!(page.run(script), json!([1, "Drucken", true]));
    let pages = page.print().pages();
    assert!(pages.len() == 2 && !pages.concat().contains("Drucken"));
}

#[test]
fn the_api_browser_saves_a_whole_pdf_and_shows_a_picture() {
    let site = Served::new();
    let tried = |name: &str, script: &str| {
        let page = site.open(&format!("docs#/games/{name}"), 1280);
        page.run(&format!(
            "const make = URL.createObjectURL; let saved; URL.createObjectURL = (blob) => make(saved = blob);
             await click('.try-out__btn'); await click('.execute'); {script}"
        ))
    };
    let bytes = tried("get_pdf", "await shown('a[download]'); return [...new Uint8Array(await saved.arrayBuffer())]");
    assert_eq!(Pdf::new(serde_json::from_value(bytes).unwrap()).pages().len(), 2);
    assert_eq!(tried("get_png", "return until(() => $('.live-responses-table img')?.naturalWidth)"), 1200);
}

#[test]
fn a_sheets_id_opens_its_packs_game_and_a_later_choice_is_told_apart_from_it() {
    let folder = Folder::new();
    for name in ["cluepad.toml", "unit-4.csv"] {
        folder.write(name, std::fs::read(root().join("examples/class").join(name)).unwrap());
    }
    let site = Offline::built(folder, "");
    let check = |id: &str| {
        serde_json::from_str::<serde_json::Value>(&site.folder.text(&format!("some/path/games/{id}.json"))).unwrap()["games"][0]["check"].take()
    };
    let (unit, teams) = (check("unit4-2"), check("wholeclass-2"));

    let home = site.open("index.html", PHONE);
    assert_eq!(
        home.run("await settled(); return [inSight($('.packs .primary')), inSight($('#print'))]"),
        json!([true, false])
    );
    home.run(&format!(
        "await type('[name=id]', 'Unit4-2'); await says('#sheets', {unit}); await says('#pack-note', 'Unit 4')"
    ));
    home.run("await type('[name=id]', 'unit4-200'); await settled(); await says('#sheets', 'English')");
    home.run("await type('[name=id]', 'unit4-2'); await settled(); await choose('[name=list]', 'de'); await says('#pack-note', 'another')");
    home.run(&format!("await click('#pack-open'); await says('#sheets', {unit})"));

    let play = site.open("play.html", PHONE);
    play.run(&format!("await shown('#sides button'); await type('#start-id', 'wholeclass-2'); await click('#sides [value=red]'); await says('#seat-check', {teams})"));
    let linked = site.open("play.html#id=unit4-2", PHONE);
    linked.run(&format!("await click('#sides [value=a]'); await says('#seat-check', {unit})"));
}
