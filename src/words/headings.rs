//! What people write above a list or a column, in the languages that have a built-in list.

use std::{collections::HashSet, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{clean, key};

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

/// Whether a first line reads as a title: "Words", "Spelling words", "Unit 4".
pub(super) fn reads_as_title(line: &str) -> bool {
    let name = key(&clean(line));
    let parts: HashSet<_> = name.split(' ').collect();
    let has = |names: &[String]| names.iter().any(|name| parts.contains(name.as_str()));
    let numbered = name.contains(|c: char| c.is_ascii_digit());
    let capital = !line.starts_with(char::is_lowercase);
    heading(line) == Some(Heading::Words) || (has(&HEADINGS.words) && capital) || (has(&HEADINGS.units) && numbered)
}
