//! Which page goes where on the paper.

use std::collections::HashMap;

use super::book::{books, folded};
use crate::{
    job::Job,
    options::{Layout, Order, Side},
};

/// How many of each fill one page.
pub(super) const CARDS_A_PAGE: usize = 27;
pub(super) const GRIDS_A_PAGE: usize = 6;
pub(super) const SCORES_A_PAGE: usize = 20;
/// For a page of at least this scale: the answers of so many puzzles from a book, or from a table, which has more clues.
const ANSWERS_A_PAGE: [(f64, usize, usize); 3] = [(0.9, 8, 4), (0.6, 4, 2), (0.0, 2, 1)];

/// A place for one page. A game is given by its index.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Spot {
    Blank,
    Rules(Side),
    Sheet(u32, Side),
    /// The rules on the back of a sheet, with that game's glossary.
    Back(u32, Side),
    /// In large print, these two have pages of their own.
    Tracker(u32, Side),
    Glossary(u32, Side),
    /// The title page of a book, its contents, and its table of scores from a game on.
    Cover(Side),
    Contents(Side),
    Scores(u32, Side),
    /// A game's cards to cut out, from one of them on; and its small key cards.
    Cards(u32, usize),
    KeyCards(u32),
    /// One side's wordless keys, from a game on.
    Grids(u32, Side),
    /// The answers of puzzles, from one on.
    Answers(u32),
}

impl Spot {
    /// The game that it belongs to, if it belongs to one alone.
    pub(super) fn game(self) -> Option<u32> {
        match self {
            Self::Sheet(game, _) | Self::Back(game, _) | Self::Tracker(game, _) | Self::Glossary(game, _) => Some(game),
            Self::Cards(game, _) | Self::KeyCards(game) => Some(game),
            _ => None,
        }
    }
}

/// The number of each page in its book.
pub(super) fn folios(job: &Job) -> HashMap<Spot, usize> {
    let books = if job.look.layout.is_bound() { books(job) } else { Vec::new() };
    books.into_iter().flat_map(|pages| pages.into_iter().zip(1..)).filter(|&(spot, _)| spot != Spot::Blank).collect()
}

/// How many puzzles' answers stand on one page.
pub(super) fn answers_a_page(job: &Job) -> usize {
    // Large print has as little room as the smallest page.
    let scale = if job.look.large { 0.0 } else { job.look.scale() };
    let &(_, of_book, of_table) =
        ANSWERS_A_PAGE.iter().find(|row| scale >= row.0).expect("the last row takes any page");
    if job.source.supply.table().is_some() { of_table } else { of_book }
}

pub(super) fn leaves(job: &Job) -> Vec<Vec<Spot>> {
    let per_leaf = job.look.layout.pages_a_leaf();
    // Two-up has the rules on both halves: each player gets a copy, and A stays beside its own B.
    let mut spots = vec![Spot::Rules(Side::All); if job.look.rules { per_leaf } else { 0 }];
    match job.look.layout {
        Layout::Booklet => return books(job).iter().flat_map(|pages| folded(pages)).collect(),
        Layout::Book => return books(job).concat().into_iter().map(|spot| vec![spot]).collect(),
        Layout::Page | Layout::TwoUp => {
            spots.extend(sheets(job).into_iter().flat_map(|(game, side)| with_tracker(job, game, side)))
        }
        Layout::Duplex => spots = sheets(job).into_iter().flat_map(|(game, side)| with_back(job, game, side)).collect(),
        Layout::Cards => spots.extend((0..job.games).flat_map(|game| cards(job, game))),
        Layout::Keys => {
            // The faces of one card must fall on the two sides of one piece of paper.
            let sides = job.sides_by_key();
            spots.resize(spots.len().next_multiple_of(sides.len().max(1)), Spot::Blank);
            for first in (0..job.games).step_by(GRIDS_A_PAGE) {
                spots.extend(sides.iter().map(|&side| Spot::Grids(first, side)));
            }
        }
    }
    // The answers start on a new piece of paper.
    spots.resize(spots.len().next_multiple_of(per_leaf), Spot::Blank);
    spots.extend(answers(job));
    spots.resize(spots.len().max(1).next_multiple_of(per_leaf), Spot::Blank);
    spots.chunks(per_leaf).map(<[Spot]>::to_vec).collect()
}

/// The sides that have a sheet for each game.
pub(super) fn sheet_sides(job: &Job) -> impl Iterator<Item = Side> + Clone {
    job.sides().iter().copied().filter(|&side| !job.is_answers(side))
}

pub(super) fn answers(job: &Job) -> Vec<Spot> {
    let games = if job.has_answers() { job.games } else { 0 };
    (0..games).step_by(answers_a_page(job)).map(Spot::Answers).collect()
}

/// Each game with each of those sides, in the job's order.
fn sheets(job: &Job) -> Vec<(u32, Side)> {
    let games = 0..job.games;
    let sides = sheet_sides(job);
    match job.order {
        Order::Game => games.flat_map(|game| sides.clone().map(move |side| (game, side))).collect(),
        Order::Side => sides.flat_map(|side| games.clone().map(move |game| (game, side))).collect(),
    }
}

pub(super) fn with_tracker(job: &Job, game: u32, side: Side) -> Vec<Spot> {
    let mut spots = vec![Spot::Sheet(game, side)];
    if job.look.large && job.variant.tracker(side).is_some() {
        spots.push(Spot::Tracker(game, side));
    }
    spots
}

/// A side's pages of one game, on whole pieces of paper.
fn with_back(job: &Job, game: u32, side: Side) -> Vec<Spot> {
    let mut spots = with_tracker(job, game, side);
    spots.insert(1, if job.look.large { Spot::Rules(side) } else { Spot::Back(game, side) });
    if job.look.large && job.source.gloss.is_some() {
        spots.push(Spot::Glossary(game, side));
    }
    spots.resize(spots.len().next_multiple_of(2), Spot::Blank);
    spots
}

fn cards(job: &Job, game: u32) -> Vec<Spot> {
    let mut spots: Vec<_> =
        (0..job.variant.board()).step_by(CARDS_A_PAGE).map(|first| Spot::Cards(game, first)).collect();
    if !job.keyed_sides().is_empty() {
        spots.push(Spot::KeyCards(game));
    }
    spots
}
