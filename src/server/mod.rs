//! The HTTP service. It stores nothing, so any replica can answer any request.

mod cache;
mod errors;
mod finish;
mod fixed;
mod games;
mod health;
mod limits;
mod metrics;
mod openapi;
mod resource;
mod routes;
mod upload;
mod words;

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, LazyLock},
};

use actix_web::{App, HttpServer, middleware, rt::System, web};

use self::{cache::Cache, health::Health, limits::RateLimit, metrics::Metrics, resource::Resource, upload::Uploads};
pub(crate) use self::{limits::Limits, openapi::openapi};
use crate::{
    options::Options,
    press::Press,
    problem::{Problem, Result},
    site::{DEFAULT_TITLE, Site},
    words::Library,
};

/// Long enough for a full queue to be printed.
const SHUTDOWN_SECONDS: u64 = 60;

struct State {
    press: Press,
    library: Library,
    base_url: Option<Arc<str>>,
    limits: Limits,
    /// The pages and files that never change, by their path.
    fixed: HashMap<String, Resource>,
    /// What a self-contained sheet may do.
    sheet_policy: String,
    cache: Cache,
    uploads: Uploads,
    rate_limit: RateLimit,
    health: Health,
    metrics: Metrics,
}

impl State {
    fn new(press: Press, library: Library, base_url: Option<Arc<str>>, limits: Limits) -> Result<Self> {
        let mut state = Self {
            fixed: HashMap::new(),
            sheet_policy: resource::sheet_policy(&press.theme.document_script()),
            cache: Cache::new(&limits),
            uploads: Uploads::default(),
            rate_limit: RateLimit::new(&limits),
            health: Health::default(),
            metrics: Metrics::new(),
            press,
            library,
            base_url,
            limits,
        };
        state.fixed = fixed::all(&state.site())?;
        Ok(state)
    }

    fn site(&self) -> Site<'_> {
        static DEFAULTS: LazyLock<Options> = LazyLock::new(Options::default);
        Site {
            theme: &self.press.theme,
            library: &self.library,
            title: DEFAULT_TITLE,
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
    let shared = state.clone();
    let app = move || {
        App::new().configure(|config| routes::configure(config, &shared)).wrap(middleware::from_fn(finish::finish))
    };
    let server = HttpServer::new(app)
        // Otherwise a client that has hung up still counts as waiting.
        .h1_allow_half_closed(false)
        .tcp_nodelay(true)
        .shutdown_timeout(SHUTDOWN_SECONDS)
        .bind((host, port))
        .map_err(|error| {
            Problem::failure(format!("cannot listen on {host}:{port}: {error}"))
                .hint("Choose another --port or --host.")
        })?;
    let watcher = health::watch(state.clone());
    let addresses = server.addrs();
    let served = System::new().block_on(async {
        let running = server.run();
        for address in addresses {
            listening(address);
        }
        running.await
    });
    drop(watcher);
    state.press.printer.stop();
    served.map_err(|error| Problem::failure(format!("the server failed: {error}")))
}
