//! The Atom feed of a daily or weekly game.

use serde::Serialize;

use super::{GamePage, Site, game_page::FilePaths};
use crate::{locale::Locale, options::Zone, problem::Result, sheet::path_segment};

/// A reader who comes back within this many games misses none.
pub(crate) const FEED_ENTRIES: usize = 30;

/// The variables of `feed.xml`.
#[derive(Serialize)]
struct Feed<'a> {
    /// A feed's id must be absolute, and a site with no base URL does not know its address.
    urn: String,
    description: &'a str,
    query: &'a str,
    entries: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    /// What a reader knows it by.
    urn: String,
    /// When it came out.
    updated: String,
    id: String,
    check: String,
    title: &'a str,
    day: String,
    lang: &'a str,
    labels: Labels,
    words: Vec<String>,
    clues: Vec<String>,
    paths: FilePaths,
}

#[derive(Serialize)]
struct Labels {
    game: &'static str,
    print: &'static str,
}

impl Site<'_> {
    /// The way to a static site's feed, if it has one.
    pub(super) fn feed_path(&self) -> Option<String> {
        self.packs.iter().any(|pack| pack.is_feature()).then(|| "feed.xml".to_owned())
    }

    /// The feed at `feed.xml` and `query`. The ids of its `games` are dates, the newest first.
    /// A game that is in the `earlier` text of this feed keeps its id there, so that no reader shows it twice.
    pub(crate) fn feed(
        &self,
        description: &str,
        query: &str,
        games: &[GamePage],
        zone: &Zone,
        earlier: &str,
    ) -> Result<String> {
        let own = Feed {
            urn: format!("urn:cluepad:{}", path_segment(&format!("{}{query}", self.theme.brand.title()))),
            description,
            query,
            entries: games.iter().filter_map(|page| self.entry(page, zone, earlier)).collect(),
        };
        self.xml("feed.xml", &self.base_url.as_ref().map(|url| format!("{url}/")).unwrap_or_default(), own)
    }

    fn entry<'a>(&self, page: &'a GamePage, zone: &Zone, earlier: &str) -> Option<Entry<'a>> {
        let job = &page.job;
        let game = job.games().next()?;
        let strings = Locale::closest(job.look.lang).strings();
        let clue = |(clue, answers): (&str, Vec<_>)| {
            if game.is_matching { clue.to_owned() } else { format!("{clue} ({})", answers.len()) }
        };
        let day = job.start.date()?;
        let stem = format!("urn:cluepad:{day}:{}", game.check);
        let known = earlier.split("<id>").filter_map(|rest| rest.split('<').next()).find(|id| id.starts_with(&stem));
        let titles = [self.theme.brand.title.as_deref().unwrap_or_default(), &job.look.title];
        let titled = titles.iter().filter(|title| !title.is_empty()).map(|title| format!(":{}", path_segment(title)));
        Some(Entry {
            urn: known.map_or_else(|| stem.clone() + &String::from_iter(titled), str::to_owned),
            updated: zone.start_of(day)?.to_string(),
            id: game.id(),
            check: game.check.clone(),
            title: &job.look.title,
            day: day.to_string(),
            lang: &job.words_lang,
            labels: Labels { game: &strings["game"], print: &strings["print"] },
            words: game.words().map(str::to_owned).collect(),
            clues: game.clues().map(clue).collect(),
            paths: page.paths(&job.start, self.printed, false),
        })
    }
}
