//! What the reader remembers of one font in Chrome's PDF.

use std::collections::HashMap;

use lopdf::Dictionary;

use super::{
    model::{Face, Glyph},
    truetype,
};
use crate::digest::Hashed;

pub(super) struct Font<'a> {
    pub(super) dictionary: &'a Dictionary,
    pub(super) face: Hashed<Face>,
    /// The font file, which only a TrueType font has. Its character codes have two bytes, and those of a Type 3 font
    /// have one.
    pub(super) program: Option<truetype::Program>,
    pub(super) texts: HashMap<u16, String>,
    /// The glyphs that have been read, by their code.
    pub(super) glyphs: HashMap<u16, Hashed<Glyph>>,
}
