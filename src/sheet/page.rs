//! One page, with only the secrets of its own side.

use serde::Serialize;

use super::{Document, Game, Spot, link::Qr};
use crate::{
    game::{Mix, Role},
    options::{Mode, Side},
};

/// The template variable `page`. What a kind of page does not use stays empty.
#[derive(Default, Serialize)]
pub(crate) struct Page {
    /// The name of its template.
    pub(crate) kind: &'static str,
    side: &'static str,
    /// The badge is a letter or marks.
    letter: String,
    badge: Vec<Mark>,
    heading: String,
    /// Stands under the heading even without hints.
    notice: String,
    hint: String,
    id: String,
    check: String,
    /// What to type to get this game again.
    recipe: String,
    qr: Option<Qr>,
    columns: usize,
    rows: usize,
    cards: Vec<Cell>,
    groups: Vec<Group>,
    strip: Vec<Run>,
    tallies: Vec<Tally>,
    marks: Marks,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Mark {
    role: &'static str,
    symbol: &'static str,
}

/// The mark of each role, for legends.
#[derive(Default, Serialize)]
struct Marks {
    target: Mark,
    neutral: Mark,
    black: Mark,
    red: Mark,
    blue: Mark,
    bystander: Mark,
    assassin: Mark,
}

/// A word in the grid. Only a spymaster's has a mark.
#[derive(Serialize)]
struct Cell {
    word: String,
    mark: Option<Mark>,
}

/// The words of one role on a key.
#[derive(Serialize)]
struct Group {
    mark: Mark,
    label: String,
    hint: String,
    columns: usize,
    rows: usize,
    words: Vec<String>,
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

/// One mark to cross off for each word of a role.
#[derive(Serialize)]
struct Tally {
    label: String,
    count: usize,
    marks: Vec<Mark>,
}

impl Document<'_> {
    pub(crate) fn page(&self, spot: Spot) -> Page {
        match spot {
            Spot::Blank => Page { kind: "blank", ..Page::default() },
            Spot::Rules(side) => self.rules(side),
            Spot::Sheet(index, side) => {
                let game = self.game(index);
                match side {
                    Side::A | Side::B => self.coop(&game, side),
                    Side::Red | Side::Blue => self.spymaster(&game, side),
                    Side::Guessers | Side::All => self.guessers(&game, side),
                }
            }
        }
    }

    fn text(&self, key: &str) -> String {
        self.strings.get(key).cloned().unwrap_or_default()
    }

    fn mark(&self, role: Role) -> Mark {
        let symbol = match role {
            Role::Target => self.job.look.target.name(),
            Role::Black | Role::Assassin => self.job.look.black.name(),
            Role::Red => "triangle",
            Role::Blue => "square",
            Role::Neutral | Role::Bystander => "none",
        };
        Mark { role: role.name(), symbol }
    }

    /// A page with its owner's badge.
    fn owned(&self, kind: &'static str, side: Side) -> Page {
        let (letter, badge): (_, &[Role]) = match side {
            Side::A => ("A", &[]),
            Side::B => ("B", &[]),
            Side::All => ("?", &[]),
            Side::Red => ("", &[Role::Red]),
            Side::Blue => ("", &[Role::Blue]),
            Side::Guessers => ("", &[Role::Red, Role::Blue]),
        };
        let marks = Marks {
            target: self.mark(Role::Target),
            neutral: self.mark(Role::Neutral),
            black: self.mark(Role::Black),
            red: self.mark(Role::Red),
            blue: self.mark(Role::Blue),
            bystander: self.mark(Role::Bystander),
            assassin: self.mark(Role::Assassin),
        };
        let badge = badge.iter().map(|&role| self.mark(role)).collect();
        Page { kind, side: side.name(), letter: letter.to_owned(), badge, marks, ..Page::default() }
    }

    fn rules(&self, side: Side) -> Page {
        let (kind, lead) = match self.job.variant.mode {
            Mode::Coop => ("rules-coop", "rules_coop_lead"),
            Mode::Teams => ("rules-teams", "rules_teams_lead"),
        };
        Page { heading: self.text("rules_heading"), notice: self.text(lead), ..self.owned(kind, side) }
    }

    /// What every sheet of a game has: the id and the unmarked board.
    fn board(&self, kind: &'static str, game: &Game, side: Side) -> Page {
        let size = game.cards.len();
        let columns = 3 + [9, 16, 30, 42, 56].iter().filter(|&&most| size > most).count();
        let recipe: Vec<_> = self.job.recipe(&game.id).iter().map(|(name, value)| format!("{name}={value}")).collect();
        let starts = if game.red_starts { "red_starts" } else { "blue_starts" };
        Page {
            notice: self.text(if self.job.variant.mode == Mode::Teams { starts } else { "mistake_limit" }),
            id: game.id(),
            check: game.check.clone(),
            recipe: recipe.join(" "),
            qr: Qr::new(self.job, &game.id, side, self.style.scale),
            columns,
            rows: size.div_ceil(columns),
            cards: game.words().map(|word| Cell { word: word.to_owned(), mark: None }).collect(),
            ..self.owned(kind, side)
        }
    }

    /// The key of `side` as lists, each role with the key of its hint. A role that no word has is left out.
    fn groups(&self, game: &Game, side: Side, roles: &[(Role, &str)]) -> Vec<Group> {
        let most_columns = 2 + [12, 40].iter().filter(|&&most| game.cards.len() > most).count();
        let group = |&(role, hint): &(Role, &str)| {
            let words: Vec<_> =
                game.key(side).filter(|&(_, its)| its == role).map(|(word, _)| word.to_owned()).collect();
            (!words.is_empty()).then(|| Group {
                mark: self.mark(role),
                label: self.text(role.name()),
                hint: self.text(hint),
                columns: most_columns.min(words.len()),
                rows: words.len().div_ceil(most_columns),
                words,
            })
        };
        roles.iter().filter_map(group).collect()
    }

    fn coop(&self, game: &Game, side: Side) -> Page {
        let roles = [(Role::Target, "target_hint"), (Role::Neutral, "neutral_hint"), (Role::Black, "black_hint")];
        Page {
            heading: self.text("goal"),
            hint: self.text("goal_hint"),
            groups: self.groups(game, side, &roles),
            strip: self.strip(self.job.variant.mix),
            ..self.board("coop", game, side)
        }
    }

    /// The mix is symmetric, so both sides have the same strip.
    fn strip(&self, mix: Mix) -> Vec<Run> {
        let run = |([mine, theirs], count): ([Role; 2], usize)| Run {
            count,
            columns: vec![Pair { mine: self.mark(mine), theirs: self.mark(theirs) }; count],
        };
        let mut groups = mix.groups(true);
        groups.retain(|&(_, count)| count > 0);
        groups.sort_by_key(|([mine, theirs], _)| (*mine != Role::Target, *theirs != Role::Target));
        groups.into_iter().map(run).collect()
    }

    fn spymaster(&self, game: &Game, side: Side) -> Page {
        let (ours, theirs) = if side == Side::Red { (Role::Red, Role::Blue) } else { (Role::Blue, Role::Red) };
        let roles = [
            (ours, "ours_hint"),
            (theirs, "theirs_hint"),
            (Role::Bystander, "bystander_hint"),
            (Role::Assassin, "assassin_hint"),
        ];
        Page {
            heading: self.text(&format!("{side}_spymaster")),
            hint: self.text("spymaster_hint"),
            cards: game
                .key(side)
                .map(|(word, role)| Cell { word: word.to_owned(), mark: Some(self.mark(role)) })
                .collect(),
            groups: self.groups(game, side, &roles),
            ..self.board("spymaster", game, side)
        }
    }

    fn guessers(&self, game: &Game, side: Side) -> Page {
        let tally = |([role, _], count): ([Role; 2], usize)| {
            (count > 0).then(|| Tally { label: self.text(role.name()), count, marks: vec![self.mark(role); count] })
        };
        Page {
            heading: self.text("guessers"),
            hint: self.text("guessers_hint"),
            tallies: self.job.variant.mix.groups(game.red_starts).into_iter().filter_map(tally).collect(),
            ..self.board("guessers", game, side)
        }
    }
}
