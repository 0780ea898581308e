//! Options with every default filled in and every rule checked.

mod clues;
mod gloss;
mod grading;
mod names;
mod picture;
mod query;
mod source;

use std::{hash::Hash, ops::Range, sync::Arc};

pub(crate) use self::{
    gloss::Gloss,
    query::{TAKE_ANY_TEXT, after_path, base_url, refuse_misspelt, to_query},
    source::LINKED_CLUES,
};
use self::{grading::Grading, names::Names, source::Source};
use crate::{
    digest::{Digest, digest},
    game::{Game, Id},
    locale::{Alphabet, Locale},
    mode::Variant,
    options::{Layout, Mode, Options, Order, PLACE, Pairs, Side, without_defaults},
    page::Look,
    problem::{Problem, Result},
    words::{Budget, Library, WordFile},
};

/// One game or a pack of them, checked and ready to deal. Equal jobs give equal output.
#[derive(Clone, Debug, Hash)]
pub struct Job {
    pub(crate) start: Id,
    pub(crate) games: u32,
    /// How far apart its ids are: 1, or 7 for a weekly feature.
    pub(crate) step: u32,
    pub(crate) source: Arc<Source>,
    /// The variant of its first game. The others have the same mode, sides and keys.
    pub(crate) variant: Variant,
    pub(crate) grading: Grading,
    /// How many games of its pack come before its first.
    pub(crate) place: u32,
    pub(crate) names: Names,
    pub(crate) side: Side,
    pub(crate) order: Order,
    pub(crate) look: Look,
    /// The language that the words are drawn, hyphenated and marked in.
    pub(crate) words_lang: Arc<str>,
    /// Where the site is published, with no slash at the end.
    pub(crate) base_url: Option<Arc<str>>,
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

    /// The standard game of a mode, for pages that explain it.
    pub(crate) fn example(mode: Mode) -> Result<Self> {
        Self::new("1", &Options { mode: Some(mode), ..Options::default() })
    }

    pub(crate) fn resolve(
        id: &str,
        options: &Options,
        files: &[WordFile],
        library: &Library,
        base_url: Option<Arc<str>>,
    ) -> Result<Self> {
        Self::resolve_within(id, options, files, library, base_url, &Budget::full())
    }

    /// The same as [`Self::resolve`], with the words read on `budget`.
    pub(crate) fn resolve_within(
        id: &str,
        options: &Options,
        files: &[WordFile],
        library: &Library,
        base_url: Option<Arc<str>>,
        budget: &Budget,
    ) -> Result<Self> {
        let start = Id::parse(id)?;
        let names = Names::resolve(options, options.mode());
        let games = if options.games.is_none() && names.games() > 0 { names.games() } else { options.games().0 };
        options.check_games(&games.to_string())?;
        if start.after(games - 1).is_none() {
            return Err(Problem::input(
                "games",
                format!("{games} games from {start} pass the last number, 999999999, or the year 9999"),
            )
            .hint("Start lower, or ask for fewer games."));
        }
        let grading = Grading::resolve(options)?;
        let variant = grading.at(0).clone();
        let side = options.side();
        let order = options.order();
        variant.mode.check_side(side)?;
        let largest = grading.variants.iter().max_by_key(|variant| variant.board()).unwrap_or(&variant);
        let mut source = Source::resolve(options, files, library, largest, budget)?;
        source.warnings.extend(unused(options, &variant, &names, games));
        source.warnings.extend(start.in_plain_digits().map(|plain| {
            format!("{start} is another game than {plain}, as its digits are not 0 to 9; if you meant that one, give {plain}")
        }));
        let mut look = Look::new(options, source.sheet_lang());
        look.words_lang = look.words_lang.filter(|_| source.own.is_some());
        let words_lang = look.words_lang.as_deref().unwrap_or_else(|| source.words_lang(look.lang)).into();
        let job = Self {
            start,
            games,
            step: 1,
            source: Arc::new(source),
            variant,
            grading,
            place: 0,
            names,
            side,
            order,
            look,
            words_lang,
            base_url,
        };
        job.look.check_room(job.variant.mode.spec().answers.is_none())?;
        if job.look.layout == Layout::Keys && job.keyed_sides().is_empty() {
            return Err(Problem::input("layout", format!("the side {side} has no key to print"))
                .hint("Choose another side, or another layout."));
        }
        Ok(job)
    }

    /// Deals the job's games, one at a time.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        let alphabet = Alphabet::new(self.alphabet_lang());
        (0..self.games).map(move |index| self.game(index, &alphabet))
    }

    /// Deals the game at `index`, which is under `games`.
    pub(crate) fn game(&self, index: u32, alphabet: &Alphabet) -> Game {
        let mut game = self.deal(index);
        game.sort(alphabet);
        game
    }

    /// The same, with its cards in the order in which they were drawn.
    pub(crate) fn deal(&self, index: u32) -> Game {
        self.variant_at(index).deal(&self.id(index), &self.source.supply)
    }

    pub(crate) fn variant_at(&self, index: u32) -> &Variant {
        self.grading.at(index)
    }

    pub(crate) fn counts_in_title(&self) -> bool {
        self.look.title.contains(PLACE)
    }

    /// The user's title for so many `games` from the one at `first` on.
    pub(crate) fn title(&self, first: u32, games: u32) -> String {
        let from = self.place + first + 1;
        let places = if games > 1 { format!("{from}–{}", from + games - 1) } else { from.to_string() };
        self.look.title.replace(PLACE, &places)
    }

    /// What was skipped or merged in reading your own words.
    pub fn notes(&self) -> &[String] {
        &self.source.notes
    }

    /// Signs that the games are not what you meant, each with its way out.
    pub fn warnings(&self) -> &[String] {
        &self.source.warnings
    }

    /// The id of the game at `index`, which is under `games`.
    pub(crate) fn id(&self, index: u32) -> Id {
        self.start.after(index * self.step).expect("the last id was checked")
    }

    pub(crate) fn sides(&self) -> &[Side] {
        if self.side == Side::All { self.variant.mode.spec().sides } else { std::slice::from_ref(&self.side) }
    }

    /// The sides whose secrets the job may show. The host knows them all.
    pub(crate) fn known_sides(&self) -> &[Side] {
        if self.side == Side::Host { self.variant.mode.spec().sides } else { self.sides() }
    }

    /// Those of them that have a key.
    pub(crate) fn keyed_sides(&self) -> Vec<Side> {
        self.known_sides().iter().copied().filter(|&side| self.variant.key(side).is_some()).collect()
    }

    /// The same, with one side for each key that several share.
    pub(crate) fn sides_by_key(&self) -> Vec<Side> {
        let mut sides = self.keyed_sides();
        sides.dedup_by_key(|side| self.variant.key(*side).map(|key| key.index));
        sides
    }

    /// Whether a side's pages are a puzzle's answers, which the games of a pack share.
    pub(crate) fn is_answers(&self, side: Side) -> bool {
        self.variant.mode.spec().answers.is_some_and(|answers| side == answers || side == Side::Host)
    }

    /// Whether it is a puzzle that shows its answers.
    pub(crate) fn has_answers(&self) -> bool {
        self.sides().iter().any(|&side| self.is_answers(side))
    }

    /// Its side, but if it is a puzzle with its answers, that of the puzzle alone.
    pub(crate) fn side_without_answers(&self) -> Side {
        if self.has_answers() { self.variant.mode.spec().sides[0] } else { self.side }
    }

    /// Some of its games in a row, each as it is in the whole pack.
    pub(crate) fn part(&self, games: Range<u32>) -> Self {
        let count = games.len() as u32;
        let part = Self { start: self.id(games.start), games: count, place: self.place + games.start, ..self.clone() };
        Self { names: self.names.of_games(games.start, count), ..part.with_runs_shifted(games.start.into()) }
    }

    /// The job with its runs as they go on so many `games` later, or earlier.
    pub(crate) fn with_runs_shifted(self, games: i64) -> Self {
        let grading = self.grading.shifted(games);
        Self { variant: grading.at(0).clone(), grading, ..self }
    }

    /// The game at `index` by itself, with its own value of each run. One game makes no book.
    pub(crate) fn single(&self, index: u32) -> Self {
        let grading = Grading::constant(self.variant_at(index).clone());
        let mut job = Self { step: 1, place: 0, order: Order::Game, grading, ..self.part(index..index + 1) };
        job.look.title = self.title(index, 1);
        if job.look.layout.is_bound() {
            job.look.layout = Layout::Page;
        }
        job
    }

    /// Whether a side could work out a secret from the id.
    pub(crate) fn hides_id(&self, side: Side) -> bool {
        self.variant.without_id(&self.start, side).is_some()
    }

    /// Whom its preview picture is for: anyone, unless its side must not learn the id.
    pub(crate) fn poster_side(&self) -> Side {
        if self.hides_id(self.side) { self.side } else { Side::All }
    }

    /// A name for its files, such as `cluepad-42-a` or `cluepad-1-to-14`. Ids hold only letters, digits and hyphens.
    /// A side that must not learn the ids has the checks in their place.
    pub(crate) fn file_stem(&self) -> String {
        let last_id = self.id(self.games - 1);
        let (first, last) = if self.hides_id(self.side) {
            (self.deal(0).check, self.deal(self.games - 1).check)
        } else if last_id.series() == self.start.series() {
            (self.start.to_string(), last_id.number().to_string())
        } else {
            (self.start.to_string(), last_id.to_string())
        };
        let games = if self.games == 1 { first } else { format!("{first}-to-{last}") };
        if self.side == Side::All { format!("cluepad-{games}") } else { format!("cluepad-{games}-{}", self.side) }
    }

    /// The language that the words are sorted and capitalised in. What their letters show has no say here: a printed
    /// board must keep its order, and a saved game names its cards by their printed spelling.
    pub(crate) fn alphabet_lang(&self) -> &str {
        let is_from_letters = self.look.words_lang.is_none() && self.source.named.is_empty();
        if is_from_letters { self.look.lang } else { &self.words_lang }
    }

    /// The options that make the game at `index` other than standard with these keys `skipped`, own words aside.
    pub(crate) fn recipe(&self, index: u32, skipped: &[String]) -> Pairs {
        self.with_mode_and_list(self.variant_at(index).recipe(&self.id(index)), skipped)
    }

    /// The options that make any game of the series other than standard, own words aside.
    pub(crate) fn settings(&self) -> Pairs {
        self.with_mode_and_list(self.grading.settings(), &self.source.supply.skip)
    }

    fn with_mode_and_list(&self, of_mode: Pairs, skip: &[String]) -> Pairs {
        let mut pairs = without_defaults(vec![("mode", self.variant.mode.to_string())]);
        pairs.extend(self.source.settings(skip));
        pairs.extend(without_defaults(of_mode));
        pairs
    }

    /// One sentence about the game, for link previews and feeds.
    pub(crate) fn summary(&self) -> &'static str {
        &Locale::closest(self.look.lang).strings()[&format!("site_summary_{}", self.variant.mode)]
    }

    /// Stands for the job and `extra` within one build of the program.
    pub(crate) fn digest(&self, extra: impl Hash) -> Digest {
        digest((self, extra))
    }
}

/// Warnings of what was asked for and has no effect.
fn unused(options: &Options, variant: &Variant, names: &Names, games: u32) -> Vec<String> {
    let mut warnings = Vec::new();
    if options.level.is_some() && !variant.settings().iter().any(|&(name, _)| name == "level") {
        let other_way = if variant.mode == Mode::Coop { "turns, mistakes or mix" } else { "mix" };
        warnings.push(format!(
            "level is only for puzzles, and changes nothing here; to make this game harder or easier, set {other_way}"
        ));
    }
    if names.games() > games {
        warnings
            .push(format!("some names get no sheet; for all of them, set games to {} or leave it out", names.games()));
    }
    warnings
}
