//! Nested data, such as JSON, held within the budget.

use compact_str::CompactStringExt;

use crate::{
    problem::Result,
    words::{Budget, Text, budget::ALLOCATION_BYTES},
};

pub(super) enum Node {
    /// A string or a number. Any other plain value is empty text.
    Text(Text),
    List(Vec<Node>),
    Record(Vec<(Text, Node)>),
}

impl Node {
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
            Self::List(items) => {
                items.into_iter().map(Self::into_cell).filter(|text| !text.is_empty()).join_compact(", ")
            }
            Self::Record(_) => Text::default(),
        }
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
        // A list of one item would otherwise take room for four, which shrinking it does not give back.
        self.open.push(Vec::with_capacity(1));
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
