//! The files that do not depend on any game: the main pages, and the scripts, styles, fonts and lists that pages load.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Site, catalogue::PackSummary, data, pages::Placement};
use crate::{
    html::{Bundle, Stencil},
    job::Job,
    json,
    options::Side,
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
        let scripts = self.bundles().map(|bundle| (theme.script_path(bundle), data::page_script(theme, bundle)));
        let styles =
            BTreeMap::from_iter(self.bundles().map(|bundle| (theme.style_path(bundle), theme.stylesheet(bundle))));
        let texts = scripts.chain(styles).chain(data::built_in_scripts(self));
        let lists = self.lists();
        let mut files: Vec<_> =
            texts.chain(lists.iter().copied().map(data::list_script)).map(SharedFile::permanent).collect();
        files.extend(theme.font_files().map(SharedFile::permanent));
        // Beside the icon and the font's licence, these are the single stylesheets, which a user copies to change one.
        files.extend(
            theme.assets().iter().map(|(name, text)| SharedFile::changing(format!("static/{name}"), text.as_str())),
        );
        let entries: Vec<_> = lists.iter().copied().map(json::ListEntry::of).collect();
        files.push(SharedFile::changing("wordlists.json", json::to_text(&entries)));
        for list in lists {
            files.push(SharedFile::changing(format!("wordlists/{}.txt", list.name), list.words.to_text()));
        }
        files.extend(self.main_pages()?);
        Ok(files)
    }

    fn main_pages(&self) -> Result<Vec<SharedFile>> {
        // Without the generator, the rules are not made in the browser. They are in the language of the first pack.
        let lang = self.packs.first().filter(|_| !self.has_generator).map(|pack| pack.job.look.lang);
        let mut rules = BTreeMap::new();
        for mode in self.modes() {
            let mut job = Job::example(mode)?;
            job.look.lang = lang.unwrap_or(job.look.lang);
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
        let page =
            |template, bundle, lang, own: &Dealing| self.page_at(Placement { root: "", bundle, lang }, template, own);
        let play = page("play.html", Bundle::Play, None, &own)?;
        let (print, rules, index) = if self.has_generator {
            let print = page("index.html", Bundle::Generator, None, &own)?;
            let rules = page("rules.html", Bundle::Rules, None, &own)?;
            own.packs = self.pack_summaries("games/");
            (print, rules, page("index.html", Bundle::Generator, None, &own)?)
        } else {
            let catalogue = self.catalogue("", "games/")?;
            (catalogue.clone(), page("rules.html", Bundle::Site, lang, &own)?, catalogue)
        };
        // A site with a feature opens on its newest game. Any other has its packs there, above the generator.
        let home = self.home()?;
        let index = home.clone().unwrap_or(index);
        let named = [("print.html", print), ("play.html", play), ("rules.html", rules), ("index.html", index)];
        let named = named.into_iter().chain(home.map(|home| ("home.html", home)));
        let mut pages: Vec<_> = named.map(|(path, page)| SharedFile::changing(path, page)).collect();
        let not_found = NotFound { script: self.theme.script_named("not-found") };
        pages.push(SharedFile::changing("404.html", self.page("404.html", "", not_found)?));
        Ok(pages)
    }
}
