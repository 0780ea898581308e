//! Reads the tags and the links of the pages that Chrome printed whole.

use std::{collections::HashMap, sync::Arc};

use lopdf::{Dictionary, Object, ObjectId, decode_text_string};

use super::{error::Result, reader::Reader};
use crate::pdf::page::{Node, Tag};

/// The entries of a link's annotation that name something in Chrome's file.
const LOCAL: [&[u8]; 3] = [b"StructParent", b"Dest", b"P"];

/// The nodes on each page. An element that runs over several pages is repeated on each.
type ByPage = HashMap<ObjectId, Vec<Node>>;

/// A walk through Chrome's structure tree.
struct Walk<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// The links that the walk has not met yet, with their pages, by the numbers of their annotations.
    links: HashMap<ObjectId, (ObjectId, Node)>,
}

impl<'a> Reader<'a> {
    /// The structure of each of these `pages`, the first of which will have the index `first`.
    pub(super) fn structures(&mut self, pages: &[ObjectId], first: usize) -> Result<ByPage> {
        let document = self.document;
        let mut links = HashMap::new();
        let mut order = Vec::new();
        for &page in pages {
            let annotations = document.get_dictionary(page)?.get_deref(b"Annots", document).and_then(Object::as_array);
            for id in annotations.into_iter().flatten().filter_map(|annotation| annotation.as_reference().ok()) {
                let annotation = document.get_dictionary(id)?;
                let target = self.target(annotation).and_then(|target| pages.iter().position(|&page| page == target));
                let link = Node::Link(self.entries(annotation, &LOCAL)?, target.map(|index| first + index));
                links.insert(id, (page, link));
                order.push(id);
            }
        }
        let mut walk = Walk { reader: self, links };
        let mut found = ByPage::new();
        if let Ok(root) = document.catalog()?.get_deref(b"StructTreeRoot", document) {
            walk.children(root.as_dict()?, None, &mut found)?;
        }
        // A link with nothing to read in it has no tag.
        for (page, link) in order.iter().filter_map(|id| walk.links.remove(id)) {
            let tag = Arc::new(Tag { role: "Link".into(), lang: None, alt: None });
            found.entry(page).or_default().push(Node::Element(tag, vec![link]));
        }
        Ok(found)
    }

    /// The page that a link within the document leads to.
    fn target(&self, annotation: &Dictionary) -> Option<ObjectId> {
        let destinations = self.document.catalog().ok()?.get_deref(b"Dests", self.document).ok()?.as_dict().ok()?;
        let destination = destinations.get_deref(annotation.get(b"Dest").ok()?.as_name().ok()?, self.document).ok()?;
        destination.as_array().ok()?.first()?.as_reference().ok()
    }
}

impl<'a> Walk<'_, 'a> {
    fn children(&mut self, parent: &'a Dictionary, page: Option<ObjectId>, found: &mut ByPage) -> Result<()> {
        let children = match parent.get_deref(b"K", self.reader.document) {
            Ok(Object::Array(children)) => children.as_slice(),
            Ok(child) => std::slice::from_ref(child),
            Err(_) => &[],
        };
        children.iter().try_for_each(|child| self.visit(self.reader.document.dereference(child)?.1, page, found))
    }

    /// Adds the nodes for `child` to `found`. It is on its parent's `page`, unless it names another.
    fn visit(&mut self, child: &'a Object, page: Option<ObjectId>, found: &mut ByPage) -> Result<()> {
        let mut add = |page: Option<ObjectId>, node| found.entry(page.unwrap_or_default()).or_default().push(node);
        let Object::Dictionary(entries) = child else {
            add(page, Node::Content(child.as_i64()? as usize));
            return Ok(());
        };
        let reference = |key: &[u8]| entries.get(key).and_then(Object::as_reference).ok();
        let page = reference(b"Pg").or(page);
        if let Ok(mcid) = entries.get(b"MCID") {
            let mcid = mcid.as_i64()? as usize;
            let stream = reference(b"Stm").map(|id| self.reader.object(id)).transpose()?;
            add(page, stream.map_or(Node::Content(mcid), |stream| Node::ContentIn(stream, mcid)));
        } else if let Some(annotation) = reference(b"Obj") {
            if let Some((page, link)) = self.links.remove(&annotation) {
                add(Some(page), link);
            }
        } else {
            self.element(entries, page, found)?;
        }
        Ok(())
    }

    fn element(&mut self, entries: &'a Dictionary, page: Option<ObjectId>, found: &mut ByPage) -> Result<()> {
        let text = |key: &[u8]| entries.get(key).and_then(decode_text_string).ok();
        let role = String::from_utf8_lossy(entries.get(b"S")?.as_name()?).into_owned();
        let tag = Arc::new(Tag { role, lang: text(b"Lang"), alt: text(b"Alt") });
        let mut inner = ByPage::new();
        self.children(entries, page, &mut inner)?;
        for (page, children) in inner {
            // Chrome makes an element of every box, and the finished file has a document element of its own.
            let holds_only_elements = children.iter().all(|child| matches!(child, Node::Element(..)));
            let is_needless =
                tag.role == "Document" || (tag.role == "NonStruct" && tag.lang.is_none() && holds_only_elements);
            let nodes = if is_needless { children } else { vec![Node::Element(tag.clone(), children)] };
            found.entry(page).or_default().extend(nodes);
        }
        Ok(())
    }
}
