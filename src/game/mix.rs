//! How many words a board has of each role.

use std::{fmt, iter::repeat_n, ops::RangeInclusive};

use serde::Serialize;

use crate::problem::{Problem, Result, counted, quoted};

pub(crate) const BOARD_SIZES: RangeInclusive<usize> = 6..=64;

/// What a word is on one key.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    Target,
    Neutral,
    Black,
    Red,
    Blue,
    Bystander,
    Assassin,
}

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Neutral => "neutral",
            Self::Black => "black",
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Bystander => "bystander",
            Self::Assassin => "assassin",
        }
    }
}

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Mix {
    /// Target/target, target/neutral, target/black, neutral/neutral, neutral/black, black/black.
    Coop([usize; 6]),
    /// Starting team, other team, bystanders, assassins.
    Teams([usize; 4]),
}

impl Mix {
    pub(crate) const COOP: Self = Self::Coop([3, 5, 1, 7, 1, 1]);
    pub(crate) const TEAMS: Self = Self::Teams([9, 8, 7, 1]);

    /// Reads a mix for the same game as `self`.
    pub(crate) fn parse_like(self, text: &str) -> Result<Self> {
        let numbers = text.split(',').map(|part| part.trim().parse::<u16>().ok().map(usize::from));
        let numbers = numbers.collect::<Option<Vec<_>>>().unwrap_or_default();
        let (mix, shape) = match self {
            Self::Coop(_) => (
                numbers.try_into().map(Self::Coop),
                "six numbers: target/target, target/neutral, target/black, neutral/neutral, neutral/black, black/black",
            ),
            Self::Teams(_) => {
                (numbers.try_into().map(Self::Teams), "four numbers: starting team, other team, bystanders, assassins")
            }
        };
        let refuse = |why: String| Problem::input("mix", why).hint(format!("Give {shape}. The standard is {self}."));
        let mix = mix.map_err(|_| refuse(format!("{} is not a mix for this game", quoted(text))))?;
        if !BOARD_SIZES.contains(&mix.board()) {
            return Err(refuse(format!(
                "the mix {mix} makes a board of {}, and a board has 6 to 64",
                counted(mix.board(), "word")
            )));
        }
        match mix {
            Self::Coop([0, 0, 0, ..]) | Self::Teams([0, ..] | [_, 0, ..]) => {
                Err(refuse(format!("the mix {mix} leaves a side with 0 words to find, and each needs at least 1")))
            }
            _ => Ok(mix),
        }
    }

    /// Each pair of roles, as (A, B), with its count, in draw order. The teams share one key, so their pairs are twins.
    pub(crate) fn groups(self, red_starts: bool) -> Vec<([Role; 2], usize)> {
        use Role::{Assassin, Black, Blue, Bystander, Neutral, Red, Target};
        match self {
            Self::Coop([tt, tn, tb, nn, nb, bb]) => vec![
                ([Target, Target], tt),
                ([Target, Neutral], tn),
                ([Neutral, Target], tn),
                ([Target, Black], tb),
                ([Black, Target], tb),
                ([Neutral, Neutral], nn),
                ([Neutral, Black], nb),
                ([Black, Neutral], nb),
                ([Black, Black], bb),
            ],
            Self::Teams(counts) => {
                let roles =
                    if red_starts { [Red, Blue, Bystander, Assassin] } else { [Blue, Red, Bystander, Assassin] };
                roles.into_iter().map(|role| [role; 2]).zip(counts).collect()
            }
        }
    }

    pub(super) fn roles(self, red_starts: bool) -> impl Iterator<Item = [Role; 2]> {
        self.groups(red_starts).into_iter().flat_map(|(roles, count)| repeat_n(roles, count))
    }

    pub(crate) fn board(self) -> usize {
        self.groups(true).iter().map(|(_, count)| count).sum()
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts: &[usize] = match self {
            Self::Coop(counts) => counts,
            Self::Teams(counts) => counts,
        };
        f.write_str(&counts.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
    }
}
