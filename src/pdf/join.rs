//! Chrome's PDFs made into one, with nothing in it that depends on the time or the machine.

use std::{collections::HashMap, sync::Arc};

use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary, text_string};

use super::{About, form::Forms, printed::Printed};

/// The name of a font subset is this many capitals, a plus sign and the name of the font.
const SUBSET_TAG: usize = 6;
/// Chrome's own letters at the start of a tag are kept, and the rest spell the serial number.
const KEPT_LETTERS: usize = 2;

/// Some pages, and what to lay under them.
pub(super) struct Chunk {
    pub(super) printed: Printed,
    pub(super) underlay: Option<Underlay>,
}

pub(super) struct Underlay {
    pub(super) key: [u8; 32],
    pub(super) forms: Arc<Forms>,
    /// For each page, the index of its form.
    pub(super) indexes: Vec<usize>,
}

/// Copies objects from one PDF into another, each once, with all that they refer to.
struct Copier<'a> {
    from: &'a Document,
    copied: HashMap<ObjectId, ObjectId>,
    /// Differs between the PDFs that go into one.
    serial: u32,
}

impl<'a> Copier<'a> {
    fn new(from: &'a Printed, to: &Document) -> Self {
        Self { from: &from.document, copied: HashMap::new(), serial: to.max_id }
    }

    fn copy(&mut self, object: &Object, to: &mut Document) -> Object {
        match object {
            Object::Reference(id) => {
                if !self.copied.contains_key(id) {
                    let new = to.new_object_id();
                    self.copied.insert(*id, new);
                    let copy = self.copy(self.from.objects.get(id).unwrap_or(&Object::Null), to);
                    to.objects.insert(new, copy);
                }
                self.copied[id].into()
            }
            Object::Array(items) => Object::Array(items.iter().map(|item| self.copy(item, to)).collect()),
            Object::Dictionary(entries) => self.copy_entries(entries, to).into(),
            Object::Stream(stream) => Stream::new(self.copy_entries(&stream.dict, to), stream.content.clone()).into(),
            // Chrome names its first font subset AAAAAA+Name in every PDF, and some printers take equal names for one font.
            Object::Name(name) if name.get(SUBSET_TAG) == Some(&b'+') => {
                let letters = (0..(SUBSET_TAG - KEPT_LETTERS) as u32)
                    .map(|place| b'A' + (self.serial / 26_u32.pow(place) % 26) as u8);
                Object::Name(
                    name[..KEPT_LETTERS]
                        .iter()
                        .copied()
                        .chain(letters)
                        .chain(name[SUBSET_TAG..].iter().copied())
                        .collect(),
                )
            }
            plain => plain.clone(),
        }
    }

    fn copy_entries(&mut self, entries: &Dictionary, to: &mut Document) -> Dictionary {
        entries.iter().map(|(name, value)| (name.clone(), self.copy(value, to))).collect()
    }

    /// The size, resources and drawing of a page.
    fn copy_page(&mut self, id: ObjectId, to: &mut Document) -> lopdf::Result<(Object, Dictionary, Stream)> {
        let page = self.from.get_dictionary(id)?;
        let mut resources = self.copy_entries(page.get_deref(b"Resources", self.from)?.as_dict()?, to);
        resources.remove(b"ProcSet");
        let drawing = page.get_deref(b"Contents", self.from)?.as_stream()?;
        Ok((page.get(b"MediaBox")?.clone(), resources, Stream::new(drawing.dict.clone(), drawing.content.clone())))
    }
}

/// The PDF under way.
pub(super) struct Joined {
    document: Document,
    root: ObjectId,
    pages: Vec<ObjectId>,
    forms: HashMap<[u8; 32], Vec<ObjectId>>,
    /// The stream that draws a page's form, which all pages share.
    draw_form: ObjectId,
}

impl Joined {
    pub(super) fn new() -> Self {
        let mut document = Document::with_version("1.5");
        let root = document.new_object_id();
        let draw_form = document.add_object(Stream::new(Dictionary::new(), b"/Form Do\n".to_vec()));
        Self { document, root, pages: Vec::new(), forms: HashMap::new(), draw_form }
    }

    pub(super) fn add(&mut self, Chunk { printed, underlay }: &Chunk) -> lopdf::Result<()> {
        let mut copier = Copier::new(printed, &self.document);
        for (index, &page) in printed.pages.iter().enumerate() {
            let (size, mut resources, drawing) = copier.copy_page(page, &mut self.document)?;
            let mut contents = vec![Object::from(self.document.add_object(drawing))];
            if let Some(underlay) = underlay {
                let mut objects = resources.get(b"XObject").and_then(Object::as_dict).cloned().unwrap_or_default();
                objects.set("Form", self.forms(underlay)?[underlay.indexes[index]]);
                resources.set("XObject", objects);
                contents.insert(0, self.draw_form.into());
            }
            let page = dictionary! {
                "Type" => "Page", "Parent" => self.root, "MediaBox" => size, "Resources" => resources, "Contents" => contents,
            };
            self.pages.push(self.document.add_object(page));
        }
        Ok(())
    }

    fn forms(&mut self, Underlay { key, forms, .. }: &Underlay) -> lopdf::Result<&[ObjectId]> {
        if !self.forms.contains_key(key) {
            let mut copier = Copier::new(&forms.printed, &self.document);
            let mut ids = Vec::new();
            for &page in &forms.printed.pages {
                let (size, resources, mut form) = copier.copy_page(page, &mut self.document)?;
                form.dict.extend(
                    &dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => size, "Resources" => resources },
                );
                ids.push(self.document.add_object(form));
            }
            self.forms.insert(*key, ids);
        }
        Ok(&self.forms[key])
    }

    pub(super) fn finish(mut self, about: &About) -> lopdf::Result<Vec<u8>> {
        let kids: Vec<Object> = self.pages.iter().map(|&page| page.into()).collect();
        let tree = dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids };
        self.document.objects.insert(self.root, tree.into());
        let mut catalog = dictionary! {
            "Type" => "Catalog", "Pages" => self.root, "Lang" => text_string(&about.lang),
            "ViewerPreferences" => dictionary! { "DisplayDocTitle" => true },
        };
        if !about.bookmarks.is_empty() {
            catalog.set("Outlines", self.outline(&about.bookmarks));
        }
        let mut info = dictionary! { "Title" => text_string(&about.title), "Creator" => text_string("Cluepad") };
        if let Some(date) = about.date {
            info.set("CreationDate", text_string(&date.strftime("D:%Y%m%d%H%M%SZ").to_string()));
        }
        let (catalog, info) = (self.document.add_object(catalog), self.document.add_object(info));
        self.document.trailer.extend(&dictionary! { "Root" => catalog, "Info" => info });
        let mut pdf = Vec::new();
        self.document.save_to(&mut pdf)?;
        Ok(pdf)
    }

    fn outline(&mut self, bookmarks: &[(String, usize)]) -> ObjectId {
        let root = self.document.new_object_id();
        let ids: Vec<_> = bookmarks.iter().map(|_| self.document.new_object_id()).collect();
        for (index, (name, page)) in bookmarks.iter().enumerate() {
            let place = vec![self.pages[*page].into(), "Fit".into()];
            let mut item = dictionary! { "Title" => text_string(name), "Parent" => root, "Dest" => place };
            for (key, neighbour) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
                if let Some(&id) = ids.get(neighbour) {
                    item.set(key, id);
                }
            }
            self.document.objects.insert(ids[index], item.into());
        }
        let outline = dictionary! { "Type" => "Outlines", "Count" => ids.len() as i64, "First" => ids[0], "Last" => ids[ids.len() - 1] };
        self.document.objects.insert(root, outline.into());
        root
    }
}
