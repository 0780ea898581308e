//! The clues and answers of a puzzle from a built-in book.

use jiff::civil::Date;

use super::{
    Difficulty,
    book::Clue,
    draft::{Line, answers},
};
use crate::game::{Id, dice::Dice};

/// This decides which hand a series starts with, at every level.
const HAND_STREAM: u32 = 6;
const FEWEST_ANSWERS: usize = 2;
const HOURS_A_DAY: i64 = 24;

/// Which of a book's `hands` is the one for `id`. Dates take them in turn across the ends of months.
pub(super) fn turn(id: &Id, hands: usize) -> usize {
    let turn = match id.date() {
        Some(date) => date.duration_since(Date::constant(1970, 1, 1)).as_hours() / HOURS_A_DAY,
        None => i64::from(id.number()) + Dice::new(id, HAND_STREAM, 0).below(hands) as i64,
    };
    turn.rem_euclid(hands as i64) as usize
}

/// A word that is an answer of one clue by a second meaning, and a plain fit of the `lure`. Both are places in the hand.
struct Trap {
    word: usize,
    clue: usize,
    lure: usize,
}

/// Tries until a puzzle comes out. A test shows that every hand soon gives one at every level.
pub(super) fn lines<'a>(hand: &'a [Clue], level: &Difficulty, dice: &mut Dice) -> Vec<Line<'a>> {
    let traps = if level.traps > 0 { all_traps(hand) } else { Vec::new() };
    loop {
        if let Some(lines) = attempt(hand, &traps, level, dice) {
            return lines;
        }
    }
}

fn all_traps(hand: &[Clue]) -> Vec<Trap> {
    let mut traps = Vec::new();
    for (clue, Clue { second, .. }) in hand.iter().enumerate() {
        for &word in second {
            let lures = (0..hand.len()).filter(|&lure| hand[lure].plain.contains(&word));
            traps.extend(lures.map(|lure| Trap { word, clue, lure }));
        }
    }
    traps
}

/// The traps of one puzzle, and its clues in the order of the sheet.
fn choose<'t>(
    hand: usize,
    traps: &'t [Trap],
    level: &Difficulty,
    dice: &mut Dice,
) -> Option<(Vec<&'t Trap>, Vec<usize>)> {
    let mut deck = traps.iter().collect();
    let mut set = Vec::<&Trap>::new();
    let mut chosen = Vec::new();
    while set.len() < level.traps {
        let trap = dice.take(&mut deck)?;
        let new: Vec<_> = [trap.clue, trap.lure].into_iter().filter(|clue| !chosen.contains(clue)).collect();
        if chosen.len() + new.len() <= level.clues && set.iter().all(|other| other.word != trap.word) {
            set.push(trap);
            chosen.extend(new);
        }
    }
    let mut others = (0..hand).filter(|clue| !chosen.contains(clue)).collect();
    while chosen.len() < level.clues {
        chosen.push(dice.take(&mut others)?);
    }
    dice.shuffle(&mut chosen, level.clues);
    Some((set, chosen))
}

fn attempt<'a>(hand: &'a [Clue], traps: &[Trap], level: &Difficulty, dice: &mut Dice) -> Option<Vec<Line<'a>>> {
    let (traps, chosen) = choose(hand.len(), traps, level, dice)?;
    let clues: Vec<_> = chosen.iter().map(|&clue| &hand[clue]).collect();
    if traps.iter().any(|trap| clues.iter().any(|clue| clue.is_near(trap.word))) {
        return None;
    }
    let mut lines = Line::all(&clues);
    let next_fits = |line: &Line| level.fits.get(line.answers.len()).copied().unwrap_or_default();
    for (line, &clue) in lines.iter_mut().zip(&chosen) {
        line.answers.extend(traps.iter().filter(|trap| trap.clue == clue).map(|trap| trap.word));
        while line.answers.len() < FEWEST_ANSWERS {
            line.grow(next_fits(line), dice)?;
        }
    }
    while answers(&lines) < level.answers {
        let can_grow = |line: &&mut Line| next_fits(line).iter().any(|&fit| line.spare(fit) > 0);
        let line = dice.take(&mut lines.iter_mut().filter(can_grow).collect())?;
        line.grow(next_fits(line), dice)?;
    }
    let second_meanings = |line: &Line| line.answers.iter().filter(|word| line.clue.second.contains(word)).count();
    let is_hard_enough = lines.iter().map(second_meanings).sum::<usize>() >= level.second_meanings;
    let words: Vec<_> = lines.iter().flat_map(|line| line.answers.clone()).collect();
    let mut numbers: Vec<_> = lines.iter().map(|line| line.answers.len()).collect();
    (is_hard_enough && solutions(&words, &clues, &mut numbers) == 1).then_some(lines)
}

/// In how many ways each of `words` can go to a clue that it fits, when each clue takes its number of them.
///
/// No decoy fits a clue, so these are all the solutions of the board.
fn solutions(words: &[usize], clues: &[&Clue], numbers: &mut [usize]) -> usize {
    let Some((&word, rest)) = words.split_first() else { return 1 };
    let mut found = 0;
    for (index, clue) in clues.iter().enumerate() {
        if numbers[index] > 0 && clue.fits(word) {
            numbers[index] -= 1;
            found += solutions(rest, clues, numbers);
            numbers[index] += 1;
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Book, words::Library};

    #[test]
    fn two_words_that_could_change_places_make_two_solutions() {
        let clue = |plain: &[usize]| Clue { plain: plain.to_vec(), ..Clue::default() };
        assert_eq!(solutions(&[0, 1, 2], &[&clue(&[0, 1]), &clue(&[1, 2])], &mut [1, 2]), 1);
        assert_eq!(solutions(&[0, 1, 2], &[&clue(&[0, 1]), &clue(&[0, 1, 2])], &mut [1, 2]), 2);
    }

    /// An id only chooses the hand and the dice, so this holds for every id.
    #[test]
    fn every_hand_soon_gives_a_puzzle_at_every_level() {
        let dice = &mut Dice::new(&Id::parse("1").unwrap(), 0, 0);
        for name in Book::names() {
            let book = Book::written_for(Library::built_in().get(name).unwrap()).unwrap();
            for (index, hand) in book.hands.iter().enumerate() {
                let traps = all_traps(hand);
                for level in [Difficulty::EASY, Difficulty::MEDIUM, Difficulty::HARD] {
                    let made = (0..400).filter_map(|_| attempt(hand, &traps, &level, dice)).count();
                    assert!(made >= 4, "hand {index} of {name} gave {made} of 400 on stream {}", level.stream);
                }
            }
        }
    }
}
