//! Lists in nested data: JSON, YAML and source code. Each is parsed into one kind of tree, and that makes the rows.

mod code;
mod lists;
mod tree;
mod yaml;

use super::{Note, Reader, Rows, Snippet, signs::SIGNS};
use crate::problem::{Problem, Result};

/// The rows of `lines`, if they are nested data. JSON may have comments, single quotes and a comma after its last word.
pub(super) fn rows(lines: &[Snippet], reader: &mut Reader) -> Result<Option<Rows>> {
    let is_comment = |line: &&Snippet| line.text.starts_with("//") || line.text.starts_with("# ");
    let text = &lines.iter().skip_while(is_comment).flat_map(|line| [line.text.as_str(), "\n"]).collect::<String>();
    if SIGNS.patterns.json.is_match(text) {
        let text = text.trim().trim_end_matches(';');
        let (tree, length) = code::value(text, reader.budget)?;
        let rows = tree.filter(|_| length == text.len()).map(|tree| lists::rows(tree, reader)).transpose()?;
        if rows.as_ref().is_none_or(Option::is_none) && text[1..].trim_start().starts_with(['"', '{']) {
            return Err(Problem::input("words", "this looks like JSON, but is not a valid array of words")
                .hint("Write it as [\"apple\", \"pear\"]."));
        }
        return Ok(rows.flatten());
    }
    let (tree, name) = if let Some(tree) = yaml::parse(text, reader.budget)? {
        (tree, "YAML")
    } else if let Some(tree) = code::parse(text, reader.budget)? {
        (tree, "source code")
    } else {
        return Ok(None);
    };
    Ok(lists::rows(tree, reader)?.inspect(|_| reader.notes.say(Note::Format { name })))
}
