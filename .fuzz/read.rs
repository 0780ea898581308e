//! Fuzzes the word list reader. Run it with `scripts/fuzz`, which also caps each input's memory and time.

#![no_main]
#![allow(dead_code, unused_imports, reason = "only the reader is used here")]

#[path = "../tests/it/support/files.rs"]
mod files;
#[path = "../src/locale/mod.rs"]
mod locale;
#[path = "../src/problem.rs"]
mod problem;
#[path = "../src/words/mod.rs"]
mod words;

use words::{Allowance, Budget, Hints, MAX_WORD_CHARS, Reading, WordFile, clean, join_typed};

/// Random changes to an archive only break its checksums, so an input is also tried as the XML inside one.
fn as_files(bytes: &[u8]) -> Vec<Vec<u8>> {
    match str::from_utf8(bytes) {
        Ok(xml) if xml.starts_with('<') => vec![files::ods(xml), files::xlsx(2, xml, "shared")],
        _ => vec![bytes.to_vec()],
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let column = [None, Some("2"), Some("all"), Some("word")][bytes.len() % 4];
    let hints = Hints { column, gloss: [None, None, Some("2")][bytes.len() % 3], ..Hints::default() };
    for bytes in as_files(bytes) {
        let file = WordFile { name: String::new(), bytes: bytes.into() };
        // On the small allowance, anything that escapes the budget soon meets the caps.
        let budget = Budget::new(Allowance::SMALL, &|| true);
        let Ok(Reading { words, .. }) = Reading::of(None, &[file], hints, &budget) else { continue };
        for word in &words {
            assert!(!word.is_empty() && word.chars().count() <= MAX_WORD_CHARS && clean(word) == *word, "{word:?}");
        }
        // Whatever was read must survive a link.
        assert_eq!(
            Reading::of(Some(&join_typed(&words)), &[], Hints::default(), &Budget::full()).unwrap().words,
            words
        );
    }
});
