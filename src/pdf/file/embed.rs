//! Embeds the fonts in the PDF, once all its pages are drawn and so all its glyphs are known.

use std::mem;

use lopdf::{Dictionary, Object, dictionary};

use super::{
    fonts::Font,
    objects::{Content, Objects},
};
use crate::pdf::drawing::{Format, Shape, Value, truetype};

/// No glyph reaches further from its origin than this many times the font's size.
const REACH: f32 = 2.0;

impl Objects {
    pub(super) fn write_fonts(&mut self) {
        for font in mem::take(&mut self.fonts).all {
            let mut descriptor = self.entries(&font.face.descriptor);
            // PDF requires `StemV` and `CapHeight`, and 0 stands for unknown. A viewer needs them only to imitate a
            // font that is not embedded.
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
