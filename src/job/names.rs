//! Whose name goes on which sheet.

use crate::options::{Layout, Mode, Options, Side};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Names {
    pub(crate) list: Vec<String>,
    /// The sides of one game that get a name, in turn. A set of cards gets one, as the side `all`.
    sides: Vec<Side>,
}

impl Names {
    pub(super) fn resolve(options: &Options, mode: Mode) -> Self {
        let spec = mode.spec();
        let sides = match options.side() {
            _ if options.layout() == Layout::Cards => vec![Side::All],
            side if side == Side::All || spec.answers.is_some() => {
                spec.sides.iter().copied().filter(|&side| Some(side) != spec.answers).collect()
            }
            side => vec![side],
        };
        Self { list: options.names.clone().map(|names| names.0).unwrap_or_default(), sides }
    }

    /// How many games give every name a sheet.
    pub(super) fn games(&self) -> u32 {
        self.list.len().div_ceil(self.sides.len()) as u32
    }

    /// The name on a side's sheet of the game at `index`, or empty text.
    pub(crate) fn on(&self, index: u32, side: Side) -> &str {
        let turn = self.sides.iter().position(|&each| each == side);
        turn.and_then(|turn| self.list.get(index as usize * self.sides.len() + turn)).map_or("", String::as_str)
    }

    /// Those for so many `games` from the one at `first` on.
    pub(super) fn of_games(&self, first: u32, games: u32) -> Self {
        let names = self.list.iter().skip(first as usize * self.sides.len()).take(games as usize * self.sides.len());
        Self { list: names.cloned().collect(), sides: self.sides.clone() }
    }
}
