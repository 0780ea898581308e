//! Whether the server can print, kept up to date in the background so that asking is always quick.

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use actix_web::{HttpResponse, http::header, web::Data};

use super::State;
use crate::{
    parallel::lock,
    problem::{Kind, Problem, Result},
};

const INTERVAL: Duration = Duration::from_secs(1);
/// The server opens after Chrome's first start, or after this long without it.
const HEAD_START: Duration = Duration::from_secs(5);
/// A check takes a millisecond, or under a second if it starts a browser. One that takes this long has met a frozen
/// browser.
const OVERDUE: Duration = Duration::from_secs(4);

pub(super) struct Health {
    found: Mutex<Result<()>>,
    /// When the check that is now running began.
    looking_since: Mutex<Option<Instant>>,
}

impl Default for Health {
    fn default() -> Self {
        let starting = Problem::new(Kind::Unavailable, "Chrome is starting");
        Self { found: Mutex::new(Err(starting)), looking_since: Mutex::default() }
    }
}

pub(super) fn answer(state: &State) -> Result<HttpResponse> {
    lock(&state.health.found).clone()?;
    if lock(&state.health.looking_since).is_some_and(|began| began.elapsed() > OVERDUE) {
        return Err(Problem::new(Kind::Unavailable, "Chrome does not answer").hint("It is being replaced."));
    }
    Ok(HttpResponse::Ok()
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .json(serde_json::json!({ "status": "ok" })))
}

/// The background checks run until this is dropped.
pub(super) struct Watch {
    stop: Sender<()>,
    ended: Receiver<()>,
}

impl Drop for Watch {
    /// Waits for any running check, which would otherwise keep the browser and its profile from being removed.
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.ended.recv_timeout(OVERDUE);
    }
}

/// Keeps a browser running: one that has gone, is frozen or could not start is replaced without waiting for a request.
pub(super) fn watch(state: Data<State>) -> Watch {
    let (stop, stopped) = mpsc::channel();
    let (running, ended) = mpsc::channel();
    let (looked, first_look) = mpsc::channel::<()>();
    thread::spawn(move || {
        let _running = running;
        let mut looked = Some(looked);
        loop {
            *lock(&state.health.looking_since) = Some(Instant::now());
            let found = state.press.printer.describe();
            let before = std::mem::replace(&mut *lock(&state.health.found), found.clone().map(|_| ()));
            *lock(&state.health.looking_since) = None;
            match found {
                Ok(browser) if before.is_err() => tracing::info!("printing with {browser}"),
                Err(problem) if before.as_ref().err() != Some(&problem) => tracing::warn!("{problem}"),
                _ => {}
            }
            drop(looked.take());
            state.rate_limit.forget_the_idle();
            if stopped.recv_timeout(INTERVAL) != Err(RecvTimeoutError::Timeout) {
                return;
            }
        }
    });
    let _ = first_look.recv_timeout(HEAD_START);
    Watch { stop, ended }
}
