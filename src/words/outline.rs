//! What stands around the words: comments, titles, labels and the headings of sections.

use super::{
    Note, Notes, Reader, Reason, Row, Snippet,
    characters::script_of,
    separators,
    signs::{Heading, SIGNS, heading, names_a_unit},
    split::{self, is_blank},
};

/// With fewer lines, a first one in another script is no sign of a title.
const FEWEST_IN_ONE_SCRIPT: usize = 10;

/// Whether the first row of a Markdown table has the rule under it that makes it headings.
pub(super) fn has_ruled_headings(lines: &[Snippet]) -> bool {
    let mut rows = lines.iter().map(|line| line.text.trim()).skip_while(|text| !text.contains('|'));
    let has_names = rows.next().is_some_and(|first| first.contains(char::is_alphanumeric));
    has_names
        && rows
            .next()
            .is_some_and(|rule| rule.contains('|') && rule.contains('-') && rule.chars().all(|c| "|-: ".contains(c)))
}

/// Whether a line opens or closes a block of code in Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|kind| kind.chars().all(|c| c.is_ascii_lowercase()))
}

/// Drops comments, rules, and headings such as "Animals:", unless so many lines look that way that they are the list.
pub(super) fn drop_remarks(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    let is_rule = |text: &str| text.len() >= 3 && text.chars().all(|c| "-=_*|:+ ".contains(c));
    let is_underline =
        |snippet: &Snippet| snippet.text.trim().len() >= 3 && snippet.text.trim().chars().all(|c| "-=".contains(c));
    if lines.len() > 2 && is_underline(&lines[1]) && lines[1].line == lines[0].line + 1 {
        notes.skip(lines.remove(0).line, Reason::Title);
    }
    lines.retain(|snippet| !is_rule(snippet.text.trim()));
    drop_decorated(lines, notes);
    // A row of a table may end in a colon by chance.
    let table = separators::of_table(lines);
    let is_row = |text: &str| table.is_some_and(|(separators, width)| split::cells(text, separators).len() == width);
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
        let heading = text.trim_end_matches('*').ends_with([':', '：']) && !text.ends_with("\":") && !is_row(text);
        comment.then_some(Reason::Comment).or(heading.then_some(Reason::Heading))
    };
    let remarks = lines.iter().filter(|snippet| remark(snippet).is_some()).count();
    if remarks < lines.len() || remarks < 6 {
        lines.retain(|snippet| remark(snippet).inspect(|&reason| notes.skip(snippet.line, reason)).is_none());
    }
}

/// Drops a few lines such as `#Animals` or `[Tools]`, if the list begins with one or each begins a section.
fn drop_decorated(lines: &mut Vec<Snippet>, notes: &mut Notes) {
    let is_decorated = |line: &Snippet| {
        line.text.starts_with(['#', '[', '【', '=', '-', '*']) && SIGNS.decorated.is_match(line.text.trim())
    };
    let places: Vec<_> = (0..lines.len()).filter(|&at| is_decorated(&lines[at])).collect();
    let opens = |&at: &usize| at == 0 || lines[at].line > lines[at - 1].line + 1;
    let are_headings = match places[..] {
        [] => false,
        // One hashtag may be a word.
        [only] => only == 0 && !lines[0].text.trim_start_matches('#').starts_with(char::is_lowercase),
        [first, ..] => first == 0 || places.iter().all(opens),
    };
    if are_headings && places.len() * 4 <= lines.len() {
        for line in lines.extract_if(.., |line| is_decorated(line)) {
            notes.skip(line.line, Reason::Heading);
        }
    }
}

/// Drops the title, and the headings of sections, from a list of one word a row.
pub(super) fn without_headings(mut rows: Vec<Row>, reader: &mut Reader) -> Vec<Row> {
    let notes = &mut reader.notes;
    rows.retain(|row| row.filled() > 0);
    if rows.iter().any(|row| row.filled() > 1) {
        return rows;
    }
    // A title may have a heading under it. Each stands apart, or reads as one.
    for _ in 0..if reader.hints.headings.is_none() { 2 } else { 0 } {
        let [first, second, .., last] = &rows[..] else { return rows };
        let only_gap = second.line > first.line + 1 && last.line.checked_sub(second.line) == Some(rows.len() - 2);
        let script = |row: &Row| script_of(row.text());
        let is_foreign = rows.len() > FEWEST_IN_ONE_SCRIPT
            && script(first).is_some()
            && script(first) != script(second)
            && heading(first.text()).is_some()
            && rows[1..].iter().all(|row| script(row) == script(second));
        if only_gap || is_foreign || heading(first.text()) == Some(Heading::Words) {
            notes.skip(rows.remove(0).line, Reason::Title);
        }
    }
    let texts: Vec<_> = rows.iter().map(Row::text).collect();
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
    let joined = SIGNS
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
