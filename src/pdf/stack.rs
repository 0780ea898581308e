//! The messages about pieces that the printer exchanges with `static/js/pages/printer.js`.

use std::{collections::HashMap, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize};

use super::page::{Offset, Tag};
use crate::digest::Hashed;

/// The markup before and after a piece that lets it be rendered alone: its leaf, and a copy of its slot. Slots with the
/// same size and styles have the same wrapper.
pub(super) type Wrapper = Hashed<[String; 2]>;

/// A piece for Chrome to render. A leaf needs no wrapper.
pub(super) struct Order {
    pub(super) markup: String,
    pub(super) wrapper: Option<Wrapper>,
}

/// How Chrome laid a piece out. Lengths are in CSS pixels from the page's top left corner.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layout {
    left: f64,
    top: f64,
    contents_top: f64,
    /// The left edge of a picture or an outline. Text has none, because Chrome does not round its horizontal position.
    edge_left: Option<f64>,
    /// The piece's slots, in order. A slot that the styles hide is `None`.
    pub(super) slots: Vec<Option<Slot>>,
    /// The boxes of its blocks of text, each as its left, top, right and bottom edge.
    pub(super) blocks: Vec<[f64; 4]>,
    /// Its blocks and slots, in reading order.
    pub(super) parts: Vec<Part>,
    /// The tag of its artwork, if that is a picture and not decoration.
    pub(super) figure: Option<Arc<Tag>>,
    pub(super) line: Option<Line>,
}

/// A part of a piece. A block or a slot is given by its index.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Part {
    Element(Arc<Tag>, Vec<Part>),
    Text(usize),
    /// A block of text that a screen reader leaves out.
    Decoration(usize),
    Slot(usize),
}

#[derive(Deserialize)]
pub(super) struct Slot {
    left: f64,
    top: f64,
    #[serde(deserialize_with = "hashed")]
    pub(super) wrapper: Wrapper,
}

/// A piece that is nothing but one line of text, from left to right, at its full size.
#[derive(Deserialize)]
pub(super) struct Line {
    /// How much longer the line could be.
    pub(super) room: f64,
    /// The share of that room which is on its left: none, half or all.
    pub(super) alignment: f64,
    pub(super) lang: String,
}

fn hashed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Wrapper, D::Error> {
    Deserialize::deserialize(deserializer).map(Hashed::new)
}

impl Layout {
    /// How far the piece must move to stand in `slot`, if the piece around it has moved by `outer`.
    pub(super) fn offset_to(&self, slot: &Slot, outer: Offset) -> Offset {
        Offset { right: outer.right + slot.left - self.left, down: outer.down + slot.top - self.top }
    }

    /// Rounds `offset` as Chrome would have rounded the piece's position if it had drawn the piece in place. Chrome
    /// snaps a line of text to a whole pixel vertically, and a picture or an outline in both directions.
    pub(super) fn snapped(&self, Offset { right, down }: Offset) -> Offset {
        let snapped = |edge: f64, offset: f64| (edge + offset).round() - edge.round();
        Offset {
            right: self.edge_left.map_or(right, |left| snapped(left, right)),
            down: snapped(self.contents_top, down),
        }
    }

    /// The bytes that it keeps in memory.
    pub(super) fn weight(&self) -> usize {
        /// A slot's wrapper takes up to about this much, and so do the elements around a slot or a block.
        const PART_BYTES: usize = 600;
        size_of::<Self>() + (2 * self.slots.len() + self.blocks.len()) * PART_BYTES
    }
}

/// Some pieces to stack on one page.
#[derive(Serialize)]
pub(super) struct Batch<'a> {
    definitions: String,
    wrappers: Vec<&'a [String; 2]>,
    /// Each piece's markup, after the index of its wrapper.
    pieces: Vec<(Option<usize>, &'a str)>,
}

impl<'a> Batch<'a> {
    pub(super) fn new(orders: &'a [Order], definitions: fn(&str) -> String) -> Self {
        let mut wrappers = Vec::new();
        let mut indexes = HashMap::new();
        let mut index_of = |wrapper: &'a Wrapper| {
            *indexes.entry(wrapper.digest()).or_insert_with(|| {
                wrappers.push(&**wrapper);
                wrappers.len() - 1
            })
        };
        let pieces = orders.iter().map(|order| (order.wrapper.as_ref().map(&mut index_of), &*order.markup)).collect();
        let markup: String = orders.iter().map(|order| &*order.markup).collect();
        Self { definitions: definitions(&markup), wrappers, pieces }
    }

    /// The number of whole pages that would take Chrome about as long to print as this batch.
    pub(super) fn pages(&self) -> usize {
        const PIECES_A_PAGE: usize = 25;
        let leaves = self.pieces.iter().filter(|(wrapper, _)| wrapper.is_none()).count();
        leaves + (self.pieces.len() - leaves).div_ceil(PIECES_A_PAGE)
    }
}
