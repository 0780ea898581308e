//! The labels of the site's pages. An empty element with `data-t` gets the string of that key, here and again in the
//! browser if the visitor's language is another.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::locale::Strings;

/// Users' text is escaped, so every tag that this finds is a template's.
static LABEL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(<\w[^<>]* data-t="([^"]+)"[^<>]*>)</"#).expect("the pattern is valid"));

pub(crate) fn with_labels(page: &str, strings: &Strings) -> String {
    let filled = LABEL.replace_all(page, |found: &Captures| {
        let text = strings.get(&found[2]).map_or("", String::as_str);
        format!("{}{}</", &found[1], text.replace('&', "&amp;").replace('<', "&lt;"))
    });
    filled.into_owned()
}
