//! The table in which a player notes each turn.

use serde::Serialize;

/// What a mode's table is like.
#[derive(Clone, Copy)]
pub(crate) struct TrackerPlan {
    /// The key of its heading, which is also its class.
    pub(crate) name: &'static str,
    /// Each column's symbol, and the key of its label.
    pub(crate) columns: &'static [(&'static str, &'static str)],
    pub(crate) has_score: bool,
}

#[derive(Serialize)]
pub(crate) struct Tracker<'a> {
    pub(super) name: &'static str,
    pub(super) heading: &'a str,
    pub(super) columns: Vec<Column<'a>>,
    pub(super) has_score: bool,
}

#[derive(Serialize)]
pub(super) struct Column<'a> {
    pub(super) symbol: &'static str,
    pub(super) label: &'a str,
    /// What the rules say that it is for.
    pub(super) meaning: &'a str,
}
