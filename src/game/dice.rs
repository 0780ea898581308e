//! From an id to numbers that stand in for chance.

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
