//! Stencils: sheets with holes for their values, which the browser fills in.
//!
//! A template is rendered with `⟦its.path⟧` in place of each value and one item in each list.
//! `static/js/sheet/fill.js` then repeats each `data-each` element and replaces the tokens.

use serde::Serialize;
use serde_json::{Value, json};

use super::Theme;
use crate::{
    job::Job,
    options::Mode,
    problem::Result,
    sheet::{Document, Spot},
};

#[derive(Serialize)]
pub(crate) struct Stencil {
    /// The name of its template.
    kind: &'static str,
    markup: String,
}

impl Theme {
    /// One stencil for each kind of page in any mode, and one for the leaf around them.
    pub(crate) fn stencils(&self) -> Result<Vec<Stencil>> {
        let mut stencils: Vec<Stencil> = Vec::new();
        for &mode in Mode::ALL {
            let job = Job::example(mode)?;
            let document = Document::new(&job);
            let mut spots = vec![Spot::Blank, Spot::Rules(job.sides()[0])];
            spots.extend(job.sides().iter().map(|&side| Spot::Sheet(0, side)));
            for spot in spots {
                let page = document.page(spot);
                let mut variables = tokens("", json!({ "sheet": document.style, "t": document.strings, "page": page }));
                variables["pages"] = "".into();
                for kind in [page.kind, "leaf"] {
                    if !stencils.iter().any(|known| known.kind == kind) {
                        stencils.push(Stencil { kind, markup: self.render(&format!("{kind}.html"), &variables)? });
                    }
                }
            }
        }
        Ok(stencils)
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
