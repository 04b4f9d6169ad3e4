//! What is asked of Discord before the gateway is opened.

use std::sync::Arc;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ClientBuilder, GatewayIntents, ShardManager};
use serenity::http::{Http, HttpBuilder, Route};
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::application::Application;
use super::relay::{Relay, TakeEvent};
use super::session_limit::SessionLimit;
use super::{Close, ConnectError};
use crate::config::Settings;
use crate::discord::api::{ApiError, REQUEST_TIMEOUT, Transport, get, invite_link};
use crate::store::Shards;

/// A DM's text, and word of deleted channels and lost servers. Neither is privileged.
const INTENTS: GatewayIntents = GatewayIntents::DIRECT_MESSAGES.union(GatewayIntents::GUILDS);

pub const NO_PROXY_FOR_GATEWAY: &str = "A proxy is set in the environment, but the gateway cannot use a proxy: this \
    machine must reach gateway.discord.gg on port 443 directly.";

/// A token that Discord has accepted, of an application whose settings let the bot work.
pub struct Login {
    pub(in crate::discord) settings: Settings,
    pub(in crate::discord) transport: Transport,
    pub(in crate::discord) application: Application,
    pub(in crate::discord) gateway: Gateway,
    token: SecretString,
}

#[derive(Deserialize)]
pub struct Gateway {
    url: String,
    shards: u32,
    pub session_start_limit: SessionLimit,
}

impl Login {
    pub async fn new(settings: Settings, token: SecretString) -> Result<Self, ConnectError> {
        // A proxy set in the environment is for reaching the internet, not the operator's own API.
        let client = reqwest::Client::builder();
        let client = if settings.api_url.is_some() { client.no_proxy() } else { client };
        Self::with_client(settings, token, client).await
    }

    /// Logs in with this HTTP client, so that a test can keep the production path, limiter and all, on loopback.
    pub async fn with_client(
        settings: Settings,
        token: SecretString,
        client: reqwest::ClientBuilder,
    ) -> Result<Self, ConnectError> {
        let failed = |doing, failure| connect_error(&settings, doing, &failure);
        let client =
            client.timeout(REQUEST_TIMEOUT).build().map_err(|error| failed("connect", error.into()))?;
        let transport = Transport::new(http(&settings, &token, &client), client);
        let gateway = transport.ask_for(get(Route::GatewayBot)).await;
        let gateway =
            gateway.map_err(|failure| failed("let the bot log in, by GET /gateway/bot", failure))?;
        let application: Application =
            transport.ask_for(get(Route::Oauth2ApplicationCurrent)).await.map_err(|failure| {
                failed("describe the application, by GET /oauth2/applications/@me", failure)
            })?;
        match application.fault() {
            Some(fault) => Err(ConnectError::Portal(fault)),
            None => Ok(Self { settings, transport, application, gateway, token }),
        }
    }

    pub fn invite_link(&self) -> String {
        invite_link(self.application.id)
    }

    /// What is amiss in the settings and the Developer Portal, though the bot can run.
    pub fn warnings(&self) -> Vec<String> {
        self.settings.warning().map(str::to_owned).into_iter().chain(self.application.warnings()).collect()
    }

    /// How many servers the bot is in. It is exact up to a page of them.
    pub async fn servers(&self) -> Result<usize, ConnectError> {
        const PAGE: usize = 200;

        let listing = self.transport.ask_for::<Vec<IgnoredAny>>(get(Route::UserMeGuilds));
        let listed = listing
            .await
            .map_err(|failure| self.failed("list the bot's servers, by GET /users/@me/guilds", &failure))?
            .len();
        Ok(self.application.approximate_guild_count.filter(|_| listed == PAGE).unwrap_or(listed).max(listed))
    }

    pub(in crate::discord) fn shards(&self) -> Shards {
        self.settings.shards.unwrap_or(Shards::all(self.gateway.shards))
    }

    /// serenity's client with no handler, for [`Connection::open`].
    pub(in crate::discord) fn client(&self) -> ClientBuilder {
        ClientBuilder::new_with_http(http(&self.settings, &self.token, &self.transport.client), INTENTS)
    }

    pub(super) fn failed(&self, doing: &'static str, failure: &ApiError) -> ConnectError {
        connect_error(&self.settings, doing, failure)
    }
}

/// Shards that have been started.
pub struct Connection {
    pub shards: Arc<ShardManager>,
    /// It ends if Discord closes the connection for good.
    pub ended: JoinHandle<ConnectError>,
    pub last_close: watch::Receiver<Option<Close>>,
}

impl Connection {
    pub async fn open(
        gateway: &Gateway,
        client: ClientBuilder,
        own: Shards,
        take_event: TakeEvent,
    ) -> Result<Self, ConnectError> {
        let mut client = client.await.map_err(ConnectError::lost)?;
        let relay = Relay::to(&gateway.url, take_event).await.map_err(ConnectError::lost)?;
        // Left to itself, serenity falls back to the real gateway whenever its own lookup fails.
        *client.ws_url.lock().await = relay.url().map_err(ConnectError::lost)?;
        let (shards, last_close) = (Arc::clone(&client.shard_manager), relay.closes());
        let ended = tokio::spawn(async move {
            tokio::select! {
                close = relay.run() => close.into(),
                // serenity takes this range to include its end.
                outcome = client.start_shard_range(own.first..own.last, own.total) => {
                    outcome.map_or_else(ConnectError::lost, |()| ConnectError::lost("every shard stopped"))
                }
            }
        });
        Ok(Self { shards, ended, last_close })
    }
}

fn http(settings: &Settings, token: &SecretString, client: &reqwest::Client) -> Http {
    let builder = HttpBuilder::new(token.expose_secret()).client(client.clone());
    match &settings.api_url {
        // With its limiter on, serenity ignores the proxy and dials Discord.
        Some(url) => builder.proxy(url.as_str()).ratelimiter_disabled(true).build(),
        None => builder.build(),
    }
}

fn connect_error(settings: &Settings, doing: &'static str, failure: &ApiError) -> ConnectError {
    // The origin alone, because a proxy's address may hold a password.
    let proxy = settings.api_url.as_ref().map(|url| url.origin().ascii_serialization());
    let (address, cause) = (proxy.unwrap_or_else(|| "https://discord.com".to_owned()), failure.to_string());
    match *failure {
        ApiError::Refused { status: 401, .. } => ConnectError::BadToken,
        ApiError::Refused { status: 400..500, .. } => ConnectError::Refused { address, doing, cause },
        ApiError::RateLimited(wait) => ConnectError::RateLimited { doing, wait },
        _ if failure.is_a_server_error() => ConnectError::Failing { address, doing, cause },
        ApiError::Refused { .. } | ApiError::Unsure(_) => ConnectError::Unreachable { address, cause },
    }
}
