//! The lists that have a name: the built-in ones and an operator's own.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use icu_locale_core::LanguageIdentifier;
use include_dir::{Dir, include_dir};

use super::{Budget, FileNote, Hints, Note, Reading, Reason, Warning, WordFile, WordList, exact};
use crate::{
    locale::nearest_in_language,
    problem::{Problem, Result, offer, quoted},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/wordlists");

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let lists = FILES.files().filter_map(|file| {
        let name = file.path().to_str()?.strip_suffix(".txt")?;
        Some((name.to_owned(), StoredList::BuiltIn { name, text: file.contents_utf8()?, list: Arc::default() }))
    });
    Library { lists: lists.collect() }
});

#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub(crate) struct NamedList {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) lang: String,
    pub(crate) words: Arc<WordList>,
    /// The name of the built-in list that this is, even if it now has another. An operator's list never has one.
    pub(crate) built_in: Option<&'static str>,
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
            built_in: None,
        }
    }
}

#[derive(Clone, Debug)]
enum StoredList {
    /// The `text` is parsed into the `list` when that is first needed.
    BuiltIn {
        name: &'static str,
        text: &'static str,
        list: Arc<OnceLock<Arc<NamedList>>>,
    },
    Added(Arc<NamedList>),
}

impl StoredList {
    fn list(&self) -> &Arc<NamedList> {
        match self {
            // Built-in lists bypass the reader, whose guesses may improve while these lists may not change.
            Self::BuiltIn { name, text, list } => list.get_or_init(|| {
                let entries = exact::lines(text).map(|snippet| super::Entry::new(snippet.text.into()));
                Arc::new(NamedList { built_in: Some(name), ..NamedList::new(name, text, WordList::new(entries)) })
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

    /// Whether there is a list of this name, in any case.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.lists.contains_key(&name.to_lowercase())
    }

    /// Adds `file` under `name`, in the place of any built-in list of that name. It returns the notes and warnings from
    /// reading the file.
    pub(crate) fn add(&mut self, name: &str, file: WordFile) -> Result<(Vec<FileNote>, Vec<Warning>)> {
        let name = name.to_lowercase();
        let refuse = |why: &str, fix: &str| Err(Problem::input("list", why).hint(fix).at(&file.name));
        if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_') {
            return refuse("a list's name has only letters, digits, hyphens and underscores", "Rename the file.");
        }
        if matches!(self.lists.get(&name), Some(StoredList::Added(_))) {
            return refuse("a list of this name exists already", "Rename the file: a name means one list for ever.");
        }
        let mut reading = Reading::of(None, &[file], Hints::default(), &Budget::full())?;
        let words = reading.take_list();
        let Reading { mut notes, mut warnings, shape, .. } = reading;
        if exact::is_asked_for(&shape.comments) {
            warnings.clear();
        }
        // A named list is meant to have comments, since they give its title and language.
        notes.retain(|note| !matches!(note.1, Note::Skipped { reason: Reason::Comment, .. }));
        self.insert(NamedList::new(&name, &shape.comments, words));
        Ok((notes, warnings))
    }

    /// Adds a list that has been read already, in the place of any other of its name.
    pub(crate) fn insert(&mut self, list: NamedList) {
        self.lists.insert(list.name.clone(), StoredList::Added(Arc::new(list)));
    }

    pub(crate) fn get(&self, name: &str) -> Result<&Arc<NamedList>> {
        self.lists.get(&name.to_lowercase()).map(StoredList::list).ok_or_else(|| {
            let hint = offer(nearest_in_language(name, self.names()), &Vec::from_iter(self.names()));
            Problem::input("list", format!("there is no list {}", quoted(name))).hint(hint)
        })
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.lists.keys().map(String::as_str)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &NamedList> {
        self.lists.values().map(|stored| &**stored.list())
    }
}
