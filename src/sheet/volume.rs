//! What one file holds: the pages of one job, or of several in a row.

use super::Document;
use crate::job::Job;

/// Its parts are on paper of one size, and there is at least one.
pub(crate) struct Volume<'a> {
    pub(crate) parts: Vec<Document<'a>>,
}

impl<'a> Volume<'a> {
    pub(crate) fn of(jobs: &'a [Job]) -> Self {
        Self { parts: jobs.iter().map(Document::new).collect() }
    }

    /// The part whose paper and language stand for the whole.
    pub(crate) fn first(&self) -> &Document<'a> {
        &self.parts[0]
    }

    /// Each leaf, as the index of its part and its index there.
    pub(crate) fn leaves(&self) -> Vec<(usize, usize)> {
        let leaves = |(index, part): (usize, &Document)| (0..part.leaves.len()).map(move |leaf| (index, leaf));
        self.parts.iter().enumerate().flat_map(leaves).collect()
    }

    pub(crate) fn leaf_count(&self) -> usize {
        self.parts.iter().map(|part| part.leaves.len()).sum()
    }

    pub(crate) fn title(&self) -> String {
        let first = self.first();
        let title = format!("{} · {}", first.name(), first.public_name(0));
        match &self.parts[..] {
            [only] if only.job.games == 1 => title,
            [.., last] => format!("{title} – {}", last.public_name(last.job.games - 1)),
            [] => title,
        }
    }

    /// A name for each game, and the first leaf that it is on.
    pub(crate) fn bookmarks(&self) -> Vec<(String, usize)> {
        let mut bookmarks = Vec::new();
        let mut leaves_before = 0;
        for part in &self.parts {
            bookmarks.extend(part.bookmarks().into_iter().map(|(name, leaf)| (name, leaves_before + leaf)));
            leaves_before += part.leaves.len();
        }
        bookmarks
    }
}
