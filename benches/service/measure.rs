//! The measurements. Rivals take turns within one run, so that the machine's moods touch both alike.

use std::{
    fs,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::{
    pages::pages,
    processes::{CLUEPAD, Service, megabytes, megabytes_with_children},
    rooms::rooms,
    speed::{cold, fresh, pack, single, site},
    strain::{beside_packs, costly},
    timing::{medians, milliseconds, output},
};

pub(crate) fn run(chosen: &[String]) {
    let chrome = &std::env::var("CHROME").unwrap_or_else(|_| "chromium-headless-shell".into());
    println!(
        "{} cores, {}",
        thread::available_parallelism().unwrap(),
        output(Command::new(chrome).arg("--version")).trim()
    );
    type Part = fn(&str);
    let parts: [(&str, Part); 13] = [
        ("single", single),
        ("pack", pack),
        ("fresh", fresh),
        ("cold", cold),
        ("site", site),
        ("cached", cached),
        ("memory", memory),
        ("costly", costly),
        ("beside", beside_packs),
        ("rooms", rooms),
        ("build", build),
        ("read", read),
        ("pages", pages),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|choice| choice == name) {
            part(chrome);
        }
    }
}

fn cached(chrome: &str) {
    let service = Service::cluepad(chrome);
    let pdf = service.get("/games/42.pdf");
    let nginx = Service::nginx(&pdf);
    let rate = |service: &Service| {
        let report =
            output(Command::new("wrk").args(["-t1", "-c32", "-d4s", &format!("{}/games/42.pdf", service.url)]));
        assert!(!report.contains("Non-2xx"), "{report}");
        report.lines().find_map(|line| line.strip_prefix("Requests/sec:")?.trim().parse().ok()).unwrap()
    };
    let [ours, theirs] = medians(0, 5, |_| [rate(&service), rate(&nginx)]);
    println!(
        "cached PDF of {} KB: {ours:.0} requests a second, nginx {theirs:.0}: {:.2} of its rate",
        pdf.len() / 1000,
        ours / theirs
    );
}

fn memory(chrome: &str) {
    let service = Service::cluepad(chrome);
    let pid = service.process.id();
    for thousand in 0..10 {
        let mut peaks = [0.0_f64; 3];
        for hundred in (thousand * 10..).take(10) {
            let client = |half| {
                for id in 0..50 {
                    service.get(&format!("/games/{}.pdf", hundred * 100 + half * 50 + id));
                }
            };
            thread::scope(|scope| {
                scope.spawn(|| client(0));
                client(1);
            });
            let now = [megabytes_with_children(pid, "Pss"), megabytes(pid, "Pss"), megabytes_with_children(pid, "Rss")];
            peaks = std::array::from_fn(|index| peaks[index].max(now[index]));
        }
        let [all, own, summed] = peaks;
        println!(
            "memory up to {:5} games: {all:.0} MB with Chrome, {own:.0} MB without ({summed:.0} MB as summed RSS)",
            (thousand + 1) * 1000
        );
    }
}

fn build(chrome: &str) {
    for games in ["100", "1000"] {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(CLUEPAD);
        command.args(["build", "--games", games, "--chrome", chrome]).current_dir(&folder).stderr(Stdio::null());
        let mut all = 0.0_f64;
        let mut own = 0.0_f64;
        let first = milliseconds(|| {
            let mut build = command.spawn().unwrap();
            while build.try_wait().unwrap().inspect(|status| assert!(status.success())).is_none() {
                all = all.max(megabytes_with_children(build.id(), "Pss"));
                own = own.max(megabytes(build.id(), "Pss"));
                thread::sleep(Duration::from_millis(250));
            }
        });
        let again = milliseconds(|| output(&mut command));
        println!(
            "build of {games}: {:.1} s, again {:.2} s; at most {all:.0} MB with Chrome, {own:.0} MB without",
            first / 1000.0,
            again / 1000.0
        );
    }
}

fn read(_: &str) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("list.txt");
    for count in [5_000, 50_000, 500_000] {
        fs::write(&path, (0..count).map(|n| format!("wörd{n}\n")).collect::<String>()).unwrap();
        let [taken] = medians(1, 5, |_| [milliseconds(|| output(Command::new(CLUEPAD).arg("words").arg(&path)))]);
        println!("reading {count} words: {taken:.0} ms");
    }
}
