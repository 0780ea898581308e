//! The cells of an ods workbook.
//!
//! calamine expands every repeated row and cell in memory, so that a file of 1 KB can cost it gigabytes. This reads
//! only as far as the limits.

use std::io::BufRead;

use quick_xml::{
    Reader,
    escape::{resolve_xml_entity, unescape},
    events::{BytesStart, Event},
};

use super::worksheet::{Choice, MAX_COLUMNS, Worksheet, damaged};
use crate::problem::Result;

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&element.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).and_then(|count| count.parse::<u32>().ok()).unwrap_or(1) as usize
}

pub(super) fn choose(content: impl BufRead) -> Result<Choice> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut choice, mut sheet, mut tables) = (Choice::default(), Worksheet::default(), 0);
    let (mut row, mut rows, mut column, mut columns) = (0_usize, 1, 0_usize, 1);
    let (mut cells, mut text) = (Vec::new(), String::new());
    let (mut buffer, mut skipped) = (Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) => match element.name().0 {
                "table:table" => {
                    (tables, row) = (tables + 1, 0);
                    choice.has_others = tables > 1;
                    let next = Worksheet::named(attribute(&element, "table:name").unwrap_or_default());
                    if choice.offer(std::mem::replace(&mut sheet, next)) {
                        return Ok(choice);
                    }
                }
                "table:table-row" => (rows, column) = (repeats(&element, "table:number-rows-repeated"), 0),
                "table:table-cell" | "table:covered-table-cell" => {
                    (columns, text) = (repeats(&element, "table:number-columns-repeated"), String::new());
                }
                "text:p" | "text:s" | "text:tab" | "text:line-break" if !text.is_empty() => text.push(' '),
                "office:annotation" => {
                    reader.read_to_end_into(element.name(), &mut skipped).map_err(damaged)?;
                }
                _ => {}
            },
            Event::Text(part) => text += &part,
            Event::CData(part) => text += &part,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(character) => text.push(character),
                None => text += resolve_xml_entity(&entity).unwrap_or_default(),
            },
            Event::End(element) => match element.name().0 {
                "table:table-cell" | "table:covered-table-cell" => {
                    let (end, text) = (column.saturating_add(columns), Worksheet::kept(text.trim()));
                    cells.extend(
                        (column..end.min(MAX_COLUMNS)).filter(|_| !text.is_empty()).map(|at| (at, text.clone())),
                    );
                    column = end;
                }
                "table:table-row" => {
                    let end = row.saturating_add(rows);
                    for at in (row..end).take_while(|_| !cells.is_empty()) {
                        cells.iter().try_for_each(|(column, text)| sheet.put(at, *column, text))?;
                    }
                    (row, cells) = (end, Vec::new());
                }
                _ => {}
            },
            Event::Eof => {
                choice.offer(sheet);
                return Ok(choice);
            }
            _ => {}
        }
    }
}
