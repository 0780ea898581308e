//! Marks after the words: counts, parts of speech, levels, pronunciations, flags, and forms in brackets.
//!
//! A mark of one pattern on most entries is no part of the words. It is a column of its own.

use std::collections::HashSet;

use super::{
    Note, Notes, Reason, Text,
    characters::{script_change, starts_small},
    row::Cell,
    signs::{Mark, SIGNS},
};

/// Marks are judged by this many entries, from all over the list.
const SAMPLE: usize = 400;
/// A shorter list shows no pattern.
const FEWEST: usize = 6;
/// In "Player 1, Player 2" the number is the word, which shows in that this share of what is left is not different.
const DIFFERENT_PERCENT: usize = 60;
/// A translation in another script needs no sign before it. This share of the entries must have one.
const OTHER_SCRIPT_PERCENT: usize = 80;
const BRACKETS: [(char, char); 8] =
    [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('（', '）'), ('［', '］'), ('【', '】'), ('/', '/')];

#[derive(Clone, Copy)]
enum Kind {
    Pattern(&'static Mark),
    OtherScript,
}

impl Kind {
    /// Where such a mark starts, if a word stands before it.
    fn find(self, text: &str) -> Option<usize> {
        let at = match self {
            Self::Pattern(mark) => {
                let found = mark.pattern.captures(text)?;
                found.get(1).or(found.get(0))?.start()
            }
            Self::OtherScript => script_change(text)?,
        };
        text[..at].contains(char::is_alphabetic).then_some(at)
    }

    fn percent(self) -> usize {
        match self {
            Self::Pattern(mark) => mark.percent,
            Self::OtherScript => OTHER_SCRIPT_PERCENT,
        }
    }
}

/// Whether the numbers that end `entries` fall or rise down the list, as counts and ranks do and names do not.
fn are_in_order(entries: &[&str], kind: Kind) -> bool {
    let number = |entry: &&str| {
        let first = entry[kind.find(entry)?..].split_whitespace().next()?;
        first.replace(|c: char| !c.is_ascii_digit() && c != '.', "").parse::<f64>().ok()
    };
    let numbers: Vec<_> = entries.iter().filter_map(number).collect();
    [f64::ge, f64::le]
        .iter()
        .any(|order| numbers.windows(2).filter(|two| !order(&two[0], &two[1])).count() * 20 < numbers.len())
}

/// The kinds of mark that a list has, in the order in which they follow its words.
pub(super) struct Marks {
    kinds: Vec<Kind>,
    /// Whether some of them could be parts of the words.
    pub(super) is_unsure: bool,
}

impl Marks {
    /// The marks of `entries`, if they have any. A word before a mark holds none of `separators`.
    pub(super) fn of<'a>(entries: impl ExactSizeIterator<Item = &'a str>, separators: &[char]) -> Option<Self> {
        let step = entries.len().div_ceil(SAMPLE).max(1);
        let sample: Vec<_> = entries.step_by(step).filter(|entry| !entry.is_empty()).collect();
        // Most lists are plain words, and are spared the patterns.
        let is_plain = |entry: &&str| {
            (entry.chars().all(char::is_alphabetic) && script_change(entry).is_none())
                || (entry.contains('[') && SIGNS.patterns.furigana.is_match(entry))
        };
        if sample.len() < FEWEST || sample.iter().filter(|entry| is_plain(entry)).count() * 3 > sample.len() * 2 {
            return None;
        }
        let mut kinds = Vec::new();
        let mut is_unsure = false;
        for kind in SIGNS.patterns.marks.iter().map(Kind::Pattern).chain([Kind::OtherScript]) {
            let heads: Vec<_> = sample.iter().filter_map(|entry| Some(&entry[..kind.find(entry)?])).collect();
            let different = heads.iter().collect::<HashSet<_>>().len();
            if heads.len() * 100 < sample.len() * kind.percent() || different * 100 < heads.len() * DIFFERENT_PERCENT {
                continue;
            }
            // "Apollo 13" is a name. Numbers in no order are marks only after every word, and after small letters.
            if matches!(kind, Kind::Pattern(mark) if mark.is_number) && !are_in_order(&sample, kind) {
                if heads.len() < sample.len()
                    || heads.iter().filter(|head| starts_small(head)).count() * 2 < heads.len()
                {
                    continue;
                }
                is_unsure = true;
            }
            kinds.push((heads.iter().map(|head| head.len()).sum::<usize>() * 100 / heads.len(), kind));
        }
        kinds.sort_by_key(|&(usual_place, _)| usual_place);
        let marks = Self { kinds: kinds.into_iter().map(|(_, kind)| kind).collect(), is_unsure };
        let joined = sample.iter().filter(|entry| marks.split(entry)[0].contains(separators)).count();
        (!marks.kinds.is_empty() && joined * 10 <= sample.len()).then_some(marks)
    }

    /// The word, and a cell for each kind of mark.
    pub(super) fn split(&self, text: &str) -> Vec<Text> {
        let starts: Vec<_> = self.kinds.iter().map(|kind| kind.find(text)).collect();
        let end_after =
            |at: usize| starts.iter().flatten().copied().filter(|&end| end > at).min().unwrap_or(text.len());
        // A word that has any marks has lost its sense number or its note in brackets too.
        let word = text[..end_after(0)].trim_end_matches([' ', '-', '–', ':']);
        let word = word
            .find(BRACKETS.map(|(open, _)| open))
            .filter(|&at| at > 0 && word.ends_with([')', ']', '）']))
            .map_or(word, |at| &word[..at]);
        let word = if starts.iter().any(Option::is_some) { word.trim_end() } else { text };
        let cell = |start: &Option<usize>| start.map(|at| bare(&text[at..end_after(at)])).unwrap_or_default();
        [word].into_iter().chain(starts.iter().map(cell)).map(Text::from).collect()
    }

    /// What the marks add to each row in memory.
    pub(super) fn bytes(&self) -> usize {
        self.kinds.len() * size_of::<Text>()
    }
}

/// Puts on record what `entry` has beyond its `word`.
pub(super) fn record(line: usize, entry: &str, word: &str, notes: &mut Notes) {
    notes.cut(line, entry.strip_prefix(word).unwrap_or_default(), Reason::Mark, Some(entry));
}

/// Drops the readings that flash cards write inside Japanese words: 食[た]べ 物[もの].
pub(super) fn drop_furigana(cells: &mut [Cell], notes: &mut Notes) {
    let mut glossed = cells
        .iter_mut()
        .filter(|cell| cell.text.contains('[') && SIGNS.patterns.furigana.is_match(&cell.text))
        .peekable();
    notes.said.extend(glossed.peek().map(|_| Note::Marks));
    for Cell { line, text, .. } in glossed {
        let readings: String =
            SIGNS.patterns.furigana.captures_iter(text).map(|found| found.extract::<2>().1[1]).collect();
        notes.cut(*line, &readings, Reason::Mark, Some(text));
        *text = SIGNS.patterns.furigana.replace_all(text, "$1").into();
    }
}

/// A mark without the signs that set it off.
pub(super) fn bare(mark: &str) -> &str {
    let mark = mark.trim_matches([' ', ',', '\u{3000}']);
    let inside = |&(open, close): &(char, char)| {
        mark.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
    };
    BRACKETS.iter().find_map(inside).unwrap_or_else(|| mark.trim_start_matches('/'))
}
