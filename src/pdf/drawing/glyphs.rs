//! The fonts in one of Chrome's PDFs, taken apart into glyphs.

use std::collections::{HashMap, hash_map::Entry};

use lopdf::{Dictionary, Object, ObjectId};

use super::{
    error::Result,
    flate::inflate,
    font::Font,
    model::{Face, Format, Glyph, Resources, Shape},
    reader::Reader,
    truetype, unicode,
};
use crate::digest::Hashed;

const TRUE_TYPE_FILE: &[u8] = b"FontFile2";
/// The entries of a font's descriptor that differ from one subset to the next. The last two differ because Chrome
/// measures them on Latin letters.
const OF_ONE_SUBSET: [&[u8]; 4] = [b"FontName", TRUE_TYPE_FILE, b"StemV", b"CapHeight"];

impl<'a> Reader<'a> {
    /// The glyphs that `string` shows in a font.
    pub(super) fn glyphs(&mut self, id: ObjectId, string: &[u8]) -> Result<Vec<Hashed<Glyph>>> {
        let mut font = self.fonts.remove(&id).map_or_else(|| self.font(id), Ok)?;
        let mut glyphs = Vec::new();
        for code in string.chunks(if font.program.is_some() { 2 } else { 1 }).map(unicode::number) {
            if let Entry::Vacant(place) = font.glyphs.entry(code) {
                let shape = match &font.program {
                    Some(program) => Shape::Outline(program.outline(code).ok_or("a glyph is damaged")?),
                    None => self.procedure(font.dictionary, code)?,
                };
                let text = font.texts.remove(&code).unwrap_or_default();
                place.insert(Hashed::new(Glyph { face: font.face.clone(), shape, text }));
            }
            glyphs.push(font.glyphs[&code].clone());
        }
        self.fonts.insert(id, font);
        Ok(glyphs)
    }

    /// Whether a font is of one of the two kinds that Chrome is known to write.
    pub(super) fn can_split_into_glyphs(&self, id: ObjectId) -> bool {
        let Ok(font) = self.document.get_dictionary(id) else { return false };
        let is_true_type = || self.descriptor(font).is_some_and(|descriptor| descriptor.has(TRUE_TYPE_FILE));
        font.has(b"CharProcs") || (font.has(b"DescendantFonts") && is_true_type())
    }

    fn descriptor(&self, mut font: &'a Dictionary) -> Option<&'a Dictionary> {
        if let Ok(inner) = font.get(b"DescendantFonts").and_then(Object::as_array) {
            font = self.document.dereference(inner.first()?).ok()?.1.as_dict().ok()?;
        }
        font.get_deref(b"FontDescriptor", self.document).and_then(Object::as_dict).ok()
    }

    fn font(&mut self, id: ObjectId) -> Result<Font<'a>> {
        let document = self.document;
        let bytes = |holder: &Dictionary, name: &[u8]| inflate(holder.get_deref(name, document)?.as_stream()?);
        let dictionary = document.get_dictionary(id)?;
        let descriptor = self.descriptor(dictionary);
        let program = match descriptor.filter(|descriptor| descriptor.has(TRUE_TYPE_FILE)) {
            Some(descriptor) => {
                Some(truetype::Program::new(bytes(descriptor, TRUE_TYPE_FILE)?).ok_or("a font is damaged")?)
            }
            None => None,
        };
        let format = match &program {
            Some(program) => Format::TrueType(program.common().ok_or("a font is damaged")?),
            None => Format::Type3 { matrix: self.value(dictionary.get(b"FontMatrix")?)? },
        };
        let tagged_name = descriptor.and_then(|descriptor| descriptor.get(b"FontName").ok()?.as_name().ok());
        let name =
            String::from_utf8_lossy(tagged_name.unwrap_or_default()).rsplit('+').next().unwrap_or_default().to_owned();
        let descriptor =
            descriptor.map(|descriptor| self.entries(descriptor, &OF_ONE_SUBSET)).transpose()?.unwrap_or_default();
        let texts = unicode::table(&String::from_utf8_lossy(&bytes(dictionary, b"ToUnicode").unwrap_or_default()));
        Ok(Font {
            dictionary,
            face: Hashed::new(Face { name, descriptor, format }),
            program,
            texts,
            glyphs: HashMap::new(),
        })
    }

    /// Reads one glyph of a Type 3 font. The font lists its glyphs' names and widths in the order of their codes, from
    /// `FirstChar` on.
    fn procedure(&mut self, font: &'a Dictionary, code: u16) -> Result<Shape> {
        let document = self.document;
        let entry = |holder: &'a Dictionary, name: &[u8]| holder.get_deref(name, document);
        let index = usize::from(code).wrapping_sub(font.get(b"FirstChar")?.as_i64()? as usize);
        let names = entry(entry(font, b"Encoding")?.as_dict()?, b"Differences")?.as_array()?;
        let name = names.iter().filter_map(|name| name.as_name().ok()).nth(index).ok_or("a glyph has no name")?;
        let width = self.value(entry(font, b"Widths")?.as_array()?.get(index).ok_or("a glyph has no width")?)?;
        let id = entry(font, b"CharProcs")?.as_dict()?.get(name)?.as_reference()?;
        let Ok(resources) = entry(font, b"Resources") else {
            return Ok(Shape::Procedure { width, stream: self.resource(id)?, resources: Resources::new() });
        };
        let drawing = self.drawing(&inflate(document.get_object(id)?.as_stream()?)?, resources.as_dict()?)?;
        let resources = drawing.resources.clone();
        Ok(Shape::Procedure { width, stream: Hashed::new(drawing.into_stream(Default::default())), resources })
    }
}
