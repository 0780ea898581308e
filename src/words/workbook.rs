//! The rows of an xlsx or ods workbook.

use super::{
    Budget, Note, Notes, Row, archive::Archive, not_a_list, ods, outline::without_headings, worksheet::Choice, xlsx,
};
use crate::problem::Result;

/// The rows of the likeliest sheet.
pub(super) fn rows(bytes: &[u8], notes: &mut Notes, budget: &Budget) -> Result<Vec<Row>> {
    let mut archive = Archive::open(bytes, budget)?;
    let kind = archive.media_type();
    let Choice { best: sheet, has_others } = if kind.contains("spreadsheet") {
        ods::choose(&mut archive)?
    } else if archive.has(xlsx::WORKBOOK) {
        xlsx::choose(&mut archive)?
    } else if kind.contains("text") || archive.has("word/document.xml") {
        return Err(not_a_list("a word processor's document").hint("Save it as plain text, or paste the words."));
    } else {
        return Err(not_a_list("a zip archive"));
    };
    if has_others && !sheet.rows.is_empty() {
        notes.say(Note::Worksheet(sheet.name));
    }
    Ok(without_headings(sheet.rows, notes))
}
