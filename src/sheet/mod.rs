//! All the pages of a job, and their order on the paper.
//!
//! `static/js/sheet/` builds the same values in the browser, so the two change together.

mod book;
mod common;
mod link;
mod matter;
mod plan;
mod proof;
mod style;
mod volume;

use std::{
    collections::{BTreeMap, HashMap},
    sync::OnceLock,
};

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
    options::{Case, Layout, Side},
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
    /// One for each of the job's variants, made when it is first needed.
    editions: Vec<OnceLock<Edition>>,
    /// The number of each page, if it is in a book.
    folios: HashMap<Spot, usize>,
    /// These two are those of the first game.
    pub(crate) style: Style,
    pub(crate) strings: Strings,
    /// For each side of a piece of paper, what is on it.
    pub(crate) leaves: Vec<Vec<Spot>>,
}

/// What the games of one variant have in common.
struct Edition {
    strings: Strings,
    /// What the links in their QR codes share, if they have such codes.
    qr_options: Option<String>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(job: &'a Job) -> Self {
        let strings = style::strings(job, &job.variant);
        let folios = plan::folios(job);
        Self {
            job,
            alphabet: Alphabet::new(job.alphabet_lang()),
            numeric: Alphabet::numeric(job.alphabet_lang()),
            games: vec![OnceLock::new(); job.games as usize],
            editions: job.grading.variants.iter().map(|_| OnceLock::new()).collect(),
            style: Style::new(job, &strings, folios.values().copied().max().unwrap_or_default()),
            folios,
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

    fn edition(&self, index: u32) -> &Edition {
        self.editions[self.job.grading.index_at(index)].get_or_init(|| Edition {
            strings: style::strings(self.job, self.job.variant_at(index)),
            qr_options: link::qr_options(self.job, index),
        })
    }

    /// The template variables `sheet` and `t` for the page at `spot`, unless all the pages have the document's own.
    pub(crate) fn variables_at(&self, spot: Spot) -> Option<(Style, &Strings)> {
        let differ = self.job.grading.varies() || self.job.counts_in_title() || self.job.look.layout == Layout::Book;
        let index = spot.game().unwrap_or_default();
        let turns = (1..=self.job.variant_at(index).turns()).collect();
        differ
            .then(|| (Style { title: self.title_at(spot), turns, ..self.style.clone() }, &self.edition(index).strings))
    }

    pub(crate) fn page(&self, spot: Spot) -> Page {
        let page = match spot {
            Spot::Blank => Page::blank(&self.kit()),
            Spot::Rules(side) => self.rules(side),
            Spot::Sheet(index, Side::Host) => self.host(index),
            Spot::Sheet(index, side) => self.job.variant_at(index).sheet(
                &self.kit_at(index),
                self.game(index),
                side,
                self.identity(index, side),
            ),
            Spot::Back(index, side) => self.back(index, side),
            Spot::Tracker(index, side) => self.tracker(index, side),
            Spot::Glossary(index, side) => self.glossary(index, side),
            Spot::Cover(side) => self.cover(side),
            Spot::Contents(side) => self.contents(side),
            Spot::Scores(first, side) => self.scores(first, side),
            Spot::Cards(index, first) => self.cards(index, first),
            Spot::KeyCards(index) => self.key_cards(index),
            Spot::Grids(first, side) => self.grids(first, side),
            Spot::Answers(first) => self.answers(first),
        };
        self.with_edges(page, spot)
    }

    /// The kit for the first game.
    pub(crate) fn kit(&self) -> Kit<'_> {
        self.kit_at(0)
    }

    fn kit_at(&self, index: u32) -> Kit<'_> {
        let look = &self.job.look;
        Kit {
            look,
            strings: if self.job.grading.varies() { &self.edition(index).strings } else { &self.strings },
            words_lang: &self.job.words_lang,
            has_wide_keys: look.large || self.style.is_pictured,
        }
    }

    /// The options to type. A word may have been skipped as unfit for the players, so only the host's page names it.
    fn recipe(&self, index: u32, side: Side) -> String {
        if self.job.look.layout == Layout::Book {
            return String::new();
        }
        let game = self.game(index);
        let is_named = side == Side::Host;
        let pairs = self.job.recipe(index, if is_named { &game.skipped } else { &[] });
        let mut parts: Vec<_> = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect();
        if !is_named && !game.skipped.is_empty() {
            parts.push(format!("({} {})", self.strings["replaced"], game.skipped.len()));
        }
        parts.join(" ")
    }

    fn identity(&self, index: u32, side: Side) -> Identity {
        let game = self.game(index);
        let check = game.check.clone();
        let recipe = self.recipe(index, side);
        let scale = self.style.scale;
        match self.job.variant_at(index).without_id(&game.id, side) {
            Some(settings) => {
                let board_qr = link::board_qr(self.job, game, side, settings, scale);
                Identity { id: check.clone(), check, recipe, qr: None, board_qr }
            }
            None => {
                let options = self.job.base_url.as_ref().and_then(|_| self.edition(index).qr_options.as_ref());
                let qr = options.and_then(|options| link::qr(self.job, &game.id, side, options, scale));
                Identity { id: game.id(), check, recipe, qr, board_qr: None }
            }
        }
    }

    /// The user's title, or else the program's name.
    fn name(&self) -> String {
        if self.job.look.title.is_empty() { "Cluepad".into() } else { self.job.title(0, self.job.games) }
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
