//! Cuts a page of stacked pieces into one drawing for each.
//!
//! Stacked pieces are all drawn at the same position, so the coordinates in one do not depend on the others. Between
//! each two, `static/sheet/printer.css` paints a separator, which is a small magenta rectangle. The separator is
//! clipped, which makes Chrome enclose it in `q` and `Q` and set up the graphics state anew for the next piece. Cutting
//! the content stream at the separators therefore gives code that can stand alone for each piece.

use std::ops::Range;

use lopdf::Document;

use super::{
    colour::grey_if_neutral,
    error::Result,
    lines, operands, operator,
    reader::{Names, Reader, Source},
    text::{State, Transform},
};
use crate::{
    digest::Hashed,
    pdf::{object::Object, page::POINTS_A_PIXEL, text::Text},
};

/// A separator is recognised by these two line endings, which set its colour and give its size.
const SEPARATOR: [&[u8]; 2] = [b"1 0 1 rg\n", b" 13 17 re\n"];

/// What Chrome painted for one piece, in CSS pixels from the page's top left corner.
pub(in crate::pdf) struct Drawing {
    pub(in crate::pdf) artwork: Option<Hashed<Object>>,
    pub(in crate::pdf) texts: Vec<Text>,
}

/// The drawings of the `count` pieces that are stacked on the one page of `pdf`.
pub(in crate::pdf) fn stacked_pieces(pdf: &[u8], count: usize) -> Result<Vec<Drawing>> {
    let document = Document::load_mem(pdf)?;
    let mut reader = Reader::new(&document, Names::FromDigests);
    let page = reader.page(document.page_iter().next().ok_or("it has no page")?)?;
    let separators = separators(&page.code);
    if separators.len() != count + 1 {
        return Err("the marks between its parts are missing".into());
    }
    // The stream's first line sets the page's scale.
    let scale = lines(&page.code).take(1);
    let between = separators.windows(2).map(|pair| &page.code[pair[0].end..pair[1].start]);
    between.map(|code| reader.drawing(scale.clone().chain(lines(code)), &page)).collect()
}

impl<'a> Reader<'a> {
    /// Takes the text out of some code, and leaves the rest as artwork.
    fn drawing<'c>(&mut self, mut code: impl Iterator<Item = &'c [u8]>, page: &Source<'a>) -> Result<Drawing> {
        let Source { width, height, .. } = page;
        // A PDF's y axis points up from the bottom of the page.
        let scale = 1.0 / POINTS_A_PIXEL;
        let top = height * scale;
        let mut state = State { transform: Transform::new([scale, 0.0, 0.0, -scale, 0.0, top]), colour: String::new() };
        let mut saved = Vec::new();
        let mut artwork = Vec::new();
        let mut texts = Vec::new();
        while let Some(line) = code.next() {
            match operator(line) {
                b"BT" => {
                    texts.push(self.text(code.by_ref().take_while(|&line| line != b"ET\n"), page.resources, &state)?);
                    continue;
                }
                b"q" => saved.push(state.clone()),
                b"Q" => state = saved.pop().ok_or("a graphics state was not saved")?,
                b"cm" => state.transform = state.transform.after(Transform::new(operands(line)?)),
                b"rg" => state.colour = String::from_utf8_lossy(&grey_if_neutral(line)).into_owned(),
                _ => {}
            }
            artwork.extend(line);
        }
        let entries = format!("/Subtype/Form/BBox[0 0 {width} {height}]/Matrix[{scale:.6} 0 0 -{scale:.6} 0 {top:.3}]");
        Ok(Drawing { artwork: self.artwork(&artwork, page.resources, Object::new(entries))?, texts })
    }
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
