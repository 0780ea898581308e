//! What separates the words of a text.

use std::collections::HashMap;

use super::{
    Snippet, Text,
    characters::is_capitals,
    split::{self, BARS, COMMAS, SEMICOLONS, TABS, is_blank, uses},
};

/// Fewer lines than this are running text, and show no table's pattern.
pub(super) const FEWEST_ROWS: usize = 6;
/// Patterns are judged by this many lines or pieces.
const SAMPLE: usize = 400;
/// These stand between the words of running text, wherever they are.
const ALWAYS_BETWEEN: [&str; 4] = [" / ", " | ", "•", " · "];
/// Alone, these are parts of words and phrases.
const IN_WORDS: &str = "-‐'’.&+_?!*#%·・";
/// These come in pairs, around a word or a mark.
const AROUND: &str = "\"“”„«»()[]{}（）【】「」";
/// Nobody chooses a longer separator.
const LONGEST: usize = 8;

/// The usual separators of this file: none if it has one word a line.
pub(super) fn usual(lines: &[Snippet]) -> String {
    // Of equals, `max_by_key` takes the last.
    let counts = [BARS, COMMAS, SEMICOLONS, TABS].map(|separators| (separators, lines_cut(lines, separators)));
    let Some((best, _)) = counts.into_iter().filter(|&(_, lines)| lines > 0).max_by_key(|&(_, lines)| lines) else {
        return String::new();
    };
    if ![COMMAS, SEMICOLONS].contains(&best) || !is_running(lines) {
        return best.to_owned();
    }
    // A semicolon always parts running text. A few commas among semicolons are in phrases: "Washington, D.C."
    let has_commas = uses(lines, COMMAS) * 4 >= uses(lines, SEMICOLONS);
    format!("{SEMICOLONS}{}", if has_commas { COMMAS } else { "" })
}

/// How many lines `separators` cut, or 0 if that is so little of the file that they are parts of phrases.
pub(super) fn lines_cut(lines: &[Snippet], separators: &str) -> usize {
    let mut cut = 0;
    let mut pieces = 0;
    for text in lines.iter().map(|snippet| snippet.text.trim_matches(is_blank)) {
        let count = if text.contains('"') {
            split::cells(text, separators).len()
        } else {
            text.split(|c| separators.contains(c)).count()
        };
        if count > 1 {
            cut += 1;
            pieces += count;
        }
    }
    if pieces > lines.len() - cut { cut } else { 0 }
}

/// The separators and the number of cells, if nearly all the lines have the same number.
pub(super) fn of_table(lines: &[Snippet]) -> Option<(&'static str, usize)> {
    let sample = &lines[..lines.len().min(SAMPLE)];
    if sample.len() < FEWEST_ROWS {
        return None;
    }
    // A comma inside brackets parts no cells: "cat (Katze, Kater)".
    let width = |cells: Vec<Text>| if cells[0].contains('(') && !cells[0].contains(')') { 1 } else { cells.len() };
    [TABS, SEMICOLONS, COMMAS, BARS].into_iter().find_map(|separators| {
        let mut widths: Vec<_> = sample.iter().map(|line| width(split::cells(&line.text, separators))).collect();
        widths.sort_unstable();
        let usual = widths[widths.len() / 2];
        let alike = widths.iter().filter(|&&width| width == usual).count();
        (usual > 1 && alike * 10 >= widths.len() * 8).then_some((separators, usual))
    })
}

/// Whether the lines are a few long ones, or are long and of no one width.
fn is_running(lines: &[Snippet]) -> bool {
    let is_long = || uses(lines, &format!("{COMMAS}{SEMICOLONS}/•")) >= lines.len() * 4;
    lines.len() < FEWEST_ROWS || (is_long() && uses(lines, "\t\"") == 0 && of_table(lines).is_none())
}

/// Puts commas for the other signs that people mix into a running list. A rare slash is in a word: "AC/DC".
pub(super) fn unify(lines: &mut [Snippet]) {
    if !is_running(lines) || uses(lines, "\t\"") > 0 {
        return;
    }
    let commas = uses(lines, COMMAS);
    let semicolons = uses(lines, SEMICOLONS);
    let slashes = uses(lines, "/");
    if commas + semicolons + slashes + uses(lines, "•·") < lines.len() * 3 {
        return;
    }
    let sign = if semicolons > commas { ";" } else { "," };
    let slashes_part = slashes >= 3 && slashes * 4 >= commas + semicolons;
    for line in lines {
        for other in ALWAYS_BETWEEN.into_iter().chain(slashes_part.then_some("/")) {
            line.text = line.text.replace(other, sign).into();
        }
    }
}

/// The runs of signs that stand between words in `text`.
fn signs(text: &str) -> impl Iterator<Item = &str> {
    let is_sign = |c: char| {
        c == '\t' || ((c.is_ascii_punctuation() || "→⇒–—•¦§、，；：＝／｜".contains(c)) && !AROUND.contains(c))
    };
    let runs = text.split(move |c| !is_sign(c));
    runs.filter(|run| (1..=LONGEST).contains(&run.len()))
}

/// The few runs of signs that come most often, and first among equals the longest.
fn commonest<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut counts = HashMap::<&str, usize>::new();
    for sign in texts.flat_map(signs).take(SAMPLE * 4) {
        *counts.entry(sign).or_default() += 1;
    }
    let mut runs: Vec<_> = counts.into_iter().map(|(run, count)| (count, run.len(), run)).collect();
    runs.sort_unstable();
    runs.into_iter().rev().take(3).map(|(_, _, run)| run).collect()
}

/// How many of `texts` have a word and then `sign`, exactly `times` times.
fn having<'a>(texts: impl Iterator<Item = &'a str>, sign: &str, times: usize) -> usize {
    let has = |text: &&str| {
        let is_between = text
            .split_once(sign)
            .is_some_and(|(word, rest)| word.contains(char::is_alphabetic) && !rest.trim().is_empty());
        is_between && signs(text).filter(|&run| run == sign).count() == times
    };
    texts.filter(has).count()
}

fn is_in_words(sign: &str) -> bool {
    sign.chars().count() == 1 && IN_WORDS.contains(sign) || sign.chars().all(|c| ".!?".contains(c))
}

/// A separator of the user's own choice, which cuts nearly every line equally often and is the first to do so.
pub(super) fn own(lines: &[Snippet]) -> Option<String> {
    let sample: Vec<_> = lines.iter().take(SAMPLE).map(|line| line.text.as_str()).collect();
    let middle = sample.get(sample.len() / 2).filter(|_| sample.len() >= FEWEST_ROWS)?;
    let usual = [TABS, COMMAS, SEMICOLONS, BARS].concat();
    let fits = |sign: &&str| {
        let times = signs(middle).filter(|run| run == sign).count().max(1);
        let comes_first =
            |text: &&str| text.split(*sign).next().is_some_and(|word| !word.contains(|c| usual.contains(c)));
        // A run of tabs or commas is the empty cells of a table.
        let is_usual = *sign == BARS || sign.contains(|c| c != '|' && usual.contains(c));
        // AC/DC and I/O are one name each.
        let is_in_names = *sign == "/" && sample.iter().filter(|text| is_capitals(text)).count() * 2 > sample.len();
        !is_usual
            && !is_in_names
            && !is_in_words(sign)
            && having(sample.iter().copied().filter(comes_first), sign, times) * 10 >= sample.len() * 9
    };
    commonest(sample.iter().copied()).into_iter().find(fits).map(str::to_owned)
}

/// The sign between cards that are written in one run, with another between each word and its meaning.
pub(super) fn between_cards(lines: &[Snippet]) -> Option<String> {
    if lines.len() >= FEWEST_ROWS {
        return None;
    }
    let mut candidates = commonest(lines.iter().map(|line| line.text.as_str()));
    // Whichever sign comes first stands inside the first card.
    let first = lines.iter().flat_map(|line| signs(&line.text)).find(|sign| candidates.contains(sign))?;
    let is_spaced = lines.iter().any(|line| line.text.contains(&format!(" {first} ")));
    candidates.retain(|&sign| sign != first && !is_in_words(sign));
    let fits = |outer: &&str| {
        let cards =
            || lines.iter().flat_map(|line| line.text.split(*outer)).filter(|card| !card.is_empty()).take(SAMPLE);
        cards().count() >= FEWEST_ROWS && having(cards(), first, 1) * 10 >= cards().count() * 9
    };
    candidates.into_iter().find(fits).filter(|_| is_spaced || !is_in_words(first)).map(str::to_owned)
}
