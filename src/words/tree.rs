//! Nested data, such as JSON, held within the budget.

use std::{cell::Cell, fmt};

use compact_str::ToCompactString;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{
    budget::{ALLOCATION_BYTES, Budget},
    row::Text,
};
use crate::problem::{Problem, Result};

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
