//! The columns beside the words that are printed with them: second lines and clues.

use std::collections::HashMap;

use super::{Budget, MAX_CLUE_CHARS, MAX_GLOSS_CHARS, Note, Notes, Row, Text, clean, is_piled_up, key, without_unseen};
use crate::problem::Result;

/// One file's cells of such a column, on their way to the words of their rows.
#[derive(Default)]
pub(super) struct ExtraColumn {
    by_line: HashMap<usize, Text>,
    /// Each cell that has found its word, after that word's key.
    found: Vec<(String, String)>,
}

impl ExtraColumn {
    /// What a cell takes in memory beside its text, before and after it finds its word.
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
            self.found.push((key(word), text));
        }
    }

    /// The cells as second lines, by their words' keys. A word keeps its first.
    pub(super) fn into_glosses(self, notes: &mut Notes) -> HashMap<String, String> {
        let mut glosses: HashMap<_, _> = self.found.into_iter().rev().collect();
        cut_short(glosses.values_mut(), MAX_GLOSS_CHARS, Note::CutGlosses, notes);
        glosses
    }

    /// The cells as clues, each after its word's key. A word that is in several rows has several.
    pub(super) fn into_clues(mut self, notes: &mut Notes) -> Vec<(String, String)> {
        cut_short(self.found.iter_mut().map(|(_, clue)| clue), MAX_CLUE_CHARS, Note::CutClues, notes);
        self.found
    }
}

/// Cuts each of `texts` to `most` characters, with a `note` of how many were longer.
fn cut_short<'a>(texts: impl Iterator<Item = &'a mut String>, most: usize, note: fn(usize) -> Note, notes: &mut Notes) {
    let mut cut = 0;
    for text in texts.filter(|text| text.chars().count() > most) {
        *text = text.chars().take(most - 1).chain(['…']).collect();
        cut += 1;
    }
    if cut > 0 {
        notes.say(note(cut));
    }
}
