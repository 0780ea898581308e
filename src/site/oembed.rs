//! oEmbed, by which an editor turns the address of a game's page into its frame.

use serde::Serialize;
use serde_json::json;

use super::{GamePage, Site};
use crate::{
    job::{Job, to_query},
    json::to_text,
    locale::Locale,
    problem::Result,
};

/// A frame's size in CSS pixels. A puzzle needs room for its clues and its buttons too.
const WIDTH: u32 = 600;
const HEIGHT: u32 = 420;
const PUZZLE_HEIGHT: u32 = 640;
const PICTURE: (u32, u32) = (1200, 630);

/// The variables of `oembed.html`.
#[derive(Serialize)]
struct Frame<'a> {
    page: String,
    embed: String,
    name: &'a str,
    width: u32,
    height: u32,
}

pub(super) fn height(job: &Job) -> u32 {
    if job.source.supply.book.is_some() { PUZZLE_HEIGHT } else { HEIGHT }
}

impl Site<'_> {
    /// Where a page's oEmbed is. That must be a whole address, so a built site with no base URL has none.
    pub(super) fn oembed_link(&self, page: &GamePage) -> Option<String> {
        let address = self.base_url.as_deref().or(page.origin.as_deref())?;
        if self.max_games.is_none() {
            let id = if page.is_today { "today".into() } else { page.job.start.to_string() };
            return Some(format!("{address}/{}", page.path(&id, "oembed.json")));
        }
        let url = format!("{address}/{}", page.path(&page.job.start, "game.html"));
        Some(format!("{address}/oembed.json?{}", to_query(&[("url", url)])))
    }

    /// The answer for the site at `address`, within the `most` width and height that an editor takes.
    /// The frame of a page that `is_today` moves on each day.
    pub(crate) fn oembed(&self, page: &GamePage, address: &str, most: (u32, u32)) -> Result<String> {
        let job = &page.job;
        let strings = Locale::closest(job.look.lang).strings();
        let (id, game) = match page.is_today {
            true => ("today".into(), strings["site_todays_game"].clone()),
            false => (job.start.to_string(), format!("{} {}", strings["game"], job.start)),
        };
        let own_title = job.title(0, job.games);
        let title = if own_title.is_empty() { self.theme.brand.title() } else { &own_title };
        let name = &format!("{title} · {game}");
        let paths = page.paths(&id, self.printed, false);
        let whole = |path: &str| format!("{address}/{path}");
        let (width, height) = (WIDTH.min(most.0), height(job).min(most.1));
        let frame = Frame { page: whole(&paths.page), embed: whole(&paths.embed), name, width, height };
        let mut answer = json!({
            "version": "1.0",
            "type": "rich",
            "title": name,
            "provider_name": self.theme.brand.title(),
            "provider_url": whole(""),
            "html": self.theme.render("oembed.html", &frame)?.trim(),
            "width": width,
            "height": height,
        });
        if let Some(picture) = paths.picture.filter(|_| PICTURE.0 <= most.0 && PICTURE.1 <= most.1) {
            answer["thumbnail_url"] = whole(&picture).into();
            (answer["thumbnail_width"], answer["thumbnail_height"]) = (PICTURE.0.into(), PICTURE.1.into());
        }
        Ok(to_text(&answer))
    }
}
