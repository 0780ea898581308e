//! First come, first served, for a few places.

use std::sync::{Condvar, Mutex, PoisonError};

use super::lock;

pub(super) struct Queue {
    tickets: Mutex<Tickets>,
    moved: Condvar,
}

struct Tickets {
    issued: u64,
    /// Tickets under this number may go in.
    admitted: u64,
}

/// A place, which passes to the next in line when it is dropped.
pub(super) struct Turn<'a>(&'a Queue);

impl Queue {
    pub(super) fn new(places: usize) -> Self {
        Self { tickets: Mutex::new(Tickets { issued: 0, admitted: places as u64 }), moved: Condvar::new() }
    }

    pub(super) fn wait(&self) -> Turn<'_> {
        let mut tickets = lock(&self.tickets);
        let mine = tickets.issued;
        tickets.issued += 1;
        drop(
            self.moved.wait_while(tickets, |tickets| mine >= tickets.admitted).unwrap_or_else(PoisonError::into_inner),
        );
        Turn(self)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        lock(&self.0.tickets).admitted += 1;
        self.0.moved.notify_all();
    }
}
