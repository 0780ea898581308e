//! From an id to words and their roles.

use rand_chacha::{
    ChaCha20Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{Id, Mix, Role};
use crate::words::{WordList, key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub(crate) word: String,
    /// On A's key and on B's. In the team game the two are the same.
    pub(crate) roles: [Role; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    /// In the list's order, which gives nothing away.
    pub(crate) cards: Vec<Card>,
    pub(crate) check: String,
}

impl Deal {
    /// `list` must hold at least a board of words.
    pub(crate) fn new(id: &Id, mix: Mix, red_starts: bool, list: &WordList) -> Self {
        let stream = if matches!(mix, Mix::Coop(_)) { 1 } else { 2 };
        let mut drawn: Vec<_> =
            draw(id, stream, list.len(), mix.board()).into_iter().zip(mix.roles(red_starts)).collect();
        drawn.sort_by_key(|&(place, _)| place);
        let cards: Vec<_> =
            drawn.into_iter().map(|(place, roles)| Card { word: list.words()[place].clone(), roles }).collect();
        Self { check: check(&cards), cards }
    }
}

fn draw(id: &Id, stream: u64, length: usize, board: usize) -> Vec<usize> {
    let per = (length / board) as u64;
    let turn = u64::from(id.number()) + per - 1;
    let (round, slot) = (turn / per, (turn % per) as usize);
    let mut seed = [0; 32];
    seed[..id.series().len()].copy_from_slice(id.series().as_bytes());
    let mut rng = ChaCha20Rng::from_seed(seed);
    rng.set_stream(stream << 32 | round);
    let mut places: Vec<usize> = (0..length).collect();
    for i in 0..(slot + 1) * board {
        places.swap(i, i + below(&mut rng, length - i));
    }
    places[slot * board..][..board].to_vec()
}

/// Only raw ChaCha output is used: `rand`'s own ranges and shuffles may change between versions.
fn below(rng: &mut ChaCha20Rng, n: usize) -> usize {
    let n = n as u64;
    let limit = (1 << 32) - (1 << 32) % n;
    loop {
        let value = u64::from(rng.next_u32());
        if value < limit {
            return (value % n) as usize;
        }
    }
}

/// The top 15 bits of the 32-bit FNV-1a hash of the board, in Crockford's base 32.
fn check(cards: &[Card]) -> String {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    let line = |Card { word, roles: [a, b] }: &Card| format!("{}\t{}\t{}\n", key(word), a.name(), b.name());
    let text: String = cards.iter().map(line).collect();
    let hash = text.bytes().fold(0x811C_9DC5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    [27, 22, 17].into_iter().map(|shift| char::from(DIGITS[(hash >> shift) as usize & 31])).collect()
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
