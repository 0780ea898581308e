//! What a phone and the relay say to each other.

use std::{collections::HashMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use url::form_urlencoded;
use utoipa::ToSchema;

use crate::problem::{Kind, Problem, Result};

/// A token is a code of this length, which is short enough to say and may be tried only slowly; or else it holds at least
/// 128 random bits.
pub(super) const CODE_LENGTH: usize = 8;
const TOKEN_LENGTHS: RangeInclusive<usize> = 22..=64;
const NAME_LENGTHS: RangeInclusive<usize> = 1..=24;

/// Each key of the query, with its help and an example. A POST needs only the first.
pub(in crate::server) const PARAMETERS: [(&str, &str, &str); 4] = [
    (
        "token",
        "The room: 8, or 22 to 64, letters, digits, - and _, chosen at random by whoever invites. Its first use opens it.",
        "Jq0v3_kX9mTz-Lw8RbN2cA",
    ),
    ("member", "A random name for this phone, of up to 24 such characters", "k3Zp8w"),
    ("seat", "What the others are told about this phone, in up to 24 such characters", "a"),
    ("after", "The `cursor` of the last answer. With it, the request waits up to 15 s for something new.", ""),
];

/// Messages for a room.
#[derive(Deserialize, ToSchema)]
#[schema(as = RoomPost)]
pub(in crate::server) struct Post {
    /// Which game of the room they belong to. A later round empties the log, and an earlier one is ignored.
    pub(super) round: u32,
    /// Any texts. One that the room has already is ignored.
    pub(super) messages: Vec<String>,
}

/// How a room stands.
#[derive(Serialize, ToSchema)]
#[schema(as = RoomNews)]
pub(in crate::server) struct News {
    /// Send this as `after` in the next request.
    pub(super) cursor: String,
    pub(super) round: u32,
    /// Whether `messages` is the whole log. A phone then sends whatever it has that is missing from it.
    pub(super) whole: bool,
    /// The messages since `after`.
    pub(super) messages: Vec<String>,
    /// The `seat` of each other phone that is connected.
    pub(super) seats: Vec<String>,
    /// The server's clock, in milliseconds since 1970, so that the phones' timers agree.
    pub(super) time: i64,
}

impl Post {
    pub(super) fn parse(body: &[u8]) -> Result<Self> {
        serde_json::from_slice(body).map_err(|_| {
            Problem::new(Kind::Input, "the body is not a post for a room")
                .hint(r#"Send JSON such as {"round": 0, "messages": ["text"]}."#)
        })
    }
}

pub(super) struct Query(HashMap<String, String>);

impl Query {
    pub(super) fn of(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub(super) fn token(&self) -> Result<String> {
        self.name("token", CODE_LENGTH..=CODE_LENGTH).or_else(|_| self.name("token", TOKEN_LENGTHS))
    }

    pub(super) fn member(&self) -> Result<String> {
        self.name("member", NAME_LENGTHS)
    }

    pub(super) fn seat(&self) -> Result<String> {
        self.name("seat", NAME_LENGTHS)
    }

    pub(super) fn after(&self) -> &str {
        self.0.get("after").map_or("", String::as_str)
    }

    fn name(&self, key: &'static str, lengths: RangeInclusive<usize>) -> Result<String> {
        let is_plain = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        match self.0.get(key) {
            Some(name) if lengths.contains(&name.len()) && is_plain(name) => Ok(name.clone()),
            _ => Err(Problem::input(key, format!("{key} is missing or not allowed")).hint(format!(
                "Give {} to {} letters, digits, - and _.",
                lengths.start(),
                lengths.end()
            ))),
        }
    }
}
