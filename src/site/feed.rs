//! The Atom feed of a daily or weekly game.

use serde_json::json;

use super::{GamePage, Site};
use crate::{locale::Locale, problem::Result, sheet::path_segment};

/// A reader who comes back within this many games misses none.
pub(crate) const FEED_ENTRIES: usize = 30;

impl Site<'_> {
    /// The way to a static site's feed, if it has one.
    pub(super) fn feed_path(&self) -> Option<String> {
        self.packs.iter().any(|pack| pack.is_feature()).then(|| "feed.xml".to_owned())
    }

    /// The feed at `feed.xml` and `query`. The ids of its `games` are dates, the newest first.
    pub(crate) fn feed(&self, description: &str, query: &str, games: &[GamePage]) -> Result<String> {
        let entry = |page: &GamePage| {
            let (job, game) = (&page.job, page.job.games().next()?);
            let clues: Vec<_> =
                game.clues.iter().map(|clue| format!("{} ({})", clue.entry.face.word, clue.answers.len())).collect();
            let labels = Locale::closest(job.look.lang).strings();
            Some(json!({
                "id": game.id(),
                "check": game.check(),
                "title": job.look.title,
                "day": job.start.date()?.to_string(),
                "lang": job.words_lang(),
                "labels": { "game": labels["game"], "print": labels["print"] },
                "words": game.words().collect::<Vec<_>>(),
                "clues": clues,
                "paths": page.paths(&job.start, self.printed, false),
            }))
        };
        let own = json!({
            // A feed's id must be absolute, and a site with no base URL does not know its address.
            "urn": format!("urn:cluepad:{}", path_segment(&format!("{}{query}", self.theme.brand.title()))),
            "description": description,
            "query": query,
            "entries": games.iter().filter_map(entry).collect::<Vec<_>>(),
        });
        self.page("feed.xml", &self.base_url.as_ref().map(|url| format!("{url}/")).unwrap_or_default(), own)
    }
}
