//! Real matches on the release binary through the stand-in, against two floors: bare serenity bots.
//!
//! `cargo bench --bench load` runs every part, and `-- shots`, `size`, `soak`, `heavy`, `typed` or `daily` just that one.
//! It reads `/proc`, so it needs Linux. `docs/measurements.md` has the method and the figures.

#![expect(clippy::disallowed_methods, reason = "it measures real time")]

// The floor and the soak run in this program, so it has the bot's allocator.
#[path = "../../src/allocator.rs"]
mod allocator;
mod daily;
mod floor;
mod heavy;
mod limited;
mod rig;
mod shots;
mod size;
mod soak;
mod table;
#[path = "../../tests/scenarios/support/tls_proxy.rs"]
mod tls_proxy;
mod typed;

fn variable(name: &str) -> String {
    std::env::var(name).unwrap()
}

#[tokio::main]
async fn main() {
    allocator::configure();
    let parts: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|each| each == part);
    match parts.first().map(String::as_str) {
        Some("floor") => return floor::run().await,
        Some("limited") => return limited::run().await,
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
