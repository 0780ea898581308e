//! How many glyphs a list's words can bring into a PDF. For Chinese they are most of what printing it costs.

use std::collections::HashSet;

use super::Entry;

/// The alphabets before this one have so few letters that they cost nothing to speak of.
const FIRST_COUNTED: char = '\u{1100}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Letters {
    /// How many different characters of the larger scripts the words have.
    pub(crate) distinct: usize,
    /// The most that one entry puts on a page, where its word stands on the board and in the key.
    pub(crate) most_an_entry: usize,
}

impl Letters {
    pub(super) fn of(entries: &[Entry]) -> Self {
        let mut seen = HashSet::new();
        let mut count = |text: &str| {
            let counted = text.chars().filter(|&character| character >= FIRST_COUNTED);
            seen.extend(counted.clone());
            counted.count()
        };
        let on_a_page = |entry: &Entry| {
            let clue = entry.clues.iter().map(|clue| count(clue)).max().unwrap_or_default();
            2 * count(&entry.face.word) + count(&entry.face.gloss) + clue
        };
        let most_an_entry = entries.iter().map(on_a_page).max().unwrap_or_default();
        Self { distinct: seen.len(), most_an_entry }
    }

    /// The most that two lists can have together.
    pub(crate) fn and(self, other: Self) -> Self {
        Self { distinct: self.distinct + other.distinct, most_an_entry: self.most_an_entry.max(other.most_an_entry) }
    }
}
