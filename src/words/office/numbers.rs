//! Numbers as an xlsx workbook shows them. It stores a date, a time or a percentage as a bare number and a format.

use std::{collections::HashMap, panic};

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::archive::{Archive, Next, Piece};
use crate::problem::Result;

/// A longer format makes no word, and each cell pays for its format's length.
const LONGEST_FORMAT: usize = 64;
/// About what a parsed format takes in memory.
const FORMAT_BYTES: usize = 4096;
/// The formats `General` and `Text`, which show a number as it is.
const PLAIN: [usize; 2] = [0, 49];
/// Past this, a number is neither a date nor shown digit for digit.
const LARGEST: f64 = 1e15;

#[derive(Default)]
pub(super) struct Formats {
    /// The id of each cell style's format.
    of_styles: Vec<usize>,
    by_id: HashMap<usize, Option<NumberFormat>>,
    options: FormatOptions,
}

fn parse(code: &str) -> Option<NumberFormat> {
    if code.len() > LONGEST_FORMAT {
        return None;
    }
    // The parser is not ours, and its input is anyone's.
    panic::catch_unwind(|| NumberFormat::parse(code)).ok()?.ok()
}

impl Formats {
    /// Old Macs count their days from 1904.
    pub(super) fn count_from_1904(&mut self) {
        self.options.date_system = DateSystem::Date1904;
    }

    pub(super) fn read(&mut self, archive: &mut Archive, part: &str) -> Result<()> {
        let budget = archive.budget;
        archive.walk(part, |piece| {
            match piece {
                Piece::Open("cellStyleXfs" | "dxfs", _) => return Ok(Next::Skip),
                Piece::Open("numFmt", attributes) => {
                    budget.hold(FORMAT_BYTES)?;
                    let format = attributes.get("formatCode").and_then(|code| parse(&code));
                    self.by_id.insert(attributes.number("numFmtId").unwrap_or(0), format);
                }
                Piece::Open("xf", attributes) => {
                    budget.hold(size_of::<(usize, usize, Option<NumberFormat>)>() * 2)?;
                    let id = attributes.number("numFmtId").unwrap_or(0);
                    self.by_id.entry(id).or_insert_with(|| ssfmt::format_code_from_id(id as u32).and_then(parse));
                    self.of_styles.push(id);
                }
                _ => {}
            }
            Ok(Next::GoOn)
        })
    }

    pub(super) fn show(&self, number: f64, style: usize) -> String {
        let id = self.of_styles.get(style).filter(|id| !PLAIN.contains(id) && number.abs() < LARGEST);
        let format = id.and_then(|id| self.by_id.get(id)?.as_ref());
        let shown =
            format.and_then(|format| panic::catch_unwind(|| format.try_format(number, &self.options)).ok()?.ok());
        shown.map_or_else(|| number.to_string(), |shown| shown.trim().to_owned())
    }
}
