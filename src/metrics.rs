//! What the process counts about itself. `docs/operating.md` says what to alert on.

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

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    fn new() -> Self {
        let mut registry = Registry::with_prefix("battleship");
        let mut gauge = |name, help| add(&mut registry, name, help, Gauge::default());
        let gateway_up = gauge("gateway_up", "1 while every shard of this process is connected");
        let store_up = gauge("store_up", "1 while the store takes writes promptly");
        let answers_up = gauge("answers_up", "0 while Discord rejects every answer as malformed");
        answers_up.set(1);
        let recent_panics = gauge("recent_panics", "Panics of background jobs in the last minute");
        let clocks_running =
            gauge("clocks_running", "0 while turn clocks are stopped, here or by another replica");
        let live_matches = gauge("live_matches", "Matches and challenges that are not over, on all replicas");
        let in_flight = (gauge("in_flight", "Answers and deliveries that are under way"), OnceLock::new());
        let mut counter = |name, help| add(&mut registry, name, help, Counter::default());
        let actions = counter("actions", "Commands, presses and typed DMs");
        let refusals = counter("refusals", "Actions that were refused, overload aside");
        let busy_refusals = counter("busy_refusals", "Actions that were turned away by overload");
        let undelivered_answers = counter("undelivered_answers", "Answers that did not reach Discord");
        let undecoded_events =
            counter("undecoded_events", "Events that the bot needs and serenity could not decode");
        let rate_limit_waits =
            counter("rate_limit_waits", "Waits of the built-in rate limiter, after a 429 or to avoid one");
        let mut histogram = |name, help| add(&mut registry, name, help, Histogram::new(BUCKETS));
        let answer_seconds =
            histogram("answer_seconds", "From an action's arrival until Discord has its answer");
        let save_seconds =
            histogram("save_seconds", "From asking for a write until it is on disk, or refused");
        let delivery_lag_seconds = histogram(
            "delivery_lag_seconds",
            "From a channel or player being owed a message until they are not",
        );
        let discord_requests =
            add(&mut registry, "discord_requests", "Requests to Discord, by status", Family::default());
        let metrics = Self {
            registry,
            gateway_up,
            store_up,
            answers_up,
            recent_panics,
            clocks_running,
            live_matches,
            in_flight,
            actions,
            refusals,
            busy_refusals,
            undelivered_answers,
            undecoded_events,
            answer_seconds,
            save_seconds,
            delivery_lag_seconds,
            rate_limit_waits,
            discord_requests,
        };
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
