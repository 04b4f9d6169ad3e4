//! The health routes of a bot in another process.

use super::poll;
use super::process::Process;

pub const LISTEN: (&str, &str) = ("BATTLESHIP_LISTEN", "127.0.0.1:0");

/// The first address that it says that it serves on, as one on loopback.
pub async fn address(process: &Process) -> String {
    let logged = regex::Regex::new(r"serving .* on http://[0-9.]+:([0-9]+)").unwrap();
    poll("its address", async || Some(format!("127.0.0.1:{}", &logged.captures(&process.output())?[1]))).await
}

pub async fn get(address: &str, path: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}
