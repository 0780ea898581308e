//! What all the steps of reading one file share.

use super::{Budget, Notes};

/// What a user says about their files. Whatever is not said is guessed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hints<'a> {
    pub(crate) column: Option<&'a str>,
    /// The column that holds the second lines.
    pub(crate) gloss: Option<&'a str>,
    /// The column that holds the clues.
    pub(crate) clues: Option<&'a str>,
    pub(crate) worksheet: Option<&'a str>,
    /// Whether the first row is headings.
    pub(crate) headings: Option<bool>,
}

impl Hints<'_> {
    pub(super) fn columns(&self) -> impl Iterator<Item = &str> {
        [self.column, self.gloss, self.clues].into_iter().flatten()
    }
}

/// What else there is to choose in a file.
#[derive(Debug, Default)]
pub(crate) struct Shape {
    pub(crate) table: Option<TablePreview>,
    /// The names of a workbook's sheets that are not hidden, and of the one that was read.
    pub(crate) worksheets: Vec<String>,
    pub(crate) worksheet: Option<String>,
    /// The comments at the top of a text, which may give its title and language.
    pub(super) comments: String,
}

/// The top of a table.
#[derive(Debug)]
pub(crate) struct TablePreview {
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Vec<Vec<String>>,
    /// The number of the column that was taken, unless all were.
    pub(crate) column: Option<usize>,
}

pub(super) struct Reader<'a> {
    pub(super) hints: Hints<'a>,
    pub(super) budget: &'a Budget<'a>,
    pub(super) notes: Notes,
    pub(super) shape: Shape,
}

impl<'a> Reader<'a> {
    pub(super) fn new(hints: Hints<'a>, budget: &'a Budget<'a>) -> Self {
        Self { hints, budget, notes: Notes::default(), shape: Shape::default() }
    }
}
