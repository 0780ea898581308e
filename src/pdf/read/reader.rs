//! Copies objects out of one of Chrome's PDFs, and remembers them so that each is read once.

use std::collections::HashMap;

use lopdf::{Dictionary, Document, ObjectId, Stream};

use super::{colour::grey_if_neutral, error::Result, glyphs::Font, lines};
use crate::{
    digest::{Digest, Hashed, hex},
    pdf::{
        flate::{deflate, inflate},
        object::{Object, Resources, name},
    },
};

/// The entries of a content stream that are written anew. The last is a key in Chrome's structure tree.
const REWRITTEN: [&[u8]; 5] = [b"Length", b"Filter", b"DecodeParms", b"Resources", b"StructParents"];

/// What becomes of the names by which a content stream refers to its resources.
#[derive(Clone, Copy)]
pub(super) enum Names {
    Kept,
    /// Chrome numbers resources in the order in which it meets them. With digests for names, a stream no longer depends
    /// on what else was printed with it.
    FromDigests,
}

pub(super) struct Reader<'a> {
    pub(super) document: &'a Document,
    names: Names,
    /// An object that is still being copied is `None`.
    copied: HashMap<ObjectId, Option<Hashed<Object>>>,
    /// The form XObjects made so far, by the digest of their code, so that a repeated shape is compressed once.
    pub(super) shapes: HashMap<Digest, Hashed<Object>>,
    pub(super) fonts: HashMap<ObjectId, Font<'a>>,
}

/// A page of Chrome's PDF.
pub(super) struct Source<'a> {
    pub(super) code: Vec<u8>,
    pub(super) resources: &'a Dictionary,
    /// The paper's size in points, which Chrome has rounded.
    pub(super) width: f64,
    pub(super) height: f64,
}

/// `code` with its neutral colours in grey-scale, compressed.
pub(super) fn in_grey(code: &[u8]) -> Box<[u8]> {
    deflate(&Vec::from_iter(lines(code).map(grey_if_neutral)).concat())
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document, names: Names) -> Self {
        Self { document, names, copied: HashMap::new(), shapes: HashMap::new(), fonts: HashMap::new() }
    }

    pub(super) fn page(&self, id: ObjectId) -> Result<Source<'a>> {
        let document = self.document;
        let page = document.get_dictionary(id)?;
        let [_, _, width, height] = page.get_deref(b"MediaBox", document)?.as_array()?.as_slice() else {
            return Err("a page has no size".into());
        };
        let mut code = Vec::new();
        for stream in document.get_page_contents(id) {
            code.extend(inflate(document.get_object(stream)?.as_stream()?)?);
        }
        let resources = page.get_deref(b"Resources", document)?.as_dict()?;
        Ok(Source { code, resources, width: width.as_float_f64()?, height: height.as_float_f64()? })
    }

    /// Copies the object with this number.
    pub(super) fn object(&mut self, id: ObjectId) -> Result<Hashed<Object>> {
        if let Some(known) = self.copied.get(&id) {
            return Ok(known.clone().ok_or("an object refers to itself")?);
        }
        self.copied.insert(id, None);
        let object = Hashed::new(self.value(self.document.get_object(id)?)?);
        self.copied.insert(id, Some(object.clone()));
        Ok(object)
    }

    pub(super) fn value(&mut self, value: &'a lopdf::Object) -> Result<Object> {
        use lopdf::Object::{Array, Boolean, Dictionary, Integer, Name, Null, Real, Reference, Stream, String};
        let mut object = Object::default();
        match value {
            Null => object.syntax += " null",
            Boolean(truth) => object.syntax = format!(" {truth}"),
            Integer(number) => object.syntax = format!(" {number}"),
            Real(number) => object.syntax = format!(" {number}"),
            Name(bytes) => object.syntax = name(bytes),
            String(bytes, _) => object.syntax = format!("<{}>", hex(bytes)),
            Reference(id) => object.refer(self.object(*id)?),
            Array(items) => {
                object.syntax += "[";
                for item in items {
                    object.append(self.value(item)?);
                }
                object.syntax += "]";
            }
            Dictionary(entries) => object = self.dictionary(entries)?,
            Stream(stream) => object = self.stream(stream)?,
        }
        Ok(object)
    }

    pub(super) fn dictionary(&mut self, entries: &'a Dictionary) -> Result<Object> {
        let mut object = Object::new("<<");
        object.append(self.entries(entries, &[])?);
        object.syntax += ">>";
        Ok(object)
    }

    /// The entries of a dictionary, without the brackets around them.
    pub(super) fn entries(&mut self, entries: &'a Dictionary, left_out: &[&[u8]]) -> Result<Object> {
        let mut object = Object::default();
        for (key, value) in entries.iter().filter(|(key, _)| !left_out.contains(&key.as_slice())) {
            object.syntax += &name(key);
            object.append(self.value(value)?);
        }
        Ok(object)
    }

    fn stream(&mut self, stream: &'a Stream) -> Result<Object> {
        // Only a content stream has resources.
        let Ok(resources) = stream.dict.get_deref(b"Resources", self.document) else {
            let entries = self.entries(&stream.dict, &[b"Length"])?;
            return Ok(Object { stream: Some(stream.content.as_slice().into()), ..entries });
        };
        let mut entries = self.entries(&stream.dict, &REWRITTEN)?;
        let code = inflate(stream)?;
        match self.names {
            Names::Kept => {
                entries.syntax += "/Filter/FlateDecode/Resources";
                entries.append(self.value(resources)?);
                Ok(Object { stream: Some(in_grey(&code)), ..entries })
            }
            Names::FromDigests => {
                let mut used = Resources::default();
                let code = self.renamed(&code, resources.as_dict()?, &mut used)?;
                Ok(entries.with_content(&code, &used))
            }
        }
    }
}
