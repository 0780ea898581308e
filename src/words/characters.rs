//! Kinds of character: letters and their scripts, and those that cannot be seen or would not stay in their box.

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, Script},
};

use super::MAX_WORD_CHARS;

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

pub(super) fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub(super) fn starts_small(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

pub(super) fn is_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

/// Whether `text` is a word or a short phrase, as against a sentence or a label.
pub(super) fn could_be_word(text: &str) -> bool {
    const MOST_PARTS: usize = 3;
    let text = text.trim();
    text.chars().nth(MAX_WORD_CHARS).is_none()
        && text.split_whitespace().count() <= MOST_PARTS
        && has_letter(text)
        && !text.ends_with(['.', '!', ':', ',', '。', '_'])
}

/// The script of a letter. Those that Chinese, Japanese and Korean mix in one word count as one.
pub(super) fn script(c: char) -> Option<Script> {
    if c.is_ascii() {
        return c.is_ascii_alphabetic().then_some(Script::Latin);
    }
    match CodePointMapData::<Script>::new().get(c) {
        Script::Common | Script::Inherited | Script::Unknown => None,
        Script::Hiragana | Script::Katakana | Script::Hangul => Some(Script::Han),
        script => Some(script),
    }
}

/// The script that `text` ends in. A word may begin with a foreign letter, as Tシャツ does.
pub(super) fn script_of(text: &str) -> Option<Script> {
    text.chars().rev().find_map(script)
}

/// Where `text` goes on in another script than it began in.
pub(super) fn script_change(text: &str) -> Option<usize> {
    let mut letters = text.char_indices().filter_map(|(at, c)| Some((at, script(c)?)));
    let (_, first) = letters.next()?;
    letters.find(|&(_, other)| other != first).map(|(at, _)| at)
}
