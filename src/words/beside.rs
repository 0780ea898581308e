//! The column beside the words that is printed with them.

use std::collections::HashMap;

use super::{Budget, MAX_GLOSS_CHARS, Note, Notes, Row, Text, clean, is_piled_up, key, without_unseen};
use crate::problem::Result;

/// One file's cells of such a column, on their way to the words of their rows.
#[derive(Default)]
pub(super) struct Beside {
    by_line: HashMap<usize, Text>,
    /// The first cell that was found for each word, by the word's key.
    by_key: HashMap<String, String>,
}

impl Beside {
    /// What a cell takes in memory beside its text, in both maps.
    const BYTES: usize = 160;

    pub(super) fn keep_column(&mut self, rows: &[Row], column: usize, budget: &Budget) -> Result<()> {
        for Row { line, cells } in rows {
            if let Some(cell) = cells.get(column).filter(|cell| !cell.is_empty()) {
                budget.hold(Self::BYTES + cell.len())?;
                self.by_line.insert(*line, cell.clone());
            }
        }
        Ok(())
    }

    /// Gives the cell on `line` to `word`.
    pub(super) fn attach(&mut self, line: usize, word: &str) {
        let Some(cell) = self.by_line.remove(&line) else { return };
        let text = clean(&without_unseen(&cell)).replace(|c: char| c.is_control() || c == '\u{FFFD}', "");
        if !text.is_empty() && !is_piled_up(&text) {
            self.by_key.entry(key(word)).or_insert(text);
        }
    }

    /// The cells as second lines, by their words' keys. One that is too long for a card is cut short.
    pub(super) fn into_glosses(mut self, notes: &mut Notes) -> HashMap<String, String> {
        let mut cut = 0;
        for gloss in self.by_key.values_mut().filter(|gloss| gloss.chars().count() > MAX_GLOSS_CHARS) {
            *gloss = gloss.chars().take(MAX_GLOSS_CHARS - 1).chain(['…']).collect();
            cut += 1;
        }
        if cut > 0 {
            notes.say(Note::CutGlosses(cut));
        }
        self.by_key
    }
}
