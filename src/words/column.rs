//! A sample of one column of a table, by which its heading and its contents are judged.

use super::row::Text;

/// A column that is filled in a good part of the rows.
pub(super) struct Column {
    pub(super) index: usize,
    /// The filled ones among its first cells.
    pub(super) cells: Vec<Text>,
    /// Short, mostly different, and with letters.
    pub(super) holds_words: bool,
    pub(super) holds_numbers: bool,
    pub(super) lower_case: bool,
}

impl Column {
    /// Further columns are not candidates, though `column` can name them and `all` reads them.
    pub(super) const MOST: usize = 64;
}
