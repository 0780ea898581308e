//! The pages around the games.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Site, config::Pack, data};
use crate::{
    job::Job,
    json,
    options::{Mode, Side},
    problem::Result,
    sheet::{Document, Spot, path_segment, play_fragment},
};

/// Stands in pasteable code until the page's script knows where the site is.
const UNKNOWN_ADDRESS: &str = "https://your-site.example";

/// One game's page, and how its files are reached.
pub(crate) struct GamePage<'a> {
    pub(crate) job: &'a Job,
    /// The options that a server's links need, with their `?`. A static site's files have theirs built in.
    pub(crate) query: &'a str,
    /// Whether there are PDFs and pictures.
    pub(crate) printed: bool,
}

/// The variables that every page has, beside its own.
#[derive(Serialize)]
struct Variables<'a, T> {
    site_title: &'a str,
    base_url: Option<&'a str>,
    /// The way up from this page to the top of the site.
    root: &'a str,
    has_server: bool,
    modes: Vec<Value>,
    #[serde(flatten)]
    own: T,
}

impl Site<'_> {
    fn page(&self, template: &str, root: &str, own: impl Serialize) -> Result<String> {
        let (site_title, base_url, has_server) = (self.title, self.base_url.as_deref(), self.max_games.is_some());
        self.theme.render(template, &Variables { site_title, base_url, root, has_server, modes: data::modes(), own })
    }

    /// Every file that does not depend on a game, by its path.
    pub(crate) fn shared_files(&self) -> Result<Vec<(String, String)>> {
        let mut rules = BTreeMap::new();
        for &mode in Mode::ALL {
            let job = Job::example(mode)?;
            let document = Document::new(&job);
            rules.insert(mode.name(), self.theme.lone_page(&document, &document.page(Spot::Rules(Side::All)))?);
        }
        let own = json!({ "blanks": self.theme.stencils()?, "rules": rules });
        let mut files = Vec::new();
        for name in ["index.html", "play.html", "rules.html"] {
            files.push((name.to_owned(), self.page(name, "", &own)?));
        }
        files.extend(self.theme.assets().iter().map(|(name, text)| (format!("static/{name}"), text.clone())));
        files.push(("static/data.js".into(), data::settings(self)));
        files.extend(data::picture_files());
        files.push(("wordlists.json".into(), json::to_text(&json::lists(self.library))));
        for list in self.library.iter() {
            files.push((format!("wordlists/{}.txt", list.name), list.words.to_text()));
            files.push((format!("wordlists/{}.js", list.name), data::list(list)));
            files.extend(data::book(list).map(|book| (format!("wordlists/clues/{}.js", list.name), book)));
        }
        Ok(files)
    }

    /// `template` is `game.html`, or `embed.html` for the page in an iframe.
    pub(crate) fn game_page(&self, template: &str, GamePage { job, query, printed }: &GamePage) -> Result<String> {
        let document = Document::new(job);
        let id = path_segment(&job.start);
        let format = if *printed { "pdf" } else { "html" };
        let locale = crate::locale::Locale::closest(job.look.lang);
        let sides = job.sides().iter().filter(|_| *printed && job.side == Side::All);
        let sides = sides.map(
            |&side| json!({ "name": locale.label(&job.variant.side_name(side)), "path": format!("games/{id}/{side}.pdf{query}") }),
        );
        let game = document.game(0);
        let clues = game.clues.iter().map(|clue| json!({ "clue": clue.entry.face.word, "count": clue.answers.len() }));
        let fragment = play_fragment(job, &job.start, job.side);
        let own = json!({
            "id": job.start.to_string(),
            "title": job.look.title,
            "games": job.games,
            "mode": job.variant.mode.name(),
            "players": job.variant.mode.home().players,
            "summary": job.variant.mode.home().summary,
            "list": document.style.list,
            "words_lang": job.words_lang(),
            "words": game.words().collect::<Vec<_>>(),
            "clues": clues.collect::<Vec<_>>(),
            // A puzzle is played in the frame itself.
            "puzzle": fragment.as_ref().filter(|_| !game.clues.is_empty()),
            "check": game.check(),
            "address": self.base_url.as_deref().unwrap_or(UNKNOWN_ADDRESS),
            "sides": sides.collect::<Vec<_>>(),
            "paths": {
                "page": format!("games/{id}/{query}"),
                "embed": format!("games/{id}/embed.html{query}"),
                "print": format!("games/{id}.{format}{query}"),
                "html": format!("games/{id}.html{query}"),
                "json": format!("games/{id}.json{query}"),
                "picture": printed.then(|| format!("games/{id}.png{query}")),
                "play": fragment.as_ref().map(|fragment| format!("play.html#{fragment}")),
            },
        });
        self.page(template, "../../", own)
    }

    pub(super) fn catalogue(&self, packs: &[Pack], printed: bool) -> Result<String> {
        let pack = |Pack { name, slug, job }: &Pack| {
            let game = |index| json!({ "id": job.id(index).to_string(), "path": path_segment(&job.id(index)) });
            json!({
                "name": name,
                "path": path_segment(slug),
                "mode": job.variant.mode.name(),
                "players": job.variant.mode.home().players,
                "list": Document::new(job).style.list,
                "games": (0..job.games).map(game).collect::<Vec<_>>(),
            })
        };
        self.page(
            "catalogue.html",
            "../",
            json!({ "packs": packs.iter().map(pack).collect::<Vec<_>>(), "printed": printed }),
        )
    }

    pub(super) fn sitemap(&self, packs: &[Pack]) -> Result<String> {
        let games = packs.iter().flat_map(|Pack { job, .. }| {
            (0..job.games).map(|index| format!("games/{}/", path_segment(&job.id(index))))
        });
        let paths: Vec<_> =
            ["", "play.html", "rules.html", "games/"].map(String::from).into_iter().chain(games).collect();
        self.page("sitemap.xml", "", json!({ "paths": paths }))
    }

    /// An error, for a browser at `depth` folders below the top of the site.
    pub(crate) fn problem_page(&self, title: &str, detail: &str, depth: usize) -> Result<String> {
        self.page("problem.html", &"../".repeat(depth), json!({ "title": title, "detail": detail }))
    }
}
