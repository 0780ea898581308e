//! The choice among a table's cells: which column holds the words, the second lines and the clues.

use super::{
    MAX_WORDS, Note, Notes, Reader, Reason, Row, Rows, TablePreview, Text,
    characters::script_of,
    clean,
    column::Column,
    header, key,
    row::Cell,
    sections,
    signs::{Heading, SIGNS, heading},
    too_many_words,
};
use crate::problem::{Problem, Result, quoted};

/// A refusal names this many headings.
const NAMED_COLUMNS: usize = 12;
/// How many rows, columns and characters of a cell a preview shows.
const PREVIEW_SIZE: (usize, usize, usize) = (8, 24, 80);
/// One column with this many rows is enough for a game.
const ROWS_FOR_A_GAME: usize = 25;
/// A heading of no more letters than this may be the code of a language.
const LONGEST_CODE: usize = 3;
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
        let texts =
            has_beside.then(|| Box::new(beside.map(|index| Text::from(index.map_or("", |index| row.cell(index))))));
        reader.budget.hold(
            texts
                .iter()
                .flat_map(|texts| texts.iter())
                .filter(|text| !text.is_empty())
                .map(|text| BESIDE_BYTES + text.len())
                .sum(),
        )?;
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

/// The column that is headed as the words, or else the first that holds some.
fn likeliest(columns: &[Column], names: &[Text]) -> Option<usize> {
    let heading_of = |column: &Column| names.get(column.index).and_then(|name| heading(name));
    let wordy = || columns.iter().filter(|column| column.holds_words);
    let is_named = |column: &&Column| heading_of(column) == Some(Heading::Words);
    let chosen = (wordy().find(is_named))
        .or_else(|| columns.iter().filter(is_named).find(|column| !column.holds_numbers))
        .or_else(|| wordy().find(|column| heading_of(column) != Some(Heading::Other)))
        .or_else(|| wordy().next());
    chosen.map(|column| column.index)
}

/// The likeliest column, or none if every cell is a word.
fn guess(columns: &[Column], names: &[Text], rows: &[Row], is_data: bool, notes: &mut Notes) -> Option<usize> {
    let widest = rows.iter().map(Row::filled).max().unwrap_or(0);
    let all_hold_words = columns.iter().all(|column| column.holds_words);
    // Two columns are words and their translations; three are if one alone is enough for a game.
    let in_pairs = widest == 2 || (columns.len() <= 3 && rows.len() >= ROWS_FOR_A_GAME);
    // A lone column has a few remarks beside it, unless those rows are running lists under a title.
    let is_grid =
        names.len() <= usize::from(!is_data) && all_hold_words && !(in_pairs && (columns.len() > 1 || widest <= 3));

    let look = |column: &Column| (column.lower_case, script_of(&column.cells[column.cells.len() / 2]));
    let tops: Vec<_> = columns.iter().filter_map(|column| names.get(column.index)).map(Text::as_str).collect();
    let are_alike = !is_data
        && all_hold_words
        && tops.iter().all(|top| top.len() > LONGEST_CODE && heading(top).is_none())
        && columns.iter().all(|column| look(column) == look(&columns[0]));
    let name_kinds = are_alike && tops.len() > 1 && tops.iter().all(|top| top.ends_with('s'));
    let may_be_categories = name_kinds || (are_alike && tops.len() > 2);
    // The forms of one word, and many of its translations, begin alike.
    let begin_alike =
        rows.iter().filter(|row| row.texts().take(2).map(|cell| cell.chars().next()).is_sorted_by(|a, b| a == b));
    let is_ragged = rows.last().is_some_and(|last| last.filled() < widest);
    let are_categories = name_kinds
        || (may_be_categories
            && (is_ragged || rows.len() < ROWS_FOR_A_GAME)
            && begin_alike.filter(|row| row.filled() > 1).count() * 2 < rows.len());

    let chosen = likeliest(columns, names).filter(|_| !is_grid && !are_categories);
    match chosen {
        Some(index) if widest > 1 => {
            let name = names.get(index).filter(|name| !name.is_empty());
            let column =
                format!("{}{}", index + 1, name.map(|name| format!(" ({})", quoted(name))).unwrap_or_default());
            let is_varied =
                |column: &Column| !column.holds_numbers && column.cells.windows(2).all(|two| two[0] != two[1]);
            let passes_over = name.is_none() && columns.iter().any(|column| column.index < index && is_varied(column));
            let is_its_like =
                |top: &&&str| name.is_some_and(|name| name == **top || (name.ends_with('s') && top.ends_with('s')));
            let has_its_like = !is_data
                && tops.iter().filter(|top| heading(top) != Some(Heading::Other)).filter(is_its_like).count() > 1;
            notes.say_unsure(
                Note::OneColumn { column },
                may_be_categories || has_its_like || (passes_over && names.is_empty()),
            );
        }
        None if are_categories => notes.say_unsure(Note::AllColumns { count: widest }, !name_kinds),
        None if widest > 1 && rows.iter().all(|row| row.filled() == widest) => {
            notes.say(Note::AllColumns { count: widest })
        }
        _ => {}
    }
    chosen
}
