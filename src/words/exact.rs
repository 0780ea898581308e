//! Lists that are read with no guess: one word a line, in UTF-8, with `# ` before a comment. Frozen.

use super::{Snippet, clean};

pub(super) fn comments(text: &str) -> String {
    text.lines().take_while(|line| line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}

/// The value of a comment such as `# lang: de` at the top of `text`.
pub(super) fn header(text: &str, field: &str) -> Option<String> {
    let comments = text.trim_start_matches('\u{FEFF}').lines().map_while(|line| line.strip_prefix('#'));
    let mut fields = comments.filter_map(|line| line.split_once(':'));
    fields.find(|(name, _)| name.trim() == field).map(|(_, value)| clean(value))
}

pub(super) fn is_asked_for(text: &str) -> bool {
    header(text, "format").is_some_and(|format| format.eq_ignore_ascii_case("exact"))
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Snippet> {
    let text = text.trim_start_matches('\u{FEFF}');
    let fields = text.lines().take_while(|line| line.starts_with('#') && line.contains(':')).count();
    let lines = (1..).zip(text.lines()).skip(fields).filter(|(_, line)| !line.starts_with("# "));
    lines.map(|(line, text)| Snippet { line, text: clean(text).into() }).filter(|snippet| !snippet.text.is_empty())
}
