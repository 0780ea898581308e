//! What a message has around its words: time stamps, a greeting, a label and a sign-off.

use super::{
    Note, Notes, Reason, Snippet,
    characters::{could_be_word, starts_small},
    signs::SIGNS,
    split::{COMMAS, GLOSSES, SEMICOLONS},
};
use crate::problem::quoted;

/// A greeting or a sign-off has at most this many lines, or this many parts between commas.
const EDGE: usize = 3;
/// A line with this many separators is a running list.
const RUNNING: usize = 2;
/// This many lines with a label each are flash cards.
const MOST_LABELLED_LINES: usize = 20;

fn is_separator(c: char) -> bool {
    COMMAS.contains(c) || SEMICOLONS.contains(c)
}

fn cuts(text: &str) -> usize {
    text.matches(is_separator).count()
}

/// Prose has several words between its commas, and a list has one or two.
fn is_prose(text: &str) -> bool {
    text.split_whitespace().count() >= 3 * cuts(text) || (cuts(text) < EDGE && SIGNS.greeting.is_match(text))
}

/// Strips the time and the sender that a chat program puts before each message.
pub(super) fn strip_stamps(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    // Only a message begins with a stamp, and elsewhere a time of day may be a word.
    if !lines.iter().take(EDGE).any(|line| line.text.contains(':') && SIGNS.patterns.stamp.is_match(&line.text)) {
        return;
    }
    for Snippet { line, text } in lines.iter_mut() {
        let (stamp, rest) = text.split_at(SIGNS.patterns.stamp.find(text).map_or(0, |stamp| stamp.end()));
        notes.cut(*line, stamp, Reason::Stamp, None);
        *text = rest.trim().into();
    }
    lines.retain(|line| !line.text.is_empty());
    notes.say(Note::Stamps);
}

/// Drops the lines of greeting before a list and of sign-off after it, unless the list is of such phrases itself.
pub(super) fn drop_greetings(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    let is_running = lines.iter().any(|line| cuts(&line.text) > RUNNING);
    // "Thank you - danke" is a card like the others.
    let gloss = lines.get(lines.len() / 2).and_then(|middle| GLOSSES.iter().find(|gloss| middle.text.contains(*gloss)));
    let count = lines.len();
    let is_parted = |at: usize| (1..count).contains(&at) && lines[at].line > lines[at - 1].line + 1;
    let is_apart = |at: usize| is_running || is_parted(at) != is_parted(at + 1);
    let is_talk = |&at: &usize| {
        let text = &lines[at].text;
        let words = text.split_whitespace().count();
        // One short phrase such as "Good luck!" may be an entry, unless it stands apart.
        let is_set_off = words >= 3
            || text.ends_with(',')
            || (is_apart(at) && (is_running || words > 1 || text.ends_with(['!', '.', '！'])));
        let is_sentence = words >= 5 && text.ends_with(['.', '!', '?']);
        (is_running || gloss.is_none_or(|gloss| !text.contains(gloss)))
            && cuts(text) <= RUNNING
            && (is_sentence || (is_set_off && SIGNS.greeting.is_match(text)))
            && is_prose(text)
    };
    let greets = |&at: &usize| lines[at].text.ends_with('!') && SIGNS.greeting.is_match(&lines[at].text);
    let is_chatty = |&at: &usize| {
        is_talk(&at) || (greets(&at) && [at.wrapping_sub(1), at + 1].iter().any(|at| *at < count && is_talk(at)))
    };
    let start = (0..count.min(EDGE)).take_while(is_chatty).count();
    // The sender's name and address may stand under the sign-off.
    let is_name = |line: &Snippet| cuts(&line.text) == 0 && !starts_small(&line.text);
    let signs_off = |&at: &usize| {
        let may_sign = lines[at].text.ends_with(',') || is_parted(at) || at + 2 == count;
        (is_chatty(&at) || (greets(&at) && at + 2 == count))
            && (at + 1..count).all(|below| is_chatty(&below) || (may_sign && is_name(&lines[below])))
    };
    let end = (count.saturating_sub(EDGE + 1).max(start)..count).find(signs_off).unwrap_or(count);
    let chatty = (start..end).filter(|at| is_talk(at) || SIGNS.greeting.is_match(&lines[*at].text));
    if (start, end) == (0, count) || start == end || chatty.count() * 10 > end - start {
        return;
    }
    let is_signed = lines.get(end).is_some_and(|sign_off| sign_off.text.ends_with(','));
    let sign_off = lines.split_off(end);
    for Snippet { line, text } in lines.drain(..start).chain(sign_off) {
        let is_unsure = !is_signed && could_be_word(&text) && !SIGNS.greeting.is_match(&text);
        notes.skip_unsure(line, &text, Reason::Greeting, is_unsure);
    }
}

/// Strips what stands before and after a running list on its own line: "Hi all, the words: cat, dog, owl. Thanks!"
pub(super) fn strip_labels(lines: &mut [Snippet], notes: &mut Notes) {
    if lines.len() >= MOST_LABELLED_LINES {
        return;
    }
    for Snippet { line, text } in lines {
        let mut start = 0;
        let mut end = text.len();
        for found in SIGNS
            .patterns
            .sentence_end
            .captures_iter(text)
            .filter_map(|found| found.get(1).or(found.get(2)))
            .take(MOST_LABELLED_LINES)
        {
            let before = &text[..found.start()];
            let after = &text[found.end()..];
            if cuts(after) >= RUNNING && cuts(before) <= EDGE && is_prose(before) {
                start = found.end();
            } else if cuts(&text[start..found.start()]) >= EDGE
                && cuts(after) < EDGE
                && !found.as_str().starts_with([':', '：'])
            {
                end = found.start();
                break;
            }
        }
        for label in
            [text[..start].trim_end_matches([':', '：', ' ']), text[end..].trim_start_matches(['.', '!', '。', ' '])]
        {
            if !label.is_empty() {
                notes.say(Note::Label { line: *line, text: quoted(label) });
                notes.cut(*line, label, Reason::Label, None);
            }
        }
        if end - start < text.len() {
            *text = text[start..end].trim().into();
        }
    }
}
