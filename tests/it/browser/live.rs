//! Phones that play together through a server.

use serde_json::json;

use super::{
    play_screens::scan,
    players::{PHONE, Pair, Player, team_words},
};
use crate::support::Server;

const NO_PRINTER: &str = "--chrome none";

#[test]
fn two_phones_play_to_a_win_through_a_restart_and_go_on_together() {
    let server = Server::start(NO_PRINTER);
    let pair = Pair::at(&format!("{}/play.html#id=42", server.url));
    let first_invitation = pair.a.run("await says('#company', 'Connected: Side B'); return invitation('b')");
    pair.b.run("await says('#company', 'Connected: Side A')");
    pair.a.run("await type('#clue', '<b>Sea</b>'); await type('#number', 2)");
    pair.b.run("await until(() => $('#clue').value === '<b>Sea</b>' && $('#number').value === '2')");
    let shared = pair.words("target", "target");
    pair.b.double_tap(&format!("tile({})", json!(shared[0])));
    pair.b.double_tap("shown('#veil [value=pick]')");
    pair.expect(["Target"; 2], ["14", "9", "0"]);
    pair.b.pick(&pair.words("black", "black"));
    pair.expect(["You lost"; 2], ["14", "8", "0"]);
    pair.a.double_tap("shown('#undo')");
    pair.expect(["Give a clue", "Your partner gives the clue"], ["14", "9", "0"]);

    let server = server.restart(NO_PRINTER, || {
        pair.both("await says('#company', 'No connection')");
        // Both mark one pick and end the turn, and only B marks another.
        pair.b.pick(&shared[1..]);
        pair.a.run(&format!("await pick({}, 'partner')", json!(shared[1])));
        pair.both("await click('#end')");
    });
    pair.expect(["Your partner gives the clue", "Give a clue"], ["12", "8", "0"]);

    pair.b.reload();
    pair.a.pick(&[pair.words("neutral", "target"), pair.words("black", "target")].concat());
    pair.expect(["You give the remaining clues", "All your targets are found"], ["6", "7", "0"]);
    pair.b.pick(&[pair.words("target", "neutral"), pair.words("target", "black")].concat());
    pair.expect(["You won together! Score: \u{2066}90"; 2], ["0", "6", "0"]);
    assert!(pair.b.text("#log").contains("<b>Sea</b>"));

    pair.b.double_tap("shown('#next')");
    pair.both("await says('#seat-id', '43')");
    pair.expect(["Give a clue", "Your partner gives the clue"], ["15", "9", "0"]);
    let late = Player::at(first_invitation.as_str().unwrap(), PHONE);
    late.run("await shown('#moved-on'); await says('#lobby-sides [value=b]', 'taken'); await click('#lobby-sides [value=b]'); await click('#veil [value=yes]'); await says('#seat-id', '43')");
    pair.a.run("await says('#company', 'Side B ×2')");
    drop(late);
    pair.a.run("await until(() => $('#company').innerText === 'Connected: Side B')");
    // The finished game is still on the phone, and no longer leads on to the room.
    pair.a.run(
        "location.hash = 'id=42&side=a'; await says('#status', 'You won'); await says('#company', 'Until you invite')",
    );
    assert!(
        !server.folder.text("log").contains(&first_invitation.as_str().unwrap().split("room=").nth(1).unwrap()[..8])
    );
}

#[test]
fn a_spymasters_phone_answers_the_guessers_who_get_the_key_only_at_the_end() {
    let (server, key) = (Server::start(NO_PRINTER), team_words("tigress-7"));
    let red = Player::at(&format!("{}/play.html#id=tigress-7&mode=teams&side=red", server.url), PHONE);
    let (blue, screen) = (red.invite("blue", PHONE), red.invite("guessers", 1920));
    let guesser = Player::at(&scan(&screen, "shown('#join svg')"), PHONE);
    let everyone = [&red, &blue, &screen, &guesser];
    let expect = |status: &str, counts: [&str; 2]| everyone.iter().for_each(|player| player.expect(status, &counts));
    let all_here = "await says('#company', 'Connected: Red spymaster · Blue spymaster · Guessers')";
    guesser.run(&format!("await shown('.tile'); {all_here}"));
    screen.run(all_here);

    guesser.double_tap(&format!("tile({})", json!(key("red")[0])));
    guesser.double_tap("shown('#veil [value=pick]')");
    expect("Red agent Red's turn", ["8", "8"]);
    screen.pick(&key("blue")[..1]);
    expect("Blue's turn", ["8", "7"]);
    guesser.run("await click('#undo')");
    expect("Red's turn", ["8", "8"]);
    guesser.pick(&key("bystander")[..1]);
    expect("Blue's turn", ["8", "8"]);

    let server = server.restart(NO_PRINTER, || {
        guesser.run("await says('#company', 'No connection')");
    });
    guesser.run(all_here);
    // All that a guesser's phone has, and all that its room holds.
    let known = "const token = new URLSearchParams(location.hash.slice(1)).get('room');
        const { messages } = await (await fetch(`room?token=${token}&member=reader&seat=none`)).json();
        return [location.href, ...Object.entries(localStorage), ...messages, document.body.innerHTML].join()";
    let roles = "return $$('#board [class*=is-]').length";
    for (found, word) in key("blue").iter().enumerate() {
        let known = guesser.run(known).as_str().unwrap().to_owned();
        assert!(!known.contains("tigress") && !known.contains(r#""assassin""#) && guesser.run(roles) == 2 + found);
        guesser.pick(std::slice::from_ref(word));
        guesser.expect("Blue", &["8", &(7 - found).to_string()]);
    }
    expect("Blue wins!", ["8", "0"]);
    screen.run(&format!("await until(() => tile({}).matches('.is-assassin'))", json!(key("assassin")[0])));
    assert_eq!(screen.run(roles), 25);

    blue.run("await click('#next')");
    for (player, side) in [(&red, "red"), (&blue, "blue"), (&screen, "guessers"), (&guesser, "guessers")] {
        player.run(&format!("await click('#lobby-sides [value={side}]'); await shown('.tile')"));
    }
    expect("Red's turn", ["9", "8"]);
    assert_eq!((red.text("#seat-id"), guesser.text("#seat-check")), ("tigress-8".into(), red.text("#seat-check")));
    assert!(!guesser.run(known).as_str().unwrap().contains("tigress") && guesser.run(roles) == 0);
    assert_eq!(server.metric("rooms"), 1);
}

#[test]
fn a_big_screen_can_start_the_game_and_invite_both_spymasters() {
    let server = Server::start(NO_PRINTER);
    let screen = Player::at(&format!("{}/play.html#id=42&mode=teams", server.url), 1920);
    screen.run("await click('#sides [value=guessers]')");
    let [red, _blue] = ["red", "blue"].map(|side| screen.invite(side, PHONE));
    let offered = screen.run("await says('#company', 'Red spymaster · Blue spymaster'); await click('#invite'); return texts('.invitation h3')");
    assert_eq!(offered, json!(["Guessers"]));
    red.run("await click('#more'); await click('#veil [value=timer-5]')");
    screen.run("await says('#clock', '4:')");
}

#[test]
fn a_game_that_began_alone_goes_into_its_room_with_every_tab_and_a_refusal_is_shown() {
    let server = Server::start("--chrome none --max-rooms 1");
    let url = format!("{}/play.html#id=42&side=a", server.url);
    let chrome = crate::support::Chrome::start();
    let [older, newer] = [(); 2].map(|()| chrome.open(&url, PHONE));
    let link = newer.run("await shown('.tile'); await pick('amber'); return invitation('b')");
    let partner = Player::at(link.as_str().unwrap(), PHONE);
    partner.expect("Amber", &["14", "9", "0"]);
    older.run("await says('#company', 'Side B')");

    let stranger = Player::at(&url, PHONE);
    stranger.run("await invitation('b'); await says('#company', 'The server is at its limit of rooms'); await pick('amber', 'partner')");
    stranger.expect("Amber", &["14", "9", "0"]);
}

#[test]
#[ignore = "scripts/check-replicas runs it behind nginx"]
fn a_game_outlives_the_replica_that_holds_its_room() {
    let [proxy, replicas] = ["CLUEPAD_PROXY", "CLUEPAD_REPLICAS"].map(|name| std::env::var(name).expect(name));
    let pair = Pair::at(&format!("{proxy}/play.html#id=42"));
    pair.b.pick(&pair.targets("a"));
    pair.expect(["All your targets are found", "You give the remaining clues"], ["6", "8", "0"]);

    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let holds_it = |(_, address): &(&str, &str)| {
        let metrics = agent.get(format!("http://{address}/metrics")).call().unwrap().body_mut().read_to_string();
        metrics.unwrap().contains("cluepad_rooms 1\n")
    };
    let holders: Vec<_> = replicas.split(' ').filter_map(|replica| replica.split_once('@')).filter(holds_it).collect();
    assert_eq!(holders.len(), 1);
    assert!(std::process::Command::new("kill").args(["-KILL", holders[0].0]).status().unwrap().success());

    pair.a.pick(&[pair.words("neutral", "target"), pair.words("black", "target")].concat());
    pair.expect(["You won together!"; 2], ["0", "7", "0"]);
    pair.a.invite("b", PHONE).expect("You won together!", &["0", "7", "0"]);
}

#[test]
fn a_tap_unfolds_a_spymasters_invitation() {
    let server = Server::start(NO_PRINTER);
    let guessers = Player::at(&format!("{}/play.html#id=42&mode=teams&side=guessers", server.url), PHONE);
    guessers.tap("#invite");
    assert_eq!(guessers.run("return $('.invitation.side-red').open"), false);
    guessers.tap(".invitation.side-red summary");
    let link = guessers.run("return (await shown('.invitation.side-red[open] input')).value");
    let red = Player::at(link.as_str().unwrap(), PHONE);
    assert_eq!([red.text("#seat-name"), red.text("#seat-check")], ["Red spymaster", "V5R"]);
}
