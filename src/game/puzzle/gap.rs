//! A gap where a user's clue would print its own answer. It changes what is shown, and never the deal or the check.

use super::wording::{Senses, is_listed, without_article, words};
use crate::{locale::SPELLING, words::key};

const GAP: &str = "_____";
/// A word with a capital inside a sentence may be a German noun, and takes any ending on a stem of this many letters.
const SHORTEST_NOUN: usize = 2;
/// Before these, English may double a word's last letter.
const DOUBLING: [&str; 2] = ["ed", "ing"];
/// A shorter sense of an entry, after its first, is a mark such as the plural in "Hund, -e".
const SHORTEST_LATER_SENSE: usize = 4;

/// A word in lower case, without the dots that a plural or a capital may add.
fn folded(word: &str) -> String {
    key(word).replace('ä', "a").replace('ö', "o").replace('ü', "u").replace('ё', "е").replace('\u{307}', "")
}

fn folded_words(text: &str) -> Vec<String> {
    words(text).iter().map(|word| folded(word.as_str())).collect()
}

/// The rows of words that give away the entry with this key.
fn phrases(key: &str) -> Vec<Vec<String>> {
    let mut phrases = vec![folded_words(key)];
    for (index, sense) in Senses::of(key).parts.iter().enumerate() {
        if index > 0 && sense.len() < SHORTEST_LATER_SENSE {
            continue;
        }
        let words = folded_words(sense);
        phrases.extend([words.clone(), without_article(&words).to_vec()]);
        // A Japanese verb or adjective changes its last kana.
        let is_kana = |word: &String| word.starts_with(|c| ('ぁ'..='ゖ').contains(&c));
        if words.last().is_some_and(is_kana) && !is_kana(&words[0]) {
            phrases.push(words[..words.len() - 1].to_vec());
        }
    }
    phrases.retain(|phrase| !phrase.is_empty());
    phrases
}

/// If `found` is a form of `word`, the ending of it that stays after the gap, which is mostly empty.
fn form_of<'a>(word: &str, found: &'a str, is_noun: bool) -> Option<&'a str> {
    let is_doubled =
        |rest: &str| rest.strip_prefix(|c| word.ends_with(c)).is_some_and(|ending| DOUBLING.contains(&ending));
    if found == word || found.strip_prefix(word).is_some_and(is_doubled) {
        return Some("");
    }
    for endings in &SPELLING.endings {
        let shortest = if is_noun { endings.stem.min(SHORTEST_NOUN) } else { endings.stem };
        for stem in endings.from.split(' ').filter_map(|from| word.strip_suffix(from.trim_start_matches('-'))) {
            let Some(ending) = found.strip_prefix(stem).filter(|_| stem.chars().count() >= shortest) else { continue };
            if is_listed(&endings.to, if ending.is_empty() { "-" } else { ending }) {
                return Some(if endings.stays { ending } else { "" });
            }
        }
    }
    None
}

/// Whether a sense of `clue` is nothing but one of `phrases`, as the translation of Hotel is.
fn is_cognate(clue: &str, phrases: &[Vec<String>]) -> bool {
    Senses::of(&key(clue)).parts.iter().any(|sense| {
        let words = folded_words(sense);
        let is_phrase = |words: &[String], phrase: &[String]| {
            words.len() == phrase.len()
                && phrase.iter().zip(words).all(|(word, found)| form_of(word, found, true).is_some())
        };
        phrases.iter().any(|phrase| is_phrase(&words, phrase) || is_phrase(without_article(&words), phrase))
    })
}

/// `clue` with a gap for each of the entries with the keys `answers`, in any of their forms.
pub(super) fn with_gaps(clue: &str, answers: &[Box<str>]) -> String {
    let mut phrases: Vec<_> = answers.iter().flat_map(|key| phrases(key)).collect();
    phrases.sort_by_key(|phrase| std::cmp::Reverse(phrase.len()));
    if is_cognate(clue, &phrases) {
        return clue.to_owned();
    }
    let places = words(clue);
    let found = folded_words(clue);
    // This gives the number of words in the phrase that starts at `first`, and the ending that stays.
    let phrase_at = |first: usize| {
        phrases.iter().filter(|phrase| first + phrase.len() <= found.len()).find_map(|phrase| {
            let mut ending = "";
            for (at, word) in (first..).zip(phrase) {
                ending = form_of(word, &found[at], at > 0 && places[at].as_str().starts_with(char::is_uppercase))?;
            }
            Some((phrase.len(), ending))
        })
    };
    let mut shown = String::new();
    let mut copied = 0;
    for (first, place) in places.iter().enumerate() {
        if place.start() >= copied
            && let Some((count, ending)) = phrase_at(first)
        {
            shown.extend([&clue[copied..place.start()], GAP, ending]);
            copied = places[first + count - 1].end();
        }
    }
    shown + &clue[copied..]
}
