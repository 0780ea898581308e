//! The cooperative game. Two sides see one board, and each has a key of its own.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{
    mix::{Counts, MixRule, each_word},
    rules::{ModeSpec, Rules, describe},
};
use crate::{
    game::{
        Game, Id,
        Role::{Black, Neutral, Target},
        Supply,
    },
    options::{Options, Pairs, Side},
    page::{Badge, Board, Group, Head, Identity, Key, Kit, Mark, Page, Tracker, TrackerPlan},
    problem::{Problem, Result, counted},
};

pub(super) static SPEC: ModeSpec = ModeSpec {
    label: "site_coop",
    sides: &[Side::A, Side::B],
    answers: None,
    standard_mix: Some(&MIX.standard),
    resolve,
    describe_json: describe::<Json>,
};

const STREAM: u32 = 1;

const TRACKER: TrackerPlan = TrackerPlan {
    name: "turns",
    columns: &[
        ("who", "who"),
        ("clue", "clue"),
        ("number", "number"),
        ("check", "found"),
        ("cross", "missed"),
        ("left", "left"),
    ],
    has_score: true,
};

const MIX: MixRule<6> = MixRule {
    standard: [3, 5, 1, 7, 1, 1],
    meaning: "six numbers: target/target, target/neutral, target/black, neutral/neutral, neutral/black, black/black",
    board: |mix| each_word(counts(mix)).len(),
    fewest_to_find: |[both, with_neutral, with_black, ..]| both + with_neutral + with_black,
};

/// Each pair of roles as (A, B). A pair of two different roles comes both ways round.
fn counts([targets, target_neutral, target_black, neutrals, neutral_black, blacks]: [usize; 6]) -> Counts {
    vec![
        ([Target, Target], targets),
        ([Target, Neutral], target_neutral),
        ([Neutral, Target], target_neutral),
        ([Target, Black], target_black),
        ([Black, Target], target_black),
        ([Neutral, Neutral], neutrals),
        ([Neutral, Black], neutral_black),
        ([Black, Neutral], neutral_black),
        ([Black, Black], blacks),
    ]
}

#[derive(Debug)]
struct Coop {
    mix: [usize; 6],
    turns: u32,
    mistakes: Option<u32>,
}

fn resolve(options: &Options) -> Result<Arc<dyn Rules>> {
    let mix = MIX.read(options.mix.as_deref())?;
    let turns = options.turns().first().0;
    let mistakes = options.mistakes.as_ref().map(|limit| limit.first().0);
    if let Some(limit) = mistakes.filter(|&limit| limit > turns) {
        let message = format!("the mistake limit of {limit} is more than the {}", counted(turns as usize, "turn"));
        return Err(
            Problem::input("mistakes", message).hint(format!("Set mistakes from 0 to {turns}, or raise turns."))
        );
    }
    Ok(Arc::new(Coop { mix, turns, mistakes }))
}

fn key_of(side: Side) -> Key {
    let roles = vec![(Target, "target_hint"), (Neutral, "neutral_hint"), (Black, "black_hint")];
    Key { index: usize::from(side == Side::B), roles }
}

fn badge(side: Side) -> Badge {
    match side {
        Side::A => Badge::Letter("A"),
        Side::B => Badge::Letter("B"),
        Side::Host => Badge::Letter("AB"),
        _ => Badge::Anyone,
    }
}

impl Rules for Coop {
    fn settings(&self) -> Pairs {
        let mut pairs = MIX.setting(self.mix);
        pairs.push(("turns", self.turns.to_string()));
        pairs.extend(self.mistakes.map(|limit| ("mistakes", limit.to_string())));
        pairs
    }

    fn recipe(&self, _: &Id) -> Pairs {
        self.settings()
    }

    fn board(&self) -> usize {
        (MIX.board)(self.mix)
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn deal(&self, id: &Id, supply: &Supply) -> Game {
        Game::deal(id, STREAM, &each_word(counts(self.mix)), supply)
    }

    fn numbers(&self) -> Vec<(&'static str, usize)> {
        let targets = each_word(counts(self.mix)).iter().filter(|roles| roles.contains(&Target)).count();
        let mut numbers = vec![("targets", targets)];
        numbers.extend(self.mistakes.map(|limit| ("mistakes", limit as usize)));
        numbers
    }

    fn untrue_strings(&self) -> &'static [&'static str] {
        let [_, _, target_black, ..] = self.mix;
        if target_black == 0 { &["rules_coop_crossed"] } else { &[] }
    }

    fn side_name(&self, side: Side) -> String {
        format!("side_{side}")
    }

    fn key(&self, side: Side) -> Option<Key> {
        SPEC.sides.contains(&side).then(|| key_of(side))
    }

    fn tracker(&self, side: Side) -> Option<TrackerPlan> {
        SPEC.sides.contains(&side).then_some(TRACKER)
    }

    fn without_id(&self, _: &Id, _: Side) -> Option<Pairs> {
        None
    }

    fn head<'a>(&self, kit: &Kit<'a>, _: &Game, side: Side) -> Head<'a> {
        kit.head(side, badge(side), ["goal", "mistake_limit", "goal_hint"])
    }

    fn rules_page(&self, kit: &Kit, side: Side) -> Page {
        let head = kit.head(side, badge(side), ["rules_heading", "rules_coop_lead", ""]);
        Page::new("rules-coop", &head).with(&json!({ "tracker": kit.tracker(TRACKER) }))
    }

    fn sheet(&self, kit: &Kit, game: &Game, side: Side, identity: Identity) -> Page {
        let sheet = Sheet {
            head: self.head(kit, game, side),
            identity,
            board: kit.board(game),
            groups: kit.groups(game, &key_of(side)),
            tracker: kit.tracker_on_sheet(TRACKER),
            strip: strip(kit, self.mix),
        };
        Page::new("coop", &sheet)
    }

    fn json(&self, game: &Game, sides: &[Side]) -> Value {
        let key = |side| {
            let words = |role| game.words_of(key_of(side).index, role);
            let key = CoopKey { target: words(Target), neutral: words(Neutral), black: words(Black) };
            sides.contains(&side).then_some(key)
        };
        json!(Json { turns: self.turns, mistakes: self.mistakes, sides: Sides { a: key(Side::A), b: key(Side::B) } })
    }
}

/// The variables of `coop.html`.
#[derive(Serialize)]
struct Sheet<'a> {
    #[serde(flatten)]
    head: Head<'a>,
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    board: Board<'a>,
    groups: Vec<Group<'a>>,
    tracker: Option<Tracker<'a>>,
    strip: Vec<Run>,
}

/// Neighbouring columns of the overlap strip that are alike.
#[derive(Serialize)]
struct Run {
    count: usize,
    columns: Vec<Pair>,
}

#[derive(Clone, Serialize)]
struct Pair {
    mine: Mark,
    theirs: Mark,
}

/// Shows how the two keys pair up, with the targets first. The mix is symmetric, so both sides have the same strip.
fn strip(kit: &Kit, mix: [usize; 6]) -> Vec<Run> {
    let mut counts = counts(mix);
    counts.retain(|&(_, count)| count > 0);
    counts.sort_by_key(|&([mine, theirs], _)| (mine != Target, theirs != Target));
    let mut runs = Vec::new();
    for ([mine, theirs], count) in counts {
        runs.push(Run { count, columns: vec![Pair { mine: kit.mark(mine), theirs: kit.mark(theirs) }; count] });
    }
    runs
}

#[derive(Serialize, ToSchema)]
struct Json {
    /// The keys of a cooperative game.
    sides: Sides,
    /// The turns of a cooperative game.
    turns: u32,
    /// Its mistake limit, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mistakes: Option<u32>,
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
