//! The titles and headings at the top of a table. Headings show by their names, or by how they differ from the rows.

use std::collections::HashMap;

use super::{
    MAX_WORD_CHARS, Notes, Reader, Reason, Row, Rows, Text,
    characters::{could_be_word, has_letter, is_capitals, script_of, starts_small},
    clean,
    column::Column,
    key,
    outline::stand_over,
    signs::{Heading, SIGNS, heading, names_a_unit},
};

/// A table has at most this many lines of title.
const MOST_TITLES: usize = 3;
/// Fewer cells agree on anything by chance.
const FEWEST_CELLS: usize = 8;
/// Two names that are this alike are one name in two languages: London and Londres.
const TWINS: f64 = 0.5;

/// Takes the titles and the first headings out of the rows, and gives those headings.
pub(super) fn take(all: &mut Rows, reader: &mut Reader) -> Vec<Text> {
    let Rows { rows, headings, is_word_first, .. } = all;
    let Reader { hints, notes, .. } = reader;
    let is_declared = |rows: &[Row]| rows.first().is_some_and(|first| headings.first() == Some(&first.line));
    if is_declared(rows) && rows[0].line == 0 {
        return rows.remove(0).cells;
    }
    let titles = rows.iter().take_while(|row| row.filled() == 1).count();
    let wide = rows.iter().filter(|row| row.filled() > 1).count();
    let has_titles = titles <= MOST_TITLES && wide > 0 && wide * 2 >= rows.len() - titles;
    if has_titles && !*is_word_first && !is_declared(rows) && hints.headings != Some(false) {
        for row in rows.drain(..titles) {
            let is_named = heading(row.text()).is_some() || names_a_unit(row.text());
            notes.skip_unsure(row.line, row.text(), Reason::Title, could_be_word(row.text()) && !is_named);
        }
    }
    let [first, _, ..] = &rows[..] else { return Vec::new() };
    let mut asked_for =
        hints.columns().map(|name| key(&clean(name))).filter(|name| name != "all" && name.parse::<usize>().is_err());
    let is_asked_for = asked_for.any(|name| first.texts().any(|cell| key(&clean(cell)) == name));
    let is_table = rows.len() > 2 && !*is_word_first && rows.iter().any(|row| row.cells.len() > 1);
    let columns = if is_table { Column::all(&rows[1..]) } else { Vec::new() };
    let is_sure = is_declared(rows) || is_asked_for || (is_table && is_named(first, &columns));
    if !hints.headings.unwrap_or_else(|| is_sure || (is_table && looks_different(first, &columns))) {
        headings.retain(|&line| line != first.line);
        return Vec::new();
    }
    let is_known = first.texts().take(Column::MOST).any(|cell| heading(cell).is_some());
    skip(first, !is_sure && !is_known && hints.headings.is_none(), notes);
    rows.remove(0).cells
}

pub(super) fn skip(row: &Row, is_unsure: bool, notes: &mut Notes) {
    let text = row.texts().take(Column::MOST).collect::<Vec<_>>().join("\t");
    notes.skip_unsure(row.line, &text, Reason::ColumnHeadings, is_unsure);
}

/// Whether a row has the usual names of columns, or a name over a column of numbers.
fn is_named(row: &Row, columns: &[Column]) -> bool {
    let cells: Vec<_> = row.texts().take(Column::MOST).collect();
    let is_code = |cell: &&str| {
        let start = cell.split(['-', '_']).next().unwrap_or_default();
        SIGNS.codes.iter().any(|code| code.eq_ignore_ascii_case(start))
    };
    let all_are = |test: &dyn Fn(&&str) -> bool| cells.len() > 1 && cells.iter().all(test);
    let names_numbers = |top: &str| has_letter(top) || heading(top).is_some();
    cells.iter().filter(|cell| heading(cell).is_some()).count() * 2 > row.filled()
        || (cells.iter().any(|cell| heading(cell) == Some(Heading::Words)) && row.filled() <= 4)
        || all_are(&is_code)
        || all_are(&|cell| cell.ends_with(':'))
        || columns.iter().any(|column| column.holds_numbers && names_numbers(row.cell(column.index)))
}

fn looks_different(row: &Row, columns: &[Column]) -> bool {
    let top = |column: &Column| row.cell(column.index);
    let tops: Vec<_> = columns.iter().map(top).collect();
    let case_differs =
        |column: &Column| differs(top(column), column, is_capitals) || differs(top(column), column, starts_small);
    // Headings over several languages are written in one of them, and hold no number.
    let is_one_script = row.texts().all(|cell| script_of(cell).is_some() && script_of(cell) == script_of(row.text()));
    (is_one_script && columns.iter().any(|column| differs(top(column), column, script_of)))
        || columns.iter().any(|column| stands_out(top(column), column))
        || (columns.len() > 1 && columns.iter().all(|column| case_differs(column) && !is_capitalised(top(column))))
        || has_capitals_of_headings(&tops, columns)
        || (tops.len() > 2 && stand_over(&tops, columns.iter().flat_map(|column| &column.cells).map(Text::as_str)))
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
    let is_cased_apart = column.cells.len() >= FEWEST_CELLS && is_capitalised(top) != is_capitalised(&column.cells[0]);
    (has_letter(top) && is_not_a_category && is_cased_apart)
        || (top.contains('_') && differs(top, column, |cell| cell.contains('_')))
        || (!has_digit(top) && differs(top, column, has_digit))
        || (!top.contains(' ') && differs(top, column, is_sentence))
}

/// Capitals above small words are headings, unless they are one proper name in each language of the table.
fn has_capitals_of_headings(tops: &[&str], columns: &[Column]) -> bool {
    let [first, second, ..] = tops else { return false };
    let start = |cell: &str| cell.chars().take(MAX_WORD_CHARS).collect::<String>();
    let is_one_name =
        script_of(first) != script_of(second) || strsim::normalized_levenshtein(&start(first), &start(second)) > TWINS;
    (tops.len() <= 3 || columns.iter().all(|column| column.lower_case))
        && tops.iter().all(|top| top.starts_with(char::is_uppercase))
        && columns[0].lower_case
        && !is_one_name
}
