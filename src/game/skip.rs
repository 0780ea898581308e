//! The keys that the option `skip` leaves out.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{Hash, Hasher},
    ops::Deref,
};

/// Different keys, in the order given. A board looks its own words up here, so a long list costs a game nothing.
#[derive(Debug, Default)]
pub(crate) struct Skip {
    keys: Vec<String>,
    indexes: HashMap<String, usize>,
}

impl Skip {
    /// Keeps the first of equal keys.
    pub(crate) fn new(keys: impl IntoIterator<Item = String>) -> Self {
        let mut skip = Self::default();
        for key in keys {
            if !skip.indexes.contains_key(&key) {
                skip.indexes.insert(key.clone(), skip.keys.len());
                skip.keys.push(key);
            }
        }
        skip
    }

    /// The first index from `start` on whose key is on the `board`, and the position of that key there.
    pub(super) fn next_on<'a>(&self, board: impl Iterator<Item = &'a str>, start: usize) -> Option<(usize, usize)> {
        let skipped = board.enumerate().filter_map(|(position, key)| Some((*self.indexes.get(key)?, position)));
        skipped.filter(|&(index, _)| index >= start).min()
    }

    /// Whether `key` is among those before `index`.
    pub(super) fn is_before(&self, key: &str, index: usize) -> bool {
        self.indexes.get(key).is_some_and(|&own| own < index)
    }

    /// Those of its keys that are among `keys`, in its own order.
    pub(super) fn among<'a>(&self, keys: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let indexes: BTreeSet<_> = keys.into_iter().filter_map(|key| self.indexes.get(key)).collect();
        indexes.into_iter().map(|&index| self.keys[index].clone()).collect()
    }
}

impl Deref for Skip {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.keys
    }
}

impl Hash for Skip {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.keys.hash(state);
    }
}
