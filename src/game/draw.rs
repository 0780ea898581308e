//! From an id to places in a list.

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

use super::id::Id;

/// Whole numbers that follow from an id's series, and never change.
///
/// Only raw ChaCha output is used, because `rand`'s own ranges and shuffles may change between versions.
pub(crate) struct Dice(ChaCha20Rng);

impl Dice {
    /// Each use of chance has a `stream` of its own, and each of its rounds starts afresh.
    pub(crate) fn new(id: &Id, stream: u32, round: u32) -> Self {
        let mut seed = [0; 32];
        seed[..id.series().len()].copy_from_slice(id.series().as_bytes());
        let mut rng = ChaCha20Rng::from_seed(seed);
        rng.set_stream(u64::from(stream) << 32 | u64::from(round));
        Self(rng)
    }

    /// A number under `bound`. Values past the last whole multiple are thrown away, so that none is favoured.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        const VALUES: u64 = 1 << 32;
        let bound = bound as u64;
        loop {
            let value = u64::from(self.0.next_u32());
            if value < VALUES - VALUES % bound {
                return (value % bound) as usize;
            }
        }
    }

    /// Removes one of `items`, if there is any. The last one takes its place.
    pub(crate) fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// Shuffles `items` as far as it takes to settle the first `count` of them.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T], count: usize) {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
    }
}

/// The places of one board in a list of `length` entries.
///
/// A round shuffles the list once and cuts it into boards, so the games of one round share no entry.
pub(super) fn draw(id: &Id, stream: u32, length: usize, board: usize) -> Vec<usize> {
    slice(id, stream, length, board, length / board)
}

/// `count` places in a list of `length` entries, such that all the entries come round equally often.
///
/// A round shuffles the list once, and its games go round and round that until they end where they began.
pub(super) fn draw_in_turn(id: &Id, stream: u32, length: usize, count: usize) -> Vec<usize> {
    let divisor = (1..=count).rfind(|&divisor| length.is_multiple_of(divisor) && count.is_multiple_of(divisor));
    slice(id, stream, length, count, length / divisor.unwrap_or(1))
}

/// The `count` places that are a game's when a round has `games_a_round`, going round the shuffled list as need be.
fn slice(id: &Id, stream: u32, length: usize, count: usize, games_a_round: usize) -> Vec<usize> {
    let games_a_round = games_a_round as u32;
    let turn = id.number() + games_a_round - 1;
    let round = turn / games_a_round;
    let slot = (turn % games_a_round) as usize;
    let mut places: Vec<usize> = (0..length).collect();
    Dice::new(id, stream, round).shuffle(&mut places, length.min((slot + 1) * count));
    (0..count).map(|index| places[(slot * count + index) % length]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_match_the_published_vectors() {
        let vectors: serde_json::Value =
            serde_json::from_str(include_str!("../../tests/samples/deal-vectors.json")).unwrap();
        let vectors = vectors["draws"].as_array().unwrap();
        assert_eq!(vectors.len(), 13);
        for vector in vectors {
            let number = |name: &str| vector[name].as_u64().unwrap() as usize;
            let id = Id::parse(vector["id"].as_str().unwrap()).unwrap();
            assert_eq!((id.series(), id.number() as usize), (vector["series"].as_str().unwrap(), number("number")));
            let stream = if vector["mode"] == "coop" { 1 } else { 2 };
            assert_eq!(serde_json::json!(draw(&id, stream, number("list_length"), number("board"))), vector["draw"]);
        }
    }
}
