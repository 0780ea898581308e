//! The types that describe a drawing, independently of the PDF that it was read from.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{Hash, Hasher},
    sync::Arc,
};

use lopdf::Object;

use super::truetype;
use crate::digest::Hashed;

/// A page's width and height, in points.
pub(in crate::pdf) type Size = (f64, f64);

pub(in crate::pdf) struct Page {
    pub(in crate::pdf) size: Size,
    pub(in crate::pdf) placed: Vec<Placed>,
}

/// A drawing, moved by so many points from where Chrome put it.
pub(in crate::pdf) struct Placed {
    pub(in crate::pdf) drawing: Arc<Drawing>,
    pub(in crate::pdf) right: f64,
    pub(in crate::pdf) down: f64,
}

#[derive(Default, Hash)]
pub(in crate::pdf) struct Drawing {
    pub(in crate::pdf) parts: Vec<Part>,
    pub(in crate::pdf) resources: Resources,
}

#[derive(Hash)]
pub(in crate::pdf) enum Part {
    /// PDF's operators, ready to be written.
    Code(Vec<u8>),
    /// The size of the glyphs that follow, as Chrome wrote it.
    TextSize(String),
    Glyph(Hashed<Glyph>),
}

/// The resources that a content stream refers to, keyed by their kind, such as `XObject`, and their name.
pub(in crate::pdf) type Resources = BTreeMap<(&'static str, String), Hashed<Resource>>;

/// An object of a PDF, with all that it refers to.
#[derive(Hash)]
pub(in crate::pdf) enum Resource {
    Value(Value),
    /// A stream whose bytes are kept as they are stored in the file, which may be compressed.
    Stream(Entries, Vec<u8>),
    /// A content stream that contains text. It stays a drawing, because each output file gives the glyphs its own
    /// codes.
    Text(Entries, Drawing),
}

#[derive(Clone, Hash)]
pub(in crate::pdf) enum Value {
    Plain(Plain),
    Array(Vec<Value>),
    Dictionary(Entries),
    Reference(Hashed<Resource>),
}

pub(in crate::pdf) type Entries = BTreeMap<Vec<u8>, Value>;

/// A number, a name or the like.
#[derive(Clone)]
pub(in crate::pdf) struct Plain(pub(in crate::pdf) Object);

#[derive(Hash)]
pub(in crate::pdf) struct Glyph {
    pub(in crate::pdf) face: Hashed<Face>,
    pub(in crate::pdf) shape: Shape,
    /// The text that a PDF viewer gives when the glyph is copied.
    pub(in crate::pdf) text: String,
}

#[derive(Clone, Hash)]
pub(in crate::pdf) enum Shape {
    Outline(Hashed<truetype::Outline>),
    /// A glyph of a Type 3 font, which is a small content stream. Chrome writes these for every font that is not plain
    /// TrueType, such as those for Japanese or emoji.
    Procedure {
        width: Value,
        stream: Hashed<Resource>,
        resources: Resources,
    },
}

/// What the glyphs of one font have in common.
#[derive(Hash)]
pub(in crate::pdf) struct Face {
    pub(in crate::pdf) name: String,
    /// The font's descriptor, without what belongs to one subset.
    pub(in crate::pdf) descriptor: Entries,
    pub(in crate::pdf) format: Format,
}

#[derive(Hash)]
pub(in crate::pdf) enum Format {
    TrueType(truetype::Common),
    Type3 { matrix: Value },
}

impl Hash for Plain {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match &self.0 {
            Object::Name(bytes) | Object::String(bytes, _) => bytes.hash(hasher),
            other => format!("{other:?}").hash(hasher),
        }
    }
}

impl Value {
    pub(super) fn plain(object: impl Into<Object>) -> Self {
        Self::Plain(Plain(object.into()))
    }

    fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Plain(_) => 0,
                Self::Array(items) => items.iter().map(Self::weight).sum(),
                Self::Dictionary(entries) => entries.values().map(Self::weight).sum(),
                Self::Reference(resource) => resource.weight(),
            }
    }
}

impl Resource {
    fn weight(&self) -> usize {
        match self {
            Self::Value(value) => value.weight(),
            Self::Stream(entries, bytes) => entries.values().map(Value::weight).sum::<usize>() + bytes.len(),
            Self::Text(_, drawing) => drawing.weight(),
        }
    }
}

impl Drawing {
    pub(super) fn write(&mut self, code: &[u8]) {
        match self.parts.last_mut() {
            Some(Part::Code(last)) => last.extend(code),
            _ if code.is_empty() => {}
            _ => self.parts.push(Part::Code(code.to_vec())),
        }
    }

    /// Adds `resource` to the drawing under a name made from its digest, and writes that name into the code.
    pub(super) fn refer(&mut self, kind: &'static str, resource: Hashed<Resource>) {
        let number = resource.digest().first_chunk().map_or(0, |start| u64::from_be_bytes(*start));
        let name = format!("R{number:x}");
        self.write(format!("/{name}").as_bytes());
        self.resources.insert((kind, name), resource);
    }

    pub(super) fn uses(&self, kind: &str) -> bool {
        self.resources.keys().any(|(used, _)| *used == kind)
    }

    /// Estimates the bytes that it keeps in memory. The estimate is high, since other drawings may share its glyphs and
    /// resources.
    pub(in crate::pdf) fn weight(&self) -> usize {
        let mut own = size_of_val(self.parts.as_slice());
        let mut shared = HashMap::new();
        for part in &self.parts {
            match part {
                Part::Code(code) => own += code.capacity(),
                Part::TextSize(_) => {}
                Part::Glyph(glyph) => {
                    let shape = match &glyph.shape {
                        Shape::Outline(outline) => outline.weight(),
                        Shape::Procedure { stream, .. } => stream.weight(),
                    };
                    shared.insert(glyph.digest(), size_of::<Glyph>() + shape);
                    if let Format::TrueType(common) = &glyph.face.format {
                        shared.insert(glyph.face.digest(), common.weight());
                    }
                }
            }
        }
        own + shared.values().sum::<usize>() + self.resources.values().map(|each| each.weight()).sum::<usize>()
    }
}
