//! What a message has around its words: time stamps, a greeting, a label and a sign-off.

use super::{
    Note, Notes, Reason, Snippet,
    signs::SIGNS,
    split::{COMMAS, GLOSSES, SEMICOLONS},
};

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
    if !lines.iter().take(EDGE).any(|line| line.text.contains(':') && SIGNS.stamp.is_match(&line.text)) {
        return;
    }
    for line in lines.iter_mut() {
        line.text = SIGNS.stamp.replace(&line.text, "").trim().into();
    }
    lines.retain(|line| !line.text.is_empty());
    notes.say(Note::Stamps);
}

/// Drops the lines of greeting before a list and of sign-off after it, unless the list is of such phrases itself.
pub(super) fn drop_greetings(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    let is_running = lines.iter().any(|line| cuts(&line.text) > RUNNING);
    // "Thank you - danke" is a card like the others.
    let gloss = lines.get(lines.len() / 2).and_then(|middle| GLOSSES.iter().find(|gloss| middle.text.contains(*gloss)));
    let is_talk = |line: &Snippet| {
        if !is_running && gloss.is_some_and(|gloss| line.text.contains(gloss)) {
            return false;
        }
        let text = &line.text;
        let words = line.text.split_whitespace().count();
        let is_marked = is_running || words >= 3 || text.ends_with(['!', ',', '.', '！']);
        let is_sentence = words >= 5 && text.ends_with(['.', '!', '?']);
        cuts(text) <= RUNNING && (is_sentence || (is_marked && SIGNS.greeting.is_match(text))) && is_prose(text)
    };
    let before = lines.iter().take(EDGE).take_while(|line| is_talk(line)).count();
    let mut after = lines.iter().rev().take(EDGE).take_while(|line| is_talk(line)).count();
    // The sender's name may stand under the sign-off.
    if let [.., sign_off, name] = &lines[..]
        && after == 0
        && is_talk(sign_off)
        && cuts(&name.text) == 0
        && !name.text.starts_with(char::is_lowercase)
    {
        after = 2;
    }
    if before + after == 0 || before + after >= lines.len() {
        return;
    }
    // One short phrase such as "Good luck!" may be an entry, unless it stands apart.
    let (edge, beside) =
        if before > 0 { (&lines[0], &lines[1]) } else { (&lines[lines.len() - 1], &lines[lines.len() - 2]) };
    let is_short = edge.text.split_whitespace().count() < 3 && !edge.text.ends_with(',');
    if before + after == 1 && !is_running && is_short && edge.line.abs_diff(beside.line) == 1 {
        return;
    }
    let body = &lines[before..lines.len() - after];
    if body.iter().filter(|line| is_talk(line) || SIGNS.greeting.is_match(&line.text)).count() * 10 > body.len() {
        return;
    }
    let sign_off = lines.split_off(lines.len() - after);
    for line in lines.drain(..before).chain(sign_off) {
        notes.skip(line.line, Reason::Greeting);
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
                notes.say(Note::Label { line: *line, label: label.to_owned() });
            }
        }
        if end - start < text.len() {
            *text = text[start..end].trim().into();
        }
    }
}
