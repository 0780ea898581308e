//! The pages around the games.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Site, data};
use crate::{
    html::with_labels,
    job::Job,
    json,
    locale::{Locale, Strings},
    options::{Mode, Side},
    problem::Result,
    sheet::{Document, Spot},
};

/// The variables that every page has, beside its own.
#[derive(Serialize)]
struct Variables<'a, T> {
    site_title: &'a str,
    base_url: Option<&'a str>,
    /// The way up from this page to the top of the site.
    root: &'a str,
    has_server: bool,
    printed: bool,
    /// Whether the site has a game of the day or of the week.
    has_feature: bool,
    modes: Vec<Value>,
    /// The language that the page is written in, and whether that is its game's. The browser may change it.
    lang: &'a str,
    is_games_lang: bool,
    t: &'a Strings,
    #[serde(flatten)]
    own: T,
}

impl Site<'_> {
    pub(super) fn page(&self, template: &str, root: &str, own: impl Serialize) -> Result<String> {
        self.page_in(None, template, root, own)
    }

    /// A page in the language of its game, or in English if it has none.
    pub(super) fn page_in(
        &self,
        lang: Option<&str>,
        template: &str,
        root: &str,
        own: impl Serialize,
    ) -> Result<String> {
        let locale = lang.map_or_else(Locale::english, Locale::closest);
        let variables = Variables {
            lang: locale.code,
            is_games_lang: lang.is_some(),
            t: locale.strings(),
            site_title: self.theme.brand.title(),
            base_url: self.base_url.as_deref(),
            root,
            has_server: self.max_games.is_some(),
            printed: self.printed,
            has_feature: self.feed_path().is_some(),
            modes: data::modes(),
            own,
        };
        Ok(with_labels(&self.theme.render(template, &variables)?, locale.strings()))
    }

    /// Every file that does not depend on a game, by its path.
    pub(crate) fn shared_files(&self) -> Result<Vec<(String, String)>> {
        let mut rules = BTreeMap::new();
        for &mode in Mode::ALL {
            let job = Job::example(mode)?;
            let document = Document::new(&job);
            rules.insert(mode.name(), self.theme.lone_page(&document, &document.page(Spot::Rules(Side::All)))?);
        }
        let has_standard_sheets = self.theme.stencil_warning().is_some();
        let mut own = json!({ "blanks": self.theme.stencils()?, "rules": rules, "has_standard_sheets": has_standard_sheets, "packs": [] });
        let mut files = Vec::new();
        for (path, template) in [("print.html", "index.html"), ("play.html", "play.html"), ("rules.html", "rules.html")]
        {
            files.push((path.to_owned(), self.page(template, "", &own)?));
        }
        // The home page is the generator, below any packs.
        own["packs"] = self.pack_summaries("games/").into();
        files.push(("index.html".into(), self.page("index.html", "", &own)?));
        let not_found = json!({ "script": self.theme.assets()["js/not-found.js"] });
        files.push(("404.html".into(), self.page("404.html", "", not_found)?));
        files.extend(self.theme.assets().iter().map(|(name, text)| (format!("static/{name}"), text.clone())));
        files.push(("static/data.js".into(), data::settings(self)));
        files.extend(data::language_files());
        files.extend(data::picture_files());
        files.push(("wordlists.json".into(), json::to_text(&json::lists(self.library))));
        for list in self.library.iter() {
            files.push((format!("wordlists/{}.txt", list.name), list.words.to_text()));
            files.push((format!("wordlists/{}.js", list.name), data::list(list)));
            files.extend(data::book(list).map(|book| (format!("wordlists/clues/{}.js", list.name), book)));
        }
        Ok(files)
    }

    /// A page that says why something is not there, `depth` folders below the top of the site.
    pub(crate) fn problem_page(&self, trouble: &Trouble, depth: usize) -> Result<String> {
        let ways: Vec<_> = trouble.ways.iter().map(|(label, path)| json!({ "label": label, "path": path })).collect();
        let Trouble { heading, advice, detail, .. } = trouble;
        let title = &Locale::english().strings()[*heading];
        let own = json!({ "title": title, "heading": heading, "advice": advice, "detail": detail, "ways": ways });
        self.page("problem.html", &"../".repeat(depth), own)
    }
}

/// What a page says of a problem. All but `detail` are the keys of strings, so that the browser can translate them.
#[derive(Default)]
pub(crate) struct Trouble {
    pub(crate) heading: &'static str,
    pub(crate) advice: Option<&'static str>,
    /// A date, an address, or the API's own message.
    pub(crate) detail: String,
    /// The ways on, each with a path from the top of the site.
    pub(crate) ways: Vec<(&'static str, String)>,
}
