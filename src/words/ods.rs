//! The cells of an ods workbook.

use std::mem;

use super::{
    archive::{Archive, Next, Piece},
    worksheet::{CellText, Choice, MAX_COLUMNS, Worksheet},
};
use crate::problem::Result;

pub(super) fn choose(archive: &mut Archive) -> Result<Choice> {
    let (mut choice, mut sheet, mut tables) = (Choice::default(), Worksheet::default(), 0);
    // One element may stand for any number of equal rows or cells.
    let (mut row, mut rows, mut column, mut columns) = (0_usize, 1, 0_usize, 1);
    let (mut cells, mut text, budget) = (Vec::new(), CellText::default(), archive.budget);
    archive.walk("content.xml", |piece| {
        match piece {
            Piece::Open("table", attributes) => {
                (tables, row) = (tables + 1, 0);
                choice.has_others = tables > 1;
                let next = Worksheet::named(attributes.get("name").unwrap_or_default());
                if choice.offer(mem::replace(&mut sheet, next)) {
                    return Ok(Next::Stop);
                }
            }
            Piece::Open("table-row", attributes) => {
                (rows, column, cells) = (attributes.number("number-rows-repeated").unwrap_or(1), 0, Vec::new());
            }
            Piece::Open("table-cell" | "covered-table-cell", attributes) => {
                (columns, text) = (attributes.number("number-columns-repeated").unwrap_or(1), CellText::default());
            }
            Piece::Open("p" | "s" | "tab" | "line-break", _) => text.push(" "),
            Piece::Open("annotation", _) => return Ok(Next::Skip),
            Piece::Text(part) => text.push(part),
            Piece::Close("table-cell" | "covered-table-cell") => {
                let (end, text) = (column.saturating_add(columns), text.finish());
                if !text.is_empty() {
                    cells.extend((column..end.min(MAX_COLUMNS)).map(|at| (at, text.clone())));
                }
                column = end;
            }
            Piece::Close("table-row") => {
                let (end, cells) = (row.saturating_add(rows), mem::take(&mut cells));
                for at in (row..end).take_while(|_| !cells.is_empty()) {
                    for (column, text) in &cells {
                        sheet.put(at, *column, text.clone(), budget)?;
                    }
                }
                row = end;
            }
            _ => {}
        }
        Ok(Next::GoOn)
    })?;
    choice.offer(sheet);
    Ok(choice)
}
