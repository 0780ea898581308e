//! The tables or the paragraphs of a docx or odt document. The two formats name nearly everything differently, and
//! never mean different things by one name, so one walk reads both.

use std::mem;

use super::archive::{Archive, Next, Piece};
use crate::{
    problem::Result,
    words::{Reader, Reason, Row, Rows, Text, lines, outline::without_headings, row::ROW_BYTES},
};

pub(super) const DOCX: &str = "word/document.xml";
pub(super) const ODT: &str = "content.xml";

/// Deleted text, comments, footnotes, descriptions of pictures, readings above words, and settings.
const NOT_SHOWN: [&str; 13] = [
    "del",
    "moveFrom",
    "instrText",
    "Fallback",
    "rt",
    "tabs",
    "tracked-changes",
    "annotation",
    "note",
    "desc",
    "title",
    "ruby-text",
    "automatic-styles",
];
/// A table with fewer rows, or with more paragraphs in a cell, only lays out the page.
const FEWEST_ROWS: usize = 3;
const MOST_PARAGRAPHS_A_CELL: usize = 3;

#[derive(Default)]
struct Walk {
    /// Every paragraph, in or out of a table, as a plain text would have it.
    text: String,
    rows: Vec<Row>,
    /// The numbers of the filled paragraphs that are in no table.
    outside: Vec<usize>,
    paragraphs: usize,
    paragraphs_inside: usize,
    /// What is under way.
    paragraph: String,
    marker: &'static str,
    cells: Vec<Text>,
    table_depth: usize,
    is_in_text: bool,
    is_hidden: bool,
}

pub(super) fn rows(archive: &mut Archive, part: &str, reader: &mut Reader) -> Result<Rows> {
    let mut walk = Walk::default();
    let budget = archive.budget;
    // Word keeps its text in `t` elements, and OpenDocument anywhere in a paragraph.
    let holders: &[&str] = if part == DOCX { &["t"] } else { &["p", "h"] };
    archive.walk(part, |piece| {
        match piece {
            Piece::Open(name, _) if NOT_SHOWN.contains(&name) => return Ok(Next::Skip),
            Piece::Open(name, _) if holders.contains(&name) => walk.is_in_text = true,
            Piece::Close(name) if holders.contains(&name) => walk.is_in_text = false,
            Piece::Text(text) => budget.hold(text.len() * 3)?,
            Piece::Close("p" | "h" | "tr" | "table-row" | "tc" | "table-cell") => budget.hold(ROW_BYTES)?,
            _ => {}
        }
        walk.take(&piece);
        Ok(Next::GoOn)
    })?;
    let Walk { text, mut rows, outside, paragraphs_inside, .. } = walk;
    let cells: usize = rows.iter().map(Row::filled).sum();
    if rows.len() < FEWEST_ROWS || cells < outside.len() || paragraphs_inside > cells * MOST_PARAGRAPHS_A_CELL {
        return lines::rows(&text, reader);
    }
    for line in outside {
        reader.notes.skip(line, Reason::OutsideTables);
    }
    // A second table, or a second page, repeats the headings.
    let first = rows[0].clone();
    rows.retain(|row| row.line == first.line || row.cells != first.cells);
    Ok(without_headings(rows, reader).into())
}

impl Walk {
    fn take(&mut self, piece: &Piece) {
        match *piece {
            Piece::Text(text) if self.is_in_text && !self.is_hidden => self.paragraph.push_str(text),
            Piece::Open("r", _) | Piece::Close("r") => self.is_hidden = false,
            Piece::Open("vanish", attributes) => {
                self.is_hidden = attributes.get("val").is_none_or(|is| is != "0" && is != "false");
            }
            Piece::Open("s", _) => self.paragraph.push(' '),
            Piece::Open("tab", _) => self.paragraph.push('\t'),
            Piece::Open("noBreakHyphen", _) => self.paragraph.push('-'),
            Piece::Open("br" | "cr" | "line-break", _) => self.paragraph.push('\n'),
            Piece::Open("numPr" | "list-item", _) if self.marker.is_empty() => self.marker = "• ",
            Piece::Open("h" | "outlineLvl", _) => self.marker = "# ",
            Piece::Open("pStyle" | "p", attributes) => {
                let style = attributes.get("val").or_else(|| attributes.get("style-name")).unwrap_or_default();
                if ["Heading", "Title", "Subtitle"].iter().any(|name| style.starts_with(name)) {
                    self.marker = "# ";
                } else if ["ListBullet", "ListNumber"].iter().any(|name| style.starts_with(name)) {
                    self.marker = "• ";
                }
            }
            Piece::Close("p" | "h") => self.end_paragraph(),
            Piece::Open("tbl" | "table", _) => self.table_depth += 1,
            Piece::Close("tbl" | "table") => self.table_depth -= 1,
            Piece::Open("tc" | "table-cell" | "covered-table-cell", _) => self.cells.push(Text::default()),
            Piece::Close("tr" | "table-row") => {
                let line = self.rows.last().map_or(1, |above| above.line + 1);
                self.rows.push(Row { line, cells: mem::take(&mut self.cells) });
            }
            _ => {}
        }
    }

    fn end_paragraph(&mut self) {
        let paragraph = mem::take(&mut self.paragraph);
        let marker = mem::take(&mut self.marker);
        self.paragraphs += 1;
        if !paragraph.trim().is_empty() {
            self.text.extend([marker, &paragraph]);
            match self.cells.last_mut().filter(|_| self.table_depth > 0) {
                Some(cell) => {
                    self.paragraphs_inside += 1;
                    cell.extend([if cell.is_empty() { "" } else { " " }, paragraph.trim()]);
                }
                None => self.outside.push(self.paragraphs),
            }
        }
        self.text.push('\n');
    }
}
