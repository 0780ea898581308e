//! What a mode is handed to make a page with, and the head that every page has.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    board::{Board, Cell, ClueLine, Group, Mark, grid_columns, key_columns},
    look::Look,
    qr::Qr,
    tracker::{Column, Tracker, TrackerPlan},
};
use crate::{
    game::{Book, Game, Role},
    locale::Strings,
    options::Side,
};

/// A job's look and strings.
#[derive(Clone, Copy)]
pub(crate) struct Kit<'a> {
    pub(crate) look: &'a Look,
    pub(crate) strings: &'a Strings,
    pub(crate) words_lang: &'a str,
    /// Whether the lists of a key have as many columns as the grid.
    pub(crate) has_wide_keys: bool,
}

/// One side's view of a key.
pub(crate) struct Key {
    /// Its index in a card's roles.
    pub(crate) index: usize,
    /// Its lists in order, each with the key of its hint.
    pub(crate) roles: Vec<(Role, &'static str)>,
}

/// What stands in the circle that says whose page it is.
pub(crate) enum Badge {
    Letter(&'static str),
    /// A question mark, for a page that is nobody's in particular.
    Anyone,
    Marks(&'static [Role]),
}

/// The top of a page.
#[derive(Serialize)]
pub(crate) struct Head<'a> {
    side: &'static str,
    letter: &'a str,
    badge: Vec<Mark>,
    pub(crate) heading: &'a str,
    /// This stands under the heading even without hints.
    pub(crate) notice: &'a str,
    pub(crate) hint: &'a str,
    /// The mark of each role, for legends.
    marks: BTreeMap<&'static str, Mark>,
}

/// What says which game a page belongs to, and how to get it again.
#[derive(Serialize)]
pub(crate) struct Identity {
    /// For a side that must not learn the id, this is the check.
    pub(crate) id: String,
    pub(crate) check: String,
    /// The options to type.
    pub(crate) recipe: String,
    pub(crate) qr: Option<Qr>,
    /// Such a side has this larger code instead, whose link holds the board.
    pub(crate) board_qr: Option<Qr>,
}

impl<'a> Kit<'a> {
    /// The string with this key, or nothing if the language or the game has none.
    pub(crate) fn text(&self, key: &str) -> &'a str {
        self.strings.get(key).map_or("", String::as_str)
    }

    pub(crate) fn mark(&self, role: Role) -> Mark {
        Mark { role: role.name(), symbol: role.symbol(self.look.target.name(), self.look.black.name()) }
    }

    pub(super) fn marks(&self) -> BTreeMap<&'static str, Mark> {
        Role::ALL.into_iter().map(|role| (role.name(), self.mark(role))).collect()
    }

    /// A head whose three lines are given by the keys of their strings.
    pub(crate) fn head(&self, side: Side, badge: Badge, [heading, notice, hint]: [&str; 3]) -> Head<'a> {
        let (letter, roles): (_, &[Role]) = match badge {
            Badge::Letter(letter) => (letter, &[]),
            Badge::Anyone => (self.text("question_mark"), &[]),
            Badge::Marks(roles) => ("", roles),
        };
        Head {
            side: side.name(),
            letter,
            badge: roles.iter().map(|&role| self.mark(role)).collect(),
            heading: self.text(heading),
            notice: self.text(notice),
            hint: self.text(hint),
            marks: self.marks(),
        }
    }

    /// The grid, which gives nothing away until its cards are marked.
    pub(crate) fn board(&self, game: &'a Game) -> Board<'a> {
        Board::new(game.faces().map(|face| Cell::new(face, self.words_lang)).collect())
    }

    /// A puzzle's clues, which give nothing away.
    pub(crate) fn clues(&self, game: &'a Game) -> Vec<ClueLine<'a>> {
        let mut lines = Vec::new();
        for (number, clue) in (1..).zip(&game.clues) {
            let cell = Cell::new(&clue.entry.face, self.words_lang);
            let count = clue.answers.len();
            lines.push(ClueLine {
                number,
                cell,
                count,
                counted: !game.is_matching,
                lines: (1..=count).collect(),
                answers: Vec::new(),
                why: String::new(),
            });
        }
        lines
    }

    /// The same with their answers.
    pub(crate) fn solved_clues(&self, game: &'a Game, book: Option<&Book>) -> Vec<ClueLine<'a>> {
        let mut lines = self.clues(game);
        for (line, clue) in lines.iter_mut().zip(&game.clues) {
            line.cell.shorten();
            line.why = book.map(|book| book.why(clue)).unwrap_or_default();
            line.answers = game.answers_to(clue).map(|face| Cell::new(face, self.words_lang)).collect();
        }
        lines
    }

    /// A key as lists. A role is left out if no word has it.
    pub(crate) fn groups(&self, game: &'a Game, key: &Key) -> Vec<Group<'a>> {
        let columns = if self.has_wide_keys { grid_columns } else { key_columns }(game.cards.len());
        let group = |&(role, hint): &(Role, &str)| {
            let cards = game.faces_of(key.index, role).map(|face| Cell::new(face, self.words_lang)).collect();
            Group::new(self.mark(role), self.text(role.name()), self.text(hint), cards, columns)
        };
        key.roles.iter().filter_map(group).collect()
    }

    pub(crate) fn tracker(&self, TrackerPlan { name, columns, has_score }: TrackerPlan) -> Tracker<'a> {
        let column = |&(symbol, key): &(&'static str, &str)| Column {
            symbol,
            label: self.text(key),
            meaning: self.text(&format!("rules_column_{key}")),
        };
        Tracker { name, heading: self.text(name), columns: columns.iter().map(column).collect(), has_score }
    }

    /// The tracker on a sheet. In large print it has a page of its own instead.
    pub(crate) fn tracker_on_sheet(&self, plan: TrackerPlan) -> Option<Tracker<'a>> {
        (!self.look.large).then(|| self.tracker(plan))
    }
}
