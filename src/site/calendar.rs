//! When a dated game comes out, and when its answers do. The server and a built site both ask here.

use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    game::Id,
    problem::{Kind, Problem, Result, choose_from, quoted},
};

/// How often a feature has a new game.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Publish {
    Daily,
    Weekly,
}

impl Publish {
    pub(crate) fn days(self) -> u32 {
        match self {
            Self::Daily => 1,
            Self::Weekly => 7,
        }
    }
}

impl FromStr for Publish {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().as_str() {
            "daily" => Ok(Self::Daily),
            "weekly" => Ok(Self::Weekly),
            _ => Err(Problem::input("publish", format!("{} is no way to publish", quoted(text)))
                .hint(choose_from(text, &["daily", "weekly"]))),
        }
    }
}

/// Games that come out by date, as they stand on one day.
#[derive(Clone, Copy)]
pub(crate) struct Calendar {
    pub(crate) publish: Publish,
    pub(crate) today: Date,
}

impl Calendar {
    /// How many games are out, if the first came out on `first` and there is no last.
    pub(crate) fn games_out(self, first: Date) -> u32 {
        let days = first.until(self.today).map_or(-1, |span| span.get_days());
        u32::try_from(days).map_or(0, |days| days / self.publish.days() + 1)
    }

    /// Whether the game after this one is out, and so are this one's answers. An id that is no date is always past.
    pub(crate) fn is_past(self, id: &Id) -> bool {
        id.date().is_none_or(|date| self.games_out(date) > 1)
    }

    /// Whether this is the newest game.
    pub(crate) fn is_current(self, id: &Id) -> bool {
        id.date().is_some_and(|date| self.games_out(date) == 1)
    }
}

pub(crate) fn date(text: &str) -> Result<Date> {
    let refusal =
        || Problem::new(Kind::Input, format!("{} is not a date", quoted(text))).hint("Write it as 2027-01-31.");
    text.parse().ok().filter(|date: &Date| date.year() >= 0).ok_or_else(refusal)
}
