//! The options that change how a game looks, and never the game.

use crate::options::{BlackSymbol, Case, Ink, Layout, Options, Pairs, Paper, Picture, TargetSymbol, without_defaults};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Look {
    pub(crate) paper: Paper,
    pub(crate) layout: Layout,
    pub(crate) large: bool,
    pub(crate) rules: bool,
    pub(crate) lang: &'static str,
    /// The language of the own words, if it was chosen.
    pub(crate) words_lang: Option<String>,
    pub(crate) case: Case,
    pub(crate) hints: bool,
    pub(crate) target: TargetSymbol,
    pub(crate) black: BlackSymbol,
    pub(crate) ink: Ink,
    pub(crate) title: String,
    pub(crate) picture: Picture,
    pub(crate) dpi: u32,
}

impl Look {
    /// The sheet is in `list_lang` unless the options choose a language.
    pub(crate) fn new(options: &Options, list_lang: &'static str) -> Self {
        Self {
            paper: options.paper(),
            layout: options.layout(),
            large: options.large(),
            rules: options.rules(),
            lang: options.lang.map_or(list_lang, |lang| lang.0),
            words_lang: options.words_lang.as_ref().map(ToString::to_string),
            case: options.case(),
            hints: options.hints(),
            target: options.target(),
            black: options.black(),
            ink: options.ink(),
            title: options.title.as_ref().map(ToString::to_string).unwrap_or_default(),
            picture: options.picture(),
            dpi: options.dpi().0,
        }
    }

    /// The options that give this look, but for the sheet's language.
    pub(crate) fn settings(&self) -> Pairs {
        let mut pairs = without_defaults(vec![
            ("paper", self.paper.to_string()),
            ("layout", self.layout.to_string()),
            ("rules", self.rules.to_string()),
            ("case", self.case.to_string()),
            ("hints", self.hints.to_string()),
            ("target", self.target.to_string()),
            ("black", self.black.to_string()),
            ("large", self.large.to_string()),
            ("ink", self.ink.to_string()),
            ("picture", self.picture.to_string()),
            ("dpi", self.dpi.to_string()),
        ]);
        pairs.extend(self.words_lang.clone().map(|tag| ("words-lang", tag)));
        pairs.extend((!self.title.is_empty()).then(|| ("title", self.title.clone())));
        pairs
    }

    /// The width and height of the paper in millimetres, as it goes through the printer.
    pub(crate) fn leaf_size(&self) -> (f64, f64) {
        let (short, long) = self.paper.size();
        if self.layout.pages_a_leaf() == 1 { (short, long) } else { (long, short) }
    }

    /// One page's size against A4.
    pub(crate) fn scale(&self) -> f64 {
        let (width, height) = self.leaf_size();
        let (a4_width, a4_height) = Paper::A4.size();
        let page_width = width / self.layout.pages_a_leaf() as f64;
        // Three decimals come out the same in the browser.
        (f64::min(page_width / a4_width, height / a4_height) * 1000.0).round() / 1000.0
    }
}
