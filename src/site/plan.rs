//! Every file of a site, and what each is made from.

use sha2::{Digest, Sha256};

use super::{GamePage, Site, config::Pack, manifest::hex};
use crate::{
    job::Job,
    options::Side,
    press::{Format, Press},
    problem::Result,
};

pub(super) struct Output {
    pub(super) path: String,
    /// Files of one unit go to the same shard.
    pub(super) unit: usize,
    source: Source,
}

enum Source {
    Text(String),
    /// A game's page, by its template.
    Page(Job, &'static str),
    Sheets(Job, Format),
}

/// What the files are made with.
pub(super) struct Maker<'a> {
    pub(super) site: &'a Site<'a>,
    pub(super) press: &'a Press,
    /// Whether the site has PDFs and pictures.
    pub(super) printed: bool,
}

impl Maker<'_> {
    pub(super) fn plan(&self, packs: &[Pack]) -> Result<Vec<Output>> {
        let mut outputs = Vec::new();
        let games = packs.iter().flat_map(|pack| (0..pack.job.games).map(|index| pack.job.single(index)));
        for (unit, job) in games.enumerate() {
            let mut add = |name: String, source| {
                outputs.push(Output { path: format!("games/{}{name}", job.start), unit, source })
            };
            for format in Format::ALL.into_iter().filter(|format| self.printed || !format.needs_chrome()) {
                add(format!(".{}", format.ending()), Source::Sheets(job.clone(), format));
            }
            for &side in job.sides().iter().filter(|_| self.printed && job.side == Side::All) {
                add(format!("/{side}.pdf"), Source::Sheets(Job { side, ..job.clone() }, Format::Pdf));
            }
            add("/index.html".into(), Source::Page(job.clone(), "game.html"));
            add("/embed.html".into(), Source::Page(job.clone(), "embed.html"));
        }
        let format = if self.printed { Format::Pdf } else { Format::Html };
        for (unit, pack) in packs.iter().enumerate() {
            let path = format!("packs/{}.{}", pack.slug, format.ending());
            outputs.push(Output { path, unit: unit + 1, source: Source::Sheets(pack.job.clone(), format) });
        }
        // The catalogue comes last, so that an interrupted build links to nothing that is missing.
        let mut texts = self.site.shared_files()?;
        if self.site.base_url.is_some() {
            texts.push(("sitemap.xml".into(), self.site.sitemap(packs)?));
        }
        texts.push(("games/index.html".into(), self.site.catalogue(packs, self.printed)?));
        outputs.extend(texts.into_iter().map(|(path, text)| Output { path, unit: 0, source: Source::Text(text) }));
        Ok(outputs)
    }

    /// Changes whenever the file would, Chrome and the system's fonts aside.
    pub(super) fn fingerprint(&self, output: &Output) -> String {
        let program = (env!("CARGO_PKG_VERSION"), env!("CLUEPAD_SOURCES"), self.press.theme.digest);
        hex(&match &output.source {
            Source::Text(text) => Sha256::digest(text).into(),
            Source::Page(job, template) => job.digest((program, template, self.site.title, self.printed)),
            Source::Sheets(job, format) => {
                job.digest((program, format, self.press.date.filter(|_| *format == Format::Pdf)))
            }
        })
    }

    pub(super) fn make(&self, output: &Output) -> Result<Vec<u8>> {
        match &output.source {
            Source::Text(text) => Ok(text.clone().into()),
            Source::Page(job, template) => {
                Ok(self.site.game_page(template, &GamePage { job, query: "", printed: self.printed })?.into())
            }
            Source::Sheets(job, format) => {
                self.press.make(job, *format, &|| true).map_err(|problem| problem.at(&output.path))
            }
        }
    }
}
