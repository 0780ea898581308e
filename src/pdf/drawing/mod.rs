//! Parses Chrome's PDFs into drawings that can be placed in any other PDF.
//!
//! Chrome numbers fonts and resources in the order in which it meets them, and subsets each font to one document's
//! glyphs. None of that is kept here: a resource is named by its digest, and text is a sequence of glyphs that each
//! carry their own shape. A drawing is therefore the same whatever else was printed in the same document.

mod content;
mod error;
mod flate;
mod font;
mod glyphs;
mod model;
mod printed;
mod reader;
pub(super) mod truetype;
mod unicode;

pub(super) use self::{
    flate::deflate,
    model::{
        Drawing, Entries, Face, Format, Glyph, Page, Part, Placed, Plain, Resource, Resources, Shape, Size, Value,
    },
    printed::Printed,
};
