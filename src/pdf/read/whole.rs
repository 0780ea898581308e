//! Copies the pages of one of Chrome's PDFs, without looking at what they paint.

use lopdf::Document;

use super::{
    error::Result,
    reader::{Names, Reader, in_grey},
};
use crate::pdf::page::{Content, Page};

/// The pages of `pdf`. The first of them will have the index `first` in the finished file.
pub(in crate::pdf) fn whole_pages(pdf: &[u8], first: usize) -> Result<Vec<Page>> {
    let document = Document::load_mem(pdf)?;
    let mut reader = Reader::new(&document, Names::Kept);
    let ids: Vec<_> = document.page_iter().collect();
    let mut structures = reader.structures(&ids, first)?;
    let page = |id| {
        let source = reader.page(id)?;
        let resources = reader.dictionary(source.resources)?;
        let content = Content::Printed { code: in_grey(&source.code), resources, size: (source.width, source.height) };
        Ok(Page { content, structure: structures.remove(&id).unwrap_or_default() })
    };
    ids.iter().copied().map(page).collect()
}
