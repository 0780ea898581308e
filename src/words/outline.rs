//! What stands around the words: comments, titles and the headings of sections.

use super::{
    Notes, Reader, Reason, Row, Snippet,
    characters::{is_capitals, script_of, starts_small},
    separators,
    signs::{Heading, SIGNS, heading, names_a_unit},
    split::{self, is_blank},
};

/// With fewer lines, a first one in another script is no sign of a title.
const FEWEST_IN_ONE_SCRIPT: usize = 10;
/// A title may have a heading under it.
const MOST_TITLES: usize = 2;

/// Drops rules, comments, and lines that are dressed as headings, unless so many look that way that they are the list.
pub(super) fn drop_remarks(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    let is_rule = |text: &str| text.len() >= 3 && text.chars().all(|c| "-=_*|:+ ".contains(c));
    let is_underline = |text: &str| is_rule(text) && text.chars().all(|c| "-=".contains(c));
    if matches!(&lines[..], [title, under, _, ..] if is_underline(under.text.trim()) && under.line == title.line + 1) {
        let title = lines.remove(0);
        notes.skip(title.line, &title.text, Reason::Title);
    }
    lines.retain(|line| !is_rule(line.text.trim()));
    let is_dressed =
        |text: &str| text.starts_with(['#', '[', '【', '=', '-', '*']) && SIGNS.patterns.decorated.is_match(text);
    let dressed: Vec<_> = (0..lines.len()).filter(|&at| is_dressed(lines[at].text.trim_end())).collect();
    let opens = |&at: &usize| at == 0 || lines[at].line > lines[at - 1].line + 1;
    let are_headings = dressed.len() * 4 <= lines.len()
        && match dressed[..] {
            [] => false,
            // One hashtag may be a word.
            [only] => only == 0 && !starts_small(lines[0].text.trim_start_matches('#')),
            [first, ..] => first == 0 || dressed.iter().all(opens),
        };
    // A row of a table may end in a colon by chance.
    let table = separators::of_table(lines);
    let is_row = |text: &str| table.is_some_and(|(separators, width)| split::cells(text, separators).len() == width);
    let remark = |line: &Snippet| {
        let text = line.text.trim_matches(is_blank);
        let is_comment = text.starts_with(['#', '/', 's']) && SIGNS.patterns.comment.is_match(text);
        let is_label = text.trim_end_matches('*').ends_with([':', '：']) && !is_row(text);
        let is_heading = is_label || (are_headings && is_dressed(line.text.trim_end()));
        is_comment.then_some(Reason::Comment).or(is_heading.then_some(Reason::Heading))
    };
    if lines.len() < separators::FEWEST_ROWS || lines.iter().any(|line| remark(line).is_none()) {
        // Among words with a colon before their meanings, one that ends in a colon may only lack its meaning.
        let has_colons = lines.iter().filter(|line| line.text.contains(": ")).count() * 2 > lines.len();
        let mut skip = |line: &Snippet, reason| {
            notes.skip_unsure(line.line, &line.text, reason, has_colons && reason == Reason::Heading)
        };
        lines.retain(|line| remark(line).inspect(|&reason| skip(line, reason)).is_none());
    }
}

/// Whether `firsts` are written as headings over `rest`: in capitals, or as names of kinds such as "Birds".
pub(super) fn stand_over<'a>(firsts: &[&str], rest: impl Iterator<Item = &'a str> + Clone) -> bool {
    let names_a_kind = |text: &str| text.starts_with(char::is_uppercase) && text.ends_with('s');
    let is_theirs = |has: fn(&str) -> bool| {
        firsts.iter().all(|text| has(text)) && rest.clone().filter(|text| has(text)).count() * 4 < rest.clone().count()
    };
    firsts.len() > 1 && (is_theirs(is_capitals) || is_theirs(names_a_kind))
}

/// Drops the title, and the headings of sections, from a list of one word a row.
pub(super) fn drop_headings(rows: &mut Vec<Row>, reader: &mut Reader) {
    let notes = &mut reader.notes;
    rows.retain(|row| row.filled() > 0);
    if rows.iter().any(|row| row.filled() > 1) {
        return;
    }
    for _ in 0..if reader.hints.headings.is_none() { MOST_TITLES } else { 0 } {
        let [first, second, .., last] = &rows[..] else { return };
        let title = first.text();
        let only_gap = second.line > first.line + 1 && last.line.checked_sub(second.line) == Some(rows.len() - 2);
        let script = |row: &Row| script_of(row.text());
        let is_foreign = rows.len() > FEWEST_IN_ONE_SCRIPT
            && script(first).is_some_and(|own| Some(own) != script(second))
            && heading(title).is_some()
            && rows[1..].iter().all(|row| script(row) == script(second));
        let is_named = is_foreign || heading(title) == Some(Heading::Words);
        if is_named || (only_gap && (!starts_small(title) || title.contains(' '))) {
            let is_sure = (is_named || names_a_unit(title)) && !starts_small(title);
            notes.skip_unsure(first.line, title, Reason::Title, !is_sure);
            rows.remove(0);
        }
    }
    let opens: Vec<_> = (0..rows.len()).map(|at| at == 0 || rows[at].line > rows[at - 1].line + 1).collect();
    let texts = || rows.iter().map(Row::text).zip(&opens);
    let openers: Vec<_> = texts().filter(|(_, opens)| **opens).map(|(text, _)| text).collect();
    let is_headed = stand_over(&openers, texts().filter(|(_, opens)| !**opens).map(|(text, _)| text));
    // "Chapter 11" is a name like the others in a list that has many numbers, or if it is the only one of its kind.
    let units = texts().filter(|(text, _)| names_a_unit(text)).count();
    let numbered = texts().filter(|(text, _)| text.contains(|c: char| c.is_ascii_digit())).count();
    let has_units = (numbered - units) * 4 < rows.len();
    let is_heading: Vec<_> = texts()
        .map(|(text, &opens)| (is_headed && opens) || (has_units && (opens || units > 1) && names_a_unit(text)))
        .collect();
    if is_heading.iter().filter(|&&is| is).count() * 3 <= rows.len() {
        let mut is_heading = is_heading.into_iter();
        for row in rows.extract_if(.., |_| is_heading.next() == Some(true)) {
            notes.skip_unsure(row.line, row.text(), Reason::Heading, !names_a_unit(row.text()));
        }
    }
}
