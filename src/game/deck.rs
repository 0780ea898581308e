//! Places in a list for dice to draw from, at a cost that follows the number drawn and not the length of the list.

use std::collections::HashMap;

use roaring::RoaringBitmap;

use super::dice::Dice;

/// `places` as a set. The limits on a list keep each of them within 32 bits.
pub(super) fn set_of(places: impl IntoIterator<Item = usize>) -> RoaringBitmap {
    places.into_iter().map(|place| place as u32).collect()
}

/// It behaves as a `Vec` of its places in rising order would, but records only the indexes that a draw has changed.
pub(super) struct Deck {
    places: RoaringBitmap,
    len: usize,
    /// For each changed index, the first index of the place that is there now.
    moved: HashMap<usize, usize>,
}

impl Deck {
    pub(super) fn new(places: RoaringBitmap) -> Self {
        Self { len: places.len() as usize, places, moved: HashMap::new() }
    }

    /// All the places in a list of `length`.
    pub(super) fn whole(length: usize) -> Self {
        let mut places = RoaringBitmap::new();
        places.insert_range(0..length as u32);
        Self::new(places)
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Removes `places` from a deck that nothing has been drawn from.
    pub(super) fn leave_out(&mut self, places: &RoaringBitmap) {
        debug_assert!(self.moved.is_empty());
        self.places -= places;
        self.len = self.places.len() as usize;
    }

    /// Whether leaving out `places` would leave none.
    pub(super) fn is_within(&self, places: &RoaringBitmap) -> bool {
        self.places.is_subset(places)
    }

    /// The same as [`Dice::take`].
    pub(super) fn take(&mut self, dice: &mut Dice) -> Option<usize> {
        let last = self.len.checked_sub(1)?;
        let place = self.replace(dice.below(self.len), last);
        self.len = last;
        Some(place)
    }

    /// The places in the order of [`Dice::shuffle`]. Each is settled when it is asked for.
    pub(super) fn shuffled(mut self, mut dice: Dice) -> impl ExactSizeIterator<Item = usize> {
        (0..self.len).map(move |index| self.replace(index + dice.below(self.len - index), index))
    }

    /// Gives the place at `index`, and puts the one at `filler` there.
    fn replace(&mut self, index: usize, filler: usize) -> usize {
        let filler = self.moved.get(&filler).copied().unwrap_or(filler);
        let first_index = self.moved.insert(index, filler).unwrap_or(index);
        self.places.select(first_index as u32).expect("the index is within the deck") as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Id;

    fn dice() -> Dice {
        Dice::new(&Id::parse("1").unwrap(), 0, 0)
    }

    #[test]
    fn a_deck_is_taken_from_and_shuffled_as_a_vec_is() {
        for (length, gap) in [(0, 1), (1, 2), (2, 5), (300, 3), (70_000, 1000)] {
            let is_left_out = |place: &usize| place % gap == 1;
            let deck = || {
                let mut deck = Deck::whole(length);
                deck.leave_out(&set_of((0..length).filter(is_left_out)));
                deck
            };
            let mut places: Vec<_> = (0..length).filter(|place| !is_left_out(place)).collect();
            let count = places.len();

            let (mut lazy, mut lazy_dice) = (deck(), dice());
            let (mut plain, mut plain_dice) = (places.clone(), dice());
            assert!((0..=count).all(|_| lazy.take(&mut lazy_dice) == plain_dice.take(&mut plain)));

            dice().shuffle(&mut places, count);
            assert!(deck().shuffled(dice()).eq(places));
        }
    }

    /// A `Vec` of these places would take 32 GB.
    #[test]
    fn a_draw_records_one_move_however_long_the_list_is() {
        let mut deck = Deck::whole(u32::MAX as usize);
        let dice = &mut dice();
        let drawn = set_of((0..25).map_while(|_| deck.take(dice)));
        assert_eq!((drawn.len(), deck.moved.len()), (25, 25));
    }
}
