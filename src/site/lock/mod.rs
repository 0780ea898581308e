//! Keeps a build from changing a game that is out.
//!
//! A game is out if the lock covers it, or else if the output folder has it. A feature keeps such games, and deals only
//! its later ones as the config now says. Any other pack stops the build.

mod built;
mod deal;
mod file;
mod hold;

use std::path::Path;

use self::file::Run;
pub(crate) use self::{built::Built, file::Lock, hold::Redeal};
use crate::problem::Result;

/// What earlier builds have left.
pub(crate) struct History {
    /// A build with no config has none.
    pub(crate) lock: Option<Lock>,
    pub(crate) built: Built,
}

impl History {
    pub(crate) fn read(config: Option<&Path>, out: &Path) -> Result<Self> {
        Ok(Self { lock: config.map(Lock::beside).transpose()?, built: Built::new(out) })
    }

    fn runs(&self) -> &[Run] {
        self.lock.as_ref().map_or(&[], |lock| &lock.runs)
    }

    /// The id that the pack `name` was given when it first had `start = "random"`.
    pub(super) fn random_start(&self, name: &str) -> Option<String> {
        let run = self.runs().iter().find(|run| run.pack == name && run.start.as_deref() == Some("random"));
        run.map(|run| run.from.clone())
    }

    /// The day on which the feature `name` began, if it has. One that had `start = "today"` may have been renamed.
    pub(super) fn first_day(&self, name: &str) -> Option<String> {
        let features = || self.runs().iter().filter(|run| run.publish.is_some());
        let renamed = || features().find(|run| run.start.as_deref() == Some("today"));
        let run = features().find(|run| run.pack == name).or_else(renamed);
        run.map(|run| run.from.clone()).or_else(|| self.built.first_date(name))
    }
}
