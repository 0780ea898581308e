//! All the pages of a job, and their order on the paper.
//!
//! `static/js/sheet/` builds the same values in the browser, so the two change together.

mod common;
mod link;
mod plan;
mod proof;
mod style;
mod volume;

use std::{collections::BTreeMap, sync::OnceLock};

pub(crate) use self::{
    link::{generator_fragment, linked_words, path_segment, play_fragment},
    plan::Spot,
    proof::Proof,
    style::Style,
    volume::Volume,
};
use crate::{
    game::Game,
    job::Job,
    locale::{Alphabet, Strings},
    options::{Case, Side},
    page::{Identity, Kit, Page},
};

/// All the pages of a job. Each is made when it is asked for, so a long pack takes little memory.
pub(crate) struct Document<'a> {
    pub(crate) job: &'a Job,
    alphabet: Alphabet,
    /// The order of the words on a page.
    numeric: Alphabet,
    /// Each game is dealt when its first page is made, and kept for its other pages.
    games: Vec<OnceLock<Game>>,
    /// What the links in all its QR codes share, if it has such codes.
    qr_options: Option<String>,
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
            alphabet: Alphabet::new(job.alphabet_lang()),
            numeric: Alphabet::numeric(job.alphabet_lang()),
            games: vec![OnceLock::new(); job.games as usize],
            qr_options: link::qr_options(job),
            style: Style::new(job, &strings),
            strings,
            leaves: plan::leaves(job),
        }
    }

    /// The game at `index`, with its words in the job's case.
    pub(crate) fn game(&self, index: u32) -> &Game {
        self.games[index as usize].get_or_init(|| self.for_print(self.job.game(index, &self.alphabet)))
    }

    fn for_print(&self, mut game: Game) -> Game {
        game.sort(&self.numeric);
        match self.job.look.case {
            Case::Title => game.respell(|word| self.alphabet.title(word)),
            Case::Upper => game.respell(|word| self.alphabet.upper(word)),
            Case::Lower => game.respell(|word| self.alphabet.lower(word)),
            Case::AsIs => {}
        }
        game
    }

    pub(crate) fn page(&self, spot: Spot) -> Page {
        let kit = &self.kit();
        let variant = &self.job.variant;
        match spot {
            Spot::Blank => Page::blank(kit),
            Spot::Rules(side) => variant.rules_page(kit, side),
            Spot::Sheet(index, Side::Host) => self.host(index),
            Spot::Sheet(index, side) => {
                let game = self.game(index);
                variant.sheet(kit, game, side, self.identity(game, side))
            }
            Spot::Back(index, side) => self.back(index, side),
            Spot::Tracker(index, side) => self.tracker(index, side),
            Spot::Glossary(index, side) => self.glossary(index, side),
            Spot::Cover(side) => self.cover(side),
            Spot::Scores(first, side) => self.scores(first, side),
            Spot::Cards(index, first) => self.cards(index, first),
            Spot::KeyCards(index) => self.key_cards(index),
            Spot::Grids(first, side) => self.grids(first, side),
            Spot::Answers(first) => self.answers(first),
        }
    }

    pub(crate) fn kit(&self) -> Kit<'_> {
        let look = &self.job.look;
        Kit {
            look,
            strings: &self.strings,
            words_lang: &self.job.words_lang,
            has_wide_keys: look.large || self.style.is_pictured,
        }
    }

    /// The options to type. A word may have been skipped as unfit for the players, so only the host's page names it.
    fn recipe(&self, game: &Game, side: Side) -> String {
        let is_named = side == Side::Host;
        let pairs = self.job.recipe(&game.id, if is_named { &game.skipped } else { &[] });
        let mut parts: Vec<_> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
        if !is_named && !game.skipped.is_empty() {
            parts.push(format!("({} {})", self.strings["replaced"], game.skipped.len()));
        }
        parts.join(" ")
    }

    fn identity(&self, game: &Game, side: Side) -> Identity {
        let check = game.check.clone();
        let recipe = self.recipe(game, side);
        let scale = self.style.scale;
        match self.job.variant.without_id(&game.id, side) {
            Some(settings) => {
                let board_qr = link::board_qr(self.job, game, side, settings, scale);
                Identity { id: check.clone(), check, recipe, qr: None, board_qr }
            }
            None => {
                let qr =
                    self.qr_options.as_ref().and_then(|options| link::qr(self.job, &game.id, side, options, scale));
                Identity { id: game.id(), check, recipe, qr, board_qr: None }
            }
        }
    }

    /// The user's title, or else the program's name.
    fn name(&self) -> &str {
        if self.job.look.title.is_empty() { "Cluepad" } else { &self.job.look.title }
    }

    /// A name for each game, and the first leaf that it is on.
    fn bookmarks(&self) -> Vec<(String, usize)> {
        let mut firsts = BTreeMap::new();
        let mut answers = None;
        for (leaf, spots) in self.leaves.iter().enumerate() {
            for spot in spots {
                let game = match *spot {
                    Spot::Rules(_) => None,
                    Spot::Sheet(index, _) | Spot::Cards(index, _) | Spot::Grids(index, _) => Some(index),
                    Spot::Answers(0) => {
                        answers = Some((self.strings["answers"].clone(), leaf));
                        continue;
                    }
                    _ => continue,
                };
                firsts.entry(game).or_insert(leaf);
            }
        }
        let name = |game: Option<u32>| match game {
            Some(index) => format!("{} {}", self.strings["game"], self.public_name(index)),
            None => self.strings["rules_heading"].clone(),
        };
        firsts.into_iter().map(|(game, leaf)| (name(game), leaf)).chain(answers).collect()
    }
}
