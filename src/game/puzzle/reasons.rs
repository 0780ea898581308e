//! Why a word fits its clue by a second meaning. These stand beside the books, and have no part in the deal.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use super::book::{Book, FILES};
use crate::{game::PrintedClue, words::key};

/// A few words for each second meaning, by the key of its clue and then of its word.
type Reasons = BTreeMap<String, BTreeMap<String, &'static str>>;

static READ: LazyLock<BTreeMap<&str, OnceLock<Reasons>>> =
    LazyLock::new(|| Book::names().map(|name| (name, OnceLock::new())).collect());

/// A line is `clue | word | reason`.
fn read(name: &str) -> Reasons {
    let text = FILES.get_file(format!("{name}.why")).and_then(|file| file.contents_utf8()).unwrap_or_default();
    let mut reasons = Reasons::new();
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        if let [clue, word, reason] = Vec::from_iter(line.split(" | "))[..] {
            reasons.entry(key(clue)).or_default().insert(key(word), reason);
        }
    }
    reasons
}

impl Book {
    /// A user's table has none.
    pub(crate) fn reasons(&self) -> Option<&'static Reasons> {
        let name = self.name?;
        Some(READ[name].get_or_init(|| read(name)))
    }

    /// The reasons for those of a clue's answers that need one, as one line.
    pub(crate) fn why(&self, clue: &PrintedClue) -> String {
        let reasons = self.reasons().and_then(|reasons| reasons.get(&*clue.entry.key));
        Vec::from_iter(clue.answers.iter().filter_map(|word| reasons?.get(&**word).copied())).join(" · ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Library;

    const LONGEST: usize = 36;

    #[test]
    fn every_second_meaning_has_a_short_reason_and_nothing_else_has_one() {
        for name in Book::names() {
            let list = Library::built_in().get(name).unwrap();
            let (book, words) = (Book::written_for(list).unwrap(), list.words.words());
            let reasons = book.reasons().unwrap();
            for clue in book.hands.iter().flatten() {
                let mut meant = Vec::from_iter(clue.second.iter().map(|&place| key(words[place])));
                meant.sort();
                let own = reasons.get(&key(&clue.text)).cloned().unwrap_or_default();
                assert_eq!(Vec::from_iter(own.keys().cloned()), meant, "{name}: {}", clue.text);
                assert!(own.values().all(|reason| (1..=LONGEST).contains(&reason.chars().count())), "{own:?}");
            }
        }
    }
}
