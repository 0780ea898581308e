//! The messages of a room's present round.

use std::collections::HashSet;

use crate::problem::{Kind, Problem, Result};

/// A game has about 50 moves of 90 bytes.
pub(super) const MOST_BYTES: usize = 64 << 10;
const MOST_MESSAGES: usize = 1000;
/// The largest message is a board of 64 long words with their second lines.
const LONGEST_MESSAGE: usize = 24 << 10;

pub(super) struct Log {
    pub(super) round: u32,
    /// A random number that tells this log from any earlier one of the room, on this server or another.
    life: u64,
    messages: Vec<String>,
    /// Their length together.
    bytes: usize,
}

pub(super) fn full() -> Problem {
    let kilobytes = MOST_BYTES >> 10;
    Problem::new(Kind::TooLarge, format!("a game may have at most {MOST_MESSAGES} moves, of {kilobytes} KB in all"))
        .hint("Go on to the next game, or finish this one with each player marking their own phone.")
}

impl Log {
    pub(super) fn new(round: u32) -> Self {
        Self { round, life: rand::random(), messages: Vec::new(), bytes: 0 }
    }

    /// Adds those of `messages` that are new, or none if they do not all fit.
    pub(super) fn add(&mut self, messages: &[String]) -> Result<()> {
        if messages.iter().any(|message| message.len() > LONGEST_MESSAGE) {
            let cause = format!("a message is longer than the limit of {} KB", LONGEST_MESSAGE >> 10);
            return Err(Problem::new(Kind::TooLarge, cause).hint("Play with a smaller board, or shorter words."));
        }
        let mut known: HashSet<&String> = self.messages.iter().collect();
        let new: Vec<String> = messages.iter().filter(|message| known.insert(message)).cloned().collect();
        let bytes = self.bytes + new.iter().map(String::len).sum::<usize>();
        if self.messages.len() + new.len() > MOST_MESSAGES || bytes > MOST_BYTES {
            return Err(full());
        }
        self.messages.extend(new);
        self.bytes = bytes;
        Ok(())
    }

    pub(super) fn weight(&self) -> usize {
        self.bytes + self.messages.capacity() * size_of::<String>()
    }

    /// The place after the last message. A cursor begins with it.
    pub(super) fn end(&self) -> String {
        format!("{:x}-{}", self.life, self.messages.len())
    }

    pub(super) fn all(&self) -> &[String] {
        &self.messages
    }

    /// The messages after `cursor`, if that is a place in this log.
    pub(super) fn after(&self, cursor: &str) -> Option<&[String]> {
        let count = cursor.strip_prefix(&format!("{:x}-", self.life))?.split('-').next()?;
        self.messages.get(count.parse::<usize>().ok()?..)
    }
}
