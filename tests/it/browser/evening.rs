//! Groups that do not follow the one straight path: how they meet, slip, go on to the next game, and play by turns.

use serde_json::json;

use super::{
    Offline,
    play_screens::scan,
    players::{PHONE, Pair, Player, team_words},
};
use crate::support::{Chrome, Server};

const NO_PRINTER: &str = "--chrome none";

fn play(server: &Server, fragment: &str, width: u32) -> Player {
    Player::at(&format!("{}/play.html#{fragment}", server.url), width)
}

/// The code that a player reads aloud.
fn spoken_code(player: &Player) -> String {
    let script =
        "await click('#invite'); const code = $('.spoken b').innerText; await click('#dialog-close'); return code";
    player.run(script).as_str().unwrap().to_owned()
}

/// All that a phone has, and all that its room holds.
fn known_to(player: &Player) -> String {
    let script = "const token = new URLSearchParams(location.hash.slice(1)).get('room');
        const { messages } = await (await fetch(`room?token=${token}&member=reader&seat=none`)).json();
        return [location.href, ...Object.entries(localStorage), ...messages, document.body.innerHTML].join()";
    player.run(script).as_str().unwrap().to_owned()
}

#[test]
fn a_big_screen_s_code_holds_a_room_and_its_spymasters_links_outlast_a_reload() {
    let server = Server::start(NO_PRINTER);
    let screen = play(&server, "id=tigress-7&mode=teams", 1920);
    screen.run("await click('#sides [value=guessers]')");
    let guesser = Player::at(&scan(&screen, "shown('#join svg')"), PHONE);
    guesser.run("await says('#company', 'Connected: Guessers')");
    screen.reload();
    let red = screen.invite("red", PHONE);
    assert_eq!(red.text("#seat-id"), "tigress-7");
    assert!(!screen.run("return location.href + document.body.innerText").to_string().contains("tigress"));

    red.pick(&team_words("tigress-7")("assassin"));
    screen.run("await says('#status', 'wins'); await click('#next'); await says('#tally', 'So far')");
    assert_eq!(screen.run("return $$('#board .settled').length"), 0);
    guesser.run("await click('#lobby-sides [value=guessers]')");
    assert_eq!(guesser.text("#seat-check"), screen.text("#seat-check"));
}

#[test]
fn two_friends_who_open_each_other_s_links_meet_in_one_game() {
    let server = Server::start(NO_PRINTER);
    let [one, other] = ["id=42&side=a", "id=77&side=a"].map(|fragment| play(&server, fragment, PHONE));
    let [to_one, to_other] = [&one, &other].map(|player| player.run("return invitation('b')"));
    one.go(to_other.as_str().unwrap());
    other.go(to_one.as_str().unwrap());
    for player in [&one, &other] {
        player.run("await until(() => /Connected: Side [AB]$/.test($('#company').innerText))");
    }
    one.run("await type('#clue', 'Sea'); await type('#number', 2)");
    other.run("await until(() => $('#clue').value === 'Sea')");
    assert_eq!(one.text("#seat-id"), other.text("#seat-id"));
    assert_ne!(one.text("#seat-name"), other.text("#seat-name"));
}

#[test]
fn an_id_whose_room_has_moved_on_says_so_and_still_opens() {
    let server = Server::start(NO_PRINTER);
    let pair = Pair::at(&format!("{}/play.html#id=42", server.url));
    pair.b.pick(&pair.targets("a")[..1]);
    pair.a.expect("Target", &["14", "9", "0"]);
    pair.a.go(&format!("{}/rules.html", server.url));
    pair.b.run("await click('#more'); await click('#veil [value=next]'); await click('#veil [value=yes]'); await says('#seat-id', '43')");
    pair.a.go(&format!("{}/play.html", server.url));
    pair.a.run("await type('#start-id', '42'); await click('#sides [value=a]'); await shown('#moved-on'); await says('#moved-on', 'gone on to another game')");
    assert_eq!(pair.a.run("return $$('.tile').length"), 0);
    pair.a.run("await click('#stay'); await says('#seat-id', '42')");
    pair.a.expect("Target", &["14", "9", "0"]);
}

#[test]
fn a_spoken_code_leads_to_a_cooperative_game_after_a_restart_too() {
    let server = Server::start(NO_PRINTER);
    let host = play(&server, "id=42&side=b&own=1&words=Zeppelin", PHONE);
    let code = spoken_code(&host);
    let server = server.restart(NO_PRINTER, || drop(host.run("await says('#company', 'No connection')")));
    host.run("await says('#company', 'Nobody else')");
    let friend = play(&server, "", PHONE);
    friend.run("await type('#spoken', 'zzzz zzzz'); await says('#spoken-problem', 'No game has this code')");
    // She types it as she hears it, and into the wrong box.
    friend.run(&format!("await type('#start-id', {})", json!(code.to_lowercase().replace('0', "o"))));
    friend.run("await says('#lobby-sides [value=b]', 'taken'); await click('#lobby-sides [value=b]'); await says('#dialog-text', 'spoils')");
    friend.run(
        "await click('#dialog-close'); await click('#lobby-sides [value=a]'); await until(() => tile('Zeppelin'))",
    );
    host.run("await says('#company', 'Connected: Side A')");
}

#[test]
fn a_team_plays_two_games_by_voice_and_no_key_shows_before_the_seats_are_chosen() {
    let server = Server::start(NO_PRINTER);
    let host = play(&server, "id=tigress-7&mode=teams&side=red", PHONE);
    let code = json!(spoken_code(&host));
    let [ann, ben] = [(); 2].map(|()| play(&server, "", PHONE));
    let join = |side: &str| format!("await type('#spoken', {code}); await click('#lobby-sides [value={side}]')");
    ann.run(&join("guessers"));
    ben.run(&join("blue"));
    let number = ben.run("return until(() => $('#lobby-sides [value=blue] small').innerText)");
    host.run(&format!("await says('#claim-text', 'Blue spymaster ' + {number})"));
    host.run("await click('#claim-refuse')");
    ben.run("await says('#lobby-status', 'not given the key'); await click('#lobby-sides [value=blue]')");
    host.run("await click('#claim-give')");
    let key_of = |player: &Player, role: &str| {
        let script = format!("await shown('.role'); return $$('.role.is-{role} .tile').map((tile) => tile.value)");
        player.run(&script)
    };
    let key = team_words("tigress-7");
    assert_eq!(key_of(&ben, "blue"), json!(key("blue")));
    let roles = ben.run("return new URLSearchParams(location.hash.slice(1)).get('key')");
    let known = known_to(&ann);
    assert!(
        !known.contains("tigress") && !known.contains(roles.as_str().unwrap()) && !known_to(&ben).contains("tigress")
    );
    assert_eq!(ann.run("return $('#claim').hidden"), true);

    ann.pick(&key("assassin"));
    host.run("await says('#status', 'wins'); await click('#hide')");
    ann.run("await click('#next')");
    for player in [&host, &ann, &ben] {
        let script = "await shown('#lobby-sides button'); return [$$('.tile, #lobby-sides small:not(:empty)').length, $('#lobby-tally').innerText.replace(/[^\\d]/g, '')]";
        assert_eq!(player.run(script), json!([0, "01"]));
    }
    host.run("await click('#lobby-sides [value=guessers]')");
    ann.run("await click('#lobby-sides [value=red]')");
    host.run("await click('#claim-give')");
    assert_eq!(key_of(&ann, "red"), json!(team_words("tigress-8")("red")));
    assert_eq!(
        host.run("return [$$('#game [class*=is-]').length, location.href.includes('tigress')]"),
        json!([0, false])
    );
}

#[test]
fn a_browser_s_tabs_count_as_one_phone_and_never_hold_each_other_up() {
    let server = Server::start(NO_PRINTER);
    let chrome = Chrome::start();
    let first = chrome.open(&format!("{}/play.html#id=42&side=a", server.url), PHONE);
    let link = first.run("return invitation('b')");
    let own = first.run("return location.href");
    let tabs: Vec<_> = (0..7).map(|_| chrome.open(own.as_str().unwrap(), PHONE)).collect();
    for tab in &tabs {
        tab.run("await says('#company', 'Nobody else is connected')");
    }
    let partner = Player::at(link.as_str().unwrap(), PHONE);
    partner.run("await until(() => $('#company').innerText === 'Connected: Side A')");
    tabs[6].run("await pick('amber', 'partner')");
    partner.expect("Amber", &["14", "9", "0"]);
    partner.pick(&["beard".into()]);
    first.run("await says('#status', 'Beard')");
    assert_eq!(first.run("return JSON.parse(localStorage['cluepad:waiting']).length"), 1);
}

#[test]
fn unconnected_phones_ask_whose_pick_it_is_and_confirm_the_end_of_a_game() {
    let site = Offline::new();
    let a = Player::at(&site.url("play.html#id=42&side=a"), PHONE);
    // Post is a trap on A's key and a target on B's. This phone thinks that A gives the clue.
    let asked = a.run("await shown('.tile'); await press(tile('post')); return [$('#dialog-text').innerText, texts('#dialog-body button')]");
    assert_eq!(asked, json!(["Whose pick is this?", ["My partner picked it", "I pick this word"]]));
    a.run("await click('#veil [value=partner]'); await says('#dialog-text', 'Trap · This ends the game'); await click('#dialog-close')");
    a.run("await pick('post', 'pick')");
    a.expect("You – \u{2068}Post\u{2069}: Target", &["14", "9", "0"]);
    // Nobody told this phone that the turn has ended.
    a.run("await pick('amber', 'partner')");
    a.expect("Partner – \u{2068}Amber", &["13", "8", "0"]);
}

#[test]
fn the_key_decides_over_the_guessers_own_answers() {
    let (server, key) = (Server::start(NO_PRINTER), team_words("42"));
    let red = play(&server, "id=42&mode=teams&side=red", PHONE);
    let guessers = red.invite("guessers", PHONE);
    let seat = red.run("return location.href");
    red.go(&format!("{}/rules.html", server.url));
    guessers.run("await says('#company', 'Nobody else')");
    guessers.run(&format!("await pick({}, 'bystander')", json!(key("red")[0])));
    guessers.run(&format!("await pick({}, 'assassin')", json!(key("blue")[0])));
    guessers.expect("Red wins", &["9", "8"]);
    red.go(seat.as_str().unwrap());
    for player in [&red, &guessers] {
        player.expect("Blue agent Blue's turn", &["8", "7"]);
    }
    assert_eq!(guessers.run("return $$('#board [class*=is-]').length"), 2);
}

#[test]
fn a_second_press_of_end_turn_does_not_skip_the_other_team() {
    let (server, key) = (Server::start(NO_PRINTER), team_words("42"));
    let red = play(&server, "id=42&mode=teams&side=red", PHONE);
    let guessers = red.invite("guessers", PHONE);
    red.pick(&key("red")[..1]);
    red.run("await click('#end')");
    guessers.expect("Blue's turn", &["8", "8"]);
    for player in [&red, &guessers] {
        player.run("await click('#end'); await says('#dialog-text', 'Nobody has picked')");
        player.expect("Blue's turn", &["8", "8"]);
    }
    red.run("await click('#veil [value=yes]')");
    guessers.run("await says('#status', \"Red's turn\"); await until(() => $('#veil').hidden)");
}

#[test]
fn a_move_that_was_undone_during_an_outage_never_counts() {
    let server = Server::start(NO_PRINTER);
    let pair = Pair::at(&format!("{}/play.html#id=42", server.url));
    let _server = server.restart(NO_PRINTER, || {
        pair.both("await says('#company', 'No connection')");
        pair.a.run("await pick('beard', 'partner')");
        pair.b.run("await pick('amber', 'pick')");
        pair.a.run("await click('#undo'); await pick('amber', 'partner')");
    });
    let found = pair.both("await says('#company', 'Connected'); await says('#status', 'Amber'); return $$('#board .settled').map((tile) => tile.value)");
    assert_eq!(found, [json!(["amber"]), json!(["amber"])]);
    pair.b.pick(&["corn".into()]);
    pair.expect(["Corn"; 2], ["13", "9", "0"]);
}

#[test]
fn undo_leaves_the_timer_running_and_back_closes_a_dialog() {
    let site = Offline::new();
    let page = site.open("play.html#id=42", PHONE);
    page.run(
        "let time = Date.now(); Date.now = () => time;
         await click('#sides [value=a]'); await click('#more'); await click('#veil [value=timer-2]');
         time += 30000; await pick('amber'); time += 30000; await click('#undo'); await says('#clock', '1:00')",
    );
    page.run("await click('#help'); history.back(); await until(() => $('#veil').hidden)");
    assert_eq!(page.run("return document.body.dataset.state"), "game");
    page.run("await click('#help'); await click('#dialog-close'); history.back(); await shown('#sides')");
}

#[test]
fn a_couple_plays_by_turns_through_links_on_a_static_site() {
    let site = Offline::new();
    let a = Player::at(&site.url("play.html#id=42&side=a"), PHONE);
    a.run("await type('#clue', 'Resin'); await type('#number', 1)");
    let b = a.invite("b", PHONE);
    assert_eq!(b.run("return [$('#clue').value, location.hash.includes('moves')]"), json!(["Resin", false]));
    b.run("await pick('amber'); await click('#end'); await type('#clue', 'Mail'); await click('#more'); await click('#veil [value=send]')");
    let link = b.run("await says('#dialog-text', 'as it stands'); return $('.invitation input').value");
    let link = link.as_str().unwrap();
    for _ in 0..2 {
        a.go(link);
        a.expect("Your partner gives the clue", &["14", "8", "0"]);
        assert_eq!(a.run("return $('#clue').value"), "Mail");
    }
    // B opens the link that B sent, and is asked before A's key is shown.
    b.go(link);
    assert_eq!(b.run("await shown('#lobby-sides button'); return $$('.tile').length"), 0);
    b.run("await click('#lobby-sides [value=b]'); await says('#seat-name', 'Side B')");
    a.go(&link[..link.len() - 20]);
    a.run("await says('#problem', 'lost its end')");
}

#[test]
fn guessers_ask_by_link_and_their_spymaster_s_phone_answers() {
    let (site, key) = (Offline::new(), team_words("42"));
    let red = Player::at(&site.url("play.html#id=42&mode=teams&side=red"), PHONE);
    let guessers = red.invite("guessers", PHONE);
    let question =
        guessers.run(&format!("await pick({}, 'later'); return invitation('spymasters')", json!(key("red")[0])));
    red.go(question.as_str().unwrap());
    red.expect("Red agent", &["8", "8"]);
    guessers.go(red.run("return invitation('guessers')").as_str().unwrap());
    guessers.expect("Red agent", &["8", "8"]);
    guessers.go(question.as_str().unwrap());
    guessers.run("await says('#problem', 'the phone that has your key')");
}

#[test]
fn a_couple_s_tally_goes_from_game_to_game() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=a", PHONE);
    let lose = "await shown('.role'); await pick($('.role.is-black .tile').value, 'partner'); await shown('#next');";
    page.run(&format!("{lose} await click('#next'); await says('#seat-id', '43')"));
    page.reload();
    let tally = page.run(&format!(
        "{lose} return (await shown('#tally')).innerText.replace(/[\u{2066}\u{2069}]/g, '').replace(/\\s/g, ' ')"
    ));
    assert_eq!(tally, "So far: Won 0 · Lost 2 · Score −460");
}

#[test]
fn continue_puts_played_games_first_and_has_each_once() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=a", PHONE);
    page.run("await shown('.tile'); await pick('amber')");
    for seat in ["42&side=b", "1&side=a", "2&side=a", "3&side=a", "4&side=a", "4&side=b"] {
        page.run(&format!("delete document.body.dataset.state; location.hash = 'id={seat}'; await until(() => document.body.dataset.state)"));
    }
    let offered = page.run("location.hash = ''; await shown('#unfinished a'); return $$('#unfinished a').map((each) => each.innerText.replace(/\\s/g, ' '))");
    assert_eq!(offered, json!(["Side A 42", "Side B 4", "Side A 3", "Side A 2"]));
}

#[test]
fn the_page_keeps_to_a_language_that_its_visitor_reads() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&list=ar&side=b", PHONE);
    let shown = page.run(
        "await shown('.tile'); return [document.documentElement.lang, $('#seat-name').innerText, $('#board bdi').lang]",
    );
    assert_eq!(shown, json!(["en", "Side B", "ar"]));

    let many = Vec::from_iter((1..=25).map(|number| format!("Wort{number}"))).join("\n");
    page.speak(&["de"]);
    for path in ["play.html", "play.html?again#id=7"] {
        page.go(&site.url(path));
        page.run(&format!(
            "await shown('#sides'); await type('#start-words', {});
             await type('#start-words', 'Zeppelin'); await click('#sides [value=a]'); await until(() => tile('Zeppelin'))",
            json!(many)
        ));
        assert!(page.text("#seat-list").contains("Deutsch"), "{}", page.text("#seat-list"));
    }
}

#[test]
fn a_phone_has_five_columns_and_shows_a_long_clue_whole() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&mode=teams&side=red", PHONE);
    let rows = "await shown('.tile'); await drawn(); return [...new Set($$('#board .tile').map((tile) => tile.offsetTop))].length";
    assert_eq!(page.run(rows), 5);
    let is_whole = page.run(
        "await type('#clue', 'Donaudampfschifffahrtsgesellschaft and all that sails on it');
         return $('#clue').scrollHeight <= $('#clue').clientHeight && $('#clue').scrollWidth <= $('#clue').clientWidth",
    );
    assert_eq!(is_whole, true);
    let help = page.run("await click('#help'); return $('#veil').innerText");
    assert!(!["circle", "strike", "sheet"].iter().any(|word| help.as_str().unwrap().contains(word)), "{help}");

    let words = Vec::from_iter((0..150).map(|number| format!("Geschwindigkeit{number}"))).join(",");
    let long = site.open(&format!("play.html#id=42&side=a&words={words}"), PHONE);
    assert!(long.run(rows).as_u64() > Some(5));
    assert_eq!(long.run("return $$('#board .tile').pop().offsetWidth === $('#board').offsetWidth"), true);
    assert!(!long.run("await click('#invite'); return $('#veil').innerText").to_string().contains("code"));
}

#[test]
fn next_game_follows_a_campaign_s_run() {
    let site = Offline::new();
    let page = site.open("play.html#id=42&side=a&turns=11,7*2", 390);
    for (id, turns) in [(43, 7), (44, 7), (45, 11)] {
        page.run(&format!(
            "await shown('.role'); await pick($('.role.is-black .tile').value, 'partner'); await click('#next');
            await says('#seat-id', '{id}'); await says('#counts', '{turns}')"
        ));
    }
}
