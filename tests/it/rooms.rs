//! The relay, as any client sees it.

use std::net::TcpStream;

use serde_json::{Value, json};

use crate::support::{Reply, Server, eventually, status};

fn path(room: &str) -> String {
    format!("/room?token={room:_<22}")
}

fn post(server: &Server, room: &str, round: u32, messages: &[impl serde::Serialize]) -> Reply {
    server.post(&path(room), json!({ "round": round, "messages": messages }).to_string().as_bytes())
}

fn listening(room: &str, member: &str, after: &Value) -> String {
    format!("{}&member={member}&seat={member}&after={}", path(room), after["cursor"].as_str().unwrap_or_default())
}

fn news(server: &Server, room: &str, member: &str, after: &Value) -> Value {
    server.get(&listening(room, member, after)).json()
}

/// A request that waits for news.
fn wait(server: &Server, room: &str, member: &str) -> TcpStream {
    let joined = news(server, room, member, &Value::Null);
    server.begin(&format!("GET {} .", listening(room, member, &joined)))
}

#[test]
fn a_room_holds_each_message_once_and_only_its_latest_round() {
    let server = Server::start("--chrome none");
    let parts = |news: &Value| json!([news["round"], news["whole"], news["messages"], news["seats"]]);
    assert_eq!(post(&server, "one", 0, &["x", "y", "x"]).status, 204);
    let first = news(&server, "one", "a", &Value::Null);
    assert_eq!(parts(&first), json!([0, true, ["x", "y"], []]));
    assert_eq!(parts(&news(&server, "other", "b", &first)), json!([0, true, [], []]));

    let waiting = wait(&server, "one", "b");
    post(&server, "one", 0, &["y", "z"]);
    assert_eq!(status(waiting), "200");
    let second = news(&server, "one", "a", &first);
    assert_eq!((&second["whole"], &second["messages"]), (&json!(false), &json!(["z"])));
    post(&server, "one", 2, &["new"]);
    post(&server, "one", 1, &["late"]);
    let third = news(&server, "one", "a", &second);
    assert_eq!(parts(&third).as_array().unwrap()[..3], [json!(2), json!(true), json!(["new"])]);
    assert_eq!(server.get(&listening("one", "a", &Value::Null)).header("cache-control"), "no-store");
}

#[test]
fn each_limit_has_a_refusal_that_names_it_and_loses_nothing() {
    let server = Server::start("--chrome none --max-rooms 1");
    server.get("/room?token=short&member=a&seat=a").refused(400, "22 to 64");
    server.get(&format!("{}&member=a&seat=%3Cb%3E", path("one"))).refused(400, "seat");
    server.post(&path("one"), b"[").refused(400, "Send JSON");
    post(&server, "one", 0, &["kept"]);
    post(&server, "one", 1, &["x".repeat(25 << 10)]).refused(413, "limit of 24 KB");
    post(&server, "one", 0, &["x", "y", "z"].map(|letter| letter.repeat(22 << 10))).refused(413, "64 KB in all");
    post(&server, "one", 0, &(0..1000).map(|number| number.to_string()).collect::<Vec<_>>()).refused(413, "1000 moves");
    assert_eq!(status(server.begin(&format!("POST {} .\r\nContent-Length: 999999", path("one")))), "413");
    assert_eq!(news(&server, "one", "a", &Value::Null)["messages"], json!(["kept"]));

    post(&server, "two", 0, &["x"]).refused(503, "limit of rooms");
    let _others = ["b", "c", "d", "e"].map(|member| news(&server, "one", member, &Value::Null));
    server.get(&listening("one", "f", &Value::Null)).refused(503, "limit of phones");
}

#[test]
fn a_phone_that_hangs_up_has_left_and_its_empty_room_makes_way() {
    let server = Server::start("--chrome none --max-rooms 1");
    let waiting = wait(&server, "one", "a");
    assert_eq!(server.metric("room_members"), 1);
    drop(waiting);
    server.wait_for("room_members", 0);
    assert_eq!((post(&server, "two", 0, &["x"]).status, server.metric("rooms")), (204, 1));
}

#[test]
fn new_rooms_count_against_the_rate_limit_and_their_use_does_not() {
    let server = Server::start("--chrome none --rate-limit 1");
    for message in ["x", "y", "z"] {
        assert_eq!(post(&server, "one", 0, &[message]).status, 204);
    }
    post(&server, "two", 0, &["x"]).refused(429, "too many requests");
}

const GREEDY: &str = "192.0.2.1";
const SCHOOL: &str = "192.0.2.2";

/// Joins through a proxy, which has added `address` to whatever the client claimed.
fn join_from(server: &Server, address: &str, room: &str, member: &str) -> Reply {
    let forwarded = format!("198.51.100.{}, {address}", member.len());
    server.send("GET", &listening(room, member, &Value::Null), &[("x-forwarded-for", &forwarded)], &[])
}

/// A request from `address` that waits for news.
fn wait_from(server: &Server, address: &str, room: &str, member: &str) -> TcpStream {
    let joined = join_from(server, address, room, member).json();
    server.begin(&format!("GET {} .\r\nX-Forwarded-For: {address}", listening(room, member, &joined)))
}

#[test]
fn a_client_that_holds_every_room_gives_way_down_to_an_equal_share() {
    let server = Server::start("--chrome none --trust-proxy --max-rooms 4");
    let mut held: Vec<_> = (0..4).map(|room| wait_from(&server, GREEDY, &format!("g{room}"), "a")).collect();
    join_from(&server, GREEDY, "more", "another").refused(503, "limit of rooms");
    let _class = ["one", "two"].map(|room| wait_from(&server, SCHOOL, room, "a"));
    assert_eq!(status(held.remove(0)), "503");
    for address in [GREEDY, SCHOOL] {
        join_from(&server, address, "more", "a").refused(503, "limit of rooms");
    }
    assert_eq!((server.metric("rooms"), server.metric("room_members")), (4, 4));
}

#[test]
fn a_class_behind_one_address_gets_in_while_another_client_holds_every_place() {
    let server = Server::start("--chrome none --trust-proxy --max-rooms 20");
    // A member that has been answered counts for some seconds only, so the places may have to be filled again.
    let is_full = || {
        let join = |place: usize| join_from(&server, GREEDY, &format!("g{}", place / 10), &place.to_string()).status;
        (0..=100).map(join).any(|status| status == 503)
    };
    eventually("every place was taken", is_full);
    for phone in 0..40 {
        join_from(&server, SCHOOL, "class", &phone.to_string()).ok();
    }
    assert!(server.metric("room_members") <= 100);
}

#[test]
fn a_client_may_try_few_codes_and_a_right_one_is_then_refused_like_a_wrong_one() {
    let server = Server::start("--chrome none --trust-proxy");
    let ask = |address: &str, code: &str| {
        server.send("GET", &format!("/room?token={code}&member=m&seat=a"), &[("X-Forwarded-For", address)], &[]).status
    };
    assert_eq!(ask("192.0.2.1", "K7QF2MXD"), 200);
    let refused = (0..1000).position(|guess| ask("192.0.2.2", &format!("{guess:08}")) == 429);
    assert!(refused.is_some_and(|tried| tried >= 120), "{refused:?}");
    // One more try comes due each second, and the wrong code takes that.
    assert!(
        (0..20)
            .any(|guess| ask("192.0.2.2", &format!("WRONG{guess:03}")) == 429 && ask("192.0.2.2", "K7QF2MXD") == 429)
    );
    assert!((0..200).all(|_| ask("192.0.2.1", "K7QF2MXD") == 200));
}
