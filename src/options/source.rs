//! The words of a job: named lists and the user's own, merged.

use std::sync::Arc;

use super::Options;
use crate::{
    game::Mix,
    locale::Locale,
    problem::{Problem, Result, counted},
    words::{Library, NamedList, Reading, WordFile, WordList},
};

/// The words to deal from, and where they came from.
#[derive(Debug, Hash)]
pub(crate) struct Source {
    pub(crate) words: Arc<WordList>,
    pub(crate) named: Vec<Arc<NamedList>>,
    pub(crate) own: Option<Arc<WordList>>,
    pub(crate) notes: Vec<String>,
}

impl Source {
    pub(super) fn resolve(options: &Options, files: &[WordFile], library: &Library) -> Result<Self> {
        let (mut own, mut notes) = (None, Vec::new());
        if options.words.is_some() || !files.is_empty() {
            let list;
            (list, notes) = Reading::of(options.words.as_deref(), files, options.column.as_deref())?.into_list();
            own = Some(Arc::new(list));
        }
        let mut named: Vec<Arc<NamedList>> = Vec::new();
        for name in options.list.as_deref().or(own.is_none().then_some("en")).iter().flat_map(|names| names.split(','))
        {
            let list = library.get(name.trim())?;
            if !named.iter().any(|known| known.name == list.name) {
                named.push(list.clone());
            }
        }
        let lists: Vec<_> = own.iter().chain(named.iter().map(|list| &list.words)).collect();
        let words = match lists[..] {
            [only] => only.clone(),
            _ => Arc::new(WordList::new(lists.iter().flat_map(|list| list.words()).cloned())),
        };
        Ok(Self { words, named, own, notes })
    }

    pub(super) fn check_fills(&self, mix: Mix) -> Result<()> {
        let (have, need) = (self.words.len(), mix.board());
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

    /// The sheet's language when none is chosen.
    pub(crate) fn sheet_lang(&self) -> &'static str {
        Locale::closest(self.named.first().map_or("en", |list| &list.lang)).code
    }
}
