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
    /// Its first cell that is not empty.
    pub(super) fn text(&self) -> &str {
        self.cells.iter().map(Text::as_str).find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// All the rows of a file.
pub(super) struct Rows {
    pub(super) rows: Vec<Row>,
    /// Whether the first is headings, if the format says.
    pub(super) has_headings: Option<bool>,
}

impl From<Vec<Row>> for Rows {
    fn from(rows: Vec<Row>) -> Self {
        Self { rows, has_headings: None }
    }
}
