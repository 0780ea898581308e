//! How long the server waits for a client that sends or reads slowly.

use std::{sync::Arc, time::Duration};

use super::account::Account;

/// How often a waiting transfer looks at its pace.
pub(super) const TICK: Duration = Duration::from_millis(250);
/// A client that moves this many bytes a second never falls behind. It is a poor mobile line.
const SLOWEST_RATE: f64 = 16_000.0;
/// How far a client may fall behind while other requests wait for what it holds.
const PATIENCE_WHEN_SHORT: Duration = Duration::from_secs(2);

/// How far one transfer has fallen behind the slowest rate.
pub(super) struct Pace {
    account: Arc<Account>,
    patience: Duration,
    behind: Duration,
}

impl Pace {
    pub(super) fn new(account: Arc<Account>, patience: Duration) -> Self {
        Self { account, patience, behind: Duration::ZERO }
    }

    pub(super) fn moved(&mut self, bytes: usize) {
        self.behind = self.behind.saturating_sub(Duration::from_secs_f64(bytes as f64 / SLOWEST_RATE));
    }

    pub(super) fn waited(&mut self, time: Duration) {
        self.behind += time;
    }

    pub(super) fn is_too_slow(&self) -> bool {
        self.behind >= self.patience || (self.behind >= PATIENCE_WHEN_SHORT && self.account.is_short())
    }
}
