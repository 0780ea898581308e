//! The play page with no server, where each player marks their own phone.

use serde_json::json;

use super::{
    Offline,
    players::{PHONE, Pair, Player, team_words},
};
use crate::support::Folder;

#[test]
fn two_phones_play_to_a_win() {
    let site = Offline::new();
    let pair = Pair::at(&site.url("play.html#id=42"));
    assert_eq!(pair.b.text("#company"), "The phones are not connected, so each player marks their own.");
    let [shared, miss] = [pair.words("target", "target"), pair.words("neutral", "target")[..1].to_vec()];
    pair.a.run("await type('#clue', 'Sea'); await type('#number', '١٢')");
    pair.both_pick(&shared);
    pair.both_pick(&miss);
    pair.expect(["Neutral Your partner gives the clue", "Give a clue"], ["12", "8", "1"]);
    // B missed a word that B must still give a clue for, so it is not struck out there.
    let looks = pair.both(&format!(
        "return ['#board', '#key'].map((place) => ['.missed', '.dead'].filter((look) => tile({}, place).matches(look)).join(''))",
        json!(miss[0])
    ));
    assert_eq!(looks, [json!(["", ".missed.dead"]), json!([".missed", ""])]);

    pair.a.reload();
    let row = pair.a.run("await shown('#log td'); return $$('#log td').map((cell) => cell.innerText.split('\\n')[0])");
    assert_eq!(row, json!(["You", "Sea", "١٢", "3", "×", "9"]));
    let trap_of_a = pair.words("black", "target");
    pair.both_pick(&[pair.words("neutral", "target"), trap_of_a.clone()].concat());
    pair.expect(["You give the remaining clues", "All your targets are found"], ["6", "7", "1"]);
    let colours = format!(
        "return ['#board', '#key'].map((place) => getComputedStyle(tile({}, place)).backgroundColor)",
        json!(trap_of_a[0])
    );
    assert_eq!(pair.a.run(&colours), json!(["rgb(11, 110, 79)", "rgb(11, 110, 79)"]));
    pair.both_pick(&[pair.words("target", "neutral"), pair.words("target", "black")].concat());
    pair.expect(["You won together! Score: \u{2066}85"; 2], ["0", "6", "1"]);
    let ending =
        pair.a.run("scrollTo(0, 0); return [texts('#breakdown dd'), inSight($('#next')), inSight($('#breakdown'))]");
    assert_eq!(ending, json!([["15 × 2 = 30", "6 × 10 = 60", "1 × −5 = −5"], true, true]));
    pair.a.double_tap("shown('#next')");
    assert_eq!(pair.a.text("#seat-id"), "43");
    pair.a.expect("Give a clue", &["15", "9", "0"]);
}

#[test]
fn the_turn_passes_when_its_givers_targets_are_all_found() {
    let site = Offline::new();
    let pair = Pair::at(&site.url("play.html#id=42"));
    pair.both_pick(&pair.targets("a"));
    pair.expect(["All your targets are found", "You give the remaining clues"], ["6", "8", "0"]);
    assert_eq!(pair.words("black", "target"), ["post"]);
    pair.both_pick(&["post".into()]);
    pair.both("await click('#end')");
    pair.expect(["All your targets are found", "You give the remaining clues"], ["5", "7", "0"]);
}

#[test]
fn two_phones_play_to_a_loss_and_can_undo_it() {
    let site = Offline::new();
    let pair = Pair::at(&site.url("play.html#id=42"));
    pair.both("await click('#givers [value=b]')");
    pair.both_pick(&pair.words("target", "target")[..2]);
    pair.both_pick(&pair.words("neutral", "neutral")[..1]);
    pair.both_pick(&pair.words("black", "target"));
    // 7 unused turns, a mistake and 13 targets not found.
    pair.expect(["You lost this one. Score: \u{2066}−210"; 2], ["13", "7", "1"]);
    pair.both("await click('#undo')");
    pair.expect(["Give a clue", "Your partner gives the clue"], ["13", "8", "1"]);
}

#[test]
fn a_mistake_past_the_limit_costs_a_turn_and_brings_sudden_death() {
    let site = Offline::new();
    let pair = Pair::at(&site.url("play.html#id=42&turns=2&mistakes=0"));
    pair.both_pick(&pair.words("neutral", "neutral")[..1]);
    pair.expect(["Sudden death"; 2], ["15", "0", "1 / 0"]);
    let picks = [pair.words("target", "black").remove(0), pair.words("neutral", "neutral").remove(1)];
    pair.a.run(&format!("for (const word of {}) await pick(word, 'partner')", json!(picks)));
    pair.b.pick(&picks);
    // A target, two mistakes and sudden death.
    pair.expect(["You lost this one. Score: \u{2066}−18"; 2], ["14", "0", "2 / 0"]);
    let logged = pair.b.run("return $$('#log td:nth-child(2)').slice(1).map((cell) => cell.innerText.toLowerCase())");
    assert_eq!(logged, json!(picks.map(|word| format!("sudden death\n{word}"))));
}

#[test]
fn the_page_shows_only_its_own_key_and_one_tap_hides_that() {
    let site = Offline::new();
    let keys = Folder::new().json("42")["games"][0]["sides"].take();
    let page = site.open("play.html#id=42&side=b", PHONE);
    let shown =
        page.run("await shown('.role'); return $$('.role').map((role) => $$('.tile', role).map((tile) => tile.value))");
    assert_eq!(shown, json!([keys["b"]["target"], keys["b"]["neutral"], keys["b"]["black"]]));
    assert_eq!(page.run("return [$$('.tile').length, $$('#board [class*=is-]').length]"), json!([50, 0]));
    assert_eq!(page.run("await click('#givers [value=b]'); await click('#hide'); return [$$('.tile').length, $$('#game [class*=is-]').length]"), json!([25, 0]));
    let warning =
        page.run("await click('#more'); await click('#veil [value=change]'); return $('#dialog-text').innerText");
    assert!(warning.as_str().unwrap().contains("You will see the key"));
    page.run("await click('#veil [value=yes]'); await shown('#sides')");
}

#[test]
fn a_turn_can_be_played_by_keyboard() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=b", 1280);
    page.run("(await shown('#board .tile')).focus()");
    page.run("await keys('Tab', 'Enter', 'Escape', 'Enter', 'Enter')");
    assert_eq!(page.run("return document.activeElement.getAttribute('aria-label')"), "Beard, Target, found");
}

#[test]
fn the_guessers_link_holds_the_words_and_no_id_and_a_team_can_win_or_lose() {
    let (site, key) = (Offline::new(), team_words("tiger-7"));
    let spymaster = Player::at(&site.url("play.html#id=tiger-7&mode=teams&side=red"), PHONE);
    let guessers = spymaster.invite("guessers", PHONE);
    let link = guessers.run("return location.href");
    assert!(!link.as_str().unwrap().contains("tiger-7"));
    assert_eq!(guessers.run("return [$$('.tile').length, $$('#game [class*=is-]').length]"), json!([25, 0]));
    let links = spymaster.run("await click('#invite'); const links = $$('.invitation').map((each) => [$$('p', each)[0].innerText, each.matches('details')]); await click('#dialog-close'); return links");
    assert_eq!(
        links,
        json!([
            ["This link holds no key. Anyone may see it.", false],
            ["This link shows a secret key. It is for this player only.", true]
        ])
    );
    spymaster.pick(&key("red"));
    spymaster.expect("Red wins!", &["0", "8"]);
    for (role, status, counts) in
        [("red", "Red's turn", ["8", "8"]), ("blue", "Blue's turn", ["8", "7"]), ("assassin", "Red wins!", ["8", "7"])]
    {
        guessers.run(&format!("await pick({}, '{role}')", json!(key(role)[0])));
        guessers.expect(status, &counts);
    }
    let chosen = site.open("play.html#id=tiger-7&mode=teams&side=guessers", PHONE);
    assert_eq!(chosen.run("await shown('.tile'); return location.href"), link);
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_and_one_with_a_board_is_for_guessers() {
    let site = Offline::new();
    let page = site.open("rules.html", PHONE);
    page.speak(&["en", "de"]);
    page.go(&site.url("play.html#id=tiger-17&mode=teams&list=de&turns=12&side=red"));
    let opened = page.run(
        "const links = [await invitation('guessers'), await invitation('blue')].map((link) => link.split('#')[1]);
         const view = async (fragment) => {
           delete document.body.dataset.state;
           history.replaceState(null, '', `#${fragment}`);
           dispatchEvent(new HashChangeEvent('hashchange'));
           return await until(() => document.body.dataset.state) === 'game' ? $('#seat-name').innerText : $('#problem').innerText;
         };
         const cuts = [];
         for (const link of links) {
           for (let end = link.indexOf('check=') + 6; end < link.length; end++) cuts.push(await view(link.slice(0, end)));
         }
         const whole = [await view(links[0].replace('guessers', 'red')), await view(links[1])];
         return [whole, cuts.filter((shown) => !shown || whole.includes(shown)), await view(links[0].slice(0, -1))]",
    );
    assert_eq!(opened[1], json!([]));
    assert!(opened[0][0] != opened[0][1] && opened[0][1].as_str().unwrap().contains("Blau"), "{opened}");
    assert!(opened[2].as_str().unwrap().starts_with("Dieser Link wurde abgeschnitten"), "{}", opened[2]);
}

#[test]
fn a_double_tap_counts_once_and_starting_again_can_be_undone() {
    let site = Offline::new();
    let player = Player::at(&site.url("play.html#id=42"), PHONE);
    let moves = "return [$('#undo').disabled ? 0 : $$('#board .settled, #board .missed').length, $('#veil').hidden]";
    player.double_tap("shown('#sides [value=a]')");
    player.expect("Give a clue", &["15", "9", "0"]);
    assert_eq!(player.run(moves), json!([0, true]));
    player.double_tap("tile('amber')");
    player.double_tap("shown('#veil [value=partner]')");
    player.double_tap("shown('#end')");
    player.expect("Your partner gives the clue", &["14", "8", "0"]);
    // The last word of the board is where the question's button comes up.
    player.double_tap("$$('#board .tile').pop()");
    assert_eq!(player.run(moves), json!([1, false]));
    player.double_tap("shown('#veil [value=pick]')");
    assert_eq!(player.run(moves), json!([2, true]));
    player.double_tap("shown('#more')");
    player.double_tap("shown('#veil [value=restart]')");
    assert_eq!(player.run(moves), json!([2, false]));
    player.double_tap("shown('#veil [value=yes]')");
    assert_eq!(player.run(moves), json!([0, true]));
    player.reload();
    player.double_tap("shown('#undo')");
    assert_eq!(player.run(moves), json!([2, true]));
}

#[test]
fn every_seat_agrees_after_any_moves_in_any_order_of_arrival() {
    let site = Offline::new();
    let page = site.open("play.html", PHONE).with_modules();
    page.run(include_str!("referee.js"));
    let seen = page.run("return tryReferee(20270101, 120)");
    assert_eq!(seen["faults"], json!([]));
    for event in [
        "won",
        "lost",
        "red",
        "blue",
        "suddenDeath",
        "overtaken",
        "undo",
        "restart",
        "ask",
        "undoWhileCutOff",
        "corrected",
    ] {
        assert!(seen["counts"][event].as_u64().unwrap_or(0) >= 3, "{event} is hardly tried: {seen}");
    }
}
