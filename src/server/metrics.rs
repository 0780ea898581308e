//! Figures for Prometheus.

use actix_web::{HttpResponse, http::header};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

use super::State;

pub(super) const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Each bucket is twice the one before, from a small game at 10 ms to a large pack at 20 s.
const FIRST_BUCKET_SECONDS: f64 = 0.01;
const BUCKETS: u16 = 12;

pub(super) struct Metrics {
    pub(super) requests: Family<[(&'static str, u16); 1], Counter>,
    pub(super) hits: Counter,
    pub(super) misses: Counter,
    pub(super) prints: Counter,
    pub(super) print_seconds: Histogram,
    pub(super) rejected: Counter,
    pub(super) dropped: Counter,
    cache_bytes: Gauge,
    queue_depth: Gauge,
    waiting: Gauge,
    leased_bytes: Gauge,
    rooms: Gauge,
    room_members: Gauge,
    restarts: Counter,
    registry: Registry,
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub(super) fn new() -> Self {
        let mut registry = Registry::with_prefix("cluepad");
        let r = &mut registry;
        Self {
            requests: add(r, "requests", "Responses, by status", Family::default()),
            hits: add(r, "cache_hits", "Requests answered from the cache", Counter::default()),
            misses: add(r, "cache_misses", "Requests that waited for a file to be made", Counter::default()),
            prints: add(r, "prints", "PDFs and pictures printed", Counter::default()),
            print_seconds: add(
                r,
                "print_seconds",
                "Time to print a file, queue included",
                Histogram::new(exponential_buckets(FIRST_BUCKET_SECONDS, 2.0, BUCKETS)),
            ),
            rejected: add(r, "queue_rejected", "Requests refused by a full queue", Counter::default()),
            dropped: add(r, "queue_dropped", "Files given up because nobody waited", Counter::default()),
            cache_bytes: add(r, "cache_bytes", "Size of the cache", Gauge::default()),
            queue_depth: add(r, "queue_depth", "Files printing or waiting to", Gauge::default()),
            waiting: add(r, "waiting", "Uploads, lists and files waiting for their turn", Gauge::default()),
            leased_bytes: add(r, "leased_bytes", "Memory counted for requests and the cache", Gauge::default()),
            rooms: add(r, "rooms", "Rooms in memory", Gauge::default()),
            room_members: add(r, "room_members", "Phones connected to rooms", Gauge::default()),
            restarts: add(r, "chrome_restarts", "Browsers started after the first", Counter::default()),
            registry,
        }
    }
}

pub(super) fn answer(state: &State) -> HttpResponse {
    let metrics = &state.metrics;
    metrics.cache_bytes.set(state.cache.bytes() as i64);
    metrics.waiting.set(state.account.waiting() as i64);
    metrics.leased_bytes.set(state.account.bytes() as i64);
    metrics.queue_depth.set(state.cache.queue_depth() as i64);
    let (rooms, members) = state.relay.counts();
    metrics.rooms.set(rooms as i64);
    metrics.room_members.set(members as i64);
    metrics
        .restarts
        .inner()
        .fetch_max(state.press.printer.starts().saturating_sub(1), std::sync::atomic::Ordering::Relaxed);
    let mut text = String::new();
    encode(&mut text, &metrics.registry).expect("writing to a string succeeds");
    HttpResponse::Ok().insert_header((header::CACHE_CONTROL, "no-store")).content_type(CONTENT_TYPE).body(text)
}
