//! Why Chrome did not start, and what to do about it.

use std::{env, io, path::PathBuf};

use crate::problem::{Kind, Problem};

/// What Chrome says when it can make no sandbox.
const NO_SANDBOX: [&str; 3] = ["No usable sandbox", "SUID sandbox helper", "Failed to move to new namespace"];
/// What Ubuntu's stub and snapd say when the snap is missing or may not run.
const NO_SNAP: [&str; 4] = ["snap install", "snap-confine", "snap cgroup", "/snap/"];
/// How many characters of Chrome's log a message quotes.
const LONGEST_CAUSE: usize = 300;

fn mentions(text: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| text.contains(sign))
}

/// The line of Chrome's log that best says why it ended.
pub(super) fn cause_in_log(log: &str) -> Option<String> {
    let line = (log.lines().find(|line| mentions(line, &NO_SANDBOX)))
        .or_else(|| log.lines().rfind(|line| line.contains("FATAL")))
        .or_else(|| log.lines().rfind(|line| !line.trim().is_empty()))?;
    // The process id and the time in front would make each failure look like a new one.
    let line = line.strip_prefix('[').and_then(|rest| rest.split_once("] ")).map_or(line, |(_, said)| said);
    Some(line.chars().take(LONGEST_CAUSE).collect())
}

/// Names each browser that was tried with its cause, and gives the fix for each kind of cause.
pub(super) fn none_started(failures: &[(PathBuf, String)]) -> Problem {
    let mut causes = Vec::new();
    let mut fixes = Vec::new();
    for (path, cause) in failures {
        causes.push(format!("Chrome at {} cannot start: {}", path.display(), cause.trim_end_matches('.')));
        let fix = fix_for(cause);
        if !fixes.contains(&fix) {
            fixes.push(fix);
        }
    }
    Problem::new(Kind::Unavailable, causes.join(". ")).hint(fixes.join(" "))
}

fn fix_for(cause: &str) -> String {
    if mentions(cause, &NO_SANDBOX) {
        return "Its sandbox needs user namespaces: allow them (in Docker, with a seccomp profile; on Ubuntu, with an \
            AppArmor profile), or use a browser that brings its own sandbox (Google Chrome's package, or on Debian: \
            apt install chromium-sandbox)."
            .into();
    }
    if mentions(cause, &NO_SNAP) {
        return "That Chromium is a snap, which is missing or may not run here: install Google Chrome's package, or \
            give another browser's path with --chrome or CHROME."
            .into();
    }
    install_hint()
}

pub(super) fn no_profile(error: &io::Error) -> Problem {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    let message = format!("cannot make a folder for Chrome in {}: {}", env::temp_dir().display(), error.kind());
    Problem::new(Kind::Unavailable, message).hint(format!("Set {variable} to a folder that is writable and has room."))
}

pub(super) fn install_hint() -> String {
    let command = if cfg!(target_os = "macos") {
        "brew install --cask google-chrome"
    } else if cfg!(windows) {
        "winget install Google.Chrome"
    } else {
        "on Debian: apt install chromium-headless-shell"
    };
    format!("Install it ({command}), or give its path with --chrome or CHROME. HTML and JSON work without it.")
}
