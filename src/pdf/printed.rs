//! One PDF as Chrome printed it.

use lopdf::{Document, ObjectId};

use super::Fault;
use crate::problem::Problem;

/// A PDF from Chrome.
pub(super) struct Printed {
    pub(super) document: Document,
    pub(super) pages: Vec<ObjectId>,
}

impl Printed {
    pub(super) fn parse(pdf: &[u8], expected: usize) -> Result<Self, Fault> {
        let document = Document::load_mem(pdf)?;
        let pages: Vec<_> = document.page_iter().collect();
        if pages.len() != expected {
            return Err(Problem::failure(format!("{expected} sheets came out on {} pages", pages.len()))
                .hint("Your templates or styles must keep each .leaf to the size of the paper. To add to the styles without replacing them, name your file extra.css.")
                .into());
        }
        Ok(Self { document, pages })
    }
}

impl From<lopdf::Error> for Fault {
    fn from(error: lopdf::Error) -> Self {
        Self::browser(format!("its PDF cannot be read: {error}"))
    }
}
