mod chrome;
mod devtools;
pub(crate) mod files;
pub(crate) mod host;
mod pdf;
mod server;
#[cfg(target_os = "linux")]
pub(crate) mod webdriver;
mod wire;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, LazyLock, Mutex, Weak},
    thread,
    time::Duration,
};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) use self::{
    chrome::{Browser, Chrome, Page, chrome_path},
    pdf::{Pdf, Picture, Placed, has_in_order, squeezed},
    server::{Reply, Server},
    wire::status,
};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_cluepad");
/// The printer logs this when it has to do without composing pages.
pub(crate) const PRINTED_WHOLE: &str = "some pages are printed whole";
pub(crate) const PAPERS: [&str; 5] = ["a4", "letter", "a5", "half-letter", "a3"];

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The code of each language in `locales/`.
pub(crate) fn languages() -> Vec<&'static str> {
    static CODES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let names = fs::read_dir(root().join("locales")).unwrap().map(|entry| entry.unwrap().file_name());
        let mut codes: Vec<_> =
            names.filter_map(|name| Some(name.to_str()?.strip_suffix(".toml")?.to_owned())).collect();
        codes.sort();
        codes
    });
    CODES.iter().map(String::as_str).collect()
}

/// The query for a game in a language, from its own list or else from that of the language without its region.
pub(crate) fn in_language(code: &str) -> String {
    let has_list = root().join(format!("wordlists/{}.txt", code.to_lowercase())).exists();
    format!("list={}&lang={code}", if has_list { code } else { code.split('-').next().unwrap() })
}

pub(crate) fn sample(name: &str) -> PathBuf {
    root().join("tests/samples").join(name)
}

pub(crate) fn samples(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(sample(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub(crate) fn lines(path: impl AsRef<Path>) -> Vec<String> {
    fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with("# ")).map(str::to_owned).collect()
}

pub(crate) fn strings(value: &Value) -> Vec<String> {
    value
        .as_array()
        .unwrap_or_else(|| panic!("not a list: {value}"))
        .iter()
        .map(|item| item.as_str().unwrap().to_owned())
        .collect()
}

pub(crate) fn encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

/// A sample's words as a part of a query.
pub(crate) fn words_query(name: &str) -> String {
    format!("words={}", encoded(&lines(sample(name)).join("\n")))
}

/// Waits for something that must happen. The limit only turns a hang into a failure.
#[track_caller]
pub(crate) fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if happened() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened that {what}");
}

/// Something costly that tests share. It lives while any of them holds it, so it is still cleaned up at the end.
pub(crate) struct Shared<T>(Mutex<Weak<T>>);

impl<T> Shared<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Weak::new()))
    }

    pub(crate) fn get(&self, make: impl FnOnce() -> T) -> Arc<T> {
        let mut held = self.0.lock().unwrap();
        let value = held.upgrade().unwrap_or_else(|| Arc::new(make()));
        *held = Arc::downgrade(&value);
        value
    }
}

/// An empty folder to run the command in.
pub(crate) struct Folder(TempDir);

pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Every file under `name`, by its path there.
    pub(crate) fn tree(&self, name: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in fs::read_dir(self.path(name)).unwrap().map(Result::unwrap) {
            let own = entry.file_name().into_string().unwrap();
            if entry.path().is_dir() {
                files.extend(
                    self.tree(&format!("{name}/{own}"))
                        .into_iter()
                        .map(|(path, bytes)| (format!("{own}/{path}"), bytes)),
                );
            } else {
                files.insert(own, fs::read(entry.path()).unwrap());
            }
        }
        files
    }

    /// The command, with arguments split at spaces. `@name` stands for a sample's path.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        let argument = |word: &str| word.strip_prefix('@').map_or_else(|| word.into(), sample);
        command
            .args(arguments.split_whitespace().map(argument))
            .current_dir(self.0.path())
            .env_remove("SOURCE_DATE_EPOCH");
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// The PDF that `cluepad print` writes.
    #[track_caller]
    pub(crate) fn print(&self, arguments: &str) -> Pdf {
        let printed = self.run(&format!("print {arguments} -o out.pdf")).succeeds();
        assert!(!printed.err.contains(PRINTED_WHOLE), "{arguments}: {}", printed.err);
        Pdf::new(self.read("out.pdf"))
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        self.run(&format!("print {arguments} -o out.json")).succeeds();
        serde_json::from_slice(&self.read("out.json")).unwrap()
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { code: output.status.code().unwrap_or(-1), out: text(&output.stdout), err: text(&output.stderr) }
    }

    #[track_caller]
    pub(crate) fn succeeds(self) -> Self {
        assert_eq!(self.code, 0, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn says(self, text: &str) -> Self {
        assert!(self.err.contains(text), "expected {text:?} in {:?}", self.err);
        self
    }

    #[track_caller]
    pub(crate) fn fails(self, code: i32, text: &str) -> Self {
        assert_eq!(self.code, code, "{}", self.err);
        self.says(text)
    }
}
