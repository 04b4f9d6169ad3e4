//! The health routes of a bot in another process.

use super::poll;
use super::process::Process;

pub const LISTEN: (&str, &str) = ("BATTLESHIP_LISTEN", "127.0.0.1:0");

/// Where it says that it serves its metrics.
pub async fn address(process: &Process) -> String {
    logged(process, r"metrics on http://([0-9.:]+)").await
}

/// The port at which it says that it answers a platform's health checks.
pub async fn platform_port(process: &Process) -> String {
    logged(process, r"/readyz on http://0\.0\.0\.0:([0-9]+)").await
}

async fn logged(process: &Process, pattern: &str) -> String {
    let pattern = regex::Regex::new(pattern).unwrap();
    poll("its address", async || Some(pattern.captures(&process.output())?[1].to_owned())).await
}

pub async fn get(address: &str, path: &str) -> (u16, String) {
    let client = super::http_client().build().unwrap();
    let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}
