//! What people write above a list or a column, in the languages that have a built-in list.

use std::{collections::HashSet, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Notes, Row, clean, key};

/// The contents of `headings.toml`, which the browser is given too.
#[derive(Deserialize, Serialize)]
pub(crate) struct Headings {
    words: Vec<String>,
    others: Vec<String>,
    languages: Vec<String>,
    units: Vec<String>,
}

pub(crate) static HEADINGS: LazyLock<Headings> =
    LazyLock::new(|| toml::from_str(include_str!("headings.toml")).expect("headings.toml is valid"));

/// What a heading says about its column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Words,
    Language,
    Other,
}

pub(super) fn heading(cell: &str) -> Option<Heading> {
    let name = key(&clean(cell));
    let name = name.trim_end_matches([':', '.', '：']);
    let known = [
        (&HEADINGS.words, Heading::Words),
        (&HEADINGS.languages, Heading::Language),
        (&HEADINGS.others, Heading::Other),
    ];
    known.into_iter().find(|(names, _)| names.iter().any(|known| known == name)).map(|(_, heading)| heading)
}

/// Drops a title, and a heading under it, from a list of one word a row: each stands apart or reads as one.
pub(super) fn without_title(mut rows: Vec<Row>, notes: &mut Notes) -> Vec<Row> {
    let is_one_column = rows.iter().all(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count() <= 1);
    for _ in 0..2 {
        let [first, second, .., last] = &rows[..] else { break };
        let only_gap = second.line > first.line + 1 && last.line.checked_sub(second.line) == Some(rows.len() - 2);
        if is_one_column && (only_gap || reads_as_title(&first.cells.concat())) {
            notes.skip(rows.remove(0).line, "a title");
        }
    }
    rows
}

/// Whether a first line reads as a title: "Words", "Spelling words", "Unit 4".
fn reads_as_title(line: &str) -> bool {
    let name = key(&clean(line));
    let parts: HashSet<_> = name.split(' ').collect();
    let has = |names: &[String]| names.iter().any(|name| parts.contains(name.as_str()));
    let numbered = name.contains(|c: char| c.is_ascii_digit());
    let capital = !line.starts_with(char::is_lowercase);
    heading(line) == Some(Heading::Words) || (has(&HEADINGS.words) && capital) || (has(&HEADINGS.units) && numbered)
}
