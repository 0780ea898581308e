//! How the play page looks and explains itself, on a phone and on a big screen.

use serde_json::{Value, json};

use super::{Offline, players::PHONE};
use crate::support::{Page, languages, lines, sample, words_query};

/// What a phone's browser leaves of a screen that is 844 pixels high.
const PHONE_HEIGHT: u32 = 664;
const ALL_IN_SIGHT: &str = "const whole = (element) => element.getBoundingClientRect().bottom <= $('.moves').getBoundingClientRect().top && inSight(element);
    await until(() => $$('#board .tile, #clue, #status, #counts').every(whole) && document.documentElement.scrollWidth <= innerWidth);";

/// The text of the QR code that `script` gives, as an SVG element.
pub(super) fn scan(page: &Page, script: &str) -> String {
    const SCALE: usize = 4;
    let drawn = page.run(&format!(
        "const code = await ({script}), {{ width }} = code.viewBox.baseVal;
         const canvas = new OffscreenCanvas(width, width).getContext('2d');
         canvas.fill(new Path2D(code.firstChild.getAttribute('d')));
         return canvas.getImageData(0, 0, width, width).data.filter((_, at) => at % 4 === 3).map(Boolean).join('')"
    ));
    let modules = drawn.as_str().unwrap().as_bytes();
    let width = modules.len().isqrt();
    let is_dark = |x: usize, y: usize| modules[y / SCALE * width + x / SCALE] == b'1';
    let mut image = rqrr::PreparedImage::prepare_from_bitmap(width * SCALE, width * SCALE, is_dark);
    image.detect_grids()[0].decode().unwrap().1
}

#[test]
fn a_phone_shows_the_whole_board_and_the_clue_in_every_language() {
    let site = Offline::new();
    let page = site.open("rules.html", PHONE);
    page.speak(&languages());
    page.go(&site.url("play.html"));
    page.resize(PHONE, PHONE_HEIGHT);
    for lang in languages() {
        for seat in ["side=b", "mode=teams&side=red", "mode=teams&side=guessers"] {
            page.run(&format!(
                "delete document.body.dataset.state; location.hash = 'id=770611-1&lang={lang}&{seat}';
                 await until(() => document.body.dataset.state === 'game'); {ALL_IN_SIGHT}"
            ));
        }
    }
    let places = page.run(
        "location.hash = 'id=770611-1&list=ar&side=a'; await says('#seat-id', '770611-1');
         return [0, 7].map((at) => { const range = new Range(); range.setStart($('#seat-id').firstChild, at); range.setEnd($('#seat-id').firstChild, at + 1); return range.getBoundingClientRect().left })",
    );
    assert!(places[0].as_f64() < places[1].as_f64(), "{places}");
}

#[test]
fn any_word_is_a_large_button_that_holds_it_and_it_stays_text() {
    let site = Offline::new();
    for name in ["looks-like-code", "long-german", "mixed-scripts"].map(|name| format!("hard-to-print/{name}.txt")) {
        let page = site.open(&format!("play.html#id=1&side=a&case=as-is&lang=de&{}", words_query(&name)), 360);
        let found = page.run(&format!(
            "await shown('.tile'); await drawn();
             const holds = (tile) => ['width', 'height'].every((way) => $$('.word > *', tile)[0].getBoundingClientRect()[way] <= tile.getBoundingClientRect()[way]);
             const tapped = [];
             for (const word of {}) {{
               await pick(word);
               await click('#undo');
               if (tile(word).ariaLabel.startsWith(word)) tapped.push(word);
             }}
             return [$$('.tile').filter((tile) => tile.offsetHeight >= 44 && holds(tile)).length, tapped.length, document.documentElement.scrollWidth <= innerWidth]",
            json!(lines(sample(&name)))
        ));
        assert_eq!(found, json!([50, 25, true]), "{name}");
    }
}

#[test]
fn own_words_are_typed_on_the_first_screen_and_a_long_one_shrinks() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&mode=teams", PHONE);
    page.resize(PHONE, PHONE_HEIGHT);
    let before = page.run("await click('#own summary'); await type('#start-words', '1. Photosynthesis\\n2. Cell wall\\n3. Root'); return [$('#words-read').innerText, $$('.tile').length]");
    assert_eq!(before, json!(["Your words: 3\nPhotosynthesis · Cell wall · Root", 0]));
    let long = page.run(
        "await click('#sides [value=red]'); await shown('.tile'); await drawn();
         const [word, mark] = ['bdi', '.mark'].map((part) => $$(part, tile('Photosynthesis'))[0].getBoundingClientRect());
         return [word.height < 20, word.top >= mark.bottom, Boolean(tile('Root'))]",
    );
    assert_eq!(long, json!([true, true, true]));
}

#[test]
fn a_long_list_that_is_typed_key_by_key_changes_the_address_seldom_and_is_kept_whole() {
    let site = Offline::new();
    let page = site.open("play.html#id=42", PHONE);
    let words = lines(sample("clean.txt"));
    let changes = page.run(&format!(
        "const change = history.replaceState.bind(history); let changes = 0;
         history.replaceState = (...given) => (changes++, change(...given));
         await click('#start-words');
         for (const word of {}) await keys(...word, 'Enter');
         await click('#sides [value=a]'); await shown('.tile'); return changes",
        json!(words)
    ));
    assert!(changes.as_u64() < Some(100), "{changes}");
    assert_eq!(page.run("return new URLSearchParams(location.hash.slice(1)).get('words')"), words.join(","));
}

#[test]
fn the_guessers_board_fills_a_big_screen_with_a_code_to_join() {
    let site = Offline::new();
    let page = site.open("play.html", 1920);
    page.resize(1920, 1080);
    for id in 1..=12 {
        let found = page.run(&format!(
            "delete document.body.dataset.state; location.hash = 'id={id}&mode=teams&side=guessers';
             await until(() => document.body.dataset.state === 'game'); await drawn(); {ALL_IN_SIGHT}
             return [$('#board').offsetWidth > 1850, $$('.word, #clue, #counts dd').every((each) => parseFloat(getComputedStyle(each).fontSize) >= 40), inSight($('#join svg'))]"
        ));
        assert_eq!(found, json!([true, true, true]), "{id}");
    }
    assert_eq!(Value::from(scan(&page, "$('#join svg')")), page.run("return location.href"));
}

#[test]
fn a_code_of_any_size_scans() {
    let site = Offline::new();
    let page = site.open("play.html", PHONE).with_modules();
    let mut sizes = std::collections::BTreeSet::new();
    for length in [1].into_iter().chain((17..=858).step_by(15)).chain([858]) {
        let text: String = "é/play.html#Qz09-_&=".chars().cycle().skip(usize::from(length > 1)).take(length).collect();
        let text = &text[..text.floor_char_boundary(length.max(2))];
        let picture = format!("Qr.picture({})[0]", json!(text));
        assert_eq!(scan(&page, &picture), text);
        sizes.insert(page.run(&format!("return {picture}.viewBox.baseVal.width")).as_u64());
    }
    assert_eq!((sizes.len(), page.run("return Qr.picture('x'.repeat(859)).length")), (20, json!(0)));
}

#[test]
fn the_help_has_the_rules_in_the_games_language_with_its_numbers() {
    let site = Offline::new();
    let page = site.open("rules.html", PHONE);
    page.speak(&["en", "de"]);
    page.go(&site.url("play.html#id=42&list=de&turns=7&mix=3,3,0,6,0,1"));
    let from_start = page.run(
        "await click('#start-help'); const text = $('#veil').innerText; await click('#dialog-close'); return text",
    );
    let in_game = page.run("await click('#sides [value=a]'); await click('#help'); return $('#veil').innerText");
    assert_eq!(from_start, in_game);
    let text = in_game.as_str().unwrap();
    assert!(text.contains("9 Wörter") && text.contains(" 7 ") && !text.contains("undefined"), "{text}");
}

#[test]
fn the_timer_runs_for_each_turn_and_lets_a_turn_end_when_it_is_up() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=a", PHONE);
    let clocks = page.run(
        "let time = Date.now(); Date.now = () => time;
         await click('#more'); await click('#veil [value=timer-2]'); await says('#clock', '2:00');
         time += 75000; await says('#clock', '0:45');
         const wasLocked = $('#end').disabled;
         time += 45000; await says('#clock', 'Time is up');
         await click('#end'); await says('#clock', '2:00');
         await click('#more'); await click('#veil [value=next]'); await click('#veil [value=yes]'); await says('#seat-id', '43');
         return [wasLocked, $('#clock').innerText]",
    );
    assert_eq!(clocks, json!([true, "2:00"]));
}
