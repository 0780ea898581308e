//! What the reader tells a user: what it decided, what it left out, and what it is unsure of.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::MAX_WORD_CHARS;
use crate::{locale::Locale, problem::listed};

/// Past this many, skipped lines are counted and not named, so that the notes fit on a screen.
const NAMED_SKIPS: usize = 12;
/// A record of what was left out ends after this many whole lines, and as many parts of lines.
const MOST_RECORDED: usize = 5000;

/// One thing that the reader did. Its fields fill its string in `locales/`, so a user's text is in quotes already.
#[derive(Clone, Debug, Hash, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Note {
    CodePage { name: String },
    Skipped { line: usize, reason: Reason, most: usize },
    MoreSkipped { count: usize },
    Markers,
    PartsOfSpeech,
    Marks,
    Stamps,
    Format { name: &'static str },
    Separator { text: String },
    SeveralLists { names: String },
    Hidden,
    Label { line: usize, text: String },
    SentenceEnd { text: String },
    OnlyColumn { text: String },
    OneColumn { column: String },
    AllColumns { count: usize },
    SideBySide { count: usize },
    Worksheet { text: String },
    OtherKeys { names: String },
    CutGlosses { count: usize, most: usize },
    CutClues { count: usize, most: usize },
    Repeats { count: usize, examples: String },
}

/// A note, with the name of its file if there are several.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub(crate) struct FileNote(pub(super) Option<String>, pub(super) Note);

/// Why some text did not become a word. More reasons may be added.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    Comment,
    Title,
    Heading,
    ColumnHeadings,
    Unmarked,
    TooLong,
    Damaged,
    PiledUp,
    Greeting,
    OutsideTables,
    ErrorValue,
    Label,
    Stamp,
    Mark,
    OtherColumn,
    Repeat,
}

/// A line, or a part of one, that did not become a word.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct LeftOut {
    pub(super) text: String,
    /// The line, row or paragraph, counted from 1.
    line: usize,
    reason: Reason,
    /// Whether it could have been meant as a word. A warning then quotes it.
    pub(super) doubtful: bool,
    /// For a mark, the entry as it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<String>,
    /// The name of its file, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) file: Option<String>,
}

/// The first `most` of `texts`, in quotes.
pub(crate) fn examples(texts: &[String], most: usize) -> String {
    listed(&texts[..texts.len().min(most)]) + if texts.len() > most { ", …" } else { "" }
}

impl FileNote {
    /// The name by which `/words.json` and the browser know this kind of note, and the values of its fields.
    pub(crate) fn parts(&self) -> (String, Value) {
        let mut values = json!(self.1);
        self.0.iter().for_each(|file| values["file"] = json!(file));
        let kind = values.as_object_mut().and_then(|fields| fields.shift_remove("kind")).unwrap_or_default();
        (kind.as_str().unwrap_or_default().to_owned(), values)
    }
}

impl fmt::Display for FileNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = Locale::english();
        let (kind, mut values) = self.parts();
        if let Some(reason) = values["reason"].as_str() {
            values["reason"] = english.say(&format!("reason_{reason}"), &values).into();
        }
        if let Some(file) = values["file"].as_str() {
            write!(f, "{file}: ")?;
        }
        f.write_str(&english.say(&format!("note_{kind}"), &values))
    }
}

/// All that there is to say about one file, in the order in which the reader met it.
#[derive(Default)]
pub(super) struct Notes {
    pub(super) said: Vec<Note>,
    /// Those of the notes that tell of a guess between two likely readings.
    pub(super) guesses: Vec<Note>,
    pub(super) left_out: Vec<LeftOut>,
    /// Entries that were kept, though they may be no part of the list.
    pub(super) odd: Vec<String>,
    skipped: usize,
    doubted: usize,
    parts: usize,
}

impl Notes {
    pub(super) fn say(&mut self, note: Note) {
        self.said.push(note);
    }

    pub(super) fn say_unsure(&mut self, note: Note, is_unsure: bool) {
        self.guesses.extend(is_unsure.then(|| note.clone()));
        self.say(note);
    }

    /// Leaves out a line that nobody would take for a word.
    pub(super) fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.skip_unsure(line, text, reason, false);
    }

    /// Leaves out a line, with a warning if it is `doubtful`.
    pub(super) fn skip_unsure(&mut self, line: usize, text: &str, reason: Reason, doubtful: bool) {
        self.skipped += 1;
        self.doubted += usize::from(doubtful);
        if self.skipped <= NAMED_SKIPS {
            self.say(Note::Skipped { line, reason, most: MAX_WORD_CHARS });
        }
        // Those in doubt are counted apart, so that many comments cannot crowd them out.
        let recorded = if doubtful { self.doubted } else { self.skipped };
        if recorded <= MOST_RECORDED {
            self.left_out.push(LeftOut { text: text.trim().into(), line, reason, doubtful, entry: None, file: None });
        }
    }

    /// Leaves out a part of a line. One note tells of all such parts, so this makes none.
    pub(super) fn cut(&mut self, line: usize, text: &str, reason: Reason, entry: Option<&str>) {
        self.parts += 1;
        if self.parts <= MOST_RECORDED && !text.trim().is_empty() {
            let entry = entry.map(str::to_owned);
            self.left_out.push(LeftOut { text: text.trim().into(), line, reason, doubtful: false, entry, file: None });
        }
    }

    pub(super) fn finish(&mut self) {
        if self.skipped > NAMED_SKIPS {
            self.say(Note::MoreSkipped { count: self.skipped - NAMED_SKIPS });
        }
        self.left_out.sort_by_key(|left_out| left_out.line);
    }
}
