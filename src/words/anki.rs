//! Flash cards as Anki exports them. Lines at the top say how the rest is written.

use std::sync::LazyLock;

use regex::Regex;

use super::{Note, Reader, Row, Rows, Snippet, Text, row::ROW_BYTES, separators, split};
use crate::problem::Result;

const SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
/// The columns that are about a card, and not on it.
const ABOUT_A_CARD: [&str; 4] = ["guid", "notetype", "deck", "tags"];
const MOST_COLUMNS: usize = 64;

/// The front that a card's back repeats; a sound; styles and scripts; and any other tag.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)^.*<hr id="?answer"?>|\[sound:[^\]\[]*\]|<(?:style|script|rt)>[^<]*|</?([a-zA-Z]+)[^<>]*>"#)
        .expect("the pattern is valid")
});

/// The cards, if `lines` begin with a `#separator:` or an `#html:` line.
pub(super) fn rows(lines: &[Snippet], reader: &mut Reader) -> Result<Option<Rows>> {
    let settings: Vec<_> = lines.iter().map_while(|line| line.text.strip_prefix('#')?.split_once(':')).collect();
    let setting = |wanted: &str| settings.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value);
    let Some(separator) = setting("separator").or(setting("html").and(Some("tab"))) else { return Ok(None) };
    let named = SEPARATORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(separator.trim()));
    let separator = named.map_or(separator, |&(_, sign)| sign);
    let cards = lines[settings.len()..].iter().filter(|line| !line.text.starts_with('#'));
    // A spreadsheet may have saved the file again with a separator of its own.
    let saved = separators::of_table(&lines[settings.len()..]).map(|(separators, _)| separators);
    let is_used = cards.clone().any(|line| line.text.contains(separator));
    let separator = saved.filter(|_| !is_used).map_or(separator, |separators| &separators[..1]);
    if separator.chars().count() != 1 {
        return Ok(None);
    }
    let cuts: usize = cards.clone().map(|line| line.text.matches(separator).count()).sum();
    reader.budget.hold(lines.len() * ROW_BYTES + cuts * size_of::<Text>())?;

    let mut names = setting("columns").map(|names| split::cells(names, separator)).unwrap_or_default();
    for name in ABOUT_A_CARD {
        let number = setting(&format!("{name} column")).and_then(|number| number.trim().parse::<usize>().ok());
        if let Some(number @ 1..=MOST_COLUMNS) = number {
            names.resize(names.len().max(number), Text::default());
            names[number - 1] = name.into();
        }
    }
    let mut rows = Vec::from_iter((!names.is_empty()).then_some(Row { line: 0, cells: names }));
    for Snippet { line, text } in cards {
        let mut cells = split::cells(text, separator);
        if setting("html") == Some("true") {
            cells = cells.iter().map(|cell| without_markup(cell)).collect();
        }
        rows.push(Row { line: *line, cells });
    }
    reader.notes.say(Note::Format { name: "flash cards" });
    Ok(Some(Rows::data(rows)))
}

/// The text that a piece of HTML shows.
pub(super) fn without_markup(html: &str) -> Text {
    let gap = |found: &regex::Captures| {
        if found.get(1).is_some_and(|tag| ["br", "div", "p", "li", "hr"].contains(&tag.as_str())) { " " } else { "" }
    };
    let text = MARKUP.replace_all(html, gap).replace("&nbsp;", " ");
    quick_xml::escape::unescape(&text)
        .map_or_else(|_| text.replace("&amp;", "&"), String::from)
        .trim_matches(' ')
        .into()
}
