//! What the process counts about itself. `docs/operating.md` says what to alert on.

use std::cell::RefCell;
use std::sync::{LazyLock, OnceLock};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};
use tokio_util::task::TaskTracker;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

/// In seconds. At 2 an interim message is sent, and 3 is Discord's deadline.
const BUCKETS: [f64; 13] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, 10.0, 60.0];

pub struct Metrics {
    registry: Registry,
    pub gateway_up: Gauge,
    pub store_up: Gauge,
    pub answers_up: Gauge,
    pub recent_panics: Gauge,
    pub clocks_running: Gauge,
    pub live_matches: Gauge,
    /// Counted when it is asked for.
    pub in_flight: (Gauge, OnceLock<TaskTracker>),
    pub actions: Counter,
    pub refusals: Counter,
    pub busy_refusals: Counter,
    pub undelivered_answers: Counter,
    pub undecoded_events: Counter,
    pub answer_seconds: Histogram,
    pub save_seconds: Histogram,
    pub delivery_lag_seconds: Histogram,
    pub rate_limit_waits: Counter,
    discord_requests: Family<[(&'static str, &'static str); 1], Counter>,
}

impl Metrics {
    fn new() -> Self {
        fn add<M: Metric + Clone>(registry: &RefCell<Registry>, name: &str, help: &str, metric: M) -> M {
            registry.borrow_mut().register(name, help, metric.clone());
            metric
        }
        let registry = RefCell::new(Registry::with_prefix("battleship"));
        let gauge = |name, help| add(&registry, name, help, Gauge::default());
        let counter = |name, help| add(&registry, name, help, Counter::default());
        let histogram = |name, help| add(&registry, name, help, Histogram::new(BUCKETS));
        let family = |name, help| add(&registry, name, help, Family::default());
        let metrics = Self {
            gateway_up: gauge("gateway_up", "1 while every shard of this process is connected"),
            store_up: gauge("store_up", "1 while the store takes writes promptly"),
            answers_up: gauge("answers_up", "0 while Discord rejects every answer as malformed"),
            recent_panics: gauge("recent_panics", "Panics of background jobs in the last minute"),
            clocks_running: gauge("clocks_running", "0 while clocks are stopped, here or by another replica"),
            live_matches: gauge("live_matches", "Matches and challenges that are not over, on all replicas"),
            in_flight: (gauge("in_flight", "Answers and deliveries that are under way"), OnceLock::new()),
            actions: counter("actions", "Commands, presses and typed DMs"),
            refusals: counter("refusals", "Actions that were refused, overload aside"),
            busy_refusals: counter("busy_refusals", "Actions that were turned away by overload"),
            undelivered_answers: counter("undelivered_answers", "Answers that did not reach Discord"),
            undecoded_events: counter(
                "undecoded_events",
                "Events that the bot needs and serenity could not decode",
            ),
            rate_limit_waits: counter(
                "rate_limit_waits",
                "Waits of the built-in rate limiter, after a 429 or to avoid one",
            ),
            answer_seconds: histogram(
                "answer_seconds",
                "From an action's arrival until Discord has its answer",
            ),
            save_seconds: histogram(
                "save_seconds",
                "From asking for a write until it is on disk, or refused",
            ),
            delivery_lag_seconds: histogram(
                "delivery_lag_seconds",
                "From a channel or player being owed a message until they are not",
            ),
            discord_requests: family("discord_requests", "Requests to Discord, by status"),
            registry: registry.take(),
        };
        metrics.answers_up.set(1);
        // Each series starts at zero, so that its first event shows as a rise.
        for status in ["ok", "429", "refused", "failed"] {
            metrics.discord_requests.get_or_create(&[("status", status)]).get();
        }
        metrics
    }

    pub fn count_request(&self, status: &'static str) {
        self.discord_requests.get_or_create(&[("status", status)]).inc();
    }

    pub fn text(&self) -> String {
        let (mut text, (in_flight, tasks)) = (String::new(), &self.in_flight);
        in_flight.set(tasks.get().map_or(0, TaskTracker::len).try_into().unwrap_or(i64::MAX));
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
