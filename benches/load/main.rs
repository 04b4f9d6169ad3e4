//! Real matches on the release binary through the stand-in, against the floor: a bare serenity bot.
//!
//! `cargo bench --bench load` runs every part, and `-- shots`, `size`, `soak`, `heavy`, `typed` or `daily` just that one.
//! It reads `/proc`, so it needs Linux. `docs/measurements.md` has the method and the figures.

#![expect(clippy::disallowed_methods, reason = "it measures real time")]

// The floor and the soak run in this program, so it has the bot's allocator.
#[path = "../../src/allocator.rs"]
mod allocator;
mod children;
mod daily;
mod heavy;
mod rig;
mod shots;
mod size;
mod soak;
#[path = "../../tests/scenarios/support/tls_proxy.rs"]
mod tls_proxy;
mod typed;

#[tokio::main]
async fn main() {
    allocator::configure();
    let parts: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|each| each == part);
    match parts.first().map(String::as_str) {
        Some("floor") => return children::floor().await,
        Some("limited") => return children::with_the_limiter_on().await,
        _ => {}
    }
    if is_wanted("shots") {
        shots::compare().await;
    }
    if is_wanted("size") {
        size::compare().await;
    }
    if is_wanted("heavy") {
        heavy::run().await;
    }
    if is_wanted("typed") {
        typed::run().await;
    }
    if is_wanted("daily") {
        daily::run().await;
    }
    if is_wanted("soak") {
        soak::run().await;
    }
}
