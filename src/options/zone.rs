//! The time zone in which a day begins. The zones' rules are compiled in, so every machine agrees on them.

use std::fmt;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::value::{Shape, Value, refuse};
use crate::problem::Result;

#[derive(Clone, Debug)]
pub(crate) struct Zone(TimeZone);

impl Zone {
    pub(crate) const UTC: Self = Self(TimeZone::UTC);

    /// The date here at `moment`.
    pub(crate) fn date_at(&self, moment: Timestamp) -> Date {
        self.0.to_datetime(moment).date()
    }

    /// When `day` begins here, unless that is past the last moment that can be told.
    pub(crate) fn start_of(&self, day: Date) -> Option<Timestamp> {
        self.0.to_timestamp(day.into()).ok()
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        let zone = TimeZone::get(&name.trim().replace(' ', "_")).ok().filter(|zone| zone.iana_name().is_some());
        let hint = "Give a region and a city, such as America/Los_Angeles or Europe/Berlin.";
        zone.map(Self).ok_or_else(|| refuse(name, "is not a time zone", hint.into()))
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iana_name().unwrap_or_default().fmt(f)
    }
}

impl Value for Zone {
    fn shape() -> Shape {
        Shape::Text { longest: None }
    }

    fn parse(text: &str) -> Result<Self> {
        Self::named(text)
    }
}
