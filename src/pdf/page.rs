//! A page on its way into a PDF: what is painted on it, its tags and its links.

use std::sync::Arc;

use serde::Deserialize;

use super::{object::Object, text::Text};
use crate::digest::Hashed;

/// Points are a PDF's unit, and CSS pixels are Chrome's.
pub(super) const POINTS_A_PIXEL: f64 = 0.75;

pub(super) struct Page {
    pub(super) content: Content,
    /// The page's elements, in reading order.
    pub(super) structure: Vec<Node>,
}

pub(super) enum Content {
    /// The content stream of a page that Chrome printed whole. The `size` of Chrome's paper is in points.
    Printed { code: Box<[u8]>, resources: Object, size: (f64, f64) },
    /// The parts of a page that was composed from pieces, in the order in which they are painted.
    Composed(Vec<Placed>),
}

pub(super) struct Placed {
    pub(super) paint: Paint,
    pub(super) offset: Offset,
    /// The id by which the structure knows it. Without one it is an artifact, which is PDF's word for decoration.
    pub(super) mcid: Option<usize>,
}

/// Both are in CSS pixels from the page's top left corner.
pub(super) enum Paint {
    /// A form XObject.
    Artwork(Hashed<Object>),
    Text(Arc<[Text]>),
}

/// A translation, in CSS pixels.
#[derive(Clone, Copy, Default)]
pub(super) struct Offset {
    pub(super) right: f64,
    pub(super) down: f64,
}

/// A node of the structure tree, which is what a screen reader follows.
pub(super) enum Node {
    Element(Arc<Tag>, Vec<Node>),
    /// The marked content with this id in the page's content stream.
    Content(usize),
    /// The same in a form XObject, where Chrome paints whatever is translucent.
    ContentIn(Hashed<Object>, usize),
    /// The entries of a link's annotation, and the index of the page that it leads to, if it stays in the file.
    Link(Object, Option<usize>),
}

#[derive(Deserialize)]
pub(super) struct Tag {
    /// A standard structure type, such as `H1` or `Figure`.
    pub(super) role: String,
    pub(super) lang: Option<String>,
    /// What a figure shows.
    pub(super) alt: Option<String>,
}
