//! A sample of one column of a table, by which its heading and its contents are judged.

use std::collections::HashSet;

use super::{
    MAX_WORD_CHARS, Row, Text,
    characters::{has_letter, starts_small},
};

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
    pub(super) const SAMPLE_ROWS: usize = 400;

    pub(super) fn all(rows: &[Row]) -> Vec<Self> {
        let rows = &rows[..rows.len().min(Self::SAMPLE_ROWS)];
        // A word is judged without the forms in brackets after it.
        let is_short = |cell: &str| {
            let word = cell.split(" (").next().unwrap_or(cell);
            word.chars().count() <= MAX_WORD_CHARS && word.matches(' ').count() < 3
        };
        let column = |index: usize| {
            let cells: Vec<_> = rows.iter().map(|row| row.cell(index)).filter(|cell| !cell.is_empty()).collect();
            let mostly =
                |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count() * 10 >= cells.len() * 7;
            let different = cells.iter().collect::<HashSet<_>>().len();
            (!cells.is_empty() && cells.len() * 3 >= rows.len()).then(|| Self {
                index,
                holds_words: mostly(is_short) && mostly(has_letter) && different * 3 > cells.len(),
                holds_numbers: cells.iter().all(|cell| !has_letter(cell)),
                lower_case: mostly(starts_small),
                cells: cells.iter().map(Text::new).collect(),
            })
        };
        // No column past this one is filled in a third of the rows.
        let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        (0..widths.get(widths.len() * 2 / 3).copied().unwrap_or(0)).filter_map(column).take(Self::MOST).collect()
    }
}
