//! Bullets, numbering and quotes around words.

use std::collections::HashSet;

use super::{Note, Notes, Reason, Snippet, signs::SIGNS};

const BULLETS: &str = "•◦▪▫‣⁃·●○■□◆◇►▶➢➤→✓✔☐☑・\u{F0B7}\u{F0A7}";
/// These begin words too, so they need a space after them.
const SPACED_BULLETS: &str = "-*+–—>#";
const AFTER_NUMBER: &str = ".):、．）";
const QUOTES: [(&str, &str); 10] = [
    ("\"", "\""),
    ("'", "'"),
    ("“", "”"),
    ("‘", "’"),
    ("„", "“"),
    ("„", "”"),
    ("«", "»"),
    ("»", "«"),
    ("「", "」"),
    ("**", "**"),
];

/// Strips bullets and numbering if most snippets have them. In an outline, a line with none is then no part of the list.
pub(super) fn strip_markers(snippets: &mut Vec<Snippet>, is_outline: bool, notes: &mut Notes) {
    if strip_parts_of_speech(snippets) {
        notes.say(Note::PartsOfSpeech);
        return;
    }
    // The forms that could be part of a word must be nearly unanimous.
    type Strip = fn(&str) -> Option<&str>;
    let styles: [(Strip, usize); 3] = [(after_marker, 5), (after_tight_bullet, 9), (after_bare_number, 9)];
    let fits = |&(strip, tenths): &(Strip, usize)| {
        let marked = snippets.iter().filter(|snippet| strip(&snippet.text).is_some()).count();
        marked >= 2 && marked * 10 >= snippets.len() * tenths
    };
    let Some((strip, _)) = styles.into_iter().find(fits) else { return };
    let marked: HashSet<_> =
        snippets.iter().filter(|snippet| strip(&snippet.text).is_some()).map(|snippet| snippet.line).collect();
    for unmarked in snippets.extract_if(.., |snippet| is_outline && !marked.contains(&snippet.line)) {
        notes.skip(unmarked.line, Reason::Unmarked);
    }
    for snippet in snippets {
        if let Some(rest) = strip(&snippet.text) {
            let boxless = ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick| rest.strip_prefix(tick));
            snippet.text = boxless.unwrap_or(rest).into();
        }
    }
    notes.say(Note::Markers);
}

/// Strips "v." and the like from before the words. In a list that is lettered "a.", "b." they are letters.
fn strip_parts_of_speech(snippets: &mut [Snippet]) -> bool {
    let is_lettered = |text: &str| matches!(text.as_bytes(), [b'a'..=b'z', b'.', b' ', ..]);
    let is_tagged = |text: &str| text.contains([')', '.']) && SIGNS.part_of_speech.is_match(text);
    let tagged = snippets.iter().filter(|snippet| is_tagged(&snippet.text)).count();
    let lettered = snippets.iter().filter(|snippet| is_lettered(&snippet.text) && !is_tagged(&snippet.text)).count();
    if tagged < 3 || tagged * 5 < snippets.len() || lettered > tagged {
        return false;
    }
    for snippet in snippets {
        snippet.text = SIGNS.part_of_speech.replace(&snippet.text, "").into();
    }
    true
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
    bullet.or_else(spaced).or_else(letter).or_else(small_letter).or_else(number).map(str::trim_start)
}

fn after_tight_bullet(text: &str) -> Option<&str> {
    text.strip_prefix(['-', '*']).filter(|rest| !rest.starts_with(['-', '*']))
}

fn after_bare_number(text: &str) -> Option<&str> {
    after_digits(text)?.strip_prefix(' ').map(str::trim_start)
}

fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(char::is_numeric);
    (rest.len() < text.len()).then_some(rest)
}

/// The text inside a pair of quotes that wraps all of it.
pub(super) fn unquote(text: &str) -> &str {
    let inside = |&(open, close): &(&str, &str)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| close == "'" || !inner.contains(close))
    };
    QUOTES.iter().find_map(inside).unwrap_or(text)
}
