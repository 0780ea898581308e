//! Options in a JSON body, as in `{"mode": "teams", "words": ["amber", …]}`.

use std::fmt;

use bytes::Bytes;
use serde::{
    Deserializer,
    de::{Error, MapAccess, Visitor},
};
use serde_json::{Value, value::RawValue};

use crate::{
    job::refuse_misspelt,
    options::{Mode, Options},
    problem::Result,
    words::{Library, join_typed},
};

/// An object with more keys than this is a dictionary, whose keys are the words.
const MOST_KEYS: usize = 100;
/// A longer list or record is no option's value.
const LONGEST_VALUE: usize = 64 << 10;

/// An object's keys, each with its value unread, since a long list is read later and on a budget.
type Fields<'a> = Vec<(String, &'a RawValue)>;

struct FewFields;

impl<'a> Visitor<'a> for FewFields {
    type Value = Fields<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Fields<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = map.next_entry()? {
            fields.push(field);
            if fields.len() > MOST_KEYS {
                return Err(A::Error::custom("too many keys"));
            }
        }
        Ok(fields)
    }
}

/// Sets the options in `body`, and gives what is left of it for the reader of word lists, if anything is.
pub(super) fn take_options(body: Bytes, options: &mut Options, library: &Library) -> Result<Option<Bytes>> {
    let json = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&body);
    let mut parser = serde_json::Deserializer::from_slice(json);
    let fields = parser.deserialize_map(FewFields).ok().filter(|_| parser.end().is_ok());
    let Some(mut fields) = fields.filter(is_request) else { return Ok(Some(body)) };
    // The mode decides whether a level matters.
    fields.sort_by_key(|(key, _)| key != "mode");
    let count = fields.len();
    let mut others = Fields::new();
    for (key, value) in fields {
        if !take(&key, value, options, library)? {
            others.push((key, value));
        }
    }
    if others.len() == count {
        return Ok(Some(body));
    }
    let others: Vec<_> = others.iter().map(|(key, value)| format!("{}:{value}", Value::from(key.as_str()))).collect();
    Ok((!others.is_empty()).then(|| format!("{{{}}}", others.join(",")).into()))
}

fn is_option(key: &str) -> bool {
    Options::names().any(|name| name == key)
}

fn is_nested(value: &RawValue) -> bool {
    value.get().starts_with(['[', '{'])
}

/// Whether the keys are meant as options. In a file of words, `paper` may be a word and `list` may hold the list.
fn is_request(fields: &Fields) -> bool {
    fields.iter().any(|(key, value)| key == "words" && is_nested(value))
        || fields.iter().all(|(key, value)| is_option(key) && (key != "list" || !is_nested(value)))
}

/// Sets one option, and says whether the field was one.
fn take(key: &str, value: &RawValue, options: &mut Options, library: &Library) -> Result<bool> {
    let Some(text) = as_text(key, value) else { return Ok(false) };
    if !is_option(key) {
        return refuse_misspelt(key, &text, library).map(|()| false);
    }
    // A file of words may describe itself with these keys, as in "level": "A1". The reader notes that they are left out.
    let may_describe = matches!(key, "title" | "lang") || (key == "level" && options.mode() != Mode::Solo);
    match options.set(key, &text) {
        Err(_) if may_describe => Ok(false),
        result => result.map(|()| true),
    }
}

/// A value as a form would send it. A list of words is left to the reader.
fn as_text(key: &str, value: &RawValue) -> Option<String> {
    if is_nested(value) && (key == "words" || value.get().len() > LONGEST_VALUE) {
        return None;
    }
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    match serde_json::from_str(value.get()).ok()? {
        Value::Null => Some(String::new()),
        Value::Array(items) if key == "skip" => Some(join_typed(&Vec::from_iter(items.iter().map(plain)))),
        Value::Array(items) if matches!(key, "mix" | "list" | "names" | "level" | "turns" | "mistakes") => {
            Some(Vec::from_iter(items.iter().map(plain)).join(","))
        }
        Value::Array(_) | Value::Object(_) => None,
        single => Some(plain(&single)),
    }
}
