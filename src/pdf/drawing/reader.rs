//! Converts the objects of one of Chrome's PDFs to resources, and remembers them so that each is read once.

use std::collections::HashMap;

use lopdf::{Dictionary, Document, Object, ObjectId, Stream};

use super::{
    error::Result,
    flate::{deflate, inflate},
    font::Font,
    model::{Drawing, Entries, Part, Resource, Resources, Value},
};
use crate::digest::{Digest, Hashed, digest};

/// The entries of a stream that say how its bytes are stored.
const STORAGE: [&[u8]; 3] = [b"Length", b"Filter", b"DecodeParms"];

pub(super) struct Reader<'a> {
    pub(super) document: &'a Document,
    resources: HashMap<ObjectId, Hashed<Resource>>,
    /// The XObjects made so far, by the digest of their drawing, so that a repeated drawing is compressed once.
    xobjects: HashMap<Digest, Hashed<Resource>>,
    pub(super) fonts: HashMap<ObjectId, Font<'a>>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        Self { document, resources: HashMap::new(), xobjects: HashMap::new(), fonts: HashMap::new() }
    }

    pub(super) fn resource(&mut self, id: ObjectId) -> Result<Hashed<Resource>> {
        if let Some(known) = self.resources.get(&id) {
            return Ok(known.clone());
        }
        let resource = Hashed::new(match self.document.get_object(id)? {
            Object::Stream(stream) => self.stream(stream)?,
            other => Resource::Value(self.value(other)?),
        });
        self.resources.insert(id, resource.clone());
        Ok(resource)
    }

    fn stream(&mut self, stream: &'a Stream) -> Result<Resource> {
        // Only a stream of operators has resources.
        let Ok(resources) = stream.dict.get_deref(b"Resources", self.document) else {
            return Ok(Resource::Stream(self.entries(&stream.dict, &[b"Length"])?, stream.content.clone()));
        };
        let entries = self.entries(&stream.dict, &[&STORAGE[..], &[b"Resources"]].concat())?;
        Ok(self.drawing(&inflate(stream)?, resources.as_dict()?)?.into_stream(entries))
    }

    pub(super) fn value(&mut self, object: &'a Object) -> Result<Value> {
        Ok(match object {
            Object::Reference(id) => Value::Reference(self.resource(*id)?),
            Object::Array(items) => Value::Array(items.iter().map(|item| self.value(item)).collect::<Result<_>>()?),
            Object::Dictionary(entries) => Value::Dictionary(self.entries(entries, &[])?),
            plain => Value::plain(plain.clone()),
        })
    }

    pub(super) fn entries(&mut self, entries: &'a Dictionary, left_out: &[&[u8]]) -> Result<Entries> {
        let kept = entries.iter().filter(|(name, _)| !left_out.contains(&name.as_slice()));
        kept.map(|(name, value)| Ok((name.clone(), self.value(value)?))).collect()
    }

    /// Makes `drawing` a form XObject, and returns a drawing that only invokes it. A file then holds the code once,
    /// however often it is drawn.
    pub(super) fn wrap_in_xobject(&mut self, drawing: Drawing, bounds: [f64; 4]) -> Drawing {
        let object = self.xobjects.entry(digest(&drawing)).or_insert_with(|| {
            let bounds = Value::Array(bounds.map(Value::plain).into());
            Hashed::new(drawing.into_stream([("Subtype".into(), Value::plain("Form")), ("BBox".into(), bounds)].into()))
        });
        let mut call = Drawing::default();
        call.refer("XObject", object.clone());
        call.write(b" Do\n");
        call
    }
}

impl Drawing {
    /// The drawing as a stream with these `entries`. One without text is the same in every file, and is compressed now.
    pub(super) fn into_stream(self, mut entries: Entries) -> Resource {
        let [Part::Code(code)] = self.parts.as_slice() else { return Resource::Text(entries, self) };
        entries.insert("Resources".into(), dictionary(&self.resources));
        entries.insert("Filter".into(), Value::plain("FlateDecode"));
        Resource::Stream(entries, deflate(code))
    }
}

fn dictionary(resources: &Resources) -> Value {
    let mut kinds = HashMap::<_, Entries>::new();
    for ((kind, name), resource) in resources {
        kinds.entry(*kind).or_default().insert(name.clone().into(), Value::Reference(resource.clone()));
    }
    Value::Dictionary(kinds.into_iter().map(|(kind, names)| (kind.into(), Value::Dictionary(names))).collect())
}
