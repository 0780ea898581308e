//! Options with every default resolved and every rule checked.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use sha2::{Digest, Sha256};

use super::{
    BlackSymbol, Case, First, Ink, Layout, Mode, Options, Order, Paper, Side, TURNS, TargetSymbol, source::Source,
};
use crate::{
    game::{Id, Mix},
    problem::{Problem, Result, counted},
    words::{Library, WordFile},
};

/// One game or a pack of them, checked and ready to deal. Equal jobs give equal output.
#[derive(Clone, Debug, Hash)]
pub struct Job {
    pub(crate) start: Id,
    pub(crate) games: u32,
    pub(crate) source: Arc<Source>,
    pub(crate) variant: Variant,
    pub(crate) side: Side,
    pub(crate) order: Order,
    pub(crate) look: Look,
    /// Where the site is published, with no slash at the end.
    pub(crate) base_url: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Variant {
    pub(crate) mode: Mode,
    pub(crate) mix: Mix,
    pub(crate) turns: u32,
    pub(crate) mistakes: Option<u32>,
    pub(crate) first: First,
}

#[derive(Clone, Debug, Hash)]
pub(crate) struct Look {
    pub(crate) paper: Paper,
    pub(crate) layout: Layout,
    pub(crate) rules: bool,
    pub(crate) lang: &'static str,
    pub(crate) case: Case,
    pub(crate) hints: bool,
    pub(crate) target: TargetSymbol,
    pub(crate) black: BlackSymbol,
    pub(crate) ink: Ink,
    pub(crate) title: String,
}

impl Job {
    /// Checks `options` for the games that start at `id`, with the built-in lists to choose from.
    ///
    /// # Errors
    ///
    /// If the id is not one, the options contradict each other, or there are too few words.
    pub fn new(id: &str, options: &Options) -> Result<Self> {
        Self::resolve(id, options, &[], Library::built_in(), None)
    }

    pub(crate) fn resolve(
        id: &str,
        options: &Options,
        files: &[WordFile],
        library: &Library,
        base_url: Option<Arc<str>>,
    ) -> Result<Self> {
        let start = Id::parse(id)?;
        let games = options.games.map_or(1, |games| games.0);
        if start.after(games - 1).is_none() {
            return Err(Problem::input("games", format!("{games} games from {start} pass the last number, 999999999"))
                .hint("Start lower, or ask for fewer games."));
        }
        let variant = Variant::resolve(options)?;
        let side = options.side.unwrap_or_default();
        if side != Side::All && !variant.mode.sides().contains(&side) {
            let hint = match variant.mode {
                Mode::Coop => "Choose a, b or all, or set mode to teams.",
                Mode::Teams => "Choose red, blue, guessers or all, or set mode to coop.",
            };
            return Err(Problem::input("side", format!("the {} game has no side {side}", variant.mode)).hint(hint));
        }
        let source = Source::resolve(options, files, library)?;
        source.check_fills(variant.mix)?;
        let look = Look {
            paper: options.paper.unwrap_or_default(),
            layout: options.layout.unwrap_or_default(),
            rules: options.rules.unwrap_or(false),
            lang: options.lang.map_or_else(|| source.sheet_lang(), |lang| lang.0),
            case: options.case.unwrap_or_default(),
            hints: options.hints.unwrap_or(true),
            target: options.target.unwrap_or_default(),
            black: options.black.unwrap_or_default(),
            ink: options.ink.unwrap_or_default(),
            title: options.title.clone().map(|title| title.0).unwrap_or_default(),
        };
        let order = options.order.unwrap_or_default();
        Ok(Self { start, games, source: Arc::new(source), variant, side, order, look, base_url })
    }

    /// What was skipped or merged in reading your own words.
    pub fn notes(&self) -> &[String] {
        &self.source.notes
    }

    /// The id of the game at `index`, which is under `games`.
    pub(crate) fn id(&self, index: u32) -> Id {
        self.start.after(index).expect("the last id was checked")
    }

    pub(crate) fn sides(&self) -> &[Side] {
        if self.side == Side::All { self.variant.mode.sides() } else { std::slice::from_ref(&self.side) }
    }

    /// The game at `index` by itself. One game makes no book.
    pub(crate) fn single(&self, index: u32) -> Self {
        let mut job = Self { start: self.id(index), games: 1, order: Order::Game, ..self.clone() };
        if job.look.layout == Layout::Booklet {
            job.look.layout = Layout::Page;
        }
        job
    }

    /// A name for its files, such as `cluepad-42-a` or `cluepad-1-to-14`. Ids hold only letters, digits and hyphens.
    pub(crate) fn file_stem(&self) -> String {
        let last = if self.games > 1 { format!("-to-{}", self.id(self.games - 1).number()) } else { String::new() };
        let side = if self.side == Side::All { String::new() } else { format!("-{}", self.side) };
        format!("cluepad-{}{last}{side}", self.start)
    }

    /// The language that the words are sorted and capitalised in.
    pub(crate) fn words_lang(&self) -> &str {
        self.source.named.first().map_or(self.look.lang, |list| &list.lang)
    }

    /// The options that make the game at `id` other than standard, own words aside.
    pub(crate) fn recipe(&self, id: &Id) -> Vec<(&'static str, String)> {
        let Variant { mode, mix, turns, mistakes, .. } = self.variant;
        let names = self.source.named.iter().map(|list| list.name.as_str()).collect::<Vec<_>>().join(",");
        let standard_list = if self.source.own.is_some() { "" } else { "en" };
        let recipe = [
            ("mode", (mode != Mode::Coop).then(|| mode.to_string())),
            ("list", (names != standard_list).then_some(names)),
            ("mix", (mix != Variant::standard_mix(mode)).then(|| mix.to_string())),
            ("turns", (turns != TURNS).then(|| turns.to_string())),
            ("mistakes", mistakes.map(|limit| limit.to_string())),
            ("first", (!self.variant.red_starts(id)).then(|| self.variant.first.to_string())),
        ];
        recipe.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// Stands for the job and `extra` within one build of the program.
    pub(crate) fn digest(&self, extra: impl Hash) -> [u8; 32] {
        let mut hasher = Sha256Hasher::default();
        (self, extra).hash(&mut hasher);
        hasher.0.finalize().into()
    }
}

/// A 64-bit hash would let a collision hand one client another's game.
#[derive(Default)]
struct Sha256Hasher(Sha256);

impl Hasher for Sha256Hasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
    }
}

impl Variant {
    /// An option of the other game is dropped, so that one set of defaults can serve both.
    fn resolve(options: &Options) -> Result<Self> {
        let mode = options.mode.unwrap_or_default();
        let standard = Self::standard_mix(mode);
        let mix = options.mix.as_deref().map_or(Ok(standard), |text| standard.parse_like(text))?;
        let turns = options.turns.map_or(TURNS, |turns| turns.0);
        let mistakes = options.mistakes.map(|limit| limit.0).filter(|_| mode == Mode::Coop);
        if let Some(limit) = mistakes.filter(|&limit| limit > turns) {
            return Err(Problem::input(
                "mistakes",
                format!("the mistake limit of {limit} is more than the {}", counted(turns as usize, "turn")),
            )
            .hint(format!("Set mistakes from 0 to {turns}, or raise turns.")));
        }
        let first = options.first.filter(|_| mode == Mode::Teams).unwrap_or_default();
        Ok(Self { mode, mix, turns, mistakes, first })
    }

    fn standard_mix(mode: Mode) -> Mix {
        match mode {
            Mode::Coop => Mix::COOP,
            Mode::Teams => Mix::TEAMS,
        }
    }

    pub(crate) fn red_starts(&self, id: &Id) -> bool {
        self.first == First::Red || (self.first == First::Alternate && id.number() % 2 == 1)
    }
}
