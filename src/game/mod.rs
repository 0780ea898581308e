//! A dealt game, and the ids and the draw that it comes from. `docs/deal.md` specifies these, and they are frozen.

mod deck;
mod dice;
mod id;
mod puzzle;
mod role;
mod rounds;
mod skip;
mod supply;

use std::collections::HashMap;

pub(crate) use id::Id;
pub(crate) use puzzle::{Book, Difficulty};
pub(crate) use role::Role;
pub(crate) use rounds::Rounds;
pub(crate) use skip::Skip;
pub(crate) use supply::{Share, Supply};

use crate::{
    locale::Alphabet,
    words::{Entry, Face},
};

/// One dealt game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) id: Id,
    pub(crate) check: String,
    /// These are never in the order of the draw, which would give the key away.
    pub(crate) cards: Vec<Card>,
    /// Only a puzzle has these.
    pub(crate) clues: Vec<PrintedClue>,
    /// Whether it is a puzzle from a table with one answer to each clue, so that the clues need no numbers.
    pub(crate) is_matching: bool,
    /// The keys of `skip` that it takes to get this game again.
    pub(crate) skipped: Vec<String>,
}

/// One entry on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub(crate) entry: Entry,
    /// Its role on the first key and on the second. A mode with only one key gives the same role twice.
    pub(crate) roles: [Role; 2],
}

/// One clue of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct PrintedClue {
    /// Its key is that of the whole clue, even if its face has a gap.
    pub(crate) entry: Entry,
    /// The keys of its words, in order.
    pub(crate) answers: Vec<Box<str>>,
}

impl Game {
    fn new(id: &Id, mut cards: Vec<Card>, clues: Vec<PrintedClue>, skipped: Vec<String>) -> Self {
        cards.sort_by(|a, b| a.entry.key.cmp(&b.entry.key));
        Self { id: id.clone(), check: check(&cards, &clues), cards, clues, is_matching: false, skipped }
    }

    /// Draws one entry for each pair of `roles`, from a mode's own `stream`.
    pub(crate) fn deal(id: &Id, stream: u32, roles: &[[Role; 2]], supply: &Supply) -> Self {
        let mut entries = supply.draw(id, stream, roles.len());
        let skipped = supply.replace_skipped(id, stream, &mut entries);
        let cards = entries.into_iter().zip(roles).map(|(entry, &roles)| Card { entry: entry.clone(), roles });
        Self::new(id, cards.collect(), Vec::new(), skipped)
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
        self.faces().map(|face| face.word.as_str())
    }

    /// The keys: each word of the board with its two roles, named as in the JSON.
    ///
    /// In the cooperative game these are its roles for A and for B: `target`, `neutral` or `black`. The other games have
    /// one key, and give that role twice: `red`, `blue`, `bystander` or `assassin` for teams, and in a puzzle `target`
    /// for an answer and `neutral` for any other word.
    pub fn roles(&self) -> impl Iterator<Item = (&str, [&'static str; 2])> {
        self.cards.iter().map(|card| (card.entry.face.word.as_str(), card.roles.map(Role::name)))
    }

    /// A puzzle's clues in the order of the sheet, each with its answers. The other games have none.
    ///
    /// A clue from your own table has a gap where it would give its answer away.
    pub fn clues(&self) -> impl Iterator<Item = (&str, Vec<&str>)> {
        self.clues.iter().map(|clue| {
            let answers = self.answers_to(clue).map(|face| face.word.as_str());
            (clue.entry.face.word.as_str(), answers.collect())
        })
    }

    pub(crate) fn faces(&self) -> impl Iterator<Item = &Face> {
        self.cards.iter().map(|card| &card.entry.face)
    }

    /// The faces that have `role` on the key at index `key`.
    pub(crate) fn faces_of(&self, key: usize, role: Role) -> impl Iterator<Item = &Face> {
        self.cards.iter().filter(move |card| card.roles[key] == role).map(|card| &card.entry.face)
    }

    /// The same as [`Self::faces_of`], as plain words.
    pub(crate) fn words_of(&self, key: usize, role: Role) -> Vec<String> {
        self.faces_of(key, role).map(|face| face.word.clone()).collect()
    }

    /// The faces of a clue's words, in the order of the board.
    pub(crate) fn answers_to(&self, clue: &PrintedClue) -> impl Iterator<Item = &Face> {
        self.cards.iter().filter(|card| clue.answers.contains(&card.entry.key)).map(|card| &card.entry.face)
    }

    pub(crate) fn sort(&mut self, alphabet: &Alphabet) {
        self.cards.sort_by(|a, b| alphabet.compare(&a.entry.face.word, &b.entry.face.word));
    }

    /// Respells the words for print. Those that would then look alike, as Maße and Masse in capitals, stay as they are.
    pub(crate) fn respell(&mut self, spelling: impl Fn(&str) -> String) {
        for PrintedClue { entry, .. } in &mut self.clues {
            entry.face.word = spelling(&entry.face.word);
        }
        let respelt: Vec<_> = self.words().map(spelling).collect();
        let mut uses = HashMap::<&str, usize>::new();
        for word in &respelt {
            *uses.entry(word).or_default() += 1;
        }
        for (card, word) in self.cards.iter_mut().zip(&respelt) {
            if uses[word.as_str()] == 1 {
                card.entry.face.word.clone_from(word);
            }
        }
    }
}

/// The top 15 bits of the 32-bit FNV-1a hash of the board, in Crockford's base 32. The cards are in their keys' order.
fn check(cards: &[Card], clues: &[PrintedClue]) -> String {
    const FNV_OFFSET: u32 = 0x811C_9DC5;
    const FNV_PRIME: u32 = 0x0100_0193;
    const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    const DIGIT_BITS: u32 = 5;
    let mut lines = String::new();
    for Card { entry, roles: [first, second] } in cards {
        lines += &format!("{}\t{}\t{}\n", entry.key, first.name(), second.name());
    }
    for PrintedClue { entry, answers } in clues {
        lines += &format!("{}\t{}\n", entry.key, answers.join("\t"));
    }
    let hash = lines.bytes().fold(FNV_OFFSET, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME));
    let digit = |place: u32| char::from(DIGITS[(hash >> (u32::BITS - place * DIGIT_BITS)) as usize % DIGITS.len()]);
    [1, 2, 3].map(digit).iter().collect()
}
