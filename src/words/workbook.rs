//! The rows of an xlsx or ods workbook.

use std::{
    io::{self, BufReader, Cursor, Read},
    panic,
};

use calamine::{Data, DataRef, Reader, Xlsx, XlsxError};
use zip::ZipArchive;

use super::{
    Note, Notes, Row, not_a_list, ods,
    outline::without_headings,
    too_large,
    worksheet::{Choice, Worksheet, damaged},
};
use crate::problem::Result;

const MAX_UNPACKED: u64 = 50 << 20;
const MAX_SHEETS: usize = 16;

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The rows of the likeliest sheet.
pub(super) fn rows(bytes: &[u8], notes: &mut Notes) -> Result<Vec<Row>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut archive)?;
    let mut kind = String::new();
    if let Ok(file) = archive.by_name("mimetype") {
        file.take(100).read_to_string(&mut kind).map_err(damaged)?;
    }
    let Choice { best: sheet, has_others } = if kind.contains("spreadsheet") {
        ods::choose(BufReader::new(archive.by_name("content.xml").map_err(damaged)?))?
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        // The parser is not ours, and its input is anyone's.
        panic::catch_unwind(|| xlsx(bytes)).map_err(|_| damaged("its contents make no sense"))??
    } else if kind.contains("text") || archive.index_for_name("word/document.xml").is_some() {
        return Err(not_a_list("a word processor's document").hint("Save it as plain text, or paste the words."));
    } else {
        return Err(not_a_list("a zip archive"));
    };
    if has_others && !sheet.rows.is_empty() {
        notes.say(Note::Worksheet(sheet.name));
    }
    Ok(without_headings(sheet.rows, notes))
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

fn xlsx(bytes: &[u8]) -> Result<Choice> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = book.sheet_names();
    let mut choice = Choice { has_others: names.len() > 1, ..Choice::default() };
    for name in names.into_iter().take(MAX_SHEETS) {
        // Cell by cell: a range would allocate the whole rectangle around two distant cells.
        let mut reader = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader.map_err(damaged)?,
        };
        let mut sheet = Worksheet::named(name);
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
            match cell.get_value() {
                DataRef::Empty | DataRef::Error(_) => {}
                DataRef::SharedString(text) => sheet.put(row, column, text)?,
                other => sheet.put(row, column, &Data::from(other.clone()).to_string())?,
            }
        }
        if choice.offer(sheet) {
            break;
        }
    }
    Ok(choice)
}
