//! PDF objects that belong to no file. One holds the objects that it refers to, in place of their numbers.

use std::{collections::BTreeMap, fmt::Write};

use super::flate::deflate;
use crate::digest::{Hashed, hex};

/// An allocation takes about this many bytes more than it holds, with the count and the digest of a shared one.
pub(super) const ALLOCATION_BYTES: usize = 64;
/// This many bytes of a resource's digest make its name.
const NAME_BYTES: usize = 8;

#[derive(Clone, Default, Hash)]
pub(super) struct Object {
    /// The object as it is written, with its references left out. For a stream, these are its dictionary's entries.
    pub(super) syntax: String,
    /// Each object that it refers to, with the offset in `syntax` where the reference belongs.
    pub(super) references: Vec<(usize, Hashed<Object>)>,
    /// A stream's bytes, as they are stored.
    pub(super) stream: Option<Box<[u8]>>,
}

impl Object {
    pub(super) fn new(syntax: impl Into<String>) -> Self {
        Self { syntax: syntax.into(), ..Self::default() }
    }

    pub(super) fn refer(&mut self, object: Hashed<Self>) {
        self.references.push((self.syntax.len(), object));
    }

    pub(super) fn append(&mut self, other: Self) {
        let start = self.syntax.len();
        self.references.extend(other.references.into_iter().map(|(offset, object)| (start + offset, object)));
        self.syntax += &other.syntax;
    }

    /// Makes these entries those of a content stream.
    pub(super) fn with_content(mut self, code: &[u8], resources: &Resources) -> Self {
        self.syntax += "/Filter/FlateDecode/Resources";
        self.append(resources.dictionary());
        self.stream = Some(deflate(code));
        self
    }

    /// The bytes that it keeps in memory, with all that it refers to.
    pub(super) fn weight(&self) -> usize {
        let stream = self.stream.as_ref().map_or(0, |bytes| bytes.len());
        let own = size_of::<Self>() + self.syntax.capacity() + stream + 2 * ALLOCATION_BYTES;
        own + self.references.iter().map(|(_, object)| object.weight()).sum::<usize>()
    }
}

/// The objects that a content stream names, by their kind, such as `XObject`, and their name.
#[derive(Clone, Default, Hash)]
pub(super) struct Resources(pub(super) BTreeMap<(&'static str, String), Hashed<Object>>);

impl Resources {
    /// Adds `object`, and returns its name. That comes from its digest, so it is the same in every stream.
    pub(super) fn add(&mut self, kind: &'static str, object: Hashed<Object>) -> String {
        let name = format!("/R{}", hex(&object.digest()[..NAME_BYTES]));
        self.0.insert((kind, name.clone()), object);
        name
    }

    pub(super) fn dictionary(&self) -> Object {
        let mut dictionary = Object::new("<<");
        for same_kind in Vec::from_iter(&self.0).chunk_by(|(one, _), (other, _)| one.0 == other.0) {
            let ((kind, _), _) = same_kind[0];
            let _ = write!(dictionary.syntax, "/{kind}<<");
            for ((_, name), object) in same_kind {
                dictionary.syntax += name;
                dictionary.refer((*object).clone());
            }
            dictionary.syntax += ">>";
        }
        dictionary.syntax += ">>";
        dictionary
    }
}

/// A name as it is written, with its slash.
pub(super) fn name(bytes: &[u8]) -> String {
    let mut name = String::from("/");
    for &byte in bytes {
        if byte.is_ascii_alphanumeric() || b"+-._".contains(&byte) {
            name.push(char::from(byte));
        } else {
            let _ = write!(name, "#{byte:02x}");
        }
    }
    name
}

/// `text` as the hexadecimal digits of its UTF-16.
pub(super) fn utf16(text: &str) -> String {
    hex(&Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes)))
}

/// A text string as it is written.
pub(super) fn text_string(text: &str) -> String {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" -:".contains(&byte));
    if is_plain { format!("({text})") } else { format!("<feff{}>", utf16(text)) }
}
