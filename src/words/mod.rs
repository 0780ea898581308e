//! Bytes in, a clean [`WordList`] and notes on what was skipped out.
//!
//! `static/js/words/` reads text the same way in the browser; the two change together.

mod decode;
mod headings;
mod json;
mod library;
mod lines;
mod list;
mod markers;
mod note;
mod ods;
mod outline;
mod read;
mod split;
mod table;
mod workbook;
mod worksheet;

pub(crate) use headings::HEADINGS;
pub(crate) use library::{Library, NamedList};
pub(crate) use list::{Entry, Face, WordList, clean, key};
pub(crate) use note::Note;
pub(crate) use read::{Reading, WordFile};
pub(crate) use split::join_typed;

use self::note::{Notes, Reason};
use crate::problem::{Kind, Problem};

pub(crate) const MAX_WORD_CHARS: usize = 40;
pub(crate) const MAX_BYTES: usize = 8 << 20;
pub(crate) const MAX_WORDS: usize = 500_000;

/// In all the columns of a table together.
const MAX_CELLS: usize = MAX_WORDS * 4;

/// A piece of text that may be a word, with the line or row that it came from.
#[derive(Clone, Debug, PartialEq)]
struct Snippet {
    line: usize,
    text: String,
}

/// A line or row, cut into cells.
#[derive(Clone, Debug, PartialEq)]
struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

fn too_large(message: &str) -> Problem {
    Problem::new(Kind::TooLarge, message).about("words").hint("Use a shorter list.")
}

pub(crate) fn too_many_bytes() -> Problem {
    too_large("the list is larger than the limit of 8 MB")
}

fn too_many_words() -> Problem {
    too_large("the list is longer than the limit of 500,000 words")
}

fn not_a_list(what: &str) -> Problem {
    Problem::input("words", format!("this is {what}, not a word list"))
        .hint("Use a text file with one word a line, a CSV file, or an xlsx or ods workbook.")
}
