//! The fast path: Chrome renders each distinct piece once, and its drawing is then placed wherever it is needed.
//!
//! A leaf is a tree of [`Piece`]s. Its root is the *form*, which is the leaf with its slots left empty. Below that are
//! words, outlines and QR codes. Rendering a piece also measures its slots, and gives each a *frame*: the slot's size,
//! and all the styles that its contents take from their surroundings. A piece's markup and frame together decide its
//! drawing, so they are its key in the cache.
//!
//! The result looks the same as printing the whole leaf, on two conditions. A slot's size must not depend on its
//! contents, and its styles must come only from its own classes, from its leaf and from inheritance.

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

/// The cache is large enough for every word of several lists, rendered in each kind of slot.
const CACHE_BYTES: u64 = 32 << 20;
const POINTS_A_PIXEL: f64 = 0.75;

/// A piece's drawing and measurements, as Chrome rendered it.
struct Rendered {
    drawing: Arc<Drawing>,
    measures: Measures,
    paper: Size,
}

/// Prints some pieces stacked on one page, and gives that PDF and their measures.
type Print<'a> = &'a dyn Fn(&[Order]) -> Result<(Vec<u8>, Vec<Measures>), Fault>;

pub(super) struct Pieces(Cache<Digest, Arc<Rendered>>);

/// Assembles the pages of one chunk from rendered pieces, and collects the pieces that are still to be rendered.
struct Compositor<'a> {
    cache: &'a Cache<Digest, Arc<Rendered>>,
    /// The digest of everything that a drawing depends on besides its piece: the shell and the paper's size.
    context: Digest,
    /// The pieces that this chunk uses. They are held here because the cache may evict them before the chunk is done.
    pinned: HashMap<Digest, Arc<Rendered>>,
    missing: Vec<(Digest, Order<'a>)>,
}

impl Pieces {
    pub(super) fn new() -> Self {
        let weigh =
            |_: &Digest, rendered: &Arc<Rendered>| (rendered.drawing.weight() + rendered.measures.weight()) as u32;
        Self(Cache::builder().eviction_policy(EvictionPolicy::lru()).weigher(weigh).max_capacity(CACHE_BYTES).build())
    }

    /// Returns a page for each leaf, and calls `print` only for the pieces that are not cached. A slot's frame is known
    /// only once the piece around it is rendered, so this takes a round for each level of the tree.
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
    /// Looks up `piece` as rendered for `slot`. If it has not been rendered yet, it is added to the missing pieces.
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

    /// Places a piece at `offset` from where Chrome rendered it, and then places the contents of its slots.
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
            return Err(Problem::failure("a template has a <sheet-slot> whose contents did not pass through the filter slot")
                .hint("In your own templates, pass the contents of each <sheet-slot> through that filter, as the built-in ones do.")
                .into());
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
