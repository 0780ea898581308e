//! The whole way from files and typed text to one list.

use std::collections::{HashMap, HashSet};

use super::{
    Budget, Entry, Hints, MAX_BYTES, MAX_WORD_CHARS, MAX_WORDS, Note, Reader, Reason, Shape, Snippet, Warning,
    WordList,
    characters::is_invisible,
    clean,
    decode::decode,
    doubts::doubts,
    exact, is_piled_up, key, lines,
    markers::{strip_markers, unquote},
    not_a_list, office,
    outline::end_sentence,
    row::{ROW_BYTES, Row},
    split::{self, COMMAS, TABS},
    table, too_many_bytes, too_many_words, without_unseen,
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

/// Different words in the order given, and what there is to say about them.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub(crate) words: Vec<String>,
    /// The words' second lines, by their keys.
    pub(crate) glosses: HashMap<String, String>,
    /// The words' clues, by their keys.
    pub(crate) clues: HashMap<String, Vec<String>>,
    pub(crate) notes: Vec<Note>,
    pub(crate) warnings: Vec<Warning>,
    /// That of the last file.
    pub(crate) shape: Shape,
}

impl Reading {
    /// Reads and merges the value of the `words` option and any files.
    pub(crate) fn of(typed: Option<&str>, files: &[WordFile], hints: Hints, budget: &Budget) -> Result<Self> {
        if typed.map_or(0, str::len) + files.iter().map(|file| file.bytes.len()).sum::<usize>() > MAX_BYTES {
            return Err(too_many_bytes());
        }
        let mut reading = Self::default();
        if let Some(typed) = typed {
            let is_table = hints.gloss.or(hints.clues).is_some() && typed.contains('\t');
            let mut reader = Reader::new(if is_table { hints } else { Hints::default() }, budget);
            let words = if is_table { read_typed_table(typed, &mut reader) } else { read_typed(typed, &mut reader) };
            reading.add("", words?, reader)?;
        }
        let several = files.len() + usize::from(typed.is_some()) > 1;
        for file in files {
            let name = file.name.replace(char::is_control, "");
            let mut reader = Reader::new(hints, budget);
            let words = read_file(&file.bytes, &mut reader);
            let words = words.map_err(|problem| if name.is_empty() { problem } else { problem.at(&name) })?;
            reading.add(if several { &name } else { "" }, words, reader)?;
        }
        budget.fits(reading.words.len() * BYTES_A_WORD)?;
        reading.merge_repeats();
        reading.warnings = doubts(&reading.words);
        Ok(reading)
    }

    /// Moves the words out into a list.
    pub(crate) fn take_list(&mut self) -> WordList {
        let mut entries: Vec<_> = std::mem::take(&mut self.words).into_iter().map(Entry::new).collect();
        for entry in &mut entries {
            entry.face.gloss = self.glosses.remove(&*entry.key).unwrap_or_default().into();
            entry.clues = self.clues.remove(&*entry.key).unwrap_or_default().into();
        }
        WordList::new(entries)
    }

    fn add(&mut self, name: &str, words: Vec<String>, reader: Reader) -> Result<()> {
        let Reader { mut notes, shape, glosses, clues, .. } = reader;
        for (key, clue) in clues.into_clues(&mut notes) {
            self.clues.entry(key).or_insert_with(|| Vec::with_capacity(1)).push(clue);
        }
        for (key, gloss) in glosses.into_glosses(&mut notes) {
            self.glosses.entry(key).or_insert(gloss);
        }
        self.words.extend(words);
        self.shape = shape;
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
fn read_typed(text: &str, reader: &mut Reader) -> Result<Vec<String>> {
    let cells = split::lines(text).count() + text.matches(|c| COMMAS.contains(c)).count();
    reader.budget.hold(text.len() + cells * size_of::<Snippet>() * 2)?;
    let snippets: Vec<_> = split::typed(text).collect();
    if snippets.len() == 1 && !text.starts_with('"') {
        return read_file(text.as_bytes(), reader);
    }
    words(snippets, reader)
}

/// A table in a link has a tab between its cells, and is taken as it is too.
fn read_typed_table(text: &str, reader: &mut Reader) -> Result<Vec<String>> {
    let cells = split::lines(text).count() + text.matches(TABS).count();
    reader.budget.hold(text.len() + cells * ROW_BYTES)?;
    let rows = split::lines(text).map(|Snippet { line, text }| Row { line, cells: split::cells(&text, TABS) });
    reader.is_word_first = true;
    let (snippets, _) = table::snippets(rows.collect::<Vec<_>>().into(), reader)?;
    words(snippets, reader)
}

fn read_file(bytes: &[u8], reader: &mut Reader) -> Result<Vec<String>> {
    let rows = if office::is_zip(bytes) {
        office::rows(bytes, reader)?
    } else {
        reader.budget.hold(bytes.len())?;
        let text = without_unseen(&decode(bytes, reader)?);
        if exact::is_asked_for(&text) {
            return read_exact(bytes, reader);
        }
        lines::rows(&text, reader)?
    };
    reader.budget.go_on()?;
    let (mut snippets, is_column) = table::snippets(rows, reader)?;
    strip_markers(&mut snippets, !is_column, &mut reader.notes);
    end_sentence(&mut snippets, &mut reader.notes);
    for snippet in &mut snippets {
        snippet.text = unquote(&snippet.text).into();
    }
    words(snippets, reader)
}

/// Nothing is left out of an exact list, so a line that is no word is refused.
fn read_exact(bytes: &[u8], reader: &Reader) -> Result<Vec<String>> {
    let refuse = |why: String, fix: &str| Problem::input("words", why).hint(fix);
    let text = str::from_utf8(bytes).map_err(|_| refuse("an exact list must be UTF-8".into(), "Save it as UTF-8."))?;
    reader.budget.fits(text.lines().count() * BYTES_A_WORD)?;
    let mut words = Vec::new();
    for Snippet { line, text } in exact::lines(text) {
        if text.chars().count() > MAX_WORD_CHARS
            || text.contains(char::is_control)
            || is_piled_up(&text)
            || is_invisible(&text)
            || without_unseen(&text) != text
        {
            let fix = format!("Give a word of up to {MAX_WORD_CHARS} visible characters, or put \"# \" before it.");
            return Err(refuse(format!("line {line} of this exact list is no word"), &fix));
        }
        words.push(text.into());
    }
    Ok(words)
}

fn words(snippets: Vec<Snippet>, reader: &mut Reader) -> Result<Vec<String>> {
    if snippets.len() > MAX_WORDS {
        return Err(too_many_words());
    }
    reader.budget.fits(snippets.len() * BYTES_A_WORD)?;
    let mut words = Vec::with_capacity(snippets.len());
    let mut too_long = 0;
    for Snippet { line, text } in snippets {
        let word = clean(&without_unseen(&text));
        if word.chars().nth(MAX_WORD_CHARS).is_some() {
            too_long += 1;
            reader.notes.skip(line, Reason::TooLong);
        } else if word.contains(|c: char| c.is_control() || c == '\u{FFFD}') {
            reader.notes.skip(line, Reason::Damaged);
        } else if is_piled_up(&word) {
            reader.notes.skip(line, Reason::PiledUp);
        } else if !is_invisible(&word) {
            reader.glosses.attach(line, &word);
            reader.clues.attach(line, &word);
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
