//! One dealt game, in alphabetical order.

use std::collections::HashMap;

use crate::{
    game::{Card, Deal, Id, Role},
    locale::Alphabet,
    options::{Case, Job, Side},
};

/// One dealt game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) id: Id,
    pub(crate) check: String,
    pub(crate) red_starts: bool,
    pub(crate) cards: Vec<Card>,
}

impl Job {
    /// Deals the job's games, one at a time.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        let alphabet = Alphabet::new(self.words_lang());
        (0..self.games).map(move |index| Game::deal(self, index, &alphabet))
    }
}

impl Game {
    pub(super) fn deal(job: &Job, index: u32, alphabet: &Alphabet) -> Self {
        let id = job.id(index);
        let red_starts = job.variant.red_starts(&id);
        let Deal { mut cards, check } = Deal::new(&id, job.variant.mix, red_starts, &job.source.words);
        cards.sort_by(|a, b| alphabet.compare(&a.word, &b.word));
        Self { id, check, red_starts, cards }
    }

    /// The id, as the sheets print it.
    pub fn id(&self) -> String {
        self.id.to_string()
    }

    /// Three characters that stand for the board and its key.
    pub fn check(&self) -> &str {
        &self.check
    }

    /// The board, spelt as in the list, in the alphabetical order of the list's language.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.cards.iter().map(|card| card.word.as_str())
    }

    /// Each word with its role on the key of `side`.
    pub(crate) fn key(&self, side: Side) -> impl Iterator<Item = (&str, Role)> {
        self.cards.iter().map(move |card| (card.word.as_str(), card.roles[usize::from(side == Side::B)]))
    }

    /// Respells the words for print. Those that would then look alike, as Maße and Masse in capitals, stay as they are.
    pub(super) fn in_case(mut self, case: Case, alphabet: &Alphabet) -> Self {
        let respell = |word: &str| match case {
            Case::Title => alphabet.title(word),
            Case::Upper => alphabet.upper(word),
            Case::AsIs => word.to_owned(),
        };
        let printed: Vec<_> = self.words().map(respell).collect();
        let mut uses = HashMap::<&str, usize>::new();
        printed.iter().for_each(|word| *uses.entry(word).or_default() += 1);
        for (card, word) in self.cards.iter_mut().zip(&printed).filter(|(_, word)| uses[word.as_str()] == 1) {
            card.word.clone_from(word);
        }
        self
    }
}
