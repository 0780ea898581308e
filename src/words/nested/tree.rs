//! Nested data, such as JSON, held within the budget.

use std::{cell::Cell, fmt};

use compact_str::ToCompactString;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::{
    problem::{Problem, Result},
    words::{Budget, Text, budget::ALLOCATION_BYTES},
};

pub(super) enum Node {
    /// A string or a number. Any other plain value is empty text.
    Text(Text),
    List(Vec<Node>),
    Record(Vec<(Text, Node)>),
}

impl Node {
    /// The tree of `text`, or nothing if that is not JSON.
    pub(super) fn from_json(text: &str, budget: &Budget) -> Result<Option<Self>> {
        let refusal = Cell::new(None);
        let mut parser = serde_json::Deserializer::from_str(text);
        let tree = Builder { budget, refusal: &refusal }.deserialize(&mut parser);
        match refusal.take() {
            Some(problem) => Err(problem),
            None => Ok(tree.ok().filter(|_| parser.end().is_ok())),
        }
    }

    /// How many items or fields it has.
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Text(_) => 0,
            Self::List(items) => items.len(),
            Self::Record(fields) => fields.len(),
        }
    }

    /// What is inside any brackets that hold nothing else, as in `Set(["cat", "dog"])`.
    pub(super) fn unwrapped(self) -> Self {
        match self {
            Self::List(mut items) if items.len() == 1 => items.remove(0).unwrapped(),
            node => node,
        }
    }

    /// What stands in a table's cell for it.
    pub(super) fn into_cell(self) -> Text {
        match self {
            Self::Text(text) => text,
            Self::List(_) | Self::Record(_) => Text::default(),
        }
    }
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    budget: &'a Budget<'a>,
    /// The parser's errors are text, so the budget's refusal is carried out beside them.
    refusal: &'a Cell<Option<Problem>>,
}

impl Builder<'_> {
    fn pay<E: de::Error>(self, paid: Result<()>) -> Result<(), E> {
        paid.map_err(|problem| {
            self.refusal.set(Some(problem));
            E::custom("over the budget")
        })
    }

    fn text<E: de::Error>(self, text: impl ToCompactString) -> Result<Node, E> {
        let text = text.to_compact_string();
        self.pay(self.budget.hold_text(&text))?;
        Ok(Node::Text(text))
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Node, E> {
        self.text(text)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Node, E> {
        self.text(number)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Node, E> {
        self.text(number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Node, E> {
        self.text(number)
    }

    fn visit_bool<E: de::Error>(self, _: bool) -> Result<Node, E> {
        self.text("")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        self.text("")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Node, A::Error> {
        self.pay(self.budget.hold(size_of::<Node>() + 2 * ALLOCATION_BYTES))?;
        let mut list = Vec::with_capacity(1);
        while let Some(item) = items.next_element_seed(self)? {
            list.push(item);
        }
        list.shrink_to_fit();
        Ok(Node::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Node, A::Error> {
        self.pay(self.budget.hold(size_of::<Node>() + 2 * ALLOCATION_BYTES))?;
        let mut record = Vec::with_capacity(1);
        while let Some((name, value)) = fields.next_entry_seed(self, self)? {
            record.push((name.into_cell(), value));
        }
        record.shrink_to_fit();
        Ok(Node::Record(record))
    }
}

/// Builds a tree from a flat run of brackets and values. Its methods say whether the run still makes sense.
pub(super) struct TreeBuilder<'a> {
    budget: &'a Budget<'a>,
    /// The values so far in each open bracket, and under them the finished tree.
    open: Vec<Vec<Node>>,
}

impl<'a> TreeBuilder<'a> {
    /// No list of words lies deeper, and trees are walked by recursion.
    const DEEPEST: usize = 32;

    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, open: vec![Vec::new()] }
    }

    pub(super) fn open(&mut self) -> Result<bool> {
        self.budget.hold(size_of::<Node>() + 2 * ALLOCATION_BYTES)?;
        self.open.push(Vec::new());
        Ok(self.open.len() <= Self::DEEPEST)
    }

    pub(super) fn text(&mut self, text: &str) -> Result<bool> {
        self.budget.hold_text(text)?;
        Ok(self.add(Node::Text(text.into())))
    }

    /// With `has_keys`, the values in the bracket are keys and their values in turn.
    pub(super) fn close(&mut self, has_keys: bool) -> bool {
        let mut values = self.open.pop().unwrap_or_default();
        if !has_keys {
            values.shrink_to_fit();
            return self.add(Node::List(values));
        }
        let mut fields = Vec::with_capacity(values.len() / 2);
        let mut values = values.into_iter();
        while let (Some(name), Some(value)) = (values.next(), values.next()) {
            fields.push((name.into_cell(), value));
        }
        self.add(Node::Record(fields))
    }

    fn add(&mut self, node: Node) -> bool {
        let Some(values) = self.open.last_mut() else { return false };
        values.push(node);
        true
    }

    pub(super) fn is_whole(&self) -> bool {
        matches!(&self.open[..], [top] if !top.is_empty())
    }

    pub(super) fn finish(mut self) -> Option<Node> {
        if self.is_whole() { self.open.pop()?.pop() } else { None }
    }
}
