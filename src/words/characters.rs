//! Characters that cannot be seen, or that would not stay in their box.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory},
};

/// Tibetan and Burmese stack this many marks on one letter. More would print over the neighbouring lines.
const MOST_MARKS: usize = 5;
/// This is a Braille cell with no dots, which is used as an invisible letter.
const BRAILLE_BLANK: char = '\u{2800}';

/// Chat programs wrap text in direction marks, and old exports pad it with NULs. Either would make one word two, and
/// a direction override could turn the text beside it around.
pub(crate) fn without_unseen(text: &str) -> String {
    let is_direction =
        |c| matches!(c, '\u{200E}' | '\u{200F}' | '\u{61C}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.replace(|c| c == '\0' || c == '\u{2060}' || is_direction(c), "")
}

/// Whether `text` would print as nothing. Joiners and selectors have their use, but only beside other characters.
pub(super) fn is_invisible(text: &str) -> bool {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    text.chars().all(|c| c.is_whitespace() || c == BRAILLE_BLANK || (!c.is_ascii() && ignorable.contains(c)))
}

/// Whether more marks stand on one letter than any language writes. Invisible characters do not part a pile.
pub(crate) fn is_piled_up(text: &str) -> bool {
    let mut pile = 0;
    for c in text.chars() {
        match CodePointMapData::<GeneralCategory>::new().get(c) {
            GeneralCategory::NonspacingMark | GeneralCategory::EnclosingMark => pile += 1,
            GeneralCategory::Format => {}
            _ => pile = 0,
        }
        if pile > MOST_MARKS {
            return true;
        }
    }
    false
}
