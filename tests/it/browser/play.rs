use serde_json::{Value, json};

use super::Offline;
use crate::support::{Chrome, Folder, Page, Server, lines, sample, strings, words_query};

/// Two players of game 42. The second joined by the first one's invitation.
struct Pair {
    a: Page,
    b: Page,
    keys: Value,
    _site: Offline,
}

impl Pair {
    fn new(options: &str) -> Self {
        let site = Offline::new();
        let a = site.open(&format!("play.html#id=42{options}"), 360);
        let link = a.run("await click('#sides [value=a]'); await click('#invite'); const link = (await shown('#veil input')).value; await click('#dialog-close'); return link");
        let b = site.chrome.open(link.as_str().unwrap(), 1280);
        assert_eq!((b.text("#seat-name"), b.text("#seat-check")), ("Side B".into(), a.text("#seat-check")));
        Self { a, b, keys: Folder::new().json("42")["games"][0]["sides"].take(), _site: site }
    }

    /// The words that are `on_a` on A's key and `on_b` on B's.
    fn words(&self, on_a: &str, on_b: &str) -> Vec<String> {
        strings(&self.keys["a"][on_a])
            .into_iter()
            .filter(|word| strings(&self.keys["b"][on_b]).contains(word))
            .collect()
    }

    /// The giver only taps. The guesser taps, and answers with what the giver says.
    fn pick(&self, giver: &str, words: &[String], role: &str) {
        let (gives, guesses) = if giver == "a" { (&self.a, &self.b) } else { (&self.b, &self.a) };
        gives.run(&format!("for (const word of {}) press(tile(word))", json!(words)));
        guesses.run(&format!(
            "for (const word of {}) {{ press(tile(word)); await click('#veil [value={role}]') }}",
            json!(words)
        ));
    }

    fn both(&self, script: &str) {
        self.a.run(script);
        self.b.run(script);
    }

    /// `statuses` are what A and B are told.
    #[track_caller]
    fn expect(&self, statuses: [&str; 2], counts: [&str; 3]) {
        for (page, status) in [&self.a, &self.b].into_iter().zip(statuses) {
            assert!(page.text("#status").contains(status), "{}", page.text("#status"));
            assert_eq!(page.run("return texts('#counts dd')"), json!(counts));
        }
    }
}

#[test]
fn two_tabs_play_to_a_win() {
    let pair = Pair::new("");
    let [shared, miss] = [pair.words("target", "target"), pair.words("neutral", "target")[..1].to_vec()];
    pair.a.run("type('#clue', 'Sea'); type('#number', 12)");
    pair.pick("a", &shared, "target");
    pair.pick("a", &miss, "neutral");
    pair.expect(["Your partner gives the clue", "Give a clue"], ["12", "8", "1"]);
    let marks = format!(
        "return [{}, {}].flatMap((word) => ['#board', '#key'].map((place) => tile(word, place).matches('.settled, .missed')))",
        json!(shared[0]),
        json!(miss[0])
    );
    assert_eq!(
        (pair.a.run(&marks), pair.b.run(&marks)),
        (json!([true, true, false, true]), json!([true, true, true, false]))
    );

    pair.a.reload();
    assert_eq!(pair.a.text("#log-rows").split_whitespace().collect::<Vec<_>>(), ["You", "Sea", "12", "3", "×", "9"]);
    pair.pick("b", &[pair.words("neutral", "target"), pair.words("black", "target")].concat(), "target");
    pair.both("await click('#end')");
    assert!(pair.b.text("#status").contains("All your targets are found"));
    pair.pick("a", &[pair.words("target", "neutral"), pair.words("target", "black")].concat(), "target");
    // 15 targets, 6 unused turns and a mistake.
    pair.expect(["You won together! Score: 85"; 2], ["0", "7", "1"]);
    assert_eq!(pair.a.run("await click('#next'); await until(() => $('#seat-id').textContent.includes('43')); return texts('#counts dd')"), json!(["15", "9", "0"]));
}

#[test]
fn two_tabs_play_to_a_loss_and_can_undo_it() {
    let pair = Pair::new("");
    pair.both("await click('#givers [value=b]')");
    pair.pick("b", &pair.words("target", "target")[..2], "target");
    pair.pick("b", &pair.words("neutral", "neutral")[..1], "neutral");
    pair.pick("a", &pair.words("black", "target"), "black");
    // 7 unused turns, a mistake and 13 targets not found.
    pair.expect(["You lost this one. Score: −210"; 2], ["13", "8", "1"]);
    pair.both("await click('#undo')");
    pair.expect(["Give a clue", "Your partner gives the clue"], ["13", "8", "1"]);
}

#[test]
fn a_mistake_past_the_limit_costs_a_turn_and_brings_sudden_death() {
    let pair = Pair::new("&turns=2&mistakes=0");
    pair.pick("a", &pair.words("neutral", "neutral")[..1], "neutral");
    pair.expect(["Sudden death"; 2], ["15", "0", "1 / 0"]);
    for (word, answer) in
        [(&pair.words("target", "black")[0], "target"), (&pair.words("neutral", "neutral")[1], "neutral")]
    {
        pair.a.run(&format!("press(tile('{word}')); await click('#veil [value=partner]')"));
        pair.b.run(&format!("press(tile('{word}')); await click('#veil [value={answer}]')"));
    }
    // A target, two mistakes and sudden death.
    pair.expect(["You lost this one. Score: −18"; 2], ["14", "0", "2 / 0"]);
}

#[test]
fn the_page_holds_only_its_own_key_and_one_tap_hides_that() {
    let site = Offline::new();
    let keys = Folder::new().json("42")["games"][0]["sides"].take();
    let page = site.open("play.html#id=42&side=b", 360);
    let shown = page.run("await shown('.role'); return $$('.role').map((role) => $$('.tile', role).map((tile) => tile.value.toLowerCase()))");
    assert_eq!(shown, json!([keys["b"]["target"], keys["b"]["neutral"], keys["b"]["black"]]));
    assert_eq!(page.run("return [$$('.tile').length, $$('#board [class*=is-]').length]"), json!([50, 0]));
    assert_eq!(page.run("await click('#givers [value=b]'); await click('#hide'); return [$$('.tile').length, $$('#game [class*=is-]').length]"), json!([25, 0]));
}

#[test]
fn any_word_is_a_large_button_on_a_phone_and_stays_text() {
    let (server, chrome) = (Server::start("--chrome none"), Chrome::start());
    for name in ["looks-like-code", "long-german", "mixed-scripts"].map(|name| format!("hard-to-print/{name}.txt")) {
        let page = chrome
            .open(&format!("{}/play.html#id=1&side=a&case=as-is&lang=de&{}", server.url, words_query(&name)), 360);
        let found = page.run(&format!(
            "await shown('.tile');
             const fits = (tile) => tile.offsetHeight >= 44 && parseFloat(getComputedStyle(tile).fontSize) >= 14 && tile.scrollWidth <= tile.clientWidth;
             const tapped = {}.filter((word) => {{ press(tile(word)); const done = !$('#undo').disabled; $('#undo').click(); return done && tile(word).ariaLabel.startsWith(word) }});
             return [$$('.tile').filter(fits).length, tapped.length, document.documentElement.scrollWidth <= innerWidth, $('#undo').textContent]",
            json!(lines(sample(&name)))
        ));
        assert_eq!(found, json!([50, 25, true, "Rückgängig"]), "{name}");
    }
}

#[test]
fn a_turn_can_be_played_by_keyboard() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=b", 1280);
    page.run("(await shown('#board .tile')).focus()");
    for key in ["Tab", "Enter", "Escape", "Enter", "Enter"] {
        page.0.press_key(key).unwrap();
    }
    assert_eq!(page.run("return document.activeElement.getAttribute('aria-label')"), "Beard, Target, found");
}

#[test]
fn the_guessers_link_holds_the_words_and_no_id_and_a_team_can_win_or_lose() {
    let site = Offline::new();
    let key = Folder::new().json("tiger-7 --mode teams")["games"][0]["key"].take();
    let spymaster = site.open("play.html#id=tiger-7&mode=teams&side=red", 360);
    let link = spymaster.run("await click('#invite'); const link = (await shown('#veil input')).value; await click('#dialog-close'); return link");
    assert!(!link.as_str().unwrap().contains("tiger-7"));
    let guessers = site.chrome.open(link.as_str().unwrap(), 360);
    assert_eq!(guessers.text("#seat-check"), spymaster.text("#seat-check"));
    assert_eq!(guessers.run("return [$$('.tile').length, $$('#game [class*=is-]').length]"), json!([25, 0]));
    spymaster.run(&format!("for (const word of {}) press(tile(word))", key["red"]));
    assert_eq!(spymaster.text("#status"), "Red wins!");
    let answer = |role: &str| {
        guessers.run(&format!(
            "press(tile({})); await click('#veil [value={role}]'); return $('#status').textContent",
            key[role][0]
        ))
    };
    assert_eq!([answer("red"), answer("blue"), answer("assassin")], ["Red's turn", "Blue's turn", "Red wins!"]);
    assert_eq!(
        site.open("play.html#id=tiger-7&mode=teams&side=guessers", 360)
            .run("await shown('.tile'); return location.href"),
        link
    );
}

#[test]
fn a_game_saved_in_format_1_opens_and_a_later_format_is_left_alone() {
    let site = Offline::new();
    let page = site.open("play.html#id=042&side=a", 360);
    let store = |saved: &str| {
        page.run(&format!("localStorage.setItem('cluepad:play:a:-42:YH1:9:', {})", json!(saved)));
        page.reload();
    };
    store(
        r#"{"format":1,"moves":[{"type":"pick","word":"amber","role":"target","giver":"a"},{"type":"end"}],"clues":[{"clue":"Resin","number":"1"}],"hidden":true}"#,
    );
    assert!(
        page.text("#log-rows").contains("Resin") && page.run("return texts('#counts dd')") == json!(["14", "8", "0"])
    );
    assert_eq!(page.run("return tile('amber').matches('.settled')"), true);
    store(r#"{"format":2}"#);
    assert_eq!(
        page.run("await click('.tile'); await shown('#unsaved'); return Object.values(localStorage)"),
        json!([r#"{"format":2}"#])
    );
}
