//! The clues and answers of a puzzle from a user's table.

use std::collections::HashMap;

use super::{
    Difficulty,
    book::{Book, Clue},
    draft::{Draft, Fit::Plain, Line},
    gap::with_gaps,
};
use crate::game::{Game, Id, PrintedClue, Supply, draw::Dice};

/// A clue has up to this many answers if the table has many groups, and if it has few.
const ANSWERS_A_CLUE: (usize, usize) = (3, 6);
/// No more clues than this are tried, however long the table is.
const MOST_TRIED: usize = 40;

/// The puzzle at `id`. It is dealt without regard to synonyms first, so that a board that has none stays as it was printed.
pub(super) fn puzzle(id: &Id, level: &Difficulty, supply: &Supply, book: &Book) -> Game {
    let groups = &book.hands[0];
    let fresh_dice = || Dice::new(id, level.stream, id.number());
    let deal = |deck: Vec<&Clue>| {
        let dice = &mut fresh_dice();
        Draft::new(lines(deck, level, dice), supply.list.len(), level.board, dice).into_game(id, supply, dice)
    };
    let mut game = deal(groups.iter().collect());
    if has_synonym(&game, supply, book) {
        // The same dice try the same groups, so only those need their stricter form.
        let mut dice = fresh_dice();
        let mut indexes = (0..groups.len()).collect();
        let tried = (0..MOST_TRIED).map_while(|_| dice.take(&mut indexes));
        let stricter: HashMap<_, _> = tried.map(|at| (at, book.synonyms.stricter(&groups[at], groups))).collect();
        let first_skipped = game.skipped;
        game = deal(groups.iter().enumerate().map(|(at, group)| stricter.get(&at).unwrap_or(group)).collect());
        let matters = |key: &&String| first_skipped.contains(key) || game.skipped.contains(key);
        game.skipped = supply.skip.iter().filter(matters).cloned().collect();
    }
    for PrintedClue { entry, answers } in &mut game.clues {
        entry.face.word = with_gaps(&entry.face.word, answers);
    }
    game.is_matching = game.clues.iter().all(|clue| clue.answers.len() == 1);
    game
}

/// Whether a word on the board would do for a clue that it does not answer.
fn has_synonym(game: &Game, supply: &Supply, book: &Book) -> bool {
    game.clues.iter().any(|clue| {
        let synonyms = book.synonyms.words(&clue.entry.face.word, &book.hands[0]);
        let others = game.cards.iter().map(|card| &card.entry.key).filter(|key| !clue.answers.contains(key));
        others.filter_map(|key| supply.list.place(key)).any(|word| synonyms.contains(&word))
    })
}

/// No answer fits two of the clues, so the puzzle has one solution.
fn lines<'a>(mut deck: Vec<&'a Clue>, level: &Difficulty, dice: &mut Dice) -> Vec<Line<'a>> {
    let most = level.table_answers.div_ceil(deck.len()).clamp(ANSWERS_A_CLUE.0, ANSWERS_A_CLUE.1);
    let count = |line: &Line| line.spare(Plain).min(most);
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
