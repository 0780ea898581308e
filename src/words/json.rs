//! The rows of a JSON array.

use std::collections::HashMap;

use super::{Budget, MAX_CELLS, Note, Notes, Row, Snippet, Text, row::ROW_BYTES, too_many_words, tree::Node};
use crate::problem::{Problem, Result};

/// Further keys of the first object make no columns.
const MOST_COLUMNS: usize = 64;
/// A note names this many of the keys that were left out.
const NAMED_KEYS: usize = 8;

/// JSON as people paste it: with comments or a code fence around it, or a comma after the last word.
pub(super) fn rows(lines: &[Snippet], notes: &mut Notes, budget: &Budget) -> Result<Option<Vec<Row>>> {
    if !lines.first().is_some_and(|first| first.text.trim_start().starts_with(['[', '{'])) {
        return Ok(None);
    }
    let mut text = lines.iter().map(|snippet| snippet.text.trim()).collect::<Vec<_>>().join(" ");
    if let Some(open) = text.strip_suffix(']').and_then(|open| open.trim_end().strip_suffix(',')) {
        text = format!("{open}]");
    }
    let items = match Node::from_json(&text, budget)? {
        Some(Node::List(items)) => Some(items),
        Some(Node::Record(fields)) => under_words(fields, notes),
        None if text[1..].trim_start().starts_with('"') => None,
        _ => return Ok(None),
    };
    let items = items.ok_or_else(|| {
        Problem::input("words", "this looks like JSON, but is not a valid array of words")
            .hint("Write it as [\"apple\", \"pear\"].")
    })?;
    table(items, budget).map(Some)
}

/// The list under the key `words`. A note names the other keys, since they may be meant as options.
fn under_words(mut fields: Vec<(Text, Node)>, notes: &mut Notes) -> Option<Vec<Node>> {
    let at = fields.iter().rposition(|(name, _)| name == "words")?;
    let (_, Node::List(items)) = fields.remove(at) else { return None };
    if !fields.is_empty() {
        notes.say(Note::OtherKeys(fields.iter().take(NAMED_KEYS).map(|(name, _)| name.to_string()).collect()));
    }
    Some(items)
}

/// One row for each item. If the first is an object, its keys head the columns.
fn table(items: Vec<Node>, budget: &Budget) -> Result<Vec<Row>> {
    let names: Vec<Text> = match items.first() {
        Some(Node::Record(fields)) => fields.iter().take(MOST_COLUMNS).map(|(name, _)| name.clone()).collect(),
        _ => Vec::new(),
    };
    if items.len() * names.len() > MAX_CELLS {
        return Err(too_many_words());
    }
    // A row takes the place of its item, so only what it adds is counted.
    budget.hold(items.len() * ROW_BYTES)?;
    // Each item looks up its own keys. Looking up the columns' names in each item would read a long name every time.
    let columns: HashMap<&str, usize> = names.iter().map(Text::as_str).zip(0..).collect();
    let mut rows = Vec::with_capacity(items.len() + 1);
    if !names.is_empty() {
        rows.push(Row { line: 0, cells: names.clone() });
    }
    for (line, item) in (1..).zip(items) {
        let cells = match item {
            Node::Text(text) => vec![text],
            Node::List(values) => values.into_iter().map(Node::into_cell).collect(),
            Node::Record(fields) => {
                budget.hold(names.len().saturating_sub(fields.len()) * size_of::<Text>())?;
                let mut cells = vec![Text::default(); names.len()];
                for (name, value) in fields {
                    if let Some(&column) = columns.get(name.as_str()) {
                        cells[column] = value.into_cell();
                    }
                }
                cells
            }
        };
        rows.push(Row { line, cells });
    }
    Ok(rows)
}
