//! Writes the structure tree of a tagged PDF, and the links in it.

use std::fmt::Write;

use super::writer::{Id, Writer, list};
use crate::pdf::{
    object::{name, text_string},
    page::{Node, Tag},
};

pub(super) struct Structure<'a> {
    lang: &'a str,
    /// The element that holds all the others, and its children.
    document: Id,
    children: String,
    /// The parent tree leads back from a page's content, or from a link, to its element. These are its values in order.
    parents: Vec<Id>,
}

/// Writes the elements of one page.
struct PageWriter<'a> {
    writer: &'a mut Writer,
    parents: &'a mut Vec<Id>,
    pages: &'a [Id],
    page: Id,
    /// The element of each piece of marked content, by its id.
    owners: Vec<Option<Id>>,
    links: Vec<Id>,
}

impl<'a> Structure<'a> {
    pub(super) fn new(writer: &mut Writer, lang: &'a str) -> Self {
        Self { lang, document: writer.reserve(), children: String::new(), parents: Vec::new() }
    }

    /// Writes the `nodes` of the page at `index` among `pages`, and returns the entries that its dictionary needs.
    pub(super) fn add_page(&mut self, nodes: &[Node], index: usize, pages: &[Id], writer: &mut Writer) -> String {
        let parents = &mut self.parents;
        let mut page = PageWriter { writer, parents, pages, page: pages[index], owners: Vec::new(), links: Vec::new() };
        self.children += &page.children(nodes, self.document, self.lang);
        let PageWriter { owners, links, .. } = page;
        let owners = owners.iter().map(|owner| owner.map_or("null".into(), |id| id.to_string()));
        let annotations = if links.is_empty() { String::new() } else { format!("/Annots[{}]", list(links)) };
        let entries = format!("/StructParents {}/Tabs/S{annotations}", self.parents.len());
        self.parents.push(writer.add(&format!("[{}]", list(owners))));
        entries
    }

    /// Writes the tree's root.
    pub(super) fn finish(self, writer: &mut Writer) -> Id {
        let Self { document, children, parents, .. } = self;
        let numbered = list(parents.iter().enumerate().map(|(key, value)| format!("{key} {value}")));
        let parent_tree = writer.add(&format!("<</Nums[{numbered}]>>"));
        let root = writer.add(&format!("<</Type/StructTreeRoot/K {document}/ParentTree {parent_tree}>>"));
        writer.put(document, &format!("<</Type/StructElem/S/Document/P {root}/K[{children}]>>"));
        root
    }
}

impl PageWriter<'_> {
    /// Writes the children of the element `parent`, whose language is `lang`, and returns the items of its array.
    fn children(&mut self, nodes: &[Node], parent: Id, lang: &str) -> String {
        let page = self.page;
        let mut items = String::new();
        for node in nodes {
            let _ = match node {
                Node::Element(tag, children) => write!(items, " {}", self.element(tag, children, parent, lang)),
                Node::Content(mcid) => {
                    self.owners.resize(self.owners.len().max(mcid + 1), None);
                    self.owners[*mcid] = Some(parent);
                    write!(items, " {mcid}")
                }
                Node::ContentIn(stream, mcid) => {
                    write!(items, "<</Type/MCR/Pg {page}/Stm {}/MCID {mcid}>>", self.writer.shared(stream))
                }
                Node::Link(entries, target) => {
                    let mut entries = self.writer.syntax(entries);
                    entries.extend(target.map(|index| format!("/Dest[{}/Fit]", self.pages[index])));
                    let link = self.writer.add(&format!("<<{entries}/StructParent {}>>", self.parents.len()));
                    self.parents.push(parent);
                    self.links.push(link);
                    write!(items, "<</Type/OBJR/Pg {page}/Obj {link}>>")
                }
            };
        }
        items
    }

    fn element(&mut self, tag: &Tag, children: &[Node], parent: Id, inherited_lang: &str) -> Id {
        let id = self.writer.reserve();
        let lang = tag.lang.as_deref().unwrap_or(inherited_lang);
        let mut entries = format!("<</S{}/P {parent}/Pg {}", name(tag.role.as_bytes()), self.page);
        if lang != inherited_lang {
            entries.extend(["/Lang", &text_string(lang)]);
        }
        if let Some(alt) = &tag.alt {
            entries.extend(["/Alt", &text_string(alt)]);
        }
        entries.extend(["/K[", &self.children(children, id, lang), "]>>"]);
        self.writer.put(id, &entries);
        id
    }
}
