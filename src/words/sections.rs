//! Several tables in one file, under each other or side by side, and cells that are merged.

use std::ops::RangeInclusive;

use super::{
    Budget, Note, Notes, Reader, Reason, Row, Text,
    characters::{could_be_word, starts_small},
    column::Column,
    header,
    row::ROW_BYTES,
    signs::{heading, names_a_unit},
};
use crate::problem::Result;

/// Gives the text of each merged cell to all of its rows.
pub(super) fn fill(rows: &mut [Row], merged: &[(usize, RangeInclusive<usize>)], budget: &Budget) -> Result<()> {
    for (column, lines) in merged {
        let Ok(top) = rows.binary_search_by_key(lines.start(), |row| row.line) else { continue };
        let Some(text) = rows[top].cells.get(*column).cloned() else { continue };
        for row in rows[top + 1..].iter_mut().take_while(|row| lines.contains(&row.line)) {
            budget.hold((column + 1).saturating_sub(row.cells.len()) * size_of::<Text>())?;
            budget.hold_text(&text)?;
            row.cells.resize(row.cells.len().max(column + 1), Text::default());
            row.cells[*column] = text.clone();
        }
    }
    Ok(())
}

/// Makes one table of those that stand under each other. The longest gives the `names` and the order of the columns.
pub(super) fn join(rows: Vec<Row>, names: &mut Vec<Text>, declared: &[usize], reader: &mut Reader) -> Result<Vec<Row>> {
    let notes = &mut reader.notes;
    let is_wide = rows.iter().filter(|row| row.filled() > 1).count() * 10 >= rows.len() * 7;
    let mut tables = vec![(names.clone(), Vec::<Row>::new())];
    let mut rows = rows.into_iter().peekable();
    // Whether a gap or a title stands above a row.
    let mut opens = false;
    let heads = |row: &Row, opens: bool| {
        let is_known = || row.filled() > 1 && row.texts().take(Column::MOST).all(|cell| heading(cell).is_some());
        let is_repeat = || {
            row.filled() > 1
                && row.texts().eq(names.iter().map(Text::as_str).filter(|name| !name.is_empty()).take(Column::MOST))
        };
        declared.binary_search(&row.line).is_ok() || (!names.is_empty() && (is_repeat() || (opens && is_known())))
    };
    while let Some(row) = rows.next() {
        let next = rows.peek();
        let is_alone = is_wide && row.filled() == 1;
        let is_title = is_alone && (names_a_unit(row.text()) || (opens && next.is_some_and(|next| heads(next, true))));
        let was_open = opens;
        opens = is_title || next.is_some_and(|next| next.line > row.line + 1);
        if heads(&row, was_open) {
            header::skip(&row, false, notes);
            tables.push((row.cells, Vec::new()));
        } else if is_title {
            notes.skip(row.line, row.text(), Reason::Heading);
        } else if let Some((_, rows)) = tables.last_mut() {
            let is_set_off = !starts_small(row.text()) && next.is_some_and(|next| starts_small(next.text()));
            notes.odd.extend((is_alone && (was_open || is_set_off)).then(|| row.text().to_owned()));
            rows.push(row);
        }
    }
    if let Some((longest, _)) = tables.iter().rev().max_by_key(|(_, rows)| rows.len()) {
        *names = longest.clone();
    }
    let mut joined = Vec::new();
    for (own, mut rows) in tables {
        if own != *names && !own.is_empty() {
            reader.budget.hold(rows.len() * names.len().min(Column::MOST) * size_of::<Text>())?;
            align(&mut rows, &own, names, notes);
        }
        if joined.is_empty() { joined = rows } else { joined.append(&mut rows) }
    }
    Ok(joined)
}

/// Moves the cells under the headings `own` to their places under `names`. A table about something else is left out.
fn align(rows: &mut Vec<Row>, own: &[Text], names: &[Text], notes: &mut Notes) {
    let [own, names] = [own, names].map(|texts| &texts[..texts.len().min(Column::MOST)]);
    let place =
        |texts: &[Text], name: &Text| texts.iter().position(|each| !name.is_empty() && each.eq_ignore_ascii_case(name));
    if own.len() != names.len() && names.iter().all(|name| place(own, name).is_none()) {
        for row in rows.drain(..) {
            notes.skip_unsure(row.line, row.text(), Reason::OutsideTables, could_be_word(row.text()));
        }
    }
    // The columns whose names differ, such as Noun and Verb, keep their order.
    let mut unnamed = (0..own.len()).filter(|&at| place(names, &own[at]).is_none());
    let sources: Vec<_> = names.iter().map(|name| place(own, name).or_else(|| unnamed.next())).collect();
    for row in rows {
        row.cells = sources.iter().map(|source| source.map_or("", |at| row.cell(at)).into()).collect();
    }
}

/// Puts lists that stand side by side under each other. They repeat their headings, or an empty column parts them.
pub(super) fn unfold(rows: &mut Vec<Row>, names: &mut Vec<Text>, reader: &mut Reader) -> Result<()> {
    let columns = Column::all(rows);
    let width = rows.iter().take(Column::SAMPLE_ROWS).map(|row| row.cells.len()).max().unwrap_or(0).min(Column::MOST);
    let name =
        |at: usize| names.get(at).map_or("", |name| name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '));
    // Further columns after the last repeated heading belong to none of the lists.
    let is_repeated = |&at: &usize| !name(at).is_empty() && (0..at).any(|left| name(left) == name(at));
    let width = (0..width).rfind(is_repeated).filter(|_| names.len() > 3).map_or(width, |last| last + 1);
    let is_empty = |at| rows.iter().all(|row| row.cell(at).is_empty());
    let look =
        |at| columns.iter().find(|column| column.index == at).map(|column| (column.holds_words, column.lower_case));
    let repeats = |&step: &usize| {
        let pairs = || (step..width).map(|at| (at - step, at));
        let is_named_alike = |(left, right)| name(left) == name(right);
        let is_parted = step > 2 && (width + 1) % step == 0 && is_empty(step - 1) && !is_empty(step);
        (!name(step).is_empty() && width + 1 >= 2 * step && pairs().all(is_named_alike))
            || (is_parted && pairs().any(is_named_alike) && pairs().all(|(left, right)| look(left) == look(right)))
    };
    // A column of a later list that is asked for by its number keeps that number.
    let last_asked_for = reader.hints.columns().filter_map(|name| name.trim().parse().ok()).max().unwrap_or(0);
    let Some(step) = (2..width).find(repeats).filter(|&step| last_asked_for <= step) else { return Ok(()) };
    reader
        .budget
        .hold(rows.iter().map(|row| row.cells.len().div_ceil(step) * (ROW_BYTES + step * size_of::<Text>())).sum())?;
    let kept = step - usize::from(is_empty(step - 1));
    let parts = |Row { line, cells }: Row| {
        Vec::from_iter(
            cells
                .chunks(step)
                .take(width.div_ceil(step))
                .map(|cells| Row { line, cells: cells[..kept.min(cells.len())].to_vec() }),
        )
    };
    *rows = rows.drain(..).flat_map(parts).filter(|row| row.filled() > 0).collect();
    names.truncate(kept);
    reader.notes.say_unsure(Note::SideBySide { count: width.div_ceil(step) }, names.is_empty());
    Ok(())
}
