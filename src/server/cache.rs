//! Finished files, and those under way. Each is made once, however many ask for it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Instant,
};

use actix_web::{
    rt::System,
    web::{self, Data},
};
use moka::policy::EvictionPolicy;
use tokio::sync::watch;

use super::{
    Limits, State,
    account::{Cost, Size, Work, busy},
    resource::Resource,
};
use crate::{
    job::Job,
    parallel::lock,
    press::{self, Format},
    problem::{Problem, Result},
};

/// A job's digest, so that no list of words is kept with it.
type Key = [u8; 32];
type Outcome = Option<Result<Arc<Resource>>>;

pub(super) struct Cache {
    finished: moka::sync::Cache<Key, Arc<Resource>>,
    flights: Mutex<HashMap<Key, Flight>>,
    print_queue: usize,
}

/// A file that is being made. Each request that waits for it holds a receiver of `outcome`.
struct Flight {
    outcome: watch::Sender<Outcome>,
    cost: Cost,
}

impl Cache {
    pub(super) fn new(limits: &Limits) -> Self {
        let finished = moka::sync::Cache::builder()
            // The default policy may refuse a new entry, which is just the one that a preview's download wants next.
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, resource: &Arc<Resource>| resource.weight())
            .max_capacity(limits.cache_bytes() as u64);
        Self { finished: finished.build(), flights: Mutex::default(), print_queue: limits.queue.into() }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.finished.run_pending_tasks();
        self.finished.weighted_size()
    }

    pub(super) fn queue_depth(&self) -> usize {
        lock(&self.flights).values().filter(|flight| flight.cost.work == Work::Printing).count()
    }
}

/// The file, and whether it was there already.
pub(super) async fn get(state: &Data<State>, job: &Job, format: Format) -> Result<(Arc<Resource>, bool)> {
    let key = job.digest(format);
    if let Some(resource) = state.cache.finished.get(&key) {
        state.metrics.hits.inc();
        return Ok((resource, true));
    }
    state.metrics.misses.inc();
    let mut outcome = join_or_start(state, key, job, format)?;
    let outcome = outcome.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
    Ok((outcome.unwrap_or_else(|| Err(Problem::failure("the work was lost")))?, false))
}

fn join_or_start(state: &Data<State>, key: Key, job: &Job, format: Format) -> Result<watch::Receiver<Outcome>> {
    let mut flights = lock(&state.cache.flights);
    if let Some(flight) = flights.get(&key) {
        return Ok(flight.outcome.subscribe());
    }
    // A flight stores its file in the cache before it leaves the map, so a second look finds a file that was finished
    // just now.
    if let Some(resource) = state.cache.finished.get(&key) {
        return Ok(watch::channel(Some(Ok(resource))).1);
    }
    let cost = cost(state, job, format);
    if cost.work == Work::Printing && is_full(&flights, cost.size, state.cache.print_queue) {
        state.metrics.rejected.inc();
        return Err(busy());
    }
    let (outcome, receiver) = watch::channel(None);
    flights.insert(key, Flight { outcome: outcome.clone(), cost });
    // The task runs on the main thread, so that it outlives both the request that began it and that request's worker.
    System::current().arbiter().spawn(run_flight(
        FlightHandle { state: state.clone(), key, outcome },
        job.clone(),
        format,
    ));
    Ok(receiver)
}

fn cost(state: &State, job: &Job, format: Format) -> Cost {
    let work = if format.needs_chrome() { Work::Printing } else { Work::Writing };
    let size = if press::is_large(job, format) { Size::Large } else { Size::Small };
    Cost { work, size, bytes: press::memory(job, format, state.press.printer.tabs()) }
}

/// Whether the printer's queue has no room for a job of this size. Packs leave a quarter of it to single games.
fn is_full(flights: &HashMap<Key, Flight>, size: Size, queue: usize) -> bool {
    let printing = || flights.values().filter(|flight| flight.cost.work == Work::Printing);
    let packs = printing().filter(|flight| flight.cost.size == Size::Large).count();
    printing().count() >= queue || (size == Size::Large && packs >= queue - queue / 4)
}

/// The handle by which the task that makes a file checks on its [`Flight`] and reports the outcome.
#[derive(Clone)]
struct FlightHandle {
    state: Data<State>,
    key: Key,
    outcome: watch::Sender<Outcome>,
}

impl FlightHandle {
    /// Whether anyone still waits. If not, the flight is given up under the lock, so that nobody joins it too late.
    fn is_wanted(&self) -> bool {
        let mut flights = lock(&self.state.cache.flights);
        let is_wanted = self.outcome.receiver_count() > 0;
        if !is_wanted {
            self.leave(&mut flights);
        }
        is_wanted
    }

    async fn until_unwanted(&self) {
        while self.is_wanted() {
            self.outcome.closed().await;
        }
    }

    fn leave(&self, flights: &mut HashMap<Key, Flight>) {
        // After this flight was given up, a new one may have taken its key.
        if flights.get(&self.key).is_some_and(|flight| flight.outcome.same_channel(&self.outcome)) {
            flights.remove(&self.key);
        }
    }

    /// Waits for room in the account, and makes the file on a thread of the pool.
    async fn make(self, job: Job, format: Format) -> Result<Arc<Resource>> {
        let admitted = tokio::select! {
            admitted = self.state.account.admit(cost(&self.state, &job, format)) => admitted,
            () = self.until_unwanted() => return Err(Problem::unwanted()),
        };
        if admitted.is_err() {
            self.state.metrics.rejected.inc();
        }
        let lease = admitted?;
        let make = move || {
            let bytes = self.state.press.make(&job, format, &|| self.is_wanted())?;
            let resource = Arc::new(Resource::new(format.ending(), bytes).counted_by(lease));
            let finished = &self.state.cache.finished;
            finished.insert(self.key, resource.clone());
            // Evict now, so that the files which this one displaces give their memory back to the account at once.
            finished.run_pending_tasks();
            Ok(resource)
        };
        web::block(make).await.map_err(|_| Problem::failure("making the file failed"))?
    }
}

async fn run_flight(handle: FlightHandle, job: Job, format: Format) {
    let began = Instant::now();
    let metrics = &handle.state.metrics;
    let made = handle.clone().make(job, format).await;
    if made.is_ok() && format.needs_chrome() {
        metrics.prints.inc();
        metrics.print_seconds.observe(began.elapsed().as_secs_f64());
    } else if made.is_err() && handle.outcome.receiver_count() == 0 {
        metrics.dropped.inc();
    }
    handle.leave(&mut lock(&handle.state.cache.flights));
    handle.outcome.send_replace(Some(made));
}
