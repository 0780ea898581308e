//! From an id and a clue book to a puzzle for one. `docs/deal.md` specifies this, and it is frozen.

mod book;
mod draft;
mod gap;
mod reasons;
mod synonyms;
mod table;
mod wording;
mod written;

pub(crate) use self::book::Book;
use self::draft::{
    Draft,
    Fit::{self, Plain, Second},
};
use super::{Game, Id, Supply, dice::Dice};

/// What a level asks of a puzzle.
pub(crate) struct Difficulty {
    stream: u32,
    pub(crate) board: usize,
    clues: usize,
    answers: usize,
    /// How a clue's first answer may fit it, how its second may, and so on. The better kind comes first.
    fits: [&'static [Fit]; 4],
    /// The fewest answers that fit by a second meaning.
    second_meanings: usize,
    /// How many of those are also plain fits of another clue.
    traps: usize,
    /// A puzzle from a user's table ends at this many clues, or once it has this many answers.
    table_clues: usize,
    table_answers: usize,
}

impl Difficulty {
    pub(crate) const EASY: Self = Self {
        stream: 3,
        board: 16,
        clues: 4,
        answers: 10,
        fits: [&[Plain]; 4],
        second_meanings: 0,
        traps: 0,
        table_clues: 8,
        table_answers: 10,
    };
    pub(crate) const MEDIUM: Self = Self {
        stream: 4,
        board: 25,
        clues: 5,
        answers: 15,
        fits: [&[Second], &[Plain], &[Plain], &[Plain]],
        second_meanings: 5,
        traps: 0,
        table_clues: 10,
        table_answers: 15,
    };
    pub(crate) const HARD: Self = Self {
        stream: 5,
        fits: [&[Second], &[Second, Plain], &[Plain, Second], &[Second, Plain]],
        second_meanings: 8,
        traps: 3,
        table_clues: 12,
        table_answers: 20,
        ..Self::MEDIUM
    };
}

impl Game {
    /// The puzzle at `id`, from a supply that has a book.
    pub(crate) fn puzzle(id: &Id, level: &Difficulty, supply: &Supply) -> Self {
        let book = supply.book.as_ref().expect("a mode that prints clues is given a book");
        if book.is_table {
            return table::puzzle(id, level, supply, book);
        }
        let dice = &mut Dice::new(id, level.stream, id.number());
        let hand = &book.hands[written::turn(id, book.hands.len())];
        let lines = written::lines(hand, level, dice);
        Draft::new(lines, supply.list.len(), level.board, dice).into_game(id, supply, dice)
    }
}
