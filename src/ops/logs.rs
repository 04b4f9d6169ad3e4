use std::fmt::Debug;
use std::io::IsTerminal;

use tracing::field::Field;
use tracing::{Event, Level, Metadata};
use tracing_subscriber::filter::{FilterExt, LevelFilter, filter_fn};
use tracing_subscriber::layer::{Context, Filter, SubscriberExt};
use tracing_subscriber::{EnvFilter, Layer};

use crate::config::LogFormat;

/// Logs to standard error at the levels in `directives`, written as for `RUST_LOG`.
pub fn init(format: LogFormat, directives: &str) {
    let levels =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).parse_lossy(directives);
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    // Not `init()`: that would also bridge the `log` crate, where the WebSocket library prints every frame.
    let subscriber = tracing_subscriber::registry()
        .with(lines.with_filter(filter_fn(is_safe).and(levels).and(WithoutGaps)));
    let _ = tracing::subscriber::set_global_default(subscriber);
}

/// Whether an event may be logged. Other crates' spans and detail hold tokens, DM text and request bodies:
/// serenity's frame reader even warns with the whole frame, and sqlx with a misspelt password.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    let target = metadata.target();
    let is_leaky =
        ["serenity::gateway::ws", "sqlx_postgres::options"].iter().any(|it| target.starts_with(it));
    target.starts_with(env!("CARGO_CRATE_NAME"))
        || metadata.is_event() && *metadata.level() <= Level::WARN && !is_leaky
}

/// Drops serenity's warning that it has missed events. The bot takes most of them before serenity sees them.
struct WithoutGaps;

impl<S> Filter<S> for WithoutGaps {
    fn enabled(&self, _: &Metadata<'_>, _: &Context<'_, S>) -> bool {
        true
    }

    fn event_enabled(&self, event: &Event<'_>, _: &Context<'_, S>) -> bool {
        let mut is_a_gap = false;
        if event.metadata().target() == "serenity::gateway::shard" {
            event.record(&mut |_: &Field, text: &dyn Debug| {
                is_a_gap |= format!("{text:?}").contains("Sequence off");
            });
        }
        !is_a_gap
    }
}
