//! The choice among a table's cells: which column holds the words, the second lines and the clues.

use super::{
    MAX_WORDS, Note, Reader, Reason, Row, Rows, TablePreview, Text, clean,
    column::Column,
    guess::{guess, likeliest},
    header, key,
    row::Cell,
    sections,
    signs::SIGNS,
    too_many_words,
};
use crate::problem::{Problem, Result, quoted};

/// A refusal names this many headings.
const NAMED_COLUMNS: usize = 12;
/// How many rows, columns and characters of a cell a preview shows.
const PREVIEW_SIZE: (usize, usize, usize) = (8, 24, 80);
/// What a second line or a clue takes in memory beside its text, before and after it finds its word.
const BESIDE_BYTES: usize = 160;

pub(super) fn cells(mut all: Rows, reader: &mut Reader) -> Result<Vec<Cell>> {
    let hints = reader.hints;
    all.rows.retain(|row| row.filled() > 0);
    let mut names = header::take(&mut all, reader);
    let Rows { mut rows, headings, merged, is_data, is_word_first } = all;
    let is_table = rows.iter().any(|row| row.cells.len() > 1) && (rows.len() > 2 || !names.is_empty());
    if hints.gloss.or(hints.clues).is_some() {
        sections::fill(&mut rows, &merged, reader.budget)?;
    }
    if !is_data && !is_word_first && (is_table || !headings.is_empty()) {
        rows = sections::join(rows, &mut names, &headings, reader)?;
        sections::unfold(&mut rows, &mut names, reader)?;
    }
    // One setting serves several files, and a plain list has no columns to choose from.
    let is_plain = names.is_empty() && rows.iter().all(|row| row.cells.len() == 1);
    let index =
        |field, name: Option<&str>| name.filter(|_| !is_plain).map(|name| find(field, name, &names, &rows)).transpose();
    let beside = [index("gloss", hints.gloss)?, index("clues", hints.clues)?];
    let has_beside = beside != [None; 2];
    let first_free = (0..).find(|&index| !beside.contains(&Some(index)));
    let mut columns = Column::all(&rows);
    columns.retain(|column| !beside.contains(&Some(column.index)));
    let notes = &mut reader.notes;
    let chosen = match hints.column.map(|name| key(&clean(name))).as_deref() {
        Some("all") => first_free.filter(|_| has_beside),
        Some(wanted) if is_plain && wanted != "1" => {
            notes.say(Note::OnlyColumn { text: quoted(wanted) });
            None
        }
        Some(wanted) => Some(find("column", wanted, &names, &rows)?),
        None if is_word_first => first_free,
        None if has_beside => likeliest(&columns, &names).or(first_free),
        None if is_table => guess(&columns, &names, &rows, is_data, notes),
        None => None,
    };
    if is_table || !names.is_empty() {
        reader.shape.table = Some(preview(&names, &rows, chosen));
    }
    // The marks that were made into columns are on record already.
    let records_others = is_data || !is_word_first || hints.columns().next().is_some();
    let mut cells = Vec::new();
    for row in rows {
        let line = row.line;
        let text_in = |index: Option<usize>| Text::from(index.map_or("", |index| row.cell(index)));
        let texts = has_beside.then(|| Box::new(beside.map(text_in)));
        for text in texts.iter().flat_map(|texts| texts.iter()).filter(|text| !text.is_empty()) {
            reader.budget.hold(BESIDE_BYTES + text.len())?;
        }
        for (index, text) in row.cells.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            if chosen.is_some_and(|chosen| chosen != index) {
                if records_others && !beside.contains(&Some(index)) {
                    notes.cut(line, &text, Reason::OtherColumn, None);
                }
            } else if text.starts_with(['#', 'E']) && SIGNS.errors.iter().any(|error| *error == text) {
                notes.skip(line, &text, Reason::ErrorValue);
            } else {
                cells.push(Cell { line, text, beside: texts.clone() });
            }
        }
        if cells.len() > MAX_WORDS {
            return Err(too_many_words());
        }
    }
    Ok(cells)
}

fn preview(names: &[Text], rows: &[Row], chosen: Option<usize>) -> TablePreview {
    let (most_rows, most_columns, most_characters) = PREVIEW_SIZE;
    let shown = |cells: &[Text]| {
        cells.iter().take(most_columns).map(|cell| cell.chars().take(most_characters).collect()).collect()
    };
    let rows = rows.iter().take(most_rows).map(|row| shown(&row.cells)).collect();
    TablePreview { headings: shown(names), rows, column: chosen.map(|index| index + 1) }
}

/// The index of the column that the option `field` names.
fn find(field: &'static str, wanted: &str, names: &[Text], rows: &[Row]) -> Result<usize> {
    let wanted = key(&clean(wanted));
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let by_name = names.iter().position(|name| key(&clean(name)) == wanted);
    let by_number = || wanted.parse::<usize>().ok().filter(|number| (1..=width).contains(number)).map(|n| n - 1);
    by_name.or_else(by_number).ok_or_else(|| {
        let names: String =
            names.iter().filter(|name| !name.is_empty()).take(NAMED_COLUMNS).map(|name| quoted(name) + ", ").collect();
        let all = if field == "column" { ", or all" } else { "" };
        Problem::input(field, format!("the table has no column {}", quoted(&wanted)))
            .hint(format!("Choose from: {names}a number from 1 to {width}{all}."))
    })
}
