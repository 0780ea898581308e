//! Text on its way to being words.

use std::ops::RangeInclusive;

use super::budget::{ALLOCATION_BYTES, TEXT_BYTES};

/// A table has up to two million cells, so short text is held without an allocation of its own.
pub(super) type Text = compact_str::CompactString;

/// What a row takes in memory beside its cells, with the spare room that it grows by.
pub(super) const ROW_BYTES: usize = size_of::<Row>() + ALLOCATION_BYTES + TEXT_BYTES;

/// A line, or a piece of one.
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
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(Text::as_str).filter(|cell| !cell.is_empty())
    }

    /// Its first cell that is not empty.
    pub(super) fn text(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    pub(super) fn filled(&self) -> usize {
        self.texts().count()
    }

    pub(super) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", Text::as_str)
    }
}

/// All the rows of a file, with what its format says about them.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) rows: Vec<Row>,
    /// The lines of the rows that are headings, in order. The keys of objects stand on line 0.
    pub(super) headings: Vec<usize>,
    /// The column and the lines of each cell that is merged downwards.
    pub(super) merged: Vec<(usize, RangeInclusive<usize>)>,
    /// Whether a program wrote them, so that no title or greeting stands among them.
    pub(super) is_data: bool,
    /// Whether the first column is the words, and has no heading unless the user says so.
    pub(super) is_word_first: bool,
}

impl Rows {
    pub(super) fn data(rows: Vec<Row>) -> Self {
        let headings = Vec::from_iter(rows.first().map(|first| first.line).filter(|&line| line == 0));
        Self { rows, headings, is_data: true, ..Self::default() }
    }
}

impl From<Vec<Row>> for Rows {
    fn from(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }
}

/// A cell that is meant as a word.
pub(super) struct Cell {
    pub(super) line: usize,
    pub(super) text: Text,
    /// The second line and the clue in its row, if either was asked for.
    pub(super) beside: Option<Box<[Text; 2]>>,
}

impl From<Snippet> for Cell {
    fn from(Snippet { line, text }: Snippet) -> Self {
        Self { line, text, beside: None }
    }
}
