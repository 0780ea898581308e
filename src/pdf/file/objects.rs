//! The objects of a PDF that is being written. Each resource is written once, when it is first drawn.

use std::{
    collections::{BTreeMap, HashMap},
    io::Write,
};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream};

use super::fonts::{EncodedGlyph, Fonts};
use crate::{
    digest::{Digest, Hashed},
    pdf::drawing::{Drawing, Entries, Part, Plain, Resource, Resources, Value, deflate},
};

pub(super) struct Objects {
    pub(super) document: Document,
    written: HashMap<Digest, ObjectId>,
    pub(super) fonts: Fonts,
}

/// A content stream that is being written, and the resources that it refers to by name.
#[derive(Default)]
pub(super) struct Content {
    pub(super) code: Vec<u8>,
    names: BTreeMap<&'static str, Dictionary>,
}

impl Content {
    fn name(&mut self, kind: &'static str, name: &str, id: ObjectId) {
        let names = self.names.entry(kind).or_default();
        if !names.has(name.as_bytes()) {
            names.set(name, id);
        }
    }

    pub(super) fn resources(&self) -> Dictionary {
        self.names.iter().map(|(&kind, names)| (kind, Object::from(names.clone()))).collect()
    }
}

impl Objects {
    pub(super) fn new() -> Self {
        Self { document: Document::with_version("1.5"), written: HashMap::new(), fonts: Fonts::default() }
    }

    pub(super) fn draw(&mut self, drawing: &Drawing, content: &mut Content) {
        self.name_all(&drawing.resources, content);
        let mut size = "";
        let mut chosen = None;
        for part in &drawing.parts {
            match part {
                Part::Code(code) => content.code.extend(code),
                Part::TextSize(new) => {
                    size = new;
                    chosen = None;
                }
                Part::Glyph(glyph) => {
                    let EncodedGlyph { font, operator } = self.fonts.encode(glyph, &mut self.document);
                    let font = *font;
                    if chosen.replace(font) != Some(font) {
                        let name = format!("F{}", font.0);
                        let _ = writeln!(content.code, "/{name} {size} Tf");
                        content.name("Font", &name, font);
                    }
                    content.code.extend(operator.as_bytes());
                }
            }
        }
    }

    pub(super) fn name_all(&mut self, resources: &Resources, content: &mut Content) {
        for ((kind, name), resource) in resources {
            content.name(kind, name, self.resource(resource));
        }
    }

    pub(super) fn add_stream(&mut self, mut entries: Dictionary, bytes: &[u8]) -> ObjectId {
        entries.set("Filter", "FlateDecode");
        self.document.add_object(Stream::new(entries, deflate(bytes)))
    }

    pub(super) fn resource(&mut self, resource: &Hashed<Resource>) -> ObjectId {
        if let Some(&id) = self.written.get(resource.digest()) {
            return id;
        }
        let id = match &**resource {
            Resource::Value(value) => {
                let object = self.value(value);
                self.document.add_object(object)
            }
            Resource::Stream(entries, bytes) => {
                let stream = Stream::new(self.entries(entries), bytes.clone());
                self.document.add_object(stream)
            }
            Resource::Text(entries, drawing) => {
                let mut entries = self.entries(entries);
                let mut content = Content::default();
                self.draw(drawing, &mut content);
                entries.set("Resources", content.resources());
                self.add_stream(entries, &content.code)
            }
        };
        self.written.insert(*resource.digest(), id);
        id
    }

    pub(super) fn value(&mut self, value: &Value) -> Object {
        match value {
            Value::Plain(Plain(object)) => object.clone(),
            Value::Array(items) => Object::Array(items.iter().map(|item| self.value(item)).collect()),
            Value::Dictionary(entries) => self.entries(entries).into(),
            Value::Reference(resource) => self.resource(resource).into(),
        }
    }

    pub(super) fn entries(&mut self, entries: &Entries) -> Dictionary {
        entries.iter().map(|(name, value)| (name.clone(), self.value(value))).collect()
    }
}
