//! Writes one PDF from drawings. Nothing in the file depends on the time or on the machine.

mod embed;
mod fonts;
mod objects;

use std::io::Write;

use lopdf::{Dictionary, Object, ObjectId, dictionary, text_string};

use self::objects::{Content, Objects};
use super::{about::About, drawing::Page};
use crate::problem::{Problem, Result};

/// A PDF that is being written.
pub(super) struct File {
    objects: Objects,
    root: ObjectId,
    pages: Vec<ObjectId>,
}

impl File {
    pub(super) fn new() -> Self {
        let mut objects = Objects::new();
        Self { root: objects.document.new_object_id(), objects, pages: Vec::new() }
    }

    pub(super) fn add(&mut self, page: &Page) {
        let mut content = Content::default();
        for placed in &page.placed {
            // A PDF's y axis points up, so a move down is negative.
            let _ = writeln!(content.code, "q 1 0 0 1 {:.2} {:.2} cm", placed.right, 0.0 - placed.down);
            self.objects.draw(&placed.drawing, &mut content);
            content.code.extend(b"Q\n");
        }
        let size: Vec<Object> = vec![0.into(), 0.into(), page.size.0.into(), page.size.1.into()];
        let page = dictionary! {
            "Type" => "Page", "Parent" => self.root, "MediaBox" => size, "Resources" => content.resources(),
            "Contents" => self.objects.add_stream(Dictionary::new(), &content.code),
        };
        self.pages.push(self.objects.document.add_object(page));
    }

    pub(super) fn finish(mut self, about: &About) -> Result<Vec<u8>> {
        self.objects.write_fonts();
        let kids: Vec<Object> = self.pages.iter().map(|&page| page.into()).collect();
        let tree = dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids };
        self.objects.document.objects.insert(self.root, tree.into());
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
        let mut document = self.objects.document;
        let catalog = document.add_object(catalog);
        let info = document.add_object(info);
        document.trailer.extend(&dictionary! { "Root" => catalog, "Info" => info });
        let mut pdf = Vec::new();
        document.save_to(&mut pdf).map_err(Problem::unwritten)?;
        Ok(pdf)
    }

    fn outline(&mut self, bookmarks: &[(String, usize)]) -> ObjectId {
        let document = &mut self.objects.document;
        let root = document.new_object_id();
        let ids: Vec<_> = bookmarks.iter().map(|_| document.new_object_id()).collect();
        for (index, (name, page)) in bookmarks.iter().enumerate() {
            let place = vec![self.pages[*page].into(), "Fit".into()];
            let mut item = dictionary! { "Title" => text_string(name), "Parent" => root, "Dest" => place };
            for (key, neighbour) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
                if let Some(&id) = ids.get(neighbour) {
                    item.set(key, id);
                }
            }
            document.objects.insert(ids[index], item.into());
        }
        let outline = dictionary! { "Type" => "Outlines", "Count" => ids.len() as i64, "First" => ids[0], "Last" => ids[ids.len() - 1] };
        document.objects.insert(root, outline.into());
        root
    }
}
