//! The whole way from files and typed text to one list.

use std::collections::HashSet;

use super::{
    Budget, Entry, MAX_BYTES, MAX_WORD_CHARS, MAX_WORDS, Note, Notes, Reason, Snippet, WordList, archive,
    characters::is_invisible,
    clean,
    decode::decode,
    is_piled_up, key, lines,
    markers::{strip_markers, unquote},
    not_a_list,
    outline::end_sentence,
    split::{self, COMMAS},
    table, too_many_bytes, too_many_words, without_unseen, workbook,
};
use crate::problem::{Problem, Result};

/// About what a word takes at the most on its way from a cell into a sorted list.
const BYTES_A_WORD: usize = 200;

/// A user's file, unread.
#[derive(Clone, Debug)]
pub(crate) struct WordFile {
    /// Empty for the body of a request.
    pub(crate) name: String,
    pub(crate) bytes: bytes::Bytes,
}

/// Different words in the order given, and what was skipped or merged on the way.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub(crate) words: Vec<String>,
    pub(crate) notes: Vec<Note>,
}

impl Reading {
    /// Reads and merges the value of the `words` option and any files.
    pub(crate) fn of(typed: Option<&str>, files: &[WordFile], column: Option<&str>, budget: &Budget) -> Result<Self> {
        if typed.map_or(0, str::len) + files.iter().map(|file| file.bytes.len()).sum::<usize>() > MAX_BYTES {
            return Err(too_many_bytes());
        }
        let mut reading = Self::default();
        if let Some(typed) = typed {
            reading.add("", |notes| read_typed(typed, notes, budget))?;
        }
        let several = files.len() + usize::from(typed.is_some()) > 1;
        for file in files {
            let name = file.name.replace(char::is_control, "");
            let read =
                reading.add(if several { &name } else { "" }, |notes| read_file(&file.bytes, column, notes, budget));
            read.map_err(|problem| if name.is_empty() { problem } else { problem.at(&name) })?;
        }
        budget.fits(reading.words.len() * BYTES_A_WORD)?;
        reading.merge_repeats();
        Ok(reading)
    }

    pub(crate) fn into_list(self) -> (WordList, Vec<Note>) {
        (WordList::new(self.words.into_iter().map(Entry::new)), self.notes)
    }

    fn add(&mut self, name: &str, read: impl FnOnce(&mut Notes) -> Result<Vec<String>>) -> Result<()> {
        let mut notes = Notes::default();
        self.words.extend(read(&mut notes)?);
        let named =
            |note| if name.is_empty() { note } else { Note::InFile { name: name.to_owned(), note: Box::new(note) } };
        self.notes.extend(notes.finish().into_iter().map(named));
        if self.words.len() > MAX_WORDS { Err(too_many_words()) } else { Ok(()) }
    }

    fn merge_repeats(&mut self) {
        let mut seen = HashSet::with_capacity(self.words.len());
        let repeats: Vec<_> = self.words.extract_if(.., |word| !seen.insert(key(word))).collect();
        if !repeats.is_empty() {
            self.notes.push(Note::repeats(&repeats));
        }
    }
}

/// Typed words are split at commas and line breaks and otherwise taken as they are, so that a link can hold any list.
fn read_typed(text: &str, notes: &mut Notes, budget: &Budget) -> Result<Vec<String>> {
    let cells = split::lines(text).count() + text.matches(|c| COMMAS.contains(c)).count();
    budget.hold(text.len() + cells * size_of::<Snippet>() * 2)?;
    let cells =
        |Snippet { line, text }| split::cells(&text, COMMAS).into_iter().map(move |text| Snippet { line, text });
    let snippets: Vec<_> = split::lines(text).flat_map(cells).filter(|snippet| !snippet.text.is_empty()).collect();
    if snippets.len() == 1 && !text.starts_with('"') {
        return read_file(text.as_bytes(), None, notes, budget);
    }
    words(snippets, notes, budget)
}

fn read_file(bytes: &[u8], column: Option<&str>, notes: &mut Notes, budget: &Budget) -> Result<Vec<String>> {
    let rows = if archive::is_zip(bytes) {
        workbook::rows(bytes, notes, budget)?
    } else {
        budget.hold(bytes.len())?;
        let text = without_unseen(&decode(bytes, notes)?);
        lines::rows(&text, notes, budget)?
    };
    budget.go_on()?;
    let mut snippets = table::snippets(rows, column, notes)?;
    strip_markers(&mut snippets, notes);
    end_sentence(&mut snippets, notes);
    for snippet in &mut snippets {
        snippet.text = unquote(&snippet.text).into();
    }
    words(snippets, notes, budget)
}

fn words(snippets: Vec<Snippet>, notes: &mut Notes, budget: &Budget) -> Result<Vec<String>> {
    if snippets.len() > MAX_WORDS {
        return Err(too_many_words());
    }
    budget.fits(snippets.len() * BYTES_A_WORD)?;
    let mut words = Vec::with_capacity(snippets.len());
    let mut too_long = 0;
    for Snippet { line, text } in snippets {
        let word = clean(&without_unseen(&text));
        if word.chars().nth(MAX_WORD_CHARS).is_some() {
            too_long += 1;
            notes.skip(line, Reason::TooLong);
        } else if word.contains(|c: char| c.is_control() || c == '\u{FFFD}') {
            notes.skip(line, Reason::Damaged);
        } else if is_piled_up(&word) {
            notes.skip(line, Reason::PiledUp);
        } else if !is_invisible(&word) {
            words.push(word);
        }
    }
    if too_long > words.len() {
        return Err(not_a_list("running text").hint(format!(
            "Put words of up to {MAX_WORD_CHARS} characters one to a line, or separate them with commas."
        )));
    }
    if words.is_empty() {
        return Err(Problem::input("words", "the list is empty").hint("Put one word on each line."));
    }
    Ok(words)
}
