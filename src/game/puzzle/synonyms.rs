//! The clues of a user's table that share a sense, such as "car" and "car, wagon".

use std::collections::{BTreeSet, HashMap};

use super::{book::Clue, wording::Senses};
use crate::words::key;

/// A sense that more clues share is a label such as "noun", and is ignored. That also keeps the cost linear.
const MOST_SHARING: usize = 12;
/// Only this many of a clue's senses count, which bounds the memory that they take.
const MOST_SENSES: usize = 8;

/// For each sense that is shared, the indexes of its clues, each with whether it is sure to mean that.
#[derive(Debug, Default)]
pub(super) struct Synonyms(HashMap<String, Vec<(usize, bool)>>);

impl Synonyms {
    pub(super) fn among(clues: &[Clue]) -> Self {
        let mut sharing = HashMap::<_, Vec<_>>::new();
        for (index, clue) in clues.iter().enumerate() {
            let Senses { parts, are_sure } = Senses::of(&key(&clue.text));
            for sense in BTreeSet::from_iter(parts.into_iter().take(MOST_SENSES)) {
                sharing.entry(sense).or_default().push((index, are_sure));
            }
        }
        Self(sharing.into_iter().filter(|(_, clues)| (2..=MOST_SHARING).contains(&clues.len())).collect())
    }

    /// The words of those `clues` that share a sense with `text`, which is one of them.
    pub(super) fn words(&self, text: &str, clues: &[Clue]) -> BTreeSet<usize> {
        let Senses { parts, are_sure } = Senses::of(&key(text));
        let sharing = parts.iter().take(MOST_SENSES).filter_map(|sense| self.0.get(sense)).flatten();
        let others = sharing.filter(|&&(index, is_sure)| (are_sure || is_sure) && clues[index].text != text);
        others.flat_map(|&(index, _)| clues[index].plain.iter().copied()).collect()
    }

    /// `clue` with those words among its near ones.
    pub(super) fn stricter(&self, clue: &Clue, clues: &[Clue]) -> Clue {
        let mut near = self.words(&clue.text, clues);
        near.extend(&clue.near);
        Clue { near: near.into_iter().collect(), ..clue.clone() }
    }
}
