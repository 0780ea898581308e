//! Office files: xlsx and ods workbooks, and docx and odt documents. Each is read as it is shown.

mod archive;
mod document;
mod numbers;
mod ods;
mod worksheet;
mod xlsx;

pub(super) use self::archive::is_zip;
use self::{archive::Archive, worksheet::Choice};
use super::{Reader, Rows, not_a_list};
use crate::problem::Result;

pub(super) fn rows(bytes: &[u8], reader: &mut Reader) -> Result<Rows> {
    let mut archive = Archive::open(bytes, reader.budget)?;
    let kind = archive.media_type();
    let mut choice = Choice::new(reader.hints.worksheet);
    if kind.contains("spreadsheet") {
        ods::choose(&mut archive, &mut choice)?;
    } else if archive.has(xlsx::WORKBOOK) {
        xlsx::choose(&mut archive, &mut choice)?;
    } else if kind.contains("text") {
        return document::rows(&mut archive, document::ODT, reader);
    } else if archive.has(document::DOCX) {
        return document::rows(&mut archive, document::DOCX, reader);
    } else {
        return Err(not_a_list("a zip archive"));
    }
    choice.finish(reader)
}
