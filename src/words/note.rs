//! What the reader tells a user about the things that it left out or decided.

use std::fmt;

use super::{MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS};
use crate::problem::{counted, listed, quoted};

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
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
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
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CodePage(name) => write!(f, "read as {name}; if letters look wrong, save the file as UTF-8"),
            Self::Skipped { line, reason } => write!(f, "skipped line {line}: {reason}"),
            Self::MoreSkipped(count) => write!(f, "skipped {count} more like these"),
            Self::Markers => f.write_str("left out the bullets or numbers before the words"),
            Self::PartsOfSpeech => f.write_str("left out the parts of speech before the words"),
            Self::Marks => f.write_str("left out the marks that follow most of the words"),
            Self::Stamps => f.write_str("left out the times and names of the messages"),
            Self::Format(name) => write!(f, "read as {name}"),
            Self::Separator(sign) => write!(f, "took {} as a separator", quoted(sign)),
            Self::SeveralLists(names) => write!(f, "found the lists {}; set column to choose one", listed(names)),
            Self::Hidden => f.write_str("left out the hidden rows and columns"),
            Self::Label { line, label } => write!(f, "left out {} on line {line}", quoted(label)),
            Self::SentenceEnd(text) => write!(f, "took {} as the end of a sentence", quoted(text)),
            Self::OnlyColumn(wanted) => write!(f, "took the only column, as there is no column {}", quoted(wanted)),
            Self::OneColumn { number, heading } => {
                write!(f, "took column {number}")?;
                if let Some(heading) = heading {
                    write!(f, " ({})", quoted(heading))?;
                }
                f.write_str(" and left out the rest; set column to another, or to all")
            }
            Self::AllColumns(count) => {
                write!(f, "took all {}; set column to a number to take one", counted(*count, "column"))
            }
            Self::Worksheet(name) => write!(
                f,
                "took the sheet {} and left out the other sheets; set worksheet to take another",
                quoted(name)
            ),
            Self::OtherKeys(keys) => write!(f, "left out {}, as a file gives only words and no options", listed(keys)),
            Self::CutClues(count) => write!(f, "cut {} to {MAX_CLUE_CHARS} characters", counted(*count, "clue")),
            Self::CutGlosses(count) => {
                write!(f, "cut {} to {MAX_GLOSS_CHARS} characters", counted(*count, "second line"))
            }
            Self::Repeats { count, examples } => {
                let more = if *count > examples.len() { ", …" } else { "" };
                write!(f, "merged {}: {}{more}", counted(*count, "repeated word"), listed(examples))
            }
            Self::InFile { name, note } => write!(f, "{name}: {note}"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Comment => f.write_str("a comment"),
            Self::Title => f.write_str("a title"),
            Self::Heading => f.write_str("a heading"),
            Self::ColumnHeadings => f.write_str("the column headings"),
            Self::Unmarked => f.write_str("it lacks the bullet or number that the others have"),
            Self::TooLong => write!(f, "longer than {MAX_WORD_CHARS} characters"),
            Self::Damaged => f.write_str("damaged characters"),
            Self::Greeting => f.write_str("a greeting or a sign-off"),
            Self::OutsideTables => f.write_str("text outside the tables"),
            Self::ErrorValue => f.write_str("a formula's error"),
            Self::PiledUp => f.write_str("too many marks on one letter"),
        }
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
