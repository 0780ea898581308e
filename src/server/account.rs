//! The server's one account of cost.
//!
//! Whatever takes memory or a thread for a request asks here first, and holds a [`Lease`] for as long as it has them:
//! an upload, a list being read, a file being made, and a finished file in the cache or on its way to a client. Each
//! kind of work has a few places for small jobs and a few for large ones, and some memory is kept for the small ones.
//! So large requests can make each other wait, but never a small one.

use std::{
    collections::{BTreeMap, HashMap},
    pin::pin,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use tokio::{sync::Notify, time::timeout};

use crate::{
    parallel::lock,
    problem::{Kind, Problem, Result},
};

/// The memory for requests, beside the cache's. The largest reading and four of the largest uploads fit in it together.
const WORKING_BYTES: usize = 192 << 20;
/// Large jobs leave this much of it free.
const KEPT_FOR_SMALL: usize = 24 << 20;
/// How many jobs may wait for one lane.
const LONGEST_LINE: usize = 128;
/// A job's place in line is its arrival, put back by a second for each this many bytes. So a smaller job overtakes
/// a larger one, but only until the larger one has waited for long enough.
const BYTES_A_SECOND_OF_WAITING: f64 = (2 << 20) as f64;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(super) enum Work {
    Receiving,
    Reading,
    /// Making HTML, JSON or a feed.
    Writing,
    Printing,
}

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Large,
}

type Lane = (Work, Size);

/// How many jobs of a lane run at once. Each but a small upload has a thread, so these bound the pool of threads.
fn places(lane: Lane) -> usize {
    match lane {
        (Work::Receiving, Size::Small) => 1024,
        (Work::Receiving, Size::Large) => 4,
        (Work::Reading, Size::Large) => 1,
        (Work::Reading | Work::Writing, _) => 2,
        // These mostly wait for a tab, and take turns there.
        (Work::Printing, _) => 6,
    }
}

/// What a job will take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cost {
    pub(super) work: Work,
    pub(super) size: Size,
    pub(super) bytes: usize,
}

impl Cost {
    fn lane(self) -> Lane {
        (self.work, self.size)
    }
}

/// A place in line: when the job is due, and a number to tell equals apart.
type Ticket = (Instant, u64);

/// The memory and places that are leased, and the jobs that wait for some.
#[derive(Default)]
struct Usage {
    bytes: usize,
    /// What the rooms take. They ask for no lease, but large jobs leave them their memory.
    room_bytes: usize,
    running: HashMap<Lane, usize>,
    line: BTreeMap<Ticket, Cost>,
    tickets: u64,
}

pub(super) struct Account {
    usage: Mutex<Usage>,
    changed: Notify,
    capacity: usize,
    patience: Duration,
}

/// Memory, and perhaps a place in a lane. Dropping it gives them back.
pub(super) struct Lease {
    account: Arc<Account>,
    bytes: usize,
    lane: Option<Lane>,
}

/// Takes its ticket out of the line when the wait ends, however it ends.
struct Waiting<'a>(&'a Account, Ticket);

pub(super) fn busy() -> Problem {
    Problem::new(Kind::Unavailable, "the server is busy").hint("Try again in a moment.")
}

impl Account {
    /// An account in which no job waits for longer than `patience`.
    pub(super) fn new(cache_bytes: usize, patience: Duration) -> Arc<Self> {
        let capacity = cache_bytes + WORKING_BYTES;
        Arc::new(Self { usage: Mutex::default(), changed: Notify::new(), capacity, patience })
    }

    /// Waits until there is room for `cost`. It gives up if the line is full or the wait is too long.
    pub(super) async fn admit(self: &Arc<Self>, mut cost: Cost) -> Result<Lease> {
        // A job that the operator's limits allow must be able to run, even if it has to run alone.
        cost.bytes = cost.bytes.min(WORKING_BYTES - KEPT_FOR_SMALL);
        let waiting = self.join(cost)?;
        let turn = async {
            loop {
                let mut changed = pin!(self.changed.notified());
                changed.as_mut().enable();
                if self.try_enter(waiting.1, cost) {
                    return Lease { account: self.clone(), bytes: cost.bytes, lane: Some(cost.lane()) };
                }
                changed.await;
            }
        };
        timeout(self.patience, turn).await.map_err(|_| busy())
    }

    /// The bytes that are leased.
    pub(super) fn bytes(&self) -> usize {
        lock(&self.usage).bytes
    }

    pub(super) fn set_room_bytes(&self, bytes: usize) {
        lock(&self.usage).room_bytes = bytes;
        self.changed.notify_waiters();
    }

    pub(super) fn waiting(&self) -> usize {
        lock(&self.usage).line.len()
    }

    /// Whether a job waits for something that a stalled client may be holding.
    pub(super) fn is_short(&self) -> bool {
        let usage = lock(&self.usage);
        usage.line.values().any(|&cost| cost.work == Work::Receiving || !self.has_memory(&usage, cost))
    }

    fn join(&self, cost: Cost) -> Result<Waiting<'_>> {
        let mut usage = lock(&self.usage);
        if usage.line.values().filter(|other| other.lane() == cost.lane()).count() >= LONGEST_LINE {
            return Err(busy());
        }
        usage.tickets += 1;
        let handicap = Duration::from_secs_f64(cost.bytes as f64 / BYTES_A_SECOND_OF_WAITING).min(self.patience / 2);
        let ticket = (Instant::now() + handicap, usage.tickets);
        usage.line.insert(ticket, cost);
        Ok(Waiting(self, ticket))
    }

    fn try_enter(&self, ticket: Ticket, cost: Cost) -> bool {
        let mut usage = lock(&self.usage);
        let has_place = |cost: Cost| usage.running.get(&cost.lane()).copied().unwrap_or(0) < places(cost.lane());
        // A large job that waits only for memory blocks the large jobs behind it. Otherwise they could keep taking the
        // memory, and it would never run.
        let goes_first = |other: &Cost| {
            other.lane() == cost.lane() || (cost.size == Size::Large && other.size == Size::Large && has_place(*other))
        };
        let is_next = !usage.line.range(..ticket).any(|(_, other)| goes_first(other));
        if !(is_next && has_place(cost) && self.has_memory(&usage, cost)) {
            return false;
        }
        usage.line.remove(&ticket);
        usage.bytes += cost.bytes;
        *usage.running.entry(cost.lane()).or_default() += 1;
        true
    }

    fn has_memory(&self, usage: &Usage, cost: Cost) -> bool {
        let kept = if cost.size == Size::Large { KEPT_FOR_SMALL + usage.room_bytes } else { 0 };
        usage.bytes + cost.bytes + kept <= self.capacity
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        lock(&self.0.usage).line.remove(&self.1);
        self.0.changed.notify_waiters();
    }
}

impl Lease {
    /// Gives up the place, and counts `bytes` from now on: the size of what the work has left in memory.
    pub(super) fn keep(&mut self, bytes: usize) {
        let mut usage = lock(&self.account.usage);
        usage.bytes = usage.bytes - self.bytes + bytes;
        self.bytes = bytes;
        if let Some(lane) = self.lane.take() {
            *usage.running.entry(lane).or_default() -= 1;
        }
        drop(usage);
        self.account.changed.notify_waiters();
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.keep(0);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    const MB: usize = 1 << 20;

    fn cost(work: Work, size: Size, megabytes: usize) -> Cost {
        Cost { work, size, bytes: megabytes * MB }
    }

    #[actix_web::test]
    async fn a_small_job_gets_in_while_large_ones_hold_all_that_they_may() {
        let account = Account::new(0, Duration::from_secs(600));
        let _all = account.admit(cost(Work::Printing, Size::Large, 9999)).await.unwrap();
        let mut pack = pin!(account.admit(cost(Work::Printing, Size::Large, 1)));
        assert!(pack.as_mut().now_or_never().is_none() && account.is_short());
        assert!(account.admit(cost(Work::Printing, Size::Small, 1)).now_or_never().is_some());
    }

    #[actix_web::test]
    async fn a_large_job_waits_while_the_rooms_have_its_memory() {
        let account = Account::new(0, Duration::from_secs(600));
        account.set_room_bytes(150 * MB);
        let mut pack = pin!(account.admit(cost(Work::Printing, Size::Large, 30)));
        assert!(pack.as_mut().now_or_never().is_none());
        assert!(account.admit(cost(Work::Printing, Size::Small, 1)).now_or_never().is_some());
        account.set_room_bytes(10 * MB);
        assert!(pack.now_or_never().is_some());
    }

    #[actix_web::test]
    async fn a_smaller_job_overtakes_and_the_larger_one_still_gets_its_turn() {
        let account = Account::new(0, Duration::from_secs(600));
        let first = account.admit(cost(Work::Reading, Size::Large, 1)).await.unwrap();
        let mut larger = pin!(account.admit(cost(Work::Reading, Size::Large, 160)));
        let mut smaller = pin!(account.admit(cost(Work::Reading, Size::Large, 1)));
        assert!(larger.as_mut().now_or_never().is_none() && smaller.as_mut().now_or_never().is_none());
        drop(first);
        assert!(larger.as_mut().now_or_never().is_none());
        drop(smaller.await.unwrap());
        drop(larger.await.unwrap());
        assert_eq!((account.bytes(), account.waiting()), (0, 0));
    }

    #[actix_web::test]
    async fn a_wait_ends_in_a_refusal_and_leaves_the_line() {
        let account = Account::new(0, Duration::from_millis(10));
        let _reader = account.admit(cost(Work::Reading, Size::Large, 1)).await.unwrap();
        assert_eq!(account.admit(cost(Work::Reading, Size::Large, 1)).await.err(), Some(busy()));
        assert_eq!(account.waiting(), 0);
    }
}
