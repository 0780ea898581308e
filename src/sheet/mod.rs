//! What one player sees, in their language, and the order of the pages.
//!
//! `static/js/sheet/` builds the same values in the browser; the two change together.

mod game;
mod link;
mod page;
mod plan;
mod style;

pub use game::Game;
pub(crate) use link::{linked_words, path_segment, play_fragment};
pub(crate) use plan::Spot;
pub(crate) use style::Style;

use crate::{
    locale::{Alphabet, Strings},
    options::Job,
};

/// All the pages of a job. Each is made when it is asked for, so a long pack takes little memory.
pub(crate) struct Document<'a> {
    job: &'a Job,
    alphabet: Alphabet,
    pub(crate) style: Style,
    pub(crate) strings: Strings,
    /// For each side of a piece of paper, what is on it.
    pub(crate) leaves: Vec<Vec<Spot>>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(job: &'a Job) -> Self {
        let strings = style::strings(job);
        Self {
            job,
            alphabet: Alphabet::new(job.words_lang()),
            style: Style::new(job, &strings),
            strings,
            leaves: plan::leaves(job),
        }
    }

    /// The game at `index`, with its words in the job's case.
    pub(crate) fn game(&self, index: u32) -> Game {
        Game::deal(self.job, index, &self.alphabet).in_case(self.job.look.case, &self.alphabet)
    }

    /// The name of the whole document.
    pub(crate) fn title(&self) -> String {
        let name = if self.job.look.title.is_empty() { "Cluepad" } else { &self.job.look.title };
        match self.job.games {
            1 => format!("{name} · {}", self.job.start),
            games => format!("{name} · {} – {}", self.job.start, self.job.id(games - 1)),
        }
    }

    /// A name for each game, and the first leaf that it is on.
    pub(crate) fn bookmarks(&self) -> Vec<(String, usize)> {
        let mut firsts = std::collections::BTreeMap::new();
        for (leaf, spots) in self.leaves.iter().enumerate() {
            for spot in spots {
                match *spot {
                    Spot::Rules(_) => firsts.entry(None).or_insert(leaf),
                    Spot::Sheet(index, _) => firsts.entry(Some(index)).or_insert(leaf),
                    Spot::Blank => continue,
                };
            }
        }
        let name = |game: Option<u32>| match game {
            Some(index) => format!("{} {}", self.strings["game"], self.job.id(index)),
            None => self.strings["rules_heading"].clone(),
        };
        firsts.into_iter().map(|(game, leaf)| (name(game), leaf)).collect()
    }
}
