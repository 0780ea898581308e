//! The bundled font, as CSS. A sheet has the pieces that it needs written into it, and a page of the site links to them.

use std::sync::LazyLock;

use base64::{Engine, prelude::BASE64_STANDARD};

/// One weight of the font for some code points, as `build.rs` cut it.
struct Face {
    weight: u16,
    ranges: &'static [(u32, u32)],
    font: &'static [u8],
}

static FACES: &[Face] = &include!(concat!(env!("OUT_DIR"), "/faces.rs"));

static EMBEDDED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let embedded =
        |face: &Face| face.rule(&format!("src:url(data:font/ttf;base64,{})", BASE64_STANDARD.encode(face.font)));
    FACES.iter().map(embedded).collect()
});

pub(super) const STYLESHEET: &str = "fonts.css";

const CREDIT: &str =
    "/* Noto Sans, copyright Google, under the SIL Open Font License 1.1: https://openfontlicense.org */\n";

impl Face {
    fn rule(&self, source: &str) -> String {
        let ranges: Vec<_> = self.ranges.iter().map(|(first, last)| format!("U+{first:X}-{last:X}")).collect();
        format!(
            "@font-face{{font-family:\"Cluepad Sans\";font-weight:{};unicode-range:{};{source}}}\n",
            self.weight,
            ranges.join(","),
        )
    }

    /// Its path under `static/`.
    fn path(&self, version: &str) -> String {
        format!("fonts/noto-sans-{:04x}-{}.{version}.ttf", self.ranges[0].0, self.weight)
    }

    fn draws(&self, c: char) -> bool {
        self.ranges.iter().any(|&(first, last)| (first..=last).contains(&u32::from(c)))
    }
}

/// The files that have the Latin letters, one for each weight.
pub(crate) fn latin_fonts() -> impl Iterator<Item = &'static [u8]> {
    FACES.iter().filter(|face| face.draws(' ')).map(|face| face.font)
}

pub(super) fn files(version: &str) -> impl Iterator<Item = (String, &'static [u8])> {
    FACES.iter().map(move |face| (face.path(version), face.font))
}

/// The rules for a stylesheet in `static/`. A browser loads only the pieces that a page's text needs.
pub(super) fn linked(version: &str) -> String {
    let rules = FACES.iter().map(|face| face.rule(&format!("font-display:swap;src:url({})", face.path(version))));
    [CREDIT.to_owned()].into_iter().chain(rules).collect()
}

pub(super) fn all() -> String {
    css(|_| true)
}

/// Only the faces that `text` needs.
pub(super) fn needed_by(text: &str) -> String {
    css(|face| face.draws(' ') || text.chars().any(|c| !c.is_ascii() && face.draws(c)))
}

fn css(wanted: impl Fn(&Face) -> bool) -> String {
    let rules = FACES.iter().zip(EMBEDDED.iter()).filter(|(face, _)| wanted(face)).map(|(_, rule)| rule.as_str());
    [CREDIT].into_iter().chain(rules).collect()
}
