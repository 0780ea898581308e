//! Blank sheets, for the browser to fill in.
//!
//! A template is rendered with `⟦its.path⟧` in place of each value and one item in each list.
//! `static/js/sheet/fill.js` then repeats each `data-each` element and replaces the tokens.

use serde::Serialize;
use serde_json::{Value, json};

use super::Theme;
use crate::{
    options::{Job, Options, Side},
    problem::Result,
    sheet::{Document, Spot},
};

#[derive(Serialize)]
pub(crate) struct Blank {
    kind: &'static str,
    markup: String,
}

impl Theme {
    pub(crate) fn blanks(&self) -> Result<Vec<Blank>> {
        let mut blanks = Vec::new();
        for mode in ["coop", "teams"] {
            let job = Job::new("1", &Options::default().with("mode", mode)?)?;
            let document = Document::new(&job);
            let spots: &[Spot] = match mode {
                "coop" => &[Spot::Blank, Spot::Rules(Side::Red), Spot::Sheet(0, Side::A)],
                _ => &[Spot::Rules(Side::Red), Spot::Sheet(0, Side::Red), Spot::Sheet(0, Side::Guessers)],
            };
            for &spot in spots {
                let page = document.page(spot);
                let mut variables = tokens("", json!({ "sheet": document.style, "t": document.strings, "page": page }));
                blanks
                    .push(Blank { kind: page.kind, markup: self.render(&format!("{}.html", page.kind), &variables)? });
                if spot == Spot::Blank {
                    variables["pages"] = "".into();
                    blanks.push(Blank { kind: "leaf", markup: self.render("leaf.html", &variables)? });
                }
            }
        }
        Ok(blanks)
    }
}

fn tokens(path: &str, value: Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::Array(items) => items.into_iter().take(1).map(|item| tokens(path, item)).collect(),
        Value::Object(fields) => {
            let field = |(name, value): (String, Value)| {
                let value = tokens(format!("{path}.{name}").trim_start_matches('.'), value);
                (name, value)
            };
            fields.into_iter().map(field).collect()
        }
        _ => format!("⟦{path}⟧").into(),
    }
}
