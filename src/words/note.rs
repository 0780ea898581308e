//! What the reader tells a user about the things that it left out or decided.

use std::fmt;

use serde::Serialize;
use serde_json::{Value, json};

use super::{MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS};
use crate::{
    locale::Locale,
    problem::{listed, quoted},
};

/// Past this many, skipped lines are counted and not named, so that the notes fit on a screen.
const NAMED_SKIPS: usize = 12;
/// This many repeated words are enough to show what kind of repeat a list has.
const NAMED_REPEATS: usize = 5;

/// One thing that the reader did. Code matches on the variant, and a person reads its `Display`.
#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Note {
    /// The file is not Unicode, and was read in the code page of this name.
    CodePage(String),
    /// A line or row holds no word.
    Skipped {
        line: usize,
        reason: Reason,
    },
    /// This many more lines were skipped than are named.
    MoreSkipped(usize),
    /// Bullets or numbers stood before the words.
    Markers,
    /// Parts of speech stood before the words.
    PartsOfSpeech,
    /// Marks of one pattern stood after the words.
    Marks,
    /// A chat program's times and names stood before the lines.
    Stamps,
    /// The text was in this format, and not a plain list.
    Format(&'static str),
    /// The text was cut at this separator, which is none of the usual ones.
    Separator(String),
    /// Nested data had lists of these names.
    SeveralLists(Vec<String>),
    /// A workbook had rows or columns that are hidden.
    Hidden,
    /// A label such as "Animals:", or a sign-off, stood on a line with the words.
    Label {
        line: usize,
        label: String,
    },
    /// The last item of a running list, such as "dog and fish", was taken as two words.
    SentenceEnd(String),
    /// The column of this name was asked for, but the file is a plain list.
    OnlyColumn(String),
    /// One column of several was taken. They are numbered from 1.
    OneColumn {
        number: usize,
        heading: Option<String>,
    },
    /// Every cell of this many columns was taken as a word.
    AllColumns(usize),
    /// The worksheet of this name was taken, and the workbook has others.
    Worksheet(String),
    /// A JSON object had these keys beside its list.
    OtherKeys(Vec<String>),
    /// This many second lines were too long.
    CutGlosses(usize),
    CutClues(usize),
    /// Words came more than once, and `examples` are the first few of them.
    Repeats {
        count: usize,
        examples: Vec<String>,
    },
    /// The note is about one file of several.
    InFile {
        name: String,
        note: Box<Note>,
    },
}

/// Why a line was skipped.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, Serialize)]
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
}

impl Note {
    pub(super) fn repeats(words: &[String]) -> Self {
        Self::Repeats { count: words.len(), examples: words.iter().take(NAMED_REPEATS).cloned().collect() }
    }

    /// The name by which `/words.json` and the browser's scripts know this kind of note.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::CodePage(_) => "code-page",
            Self::Skipped { .. } => "skipped",
            Self::MoreSkipped(_) => "more-skipped",
            Self::Markers => "markers",
            Self::PartsOfSpeech => "parts-of-speech",
            Self::Marks => "marks",
            Self::Stamps => "stamps",
            Self::Format(_) => "format",
            Self::Separator(_) => "separator",
            Self::SeveralLists(_) => "several-lists",
            Self::Hidden => "hidden",
            Self::Label { .. } => "label",
            Self::SentenceEnd(_) => "sentence-end",
            Self::OnlyColumn(_) => "only-column",
            Self::OneColumn { .. } => "one-column",
            Self::AllColumns(_) => "all-columns",
            Self::Worksheet(_) => "worksheet",
            Self::OtherKeys(_) => "other-keys",
            Self::CutGlosses(_) => "cut-glosses",
            Self::CutClues(_) => "cut-clues",
            Self::Repeats { .. } => "repeats",
            Self::InFile { note, .. } => note.kind(),
        }
    }

    /// What fills the fields of its string in `locales/`. `file` is the name of its file, if there are several.
    pub(crate) fn values(&self) -> Value {
        match self {
            Self::Markers | Self::PartsOfSpeech | Self::Marks | Self::Stamps | Self::Hidden => json!({}),
            Self::CodePage(name) => json!({ "name": name }),
            Self::Format(name) => json!({ "name": name }),
            Self::Skipped { line, reason } => json!({ "line": line, "reason": reason, "most": MAX_WORD_CHARS }),
            Self::MoreSkipped(count) | Self::AllColumns(count) => json!({ "count": count }),
            Self::Separator(text) | Self::SentenceEnd(text) | Self::OnlyColumn(text) | Self::Worksheet(text) => {
                json!({ "text": quoted(text) })
            }
            Self::SeveralLists(names) | Self::OtherKeys(names) => json!({ "names": listed(names) }),
            Self::Label { line, label } => json!({ "line": line, "text": quoted(label) }),
            Self::OneColumn { number, heading } => {
                let heading = heading.as_ref().map(|heading| format!(" ({})", quoted(heading)));
                json!({ "column": format!("{number}{}", heading.unwrap_or_default()) })
            }
            Self::CutClues(count) => json!({ "count": count, "most": MAX_CLUE_CHARS }),
            Self::CutGlosses(count) => json!({ "count": count, "most": MAX_GLOSS_CHARS }),
            Self::Repeats { count, examples } => {
                json!({ "count": count, "examples": listed(examples) + if *count > examples.len() { ", …" } else { "" } })
            }
            Self::InFile { name, note } => {
                let mut values = note.values();
                values["file"] = json!(name);
                values
            }
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let english = Locale::english();
        let mut values = self.values();
        if let Some(reason) = values["reason"].as_str() {
            values["reason"] = english.say(&format!("reason_{reason}"), &values).into();
        }
        if let Some(file) = values["file"].as_str() {
            write!(f, "{file}: ")?;
        }
        f.write_str(&english.say(&format!("note_{}", self.kind()), &values))
    }
}

/// The notes on one file, in the order in which the reader made them.
#[derive(Default)]
pub(super) struct Notes {
    notes: Vec<Note>,
    skipped: usize,
}

impl Notes {
    pub(super) fn say(&mut self, note: Note) {
        self.notes.push(note);
    }

    pub(super) fn skip(&mut self, line: usize, reason: Reason) {
        self.skipped += 1;
        if self.skipped <= NAMED_SKIPS {
            self.say(Note::Skipped { line, reason });
        }
    }

    pub(super) fn finish(mut self) -> Vec<Note> {
        if self.skipped > NAMED_SKIPS {
            self.say(Note::MoreSkipped(self.skipped - NAMED_SKIPS));
        }
        self.notes
    }
}
