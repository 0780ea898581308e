//! The one script and the one stylesheet that each of the site's pages loads.

use super::{EXTRA, Theme, fonts};

/// Every page's stylesheet begins with these.
const SHARED_STYLES: [&str; 5] = [fonts::STYLESHEET, "sheet.css", "colours.css", "site.css", "dark.css"];

/// A script in `static/bundles/`, which is made from the one of its name in `static/js/pages/`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bundle {
    /// For the pages that deal no game.
    Site,
    Generator,
    Play,
    Rules,
    /// For a puzzle in a blog's frame.
    Frame,
    /// For the home page of a site with a daily or weekly game.
    Home,
    /// For the API browser.
    Docs,
}

impl Bundle {
    pub(crate) const ALL: [Self; 7] =
        [Self::Site, Self::Generator, Self::Play, Self::Rules, Self::Frame, Self::Home, Self::Docs];

    fn name(self) -> &'static str {
        match self {
            Self::Site => "site",
            Self::Generator => "generator",
            Self::Play => "play",
            Self::Rules => "rules",
            Self::Frame => "frame",
            Self::Home => "home",
            Self::Docs => "docs",
        }
    }

    /// The name of its stylesheet, and what that has beside the styles of every page.
    fn styles(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Site | Self::Rules | Self::Docs => ("site", &[]),
            Self::Generator => ("generator", &["generator.css"]),
            Self::Play | Self::Frame | Self::Home => ("play", &["play.css", "puzzle.css"]),
        }
    }
}

impl Theme {
    /// The path of a file that only another program or other templates can change. It may be cached for good.
    pub(crate) fn permanent_path(&self, name: &str, ending: &str) -> String {
        format!("static/{name}.{}.{ending}", self.version)
    }

    pub(crate) fn script_path(&self, bundle: Bundle) -> String {
        self.permanent_path(bundle.name(), "js")
    }

    pub(crate) fn style_path(&self, bundle: Bundle) -> String {
        self.permanent_path(bundle.styles().0, "css")
    }

    pub(crate) fn script(&self, bundle: Bundle) -> &str {
        self.script_named(bundle.name())
    }

    /// Any script in `static/bundles/`, such as one that is written into a page.
    pub(crate) fn script_named(&self, name: &str) -> &str {
        &self.scripts[&format!("{name}.js")]
    }

    pub(crate) fn stylesheet(&self, bundle: Bundle) -> String {
        let names = SHARED_STYLES.iter().chain(bundle.styles().1).chain(&[EXTRA]);
        let lines = names.flat_map(|&name| self.assets[name].lines());
        // A user's styles may import others, which a browser allows only at the top.
        let (imports, rules): (Vec<_>, Vec<_>) = lines.partition(|line| line.trim_start().starts_with("@import"));
        [imports, rules].concat().join("\n")
    }

    /// The pieces of the bundled font, by their paths.
    pub(crate) fn font_files(&self) -> impl Iterator<Item = (String, &'static [u8])> {
        fonts::files(&self.version).map(|(path, font)| (format!("static/{path}"), font))
    }
}
