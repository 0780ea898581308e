//! Whether the server can print, kept up to date in the background so that asking is always quick.

use std::{
    sync::{
        Mutex,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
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

pub(super) struct Health(Mutex<Result<()>>);

impl Default for Health {
    fn default() -> Self {
        Self(Mutex::new(Err(Problem::new(Kind::Unavailable, "Chrome is starting"))))
    }
}

pub(super) fn answer(state: &State) -> Result<HttpResponse> {
    lock(&state.health.0).clone()?;
    Ok(HttpResponse::Ok()
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .json(serde_json::json!({ "status": "ok" })))
}

/// Keeps a browser running: one that has gone, or could not start, is started again without waiting for a request.
/// It stops when what it returns is dropped.
pub(super) fn watch(state: Data<State>) -> Sender<()> {
    let (running, stopped) = mpsc::channel();
    let (looked, first_look) = mpsc::channel::<()>();
    thread::spawn(move || {
        let mut looked = Some(looked);
        loop {
            let found = state.press.printer.describe();
            let before = std::mem::replace(&mut *lock(&state.health.0), found.clone().map(drop));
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
    running
}
