//! A leaf as a tree of pieces, which the printer can set one at a time.
//!
//! A template passes the contents of each `<sheet-slot>` through the filter `slot`. That changes nothing in a whole page.
//! Within [`Piece::rendered`] it takes the contents aside instead, so that the markup never has to be read again.

use std::cell::RefCell;

use tera::{Kwargs, State, Value};

use crate::problem::Result;

/// The filter leaves this in place of what it took, so that the piece around it can count its slots. No user's text
/// holds a NUL.
const HOLE: char = '\0';

thread_local! {
    /// The pieces that wait for the piece around them. Tera gives a filter no other way to hand back a value.
    static WAITING: RefCell<Option<Vec<Piece>>> = const { RefCell::new(None) };
}

/// Some markup with empty slots, and what goes into each of them.
pub(crate) struct Piece {
    pub(crate) markup: String,
    pub(crate) slots: Vec<Piece>,
}

impl Piece {
    /// What `render` makes, taken apart at its slots.
    pub(crate) fn rendered(render: impl FnOnce() -> Result<String>) -> Result<Self> {
        WAITING.set(Some(Vec::new()));
        let markup = render();
        let mut waiting = WAITING.take().unwrap_or_default();
        Ok(Self::around(&markup?, &mut waiting))
    }

    fn around(markup: &str, waiting: &mut Vec<Self>) -> Self {
        let holes = markup.matches(HOLE).count();
        Self { markup: markup.replace(HOLE, ""), slots: waiting.split_off(waiting.len().saturating_sub(holes)) }
    }
}

/// The filter `slot`.
pub(super) fn slot(contents: Value, _: Kwargs, _: &State) -> Value {
    WAITING.with_borrow_mut(|waiting| {
        let Some(waiting) = waiting else { return contents };
        let piece = Piece::around(contents.as_str().unwrap_or_default(), waiting);
        waiting.push(piece);
        Value::safe_string(HOLE.encode_utf8(&mut [0]))
    })
}
