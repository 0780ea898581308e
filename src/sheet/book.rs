//! The order of a book's pages. A booklet is the same book, folded.

use super::plan::{SCORES_A_PAGE, Spot, answers, sheet_sides, with_tracker};
use crate::{
    job::Job,
    options::{Layout, Side},
};

/// A folded piece of paper has this many pages.
const PAGES_A_PIECE: usize = 4;

/// A book for each side, with its pages in reading order. A puzzle's answers are at the back of its book, or else make
/// one by themselves.
pub(super) fn books(job: &Job) -> Vec<Vec<Spot>> {
    let sides: Vec<_> = sheet_sides(job).collect();
    if sides.is_empty() { vec![book(job, job.side)] } else { sides.into_iter().map(|side| book(job, side)).collect() }
}

fn pad(pages: &mut Vec<Spot>, multiple: usize) {
    pages.resize(pages.len().next_multiple_of(multiple), Spot::Blank);
}

fn book(job: &Job, side: Side) -> Vec<Spot> {
    let is_folded = job.look.layout == Layout::Booklet;
    let has_games = !job.is_answers(side);
    // The scores end on a booklet's back cover, so that no key does.
    let mut back = answers(job);
    if job.variant.mode.spec().answers.is_none() {
        back.extend((0..job.games).step_by(SCORES_A_PAGE).map(|first| Spot::Scores(first, side)));
    } else if is_folded {
        back.push(Spot::Blank);
    }

    let mut pages = vec![Spot::Cover(side)];
    pages.extend((!is_folded).then_some(Spot::Blank));
    if has_games {
        pages.push(Spot::Rules(side));
        pages.extend((job.games > 1 && (!is_folded || job.grading.varies())).then_some(Spot::Contents(side)));
        if is_folded && job.has_answers() {
            // The last pages share their paper with the first, so there must be as many before the puzzles as after them.
            back.splice(..0, vec![Spot::Blank; back.len() % 2]);
            pages.resize(pages.len().max(back.len()), Spot::Blank);
        }
        // The games begin on a right-hand page. A booklet spares the paper, unless it has answers to keep apart.
        if !is_folded || job.has_answers() {
            pad(&mut pages, 2);
        }
        pages.extend((0..job.games).flat_map(|game| with_tracker(job, game, side)));
    }
    if is_folded {
        pages.resize((pages.len() + back.len()).next_multiple_of(PAGES_A_PIECE) - back.len(), Spot::Blank);
    } else {
        pad(&mut pages, 2);
    }
    pages.extend(back);
    pad(&mut pages, 2);
    pages
}

/// Fronts and backs that read in the order of `pages` once they are stacked and folded.
pub(super) fn folded(pages: &[Spot]) -> Vec<Vec<Spot>> {
    let leaf = |index: usize| {
        let early = pages[index];
        let late = pages[pages.len() - 1 - index];
        if index.is_multiple_of(2) { vec![late, early] } else { vec![early, late] }
    };
    (0..pages.len() / 2).map(leaf).collect()
}
