//! The bundled font, as CSS.

use std::sync::LazyLock;

use base64::{Engine, prelude::BASE64_STANDARD};

/// One weight of the font for some code points, as `build.rs` cut it.
struct Face {
    weight: u16,
    ranges: &'static [(u32, u32)],
    font: &'static [u8],
}

static FACES: &[Face] = &include!(concat!(env!("OUT_DIR"), "/faces.rs"));

static RULES: LazyLock<Vec<String>> = LazyLock::new(|| FACES.iter().map(Face::rule).collect());

const CREDIT: &str =
    "/* Noto Sans, copyright Google, under the SIL Open Font License 1.1: https://openfontlicense.org */\n";

impl Face {
    fn rule(&self) -> String {
        let ranges: Vec<_> = self.ranges.iter().map(|(first, last)| format!("U+{first:X}-{last:X}")).collect();
        format!(
            "@font-face{{font-family:\"Cluepad Sans\";font-weight:{};unicode-range:{};src:url(data:font/ttf;base64,{})}}\n",
            self.weight,
            ranges.join(","),
            BASE64_STANDARD.encode(self.font)
        )
    }

    fn draws(&self, c: char) -> bool {
        self.ranges.iter().any(|&(first, last)| (first..=last).contains(&u32::from(c)))
    }
}

pub(super) fn all() -> String {
    css(|_| true)
}

/// Only the faces that `text` needs.
pub(super) fn needed_by(text: &str) -> String {
    css(|face| face.draws(' ') || text.chars().any(|c| !c.is_ascii() && face.draws(c)))
}

fn css(wanted: impl Fn(&Face) -> bool) -> String {
    let rules = FACES.iter().zip(RULES.iter()).filter(|(face, _)| wanted(face)).map(|(_, rule)| rule.as_str());
    [CREDIT].into_iter().chain(rules).collect()
}
