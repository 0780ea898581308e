//! The messages about pieces that the printer exchanges with `static/js/pages/printer.js`.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Deserializer, Serialize};

use crate::{digest::Hashed, html::Piece};

#[derive(Deserialize, Hash, Serialize)]
pub(super) struct Tag {
    name: String,
    attributes: BTreeMap<String, String>,
}

/// The elements that are wrapped around a piece so that it can be rendered alone, from its leaf down to a copy of its
/// slot. Slots with the same size and styles have the same frame.
pub(super) type Frame = Hashed<Vec<Tag>>;

/// A piece for Chrome to render. A form is the root of its leaf, and so has no frame.
pub(super) struct Order<'a> {
    pub(super) piece: &'a Piece,
    pub(super) frame: Option<Frame>,
}

/// Where Chrome rendered a piece, in pixels from the page's top left corner.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Measures {
    left: f64,
    top: f64,
    contents_top: f64,
    /// The left edge of a picture or an outline. Text has none, because Chrome does not round its horizontal position.
    edge_left: Option<f64>,
    /// The piece's slots, in order. A slot that the styles hide is `None`.
    pub(super) slots: Vec<Option<Slot>>,
}

#[derive(Deserialize)]
pub(super) struct Slot {
    left: f64,
    top: f64,
    #[serde(deserialize_with = "known")]
    pub(super) frame: Frame,
}

/// A translation, in CSS pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset {
    pub(super) right: f64,
    pub(super) down: f64,
}

fn known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Frame, D::Error> {
    Vec::deserialize(deserializer).map(Hashed::new)
}

impl Measures {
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

    /// Estimates its size in memory, in bytes.
    pub(super) fn weight(&self) -> usize {
        const TAG_BYTES: usize = 800;
        self.slots.iter().flatten().map(|slot| slot.frame.len() * TAG_BYTES).sum()
    }
}

/// Some pieces to stack on one page.
#[derive(Serialize)]
pub(super) struct Batch<'a> {
    definitions: String,
    frames: Vec<&'a [Tag]>,
    pieces: Vec<Stacked<'a>>,
}

#[derive(Serialize)]
struct Stacked<'a> {
    /// An index into the batch's frames.
    frame: Option<usize>,
    markup: &'a str,
}

impl<'a> Batch<'a> {
    pub(super) fn new(orders: &'a [Order], definitions: fn(&str) -> String) -> Self {
        let mut frames = Vec::new();
        let mut indexes = HashMap::new();
        let mut index_of = |frame: &'a Frame| {
            *indexes.entry(frame.digest()).or_insert_with(|| {
                frames.push(frame.as_slice());
                frames.len() - 1
            })
        };
        let stacked =
            |order: &'a Order| Stacked { frame: order.frame.as_ref().map(&mut index_of), markup: &order.piece.markup };
        let pieces: Vec<_> = orders.iter().map(stacked).collect();
        let markup: String = pieces.iter().map(|piece| piece.markup).collect();
        Self { definitions: definitions(&markup), frames, pieces }
    }

    /// The number of whole pages that would take Chrome about as long to print as this batch.
    pub(super) fn pages(&self) -> usize {
        const PIECES_A_PAGE: usize = 25;
        if self.frames.is_empty() { self.pieces.len() } else { self.pieces.len().div_ceil(PIECES_A_PAGE) }
    }
}
