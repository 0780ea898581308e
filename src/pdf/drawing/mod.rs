//! What Chrome drew, read out of its PDF so that it can go into any other.
//!
//! Chrome numbers fonts and resources as it meets them, and cuts each font down to one document's glyphs. None of that
//! is kept here: a resource is named by its digest, and text is a row of glyphs that each carry their own shape. So a
//! drawing is the same whatever it was printed with.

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
