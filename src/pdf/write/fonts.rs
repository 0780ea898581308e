//! The font subsets of a PDF that is being written. A glyph gets its code when it is first drawn, so each is in the
//! file once.

use std::collections::HashMap;

use super::writer::{Id, Writer};
use crate::{
    digest::{Digest, Hashed},
    pdf::{
        object::Resources,
        text::{Face, Format, Glyph, Number, Shape},
        truetype::Outline,
    },
};

#[derive(Default)]
pub(super) struct Fonts {
    all: Vec<Subset>,
    /// The font that holds each glyph, and its code there.
    codes: HashMap<Digest, (Id, Box<str>)>,
}

/// The lists of glyphs are in the order of their codes, which start at 1.
#[derive(Hash)]
pub(super) struct Subset {
    pub(super) id: Id,
    pub(super) face: Hashed<Face>,
    pub(super) widths: Vec<Number>,
    pub(super) texts: Vec<String>,
    /// A TrueType font has outlines. A Type 3 font has procedures, which are in the file already, and their resources.
    pub(super) outlines: Vec<Hashed<Outline>>,
    pub(super) procedures: Vec<Id>,
    pub(super) resources: Resources,
}

impl Fonts {
    /// The font that holds `glyph`, and its code there in hexadecimal.
    pub(super) fn encode(&mut self, glyph: &Hashed<Glyph>, writer: &mut Writer) -> (Id, &str) {
        let (font, code) = self.codes.entry(*glyph.digest()).or_insert_with(|| {
            let has_room =
                |font: &Subset| font.face.digest() == glyph.face.digest() && font.texts.len() < font.capacity();
            let index = self.all.iter().rposition(has_room).unwrap_or_else(|| {
                self.all.push(Subset::new(writer.reserve(), glyph.face.clone()));
                self.all.len() - 1
            });
            let font = &mut self.all[index];
            font.add(glyph, writer);
            (font.id, font.code(font.texts.len()).into())
        });
        (*font, code)
    }

    /// Writes the fonts, once all the pages are drawn and so all the glyphs are known.
    pub(super) fn embed(self, writer: &mut Writer) {
        self.all.iter().for_each(|font| font.embed(writer));
    }
}

impl Subset {
    fn new(id: Id, face: Hashed<Face>) -> Self {
        let resources = Resources::default();
        Self {
            id,
            face,
            widths: Vec::new(),
            texts: Vec::new(),
            outlines: Vec::new(),
            procedures: Vec::new(),
            resources,
        }
    }

    fn add(&mut self, glyph: &Glyph, writer: &mut Writer) {
        self.widths.push(glyph.width);
        self.texts.push(glyph.text.clone());
        match &glyph.shape {
            Shape::Outline(outline) => self.outlines.push(outline.clone()),
            Shape::Procedure(stream, resources) => {
                self.procedures.push(writer.shared(stream));
                self.resources.0.extend(resources.0.clone());
            }
        }
    }

    /// The most glyphs that one subset can hold. A Type 3 font has codes of one byte. A TrueType font has two, but half
    /// of its glyph numbers are kept for the components of composite glyphs.
    fn capacity(&self) -> usize {
        match self.face.format {
            Format::TrueType(_) => usize::from(u16::MAX / 2),
            Format::Type3 { .. } => usize::from(u8::MAX),
        }
    }

    pub(super) fn code(&self, number: usize) -> String {
        match self.face.format {
            Format::TrueType(_) => format!("{number:04x}"),
            Format::Type3 { .. } => format!("{number:02x}"),
        }
    }
}
