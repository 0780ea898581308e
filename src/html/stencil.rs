//! Stencils: sheets with holes for their values, which the browser fills in.
//!
//! A template is rendered with `⟦its.path⟧` in place of each value and one item in each list.
//! `static/js/sheet/fill.js` then repeats each `data-each` element and replaces the tokens.

use std::{cell::LazyCell, sync::LazyLock};

use regex::Regex;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Brand, TEMPLATES, Theme, Warning, is_for_sheets, texts};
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

/// The templates for sheets that the browser never fills.
const NOT_STENCILS: [&str; 2] = ["card.html", "document.html"];

/// A comment, or one of Tera's tags.
static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)\{#.*?#\}|\{\{.*?\}\}|\{%.*?%\}"));
/// A tag that needs no value but to show it or to hand it on.
static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
    let argument = r#"\w+=(\{ *[\w.]+ *\}|"[^"]*")"#;
    pattern(&format!(
        r"^\{{(#|\{{-? *([\w.]+|<\w+( +{argument})* */>( \| slot)?) *-?\}}|%-? *(end|include |component |filter slot ))"
    ))
});
/// A loop or a condition on one value, up to the mark on the element that is its body.
static MARKED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^\{%-? *(for \w+ in [\w.]+ *-?%\}\s*<[^>]* data-each=|if [\w.]+ *-?%\}\s*<[^>]* data-if=)")
});

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// The first tag in `template` that would go wrong with tokens in place of values.
fn unfillable<'a>(template: &'a str, built_in: &str) -> Option<&'a str> {
    let is_fillable = |tag: &regex::Match| {
        let rest = &template[tag.start()..];
        let with_element = &rest[..rest.find('>').unwrap_or(rest.len()).max(tag.len())];
        PLAIN.is_match(rest) || MARKED.is_match(rest) || built_in.contains(with_element)
    };
    TAG.find_iter(template).find(|tag| !is_fillable(tag)).map(|tag| tag.as_str())
}

impl Theme {
    /// Why the generator has to do without the user's templates, if it has.
    pub(crate) fn stencil_warning(&self) -> Option<Warning> {
        let is_stencil =
            |(name, text): &(&String, &String)| is_for_sheets(name, text) && !NOT_STENCILS.contains(&name.as_str());
        // Most themes have no templates of their own, and never need these.
        let built_in = LazyCell::new(|| texts(&TEMPLATES).into_values().collect::<String>());
        self.own_templates.iter().filter(is_stencil).find_map(|(file, text)| {
            Some(Warning::Unfillable { file: file.clone(), part: unfillable(text, &built_in)?.to_owned() })
        })
    }

    /// One stencil for each kind of page in each mode, and one for the leaf around them.
    pub(crate) fn stencils(&self) -> Result<Vec<Stencil>> {
        if self.stencil_warning().is_some() {
            return Self::new(None, Brand::default())?.stencils();
        }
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
                Spot::Contents(side),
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
                let mut variables =
                    tokens("", json!({ "sheet": document.style, "t": document.strings, "page": page, "hand": "" }));
                variables["pages"] = "".into();
                variables["site_title"] = self.brand.title().into();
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
