//! What all the pages around the games have in common, and the page that says why something is not there.

use serde::Serialize;

use super::{
    Site,
    data::{self, DeclaredMode},
};
use crate::{
    digest::{Digest, digest},
    html::{Bundle, with_labels},
    locale::{Locale, Strings},
    problem::Result,
};

/// Where a page stands, and what it loads.
pub(super) struct Placement<'a> {
    /// The way up from it to the top of the site.
    pub(super) root: &'a str,
    pub(super) bundle: Bundle,
    /// The language of its game. A page that has none is in English.
    pub(super) lang: Option<&'a str>,
}

/// The variables that every page has, beside its own.
#[derive(Serialize)]
struct Variables<'a, T> {
    site_title: &'a str,
    base_url: Option<&'a str>,
    root: &'a str,
    /// The ways to the page's one stylesheet and its one script, from the top of the site.
    style_path: String,
    script_path: String,
    has_server: bool,
    printed: bool,
    /// Whether the site has a game of the day or of the week.
    has_feature: bool,
    /// Whether a game of that is out, so that `home.html` shows it.
    has_home: bool,
    has_generator: bool,
    /// The codes of its languages, if it has only some.
    languages: Option<Vec<&'static str>>,
    /// The site's title, if it is the publisher's own.
    publisher: Option<&'a str>,
    modes: Vec<DeclaredMode>,
    /// The language that the page is written in, and whether that is its game's. The browser may change it.
    lang: &'a str,
    is_games_lang: bool,
    t: &'a Strings,
    #[serde(flatten)]
    own: T,
}

impl Site<'_> {
    /// Stands for what every page shows of the site around it.
    pub(super) fn surroundings(&self) -> Digest {
        let languages: Vec<_> = self.languages().iter().map(|locale| locale.code).collect();
        digest((self.printed, self.feed_path(), self.has_home(), self.has_generator, languages))
    }

    pub(super) fn page(&self, template: &str, root: &str, own: impl Serialize) -> Result<String> {
        self.page_at(Placement { root, bundle: Bundle::Site, lang: None }, template, own)
    }

    pub(super) fn page_at(&self, placement: Placement, template: &str, own: impl Serialize) -> Result<String> {
        let Placement { root, bundle, lang } = placement;
        let locale = lang.map_or_else(Locale::english, Locale::closest);
        let variables = Variables {
            lang: locale.code,
            is_games_lang: lang.is_some(),
            t: locale.strings(),
            site_title: self.theme.brand.title(),
            base_url: self.base_url.as_deref(),
            root,
            style_path: self.theme.style_path(bundle),
            script_path: self.theme.script_path(bundle),
            has_server: self.max_games.is_some(),
            printed: self.printed,
            has_feature: self.feed_path().is_some(),
            has_home: self.has_home(),
            has_generator: self.has_generator,
            languages: (!self.has_generator).then(|| self.languages().iter().map(|locale| locale.code).collect()),
            publisher: self.theme.brand.title.as_deref(),
            modes: data::modes(),
            own,
        };
        Ok(with_labels(&self.theme.render(template, &variables)?, locale.strings()))
    }

    /// A page that says why something is not there, `depth` folders below the top of the site.
    pub(crate) fn problem_page(&self, trouble: &Trouble, depth: usize) -> Result<String> {
        #[derive(Serialize)]
        struct Own<'a> {
            title: &'a str,
            #[serde(flatten)]
            trouble: &'a Trouble,
        }
        let title = &Locale::english().strings()[trouble.heading];
        self.page("problem.html", &"../".repeat(depth), Own { title, trouble })
    }
}

/// What a page says of a problem. All but `detail` are the keys of strings, so that the browser can translate them.
#[derive(Default, Serialize)]
pub(crate) struct Trouble {
    pub(crate) heading: &'static str,
    pub(crate) advice: Option<&'static str>,
    /// A date, an address, or the API's own message.
    pub(crate) detail: String,
    pub(crate) ways: Vec<Onward>,
}

/// A link that leads on from a problem.
#[derive(Serialize)]
pub(crate) struct Onward {
    pub(crate) label: &'static str,
    /// From the top of the site.
    pub(crate) path: String,
}
