//! Writes one PDF from pages. Nothing in the file depends on the time or on the machine.

mod content;
mod embed;
mod fonts;
mod structure;
mod writer;

use std::fmt::Write;

use self::{
    fonts::Fonts,
    structure::Structure,
    writer::{Id, Writer, list},
};
use super::{
    about::{About, Duplex},
    object::text_string,
    page::{Content, Page},
};

const POINTS_A_MILLIMETRE: f64 = 72.0 / 25.4;

/// Chrome rounds the paper's size by less than this many points.
const ROUNDING: f64 = 2.0;

/// A PDF that is being written.
pub(super) struct File<'a> {
    writer: Writer,
    fonts: Fonts,
    structure: Structure<'a>,
    about: &'a About,
    /// The paper's size, in points.
    paper: (f64, f64),
    page_tree: Id,
    /// Every page has its number from the start, so that a link may lead to a later one.
    pages: Vec<Id>,
    written: usize,
}

impl<'a> File<'a> {
    /// A file of `count` pages, on `paper` of this width and height in millimetres.
    pub(super) fn new(about: &'a About, paper: (f64, f64), count: usize) -> Self {
        let mut writer = Writer::new();
        let points = |millimetres: f64| (millimetres * POINTS_A_MILLIMETRE * 1000.0).round() / 1000.0;
        Self {
            page_tree: writer.reserve(),
            pages: (0..count).map(|_| writer.reserve()).collect(),
            structure: Structure::new(&mut writer, &about.lang),
            fonts: Fonts::default(),
            paper: (points(paper.0), points(paper.1)),
            written: 0,
            writer,
            about,
        }
    }

    pub(super) fn add(&mut self, page: &Page) {
        let Self { writer, page_tree, .. } = self;
        let (contents, resources, size) = match &page.content {
            Content::Printed { code, resources, size } => {
                (writer.add_stream("/Filter/FlateDecode", code), writer.syntax(resources), *size)
            }
            Content::Composed(parts) => {
                let (code, resources) = content::compose(parts, self.paper.1, &mut self.fonts, writer);
                (writer.add_compressed("", code.as_bytes()), resources, self.paper)
            }
        };
        let media_box = media_box(size, self.paper);
        let tags = self.structure.add_page(&page.structure, self.written, &self.pages, writer);
        let entries = format!(
            "<</Type/Page/Parent {page_tree}/MediaBox[{media_box}]/Resources{resources}\
            /Contents {contents}{tags}>>"
        );
        writer.put(self.pages[self.written], &entries);
        self.written += 1;
    }

    pub(super) fn finish(mut self) -> Vec<u8> {
        let outline = self.outline();
        let Self { mut writer, about, page_tree, pages, .. } = self;
        self.fonts.embed(&mut writer);
        writer.put(page_tree, &format!("<</Type/Pages/Count {}/Kids[{}]>>", pages.len(), list(&pages)));
        let duplex = match about.duplex {
            Duplex::OneSided => "Simplex",
            Duplex::LongEdge => "DuplexFlipLongEdge",
            Duplex::ShortEdge => "DuplexFlipShortEdge",
        };
        let catalog = format!(
            "<</Type/Catalog/Pages {page_tree}/Lang{}/MarkInfo<</Marked true>>/StructTreeRoot {}{outline}\
            /ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/{duplex}>>>>",
            text_string(&about.lang),
            self.structure.finish(&mut writer),
        );
        let mut info = format!("/Title{}/Creator(Cluepad)", text_string(&about.title));
        if let Some(date) = about.date {
            let _ = write!(info, "/CreationDate({})", date.strftime("D:%Y%m%d%H%M%SZ"));
        }
        let catalog = writer.add(&catalog);
        let info = writer.add(&format!("<<{info}>>"));
        writer.finish(catalog, info)
    }

    /// Writes the bookmarks, and returns the catalog's entry for them.
    fn outline(&mut self) -> String {
        let bookmarks = &self.about.bookmarks;
        let ids: Vec<_> = bookmarks.iter().map(|_| self.writer.reserve()).collect();
        let Some((first, last)) = ids.first().zip(ids.last()) else { return String::new() };
        let root = self.writer.add(&format!("<</Type/Outlines/Count {}/First {first}/Last {last}>>", ids.len()));
        for (index, (name, page)) in bookmarks.iter().enumerate() {
            let mut item = format!("/Title{}/Parent {root}/Dest[{}/Fit]", text_string(name), self.pages[*page]);
            for (key, neighbour) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
                item.extend(ids.get(neighbour).map(|id| format!("/{key} {id}")));
            }
            self.writer.put(ids[index], &format!("<<{item}>>"));
        }
        format!("/Outlines {root}")
    }
}

/// The edges of a page that was drawn at some `size`. They make up for Chrome's rounding of the `paper`, at the right and
/// the bottom. A size that is further off is one that the user's own templates asked for.
fn media_box(size: (f64, f64), paper: (f64, f64)) -> String {
    let is_rounded = (size.0 - paper.0).abs() < ROUNDING && (size.1 - paper.1).abs() < ROUNDING;
    let (width, height) = if is_rounded { paper } else { size };
    format!("0 {:.3} {width:.3} {:.3}", size.1 - height, size.1)
}
