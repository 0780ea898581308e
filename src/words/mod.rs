//! Bytes in; a clean [`WordList`], notes on what was done, and warnings about what looks wrong out.
//!
//! ```text
//! bytes → text → lines → rows → table → words → doubts
//! ```
//!
//! An office file or nested data gives its rows directly. `static/js/words/` reads plain text and simple tables in the
//! same way in the browser, so the two change together.

mod anki;
mod budget;
mod characters;
mod chat;
mod code_page;
mod column;
mod decode;
mod doubts;
mod exact;
mod extra_column;
mod header;
mod library;
mod limits;
mod lines;
mod list;
mod markers;
mod marks;
mod nested;
mod note;
mod office;
mod outline;
mod read;
mod reader;
mod row;
mod separators;
mod signs;
mod split;
mod table;

pub(crate) use self::{
    budget::{Allowance, Budget},
    characters::{is_piled_up, without_unseen},
    doubts::Warning,
    library::{Library, NamedList},
    limits::{MAX_BYTES, MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS, MAX_WORDS, too_many_bytes},
    list::{Entry, Face, WordList, clean, key},
    note::Note,
    read::{Reading, WordFile},
    reader::{Hints, Shape, TablePreview},
    signs::SIGNS,
    split::{join_entries, join_faces, join_typed, split_typed},
};
use self::{
    limits::{MAX_CELLS, not_a_list, too_many_words},
    note::{Notes, Reason},
    reader::Reader,
    row::{Row, Rows, Snippet, Text},
};
