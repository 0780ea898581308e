//! Lists in JSON and in source code, such as `WORDS = ("cat", "dog")`. Most languages write them nearly alike.

use std::sync::LazyLock;

use regex::Regex;

use super::tree::{Node, TreeBuilder};
use crate::{
    problem::Result,
    words::{Budget, Text},
};

/// Fewer strings in brackets are a remark or a function's arguments.
const FEWEST_ITEMS: usize = 4;

/// A name and whatever assigns to it, and then a bracket that a string follows.
static START: LazyLock<Regex> = LazyLock::new(|| {
    let assignment = r"(?:([0-9A-Za-z_]+)(?:\[\]|: ?[0-9A-Za-z_<>&;, \[\]]*)? *(?:=|<-|:=)|return|export default)";
    let constructor = r"[ \n]*&?(?:\[\])?[0-9A-Za-z_.!<> ]*(?:\[\] *)?";
    let first_string = r#"(?:[ \t\r\n\[({]|(?://|#)[^\n]*\n|[0-9A-Za-z_]+:)*["'`]"#;
    Regex::new(&format!(r"{assignment}{constructor}(?<list>[\[({{]){first_string}")).expect("the pattern is valid")
});

/// A string, a comment, a bare name or number, or any one other sign.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`|(?://|#)[^\n]*|-?[0-9A-Za-z_.]+|\S"#)
        .expect("the pattern is valid")
});

/// An object of all the lists that `text` defines, by their names.
pub(super) fn parse(text: &str, budget: &Budget) -> Result<Option<Node>> {
    let mut lists = Vec::new();
    let mut at = 0;
    if !text.contains(['[', '(', '{']) {
        return Ok(None);
    }
    while let Some(found) = START.captures_at(text, at) {
        let start = found.name("list").map_or(at, |bracket| bracket.start());
        let (value, length) = value(&text[start..], budget)?;
        if let Some(value) = value.map(Node::unwrapped).filter(|value| value.len() >= FEWEST_ITEMS) {
            lists.push((Text::from(found.get(1).map_or("", |name| name.as_str())), value));
        }
        at = start + length;
    }
    Ok((!lists.is_empty()).then_some(Node::Record(lists)))
}

/// The value in the brackets that `text` starts with, and how much of `text` was looked at.
pub(super) fn value(text: &str, budget: &Budget) -> Result<(Option<Node>, usize)> {
    let mut builder = TreeBuilder::new(budget);
    // For each open bracket, whether it has keys.
    let mut has_keys = Vec::new();
    let mut tokens = TOKEN.find_iter(text).peekable();
    while let Some(token) = tokens.next() {
        let is_key = tokens.peek().is_some_and(|next| next.as_str() == ":");
        let is_sound = match token.as_str() {
            "[" | "(" | "{" => {
                has_keys.push(false);
                builder.open()?
            }
            "]" | ")" | "}" => builder.close(has_keys.pop().unwrap_or_default()),
            string if string.len() > 1 && string.starts_with(['"', '\'', '`']) => builder.text(&unescaped(string))?,
            // A quote that is never closed would be looked for again and again.
            "\"" | "'" | "`" => false,
            "true" | "false" | "null" | "None" if !is_key => builder.text("")?,
            number if number.parse::<f64>().is_ok() => builder.text(number)?,
            name if is_key || has_keys.last() == Some(&true) && name.starts_with(char::is_alphanumeric) => {
                builder.text(name)?
            }
            _ => true,
        };
        if is_key && let Some(last) = has_keys.last_mut() {
            *last = true;
        }
        if !is_sound || builder.is_whole() {
            return Ok((builder.finish(), token.end()));
        }
    }
    Ok((None, text.len()))
}

/// The contents of a string in any quotes. Its escapes are JSON's, with `\'` beside them.
fn unescaped(string: &str) -> String {
    let inner = string[1..string.len() - 1].replace("\\'", "'");
    serde_json::from_str(&format!("\"{inner}\"")).unwrap_or(inner)
}
