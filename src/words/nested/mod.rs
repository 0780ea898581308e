//! Lists in nested data: JSON, YAML and source code. Each is parsed into one kind of tree, and that makes the rows.

mod code;
mod lists;
mod tree;
mod yaml;

use self::tree::Node;
use super::{Note, Reader, Rows, Snippet};
use crate::problem::{Problem, Result};

/// The rows of `lines`, if they are JSON as people paste it: with comments or a code fence around it, which are gone
/// by now, or with a comma after the last word.
pub(super) fn json_rows(lines: &[Snippet], reader: &mut Reader) -> Result<Option<Rows>> {
    if !lines.first().is_some_and(|first| first.text.trim_start().starts_with(['[', '{'])) {
        return Ok(None);
    }
    let mut text = lines.iter().map(|snippet| snippet.text.trim()).collect::<Vec<_>>().join(" ");
    if let Some(open) = text.strip_suffix(']').and_then(|open| open.trim_end().strip_suffix(',')) {
        text = format!("{open}]");
    }
    let rows = match Node::from_json(&text, reader.budget)? {
        Some(tree) => lists::rows(tree, reader)?,
        None if text[1..].trim_start().starts_with('"') => None,
        None => return Ok(None),
    };
    rows.map(Some).ok_or_else(|| {
        Problem::input("words", "this looks like JSON, but is not a valid array of words")
            .hint("Write it as [\"apple\", \"pear\"].")
    })
}

/// The rows of `lines`, if they are YAML records, or source code that defines a list.
pub(super) fn other_rows(lines: &[Snippet], reader: &mut Reader) -> Result<Option<Rows>> {
    let text = &lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect::<String>();
    let (tree, format) = if let Some(tree) = yaml::parse(text, reader.budget)? {
        (tree, "YAML")
    } else if let Some(tree) = code::parse(text, reader.budget)? {
        (tree, "source code")
    } else {
        return Ok(None);
    };
    let rows = lists::rows(tree, reader)?;
    if rows.is_some() {
        reader.notes.say(Note::Format { name: format });
    }
    Ok(rows)
}
