//! Writes the content stream of a page that was composed from pieces.

use std::{collections::BTreeSet, fmt::Write};

use super::{
    fonts::Fonts,
    writer::{Id, Writer, list},
};
use crate::pdf::{
    page::{Offset, POINTS_A_PIXEL, Paint, Placed},
    text::{Item, Text},
};

/// A glyph that is less than this many pixels from where the last one left the pen continues its string.
const TOLERANCE: f64 = 0.05;

struct Stream<'a> {
    code: String,
    fonts: &'a mut Fonts,
    writer: &'a mut Writer,
    used_fonts: BTreeSet<Id>,
    used_artwork: BTreeSet<Id>,
}

/// The code and the resource dictionary for `parts`, on a page that is `height` points high.
pub(super) fn compose(parts: &[Placed], height: f64, fonts: &mut Fonts, writer: &mut Writer) -> (String, String) {
    // From here on, lengths are in CSS pixels from the top left corner.
    let code = format!("{POINTS_A_PIXEL} 0 0 -{POINTS_A_PIXEL} 0 {height} cm\n");
    let mut stream = Stream { code, fonts, writer, used_fonts: BTreeSet::new(), used_artwork: BTreeSet::new() };
    parts.iter().for_each(|placed| stream.place(placed));
    let named = |prefix: char, ids: &BTreeSet<Id>| list(ids.iter().map(|id| format!("/{prefix}{} {id}", id.0)));
    let resources =
        format!("<</Font<<{}>>/XObject<<{}>>>>", named('F', &stream.used_fonts), named('X', &stream.used_artwork));
    (stream.code, resources)
}

/// A length to the nearest hundredth of a pixel. Adding zero turns a negative zero into a plain one.
fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

impl Stream<'_> {
    fn place(&mut self, Placed { paint, offset, mcid }: &Placed) {
        let _ = match mcid {
            Some(mcid) => writeln!(self.code, "/Span<</MCID {mcid}>>BDC"),
            None => writeln!(self.code, "/Artifact BMC"),
        };
        match paint {
            Paint::Artwork(artwork) => {
                let id = self.writer.shared(artwork);
                self.used_artwork.insert(id);
                let _ = writeln!(
                    self.code,
                    "q 1 0 0 1 {} {} cm/X{} Do Q",
                    rounded(offset.right),
                    rounded(offset.down),
                    id.0
                );
            }
            Paint::Text(texts) => texts.iter().for_each(|text| self.text(text, *offset)),
        }
        self.code += "EMC\n";
    }

    fn text(&mut self, text: &Text, offset: Offset) {
        const SHOW: &str = ">Tj\n";
        self.code.extend(["q BT\n", &text.colour]);
        let mut chosen = None;
        // Where the current string began, and where its next glyph would go.
        let mut start: Option<(f64, f64)> = None;
        let mut pen = None;
        for item in &text.items {
            let positioned = match item {
                Item::Glyph(positioned) => positioned,
                Item::Mark(operator) => {
                    self.code += operator;
                    pen = None;
                    continue;
                }
            };
            let x = rounded(positioned.x + offset.right);
            let y = rounded(positioned.y + offset.down);
            let size = rounded(positioned.size);
            let (font, code) = self.fonts.encode(&positioned.glyph, self.writer);
            if chosen.replace((font, size)) != Some((font, size)) {
                self.used_fonts.insert(font);
                let _ = writeln!(self.code, "/F{} {size} Tf", font.0);
                pen = None;
            }
            let origin = match pen {
                Some((pen_x, pen_y)) if pen_y == y && f64::abs(pen_x - x) < TOLERANCE => {
                    self.code.truncate(self.code.len() - SHOW.len());
                    pen_x
                }
                _ => {
                    // The y axis points down on the page, and up within text.
                    let _ = match start.replace((x, y)) {
                        Some((last_x, last_y)) => {
                            write!(self.code, "{} {} Td<", rounded(x - last_x), rounded(last_y - y))
                        }
                        None => write!(self.code, "1 0 0 -1 {x} {y} Tm<"),
                    };
                    x
                }
            };
            self.code.extend([code, SHOW]);
            pen = Some((origin + positioned.advance(), y));
        }
        self.code += "ET Q\n";
    }
}
