//! Bytes in, a clean [`WordList`] and notes on what was skipped out.
//!
//! `static/js/words/` reads text the same way in the browser; the two change together.

mod archive;
mod budget;
mod characters;
mod decode;
mod headings;
mod json;
mod library;
mod limits;
mod lines;
mod list;
mod markers;
mod note;
mod ods;
mod outline;
mod read;
mod row;
mod split;
mod table;
mod tree;
mod workbook;
mod worksheet;
mod xlsx;

pub(crate) use self::{
    budget::{Allowance, Budget},
    characters::{is_piled_up, without_unseen},
    headings::HEADINGS,
    library::{Library, NamedList},
    limits::{MAX_BYTES, MAX_WORD_CHARS, MAX_WORDS, too_many_bytes},
    list::{Entry, Face, WordList, clean, key},
    note::Note,
    read::{Reading, WordFile},
    split::join_typed,
};
use self::{
    limits::{MAX_CELLS, not_a_list, too_many_words},
    note::{Notes, Reason},
    row::{Row, Snippet, Text},
};
