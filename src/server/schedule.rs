//! The keys of a query that say how often its game comes out. A feed takes them, and hands them on to its games' pages.

use jiff::civil::Date;

use crate::{
    fresh,
    game::Id,
    job::Job,
    options::{Pairs, Zone},
    problem::Result,
    site::{Calendar, GamePage, Publish, date},
};

/// Each key with its help and an example.
pub(super) const PARAMETERS: [(&str, &str, &str); 2] = [
    ("publish", "daily, which is the default, or weekly", "daily"),
    (
        "start",
        "The date of the first game; by default the feed has always run, and a week begins on Monday",
        "2026-01-01",
    ),
];
const A_MONDAY: Date = Date::constant(2001, 1, 1);

pub(super) struct Schedule {
    pub(super) calendar: Calendar,
    pub(super) start: Date,
    /// The keys as they were given.
    pub(super) pairs: Pairs,
}

pub(super) fn given(query: &str, name: &str) -> Option<String> {
    let mut pairs = url::form_urlencoded::parse(query.as_bytes());
    let is_it = |key: &str| key.trim_start_matches("amp;").eq_ignore_ascii_case(name);
    pairs.find(|(key, value)| is_it(key) && !value.is_empty()).map(|(_, value)| value.into_owned())
}

/// A zone that does not exist is refused later, with the other options.
fn today(query: &str) -> Date {
    fresh::today(&given(query, "tz").and_then(|name| Zone::named(&name).ok()).unwrap_or(Zone::UTC))
}

impl Schedule {
    pub(super) fn of_feed(query: &str) -> Result<Self> {
        let given = |name| given(query, name);
        let publish = given("publish").map_or(Ok(Publish::Daily), |text| text.parse())?;
        let start =
            given("start").map_or(Ok(A_MONDAY), |text| date(&text).map_err(|problem| problem.about("start")))?;
        let pairs = PARAMETERS.iter().filter_map(|&(name, ..)| Some((name, given(name)?))).collect();
        Ok(Self { calendar: Calendar { publish, today: today(query) }, start, pairs })
    }

    /// A game's link may have collected these keys from elsewhere, so a value that does not fit is ignored.
    pub(super) fn of_game(query: &str) -> Self {
        Self::of_feed(query).unwrap_or_else(|_| Self {
            calendar: Calendar { publish: Publish::Daily, today: today(query) },
            start: A_MONDAY,
            pairs: Pairs::new(),
        })
    }

    fn is_weekly(&self) -> bool {
        self.calendar.publish == Publish::Weekly
    }

    /// The index of the newest game.
    pub(super) fn newest(&self) -> u32 {
        self.calendar.games_out(self.start).saturating_sub(1)
    }

    /// The real id that a reserved one stands for. In a weekly game, `today` is this week's.
    pub(super) fn stand_in(&self, id: &str) -> Option<String> {
        let this_week = Id::of_date(self.start).after(self.newest() * Publish::Weekly.days());
        match this_week {
            Some(week) if self.is_weekly() && id.eq_ignore_ascii_case("today") => Some(week.to_string()),
            _ => fresh::stand_in(id, self.calendar.today),
        }
    }

    /// The page of a game or a pack. Until all of it is past, it leads neither to its answers nor to what comes next.
    pub(super) fn page(&self, job: Job, mut query: Pairs) -> GamePage {
        if self.is_weekly() {
            query.extend(self.pairs.clone());
        }
        let is_past = |first: &Id| first.after(job.games - 1).is_some_and(|last| self.calendar.is_past(&last));
        let stride = job.games.max(self.calendar.publish.days());
        let earlier = job.start.before(stride);
        GamePage {
            has_answers: job.has_answers() && is_past(&job.start),
            earlier_has_answers: job.has_answers()
                && job.start.date().is_some()
                && earlier.as_ref().is_some_and(is_past),
            earlier,
            later: job.start.after(stride).filter(|_| is_past(&job.start)),
            is_today: self.calendar.is_current(&job.start),
            ..GamePage::new(job.clone(), query)
        }
    }
}
