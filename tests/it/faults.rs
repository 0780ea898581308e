//! Faults in real processes. Freezing the server's own Chrome holds the queue still, so no test depends on speed.

use std::{
    fs,
    io::{ErrorKind, Read, Write},
    mem,
    net::{Shutdown, TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    sync::RwLock,
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Browser, Folder, Server, chrome_path, encoded, eventually, status};

#[derive(PartialEq)]
struct Process {
    pid: Pid,
    command: String,
}

/// The living processes of the Chromes that `server` started.
fn browsers(server: &Server) -> Vec<Process> {
    let process = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        let fields: Vec<_> = stat.rsplit(')').next()?.split_whitespace().collect();
        let command = String::from_utf8_lossy(&fs::read(entry.path().join("cmdline")).ok()?).into_owned();
        (fields[0] != "Z").then(|| (fields[2].to_owned(), Process { pid, command }))
    };
    let all: Vec<_> = fs::read_dir("/proc").unwrap().flatten().filter_map(process).collect();
    let profile = format!("--user-data-dir={}", server.folder.path("tmp").display());
    let groups: Vec<_> =
        all.iter().filter(|(_, process)| process.command.contains(&profile)).map(|(group, _)| group.clone()).collect();
    all.into_iter().filter(|(group, _)| groups.contains(group)).map(|(_, process)| process).collect()
}

/// Signals each process that has `which` in its command line, and returns those.
fn signal_browser(server: &Server, which: &str, signal: Signal) -> Vec<Process> {
    let mut found = browsers(server);
    found.retain(|process| process.command.contains(which) && kill_process(process.pid, signal).is_ok());
    found
}

/// A server whose `--chrome` runs the shell command `first` before it becomes the real one.
fn with_wrapped_chrome(first: &str, arguments: &str) -> Server {
    let folder = Folder::new();
    let script = format!("#!/bin/sh\n{first}\nexec '{}' \"$@\"\n", chrome_path().display());
    fs::set_permissions(folder.write("chrome", script).path("chrome"), fs::Permissions::from_mode(0o755)).unwrap();
    Server::start_in(folder, &format!("--chrome ./chrome {arguments}"))
}

/// A server that has printed a game. While its folder has a file `frozen`, a new Chrome waits before it starts.
fn warm(arguments: &str) -> Server {
    // Each game has a new QR code, and so needs the browser.
    let arguments = format!("--base-url https://example.org {arguments}");
    let server = with_wrapped_chrome("while [ -e frozen ]; do sleep 0.05; done", &arguments);
    server.get("/games/warm.pdf").ok();
    eventually("it was ready", || server.get("/healthz").status == 200);
    server
}

/// A server that can print nothing until it is thawed.
///
/// Only Chrome's tabs are stopped, with the processes that make new ones. The browser still answers the server's
/// watchdog, which therefore leaves it alone. If a print loses patience and replaces it, the new one waits too.
pub(crate) fn frozen(arguments: &str) -> Server {
    let server = warm(arguments);
    freeze(&server, "--type=");
    server
}

/// A server whose whole Chrome is stopped, and which cannot finish replacing it until a new one is allowed.
pub(crate) fn wholly_frozen() -> Server {
    let server = warm("");
    freeze(&server, "");
    server
}

fn freeze(server: &Server, which: &str) {
    server.folder.write("frozen", "");
    // A process may start another just before it stops.
    let mut stopped = Vec::new();
    eventually("all of it had stopped", || {
        let before = mem::replace(&mut stopped, signal_browser(server, which, Signal::STOP));
        !before.is_empty() && before == stopped
    });
}

pub(crate) fn allow_a_new_chrome(server: &Server) {
    fs::remove_file(server.folder.path("frozen")).unwrap();
}

fn thaw(server: &Server) {
    allow_a_new_chrome(server);
    signal_browser(server, "", Signal::CONT);
}

/// Hangs up, and waits until the server has seen that.
fn hang_up(mut stream: TcpStream) {
    stream.shutdown(Shutdown::Write).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let end = stream.read(&mut [0]).map_err(|error| error.kind());
    assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset)), "{end:?}");
}

fn profiles(server: &Server) -> usize {
    fs::read_dir(server.folder.path("tmp"))
        .unwrap()
        .flatten()
        .filter(|entry| entry.file_name().to_string_lossy().starts_with("cluepad-"))
        .count()
}

/// Six clients print their own words, `each` times over, while `upset` happens. Each must get its own and no other's.
fn under_load(server: &Server, each: usize, upset: impl FnOnce()) {
    // The last round waits for the upset, so that the load cannot be over before it.
    let last_round = &RwLock::new(());
    thread::scope(|scope| {
        let _held_back = last_round.write().unwrap();
        for client in 0..6 {
            scope.spawn(move || {
                for round in 0..each {
                    if round == each - 1 {
                        drop(last_round.read());
                    }
                    // Only the browser sets a Cyrillic letter.
                    let words: String = (0..25).map(|n| format!("own{client}x{round}xж{n}z\n")).collect();
                    let text = server.post("/games/1.pdf?case=as-is", words.as_bytes()).pdf().pages().concat();
                    assert_eq!(
                        (text.matches("own").count(), text.matches(&format!("own{client}x{round}x")).count()),
                        (100, 100)
                    );
                }
            });
        }
        upset();
    });
}

fn survives(which: &str, signal: Signal) {
    let server = warm("--tabs 2");
    let before = browsers(&server);
    under_load(&server, 8, || {
        eventually("the load began", || server.metric("prints_total") > 3);
        assert!(!signal_browser(&server, which, signal).is_empty(), "no process with {which:?}");
    });
    assert_eq!((server.metric("chrome_restarts_total"), server.metric("prints_total")), (1, 49));
    eventually("the old browser was gone", || browsers(&server).iter().all(|process| !before.contains(process)));
}

#[test]
fn a_killed_chrome_is_replaced_and_every_client_gets_its_own_pdf() {
    survives("", Signal::KILL);
}

#[test]
fn a_frozen_chrome_is_replaced() {
    survives("", Signal::STOP);
}

#[test]
fn a_crashed_tab_is_replaced() {
    survives("--type=renderer", Signal::KILL);
}

#[test]
fn the_browser_is_recycled_with_no_failed_request() {
    let server = warm("--recycle-after 12");
    under_load(&server, 4, || ());
    assert!(server.metric("chrome_restarts_total") >= 2);
    eventually("one profile was left", || profiles(&server) == 1);
}

#[test]
fn a_chrome_that_cannot_start_gives_its_cause_and_the_service_recovers() {
    let server = with_wrapped_chrome("[ -e mended ] || { echo 'libnss3.so is missing' >&2; exit 1; }", "");
    eventually("the cause was known", || server.get("/healthz").text().contains("libnss3.so"));
    let refusal = server.get("/games/42.pdf").refused(503, "libnss3.so is missing");
    assert_eq!((refusal.header("retry-after"), refusal.header("cache-control")), ("2", "no-store"));
    server.folder.write("mended", "");
    eventually("it was ready", || server.get("/healthz").status == 200);
    assert_eq!(server.get("/games/42.pdf").pdf().pages().len(), 2);
}

#[test]
fn a_hundred_requests_print_once_even_when_the_first_hangs_up() {
    let server = frozen("");
    let first = server.begin("GET /games/new.pdf .");
    server.wait_for("queue_depth", 1);
    let others: Vec<_> = (0..99).map(|_| server.begin("GET /games/new.pdf .")).collect();
    server.wait_for("cache_misses_total", 101);
    hang_up(first);
    thaw(&server);
    assert!(others.into_iter().all(|stream| status(stream) == "200"));
    assert_eq!(server.metric("prints_total"), 2);
}

#[test]
fn work_that_nobody_waits_for_is_dropped() {
    let server = frozen("--tabs 1");
    let patient = server.begin("GET /games/patient.pdf .");
    server.wait_for("queue_depth", 1);
    let gone: Vec<_> = (0..5).map(|id| server.begin(&format!("GET /games/{id}.pdf?games=100 ."))).collect();
    server.wait_for("queue_depth", 6);
    gone.into_iter().for_each(hang_up);
    thaw(&server);
    assert_eq!(status(patient), "200");
    server.wait_for("queue_dropped_total", 5);
    assert_eq!(server.metric("prints_total"), 2);
}

#[test]
fn overload_is_refused_while_cached_games_and_pages_are_served() {
    let server = frozen("--queue 2");
    let waiting = ["1", "2"].map(|id| server.begin(&format!("GET /games/{id}.pdf .")));
    server.wait_for("queue_depth", 2);
    assert_eq!(server.get("/games/3.pdf").refused(503, "busy").header("retry-after"), "2");
    for path in ["/healthz", "/games/warm.pdf", "/games/3.html", "/games/3/", "/"] {
        server.get(path).ok();
    }
    assert_eq!(server.metric("queue_depth"), 2);
    thaw(&server);
    assert_eq!(waiting.map(status), ["200", "200"]);
    server.get("/games/3.pdf").ok();
}

#[test]
fn a_single_game_does_not_wait_behind_a_whole_pack() {
    let server = frozen("--tabs 1");
    let pack = server.begin("GET /games/1.pdf?games=200 .");
    server.wait_for("queue_depth", 1);
    let single = server.begin("GET /games/single.pdf .");
    server.wait_for("queue_depth", 2);
    thaw(&server);
    assert_eq!([single, pack].map(status), ["200", "200"]);
    let log = server.folder.text("log");
    assert!(log.find("/games/single.pdf 200").unwrap() < log.find("/games/1.pdf 200").unwrap(), "{log}");
}

#[test]
fn slow_and_oversized_bodies_are_cut_off() {
    let server = Server::start("--chrome none --body-timeout 1");
    assert_eq!(status(server.begin("POST /games/1.json .\r\nContent-Length: 100")), "408");
    assert_eq!(status(server.begin("POST /games/1.json .\r\nContent-Length: 9000000")), "413");
    let server = Server::start("--chrome none");
    let mut endless = server.begin("POST /games/1.json .\r\nTransfer-Encoding: chunked");
    let chunk = format!("10000\r\n{}\r\n", "a".repeat(0x10000));
    (0..130).try_for_each(|_| endless.write_all(chunk.as_bytes())).unwrap();
    assert_eq!(status(endless), "413");
}

#[test]
fn sigterm_finishes_what_is_under_way_and_leaves_nothing() {
    let mut server = frozen("");
    let pid = Pid::from_child(&server.process);
    thread::scope(|scope| {
        let pack = scope.spawn(|| server.get("/games/1.pdf?games=100").pdf().pages().len());
        server.wait_for("queue_depth", 1);
        kill_process(pid, Signal::TERM).unwrap();
        eventually("it took no more requests", || {
            TcpStream::connect(server.url.trim_start_matches("http://")).is_err()
        });
        thaw(&server);
        assert_eq!(pack.join().unwrap(), 200);
    });
    assert!(server.process.wait().unwrap().success());
    eventually("no Chrome was left", || browsers(&server).is_empty());
    assert_eq!(profiles(&server), 0);
}

#[test]
fn sigkill_leaves_no_chrome_and_the_next_start_clears_its_profile() {
    let mut server = warm("");
    server.process.kill().unwrap();
    eventually("no Chrome was left", || browsers(&server).is_empty());
    assert_eq!(profiles(&server), 1);
    crate::support::Ran::of(server.folder.command("print 1").env("TMPDIR", server.folder.path("tmp"))).succeeds();
    assert_eq!(profiles(&server), 0);
}

#[test]
fn neither_a_word_nor_a_template_can_make_chrome_fetch_or_read_anything() {
    let bait = TcpListener::bind("127.0.0.1:0").unwrap();
    bait.set_nonblocking(true).unwrap();
    let address = bait.local_addr().unwrap();
    let folder = Folder::new();
    let secret = folder.write("secret.txt", "hidden treasure").path("secret.txt");
    let markup = format!("<img src=http://{address}/a><iframe src=file://{}></iframe>", secret.display());
    folder.write(
        "own/leaf.html",
        format!("<section class=leaf style='--width:99mm;--height:99mm'>marker{markup}</section>"),
    );
    let text = folder.print("1 --templates own").pages().concat();
    assert!(text.contains("marker") && !text.contains("treasure"));

    let word = format!("<img src=//{address}>");
    let query = format!(
        "case=as-is&mix=6,0,0,0,0,0&words={},b,c,d,e,f&title={}",
        encoded(&word),
        encoded(&format!("</sheet-slot>{word}"))
    );
    let text = Server::start("").get(&format!("/games/1.pdf?{query}")).pdf().pages().concat();
    assert_eq!(crate::support::squeezed(&text).matches(&crate::support::squeezed(&word)).count(), 6);
    assert!(bait.accept().is_err());
}

#[test]
fn chrome_url_prints_with_a_browser_that_runs_elsewhere_and_closes_its_tabs() {
    let (chrome, folder) = (Browser::start(), Folder::new());
    let socket = chrome.url.clone();
    let http = format!("http://{}", socket.split('/').nth(2).unwrap());
    let expected = folder.print("42").pages();
    let tabs = || {
        ureq::get(format!("{http}/json/list"))
            .config()
            .proxy(None)
            .build()
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap()
            .matches("\"id\"")
            .count()
    };
    let before = tabs();
    for address in [&socket, &http] {
        assert_eq!(folder.print(&format!("42 --chrome none --chrome-url {address}")).pages(), expected);
    }
    eventually("its tabs were closed", || tabs() == before);

    let server = Server::start(&format!("--chrome-url {http}"));
    eventually("it was ready", || server.get("/healthz").status == 200);
    drop(chrome);
    eventually("it saw the browser go", || server.get("/healthz").status == 503);
}
