//! Which entries a board gets: from one list, or with a share of the user's own, and without those that are skipped.

use std::{collections::HashSet, sync::Arc};

use super::{
    deck::{Deck, set_of},
    dice::Dice,
    id::Id,
    puzzle::Book,
    rounds::Rounds,
    skip::Skip,
};
use crate::words::{Entry, WordList};

/// Each of these is added to a mode's stream, to give another use of chance a stream of its own.
const OWN_STREAM: u32 = 16;
const MINGLE_STREAM: u32 = 32;
const SPARE_STREAM: u32 = 48;

/// What boards are filled from. It must be able to fill one.
#[derive(Debug, Hash)]
pub(crate) struct Supply {
    /// With `own`, this holds none of those words.
    pub(crate) list: Arc<WordList>,
    pub(crate) own: Option<Share>,
    pub(crate) skip: Skip,
    /// The clues for `list`, if the mode prints any.
    pub(crate) book: Option<Arc<Book>>,
    pub(crate) rounds: Rounds,
}

/// A list that has `count` places on every board.
#[derive(Debug, Hash)]
pub(crate) struct Share {
    pub(crate) list: Arc<WordList>,
    pub(crate) count: usize,
}

impl Supply {
    /// The book, if it is a user's table.
    pub(crate) fn table(&self) -> Option<&Book> {
        self.book.as_deref().filter(|book| book.is_table)
    }

    /// The entries of a board, in the order in which they get their roles.
    pub(super) fn draw(&self, id: &Id, stream: u32, board: usize) -> Vec<&Entry> {
        let mut entries = Vec::with_capacity(board);
        if let Some(Share { list, count }) = &self.own {
            let places = self.rounds.draw_in_turn(id, OWN_STREAM + stream, list.len(), *count);
            entries.extend(places.into_iter().map(|place| &list[place]));
        }
        if entries.len() < board {
            let places = self.rounds.draw(id, stream, self.list.len(), board - entries.len());
            entries.extend(places.into_iter().map(|place| &self.list[place]));
        }
        if self.own.is_some() {
            Dice::new(id, MINGLE_STREAM + stream, id.number()).shuffle(&mut entries, board);
        }
        entries
    }

    /// Replaces the skipped ones among `entries`, and returns the keys of `skip` that made a difference.
    pub(super) fn replace_skipped<'a>(&'a self, id: &Id, stream: u32, entries: &mut [&'a Entry]) -> Vec<String> {
        let next_skipped =
            |entries: &[&Entry], start| self.skip.next_on(entries.iter().map(|entry| &*entry.key), start);
        if next_skipped(entries, 0).is_none() {
            return Vec::new();
        }
        let spares_of = |list: &'a WordList| {
            let mut deck = Deck::whole(list.len());
            deck.leave_out(&set_of(entries.iter().filter_map(|entry| list.place(&entry.key))));
            let unseen = deck.shuffled(Dice::new(id, SPARE_STREAM + stream, id.number()));
            Spares { list, seen: Vec::new(), unseen }
        };
        let mut own_spares = self.own.as_ref().map(|own| spares_of(&own.list));
        let mut other_spares = spares_of(&self.list);
        let board = entries.len();
        let mut met: HashSet<_> = entries.iter().map(|entry| &*entry.key).collect();
        let mut start = 0;
        while let Some((index, place)) = next_skipped(entries, start) {
            let mut suits = |spare: &&'a Entry| met.insert(&spare.key) && !self.skip.is_before(&spare.key, index);
            let own_spares = own_spares.as_mut().filter(|own| own.list.has(&self.skip[index]));
            let mut lists = own_spares.into_iter().chain([&mut other_spares]);
            if let Some(spare) = lists.find_map(|spares| spares.candidates(place, board).find(&mut suits)) {
                entries[place] = spare;
            }
            start = index + 1;
        }
        self.skip.among(met)
    }
}

/// The entries of a list that were not drawn. They are shuffled only as far as they are looked at.
struct Spares<'a, Places> {
    list: &'a WordList,
    seen: Vec<usize>,
    unseen: Places,
}

impl<'a, Places: ExactSizeIterator<Item = usize>> Spares<'a, Places> {
    /// Each place on the board looks along a lane of its own first, so that one replacement does not change another.
    fn candidates(&mut self, place: usize, board: usize) -> impl Iterator<Item = &'a Entry> {
        let count = self.seen.len() + self.unseen.len();
        (place..count).step_by(board).chain(0..count).map(|index| self.at(index))
    }

    fn at(&mut self, index: usize) -> &'a Entry {
        let lacking = (index + 1).saturating_sub(self.seen.len());
        self.seen.extend(self.unseen.by_ref().take(lacking));
        &self.list[self.seen[index]]
    }
}
