//! Lets a test read as a story: people at a table type and press, and look at what comes back.

pub mod health;
pub mod hosted;
pub mod process;
pub mod raw_bot;
mod seen;
pub mod store_client;
mod table;
pub mod tls_proxy;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use seen::{Seen, without_ids};
pub use table::{
    FLEET, FLEET_APART, FLEET_CELLS, OPEN_WATER, Player, Table, close_match, fleet_apart, is_global,
    login_with_the_limiter_on, rout,
};

/// Only a hang gets near this; nothing is timed by it.
pub async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(30), future)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Asks until there is an answer.
pub async fn poll<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            if let Some(answer) = ask().await {
                return answer;
            }
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    };
    soon(what, asking).await
}

/// Goes past the test harness, which would hide it for a test that passes.
pub fn report(line: &str) {
    use std::io::Write;
    std::io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}

pub fn report_skipped(what: &str) {
    report(&format!("SKIPPED: {what}"));
}

/// A file of reference material that is kept beside the project, not in it.
pub fn reference_file(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        report_skipped(&format!("the check against ../shared/{name}, which is absent"));
    }
    path.exists().then_some(path)
}
