//! One pack of a site, and which of its games are out.

use std::{ops::Range, str::FromStr};

use jiff::civil::Date;

use super::GamePage;
use crate::{
    job::Job,
    problem::{Kind, Problem, Result, choose_from, quoted},
};

/// How often a feature has a new game.
#[derive(Clone, Copy, Debug)]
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

    /// How many games are out on `today`, if the first came out on `first` and there is no last.
    pub(crate) fn games_out(self, first: Date, today: Date) -> u32 {
        let days = first.until(today).map_or(-1, |span| span.get_days());
        u32::try_from(days).map_or(0, |days| days / self.days() + 1)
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

pub(crate) fn date(text: &str) -> Result<Date> {
    let refusal =
        || Problem::new(Kind::Input, format!("{} is not a date", quoted(text))).hint("Write it as 2027-01-31.");
    text.parse().ok().filter(|date: &Date| date.year() >= 0).ok_or_else(refusal)
}

pub(crate) struct Pack {
    pub(crate) name: String,
    /// Its name as a file's name.
    pub(super) slug: String,
    pub(super) description: String,
    /// All of its games, whether they are out or not.
    pub(crate) job: Job,
    /// Whether it is a feature, whose games come out one by one.
    pub(super) is_feature: bool,
    /// How many of its games are out, and how many of those are past: the next one is due, and so are their answers.
    pub(crate) out: u32,
    pub(super) past: u32,
}

/// The games of a feature that came out in one month.
pub(super) struct Month {
    /// The name of its page and of its volume, such as `daily-2027-01`.
    pub(super) name: String,
    pub(super) first_day: Date,
    pub(super) games: Range<u32>,
    /// Whether it will get no more games, and all of its answers are out.
    pub(super) is_whole: bool,
}

impl Pack {
    pub(super) fn new(name: String, slug: String, description: String, job: Job) -> Self {
        Self { name, slug, description, is_feature: false, out: job.games, past: job.games, job }
    }

    /// The pack as a feature, as it stands on `today`.
    pub(super) fn published(mut self, publish: Publish, today: Date) -> Result<Self> {
        self.job.step = publish.days();
        let Job { start, games, step, .. } = &self.job;
        let first = start.date().filter(|_| start.after((games - 1) * step).is_some()).ok_or_else(|| {
            Problem::input("id", "a pack that is published needs a date to start on")
                .hint(format!("Set start = \"{today}\"."))
        })?;
        let out = publish.games_out(first, today);
        let past = out.saturating_sub(1);
        Ok(Self { is_feature: true, out: out.min(*games), past: past.min(*games), ..self })
    }

    /// The game at `index` as its files have it. A feature's puzzle never has its answers with it.
    pub(super) fn game(&self, index: u32) -> Job {
        let job = self.job.single(index);
        if self.is_feature { Job { side: job.side_without_answers(), ..job } } else { job }
    }

    /// Whether the game at `index` is a puzzle whose answers are out.
    fn has_answers(&self, index: u32) -> bool {
        self.job.has_answers() && index < self.past
    }

    pub(super) fn page(&self, index: u32) -> GamePage {
        let earlier = index.checked_sub(1);
        GamePage {
            has_answers: self.has_answers(index),
            earlier: earlier.map(|index| self.job.id(index)),
            earlier_has_answers: earlier.is_some_and(|index| self.is_feature && self.has_answers(index)),
            later: (index + 1 < self.out).then(|| self.job.id(index + 1)),
            description: self.description.clone(),
            ..GamePage::new(self.game(index), String::new())
        }
    }

    pub(super) fn date(&self, index: u32) -> Date {
        self.job.id(index).date().expect("a feature's ids are dates")
    }

    /// The months of a feature so far, from the first.
    pub(super) fn months(&self) -> Vec<Month> {
        let indexes = Vec::from_iter(if self.is_feature { 0..self.out } else { 0..0 });
        let month_of = |index| self.date(index).first_of_month();
        let month = |run: &[u32]| {
            let (first_day, end) = (month_of(run[0]), run[0] + run.len() as u32);
            let name = format!("{}-{}", self.slug, first_day.strftime("%Y-%m"));
            Month { name, first_day, games: run[0]..end, is_whole: end <= self.past }
        };
        indexes.chunk_by(|&one, &next| month_of(one) == month_of(next)).map(month).collect()
    }

    /// The jobs that are printed whole, each with its file's name: the pack, or each month of a feature that is over.
    pub(super) fn volumes(&self) -> Vec<(String, Job)> {
        if !self.is_feature {
            return vec![(self.slug.clone(), self.job.clone())];
        }
        let volume = |month: Month| {
            let job =
                Job { start: self.job.id(month.games.start), games: month.games.len() as u32, ..self.job.clone() };
            (month.name, job)
        };
        self.months().into_iter().filter(|month| month.is_whole).map(volume).collect()
    }
}

/// The games of all the features that are out, the newest first, each as its pack and its index there.
pub(super) fn newest(packs: &[Pack]) -> Vec<(&Pack, u32)> {
    let features = packs.iter().filter(|pack| pack.is_feature);
    let mut games: Vec<_> = features.flat_map(|pack| (0..pack.out).map(move |index| (pack, index))).collect();
    games.sort_by_cached_key(|(pack, index)| std::cmp::Reverse(pack.date(*index)));
    games
}
