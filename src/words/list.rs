//! Words in the one order that the deal draws from. Frozen: see `docs/deal.md`.

use std::hash::{Hash, Hasher};

use icu_normalizer::ComposingNormalizerBorrowed;
use sha2::{Digest, Sha256};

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

/// Different words, sorted by key.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct WordList {
    digest: [u8; 32],
    words: Vec<String>,
}

impl WordList {
    /// Takes clean words, and keeps the first spelling of each.
    pub(crate) fn new(words: impl IntoIterator<Item = String>) -> Self {
        let mut keyed: Vec<_> = words.into_iter().map(|word| (key(&word), word)).collect();
        keyed.sort_by(|a, b| a.0.cmp(&b.0));
        keyed.dedup_by(|later, first| later.0 == first.0);
        let words: Vec<_> = keyed.into_iter().map(|(_, word)| word).collect();
        Self { digest: Sha256::digest(words.join("\n")).into(), words }
    }

    pub(crate) fn words(&self) -> &[String] {
        &self.words
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    /// One word a line.
    pub(crate) fn to_text(&self) -> String {
        self.words.iter().flat_map(|word| [word, "\n"]).collect()
    }
}

/// A job is hashed on every request, so a list stands in it by its digest.
impl Hash for WordList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}
