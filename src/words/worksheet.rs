//! What the readers of xlsx and ods share: a worksheet's cells, and the choice of one worksheet among several.

use std::mem;

use super::{Budget, MAX_CELLS, MAX_WORDS, Row, Text, budget::TEXT_BYTES, row::ROW_BYTES, too_many_words};
use crate::problem::Result;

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

    /// Puts `text` at a row and column that count from 0. Rows come in order.
    pub(super) fn put(&mut self, row: usize, column: usize, text: Text, budget: &Budget) -> Result<()> {
        if text.is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        if self.rows.last().is_none_or(|last| last.line != row + 1) {
            budget.hold(ROW_BYTES)?;
            if let Some(above) = self.rows.last_mut() {
                above.cells.shrink_to_fit();
            }
            self.rows.push(Row { line: row + 1, cells: Vec::new() });
        }
        if let Some(Row { cells, .. }) = self.rows.last_mut() {
            self.cells += (column + 1).saturating_sub(cells.len());
            budget.hold(column.saturating_sub(cells.len()) * TEXT_BYTES)?;
            budget.hold_text(&text)?;
            cells.resize(cells.len().max(column + 1), Text::default());
            cells[column] = text;
        }
        if self.rows.len() > MAX_WORDS + HEADING_ROWS || self.cells > MAX_CELLS {
            return Err(too_many_words());
        }
        Ok(())
    }
}

/// The text of one cell, which comes in pieces.
#[derive(Default)]
pub(super) struct CellText {
    text: String,
    characters: usize,
}

impl CellText {
    pub(super) fn push(&mut self, piece: &str) {
        let piece = if self.text.is_empty() { piece.trim_start() } else { piece };
        for character in piece.chars().take(KEPT_CHARS - self.characters) {
            self.text.push(character);
            self.characters += 1;
        }
    }

    /// Gives the text, and starts afresh.
    pub(super) fn finish(&mut self) -> Text {
        mem::take(self).text.trim().into()
    }
}
