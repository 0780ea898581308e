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

/// Where the main part is in a file that does not say.
const USUAL_PARTS: [&str; 2] = ["xl/workbook.xml", "word/document.xml"];

pub(super) fn rows(bytes: &[u8], reader: &mut Reader) -> Result<Rows> {
    let mut archive = Archive::open(bytes, reader.budget)?;
    let kind = archive.media_type();
    let mut choice = Choice::new(reader.hints.worksheet);
    let main = archive.related("")?.find("officeDocument");
    let main = main.into_iter().chain(USUAL_PARTS.map(String::from)).find(|part| archive.has(part));
    match main {
        _ if kind.contains("spreadsheet") => ods::choose(&mut archive, &mut choice)?,
        _ if kind.contains("text") => return document::rows(&mut archive, document::ODT, reader),
        Some(part) if part.contains("workbook") && part.ends_with(".xml") => {
            xlsx::choose(&mut archive, &part, &mut choice)?
        }
        Some(part) if part.contains("document") => return document::rows(&mut archive, &part, reader),
        _ => return Err(not_a_list("a zip archive")),
    }
    choice.finish(reader)
}
