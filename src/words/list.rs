//! Words in the one order that the deal draws from. Frozen: see `docs/deal.md`.

use std::{
    hash::{Hash, Hasher},
    ops::Deref,
};

use icu_normalizer::ComposingNormalizerBorrowed;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Letters, budget::ALLOCATION_BYTES};
use crate::pictures;

/// Drops invisible characters, composes accents, and leaves single spaces between the parts.
pub(crate) fn clean(word: &str) -> String {
    let visible = word.replace(['\u{200B}', '\u{FEFF}', '\u{AD}'], "");
    let composed = ComposingNormalizerBorrowed::new_nfc().normalize(&visible);
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What two spellings of one clean word have in common.
pub(crate) fn key(word: &str) -> String {
    word.replace(['\u{2018}', '\u{2019}', '\u{2BC}'], "'").to_lowercase()
}

/// One item of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// This alone decides the deal and the check.
    pub(crate) key: Box<str>,
    pub(crate) face: Face,
    /// The clues that a user's table gives it.
    pub(crate) clues: Box<[String]>,
}

/// What a card shows of an entry. It changes no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Face {
    /// The spelling.
    pub(crate) word: String,
    /// The second line, or nothing.
    pub(crate) gloss: Box<str>,
}

impl Entry {
    /// The entry for a clean word.
    pub(crate) fn new(word: String) -> Self {
        Self { key: key(&word).into(), face: Face { word, gloss: Box::default() }, clues: Box::default() }
    }
}

/// Different entries, sorted by key.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WordList {
    /// This stands for the faces and the clues, and so for the keys too.
    digest: [u8; 32],
    entries: Vec<Entry>,
    /// How many of the entries are drawn as pictures.
    pub(crate) pictures: usize,
    pub(crate) letters: Letters,
}

impl WordList {
    /// Keeps the first face of each key.
    pub(crate) fn new(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_by(|a, b| a.key.cmp(&b.key));
        entries.dedup_by(|later, first| later.key == first.key);
        let mut hasher = Sha256::new();
        for Entry { face: Face { word, gloss }, clues, .. } in &entries {
            clues.iter().for_each(|clue| hasher.update(format!("{clue}\r")));
            for text in [word, "\t", gloss, "\n"] {
                hasher.update(text);
            }
        }
        let pictures = entries.iter().filter(|entry| pictures::drawing(&entry.face.word).is_some()).count();
        Self { digest: hasher.finalize().into(), pictures, letters: Letters::of(&entries), entries }
    }

    /// About how many bytes it takes in memory.
    pub(crate) fn weight(&self) -> usize {
        let texts =
            |entry: &Entry| entry.key.len() + entry.face.word.len() + entry.face.gloss.len() + 2 * ALLOCATION_BYTES;
        let clue = |clue: &String| size_of::<String>() + clue.len() + 2 * ALLOCATION_BYTES;
        self.iter().map(|entry| size_of::<Entry>() + texts(entry) + entry.clues.iter().map(clue).sum::<usize>()).sum()
    }

    pub(crate) fn words(&self) -> Vec<&str> {
        self.iter().map(|entry| entry.face.word.as_str()).collect()
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.place(key).is_some()
    }

    pub(crate) fn place(&self, key: &str) -> Option<usize> {
        self.binary_search_by(|entry| (*entry.key).cmp(key)).ok()
    }

    pub(crate) fn has_clues(&self) -> bool {
        self.iter().any(|entry| !entry.clues.is_empty())
    }

    pub(crate) fn has_glosses(&self) -> bool {
        self.iter().any(|entry| !entry.face.gloss.is_empty())
    }

    /// One word a line.
    pub(crate) fn to_text(&self) -> String {
        self.iter().flat_map(|entry| [&entry.face.word, "\n"]).collect()
    }
}

impl Deref for WordList {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.entries
    }
}

/// A job is hashed on every request, so a list stands in it by its digest.
impl Hash for WordList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}
