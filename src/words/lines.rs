//! Text to rows: what is a comment or a title, and what separates the words.

use serde_json::Value;

use super::{
    Entry, MAX_WORDS, Notes, Row,
    headings::without_title,
    markers::strip_markers,
    split::{self, BARS, COMMAS, SEMICOLONS, TABS, is_blank},
    too_many_words,
};
use crate::problem::{Problem, Result};

/// What flash cards put between a word and its meaning.
const GLOSSES: [&str; 6] = [" - ", " – ", " — ", " = ", ": ", "："];

pub(super) fn rows(text: &str, notes: &mut Notes) -> Result<Vec<Row>> {
    let mut lines = Vec::new();
    for line in split::lines(text) {
        // Twice the limit leaves room for comments, and bounds the work on a list that is refused anyway.
        if lines.len() == MAX_WORDS * 2 {
            return Err(too_many_words());
        }
        lines.push(line);
    }
    drop_remarks(&mut lines, notes);
    if let Some(rows) = json_rows(&lines)? {
        return Ok(rows);
    }
    // A leading tab is an empty cell in a table, and indentation anywhere else.
    let tabbed = is_separator(&lines, TABS) > 0;
    for line in &mut lines {
        line.text = line.text.trim_matches(|c| is_blank(c) && !(tabbed && c == '\t')).to_owned();
    }
    strip_markers(&mut lines, notes);
    if let Some(rows) = glossed_rows(&lines) {
        return Ok(rows);
    }
    let separators = separators(&lines);
    if separators.is_empty() {
        let rows = lines.iter().map(|entry| Row { line: entry.line, cells: split::cells(&entry.text, "") });
        return Ok(without_title(rows.collect(), notes));
    }
    Ok(split::rows(&lines, &separators))
}

/// JSON as people paste it: with comments or a code fence around it, or a comma after the last word.
fn json_rows(lines: &[Entry]) -> Result<Option<Vec<Row>>> {
    if !lines.first().is_some_and(|first| first.text.trim_start().starts_with(['[', '{'])) {
        return Ok(None);
    }
    let mut text = lines.iter().map(|entry| entry.text.trim()).collect::<Vec<_>>().join(" ");
    if let Some(open) = text.strip_suffix(']').and_then(|open| open.trim_end().strip_suffix(',')) {
        text = format!("{open}]");
    }
    let items = match serde_json::from_str(&text) {
        Ok(Value::Array(items)) => Some(items),
        Ok(Value::Object(mut object)) => object.get_mut("words").and_then(Value::as_array_mut).map(std::mem::take),
        Err(_) if text[1..].trim_start().starts_with('"') => None,
        _ => return Ok(None),
    };
    let items = items.ok_or_else(|| {
        Problem::input("words", "this looks like JSON, but is not a valid array of words")
            .hint("Write it as [\"apple\", \"pear\"].")
    })?;
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let names: Vec<String> =
        items.first().and_then(Value::as_object).iter().flat_map(|o| o.keys()).take(64).cloned().collect();
    let row = |item: &Value| match item {
        Value::Array(values) => values.iter().map(cell).collect(),
        Value::Object(_) => names.iter().map(|name| cell(&item[name])).collect(),
        value => vec![cell(value)],
    };
    let heading = (!names.is_empty()).then(|| Row { line: 0, cells: names.clone() });
    Ok(Some(heading.into_iter().chain((1..).zip(&items).map(|(line, item)| Row { line, cells: row(item) })).collect()))
}

/// Drops comments, rules, and headings such as "Animals:", unless so many lines look that way that they are the list.
fn drop_remarks(lines: &mut Vec<Entry>, notes: &mut Notes) {
    let is_fence =
        |text: &str| text.strip_prefix("```").is_some_and(|kind| kind.chars().all(|c| c.is_ascii_lowercase()));
    let is_rule = |text: &str| is_fence(text) || (text.len() >= 3 && text.chars().all(|c| "-=_*|:+ ".contains(c)));
    let is_underline =
        |entry: &Entry| entry.text.trim().len() >= 3 && entry.text.trim().chars().all(|c| "-=".contains(c));
    if lines.len() > 2 && is_underline(&lines[1]) && lines[1].line == lines[0].line + 1 {
        notes.skip(lines.remove(0).line, "a title");
    }
    lines.retain(|entry| !is_rule(entry.text.trim()));
    let remark = |entry: &Entry| {
        let text = entry.text.trim_matches(is_blank);
        let hashed = text.starts_with('#') && {
            let rest = text.trim_start_matches('#');
            let setting =
                rest.split_once(':').is_some_and(|(name, _)| name.chars().all(|c| c.is_ascii_lowercase() || c == ' '));
            rest.is_empty() || rest.starts_with(' ') || setting
        };
        let comment = hashed || text.starts_with("//") || (text.starts_with("sep=") && text.len() <= 5);
        // A key in JSON is no heading.
        let heading = text.trim_end_matches('*').ends_with([':', '：']) && !text.ends_with("\":");
        comment.then_some("a comment").or(heading.then_some("a heading"))
    };
    let remarks = lines.iter().filter(|entry| remark(entry).is_some()).count();
    if remarks < lines.len() || remarks < 6 {
        lines.retain(|entry| remark(entry).inspect(|reason| notes.skip(entry.line, reason)).is_none());
    }
}

fn glossed_rows(lines: &[Entry]) -> Option<Vec<Row>> {
    let gloss = GLOSSES.into_iter().find(|gloss| {
        let has_gloss = |entry: &&Entry| {
            entry.text.split_once(gloss).is_some_and(|(word, _)| !word.contains(['\t', ';', ',', '|']))
        };
        let glossed = lines.iter().filter(has_gloss).count();
        glossed >= 6 && glossed * 10 >= lines.len() * 8
    })?;
    let row = |entry: &Entry| Row {
        line: entry.line,
        cells: entry.text.splitn(2, gloss).map(|cell| cell.trim().to_owned()).collect(),
    };
    Some(lines.iter().map(row).collect())
}

/// The separators of this file: none if it has one word a line.
fn separators(lines: &[Entry]) -> String {
    // Of equals, `max_by_key` takes the last.
    let counts = [BARS, COMMAS, SEMICOLONS, TABS].map(|separators| (separators, is_separator(lines, separators)));
    let Some((best, _)) = counts.into_iter().filter(|&(_, lines)| lines > 0).max_by_key(|&(_, lines)| lines) else {
        return String::new();
    };
    // A few long lines are running text, where "a, b; c, d" is four words and one stray semicolon is not the rule.
    let uses = |separators: &str| {
        lines.iter().map(|entry| entry.text.matches(|c| separators.contains(c)).count()).sum::<usize>()
    };
    let most = uses(COMMAS).max(uses(SEMICOLONS));
    if [COMMAS, SEMICOLONS].contains(&best) && lines.len() < 6 {
        return [COMMAS, SEMICOLONS].into_iter().filter(|separators| uses(separators) * 4 >= most).collect();
    }
    best.to_owned()
}

/// How many lines `separators` cut, or 0 if that is so little of the file that they are parts of phrases.
fn is_separator(lines: &[Entry], separators: &str) -> usize {
    let (mut cut, mut pieces) = (0, 0);
    for text in lines.iter().map(|entry| entry.text.trim_matches(is_blank)) {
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
