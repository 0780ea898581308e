//! What the readers of xlsx and ods share: a worksheet's cells, and the choice of one worksheet among several.

use super::{MAX_CELLS, MAX_WORDS, Row, too_many_words};
use crate::problem::{Problem, Result, quoted};

/// A cell further right than this is not part of a word list.
pub(super) const MAX_COLUMNS: usize = 64;
/// One stored string can fill every cell, so each keeps only enough to show that it is too long for a word.
const KEPT_CHARS: usize = 100;
/// A cover note has a few cells, and a list for a game has about this many or more.
const MORE_THAN_A_COVER: usize = 20;
/// The longest list may still have a title and headings above it.
const HEADING_ROWS: usize = 10;

/// The filled rows of one tab of a workbook.
#[derive(Default)]
pub(super) struct Worksheet {
    pub(super) name: String,
    pub(super) rows: Vec<Row>,
    cells: usize,
}

/// Picks the first sheet that is more than a cover note, or else the fullest.
#[derive(Default)]
pub(super) struct Choice {
    pub(super) best: Worksheet,
    pub(super) has_others: bool,
}

impl Choice {
    /// Considers one more worksheet, and says whether the choice is settled.
    pub(super) fn offer(&mut self, sheet: Worksheet) -> bool {
        if sheet.cells > self.best.cells {
            self.best = sheet;
        }
        self.best.cells >= MORE_THAN_A_COVER
    }
}

impl Worksheet {
    pub(super) fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub(super) fn kept(text: &str) -> String {
        text.chars().take(KEPT_CHARS).collect::<String>().trim().to_owned()
    }

    /// Puts `text` at a row and column that count from 0. Rows come in order.
    pub(super) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        let text = Self::kept(text);
        if text.is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        if self.rows.last().is_none_or(|last| last.line != row + 1) {
            self.rows.push(Row { line: row + 1, cells: Vec::new() });
        }
        if let Some(Row { cells, .. }) = self.rows.last_mut() {
            self.cells += (column + 1).saturating_sub(cells.len());
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if self.rows.len() > MAX_WORDS + HEADING_ROWS || self.cells > MAX_CELLS {
            Err(too_many_words())
        } else {
            Ok(())
        }
    }
}

pub(super) fn damaged(cause: impl ToString) -> Problem {
    Problem::input("words", format!("the workbook is damaged: {}", quoted(&cause.to_string())))
        .hint("Save it again, or save the sheet as CSV.")
}
