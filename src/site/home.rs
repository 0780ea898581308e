//! The home page of a site with a daily or weekly game, which opens on the newest one.

use serde::Serialize;

use super::{
    Pack, Publish, Site, View,
    catalogue::{GameLink, PackSummary, shelf},
    data::in_page,
    pack::newest,
};
use crate::problem::Result;

/// So many games before the newest are listed, and the archive has them all.
const RECENT: usize = 7;

/// The variable `home` of `home.html`.
#[derive(Serialize)]
pub(super) struct Home {
    is_weekly: bool,
    /// The way to the feature in the catalogue.
    archive: String,
    recent: Vec<GameLink>,
    /// The id and the check of every puzzle so far, the newest first, as JSON. The reader's streak follows from them.
    history: String,
    /// The site's other packs.
    packs: Vec<PackSummary>,
}

impl Site<'_> {
    pub(super) fn has_home(&self) -> bool {
        self.packs.iter().any(|pack| pack.is_feature() && pack.out > 0)
    }

    pub(super) fn home(&self) -> Result<Option<String>> {
        let games = newest(self.packs);
        let Some(&(pack, index)) = games.first() else { return Ok(None) };
        let link = |&(pack, index): &(&Pack, u32)| shelf(pack, index..=index, "games/");
        let links: Vec<_> = games.iter().flat_map(link).collect();
        let history: Vec<_> = links.iter().filter_map(|link| Some([&link.id, link.check.as_ref()?])).collect();
        let summaries = self.pack_summaries("games/").into_iter().zip(self.packs);
        let home = Home {
            is_weekly: pack.calendar.is_some_and(|calendar| calendar.publish == Publish::Weekly),
            archive: format!("catalogue.html#pack-{}", crate::sheet::path_segment(&pack.slug)),
            history: in_page(&history),
            recent: links.into_iter().skip(1).take(RECENT).collect(),
            packs: summaries.filter(|(_, other)| other.slug != pack.slug).map(|(summary, _)| summary).collect(),
        };
        self.game_page_with(View::Frame, &pack.today_page(index, &self.defaults.tz()), Some(home)).map(Some)
    }
}
