//! The pages, in real Chrome.

mod blog;
mod dark;
mod evening;
mod generator;
mod ids;
mod languages;
mod live;
mod own_clues;
mod own_table;
mod own_words;
mod parity;
mod pictures;
mod play;
mod play_screens;
mod play_storage;
mod players;
mod puzzle;
mod readers;
mod weight;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use crate::support::{Chrome, Folder, Page, Pdf, Ran, Server, Shared};

/// A built site that is opened from `file://`, where there is no server and no network.
struct Offline {
    chrome: Chrome,
    top: PathBuf,
    /// Where a site of one test's own is built.
    folder: Folder,
}

impl Offline {
    /// The standard site, which all tests share and none changes.
    fn new() -> Self {
        static TOP: LazyLock<PathBuf> = LazyLock::new(|| {
            let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join("standard-site");
            Ran::of(Folder::new().command("build --no-pdf --games 1 --redeal --out").arg(&top)).succeeds();
            top
        });
        Self { chrome: Chrome::start(), top: TOP.clone(), folder: Folder::new() }
    }

    /// A site of its own, built from the files in `folder`.
    fn built(folder: Folder, flags: &str) -> Self {
        let site = Self { chrome: Chrome::start(), top: folder.path("some/path"), folder };
        site.build(flags);
        site
    }

    fn with_config(config: &str, flags: &str) -> Self {
        let folder = Folder::new();
        folder.write("cluepad.toml", config);
        Self::built(folder, flags)
    }

    fn build(&self, flags: &str) {
        self.folder.run(&format!("build --no-pdf --out some/path {flags}")).succeeds();
    }

    fn url(&self, path: &str) -> String {
        format!("file://{}/{path}", self.top.display())
    }

    fn open(&self, path: &str, width: u32) -> Page {
        self.chrome.open(&self.url(path), width)
    }
}

/// The pages as a server gives them.
struct Served {
    chrome: Chrome,
    server: Arc<Server>,
}

impl Served {
    fn new() -> Self {
        static SERVER: Shared<Server> = Shared::new();
        Self { server: SERVER.get(|| Server::start("")), chrome: Chrome::start() }
    }

    fn open(&self, path: &str, width: u32) -> Page {
        self.chrome.open(&format!("{}/{path}", self.server.url), width)
    }

    /// The file that the page saves once `script` has pressed Download.
    fn download(page: &Page, script: &str) -> Pdf {
        let bytes = page.run(&format!(
            "let saved; URL.createObjectURL = (blob) => (saved = blob, '#'); HTMLAnchorElement.prototype.click = function () {{ window.savedAs = this.download }};
             {script}; return [...new Uint8Array(await (await until(() => saved)).arrayBuffer())]"
        ));
        Pdf::new(serde_json::from_value(bytes).unwrap())
    }
}

#[test]
fn no_page_scrolls_sideways_and_the_rules_label_their_pictures() {
    let site = Offline::new();
    for (path, last) in [
        ("index.html", ".miniature"),
        ("play.html", "#sides button"),
        ("games/index.html", ".shelf"),
        ("games/1/index.html", ".snippet"),
        ("rules.html", "#solo .pin"),
    ] {
        let page = site.open(path, 360);
        let found = page.run(&format!("await shown('{last}'); $$('details').forEach((each) => each.open = true); return [document.documentElement.scrollWidth <= innerWidth, $$('.pin').length]"));
        assert_eq!(found, serde_json::json!([true, if path == "rules.html" { 15 } else { 0 }]), "{path}");
    }
}
