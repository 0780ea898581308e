//! The fonts of a PDF under way. Glyphs are numbered as they are first drawn, so each is in the file once.

use std::{collections::HashMap, fmt::Write, mem};

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};

use super::objects::{Content, Objects};
use crate::{
    digest::{Digest, Hashed, digest},
    pdf::drawing::{Face, Format, Glyph, Shape, Value, truetype},
};

/// A subset's name starts with this many capitals. Some printers take equal names for one font.
const TAG_LETTERS: usize = 6;
/// A `ToUnicode` table may list this many codes in one block.
const BLOCK_CODES: usize = 100;
/// No glyph reaches further from its origin than this many times the font's size.
const REACH: f32 = 2.0;

#[derive(Default)]
pub(super) struct Fonts {
    all: Vec<Font>,
    encoded: HashMap<Digest, EncodedGlyph>,
}

struct Font {
    id: ObjectId,
    face: Hashed<Face>,
    /// Their codes count from 1.
    glyphs: Vec<Hashed<Glyph>>,
}

/// How a glyph is shown in this file.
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
    /// A Type 3 font has codes of one byte. A TrueType font needs some of its numbers for components.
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

    fn name(&self) -> Object {
        let tag = digest(&self.glyphs).into_iter().take(TAG_LETTERS).map(|byte| char::from(b'A' + byte % 26));
        format!("{}+{}", String::from_iter(tag), self.face.name).as_str().into()
    }

    /// The `ToUnicode` table, which says what text each code stands for.
    fn texts(&self) -> String {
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

impl Objects {
    pub(super) fn write_fonts(&mut self) {
        for font in mem::take(&mut self.fonts).all {
            let mut descriptor = self.entries(&font.face.descriptor);
            // A width of 0 stands for unknown. Only a viewer that has to imitate a missing font needs these.
            descriptor.extend(&dictionary! { "FontName" => font.name(), "StemV" => 0, "CapHeight" => 0 });
            let mut entries = match &font.face.format {
                Format::TrueType(common) => self.true_type(&font, common, descriptor),
                Format::Type3 { matrix } => self.type_3(&font, matrix, descriptor),
            };
            entries.set("Type", "Font");
            entries.set("ToUnicode", self.add_stream(Dictionary::new(), font.texts().as_bytes()));
            self.document.objects.insert(font.id, entries.into());
        }
    }

    fn true_type(&mut self, font: &Font, common: &truetype::Common, mut descriptor: Dictionary) -> Dictionary {
        let outlines = font.glyphs.iter().filter_map(|glyph| match &glyph.shape {
            Shape::Outline(outline) => Some(outline),
            Shape::Procedure { .. } => None,
        });
        let widths: Vec<Object> = outlines.clone().map(|outline| common.width(outline).into()).collect();
        let program = common.program(outlines);
        descriptor.set("FontFile2", self.add_stream(dictionary! { "Length1" => program.len() as i64 }, &program));
        let system = dictionary! {
            "Registry" => Object::string_literal("Adobe"), "Ordering" => Object::string_literal("Identity"), "Supplement" => 0,
        };
        let inner = dictionary! {
            "Type" => "Font", "Subtype" => "CIDFontType2", "BaseFont" => font.name(), "CIDSystemInfo" => system,
            "CIDToGIDMap" => "Identity", "W" => vec![1.into(), widths.into()],
            "FontDescriptor" => self.document.add_object(descriptor),
        };
        dictionary! {
            "Subtype" => "Type0", "BaseFont" => font.name(), "Encoding" => "Identity-H",
            "DescendantFonts" => vec![self.document.add_object(inner).into()],
        }
    }

    fn type_3(&mut self, font: &Font, matrix: &Value, descriptor: Dictionary) -> Dictionary {
        let mut names = vec![Object::from(1)];
        let mut widths = Vec::new();
        let mut procedures = Dictionary::new();
        let mut content = Content::default();
        for (code, glyph) in (1..).zip(&font.glyphs) {
            let Shape::Procedure { width, stream, resources } = &glyph.shape else { continue };
            let name = format!("g{code:X}");
            names.push(name.as_str().into());
            widths.push(self.value(width));
            procedures.set(name, self.resource(stream));
            self.name_all(resources, &mut content);
        }
        let matrix = self.value(matrix);
        let unit = matrix.as_array().ok().and_then(|numbers| numbers.first()?.as_float().ok()).unwrap_or(1.0);
        let bounds = [-REACH, -REACH, REACH, REACH].map(|side| Object::from((side / unit).round()));
        let mut entries = dictionary! {
            "Subtype" => "Type3", "Name" => font.name(), "FontMatrix" => matrix, "FontBBox" => bounds.to_vec(),
            "FirstChar" => 1, "LastChar" => widths.len() as i64, "Widths" => widths, "CharProcs" => procedures,
            "Encoding" => dictionary! { "Differences" => names }, "Resources" => content.resources(),
        };
        if !font.face.descriptor.is_empty() {
            entries.set("FontDescriptor", self.document.add_object(descriptor));
        }
        entries
    }
}
