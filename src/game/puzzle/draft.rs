//! A puzzle in the making.

use super::book::Clue;
use crate::{
    game::{Card, Game, Id, PrintedClue, Role, Supply, draw::Dice},
    words::Entry,
};

/// How a word fits a clue.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    Plain,
    Second,
}

/// A clue with its answers so far.
pub(super) struct Line<'a> {
    pub(super) clue: &'a Clue,
    pub(super) answers: Vec<usize>,
    /// Its unused fits of each kind that have nothing to do with the puzzle's other clues.
    spares: [Vec<usize>; 2],
}

impl<'a> Line<'a> {
    /// A line with no answers for each of `clues`.
    pub(super) fn all(clues: &[&'a Clue]) -> Vec<Self> {
        let line = |(index, &clue): (usize, &&'a Clue)| {
            let others = || clues[..index].iter().chain(&clues[index + 1..]);
            let is_free = |&word: &usize| !others().any(|other| other.fits(word) || other.is_near(word));
            let spares = [&clue.plain, &clue.second].map(|fits| fits.iter().copied().filter(is_free).collect());
            Self { clue, answers: Vec::new(), spares }
        };
        clues.iter().enumerate().map(line).collect()
    }

    pub(super) fn spare(&self, fit: Fit) -> usize {
        self.spares[fit as usize].len()
    }

    /// Adds an answer of the first of `fits` that it has a spare of.
    pub(super) fn grow(&mut self, fits: &[Fit], dice: &mut Dice) -> Option<()> {
        let word = fits.iter().find_map(|&fit| dice.take(&mut self.spares[fit as usize]))?;
        self.answers.push(word);
        Some(())
    }
}

pub(super) fn answers(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.answers.len()).sum()
}

/// A whole board.
pub(super) struct Draft<'a> {
    lines: Vec<Line<'a>>,
    decoys: Vec<usize>,
    /// The other words that have nothing to do with any of the clues.
    spares: Vec<usize>,
}

impl<'a> Draft<'a> {
    /// Fills a board of up to `board` with decoys from a list of `length`.
    pub(super) fn new(lines: Vec<Line<'a>>, length: usize, board: usize, dice: &mut Dice) -> Self {
        let mut is_free = vec![true; length];
        for word in lines.iter().flat_map(|line| line.clue.words()) {
            is_free[word] = false;
        }
        let mut spares = (0..length).filter(|&word| is_free[word]).collect();
        let decoys = (answers(&lines)..board).map_while(|_| dice.take(&mut spares)).collect();
        Self { lines, decoys, spares }
    }

    /// Takes `word` off the board, and gives the word that takes its place. An answer that has no spare makes way
    /// for a decoy.
    fn replace(&mut self, word: usize, dice: &mut Dice) -> Option<usize> {
        if let Some(line) = self.lines.iter_mut().find(|line| line.answers.contains(&word)) {
            line.answers.retain(|&answer| answer != word);
            let is_plain = line.clue.plain.contains(&word);
            if line.grow(if is_plain { &[Fit::Plain] } else { &[Fit::Second, Fit::Plain] }, dice).is_some() {
                return line.answers.last().copied();
            }
        }
        self.decoys.retain(|&decoy| decoy != word);
        let decoy = dice.take(&mut self.spares)?;
        self.decoys.push(decoy);
        Some(decoy)
    }

    /// Replaces the skipped words, and returns the keys of `skip` that made a difference.
    fn skip(&mut self, Supply { list, skip, .. }: &Supply, dice: &mut Dice) -> Vec<String> {
        let mut replaced = Vec::new();
        for (index, key) in skip.iter().enumerate() {
            let is_on_board =
                |word: &usize| self.decoys.contains(word) || self.lines.iter().any(|line| line.answers.contains(word));
            let mut unwanted = list.place(key).filter(is_on_board);
            while let Some(word) = unwanted {
                replaced.push(&*list[word].key);
                unwanted =
                    self.replace(word, dice).filter(|&new| skip[..index].iter().any(|key| **key == *list[new].key));
            }
        }
        skip.iter().filter(|key| replaced.contains(&key.as_str())).cloned().collect()
    }

    pub(super) fn into_game(mut self, id: &Id, supply: &Supply, dice: &mut Dice) -> Game {
        let skipped = self.skip(supply, dice);
        let card = |word: usize, role| Card { entry: supply.list[word].clone(), roles: [role; 2] };
        let mut cards: Vec<_> = self.decoys.iter().map(|&word| card(word, Role::Neutral)).collect();
        let mut clues = Vec::new();
        for Line { clue, mut answers, .. } in self.lines.into_iter().filter(|line| !line.answers.is_empty()) {
            answers.sort_unstable();
            cards.extend(answers.iter().map(|&word| card(word, Role::Target)));
            let answers = answers.iter().map(|&word| supply.list[word].key.clone()).collect();
            clues.push(PrintedClue { entry: Entry::new(clue.text.clone()), answers });
        }
        Game::new(id, cards, clues, skipped)
    }
}
