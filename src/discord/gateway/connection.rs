//! Starts the bot, and stops it.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use serenity::all::ShardManager;
use serenity::http::Route;
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio_util::task::TaskTracker;

use super::events::Handler;
use super::login::{Connection, Gateway};
use super::undecoded::Undecoded;
use super::{ConnectError, Login, NO_PROXY_FOR_GATEWAY, early};
use crate::discord::api::{FEW_TRIES, Repeats, Rest, get, with_retries};
use crate::discord::background;
use crate::discord::bot::Bot;
use crate::discord::input::sent_before;
use crate::matches::Snowflake;
use crate::metrics::METRICS;
use crate::scheduler::{Due, Scheduler};
use crate::store::Store;

/// How often the logins left are checked. They are five seconds apart, so few can pass unchecked.
const LOGIN_CHECK: Duration = Duration::from_secs(30);
/// How long stopping waits for work in flight, and then for the last saves. Docker allows 10 seconds.
const STOP_TIMEOUTS: [Duration; 2] = [Duration::from_secs(7), Duration::from_secs(2)];

impl Login {
    pub async fn start(self, store: Store) -> Result<Running, ConnectError> {
        let (own, logins) = (self.shards(), self.gateway.session_start_limit);
        let wait = logins.wait_before_start(own.total);
        if !wait.is_zero() {
            let (remaining, seconds) = (logins.remaining, wait.as_secs());
            tracing::warn!(
                "only {remaining} of today's logins are left, so this start waits {seconds} s. Is it restarting in a loop?"
            );
            tokio::time::sleep(wait).await;
        }
        let registered = self.register().await?;
        for warning in self.warnings() {
            tracing::warn!("{warning}");
        }
        if self.application.has_user_installs() {
            tracing::info!(
                "people can add it to their own accounts with https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
                self.application.id
            );
        }
        let now = sent_before(&registered);
        if let Some(now) = now {
            store.clock.set(now);
        }
        store.join(own).await?;
        let mut counters = store.load().await?;
        // A refusal saves nothing, so the store alone cannot tell the repeat of an event that got one.
        counters.last_event = counters.last_event.max(now.unwrap_or(Snowflake(0)));
        store.clock.observe(counters.last_event);

        // Without their ids, commands are shown as plain text.
        let commands = registered.json().await.unwrap_or_default();

        let client = self.client();
        let (settings, rest) =
            (self.settings, Rest::new(self.transport, self.application.id, Arc::clone(&store.clock)));
        let bot = Arc::new(Bot::new(&settings, rest, store, &counters, own, commands));
        METRICS.in_flight.1.get_or_init(|| bot.tasks.clone());
        let restored = bot.restore().await?;
        if counters.is_new {
            let place = settings.database.place();
            tracing::info!(
                "the store at {place} is new. If you expected matches, check database_url, and that its disk outlasts a deploy"
            );
        } else {
            tracing::info!(matches = restored.len(), "loaded {}", settings.database.place());
        }

        let logins = Arc::new(Notify::new());
        let handler = Arc::new(Handler { bot: Arc::clone(&bot), logins: Arc::clone(&logins) });
        let raw =
            Undecoded { handler: Arc::clone(&handler), count: Arc::default(), repeats: Repeats::default() };
        let undecoded = Arc::clone(&raw.count);
        let client = client.event_handler_arc(Arc::clone(&handler)).raw_event_handler(raw);
        let take_event = Box::new(move |kind: &str, json: &str| early::take(&handler, kind, json));
        let Connection { shards, ended: gateway, .. } =
            Connection::open(&self.gateway, client, own, take_event).await?;
        let mut background = background::start(&bot, &shards, restored);
        if settings.has_proxy {
            background.add("proxy warning", background::job(&bot, warn_of_the_proxy));
        }
        Ok(Running { bot, shards, gateway, background, logins, undecoded })
    }
}

/// Warns if the first login is slow. serenity would only repeat the error of its socket.
async fn warn_of_the_proxy(bot: Arc<Bot>) -> Due {
    tokio::time::sleep(Duration::from_secs(4)).await;
    if bot.rest.own_id.get().is_none() {
        tracing::warn!("Not connected yet. {NO_PROXY_FOR_GATEWAY}");
    }
    Due::Never
}

/// A bot that has been started.
pub struct Running {
    bot: Arc<Bot>,
    shards: Arc<ShardManager>,
    gateway: JoinHandle<ConnectError>,
    background: Scheduler,
    logins: Arc<Notify>,
    undecoded: Arc<AtomicUsize>,
}

/// What a test can see of a bot, for as long as it likes.
#[derive(Clone)]
pub struct Activity {
    /// The answers and deliveries in flight.
    pub tasks: TaskTracker,
    /// How many events serenity could not decode.
    pub undecoded: Arc<AtomicUsize>,
}

impl Running {
    pub fn activity(&self) -> Activity {
        Activity { tasks: self.bot.tasks.clone(), undecoded: Arc::clone(&self.undecoded) }
    }

    /// Completes once the bot can be played with in some server.
    pub fn is_in_a_server(&self) -> impl Future<Output = ()> + use<> {
        let bot = Arc::clone(&self.bot);
        async move {
            while !(bot.is_ready() && bot.store.is_in_a_server()) {
                tokio::time::sleep(Duration::from_millis(200)).await;
            }
        }
    }

    /// Plays until `stop` completes or Discord ends the connection for good, then finishes what is in flight.
    pub async fn until(mut self, stop: impl Future<Output = ()>) -> Result<(), ConnectError> {
        let outcome = tokio::select! {
            () = stop => Ok(()),
            () = self.bot.store.displaced.cancelled() => Err(ConnectError::Displaced),
            error = watch_logins(&self.bot, &self.shards, &self.logins) => Err(error),
            ended = &mut self.gateway => Err(ended.unwrap_or_else(ConnectError::lost)),
        };
        self.background.stop().await;
        METRICS.gateway_up.set(0);
        let bot = &self.bot;
        let wind_down = async {
            self.shards.shutdown_all().await;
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
        let gateway =
            with_retries(FEW_TRIES, || bot.rest.transport.paced::<Gateway>(get(Route::GatewayBot))).await;
        if gateway.is_ok_and(|gateway| gateway.session_start_limit.are_running_out()) {
            return ConnectError::OutOfLogins;
        }
    }
}
