//! Options in a link.

use std::sync::Arc;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;

use crate::{
    options::{Mode, Options},
    problem::{Kind, Problem, Result, quoted},
    words::Library,
};

/// Commas stay readable. Brackets do not, as they would end a link in Markdown.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b',');

/// No key is taken for a misspelling of these, since links with keys such as `skin` must go on working.
pub(crate) const TAKE_ANY_TEXT: [&str; 5] = ["clues", "gloss", "names", "skip", "worksheet"];

pub(crate) fn to_query(pairs: &[(&str, String)]) -> String {
    let pair = |(name, value): &(&str, String)| format!("{name}={}", utf8_percent_encode(value, ESCAPED));
    pairs.iter().map(pair).collect::<Vec<_>>().join("&")
}

/// A query with its `?`, or nothing.
pub(crate) fn after_path(pairs: &[(&str, String)]) -> String {
    if pairs.is_empty() { String::new() } else { format!("?{}", to_query(pairs)) }
}

impl Options {
    /// Links collect tracking keys, so an unknown key is ignored unless it is plainly a misspelt option.
    pub(crate) fn with_query(mut self, query: &str, library: &Library) -> Result<Self> {
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            let key = percent_decode_str(key).decode_utf8_lossy().to_lowercase();
            let key = key.trim_start_matches("amp;");
            let spaced = value.replace('+', " ");
            let value = percent_decode_str(&spaced).decode_utf8();
            if let Some(name) = Self::names().find(|&name| name == key) {
                let value = value.map_err(|_| {
                    Problem::input(name, format!("the value of {name} is not UTF-8")).hint("Encode the link as UTF-8.")
                })?;
                self.set(name, &value)?;
            } else if let Ok(value) = value {
                refuse_misspelt(key, &value, library)?;
            }
        }
        Ok(self)
    }
}

/// Refuses a key that is one edit from an option, and has a value that fits it.
pub(crate) fn refuse_misspelt(key: &str, value: &str, library: &Library) -> Result<()> {
    let fits = |name: &str| match name {
        "list" => value.split(',').all(|name| library.get(name.trim()).is_ok()),
        "mix" => Mode::ALL.iter().any(|mode| mode.takes_mix(value)),
        _ if TAKE_ANY_TEXT.contains(&name) => false,
        _ => !value.trim().is_empty() && Options::default().set(name, value).is_ok(),
    };
    let is_near = |name: &str| key.len() <= name.len() + 4 && strsim::damerau_levenshtein(key, name) == 1;
    match Options::names().find(|name| is_near(name) && fits(name)) {
        Some(name) => {
            Err(Problem::input(name, format!("there is no option {}", quoted(key)))
                .hint(format!("Did you mean {name}?")))
        }
        None => Ok(()),
    }
}

/// Checks the address that a site is published at, and drops the slash at its end.
pub(crate) fn base_url(text: &str) -> Result<Arc<str>> {
    let is_plain =
        |url: &Url| matches!(url.scheme(), "http" | "https") && url.query().is_none() && url.fragment().is_none();
    let url = Url::parse(text).ok().filter(is_plain).ok_or_else(|| {
        Problem::new(Kind::Input, format!("{} is not a site's address", quoted(text)))
            .hint("Write it as https://example.org/games, with no ? or #.")
    })?;
    Ok(url.as_str().trim_end_matches('/').into())
}
