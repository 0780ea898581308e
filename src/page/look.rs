//! The options that change how a game looks, and never the game.

use crate::{
    options::{
        BlackSymbol, Case, Ink, Layout, Margin, Options, Pairs, Paper, Picture, TargetSymbol, rounded, without_defaults,
    },
    problem::{Problem, Result},
};

/// A sheet is designed for A4 with this margin in millimetres, and is scaled to other pages.
const DESIGN_MARGIN: f64 = 11.0;
/// Home printers reach this near to the edge.
const LEAST_MARGIN: f64 = 8.8;
/// A book's inner margin is wider than the others by this much.
const GUTTER: f64 = 5.0;
/// The least inner margin that print-on-demand shops take, rounded up, for a book of up to so many pages.
const INNER_MARGINS: [(usize, f64); 5] = [(150, 10.0), (300, 13.0), (500, 16.5), (700, 19.5), (usize::MAX, 22.5)];
/// A sheet with a key needs at least this share of the room that it has on A4, which is about a quarter of the page. A
/// puzzle can do with half of that width and height.
const LEAST_ROOM: f64 = 0.44;

#[derive(Clone, Debug, Hash)]
pub(crate) struct Look {
    pub(crate) paper: Paper,
    margin: Option<Margin>,
    pub(crate) layout: Layout,
    pub(crate) bare: bool,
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
            margin: options.margin.clone(),
            layout: options.layout(),
            bare: options.bare(),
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
            ("bare", self.bare.to_string()),
            ("picture", self.picture.to_string()),
            ("dpi", self.dpi.to_string()),
        ]);
        pairs.extend(self.margin.as_ref().map(|margin| ("margin", margin.to_string())));
        pairs.extend(self.words_lang.clone().map(|tag| ("words-lang", tag)));
        pairs.extend((!self.title.is_empty()).then(|| ("title", self.title.clone())));
        pairs
    }

    /// The width and height of the paper in millimetres, as it goes through the printer.
    pub(crate) fn leaf_size(&self) -> (f64, f64) {
        let (width, height) = self.paper.size();
        if self.layout.pages_a_leaf() == 1 { (width, height) } else { (width.max(height), width.min(height)) }
    }

    /// One page's size against A4, where `edge` is taken off each side of that and `across` and `down` off this one.
    fn against_a4(&self, edge: f64, across: f64, down: f64) -> f64 {
        let (width, height) = self.leaf_size();
        let (a4_width, a4_height) = Paper::a4().size();
        let page_width = width / self.layout.pages_a_leaf() as f64;
        let share =
            f64::min((page_width - across) / (a4_width - 2.0 * edge), (height - down) / (a4_height - 2.0 * edge));
        // Three decimals come out the same in the browser.
        (share * 1000.0).round() / 1000.0
    }

    pub(crate) fn margin(&self) -> f64 {
        let usual = || rounded(LEAST_MARGIN.max(DESIGN_MARGIN * self.against_a4(0.0, 0.0, 0.0)));
        self.margin.as_ref().map_or_else(usual, Margin::millimetres)
    }

    /// The margin at the binding, in a book of so many `pages`.
    pub(crate) fn inner_margin(&self, pages: usize) -> f64 {
        let (_, least) = INNER_MARGINS.into_iter().find(|&(most, _)| pages <= most).unwrap_or_default();
        rounded(least.max(self.margin() + GUTTER))
    }

    /// The room within a page's margins, against that on A4.
    fn room(&self) -> f64 {
        let gutter = if self.layout == Layout::Book { GUTTER } else { 0.0 };
        self.against_a4(DESIGN_MARGIN, 2.0 * self.margin() + gutter, 2.0 * self.margin())
    }

    /// The size at which a page is drawn, against A4.
    pub(crate) fn scale(&self) -> f64 {
        if self.margin.is_some() { self.room() } else { self.against_a4(0.0, 0.0, 0.0) }
    }

    /// The smallest type, in points.
    pub(crate) fn least_type(&self) -> u32 {
        if self.layout == Layout::Book { 7 } else { 6 }
    }

    /// Refuses a page that is too small for the sheets, whatever their words are.
    pub(crate) fn check_room(&self, has_keys: bool) -> Result<()> {
        if self.room() >= if has_keys { LEAST_ROOM } else { LEAST_ROOM / 2.0 } {
            return Ok(());
        }
        let one_a_page = if self.layout.pages_a_leaf() == 1 { "" } else { "layout page, " };
        let least = if has_keys { "83 x 121" } else { "42 x 61" };
        let message =
            format!("with a margin of {} mm, a page on {} paper is too small for this game", self.margin(), self.paper);
        Err(Problem::input("paper", message).hint(format!(
            "Choose {one_a_page}larger paper or a smaller margin: it needs {least} mm within the margins."
        )))
    }
}
