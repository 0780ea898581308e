//! A last look at the words as they were read, for signs that they are not what their owner meant.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use serde_json::json;

use super::{
    FileNote, LeftOut,
    characters::{has_letter, is_capitals, script_of},
    note::examples,
    signs::SIGNS,
};
use crate::locale::Locale;

/// A warning shows this many of its entries.
const EXAMPLES: usize = 3;
/// What is left out shows nowhere else, so more of that is quoted.
const QUOTED_LEFT_OUT: usize = 12;
/// No more doubtful entries than this are named to a program.
const MOST_NAMED: usize = 1000;
/// An entry in another script is doubted if it is one of at most this many, and of at most one in ten.
const FEW: usize = 3;

/// A sign that the result is probably not what the user meant.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Warning {
    /// Some entries hold something that words seldom do.
    Doubtful { kind: &'static str, count: usize, entries: Vec<String> },
    /// These texts were left out, and may be meant as words.
    LeftOut(Vec<String>),
    /// The file can well be read in another way than the note says.
    Guess(FileNote),
}

impl Warning {
    /// The name by which a program knows this kind of warning.
    pub(crate) fn kind(&self) -> String {
        match self {
            Self::Doubtful { kind, .. } => (*kind).into(),
            Self::LeftOut(_) => "left-out".into(),
            Self::Guess(note) => note.parts().0,
        }
    }

    /// The words of the list that it is about.
    pub(crate) fn entries(&self) -> &[String] {
        if let Self::Doubtful { entries, .. } = self { entries } else { &[] }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = Locale::english();
        match self {
            Self::Doubtful { kind, count, entries } => {
                let what = english.label(&format!("doubt_{kind}"));
                let values = json!({ "count": count, "what": what, "examples": examples(entries, EXAMPLES) });
                f.write_str(&english.say("note_doubt", &values))
            }
            Self::LeftOut(texts) => {
                let values = json!({ "count": texts.len(), "examples": examples(texts, QUOTED_LEFT_OUT) });
                f.write_str(&english.say("note_left-out", &values))
            }
            Self::Guess(note) => note.fmt(f),
        }
    }
}

/// The warnings for `words`, of which the reader found some `odd`, and for what it left out.
pub(super) fn doubts(words: &[String], odd: &HashSet<String>, left_out: &[LeftOut]) -> Vec<Warning> {
    let meant = Vec::from_iter(left_out.iter().filter(|each| each.doubtful).map(|each| each.text.replace('\t', ", ")));
    let mut warnings = Vec::from_iter((!meant.is_empty()).then_some(Warning::LeftOut(meant)));
    let mut odd: Vec<_> = words.iter().filter(|word| odd.contains(*word)).collect();
    let mut warn = |kind, found: &[&String]| {
        let entries = found.iter().take(MOST_NAMED).map(ToString::to_string).collect();
        warnings.push(Warning::Doubtful { kind, count: found.len(), entries });
    };
    // Each entry is named once, under the first doubt that it raises.
    let mut unusual: Vec<_> = words.iter().filter(|word| !word.chars().all(|c| c.is_ascii_alphabetic())).collect();
    // In a list of numbers, dates or sums, digits and signs are the words.
    if words.iter().filter(|word| has_letter(word)).count() * 10 < words.len() {
        unusual.clear();
    }
    for doubt in &SIGNS.doubts {
        let raises = |word: &&String| doubt.pattern.is_match(word) && !SIGNS.year.is_match(word);
        let count = unusual.iter().filter(|word| raises(word)).count();
        if count > 0 && count * 100 >= words.len() * doubt.percent {
            odd.retain(|word| !raises(word));
            warn(&doubt.kind, &unusual.extract_if(.., |word| raises(word)).collect::<Vec<_>>());
        }
    }
    if !odd.is_empty() {
        warn("odd", &odd);
    }
    let strangers = in_other_scripts(words);
    if (1..=FEW).contains(&strangers.len()) && strangers.len() * 10 <= words.len() {
        warn("other-script", &strangers);
    }
    warnings
}

/// The words that are not in the list's commonest script. Short forms such as DVD and Tシャツ are at home in any list.
fn in_other_scripts(words: &[String]) -> Vec<&String> {
    let mut counts = HashMap::new();
    for script in words.iter().filter_map(|word| script_of(word)) {
        *counts.entry(script).or_insert(0) += 1;
    }
    let usual = counts.into_iter().max_by_key(|&(_, count)| count).map(|(script, _)| script);
    let is_stranger = |word: &&String| {
        let is_short_form = word.starts_with(char::is_uppercase) && is_capitals(word);
        script_of(word).is_some_and(|script| Some(script) != usual) && !is_short_form && word.chars().nth(1).is_some()
    };
    words.iter().filter(is_stranger).collect()
}
