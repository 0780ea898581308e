//! How much the server takes on, and from whom.

use std::{num::NonZeroU32, time::Duration};

use actix_web::HttpRequest;
use clap::{Args, builder::BoolishValueParser, value_parser};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::client::Client;
use crate::{
    options::MAX_GAMES,
    problem::{Kind, Problem, Result},
};

#[derive(Args, Clone)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// The most games in one request
    #[arg(long, env = "CLUEPAD_MAX_GAMES", value_name = "N", default_value_t = Self::MAX_GAMES, value_parser = value_parser!(u32).range(1..=MAX_GAMES.into()))]
    pub(super) max_games: u32,
    /// The size of the cache of finished files
    #[arg(long, env = "CLUEPAD_CACHE_MB", value_name = "MB", default_value_t = 64)]
    cache_mb: u32,
    /// How many different files may be printing or waiting; one more gets a 503
    #[arg(long, env = "CLUEPAD_QUEUE", value_name = "N", default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    pub(super) queue: u16,
    /// How long a request may wait for its turn before it gets a 503
    #[arg(long, env = "CLUEPAD_QUEUE_TIMEOUT", value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u16).range(1..))]
    queue_timeout: u16,
    /// How long a request's body may take to arrive, and how long a client may leave a response unread
    #[arg(long, env = "CLUEPAD_BODY_TIMEOUT", value_name = "SECONDS", default_value_t = 20, value_parser = value_parser!(u16).range(1..))]
    body_timeout: u16,
    /// How many rooms of connected phones there may be
    #[arg(long, env = "CLUEPAD_MAX_ROOMS", value_name = "N", default_value_t = 1200, value_parser = value_parser!(u32).range(1..))]
    pub(super) max_rooms: u32,
    /// How many requests for games or new rooms one client may make in a minute [default: no limit]
    #[arg(long, env = "CLUEPAD_RATE_LIMIT", value_name = "N")]
    rate_limit: Option<NonZeroU32>,
    /// Take the client's address from the last entry of X-Forwarded-For
    #[arg(long, env = "CLUEPAD_TRUST_PROXY", value_parser = BoolishValueParser::new())]
    pub(super) trust_proxy: bool,
}

impl Limits {
    pub(crate) const MAX_GAMES: u32 = 200;

    pub(super) fn cache_bytes(&self) -> usize {
        (self.cache_mb as usize).saturating_mul(1 << 20)
    }

    /// How many phones may be connected in all, where the system allows this many `connections`.
    pub(super) fn most_members(&self, connections: usize) -> usize {
        const MEMBERS_A_ROOM: usize = 5;
        // A quarter of the connections is kept for everything else.
        (self.max_rooms as usize).saturating_mul(MEMBERS_A_ROOM).min(connections / 4 * 3)
    }

    pub(super) fn queue_timeout(&self) -> Duration {
        Duration::from_secs(self.queue_timeout.into())
    }

    pub(super) fn body_timeout(&self) -> Duration {
        Duration::from_secs(self.body_timeout.into())
    }

    /// The seconds after which a client that is over the rate limit has a request again.
    pub(super) fn seconds_a_request(&self) -> u32 {
        self.rate_limit.map_or(1, |limit| 60_u32.div_ceil(limit.get()))
    }
}

pub(super) struct RateLimit {
    limiter: Option<DefaultKeyedRateLimiter<Client>>,
    trust_proxy: bool,
}

impl RateLimit {
    pub(super) fn new(limits: &Limits) -> Self {
        Self {
            limiter: limits.rate_limit.map(|limit| RateLimiter::keyed(Quota::per_minute(limit))),
            trust_proxy: limits.trust_proxy,
        }
    }

    pub(super) fn check(&self, request: &HttpRequest) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(&Client::of(request, self.trust_proxy)).map_err(|_| {
            Problem::new(Kind::TooOften, "too many requests from this address")
                .hint("Wait a little, or ask for many games as one pack.")
        })
    }

    pub(super) fn forget_the_idle(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
        }
    }
}
