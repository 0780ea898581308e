//! Words as a page shows them: in the grid, and in the lists of a key.

use serde::Serialize;

use crate::words::Face;

/// For each number of columns, the largest board that gets it. The cards then stay wider than they are tall.
const GRID_COLUMNS: [(usize, usize); 6] = [(3, 9), (4, 16), (5, 30), (6, 42), (7, 56), (8, usize::MAX)];
/// The same for the lists of a key, which have half of the page's width.
const KEY_COLUMNS: [(usize, usize); 3] = [(2, 12), (3, 40), (4, usize::MAX)];

fn columns_for(table: &[(usize, usize)], board: usize) -> usize {
    let row = table.iter().find(|&&(_, largest)| board <= largest);
    row.expect("the last row takes any board").0
}

/// How a role is drawn.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Mark {
    pub(crate) role: &'static str,
    pub(crate) symbol: &'static str,
}

/// One card on a page. It has a mark only where the page shows its role.
#[derive(Serialize)]
pub(crate) struct Cell<'a> {
    #[serde(flatten)]
    pub(crate) face: &'a Face,
    pub(crate) mark: Option<Mark>,
}

/// The grid of all the words.
#[derive(Serialize)]
pub(crate) struct Board<'a> {
    columns: usize,
    rows: usize,
    cards: Vec<Cell<'a>>,
}

impl<'a> Board<'a> {
    pub(crate) fn new(cards: Vec<Cell<'a>>) -> Self {
        let columns = columns_for(&GRID_COLUMNS, cards.len());
        Self { columns, rows: cards.len().div_ceil(columns), cards }
    }

    /// A board that gives nothing away.
    pub(crate) fn unmarked(faces: impl Iterator<Item = &'a Face>) -> Self {
        Self::new(unmarked(faces))
    }
}

/// The words of one role on a key.
#[derive(Serialize)]
pub(crate) struct Group<'a> {
    mark: Mark,
    label: &'a str,
    hint: &'a str,
    columns: usize,
    rows: usize,
    cards: Vec<Cell<'a>>,
    /// The cards' spellings alone.
    words: Vec<&'a str>,
}

impl<'a> Group<'a> {
    /// The group of `faces` on a board of `board` words, unless there are none.
    pub(super) fn new(mark: Mark, label: &'a str, hint: &'a str, faces: Vec<&'a Face>, board: usize) -> Option<Self> {
        if faces.is_empty() {
            return None;
        }
        let columns = columns_for(&KEY_COLUMNS, board).min(faces.len());
        let words = faces.iter().map(|face| face.word.as_str()).collect();
        let rows = faces.len().div_ceil(columns);
        Some(Self { mark, label, hint, columns, rows, cards: unmarked(faces.into_iter()), words })
    }
}

fn unmarked<'a>(faces: impl Iterator<Item = &'a Face>) -> Vec<Cell<'a>> {
    faces.map(|face| Cell { face, mark: None }).collect()
}
