//! The game for two teams. The two spymasters share one key, and the guessers have none.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{
    mix::{Counts, MixRule, each_word, to_text},
    rules::{ModeSpec, Rules, describe},
};
use crate::{
    game::{
        Game, Id,
        Role::{self, Assassin, Blue, Bystander, Red},
        Supply,
    },
    options::{First, Options, Pairs, Side},
    page::{Badge, Board, Group, Head, Identity, Key, Kit, Mark, Page, Tracker, TrackerPlan},
    problem::Result,
};

pub(super) static SPEC: ModeSpec = ModeSpec {
    label: "play_teams",
    sides: &[Side::Red, Side::Blue, Side::Guessers],
    answers: None,
    standard_mix: Some(&MIX.standard),
    resolve,
    describe_json: describe::<Json>,
};

const STREAM: u32 = 2;
/// The index of the one key in a card's roles.
const KEY: usize = 0;

const TRACKER: TrackerPlan = TrackerPlan {
    name: "clues",
    columns: &[("clue", "clue"), ("number", "number"), ("check", "found"), ("left", "left")],
    has_score: false,
};

const MIX: MixRule<4> = MixRule {
    standard: [9, 8, 7, 1],
    meaning: "four numbers: starting team, other team, bystanders, assassins",
    board: |mix| mix.iter().sum(),
    fewest_to_find: |[starters, others, ..]| starters.min(others),
};

#[derive(Debug)]
struct Teams {
    mix: [usize; 4],
    turns: u32,
    first: First,
}

fn resolve(options: &Options) -> Result<Arc<dyn Rules>> {
    Ok(Arc::new(Teams {
        mix: MIX.read(options.mix.as_deref())?,
        turns: options.turns().first().0,
        first: options.first(),
    }))
}

fn rival(team: Role) -> Role {
    if team == Red { Blue } else { Red }
}

/// The team that a spymaster gives clues to.
fn team_of(side: Side) -> Option<Role> {
    match side {
        Side::Red => Some(Red),
        Side::Blue => Some(Blue),
        _ => None,
    }
}

fn badge(side: Side) -> Badge {
    match side {
        Side::Red => Badge::Marks(&[Red]),
        Side::Blue => Badge::Marks(&[Blue]),
        Side::Guessers | Side::Host => Badge::Marks(&[Red, Blue]),
        _ => Badge::Anyone,
    }
}

impl Teams {
    /// The team that starts the game at `id`.
    fn starter(&self, id: &Id) -> Role {
        match self.first {
            First::Red => Red,
            First::Blue => Blue,
            First::Alternate if id.number().is_multiple_of(2) => Blue,
            First::Alternate => Red,
        }
    }

    fn counts(&self, id: &Id) -> Counts {
        let starter = self.starter(id);
        [starter, rival(starter), Bystander, Assassin].into_iter().map(|role| [role; 2]).zip(self.mix).collect()
    }

    fn spymaster(&self, kit: &Kit, game: &Game, side: Side, key: &Key, identity: Identity) -> Page {
        let mut board = kit.board(game);
        for (cell, card) in board.cards.iter_mut().zip(&game.cards) {
            cell.mark = Some(kit.mark(card.roles[KEY]));
        }
        let head = self.head(kit, game, side);
        let groups = kit.groups(game, key);
        let tracker = kit.tracker_on_sheet(TRACKER);
        Page::new("spymaster", &SpymasterSheet { head, identity, board, groups, tracker })
    }

    fn guessers(&self, kit: &Kit, game: &Game, identity: Identity) -> Page {
        let mut tallies = Vec::new();
        for ([role, _], count) in self.counts(&game.id) {
            if count > 0 {
                tallies.push(Tally { label: kit.text(role.name()), count, marks: vec![kit.mark(role); count] });
            }
        }
        let head = self.head(kit, game, Side::Guessers);
        Page::new("guessers", &GuessersSheet { head, identity, board: kit.board(game), tallies })
    }
}

impl Rules for Teams {
    fn settings(&self) -> Pairs {
        let mut pairs = MIX.setting(self.mix);
        pairs.extend([("turns", self.turns.to_string()), ("first", self.first.to_string())]);
        pairs
    }

    fn recipe(&self, id: &Id) -> Pairs {
        let mut pairs = self.settings();
        // A game that red starts is the standard one, even in a series that alternates.
        pairs.retain(|&(name, _)| name != "first" || self.starter(id) != Red);
        pairs
    }

    fn board(&self) -> usize {
        (MIX.board)(self.mix)
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn deal(&self, id: &Id, supply: &Supply) -> Game {
        Game::deal(id, STREAM, &each_word(self.counts(id)), supply)
    }

    fn numbers(&self) -> Vec<(&'static str, usize)> {
        let [starters, others, _, assassins] = self.mix;
        vec![("starters", starters), ("others", others), ("assassins", assassins)]
    }

    fn untrue_strings(&self) -> &'static [&'static str] {
        &[]
    }

    fn side_name(&self, side: Side) -> String {
        if side == Side::Guessers { side.to_string() } else { format!("{side}_spymaster") }
    }

    fn key(&self, side: Side) -> Option<Key> {
        let ours = team_of(side)?;
        let roles = vec![
            (ours, "ours_hint"),
            (rival(ours), "theirs_hint"),
            (Bystander, "bystander_hint"),
            (Assassin, "assassin_hint"),
        ];
        Some(Key { index: KEY, roles })
    }

    fn tracker(&self, side: Side) -> Option<TrackerPlan> {
        team_of(side).map(|_| TRACKER)
    }

    fn without_id(&self, id: &Id, side: Side) -> Option<Pairs> {
        (side == Side::Guessers)
            .then(|| vec![("mix", to_text(&self.mix)), ("first", self.starter(id).name().to_owned())])
    }

    fn head<'a>(&self, kit: &Kit<'a>, game: &Game, side: Side) -> Head<'a> {
        let notice = format!("{}_starts", self.starter(&game.id).name());
        let hint = if side == Side::Guessers { "guessers_hint" } else { "spymaster_hint" };
        kit.head(side, badge(side), [&self.side_name(side), &notice, hint])
    }

    fn rules_page(&self, kit: &Kit, side: Side) -> Page {
        let head = kit.head(side, badge(side), ["rules_heading", "rules_teams_lead", ""]);
        // A copy that both teams read shows neither colour as its own.
        let neither = ["check", "cross"].map(|symbol| Mark { symbol, ..kit.mark(Bystander) });
        let [ours, theirs] = team_of(side).map_or(neither, |team| [kit.mark(team), kit.mark(rival(team))]);
        Page::new("rules-teams", &head)
            .with(&json!({ "ours": ours, "theirs": theirs, "tracker": kit.tracker(TRACKER) }))
    }

    fn sheet(&self, kit: &Kit, game: &Game, side: Side, identity: Identity) -> Page {
        match self.key(side) {
            Some(key) => self.spymaster(kit, game, side, &key, identity),
            None => self.guessers(kit, game, identity),
        }
    }

    fn json(&self, game: &Game, sides: &[Side]) -> Value {
        let words = |role| game.words_of(KEY, role);
        let key =
            TeamKey { red: words(Red), blue: words(Blue), bystander: words(Bystander), assassin: words(Assassin) };
        json!(Json { first: self.starter(&game.id).name(), key: (sides != [Side::Guessers]).then_some(key) })
    }
}

/// The variables of `spymaster.html`.
#[derive(Serialize)]
struct SpymasterSheet<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    board: Board<'a>,
    groups: Vec<Group<'a>>,
    tracker: Option<Tracker<'a>>,
}

/// The variables of `guessers.html`.
#[derive(Serialize)]
struct GuessersSheet<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    board: Board<'a>,
    tallies: Vec<Tally<'a>>,
}

/// One mark to cross off for each word of a role.
#[derive(Serialize)]
struct Tally<'a> {
    label: &'a str,
    count: usize,
    marks: Vec<Mark>,
}

#[derive(Serialize, ToSchema)]
struct Json {
    /// The team that starts a team game: `red` or `blue`.
    first: &'static str,
    /// The key of a team game, unless `side` is `guessers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    key: Option<TeamKey>,
}

#[derive(Serialize, ToSchema)]
struct TeamKey {
    red: Vec<String>,
    blue: Vec<String>,
    bystander: Vec<String>,
    assassin: Vec<String>,
}
