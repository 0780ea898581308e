//! The names and patterns in `signs.toml`, by which the reader knows things. The browser is given them too.

use std::{
    ops::Deref,
    sync::{LazyLock, OnceLock},
};

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{clean, key};

/// The browser gets those that are not skipped.
#[derive(Deserialize, Serialize)]
pub(crate) struct Signs {
    words: Vec<String>,
    others: Vec<String>,
    languages: Vec<String>,
    #[serde(skip_serializing)]
    units: Vec<String>,
    pub(super) codes: Vec<String>,
    pub(super) conjunctions: Vec<String>,
    pub(super) greeting: Pattern,
    pub(super) year: Pattern,
    pub(super) doubts: Vec<Doubt>,
    pub(super) errors: Vec<String>,
    #[serde(skip_serializing)]
    pub(super) patterns: Patterns,
}

#[derive(Deserialize)]
pub(super) struct Patterns {
    pub(super) stamp: Pattern,
    pub(super) sentence_end: Pattern,
    pub(super) comment: Pattern,
    pub(super) decorated: Pattern,
    pub(super) markdown: Pattern,
    pub(super) json: Pattern,
    pub(super) part_of_speech: Pattern,
    pub(super) furigana: Pattern,
    pub(super) marks: Vec<Mark>,
}

/// One kind of mark after a word, and the share of a list's entries that must have it.
#[derive(Deserialize)]
pub(super) struct Mark {
    pub(super) pattern: Pattern,
    pub(super) percent: usize,
    #[serde(default)]
    pub(super) is_number: bool,
}

/// Something that words seldom hold, and the share of a list's entries from which it is worth a warning.
#[derive(Deserialize, Serialize)]
pub(super) struct Doubt {
    pub(super) kind: String,
    pub(super) pattern: Pattern,
    pub(super) percent: usize,
}

/// A regular expression that is compiled when it is first used. A leading `(?i)` makes it ignore case.
#[derive(Deserialize, Serialize)]
#[serde(transparent)]
pub(super) struct Pattern {
    source: String,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
}

impl Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        self.compiled.get_or_init(|| Regex::new(&self.source).expect("the patterns in signs.toml are valid"))
    }
}

pub(crate) static SIGNS: LazyLock<Signs> =
    LazyLock::new(|| toml::from_str(include_str!("signs.toml")).expect("signs.toml is valid"));

/// What a heading says about its column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Heading {
    Words,
    Language,
    Other,
}

/// A heading is a known one, or has a capital and a known one among its few words: "Spelling words".
pub(super) fn heading(cell: &str) -> Option<Heading> {
    let name = key(&clean(&cell.replace('_', " ")));
    let name = name.trim_end_matches([':', '.', '：']);
    let is_phrase = (!cell.starts_with(char::is_lowercase) || cell.contains('_')) && name.split(' ').count() <= 5;
    let has = |known: &String| known == name || (is_phrase && name.split(' ').any(|part| part == known));
    let known =
        [(&SIGNS.words, Heading::Words), (&SIGNS.languages, Heading::Language), (&SIGNS.others, Heading::Other)];
    known.into_iter().find(|(names, _)| names.iter().any(has)).map(|(_, heading)| heading)
}

/// Whether a line names a part of a course: "Unit 4".
pub(super) fn names_a_unit(line: &str) -> bool {
    let is_unit = |part: &str| SIGNS.units.iter().any(|unit| unit == part);
    line.contains(' ') && line.contains(|c: char| c.is_ascii_digit()) && key(&clean(line)).split(' ').any(is_unit)
}
