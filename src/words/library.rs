//! The lists that have a name: the built-in ones and an operator's own.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use icu_locale_core::LanguageIdentifier;
use include_dir::{Dir, include_dir};

use super::{Budget, Hints, Note, Reading, Reason, Warning, WordFile, WordList, exact};
use crate::problem::{Problem, Result, choose_from, quoted};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/wordlists");

/// Built-in lists bypass the reader, whose guesses may improve while these lists may not change.
static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let lists = FILES.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".txt")?;
        let text = file.contents_utf8()?;
        let words = exact::lines(text).map(|snippet| snippet.text.into());
        Some((name.to_owned(), Arc::new(NamedList::new(name, text, WordList::new(words.map(super::Entry::new))))))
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
pub(crate) struct Library {
    lists: BTreeMap<String, Arc<NamedList>>,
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
        if self.lists.contains_key(&name) {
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
        self.lists.insert(name.clone(), Arc::new(NamedList::new(&name, &top, words)));
        Ok((notes, warnings))
    }

    pub(crate) fn get(&self, name: &str) -> Result<&Arc<NamedList>> {
        self.lists.get(&name.to_lowercase()).ok_or_else(|| {
            let names: Vec<_> = self.lists.keys().map(String::as_str).collect();
            Problem::input("list", format!("there is no list {}", quoted(name))).hint(choose_from(name, &names))
        })
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &NamedList> {
        self.lists.values().map(Arc::as_ref)
    }
}
