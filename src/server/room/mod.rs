//! `/room`: a relay between the phones of one table.
//!
//! The server does not read the messages, and gives them no order. A room is a set of texts that only grows, so a phone
//! can send all that it has at any time. That is how a room comes back after a restart. A phone listens with a GET that
//! waits for news, which passes through any proxy. The token is in the query, where no log has it.

mod guesses;
mod log;
mod relay;
mod share;
mod wire;

use std::time::{Duration, Instant};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, header},
    web::{Data, Payload},
};
use tokio::time::{interval, timeout};

use self::wire::Query;
pub(super) use self::{
    guesses::Guesses,
    relay::Relay,
    wire::{News, PARAMETERS, Post},
};
use super::{State, client::Client, upload};
use crate::problem::Result;

/// A listener is answered after this long even with no news, so that a phone that has lost its signal finds out.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
/// A whole log fits in this, even if every character needs a backslash.
const MAX_BODY: usize = 2 * log::MOST_BYTES + (16 << 10);

pub(super) async fn answer(state: &State, request: &HttpRequest, payload: Payload) -> Result<HttpResponse> {
    let query = Query::of(request.query_string());
    let token = query.token()?;
    let client = Client::of(request, state.limits.trust_proxy);
    if token.len() == wire::CODE_LENGTH && !state.relay.has_member_at(&token, client) {
        state.guesses.count(client)?;
    }
    if !state.relay.has(&token) {
        state.rate_limit.check(request)?;
    }
    if request.method() == Method::POST {
        let (body, _lease) = upload::body(state, request, payload, MAX_BODY, log::full).await?;
        state.relay.post(client, &token, Post::parse(&body)?)?;
        return Ok(HttpResponse::NoContent().finish());
    }
    let mut listener = state.relay.listen(client, &token, query.member()?, query.seat()?)?;
    // A timeout is no error: the listener is then answered with the room as it was.
    let _ = timeout(LONGEST_WAIT, listener.wait(query.after())).await;
    let news = listener.news(query.after())?;
    Ok(HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).json(news))
}

/// Clears away absent members and idle rooms. At `shutdown` it answers the listeners, who would else hold the server up.
pub(super) async fn tend(state: Data<State>, shutdown: impl Future<Output = ()>) {
    let sweep = async {
        let mut ticks = interval(SWEEP_INTERVAL);
        loop {
            ticks.tick().await;
            state.relay.sweep(Instant::now());
            state.guesses.forget_the_idle();
            state.account.set_room_bytes(state.relay.weight());
        }
    };
    tokio::select! {
        () = sweep => {}
        () = shutdown => state.relay.close(),
    }
}
