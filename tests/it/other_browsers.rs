//! A short visit in Firefox and in WebKit, with real clicks and keys. It knows the pages' elements and not their scripts.

use serde_json::{Value, json};

use crate::{
    deal::games,
    puzzles::clues,
    support::{Folder, Server, host::Host, squeezed, strings, webdriver::Browser},
};

#[test]
fn firefox_prints_plays_and_solves() {
    let (mut browser, server) = (Browser::firefox(), Server::start("--chrome none"));
    find_game_42(&mut browser, &format!("{}/", server.url));
    let pdf = browser.print();
    assert_sheets_of_game_42(&pdf.pages());
    assert!(pdf.info().contains("(A4)"), "{}", pdf.info());
    go_on(&mut browser, &server);
}

#[test]
fn webkit_prints_plays_and_solves() {
    let (mut browser, server) = (Browser::webkit(), Server::start("--chrome none"));
    find_game_42(&mut browser, &format!("{}/", server.url));
    go_on(&mut browser, &server);
}

/// All that follows the generator's first game. A browser takes longer to start than any one part takes.
fn go_on(browser: &mut Browser, server: &Server) {
    press_print(browser);
    open_from_a_folder(browser);
    play_a_word(browser, server);
    solve_a_puzzle_in_a_blog(browser, server);
    type_own_words(browser, server);
}

fn game_42() -> Value {
    games("42", &[]).remove(0)
}

#[track_caller]
fn assert_no_error(browser: &mut Browser) {
    assert_eq!(browser.texts(".alert:not(:empty)"), [""; 0]);
}

fn find_game_42(browser: &mut Browser, url: &str) {
    browser.go(url);
    browser.says("#sheets", "Targets");
    browser.type_in("[name=id]", "42");
    browser.says("#sheets", "YH1");
    assert_no_error(browser);
}

/// Each side's sheet has the check, and each word on the board and in the key.
#[track_caller]
fn assert_sheets_of_game_42(pages: &[String]) {
    assert_eq!(pages.len(), 2, "{pages:?}");
    for page in pages {
        assert!(page.contains("YH1") && !page.contains("Copy link"), "{page}");
        let text = squeezed(page);
        for word in strings(&game_42()["words"]) {
            assert!(text.matches(&squeezed(&word)).count() >= 2, "{word} in {page}");
        }
    }
}

fn press_print(browser: &mut Browser) {
    // No driver can close the print dialog, so this notes what it would have been given.
    browser.run(
        "window.print = () => window.printed = [...document.querySelector('#paper').children].map((leaf) => {
           const { width, height } = leaf.getBoundingClientRect();
           return { text: leaf.textContent, millimetres: [width, height].map((pixels) => pixels * 25.4 / 96) };
         })",
    );
    browser.click("#print");
    let leaves = browser.until("return window.printed");
    let leaves = leaves.as_array().unwrap();
    assert_sheets_of_game_42(&Vec::from_iter(leaves.iter().map(|leaf| leaf["text"].as_str().unwrap().to_owned())));
    for size in leaves.iter().map(|leaf| &leaf["millimetres"]) {
        let [width, height] = [0, 1].map(|index| size[index].as_f64().unwrap());
        assert!((width - 210.0).abs() < 1.0 && (height - 297.0).abs() < 1.0, "{size}");
    }
    assert_no_error(browser);
}

fn open_from_a_folder(browser: &mut Browser) {
    let folder = Folder::new();
    folder.run("build --no-pdf --games 1").succeeds();
    find_game_42(browser, &format!("file://{}", folder.path("site/print.html").display()));
    let states = browser.until(
        "const states = [];
         document.fonts.forEach((face) => face.family.includes('Cluepad Sans') && states.push(face.status));
         return !states.includes('loading') && states",
    );
    let states = strings(&states);
    assert!(states.contains(&"loaded".into()) && !states.contains(&"error".into()), "{states:?}");
}

fn play_a_word(browser: &mut Browser, server: &Server) {
    browser.go(&format!("{}/play.html#id=42", server.url));
    browser.click("#sides [value=b]");
    browser.says("#seat-check", "YH1");
    assert_eq!(browser.texts("#counts dd")[0], "15");
    // A gives the first clue, so B picks, and is asked first.
    let word = &strings(&game_42()["sides"]["a"]["target"])[0];
    browser.click_word("#board", word);
    browser.click("#veil [value=pick]");
    browser.says("#counts", "14");
    assert_eq!(browser.texts("#counts dd")[0], "14");
    assert_eq!(browser.texts("#veil"), [""; 0]);
    assert_no_error(browser);
}

/// WordPress gives a frame this sandbox, which has no storage.
fn solve_a_puzzle_in_a_blog(browser: &mut Browser, server: &Server) {
    let blog = Folder::new();
    let frame = format!("{}/games/42/embed.html?mode=solo", server.url);
    blog.write(
        "index.html",
        format!("<!doctype html><iframe src='{frame}' sandbox=allow-scripts width=350 height=640></iframe>"),
    );
    browser.go(&format!("{}/", Host::Plain.serve(blog.path(""))));
    browser.enter_frame();
    for (clue, words) in clues(&games("42", &[("mode", "solo")])[0]) {
        let prompt = "document.querySelector('#puzzle-clue').innerText.toLowerCase()";
        browser.until(&format!("return {prompt}.includes({})", json!(clue.to_lowercase())));
        words.iter().for_each(|word| browser.click_word("#puzzle-board", word));
        browser.click("#puzzle-check");
    }
    browser.says("#puzzle-copy", "Copy");
    assert_eq!(browser.texts("#puzzle-mistakes"), ["0"]);
    browser.says("#puzzle-why", " – ");
    browser.says("#puzzle-unsaved", "keep the page open");
}

/// Each key changes the address, and WebKit throws at a page that does so 100 times in 10 seconds.
fn type_own_words(browser: &mut Browser, server: &Server) {
    let words = "ant bee cat dog eel fox gnu hen ibis jay kid lynx mole newt owl pig quail rat seal toad \
        urchin vole wasp yak zebu ape bat cod doe walrus";
    browser.go(&format!("{}/play.html#id=7", server.url));
    browser.click("#own summary");
    browser.type_in("#start-words", &words.replace(' ', ","));
    browser.until("return document.querySelector('#start-words').value.endsWith('walrus')");
    assert_no_error(browser);
    browser.click("#sides [value=a]");
    browser.says("#seat-name", "Side A");
    assert_no_error(browser);
    let address = browser.run("return location.href");
    assert!(address.as_str().unwrap().contains("walrus"), "{address}");
}
