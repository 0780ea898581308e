//! Games and lists as JSON.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    game::Role,
    options::{Job, Mode, Side},
    sheet::Game,
    words::Library,
};

/// One game or a pack of them.
#[derive(Serialize, ToSchema)]
pub(crate) struct Games<'a> {
    games: Vec<DealtGame>,
    /// What was skipped or merged in reading your own words.
    notes: &'a [String],
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
struct DealtGame {
    id: String,
    /// `coop` or `teams`.
    mode: &'static str,
    /// Three characters that stand for the board and its key.
    check: String,
    /// The board, spelt as in the list, in alphabetical order.
    words: Vec<String>,
    /// The keys of a cooperative game.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    sides: Option<Sides>,
    /// The team that starts a team game: `red` or `blue`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    first: Option<&'static str>,
    /// The key of a team game, unless `side` is `guessers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    key: Option<TeamKey>,
}

/// With `side` set, only that side is here.
#[derive(Serialize, ToSchema)]
struct Sides {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    a: Option<CoopKey>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    b: Option<CoopKey>,
}

#[derive(Serialize, ToSchema)]
struct CoopKey {
    target: Vec<String>,
    neutral: Vec<String>,
    black: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct TeamKey {
    red: Vec<String>,
    blue: Vec<String>,
    bystander: Vec<String>,
    assassin: Vec<String>,
}

/// A list that `list` can name.
#[derive(Serialize, ToSchema)]
#[schema(as = WordList)]
pub(crate) struct ListEntry<'a> {
    name: &'a str,
    title: &'a str,
    lang: &'a str,
    /// How many words it has.
    words: usize,
}

/// A list as it was read.
#[derive(Serialize, ToSchema)]
pub(crate) struct Words {
    /// The different words, in the order given.
    pub(crate) words: Vec<String>,
    /// What was skipped or merged.
    pub(crate) notes: Vec<String>,
}

impl Job {
    /// The games and their keys, as `/games/{id}.json` gives them.
    pub fn to_json(&self) -> String {
        to_text(&Games { games: self.games().map(|game| dealt(self, &game)).collect(), notes: self.notes() })
    }
}

fn dealt(job: &Job, game: &Game) -> DealtGame {
    let words = |side, role| game.key(side).filter(|&(_, its)| its == role).map(|(word, _)| word.to_owned()).collect();
    let coop_key = |side| {
        job.sides().contains(&side).then(|| CoopKey {
            target: words(side, Role::Target),
            neutral: words(side, Role::Neutral),
            black: words(side, Role::Black),
        })
    };
    let team_key = || TeamKey {
        red: words(Side::Red, Role::Red),
        blue: words(Side::Red, Role::Blue),
        bystander: words(Side::Red, Role::Bystander),
        assassin: words(Side::Red, Role::Assassin),
    };
    let teams = job.variant.mode == Mode::Teams;
    DealtGame {
        id: game.id(),
        mode: job.variant.mode.name(),
        check: game.check.clone(),
        words: game.words().map(str::to_owned).collect(),
        sides: (!teams).then(|| Sides { a: coop_key(Side::A), b: coop_key(Side::B) }),
        first: teams.then_some(if game.red_starts { "red" } else { "blue" }),
        key: (teams && job.side != Side::Guessers).then(team_key),
    }
}

pub(crate) fn lists(library: &Library) -> Vec<ListEntry<'_>> {
    library
        .iter()
        .map(|list| ListEntry { name: &list.name, title: &list.title, lang: &list.lang, words: list.words.len() })
        .collect()
}

pub(crate) fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data serialises") + "\n"
}
