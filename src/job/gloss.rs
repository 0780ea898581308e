//! The option `gloss`, which names either a column of the user's table or a language for the names of pictures.

use std::sync::Arc;

use crate::{
    pictures::{self, Names},
    words::{NamedList, WordList},
};

/// The column of the second lines in a table that a link carries.
const LINKED_COLUMN: &str = "2";

/// Where the second lines on a job's cards come from.
#[derive(Debug, Hash, PartialEq, Eq)]
pub(crate) enum Gloss {
    /// A column of the user's own table.
    Column,
    /// The built-in names of the pictures, in the language with this code as the user wrote it.
    PictureNames(String),
}

/// The option's value, parsed before the user's words are read.
pub(super) enum GlossOption<'a> {
    /// The heading or the number of a column.
    Column(&'a str),
    /// A language code, in a job that uses the list of pictures.
    Language(&'a str),
    /// A language code in any other job. It may also be a heading, such as `de`, and then the column wins.
    ColumnOrLanguage(&'a str),
}

impl<'a> GlossOption<'a> {
    pub(super) fn parse(value: &'a str, named: &[Arc<NamedList>]) -> Self {
        if pictures::language(value).is_none() {
            Self::Column(value)
        } else if named.iter().any(|list| list.name == pictures::LIST) {
            Self::Language(value)
        } else {
            Self::ColumnOrLanguage(value)
        }
    }

    /// The column from which to read the second lines of the user's own words.
    pub(super) fn column(&self, has_files: bool) -> Option<&'a str> {
        match *self {
            Self::Column(name) | Self::ColumnOrLanguage(name) => Some(name),
            // The option names no column, but the table in a link always has its second lines in the same one.
            Self::Language(_) => (!has_files).then_some(LINKED_COLUMN),
        }
    }

    /// Settles what the option means, once it is known whether the user's words came with second lines.
    pub(super) fn resolve(self, has_own_glosses: bool) -> Gloss {
        match self {
            Self::Column(_) => Gloss::Column,
            Self::ColumnOrLanguage(_) if has_own_glosses => Gloss::Column,
            Self::Language(code) | Self::ColumnOrLanguage(code) => Gloss::PictureNames(code.to_owned()),
        }
    }
}

impl Gloss {
    /// The value of `gloss` in a link. A link carries the user's table in a fixed order of columns.
    pub(crate) fn link_value(&self) -> String {
        match self {
            Self::Column => LINKED_COLUMN.to_owned(),
            Self::PictureNames(code) => code.clone(),
        }
    }

    /// The name of each picture by its emoji, if the second lines are those names.
    pub(super) fn picture_names(&self) -> Option<&'static Names> {
        match self {
            Self::Column => None,
            Self::PictureNames(code) => pictures::names(code),
        }
    }
}

/// `list` with a name under each of its pictures that has no second line yet.
pub(super) fn named_pictures(list: &WordList, names: &Names) -> Arc<WordList> {
    let mut entries = list.to_vec();
    for entry in entries.iter_mut().filter(|entry| entry.face.gloss.is_empty()) {
        entry.face.gloss = names.get(&*entry.key).copied().unwrap_or_default().into();
    }
    Arc::new(WordList::new(entries))
}
