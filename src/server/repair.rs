//! The link that a visitor most likely meant, when the one that they followed is wrong.

use percent_encoding::percent_decode_str;

use super::{State, games::after_path};
use crate::{
    fresh,
    game::Id,
    job::{Job, to_query},
    locale::{Locale, nearest_in_language},
    options::{FIELDS, Options, Pairs, Shape, Side},
    press::Format,
    problem::nearest,
    sheet::path_segment,
};

/// What a sentence or a chat leaves at the end of a link.
const STRAY: [char; 14] = [')', ']', '>', '.', ',', ';', ':', '!', '?', '"', '\'', '*', ' ', '”'];
/// The names in a game's folder, beside each side's PDF.
const PAGES: [&str; 4] = ["game.html", "embed.html", "sheets.html", "answers.html"];

/// A link to a game that works.
pub(super) struct Link {
    id: String,
    /// What follows the id in the path.
    rest: String,
    options: Pairs,
}

impl Link {
    /// Mends what can be told from a near miss, and leaves out the options that are past mending.
    pub(super) fn mended(state: &State, path: &str, query: &str) -> Option<Self> {
        let path = percent_decode_str(path.strip_prefix("/games/")?).decode_utf8_lossy();
        let path = path.trim_end_matches(STRAY);
        let (id, rest) = path.split_at(path.find(['.', '/']).unwrap_or(path.len()));
        let mut link = Self { id: mended_id(id)?, rest: mended_rest(rest), options: Pairs::new() };
        for (key, value) in url::form_urlencoded::parse(query.as_bytes()) {
            let name = nearest(key.trim_start_matches("amp;"), Options::names());
            link.options.extend(name.and_then(|name| Some((name, mended_value(state, name, &value)?))));
        }
        // Reading a user's words again would cost as much as the request did, so a link with those is taken on trust.
        while !link.options.iter().any(|&(name, _)| name == "words") {
            let options = Options::from_pairs(&link.options).ok()?;
            let Err(problem) = Job::resolve("1", &options, &[], &state.library, None) else { break };
            let at_fault = link.options.iter().position(|&(name, _)| Some(name) == problem.field)?;
            link.options.remove(at_fault);
        }
        Some(link)
    }

    /// Its address from the top of the site.
    pub(super) fn path(&self) -> String {
        format!("games/{}{}{}", path_segment(&self.id), self.rest, after_path(&to_query(&self.options)))
    }

    /// The same sheets as a page, if it is a PDF or a picture.
    pub(super) fn as_page(&self) -> Option<Self> {
        let (stem, ending) = self.rest.rsplit_once('.')?;
        let mut options = self.options.clone();
        options.extend(stem.strip_prefix('/').map(|side| ("side", side.to_owned())));
        Format::from_ending(ending)?.needs_chrome().then(|| Self {
            id: self.id.clone(),
            rest: "/sheets.html".into(),
            options,
        })
    }

    /// The generator with this game.
    pub(super) fn generator(&self) -> String {
        format!("print.html#{}", to_query(&[&[("id", self.id.clone())], &self.options[..]].concat()))
    }
}

fn mended_id(id: &str) -> Option<String> {
    let parts: Vec<_> = id.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    [id.to_owned(), parts.join("-")].into_iter().find(|id| Id::parse(id).is_ok() || fresh::stand_in(id).is_some())
}

fn mended_rest(rest: &str) -> String {
    let files = Format::ALL.map(|format| format!(".{}", format.ending()));
    let pages = PAGES.map(|name| format!("/{name}"));
    let sides = Side::ALL.iter().map(|side| format!("/{side}.pdf"));
    let known: Vec<_> = files.into_iter().chain(pages).chain(sides).collect();
    nearest(rest, known.iter().map(String::as_str)).unwrap_or("/game.html").to_owned()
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
