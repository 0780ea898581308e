//! The words of a user's clue, and the senses that it lists.

use std::sync::LazyLock;

use regex::{Match, Regex};

use crate::locale::SPELLING;

/// These part senses, but they also stand within a phrase, as in "small, furry animal" and "he/she is".
const COMMAS: [char; 6] = [',', '/', '，', '、', '／', '،'];
const SEMICOLONS: [char; 4] = [';', '|', '；', '؛'];
const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '。', '！', '？', '؟'];
/// Text with a part of more words than this is no list of senses.
const MOST_WORDS_A_SENSE: usize = 4;
/// In a script without spaces, this many letters count as a word.
const LETTERS_A_WORD: usize = 4;

static WORD: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"[{0}]\p{{M}}*|[\p{{L}}\p{{N}}\p{{M}}--[{0}]]+", SPELLING.unspaced)));
static UNSPACED: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("^[{}]", SPELLING.unspaced)));
static REMARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"[(（\[][^)）\]]*[)）\]]"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The words of `text`. In a script without spaces each letter is one, so a word is found there as a phrase is.
pub(super) fn words(text: &str) -> Vec<Match<'_>> {
    WORD.find_iter(text).collect()
}

pub(super) fn is_listed(list: &str, item: &str) -> bool {
    list.split(' ').any(|each| each == item)
}

/// Lower-case `words` without the article or the "to" that they begin with, unless that is all that they are.
pub(super) fn without_article<T: AsRef<str>>(words: &[T]) -> &[T] {
    match words {
        [first, rest @ ..] if !rest.is_empty() && is_listed(&SPELLING.articles, first.as_ref()) => rest,
        _ => words,
    }
}

/// How many words lower-case `text` has, its article aside.
fn length(text: &str) -> usize {
    let words: Vec<_> = words(text).iter().map(Match::as_str).collect();
    let words = without_article(&words);
    let letters = words.iter().filter(|word| UNSPACED.is_match(word)).count();
    words.len() - letters + letters.div_ceil(LETTERS_A_WORD)
}

/// The senses that a clue or an entry lists, without remarks in brackets. A sentence is one sense.
pub(super) struct Senses {
    pub(super) parts: Vec<String>,
    /// Whether each is surely a whole meaning. In "small, furry animal" and "bank (river)" it is not.
    pub(super) are_sure: bool,
}

impl Senses {
    pub(super) fn of(key: &str) -> Self {
        let bare = REMARK.replace_all(key, "");
        let parts = bare.split(|c| COMMAS.contains(&c) || SEMICOLONS.contains(&c));
        let parts: Vec<_> = parts.map(str::trim).filter(|part| !part.is_empty()).map(str::to_owned).collect();
        let has_remark = bare != key;
        if parts.len() == 1 {
            return Self { parts, are_sure: !has_remark };
        }
        let longest = parts.iter().map(|part| length(part)).max().unwrap_or(0);
        // A number such as 1/2 or 1,000 is not parted.
        let has_digit = bare.contains(|c: char| c.is_ascii_digit());
        if parts.is_empty() || longest > MOST_WORDS_A_SENSE || has_digit || key.ends_with(SENTENCE_ENDS) {
            return Self { parts: vec![key.to_owned()], are_sure: true };
        }
        Self { parts, are_sure: !has_remark && (longest <= 1 || !bare.contains(COMMAS)) }
    }
}
