//! The files that do not depend on any game: the main pages, and the scripts, styles, fonts and lists that pages load.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Site, catalogue::PackSummary, data, pages::Placement};
use crate::{
    html::{Bundle, Stencil},
    job::Job,
    json,
    options::{Mode, Side},
    problem::Result,
    sheet::{Document, Spot},
};

pub(crate) struct SharedFile {
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
    /// Whether its name changes with its contents, so that it may be cached for good.
    pub(crate) is_permanent: bool,
}

impl SharedFile {
    pub(crate) fn changing(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into(), is_permanent: false }
    }

    fn permanent((path, bytes): (String, impl Into<Vec<u8>>)) -> Self {
        Self { path, bytes: bytes.into(), is_permanent: true }
    }
}

/// The variables of the pages that deal games: `index.html`, `play.html` and `rules.html`.
#[derive(Serialize)]
struct Dealing {
    /// What their script needs to know, as JSON.
    data: String,
    blanks: Vec<Stencil>,
    /// Each mode's page of rules.
    rules: BTreeMap<&'static str, String>,
    has_standard_sheets: bool,
    packs: Vec<PackSummary>,
}

/// The variables of `404.html`.
#[derive(Serialize)]
struct NotFound<'a> {
    script: &'a str,
}

impl Site<'_> {
    /// A page comes after all that it loads, so that an interrupted build leaves none broken.
    pub(crate) fn shared_files(&self) -> Result<Vec<SharedFile>> {
        let theme = self.theme;
        let scripts = Bundle::ALL.map(|bundle| (theme.script_path(bundle), data::page_script(theme, bundle)));
        let styles = BTreeMap::from(Bundle::ALL.map(|bundle| (theme.style_path(bundle), theme.stylesheet(bundle))));
        let texts = scripts.into_iter().chain(styles).chain(data::built_in_scripts(theme));
        let mut files: Vec<_> =
            texts.chain(self.library.iter().map(data::list_script)).map(SharedFile::permanent).collect();
        files.extend(theme.font_files().map(SharedFile::permanent));
        // Beside the icon and the font's licence, these are the single stylesheets, which a user copies to change one.
        files.extend(
            theme.assets().iter().map(|(name, text)| SharedFile::changing(format!("static/{name}"), text.as_str())),
        );
        files.push(SharedFile::changing("wordlists.json", json::to_text(&json::lists(self.library))));
        for list in self.library.iter() {
            files.push(SharedFile::changing(format!("wordlists/{}.txt", list.name), list.words.to_text()));
        }
        files.extend(self.main_pages()?);
        Ok(files)
    }

    fn main_pages(&self) -> Result<Vec<SharedFile>> {
        let mut rules = BTreeMap::new();
        for &mode in Mode::ALL {
            let job = Job::example(mode)?;
            let document = Document::new(&job);
            rules.insert(mode.name(), self.theme.lone_page(&document, &document.page(Spot::Rules(Side::All)))?);
        }
        let mut own = Dealing {
            data: data::settings(self),
            blanks: self.theme.stencils()?,
            rules,
            has_standard_sheets: self.theme.stencil_warning().is_some(),
            packs: Vec::new(),
        };
        let page = |path: &str, template, bundle, own: &Dealing| {
            self.page_at(Placement { root: "", bundle, lang: None }, template, own)
                .map(|page| SharedFile::changing(path, page))
        };
        let mut pages = vec![
            page("print.html", "index.html", Bundle::Generator, &own)?,
            page("play.html", "play.html", Bundle::Play, &own)?,
            page("rules.html", "rules.html", Bundle::Rules, &own)?,
        ];
        // The home page is the generator, below any packs.
        own.packs = self.pack_summaries("games/");
        pages.push(page("index.html", "index.html", Bundle::Generator, &own)?);
        let not_found = NotFound { script: self.theme.script_named("not-found") };
        pages.push(SharedFile::changing("404.html", self.page("404.html", "", not_found)?));
        Ok(pages)
    }
}
