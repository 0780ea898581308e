//! Where Chrome is.

use std::{
    collections::HashSet,
    env, fs,
    path::{Path, PathBuf},
};

use super::advice::install_hint;
use crate::problem::{Kind, Problem, Result};

/// The headless shell comes first: it prints twice as fast as the full browser. `scripts/setup` has these too.
const NAMES: [&str; 10] = [
    "chromium-headless-shell",
    "chrome-headless-shell",
    "headless_shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
];

const MAC_APPS: [&str; 3] = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_PROGRAMS: [&str; 3] = [
    r"Google\Chrome\Application\chrome.exe",
    r"Chromium\Application\chrome.exe",
    r"Microsoft\Edge\Application\msedge.exe",
];
const LINUX_PLACES: [&str; 3] =
    ["/usr/lib64/chromium-browser/headless_shell", "/opt/google/chrome/chrome", "/snap/bin/chromium"];

/// The browsers to try, best first. If the user chose one, it is the only one.
pub(super) fn candidates(chosen: Option<&Path>) -> Result<Vec<PathBuf>> {
    let missing = |message: String| Problem::new(Kind::Unavailable, message).hint(install_hint());
    let chosen =
        chosen.map(PathBuf::from).or_else(|| env::var_os("CHROME").filter(|path| !path.is_empty()).map(PathBuf::from));
    if let Some(path) = chosen {
        let found =
            which::which(&path).map_err(|_| missing(format!("there is no Chrome to run at {}", path.display())));
        return Ok(vec![found?]);
    }
    let mut found = Vec::new();
    let mut seen = HashSet::new();
    for name in NAMES.iter().map(PathBuf::from).chain(places()) {
        for path in which::which_all(name).into_iter().flatten() {
            // One browser often has several names.
            if seen.insert(fs::canonicalize(&path).unwrap_or_else(|_| path.clone())) {
                found.push(path);
            }
        }
    }
    if found.is_empty() {
        return Err(missing("PDFs and pictures need Chrome or Chromium, and none was found".into()));
    }
    Ok(found)
}

fn places() -> Vec<PathBuf> {
    if cfg!(target_os = "macos") {
        let roots = [Some(PathBuf::from("/")), env::home_dir()].into_iter().flatten();
        roots
            .flat_map(|root| MAC_APPS.map(|app| root.join(format!("Applications/{app}.app/Contents/MacOS/{app}"))))
            .collect()
    } else if cfg!(windows) {
        let roots = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].into_iter().filter_map(env::var_os);
        roots.flat_map(|root| WINDOWS_PROGRAMS.map(|program| Path::new(&root).join(program))).collect()
    } else {
        LINUX_PLACES.map(PathBuf::from).to_vec()
    }
}
