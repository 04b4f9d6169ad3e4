//! Logging in, registering the commands, and the gateway's life.

use std::sync::Arc;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, ClientBuilder, GatewayError, GatewayIntents, Permissions, ShardManager};
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::task::JoinHandle;

use super::bot::Bot;
use super::events::Handler;
use super::painter::Painter;
use super::registry;
use super::rest::Rest;
use super::transport::{Failure, Transport, with_body};
use crate::config::Settings;

/// Slash commands and buttons need no intent, and a DM's text needs no privileged one.
const INTENTS: GatewayIntents = GatewayIntents::DIRECT_MESSAGES;
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Inside the 10 seconds that Docker waits after SIGTERM.
const STOP_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(
        "Discord rejected the token. Make a new one at https://discord.com/developers/applications \
         (your application, Bot, Reset Token) and put it in DISCORD_TOKEN."
    )]
    BadToken,
    #[error(
        "Could not reach Discord at {address} ({cause}). Check the network and api_url, then start again."
    )]
    Unreachable { address: String, cause: String },
    #[error("The connection to Discord ended ({0}). Start the bot again.")]
    Lost(String),
}

/// A token that Discord has accepted.
pub struct Login {
    settings: Settings,
    token: SecretString,
    transport: Transport,
    application: ApplicationId,
    gateway: Gateway,
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
}

impl Login {
    pub async fn new(settings: Settings, token: SecretString) -> Result<Self, ConnectError> {
        // A proxy set in the environment is for reaching the internet, not the operator's own API.
        let client = reqwest::Client::builder();
        let client = if settings.api_url.is_some() { client.no_proxy() } else { client };
        Self::with_client(settings, token, client).await
    }

    /// Lets a test keep the production path, rate limiter and all, on loopback.
    pub async fn with_client(
        settings: Settings,
        token: SecretString,
        client: reqwest::ClientBuilder,
    ) -> Result<Self, ConnectError> {
        #[derive(Deserialize)]
        struct Application {
            id: ApplicationId,
        }

        let failed = |failure| connect_error(&settings, failure);
        let client = client.timeout(REQUEST_TIMEOUT).build().map_err(|error| failed(error.into()))?;
        let transport = Transport { http: http(&settings, &token, &client), client };
        let get = |route| Request::new(route, LightMethod::Get);
        let gateway = transport.paced(get(Route::GatewayBot)).await.map_err(failed)?;
        let Application { id } =
            transport.paced(get(Route::Oauth2ApplicationCurrent)).await.map_err(failed)?;
        Ok(Self { settings, token, transport, application: id, gateway })
    }

    pub fn invite_link(&self) -> String {
        let (application, permissions) = (self.application, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={permissions}"
        )
    }

    pub async fn start(self) -> Result<Running, ConnectError> {
        let failed = |failure| connect_error(&self.settings, failure);
        let route = Route::Commands { application_id: self.application };
        let commands = with_body(LightMethod::Put, route, &serde_json::json!(registry::commands()));
        self.transport.paced::<IgnoredAny>(commands).await.map_err(failed)?;

        let invite_link = self.invite_link();
        let http = http(&self.settings, &self.token, &self.transport.client);
        let bot = Arc::new(Bot::new(
            &self.settings,
            Rest { transport: self.transport, application: self.application, painter: Painter::new() },
        ));
        let handler = Handler { bot: Arc::clone(&bot), invite_link };
        let client = ClientBuilder::new_with_http(http, INTENTS).event_handler(handler).await;
        let mut client = client.map_err(|error| failed(error.into()))?;
        // Left to itself, serenity falls back to the real gateway whenever its own lookup fails.
        *client.ws_url.lock().await = self.gateway.url;

        let shards = Arc::clone(&client.shard_manager);
        let shard_count = self.gateway.shards.max(1);
        let gateway = tokio::spawn(async move { client.start_shards(shard_count).await.err() });
        let clocks = tokio::spawn(Arc::clone(&bot).keep_time());
        Ok(Running { bot, shards, gateway, clocks })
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

fn connect_error(settings: &Settings, failure: Failure) -> ConnectError {
    match failure {
        Failure::Refused { status: 401, .. } => ConnectError::BadToken,
        failure => {
            // The origin alone, because a proxy's address may hold a password.
            let proxy = settings.api_url.as_ref().map(|url| url.origin().ascii_serialization());
            let address = proxy.unwrap_or_else(|| "https://discord.com".to_owned());
            ConnectError::Unreachable { address, cause: failure.to_string() }
        }
    }
}

/// The bot, at work.
pub struct Running {
    bot: Arc<Bot>,
    shards: Arc<ShardManager>,
    gateway: JoinHandle<Option<serenity::Error>>,
    clocks: JoinHandle<()>,
}

impl Running {
    /// Whether no answer or delivery is in flight.
    pub fn is_idle(&self) -> bool {
        self.bot.tasks.is_empty()
    }

    /// Plays until `stop` completes or Discord ends the connection for good, then finishes what is in flight.
    pub async fn until(mut self, stop: impl Future<Output = ()>) -> Result<(), ConnectError> {
        let outcome = tokio::select! {
            () = stop => Ok(()),
            ended = &mut self.gateway => Err(match ended {
                Ok(Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => ConnectError::BadToken,
                Ok(Some(error)) => ConnectError::Lost(error.to_string()),
                Ok(None) | Err(_) => ConnectError::Lost("every shard stopped".to_owned()),
            }),
        };
        self.clocks.abort();
        let wind_down = async {
            if outcome.is_ok() {
                self.shards.shutdown_all().await;
            }
            self.bot.tasks.close();
            self.bot.tasks.wait().await;
        };
        if tokio::time::timeout(STOP_TIMEOUT, wind_down).await.is_err() {
            tracing::warn!("stopped with messages still undelivered");
        }
        outcome
    }
}
