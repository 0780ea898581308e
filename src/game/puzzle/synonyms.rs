//! The clues of a user's table that share a sense, such as "car" and "car, wagon".

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{book::Clue, wording::Senses};
use crate::words::key;

/// A sense that more clues share is a label such as "noun", and is ignored. That also keeps the cost linear.
const MOST_SHARING: usize = 12;
/// Only this many of a clue's senses count, which bounds the memory that they take.
const MOST_SENSES: usize = 8;

/// One sense of one clue.
#[derive(Clone, Copy, Debug)]
struct Meaning {
    /// A hash stands for the text, which would take more memory than a book is allowed.
    sense: u64,
    /// The clue's index.
    clue: u32,
    is_sure: bool,
}

/// The meanings whose senses are shared, ordered by sense.
#[derive(Debug, Default)]
pub(super) struct Synonyms(Vec<Meaning>);

/// The hashes of a clue's senses, and whether they are sure.
fn senses(text: &str) -> (BTreeSet<u64>, bool) {
    let Senses { parts, are_sure } = Senses::of(&key(text));
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    (parts.iter().take(MOST_SENSES).map(|part| hasher.hash_one(part)).collect(), are_sure)
}

impl Synonyms {
    pub(super) fn among(clues: &[Clue]) -> Self {
        let mut meanings = Vec::new();
        for (index, clue) in (0..).zip(clues) {
            let (senses, is_sure) = senses(&clue.text);
            meanings.extend(senses.into_iter().map(|sense| Meaning { sense, clue: index, is_sure }));
        }
        meanings.sort_unstable_by_key(|meaning| meaning.sense);
        let by_sense = meanings.chunk_by(|one, other| one.sense == other.sense);
        Self(by_sense.filter(|sharing| (2..=MOST_SHARING).contains(&sharing.len())).flatten().copied().collect())
    }

    fn sharing(&self, sense: u64) -> impl Iterator<Item = &Meaning> {
        let first = self.0.partition_point(|meaning| meaning.sense < sense);
        self.0[first..].iter().take_while(move |meaning| meaning.sense == sense)
    }

    /// Those of `clues` that share a sense with `text`, which is one of them.
    pub(super) fn of<'a>(&self, text: &str, clues: &'a [Clue]) -> Vec<&'a Clue> {
        // Most tables have no synonyms, and a clue's senses are costly to find.
        if self.0.is_empty() {
            return Vec::new();
        }
        let (senses, are_sure) = senses(text);
        let sharing = senses.into_iter().flat_map(|sense| self.sharing(sense));
        let synonyms = sharing.filter(|other| are_sure || other.is_sure).map(|other| &clues[other.clue as usize]);
        synonyms.filter(|clue| clue.text != text).collect()
    }
}
