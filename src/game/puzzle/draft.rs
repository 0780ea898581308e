//! A puzzle in the making.

use std::borrow::Cow;

use roaring::RoaringBitmap;

use super::book::Clue;
use crate::{
    game::{Card, Game, Id, PrintedClue, Role, Supply, deck::Deck, dice::Dice},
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
    spares: [Deck; 2],
    /// The words that have to do with it, which are no decoys and no spares of another line.
    related: Cow<'a, RoaringBitmap>,
}

impl<'a> Line<'a> {
    /// A line with no answers.
    pub(super) fn new(clue: &'a Clue) -> Self {
        let sets = clue.sets();
        let spares = [&sets.plain, &sets.second].map(|fits| Deck::new(fits.clone()));
        Self { clue, answers: Vec::new(), spares, related: Cow::Borrowed(&sets.all) }
    }

    /// Counts `words` as near to its clue.
    pub(super) fn add_near(&mut self, words: &RoaringBitmap) {
        *self.related.to_mut() |= words;
    }

    /// Gives up the spares that have to do with `other`. It must have no answers yet.
    pub(super) fn avoid(&mut self, other: &Self) {
        for spares in &mut self.spares {
            spares.leave_out(&other.related);
        }
    }

    /// Whether it would still have a spare if it avoided `other`.
    pub(super) fn can_avoid(&self, other: &Self) -> bool {
        !self.spares.iter().all(|spares| spares.is_within(&other.related))
    }

    /// A line with no answers for each of `clues`.
    pub(super) fn all(clues: &[&'a Clue]) -> Vec<Self> {
        let mut lines = Vec::<Self>::new();
        for clue in clues {
            let mut new = Self::new(clue);
            for line in &mut lines {
                line.avoid(&new);
                new.avoid(line);
            }
            lines.push(new);
        }
        lines
    }

    pub(super) fn spare(&self, fit: Fit) -> usize {
        self.spares[fit as usize].len()
    }

    /// Adds an answer of the first of `fits` that it has a spare of.
    pub(super) fn grow(&mut self, fits: &[Fit], dice: &mut Dice) -> Option<()> {
        let word = fits.iter().find_map(|&fit| self.spares[fit as usize].take(dice))?;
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
    spares: Deck,
}

impl<'a> Draft<'a> {
    /// Fills a board of up to `board` with decoys from a list of `length`.
    pub(super) fn new(lines: Vec<Line<'a>>, length: usize, board: usize, dice: &mut Dice) -> Self {
        let mut spares = Deck::whole(length);
        for line in &lines {
            spares.leave_out(&line.related);
        }
        let decoys = (answers(&lines)..board).map_while(|_| spares.take(dice)).collect();
        Self { lines, decoys, spares }
    }

    /// Takes `word` off the board, and gives the word that takes its place. An answer that has no spare makes way
    /// for a decoy.
    fn replace(&mut self, word: usize, dice: &mut Dice) -> Option<usize> {
        if let Some(line) = self.lines.iter_mut().find(|line| line.answers.contains(&word)) {
            line.answers.retain(|&answer| answer != word);
            let is_plain = line.clue.plain.binary_search(&word).is_ok();
            if line.grow(if is_plain { &[Fit::Plain] } else { &[Fit::Second, Fit::Plain] }, dice).is_some() {
                return line.answers.last().copied();
            }
        }
        self.decoys.retain(|&decoy| decoy != word);
        let decoy = self.spares.take(dice)?;
        self.decoys.push(decoy);
        Some(decoy)
    }

    /// Replaces the skipped words, and returns the keys of `skip` that made a difference.
    fn skip(&mut self, Supply { list, skip, .. }: &Supply, dice: &mut Dice) -> Vec<String> {
        let mut replaced = Vec::new();
        let key = |word: usize| &*list[word].key;
        let mut start = 0;
        while let Some((index, _)) = skip.next_on(self.words().map(key), start) {
            let mut unwanted = list.place(&skip[index]);
            while let Some(word) = unwanted {
                replaced.push(key(word));
                unwanted = self.replace(word, dice).filter(|&new| skip.is_before(key(new), index));
            }
            start = index + 1;
        }
        skip.among(replaced)
    }

    fn words(&self) -> impl Iterator<Item = usize> {
        self.decoys.iter().chain(self.lines.iter().flat_map(|line| &line.answers)).copied()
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
