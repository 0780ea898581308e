//! Text that belongs to no file. Each glyph carries its own shape, in place of its code in some font.

use std::{
    collections::HashMap,
    hash::{Hash, Hasher},
};

use super::{
    object::{ALLOCATION_BYTES, Object, Resources},
    truetype,
};
use crate::digest::Hashed;

/// One of PDF's text objects: some glyphs of one colour, on one line.
#[derive(Clone)]
pub(super) struct Text {
    /// The operator that sets the colour.
    pub(super) colour: String,
    pub(super) items: Vec<Item>,
}

#[derive(Clone)]
pub(super) enum Item {
    Glyph(Positioned),
    /// An operator that begins or ends marked content, such as the cluster of glyphs for one syllable.
    Mark(String),
}

/// A glyph with its origin and its font size, in CSS pixels.
#[derive(Clone)]
pub(super) struct Positioned {
    pub(super) glyph: Hashed<Glyph>,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) size: f64,
}

#[derive(Hash)]
pub(super) struct Glyph {
    pub(super) face: Hashed<Face>,
    pub(super) shape: Shape,
    /// Its width, in the units of its face.
    pub(super) width: Number,
    /// The text that a PDF viewer gives when the glyph is copied.
    pub(super) text: String,
}

#[derive(Clone, Hash)]
pub(super) enum Shape {
    Outline(Hashed<truetype::Outline>),
    /// A glyph of a Type 3 font, which is a small content stream. Chrome writes these for every font that is not plain
    /// TrueType, such as those for Japanese or emoji.
    Procedure(Hashed<Object>, Resources),
}

/// What the glyphs of one font have in common.
#[derive(Hash)]
pub(super) struct Face {
    pub(super) name: String,
    /// The entries of the font's descriptor, without those that belong to one subset.
    pub(super) descriptor: Object,
    /// The unit of its glyphs' widths, as a fraction of the font size.
    pub(super) unit: Number,
    pub(super) format: Format,
}

#[derive(Hash)]
pub(super) enum Format {
    TrueType(truetype::Common),
    Type3 { matrix: Object },
}

/// A real number that can be a part of a digest.
#[derive(Clone, Copy)]
pub(super) struct Number(pub(super) f64);

impl Hash for Number {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.to_bits().hash(hasher);
    }
}

impl Positioned {
    /// How far the glyph moves the pen, in CSS pixels.
    pub(super) fn advance(&self) -> f64 {
        self.glyph.width.0 * self.glyph.face.unit.0 * self.size
    }
}

impl Text {
    pub(super) fn glyphs(&self) -> impl Iterator<Item = &Positioned> {
        self.items.iter().filter_map(|item| match item {
            Item::Glyph(positioned) => Some(positioned),
            Item::Mark(_) => None,
        })
    }
}

impl Glyph {
    fn weight(&self) -> usize {
        let shape = match &self.shape {
            Shape::Outline(outline) => outline.weight(),
            Shape::Procedure(stream, resources) => {
                stream.weight() + resources.0.values().map(|object| object.weight()).sum::<usize>()
            }
        };
        size_of::<Self>() + 2 * ALLOCATION_BYTES + shape
    }
}

impl Face {
    fn weight(&self) -> usize {
        let format = match &self.format {
            Format::TrueType(common) => common.weight(),
            Format::Type3 { matrix } => matrix.weight(),
        };
        size_of::<Self>() + self.descriptor.weight() + format
    }
}

/// The bytes that `texts` keep in memory. It errs on the high side, since other texts may share their glyphs.
pub(super) fn weight<'a>(texts: impl Iterator<Item = &'a Text>) -> usize {
    let mut own = 0;
    let mut shared = HashMap::new();
    for text in texts {
        own += size_of::<Text>() + 2 * ALLOCATION_BYTES + text.items.capacity() * size_of::<Item>();
        for Positioned { glyph, .. } in text.glyphs() {
            shared.entry(glyph.digest()).or_insert_with(|| glyph.weight());
            shared.entry(glyph.face.digest()).or_insert_with(|| glyph.face.weight());
        }
    }
    own + shared.values().sum::<usize>()
}
