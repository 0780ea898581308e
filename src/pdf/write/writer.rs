//! The layout of a PDF file: numbered objects, object streams and the cross-reference stream.
//!
//! Objects are written as they come, and small ones are compressed together. A tagged pack has tens of thousands. The
//! PDF libraries either hold a whole document in memory, or write no object streams.

use std::{
    collections::HashMap,
    fmt::{self, Write as _},
    io::Write as _,
    mem,
};

use crate::{
    digest::{Digest, Hashed, digest, hex},
    pdf::{flate::deflate, object::Object},
};

/// The second line tells programs that the file is binary.
const HEADER: &[u8] = b"%PDF-1.7\n%\xE2\xE3\xCF\xD3\n";
/// A viewer decompresses a whole object stream to get at one object, so each holds only this many.
const OBJECTS_A_STREAM: usize = 1000;
const FILE_ID_BYTES: usize = 16;

/// An object's number. It is displayed as a reference to that object.
#[derive(Clone, Copy, Hash, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Id(pub(super) u32);

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} 0 R", self.0)
    }
}

/// The items of an array, without the brackets around them.
pub(super) fn list(items: impl IntoIterator<Item: fmt::Display>) -> String {
    items.into_iter().fold(String::new(), |mut list, item| {
        let _ = write!(list, " {item}");
        list
    })
}

/// Where an object is.
#[derive(Clone, Copy)]
enum Place {
    Nowhere,
    Offset(u32),
    InStream(Id, u16),
}

pub(super) struct Writer {
    bytes: Vec<u8>,
    /// Each object's place, by its number.
    places: Vec<Place>,
    /// The objects for the next object stream, and where each of them starts in `waiting_syntax`.
    waiting: Vec<(Id, usize)>,
    waiting_syntax: String,
    shared: HashMap<Digest, Id>,
}

impl Writer {
    pub(super) fn new() -> Self {
        Self {
            bytes: HEADER.into(),
            places: vec![Place::Nowhere],
            waiting: Vec::new(),
            waiting_syntax: String::new(),
            shared: HashMap::new(),
        }
    }

    /// A number for an object that is written later.
    pub(super) fn reserve(&mut self) -> Id {
        self.places.push(Place::Nowhere);
        Id(self.places.len() as u32 - 1)
    }

    pub(super) fn put(&mut self, id: Id, syntax: &str) {
        self.waiting.push((id, self.waiting_syntax.len()));
        self.waiting_syntax.extend([syntax, "\n"]);
        if self.waiting.len() == OBJECTS_A_STREAM {
            self.flush();
        }
    }

    pub(super) fn add(&mut self, syntax: &str) -> Id {
        let id = self.reserve();
        self.put(id, syntax);
        id
    }

    /// Adds a stream with these `entries` in its dictionary, and stores `bytes` as they are.
    pub(super) fn add_stream(&mut self, entries: &str, bytes: &[u8]) -> Id {
        let id = self.reserve();
        self.places[id.0 as usize] = Place::Offset(self.bytes.len() as u32);
        let _ = write!(self.bytes, "{} 0 obj\n<<{entries}/Length {}>>\nstream\n", id.0, bytes.len());
        self.bytes.extend(bytes);
        self.bytes.extend(b"\nendstream\nendobj\n");
        id
    }

    pub(super) fn add_compressed(&mut self, entries: &str, bytes: &[u8]) -> Id {
        self.add_stream(&format!("{entries}/Filter/FlateDecode"), &deflate(bytes))
    }

    /// The number of `object`, which is written when it is first asked for.
    pub(super) fn shared(&mut self, object: &Hashed<Object>) -> Id {
        if let Some(&id) = self.shared.get(object.digest()) {
            return id;
        }
        let syntax = self.syntax(object);
        let id = match &object.stream {
            Some(bytes) => self.add_stream(&syntax, bytes),
            None => self.add(&syntax),
        };
        self.shared.insert(*object.digest(), id);
        id
    }

    /// The syntax of `object`, with the numbers that its references have in this file.
    pub(super) fn syntax(&mut self, object: &Object) -> String {
        let mut syntax = String::new();
        let mut done = 0;
        for (offset, other) in &object.references {
            let _ = write!(syntax, "{} {}", &object.syntax[done..*offset], self.shared(other));
            done = *offset;
        }
        syntax + &object.syntax[done..]
    }

    /// Writes the waiting objects as an object stream, which begins with their numbers and offsets.
    fn flush(&mut self) {
        let waiting = mem::take(&mut self.waiting);
        let index = list(waiting.iter().flat_map(|&(id, offset)| [id.0 as usize, offset])) + "\n";
        let entries = format!("/Type/ObjStm/N {}/First {}", waiting.len(), index.len());
        let contents = index + &mem::take(&mut self.waiting_syntax);
        let stream = self.add_compressed(&entries, contents.as_bytes());
        for (position, (id, _)) in (0..).zip(waiting) {
            self.places[id.0 as usize] = Place::InStream(stream, position);
        }
    }

    pub(super) fn finish(mut self, catalog: Id, info: Id) -> Vec<u8> {
        if !self.waiting.is_empty() {
            self.flush();
        }
        let start = self.bytes.len();
        // The cross-reference stream lists itself too. Each row has fields of one, four and two bytes.
        let mut rows = Vec::new();
        for place in self.places.iter().chain(&[Place::Offset(start as u32)]) {
            let (kind, first, second) = match *place {
                Place::Nowhere => (0, 0, u16::MAX),
                Place::Offset(offset) => (1, offset, 0),
                Place::InStream(stream, position) => (2, stream.0, position),
            };
            rows.push(kind);
            rows.extend(first.to_be_bytes());
            rows.extend(second.to_be_bytes());
        }
        let file_id = hex(&digest(&self.bytes)[..FILE_ID_BYTES]);
        let size = self.places.len() + 1;
        let trailer = format!("/Type/XRef/W[1 4 2]/Size {size}/Root {catalog}/Info {info}/ID[<{file_id}><{file_id}>]");
        self.add_compressed(&trailer, &rows);
        let _ = write!(self.bytes, "startxref\n{start}\n%%EOF\n");
        self.bytes
    }
}
