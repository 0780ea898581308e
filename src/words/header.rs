//! Whether a table's first row is its headings. They show by their names, or by how they differ from the rows.

use std::collections::HashMap;

use super::{
    characters::{has_letter, script_of},
    column::Column,
    limits::MAX_WORD_CHARS,
    row::{Row, Text},
    signs::{Heading, SIGNS, heading},
};

/// Fewer cells agree on anything by chance.
const FEWEST_CELLS: usize = 8;
/// Two names that are this alike are one name in two languages: London and Londres.
const TWINS: f64 = 0.5;

pub(super) fn is_header(row: &Row, columns: &[Column]) -> bool {
    let cells: Vec<_> = row.cells.iter().map(Text::as_str).filter(|cell| !cell.is_empty()).take(Column::MOST).collect();
    let known = cells.iter().filter(|cell| heading(cell).is_some()).count();
    let names_words = cells.iter().any(|cell| heading(cell) == Some(Heading::Words));
    let is_code = |cell: &&str| {
        SIGNS
            .codes
            .iter()
            .any(|code| cell.split(['-', '_']).next().is_some_and(|start| code.eq_ignore_ascii_case(start)))
    };
    let all_are = |test: &dyn Fn(&&str) -> bool| cells.len() > 1 && cells.iter().all(test);
    let is_named = known * 2 > row.filled()
        || (names_words && row.filled() <= 4)
        || all_are(&is_code)
        || all_are(&|cell| cell.ends_with(':'));

    let top = |column: &Column| row.cells.get(column.index).map_or("", Text::as_str);
    let case_differs =
        |column: &Column| differs(top(column), column, is_capitals) || differs(top(column), column, starts_small);
    // Headings over several languages are written in one of them, and hold no number.
    let is_one_script = cells.iter().all(|cell| script_of(cell).is_some() && script_of(cell) == script_of(cells[0]));
    is_named
        || (is_one_script && columns.iter().any(|column| differs(top(column), column, script_of)))
        || columns.iter().any(|column| stands_out(top(column), column))
        || (columns.len() > 1 && columns.iter().all(|column| case_differs(column) && !is_capitalised(top(column))))
        || has_capitals_of_headings(&columns.iter().map(top).collect::<Vec<_>>(), columns)
}

fn is_capitals(cell: &str) -> bool {
    cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)
}

fn starts_small(cell: &str) -> bool {
    cell.starts_with(char::is_lowercase)
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && !is_capitals(cell)
}

/// Whether all the cells of a column agree in something, and `top` does not.
fn differs<T: PartialEq>(top: &str, column: &Column, what: impl Fn(&str) -> T) -> bool {
    let Some(first) = column.cells.first().filter(|_| column.cells.len() >= FEWEST_CELLS) else { return false };
    has_letter(top) && what(top) != what(first) && column.cells.iter().all(|cell| what(cell) == what(first))
}

/// Whether `top` is unlike its column in a way that no word of it would be.
fn stands_out(top: &str, column: &Column) -> bool {
    let mut uses = HashMap::<&str, usize>::new();
    for cell in &column.cells {
        *uses.entry(cell).or_default() += 1;
    }
    let is_not_a_category =
        uses.len() * 4 <= column.cells.len() && uses.values().all(|&count| count > 1) && !uses.contains_key(top);
    let is_sentence = |cell: &str| cell.matches(' ').count() >= 2;
    let has_digit = |cell: &str| cell.contains(|c: char| c.is_ascii_digit());
    (has_letter(top)
        && (column.holds_numbers
            || (is_not_a_category
                && column.cells.len() >= FEWEST_CELLS
                && is_capitalised(top) != is_capitalised(&column.cells[0]))))
        || (top.contains('_') && differs(top, column, |cell| cell.contains('_')))
        || (!has_digit(top) && differs(top, column, has_digit))
        || (!top.contains(' ') && differs(top, column, is_sentence))
}

/// Capitals above small words are headings, unless they are one proper name in each language of the table.
fn has_capitals_of_headings(tops: &[&str], columns: &[Column]) -> bool {
    let [first, second, ..] = tops else { return false };
    let is_one_name =
        script_of(first) != script_of(second) || strsim::normalized_levenshtein(&start(first), &start(second)) > TWINS;
    tops.len() <= 3
        && tops.iter().all(|top| top.starts_with(char::is_uppercase))
        && columns[0].lower_case
        && !is_one_name
}

/// Enough of a cell to compare it by.
fn start(cell: &str) -> String {
    cell.chars().take(MAX_WORD_CHARS).collect()
}
