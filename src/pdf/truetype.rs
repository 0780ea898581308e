//! TrueType fonts, taken apart into outlines and put together again. Only the tables that a PDF needs are kept.
//!
//! The numbers here are offsets from the OpenType specification.

use std::{borrow::Cow, collections::BTreeMap, ops::Range};

use super::{
    object::ALLOCATION_BYTES,
    text::{Number, Shape},
};
use crate::digest::Hashed;

/// A PDF gives the widths of such a font in thousandths of its size.
pub(super) const WIDTH_UNIT: f64 = 0.001;
/// Glyph 0 has no contours and no instructions. It still has a header, since font checkers refuse an empty `glyf`.
const BLANK_GLYPH: [u8; 12] = [0; 12];

const TABLE_COUNT: usize = 4;
const DIRECTORY: usize = 12;
const RECORD_BYTES: usize = 16;
const HEAD_CHECKSUM: usize = 8;
const HEAD_UNITS_AN_EM: usize = 18;
const HEAD_HAS_LONG_OFFSETS: usize = 50;
const HHEA_METRICS: usize = 34;
const MAXP_GLYPHS: usize = 4;
/// In a glyph that is made of others, their records start here. Each has flags, a glyph's number and some arguments.
const FIRST_COMPONENT: usize = 10;
/// For each of a component's flags, the bytes that it adds to the shortest record.
const COMPONENT_EXTRAS: [(u16, usize); 4] = [(0x01, 2), (0x08, 2), (0x40, 4), (0x80, 8)];
const SHORTEST_COMPONENT: usize = 6;
const MORE_COMPONENTS: u16 = 0x20;
/// With its checksum in place, a font's words add up to this.
const WHOLE_SUM: u32 = 0xB1B0_AFBA;

type Tag = [u8; 4];

/// A font file.
pub(super) struct Program {
    bytes: Cow<'static, [u8]>,
    tables: BTreeMap<Tag, Range<usize>>,
}

/// The tables that all the glyphs of a font need, with nothing in them that belongs to one subset.
#[derive(Hash)]
pub(super) struct Common(BTreeMap<Tag, Vec<u8>>);

#[derive(Hash)]
pub(super) struct Outline {
    /// Its entry in `glyf`, with 0 for the number of each component.
    data: Vec<u8>,
    /// The glyphs that it is made of, each with the place of its number in `data`.
    components: Vec<(usize, Hashed<Outline>)>,
    advance: u16,
    left_bearing: u16,
}

fn short(bytes: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(offset..)?.first_chunk()?))
}

fn long(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?) as usize)
}

fn put(bytes: &mut [u8], offset: usize, new: &[u8]) -> Option<()> {
    bytes.get_mut(offset..offset + new.len()).map(|old| old.copy_from_slice(new))
}

impl Program {
    pub(super) fn new(bytes: Cow<'static, [u8]>) -> Option<Self> {
        let mut tables = BTreeMap::new();
        for index in 0..usize::from(short(&bytes, TABLE_COUNT)?) {
            // A record holds a tag, a checksum, an offset and a length.
            let record = bytes.get(DIRECTORY + index * RECORD_BYTES..)?;
            let start = long(record, 8)?;
            let length = long(record, 12)?;
            tables.insert(*record.first_chunk()?, start..start + length);
        }
        Some(Self { bytes, tables })
    }

    fn table(&self, tag: &Tag) -> Option<&[u8]> {
        self.bytes.get(self.tables.get(tag)?.clone())
    }

    pub(super) fn common(&self) -> Option<Common> {
        let tags = [b"head", b"hhea", b"maxp", b"cvt ", b"fpgm", b"prep"];
        let mut common = Common(tags.iter().filter_map(|&tag| Some((*tag, self.table(tag)?.to_vec()))).collect());
        common.prepare(0)?;
        Some(common)
    }

    /// The shape and the width of the glyph with this number.
    pub(super) fn glyph(&self, number: u16) -> Option<(Shape, Number)> {
        let outline = self.outline(number)?;
        let units_an_em = short(self.table(b"head")?, HEAD_UNITS_AN_EM)?.max(1);
        let width = f64::from(outline.advance) * WIDTH_UNIT.recip() / f64::from(units_an_em);
        Some((Shape::Outline(outline), Number(width)))
    }

    fn outline(&self, glyph: u16) -> Option<Hashed<Outline>> {
        let glyph = usize::from(glyph);
        let offsets = self.table(b"loca")?;
        let offset = |glyph: usize| match short(self.table(b"head")?, HEAD_HAS_LONG_OFFSETS)? {
            0 => Some(usize::from(short(offsets, glyph * 2)?) * 2),
            _ => long(offsets, glyph * 4),
        };
        let mut data = self.table(b"glyf")?.get(offset(glyph)?..offset(glyph + 1)?)?.to_vec();
        // A subset with short offsets pads each glyph to an even length, and one with long offsets need not. Padding
        // always gives a glyph the same digest in both.
        data.resize(data.len().next_multiple_of(2), 0);

        let mut components = Vec::new();
        let is_composite = short(&data, 0).is_some_and(|contours| contours.cast_signed() < 0);
        let mut record = is_composite.then_some(FIRST_COMPONENT);
        while let Some(start) = record {
            let flags = short(&data, start)?;
            let place = start + 2;
            components.push((place, self.outline(short(&data, place)?)?));
            put(&mut data, place, &[0; 2])?;
            let extras = COMPONENT_EXTRAS.iter().filter(|(flag, _)| flags & flag != 0).map(|(_, bytes)| bytes);
            record = (flags & MORE_COMPONENTS != 0).then(|| start + SHORTEST_COMPONENT + extras.sum::<usize>());
        }

        // In `hmtx`, the first `full` glyphs each have an advance and a left bearing. The others have only a bearing,
        // and share the last advance.
        let metrics = self.table(b"hmtx")?;
        let full = usize::from(short(self.table(b"hhea")?, HHEA_METRICS)?);
        let advance = short(metrics, glyph.min(full.checked_sub(1)?) * 4)?;
        let left_bearing = short(metrics, if glyph < full { glyph * 4 + 2 } else { (full + glyph) * 2 })?;
        Some(Hashed::new(Outline { data, components, advance, left_bearing }))
    }
}

impl Outline {
    pub(super) fn weight(&self) -> usize {
        size_of::<Self>()
            + 2 * ALLOCATION_BYTES
            + self.data.capacity()
            + self.components.iter().map(|(_, each)| each.weight()).sum::<usize>()
    }
}

impl Common {
    pub(super) fn weight(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// Makes the tables those of a font with so many `glyphs`, long offsets and no checksum yet.
    fn prepare(&mut self, glyphs: u16) -> Option<()> {
        put(self.0.get_mut(b"head")?, HEAD_CHECKSUM, &[0; 4])?;
        put(self.0.get_mut(b"head")?, HEAD_HAS_LONG_OFFSETS, &1_u16.to_be_bytes())?;
        put(self.0.get_mut(b"hhea")?, HHEA_METRICS, &glyphs.to_be_bytes())?;
        put(self.0.get_mut(b"maxp")?, MAXP_GLYPHS, &glyphs.to_be_bytes())
    }

    /// A font file in which `outlines` are numbered from 1. Glyph 0 is empty, and components come last.
    pub(super) fn program(&self, outlines: &[Hashed<Outline>]) -> Vec<u8> {
        let mut outlines = Vec::from_iter(outlines);
        let mut glyf = BLANK_GLYPH.to_vec();
        let mut loca = [0, glyf.len() as u32].map(u32::to_be_bytes).concat();
        let mut hmtx = vec![0; 4];
        let mut done = 0;
        while let Some(&outline) = outlines.get(done) {
            let start = glyf.len();
            glyf.extend(&outline.data);
            for (place, component) in &outline.components {
                let index = outlines.iter().position(|each| each.digest() == component.digest()).unwrap_or_else(|| {
                    outlines.push(component);
                    outlines.len() - 1
                });
                put(&mut glyf, start + place, &(index as u16 + 1).to_be_bytes());
            }
            loca.extend((glyf.len() as u32).to_be_bytes());
            hmtx.extend([outline.advance, outline.left_bearing].map(u16::to_be_bytes).concat());
            done += 1;
        }
        let mut whole = Self(self.0.clone());
        whole.prepare(done as u16 + 1);
        whole.0.extend([(*b"glyf", glyf), (*b"loca", loca), (*b"hmtx", hmtx)]);
        whole.into_file()
    }

    fn into_file(self) -> Vec<u8> {
        let count = self.0.len() as u16;
        // After the version come the number of tables, and three numbers for a binary search among them.
        let range = RECORD_BYTES as u16 * (1 << count.ilog2());
        let header = [1, 0, count, range, count.ilog2() as u16, RECORD_BYTES as u16 * count - range];
        let mut file = header.map(u16::to_be_bytes).concat();
        let mut body = Vec::new();
        let mut head = 0;
        for (tag, mut table) in self.0 {
            let start = DIRECTORY + RECORD_BYTES * usize::from(count) + body.len();
            let length = table.len();
            if &tag == b"head" {
                head = start;
            }
            table.resize(length.next_multiple_of(4), 0);
            file.extend(tag);
            file.extend([checksum(&table), start as u32, length as u32].map(u32::to_be_bytes).concat());
            body.extend(table);
        }
        file.extend(body);
        let rest = WHOLE_SUM.wrapping_sub(checksum(&file));
        put(&mut file, head + HEAD_CHECKSUM, &rest.to_be_bytes());
        file
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    bytes.as_chunks().0.iter().fold(0, |sum, &word| sum.wrapping_add(u32::from_be_bytes(word)))
}
