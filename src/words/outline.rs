//! What stands around the words: comments, titles, labels and the headings of sections.

use super::{
    Note, Notes, Reason, Row, Snippet, Text,
    headings::{HEADINGS, Heading, heading, names_a_unit},
    split::{COMMAS, SEMICOLONS, is_blank},
};

/// Drops comments, rules, and headings such as "Animals:", unless so many lines look that way that they are the list.
pub(super) fn drop_remarks(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    let is_fence =
        |text: &str| text.strip_prefix("```").is_some_and(|kind| kind.chars().all(|c| c.is_ascii_lowercase()));
    let is_rule = |text: &str| is_fence(text) || (text.len() >= 3 && text.chars().all(|c| "-=_*|:+ ".contains(c)));
    let is_underline =
        |snippet: &Snippet| snippet.text.trim().len() >= 3 && snippet.text.trim().chars().all(|c| "-=".contains(c));
    if lines.len() > 2 && is_underline(&lines[1]) && lines[1].line == lines[0].line + 1 {
        notes.skip(lines.remove(0).line, Reason::Title);
    }
    lines.retain(|snippet| !is_rule(snippet.text.trim()));
    let remark = |snippet: &Snippet| {
        let text = snippet.text.trim_matches(is_blank);
        let hashed = text.starts_with('#') && {
            let rest = text.trim_start_matches('#');
            let setting =
                rest.split_once(':').is_some_and(|(name, _)| name.chars().all(|c| c.is_ascii_lowercase() || c == ' '));
            rest.is_empty() || rest.starts_with(' ') || setting
        };
        let comment = hashed || text.starts_with("//") || (text.starts_with("sep=") && text.len() <= 5);
        // A key in JSON is no heading.
        let heading = text.trim_end_matches('*').ends_with([':', '：']) && !text.ends_with("\":");
        comment.then_some(Reason::Comment).or(heading.then_some(Reason::Heading))
    };
    let remarks = lines.iter().filter(|snippet| remark(snippet).is_some()).count();
    if remarks < lines.len() || remarks < 6 {
        lines.retain(|snippet| remark(snippet).inspect(|&reason| notes.skip(snippet.line, reason)).is_none());
    }
}

/// Strips the label from "Animals: cat, dog, owl". Many such lines are flash cards instead.
pub(super) fn strip_labels(lines: &mut [Snippet], notes: &mut Notes) {
    let is_separator = |c| COMMAS.contains(c) || SEMICOLONS.contains(c);
    if lines.len() >= 20 {
        return;
    }
    for snippet in lines {
        let Some((label, rest)) = snippet.text.split_once(": ").or_else(|| snippet.text.split_once('：')) else {
            continue;
        };
        if !label.contains(is_separator) && rest.matches(is_separator).count() >= 2 {
            notes.say(Note::Label { line: snippet.line, label: label.to_owned() });
            snippet.text = rest.trim().into();
        }
    }
}

/// Drops the title, and the headings of sections, from a list of one word a row.
pub(super) fn without_headings(mut rows: Vec<Row>, notes: &mut Notes) -> Vec<Row> {
    rows.retain(|row| row.filled() > 0);
    if rows.iter().any(|row| row.filled() > 1) {
        return rows;
    }
    // A title may have a heading under it. Each stands apart, or reads as one.
    for _ in 0..2 {
        let [first, second, .., last] = &rows[..] else { return rows };
        let only_gap = second.line > first.line + 1 && last.line.checked_sub(second.line) == Some(rows.len() - 2);
        if only_gap || heading(&first.cells.concat()) == Some(Heading::Words) {
            notes.skip(rows.remove(0).line, Reason::Title);
        }
    }
    let texts: Vec<_> = rows
        .iter()
        .map(|row| row.cells.iter().map(Text::as_str).find(|cell| !cell.is_empty()).unwrap_or_default())
        .collect();
    let opens: Vec<_> =
        (0..rows.len()).map(|index| index == 0 || rows[index].line > rows[index - 1].line + 1).collect();
    let sections = opens.iter().filter(|&&opens| opens).count();
    // Sections are headed if the first line of each has capitals that the other lines lack.
    let capitals: [fn(&str) -> bool; 2] = [
        |text| text.starts_with(char::is_uppercase),
        |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
    ];
    let sets_apart = |has: &fn(&str) -> bool| {
        let count =
            |opening: bool| texts.iter().zip(&opens).filter(|&(text, &opens)| opens == opening && has(text)).count();
        count(true) == sections && count(false) * 5 < rows.len() - sections
    };
    let headed = sections > 1 && capitals.iter().any(sets_apart);
    let is_heading: Vec<_> =
        texts.iter().zip(opens).map(|(text, opens)| (headed && opens) || names_a_unit(text)).collect();
    if is_heading.iter().filter(|&&is| is).count() * 3 <= rows.len() {
        let mut is_heading = is_heading.into_iter();
        for row in rows.extract_if(.., |_| is_heading.next() == Some(true)) {
            notes.skip(row.line, Reason::Heading);
        }
    }
    rows
}

/// A running list may end as a sentence does: "cat, dog and fish."
pub(super) fn end_sentence(snippets: &mut Vec<Snippet>, notes: &mut Notes) {
    let [.., third, before, last] = &mut snippets[..] else { return };
    if third.line != last.line {
        return;
    }
    if let Some(word) = last.text.strip_suffix(['.', '。']).filter(|word| !word.contains('.')) {
        last.text = word.into();
    }
    let spaced = format!(" {}", last.text);
    let joined = HEADINGS
        .conjunctions
        .iter()
        .find_map(|and| spaced.split_once(&format!(" {and} ")).filter(|_| !before.text.contains(&format!(" {and} "))));
    if let Some((one, other)) = joined {
        notes.say(Note::SentenceEnd(last.text.to_string()));
        let line = last.line;
        snippets.pop();
        snippets.extend([one, other].map(|text| Snippet { line, text: text.into() }));
    }
}
