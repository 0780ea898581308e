//! Which page goes where on the paper.

use crate::{
    job::Job,
    options::{Layout, Order, Side},
};

/// How many of each fill one page.
pub(super) const CARDS_A_PAGE: usize = 27;
pub(super) const GRIDS_A_PAGE: usize = 6;
pub(super) const SCORES_A_PAGE: usize = 20;
/// For a page of at least this scale: the answers of so many puzzles from a book, or from a table, which has more clues.
const ANSWERS_A_PAGE: [(f64, usize, usize); 3] = [(0.9, 10, 4), (0.6, 6, 2), (0.0, 3, 1)];

/// A place for one page. A game is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    Blank,
    Rules(Side),
    Sheet(u32, Side),
    /// The rules on the back of a sheet, with that game's glossary.
    Back(u32, Side),
    /// In large print, these two have pages of their own.
    Tracker(u32, Side),
    Glossary(u32, Side),
    /// The front of a booklet, and its table of scores from a game on.
    Cover(Side),
    Scores(u32, Side),
    /// A game's cards to cut out, from one of them on; and its small key cards.
    Cards(u32, usize),
    KeyCards(u32),
    /// One side's wordless keys, from a game on.
    Grids(u32, Side),
    /// The answers of puzzles, from one on.
    Answers(u32),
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
        Layout::Booklet => return booklets(job),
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
fn sheet_sides(job: &Job) -> impl Iterator<Item = Side> + Clone {
    job.sides().iter().copied().filter(|&side| !job.is_answers(side))
}

fn answers(job: &Job) -> Vec<Spot> {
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

fn with_tracker(job: &Job, game: u32, side: Side) -> Vec<Spot> {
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

/// A book for each side. A puzzle's answers are at the back of its book, or else make one by themselves.
fn booklets(job: &Job) -> Vec<Vec<Spot>> {
    if sheet_sides(job).next().is_none() {
        return folded([vec![Spot::Cover(job.side)], answers(job)].concat(), vec![Spot::Blank]);
    }
    sheet_sides(job).flat_map(|side| booklet(job, side)).collect()
}

fn booklet(job: &Job, side: Side) -> Vec<Vec<Spot>> {
    let mut front = vec![Spot::Cover(side), Spot::Rules(side)];
    // The scores end on the back cover, so that no key does.
    let mut back: Vec<_> = (0..job.games).step_by(SCORES_A_PAGE).map(|first| Spot::Scores(first, side)).collect();
    let answers = answers(job);
    if !answers.is_empty() {
        // The last pages share their paper with the first, so there must be as many before the puzzles as after them.
        front.extend(back.drain(..back.len() - 1));
        back.splice(..0, answers);
        back.splice(..0, vec![Spot::Blank; back.len() % 2]);
        front.resize(front.len().max(back.len()).next_multiple_of(2), Spot::Blank);
    }
    front.extend((0..job.games).flat_map(|game| with_tracker(job, game, side)));
    folded(front, back)
}

/// Fronts and backs that read in order once they are stacked and folded. Blanks before `back` fill the last piece.
fn folded(mut pages: Vec<Spot>, back: Vec<Spot>) -> Vec<Vec<Spot>> {
    const PAGES_A_PIECE: usize = 4;
    pages.resize((pages.len() + back.len()).next_multiple_of(PAGES_A_PIECE) - back.len(), Spot::Blank);
    pages.extend(back);
    let leaf = |index: usize| {
        let early = pages[index];
        let late = pages[pages.len() - 1 - index];
        if index.is_multiple_of(2) { vec![late, early] } else { vec![early, late] }
    };
    (0..pages.len() / 2).map(leaf).collect()
}
