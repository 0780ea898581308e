//! One PDF as Chrome printed it: whole pages, or pieces stacked on one page.
//!
//! Stacked pieces are all drawn at the same position, so the coordinates in one do not depend on the others. Between
//! each two, `static/sheet/printer.css` paints a separator, which is a small magenta rectangle. The separator is
//! clipped, which makes Chrome enclose it in `q` and `Q` and set up the graphics state anew for the next piece. Cutting
//! the content stream at the separators therefore gives code that can stand alone for each piece.

use std::{ops::Range, sync::Arc};

use lopdf::{Dictionary, Document, ObjectId};

use super::{
    content::lines,
    error::{Result, Unreadable},
    flate::inflate,
    model::{Drawing, Page, Placed, Size},
    reader::Reader,
};
use crate::{
    pdf::fault::Fault,
    problem::{Kind, Problem},
};

/// A separator is recognised by these two line endings, which set its colour and give its size.
const SEPARATOR: [&[u8]; 2] = [b"1 0 1 rg\n", b" 13 17 re\n"];

pub(in crate::pdf) struct Printed {
    document: Document,
    pages: Vec<ObjectId>,
}

impl Printed {
    pub(in crate::pdf) fn parse(pdf: &[u8], expected: usize) -> std::result::Result<Self, Fault> {
        let document = Document::load_mem(pdf).map_err(Unreadable::from)?;
        let pages: Vec<_> = document.page_iter().collect();
        if pages.len() != expected {
            return Err(Problem::failure(format!("{expected} sheets came out on {} pages", pages.len()))
                .hint("Your templates or styles must keep each .leaf to the size of the paper. To add to the styles without replacing them, name your file extra.css.")
                .into());
        }
        Ok(Self { document, pages })
    }

    /// A page's size, code and resources.
    fn page(&self, id: ObjectId) -> Result<(Size, Vec<u8>, &Dictionary)> {
        let page = self.document.get_dictionary(id)?;
        let [_, _, width, height] = page.get(b"MediaBox")?.as_array()?.as_slice() else {
            return Err("a page has no size".into());
        };
        let code = inflate(page.get_deref(b"Contents", &self.document)?.as_stream()?)?;
        let resources = page.get_deref(b"Resources", &self.document)?.as_dict()?;
        Ok(((width.as_float_f64()?, height.as_float_f64()?), code, resources))
    }

    pub(in crate::pdf) fn pages(&self) -> Result<Vec<Page>> {
        let mut reader = Reader::new(&self.document);
        let page = |&id: &ObjectId| {
            let (size, code, resources) = self.page(id)?;
            let drawing = Arc::new(reader.drawing(&code, resources)?);
            Ok(Page { size, placed: vec![Placed { drawing, right: 0.0, down: 0.0 }] })
        };
        self.pages.iter().map(page).collect()
    }

    /// The paper's size, and the `count` drawings that are stacked on it.
    pub(in crate::pdf) fn unstack(
        &self,
        count: usize,
        are_forms: bool,
    ) -> std::result::Result<(Size, Vec<Drawing>), Fault> {
        let (size, code, resources) = self.page(self.pages[0])?;
        let separators = separators(&code);
        if separators.len() != count + 1 {
            return Err(hidden_separators(separators.len(), count + 1).into());
        }
        // A form keeps the code before the first separator and after the last, which is whatever the styles paint under
        // and over the leaves. Any other piece needs only the stream's first line, which sets the page's scale.
        let (under, over) = if are_forms {
            (&code[..separators[0].start], &code[separators[count].end..])
        } else {
            (lines(&code).next().unwrap_or_default(), &[][..])
        };
        let mut reader = Reader::new(&self.document);
        let mut drawings = Vec::new();
        for pair in separators.windows(2) {
            let drawing = reader.drawing(&[under, &code[pair[0].end..pair[1].start], over].concat(), resources)?;
            // A gradient is positioned relative to the page or XObject that holds it, and ignores a translation. So a
            // drawing that has one must be an XObject in order to be moved.
            let needs_xobject = are_forms || drawing.uses("Pattern");
            drawings.push(if needs_xobject {
                reader.wrap_in_xobject(drawing, [0.0, 0.0, size.0, size.1])
            } else {
                drawing
            });
        }
        Ok((size, drawings))
    }
}

fn hidden_separators(found: usize, expected: usize) -> Problem {
    let message = format!(
        "the sheets cannot be put together, probably because your own styles hide or change the marks that Cluepad \
        prints between their parts (it found {found} of {expected})"
    );
    Problem::new(Kind::Unavailable, message).hint(
        "In extra.css, replace selectors that match every element, such as *, by classes such as .card. If you \
        have no styles of your own, run cluepad doctor.",
    )
}

/// Finds the byte ranges of the separators in `code`. Each runs from an outermost `q` to its matching `Q`.
fn separators(code: &[u8]) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut depth = 0_usize;
    let mut start = 0;
    let mut offset = 0;
    for line in lines(code) {
        match line {
            b"q\n" if depth == 0 => {
                start = offset;
                depth = 1;
            }
            b"q\n" => depth += 1,
            b"Q\n" => depth = depth.saturating_sub(1),
            _ => {}
        }
        offset += line.len();
        let holds = |sign: &&[u8]| lines(&code[start..offset]).any(|line| line.ends_with(sign));
        if line == b"Q\n" && depth == 0 && SEPARATOR.iter().all(holds) {
            found.push(start..offset);
        }
    }
    found
}
