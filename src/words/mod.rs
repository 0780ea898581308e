//! Bytes in; a clean [`WordList`], notes on what was done, and warnings about what looks wrong out.
//!
//! ```text
//! bytes → text → lines → rows → cells → words → doubts
//! ```
//!
//! A file's own structure is read before any guess about prose: an office file, Markdown, nested data and flash cards
//! give their rows directly. Whatever is dropped on the way goes through [`Notes`]. `static/js/words/` reads only plain
//! lines and simple tables, and warns about the rest.

mod anki;
mod budget;
mod characters;
mod chat;
mod column;
mod decode;
mod document;
mod doubts;
mod exact;
mod guess;
mod header;
mod letters;
mod library;
mod limits;
mod lines;
mod list;
mod markdown;
mod markers;
mod marks;
mod nested;
mod note;
mod office;
mod outline;
mod read;
mod reader;
mod row;
mod sections;
mod separators;
mod signs;
mod split;
mod table;
mod tidy;

pub(crate) use self::{
    budget::{Allowance, Budget},
    characters::{is_piled_up, without_unseen},
    doubts::Warning,
    letters::Letters,
    library::{Library, NamedList},
    limits::{MAX_BYTES, MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS, MAX_WORDS, too_many_bytes},
    list::{Entry, Face, WordList, clean, key},
    note::{FileNote, LeftOut, examples},
    read::{Reading, WordFile},
    reader::{Hints, Shape, TablePreview},
    signs::SIGNS,
    split::{join_entries, join_faces, join_typed, split_typed},
};
use self::{
    limits::{MAX_CELLS, not_a_list, too_many_words},
    note::{Note, Notes, Reason},
    reader::Reader,
    row::{Row, Rows, Snippet, Text},
};
