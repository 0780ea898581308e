//! Games and lists as JSON.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use utoipa::{
    ToSchema,
    openapi::{Components, RefOr, Schema},
};

use crate::{
    game::{Book, Game},
    job::Job,
    mode::Schemas,
    options::Mode,
    problem::{Problem, Result},
    words::{FileNote, LeftOut, NamedList, Reading, Shape, TablePreview, Warning, key},
};

/// One game or a pack of them.
#[derive(Serialize, ToSchema)]
pub(crate) struct Games<'a> {
    games: Vec<DealtGame>,
    /// What was skipped or merged in reading your own words.
    notes: &'a [String],
    /// Signs that the games are not what you meant, each with its way out.
    warnings: &'a [String],
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
struct DealtGame {
    id: String,
    /// The value of the option `mode`.
    mode: &'static str,
    /// Three characters that stand for the board and its key.
    check: String,
    /// The board, spelt as in the list, in alphabetical order.
    words: Vec<String>,
    /// The second line of each word that has one. It is there only with `gloss`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false)]
    glosses: BTreeMap<String, String>,
    /// The mode's own fields, which [`describe_modes`] adds to the schema.
    #[serde(flatten)]
    #[schema(ignore)]
    of_mode: Value,
}

/// A list that `list` can name.
#[derive(Serialize, ToSchema)]
#[schema(as = WordList)]
pub(crate) struct ListEntry<'a> {
    name: &'a str,
    title: &'a str,
    lang: &'a str,
    /// How many words it has.
    words: usize,
    /// Whether it has a clue book, which solo puzzles need.
    has_book: bool,
}

/// A list as it was read.
#[derive(Serialize, ToSchema)]
pub(crate) struct Words {
    /// The different words, in the order given.
    pub(crate) words: Vec<String>,
    /// With `gloss`, the second line of each word that has one.
    glosses: BTreeMap<String, String>,
    /// With `clues`, the clues of each word that has any.
    clues: BTreeMap<String, Vec<String>>,
    /// What was skipped or merged.
    pub(crate) notes: Vec<String>,
    /// The kind of each note, such as `skipped` or `one-column`, for a program to test. More kinds may be added.
    note_kinds: Vec<String>,
    /// For each note, the names and numbers in it, so that a program can say it in another language.
    #[schema(value_type = Vec<Object>)]
    note_values: Vec<Value>,
    /// Signs that the words are not what you meant, each with its way out.
    warnings: Vec<String>,
    /// The kind of each warning, such as `brackets`. More kinds may be added.
    warning_kinds: Vec<String>,
    /// For each warning, the words that it is about.
    warning_words: Vec<Vec<String>>,
    /// The words that the warnings are about, up to 1,000 for each.
    doubtful: Vec<String>,
    /// Each line or part of one that did not become a word, up to 5,000 of either in a file.
    left_out: Vec<LeftOut>,
    /// The line, row or paragraph of each word.
    lines: Vec<usize>,
    /// The top of the last file, if that is a table.
    table: Option<Table>,
    /// The sheets of the last file, if that is a workbook.
    worksheets: Vec<String>,
    /// The one of them that was read.
    worksheet: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Table {
    /// It is empty if the first row was not taken as headings.
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    /// The number of the column that was taken, unless all were.
    column: Option<usize>,
}

impl From<Reading> for Words {
    fn from(Reading { words, lines, mut glosses, mut clues, notes, warnings, left_out, shape, .. }: Reading) -> Self {
        let Shape { table, worksheets, worksheet, .. } = shape;
        let (note_kinds, note_values) = notes.iter().map(FileNote::parts).unzip();
        Self {
            glosses: words.iter().filter_map(|word| Some((word.clone(), glosses.remove(&key(word))?))).collect(),
            clues: words.iter().filter_map(|word| Some((word.clone(), clues.remove(&key(word))?))).collect(),
            words,
            notes: notes.iter().map(FileNote::to_string).collect(),
            note_kinds,
            note_values,
            warnings: warnings.iter().map(Warning::to_string).collect(),
            warning_kinds: warnings.iter().map(Warning::kind).collect(),
            warning_words: warnings.iter().map(|warning| warning.entries().to_vec()).collect(),
            left_out,
            lines,
            doubtful: warnings.iter().flat_map(Warning::entries).cloned().collect(),
            table: table.map(|TablePreview { headings, rows, column }| Table { headings, rows, column }),
            worksheets,
            worksheet,
        }
    }
}

impl Job {
    /// The games and their keys, as `/games/{id}.json` gives them.
    pub fn to_json(&self) -> String {
        self.json_while(&|| true).expect("it is wanted to the end")
    }

    /// The same, but it stops at the next game once `wanted` says no.
    pub(crate) fn json_while(&self, wanted: &dyn Fn() -> bool) -> Result<String> {
        let games = (0..)
            .zip(self.games())
            .map(|(index, game)| if wanted() { Ok(dealt(self, index, &game)) } else { Err(Problem::unwanted()) });
        Ok(to_text(&Games { games: games.collect::<Result<_>>()?, notes: self.notes(), warnings: self.warnings() }))
    }
}

fn dealt(job: &Job, index: u32, game: &Game) -> DealtGame {
    DealtGame {
        id: game.id(),
        mode: job.variant.mode.name(),
        check: game.check.clone(),
        words: game.words().map(str::to_owned).collect(),
        glosses: game
            .faces()
            .filter(|face| !face.gloss.is_empty())
            .map(|face| (face.word.clone(), face.gloss.to_string()))
            .collect(),
        of_mode: job.variant_at(index).json(game, job.known_sides()),
    }
}

/// Adds each mode's fields to the schema of a game. They are optional, since a game has those of one mode only.
pub(crate) fn describe_modes(components: &mut Components) {
    let mut named = Schemas::new();
    if let Some(RefOr::T(Schema::Object(game))) = components.schemas.get_mut(DealtGame::name().as_ref()) {
        for mode in Mode::ALL {
            if let RefOr::T(Schema::Object(own)) = (mode.spec().describe_json)(&mut named) {
                game.properties.extend(own.properties);
            }
        }
    }
    components.schemas.extend(named);
}

impl<'a> ListEntry<'a> {
    pub(crate) fn of(list: &'a NamedList) -> Self {
        let NamedList { name, title, lang, words, .. } = list;
        Self { name, title, lang, words: words.len(), has_book: Book::exists_for(list) }
    }
}

pub(crate) fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data serialises") + "\n"
}
