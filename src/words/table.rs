//! Rows to words: which rows are headings, and which column is meant.

use std::collections::HashSet;

use super::{
    MAX_WORD_CHARS, MAX_WORDS, Note, Notes, Reader, Reason, Row, Rows, Snippet, TablePreview, Text,
    characters::has_letter,
    clean,
    column::Column,
    header::is_header,
    key,
    marks::Marks,
    signs::{Heading, SIGNS, heading},
    too_many_words,
};
use crate::problem::{Problem, Result, quoted};

/// Columns are judged by this many rows.
const SAMPLE_ROWS: usize = 400;
/// A table has at most this many lines of title.
const MOST_TITLES: usize = 3;
/// A refusal names this many headings.
const NAMED_COLUMNS: usize = 12;
/// How many rows, columns and characters of a cell a preview shows.
const PREVIEW_SIZE: (usize, usize, usize) = (8, 24, 80);

/// The cells that are meant as words, and whether they are from one column of a table.
pub(super) fn snippets(Rows { mut rows, has_headings }: Rows, reader: &mut Reader) -> Result<(Vec<Snippet>, bool)> {
    rows.retain(|row| row.filled() > 0);
    let TableHead { names, mut columns, is_table } = TableHead::take(&mut rows, has_headings, reader);
    // One setting serves several files, and a plain list has no columns to choose from.
    let is_plain = names.is_empty() && rows.iter().all(|row| row.cells.len() == 1);
    let mut extra_columns = Vec::new();
    for (field, name, cells) in
        [("gloss", reader.hints.gloss, &mut reader.glosses), ("clues", reader.hints.clues, &mut reader.clues)]
    {
        if let Some(name) = name.filter(|_| !is_plain) {
            let index = find(field, name, &names, &rows)?;
            cells.keep_column(&rows, index, reader.budget)?;
            extra_columns.push(index);
        }
    }
    columns.retain(|column| !extra_columns.contains(&column.index));
    let first_free = (0..=extra_columns.len()).find(|index| !extra_columns.contains(index));
    let notes = &mut reader.notes;
    let chosen = match reader.hints.column.map(|name| key(&clean(name))).as_deref() {
        Some("all") => first_free.filter(|_| !extra_columns.is_empty()),
        Some(wanted) if is_plain && wanted != "1" => {
            notes.say(Note::OnlyColumn(wanted.to_owned()));
            None
        }
        Some(wanted) => Some(find("column", wanted, &names, &rows)?),
        None if reader.is_word_first => first_free,
        None if !extra_columns.is_empty() => likeliest(&columns, &names).or(first_free),
        None if is_table => guess(&columns, &names, &rows, notes),
        None => None,
    };
    if is_table || !names.is_empty() {
        reader.shape.table = Some(preview(&names, &rows, chosen));
    }
    let mut snippets = cells_of(rows, chosen, notes)?;
    if !reader.is_word_first
        && let Some(marks) = Marks::of(snippets.iter().map(|snippet| snippet.text.as_str()), &[])
    {
        for snippet in &mut snippets {
            snippet.text = marks.split(&snippet.text).swap_remove(0);
        }
        notes.say(Note::Marks);
    }
    Ok((snippets, chosen.is_some() && is_table))
}

/// What the first rows say about a table.
struct TableHead {
    /// The headings, if there are any.
    names: Vec<Text>,
    columns: Vec<Column>,
    is_table: bool,
}

impl TableHead {
    /// Takes the titles and the headings out of `rows`.
    fn take(rows: &mut Vec<Row>, has_headings: Option<bool>, reader: &mut Reader) -> Self {
        let hints = reader.hints;
        // Headings that stand on no line are the keys of objects, and are never a title or a row.
        let has_keys = rows.first().is_some_and(|first| first.line == 0);
        if !has_keys && !reader.is_word_first && hints.headings != Some(false) {
            drop_titles(rows, &mut reader.notes);
        }
        let columns = columns(rows.get(usize::from(rows.len() > 2)..).unwrap_or_default());
        let is_table = (rows.len() > 2 || has_keys) && rows.iter().any(|row| row.cells.len() > 1);
        let mut asked_for: Vec<_> =
            [hints.column, hints.gloss, hints.clues].iter().flatten().map(|name| key(&clean(name))).collect();
        asked_for.retain(|name| name != "all" && name.parse::<usize>().is_err());
        let looks_like_header = |first: &Row| {
            let is_named =
                !asked_for.is_empty() && first.cells.iter().any(|cell| asked_for.contains(&key(&clean(cell))));
            is_named || (is_table && !reader.is_word_first && is_header(first, &columns))
        };
        let has_header = has_keys
            || (rows.len() > 1 && hints.headings.or(has_headings).unwrap_or_else(|| looks_like_header(&rows[0])));
        let header = has_header.then(|| rows.remove(0));
        if let Some(header) = header.as_ref().filter(|_| !has_keys) {
            reader.notes.skip(header.line, Reason::ColumnHeadings);
        }
        Self { names: header.map(|header| header.cells).unwrap_or_default(), columns, is_table }
    }
}

fn drop_titles(rows: &mut Vec<Row>, notes: &mut Notes) {
    let titles = rows.iter().take_while(|row| row.filled() == 1).count();
    let wide = rows.iter().filter(|row| row.filled() > 1).count();
    if titles <= MOST_TITLES && wide > 0 && wide * 2 >= rows.len() - titles {
        for row in rows.drain(..titles) {
            notes.skip(row.line, Reason::Title);
        }
    }
}

/// The filled cells of the `chosen` column, or of all.
fn cells_of(rows: Vec<Row>, chosen: Option<usize>, notes: &mut Notes) -> Result<Vec<Snippet>> {
    let mut snippets = Vec::new();
    for Row { line, cells } in rows {
        for (index, text) in cells.into_iter().enumerate() {
            if text.is_empty() || chosen.is_some_and(|chosen| chosen != index) {
                continue;
            }
            if text.starts_with(['#', 'E']) && SIGNS.errors.iter().any(|error| *error == text) {
                notes.skip(line, Reason::ErrorValue);
            } else {
                snippets.push(Snippet { line, text });
            }
        }
        if snippets.len() > MAX_WORDS {
            return Err(too_many_words());
        }
    }
    Ok(snippets)
}

fn preview(names: &[Text], rows: &[Row], chosen: Option<usize>) -> TablePreview {
    let (most_rows, most_columns, most_characters) = PREVIEW_SIZE;
    let shown = |cells: &[Text]| {
        cells.iter().take(most_columns).map(|cell| cell.chars().take(most_characters).collect()).collect()
    };
    let rows = rows.iter().take(most_rows).map(|row| shown(&row.cells)).collect();
    TablePreview { headings: shown(names), rows, column: chosen.map(|index| index + 1) }
}

fn columns(rows: &[Row]) -> Vec<Column> {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    let column = |index: usize| {
        let cells: Vec<_> =
            rows.iter().filter_map(|row| row.cells.get(index)).filter(|cell| !cell.is_empty()).cloned().collect();
        let mostly = |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count() * 10 >= cells.len() * 7;
        let different = cells.iter().collect::<HashSet<_>>().len();
        let short = mostly(|cell| cell.chars().count() <= MAX_WORD_CHARS && cell.matches(' ').count() < 3);
        (!cells.is_empty() && cells.len() * 3 >= rows.len()).then(|| Column {
            index,
            holds_words: short && mostly(has_letter) && different * 3 > cells.len(),
            holds_numbers: cells.iter().all(|cell| !has_letter(cell)),
            lower_case: mostly(|cell| cell.starts_with(char::is_lowercase)),
            cells: cells.clone(),
        })
    };
    // No column past this one is filled in a third of the rows.
    let mut widths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    (0..widths.get(widths.len() * 2 / 3).copied().unwrap_or(0)).filter_map(column).take(Column::MOST).collect()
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
fn guess(columns: &[Column], names: &[Text], rows: &[Row], notes: &mut Notes) -> Option<usize> {
    let widest = rows.iter().map(Row::filled).max().unwrap_or(0);
    // Two columns are words and their translations; three are if one alone is enough for a game.
    let in_pairs = widest == 2 || (columns.len() <= 3 && rows.len() >= 25);
    // A lone column has a few remarks beside it, unless those rows are running lists.
    let is_grid = names.is_empty()
        && columns.iter().all(|column| column.holds_words)
        && !(in_pairs && (columns.len() > 1 || widest <= 3));
    let chosen = likeliest(columns, names).filter(|_| !is_grid);
    match chosen {
        Some(index) if widest > 1 => {
            let heading = names.get(index).filter(|name| !name.is_empty()).map(Text::to_string);
            notes.say(Note::OneColumn { number: index + 1, heading });
        }
        None if widest > 1 && rows.iter().all(|row| row.filled() == widest) => notes.say(Note::AllColumns(widest)),
        _ => {}
    }
    chosen
}
