//! [`Options`] as a user gives them. Each is declared here once, with its help, its kind of value and its default.

mod choices;
mod paper;
mod run;
mod value;
mod zone;

use std::sync::LazyLock;

use serde::Serialize;

pub(crate) use choices::{BlackSymbol, Case, First, Ink, Layout, Level, Mode, Order, Picture, Side, TargetSymbol};
pub(crate) use paper::{Margin, PAPERS, Paper, rounded};
pub(crate) use run::Run;
pub(crate) use value::{Also, Shape};
use value::{Lang, LanguageTag, Names, Number, Title, Value, out_of_range};
pub(crate) use zone::Zone;

use crate::{
    problem::{Kind, Problem, Result, choose_from, quoted},
    words::Hints,
};

pub(crate) const MAX_GAMES: u32 = 10_000;
/// The names of the options that [`Options::reading`] gives.
pub(crate) const READING: [&str; 6] = ["column", "gloss", "clues", "worksheet", "headings", "lang"];
/// The names of the options that decide which game an id gives.
pub(crate) const DEALING: [&str; 12] =
    ["mode", "level", "list", "words", "column", "worksheet", "headings", "clues", "own", "skip", "mix", "first"];

/// In a title, this stands for the game's place in the pack.
pub(crate) const PLACE: &str = "{n}";

/// One option, described for the command line, the OpenAPI file, the generator page and the docs.
#[derive(Debug, Serialize)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    pub(crate) default: Option<String>,
    #[serde(flatten)]
    pub(crate) shape: Shape,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) also: Option<Also>,
}

/// An option's name is that of its field, unless it is declared with another.
macro_rules! option_name {
    ($name:ident) => {
        stringify!($name)
    };
    ($name:ident $key:literal) => {
        $key
    };
}

/// Declares the options. One that has a default also gets a method of its name, which gives the value in force.
macro_rules! options {
    ($(#[doc = $help:literal] $name:ident $(as $key:literal)?: $kind:ty $(= $default:expr)?,)*) => {
        /// What to deal and how to print it. The names and values are those of the flags and query keys.
        #[derive(Clone, Debug, Default)]
        pub struct Options {
            $(pub(crate) $name: Option<$kind>,)*
            /// A server's own limit on `games`, which is lower than the program's.
            pub(crate) most_games: Option<u32>,
        }

        pub(crate) static FIELDS: LazyLock<Vec<Field>> = LazyLock::new(|| vec![$(Field {
            name: option_name!($name $($key)?),
            help: $help.trim(),
            default: None$(.or(Some(<$kind>::to_string(&$default))))?,
            shape: <$kind>::shape(),
            also: <$kind>::ALSO,
        }),*]);

        impl Options {
            $($(pub(crate) fn $name(&self) -> $kind {
                Clone::clone(&self.$name).unwrap_or_else(|| $default)
            })?)*

            /// Empty text, as a web page sends for an empty box, unsets the option.
            pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<()> {
                if name == "games" {
                    self.check_games(value)?;
                }
                match name {
                    $(option_name!($name $($key)?) => {
                        let blame = |problem: Problem| problem.about(option_name!($name $($key)?)).at(name);
                        self.$name = match value.trim() {
                            "" => None,
                            _ => Some(<$kind>::parse(value).map_err(blame)?),
                        };
                    })*
                    _ => return Err(unknown(name)),
                }
                Ok(())
            }

            /// These options, with `defaults` for those that are not set.
            pub(crate) fn or(self, defaults: &Self) -> Self {
                Self { $($name: self.$name.or_else(|| Clone::clone(&defaults.$name)),)* most_games: self.most_games }
            }

            /// The options that are set, as text.
            pub(crate) fn pairs(&self) -> Pairs {
                let all = [$((option_name!($name $($key)?), self.$name.as_ref().map(ToString::to_string))),*];
                all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
            }
        }
    };
}

options! {
    /// The game: cooperative for two, for two teams, or a puzzle for one
    mode: Mode = Mode::Coop,
    /// How hard a solo puzzle is; a run such as easy*30,medium*40,hard*30 grades a pack
    level: Run<Level> = Run::of(Level::Medium),
    /// A named word list; several names joined by commas are merged
    list: String = "en".to_owned(),
    /// Your own words, split by commas or line breaks; they replace the default list, and join a list that is named
    words: String,
    /// The column of a table that holds the words: its heading, its number, or all
    column: String,
    /// The sheet of a workbook that holds the words: its name or its number
    worksheet: String,
    /// Whether the first row of your file is headings; by default that is guessed
    headings: bool,
    /// A second line on each card: the column of your table that holds it, or a language code for the list pictures
    gloss: String,
    /// The column of your table that holds the clues of a solo puzzle; rows that share a clue form a group
    clues: String,
    /// How many words of each board are your own; the rest come from the list
    own: Number<1, 64>,
    /// Words to leave out, split by commas; each is replaced, and the other words keep their roles
    skip: String,
    /// How many games, counting on from the id
    games: Number<1, MAX_GAMES> = Number(1),
    /// Whose sheets: a or b in the cooperative game; red, blue or guessers in the team game; puzzle or answers in solo; host for every key on one page
    side: Side = Side::All,
    /// The order of a pack: by game (A B A B) or by side (all A, then all B)
    order: Order = Order::Game,
    /// How many words have each role: 3,5,1,7,1,1 in the cooperative game and 9,8,7,1 in the team game
    mix: String,
    /// The turns of a cooperative game, or the rows of a spymaster's clue log; a run such as 11*2,10*2,9*4 makes a campaign
    turns: Run<Number<1, 20>> = Run::of(Number(9)),
    /// The cooperative game's mistake limit, up to the number of turns; each mistake beyond it costs a turn; it takes a run too
    mistakes: Run<Number<0, 20>>,
    /// The team that starts; with alternate, red starts the odd numbers
    first: First = First::Red,
    /// The paper: a name, or any size such as 6x9in or 120x170mm
    paper: Paper = Paper::a4(),
    /// The margin, such as 12mm or 0.5in; by default 11 mm on A4, and never under 8.8 mm
    margin: Margin,
    /// One sheet a page, two side by side to cut apart, a folded book for each side, the rules on each sheet's back, cards to cut out, wordless keys, or a book for a print shop
    layout: Layout = Layout::Page,
    /// Large print
    large: bool = false,
    /// Put a one-page rules sheet first
    rules: bool = false,
    /// The language of the sheet; by default that of the list, else English
    lang: Lang,
    /// The language of your own words: their letter shapes, hyphens, capitals and order, and their lang in HTML; by default the list's, else what the letters show (but for capitals and order), else lang
    words_lang as "words-lang": LanguageTag,
    /// The words' capitals: one for a word that has none, all capitals, none, or as given
    case: Case = Case::Title,
    /// Print the short help lines
    hints: bool = true,
    /// The symbol for targets
    target: TargetSymbol = TargetSymbol::Star,
    /// The symbol for traps and assassins
    black: BlackSymbol = BlackSymbol::Dot,
    /// Colour, black and white, or no filled areas
    ink: Ink = Ink::Color,
    /// A heading of your own; an n in curly brackets stands for the game's place in the pack
    title: Title,
    /// Names split by commas, one for each player's sheet in turn; unless games is set, there are just enough games
    names: Names,
    /// Only the game, with no id, check, name line, code or foot
    bare: bool = false,
    /// What a PNG shows: a preview of the words with no key, or the first page of one side's sheet
    picture: Picture = Picture::Card,
    /// The dots an inch of a sheet's PNG
    dpi: Number<50, 600> = Number(150),
    /// The time zone in which the id today is a date, such as America/Los_Angeles
    tz: Zone = Zone::UTC,
}

impl Options {
    /// Sets one option, such as `with("paper", "letter")`.
    ///
    /// # Errors
    ///
    /// If there is no such option, or the value does not suit it.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self> {
        self.set(name, value)?;
        Ok(self)
    }

    /// No options yet, for a server that takes packs of up to `most_games`.
    pub(crate) fn up_to(most_games: u32) -> Self {
        Self { most_games: Some(most_games), ..Self::default() }
    }

    /// Refuses a number of games in the terms of the limit that is in force.
    pub(crate) fn check_games(&self, value: &str) -> Result<()> {
        let Some(most) = self.most_games.filter(|_| !value.trim().is_empty()) else { return Ok(()) };
        match value.trim().parse::<u64>() {
            Ok(games) if games > most.into() => {
                Err(Problem::input("games", format!("{games} games are more than this server's limit of {most}"))
                    .hint("Ask for them in parts, or use cluepad print."))
            }
            Ok(1..) => Ok(()),
            _ => Err(out_of_range(value, 1, most).about("games").at("games")),
        }
    }

    pub(crate) fn from_pairs(pairs: &[(&str, impl AsRef<str>)]) -> Result<Self> {
        let mut options = Self::default();
        for (name, value) in pairs {
            options.set(name, value.as_ref())?;
        }
        Ok(options)
    }

    /// The value for the game at `index` of each option that differs from game to game.
    pub(crate) fn varying_at(&self, index: u32) -> Pairs {
        let place = (index + 1).to_string();
        let title = self.title.as_ref().filter(|title| title.0.contains(PLACE));
        let values = [
            ("level", self.level.as_ref().and_then(|run| run.varying_at(index))),
            ("turns", self.turns.as_ref().and_then(|run| run.varying_at(index))),
            ("mistakes", self.mistakes.as_ref().and_then(|run| run.varying_at(index))),
            ("title", title.map(|title| title.0.replace(PLACE, &place))),
        ];
        values.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }

    /// The options that say how files are read.
    pub(crate) fn reading(&self) -> Hints<'_> {
        let column = self.column.as_deref();
        let worksheet = self.worksheet.as_deref();
        Hints { column, gloss: self.gloss.as_deref(), clues: self.clues.as_deref(), worksheet, headings: self.headings }
    }

    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        FIELDS.iter().map(|field| field.name)
    }
}

/// Options and their values as text, in the order in which a link or a sheet shows them.
pub(crate) type Pairs = Vec<(&'static str, String)>;

/// Leaves out the pairs that only state a default.
pub(crate) fn without_defaults(mut pairs: Pairs) -> Pairs {
    pairs.retain(|(name, value)| {
        !FIELDS.iter().any(|field| field.name == *name && field.default.as_ref() == Some(value))
    });
    pairs
}

fn unknown(name: &str) -> Problem {
    let names: Vec<_> = Options::names().collect();
    Problem::new(Kind::Input, format!("there is no option {}", quoted(name))).hint(choose_from(name, &names))
}
