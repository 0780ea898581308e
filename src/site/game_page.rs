//! One game's page, its frame, and a puzzle's page of answers.

use jiff::Timestamp;
use serde::Serialize;

use super::{Site, frame::framed_puzzle, home::Home, oembed, pages::Placement, pictures::PictureLink};
use crate::{
    game::Id,
    html::Bundle,
    job::{Job, after_path},
    locale::Locale,
    options::{Pairs, Picture, Side},
    page::{Board, Cell, ClueLine},
    pictures,
    problem::Result,
    sheet::{Document, Spot, Style, generator_fragment, path_segment, play_fragment},
};

/// Stands in pasteable code until the page's script knows where the site is.
const UNKNOWN_ADDRESS: &str = "https://your-site.example";
/// The cards of a narrow board are about this many times as wide as they are high.
const NARROW_CARD: usize = 3;

#[derive(Clone, Copy, Hash, PartialEq)]
pub(crate) enum View {
    Game,
    Frame,
    Answers,
}

/// One game, and how its files and its neighbours are reached.
#[derive(Clone, Hash)]
pub(crate) struct GamePage {
    pub(crate) job: Job,
    /// What a server's links need in their query. A static site's files have their options built in.
    pub(crate) query: Pairs,
    pub(crate) description: String,
    /// Whether it is a puzzle whose answers are out.
    pub(crate) has_answers: bool,
    pub(crate) earlier: Option<Id>,
    pub(crate) earlier_has_answers: bool,
    pub(crate) later: Option<Id>,
    /// Whether it is the game that `games/today/` shows.
    pub(crate) is_today: bool,
    /// When a built site should have put another game there.
    pub(crate) stale_from: Option<Timestamp>,
    /// The address that a server was asked at, which stands in for a base URL in the link to oEmbed.
    pub(crate) origin: Option<String>,
}

/// The ways to a game's files, from the top of the site.
#[derive(Serialize)]
pub(super) struct FilePaths {
    pub(super) page: String,
    pub(super) embed: String,
    html: String,
    print: String,
    json: String,
    pub(super) picture: Option<String>,
}

/// The same, and the ways to the pages that lead on from it.
#[derive(Serialize)]
struct Paths {
    #[serde(flatten)]
    files: FilePaths,
    play: Option<String>,
    options: Option<String>,
    answers: Option<String>,
    earlier: Option<String>,
    earlier_answers: Option<String>,
    later: Option<String>,
}

/// One side's own PDF.
#[derive(Serialize)]
struct SideLink {
    name: Option<&'static String>,
    path: String,
}

/// The board as a page shows it, with the columns that it has on a narrow screen.
#[derive(Serialize)]
struct Preview<'a> {
    cards: Vec<Cell<'a>>,
    columns: usize,
    narrow_columns: usize,
}

/// The variables of `game.html`, `embed.html`, `solution.html` and `home.html`.
#[derive(Serialize)]
struct Variables<'a> {
    id: String,
    title: &'a str,
    description: &'a str,
    games: u32,
    mode: &'a str,
    summary: &'a str,
    list: &'a str,
    words_lang: &'a str,
    words: Vec<&'a str>,
    sheet: &'a Style,
    board: Preview<'a>,
    drawings: String,
    clues: Vec<ClueLine<'a>>,
    /// Whether it is a puzzle, and in its frame all that it takes to solve it there.
    puzzle: bool,
    framed: Option<String>,
    /// A frame stays light on a dark screen, since the blog around it may be light.
    is_frame: bool,
    check: &'a str,
    rules: Option<String>,
    address: &'a str,
    sides: Vec<SideLink>,
    sheet_pictures: Vec<PictureLink>,
    paths: Paths,
    is_today: bool,
    /// The ways to the game that moves on each day.
    daily: Option<FilePaths>,
    feed: Option<String>,
    stale_from: Option<String>,
    oembed: Option<String>,
    frame_height: u32,
    home: Option<Home>,
}

impl GamePage {
    pub(crate) fn new(job: Job, query: Pairs) -> Self {
        let description = String::new();
        Self {
            job,
            query,
            description,
            has_answers: false,
            earlier: None,
            earlier_has_answers: false,
            later: None,
            is_today: false,
            stale_from: None,
            origin: None,
        }
    }

    /// The way to the page `name` of the game at `id`, from the top of the site.
    pub(super) fn path(&self, id: &impl ToString, name: &str) -> String {
        format!("games/{}/{name}{}", path_segment(id), after_path(&self.query))
    }

    /// The ways to the files of the game at `id`. Unless it `shows_answers`, none of them has any.
    pub(super) fn paths(&self, id: &impl ToString, printed: bool, shows_answers: bool) -> FilePaths {
        let side = self.side(shows_answers);
        let mut query = self.query.clone();
        if side != self.job.side {
            query.retain(|&(name, _)| name != "side");
            query.push(("side", side.to_string()));
        }
        let file = |rest: &str, query| format!("games/{}{rest}{}", path_segment(id), after_path(query));
        let sheets = file("/sheets.html", &query);
        let print = match printed {
            false => sheets.clone(),
            true if side == self.job.side => file(".pdf", &query),
            true => self.path(id, &format!("{side}.pdf")),
        };
        // A sheet may show a key, so a link's preview is always the card.
        let mut for_card = self.query.clone();
        for_card.retain(|(name, _)| !["picture", "dpi"].contains(name));
        FilePaths {
            page: self.path(id, "game.html"),
            embed: self.path(id, "embed.html"),
            html: sheets,
            print,
            json: file(".json", &query),
            picture: printed.then(|| file(".png", &for_card)),
        }
    }

    /// Whose sheets its links lead to.
    pub(super) fn side(&self, shows_answers: bool) -> Side {
        if shows_answers { self.job.side } else { self.job.side_without_answers() }
    }

    fn all_paths(&self, printed: bool) -> Paths {
        let job = &Job { side: self.side(self.has_answers), ..self.job.clone() };
        let earlier = self.earlier.as_ref();
        Paths {
            files: self.paths(&job.start, printed, self.has_answers),
            play: play_fragment(job, &job.start, job.side).map(|fragment| format!("play.html#{fragment}")),
            options: generator_fragment(job).map(|fragment| format!("print.html#{fragment}")),
            answers: self.has_answers.then(|| self.path(&job.start, "answers.html")),
            earlier: earlier.map(|id| self.path(id, "game.html")),
            earlier_answers: earlier.filter(|_| self.earlier_has_answers).map(|id| self.path(id, "answers.html")),
            later: self.later.as_ref().map(|id| self.path(id, "game.html")),
        }
    }

    /// The sides that have a PDF of their own.
    fn sides(&self, printed: bool) -> Vec<SideLink> {
        let job = &self.job;
        let locale = Locale::closest(job.look.lang);
        let sides = job
            .sides()
            .iter()
            .filter(|&&side| printed && job.side == Side::All && (self.has_answers || !job.is_answers(side)));
        let link = |&side| SideLink {
            name: locale.label(&job.variant.side_name(side)),
            path: self.path(&job.start, &format!("{side}.pdf")),
        };
        sides.map(link).collect()
    }
}

fn preview(Board { cards, columns, .. }: Board) -> Preview {
    let narrow = (1..).find(|columns| columns * columns * NARROW_CARD >= cards.len()).unwrap_or_default();
    Preview { cards, columns, narrow_columns: narrow.max(2) }
}

impl Site<'_> {
    pub(crate) fn game_page(&self, view: View, page: &GamePage) -> Result<String> {
        self.game_page_with(view, page, None)
    }

    /// With `home`, it is the site's home page, which has all that a frame has.
    pub(super) fn game_page_with(&self, view: View, page: &GamePage, home: Option<Home>) -> Result<String> {
        let job = &page.job;
        let document = Document::new(job);
        let game = document.game(0);
        let kit = document.kit();
        let board = kit.board(game);
        let clues = if view == View::Answers {
            kit.solved_clues(game, job.source.supply.book.as_deref())
        } else {
            kit.clues(game)
        };
        let pictures = board.cards.iter().chain(clues.iter().map(|clue| &clue.cell)).map(|cell| cell.picture);
        let drawings = pictures::definitions(&pictures.filter(|id| !id.is_empty()).collect());
        let rules =
            (view == View::Game).then(|| self.theme.lone_page(&document, &document.page(Spot::Rules(Side::All))));
        let has_server = self.max_games.is_some();
        let has_pictures = self.printed && (has_server || job.look.picture == Picture::Sheet);
        let puzzle = job.source.supply.book.is_some();
        let framed = (puzzle && view == View::Frame).then(|| framed_puzzle(job, &document));
        let (template, root, bundle) = match view {
            _ if home.is_some() => ("home.html", "", if puzzle { Bundle::Home } else { Bundle::Site }),
            View::Game => ("game.html", "../../", Bundle::Site),
            View::Frame => ("embed.html", "../../", if puzzle { Bundle::Frame } else { Bundle::Site }),
            View::Answers => ("solution.html", "../../", Bundle::Site),
        };
        let mut paths = page.all_paths(self.printed);
        paths.options.take_if(|_| !self.has_generator);
        let own = Variables {
            id: job.start.to_string(),
            title: &document.style.title,
            description: &page.description,
            games: job.games,
            mode: job.variant.mode.name(),
            summary: job.summary(),
            list: &document.style.list,
            words_lang: &job.words_lang,
            words: game.words().collect(),
            sheet: &document.style,
            board: preview(board),
            drawings,
            clues,
            puzzle,
            framed,
            is_frame: view == View::Frame && home.is_none(),
            check: game.check(),
            rules: rules.transpose()?,
            address: self.base_url.as_deref().unwrap_or(UNKNOWN_ADDRESS),
            sides: page.sides(self.printed),
            sheet_pictures: if has_pictures { page.picture_links() } else { Vec::new() },
            paths,
            is_today: page.is_today,
            // A server has a game for every day, and a site has one only on its today page.
            daily: (page.is_today || has_server).then(|| page.paths(&"today", self.printed, false)),
            feed: if has_server { Some(format!("feed.xml{}", after_path(&page.query))) } else { self.feed_path() },
            stale_from: page.stale_from.map(|moment| moment.to_string()),
            oembed: self.oembed_link(page),
            frame_height: oembed::height(job),
            home,
        };
        self.page_at(Placement { root, bundle, lang: Some(job.look.lang) }, template, own)
    }
}
