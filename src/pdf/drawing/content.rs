//! Parses a content stream into a drawing.
//!
//! The parser works line by line, because Chrome ends a line after each operator that matters here, and never within a
//! string. It copies all other lines unchanged, apart from the names of resources.

use lopdf::{Dictionary, ObjectId};

use super::{
    error::Result,
    model::{Drawing, Glyph, Part},
    reader::Reader,
    unicode,
};
use crate::digest::Hashed;

/// The kinds of resource that code refers to by name, apart from fonts.
const KINDS: [&str; 5] = ["ExtGState", "XObject", "Pattern", "Shading", "ColorSpace"];
/// A shape with less code than this is left inline, where it takes less room than it would as a shared XObject.
const LEAST_SHARED_BYTES: usize = 400;
/// The operators that build a path, and those that then paint it.
const BUILDING: [&str; 7] = ["m", "l", "c", "v", "y", "h", "re"];
const PAINTING: [&str; 5] = ["f", "f*", "S", "B", "B*"];
/// This starts a cluster of glyphs, and is followed by the text that they stand for.
const CLUSTER: &[u8] = b"/Span<</ActualText ";

/// The lines of `code`, each with its line feed.
pub(super) fn lines(code: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    code.split_inclusive(|&byte| byte == b'\n')
}

/// The lines at the start of `code` that all pass a test.
fn start_of(code: &[u8], passes: impl Fn(&[u8]) -> bool) -> &[u8] {
    &code[..lines(code).take_while(|line| passes(line)).map(<[u8]>::len).sum()]
}

/// Whether a line ends in one of these operators.
fn is_any(line: &[u8], operators: &[&str]) -> bool {
    let operator = line.trim_ascii_end().rsplit(|&byte| byte == b' ').next();
    operators.iter().any(|each| Some(each.as_bytes()) == operator)
}

/// A cluster whose end has not been read yet.
struct Cluster<'c> {
    opening: &'c [u8],
    text: String,
    /// The index of its first part in the drawing.
    start: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn drawing(&mut self, mut code: &[u8], resources: &'a Dictionary) -> Result<Drawing> {
        let mut drawing = Drawing::default();
        let mut last = &b""[..];
        while let Some(line) = lines(code).next() {
            let length = if last == b"BT\n" {
                let text = start_of(code, |line| line != b"ET\n");
                self.text(text, resources, &mut drawing)?;
                text.len()
            } else if let Some(shape) = shape(last, code) {
                let mut inner = Drawing::default();
                lines(shape).try_for_each(|line| self.copy(line, resources, &mut inner))?;
                drawing.append(self.wrap_in_xobject(inner, bounds(shape)));
                shape.len()
            } else {
                self.copy(line, resources, &mut drawing)?;
                line.len()
            };
            last = line;
            code = &code[length..];
        }
        Ok(drawing)
    }

    /// Copies a line, with each resource under its new name.
    fn copy(&mut self, line: &[u8], resources: &'a Dictionary, drawing: &mut Drawing) -> Result<()> {
        let mut stretches = line.split(|&byte| byte == b'/');
        drawing.write(stretches.next().unwrap_or_default());
        for stretch in stretches {
            let (name, rest) = stretch.split_at(stretch.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count());
            match KINDS.into_iter().find_map(|kind| Some((kind, self.look_up(resources, kind, name)?))) {
                Some((kind, id)) => drawing.refer(kind, self.resource(id)?),
                None => drawing.write(&[b"/", name].concat()),
            }
            drawing.write(rest);
        }
        Ok(())
    }

    fn look_up(&self, resources: &Dictionary, kind: &str, name: &[u8]) -> Option<ObjectId> {
        let names = resources.get_deref(kind.as_bytes(), self.document).ok()?.as_dict().ok()?;
        names.get(name).ok()?.as_reference().ok()
    }

    /// Reads what stands between `BT` and `ET`.
    fn text(&mut self, code: &[u8], resources: &'a Dictionary, drawing: &mut Drawing) -> Result<()> {
        let mut font = None;
        let mut size = "";
        let mut cluster = None::<Cluster>;
        for line in lines(code) {
            if let Some(choice) = line.strip_suffix(b" Tf\n") {
                let choice = str::from_utf8(choice).ok().and_then(|choice| choice.strip_prefix('/')?.split_once(' '));
                let (name, new_size) = choice.ok_or("a font has no size")?;
                let id = self.look_up(resources, "Font", name.as_bytes()).ok_or("a font is missing")?;
                font = self.can_split_into_glyphs(id).then_some(id);
                if font.is_none() {
                    // A later Chrome may embed other kinds of font. Such a font is kept whole, and still shows rightly.
                    drawing.refer("Font", self.resource(id)?);
                    drawing.write(format!(" {new_size} Tf\n").as_bytes());
                    size = "";
                } else if size != new_size {
                    size = new_size;
                    drawing.parts.push(Part::TextSize(size.to_owned()));
                }
            } else if font.is_none() && is_any(line, &["Tj", "TJ"]) {
                drawing.write(line);
            } else if let Some((font, shown)) = font.zip(line.strip_suffix(b" Tj\n")) {
                let (moves, string) = unicode::first_string(shown)?;
                drawing.write(moves);
                drawing.parts.extend(self.glyphs(font, &string)?.into_iter().map(Part::Glyph));
            } else if let Some(rest) = line.strip_prefix(CLUSTER) {
                let text = unicode::text(&unicode::first_string(rest)?.1);
                // An empty part marks where the cluster starts. Without it, the cluster's code would be appended to the
                // part before.
                drawing.parts.push(Part::Code(Vec::new()));
                cluster = Some(Cluster { opening: line, text, start: drawing.parts.len() - 1 });
            } else if let Some(cluster) = cluster.take_if(|_| line == b"EMC\n") {
                drawing.close(&cluster);
            } else if is_any(line, &["Tj", "TJ"]) {
                return Err("its text is written with unknown operators".into());
            } else {
                self.copy(line, resources, drawing)?;
            }
        }
        Ok(())
    }
}

impl Drawing {
    fn append(&mut self, other: Self) {
        for part in other.parts {
            match part {
                Part::Code(code) => self.write(&code),
                text => self.parts.push(text),
            }
        }
        self.resources.extend(other.resources);
    }

    /// Ends a cluster, and puts it into a form that does not depend on the rest of the document. For a glyph with no
    /// character of its own, such as a ligature, Chrome's choice of text and of whether to write a cluster depends on
    /// what it printed earlier. So each glyph gets one character of the cluster's text and the last gets the rest, and
    /// a cluster of one glyph loses its markers.
    fn close(&mut self, cluster: &Cluster) {
        let mut inner = Self { parts: self.parts.split_off(cluster.start), ..Self::default() };
        let count = inner.parts.iter().filter(|part| matches!(part, Part::Glyph(_))).count();
        let mut characters = cluster.text.chars();
        let mut left = count;
        for part in &mut inner.parts {
            let Part::Glyph(glyph) = part else { continue };
            left -= 1;
            let text = characters.by_ref().take(if left == 0 { usize::MAX } else { 1 }).collect();
            *glyph = Hashed::new(Glyph { face: glyph.face.clone(), shape: glyph.shape.clone(), text });
        }
        if count == 1 {
            self.append(inner);
        } else {
            self.write(cluster.opening);
            self.append(inner);
            self.write(b"EMC\n");
        }
    }
}

/// Returns the long shape at the start of `code`, if there is one. `last` is the line before it. Such a shape leaves
/// the graphics state unchanged for what follows, so it can become an XObject, which is compressed once and stored once
/// in each file.
fn shape<'c>(last: &[u8], code: &'c [u8]) -> Option<&'c [u8]> {
    let is_long = |shape: &[u8]| shape.len() >= LEAST_SHARED_BYTES;
    if is_any(last, &["cm"]) {
        // After a `cm` has placed and scaled it, a symbol or a picture has the same code wherever it is drawn. It may
        // set colours only if a `Q` follows, which restores them.
        let figure = start_of(code, |line| !is_any(line, &["q", "Q", "BT", "cm", "Do", "scn", "sh"]));
        if is_long(figure) && code[figure.len()..].starts_with(b"Q\n") {
            return Some(figure);
        }
    }
    if is_any(last, &BUILDING) {
        return None;
    }
    let paths = start_of(code, |line| is_any(line, &BUILDING) || is_any(line, &PAINTING));
    let is_painted = lines(paths).last().is_some_and(|line| is_any(line, &PAINTING));
    (is_long(paths) && is_painted).then_some(paths)
}

/// A generous bounding box for a shape. No rectangle or stroke reaches as far from the origin as three times the
/// largest number in the shape's code.
fn bounds(shape: &[u8]) -> [f64; 4] {
    let numbers =
        shape.split(u8::is_ascii_whitespace).filter_map(|word| str::from_utf8(word).ok()?.parse::<f64>().ok());
    let reach = (numbers.map(f64::abs).fold(0.0, f64::max) * 3.0).ceil();
    [-reach, -reach, reach, reach]
}

#[cfg(test)]
mod tests {
    use lopdf::{Document, dictionary};

    use super::*;

    #[test]
    fn a_font_of_an_unknown_kind_is_kept_with_its_text() {
        let mut document = Document::new();
        let font = document.add_object(dictionary! { "Subtype" => "Type1", "BaseFont" => "Helvetica" });
        let resources = dictionary! { "Font" => dictionary! { "F4" => font } };
        let drawing = Reader::new(&document).drawing(b"BT\n/F4 9 Tf\n(a/F4) Tj\nET\n", &resources).ok().unwrap();
        let ([Part::Code(code)], Some(("Font", name))) = (drawing.parts.as_slice(), drawing.resources.keys().next())
        else {
            panic!("the drawing is more than code and a font");
        };
        assert_eq!(String::from_utf8_lossy(code), format!("BT\n/{name} 9 Tf\n(a/F4) Tj\nET\n"));
    }
}
