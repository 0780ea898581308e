//! Copies artwork, which is all that a content stream paints apart from text.

use lopdf::{Dictionary, ObjectId};

use super::{colour::grey_if_neutral, error::Result, lines, operator, reader::Reader};
use crate::{
    digest::{Hashed, digest},
    pdf::object::{Object, Resources},
};

/// The kinds of resource that artwork refers to by name.
const KINDS: [&str; 5] = ["ExtGState", "XObject", "Pattern", "Shading", "ColorSpace"];
/// A shape with less code than this is left inline, where it takes less room than it would as a shared XObject.
const LEAST_SHARED_BYTES: usize = 400;
/// The operators that build a path, and those that then paint it.
const BUILDING: [&str; 7] = ["m", "l", "c", "v", "y", "h", "re"];
const PAINTING: [&str; 5] = ["f", "f*", "S", "B", "B*"];
/// The operators that set the graphics state or the clip, and paint nothing.
const SETTING: [&str; 8] = ["q", "Q", "cm", "rg", "gs", "re", "n", ""];

/// Whether a line ends in one of these operators.
fn is_any(line: &[u8], operators: &[&str]) -> bool {
    let operator = operator(line);
    operators.iter().any(|each| each.as_bytes() == operator)
}

/// The lines at the start of `code` that all pass a test.
fn start_of(code: &[u8], passes: impl Fn(&[u8]) -> bool) -> &[u8] {
    &code[..lines(code).take_while(|line| passes(line)).map(<[u8]>::len).sum()]
}

impl<'a> Reader<'a> {
    /// Makes `code` a form XObject with these `entries`, unless it paints nothing. Each long shape in it becomes an
    /// XObject of its own, so that a file holds a symbol or a picture once.
    pub(super) fn artwork(
        &mut self,
        mut code: &[u8],
        resources: &'a Dictionary,
        entries: Object,
    ) -> Result<Option<Hashed<Object>>> {
        if lines(code).all(|line| is_any(line, &SETTING)) {
            return Ok(None);
        }
        let mut copy = Vec::new();
        let mut used = Resources::default();
        let mut last = &b""[..];
        while let Some(line) = lines(code).next() {
            let shape = shape(last, code);
            match shape {
                Some(shape) => copy.extend((used.add("XObject", self.shape(shape, resources)?) + " Do\n").bytes()),
                None => self.copy_line(line, resources, &mut used, &mut copy)?,
            }
            last = line;
            code = &code[shape.unwrap_or(line).len()..];
        }
        Ok(Some(Hashed::new(entries.with_content(&copy, &used))))
    }

    fn shape(&mut self, code: &[u8], resources: &'a Dictionary) -> Result<Hashed<Object>> {
        let key = digest(code);
        if let Some(known) = self.shapes.get(&key) {
            return Ok(known.clone());
        }
        let reach = reach(code);
        let mut used = Resources::default();
        let code = self.renamed(code, resources, &mut used)?;
        let entries = Object::new(format!("/Subtype/Form/BBox[-{reach} -{reach} {reach} {reach}]"));
        let shape = Hashed::new(entries.with_content(&code, &used));
        self.shapes.insert(key, shape.clone());
        Ok(shape)
    }

    /// Copies `code` with each resource under its new name, and adds those resources to `used`.
    pub(super) fn renamed(&mut self, code: &[u8], resources: &'a Dictionary, used: &mut Resources) -> Result<Vec<u8>> {
        let mut copy = Vec::with_capacity(code.len());
        lines(code).try_for_each(|line| self.copy_line(line, resources, used, &mut copy))?;
        Ok(copy)
    }

    fn copy_line(
        &mut self,
        line: &[u8],
        resources: &'a Dictionary,
        used: &mut Resources,
        copy: &mut Vec<u8>,
    ) -> Result<()> {
        let line = grey_if_neutral(line);
        let mut stretches = line.split(|&byte| byte == b'/');
        copy.extend(stretches.next().unwrap_or_default());
        for stretch in stretches {
            let (name, rest) = stretch.split_at(stretch.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count());
            if self.look_up(resources, "Font", name).is_some() {
                return Err("some text is a part of the artwork".into());
            }
            match KINDS.into_iter().find_map(|kind| Some((kind, self.look_up(resources, kind, name)?))) {
                Some((kind, id)) => copy.extend(used.add(kind, self.object(id)?).bytes()),
                None => copy.extend([b"/", name].concat()),
            }
            copy.extend(rest);
        }
        Ok(())
    }

    pub(super) fn look_up(&self, resources: &Dictionary, kind: &str, name: &[u8]) -> Option<ObjectId> {
        let names = resources.get_deref(kind.as_bytes(), self.document).ok()?.as_dict().ok()?;
        names.get(name).ok()?.as_reference().ok()
    }
}

/// Returns the long shape at the start of `code`, if there is one. `last` is the line before it. Such a shape leaves
/// the graphics state unchanged for what follows, so it can become an XObject.
fn shape<'c>(last: &[u8], code: &'c [u8]) -> Option<&'c [u8]> {
    let is_long = |shape: &[u8]| shape.len() >= LEAST_SHARED_BYTES;
    if is_any(last, &["cm"]) {
        // After a `cm` has placed and scaled it, a symbol or a picture has the same code wherever it is drawn. It may
        // set colours only if a `Q` follows, which restores them.
        let figure = start_of(code, |line| !is_any(line, &["q", "Q", "cm", "Do", "scn", "sh"]));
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

/// A generous bound for a shape. No rectangle or stroke reaches as far from the origin as three times the largest
/// number in the shape's code.
fn reach(shape: &[u8]) -> f64 {
    let numbers =
        shape.split(u8::is_ascii_whitespace).filter_map(|word| str::from_utf8(word).ok()?.parse::<f64>().ok());
    (numbers.map(f64::abs).fold(0.0, f64::max) * 3.0).ceil()
}
