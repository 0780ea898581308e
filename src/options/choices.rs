//! The options whose value is one of a few names.

use std::fmt;

use super::value::{Shape, Value, choose};
use crate::problem::Result;

/// Declares enums with the name that a user types for each variant.
macro_rules! choices {
    ($($name:ident { $($variant:ident = $text:literal),* $(,)? })*) => {$(
        #[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
        pub(crate) enum $name { $($variant),* }

        impl $name {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];
            const NAMES: &[&str] = &[$($text),*];

            pub(crate) fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name())
            }
        }

        impl Value for $name {
            fn shape() -> Shape {
                Shape::Choice { values: Self::NAMES.to_vec() }
            }

            fn parse(text: &str) -> Result<Self> {
                Ok(Self::ALL[choose(text, Self::NAMES)?])
            }
        }
    )*};
}

choices! {
    Mode { Coop = "coop", Teams = "teams", Solo = "solo" }
    Level { Easy = "easy", Medium = "medium", Hard = "hard" }
    Side {
        All = "all", A = "a", B = "b", Red = "red", Blue = "blue", Guessers = "guessers", Host = "host",
        Puzzle = "puzzle", Answers = "answers",
    }
    Order { Game = "game", Side = "side" }
    First { Red = "red", Blue = "blue", Alternate = "alternate" }
    Layout { Page = "page", TwoUp = "two-up", Booklet = "booklet", Duplex = "duplex", Cards = "cards", Keys = "keys", Book = "book" }
    Case { Title = "title", Upper = "upper", Lower = "lower", AsIs = "as-is" }
    TargetSymbol { Star = "star", Heart = "heart", Diamond = "diamond", Check = "check", Flower = "flower", Bolt = "bolt" }
    BlackSymbol { Dot = "dot", Skull = "skull", Bomb = "bomb", Cross = "cross", Ghost = "ghost", Moon = "moon" }
    Ink { Color = "color", Mono = "mono", Saver = "saver" }
    Picture { Card = "card", Sheet = "sheet" }
}

impl Layout {
    /// Whether it makes a book, folded or not.
    pub(crate) fn is_bound(self) -> bool {
        matches!(self, Self::Book | Self::Booklet)
    }

    /// How many pages stand side by side on one side of the paper.
    pub(crate) fn pages_a_leaf(self) -> usize {
        match self {
            Self::TwoUp | Self::Booklet => 2,
            Self::Page | Self::Duplex | Self::Cards | Self::Keys | Self::Book => 1,
        }
    }
}
