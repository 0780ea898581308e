//! The limits on a list, and the refusals that every format shares.

use crate::problem::{Kind, Problem, quoted};

pub(crate) const MAX_WORD_CHARS: usize = 40;
pub(crate) const MAX_GLOSS_CHARS: usize = 60;
pub(crate) const MAX_CLUE_CHARS: usize = 200;
pub(crate) const MAX_BYTES: usize = 8 << 20;
pub(crate) const MAX_WORDS: usize = 500_000;
/// In all the columns of a table together.
pub(super) const MAX_CELLS: usize = MAX_WORDS * 4;

pub(super) fn too_large(message: &str) -> Problem {
    Problem::new(Kind::TooLarge, message).about("words").hint("Use a shorter list.")
}

pub(crate) fn too_many_bytes() -> Problem {
    too_large("the list is larger than the limit of 8 MB")
}

pub(super) fn too_many_words() -> Problem {
    too_large("the list is longer than the limit of 500,000 words")
}

pub(super) fn not_a_list(what: &str) -> Problem {
    Problem::input("words", format!("this is {what}, not a word list"))
        .hint("Use a text file with one word a line, a CSV file, or an xlsx, ods, docx or odt file.")
}

pub(super) fn damaged(cause: impl ToString) -> Problem {
    Problem::input("words", format!("the file is damaged: {}", quoted(&cause.to_string())))
        .hint("Save it again, or save the words as CSV or plain text.")
}
