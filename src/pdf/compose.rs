//! Composes pages from pieces. Chrome renders each distinct piece once, and it is then placed wherever it is needed.
//!
//! A leaf is a tree of [`Piece`]s. Its root is the leaf with its slots left empty. Below that are words, outlines and QR
//! codes. Rendering a piece also measures its slots, and gives each a [`Wrapper`], which has the slot's size and all the
//! styles that its contents take from their surroundings. A piece's markup and wrapper together decide how it looks, so
//! they are its key in the cache.
//!
//! The result looks the same as printing the whole leaf, on two conditions. A slot's size must not depend on its
//! contents, and its styles must come only from its own classes, from its leaf and from inheritance. The built-in
//! templates and styles meet them.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::Arc,
};

use moka::{policy::EvictionPolicy, sync::Cache};

use super::{
    Fault, Printable,
    page::{Content, Node, Offset, Page, Paint, Placed},
    read::stacked_pieces,
    rendered::Rendered,
    stack::{Layout, Order, Part, Wrapper},
    typeset::Specimen,
};
use crate::{
    digest::{Digest, digest},
    html::Piece,
};

/// The cache is large enough for every word of several lists, rendered in each kind of slot.
const CACHE_BYTES: u64 = 24 << 20;

/// Prints some pieces stacked on one page, and gives that PDF and their layouts.
type Print<'a> = &'a dyn Fn(&[Order]) -> Result<(Vec<u8>, Vec<Layout>), Fault>;

pub(super) struct Compositor(Cache<Digest, Arc<Rendered>>);

/// The pieces of one chunk of pages: those that are rendered, and those that are still to be.
struct Pieces<'a> {
    cache: &'a Cache<Digest, Arc<Rendered>>,
    /// The digest of everything that a piece's look depends on besides its markup and wrapper.
    context: Digest,
    /// They are held here because the cache may evict them before the chunk is done.
    found: HashMap<Digest, Arc<Rendered>>,
    missing: Vec<(Digest, Order)>,
}

/// A page that is being composed.
struct Galley<'p, 'a> {
    pieces: &'p mut Pieces<'a>,
    placed: Vec<Placed>,
    /// How many of those are marked content.
    marked: usize,
}

impl Compositor {
    pub(super) fn new() -> Self {
        let weigh = |_: &Digest, rendered: &Arc<Rendered>| rendered.weight() as u32;
        Self(Cache::builder().eviction_policy(EvictionPolicy::lru()).weigher(weigh).max_capacity(CACHE_BYTES).build())
    }

    /// Returns a page for each leaf, and calls `print` only for the pieces that are not cached. A slot's wrapper is
    /// known only once the piece around it is rendered, so this takes a round for each level of the tree.
    pub(super) fn pages(&self, leaves: &[Piece], printable: &Printable, print: Print) -> Result<Vec<Page>, Fault> {
        let (width, height) = printable.paper;
        let context = digest((printable.shell.digest, width.to_bits(), height.to_bits()));
        let mut pieces = Pieces { cache: &self.0, context, found: HashMap::new(), missing: Vec::new() };
        loop {
            let pages: Vec<_> = leaves.iter().filter_map(|leaf| pieces.page(leaf)).collect();
            if pieces.missing.is_empty() {
                return Ok(pages);
            }
            pieces.render_missing(print)?;
        }
    }
}

impl Pieces<'_> {
    /// The page of a leaf, without the pieces that are missing.
    fn page(&mut self, leaf: &Piece) -> Option<Page> {
        let rendered = self.find(&leaf.markup, None)?;
        let mut galley = Galley { pieces: self, placed: Vec::new(), marked: 0 };
        let structure = galley.place(leaf, &rendered, Offset::default());
        Some(Page { content: Content::Composed(galley.placed), structure })
    }

    /// Looks a piece up, or typesets it. If Chrome has to render something first, that is added to the missing pieces.
    fn find(&mut self, markup: &str, wrapper: Option<&Wrapper>) -> Option<Arc<Rendered>> {
        let key = digest((self.context, wrapper, markup));
        if let Some(rendered) = self.found.get(&key).cloned().or_else(|| self.cache.get(&key)) {
            self.found.insert(key, rendered.clone());
            return Some(rendered);
        }
        if let Some(specimen) = wrapper.and_then(|_| Specimen::of(markup)) {
            let model = self.find(&specimen.markup, wrapper)?;
            if let Some(rendered) = specimen.typeset(&model) {
                return Some(self.keep(key, rendered));
            }
        }
        self.missing.push((key, Order { markup: markup.to_owned(), wrapper: wrapper.cloned() }));
        None
    }

    fn keep(&mut self, key: Digest, rendered: Rendered) -> Arc<Rendered> {
        let rendered = Arc::new(rendered);
        self.cache.insert(key, rendered.clone());
        self.found.insert(key, rendered.clone());
        rendered
    }

    fn render_missing(&mut self, print: Print) -> Result<(), Fault> {
        let mut seen = HashSet::new();
        let (keys, orders): (Vec<_>, Vec<_>) =
            mem::take(&mut self.missing).into_iter().filter(|(key, _)| seen.insert(*key)).unzip();
        let (pdf, layouts) = print(&orders)?;
        let drawings = stacked_pieces(&pdf, orders.len())?;
        for ((key, drawing), layout) in keys.into_iter().zip(drawings).zip(layouts) {
            self.keep(key, Rendered::new(drawing, layout)?);
        }
        Ok(())
    }
}

impl Galley<'_, '_> {
    /// Places a piece at `offset` from where Chrome rendered it: first its artwork, and then its text and the contents
    /// of its slots in reading order. Returns their structure.
    fn place(&mut self, piece: &Piece, rendered: &Rendered, offset: Offset) -> Vec<Node> {
        let layout = &rendered.layout;
        let mut nodes = Vec::new();
        if let Some(artwork) = rendered.artwork.clone().map(Paint::Artwork) {
            let offset = layout.snapped(offset);
            match &layout.figure {
                Some(tag) => nodes.push(Node::Element(tag.clone(), vec![self.content(artwork, offset)])),
                None => self.decoration(artwork, offset),
            }
        }
        self.place_parts(&layout.parts, piece, rendered, offset, &mut nodes);
        nodes
    }

    fn place_parts(
        &mut self,
        parts: &[Part],
        piece: &Piece,
        rendered: &Rendered,
        offset: Offset,
        nodes: &mut Vec<Node>,
    ) {
        let layout = &rendered.layout;
        let text = |block: usize| Paint::Text(rendered.blocks[block].clone());
        for part in parts {
            match *part {
                Part::Element(ref tag, ref parts) => {
                    let mut children = Vec::new();
                    self.place_parts(parts, piece, rendered, offset, &mut children);
                    nodes.extend((!children.is_empty()).then(|| Node::Element(tag.clone(), children)));
                }
                Part::Text(block) | Part::Decoration(block) if rendered.blocks[block].is_empty() => {}
                Part::Text(block) => nodes.push(self.content(text(block), layout.snapped(offset))),
                Part::Decoration(block) => self.decoration(text(block), layout.snapped(offset)),
                Part::Slot(index) => {
                    let Some(slot) = &layout.slots[index] else { continue };
                    let inner = &piece.slots[index];
                    let Some(rendered) = self.pieces.find(&inner.markup, Some(&slot.wrapper)) else { continue };
                    nodes.extend(self.place(inner, &rendered, rendered.layout.offset_to(slot, offset)));
                }
            }
        }
    }

    fn content(&mut self, paint: Paint, offset: Offset) -> Node {
        let mcid = self.marked;
        self.marked += 1;
        self.placed.push(Placed { paint, offset, mcid: Some(mcid) });
        Node::Content(mcid)
    }

    fn decoration(&mut self, paint: Paint, offset: Offset) {
        self.placed.push(Placed { paint, offset, mcid: None });
    }
}
