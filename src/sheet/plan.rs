//! Which page goes where on the paper.

use crate::{
    job::Job,
    options::{Layout, Order, Side},
};

/// A place for one page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// The rules, which are also the cover of a side's booklet.
    Rules(Side),
    /// One side of the game at an index.
    Sheet(u32, Side),
    Blank,
}

pub(super) fn leaves(job: &Job) -> Vec<Vec<Spot>> {
    let of_side = |side| (0..job.games).map(move |game| Spot::Sheet(game, side));
    let of_game = |game| job.sides().iter().map(move |&side| Spot::Sheet(game, side));
    let per_leaf = match job.look.layout {
        Layout::Page => 1,
        Layout::TwoUp => 2,
        Layout::Booklet => {
            let book = |&side: &Side| booklet([Spot::Rules(side)].into_iter().chain(of_side(side)).collect());
            return job.sides().iter().flat_map(book).collect();
        }
    };
    // Two-up has the rules on both halves: each player gets a copy, and A stays beside its own B.
    let mut spots = vec![Spot::Rules(Side::All); if job.look.rules { per_leaf } else { 0 }];
    match job.order {
        Order::Game => spots.extend((0..job.games).flat_map(of_game)),
        Order::Side => spots.extend(job.sides().iter().copied().flat_map(of_side)),
    }
    spots.resize(spots.len().next_multiple_of(per_leaf), Spot::Blank);
    spots.chunks(per_leaf).map(<[Spot]>::to_vec).collect()
}

/// Fronts and backs that read in order once they are stacked and folded. A book fills whole pieces of paper.
fn booklet(mut pages: Vec<Spot>) -> Vec<Vec<Spot>> {
    const PAGES_A_PIECE: usize = 4;
    pages.resize(pages.len().next_multiple_of(PAGES_A_PIECE), Spot::Blank);
    let leaf = |index: usize| {
        let (early, late) = (pages[index], pages[pages.len() - 1 - index]);
        if index.is_multiple_of(2) { vec![late, early] } else { vec![early, late] }
    };
    (0..pages.len() / 2).map(leaf).collect()
}
