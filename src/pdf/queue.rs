//! The queue that decides which job gets the next free tab.
//!
//! Single games go before packs. But each of the two is always entitled to one tab, even if that is a tab more than
//! was asked for. So a single game never waits for a pack's chunk, and a stream of single games never stops a pack.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::parallel::lock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Priority {
    Single,
    Pack,
}

impl Priority {
    /// One game of any mode has at most this many pages, with its rules.
    const MOST_SINGLE_PAGES: usize = 8;

    pub(crate) fn of(pages: usize) -> Self {
        if pages <= Self::MOST_SINGLE_PAGES { Self::Single } else { Self::Pack }
    }
}

/// The jobs of one priority, which are served in the order in which they came.
#[derive(Clone, Copy, Default)]
struct Line {
    arrived: u64,
    admitted: u64,
    running: usize,
}

pub(super) struct Queue {
    places: usize,
    /// A line for each priority.
    lines: Mutex<[Line; 2]>,
    moved: Condvar,
}

/// The right to use a tab. Dropping it lets the next job in.
pub(super) struct Turn<'a>(&'a Queue, Priority);

impl Queue {
    pub(super) fn new(places: usize) -> Self {
        Self { places, lines: Mutex::default(), moved: Condvar::new() }
    }

    pub(super) fn wait(&self, priority: Priority) -> Turn<'_> {
        let index = priority as usize;
        let mut lines = lock(&self.lines);
        let ticket = lines[index].arrived;
        lines[index].arrived += 1;
        while lines[index].admitted != ticket || !self.has_room(*lines, priority) {
            lines = self.moved.wait(lines).unwrap_or_else(PoisonError::into_inner);
        }
        lines[index].admitted += 1;
        lines[index].running += 1;
        self.moved.notify_all();
        Turn(self, priority)
    }

    fn has_room(&self, [singles, packs]: [Line; 2], priority: Priority) -> bool {
        let has_free_place = singles.running + packs.running < self.places;
        match priority {
            Priority::Single => singles.running == 0 || has_free_place,
            Priority::Pack => packs.running == 0 || (has_free_place && singles.admitted == singles.arrived),
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        lock(&self.0.lines)[self.1 as usize].running -= 1;
        self.0.moved.notify_all();
    }
}
