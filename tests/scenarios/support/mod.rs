//! Lets a test read as a story: people at a table type and press, and look at what comes back.

pub mod clock;
pub mod health;
pub mod hosted;
pub mod in_process;
mod player;
pub mod process;
pub mod raw_bot;
mod seen;
pub mod store_client;
mod table;
pub mod tls_proxy;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use clock::{advance, poll, soon, within};
pub use player::{Bots, Player};
pub use seen::{Seen, without_ids};
pub use table::{
    FLEET, FLEET_APART, FLEET_CELLS, OPEN_WATER, Table, close_match, fleet_apart, is_global,
    login_with_the_limiter_on, rout,
};
use tokio_native_tls::native_tls::TlsConnector;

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

/// A client for loopback. They share one TLS connector, as each new one reads all of this machine's certificates.
pub fn http_client() -> reqwest::ClientBuilder {
    static TLS: LazyLock<TlsConnector> = LazyLock::new(|| TlsConnector::new().unwrap());
    reqwest::Client::builder().no_proxy().tls_backend_preconfigured(TLS.clone())
}
