//! A stand-in for Discord on loopback: a WebSocket gateway, a REST API, and people to play with.
//!
//! It speaks raw JSON and shares no code with the bot, so that neither can hide the other's mistake.
//! Where Discord's behaviour is uncertain, it takes the stricter reading.

mod api;
mod faults;
mod gateway;
mod load;
mod model;
mod page;
mod person;
mod players;
mod slash;
mod stand_in;

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Router;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use model::World;
pub use model::{Exchange, Fault, Id, Message};
use parking_lot::Mutex;
pub use person::Person;
pub use players::StandInPlayer;
pub use stand_in::StandIn;
use tokio::net::TcpListener;
use tokio::sync::watch;

/// All that Discord would refuse, or a client draw badly, in the body of a message.
#[cfg(test)]
pub fn faults_in(body: &serde_json::Value) -> Vec<String> {
    let refused = api::limits::body(body).err().map(|error| format!("{} in {body}", error.body));
    refused.into_iter().chain(model::markup::faults(&[model::text(&body["content"])])).collect()
}

impl StandIn {
    /// Serves on a free loopback port until the runtime ends.
    pub async fn start() -> std::io::Result<Self> {
        Self::serve(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, |_, discord| discord)
    }

    /// Also serves the page, and then answers only requests that come from it or from no browser.
    pub fn with_page(listener: TcpListener) -> std::io::Result<Self> {
        Self::serve(listener, page::around)
    }

    fn serve(listener: TcpListener, extend: impl FnOnce(&Self, Router) -> Router) -> std::io::Result<Self> {
        let address = listener.local_addr()?;
        let world = Arc::new(Mutex::new(World::new(address)));
        let stand_in = Self { world, changes: watch::Sender::new(()), address };
        let discord = Router::new()
            .route("/gateway", get(gateway::connect))
            .route("/api/v10/{*route}", any(api::serve))
            .layer(axum::extract::DefaultBodyLimit::max(api::REQUEST_BYTES))
            .with_state(stand_in.clone());
        // Without this, Nagle's algorithm holds back some events for 40 ms.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, extend(&stand_in, discord)).into_future());
        Ok(stand_in)
    }
}
