//! The link that a visitor most likely meant, when the one that they followed is wrong.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex::Regex;

use super::State;
use crate::{
    fresh,
    game::Id,
    job::{Job, TAKE_ANY_TEXT, after_path, to_query},
    locale::{Locale, nearest_in_language},
    options::{DEALING, FIELDS, Mode, Options, Pairs, Shape, Side},
    press::Format,
    problem::nearest,
    sheet::path_segment,
};

/// What a sentence or a chat leaves at the end of a link.
const STRAY: [char; 14] = [')', ']', '>', '.', ',', ';', ':', '!', '?', '"', '\'', '*', ' ', '”'];
/// The names in a game's folder, beside each side's files.
const PAGES: [&str; 4] = ["game.html", "embed.html", "sheets.html", "answers.html"];

/// The start of an option that follows a wrong sign, or an escaped one.
static OPTION_START: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)(?:[?&]|%3F|%26)((?:amp;)?[a-z]+)(?:=|%3D)").expect("the pattern is valid"));

/// A link to a game.
#[derive(Clone)]
pub(super) struct Link {
    id: String,
    /// What follows the id in the path.
    rest: String,
    options: Pairs,
    /// If not, an option that cannot be left out is past mending, and stands as it was given.
    pub(super) works: bool,
}

/// Whether leaving an option out could lead to another game, or to another player's key.
fn is_essential(name: &str) -> bool {
    DEALING.contains(&name) || name == "side"
}

impl Link {
    /// Mends what can be told from a near miss, and leaves out only what changes no game.
    pub(super) fn mended(state: &State, path: &str, query: &str) -> Option<Self> {
        let path = OPTION_START.replace_all(path.strip_prefix("/games/")?, "&$1=");
        let (path, stray_query) = path.split_once('&').unwrap_or((&path, ""));
        let path = percent_decode_str(path).decode_utf8_lossy();
        let path = path.trim_end_matches(STRAY);
        let (id, rest) = path.split_at(path.find(['.', '/']).unwrap_or(path.len()));
        let mut link = Self { id: mended_id(id)?, rest: mended_rest(rest), options: Pairs::new(), works: true };
        let query = format!("{stray_query}&{}", query.replace('?', "&"));
        for (key, value) in url::form_urlencoded::parse(query.as_bytes()) {
            link.add(state, &key.trim_start_matches("amp;").to_lowercase(), &value);
        }
        link.add_mode_of_side();
        link.works = link.works && link.leave_out_faults(state).is_some();
        Some(link)
    }

    fn add(&mut self, state: &State, key: &str, value: &str) {
        let is_meant = |name: &&str| *name == key || !TAKE_ANY_TEXT.contains(name);
        let Some(name) = nearest(key, Options::names().filter(is_meant)) else { return };
        match mended_value(state, name, value) {
            Some(mended) => self.options.push((name, mended)),
            None if name == key && is_essential(name) && !value.is_empty() => {
                self.options.push((name, value.to_owned()));
                self.works = false;
            }
            None => {}
        }
    }

    fn get(&self, wanted: &str) -> Option<&str> {
        self.options.iter().rfind(|&&(name, _)| name == wanted).map(|(_, value)| value.as_str())
    }

    /// The side in the path, or else in the query.
    fn side(&self) -> Option<&str> {
        let file = self.rest.strip_prefix('/').filter(|name| !PAGES.contains(name));
        file.and_then(|name| Some(name.split_once('.')?.0)).or(self.get("side"))
    }

    /// Its options, with the side of its path.
    fn with_side(&self) -> Pairs {
        let mut options = self.options.clone();
        options.retain(|&(name, _)| name != "side");
        options.extend(self.side().map(|side| ("side", side.to_owned())));
        options
    }

    /// A side such as red tells which game a link is for.
    fn add_mode_of_side(&mut self) {
        let has_side = |mode: &&Mode| mode.spec().sides.iter().any(|side| Some(side.name()) == self.side());
        let mode = Mode::ALL.iter().find(has_side).filter(|&&mode| mode != Options::default().mode());
        if let (Some(mode), None) = (mode, self.get("mode")) {
            self.options.push(("mode", mode.to_string()));
        }
    }

    /// Leaves out the options that contradict the others, and gives nothing if that would take an essential one.
    fn leave_out_faults(&mut self, state: &State) -> Option<()> {
        // Reading a user's words again would cost as much as the request did, so a link with those is taken on trust.
        while self.get("words").is_none() {
            let options = Options::from_pairs(&self.with_side()).ok()?;
            let Err(problem) = Job::resolve("1", &options, &[], &state.library, None) else { break };
            let at_fault = problem.field.filter(|name| !is_essential(name) && self.get(name).is_some())?;
            self.options.retain(|&(name, _)| name != at_fault);
        }
        Some(())
    }

    /// Its address from the top of the site.
    pub(super) fn path(&self) -> String {
        format!("games/{}{}{}", path_segment(&self.id), self.rest, after_path(&self.options))
    }

    /// The same sheets as a page, if it is a PDF or a picture.
    pub(super) fn as_page(&self) -> Option<Self> {
        let is_printed = self.works && Format::from_ending(self.rest.rsplit_once('.')?.1)?.needs_chrome();
        is_printed.then(|| Self { rest: "/sheets.html".into(), options: self.with_side(), ..self.clone() })
    }

    /// The generator with this game. It points out any option that is past mending.
    pub(super) fn generator(&self) -> String {
        format!("print.html#{}", to_query(&[vec![("id", self.id.clone())], self.with_side()].concat()))
    }
}

fn mended_id(id: &str) -> Option<String> {
    let parts: Vec<_> = id.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    [id.to_owned(), parts.join("-")].into_iter().find(|id| Id::parse(id).is_ok() || fresh::is_reserved(id))
}

fn mended_rest(rest: &str) -> String {
    let files = Format::ALL.map(|format| format!(".{}", format.ending()));
    let pages = PAGES.map(|name| format!("/{name}"));
    let stem = rest.trim_start_matches('/').split('.').next().unwrap_or_default();
    let named = rest.rsplit_once('.').and_then(|(_, ending)| Format::from_ending(ending));
    let ending = named.filter(|&format| format != Format::Json).unwrap_or(Format::Pdf).ending();
    let side = nearest(stem, Side::ALL.iter().map(|side| side.name())).map(|side| format!("/{side}.{ending}"));
    let known: Vec<_> = files.into_iter().chain(pages).chain(side).collect();
    // A slip in a side's name must not lead to the file with every side.
    let is_same_kind = |name: &&str| name.starts_with('/') == rest.starts_with('/');
    nearest(rest, known.iter().map(String::as_str).filter(is_same_kind)).unwrap_or("/game.html").to_owned()
}

fn mended_value(state: &State, name: &str, value: &str) -> Option<String> {
    let trimmed = value.trim_end_matches(STRAY);
    if name == "list" {
        let lists = || state.library.names();
        return Some(
            trimmed
                .split(',')
                .map(|name| nearest_in_language(name.trim(), lists()))
                .collect::<Option<Vec<_>>>()?
                .join(","),
        );
    }
    let guess = match &FIELDS.iter().find(|field| field.name == name)?.shape {
        Shape::Choice { .. } if name == "lang" => Locale::find(trimmed).map(|locale| locale.code),
        Shape::Choice { values } => nearest(trimmed, values.iter().copied()),
        Shape::Flag => nearest(trimmed, ["true", "false"]),
        Shape::Number { .. } => Some(trimmed),
        Shape::Text { .. } => Some(if name == "mix" { trimmed } else { value }),
    };
    guess.filter(|guess| Options::up_to(state.limits.max_games).set(name, guess).is_ok()).map(str::to_owned)
}
