//! The fonts in one of Chrome's PDFs, taken apart into glyphs.

use std::collections::{HashMap, hash_map::Entry};

use lopdf::{Dictionary, ObjectId};

use super::{error::Result, reader::Reader, unicode};
use crate::{
    digest::Hashed,
    pdf::{
        flate::{deflate, inflate},
        object::{Object, Resources},
        text::{Face, Format, Glyph, Number, Shape},
        truetype::{self, Program},
    },
};

const TRUE_TYPE_FILE: &[u8] = b"FontFile2";
/// The entries of a font's descriptor that differ from one subset to the next. The last two differ because Chrome
/// measures them on Latin letters.
const OF_ONE_SUBSET: [&[u8]; 4] = [b"FontName", TRUE_TYPE_FILE, b"StemV", b"CapHeight"];

/// What the reader remembers of one font.
pub(super) struct Font<'a> {
    dictionary: &'a Dictionary,
    face: Hashed<Face>,
    /// The font file, which only a TrueType font has. Its character codes have two bytes, and those of a Type 3 font
    /// have one.
    program: Option<Program>,
    texts: HashMap<u16, String>,
    /// The glyphs that have been read, by their code.
    glyphs: HashMap<u16, Hashed<Glyph>>,
}

impl<'a> Reader<'a> {
    /// The glyphs that `string` shows in a font.
    pub(super) fn glyphs(&mut self, id: ObjectId, string: &[u8]) -> Result<Vec<Hashed<Glyph>>> {
        let mut font = self.fonts.remove(&id).map_or_else(|| self.font(id), Ok)?;
        let mut glyphs = Vec::new();
        for code in string.chunks(if font.program.is_some() { 2 } else { 1 }).map(unicode::number) {
            if let Entry::Vacant(place) = font.glyphs.entry(code) {
                let (shape, width) = match &font.program {
                    Some(program) => program.glyph(code).ok_or("a glyph is damaged")?,
                    None => self.procedure(font.dictionary, code)?,
                };
                let text = font.texts.remove(&code).unwrap_or_default();
                place.insert(Hashed::new(Glyph { face: font.face.clone(), shape, width, text }));
            }
            glyphs.push(font.glyphs[&code].clone());
        }
        self.fonts.insert(id, font);
        Ok(glyphs)
    }

    fn descriptor(&self, mut font: &'a Dictionary) -> Option<&'a Dictionary> {
        if let Ok(inner) = font.get(b"DescendantFonts").and_then(lopdf::Object::as_array) {
            font = self.document.dereference(inner.first()?).ok()?.1.as_dict().ok()?;
        }
        font.get_deref(b"FontDescriptor", self.document).and_then(lopdf::Object::as_dict).ok()
    }

    /// Reads a font of one of the two kinds that Chrome is known to write.
    fn font(&mut self, id: ObjectId) -> Result<Font<'a>> {
        let document = self.document;
        let bytes = |holder: &Dictionary, name: &[u8]| inflate(holder.get_deref(name, document)?.as_stream()?);
        let dictionary = document.get_dictionary(id)?;
        let descriptor = self.descriptor(dictionary);
        let (program, unit, format) = if dictionary.has(b"CharProcs") {
            let matrix = dictionary.get(b"FontMatrix")?;
            let unit = matrix.as_array()?.first().ok_or("a font has no size")?.as_float_f64()?;
            (None, unit, Format::Type3 { matrix: self.value(matrix)? })
        } else {
            let descriptor = descriptor.filter(|descriptor| descriptor.has(TRUE_TYPE_FILE));
            let file = bytes(descriptor.ok_or("a font is of an unknown kind")?, TRUE_TYPE_FILE)?;
            let program = Program::new(file.into());
            let common = program.as_ref().and_then(Program::common).ok_or("a font is not a plain TrueType file")?;
            (program, truetype::WIDTH_UNIT, Format::TrueType(common))
        };
        let tagged_name = descriptor.and_then(|descriptor| descriptor.get(b"FontName").ok()?.as_name().ok());
        let name =
            String::from_utf8_lossy(tagged_name.unwrap_or_default()).rsplit('+').next().unwrap_or_default().to_owned();
        let descriptor =
            descriptor.map(|descriptor| self.entries(descriptor, &OF_ONE_SUBSET)).transpose()?.unwrap_or_default();
        let texts = unicode::table(&String::from_utf8_lossy(&bytes(dictionary, b"ToUnicode").unwrap_or_default()));
        let face = Hashed::new(Face { name, descriptor, unit: Number(unit), format });
        Ok(Font { dictionary, face, program, texts, glyphs: HashMap::new() })
    }

    /// Reads the shape and the width of one glyph of a Type 3 font. The font lists its glyphs' names and widths in the
    /// order of their codes, from `FirstChar` on.
    fn procedure(&mut self, font: &'a Dictionary, code: u16) -> Result<(Shape, Number)> {
        let document = self.document;
        let entry = |holder: &'a Dictionary, name: &[u8]| holder.get_deref(name, document);
        let index = usize::from(code).wrapping_sub(font.get(b"FirstChar")?.as_i64()? as usize);
        let names = entry(entry(font, b"Encoding")?.as_dict()?, b"Differences")?.as_array()?;
        let name = names.iter().filter_map(|name| name.as_name().ok()).nth(index).ok_or("a glyph has no name")?;
        let width = entry(font, b"Widths")?.as_array()?.get(index).ok_or("a glyph has no width")?.as_float_f64()?;
        let id = entry(font, b"CharProcs")?.as_dict()?.get(name)?.as_reference()?;
        let mut used = Resources::default();
        let stream = match entry(font, b"Resources") {
            Ok(resources) => {
                let code = inflate(document.get_object(id)?.as_stream()?)?;
                let code = self.renamed(&code, resources.as_dict()?, &mut used)?;
                Hashed::new(Object { stream: Some(deflate(&code)), ..Object::new("/Filter/FlateDecode") })
            }
            Err(_) => self.object(id)?,
        };
        Ok((Shape::Procedure(stream, used), Number(width)))
    }
}
