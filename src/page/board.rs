//! Words as a page shows them: in the grid, and in the lists of a key.

use std::borrow::Cow;

use serde::Serialize;

use crate::{locale::syllables, pictures, words::Face};

/// For each number of columns, the largest board that gets it. The cards then stay wider than they are tall.
const GRID_COLUMNS: [(usize, usize); 6] = [(3, 9), (4, 20), (5, 30), (6, 42), (7, 56), (8, usize::MAX)];
/// The same for the lists of a key, which have half of the page's width.
const KEY_COLUMNS: [(usize, usize); 3] = [(2, 16), (3, 40), (4, usize::MAX)];
/// A shorter word fits its card by shrinking, and is never broken.
const SHORTEST_HYPHENATED: usize = 10;
/// A clue of more characters than this is set as a sentence.
const LONGEST_BRIEF: usize = 24;

pub(crate) fn is_sentence(clue: &str) -> bool {
    clue.chars().count() > LONGEST_BRIEF
}

fn columns_for(table: &[(usize, usize)], board: usize) -> usize {
    let row = table.iter().find(|&&(_, largest)| board <= largest);
    row.expect("the last row takes any board").0
}

pub(crate) fn grid_columns(board: usize) -> usize {
    columns_for(&GRID_COLUMNS, board)
}

pub(crate) fn key_columns(board: usize) -> usize {
    columns_for(&KEY_COLUMNS, board)
}

/// How a role is drawn.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Mark {
    pub(crate) role: &'static str,
    pub(crate) symbol: &'static str,
}

/// One card on a page.
#[derive(Serialize)]
pub(crate) struct Cell<'a> {
    #[serde(flatten)]
    face: &'a Face,
    /// The word, unless a picture is drawn in its place.
    text: Cow<'a, str>,
    /// What a screen reader says for that picture.
    name: &'a str,
    /// The id of that picture.
    pub(crate) picture: &'static str,
    /// `emoji` for one that has no picture, and is set large instead.
    kind: &'static str,
    /// The word with soft hyphens, if it is long.
    syllables: Option<String>,
    /// Its role, where the page shows that.
    pub(crate) mark: Option<Mark>,
    /// Its role on each key, on the host's page.
    pub(crate) marks: Vec<Mark>,
}

impl<'a> Cell<'a> {
    pub(super) fn new(face: &'a Face, lang: &str) -> Self {
        let word = face.word.as_str();
        let picture = pictures::drawing(word).map_or("", |(id, _)| id);
        let is_long = word.chars().count() >= SHORTEST_HYPHENATED;
        Self {
            face,
            text: if picture.is_empty() { word } else { "" }.into(),
            name: if picture.is_empty() { word } else { pictures::name(word, lang) },
            picture,
            kind: if pictures::is_emoji(word) { "emoji" } else { "" },
            syllables: is_long.then(|| syllables(word, lang)).flatten(),
            mark: None,
            marks: Vec::new(),
        }
    }

    /// Cuts a clue that is a sentence down to its opening.
    pub(super) fn shorten(&mut self) {
        if is_sentence(&self.text) {
            self.text = self.text.chars().take(LONGEST_BRIEF).chain(['…']).collect();
            self.syllables = None;
        }
    }
}

/// Cards in a grid.
#[derive(Serialize)]
pub(crate) struct Board<'a> {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) cards: Vec<Cell<'a>>,
}

impl<'a> Board<'a> {
    pub(super) fn new(cards: Vec<Cell<'a>>) -> Self {
        let columns = grid_columns(cards.len());
        Self { columns, rows: cards.len().div_ceil(columns), cards }
    }
}

/// One of a puzzle's clues.
#[derive(Serialize)]
pub(crate) struct ClueLine<'a> {
    /// Its place on the sheet, from 1.
    pub(super) number: usize,
    /// The clue, which is drawn as a card's word is.
    #[serde(flatten)]
    pub(crate) cell: Cell<'a>,
    pub(super) count: usize,
    /// Whether `count` is shown, which it is not on a matching sheet.
    pub(super) counted: bool,
    /// The number of each line to write an answer on.
    pub(super) lines: Vec<usize>,
    /// Its words, on a page of answers only.
    pub(super) answers: Vec<Cell<'a>>,
    /// Why those fit that do so by a second meaning.
    pub(super) why: String,
}

/// The words of one role on a key.
#[derive(Serialize)]
pub(crate) struct Group<'a> {
    mark: Mark,
    label: &'a str,
    pub(crate) hint: &'a str,
    columns: usize,
    rows: usize,
    cards: Vec<Cell<'a>>,
    /// The cards' spellings alone.
    words: Vec<&'a str>,
}

impl<'a> Group<'a> {
    /// The group of `cards` in up to `columns`, unless there are none.
    pub(super) fn new(mark: Mark, label: &'a str, hint: &'a str, cards: Vec<Cell<'a>>, columns: usize) -> Option<Self> {
        if cards.is_empty() {
            return None;
        }
        let columns = columns.min(cards.len());
        let words = cards.iter().map(|card| card.face.word.as_str()).collect();
        Some(Self { mark, label, hint, columns, rows: cards.len().div_ceil(columns), cards, words })
    }
}
