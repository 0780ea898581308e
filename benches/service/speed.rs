//! How fast games are printed, against a new tab for each.

use std::{process::Command, thread, time::Duration};

use tempfile::TempDir;

use crate::{
    baseline::Baseline,
    processes::{CLUEPAD, Service},
    timing::{medians, milliseconds, output},
};

/// The kinds of game, each as a query.
const KINDS: [&str; 5] = ["mode=coop", "mode=teams", "mode=solo", "list=ja", "list=pictures"];
/// A server is warm once it has printed this many games of a kind, in packs, and then [`WARM_SINGLES`] one by one.
const WARM_GAMES: usize = 400;
const WARM_SINGLES: usize = 30;
const PACK: usize = 100;

/// Times the baseline on the HTML at `path`, and then lets its closed tab finish dying.
fn time_baseline(baseline: &mut Baseline, service: &Service, path: &str) -> f64 {
    let html = String::from_utf8(service.get(path)).unwrap();
    let taken = milliseconds(|| baseline.print(&html));
    thread::sleep(Duration::from_millis(50));
    taken
}

/// The baseline's median for a game of one kind.
fn usual_time(baseline: &mut Baseline, service: &Service, query: &str) -> f64 {
    medians(1, 9, |id| [time_baseline(baseline, service, &format!("/games/{id}.html?{query}"))])[0]
}

/// A server whose browser runs, and has printed nothing.
fn new_service(chrome: &str) -> Service {
    let service = Service::cluepad(chrome);
    service.get("/healthz");
    service
}

fn warm_service(chrome: &str, query: &str) -> Service {
    let service = new_service(chrome);
    for round in 0..WARM_GAMES / PACK {
        service.get(&format!("/games/warm{round}-1.pdf?games={PACK}&{query}"));
    }
    service
}

/// Takes turns with the baseline on single games, each with the query for its number.
fn race(name: &str, service: &Service, baseline: &mut Baseline, rounds: usize, query: impl Fn(usize) -> String) {
    let [ours, theirs] = medians(WARM_SINGLES, rounds, |id| {
        let path = |ending| format!("/games/{id}.{ending}?{}", query(id));
        [milliseconds(|| service.get(&path("pdf"))), time_baseline(baseline, service, &path("html"))]
    });
    println!("{name}: {ours:.1} ms, baseline {theirs:.0} ms: {:.1} times as fast", theirs / ours);
}

pub(crate) fn single(chrome: &str) {
    let mut baseline = Baseline::start(chrome);
    for query in KINDS {
        race(&format!("one game, {query}"), &warm_service(chrome, query), &mut baseline, 61, |_| query.to_owned());
    }
}

pub(crate) fn pack(chrome: &str) {
    let mut baseline = Baseline::start(chrome);
    for query in KINDS {
        let service = warm_service(chrome, query);
        let [ours, bytes, theirs] = medians(0, 5, |round| {
            let mut bytes = 0;
            let ours =
                milliseconds(|| bytes = service.get(&format!("/games/s{round}-1.pdf?games={PACK}&{query}")).len());
            [ours / PACK as f64, bytes as f64, usual_time(&mut baseline, &service, query)]
        });
        println!(
            "pack of {PACK}, {query}: {ours:.1} ms a game and {:.2} MB, baseline {theirs:.0} ms: {:.0} times as fast",
            bytes / 1e6,
            theirs / ours
        );
    }
}

/// Games that have little in common with those before them.
pub(crate) fn fresh(chrome: &str) {
    let service = new_service(chrome);
    let mut baseline = Baseline::start(chrome);
    let words = |id| Vec::from_iter((0..30).map(|word| format!("w{id}rd{word}"))).join(",");
    race("new words in each game", &service, &mut baseline, 31, |id| format!("words={}", words(id)));
    race("a new title on each game", &service, &mut baseline, 31, |id| format!("title=Class+{id}"));
    race("with extra.css", &Service::styled(chrome, Some(".foot { color: #333 }")), &mut baseline, 31, |_| {
        String::new()
    });
}

/// The first work of a new process.
pub(crate) fn cold(chrome: &str) {
    let folder = TempDir::new().unwrap();
    for query in KINDS {
        let [first, next, first_pack, command] = medians(0, 5, |_| {
            let time = |service: &Service, path: String| milliseconds(|| service.get(&path));
            let service = new_service(chrome);
            let first = time(&service, format!("/games/first.pdf?{query}"));
            let [next] = medians(0, 9, |id| [time(&service, format!("/games/{id}.pdf?{query}"))]);
            let first_pack = time(&new_service(chrome), format!("/games/1.pdf?games={PACK}&{query}"));
            let arguments = ["print", "1", &format!("--{query}"), "-o", "1.pdf", "--chrome", chrome];
            let command = milliseconds(|| output(Command::new(CLUEPAD).args(arguments).current_dir(&folder)));
            [first, next, first_pack / PACK as f64, command]
        });
        println!(
            "cold, {query}: first game {first:.0} ms, the next nine {next:.0} ms, first pack {first_pack:.1} ms a game, \
            cluepad print {command:.0} ms"
        );
    }
}

/// A whole site, with all its files, against the baseline's one PDF for each game.
pub(crate) fn site(chrome: &str) {
    const GAMES: usize = 200;
    let service = Service::cluepad(chrome);
    let mut baseline = Baseline::start(chrome);
    let [ours, theirs] = medians(0, 3, |_| {
        let folder = TempDir::new().unwrap();
        let arguments = ["build", "--games", &GAMES.to_string(), "--chrome", chrome];
        let ours = milliseconds(|| output(Command::new(CLUEPAD).args(arguments).current_dir(&folder)));
        [ours / GAMES as f64, usual_time(&mut baseline, &service, "")]
    });
    println!("site of {GAMES}: {ours:.1} ms a game, baseline {theirs:.0} ms: {:.1} times as fast", theirs / ours);
}
