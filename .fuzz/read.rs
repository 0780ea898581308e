//! Fuzzes the word list reader. Run it with `scripts/fuzz`.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only the reader is used here")]

#[path = "../src/problem.rs"]
mod problem;
#[path = "../src/words/mod.rs"]
mod words;

use words::{MAX_WORD_CHARS, Reading, WordFile, clean, join_typed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let column = [None, Some("2"), Some("all"), Some("word")][bytes.len() % 4];
    let file = WordFile { name: String::new(), bytes: bytes.to_vec().into() };
    let Ok(Reading { words, .. }) = Reading::of(None, &[file], column) else { return };
    for word in &words {
        assert!(!word.is_empty() && word.chars().count() <= MAX_WORD_CHARS && clean(word) == *word, "{word:?}");
    }
    // Whatever was read must survive a link.
    assert_eq!(Reading::of(Some(&join_typed(&words)), &[], None).unwrap().words, words);
});
