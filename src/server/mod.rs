//! The HTTP service. It stores nothing that cannot be made again, so any replica can answer any request.

mod account;
mod body;
mod cache;
mod client;
mod connection;
mod errors;
mod feed;
mod finish;
mod fixed;
mod games;
mod health;
mod json_body;
mod limits;
mod listen;
mod metrics;
mod oembed;
mod openapi;
mod pace;
mod preview;
mod reading;
mod repair;
mod resource;
mod room;
mod routes;
mod schedule;
mod upload;
mod words;
mod writing;

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, LazyLock},
};

use actix_web::{rt::System, web};

use self::{
    account::Account,
    cache::Cache,
    health::Health,
    limits::RateLimit,
    metrics::Metrics,
    pace::Pace,
    room::{Guesses, Relay},
};
pub(crate) use self::{
    limits::Limits,
    openapi::openapi,
    preview::{Shown, preview},
};
use crate::{
    options::Options,
    press::Press,
    problem::{Problem, Result},
    site::Site,
    words::Library,
};

struct State {
    press: Press,
    library: Library,
    base_url: Option<Arc<str>>,
    limits: Limits,
    /// The pages and files that never change, by their path.
    fixed: HashMap<String, fixed::Fixed>,
    /// What a self-contained sheet may do.
    sheet_policy: String,
    cache: Cache,
    account: Arc<Account>,
    rate_limit: RateLimit,
    relay: Relay,
    guesses: Guesses,
    health: Health,
    metrics: Metrics,
}

impl State {
    fn new(press: Press, library: Library, base_url: Option<Arc<str>>, limits: Limits) -> Result<Self> {
        let mut state = Self {
            fixed: HashMap::new(),
            sheet_policy: resource::sheet_policy(press.theme.document_script()),
            cache: Cache::new(&limits),
            account: Account::new(limits.cache_bytes(), limits.queue_timeout()),
            rate_limit: RateLimit::new(&limits),
            guesses: Guesses::new(),
            relay: Relay::new(limits.max_rooms as usize, limits.most_members(listen::allow_many_connections())),
            health: Health::default(),
            metrics: Metrics::new(),
            press,
            library,
            base_url,
            limits,
        };
        state.fixed = fixed::all(&state.site(), state.limits.max_games)?;
        Ok(state)
    }

    /// A fresh record of one transfer's pace.
    fn pace(&self) -> Pace {
        Pace::new(self.account.clone(), self.limits.body_timeout())
    }

    fn site(&self) -> Site<'_> {
        static DEFAULTS: LazyLock<Options> = LazyLock::new(Options::default);
        Site {
            theme: &self.press.theme,
            library: &self.library,
            packs: &[],
            printed: true,
            has_generator: true,
            base_url: self.base_url.clone(),
            defaults: &DEFAULTS,
            max_games: Some(self.limits.max_games),
        }
    }
}

/// Serves until a signal ends it. SIGTERM lets the requests under way finish.
pub(crate) fn serve(
    (host, port): (&str, u16),
    press: Press,
    library: Library,
    base_url: Option<Arc<str>>,
    limits: Limits,
    listening: impl Fn(SocketAddr),
) -> Result<()> {
    let state = web::Data::new(State::new(press, library, base_url, limits)?);
    let failed = |error| Problem::failure(format!("the server failed: {error}"));
    let served = System::new().block_on(async {
        let listeners = listen::bind(host, port).map_err(|error| {
            Problem::failure(format!("cannot listen on {host}:{port}: {error}"))
                .hint("Choose another --port or --host.")
        })?;
        let addresses: Vec<_> = listeners.iter().filter_map(|listener| listener.local_addr().ok()).collect();
        let _watcher = health::watch(state.clone());
        let running = listen::start(&state, listeners).map_err(failed)?;
        for address in addresses {
            listening(address);
        }
        running.await.map_err(failed)
    });
    state.press.printer.stop();
    served
}
