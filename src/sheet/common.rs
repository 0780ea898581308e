//! The pages that are the same in every mode. Each is named as its template.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Document, Spot,
    matter::joined,
    plan::{CARDS_A_PAGE, GRIDS_A_PAGE, answers_a_page},
};
use crate::{
    game::Game,
    options::{Layout, Side},
    page::{Badge, Group, Head, Kit, Mark, Page, grid_columns},
};

/// Cards to cut out stand in this many columns if they show words, and if they show pictures; and in at least these rows.
const WORD_COLUMNS: usize = 3;
const PICTURE_COLUMNS: usize = 5;
const FEWEST_ROWS: usize = 6;
/// The answers of more puzzles than this stand in two columns.
const MOST_IN_ONE_COLUMN: usize = 3;
/// A place in a key's grid that has no card.
const NO_CARD: Mark = Mark { role: "empty", symbol: "none" };

/// One side's key as lists, under its badge.
#[derive(Serialize)]
struct Listed<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    groups: Vec<Group<'a>>,
}

impl Document<'_> {
    pub(super) fn head(&self, index: u32, side: Side) -> Head<'_> {
        self.job.variant_at(index).head(&self.kit_at(index), self.game(index), side)
    }

    /// A page with a side's head and identity, under the heading with this key.
    pub(super) fn headed(&self, kind: &'static str, index: u32, side: Side, heading: &str) -> Page {
        let mut head = self.head(index, side);
        head.heading = self.kit().text(heading);
        head.notice = "";
        head.hint = "";
        Page::new(kind, &head).with(&self.identity(index, side))
    }

    fn listed<'a>(&'a self, kit: &Kit<'a>, game: &'a Game, sides: &[Side]) -> Vec<Listed<'a>> {
        let variant = &self.job.variant;
        let listed =
            |&side| Some(Listed { head: variant.head(kit, game, side), groups: kit.groups(game, &variant.key(side)?) });
        sides.iter().filter_map(listed).collect()
    }

    /// What a side may know a game by.
    pub(super) fn game_name(&self, index: u32, side: Side) -> String {
        if self.job.hides_id(side) { self.game(index).check.clone() } else { self.job.id(index).to_string() }
    }

    /// What the document's title and bookmarks call a game. Everyone sees those, as they see cards that are cut out.
    pub(super) fn public_name(&self, index: u32) -> String {
        match self.job.look.layout {
            Layout::Cards => self.game(index).check.clone(),
            _ => self.game_name(index, self.job.side),
        }
    }

    /// The first game's words for the preview picture, which holds no secret in any mode.
    pub(crate) fn poster(&self) -> Page {
        let kit = self.kit();
        let game = self.game(0);
        Page::new("card", &kit.head(Side::All, Badge::Anyone, ["game", "", ""]))
            .with(&self.identity(0, self.job.poster_side()))
            .with(&kit.board(game))
            .with(&json!({ "clues": kit.clues(game) }))
    }

    pub(super) fn answers_a_page(&self) -> u32 {
        answers_a_page(self.job) as u32
    }

    /// In a book, the page that a puzzle is on takes the place of its check.
    pub(super) fn answers(&self, first: u32) -> Page {
        let kit = self.kit();
        let a_page = answers_a_page(self.job);
        let is_graded = self.job.grading.varies();
        let book = self.job.source.supply.book.as_deref();
        let puzzle = |index| {
            let game = self.game(index);
            let folio = if self.job.look.layout == Layout::Book {
                self.folio(Spot::Sheet(index, Side::Puzzle))
            } else {
                String::new()
            };
            let check = if folio.is_empty() { game.check() } else { "" };
            let player = self.job.names.on(index, Side::Puzzle);
            let id = self.short_name(index, Side::Puzzle);
            let clues = kit.solved_clues(game, book);
            json!({ "id": id, "player": player, "check": check, "folio": folio, "clues": clues })
        };
        let puzzles: Vec<_> = (first..self.job.games).take(a_page).map(puzzle).collect();
        // The answers of a few puzzles are set larger, and need not fill their page.
        let columns = if a_page.min(self.job.games as usize) > MOST_IN_ONE_COLUMN { 2 } else { 1 };
        let rows = if columns == 1 { a_page.min(MOST_IN_ONE_COLUMN) } else { a_page / columns };
        let mut head = self.head(first, Side::Answers);
        if is_graded {
            head.notice = "";
        }
        let explained = if book.is_some_and(|book| !book.is_table) { "explained" } else { "" };
        let own = json!({ "puzzles": puzzles, "columns": columns, "rows": rows, "explained": explained });
        Page::new("answers", &head).with(&own)
    }

    /// The rules have the numbers of the first game. If those vary, they say so.
    pub(super) fn rules(&self, side: Side) -> Page {
        let page = self.job.variant.rules_page(&self.kit(), side);
        if !self.job.grading.varies() || self.job.variant.turns() == 0 {
            return page;
        }
        page.with(&json!({ "hint": format!("{} ({})", self.terms(0), self.label("generator_graded")) }))
    }

    pub(super) fn host(&self, index: u32) -> Page {
        let game = self.game(index);
        let variant = self.job.variant_at(index);
        let sides = self.job.sides_by_key();
        let keys: Vec<_> = sides.iter().filter_map(|&side| variant.key(side)).collect();
        let kit = Kit { has_wide_keys: keys.len() == 1 || self.style.is_pictured, ..self.kit_at(index) };
        let mut board = kit.board(game);
        for (cell, card) in board.cards.iter_mut().zip(&game.cards) {
            cell.marks = keys.iter().map(|key| kit.mark(card.roles[key.index])).collect();
        }
        let mut listed = self.listed(&kit, game, &sides);
        for group in listed.iter_mut().flat_map(|key| &mut key.groups) {
            group.hint = "";
        }
        let lines =
            json!({ "notice": self.head(index, Side::Host).notice, "hint": kit.text("host_hint"), "keys": listed });
        self.headed("host", index, Side::Host, "host").with(&board).with(&lines)
    }

    pub(super) fn back(&self, index: u32, side: Side) -> Page {
        let kit = self.kit_at(index);
        let glossary = if self.style.glossed { kit.text("glossary") } else { "" };
        self.job
            .variant_at(index)
            .rules_page(&kit, side)
            .with(&kit.board(self.game(index)))
            .with(&json!({ "glossary": glossary }))
    }

    pub(super) fn glossary(&self, index: u32, side: Side) -> Page {
        self.headed("glossary", index, side, "glossary").with(&self.kit().board(self.game(index)))
    }

    pub(super) fn tracker(&self, index: u32, side: Side) -> Page {
        let tracker = self.job.variant.tracker(side).map(|plan| self.kit().tracker(plan));
        Page::new("tracker", &self.head(index, side))
            .with(&self.identity(index, side))
            .with(&json!({ "tracker": tracker, "hint": "" }))
    }

    /// Everyone sees the cards, so their page has the check and not the id.
    pub(super) fn cards(&self, index: u32, first: usize) -> Page {
        let kit = self.kit();
        let game = self.game(index);
        let mut board = kit.board(game);
        board.cards = board.cards.into_iter().skip(first).take(CARDS_A_PAGE).collect();
        board.columns = if self.style.is_pictured { PICTURE_COLUMNS } else { WORD_COLUMNS };
        // The cards of one game are all of one size.
        board.rows = game.cards.len().min(CARDS_A_PAGE).div_ceil(board.columns).max(FEWEST_ROWS);
        Page::new("cards", &kit.head(Side::All, Badge::Anyone, ["", "", "cut_hint"])).with(&board).with(
            &json!({ "check": game.check, "deck": joined([self.job.names.on(index, Side::All), &self.place(index)]) }),
        )
    }

    pub(super) fn key_cards(&self, index: u32) -> Page {
        let kit = self.kit_at(index);
        let game = self.game(index);
        let own = json!({ "keys": self.listed(&kit, game, &self.job.keyed_sides()), "columns": grid_columns(game.cards.len()), "deck": joined([self.job.names.on(index, Side::All), &self.place(index)]) });
        Page::new("key-cards", &kit.head(Side::All, Badge::Anyone, ["", "", "cut_hint"]))
            .with(&self.identity(index, Side::All))
            .with(&own)
    }

    /// The second key is the back of the first. Its player sits opposite, and so sees the table turned round.
    pub(super) fn grids(&self, first: u32, side: Side) -> Page {
        let kit = self.kit();
        let variant = &self.job.variant;
        let key = variant.key(side).map_or(0, |key| key.index);
        let columns = grid_columns(variant.board());
        let rows = variant.board().div_ceil(columns);
        let grid = |index| -> Value {
            let game = self.game(index);
            let mut marks: Vec<_> = game.cards.iter().map(|card| kit.mark(card.roles[key])).collect();
            marks.resize(columns * rows, NO_CARD);
            if key > 0 {
                marks.reverse();
            }
            json!({ "id": game.id(), "check": game.check, "notice": self.head(index, side).notice, "marks": marks })
        };
        let own = json!({
            "grids": (first..self.job.games).take(GRIDS_A_PAGE).map(grid).collect::<Vec<_>>(),
            "face": if key > 0 { "back" } else { "front" },
            "hint": kit.text(if self.job.sides_by_key().len() > 1 { "faces_hint" } else { "cut_hint" }),
            "columns": columns,
            "rows": rows,
        });
        Page::new("keys", &self.head(first, side)).with(&own)
    }
}
