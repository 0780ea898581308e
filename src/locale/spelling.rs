//! The tables of `spelling.toml`, which the browser is given too, and the language that a list's letters show.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

/// A longer list is judged by about this many of its words, evenly spaced.
const MOST_SAMPLED: usize = 1000;
/// Another language must suit this many more words than the sheet's does, so that a loanword decides nothing.
const LEAST_LEAD: usize = 2;
/// Its lead must also be one word in this many.
const WORDS_A_LEAD: usize = 20;

pub(crate) static SPELLING: LazyLock<Spelling> =
    LazyLock::new(|| toml::from_str(include_str!("spelling.toml")).expect("the table is valid"));

/// For each of the table's languages, a pattern for text that has only its letters.
static ALPHABETS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let pattern = |language: &Language| Regex::new(&format!("^[{}]+$", language.letters)).expect("the class is valid");
    SPELLING.languages.iter().map(pattern).collect()
});

/// `spelling.toml` explains each field.
#[derive(Deserialize, Serialize)]
pub(crate) struct Spelling {
    pub(crate) articles: String,
    pub(crate) unspaced: String,
    pub(crate) endings: Vec<Endings>,
    languages: Vec<Language>,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct Endings {
    pub(crate) stem: usize,
    pub(crate) from: String,
    pub(crate) to: String,
    #[serde(default)]
    pub(crate) stays: bool,
}

#[derive(Deserialize, Serialize)]
struct Language {
    lang: String,
    letters: String,
    #[serde(default)]
    never: String,
}

/// The language that the letters of these lower-case words show, or else `sheet_lang`.
pub(crate) fn language_shown<'a>(
    words: impl ExactSizeIterator<Item = &'a str>,
    sheet_lang: &'static str,
) -> &'static str {
    let step = words.len().div_ceil(MOST_SAMPLED).max(1);
    let sample: Vec<_> = words.step_by(step).collect();
    let is_telling = |c: &char| !c.is_ascii() && (c.is_alphabetic() || "¿¡".contains(*c));
    let telling = sample.iter().map(|word| word.chars().filter(is_telling).collect::<String>());
    let telling: Vec<_> = telling.filter(|letters| !letters.is_empty()).collect();
    if telling.len() < LEAST_LEAD {
        return sheet_lang;
    }
    let suited = |(language, alphabet): (&'static Language, &Regex)| {
        let suits = |letters: &&String| alphabet.is_match(letters) && !letters.contains(|c| language.never.contains(c));
        (language.lang.as_str(), telling.iter().filter(suits).count())
    };
    let counts: Vec<_> = SPELLING.languages.iter().zip(&*ALPHABETS).map(suited).collect();
    let count_of = |code: &str| counts.iter().find(|&&(lang, _)| lang == code).map(|&(_, count)| count);
    let of_sheet = count_of(sheet_lang).or_else(|| count_of(sheet_lang.split_once('-')?.0)).unwrap_or(0);
    let &(best, most) = counts.iter().rev().max_by_key(|&&(_, count)| count).expect("the table has languages");
    let lead = most - of_sheet;
    let is_clear = lead >= LEAST_LEAD && lead * WORDS_A_LEAD >= sample.len() && most * 2 > telling.len();
    if is_clear { best } else { sheet_lang }
}
