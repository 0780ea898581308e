//! One pack of a site, and which of its games are out.

use std::ops::Range;

use jiff::civil::Date;

use super::{Calendar, GamePage};
use crate::{
    job::Job,
    options::{Options, Pairs, Zone},
    problem::{Problem, Result},
};

pub(crate) struct Pack {
    pub(crate) name: String,
    /// Its name as a file's name.
    pub(super) slug: String,
    pub(super) description: String,
    /// All of its games as the config would deal them, whether they are out or not.
    pub(crate) job: Job,
    /// What that job was made from.
    pub(super) options: Options,
    /// The reserved id that the config gives as its start, if it does.
    pub(super) stand_in: Option<String>,
    /// Only a feature has one, and its games come out one by one.
    pub(super) calendar: Option<Calendar>,
    /// How many of its games are out.
    pub(crate) out: u32,
    /// The games that came out with other words or settings than the config has now.
    pub(super) kept: Vec<Kept>,
}

/// Some games of a feature, as they came out.
pub(super) struct Kept {
    pub(super) games: Range<u32>,
    /// The whole pack as it was dealt then, in today's looks.
    pub(super) job: Job,
    /// The value of `list` in the links that were printed then. A list that has changed since has a new name in the job.
    pub(super) list: Option<String>,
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
    /// The pack as a feature.
    pub(super) fn published(mut self, calendar: Calendar) -> Result<Self> {
        self.job.step = calendar.publish.days();
        let Job { start, games, step, .. } = &self.job;
        let first = start.date().filter(|_| start.after((games - 1) * step).is_some()).ok_or_else(|| {
            Problem::input("id", "a pack that is published needs a date to start on")
                .hint(format!("Set start = \"{}\".", calendar.today))
        })?;
        Ok(Self { calendar: Some(calendar), out: calendar.games_out(first).min(*games), ..self })
    }

    pub(super) fn is_feature(&self) -> bool {
        self.calendar.is_some()
    }

    pub(super) fn kept_at(&self, index: u32) -> Option<&Kept> {
        self.kept.iter().find(|kept| kept.games.contains(&index))
    }

    /// The job that deals the game at `index`.
    pub(super) fn job_at(&self, index: u32) -> &Job {
        self.kept_at(index).map_or(&self.job, |kept| &kept.job)
    }

    /// `games`, cut wherever another job deals them.
    pub(super) fn runs(&self, games: Range<u32>) -> Vec<Range<u32>> {
        let mut cuts: Vec<_> = self.kept.iter().flat_map(|kept| [kept.games.start, kept.games.end]).collect();
        cuts.retain(|cut| games.contains(cut));
        cuts.extend([games.start, games.end]);
        cuts.sort_unstable();
        cuts.dedup();
        cuts.windows(2).map(|ends| ends[0]..ends[1]).collect()
    }

    /// The game at `index` as its files have it. A feature's puzzle never has its answers with it.
    pub(super) fn game(&self, index: u32) -> Job {
        let job = self.job_at(index).single(index);
        if self.is_feature() { Job { side: job.side_without_answers(), ..job } } else { job }
    }

    /// The same with the runs and the title of the pack, from which each later game follows, and without any names.
    pub(super) fn pattern(&self, index: u32) -> Job {
        let whole = self.job_at(index);
        let mut job = Job { grading: whole.part(index..index + 1).grading, ..self.game(index) };
        job.look.title.clone_from(&whole.look.title);
        job.names.list.clear();
        job
    }

    fn is_past(&self, index: u32) -> bool {
        self.calendar.is_none_or(|calendar| calendar.is_past(&self.job.id(index)))
    }

    /// Whether the game at `index` is a puzzle whose answers are out.
    fn has_answers(&self, index: u32) -> bool {
        self.job_at(index).has_answers() && self.is_past(index)
    }

    pub(super) fn page(&self, index: u32) -> GamePage {
        let earlier = index.checked_sub(1);
        GamePage {
            has_answers: self.has_answers(index),
            earlier: earlier.map(|index| self.job.id(index)),
            earlier_has_answers: earlier.is_some_and(|index| self.is_feature() && self.has_answers(index)),
            later: (index + 1 < self.out).then(|| self.job.id(index + 1)),
            description: self.description.clone(),
            ..GamePage::new(self.game(index), Pairs::new())
        }
    }

    /// The same as the newest game's, which is stale once the next is due in `zone`.
    pub(super) fn today_page(&self, index: u32, zone: &Zone) -> GamePage {
        let next = self.job.id(index).after(self.job.step).and_then(|id| zone.start_of(id.date()?));
        GamePage { is_today: true, stale_from: next, ..self.page(index) }
    }

    pub(super) fn date(&self, index: u32) -> Date {
        self.job.id(index).date().expect("a feature's ids are dates")
    }

    /// The months of a feature so far, from the first.
    pub(super) fn months(&self) -> Vec<Month> {
        let indexes = Vec::from_iter(if self.is_feature() { 0..self.out } else { 0..0 });
        let month_of = |index| self.date(index).first_of_month();
        let month = |run: &[u32]| {
            let first_day = month_of(run[0]);
            let end = run[0] + run.len() as u32;
            let name = format!("{}-{}", self.slug, first_day.strftime("%Y-%m"));
            Month { name, first_day, games: run[0]..end, is_whole: self.is_past(end - 1) }
        };
        indexes.chunk_by(|&one, &next| month_of(one) == month_of(next)).map(month).collect()
    }

    /// The games that are printed together, each with its file's name: the pack, or each month of a feature that is over.
    pub(super) fn volumes(&self) -> Vec<(String, Vec<Job>)> {
        if !self.is_feature() {
            return vec![(self.slug.clone(), vec![self.job.clone()])];
        }
        let part = |games: Range<u32>| self.job_at(games.start).part(games);
        let volume = |month: Month| (month.name, self.runs(month.games).into_iter().map(part).collect());
        self.months().into_iter().filter(|month| month.is_whole).map(volume).collect()
    }
}

/// The games of all the features that are out, the newest first, each as its pack and its index there.
pub(super) fn newest(packs: &[Pack]) -> Vec<(&Pack, u32)> {
    let features = packs.iter().filter(|pack| pack.is_feature());
    let mut games: Vec<_> = features.flat_map(|pack| (0..pack.out).map(move |index| (pack, index))).collect();
    games.sort_by_cached_key(|(pack, index)| std::cmp::Reverse(pack.date(*index)));
    games
}
