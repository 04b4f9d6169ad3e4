//! `/healthz`, `/readyz` and `/metrics`.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use tokio::net::TcpListener;

use crate::metrics::METRICS;

/// Serves until the runtime ends.
pub async fn serve(address: SocketAddr) -> std::io::Result<()> {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

    let metrics = get(async || ([(CONTENT_TYPE, OPEN_METRICS)], METRICS.text()));
    listen(address, checks().route("/metrics", metrics), "/healthz, /readyz and /metrics").await
}

/// Serves the health checks alone, as a platform opens its port to everyone. Many ask for `/`.
pub async fn serve_to_platform(address: SocketAddr) -> std::io::Result<()> {
    listen(address, checks().route("/", get(async || "ok\n")), "/healthz and /readyz").await
}

fn checks() -> Router {
    Router::new().route("/healthz", get(async || "ok\n")).route("/readyz", get(async || readiness()))
}

async fn listen(address: SocketAddr, routes: Router, names: &str) -> std::io::Result<()> {
    let listener = TcpListener::bind(address).await?;
    tracing::info!("serving {names} on http://{}", listener.local_addr()?);
    tokio::spawn(axum::serve(listener, routes).into_future());
    Ok(())
}

pub fn readiness() -> (StatusCode, String) {
    let are_up = [METRICS.gateway_up.get() == 1, METRICS.store_up.get() == 1];
    let [gateway, store] = are_up.map(|is_up| if is_up { "up" } else { "down" });
    let answers = if METRICS.answers_up.get() == 1 { "" } else { ", answers refused" };
    let jobs = if METRICS.recent_panics.get() == 0 { "" } else { ", a job has panicked" };
    let is_ready = are_up == [true; 2] && answers.is_empty() && jobs.is_empty();
    let status = if is_ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway {gateway}, store {store}{answers}{jobs}\n"))
}

/// Asks the bot on this machine whether it is ready. The image has no other HTTP client.
pub async fn ask(mut address: SocketAddr) -> reqwest::Result<(bool, String)> {
    if address.ip().is_unspecified() {
        let own = if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() };
        address.set_ip(own);
    }
    let client = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(3)).build()?;
    let response = client.get(format!("http://{address}/readyz")).send().await?;
    Ok((response.status().is_success(), response.text().await?.trim().to_owned()))
}
