//! The puzzle for one. Its sheet has printed clues, and its answers are on another page.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::rules::{ModeSpec, Rules, describe};
use crate::{
    game::{Difficulty, Game, Id, PrintedClue, Supply},
    options::{Layout, Level, Options, Pairs, Side},
    page::{Badge, Head, Identity, Key, Kit, Page, TrackerPlan, is_sentence},
    problem::{Problem, Result},
};

pub(super) static SPEC: ModeSpec = ModeSpec {
    label: "play_solo",
    sides: &[Side::Puzzle, Side::Answers],
    answers: Some(Side::Answers),
    standard_mix: None,
    resolve,
    describe_json: describe::<Json>,
};

/// Up to this many clues stand side by side, each above its lines.
const MOST_COLUMNS: usize = 5;

#[derive(Debug)]
struct Solo {
    level: Level,
    has_own_clues: bool,
}

fn resolve(options: &Options) -> Result<Arc<dyn Rules>> {
    let layout = options.layout();
    if [Layout::Cards, Layout::Keys].contains(&layout) {
        return Err(Problem::input("layout", format!("the layout {layout} has no place for a puzzle's clues"))
            .hint("Choose page, two-up, booklet, book or duplex."));
    }
    if options.own.is_some() {
        return Err(
            Problem::input("own", "own does not suit a puzzle, whose clues choose its words").hint("Leave it out.")
        );
    }
    Ok(Arc::new(Solo { level: options.level().first(), has_own_clues: options.clues.is_some() }))
}

impl Solo {
    fn difficulty(&self) -> &'static Difficulty {
        match self.level {
            Level::Easy => &Difficulty::EASY,
            Level::Medium => &Difficulty::MEDIUM,
            Level::Hard => &Difficulty::HARD,
        }
    }
}

fn badge(side: Side) -> Badge {
    if matches!(side, Side::Answers | Side::Host) { Badge::Letter("!") } else { Badge::Anyone }
}

/// How the clues stand on the sheet.
fn arrangement(kit: &Kit, clues: &[PrintedClue]) -> &'static str {
    if clues.iter().any(|clue| is_sentence(&clue.entry.face.word)) {
        "sentences"
    } else if clues.len() > MOST_COLUMNS || kit.look.large {
        "rows"
    } else {
        "columns"
    }
}

impl Rules for Solo {
    fn settings(&self) -> Pairs {
        vec![("level", self.level.to_string())]
    }

    fn recipe(&self, _: &Id) -> Pairs {
        self.settings()
    }

    fn board(&self) -> usize {
        self.difficulty().board
    }

    fn turns(&self) -> u32 {
        0
    }

    fn deal(&self, id: &Id, supply: &Supply) -> Game {
        Game::puzzle(id, self.difficulty(), supply)
    }

    fn numbers(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    fn untrue_strings(&self) -> &'static [&'static str] {
        if self.has_own_clues {
            &["meanings_hint", "rules_solo_levels", "rules_solo_levels_text"]
        } else {
            &["rules_solo_uncounted"]
        }
    }

    fn side_name(&self, side: Side) -> String {
        side.to_string()
    }

    fn key(&self, _: Side) -> Option<Key> {
        None
    }

    fn tracker(&self, _: Side) -> Option<TrackerPlan> {
        None
    }

    fn without_id(&self, _: &Id, _: Side) -> Option<Pairs> {
        None
    }

    fn head<'a>(&self, kit: &Kit<'a>, _: &Game, side: Side) -> Head<'a> {
        let heading = if side == Side::Puzzle { "puzzle" } else { "answers" };
        kit.head(side, badge(side), [heading, &format!("level_{}", self.level), ""])
    }

    fn rules_page(&self, kit: &Kit, side: Side) -> Page {
        Page::new("rules-solo", &kit.head(side, badge(side), ["rules_heading", "rules_solo_lead", ""]))
            .with(&json!({ "uncounted": kit.text("rules_solo_uncounted") }))
    }

    fn sheet(&self, kit: &Kit, game: &Game, side: Side, identity: Identity) -> Page {
        let meanings = if self.level == Level::Easy { "" } else { kit.text("meanings_hint") };
        let own = json!({
            "clues": kit.clues(game),
            "arrangement": arrangement(kit, &game.clues),
            "instruction": kit.text(if game.is_matching { "matching_hint" } else { "puzzle_hint" }),
            "meanings": meanings,
        });
        Page::new("solo", &self.head(kit, game, side)).with(&identity).with(&kit.board(game)).with(&own)
    }

    fn json(&self, game: &Game, sides: &[Side]) -> Value {
        let clue = |clue: &PrintedClue| Clue {
            clue: clue.entry.face.word.clone(),
            count: clue.answers.len(),
            words: sides
                .contains(&Side::Answers)
                .then(|| game.answers_to(clue).map(|face| face.word.clone()).collect()),
        };
        json!(Json { level: self.level.name(), clues: game.clues.iter().map(clue).collect() })
    }
}

#[derive(Serialize, ToSchema)]
struct Json {
    /// The level of a solo puzzle.
    level: &'static str,
    /// The clues of a solo puzzle, in the order of its sheet.
    clues: Vec<Clue>,
}

#[derive(Serialize, ToSchema)]
struct Clue {
    /// As it is printed, with `_____` where a clue of your own would give its answer away.
    clue: String,
    /// How many words answer it.
    count: usize,
    /// Those words, unless `side` is `puzzle`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    words: Option<Vec<String>>,
}
