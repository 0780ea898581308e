//! The paragraphs and tables of a docx or odt file. The two formats name nearly everything differently, and never
//! mean different things by one name, so one walk reads both.

use std::collections::HashMap;

use super::archive::{Archive, Attributes, Next, Piece};
use crate::{
    problem::Result,
    words::{
        Reader, Rows,
        document::{Document, Kind},
    },
};

pub(super) const ODT: &str = "content.xml";
/// No word processor has more columns in a table.
const MOST_COLUMNS: usize = 64;

/// Deleted text, comments, footnotes, descriptions of pictures, readings above words, and settings.
const NOT_SHOWN: &str =
    "del moveFrom instrText Fallback rt tabs tracked-changes annotation note desc title ruby-text automatic-styles";

/// What a style of this name makes of a paragraph. Word translates the ids of its styles, but not their names.
fn kind_of(name: &str) -> Option<Kind> {
    let name = name.to_lowercase().replace(' ', "");
    let is = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    let level = name.bytes().last().filter(u8::is_ascii_digit).map_or(0, |digit| digit - b'0');
    let heading = is(&["heading", "title", "subtitle"]).then_some(Kind::Heading(level));
    heading.or(is(&["listbullet", "listnumber"]).then_some(Kind::Item(0)))
}

/// The kinds of the styles in `part`, by their ids.
fn styles(archive: &mut Archive, part: &str) -> Result<HashMap<String, Kind>> {
    let mut kinds = HashMap::new();
    let mut id = String::new();
    let budget = archive.budget;
    archive.walk(part, |piece| {
        let name = match piece {
            Piece::Open("body", _) => return Ok(Next::Stop),
            Piece::Open("style", attributes) => {
                id = attributes.get("styleId").or_else(|| attributes.get("name")).unwrap_or_default();
                attributes.get("parent-style-name")
            }
            Piece::Open("name" | "basedOn", attributes) => attributes.get("val"),
            _ => None,
        };
        if let Some(kind) = name.and_then(|name| kinds.get(&name).copied().or_else(|| kind_of(&name))) {
            budget.hold_text(&id)?;
            kinds.entry(id.clone()).or_insert(kind);
        }
        Ok(Next::GoOn)
    })?;
    Ok(kinds)
}

pub(super) fn rows(archive: &mut Archive, part: &str, reader: &mut Reader) -> Result<Rows> {
    let styled = if part == ODT { Some(part.to_owned()) } else { archive.related(part)?.find("styles") };
    let styles =
        styled.filter(|part| archive.has(part)).map(|part| styles(archive, &part)).transpose()?.unwrap_or_default();
    // Word keeps its text in `t` elements, and OpenDocument anywhere in a paragraph.
    let holders: &[&str] = if part == ODT { &["p", "h"] } else { &["t"] };
    let mut document = Document::new(reader.budget);
    // The lines of the text and the rows of its tables are counted apart.
    let mut line = 1;
    let mut row = 1;
    let mut span = 0;
    let mut is_in_text = false;
    let mut is_hidden = false;
    let level = |element: Attributes, name| element.number(name).map_or(1, |level| level as u8);
    archive.walk(part, |piece| {
        match piece {
            Piece::Open(name, _) if NOT_SHOWN.split(' ').any(|hidden| hidden == name) => return Ok(Next::Skip),
            Piece::Open(name, _) if holders.contains(&name) => is_in_text = true,
            Piece::Close(name) if holders.contains(&name) => is_in_text = false,
            _ => {}
        }
        let column = document.cells.len();
        match piece {
            Piece::Text(text) if is_in_text && !is_hidden => document.write(line, text)?,
            Piece::Open("r", _) | Piece::Close("r") => is_hidden = false,
            Piece::Open("vanish", attributes) => {
                is_hidden = attributes.get("val").is_none_or(|is| is != "0" && is != "false")
            }
            Piece::Open("s", _) => document.write(line, " ")?,
            Piece::Open("tab", _) => document.write(line, "\t")?,
            Piece::Open("noBreakHyphen", _) => document.write(line, "-")?,
            Piece::Open("numPr" | "list-item", _) if document.kind == Kind::Plain => document.kind = Kind::Item(0),
            Piece::Open("h", attributes) => document.kind = Kind::Heading(level(attributes, "outline-level")),
            Piece::Open("outlineLvl", attributes) => {
                document.kind = Kind::Heading(level(attributes, "val").saturating_add(1))
            }
            Piece::Open("pStyle" | "p", attributes) => {
                let id = attributes.get("val").or_else(|| attributes.get("style-name")).unwrap_or_default();
                document.kind = styles.get(&id).copied().or_else(|| kind_of(&id)).unwrap_or(document.kind);
            }
            Piece::Open("br" | "cr" | "line-break", _) | Piece::Close("p" | "h") => {
                document.end_paragraph()?;
                line += 1;
            }
            Piece::Open("tc" | "table-cell" | "covered-table-cell", attributes) => {
                document.start_cell()?;
                let rows = attributes.number("number-rows-spanned");
                document.tables.merged.extend(rows.map(|rows| (column, row..=row + rows.max(1) - 1)));
            }
            Piece::Open("vMerge", attributes)
                if column > 0 && attributes.get("val").is_none_or(|is| is != "restart") =>
            {
                reader.budget.hold_text("")?;
                document.tables.merged.push((column - 1, row - 1..=row));
            }
            Piece::Open("gridSpan", attributes) if column > 0 => {
                span = attributes.number("val").unwrap_or(1).min(MOST_COLUMNS)
            }
            Piece::Close("tc") => (1..std::mem::take(&mut span)).try_for_each(|_| document.start_cell())?,
            Piece::Close("tr" | "table-row") => {
                document.end_row(row, false)?;
                row += 1;
            }
            // A gap parts one table from the next.
            Piece::Close("tbl" | "table") => row += 1,
            _ => {}
        }
        Ok(Next::GoOn)
    })?;
    document.into_rows(reader)
}
