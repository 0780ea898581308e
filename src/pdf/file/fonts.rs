//! The font subsets of a PDF that is being written. A glyph gets its code when it is first drawn, so each is in the
//! file once.

use std::{collections::HashMap, fmt::Write};

use lopdf::{Document, Object, ObjectId};

use crate::{
    digest::{Digest, Hashed, digest},
    pdf::drawing::{Face, Format, Glyph},
};

/// A subset's name starts with a tag of this many capitals. The tag must differ between subsets, since some printers
/// treat fonts of the same name as one.
const TAG_LETTERS: usize = 6;
/// A `ToUnicode` table may list this many codes in one block.
const BLOCK_CODES: usize = 100;

#[derive(Default)]
pub(super) struct Fonts {
    pub(super) all: Vec<Font>,
    encoded: HashMap<Digest, EncodedGlyph>,
}

pub(super) struct Font {
    pub(super) id: ObjectId,
    pub(super) face: Hashed<Face>,
    /// The glyphs in the order of their codes, which start at 1.
    pub(super) glyphs: Vec<Hashed<Glyph>>,
}

/// The font that holds a glyph in this file, and the operator that shows it.
pub(super) struct EncodedGlyph {
    pub(super) font: ObjectId,
    pub(super) operator: String,
}

impl Fonts {
    pub(super) fn encode(&mut self, glyph: &Hashed<Glyph>, document: &mut Document) -> &EncodedGlyph {
        self.encoded.entry(*glyph.digest()).or_insert_with(|| {
            let has_room =
                |font: &Font| font.face.digest() == glyph.face.digest() && font.glyphs.len() < font.capacity();
            let index = self.all.iter().position(has_room).unwrap_or_else(|| {
                self.all.push(Font { id: document.new_object_id(), face: glyph.face.clone(), glyphs: Vec::new() });
                self.all.len() - 1
            });
            let font = &mut self.all[index];
            font.glyphs.push(glyph.clone());
            EncodedGlyph { font: font.id, operator: format!("{} Tj\n", font.string(font.glyphs.len())) }
        })
    }
}

impl Font {
    /// The most glyphs that one subset can hold. A Type 3 font has codes of one byte. A TrueType font has two, but half
    /// of its glyph numbers are kept for the components of composite glyphs.
    fn capacity(&self) -> usize {
        match self.face.format {
            Format::TrueType(_) => usize::from(u16::MAX / 2),
            Format::Type3 { .. } => usize::from(u8::MAX),
        }
    }

    fn string(&self, code: usize) -> String {
        match self.face.format {
            Format::TrueType(_) => format!("<{code:04x}>"),
            Format::Type3 { .. } => format!("<{code:02x}>"),
        }
    }

    pub(super) fn name(&self) -> Object {
        let tag = digest(&self.glyphs).into_iter().take(TAG_LETTERS).map(|byte| char::from(b'A' + byte % 26));
        format!("{}+{}", String::from_iter(tag), self.face.name).as_str().into()
    }

    /// The `ToUnicode` table, which says what text each code stands for.
    pub(super) fn texts(&self) -> String {
        let first = self.string(0);
        let last = self.string(0).replace('0', "f");
        let mut table = format!(
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
            /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n{first} {last}\nendcodespacerange\n"
        );
        let entry = |(code, glyph): (usize, &Hashed<Glyph>)| {
            let units: String = glyph.text.encode_utf16().map(|unit| format!("{unit:04x}")).collect();
            format!("{} <{units}>\n", self.string(code))
        };
        let entries: Vec<_> = (1..).zip(&self.glyphs).map(entry).collect();
        for block in entries.chunks(BLOCK_CODES) {
            let _ = write!(table, "{} beginbfchar\n{}endbfchar\n", block.len(), block.concat());
        }
        table + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    }
}
