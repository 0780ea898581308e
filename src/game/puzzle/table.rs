//! The clues and answers of a puzzle from a user's table.

use super::{
    Difficulty,
    book::Clue,
    draft::{Fit::Plain, Line},
};
use crate::game::draw::Dice;

/// A clue has up to this many answers if the table has many groups, and if it has few.
const ANSWERS_A_CLUE: (usize, usize) = (3, 6);
/// No more clues than this are tried, however long the table is.
const MOST_TRIED: usize = 40;

/// No answer fits two of the clues, so the puzzle has one solution.
pub(super) fn lines<'a>(groups: &'a [Clue], level: &Difficulty, dice: &mut Dice) -> Vec<Line<'a>> {
    let most = level.table_answers.div_ceil(groups.len()).clamp(ANSWERS_A_CLUE.0, ANSWERS_A_CLUE.1);
    let count = |line: &Line| line.spare(Plain).min(most);
    let mut deck = groups.iter().collect();
    let mut chosen = Vec::new();
    let mut lines = Vec::new();
    for clue in (0..MOST_TRIED).map_while(|_| dice.take(&mut deck)) {
        let trial = Line::all(&[&chosen[..], &[clue]].concat());
        if trial.iter().all(|line| count(line) > 0) {
            chosen.push(clue);
            lines = trial;
        }
        if lines.len() == level.table_clues || lines.iter().map(count).sum::<usize>() >= level.table_answers {
            break;
        }
    }
    for line in &mut lines {
        for _ in 0..count(line) {
            line.grow(&[Plain], dice);
        }
    }
    lines
}
