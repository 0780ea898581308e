//! Made-up games that hold the words of a job that are hardest to print, so that a fault shows before its game is due.

use std::{cmp::Reverse, collections::HashSet, sync::OnceLock};

use super::{Document, Volume};
use crate::{
    game::{Game, Id},
    job::Job,
    locale::Alphabet,
};

/// The longest text is not always the widest, so this many of the longest are tried.
const LONGEST: usize = 50;

pub(crate) struct Proof {
    job: Job,
    games: Vec<Game>,
}

/// The items whose text is among the longest, or has a character that no earlier one has.
fn hardest<T>(items: impl Iterator<Item = T>, text: impl Fn(&T) -> &str) -> Vec<T> {
    let mut items: Vec<_> = items.filter(|item| !text(item).is_empty()).collect();
    items.sort_by_cached_key(|item| Reverse(text(item).chars().count()));
    let mut seen = HashSet::new();
    let is_hard = |(place, item): &(usize, T)| {
        let known = seen.len();
        seen.extend(text(item).chars());
        *place < LONGEST || seen.len() > known
    };
    items.into_iter().enumerate().filter(is_hard).map(|(_, item)| item).collect()
}

impl Proof {
    pub(crate) fn of(job: &Job) -> Self {
        let supply = &job.source.supply;
        let skipped: HashSet<_> = supply.skip.iter().map(String::as_str).collect();
        let faces = || job.source.entries().filter(|entry| !skipped.contains(&*entry.key)).map(|entry| &entry.face);
        let mut faces = [hardest(faces(), |face| &face.word), hardest(faces(), |face| &face.gloss)].concat();
        let mut clues = hardest(supply.table().into_iter().flat_map(|book| book.clues()), |clue| clue);

        let model = job.game(0, &Alphabet::new(job.alphabet_lang()));
        let mut games = Vec::new();
        while !faces.is_empty() || !(clues.is_empty() || model.clues.is_empty()) {
            let mut game = model.clone();
            for (card, face) in game.cards.iter_mut().zip(std::iter::from_fn(|| faces.pop())) {
                card.entry.face = face.clone();
            }
            for (clue, text) in game.clues.iter_mut().zip(std::iter::from_fn(|| clues.pop())) {
                clue.entry.face.word = text.to_owned();
            }
            games.push(game);
        }
        // The answers are left out, since the longest words would stand on one line there.
        let job = Job {
            start: Id::parse("1").expect("that is an id"),
            games: games.len() as u32,
            side: job.side_without_answers(),
            ..job.clone()
        };
        Self { job, games }
    }

    pub(crate) fn volume(&self) -> Volume<'_> {
        let mut document = Document::new(&self.job);
        document.games = self.games.iter().map(|game| OnceLock::from(document.for_print(game.clone()))).collect();
        Volume { parts: vec![document] }
    }
}
