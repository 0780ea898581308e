//! The words of a job: named lists and the user's own, merged.

use std::sync::Arc;

use crate::{
    locale::Locale,
    options::Options,
    problem::{Problem, Result, counted},
    words::{Budget, Library, NamedList, Reading, WordFile, WordList},
};

/// The words to deal from, and where they came from.
#[derive(Debug, Hash)]
pub(crate) struct Source {
    pub(crate) words: Arc<WordList>,
    pub(crate) named: Vec<Arc<NamedList>>,
    pub(crate) own: Option<Arc<WordList>>,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Source {
    pub(super) fn resolve(options: &Options, files: &[WordFile], library: &Library, budget: &Budget) -> Result<Self> {
        let (mut own, mut notes, mut warnings) = (None, Vec::new(), Vec::new());
        if options.words.is_some() || !files.is_empty() {
            let mut reading = Reading::of(options.words.as_deref(), files, options.reading(), budget)?;
            own = Some(Arc::new(reading.take_list()));
            notes = reading.notes.iter().map(ToString::to_string).collect();
            warnings = reading.warnings.iter().map(ToString::to_string).collect();
        }
        let mut named: Vec<Arc<NamedList>> = Vec::new();
        // Own words replace the default list, and join one that is named.
        let names = if own.is_some() { options.list.clone() } else { Some(options.list()) };
        for name in names.iter().flat_map(|names| names.split(',')) {
            let list = library.get(name.trim())?;
            if !named.iter().any(|known| known.name == list.name) {
                named.push(list.clone());
            }
        }
        let lists: Vec<_> = own.iter().chain(named.iter().map(|list| &list.words)).collect();
        let words = match lists[..] {
            [only] => only.clone(),
            _ => {
                budget.fits(lists.iter().map(|list| list.weight()).sum())?;
                Arc::new(WordList::new(lists.iter().flat_map(|list| list.iter()).cloned()))
            }
        };
        Ok(Self { words, named, own, notes, warnings })
    }

    /// About how many bytes it takes in memory, beside the named lists that all jobs share.
    pub(crate) fn weight(&self) -> usize {
        let is_merged = self.named.len() + usize::from(self.own.is_some()) > 1;
        self.own.as_ref().map_or(0, |own| own.weight()) + if is_merged { self.words.weight() } else { 0 }
    }

    pub(super) fn check_fills(&self, need: usize) -> Result<()> {
        let have = self.words.len();
        if have >= need {
            return Ok(());
        }
        let notes = if self.notes.is_empty() { String::new() } else { format!(" (Notes: {}.)", self.notes.join("; ")) };
        Err(Problem::input(
            "words",
            format!("the list has {}, and this game needs {need}", counted(have, "different word")),
        )
        .hint(format!("Add {} more, name a list to join them, or choose a smaller mix.{notes}", need - have)))
    }

    /// The value of `list` that a link needs, unless it can do without.
    pub(super) fn list_option(&self) -> Option<String> {
        let names = self.named.iter().map(|list| list.name.as_str()).collect::<Vec<_>>().join(",");
        let implied = if self.own.is_some() { String::new() } else { Options::default().list() };
        (names != implied).then_some(names)
    }

    /// The sheet's language when none is chosen.
    pub(crate) fn sheet_lang(&self) -> &'static str {
        Locale::closest(self.named.first().map_or("en", |list| &list.lang)).code
    }
}
