//! All the pages of a job, and their order on the paper.
//!
//! `static/js/sheet/` builds the same values in the browser, so the two change together.

mod link;
mod plan;
mod style;

use std::{collections::BTreeMap, sync::OnceLock};

use serde::Serialize;

pub(crate) use self::{
    link::{linked_words, path_segment, play_fragment},
    plan::Spot,
    style::Style,
};
use crate::{
    game::Game,
    job::Job,
    locale::{Alphabet, Strings},
    options::{Case, Side},
    page::{Badge, Board, Head, Identity, Kit, Page},
};

/// All the pages of a job. Each is made when it is asked for, so a long pack takes little memory.
pub(crate) struct Document<'a> {
    job: &'a Job,
    alphabet: Alphabet,
    /// Each game is dealt when its first page is made, and kept for its other pages.
    games: Vec<OnceLock<Game>>,
    pub(crate) style: Style,
    pub(crate) strings: Strings,
    /// For each side of a piece of paper, what is on it.
    pub(crate) leaves: Vec<Vec<Spot>>,
}

/// The variables of `card.html`.
#[derive(Serialize)]
struct Poster<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    board: Board<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(job: &'a Job) -> Self {
        let strings = style::strings(job);
        Self {
            job,
            alphabet: Alphabet::new(job.words_lang()),
            games: vec![OnceLock::new(); job.games as usize],
            style: Style::new(job, &strings),
            strings,
            leaves: plan::leaves(job),
        }
    }

    /// The game at `index`, with its words in the job's case.
    pub(crate) fn game(&self, index: u32) -> &Game {
        self.games[index as usize].get_or_init(|| {
            let mut game = self.job.game(index, &self.alphabet);
            match self.job.look.case {
                Case::Title => game.respell(|word| self.alphabet.title(word)),
                Case::Upper => game.respell(|word| self.alphabet.upper(word)),
                Case::AsIs => {}
            }
            game
        })
    }

    pub(crate) fn page(&self, spot: Spot) -> Page {
        let (kit, variant) = (&self.kit(), &self.job.variant);
        match spot {
            Spot::Blank => Page::blank(kit),
            Spot::Rules(side) => variant.rules_page(kit, side),
            Spot::Sheet(index, side) => {
                let game = self.game(index);
                variant.sheet(kit, game, side, self.identity(game, side))
            }
        }
    }

    /// The first game's words for the preview picture, which holds no secret in any mode.
    pub(crate) fn poster(&self) -> Page {
        let game = self.game(0);
        let head = self.kit().head(Side::All, Badge::ANYONE, ["game", "", ""]);
        let identity = self.identity(game, Side::All);
        Page::new("card", &Poster { head, identity, board: Board::unmarked(game.faces()) })
    }

    fn kit(&self) -> Kit<'_> {
        Kit { look: &self.job.look, strings: &self.strings }
    }

    fn identity(&self, game: &Game, side: Side) -> Identity {
        let recipe: Vec<_> = self.job.recipe(&game.id).iter().map(|(name, value)| format!("{name}={value}")).collect();
        let qr = link::qr(self.job, &game.id, side, self.style.scale);
        Identity { id: game.id(), check: game.check.clone(), recipe: recipe.join(" "), qr }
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
        let mut firsts = BTreeMap::new();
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
