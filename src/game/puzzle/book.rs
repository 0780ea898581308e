//! Clue books: those in `wordlists/clues/`, and the one that a user's table makes.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{Hash, Hasher},
    sync::{Arc, LazyLock, OnceLock},
};

use include_dir::{Dir, include_dir};
use roaring::RoaringBitmap;
use serde::Serialize;

use super::synonyms::Synonyms;
use crate::{
    game::deck::set_of,
    words::{NamedList, WordList, key},
};

pub(super) static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/wordlists/clues");

/// The text of a built-in book, and the book once it has been asked for.
type LazyBook = (&'static str, OnceLock<Arc<Book>>);

/// The built-in books, by their lists' names.
static WRITTEN: LazyLock<BTreeMap<&str, LazyBook>> = LazyLock::new(|| {
    let book = |file: &'static include_dir::File| {
        Some((file.path().to_str()?.strip_suffix(".txt")?, (file.contents_utf8()?, OnceLock::new())))
    };
    FILES.files().filter_map(book).collect()
});

/// A clue with the words that have to do with it. Each word is given by its place in the list, in rising order.
#[derive(Debug, Default, Serialize)]
pub(super) struct Clue {
    pub(super) text: String,
    pub(super) plain: Vec<usize>,
    /// These fit by a second meaning or a set phrase.
    pub(super) second: Vec<usize>,
    /// Anyone could defend these, so they are never on a board with the clue.
    pub(super) near: Vec<usize>,
    /// These are made when a puzzle first tries the clue.
    #[serde(skip)]
    pub(super) sets: OnceLock<Box<Sets>>,
}

/// A clue's words as sets, since a table's clue may have a large part of the list.
#[derive(Debug)]
pub(super) struct Sets {
    pub(super) plain: RoaringBitmap,
    pub(super) second: RoaringBitmap,
    /// Its words of all three kinds.
    pub(super) all: RoaringBitmap,
}

impl Clue {
    pub(super) fn fits(&self, word: usize) -> bool {
        self.plain.binary_search(&word).is_ok() || self.second.binary_search(&word).is_ok()
    }

    pub(super) fn is_near(&self, word: usize) -> bool {
        self.near.binary_search(&word).is_ok()
    }

    pub(super) fn sets(&self) -> &Sets {
        self.sets.get_or_init(|| {
            let [plain, second, near] =
                [&self.plain, &self.second, &self.near].map(|words| set_of(words.iter().copied()));
            Box::new(Sets { all: near | &plain | &second, plain, second })
        })
    }
}

/// The clues for one list.
#[derive(Debug, Serialize)]
pub(crate) struct Book {
    /// A puzzle takes its clues from one hand, and the next puzzle from the next.
    pub(super) hands: Vec<Vec<Clue>>,
    /// The name of a built-in book.
    pub(crate) name: Option<&'static str>,
    /// Whether it is a user's table, which has one hand and only plain fits.
    pub(crate) is_table: bool,
    /// Only a table has these, since a written book lists all its near words.
    #[serde(skip)]
    pub(super) synonyms: Synonyms,
}

impl Book {
    /// The names of the built-in lists that have a book.
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        WRITTEN.keys().copied()
    }

    /// Whether [`Self::written_for`] gives a book. It does not parse one.
    pub(crate) fn exists_for(list: &NamedList) -> bool {
        list.built_in.is_some_and(|name| WRITTEN.contains_key(name))
    }

    /// The book of a built-in list. It names that list's words, so it does not suit an operator's list of the same name.
    pub(crate) fn written_for(list: &NamedList) -> Option<Arc<Self>> {
        let (text, book) = WRITTEN.get(list.built_in?)?;
        Some(book.get_or_init(|| Arc::new(Self { name: list.built_in, ..Self::parse(text, &list.words) })).clone())
    }

    /// A line is `clue | plain fits | second meanings | near words`, and an empty line ends a hand.
    fn parse(text: &str, list: &WordList) -> Self {
        let places: HashMap<_, _> = list.words().into_iter().zip(0..).collect();
        let clue = |line: &str| {
            let mut parts = line.split(" | ");
            let text = parts.next().unwrap_or_default().to_owned();
            let mut words = || parts.next().unwrap_or_default().split_whitespace().map(|word| places[word]).collect();
            Clue { text, plain: words(), second: words(), near: words(), sets: OnceLock::new() }
        };
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).collect();
        let hands = lines.split(|line| line.is_empty()).map(|hand| hand.iter().copied().map(clue).collect());
        Self { hands: hands.collect(), name: None, is_table: false, synonyms: Synonyms::default() }
    }

    /// Entries that share a clue form a group. The groups are in the order of their first words.
    pub(crate) fn of_table(list: &WordList) -> Self {
        let mut clues = Vec::<Clue>::new();
        let mut indexes = HashMap::new();
        for (place, entry) in list.iter().enumerate() {
            for text in &entry.clues {
                let index = *indexes.entry(key(text)).or_insert_with_key(|key| {
                    clues.push(Clue { text: text.clone(), near: Vec::from_iter(list.place(key)), ..Clue::default() });
                    clues.len() - 1
                });
                if clues[index].plain.last() != Some(&place) {
                    clues[index].plain.push(place);
                }
            }
        }
        Self { synonyms: Synonyms::among(&clues), hands: vec![clues], name: None, is_table: true }
    }

    pub(crate) fn clues(&self) -> impl Iterator<Item = &str> {
        self.hands.iter().flatten().map(|clue| clue.text.as_str())
    }
}

/// A book follows from its list, which stands for it in a job's digest.
impl Hash for Book {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Library;

    #[test]
    fn line_ends_do_not_change_a_books_hands() {
        let (text, _) = WRITTEN["en"];
        let list = &Library::built_in().get("en").unwrap().words;
        let books = [text.to_owned(), text.replace('\n', "\r\n")].map(|text| Book::parse(&text, list));
        assert_eq!(books[0].hands.len(), 30);
        assert_eq!(serde_json::json!(books[0]), serde_json::json!(books[1]));
    }
}
