//! Reads a text object, which is what stands between `BT` and `ET`, into positioned glyphs.

use lopdf::Dictionary;

use super::{error::Result, operands, operator, reader::Reader, unicode};
use crate::{
    digest::Hashed,
    pdf::text::{Glyph, Item, Positioned, Text},
};

/// This begins a cluster of glyphs, and is followed by the text that they stand for.
const CLUSTER: &[u8] = b"/Span<</ActualText ";

/// The parts of the graphics state that text depends on.
#[derive(Clone)]
pub(super) struct State {
    /// From the current coordinates to CSS pixels.
    pub(super) transform: Transform,
    /// The operator that set the colour.
    pub(super) colour: String,
}

/// One of PDF's transformation matrices.
#[derive(Clone, Copy)]
pub(super) struct Transform([f64; 6]);

impl Transform {
    pub(super) fn new(numbers: [f64; 6]) -> Self {
        Self(numbers)
    }

    /// The transform that does `first` and then this one.
    pub(super) fn after(self, first: Self) -> Self {
        let [a, b, c, d, e, f] = self.0;
        let turned = |x: f64, y: f64| (a * x + c * y, b * x + d * y);
        let [across, up, origin] = [0, 2, 4].map(|index| turned(first.0[index], first.0[index + 1]));
        Self([across.0, across.1, up.0, up.1, origin.0 + e, origin.1 + f])
    }

    /// The origin and the scale of text that is drawn with this transform, if it stands upright.
    fn upright(self) -> Result<(f64, f64, f64)> {
        const TOLERANCE: f64 = 1e-4;
        let [a, b, c, d, x, y] = self.0;
        let is_upright = a > 0.0 && [a + d, b, c].iter().all(|number| number.abs() < TOLERANCE);
        if is_upright { Ok((x, y, a)) } else { Err("some text is slanted or turned".into()) }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn text<'c>(
        &mut self,
        code: impl Iterator<Item = &'c [u8]>,
        resources: &'a Dictionary,
        state: &State,
    ) -> Result<Text> {
        let mut items = Vec::new();
        let mut font = None;
        let mut line_start = state.transform;
        // How far the glyphs since the line's start have moved the pen.
        let mut advance = 0.0;
        // For each piece of marked content that is open: its index among the items, and its text if it is a cluster.
        let mut open = Vec::new();
        for line in code {
            match operator(line) {
                b"Tf" => {
                    let name_length = line.iter().position(|&byte| byte == b' ').unwrap_or_default();
                    let (name, size) = line.split_at(name_length);
                    let id = self.look_up(resources, "Font", name.strip_prefix(b"/").unwrap_or_default());
                    let [size] = operands(size.trim_ascii_start())?;
                    font = Some((id.ok_or("a font is missing")?, size));
                }
                b"Tm" => {
                    line_start = state.transform.after(Transform::new(operands(line)?));
                    advance = 0.0;
                }
                b"Tj" => {
                    let (before, string) = unicode::first_string(line)?;
                    if operator(before) == b"Td" {
                        let [right, up] = operands(before)?;
                        line_start = line_start.after(Transform::new([1.0, 0.0, 0.0, 1.0, right, up]));
                        advance = 0.0;
                    } else if !before.is_empty() {
                        return Err("some text is placed with unknown operators".into());
                    }
                    let (id, size) = font.ok_or("some text has no font")?;
                    let (x, y, scale) = line_start.upright()?;
                    for glyph in self.glyphs(id, &string)? {
                        let positioned = Positioned { glyph, x: x + advance, y, size: size * scale };
                        advance += positioned.advance();
                        items.push(Item::Glyph(positioned));
                    }
                }
                b"BMC" | b"BDC" => {
                    let string = line.strip_prefix(CLUSTER).map(unicode::first_string).transpose()?;
                    open.push((items.len(), string.map(|(_, string)| unicode::text(&string))));
                    items.push(mark(line)?);
                }
                b"EMC" => {
                    items.push(mark(line)?);
                    if let (start, Some(text)) = open.pop().ok_or("marked content ends twice")? {
                        end_cluster(&mut items, start, &text);
                    }
                }
                _ => return Err("some text is written with unknown operators".into()),
            }
        }
        items.shrink_to_fit();
        Ok(Text { colour: state.colour.clone(), items })
    }
}

fn mark(line: &[u8]) -> Result<Item> {
    Ok(Item::Mark(str::from_utf8(line).map_err(|_| "some marked content is not text")?.to_owned()))
}

/// Puts the cluster from `start` on into a form that does not depend on the rest of the document. For a glyph with no
/// character of its own, such as a ligature, Chrome's choice of text and of whether to write a cluster depends on what
/// it printed earlier. So each glyph gets one character of the cluster's text and the last gets the rest, and a cluster
/// of one glyph loses its marks.
fn end_cluster(items: &mut Vec<Item>, start: usize, text: &str) {
    let count = items[start..].iter().filter(|item| matches!(item, Item::Glyph(_))).count();
    let mut characters = text.chars();
    let mut left = count;
    for item in &mut items[start..] {
        let Item::Glyph(Positioned { glyph, .. }) = item else { continue };
        left -= 1;
        let text = characters.by_ref().take(if left == 0 { usize::MAX } else { 1 }).collect();
        *glyph = Hashed::new(Glyph { face: glyph.face.clone(), shape: glyph.shape.clone(), width: glyph.width, text });
    }
    if count == 1 {
        items.pop();
        items.remove(start);
    }
}
