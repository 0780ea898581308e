//! Lines to cells.

use super::{Entry, Face, Snippet, Text};

pub(super) const TABS: &str = "\t";
pub(super) const SEMICOLONS: &str = ";；؛";
pub(super) const COMMAS: &str = ",，、،､﹐፣";
pub(super) const BARS: &str = "|";
/// What flash cards and worksheets put between a word and its meaning.
pub(super) const GLOSSES: [&str; 12] = [" -", "- ", "->", " –", "– ", "—", "=", "→", ": ", "：", " / ", " ("];
const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}'];
/// A quote that stays open for longer than this is a stray one.
const LINES_IN_A_CELL: usize = 100;

/// Whether `c` is nothing to a reader.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{AD}')
}

/// The lines that are not blank, untrimmed, with their numbers.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Snippet> {
    let lines = text.split("\r\n").flat_map(|part| part.split(LINE_BREAKS));
    let filled = (1..).zip(lines).filter(|(_, text)| !text.chars().all(is_blank));
    filled.map(|(line, text)| Snippet { line, text: text.into() })
}

/// The most places at which `lines` could be cut into cells, whichever separator they have.
pub(super) fn most_cuts(lines: &[Snippet]) -> usize {
    let at = |separators: &str| uses(lines, separators);
    let at_spaces = lines.iter().map(|line| line.text.matches("  ").count()).sum::<usize>() + at("\u{3000}");
    [at(TABS), at(BARS) + at(COMMAS) + at(SEMICOLONS) + at("/•·"), at_spaces].into_iter().max().unwrap_or(0)
}

/// How often any of `signs` stands in `lines`.
pub(super) fn uses(lines: &[Snippet], signs: &str) -> usize {
    lines.iter().map(|line| line.text.matches(|c| signs.contains(c)).count()).sum()
}

/// Cuts `line` at each of `separators` that is not inside a cell in double quotes.
pub(super) fn cells(line: &str, separators: &str) -> Vec<Text> {
    let is_separator = |c| separators.contains(c);
    let is_padding = |c| is_blank(c) && !is_separator(c);
    let mut cells = Vec::with_capacity(1);
    let mut rest = line;
    loop {
        rest = rest.trim_start_matches(is_padding);
        let quoted = quoted_cell(rest)
            .map(|(cell, after)| (cell, after.trim_start_matches(is_padding)))
            .filter(|(_, after)| after.is_empty() || after.starts_with(is_separator));
        let (cell, after) = quoted.unwrap_or_else(|| {
            let (cell, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
            (cell.trim_end_matches(is_blank).into(), after)
        });
        cells.push(cell);
        match after.strip_prefix(is_separator) {
            Some(next) => rest = next,
            None => break,
        }
    }
    cells.shrink_to_fit();
    cells
}

/// The contents of the quoted cell that `text` starts with, and what follows it.
fn quoted_cell(text: &str) -> Option<(Text, &str)> {
    let inner = text.strip_prefix('"')?;
    let mut end = 0;
    loop {
        end += inner[end..].find('"')?;
        if !inner[end + 1..].starts_with('"') {
            return Some((inner[..end].replace("\"\"", "\"").into(), &inner[end + 1..]));
        }
        end += 2;
    }
}

/// Makes one line of those that a quoted cell runs over.
pub(super) fn join_quoted(lines: &mut Vec<Snippet>) {
    let separators = [TABS, SEMICOLONS, COMMAS, BARS].concat();
    let is_separator = |c| separators.contains(c);
    let odd: Vec<_> = (0..lines.len()).filter(|&at| lines[at].text.matches('"').count() % 2 == 1).collect();
    let mut odd = odd.into_iter().peekable();
    while let (Some(first), Some(&last)) = (odd.next(), odd.peek()) {
        // A quote opens a cell at the cell's start, and closes it at its end. One of the two has a cell beside it.
        let opening = &lines[first].text;
        let opens_later =
            opening.match_indices('"').any(|(at, _)| opening[..at].trim_end_matches(' ').ends_with(is_separator));
        let closes_early = lines[last].text.split('"').skip(1).any(|after| after.starts_with(is_separator));
        if last - first <= LINES_IN_A_CELL && (opens_later || (opening.starts_with('"') && closes_early)) {
            let parts: Vec<_> = lines[first..=last].iter_mut().map(|line| std::mem::take(&mut line.text)).collect();
            lines[first].text = parts.iter().map(Text::as_str).collect::<Vec<_>>().join(" ").into();
            odd.next();
        }
    }
    lines.retain(|line| !line.text.is_empty());
}

/// The cells of typed text, which is split at commas and line breaks.
pub(super) fn typed(text: &str) -> impl Iterator<Item = Snippet> {
    let of_line = |Snippet { line, text }| cells(&text, COMMAS).into_iter().map(move |text| Snippet { line, text });
    lines(text).flat_map(of_line).filter(|snippet| !snippet.text.is_empty())
}

/// The words that [`join_typed`] joined.
pub(crate) fn split_typed(text: &str) -> impl Iterator<Item = String> {
    typed(text).map(|snippet| snippet.text.into())
}

fn in_quotes(text: &str, is_needed: bool) -> String {
    if is_needed || text.starts_with('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}

/// The value of the `words` option that stands for exactly these words.
pub(crate) fn join_typed(words: &[impl AsRef<str>]) -> String {
    let cell = |word: &str| in_quotes(word, words.len() == 1 || word.contains(|c| COMMAS.contains(c)));
    words.iter().map(|word| cell(word.as_ref())).collect::<Vec<_>>().join(",")
}

/// The same for faces. If any has a second line they make a table, whose column 2 holds those.
pub(crate) fn join_faces(faces: &[&Face]) -> String {
    if faces.iter().all(|face| face.gloss.is_empty()) {
        return join_typed(&faces.iter().map(|face| &face.word).collect::<Vec<_>>());
    }
    faces.iter().map(|face| table_row(&[&face.word, &face.gloss])).collect::<Vec<_>>().join("\n")
}

/// The same for entries. If any has a clue, column 3 holds those, and a word has a row for each of its clues.
pub(crate) fn join_entries(entries: &[Entry]) -> String {
    if entries.iter().all(|entry| entry.clues.is_empty()) {
        return join_faces(&entries.iter().map(|entry| &entry.face).collect::<Vec<_>>());
    }
    let mut rows = Vec::new();
    for Entry { face, clues, .. } in entries {
        let clues = if clues.is_empty() { &[String::new()] } else { &clues[..] };
        rows.extend(clues.iter().map(|clue| table_row(&[&face.word, &face.gloss, clue])));
    }
    rows.join("\n")
}

fn table_row(cells: &[&str]) -> String {
    cells.iter().map(|cell| in_quotes(cell, false)).collect::<Vec<_>>().join(TABS)
}
