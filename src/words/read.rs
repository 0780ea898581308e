//! The whole way from files and typed text to one list.

use std::collections::{HashMap, HashSet};

use encoding_rs::UTF_8;

use super::{
    Budget, Entry, FileNote, Hints, LeftOut, MAX_BYTES, MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS, MAX_WORDS,
    Note, Notes, Reader, Reason, Row, Rows, Shape, Snippet, Warning, WordList,
    characters::is_invisible,
    clean,
    decode::decode,
    doubts::doubts,
    exact, is_piled_up, key, lines, markdown, not_a_list,
    note::examples,
    office,
    row::{Cell, ROW_BYTES},
    split::{self, COMMAS, TABS},
    table, tidy, too_many_bytes, too_many_words, without_unseen,
};
use crate::problem::{Problem, Result};

/// About what a word takes at the most on its way from a cell into a sorted list.
const BYTES_A_WORD: usize = 200;
/// This many repeated words are enough to show what kind of repeat a list has.
const NAMED_REPEATS: usize = 5;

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
    /// The line of each word.
    pub(crate) lines: Vec<usize>,
    /// The words' second lines, by their keys. A word keeps its first.
    pub(crate) glosses: HashMap<String, String>,
    /// The words' clues, by their keys. A word that is in several rows has several.
    pub(crate) clues: HashMap<String, Vec<String>>,
    pub(crate) notes: Vec<FileNote>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) left_out: Vec<LeftOut>,
    /// That of the last file.
    pub(crate) shape: Shape,
    odd: HashSet<String>,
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
            let cells = if is_table { read_typed_table(typed, &mut reader) } else { read_typed(typed, &mut reader) };
            reading.add(None, cells?, reader)?;
        }
        let several = files.len() + usize::from(typed.is_some()) > 1;
        for file in files {
            let name = Some(file.name.replace(char::is_control, "")).filter(|name| !name.is_empty());
            let mut reader = Reader::new(hints, budget);
            let cells = read_file(&file.bytes, &mut reader);
            let added = cells.and_then(|cells| reading.add(name.as_ref().filter(|_| several), cells, reader));
            added.map_err(|problem| name.iter().fold(problem, |problem, name| problem.at(name)))?;
        }
        budget.fits(reading.words.len() * BYTES_A_WORD)?;
        reading.merge_repeats();
        reading.warnings.extend(doubts(&reading.words, &reading.odd, &reading.left_out));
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

    fn add(&mut self, file: Option<&String>, cells: Vec<Cell>, reader: Reader) -> Result<()> {
        let Reader { mut notes, shape, budget, .. } = reader;
        if self.words.len() + cells.len() > MAX_WORDS {
            return Err(too_many_words());
        }
        budget.fits(cells.len() * BYTES_A_WORD)?;
        self.add_words(cells, &mut notes)?;
        notes.finish();
        let named = |note| FileNote(file.cloned(), note);
        self.notes.extend(notes.said.into_iter().map(named));
        self.warnings.extend(notes.guesses.into_iter().map(named).map(Warning::Guess));
        notes.left_out.iter_mut().for_each(|left_out| left_out.file = file.cloned());
        self.left_out.extend(notes.left_out);
        self.odd.extend(notes.odd.iter().map(|text| clean(text)));
        self.shape = shape;
        Ok(())
    }

    fn add_words(&mut self, cells: Vec<Cell>, notes: &mut Notes) -> Result<()> {
        let before = self.words.len();
        let mut too_long = 0;
        let mut cut_glosses = 0;
        let mut cut_clues = 0;
        for Cell { line, text, beside } in cells {
            let word = clean(&without_unseen(&text));
            if let Some(reason) = flaw(&word) {
                too_long += usize::from(reason == Reason::TooLong);
                notes.skip_unsure(line, &word, reason, true);
            } else if !is_invisible(&word) {
                let [gloss, clue] = beside.map(|cells| *cells).unwrap_or_default();
                if let Some(gloss) = printable(&gloss, MAX_GLOSS_CHARS, &mut cut_glosses) {
                    self.glosses.entry(key(&word)).or_insert(gloss);
                }
                if let Some(clue) = printable(&clue, MAX_CLUE_CHARS, &mut cut_clues) {
                    self.clues.entry(key(&word)).or_insert_with(|| Vec::with_capacity(1)).push(clue);
                }
                self.words.push(word);
                self.lines.push(line);
            }
        }
        notes.said.extend((cut_clues > 0).then_some(Note::CutClues { count: cut_clues, most: MAX_CLUE_CHARS }));
        notes.said.extend((cut_glosses > 0).then_some(Note::CutGlosses { count: cut_glosses, most: MAX_GLOSS_CHARS }));
        match self.words.len() - before {
            added if too_long > added => Err(not_a_list("running text").hint(format!(
                "Put words of up to {MAX_WORD_CHARS} characters one to a line, or separate them with commas."
            ))),
            0 => Err(Problem::input("words", "the list is empty").hint("Put one word on each line.")),
            _ => Ok(()),
        }
    }

    fn merge_repeats(&mut self) {
        let mut seen = HashSet::with_capacity(self.words.len());
        let mut notes = Notes::default();
        let mut lines = std::mem::take(&mut self.lines).into_iter();
        let is_repeat = |word: &mut String| {
            let line = lines.next().unwrap_or_default();
            let is_new = seen.insert(key(word));
            if is_new {
                self.lines.push(line)
            } else {
                notes.cut(line, word, Reason::Repeat, None)
            }
            !is_new
        };
        let repeats: Vec<_> = self.words.extract_if(.., is_repeat).collect();
        self.left_out.extend(notes.left_out);
        if !repeats.is_empty() {
            let examples = examples(&repeats, NAMED_REPEATS);
            self.notes.push(FileNote(None, Note::Repeats { count: repeats.len(), examples }));
        }
    }
}

/// Why a card could not show `word`.
fn flaw(word: &str) -> Option<Reason> {
    if word.chars().nth(MAX_WORD_CHARS).is_some() {
        Some(Reason::TooLong)
    } else if word.contains(is_damage) {
        Some(Reason::Damaged)
    } else {
        is_piled_up(word).then_some(Reason::PiledUp)
    }
}

fn is_damage(c: char) -> bool {
    c.is_control() || c == '\u{FFFD}'
}

/// A second line or a clue of at most `most` characters. One that was longer is counted in `cut`.
fn printable(cell: &str, most: usize, cut: &mut usize) -> Option<String> {
    let text = (!cell.is_empty()).then(|| clean(&without_unseen(cell)).replace(is_damage, ""));
    let text = text.filter(|text| !text.is_empty() && !is_piled_up(text))?;
    let is_long = text.chars().count() > most;
    *cut += usize::from(is_long);
    Some(if is_long { text.chars().take(most - 1).chain(['…']).collect() } else { text })
}

/// Typed words are split at commas and line breaks and otherwise taken as they are, so that a link can hold any list.
fn read_typed(text: &str, reader: &mut Reader) -> Result<Vec<Cell>> {
    let cells = split::lines(text).count() + text.matches(|c| COMMAS.contains(c)).count();
    reader.budget.hold(text.len() + cells * size_of::<Cell>() * 2)?;
    let cells: Vec<_> = split::typed(text).map(Cell::from).collect();
    if cells.len() == 1 && !text.starts_with('"') { read_file(text.as_bytes(), reader) } else { Ok(cells) }
}

/// A table in a link has a tab between its cells, and is taken as it is too.
fn read_typed_table(text: &str, reader: &mut Reader) -> Result<Vec<Cell>> {
    let cells = split::lines(text).count() + text.matches(TABS).count();
    reader.budget.hold(text.len() + cells * ROW_BYTES)?;
    let rows = split::lines(text).map(|Snippet { line, text }| Row { line, cells: split::cells(&text, TABS) });
    table::cells(Rows { is_word_first: true, ..Rows::data(rows.collect()) }, reader)
}

fn read_file(bytes: &[u8], reader: &mut Reader) -> Result<Vec<Cell>> {
    if office::is_zip(bytes) {
        return tidy::words(office::rows(bytes, reader)?, reader);
    }
    reader.budget.hold(bytes.len())?;
    let (text, encoding) = decode(bytes)?;
    // Every form of Unicode is written out as UTF-8, and no code page is.
    let is_unicode = encoding.output_encoding() == UTF_8;
    reader.shape.comments = exact::comments(&text);
    if exact::is_asked_for(&reader.shape.comments) {
        return read_exact(&text, is_unicode, reader);
    }
    if !is_unicode {
        reader.notes.say_unsure(Note::CodePage { name: encoding.name().to_lowercase() }, true);
    }
    // Web pages and chat programs put unbreakable spaces where plain ones were typed.
    let text = without_unseen(&text).replace('\u{A0}', " ");
    let lines = lines::of(&text, reader.budget)?;
    let rows = if markdown::is_used(&lines) { markdown::rows(&text, reader)? } else { lines::rows(lines, reader)? };
    tidy::words(rows, reader)
}

/// Nothing is left out of an exact list, so a line that is no word is refused.
fn read_exact(text: &str, is_unicode: bool, reader: &Reader) -> Result<Vec<Cell>> {
    let refuse = |why: String, fix: &str| Err(Problem::input("words", why).hint(fix));
    if !is_unicode {
        return refuse("an exact list must be UTF-8".into(), "Save it as UTF-8.");
    }
    reader.budget.fits(text.lines().count() * BYTES_A_WORD)?;
    let is_word = |text: &str| flaw(text).is_none() && !is_invisible(text) && without_unseen(text) == text;
    if let Some(Snippet { line, .. }) = exact::lines(text).find(|line| !is_word(&line.text)) {
        let fix = format!("Give a word of up to {MAX_WORD_CHARS} visible characters, or put \"# \" before it.");
        return refuse(format!("line {line} of this exact list is no word"), &fix);
    }
    Ok(exact::lines(text).map(Cell::from).collect())
}
