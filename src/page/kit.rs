//! What a mode is handed to make a page with, and the head that every page has.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{
    board::{Group, Mark},
    look::Look,
    qr::Qr,
};
use crate::{
    game::{Game, Role},
    locale::Strings,
    options::Side,
};

/// A job's look and strings.
#[derive(Clone, Copy)]
pub(crate) struct Kit<'a> {
    pub(crate) look: &'a Look,
    pub(crate) strings: &'a Strings,
}

/// What stands in the circle that says whose page it is.
pub(crate) enum Badge {
    Letter(&'static str),
    Marks(&'static [Role]),
}

impl Badge {
    /// For a page that is nobody's in particular.
    pub(crate) const ANYONE: Self = Self::Letter("?");
}

/// The top of a page.
#[derive(Serialize)]
pub(crate) struct Head<'a> {
    side: &'static str,
    letter: &'static str,
    badge: Vec<Mark>,
    heading: &'a str,
    /// This stands under the heading even without hints.
    notice: &'a str,
    hint: &'a str,
    /// The mark of each role, for legends.
    marks: BTreeMap<&'static str, Mark>,
}

/// What says which game a page belongs to, and how to get it again.
#[derive(Serialize)]
pub(crate) struct Identity {
    pub(crate) id: String,
    pub(crate) check: String,
    /// The options to type.
    pub(crate) recipe: String,
    pub(crate) qr: Option<Qr>,
}

impl<'a> Kit<'a> {
    /// The string with this key, or nothing if the language or the game has none.
    pub(crate) fn text(&self, key: &str) -> &'a str {
        self.strings.get(key).map_or("", String::as_str)
    }

    pub(crate) fn mark(&self, role: Role) -> Mark {
        Mark { role: role.name(), symbol: role.symbol(self.look.target.name(), self.look.black.name()) }
    }

    pub(super) fn marks(&self) -> BTreeMap<&'static str, Mark> {
        Role::ALL.into_iter().map(|role| (role.name(), self.mark(role))).collect()
    }

    /// A head whose three lines are given by the keys of their strings.
    pub(crate) fn head(&self, side: Side, badge: Badge, [heading, notice, hint]: [&str; 3]) -> Head<'a> {
        let (letter, roles): (_, &[Role]) = match badge {
            Badge::Letter(letter) => (letter, &[]),
            Badge::Marks(roles) => ("", roles),
        };
        Head {
            side: side.name(),
            letter,
            badge: roles.iter().map(|&role| self.mark(role)).collect(),
            heading: self.text(heading),
            notice: self.text(notice),
            hint: self.text(hint),
            marks: self.marks(),
        }
    }

    /// The key at index `key` as lists. Each role comes with the key of its hint, and is left out if no word has it.
    pub(crate) fn groups(&self, game: &'a Game, key: usize, roles: &[(Role, &str)]) -> Vec<Group<'a>> {
        let group = |&(role, hint): &(Role, &str)| {
            let faces = game.faces_of(key, role).collect();
            Group::new(self.mark(role), self.text(role.name()), self.text(hint), faces, game.cards.len())
        };
        roles.iter().filter_map(group).collect()
    }
}
