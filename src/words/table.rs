//! Rows to words: which rows are headings, and which column is meant.

use std::collections::HashSet;

use super::{
    MAX_WORD_CHARS, MAX_WORDS, Note, Notes, Reason, Row, Snippet, Text, clean,
    headings::{Heading, heading},
    key, too_many_words,
};
use crate::problem::{Problem, Result, quoted};

/// Columns are judged by this many rows.
const SAMPLE_ROWS: usize = 400;
/// Further columns are not candidates, though `all` reads them.
const SAMPLE_COLUMNS: usize = 64;

/// A column that is filled in a good part of the rows.
struct Column {
    index: usize,
    /// Short, mostly different, and with letters.
    holds_words: bool,
    holds_numbers: bool,
    lower_case: bool,
}

pub(super) fn snippets(mut rows: Vec<Row>, wanted: Option<&str>, notes: &mut Notes) -> Result<Vec<Snippet>> {
    rows.retain(|row| row.filled() > 0);
    let wanted = wanted.map(|name| key(&clean(name)));
    let titles = rows.iter().take_while(|row| row.filled() == 1).count();
    let wide = rows.iter().filter(|row| row.filled() > 1).count();
    if titles <= 3 && wide > 0 && wide * 2 >= rows.len() - titles {
        for row in rows.drain(..titles) {
            notes.skip(row.line, Reason::Title);
        }
    }
    let columns = columns(rows.get(usize::from(rows.len() > 2)..).unwrap_or_default());
    let is_table = rows.len() > 2 && rows.iter().any(|row| row.cells.len() > 1);
    let has_header = rows.len() > 1 && is_header(&rows[0], &columns, is_table, wanted.as_deref());
    let header = has_header.then(|| rows.remove(0));
    // The keys of JSON objects stand on no line.
    if let Some(header) = header.as_ref().filter(|header| header.line > 0) {
        notes.skip(header.line, Reason::ColumnHeadings);
    }
    let names = header.map(|header| header.cells).unwrap_or_default();
    let chosen = match wanted.as_deref() {
        Some("all") => None,
        // One setting serves several files, and a plain list has no columns to choose from.
        Some(wanted) if names.is_empty() && wanted != "1" && rows.iter().all(|row| row.cells.len() == 1) => {
            notes.say(Note::OnlyColumn(wanted.to_owned()));
            None
        }
        Some(wanted) => Some(find(wanted, &names, &rows)?),
        None if is_table => guess(&columns, &names, &rows, notes),
        None => None,
    };
    let cells = rows.into_iter().flat_map(|Row { line, cells }| {
        let kept = cells.into_iter().enumerate().filter(move |(index, _)| chosen.is_none_or(|chosen| chosen == *index));
        kept.map(move |(_, text)| Snippet { line, text })
    });
    let snippets: Vec<_> = cells.filter(|snippet| !snippet.text.is_empty()).take(MAX_WORDS + 1).collect();
    if snippets.len() > MAX_WORDS { Err(too_many_words()) } else { Ok(snippets) }
}

fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn columns(rows: &[Row]) -> Vec<Column> {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    let column = |index: usize| {
        let cells: Vec<_> =
            rows.iter().filter_map(|row| row.cells.get(index)).filter(|cell| !cell.is_empty()).collect();
        let mostly = |test: fn(&str) -> bool| cells.iter().filter(|cell| test(cell)).count() * 10 >= cells.len() * 7;
        let different = cells.iter().collect::<HashSet<_>>().len();
        let short = mostly(|cell| cell.chars().count() <= MAX_WORD_CHARS && cell.matches(' ').count() < 3);
        (!cells.is_empty() && cells.len() * 3 >= rows.len()).then(|| Column {
            index,
            holds_words: short && mostly(has_letter) && different * 3 > cells.len(),
            holds_numbers: cells.iter().all(|cell| !has_letter(cell)),
            lower_case: mostly(|cell| cell.starts_with(char::is_lowercase)),
        })
    };
    (0..SAMPLE_COLUMNS).filter_map(column).collect()
}

fn is_header(row: &Row, columns: &[Column], is_table: bool, wanted: Option<&str>) -> bool {
    let cells = || row.cells.iter().take(SAMPLE_COLUMNS).filter(|cell| !cell.is_empty());
    let is_name = |name: &str| name != "all" && name.parse::<usize>().is_err();
    if wanted.is_some_and(|wanted| is_name(wanted) && cells().any(|cell| key(&clean(cell)) == wanted)) {
        return true;
    }
    let known = cells().filter(|cell| heading(cell).is_some()).count();
    let names_words = cells().any(|cell| heading(cell) == Some(Heading::Words));
    let top = |column: &Column| row.cells.get(column.index).map_or("", Text::as_str);
    let over_numbers = columns.iter().any(|column| column.holds_numbers && has_letter(top(column)));
    let capitals = (2..=3).contains(&columns.len())
        && columns.iter().all(|column| top(column).starts_with(char::is_uppercase))
        && columns[0].lower_case;
    is_table && (known * 2 > row.filled() || (names_words && row.filled() <= 4) || over_numbers || capitals)
}

fn find(wanted: &str, names: &[Text], rows: &[Row]) -> Result<usize> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let by_name = names.iter().position(|name| key(&clean(name)) == wanted);
    let by_number = || wanted.parse::<usize>().ok().filter(|number| (1..=width).contains(number)).map(|n| n - 1);
    by_name.or_else(by_number).ok_or_else(|| {
        let names: String =
            names.iter().filter(|name| !name.is_empty()).take(12).map(|name| quoted(name) + ", ").collect();
        Problem::input("column", format!("the table has no column {}", quoted(wanted)))
            .hint(format!("Choose from: {names}a number from 1 to {width}, or all."))
    })
}

/// The likeliest column, or none if every cell is a word.
fn guess(columns: &[Column], names: &[Text], rows: &[Row], notes: &mut Notes) -> Option<usize> {
    let heading_of = |column: &Column| names.get(column.index).and_then(|name| heading(name));
    let wordy = || columns.iter().filter(|column| column.holds_words);
    let widest = rows.iter().map(Row::filled).max().unwrap_or(0);
    // Two columns are words and their translations; three are if one alone is enough for a game.
    let in_pairs = widest == 2 || (columns.len() <= 3 && rows.len() >= 25);
    // A lone column has a few remarks beside it, unless those rows are running lists.
    let is_grid =
        names.is_empty() && wordy().count() == columns.len() && !(in_pairs && (columns.len() > 1 || widest <= 3));
    let is_named = |column: &&Column| heading_of(column) == Some(Heading::Words);
    let chosen = (wordy().find(is_named))
        .or_else(|| columns.iter().filter(is_named).find(|column| !column.holds_numbers))
        .or_else(|| wordy().find(|column| heading_of(column) != Some(Heading::Other)))
        .or_else(|| wordy().next())
        .filter(|_| !is_grid);
    match chosen {
        Some(column) if widest > 1 => {
            notes.say(Note::OneColumn {
                number: column.index + 1,
                heading: names.get(column.index).map(Text::to_string),
            });
        }
        None if widest > 1 && rows.iter().all(|row| row.filled() == widest) => {
            notes.say(Note::AllColumns(widest));
        }
        _ => {}
    }
    chosen.map(|column| column.index)
}
