//! Every file of a site, and what each is made from.

use std::slice;

use sha2::{Digest, Sha256};

use super::{FEED_ENTRIES, GamePage, Pack, Site, Trouble, View, lock::Built, pack::newest, palette};
use crate::{
    digest::{digest, hex},
    job::Job,
    options::{Picture, Side},
    press::{Format, Press},
    problem::{Problem, Result},
    sheet::Volume,
};

pub(super) struct Output {
    pub(super) path: String,
    /// Files of one unit go to the same shard.
    pub(super) unit: usize,
    source: Source,
}

enum Source {
    /// A file that is made already.
    Bytes(Vec<u8>),
    Page(Box<GamePage>, View),
    Oembed(Box<GamePage>),
    Sheets(Box<Job>, Format),
    /// The games of a pack or of a month in one file.
    Volume(Vec<Job>, Format),
}

impl Output {
    pub(super) fn needs_chrome(&self) -> bool {
        matches!(self.source, Source::Sheets(_, format) | Source::Volume(_, format) if format.needs_chrome())
    }

    /// Whether its file in the folder shows another game than it would now.
    pub(super) fn is_outdated(&self, built: &Built) -> bool {
        let is_other = |job: &Job, index| built.contradicts(&job.id(index).to_string(), &job.single(index));
        match &self.source {
            Source::Sheets(job, _) => built.contradicts(self.path.split(['/', '.']).nth(1).unwrap_or_default(), job),
            Source::Volume(jobs, _) => jobs.iter().any(|job| (0..job.games).any(|index| is_other(job, index))),
            Source::Bytes(_) | Source::Page(..) | Source::Oembed(_) => false,
        }
    }
}

/// Plans and makes the files of a site.
pub(super) struct OutputBuilder<'a> {
    pub(super) site: &'a Site<'a>,
    pub(super) press: &'a Press,
}

/// The names of a game's page, which links lead to, and of the same page at its folder's address.
const PAGE_NAMES: [&str; 2] = ["/game.html", "/index.html"];

impl OutputBuilder<'_> {
    /// Every file of the site, with those that need Chrome even if it is not printed.
    pub(super) fn plan(&self, built: &Built) -> Result<Vec<Output>> {
        let site = self.site;
        let zone = &site.defaults.tz();
        let mut outputs = Vec::new();
        let mut add = |unit, stem: &str, files: Vec<(String, Source)>| {
            outputs.extend(files.into_iter().map(|(name, source)| Output {
                path: format!("{stem}{name}"),
                unit,
                source,
            }));
        };
        // A volume is printed before its games. Their PDFs then find all their pieces in the cache, and need no Chrome.
        for (unit, (name, jobs)) in (1..).zip(site.packs.iter().flat_map(Pack::volumes)) {
            let formats = [Format::Pdf].into_iter().chain((!site.printed).then_some(Format::Html));
            let file = |format: Format| (format!("{name}.{}", format.ending()), Source::Volume(jobs.clone(), format));
            add(unit, "packs/", formats.map(file).collect());
        }
        let games = site.packs.iter().flat_map(|pack| (0..pack.out).map(move |index| (pack, index)));
        for (unit, (pack, index)) in games.enumerate() {
            add(unit, &format!("games/{}", pack.job.id(index)), game_files(site, pack, index)?);
        }
        let shared = site.shared_files()?.into_iter().map(|file| (file.path, Source::Bytes(file.bytes)));
        add(0, "", shared.collect());
        let mut texts = Vec::new();
        if let Some(feature) = site.packs.iter().filter(|pack| pack.is_feature()).min_by_key(|pack| pack.date(0)) {
            let games = newest(site.packs);
            let today = games.first().map(|(pack, index)| linked_files(site, &pack.today_page(*index, zone)));
            add(0, "games/today", today.map_or_else(|| self.waiting_files(feature), Ok)?);
            let latest: Vec<_> = games.iter().take(FEED_ENTRIES).map(|(pack, index)| pack.page(*index)).collect();
            texts.push(("feed.xml".into(), site.feed(&feature.description, "", &latest, zone, &built.feed())?));
        }
        if site.base_url.is_some() {
            texts.push(("sitemap.xml".into(), site.sitemap()?));
        }
        // The catalogue comes last, so that an interrupted build links to nothing that is missing.
        texts.extend(site.listings()?);
        add(0, "", texts.into_iter().map(|(path, text)| (path, Source::Bytes(text.into()))).collect());
        Ok(outputs)
    }

    /// The today page and frame before the first game is out.
    fn waiting_files(&self, feature: &Pack) -> Result<Vec<(String, Source)>> {
        let detail = feature.date(0).to_string();
        let trouble = Trouble { heading: "site_coming_soon", advice: Some("site_starts"), detail, ways: Vec::new() };
        let page = self.site.problem_page(&trouble, 2)?;
        Ok(PAGE_NAMES
            .iter()
            .chain(&["/embed.html"])
            .map(|&name| (name.into(), Source::Bytes(page.clone().into())))
            .collect())
    }

    /// Changes whenever the file would, Chrome and the system's fonts aside.
    pub(super) fn fingerprint(&self, output: &Output) -> String {
        let program = &self.press.theme.version;
        let title = self.press.theme.brand.title();
        let of_sheets = |jobs: &[Job], format: Format| {
            let date = self.press.date.filter(|_| format == Format::Pdf);
            let title = (format == Format::Png || self.press.theme.overridden).then_some(title);
            digest((jobs, program, format, date, title, self.root_for(output, format), self.site.has_generator))
        };
        hex(&match &output.source {
            Source::Bytes(bytes) => Sha256::digest(bytes).into(),
            Source::Page(page, view) => digest((program, page, view, title, self.site.surroundings())),
            Source::Oembed(page) => digest((program, page, title, self.site.printed)),
            Source::Sheets(job, format) => of_sheets(slice::from_ref(&**job), *format),
            Source::Volume(jobs, format) => of_sheets(jobs, *format),
        })
    }

    pub(super) fn make(&self, output: &Output) -> Result<Vec<u8>> {
        let (jobs, format) = match &output.source {
            Source::Bytes(bytes) => return Ok(bytes.clone()),
            Source::Page(page, view) => return Ok(self.site.game_page(*view, page)?.into()),
            Source::Oembed(page) => {
                let address = self.site.base_url.as_deref().unwrap_or_default();
                return Ok(self.site.oembed(page, address, (u32::MAX, u32::MAX))?.into());
            }
            Source::Sheets(job, format) => (slice::from_ref(&**job), *format),
            Source::Volume(jobs, format) => (&jobs[..], *format),
        };
        let mut bytes = Vec::new();
        let written = match self.root_for(output, format) {
            Some(root) => self.press.theme.write_document(&Volume::of(jobs), Some(&root), &|| true, &mut bytes),
            None => self.press.write_volume(jobs, format, &|| true, &mut bytes),
        };
        written.map_err(|problem| problem.at(&output.path))?;
        if format == Format::Png && !format.shows_sheet(&jobs[0]) && !self.site.has_generator {
            return palette::indexed(&bytes).map_err(|error| Problem::failure(error.to_string()).at(&output.path));
        }
        Ok(bytes)
    }

    /// The way up from a file of sheets, if it shares the site's styles and fonts. Those are most of its size.
    fn root_for(&self, output: &Output, format: Format) -> Option<String> {
        (format == Format::Html && !self.site.has_generator).then(|| "../".repeat(output.path.matches('/').count()))
    }
}

/// What a link or a frame in a blog leads to, each by the rest of its name after the id.
fn linked_files(site: &Site, page: &GamePage) -> Vec<(String, Source)> {
    let views = PAGE_NAMES.map(|name| (name, View::Game)).into_iter().chain([("/embed.html", View::Frame)]);
    let pages = views.map(|(name, view)| (name, Source::Page(Box::new(page.clone()), view)));
    let sheets =
        [(".pdf", Format::Pdf), (".png", Format::Png), (".json", Format::Json), ("/sheets.html", Format::Html)];
    // A sheet may show a key, so a link's preview is always the card.
    let mut job = page.job.clone();
    job.look.picture = Picture::Card;
    let sheets = sheets.map(|(name, format)| (name, Source::Sheets(job.clone().into(), format)));
    let oembed = site.base_url.as_ref().map(|_| ("/oembed.json", Source::Oembed(Box::new(page.clone()))));
    sheets.into_iter().chain(pages).chain(oembed).map(|(name, source)| (name.into(), source)).collect()
}

fn game_files(site: &Site, pack: &Pack, index: u32) -> Result<Vec<(String, Source)>> {
    let page = pack.page(index);
    let job = &page.job;
    let mut files = vec![(".html".to_owned(), Source::Sheets(job.clone().into(), Format::Html))];
    let mut sides = if job.side == Side::All { job.sides().to_vec() } else { Vec::new() };
    if page.has_answers {
        sides.extend(job.variant.mode.spec().answers.filter(|_| job.side != Side::All));
        files.push(("/answers.html".into(), Source::Page(Box::new(page.clone()), View::Answers)));
    }
    files.extend(
        sides
            .into_iter()
            .map(|side| (format!("/{side}.pdf"), Source::Sheets(Job { side, ..job.clone() }.into(), Format::Pdf))),
    );
    if job.look.picture == Picture::Sheet {
        files.extend(picture_files(&page).map_err(|problem| problem.at(&pack.name))?);
    }
    files.extend(linked_files(site, &page));
    Ok(files)
}

/// Each side's sheet as an SVG and a PNG.
fn picture_files(page: &GamePage) -> Result<Vec<(String, Source)>> {
    let mut files = Vec::new();
    for side in page.pictured_sides() {
        for format in [Format::Svg, Format::Png] {
            let sheet = format.sheet_of(&Job { side, ..page.job.clone() })?;
            files.push((format!("/{side}.{}", format.ending()), Source::Sheets(sheet.into(), format)));
        }
    }
    Ok(files)
}
