//! What reading may cost. Every format draws on one budget, so a small file cannot ask for much.

use std::cell::Cell;

use super::limits::too_large;
use crate::problem::{Problem, Result};

/// What a piece of text takes in memory while it is short enough to need no allocation of its own.
pub(super) const TEXT_BYTES: usize = size_of::<compact_str::CompactString>();
/// What the allocator adds to each allocation, on average.
pub(super) const ALLOCATION_BYTES: usize = 16;

/// The size of a budget.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// The bytes that may be held in memory.
    pub(crate) bytes: usize,
    /// The bytes that may be unpacked from archives. A part that is unpacked twice counts twice.
    unpacked: usize,
}

impl Allowance {
    /// Enough for the largest list in a table of several columns.
    pub(crate) const FULL: Self = Self { bytes: 128 << 20, unpacked: 50 << 20 };
    /// Enough for some thousands of words in any format. It is used up within milliseconds.
    pub(crate) const SMALL: Self = Self { bytes: 4 << 20, unpacked: 2 << 20 };
}

/// What is left for reading the words of one job.
///
/// The work of reading is linear in the bytes that are held or unpacked, so those two bound its time as well.
pub(crate) struct Budget<'a> {
    allowance: Allowance,
    held: Cell<usize>,
    unpacked: Cell<usize>,
    is_used_up: Cell<bool>,
    wanted: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    /// Reading stops at its next step once `wanted` says no.
    pub(crate) fn new(allowance: Allowance, wanted: &'a dyn Fn() -> bool) -> Self {
        Self { allowance, held: Cell::new(0), unpacked: Cell::new(0), is_used_up: Cell::new(false), wanted }
    }

    /// The full allowance, for a reader that nobody can call off.
    pub(crate) fn full() -> Self {
        Self::new(Allowance::FULL, &|| true)
    }

    /// Whether reading was refused for its cost.
    pub(crate) fn is_used_up(&self) -> bool {
        self.is_used_up.get()
    }

    /// Fails if nobody waits for the words any more.
    pub(super) fn go_on(&self) -> Result<()> {
        if (self.wanted)() { Ok(()) } else { Err(Problem::unwanted()) }
    }

    /// Counts `bytes` more as held. Call it before they are allocated.
    pub(super) fn hold(&self, bytes: usize) -> Result<()> {
        self.held.set(self.held.get().saturating_add(bytes));
        self.fits(self.held.get())
    }

    /// Counts one more piece of text as held.
    pub(super) fn hold_text(&self, text: &str) -> Result<()> {
        self.hold(TEXT_BYTES + if text.len() > TEXT_BYTES { text.len() + ALLOCATION_BYTES } else { 0 })
    }

    /// Checks a step that holds `bytes` at a time when nothing else is held.
    pub(crate) fn fits(&self, bytes: usize) -> Result<()> {
        if bytes > self.allowance.bytes {
            let limit = self.allowance.bytes >> 20;
            return Err(self.refuse(format!("the list takes more than the limit of {limit} MB of memory to read")));
        }
        self.go_on()
    }

    /// Counts `bytes` more as unpacked.
    pub(super) fn unpack(&self, bytes: usize) -> Result<()> {
        self.unpacked.set(self.unpacked.get().saturating_add(bytes));
        if self.unpacked.get() > self.allowance.unpacked {
            let limit = self.allowance.unpacked >> 20;
            return Err(self.refuse(format!("the file unpacks to more than the limit of {limit} MB")));
        }
        self.go_on()
    }

    fn refuse(&self, message: String) -> Problem {
        self.is_used_up.set(true);
        too_large(&message).hint("Use a shorter list, or copy the column of words into a file of its own.")
    }
}
