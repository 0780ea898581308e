//! Text to rows: what separates the words.

use super::{
    Budget, MAX_CELLS, MAX_WORDS, Notes, Row, Snippet, Text, json,
    markers::strip_markers,
    outline::{drop_remarks, strip_labels, without_headings},
    row::ROW_BYTES,
    split::{self, BARS, COMMAS, SEMICOLONS, TABS, is_blank},
    too_many_words,
};
use crate::problem::Result;

/// What flash cards and worksheets put between a word and its meaning.
const GLOSSES: [&str; 13] = [" -", "- ", "->", " –", "– ", "—", "=", "→", ": ", "：", " / ", " (", " __"];

/// A text is held as it was decoded, as lines, and as cells.
const COPIES: usize = 3;

pub(super) fn rows(text: &str, notes: &mut Notes, budget: &Budget) -> Result<Vec<Row>> {
    // These limits leave room for comments and other columns.
    let (count, cuts) = (split::lines(text).count(), text.matches([',', ';', '\t', '|']).count());
    if count > MAX_WORDS * 2 || cuts > MAX_CELLS {
        return Err(too_many_words());
    }
    budget.hold(text.len() * COPIES + count * size_of::<Snippet>())?;
    let mut lines = Vec::with_capacity(count);
    lines.extend(split::lines(text));
    if lines.iter().take(5).any(|snippet| snippet.text == "#html:true") {
        lines.iter_mut().for_each(|snippet| snippet.text = without_html(&snippet.text).into());
    }
    drop_remarks(&mut lines, notes);
    if let Some(rows) = json::rows(&lines, notes, budget)? {
        return Ok(rows);
    }
    budget.hold(count * ROW_BYTES + split::most_cuts(text) * size_of::<Text>())?;
    // A leading tab is an empty cell in a table, and indentation anywhere else.
    let tabbed = is_separator(&lines, TABS) > 0;
    for line in &mut lines {
        line.text = line.text.trim_matches(|c| is_blank(c) && !(tabbed && c == '\t')).into();
    }
    strip_brackets(&mut lines);
    strip_markers(&mut lines, notes);
    strip_labels(&mut lines, notes);
    budget.go_on()?;
    let rows =
        glossed_rows(&lines).or_else(|| paired_rows(&lines)).unwrap_or_else(|| match separators(&lines).as_str() {
            "" => spaced_rows(&lines),
            separators => split::rows(&lines, separators),
        });
    Ok(without_headings(rows, notes))
}

/// Anki says in a comment when its export holds HTML.
fn without_html(text: &str) -> String {
    let mut parts = text.split('<');
    let before = parts.next().unwrap_or_default();
    let plain: String =
        [before].into_iter().chain(parts.map(|part| part.split_once('>').map_or(part, |(_, rest)| rest))).collect();
    plain.replace("&nbsp;", " ").replace("&amp;", "&")
}

/// A program's list that is not JSON: `['cat', 'dog']`.
fn strip_brackets(lines: &mut [Snippet]) {
    let brackets: usize = lines.iter().map(|snippet| snippet.text.matches(['[', ']']).count()).sum();
    if brackets == 2 && lines[0].text.starts_with('[') && lines[lines.len() - 1].text.ends_with(']') {
        lines.iter_mut().for_each(|snippet| snippet.text = snippet.text.replace(['[', ']'], "").into());
    }
}

/// Two columns, if nearly every line is a word and then its meaning.
fn glossed_rows(lines: &[Snippet]) -> Option<Vec<Row>> {
    fn halves(text: &str) -> Option<[&str; 2]> {
        let (at, gloss) =
            GLOSSES.iter().filter_map(|gloss| Some((text.find(gloss)?, gloss))).min_by_key(|&(at, _)| at)?;
        let meaning = text[at + gloss.len()..].trim_start_matches(['>', '=']);
        (at > 0 && !text[..at].contains(['\t', ';', ',', '|', '"'])).then(|| [text[..at].trim(), meaning.trim()])
    }
    let glossed = lines.iter().filter(|snippet| halves(&snippet.text).is_some()).count();
    let row = |Snippet { line, text }: &Snippet| Row {
        line: *line,
        cells: halves(text).map_or_else(|| vec![text.clone()], |halves| halves.map(Text::from).into()),
    };
    (glossed >= 6 && glossed * 10 >= lines.len() * 8).then(|| lines.iter().map(row).collect())
}

/// Two columns, if the lines come in pairs with a gap after each: a word, and its meaning under it.
fn paired_rows(lines: &[Snippet]) -> Option<Vec<Row>> {
    let pairs: Vec<_> = lines.chunk_by(|above, below| below.line == above.line + 1).collect();
    let row = |pair: &&[Snippet]| Row {
        line: pair[0].line,
        cells: pair.iter().map(|snippet| snippet.text.clone()).collect(),
    };
    (pairs.len() >= 6 && pairs.iter().all(|pair| pair.len() == 2)).then(|| pairs.iter().map(row).collect())
}

/// One word a line; or columns, if nearly every line is lined up with runs of spaces or with wide ones.
fn spaced_rows(lines: &[Snippet]) -> Vec<Row> {
    let widened = |text: &str| text.replace('\u{3000}', "  ");
    let aligned = lines.iter().filter(|snippet| widened(&snippet.text).contains("  ")).count() * 10 >= lines.len() * 8;
    let columns =
        |text: &str| widened(text).split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(Text::from).collect();
    lines
        .iter()
        .map(|Snippet { line, text }| Row {
            line: *line,
            cells: if aligned { columns(text) } else { split::cells(text, "") },
        })
        .collect()
}

/// The separators of this file: none if it has one word a line.
fn separators(lines: &[Snippet]) -> String {
    // Of equals, `max_by_key` takes the last.
    let counts = [BARS, COMMAS, SEMICOLONS, TABS].map(|separators| (separators, is_separator(lines, separators)));
    let Some((best, _)) = counts.into_iter().filter(|&(_, lines)| lines > 0).max_by_key(|&(_, lines)| lines) else {
        return String::new();
    };
    // A few long lines are running text, where "a, b; c, d" is four words and one stray semicolon is not the rule.
    let uses = |separators: &str| {
        lines.iter().map(|snippet| snippet.text.matches(|c| separators.contains(c)).count()).sum::<usize>()
    };
    let most = uses(COMMAS).max(uses(SEMICOLONS));
    if [COMMAS, SEMICOLONS].contains(&best) && lines.len() < 6 {
        return [COMMAS, SEMICOLONS].into_iter().filter(|separators| uses(separators) * 4 >= most).collect();
    }
    best.to_owned()
}

/// How many lines `separators` cut, or 0 if that is so little of the file that they are parts of phrases.
fn is_separator(lines: &[Snippet], separators: &str) -> usize {
    let (mut cut, mut pieces) = (0, 0);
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
