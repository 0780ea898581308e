//! Sizes of paper and lengths on it.

use std::{fmt, ops::RangeInclusive};

use super::value::{Also, Shape, Value, choose, refuse};
use crate::problem::Result;

const MILLIMETRES: [(&str, f64); 3] = [("mm", 1.0), ("cm", 10.0), ("in", 25.4)];
const SPELLINGS: [(&str, &str); 7] =
    [("×", "x"), ("by", "x"), (",", "."), ("inches", "in"), ("inch", "in"), ("\"", "in"), ("”", "in")];
const SIDES: RangeInclusive<f64> = 60.0..=600.0;
const MARGINS: RangeInclusive<f64> = 0.0..=100.0;

/// The papers that have a name, with their width and height in millimetres.
pub(crate) const PAPERS: [(&str, (f64, f64)); 5] = [
    ("a4", (210.0, 297.0)),
    ("letter", (215.9, 279.4)),
    ("a5", (148.0, 210.0)),
    ("half-letter", (139.7, 215.9)),
    ("a3", (297.0, 420.0)),
];

/// A paper's name, or its size as in `6x9in`.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Paper(String);

/// A length with its unit, as in `12mm`.
#[derive(Clone, Debug, Hash)]
pub(crate) struct Margin(String);

/// A length to the nearest hundredth of a millimetre, which comes out the same in the browser.
pub(crate) fn rounded(millimetres: f64) -> f64 {
    (millimetres * 100.0).round() / 100.0
}

/// `text` in lower case, with no spaces, and with each of the usual ways to write a size made into one.
fn tidied(text: &str) -> String {
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    let text = SPELLINGS.iter().fold(text, |text, (typed, plain)| text.replace(typed, plain));
    // The unit may follow both sides.
    let unit = MILLIMETRES.iter().find(|(unit, _)| text.ends_with(unit));
    unit.map_or(text.clone(), |(unit, _)| text.replace(&format!("{unit}x"), "x"))
}

/// The lengths in a text such as `6x9in`, in millimetres.
fn lengths(text: &str) -> Option<Vec<f64>> {
    let (numbers, unit) = MILLIMETRES.iter().find_map(|&(name, unit)| Some((text.strip_suffix(name)?, unit)))?;
    let length = |number: &str| {
        let is_plain = number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        Some(rounded(number.parse::<f64>().ok().filter(|_| is_plain)? * unit))
    };
    numbers.split('x').map(length).collect()
}

fn size(text: &str) -> Option<(f64, f64)> {
    let named = PAPERS.iter().find(|(name, _)| *name == text).map(|&(_, size)| size);
    named.or_else(|| match lengths(text)?[..] {
        [width, height] if SIDES.contains(&width) && SIDES.contains(&height) => Some((width, height)),
        _ => None,
    })
}

fn margin(text: &str) -> Option<f64> {
    match lengths(text)?[..] {
        [length] if MARGINS.contains(&length) => Some(length),
        _ => None,
    }
}

impl Paper {
    pub(crate) fn a4() -> Self {
        Self(PAPERS[0].0.into())
    }

    /// Its width and height in millimetres.
    pub(crate) fn size(&self) -> (f64, f64) {
        size(&self.0).expect("it was checked")
    }
}

impl Margin {
    pub(crate) fn millimetres(&self) -> f64 {
        margin(&self.0).expect("it was checked")
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Value for Paper {
    const ALSO: Option<Also> = Some(Also::Size);

    fn shape() -> Shape {
        Shape::Choice { values: PAPERS.map(|(name, _)| name).into() }
    }

    fn parse(text: &str) -> Result<Self> {
        let paper = tidied(text);
        if !paper.starts_with(|first: char| first.is_ascii_digit()) {
            return Ok(Self(PAPERS[choose(text, &PAPERS.map(|(name, _)| name))?].0.into()));
        }
        let hint = "Give one such as 6x9in or 120x170mm, with sides of 60 to 600 mm.";
        size(&paper).map(|_| Self(paper.clone())).ok_or_else(|| refuse(text, "is not a size of paper", hint.into()))
    }
}

impl Value for Margin {
    fn shape() -> Shape {
        Shape::Text { longest: None }
    }

    fn parse(text: &str) -> Result<Self> {
        let length = if text.trim() == "0" { "0mm".into() } else { tidied(text) };
        let hint = "Give a length of up to 100 mm, such as 12mm or 0.5in.";
        margin(&length).map(|_| Self(length.clone())).ok_or_else(|| refuse(text, "is not a margin", hint.into()))
    }
}
