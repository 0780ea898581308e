//! Text on its way to being words.

use super::budget::{ALLOCATION_BYTES, TEXT_BYTES};

/// A table has up to two million cells, so short text is held without an allocation of its own.
pub(super) type Text = compact_str::CompactString;

/// What a row takes in memory beside its cells, with the spare room that it grows by.
pub(super) const ROW_BYTES: usize = size_of::<Row>() + ALLOCATION_BYTES + TEXT_BYTES;

/// A piece of text that may be a word, with the line or row that it came from.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Snippet {
    pub(super) line: usize,
    pub(super) text: Text,
}

/// A line or row, cut into cells.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Vec<Text>,
}

impl Row {
    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}
