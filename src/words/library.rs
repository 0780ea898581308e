//! The lists that have a name: the built-in ones and an operator's own.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use icu_locale_core::LanguageIdentifier;
use include_dir::{Dir, include_dir};

use super::{Budget, Hints, Note, Reading, Reason, Warning, WordFile, WordList, exact};
use crate::{
    locale::nearest_in_language,
    problem::{Problem, Result, offer, quoted},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/wordlists");

/// An operator's list cannot have one of these names. Any other built-in list gives way to one of its name, which may be
/// older than it and have games in print.
const RESERVED: [&str; 21] = [
    "ar",
    "de",
    "en",
    "en-food",
    "en-kids",
    "en-learners",
    "en-science",
    "en-winter",
    "es",
    "fr",
    "it",
    "ja",
    "ko",
    "nl",
    "pl",
    "pt",
    "ru",
    "sv",
    "tr",
    "uk",
    "zh",
];

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let lists = FILES.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".txt")?;
        Some((name.to_owned(), StoredList::BuiltIn(file.contents_utf8()?, Arc::default())))
    });
    Library { lists: lists.collect() }
});

#[derive(Debug, Hash, PartialEq, Eq)]
pub(crate) struct NamedList {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) lang: String,
    pub(crate) words: Arc<WordList>,
}

impl NamedList {
    /// Takes the title and language from comments such as `# lang: de` at the top of `text`.
    fn new(name: &str, text: &str, words: WordList) -> Self {
        let header = |field| exact::header(text, field);
        let lang = header("lang").and_then(|tag| tag.parse::<LanguageIdentifier>().ok());
        Self {
            name: name.to_owned(),
            title: header("title").unwrap_or_else(|| name.to_owned()),
            lang: lang.map_or_else(|| "en".to_owned(), |lang| lang.to_string()),
            words: Arc::new(words),
        }
    }
}

#[derive(Clone, Debug)]
enum StoredList {
    /// Its text, which is read when it is first needed.
    BuiltIn(&'static str, Arc<OnceLock<Arc<NamedList>>>),
    Added(Arc<NamedList>),
}

impl StoredList {
    fn list(&self, name: &str) -> &Arc<NamedList> {
        match self {
            // Built-in lists bypass the reader, whose guesses may improve while these lists may not change.
            Self::BuiltIn(text, list) => list.get_or_init(|| {
                let entries = exact::lines(text).map(|snippet| super::Entry::new(snippet.text.into()));
                Arc::new(NamedList::new(name, text, WordList::new(entries)))
            }),
            Self::Added(list) => list,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Library {
    lists: BTreeMap<String, StoredList>,
}

impl Library {
    pub(crate) fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Adds `file` under `name`, and returns the notes and warnings from reading it.
    pub(crate) fn add(&mut self, name: &str, file: WordFile) -> Result<(Vec<Note>, Vec<Warning>)> {
        let name = name.to_lowercase();
        let refuse = |why: &str, fix: &str| Err(Problem::input("list", why).hint(fix).at(&file.name));
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            return refuse("a list's name has only letters, digits, hyphens and underscores", "Rename the file.");
        }
        if RESERVED.contains(&name.as_str()) || matches!(self.lists.get(&name), Some(StoredList::Added(_))) {
            return refuse("a list of this name exists already", "Rename the file: a name means one list for ever.");
        }
        let top = String::from_utf8_lossy(&file.bytes[..file.bytes.len().min(1024)]).into_owned();
        let mut reading = Reading::of(None, &[file], Hints::default(), &Budget::full())?;
        let words = reading.take_list();
        let Reading { mut notes, mut warnings, .. } = reading;
        if exact::is_asked_for(&top) {
            warnings.clear();
        }
        // A named list is meant to have comments, since they give its title and language.
        notes.retain(|note| !matches!(note, Note::Skipped { reason: Reason::Comment, .. }));
        self.insert(NamedList::new(&name, &top, words));
        Ok((notes, warnings))
    }

    /// Adds a list that has been read already, in the place of any other of its name.
    pub(crate) fn insert(&mut self, list: NamedList) {
        self.lists.insert(list.name.clone(), StoredList::Added(Arc::new(list)));
    }

    pub(crate) fn get(&self, name: &str) -> Result<&Arc<NamedList>> {
        let found = self.lists.get_key_value(&name.to_lowercase());
        found.map(|(name, stored)| stored.list(name)).ok_or_else(|| {
            let hint = offer(nearest_in_language(name, self.names()), &Vec::from_iter(self.names()));
            Problem::input("list", format!("there is no list {}", quoted(name))).hint(hint)
        })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.lists.keys().map(String::as_str)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &NamedList> {
        self.lists.iter().map(|(name, stored)| &**stored.list(name))
    }
}
