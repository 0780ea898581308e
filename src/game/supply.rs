//! Which entries a board gets: from one list, or with a share of the user's own, and without those that are skipped.

use std::{collections::HashSet, sync::Arc};

use super::{
    draw::{Dice, draw, draw_in_turn},
    id::Id,
    puzzle::Book,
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
    /// The keys to leave out, in the order given.
    pub(crate) skip: Vec<String>,
    /// The clues for `list`, if the mode prints any.
    pub(crate) book: Option<Arc<Book>>,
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
            entries.extend(
                draw_in_turn(id, OWN_STREAM + stream, list.len(), *count).into_iter().map(|place| &list[place]),
            );
        }
        if entries.len() < board {
            let places = draw(id, stream, self.list.len(), board - entries.len());
            entries.extend(places.into_iter().map(|place| &self.list[place]));
        }
        if self.own.is_some() {
            Dice::new(id, MINGLE_STREAM + stream, id.number()).shuffle(&mut entries, board);
        }
        entries
    }

    /// Replaces the skipped ones among `entries`, and returns the keys of `skip` that made a difference.
    pub(super) fn replace_skipped<'a>(&'a self, id: &Id, stream: u32, entries: &mut [&'a Entry]) -> Vec<String> {
        let is_skipped = |entry: &&Entry| self.skip.iter().any(|key| **key == *entry.key);
        if !entries.iter().any(is_skipped) {
            return Vec::new();
        }
        let drawn: HashSet<_> = entries.iter().map(|entry| &*entry.key).collect();
        let spares_of = |list: &'a WordList| {
            let mut spares: Vec<_> = list.iter().filter(|entry| !drawn.contains(&*entry.key)).collect();
            let count = spares.len();
            Dice::new(id, SPARE_STREAM + stream, id.number()).shuffle(&mut spares, count);
            spares
        };
        let own = self.own.as_ref().map(|own| &*own.list);
        let own_spares = own.map(spares_of).unwrap_or_default();
        let other_spares = spares_of(&self.list);
        let board = entries.len();
        let mut met = drawn.clone();
        for (index, key) in self.skip.iter().enumerate() {
            let Some(place) = entries.iter().position(|entry| *entry.key == **key) else { continue };
            let own_spares = if own.is_some_and(|own| own.has(key)) { &own_spares[..] } else { &[] };
            // Each place looks along a lane of its own first, so that one replacement does not change another.
            let lanes =
                [own_spares, &other_spares].map(|spares| spares.iter().skip(place).step_by(board).chain(spares));
            for &spare in lanes.into_iter().flatten() {
                if met.insert(&spare.key) && !self.skip[..index].iter().any(|earlier| **earlier == *spare.key) {
                    entries[place] = spare;
                    break;
                }
            }
        }
        self.skip.iter().filter(|key| met.contains(key.as_str())).cloned().collect()
    }
}
