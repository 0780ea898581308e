//! The cells of an ods workbook.

use std::{collections::HashSet, mem, ops::Range};

use super::{
    archive::{Archive, Attributes, Next, Piece},
    worksheet::{CellText, Choice, MAX_COLUMNS, Worksheet},
};
use crate::{
    problem::Result,
    words::{Budget, Text},
};

/// Comments, pictures and shapes stand inside cells, but are no part of their text.
const BESIDE_THE_TEXT: [&str; 8] = ["annotation", "frame", "shapes", "custom-shape", "g", "desc", "title", "ruby-text"];

/// Where the walk is. One element may stand for any number of equal rows or cells.
#[derive(Default)]
struct Place {
    sheet: Worksheet,
    rows: Range<usize>,
    columns: Range<usize>,
    /// The filled cells of the row under way.
    cells: Vec<(Range<usize>, Text)>,
    text: CellText,
}

/// The rows or columns that an element stands for, which follow those of the one `before` it.
fn next(before: &Range<usize>, element: Attributes, repeats: &str) -> Range<usize> {
    before.end..before.end.saturating_add(element.number(repeats).unwrap_or(1).max(1))
}

fn is_hidden(element: Attributes) -> bool {
    element.get("visibility").is_some_and(|visibility| visibility != "visible")
}

pub(super) fn choose(archive: &mut Archive, choice: &mut Choice) -> Result<()> {
    let mut place = Place::default();
    let budget = archive.budget;
    // A sheet is hidden by its style, and the styles come first.
    let mut style = String::new();
    let mut hiding_styles = HashSet::new();
    archive.walk("content.xml", |piece| {
        match piece {
            Piece::Open("style", attributes) => style = attributes.get("name").unwrap_or_default(),
            Piece::Open("table-properties", attributes)
                if attributes.get("display").is_some_and(|is| is == "false") =>
            {
                budget.hold_text(&style)?;
                hiding_styles.insert(mem::take(&mut style));
            }
            Piece::Open("table", attributes) => {
                let name = attributes.get("name").unwrap_or_default();
                let is_shown = attributes.get("style-name").is_none_or(|style| !hiding_styles.contains(&style));
                if !(is_shown && choice.meet(&name, budget)?) {
                    return Ok(Next::Skip);
                }
                place = Place { sheet: Worksheet::named(name), ..Place::default() };
            }
            Piece::Close("table") => choice.offer(mem::take(&mut place.sheet)),
            piece => return place.take(&piece, budget),
        }
        Ok(Next::GoOn)
    })
}

impl Place {
    fn take(&mut self, piece: &Piece, budget: &Budget) -> Result<Next> {
        match *piece {
            Piece::Open("table-column", attributes) => {
                self.columns = next(&self.columns, attributes, "number-columns-repeated");
                if is_hidden(attributes) {
                    self.sheet.hide_columns(self.columns.clone(), budget)?;
                }
            }
            Piece::Open("table-row", attributes) => {
                self.rows = next(&self.rows, attributes, "number-rows-repeated");
                self.columns = 0..0;
                self.sheet.is_row_hidden = is_hidden(attributes);
            }
            Piece::Open("table-cell" | "covered-table-cell", attributes) => {
                self.columns = next(&self.columns, attributes, "number-columns-repeated");
                self.text = CellText::default();
                if let Some(rows) = attributes.number("number-rows-spanned") {
                    let top = self.rows.start;
                    self.sheet.merge(self.columns.start, top.saturating_add(1)..=top.saturating_add(rows), budget)?;
                }
            }
            Piece::Open("p" | "s" | "tab" | "line-break", _) => self.text.push(" "),
            Piece::Open(name, _) if BESIDE_THE_TEXT.contains(&name) => return Ok(Next::Skip),
            Piece::Text(part) => self.text.push(part),
            // A covered cell lies under a merged one, and is not shown.
            Piece::Close("table-cell") => {
                let text = self.text.finish();
                if !text.is_empty() && self.columns.start < MAX_COLUMNS {
                    self.cells.push((self.columns.start..self.columns.end.min(MAX_COLUMNS), text));
                }
            }
            Piece::Close("table-row") if !self.cells.is_empty() => {
                let cells = mem::take(&mut self.cells);
                for row in self.rows.clone() {
                    for (columns, text) in &cells {
                        columns.clone().try_for_each(|column| self.sheet.put(row, column, text.clone(), budget))?;
                    }
                }
            }
            _ => {}
        }
        Ok(Next::GoOn)
    }
}
