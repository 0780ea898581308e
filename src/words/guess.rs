//! Which column holds the words, when the user does not say.

use super::{
    Note, Notes, Row, Text,
    characters::script_of,
    column::Column,
    signs::{Heading, heading},
};
use crate::problem::quoted;

/// One column with this many rows is enough for a game.
const ROWS_FOR_A_GAME: usize = 25;
/// A heading of no more letters than this may be the code of a language.
const LONGEST_CODE: usize = 3;

/// The column that is headed as the words, or else the first that holds some.
pub(super) fn likeliest(columns: &[Column], names: &[Text]) -> Option<usize> {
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
pub(super) fn guess(
    columns: &[Column],
    names: &[Text],
    rows: &[Row],
    is_data: bool,
    notes: &mut Notes,
) -> Option<usize> {
    let widest = rows.iter().map(Row::filled).max().unwrap_or(0);
    let tops: Vec<_> = columns.iter().filter_map(|column| names.get(column.index)).map(Text::as_str).collect();
    let may_be_categories = !is_data && are_alike(columns, &tops);
    if may_be_categories && are_categories(&tops, rows) {
        notes.say_unsure(Note::AllColumns { count: widest }, true);
        return None;
    }
    // Two columns are words and their translations; three are if one alone is enough for a game.
    let in_pairs = widest == 2 || (columns.len() <= 3 && rows.len() >= ROWS_FOR_A_GAME);
    // A lone column has a few remarks beside it, unless those rows are running lists under a title.
    let is_grid = names.len() <= usize::from(!is_data)
        && columns.iter().all(|column| column.holds_words)
        && !(in_pairs && (columns.len() > 1 || widest <= 3));
    let Some(index) = likeliest(columns, names).filter(|_| !is_grid) else {
        let is_full = widest > 1 && rows.iter().all(|row| row.filled() == widest);
        notes.said.extend(is_full.then_some(Note::AllColumns { count: widest }));
        return None;
    };
    let name = names.get(index).filter(|name| !name.is_empty());
    let is_varied = |other: &Column| !other.holds_numbers && other.cells.windows(2).all(|two| two[0] != two[1]);
    // Another column could be meant if it is headed alike, or comes first in a table without headings.
    let is_rival = |other: &Column| match (name, names.get(other.index)) {
        (Some(name), Some(top)) => {
            other.index != index && (name == top || [name, top].iter().all(|each| names_a_kind(each)))
        }
        _ => names.is_empty() && other.index < index && is_varied(other),
    };
    if widest > 1 {
        let column = name.map_or((index + 1).to_string(), |name| format!("{} ({})", index + 1, quoted(name)));
        notes.say_unsure(Note::OneColumn { column }, may_be_categories || columns.iter().any(is_rival));
    }
    Some(index)
}

/// Whether a heading is a plural such as "Birds", and not one of the usual ones such as "Meanings".
fn names_a_kind(top: &str) -> bool {
    top.strip_suffix('s').is_some_and(|singular| heading(singular).or(heading(top)).is_none())
}

/// Whether three or more columns hold words of one look, under headings that are not known.
fn are_alike(columns: &[Column], tops: &[&str]) -> bool {
    let look = |column: &Column| (column.lower_case, script_of(&column.cells[column.cells.len() / 2]));
    tops.len() > 2
        && tops.iter().all(|top| top.len() > LONGEST_CODE && heading(top).is_none())
        && columns.iter().all(|column| column.holds_words && look(column) == look(&columns[0]))
}

/// Such columns are categories if their headings say so, or if they are too short or too uneven to be translations.
fn are_categories(tops: &[&str], rows: &[Row]) -> bool {
    let is_ragged = rows.last().is_some_and(|last| last.filled() < tops.len());
    // The forms of one word begin alike.
    let begins_alike = |row: &&Row| row.cell(0).chars().next() == row.cell(1).chars().next();
    tops.iter().all(|top| names_a_kind(top))
        || ((is_ragged || rows.len() < ROWS_FOR_A_GAME) && rows.iter().filter(begins_alike).count() * 2 < rows.len())
}
