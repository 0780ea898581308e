//! Finished files, and those under way. Each is made once, however many ask for it.

use std::{
    collections::HashMap,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex},
    thread,
    time::Instant,
};

use actix_web::web::Data;
use moka::policy::EvictionPolicy;
use tokio::sync::watch;

use super::{Limits, State, resource::Resource};
use crate::{
    job::Job,
    parallel::lock,
    press::Format,
    problem::{Kind, Problem, Result},
};

/// A job's digest, so that no list of words is kept with it.
type Key = [u8; 32];
type Outcome = Option<Result<Arc<Resource>>>;

/// HTML and JSON have a queue of their own, so that they stay quick when printing is overloaded.
const TEXT_QUEUE: usize = 128;

pub(super) struct Cache {
    finished: moka::sync::Cache<Key, Arc<Resource>>,
    flights: Mutex<HashMap<Key, Flight>>,
    print_queue: usize,
}

/// A file under way. Each request that waits for it holds a receiver.
struct Flight {
    outcome: watch::Sender<Outcome>,
    needs_chrome: bool,
}

impl Cache {
    pub(super) fn new(limits: &Limits) -> Self {
        let finished = moka::sync::Cache::builder()
            // The default policy may refuse a new entry, which is just the one that a preview's download wants next.
            .eviction_policy(EvictionPolicy::lru())
            .weigher(|_, resource: &Arc<Resource>| resource.weight())
            .max_capacity(u64::from(limits.cache_mb) << 20);
        Self { finished: finished.build(), flights: Mutex::default(), print_queue: limits.queue.into() }
    }

    pub(super) fn bytes(&self) -> u64 {
        self.finished.run_pending_tasks();
        self.finished.weighted_size()
    }

    pub(super) fn queue_depth(&self) -> usize {
        lock(&self.flights).values().filter(|flight| flight.needs_chrome).count()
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
    // A flight stores its file before it leaves the map, so one that has just landed shows here.
    if let Some(resource) = state.cache.finished.get(&key) {
        return Ok(watch::channel(Some(Ok(resource))).1);
    }
    let needs_chrome = format.needs_chrome();
    let room = if needs_chrome { state.cache.print_queue } else { TEXT_QUEUE };
    if flights.values().filter(|flight| flight.needs_chrome == needs_chrome).count() >= room {
        state.metrics.rejected.inc();
        return Err(busy());
    }
    let (outcome, receiver) = watch::channel(None);
    let (state, job, sender) = (state.clone(), job.clone(), outcome.clone());
    // A thread of its own, so that the work outlives the request that began it.
    thread::Builder::new().spawn(move || fly(&state, key, &job, format, &sender)).map_err(|_| busy())?;
    flights.insert(key, Flight { outcome, needs_chrome });
    Ok(receiver)
}

pub(super) fn busy() -> Problem {
    Problem::new(Kind::Unavailable, "the server is busy").hint("Try again in a moment.")
}

fn fly(state: &State, key: Key, job: &Job, format: Format, outcome: &watch::Sender<Outcome>) {
    let leave = |flights: &mut HashMap<Key, Flight>| {
        // After this flight was given up, a new one may have taken its key.
        if flights.get(&key).is_some_and(|flight| flight.outcome.same_channel(outcome)) {
            flights.remove(&key);
        }
    };
    // Under the lock, so that nobody joins a flight just as it is given up.
    let wanted = || {
        let mut flights = lock(&state.cache.flights);
        let wanted = outcome.receiver_count() > 0;
        if !wanted {
            leave(&mut flights);
        }
        wanted
    };
    let began = Instant::now();
    let made = panic::catch_unwind(AssertUnwindSafe(|| state.press.make(job, format, &wanted)));
    let made = made.unwrap_or_else(|_| Err(Problem::failure("making the file failed")));
    let made = made.map(|bytes| Arc::new(Resource::new(format.ending(), bytes)));
    match &made {
        Ok(resource) => {
            state.cache.finished.insert(key, resource.clone());
            if format.needs_chrome() {
                state.metrics.prints.inc();
                state.metrics.print_seconds.observe(began.elapsed().as_secs_f64());
            }
        }
        Err(_) if outcome.receiver_count() == 0 => drop(state.metrics.dropped.inc()),
        Err(_) => {}
    }
    leave(&mut lock(&state.cache.flights));
    outcome.send_replace(Some(made));
}
