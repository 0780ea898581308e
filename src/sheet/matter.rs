//! What stands around the games: a book's title page, contents and scores, and the names and numbers on any page.

use serde::Serialize;
use serde_json::json;

use super::{Document, Spot, plan::SCORES_A_PAGE};
use crate::{
    locale::Locale,
    options::{Layout, Side},
    page::Page,
};

/// The contents have room for this many kinds of game, and each row for this many stretches of them.
const MOST_SECTIONS: usize = 16;
const MOST_STRETCHES: usize = 3;

/// The variables that any page has for its edges. Each is empty where the page has none.
#[derive(Default, Serialize)]
struct Edges {
    /// Whether it has a title or a player above its head.
    headline: bool,
    /// Whose sheet it is, and the game's place in the pack if the sheet has no id.
    player: String,
    /// Its number in a book, and whether it is a `recto` or a `verso`, which is on the left.
    folio: String,
    hand: &'static str,
    /// The book's title, at the foot.
    running: String,
    /// Where its answers are.
    see: String,
}

/// A row of the contents, or of the scores.
#[derive(Serialize)]
struct Row {
    label: String,
    games: String,
    folio: String,
}

impl Document<'_> {
    /// The number of the page at `spot`, if it is in a book.
    pub(super) fn folio(&self, spot: Spot) -> String {
        self.folios.get(&spot).map(ToString::to_string).unwrap_or_default()
    }

    pub(crate) fn hand(&self, spot: Spot) -> &'static str {
        self.folios.get(&spot).map_or("", |folio| if folio % 2 == 1 { "recto" } else { "verso" })
    }

    /// The game's place in the pack, for pages that must not show its id. It gives no key away.
    pub(super) fn place(&self, index: u32) -> String {
        if self.job.games > 1 { format!("#{}", self.job.place + index + 1) } else { String::new() }
    }

    pub(super) fn with_edges(&self, page: Page, spot: Spot) -> Page {
        let job = self.job;
        let mut edges = Edges { folio: self.folio(spot), hand: self.hand(spot), ..Edges::default() };
        if let Spot::Sheet(index, side) = spot {
            let place = if job.hides_id(side) { self.place(index) } else { String::new() };
            edges.player = joined([job.names.on(index, side), &place]);
            let answers = self.folio(Spot::Answers(index - index % self.answers_a_page()));
            if job.look.layout == Layout::Book && !answers.is_empty() {
                edges.see = format!("{}: {} {answers}", self.strings["answers"], self.strings["page"]);
            }
        }
        if job.look.layout == Layout::Book {
            edges.running = self.book_title();
        }
        edges.headline = !(edges.player.is_empty() && self.title_at(spot).is_empty());
        match spot {
            Spot::Sheet(index, side) | Spot::Tracker(index, side) if job.look.layout == Layout::Book => {
                page.with(&edges).with(&json!({ "id": self.short_name(index, side) }))
            }
            _ => page.with(&edges),
        }
    }

    /// The user's title at the head of a page. A book has it at the foot instead, unless it counts the games.
    pub(super) fn title_at(&self, spot: Spot) -> String {
        match spot.game() {
            Some(index) if self.job.counts_in_title() => self.job.title(index, 1),
            _ if self.job.look.layout == Layout::Book => String::new(),
            _ => self.job.title(0, self.job.games),
        }
    }

    /// The user's title for the whole job, or else a plain one.
    fn book_title(&self) -> String {
        let title = self.job.title(0, self.job.games);
        let is_puzzles = self.job.variant.mode.spec().answers.is_some();
        if title.is_empty() && is_puzzles { self.strings["puzzles"].clone() } else { self.name() }
    }

    /// What sets the game at `index` apart in a graded pack: its level, or its turns and its mistake limit.
    pub(super) fn terms(&self, index: u32) -> String {
        let kit = self.kit_at(index);
        let variant = self.job.variant_at(index);
        match variant.settings().into_iter().find(|&(name, _)| name == "level") {
            Some((_, level)) => kit.text(&format!("level_{level}")).to_owned(),
            None => joined([&format!("{}: {}", kit.text("turns"), variant.turns()), kit.text("mistake_limit")]),
        }
    }

    /// What a page calls a game. A book has its games' numbers, and leaves their series to its title page.
    pub(super) fn short_name(&self, index: u32, side: Side) -> String {
        let id = self.job.id(index);
        let is_numbered = self.job.look.layout == Layout::Book && !self.job.hides_id(side) && id.date().is_none();
        if is_numbered { id.number().to_string() } else { self.game_name(index, side) }
    }

    pub(super) fn cover(&self, side: Side) -> Page {
        let key = if side == Side::Host { side.to_string() } else { self.job.variant.side_name(side) };
        let heading = self.book_title();
        let notice = if side == Side::Puzzle { &self.strings["puzzles"] } else { self.label(&key) };
        let own = json!({
            "heading": heading,
            "notice": if notice == heading { "" } else { notice },
            "games": stretch([0, self.job.games - 1].map(|index| self.game_name(index, side))),
        });
        Page::new("cover", &self.head(0, side)).with(&own)
    }

    /// Any string of the sheet's language, beside those that sheets usually have.
    pub(super) fn label(&self, key: &str) -> &'static str {
        Locale::closest(self.job.look.lang).label(key).map_or("", String::as_str)
    }

    pub(super) fn contents(&self, side: Side) -> Page {
        let grading = &self.job.grading;
        let games = Vec::from_iter(0..self.job.games);
        let mut sections: Vec<Vec<&[u32]>> = Vec::new();
        for stretch in games.chunk_by(|&one, &next| grading.index_at(one) == grading.index_at(next)) {
            match sections.iter_mut().find(|section| grading.index_at(section[0][0]) == grading.index_at(stretch[0])) {
                Some(section) => section.push(stretch),
                None => sections.push(vec![stretch]),
            }
        }
        let row = |section: &Vec<&[u32]>| {
            let ends = |games: &&[u32]| [games[0], games[games.len() - 1]].map(|index| self.short_name(index, side));
            let named = section.iter().take(MOST_STRETCHES).map(ends).map(stretch);
            let games: Vec<_> = named.chain((section.len() > MOST_STRETCHES).then(|| "…".into())).collect();
            Row {
                label: self.terms(section[0][0]),
                games: games.join(", "),
                folio: self.folio(Spot::Sheet(section[0][0], side)),
            }
        };
        let mut rows: Vec<_> = sections.iter().take(MOST_SECTIONS).map(row).collect();
        for (key, spot) in [("answers", Spot::Answers(0)), ("scores", Spot::Scores(0, side))] {
            let row = Row { label: self.strings[key].clone(), games: String::new(), folio: self.folio(spot) };
            rows.extend((!row.folio.is_empty()).then_some(row));
        }
        self.headed("contents", 0, side, "contents")
            .with(&json!({ "id": "", "qr": null, "recipe": "", "entries": rows }))
    }

    pub(super) fn scores(&self, first: u32, side: Side) -> Page {
        let is_graded = self.job.grading.varies();
        let row = |index| Row {
            label: if is_graded { self.terms(index) } else { String::new() },
            games: self.short_name(index, side),
            folio: self.folio(Spot::Sheet(index, side)),
        };
        let rows: Vec<_> = (first..self.job.games).take(SCORES_A_PAGE).map(row).collect();
        let games = Vec::from_iter(rows.iter().map(|row| &row.games));
        let own = json!({ "id": "", "qr": null, "recipe": "", "games": games, "entries": rows, "graded": is_graded });
        self.headed("scores", first, side, "scores").with(&own)
    }
}

/// The texts that are not empty, with a dot between them.
pub(super) fn joined<const COUNT: usize>(texts: [&str; COUNT]) -> String {
    Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())).join(" · ")
}

/// Some games in a row, by the names of the first and the last.
fn stretch([first, last]: [String; 2]) -> String {
    if first == last { first } else { format!("{first} – {last}") }
}
