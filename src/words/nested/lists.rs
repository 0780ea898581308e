//! A tree to rows: which of its lists holds the words, and what its columns are.

use std::collections::HashMap;

use super::tree::Node;
use crate::{
    problem::{Result, listed},
    words::{
        Budget, MAX_CELLS, Note, Reader, Row, Rows, Text, clean, key,
        row::ROW_BYTES,
        signs::{Heading, heading},
        too_many_words,
    },
};

/// Further keys of the first object, and further lists, make no columns.
const MOST_COLUMNS: usize = 64;
/// A note names this many keys.
const NAMED_KEYS: usize = 8;
/// An object with this many fields and no list is a dictionary, whose keys are the words.
const FEWEST_ENTRIES: usize = 6;
/// A list that is this many times shorter than the longest holds tags or authors, and not words.
const SHORTER_THAN_WORDS: usize = 4;

type Field = (Text, Node);

pub(super) fn rows(tree: Node, reader: &mut Reader) -> Result<Option<Rows>> {
    let fields = match tree {
        Node::Text(_) => return Ok(None),
        Node::List(items) => return table(items, reader.budget).map(Some),
        Node::Record(fields) => fields,
    };
    let mut lists = Vec::new();
    let mut others = Vec::new();
    gather(Text::default(), fields, &mut lists, &mut others);
    let wanted = reader.hints.column.map(|name| key(&clean(name)));
    let is_wanted = |name: &Text| wanted.as_deref() == Some(&key(&clean(name)));
    let longest = lists.iter().map(|(_, items)| items.len()).max().unwrap_or(0);
    let is_minor = |(name, items): &mut (Text, Vec<Node>)| {
        items.len() * SHORTER_THAN_WORDS < longest && !is_wanted(name) && name != "words"
    };
    let minor: Vec<_> = lists.extract_if(.., is_minor).collect();
    let has_more_words = minor.iter().any(|(_, items)| items.len() >= FEWEST_ENTRIES);
    others.extend(minor.into_iter().map(|(name, _)| name));
    if lists.is_empty() {
        return Ok(None);
    }
    if !others.is_empty() {
        reader.notes.say_unsure(Note::OtherKeys { names: named(others.iter()) }, has_more_words);
    }
    if lists.len() > 1 {
        reader
            .notes
            .say_unsure(Note::SeveralLists { names: named(lists.iter().map(|(name, _)| name)) }, wanted.is_none());
        if lists.iter().flat_map(|(_, items)| items).all(|item| matches!(item, Node::Text(_))) {
            return side_by_side(lists, reader.budget).map(Some);
        }
    }
    let chosen = lists.iter().position(|(name, _)| is_wanted(name) && lists.len() > 1);
    if chosen.is_some() {
        reader.hints.column = None;
    }
    let at = chosen.or_else(|| lists.iter().position(|(name, _)| name == "words")).unwrap_or(0);
    table(lists.swap_remove(at).1, reader.budget).map(Some)
}

fn named<'a>(names: impl Iterator<Item = &'a Text>) -> String {
    listed(&Vec::from_iter(names.take(NAMED_KEYS).map(Text::to_string)))
}

/// Finds the lists in an object at any depth, and the names of its other fields.
fn gather(name: Text, fields: Vec<Field>, lists: &mut Vec<(Text, Vec<Node>)>, others: &mut Vec<Text>) {
    let all = |test: fn(&Node) -> bool| fields.iter().all(|(_, value)| test(value));
    let is_uniform = all(|value| matches!(value, Node::Text(_))) || all(|value| matches!(value, Node::Record(_)));
    if fields.len() >= FEWEST_ENTRIES && is_uniform {
        lists.push((name, fields.into_iter().map(entry).collect()));
        return;
    }
    for (name, value) in fields {
        match value {
            Node::List(items) if !items.is_empty() => lists.push((name, items)),
            Node::Record(fields) => gather(name, fields, lists, others),
            _ => others.push(name),
        }
    }
}

/// One field of a dictionary as an item, with its key in front.
fn entry((name, value): Field) -> Node {
    match value {
        Node::Record(mut fields) => {
            fields.insert(0, ("key".into(), Node::Text(name)));
            Node::Record(fields)
        }
        value => Node::List(vec![Node::Text(name), value]),
    }
}

/// Several plain lists as the columns of one table.
fn side_by_side(mut lists: Vec<(Text, Vec<Node>)>, budget: &Budget) -> Result<Rows> {
    lists.truncate(MOST_COLUMNS);
    let length = lists.iter().map(|(_, items)| items.len()).max().unwrap_or(0);
    budget.hold(length * (ROW_BYTES + lists.len() * size_of::<Text>()))?;
    let mut rows: Vec<_> = (0..=length).map(|line| Row { line, cells: vec![Text::default(); lists.len()] }).collect();
    for (column, (name, items)) in lists.into_iter().enumerate() {
        let cells = [name].into_iter().chain(items.into_iter().map(Node::into_cell));
        for (row, cell) in rows.iter_mut().zip(cells) {
            row.cells[column] = cell;
        }
    }
    Ok(Rows::data(rows))
}

/// Takes the place of each group, such as `{"topic": "pets", "words": […]}`, by its words.
fn ungrouped(items: Vec<Node>) -> Vec<Node> {
    let Some(Node::Record(first)) = items.first() else { return items };
    let is_named = |name: &Text| heading(name) == Some(Heading::Words);
    let has_a_word = first.iter().take(MOST_COLUMNS).any(|(name, _)| is_named(name));
    let is_words = |(name, value): &Field| match value {
        Node::List(items) => is_named(name) || (!has_a_word && items.len() >= FEWEST_ENTRIES && items[0].len() > 0),
        _ => false,
    };
    let Some(name) = first.iter().take(MOST_COLUMNS).find(|field| is_words(field)).map(|(name, _)| name.clone()) else {
        return items;
    };
    let mut all = Vec::new();
    for item in items {
        if let Node::Record(fields) = item
            && let Some((_, Node::List(words))) = fields.into_iter().find(|(other, _)| *other == name)
        {
            all.extend(words);
        }
    }
    all
}

/// One row for each item. If the first is an object, its keys head the columns.
fn table(items: Vec<Node>, budget: &Budget) -> Result<Rows> {
    let items = ungrouped(items);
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
    Ok(Rows::data(rows))
}
