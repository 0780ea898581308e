//! Requests that are small to send and costly to answer. The benchmark measures the same ones.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use crate::{
    faults::frozen,
    support::{Folder, Server, eventually, files::costly_uploads, sample, words_query},
};

const MEGABYTE: u64 = 1 << 20;

/// The most memory that the server's own process has had.
fn peak(server: &Server) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    kilobytes.unwrap().parse::<u64>().unwrap() << 10
}

#[test]
fn no_format_takes_more_than_the_budget() {
    let server = Server::start("--chrome none");
    for upload in costly_uploads() {
        let reply = server.post("/games/1.json", &upload.bytes);
        assert!(reply.status >= 400 && reply.text().contains(upload.refusal), "{}: {}", upload.name, reply.text());
    }
    assert!(peak(&server) < 400 * MEGABYTE);
    server.wait_for("leased_bytes", 0);
}

#[test]
fn small_lists_pass_large_ones_and_reading_stops_when_its_client_has_gone() {
    let body: String = (0..450_000).map(|number| format!("word{number}\n")).collect();
    let some_were_unread = || {
        let server = Server::start("--chrome none --cache-mb 0 --queue-timeout 600 --body-timeout 600");
        let answered = || server.folder.text("log").matches("POST /words.json 200").count();
        let mut large = [(); 4].map(|()| {
            let mut stream = server.begin(&format!("POST /words.json .\r\nContent-Length: {}", body.len()));
            stream.write_all(body.trim_end().as_bytes()).unwrap();
            stream
        });
        // No list is read before its last byte, so they all join the line together.
        large.iter_mut().for_each(|stream| stream.write_all(b"\n").unwrap());
        eventually("large lists waited", || server.metric("waiting") > 0 || answered() == 4);
        server.get(&format!("/games/1.json?{}", words_query("clean.txt"))).ok();
        drop(large);
        server.wait_for("leased_bytes", 0);
        answered() < 4
    };
    // Nothing can hold the reader still, so it may finish while this test is kept waiting. A server that made the small
    // list wait would finish every time.
    assert!((0..3).any(|_| some_were_unread()));
}

#[test]
fn stalled_uploads_do_not_shut_out_a_small_one() {
    let server = Server::start("--chrome none --body-timeout 600 --queue-timeout 600");
    let stall = |_| {
        let mut stream = server.begin("POST /games/1.json .\r\nContent-Length: 8000000");
        stream.write_all(&[b'a'; 300_000]).unwrap();
        stream
    };
    let _stalled: Vec<_> = (0..6).map(stall).collect();
    let one_was_cut_off = || server.folder.text("log").contains("POST /games/1.json 408");
    eventually("the large places were taken", || server.metric("waiting") == 2 || one_was_cut_off());
    server.post("/games/1.json", &fs::read(sample("clean.txt")).unwrap()).ok();
    // Those that wait for a large place have the stalled ones cut off, long before their time is up.
    eventually("one was cut off", one_was_cut_off);
}

#[test]
fn a_wait_for_a_place_ends_in_a_503() {
    let server = frozen("--queue-timeout 1");
    let _printing: Vec<_> = (0..6).map(|id| server.begin(&format!("GET /games/{id}.pdf?games=20 ."))).collect();
    server.wait_for("queue_depth", 6);
    assert_eq!(server.get("/games/late.pdf?games=20").refused(503, "busy").header("retry-after"), "2");
}

#[test]
fn packs_leave_room_in_the_queue_for_a_single_game() {
    let server = frozen("--queue 4");
    let _packs: Vec<_> = (0..3).map(|id| server.begin(&format!("GET /games/{id}.pdf?games=20 ."))).collect();
    server.wait_for("queue_depth", 3);
    server.get("/games/late.pdf?games=20").refused(503, "busy");
    let _single = server.begin("GET /games/single.pdf .");
    server.wait_for("queue_depth", 4);
}

/// A server, and a client of it that has read one byte of a large file.
fn with_unread_response(body_timeout: u32) -> (Server, TcpStream) {
    let server = Server::start(&format!("--chrome none --cache-mb 0 --body-timeout {body_timeout}"));
    let mut unread = server.begin("GET /games/1.html?games=200&mode=teams&mix=20,20,20,4 .");
    unread.read_exact(&mut [0; 1]).unwrap();
    (server, unread)
}

#[test]
fn an_unread_response_is_counted_until_its_client_has_gone() {
    let (server, unread) = with_unread_response(600);
    assert!(server.metric("leased_bytes") > 10 * MEGABYTE);
    drop(unread);
    server.wait_for("leased_bytes", 0);
}

#[test]
fn an_unread_response_is_cut_off() {
    let (server, mut unread) = with_unread_response(1);
    server.wait_for("leased_bytes", 0);
    let mut rest = Vec::new();
    assert!(unread.read_to_end(&mut rest).is_err() && !rest.ends_with(b"</html>\n"));
}

#[test]
fn a_pack_of_any_format_stops_when_its_client_has_gone() {
    let server = Server::start("--chrome none --max-games 10000");
    for (dropped, ending) in (1..).zip(["json", "html"]) {
        let pack = server.begin(&format!("GET /games/1.{ending}?mode=solo&level=hard&games=10000 ."));
        eventually("the work began", || server.metric("leased_bytes") > 0);
        drop(pack);
        server.wait_for("queue_dropped_total", dropped);
        server.wait_for("leased_bytes", 0);
    }
}

/// Each is larger than a socket's buffers, so the server still holds it when its first byte has been read.
#[test]
fn feeds_and_pages_are_counted_until_their_client_has_gone() {
    let folder = Folder::new();
    for page in ["game", "embed", "solution", "problem"] {
        folder.write(&format!("own/{page}.html"), "x".repeat(8 << 20));
    }
    let server = Server::start_in(folder, "--chrome none --templates own --body-timeout 600");
    let words: Vec<_> = (0..6000).map(|number| format!("word{number}")).collect();
    let feed = format!("feed.xml?words={}", words.join(","));
    for path in [&feed, "games/1/game.html", "games/1/embed.html", "games/1/answers.html", "games/1.pfd"] {
        let mut unread = server.begin(&format!("GET /{path} .\r\nAccept: text/html"));
        unread.read_exact(&mut [0; 1]).unwrap();
        assert!(server.metric("leased_bytes") > 5 * MEGABYTE, "{path:.30}");
        drop(unread);
        server.wait_for("leased_bytes", 0);
    }
}
