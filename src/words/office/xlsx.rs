//! The cells of an xlsx workbook.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{
    archive::{Archive, Attributes, Next, Piece, Related},
    numbers::Formats,
    worksheet::{CellText, Choice, Worksheet},
};
use crate::{problem::Result, words::Text};

/// A workbook has no more tabs than this that anyone would look for a list in.
const MOST_TABS: usize = 1000;

/// A worksheet's name, and the part that holds it.
struct Tab {
    name: String,
    part: String,
}

/// What all the worksheets refer to.
#[derive(Default)]
struct Shared {
    strings: Vec<Text>,
    formats: Formats,
}

pub(super) fn choose(archive: &mut Archive, workbook: &str, choice: &mut Choice) -> Result<()> {
    let parts = archive.related(workbook)?;
    let mut shared = Shared::default();
    let tabs = tabs(archive, workbook, &parts, &mut shared.formats)?;
    if let Some(part) = parts.find("sharedStrings").filter(|part| archive.has(part)) {
        shared.strings = shared_strings(archive, &part)?;
    }
    if let Some(part) = parts.find("styles").filter(|part| archive.has(part)) {
        shared.formats.read(archive, &part)?;
    }
    for tab in tabs {
        if choice.meet(&tab.name, archive.budget)? {
            choice.offer(worksheet(archive, tab, &shared)?);
        }
    }
    Ok(())
}

fn is_set(element: Attributes, flag: &str) -> bool {
    element.get(flag).is_some_and(|value| value == "1" || value == "true")
}

/// The worksheets in the order of their tabs. Hidden ones are left out, and so are charts.
fn tabs(archive: &mut Archive, workbook: &str, parts: &Related, formats: &mut Formats) -> Result<Vec<Tab>> {
    let mut tabs = Vec::new();
    let mut met = 0;
    let budget = archive.budget;
    archive.walk(workbook, |piece| {
        if matches!(piece, Piece::Open("workbookPr", attributes) if is_set(attributes, "date1904")) {
            formats.count_from_1904();
        }
        if let Piece::Open("sheet", attributes) = piece
            && attributes.get("state").is_none_or(|state| state == "visible")
            && let Some(part) = attributes.get("id").and_then(|id| parts.find(&id))
        {
            let name = attributes.get("name").unwrap_or_default();
            budget.hold(name.len() + part.len())?;
            tabs.push(Tab { name, part });
        }
        met += usize::from(matches!(piece, Piece::Open("sheet", _)));
        Ok(if met < MOST_TABS { Next::GoOn } else { Next::Stop })
    })?;
    Ok(tabs)
}

/// Gathers the text of a string or a cell. It passes over formulas, and the readings that stand above Japanese words.
#[derive(Default)]
struct TextCollector {
    text: CellText,
    is_in_text: bool,
}

impl TextCollector {
    fn take(&mut self, piece: &Piece) -> Next {
        match piece {
            Piece::Open("rPh" | "f", _) => return Next::Skip,
            Piece::Open("t" | "v", _) => self.is_in_text = true,
            Piece::Close("t" | "v") => self.is_in_text = false,
            Piece::Text(text) if self.is_in_text => self.text.push(text),
            _ => {}
        }
        Next::GoOn
    }

    /// Excel writes a character that XML cannot hold as `_x000D_`.
    fn finish(&mut self) -> Text {
        static ESCAPE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new("_x([0-9A-Fa-f]{4})_").expect("the pattern is valid"));
        let plain =
            |found: &Captures| String::from_iter(u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32));
        ESCAPE.replace_all(&self.text.finish(), plain).trim().into()
    }
}

fn shared_strings(archive: &mut Archive, part: &str) -> Result<Vec<Text>> {
    let mut strings = Vec::new();
    let mut collector = TextCollector::default();
    let budget = archive.budget;
    archive.walk(part, |piece| {
        if let Piece::Close("si") = piece {
            let text = collector.finish();
            budget.hold_text(&text)?;
            strings.push(text);
        }
        Ok(collector.take(&piece))
    })?;
    Ok(strings)
}

/// The column of a cell such as `AB12`, counted from 0.
fn column_of(cell: &str) -> Option<usize> {
    const LETTERS: usize = 26;
    const MOST_LETTERS: usize = 3;
    let place = cell.to_ascii_uppercase();
    let letters = place.bytes().take_while(u8::is_ascii_uppercase).take(MOST_LETTERS);
    letters.fold(0, |number, letter| number * LETTERS + usize::from(letter - b'A') + 1).checked_sub(1)
}

fn worksheet(archive: &mut Archive, tab: Tab, shared: &Shared) -> Result<Worksheet> {
    let mut sheet = Worksheet::named(tab.name);
    let mut collector = TextCollector::default();
    let budget = archive.budget;
    // A row or a cell that does not say where it is follows the one before.
    let mut row = 0;
    let mut column = 0;
    let mut kind = String::new();
    let mut style = 0;
    archive.walk(&tab.part, |piece| {
        match piece {
            Piece::Open("col", attributes) if is_set(attributes, "hidden") => {
                let [first, last] = ["min", "max"].map(|name| attributes.number(name).unwrap_or(0));
                sheet.hide_columns(first.saturating_sub(1)..last, budget)?;
            }
            Piece::Open("row", attributes) => {
                sheet.is_row_hidden = is_set(attributes, "hidden");
                row = attributes.number("r").map_or(row, |number| number.saturating_sub(1));
                column = 0;
            }
            Piece::Close("row") => row += 1,
            Piece::Open("c", attributes) => {
                column = attributes.get("r").and_then(|cell| column_of(&cell)).unwrap_or(column);
                kind = attributes.get("t").unwrap_or_default();
                style = attributes.number("s").unwrap_or(0);
            }
            Piece::Close("c") => {
                sheet.put(row, column, shown(collector.finish(), &kind, style, shared), budget)?;
                column += 1;
            }
            Piece::Open("mergeCell", attributes) => {
                let range = attributes.get("ref").unwrap_or_default();
                let row_of = |cell: &str| cell.trim_start_matches(char::is_alphabetic).parse().ok();
                if let Some((from, to)) = range.split_once(':')
                    && let (Some(column), Some(top), Some(bottom)) = (column_of(from), row_of(from), row_of(to))
                {
                    sheet.merge(column, top..=bottom, budget)?;
                }
            }
            _ => {}
        }
        Ok(collector.take(&piece))
    })?;
    Ok(sheet)
}

/// The text of a cell with this stored value, type and style.
fn shown(value: Text, kind: &str, style: usize, Shared { strings, formats }: &Shared) -> Text {
    match kind {
        "s" => value.parse().ok().and_then(|index: usize| strings.get(index)).cloned().unwrap_or_default(),
        "b" => if value == "0" { "false" } else { "true" }.into(),
        "e" => Text::default(),
        "n" | "" => value.parse::<f64>().map_or(value, |number| formats.show(number, style).into()),
        _ => value,
    }
}
