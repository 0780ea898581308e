//! Writes the objects of one font.

use std::fmt::Write;

use super::{
    fonts::Subset,
    writer::{Writer, list},
};
use crate::{
    digest::digest,
    pdf::{
        object::{name, utf16},
        text::Format,
    },
};

/// A subset's name starts with a tag of this many capitals. The tag must differ between subsets, since some printers
/// treat fonts of the same name as one.
const TAG_LETTERS: usize = 6;
/// A `ToUnicode` table may list this many codes in one block.
const BLOCK_CODES: usize = 100;
/// No glyph reaches further from its origin than this many times the font's size.
const REACH: f64 = 2.0;

impl Subset {
    pub(super) fn embed(&self, writer: &mut Writer) {
        let tag = digest(self).into_iter().take(TAG_LETTERS).map(|byte| char::from(b'A' + byte % 26));
        let name = name(format!("{}+{}", String::from_iter(tag), self.face.name).as_bytes());
        // PDF requires `StemV` and `CapHeight`, and 0 stands for unknown. A viewer needs them only to imitate a font
        // that is not embedded.
        let descriptor = format!("{}/FontName{name}/StemV 0/CapHeight 0", writer.syntax(&self.face.descriptor));
        let widths = list(self.widths.iter().map(|width| width.0));
        let entries = match &self.face.format {
            Format::TrueType(common) => {
                let program = common.program(&self.outlines);
                let program = writer.add_compressed(&format!("/Length1 {}", program.len()), &program);
                let descriptor = writer.add(&format!("<<{descriptor}/FontFile2 {program}>>"));
                let descendant = writer.add(&format!(
                    "<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor}/CIDToGIDMap/Identity\
                    /CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[1[{widths}]]>>"
                ));
                format!("/Subtype/Type0/BaseFont{name}/Encoding/Identity-H/DescendantFonts[{descendant}]")
            }
            Format::Type3 { matrix } => {
                let count = self.procedures.len();
                let names = list((1..=count).map(|code| format!("/g{code:X}")));
                let procedures = list((1..).zip(&self.procedures).map(|(code, id)| format!("/g{code:X} {id}")));
                let reach = (REACH / self.face.unit.0).round();
                let mut entries = format!(
                    "/Subtype/Type3/Name{name}/FontMatrix{}/FontBBox[-{reach} -{reach} {reach} {reach}]/FirstChar 1\
                    /LastChar {count}/Widths[{widths}]/CharProcs<<{procedures}>>/Encoding<</Differences[1{names}]>>\
                    /Resources{}",
                    writer.syntax(matrix),
                    writer.syntax(&self.resources.dictionary()),
                );
                if !self.face.descriptor.syntax.is_empty() {
                    let _ = write!(entries, "/FontDescriptor {}", writer.add(&format!("<<{descriptor}>>")));
                }
                entries
            }
        };
        let to_unicode = writer.add_compressed("", self.to_unicode().as_bytes());
        writer.put(self.id, &format!("<</Type/Font{entries}/ToUnicode {to_unicode}>>"));
    }

    /// The table that says what text each code stands for.
    fn to_unicode(&self) -> String {
        let first = self.code(0);
        let last = first.replace('0', "f");
        let mut table = format!(
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
            /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n\
            /CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n<{first}> <{last}>\nendcodespacerange\n"
        );
        let entry = |(number, text): (usize, &String)| format!("<{}> <{}>\n", self.code(number), utf16(text));
        let entries: Vec<_> = (1..).zip(&self.texts).map(entry).collect();
        for block in entries.chunks(BLOCK_CODES) {
            let _ = write!(table, "{} beginbfchar\n{}endbfchar\n", block.len(), block.concat());
        }
        table + "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"
    }
}
