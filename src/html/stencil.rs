//! Stencils: sheets with holes for their values, which the browser fills in.
//!
//! A template is rendered with `⟦its.path⟧` in place of each value and one item in each list.
//! `static/js/sheet/fill.js` then repeats each `data-each` element and replaces the tokens.

use serde::Serialize;
use serde_json::{Value, json};

use super::Theme;
use crate::{
    job::Job,
    options::{Mode, Side},
    problem::Result,
    sheet::{Document, Spot},
};

#[derive(Serialize)]
pub(crate) struct Stencil {
    /// The name of its mode and of its template.
    kind: String,
    markup: String,
}

impl Theme {
    /// One stencil for each kind of page in each mode, and one for the leaf around them.
    pub(crate) fn stencils(&self) -> Result<Vec<Stencil>> {
        let mut stencils: Vec<Stencil> = Vec::new();
        for &mode in Mode::ALL {
            let job = Job::example(mode)?;
            let document = Document::new(&job);
            let side = job.sides()[0];
            let mut spots = vec![
                Spot::Blank,
                Spot::Back(0, side),
                Spot::Glossary(0, side),
                Spot::Cover(side),
                Spot::Scores(0, side),
            ];
            if !job.keyed_sides().is_empty() {
                let host = Spot::Sheet(0, Side::Host);
                spots.extend([
                    Spot::Tracker(0, side),
                    Spot::Cards(0, 0),
                    Spot::KeyCards(0),
                    Spot::Grids(0, side),
                    host,
                ]);
            }
            spots.extend(document.leaves.concat());
            for spot in spots {
                let page = document.page(spot);
                let mut variables = tokens("", json!({ "sheet": document.style, "t": document.strings, "page": page }));
                variables["pages"] = "".into();
                for template in [page.kind, "leaf"] {
                    let kind = format!("{mode}-{template}");
                    if !stencils.iter().any(|known| known.kind == kind) {
                        stencils.push(Stencil { kind, markup: self.render(&format!("{template}.html"), &variables)? });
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
