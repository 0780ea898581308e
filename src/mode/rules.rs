//! What shared code may ask of a mode.

use std::{fmt::Debug, panic::RefUnwindSafe, sync::Arc};

use serde_json::Value;
use utoipa::{
    ToSchema,
    openapi::{RefOr, Schema},
};

use crate::{
    game::{Game, Id, Supply},
    options::{Options, Pairs, Side},
    page::{Head, Identity, Key, Kit, Page, TrackerPlan},
    problem::Result,
};

/// Named schemas for the OpenAPI file.
pub(crate) type Schemas = Vec<(String, RefOr<Schema>)>;

/// What is true of a mode whatever its settings are.
pub(crate) struct ModeSpec {
    /// The key of its name on a button. The strings `site_for_NAME` and `site_summary_NAME` describe it.
    pub(crate) label: &'static str,
    /// Whose sheets a whole game has, in the order of printing.
    pub(crate) sides: &'static [Side],
    /// A mode that prints its clues needs a clue book, and this side of it is their answers. Those of several games
    /// share a page, at the back.
    pub(crate) answers: Option<Side>,
    pub(crate) standard_mix: Option<&'static [usize]>,
    /// Checks the options that the mode has a use for.
    pub(crate) resolve: fn(&Options) -> Result<Arc<dyn Rules>>,
    /// Describes what [`Rules::json`] gives. It is [`describe`] for that type.
    pub(crate) describe_json: fn(&mut Schemas) -> RefOr<Schema>,
}

/// The schema of `T`. The schemas that it refers to are added to `named`.
pub(super) fn describe<T: ToSchema>(named: &mut Schemas) -> RefOr<Schema> {
    T::schemas(named);
    T::schema()
}

/// A mode with its settings. Any `side` that it is given is one of its own, or else `all` or `host` where that is said.
pub(crate) trait Rules: Debug + Send + Sync + RefUnwindSafe {
    /// Every setting that may differ from the standard. Two variants with equal settings are the same variant.
    fn settings(&self) -> Pairs;

    /// The settings that it takes to get the game at `id` again.
    fn recipe(&self, id: &Id) -> Pairs;

    /// How many words a board has. A puzzle from a short table has fewer.
    fn board(&self) -> usize;

    /// How many rows a sheet has for noting turns.
    fn turns(&self) -> u32;

    /// Deals a game from a supply that fills a board.
    fn deal(&self, id: &Id, supply: &Supply) -> Game;

    /// The numbers that the locales' strings may name, beside `board` and `turns`.
    fn numbers(&self) -> Vec<(&'static str, usize)>;

    /// The keys of the strings that are not true of this variant, and so are left out.
    fn untrue_strings(&self) -> &'static [&'static str];

    /// The key of the string that names a side.
    fn side_name(&self, side: Side) -> String;

    /// A side's key, if it has one.
    fn key(&self, side: Side) -> Option<Key>;

    /// The table in which a side notes its turns, if it has one.
    fn tracker(&self, side: Side) -> Option<TrackerPlan>;

    /// For a side that could work out a secret from the id: the settings that its link has in the id's place.
    fn without_id(&self, id: &Id, side: Side) -> Option<Pairs>;

    /// The head of a side's pages of a game, or of the host's.
    fn head<'a>(&self, kit: &Kit<'a>, game: &Game, side: Side) -> Head<'a>;

    /// The page of rules, for one side, for `host` or for `all`.
    fn rules_page(&self, kit: &Kit, side: Side) -> Page;

    /// One side's sheet of a game.
    fn sheet(&self, kit: &Kit, game: &Game, side: Side, identity: Identity) -> Page;

    /// The fields that the mode adds to a game in JSON. They hold no secret but those of `sides`.
    fn json(&self, game: &Game, sides: &[Side]) -> Value;
}
