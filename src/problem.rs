//! An error that a person can act on.

use std::{fmt, io, path::Path};

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

/// What went wrong, in which field, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) kind: Kind,
    pub(crate) field: Option<&'static str>,
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
}

/// Whose fault a problem is. The command line maps it to an exit code and the server to a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Input,
    NotFound,
    WrongMethod,
    TooLarge,
    TooLong,
    TooSlow,
    TooOften,
    Template,
    Unavailable,
    Failure,
}

impl Problem {
    pub(crate) fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self { kind, field: None, message: message.into(), hint: None }
    }

    pub(crate) fn input(field: &'static str, message: impl Into<String>) -> Self {
        Self::new(Kind::Input, message).about(field)
    }

    pub(crate) fn failure(message: impl Into<String>) -> Self {
        Self::new(Kind::Failure, message)
    }

    pub(crate) fn unwanted() -> Self {
        Self::new(Kind::Unavailable, "the work was dropped, as nobody waited for it")
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::new(Kind::Input, format!("cannot read {}: {error}", path.display())).hint("Check the path.")
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::failure(format!("cannot write {}: {error}", path.display()))
            .hint("Check that the folder exists, is writable and has room.")
    }

    /// For a writer that has no name. Whoever gave it knows more.
    pub(crate) fn unwritten(error: io::Error) -> Self {
        Self::failure(format!("cannot write the result: {error}"))
    }

    /// One problem that lists all of `problems`, each once, or `Ok` if there are none.
    pub(crate) fn all(problems: Vec<Self>) -> Result<()> {
        let mut lines = Vec::new();
        for line in problems.iter().map(Self::to_string) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        match problems.into_iter().next() {
            None => Ok(()),
            Some(only) if lines.len() == 1 => Err(only),
            Some(first) => Err(Self::new(first.kind, format!("{} mistakes:\n{}", lines.len(), lines.join("\n")))),
        }
    }

    pub(crate) fn about(self, field: &'static str) -> Self {
        Self { field: Some(field), ..self }
    }

    /// Adds the fix, as a whole sentence.
    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Names the file or line that the problem was found in.
    pub(crate) fn at(self, place: impl fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// The option at fault, if it is one.
    pub fn field(&self) -> Option<&str> {
        self.field
    }

    /// Whether different input would mend it. Otherwise the machine or its browser is at fault.
    pub fn is_bad_input(&self) -> bool {
        matches!(self.kind, Kind::Input | Kind::NotFound | Kind::TooLarge | Kind::Template)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.message.trim_end_matches('.'))?;
        self.hint.iter().try_for_each(|hint| write!(f, " {hint}"))
    }
}

impl std::error::Error for Problem {}

/// A user's text in quotes, short and harmless enough to repeat in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{FFFD}' } else { c }).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{shown}{more}\"")
}

/// Several texts in quotes, with commas between them.
pub(crate) fn listed(texts: &[impl AsRef<str>]) -> String {
    texts.iter().map(|text| quoted(text.as_ref())).collect::<Vec<_>>().join(", ")
}

/// The name that `typed` was most likely meant to be.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.chars().take(40).collect::<String>().to_lowercase();
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    let scored = names.into_iter().map(|name| (strsim::damerau_levenshtein(&typed, name), name));
    // One edit leads from any letter to any other, so a name of one letter is never a guess.
    scored
        .filter(|&(edits, name)| edits <= allowed && edits < name.len())
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

/// A hint that offers the nearest of `names`, and lists them all.
pub(crate) fn choose_from(typed: &str, names: &[&str]) -> String {
    offer(nearest(typed, names.iter().copied()), names)
}

/// A hint that offers a `guess`, if there is one, and lists all the `names`.
pub(crate) fn offer(guess: Option<&str>, names: &[&str]) -> String {
    let guess = guess.map(|name| format!("Did you mean {name}? "));
    format!("{}Choose from: {}.", guess.unwrap_or_default(), names.join(", "))
}

/// A count with its noun: "1 word", "2 words".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
