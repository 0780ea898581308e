//! The server under requests that are small to send and costly to answer.

use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::{
        Barrier,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use crate::{
    files::costly_uploads,
    processes::{Service, megabytes, megabytes_with_children},
    timing::{medians, milliseconds},
};

/// Sends a request, and gives the stream that its answer will come on.
fn send(service: &Service, start: &str, body: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(service.url.trim_start_matches("http://")).unwrap();
    write!(stream, "{start} HTTP/1.1\r\nHost: bench\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len())
        .unwrap();
    // The server may refuse before it has everything.
    let _ = stream.write_all(body);
    stream
}

fn status(mut stream: TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    let _ = std::io::copy(&mut stream, &mut std::io::sink());
    String::from_utf8_lossy(&line[9..]).into_owned()
}

/// Runs `clients` at once on a new server, while one more asks for single games from its own words.
fn strain(chrome: &str, name: &str, clients: usize, client: impl Fn(&Service, usize) -> String + Sync) {
    let service = Service::cluepad(chrome);
    let pid = service.process.id();
    let is_done = AtomicBool::new(false);
    let words: Vec<_> = (0..30).map(|number| format!("word{number}")).collect();
    let single = |id: usize| milliseconds(|| service.get(&format!("/games/{id}.pdf?words={}", words.join(","))));
    single(0);
    let mut own = 0.0_f64;
    let mut all = 0.0_f64;
    let mut slowest = 0.0_f64;
    let mut statuses = Vec::new();
    let taken = milliseconds(|| {
        thread::scope(|scope| {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    own = own.max(megabytes(pid, "Pss"));
                    all = all.max(megabytes_with_children(pid, "Pss"));
                    thread::sleep(Duration::from_millis(50));
                }
            });
            scope.spawn(|| {
                for id in (1..).take_while(|_| !is_done.load(Relaxed)) {
                    slowest = slowest.max(single(id));
                    thread::sleep(Duration::from_millis(200));
                }
            });
            let client = &client;
            let service = &service;
            let running: Vec<_> = (0..clients).map(|index| scope.spawn(move || client(service, index))).collect();
            statuses.extend(running.into_iter().map(|client| client.join().unwrap()));
            is_done.store(true, Relaxed);
        });
    });
    statuses.sort();
    let answers: Vec<_> =
        statuses.chunk_by(|a, b| a == b).map(|same| format!("{} × {}", same.len(), same[0])).collect();
    println!(
        "{name}: {} in {:.1} s; {own:.0} MB, {all:.0} MB with Chrome; slowest single game {slowest:.0} ms",
        answers.join(", "),
        taken / 1000.0
    );
}

/// Enough words for 200 games, which go through all the common Han characters.
fn chinese_words(length: usize) -> String {
    const WORDS: usize = 5000;
    let characters: Vec<_> = ('\u{4E00}'..='\u{9FA5}').cycle().take(WORDS * length).collect();
    characters.chunks(length).map(|word| String::from_iter(word) + "\n").collect()
}

pub(crate) fn costly(chrome: &str) {
    for upload in costly_uploads() {
        let name = format!("{} ({} bytes)", upload.name, upload.bytes.len());
        strain(chrome, &name, 8, |service, _| status(send(service, "POST /games/1.json", &upload.bytes)));
    }
    let pack = |service: &Service, index| send(service, &format!("GET /games/s{index}.html?games=200&mode=teams"), &[]);
    strain(chrome, "packs of 200 as HTML", 128, |service, index| status(pack(service, index)));
    let never_read = |service: &Service, index| {
        let stream = pack(service, index);
        stream.peek(&mut [0]).unwrap();
        // The server ends the connection with a reset, which leaves an error on the socket.
        let was_cut = (0..600).any(|_| {
            thread::sleep(Duration::from_millis(100));
            stream.take_error().unwrap().is_some()
        });
        if was_cut { "cut off" } else { "kept" }.into()
    };
    strain(chrome, "such packs that are never read", 30, never_read);
    strain(chrome, "packs of 200 as PDF", 8, |service, index| {
        status(send(service, &format!("GET /games/s{index}.pdf?games=200&mode=teams"), &[]))
    });
    let chinese = |service: &Service, index, length| {
        status(send(service, &format!("POST /games/s{index}.pdf?games=200"), chinese_words(length).as_bytes()))
    };
    strain(chrome, "packs of 200 of Chinese words", 2, |service, index| chinese(service, index, 4));
    strain(chrome, "such packs of long words", 6, |service, index| chinese(service, index, 10));
    let first_two = Barrier::new(30);
    strain(chrome, "two such packs, and then packs that are never read", 30, |service, index| {
        if index < 2 {
            chinese(service, index, 4);
        }
        first_two.wait();
        never_read(service, index)
    });
}

pub(crate) fn beside_packs(chrome: &str) {
    const PACKS: usize = 6;
    let service = Service::cluepad(chrome);
    let time = |series| medians(10, 41, |id| [milliseconds(|| service.get(&format!("/games/{series}-{id}.pdf")))])[0];
    let idle = time("idle");
    let is_done = AtomicBool::new(false);
    let packs = AtomicUsize::new(0);
    let busy = thread::scope(|scope| {
        for _ in 0..PACKS {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    service.get(&format!("/games/s{}.pdf?games=200", packs.fetch_add(1, Relaxed)));
                }
            });
        }
        let busy = time("busy");
        is_done.store(true, Relaxed);
        busy
    });
    println!("one game beside {PACKS} packs: {busy:.0} ms, idle {idle:.0} ms: {:.1} times as long", busy / idle);
}
