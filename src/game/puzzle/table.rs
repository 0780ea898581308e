//! The clues and answers of a puzzle from a user's table.

use super::{
    Difficulty,
    book::{Book, Clue},
    draft::{Draft, Fit::Plain, Line},
    gap::with_gaps,
    synonyms::Synonyms,
};
use crate::game::{Game, Id, PrintedClue, Supply, deck::Deck, dice::Dice};

/// A clue has up to this many answers if the table has many groups, and if it has few.
const ANSWERS_A_CLUE: (usize, usize) = (3, 6);
/// No more clues than this are tried, however long the table is.
const MOST_TRIED: usize = 40;

/// The puzzle at `id`. It is dealt without regard to synonyms first, so that a board that has none stays as it was printed.
pub(super) fn puzzle(id: &Id, level: &Difficulty, supply: &Supply, book: &Book) -> Game {
    let groups = &book.hands[0];
    let deal = |synonyms: &Synonyms| {
        let dice = &mut Dice::new(id, level.stream, id.number());
        let lines = lines(groups, synonyms, level, dice);
        Draft::new(lines, supply.list.len(), level.board, dice).into_game(id, supply, dice)
    };
    let mut game = deal(&Synonyms::default());
    if has_synonym(&game, supply, book) {
        let first_skipped = game.skipped;
        game = deal(&book.synonyms);
        game.skipped = supply.skip.among(first_skipped.iter().chain(&game.skipped).map(String::as_str));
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
        let synonyms = book.synonyms.of(&clue.entry.face.word, &book.hands[0]);
        let others = game.cards.iter().map(|card| &card.entry.key).filter(|key| !clue.answers.contains(key));
        others.filter_map(|key| supply.list.place(key)).any(|word| synonyms.iter().any(|synonym| synonym.fits(word)))
    })
}

/// No answer fits two of the clues, so the puzzle has one solution. The words of a clue's `synonyms` are near to it.
fn lines<'a>(groups: &'a [Clue], synonyms: &Synonyms, level: &Difficulty, dice: &mut Dice) -> Vec<Line<'a>> {
    let most = level.table_answers.div_ceil(groups.len()).clamp(ANSWERS_A_CLUE.0, ANSWERS_A_CLUE.1);
    let count = |line: &Line| line.spare(Plain).min(most);
    let mut deck = Deck::whole(groups.len());
    let mut lines = Vec::<Line>::new();
    for group in (0..MOST_TRIED).map_while(|_| deck.take(dice)) {
        let mut new = Line::new(&groups[group]);
        for synonym in synonyms.of(&new.clue.text, groups) {
            new.add_near(&synonym.sets().plain);
        }
        for line in &lines {
            new.avoid(line);
        }
        if count(&new) > 0 && lines.iter().all(|line| line.can_avoid(&new)) {
            for line in &mut lines {
                line.avoid(&new);
            }
            lines.push(new);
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
