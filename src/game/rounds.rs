//! From an id to places in a list. The games of a round share one shuffle, which is made once for them all.

use std::{
    collections::VecDeque,
    fmt,
    hash::{Hash, Hasher},
    sync::Mutex,
};

use super::{dice::Dice, id::Id};
use crate::parallel::lock;

/// A booklet is dealt from both of its ends at once, each end may be between two rounds, and `own` makes two lists.
const KEPT_ROUNDS: usize = 8;

/// What decides a shuffle.
#[derive(PartialEq)]
struct Key {
    series: String,
    stream: u32,
    round: u32,
    length: usize,
}

/// A shuffle that has gone as far as its games have needed.
struct Shuffle {
    key: Key,
    dice: Dice,
    places: Vec<u32>,
    settled: usize,
}

impl Shuffle {
    fn new(id: &Id, key: Key) -> Self {
        Self { dice: Dice::new(id, key.stream, key.round), places: (0..key.length as u32).collect(), settled: 0, key }
    }

    /// Goes on until the first `count` places are settled.
    fn settle(&mut self, count: usize) {
        let lacking = count.saturating_sub(self.settled);
        self.dice.shuffle(&mut self.places[self.settled..], lacking);
        self.settled += lacking;
    }
}

/// The shuffles that were last drawn from, the latest first.
#[derive(Default)]
pub(crate) struct Rounds(Mutex<VecDeque<Shuffle>>);

impl Rounds {
    /// The most memory that it takes for each entry of a list.
    pub(crate) const BYTES_AN_ENTRY: usize = KEPT_ROUNDS * size_of::<u32>();

    /// The places of one board in a list of `length` entries.
    ///
    /// A round shuffles the list once and cuts it into boards, so the games of one round share no entry.
    pub(super) fn draw(&self, id: &Id, stream: u32, length: usize, board: usize) -> Vec<usize> {
        self.slice(id, stream, length, board, length / board)
    }

    /// `count` places in a list of `length` entries, such that all the entries come round equally often.
    ///
    /// A round shuffles the list once, and its games go round and round that until they end where they began.
    pub(super) fn draw_in_turn(&self, id: &Id, stream: u32, length: usize, count: usize) -> Vec<usize> {
        let divisor = (1..=count).rfind(|&divisor| length.is_multiple_of(divisor) && count.is_multiple_of(divisor));
        self.slice(id, stream, length, count, length / divisor.unwrap_or(1))
    }

    /// The `count` places that are a game's when a round has `games_a_round`, going round the shuffled list as need be.
    fn slice(&self, id: &Id, stream: u32, length: usize, count: usize, games_a_round: usize) -> Vec<usize> {
        let games_a_round = games_a_round as u32;
        let turn = id.number() + games_a_round - 1;
        let slot = (turn % games_a_round) as usize;
        let key = Key { series: id.series().to_owned(), stream, round: turn / games_a_round, length };

        let mut kept = lock(&self.0);
        let known = kept.iter().position(|shuffle| shuffle.key == key).and_then(|index| kept.remove(index));
        kept.truncate(KEPT_ROUNDS - 1);
        let mut shuffle = known.unwrap_or_else(|| Shuffle::new(id, key));
        shuffle.settle(length.min((slot + 1) * count));
        let places = (0..count).map(|index| shuffle.places[(slot * count + index) % length] as usize).collect();
        kept.push_front(shuffle);
        places
    }
}

/// What is kept changes no game, so it is no part of a job's digest.
impl Hash for Rounds {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Debug for Rounds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Rounds").finish_non_exhaustive()
    }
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
        let rounds = Rounds::default();
        for vector in vectors {
            let number = |name: &str| vector[name].as_u64().unwrap() as usize;
            let id = Id::parse(vector["id"].as_str().unwrap()).unwrap();
            assert_eq!((id.series(), id.number() as usize), (vector["series"].as_str().unwrap(), number("number")));
            let stream = if vector["mode"] == "coop" { 1 } else { 2 };
            let places = rounds.draw(&id, stream, number("list_length"), number("board"));
            assert_eq!(serde_json::json!(places), vector["draw"]);
        }
    }

    #[test]
    fn games_in_any_order_share_one_shuffle_a_round_and_are_as_they_would_be_alone() {
        let rounds = Rounds::default();
        for number in [38, 43, 39, 42, 40, 41, 1] {
            let id = Id::parse(&number.to_string()).unwrap();
            assert_eq!(rounds.draw(&id, 1, 1000, 25), Rounds::default().draw(&id, 1, 1000, 25));
        }
        let settled: Vec<_> = lock(&rounds.0).iter().map(|shuffle| (shuffle.key.round, shuffle.settled)).collect();
        assert_eq!(settled, [(1, 1000), (2, 75)]);
    }
}
