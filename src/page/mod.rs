//! The parts that a mode builds its pages from. Together they are the template variable `page`.
//!
//! `static/js/page/` builds the same values in the browser, so the two change together.

mod board;
mod kit;
mod look;
mod qr;
mod tracker;

use serde::Serialize;
use serde_json::{Map, Value, json};

pub(crate) use self::{
    board::{Board, Cell, ClueLine, Group, Mark, grid_columns, is_sentence},
    kit::{Badge, Head, Identity, Key, Kit},
    look::Look,
    qr::Qr,
    tracker::{Tracker, TrackerPlan},
};

/// One page, with only the secrets of its own side.
#[derive(Serialize)]
pub(crate) struct Page {
    /// The name of its template.
    pub(crate) kind: &'static str,
    #[serde(flatten)]
    variables: Map<String, Value>,
}

impl Page {
    /// A page whose variables are the fields of `parts`.
    pub(crate) fn new(kind: &'static str, parts: &impl Serialize) -> Self {
        Self { kind, variables: promised() }.with(parts)
    }

    /// The page with the fields of `parts` as further variables.
    pub(crate) fn with(mut self, parts: &impl Serialize) -> Self {
        if let Value::Object(own) = json!(parts) {
            self.variables.extend(own);
        }
        self
    }

    /// A page that is left empty, so that the next one falls in the right place.
    pub(crate) fn blank(kit: &Kit) -> Self {
        Self::new("blank", &json!({ "marks": kit.marks() }))
    }
}

/// A user's template may name any of these on any page, and Tera refuses a name that is missing.
fn promised() -> Map<String, Value> {
    let texts = [
        "side", "letter", "heading", "notice", "hint", "id", "check", "recipe", "glossary", "headline", "player",
        "folio", "hand", "running", "see",
    ]
    .map(|name| (name, json!("")));
    let lists = ["badge", "cards", "clues", "groups", "strip", "tallies"].map(|name| (name, json!([])));
    let others = [("qr", Value::Null), ("columns", json!(0)), ("rows", json!(0))];
    texts.into_iter().chain(lists).chain(others).map(|(name, value)| (name.to_owned(), value)).collect()
}
