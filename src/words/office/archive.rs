//! An office file: a zip archive of XML parts, which are read as streams within the budget.
//!
//! The crates for these formats load styles, strings and repeated cells whole, so that a file of 1 KB can cost them
//! gigabytes, and they cannot be stopped halfway.

use std::io::{BufReader, Cursor, Read, Take};

use quick_xml::{
    Reader,
    escape::{resolve_xml_entity, unescape},
    events::{BytesStart, Event},
};
use zip::ZipArchive;

use crate::{
    problem::Result,
    words::{Budget, limits::damaged},
};

/// An archive's directory takes up to this many times its own size once it is read.
const DIRECTORY_GROWTH: usize = 8;
/// No tag or run of text in a real document is longer, and the parser holds each one whole.
const LONGEST_PIECE: u64 = 1 << 20;
/// No real document nests deeper, and the parser remembers each open element.
const DEEPEST: usize = 200;
/// No workbook that anyone would look for a list in has more parts.
const MOST_RELATED: usize = 2000;
/// The budget is drawn on in steps of this many bytes, which take about a millisecond to parse.
const STEP: u64 = 64 << 10;

pub(in crate::words) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    pub(super) budget: &'a Budget<'a>,
}

/// The parts that one part refers to, each after its id and its kind.
pub(super) struct Related(Vec<[String; 3]>);

impl Related {
    /// The part of this id or kind.
    pub(super) fn find(&self, wanted: &str) -> Option<String> {
        self.0.iter().find(|[id, kind, _]| id == wanted || kind == wanted).map(|[.., part]| part.clone())
    }
}

/// A step through a part. Names come without their prefixes, which writers choose freely.
pub(super) enum Piece<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

/// What to do after a piece.
#[derive(PartialEq)]
pub(super) enum Next {
    GoOn,
    /// Pass over the element that was just opened, and its end.
    Skip,
    Stop,
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8], budget: &'a Budget<'a>) -> Result<Self> {
        const ENTRY: &[u8] = b"PK\x01\x02";
        let directory = bytes.windows(ENTRY.len()).position(|start| start == ENTRY).map_or(0, |at| bytes.len() - at);
        budget.hold(directory * DIRECTORY_GROWTH)?;
        Ok(Self { zip: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, budget })
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.zip.index_for_name(part).is_some()
    }

    /// The type that an OpenDocument file declares, or nothing.
    pub(super) fn media_type(&mut self) -> String {
        const LONGEST: u64 = 100;
        let mut text = String::new();
        if let Ok(file) = self.zip.by_name("mimetype") {
            // A type that cannot be read is no type.
            let _ = file.take(LONGEST).read_to_string(&mut text);
        }
        text
    }

    /// The relationships of `part`, or with no name those of the whole file. Charts are left out.
    pub(super) fn related(&mut self, part: &str) -> Result<Related> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |at| at + 1));
        let listing = format!("{folder}_rels/{name}.rels");
        let mut related = Vec::new();
        let budget = self.budget;
        if self.has(&listing) {
            self.walk(&listing, |piece| {
                if let Piece::Open("Relationship", attributes) = piece {
                    let [id, kind, target] =
                        ["Id", "Type", "Target"].map(|name| attributes.get(name).unwrap_or_default());
                    budget.hold(2 * (id.len() + kind.len() + folder.len() + target.len()))?;
                    let part = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
                    let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                    related.extend((kind != "chartsheet").then_some([id, kind, part]));
                }
                Ok(if related.len() < MOST_RELATED { Next::GoOn } else { Next::Stop })
            })?;
        }
        Ok(Related(related))
    }

    /// Hands each piece of `part` to `visit`.
    pub(super) fn walk(&mut self, part: &str, mut visit: impl FnMut(Piece) -> Result<Next>) -> Result<()> {
        let file = self.zip.by_name(part).map_err(damaged)?;
        // The declared size may be false, so what comes out beyond it is counted too.
        let mut paid = file.size();
        self.budget.unpack(usize::try_from(paid).unwrap_or(usize::MAX))?;
        let mut reader: Reader<Take<_>> = Reader::from_reader(BufReader::new(file).take(0));
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        let mut depth = 0;
        let mut skipping_from = None;
        let mut looked_at = 0;
        loop {
            buffer.clear();
            reader.get_mut().set_limit(LONGEST_PIECE);
            let event = reader.read_event_into(&mut buffer).map_err(damaged)?;
            if reader.get_ref().limit() == 0 || depth > DEEPEST {
                return Err(damaged("its XML is unlike any document's"));
            }
            let position = reader.buffer_position();
            if position >= looked_at + STEP {
                self.budget.unpack(position.saturating_sub(paid) as usize)?;
                paid = paid.max(position);
                looked_at = position;
            }
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth -= 1,
                Event::Eof => return Ok(()),
                _ => {}
            }
            if let Some(outer) = skipping_from {
                skipping_from = (depth > outer).then_some(outer);
                continue;
            }
            match hand_over(&event, &mut visit)? {
                Next::GoOn => {}
                Next::Skip => skipping_from = Some(depth - 1),
                Next::Stop => return Ok(()),
            }
        }
    }
}

fn hand_over(event: &Event, visit: &mut impl FnMut(Piece) -> Result<Next>) -> Result<Next> {
    match event {
        Event::Start(element) => visit(Piece::Open(element.local_name().as_ref(), Attributes(element))),
        Event::End(element) => visit(Piece::Close(element.local_name().as_ref())),
        Event::Text(text) => visit(Piece::Text(text)),
        Event::CData(text) => visit(Piece::Text(text)),
        Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
            Some(character) => visit(Piece::Text(character.encode_utf8(&mut [0; 4]))),
            None => visit(Piece::Text(resolve_xml_entity(entity).unwrap_or_default())),
        },
        _ => Ok(Next::GoOn),
    }
}

impl Attributes<'_> {
    pub(super) fn get(self, name: &str) -> Option<String> {
        // The check for repeated names is quadratic.
        let mut attributes = self.0.attributes();
        let found =
            attributes.with_checks(false).map_while(Result::ok).find(|one| one.key.local_name().as_ref() == name);
        Some(unescape(&found?.value).ok()?.into_owned())
    }

    pub(super) fn number(self, name: &str) -> Option<usize> {
        self.get(name)?.parse::<u32>().ok().map(|number| number as usize)
    }
}
