//! The rows of an xlsx or ods workbook.

use std::{
    io::{self, Cursor, Read},
    panic,
};

use calamine::{Data, Ods, Reader, Xlsx};
use zip::ZipArchive;

use super::{MAX_WORDS, Notes, Row, not_a_list, too_large, too_many_words};
use crate::problem::{Problem, Result, quoted};

const MAX_UNPACKED: u64 = 50 << 20;
/// A cell further right than this is not part of a word list.
const MAX_COLUMNS: usize = 64;
/// One stored string can fill every cell, so each keeps only enough to show that it is too long for a word.
const KEPT_CHARS: usize = 100;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The rows of the first sheet that has any.
pub(super) fn rows(bytes: &[u8], notes: &mut Notes) -> Result<Vec<Row>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive)?;
    let mut kind = String::new();
    if let Ok(file) = archive.by_name("mimetype") {
        file.take(100).read_to_string(&mut kind).map_err(damaged)?;
    }
    let read = if kind.contains("spreadsheet") {
        ods
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        xlsx
    } else if kind.contains("text") || archive.index_for_name("word/document.xml").is_some() {
        return Err(not_a_list("a word processor's document").hint("Save it as plain text, or paste the words."));
    } else {
        return Err(not_a_list("a zip archive"));
    };
    // The parser is not ours, and its input is anyone's.
    let (names, index, rows) =
        panic::catch_unwind(|| read(bytes)).map_err(|_| damaged("its contents make no sense"))??;
    if names.len() > 1 && !rows.is_empty() {
        notes.say(format!("took the sheet {} and left out the other sheets", quoted(&names[index])));
    }
    Ok(rows)
}

/// Counts what really comes out, since the sizes that an archive declares may be false.
fn check_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<()> {
    let mut total = 0;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        total += io::copy(&mut file.take(MAX_UNPACKED + 1 - total), &mut io::sink()).map_err(damaged)?;
        if total > MAX_UNPACKED {
            return Err(too_large("the workbook unpacks to more than the limit of 50 MB"));
        }
    }
    Ok(())
}

/// The names of all sheets, the place of the one that was read, and its rows.
type Sheet = (Vec<String>, usize, Vec<Row>);

fn xlsx(bytes: &[u8]) -> Result<Sheet> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    first_filled(book.sheet_names(), |name, grid| {
        // Cell by cell: a range would allocate the whole rectangle around two distant cells.
        let mut reader = match book.worksheet_cells_reader(name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
            reader => reader.map_err(damaged)?,
        };
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(())
    })
}

fn ods(bytes: &[u8]) -> Result<Sheet> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    first_filled(book.sheet_names(), |name, grid| {
        let range = book.worksheet_range(name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .try_for_each(|(row, column, data)| grid.put(top as usize + row, left as usize + column, data))
    })
}

fn first_filled(names: Vec<String>, mut fill: impl FnMut(&str, &mut Grid) -> Result<()>) -> Result<Sheet> {
    let mut grid = Grid::default();
    for index in 0..names.len().min(64) {
        fill(&names[index], &mut grid)?;
        if !grid.rows.is_empty() {
            return Ok((names, index, grid.rows));
        }
    }
    Ok((names, 0, Vec::new()))
}

#[derive(Default)]
struct Grid {
    rows: Vec<Row>,
    cells: usize,
}

impl Grid {
    fn put(&mut self, row: usize, column: usize, data: &Data) -> Result<()> {
        let text = match data {
            Data::Empty | Data::Error(_) => return Ok(()),
            Data::String(text) => text.trim().chars().take(KEPT_CHARS).collect(),
            other => other.to_string(),
        };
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
        if self.cells > MAX_WORDS * 8 { Err(too_many_words()) } else { Ok(()) }
    }
}

fn damaged(cause: impl ToString) -> Problem {
    Problem::input("words", format!("the workbook is damaged: {}", quoted(&cause.to_string())))
        .hint("Save it again, or save the sheet as CSV.")
}
