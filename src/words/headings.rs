//! What people write above a list or a column, in the languages that have a built-in list.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{clean, key};

/// The contents of `headings.toml`, which the browser is given too.
#[derive(Deserialize, Serialize)]
pub(crate) struct Headings {
    words: Vec<String>,
    others: Vec<String>,
    languages: Vec<String>,
    units: Vec<String>,
    pub(super) conjunctions: Vec<String>,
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

/// A heading is a known one, or has a capital and a known one among its few words: "Spelling words".
pub(super) fn heading(cell: &str) -> Option<Heading> {
    let name = key(&clean(cell));
    let name = name.trim_end_matches([':', '.', '：']);
    let is_phrase = !cell.starts_with(char::is_lowercase) && name.split(' ').count() <= 5;
    let has = |known: &String| known == name || (is_phrase && name.split(' ').any(|part| part == known));
    let known = [
        (&HEADINGS.words, Heading::Words),
        (&HEADINGS.languages, Heading::Language),
        (&HEADINGS.others, Heading::Other),
    ];
    known.into_iter().find(|(names, _)| names.iter().any(has)).map(|(_, heading)| heading)
}

/// Whether a line names a part of a course: "Unit 4".
pub(super) fn names_a_unit(line: &str) -> bool {
    let is_unit = |part: &str| HEADINGS.units.iter().any(|unit| unit == part);
    line.contains(' ') && line.contains(|c: char| c.is_ascii_digit()) && key(&clean(line)).split(' ').any(is_unit)
}
