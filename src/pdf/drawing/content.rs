//! A stream of operators, read into a drawing.
//!
//! Chrome ends a line after each operator that matters here, and never within a string. Other lines are copied unread.

use lopdf::{Dictionary, ObjectId};

use super::{Drawing, Glyph, Part, Result, reader::Reader, unicode};
use crate::digest::Known;

/// The kinds of resource that code refers to by name, apart from fonts.
const KINDS: [&str; 5] = ["ExtGState", "XObject", "Pattern", "Shading", "ColorSpace"];
/// A shape with less code than this takes less room where it stands than as an object of its own.
const LEAST_SHARED_BYTES: usize = 400;
/// This starts a cluster of glyphs, and is followed by the text that they stand for.
const CLUSTER: &[u8] = b"/Span<</ActualText ";

/// Each line, with its end.
pub(super) fn lines(code: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    code.split_inclusive(|&byte| byte == b'\n')
}

/// A cluster whose end has not been read yet.
struct Cluster<'c> {
    opening: &'c [u8],
    text: String,
    /// Where its parts begin.
    start: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn drawing(&mut self, mut code: &[u8], resources: &'a Dictionary) -> Result<Drawing> {
        let mut drawing = Drawing::default();
        while let Some(line) = lines(code).next() {
            code = &code[line.len()..];
            self.copy(line, resources, &mut drawing)?;
            if line == b"BT\n" {
                let length = lines(code).take_while(|&line| line != b"ET\n").map(<[u8]>::len).sum();
                self.text(&code[..length], resources, &mut drawing)?;
                code = &code[length..];
            } else if let Some(shape) = line.ends_with(b" cm\n").then(|| lone_shape(code)).flatten() {
                let mut inner = Drawing::default();
                lines(shape).try_for_each(|line| self.copy(line, resources, &mut inner))?;
                let call = self.apart(inner, bounds(shape));
                drawing.append(call);
                code = &code[shape.len()..];
            }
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
        let (mut font, mut size, mut cluster) = (None, "", None::<Cluster>);
        for line in lines(code) {
            if let Some(choice) = line.strip_suffix(b" Tf\n") {
                let choice = str::from_utf8(choice).ok().and_then(|choice| choice.strip_prefix('/')?.split_once(' '));
                let (name, new_size) = choice.ok_or("a font has no size")?;
                font = self.look_up(resources, "Font", name.as_bytes());
                if size != new_size {
                    size = new_size;
                    drawing.parts.push(Part::TextSize(size.to_owned()));
                }
            } else if let Some(shown) = line.strip_suffix(b" Tj\n") {
                let (moves, string) = unicode::first_string(shown)?;
                drawing.write(moves);
                let glyphs = self.glyphs(font.ok_or("some text has no font")?, &string)?;
                drawing.parts.extend(glyphs.into_iter().map(Part::Glyph));
            } else if let Some(rest) = line.strip_prefix(CLUSTER) {
                let text = unicode::text(&unicode::first_string(rest)?.1);
                // Code that follows must not join the part before the cluster.
                drawing.parts.push(Part::Code(Vec::new()));
                cluster = Some(Cluster { opening: line, text, start: drawing.parts.len() - 1 });
            } else if let Some(cluster) = cluster.take_if(|_| line == b"EMC\n") {
                drawing.close(&cluster);
            } else if line.ends_with(b"TJ\n") {
                return Err("its text is set in an unknown way".into());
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

    /// Which text Chrome gives a glyph that has no character of its own, and whether it then needs a cluster, depends on
    /// what it printed before. So a cluster's text is shared out among its glyphs, and a lone glyph needs no cluster.
    fn close(&mut self, cluster: &Cluster) {
        let mut inner = Self { parts: self.parts.split_off(cluster.start), ..Self::default() };
        let count = inner.parts.iter().filter(|part| matches!(part, Part::Glyph(_))).count();
        let (mut characters, mut left) = (cluster.text.chars(), count);
        for part in &mut inner.parts {
            let Part::Glyph(glyph) = part else { continue };
            left -= 1;
            let text = characters.by_ref().take(if left == 0 { usize::MAX } else { 1 }).collect();
            *glyph = Known::new(Glyph { face: glyph.face.clone(), shape: glyph.shape.clone(), text });
        }
        let (opening, closing): (&[u8], &[u8]) = if count > 1 { (cluster.opening, b"EMC\n") } else { (b"", b"") };
        self.write(opening);
        self.append(inner);
        self.write(closing);
    }
}

/// The paths at the start of `code`, if they are long and all that is drawn before the next `Q`. A mark or a picture is
/// such a shape, and has the same code at every place and size.
fn lone_shape(code: &[u8]) -> Option<&[u8]> {
    const NOT_PATHS: [&[u8]; 7] = [b"q\n", b"Q\n", b"BT\n", b" cm\n", b" Do\n", b" scn\n", b" sh\n"];
    let paths = lines(code).take_while(|line| !NOT_PATHS.iter().any(|operator| line.ends_with(operator)));
    let (shape, rest) = code.split_at(paths.map(<[u8]>::len).sum());
    (shape.len() >= LEAST_SHARED_BYTES && rest.starts_with(b"Q\n")).then_some(shape)
}

/// A box that holds a shape. A rectangle's far edge with its stroke is the sum of at most three of its numbers.
fn bounds(shape: &[u8]) -> [f32; 4] {
    let numbers = shape.split(u8::is_ascii_whitespace).filter_map(|word| str::from_utf8(word).ok()?.parse::<f32>().ok());
    let reach = (numbers.map(f32::abs).fold(0.0, f32::max) * 3.0).ceil();
    [-reach, -reach, reach, reach]
}
