//! The rows of a JSON array.

use serde_json::Value;

use super::{MAX_CELLS, Row, Snippet, too_many_words};
use crate::problem::{Problem, Result};

/// JSON as people paste it: with comments or a code fence around it, or a comma after the last word.
pub(super) fn rows(lines: &[Snippet]) -> Result<Option<Vec<Row>>> {
    if !lines.first().is_some_and(|first| first.text.trim_start().starts_with(['[', '{'])) {
        return Ok(None);
    }
    let mut text = lines.iter().map(|snippet| snippet.text.trim()).collect::<Vec<_>>().join(" ");
    if let Some(open) = text.strip_suffix(']').and_then(|open| open.trim_end().strip_suffix(',')) {
        text = format!("{open}]");
    }
    let items = match serde_json::from_str(&text) {
        Ok(Value::Array(items)) => Some(items),
        Ok(Value::Object(mut object)) => object.get_mut("words").and_then(Value::as_array_mut).map(std::mem::take),
        Err(_) if text[1..].trim_start().starts_with('"') => None,
        _ => return Ok(None),
    };
    let items = items.ok_or_else(|| {
        Problem::input("words", "this looks like JSON, but is not a valid array of words")
            .hint("Write it as [\"apple\", \"pear\"].")
    })?;
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let names: Vec<String> =
        items.first().and_then(Value::as_object).iter().flat_map(|o| o.keys()).take(64).cloned().collect();
    if items.len() * names.len() > MAX_CELLS {
        return Err(too_many_words());
    }
    let row = |item: &Value| match item {
        Value::Array(values) => values.iter().map(cell).collect(),
        Value::Object(_) => names.iter().map(|name| cell(&item[name])).collect(),
        value => vec![cell(value)],
    };
    let heading = (!names.is_empty()).then(|| Row { line: 0, cells: names.clone() });
    Ok(Some(heading.into_iter().chain((1..).zip(&items).map(|(line, item)| Row { line, cells: row(item) })).collect()))
}
