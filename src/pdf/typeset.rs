//! Sets a line of Latin text without Chrome, which takes milliseconds for even the least print.
//!
//! Chrome renders a *specimen* of the piece, which has a placeholder for the text of each `<bdi>`. That shows the font,
//! size, colour and position, and serves every piece that differs only in those texts. Each text is then shaped with
//! the same font file and the same algorithm as in Chrome, and takes its placeholder's position. A line that would
//! have to shrink or wrap is left to Chrome.

use std::{
    collections::HashMap,
    sync::{LazyLock, Mutex},
};

use harfrust::{Buffer, Font, ShapeOptions, ShaperFont};
use regex::{Captures, Regex};

use super::{
    rendered::Rendered,
    text::{Glyph, Item, Positioned, Text},
    truetype::Program,
};
use crate::{
    digest::{Hashed, digest},
    html::latin_fonts,
    parallel::lock,
};

/// It is in the bundled font, and rare in words.
const PLACEHOLDER: &str = "¤";
/// A line with less room than this, in CSS pixels, may fit or not by Chrome's rounding.
const LEAST_ROOM: f64 = 0.5;
/// Chrome measures glyphs at their font size cut down to a whole number of these steps to a pixel.
const SIZE_STEPS: f64 = 64.0;
/// A size that was read from a PDF may be this many steps short.
const ROUNDING: f64 = 0.01;

/// A `<bdi>` of Latin words with single spaces between them, and with no entity. Its syllables matter only if it wraps.
static ISOLATE: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"[!-%'-;=?-~¡-¬®-ſ‐-‧]+";
    Regex::new(&format!(r#"<bdi([^>]*?)(?: data-syllables="[^"]*")?>({word}(?: {word})*)</bdi>"#))
        .expect("the pattern is valid")
});

static TYPEFACES: LazyLock<Vec<Typeface>> = LazyLock::new(|| latin_fonts().filter_map(Typeface::new).collect());

pub(super) struct Specimen {
    pub(super) markup: String,
    /// The texts that its placeholders stand for.
    texts: Vec<String>,
}

/// One weight of the bundled font.
struct Typeface {
    font: Font,
    program: Program,
    /// The glyphs that have been set, by their number in the font and the character that they stood for.
    glyphs: Mutex<HashMap<(u16, char), Hashed<Glyph>>>,
}

impl Specimen {
    /// The specimen for a piece, if it has any text that can be set here.
    pub(super) fn of(markup: &str) -> Option<Self> {
        if markup.contains(PLACEHOLDER) {
            return None;
        }
        let mut texts = Vec::new();
        let markup = ISOLATE.replace_all(markup, |isolate: &Captures| {
            texts.push(isolate[2].to_owned());
            format!("<bdi{} data-placeholder>{PLACEHOLDER}</bdi>", &isolate[1])
        });
        (!texts.is_empty()).then(|| Self { markup: markup.into_owned(), texts })
    }

    /// The piece that this specimen stands for, given the specimen as Chrome rendered it.
    pub(super) fn typeset(&self, model: &Rendered) -> Option<Rendered> {
        let line = model.layout.line.as_ref()?;
        let mut texts = self.texts.iter();
        let mut block = model.blocks.first()?.to_vec();
        // How much longer the line has become so far.
        let mut growth = 0.0;
        for text in &mut block {
            shift(text, growth);
            let Some(placeholder) = text.glyphs().find(|each| each.glyph.text == PLACEHOLDER).cloned() else {
                continue;
            };
            let typeface = TYPEFACES.iter().find(|typeface| typeface.has(&placeholder.glyph))?;
            let (items, width) = typeface.shape(texts.next()?, &line.lang, &placeholder)?;
            growth += width - placeholder.advance();
            text.items = items;
        }
        // The styles may hide a piece's texts, but then they hide them all.
        let is_complete = [0, self.texts.len()].contains(&texts.len());
        if !is_complete || line.room.min(line.room - growth) < LEAST_ROOM {
            return None;
        }
        block.iter_mut().for_each(|text| shift(text, -growth * line.alignment));
        Some(Rendered { layout: model.layout.clone(), artwork: None, blocks: vec![block.into()] })
    }
}

fn shift(text: &mut Text, right: f64) {
    for item in &mut text.items {
        if let Item::Glyph(positioned) = item {
            positioned.x += right;
        }
    }
}

impl Typeface {
    fn new(file: &'static [u8]) -> Option<Self> {
        Some(Self { font: Font::new(file, 0)?, program: Program::new(file.into())?, glyphs: Mutex::default() })
    }

    /// Whether Chrome took its placeholder from this font.
    fn has(&self, placeholder: &Hashed<Glyph>) -> bool {
        let character = PLACEHOLDER.chars().next().unwrap_or_default();
        let number = ShaperFont::new(&self.font).nominal_glyph(character.into()).unwrap_or_default().to_u32();
        self.program.glyph(number as u16).is_some_and(|(shape, _)| digest(shape) == digest(&placeholder.shape))
    }

    /// The glyphs for `text` in the position and the size of `placeholder`, and their width together.
    fn shape(&self, text: &str, lang: &str, placeholder: &Positioned) -> Option<(Vec<Item>, f64)> {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_language(lang.parse().ok());
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new()).ok()?;
        // A ligature or a mark would need its text to be shared out.
        if buffer.len() != text.chars().count() {
            return None;
        }
        let &Positioned { x, y, size, .. } = placeholder;
        let measured_size = (size * SIZE_STEPS + ROUNDING).floor() / SIZE_STEPS;
        let pixels = |units: i32| f64::from(units) * measured_size / f64::from(self.font.units_per_em());
        let mut items = Vec::with_capacity(buffer.len());
        let mut width = 0.0;
        for ((info, position), character) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()).zip(text.chars())
        {
            let glyph = self.glyph(info.glyph_id as u16, character, &placeholder.glyph)?;
            let x = x + width + pixels(position.x_offset);
            items.push(Item::Glyph(Positioned { glyph, x, y: y - pixels(position.y_offset), size }));
            width += pixels(position.x_advance);
        }
        Some((items, width))
    }

    /// The glyph with this number, in the face of `placeholder`. Number 0 stands for a character that the font lacks.
    fn glyph(&self, number: u16, character: char, placeholder: &Glyph) -> Option<Hashed<Glyph>> {
        let mut glyphs = lock(&self.glyphs);
        let is_current = |known: &&Hashed<Glyph>| known.face.digest() == placeholder.face.digest();
        if let Some(known) = glyphs.get(&(number, character)).filter(is_current) {
            return Some(known.clone());
        }
        let (shape, width) = self.program.glyph(number).filter(|_| number != 0)?;
        let glyph = Hashed::new(Glyph { face: placeholder.face.clone(), shape, width, text: character.into() });
        glyphs.insert((number, character), glyph.clone());
        Some(glyph)
    }
}
