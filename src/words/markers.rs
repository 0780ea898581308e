//! Bullets, numbering, parts of speech and quotes around words.

use super::{Note, Notes, Reason, Text, signs::SIGNS};

const BULLETS: &str = "•◦▪▫‣⁃·●○■□◆◇►▶➢➤→✓✔☐☑・\u{F0B7}\u{F0A7}";
/// These begin words too, so they need a space after them.
const SPACED_BULLETS: &str = "-*+–—>#";
const AFTER_NUMBER: &str = ".):、．）";
const QUOTES: [&str; 10] = ["\" \"", "' '", "“ ”", "‘ ’", "„ “", "„ ”", "« »", "» «", "「 」", "** **"];

/// What most entries of a list begin with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    PartOfSpeech,
    Marker,
    TightBullet,
    BareNumber,
}

impl Style {
    /// The forms that could be part of a word must be nearly unanimous, and bare numbers must count on.
    pub(super) fn of<'a>(texts: impl ExactSizeIterator<Item = &'a str> + Clone, notes: &mut Notes) -> Option<Self> {
        let count = |style: Self| texts.clone().filter(|text| style.rest(text).is_some()).count();
        let has = |style, tenths: usize| count(style) * 10 >= (texts.len() * tenths).max(20);
        // In a list that is lettered "a.", "b.", the letters "n." and "v." are no parts of speech.
        let lettered = || texts.clone().filter(|text| matches!(text.as_bytes(), [b'a'..=b'z', b'.', b' ', ..])).count();
        let tagged = count(Self::PartOfSpeech);
        let counts_on = || {
            let numbers: Vec<usize> = texts.clone().filter_map(|text| text.split(' ').next()?.parse().ok()).collect();
            let in_order = |test: fn(&[usize]) -> bool| {
                numbers.windows(2).filter(|two| test(two)).count() * 10 >= numbers.len() * 8
            };
            in_order(|two| two[0] <= two[1]) || in_order(|two| two[0] >= two[1])
        };
        let style = if tagged >= 3 && has(Self::PartOfSpeech, 2) && lettered() <= 2 * tagged {
            Self::PartOfSpeech
        } else if has(Self::Marker, 5) {
            Self::Marker
        } else if has(Self::TightBullet, 9) {
            Self::TightBullet
        } else {
            (has(Self::BareNumber, 9) && counts_on()).then_some(Self::BareNumber)?
        };
        notes.say(if style == Self::PartOfSpeech { Note::PartsOfSpeech } else { Note::Markers });
        Some(style)
    }

    /// What follows the marker, if `text` has one of this style.
    pub(super) fn rest(self, text: &str) -> Option<&str> {
        let rest = match self {
            Self::PartOfSpeech => {
                &text[text.contains([')', '.']).then(|| SIGNS.patterns.part_of_speech.find(text))??.end()..]
            }
            Self::Marker => after_marker(text)?,
            Self::TightBullet => text.strip_prefix(['-', '*']).filter(|rest| !rest.starts_with(['-', '*']))?,
            Self::BareNumber => after_digits(text)?.strip_prefix(' ')?,
        };
        let rest = rest.trim_start();
        Some(["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
    }

    pub(super) fn strip(self, line: usize, text: &mut Text, notes: &mut Notes) {
        let Some(rest) = self.rest(text) else { return };
        if matches!(self, Self::PartOfSpeech | Self::BareNumber) {
            notes.cut(line, &text[..text.len() - rest.len()], Reason::Mark, Some(text));
        }
        *text = rest.into();
    }
}

fn after_marker(text: &str) -> Option<&str> {
    let bullet = text.strip_prefix(|c| BULLETS.contains(c));
    let spaced = || text.strip_prefix(|c| SPACED_BULLETS.contains(c))?.strip_prefix(char::is_whitespace);
    let letter = || text.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')');
    let small_letter = || text.strip_prefix(|c: char| c.is_ascii_lowercase())?.strip_prefix(". ");
    let number = || {
        let rest = after_digits(text.strip_prefix(['(', '（']).unwrap_or(text))?;
        let rest = rest.strip_prefix(" - ").or_else(|| rest.strip_prefix(|c| AFTER_NUMBER.contains(c)))?;
        // 3.14 and 10:30 are words.
        (!rest.starts_with(char::is_numeric)).then_some(rest)
    };
    bullet.or_else(spaced).or_else(letter).or_else(small_letter).or_else(number)
}

fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(char::is_numeric);
    (rest.len() < text.len()).then_some(rest)
}

/// The text inside a pair of quotes that wraps all of it.
pub(super) fn unquote(text: &str) -> &str {
    let inside = |pair: &&str| {
        let (open, close) = pair.split_once(' ')?;
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| close == "'" || !inner.contains(close))
    };
    if text.starts_with(char::is_alphabetic) { text } else { QUOTES.iter().find_map(inside).unwrap_or(text) }
}
