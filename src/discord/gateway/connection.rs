//! Logging in, registering the commands, and the gateway's life.

use std::sync::Arc;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::all::{ApplicationId, ClientBuilder, GatewayError, GatewayIntents, Permissions, ShardManager};
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio::sync::Notify;
use tokio::task::{JoinHandle, JoinSet};

use super::events::Handler;
use super::session_limit::SessionLimit;
use crate::config::Settings;
use crate::discord::api::{ApiError, FEW_TRIES, Rest, Transport, with_body, with_retries};
use crate::discord::background;
use crate::discord::bot::Bot;
use crate::discord::input::{sent_before, slash_commands};
use crate::matches::Snowflake;
use crate::metrics::METRICS;
use crate::store::{Shards, Store, StoreError};

/// A DM's text, and word of deleted channels and lost servers. Neither is privileged.
const INTENTS: GatewayIntents = GatewayIntents::DIRECT_MESSAGES.union(GatewayIntents::GUILDS);
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// How often the logins left are checked. They are five seconds apart, so few can pass unchecked.
const LOGIN_CHECK: Duration = Duration::from_secs(30);
/// How long stopping waits for work in flight, and then for the last saves. Docker allows 10 seconds.
const STOP_TIMEOUTS: [Duration; 2] = [Duration::from_secs(7), Duration::from_secs(2)];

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
    #[error(
        "Discord keeps ending the connection, and today's logins are nearly used up. Start the bot again: it will wait for more."
    )]
    OutOfLogins,
    #[error("Discord now wants more shards. Raise shards.total if it is set, and start the bot again.")]
    TooFewShards,
    #[error(
        "Another battleship-bot took over these shards while this one was cut off from the store. Run only one for each shard."
    )]
    Displaced,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A token that Discord has accepted.
pub struct Login {
    settings: Settings,
    token: SecretString,
    transport: Transport,
    application: ApplicationId,
    /// Whether people can install it on their own accounts.
    user_installs: bool,
    gateway: Gateway,
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
    session_start_limit: SessionLimit,
}

async fn get<T: DeserializeOwned>(transport: &Transport, route: Route<'_>) -> Result<T, ApiError> {
    with_retries(FEW_TRIES, || transport.paced(Request::new(route, LightMethod::Get))).await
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
        #[derive(Deserialize)]
        struct Application {
            id: ApplicationId,
            /// Its keys are the kinds of install that are enabled.
            #[serde(default)]
            integration_types_config: serde_json::Value,
        }

        let failed = |failure| connect_error(&settings, failure);
        let client = client.timeout(REQUEST_TIMEOUT).build().map_err(|error| failed(error.into()))?;
        let transport = Transport::new(http(&settings, &token, &client), client);
        let gateway = get(&transport, Route::GatewayBot).await.map_err(failed)?;
        let Application { id, integration_types_config } =
            get(&transport, Route::Oauth2ApplicationCurrent).await.map_err(failed)?;
        let user_installs = integration_types_config.get("1").is_some();
        Ok(Self { settings, token, transport, application: id, user_installs, gateway })
    }

    pub fn invite_link(&self) -> String {
        let (application, permissions) = (self.application, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={permissions}"
        )
    }

    pub async fn start(self, store: Store) -> Result<Running, ConnectError> {
        let failed = |failure| connect_error(&self.settings, failure);
        let own = self.settings.shards.unwrap_or(Shards::all(self.gateway.shards));
        let logins = self.gateway.session_start_limit;
        let wait = logins.wait_before_start(own.total);
        if !wait.is_zero() {
            let (remaining, seconds) = (logins.remaining, wait.as_secs());
            tracing::warn!(
                "only {remaining} of today's logins are left, so this start waits {seconds} s. Is it restarting in a loop?"
            );
            tokio::time::sleep(wait).await;
        }
        let route = Route::Commands { application_id: self.application };
        let commands = serde_json::json!(slash_commands(self.user_installs));
        let register = || self.transport.send_paced(with_body(LightMethod::Put, route, &commands));
        let registered = with_retries(FEW_TRIES, register).await.map_err(failed)?;
        if self.user_installs {
            tracing::info!(
                "people can add it to their own accounts with https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
                self.application
            );
        }
        store.join(own).await?;
        let mut counters = store.load().await?;
        // A refusal saves nothing, so the store alone cannot tell the repeat of an event that got one.
        counters.last_event = counters.last_event.max(sent_before(&registered).unwrap_or(Snowflake(0)));

        // Without their ids, commands are shown as plain text.
        let commands = registered.json().await.unwrap_or_default();

        let invite_link = self.invite_link();
        let http = http(&self.settings, &self.token, &self.transport.client);
        let rest = Rest::new(self.transport, self.application);
        let bot = Arc::new(Bot::new(&self.settings, rest, store, &counters, own, commands));
        let restored = bot.restore().await?;
        let logins = Arc::new(Notify::new());
        let handler = Handler { bot: Arc::clone(&bot), invite_link, logins: Arc::clone(&logins) };
        let client = ClientBuilder::new_with_http(http, INTENTS).event_handler(handler).await;
        let mut client = client.map_err(|error| failed(error.into()))?;
        // Left to itself, serenity falls back to the real gateway whenever its own lookup fails.
        *client.ws_url.lock().await = self.gateway.url;

        let shards = Arc::clone(&client.shard_manager);
        // serenity takes this range to include its end.
        let gateway =
            tokio::spawn(async move { client.start_shard_range(own.first..own.last, own.total).await.err() });
        tracing::info!(matches = restored.len(), "loaded {}", self.settings.database);
        Ok(Running { background: background::start(&bot, &shards, restored), bot, shards, gateway, logins })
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

fn connect_error(settings: &Settings, failure: ApiError) -> ConnectError {
    match failure {
        ApiError::Refused { status: 401, .. } => ConnectError::BadToken,
        failure => {
            // The origin alone, because a proxy's address may hold a password.
            let proxy = settings.api_url.as_ref().map(|url| url.origin().ascii_serialization());
            let address = proxy.unwrap_or_else(|| "https://discord.com".to_owned());
            ConnectError::Unreachable { address, cause: failure.to_string() }
        }
    }
}

/// A bot that has been started.
pub struct Running {
    bot: Arc<Bot>,
    shards: Arc<ShardManager>,
    gateway: JoinHandle<Option<serenity::Error>>,
    background: JoinSet<()>,
    logins: Arc<Notify>,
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
            () = self.bot.store.displaced.cancelled() => Err(ConnectError::Displaced),
            error = watch_logins(&self.bot, &self.shards, &self.logins) => Err(error),
            ended = &mut self.gateway => Err(match ended {
                Ok(Some(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => ConnectError::BadToken,
                Ok(Some(error)) => ConnectError::Lost(error.to_string()),
                Ok(None) | Err(_) => ConnectError::Lost("every shard stopped".to_owned()),
            }),
        };
        self.background.shutdown().await;
        METRICS.gateway_up.set(0);
        let bot = &self.bot;
        let wind_down = async {
            use ConnectError::{Displaced, OutOfLogins, TooFewShards};
            if matches!(outcome, Ok(()) | Err(OutOfLogins | TooFewShards | Displaced)) {
                self.shards.shutdown_all().await;
            }
            bot.tasks.close();
            bot.tasks.wait().await;
        };
        if tokio::time::timeout(STOP_TIMEOUTS[0], wind_down).await.is_err() {
            tracing::warn!("some messages are still undelivered, and will be sent at the next start");
        }
        let last_saves = async {
            background::save(Arc::clone(bot)).await;
            bot.store.checkpoint().await;
        };
        let _ = tokio::time::timeout(STOP_TIMEOUTS[1], last_saves).await;
        outcome
    }
}

/// Completes if the bot must stop for lack of logins: serenity logs in again however often it is refused.
async fn watch_logins(bot: &Bot, shards: &ShardManager, logins: &Notify) -> ConnectError {
    loop {
        let has_logged_in = tokio::time::timeout(LOGIN_CHECK, logins.notified()).await.is_ok();
        if !has_logged_in && background::are_connected(&*shards.runners.lock().await, bot.shards) {
            continue;
        }
        match get::<Gateway>(&bot.rest.transport, Route::GatewayBot).await {
            Ok(gateway) if gateway.session_start_limit.are_running_out() => return ConnectError::OutOfLogins,
            Ok(gateway) if !has_logged_in && gateway.shards > bot.shards.total => {
                return ConnectError::TooFewShards;
            }
            _ => {}
        }
    }
}
