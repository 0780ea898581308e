//! The limit on trying rooms' codes, which are short enough to be guessed otherwise.

use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::{
    problem::{Kind, Problem, Result},
    server::client::Client,
};

/// A code has 40 bits. At this rate one client needs 29 years, on average, to find any of 1,200 rooms. The burst lets a
/// whole school come back after a restart.
const RATE: Quota = Quota::per_second(NonZeroU32::MIN).allow_burst(NonZeroU32::new(120).unwrap());

pub(in crate::server) struct Guesses(DefaultKeyedRateLimiter<Client>);

impl Guesses {
    pub(in crate::server) fn new() -> Self {
        Self(RateLimiter::keyed(RATE))
    }

    /// Counts a code that `client` tries. A right one counts too, or the refusals would tell it from the wrong ones.
    pub(super) fn count(&self, client: Client) -> Result<()> {
        self.0.check_key(&client).map_err(|_| {
            Problem::new(Kind::TooOften, "this address has tried too many rooms' codes").hint("Wait a moment.")
        })
    }

    pub(super) fn forget_the_idle(&self) {
        self.0.retain_recent();
    }
}
