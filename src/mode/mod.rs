//! The kinds of game. Each has one module here, with its settings, its deal, its sides, its pages and its JSON.
//!
//! Shared code asks a mode through [`ModeSpec`] and [`Rules`]. Neither has a default that a new mode could inherit by
//! mistake, and [`Mode::spec`] is the only `match` over the modes.

mod coop;
mod mix;
mod rules;
mod solo;
mod teams;

use std::{
    hash::{Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

pub(crate) use self::{
    mix::{BOARD_SIZES, to_text as mix_text},
    rules::{ModeSpec, Rules, Schemas},
};
use crate::{
    options::{Mode, Options, Side},
    problem::{Problem, Result},
};

impl Mode {
    pub(crate) fn spec(self) -> &'static ModeSpec {
        match self {
            Self::Coop => &coop::SPEC,
            Self::Teams => &teams::SPEC,
            Self::Solo => &solo::SPEC,
        }
    }

    /// Refuses a side that belongs to another mode.
    pub(crate) fn check_side(self, side: Side) -> Result<()> {
        let sides = self.spec().sides;
        if [Side::All, Side::Host].contains(&side) || sides.contains(&side) {
            return Ok(());
        }
        let names = sides.iter().map(|side| side.name()).collect::<Vec<_>>().join(", ");
        let owner = Self::ALL.iter().find(|mode| mode.spec().sides.contains(&side));
        let other_way = owner.map(|mode| format!(", or set mode to {mode}")).unwrap_or_default();
        Err(Problem::input("side", format!("the {self} game has no side {side}"))
            .hint(format!("Choose {names}, host or all{other_way}.")))
    }

    /// Whether `text` is a mix for this mode.
    pub(crate) fn takes_mix(self, text: &str) -> bool {
        let options = Options { mix: Some(text.to_owned()), ..Options::default() };
        self.spec().standard_mix.is_some() && (self.spec().resolve)(&options).is_ok()
    }
}

/// A mode with its settings checked.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub(crate) mode: Mode,
    rules: Arc<dyn Rules>,
}

impl Variant {
    /// It has the first value of each run. An option of another mode is ignored, so that one set of defaults can serve them all.
    pub(crate) fn resolve(options: &Options) -> Result<Self> {
        let mode = options.mode();
        Ok(Self { mode, rules: (mode.spec().resolve)(options)? })
    }
}

impl Deref for Variant {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        &*self.rules
    }
}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mode, self.settings()).hash(state);
    }
}
