//! Where Chrome is.

use std::{
    env,
    path::{Path, PathBuf},
};

use crate::problem::{Kind, Problem, Result};

/// The headless shell comes first: it prints twice as fast as the full browser.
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

pub(super) fn find(chosen: Option<&Path>) -> Result<PathBuf> {
    let missing = |message: String| Problem::new(Kind::Unavailable, message).hint(install_hint());
    let chosen =
        chosen.map(PathBuf::from).or_else(|| env::var_os("CHROME").filter(|path| !path.is_empty()).map(PathBuf::from));
    match chosen {
        Some(path) => {
            which::which(&path).map_err(|_| missing(format!("there is no Chrome to run at {}", path.display())))
        }
        None => (NAMES.iter().map(PathBuf::from).chain(places()))
            .find_map(|candidate| which::which(candidate).ok())
            .ok_or_else(|| missing("PDFs and pictures need Chrome or Chromium, and none was found".into())),
    }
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

pub(crate) fn install_hint() -> String {
    let command = if cfg!(target_os = "macos") {
        "brew install --cask google-chrome"
    } else if cfg!(windows) {
        "winget install Google.Chrome"
    } else {
        "on Debian: apt install chromium-headless-shell"
    };
    format!("Install it ({command}), or give its path with --chrome or CHROME. HTML and JSON work without it.")
}
