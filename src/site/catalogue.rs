//! The pages that list a built site's games: its catalogue, its archive and its sitemap.

use serde::Serialize;

use super::{Pack, Site, pack::Month};
use crate::{
    press::Format,
    problem::Result,
    sheet::{Document, path_segment},
};

/// The catalogue shows this many of a feature's games, and the archive has them all.
const LATEST: u32 = 4;

/// What the home page and the catalogue say of a pack.
#[derive(Serialize)]
pub(super) struct PackSummary {
    name: String,
    slug: String,
    /// Its slug as a part of a link.
    path: String,
    description: String,
    mode: &'static str,
    list: String,
    count: u32,
    start: String,
    layout: &'static str,
    paper: String,
    volume: Option<String>,
    games: Vec<GameLink>,
    months: Vec<MonthLink>,
}

#[derive(Serialize)]
pub(super) struct GameLink {
    pub(super) id: String,
    /// A puzzle's check, by which the browser finds how far its reader has come.
    pub(super) check: Option<String>,
    /// The way to its folder from the page, and from the top of the site.
    path: String,
    file: String,
}

#[derive(Serialize)]
struct MonthLink {
    title: String,
    day: String,
    path: String,
}

/// The variables of `archive.html`.
#[derive(Serialize)]
struct Archive<'a> {
    name: &'a str,
    month: String,
    day: String,
    games: Vec<GameLink>,
    volume: Option<String>,
}

/// The variables of `catalogue.html`.
#[derive(Serialize)]
struct Catalogue {
    packs: Vec<PackSummary>,
}

/// The variables of `sitemap.xml`.
#[derive(Serialize)]
struct Sitemap {
    paths: Vec<String>,
}

fn month_title(month: &Month) -> String {
    month.first_day.strftime("%B %Y").to_string()
}

fn archive_path(month: &Month) -> String {
    format!("archive/{}.html", path_segment(&month.name))
}

/// `folder` is the way from the page to `games/`.
pub(super) fn shelf(pack: &Pack, games: impl Iterator<Item = u32>, folder: &str) -> Vec<GameLink> {
    let game = |index| {
        let id = pack.job.id(index);
        let segment = path_segment(&id);
        let job = pack.job_at(index);
        let check = job.source.supply.book.is_some().then(|| job.deal(index).check);
        GameLink { id: id.to_string(), check, path: format!("{folder}{segment}"), file: format!("games/{segment}") }
    };
    games.map(game).collect()
}

impl Site<'_> {
    /// The format of a pack's file.
    fn volume_format(&self) -> Format {
        if self.printed { Format::Pdf } else { Format::Html }
    }

    fn volume_path(&self, name: &str) -> String {
        format!("packs/{}.{}", path_segment(&name), self.volume_format().ending())
    }

    /// `folder` is the way from the page to `games/`.
    pub(super) fn pack_summaries(&self, folder: &str) -> Vec<PackSummary> {
        let summary = |pack: &Pack| {
            let Pack { name, slug, description, job, out, .. } = pack;
            let latest = out.saturating_sub(LATEST)..*out;
            let month = |month: &Month| MonthLink {
                title: month_title(month),
                day: month.first_day.to_string(),
                path: archive_path(month),
            };
            PackSummary {
                name: name.clone(),
                slug: slug.clone(),
                path: path_segment(slug),
                description: description.clone(),
                mode: job.variant.mode.name(),
                list: Document::new(job).style.list,
                count: *out,
                start: job.start.to_string(),
                layout: job.look.layout.name(),
                paper: job.look.paper.to_string(),
                volume: (!pack.is_feature()).then(|| self.volume_path(slug)),
                games: if pack.is_feature() { shelf(pack, latest.rev(), folder) } else { shelf(pack, 0..*out, folder) },
                months: pack.months().iter().rev().map(month).collect(),
            }
        };
        self.packs.iter().map(summary).collect()
    }

    /// `root` and `folder` are the ways from the page to the top of the site and to `games/`.
    pub(super) fn catalogue(&self, root: &str, folder: &str) -> Result<String> {
        self.page("catalogue.html", root, Catalogue { packs: self.pack_summaries(folder) })
    }

    /// The catalogue and the archive, by their paths.
    pub(super) fn listings(&self) -> Result<Vec<(String, String)>> {
        let mut files = Vec::new();
        for pack in self.packs {
            for month in pack.months() {
                let own = Archive {
                    name: &pack.name,
                    month: month_title(&month),
                    day: month.first_day.to_string(),
                    games: shelf(pack, month.games.clone(), "../games/"),
                    volume: month.is_whole.then(|| self.volume_path(&month.name)),
                };
                files.push((format!("archive/{}.html", month.name), self.page("archive.html", "../", own)?));
            }
        }
        for (path, root, folder) in [("catalogue.html", "", "games/"), ("games/index.html", "../", "")] {
            files.push((path.into(), self.catalogue(root, folder)?));
        }
        Ok(files)
    }

    pub(super) fn sitemap(&self) -> Result<String> {
        let mut paths = ["catalogue.html", "print.html", "play.html", "rules.html"].map(String::from).to_vec();
        for pack in self.packs {
            paths.extend(pack.months().iter().map(archive_path));
            paths.extend((0..pack.out).map(|index| format!("games/{}/game.html", path_segment(&pack.job.id(index)))));
        }
        self.xml("sitemap.xml", "", Sitemap { paths })
    }
}
