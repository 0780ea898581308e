//! The shortcut: Chrome sets each piece once, and its drawing is then placed wherever it is needed.
//!
//! A leaf is a tree of [`Piece`]s. Its root is the *form*, and below that are words, outlines and codes. Setting a piece
//! also measures its slots, and gives each a *frame*: its size, and all that its contents take from their surroundings.
//! A piece's markup and frame decide its drawing, so they are its key in the cache.
//!
//! That gives the picture of a plain print as long as slots take no size from their contents, and are styled by their own
//! classes, their leaf and what they inherit.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use moka::{policy::EvictionPolicy, sync::Cache};

use super::{
    Fault, Printable,
    drawing::{Drawing, Page, Placed, Printed, Size},
    stack::{Measures, Offset, Order, Slot},
};
use crate::{
    digest::{Digest, digest},
    html::Piece,
    problem::Problem,
};

/// This holds every word of several lists, in each kind of slot.
const CACHE_BYTES: u64 = 32 << 20;
const POINTS_A_PIXEL: f64 = 0.75;

/// A piece as Chrome set it.
struct Rendered {
    drawing: Arc<Drawing>,
    measures: Measures,
    paper: Size,
}

/// Prints some pieces stacked on one page, and gives that PDF and their measures.
type Print<'a> = &'a dyn Fn(&[Order]) -> Result<(Vec<u8>, Vec<Measures>), Fault>;

pub(super) struct Pieces(Cache<Digest, Arc<Rendered>>);

/// The work on some leaves.
struct Compositor<'a> {
    cache: &'a Cache<Digest, Arc<Rendered>>,
    /// Stands for all that a drawing depends on besides its piece.
    context: Digest,
    /// What the cache may since have dropped.
    pinned: HashMap<Digest, Arc<Rendered>>,
    missing: Vec<(Digest, Order<'a>)>,
}

impl Pieces {
    pub(super) fn new() -> Self {
        let weigh =
            |_: &Digest, rendered: &Arc<Rendered>| (rendered.drawing.weight() + rendered.measures.weight()) as u32;
        Self(Cache::builder().eviction_policy(EvictionPolicy::lru()).weigher(weigh).max_capacity(CACHE_BYTES).build())
    }

    /// A page for each leaf. Only pieces that are new go to `print`, and those in their slots after them.
    pub(super) fn pages(&self, leaves: &[Piece], printable: &Printable, print: Print) -> Result<Vec<Page>, Fault> {
        let (width, height) = printable.paper;
        let context = digest((printable.shell.digest, width.to_bits(), height.to_bits()));
        let mut compositor = Compositor { cache: &self.0, context, pinned: HashMap::new(), missing: Vec::new() };
        loop {
            let pages: Vec<_> = leaves.iter().filter_map(|leaf| compositor.page(leaf)).collect();
            if compositor.missing.is_empty() {
                return Ok(pages);
            }
            compositor.render_missing(print)?;
        }
    }
}

impl<'a> Compositor<'a> {
    /// The piece as it was set for `slot`. If it has not been, it is noted as missing.
    fn find(&mut self, piece: &'a Piece, slot: Option<&Slot>) -> Option<Arc<Rendered>> {
        let frame = slot.map(|slot| &slot.frame);
        let key = digest((self.context, frame, &piece.markup));
        let found = self.pinned.get(&key).cloned().or_else(|| self.cache.get(&key));
        match &found {
            Some(rendered) => {
                self.pinned.insert(key, rendered.clone());
            }
            None => self.missing.push((key, Order { piece, frame: frame.cloned() })),
        }
        found
    }

    /// The page of a leaf, without the pieces that are missing.
    fn page(&mut self, leaf: &'a Piece) -> Option<Page> {
        let form = self.find(leaf, None)?;
        let mut placed = Vec::new();
        self.place(leaf, &form, Offset::default(), &mut placed);
        Some(Page { size: form.paper, placed })
    }

    /// Places a piece this `offset` from where it was set, and then what is in its slots.
    fn place(&mut self, piece: &'a Piece, rendered: &Rendered, offset: Offset, placed: &mut Vec<Placed>) {
        let Offset { right, down } = rendered.measures.snapped(offset);
        placed.push(Placed {
            drawing: rendered.drawing.clone(),
            right: right * POINTS_A_PIXEL,
            down: down * POINTS_A_PIXEL,
        });
        for (inner, slot) in piece.slots.iter().zip(&rendered.measures.slots) {
            let Some(slot) = slot else { continue };
            let Some(rendered) = self.find(inner, Some(slot)) else { continue };
            self.place(inner, &rendered, rendered.measures.offset_to(slot, offset), placed);
        }
    }

    fn render_missing(&mut self, print: Print) -> Result<(), Fault> {
        let are_forms = self.missing.iter().any(|(_, order)| order.frame.is_none());
        let mut seen = HashSet::new();
        let is_due = |(key, order): &(Digest, Order)| order.frame.is_none() == are_forms && seen.insert(*key);
        let (keys, orders): (Vec<_>, Vec<_>) = self.missing.drain(..).filter(is_due).unzip();

        let (pdf, measures) = print(&orders)?;
        let slots = measures.iter().map(|measures| measures.slots.len());
        if !slots.eq(orders.iter().map(|order| order.piece.slots.len())) {
            return Err(Problem::failure("the contents of a <sheet-slot> did not pass through the filter slot").into());
        }
        let (paper, drawings) = Printed::parse(&pdf, 1)?.unstack(orders.len(), are_forms)?;
        for ((key, drawing), measures) in keys.into_iter().zip(drawings).zip(measures) {
            let rendered = Arc::new(Rendered { drawing: Arc::new(drawing), measures, paper });
            self.cache.insert(key, rendered.clone());
            self.pinned.insert(key, rendered);
        }
        Ok(())
    }
}
