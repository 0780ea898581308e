//! What the readers of xlsx and ods share: a worksheet's cells, and the choice of one worksheet among several.

use std::{
    mem,
    ops::{Range, RangeInclusive},
};

use crate::{
    problem::{Problem, Result, listed, quoted},
    words::{
        Budget, MAX_CELLS, MAX_WORDS, Note, Reader, Reason, Row, Rows, Text, budget::TEXT_BYTES, clean, key,
        row::ROW_BYTES, too_many_words,
    },
};

/// No spreadsheet program has more.
pub(super) const MAX_COLUMNS: usize = 16_384;
/// A message names this many sheets.
const NAMED_SHEETS: usize = 12;
/// One stored string can fill every cell, so each keeps only enough for a word and a sentence about it.
const KEPT_CHARS: usize = 200;
/// A cover note has a few cells, and a list for a game has about this many or more.
const MORE_THAN_A_COVER: usize = 20;
/// The longest list may still have a title and headings above it.
const HEADING_ROWS: usize = 10;

/// The filled rows of one tab of a workbook.
#[derive(Default)]
pub(super) struct Worksheet {
    name: String,
    rows: Vec<Row>,
    cells: usize,
    merged: Vec<(usize, RangeInclusive<usize>)>,
    /// For each column up to the last hidden one, whether it is hidden. Such a column keeps its number.
    hidden_columns: Vec<bool>,
    /// Whether the row under way is hidden.
    pub(super) is_row_hidden: bool,
    has_hidden_text: bool,
}

/// Picks the sheet that is asked for; or else the first that is more than a cover note; or else the fullest.
pub(super) struct Choice<'a> {
    wanted: Option<&'a str>,
    best: Option<Worksheet>,
    /// Those of the sheets so far that are not hidden.
    names: Vec<String>,
}

impl<'a> Choice<'a> {
    pub(super) fn new(wanted: Option<&'a str>) -> Self {
        Self { wanted, best: None, names: Vec::new() }
    }

    /// Notes the name of the next sheet, and says whether it should be read and offered.
    pub(super) fn meet(&mut self, name: &str, budget: &Budget) -> Result<bool> {
        budget.hold(name.len() + 2 * size_of::<String>())?;
        self.names.push(name.to_owned());
        let Some(wanted) = self.wanted else {
            return Ok(self.best.as_ref().is_none_or(|best| best.cells < MORE_THAN_A_COVER));
        };
        // A sheet that is named "2" goes before the second one.
        Ok(key(&clean(name)) == key(&clean(wanted))
            || (self.best.is_none() && wanted.trim().parse() == Ok(self.names.len())))
    }

    pub(super) fn offer(&mut self, sheet: Worksheet) {
        if self.wanted.is_some() || self.best.as_ref().is_none_or(|best| sheet.cells > best.cells) {
            self.best = Some(sheet);
        }
    }

    pub(super) fn finish(self, reader: &mut Reader) -> Result<Rows> {
        if let (Some(wanted), None) = (self.wanted, &self.best) {
            let names = listed(&self.names[..self.names.len().min(NAMED_SHEETS)]);
            let count = self.names.len();
            return Err(Problem::input("worksheet", format!("the workbook shows no sheet {}", quoted(wanted)))
                .hint(format!("Choose from: {names}, or a number from 1 to {count}.")));
        }
        let mut sheet = self.best.unwrap_or_default();
        for comment in sheet.rows.extract_if(.., |row| row.filled() == 1 && row.text().starts_with("# ")) {
            reader.notes.skip(comment.line, comment.text(), Reason::Comment);
        }
        if self.wanted.is_none() && self.names.len() > 1 && !sheet.rows.is_empty() {
            reader.notes.say(Note::Worksheet { text: quoted(&sheet.name) });
        }
        if sheet.has_hidden_text {
            reader.notes.say(Note::Hidden);
        }
        reader.shape.worksheets = self.names;
        reader.shape.worksheet = Some(sheet.name);
        Ok(Rows { merged: sheet.merged, ..sheet.rows.into() })
    }
}

impl Worksheet {
    pub(super) fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub(super) fn hide_columns(&mut self, columns: Range<usize>, budget: &Budget) -> Result<()> {
        let end = columns.end.min(MAX_COLUMNS);
        let start = columns.start.min(end);
        budget.hold(end - start.min(self.hidden_columns.len()))?;
        self.hidden_columns.resize(self.hidden_columns.len().max(end), false);
        self.hidden_columns[start..end].fill(true);
        Ok(())
    }

    /// Notes a cell that covers several `lines`, which count from 1.
    pub(super) fn merge(&mut self, column: usize, lines: RangeInclusive<usize>, budget: &Budget) -> Result<()> {
        self.merged.push((column, lines));
        budget.hold(ROW_BYTES)
    }

    /// Puts `text` at a row and column that count from 0. Rows come in order.
    pub(super) fn put(&mut self, row: usize, column: usize, text: Text, budget: &Budget) -> Result<()> {
        if text.is_empty() || column >= MAX_COLUMNS {
            return Ok(());
        }
        if self.is_row_hidden || self.hidden_columns.get(column) == Some(&true) {
            self.has_hidden_text = true;
            // It is not kept, but the work of passing it over must be bounded too.
            return budget.hold(TEXT_BYTES);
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
