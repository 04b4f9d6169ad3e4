//! The bot in the test's own process, with a store that outlasts it, to be stopped and started again.

use std::ops::Deref;
use std::time::Duration;

use battleship_bot::testing::{Clock, Environment, Login, Running, Settings, StandIn, Store};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::clock::{self, Watch};
use super::hosted::Host;
use super::player::Bots;
use super::{Table, http_client, soon};

pub struct InProcess {
    host: Host,
}

/// A bot that is running in this process.
pub struct Bot {
    pub store: Store,
    running: Option<(Running, Watch)>,
    /// Cuts it off from Discord's REST API.
    cut_off: CancellationToken,
}

impl Deref for InProcess {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl InProcess {
    /// On PostgreSQL, if `TEST_DATABASE_URL` is set.
    pub async fn new(settings: &[(&'static str, &'static str)]) -> Self {
        Self::of(Host::new(settings).await).await
    }

    pub async fn on_postgres(settings: &[(&'static str, &'static str)]) -> Option<Self> {
        Some(Self::of(Host::on_postgres(settings).await?).await)
    }

    pub async fn of(mut host: Host) -> Self {
        if clock::control()
            && let Some(url) = &mut host.postgres
        {
            *url = clock::share_with_postgres(url).await;
        }
        Self { host }
    }

    pub async fn start(&self) -> (Bot, Table) {
        (self.start_shard(0, 1).await, self.table().await)
    }

    /// Starts two replicas on PostgreSQL, or the one bot that SQLite allows.
    pub async fn start_all(&self) -> (Vec<Bot>, Table) {
        let (total, mut bots) = (if self.postgres.is_some() { 2 } else { 1 }, Vec::new());
        for shard in 0..total {
            bots.push(self.start_shard(shard, total).await);
        }
        // A replica hears of the other's servers once that has saved them.
        clock::advance(Duration::from_secs(1)).await;
        (bots, self.table().await)
    }

    /// Starts the bot for one shard of `total`. Of two, shard 0 has the DMs and shard 1 the usual server.
    pub async fn start_shard(&self, shard: usize, total: usize) -> Bot {
        let (cut_off, own, all) = (CancellationToken::new(), shard.to_string(), total.to_string());
        let (api, database) = (proxy(&self.discord, cut_off.clone()).await, self.database_url());
        let own_settings = [
            ("BATTLESHIP_API_URL", &*api),
            ("BATTLESHIP_DATABASE_URL", &database),
            ("BATTLESHIP_SHARDS__TOTAL", &all),
            ("BATTLESHIP_SHARDS__FIRST", &own),
            ("BATTLESHIP_SHARDS__LAST", &own),
        ];
        let environment: Environment = self.settings.iter().copied().chain(own_settings).collect();
        let settings = Settings::load(None, &environment).unwrap();
        // Discord wants this long between logins.
        self.discord.skip(Duration::from_secs(5));
        let login = log_in(&self.discord, settings.clone()).await;
        Bot { cut_off, ..Bot::start(&self.discord, login, &settings, &self.bots).await }
    }

    pub async fn table(&self) -> Table {
        Table::around(self.discord.clone(), self.bots.clone()).await
    }

    /// Stops it as SIGTERM would.
    pub async fn stop(&self, bot: &mut Bot) {
        let (running, watch) = bot.running.take().unwrap();
        soon("the bot to stop", running.until(async {})).await.unwrap();
        self.abandon(bot, watch).await;
    }

    /// Time stops waiting for the store first, as nothing can use it afterwards.
    async fn abandon(&self, bot: &Bot, watch: Watch) {
        let _held = clock::hold();
        drop(watch);
        self.bots.forget(&bot.store);
        bot.store.abandon().await;
    }

    /// Stops it as a crash would: from this moment, nothing that it does reaches Discord or the store.
    pub async fn kill(&self, bot: &mut Bot) {
        let ((running, watch), left) = (bot.running.take().unwrap(), self.discord.connected_shards() - 1);
        bot.cut_off.cancel();
        self.abandon(bot, watch).await;
        tokio::spawn(running.until(async {}));
        soon(
            "the link to drop",
            self.discord.wait_for(|| (self.discord.connected_shards() <= left).then_some(())),
        )
        .await;
    }

    /// Kills the bot and starts it again.
    pub async fn crash(&self, bot: &mut Bot) {
        self.kill(bot).await;
        *bot = self.start_shard(0, 1).await;
    }
}

pub async fn log_in(discord: &StandIn, settings: Settings) -> Login {
    Login::with_client(settings, discord.token().into(), http_client()).await.unwrap()
}

impl Bot {
    pub async fn start(discord: &StandIn, login: Login, settings: &Settings, bots: &Bots) -> Self {
        let (held, before) = (clock::hold(), discord.connected_shards());
        let store = Store::open(&settings.database, Clock::new()).await.unwrap();
        let watch = Watch::new(&store, discord);
        drop(held);
        let running = soon("the bot to start", Box::pin(login.start(store.clone()))).await.unwrap();
        bots.add(&store, running.activity());
        soon("the bot to connect", discord.wait_for(|| (discord.connected_shards() > before).then_some(())))
            .await;
        Self { store, running: Some((running, watch)), cut_off: CancellationToken::new() }
    }
}

/// Passes connections on to the stand-in until it is `cut_off`. It then keeps its port, so that what is left of a
/// killed bot reaches no other test.
async fn proxy(discord: &StandIn, cut_off: CancellationToken) -> String {
    let (listener, address) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), discord.address());
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        let mut connections = JoinSet::new();
        while let Some(Ok((mut outside, _))) = cut_off.run_until_cancelled(listener.accept()).await {
            connections.spawn(async move {
                let mut inside = TcpStream::connect(address).await.unwrap();
                let _ = (outside.set_nodelay(true), inside.set_nodelay(true));
                tokio::io::copy_bidirectional(&mut outside, &mut inside).await
            });
        }
        drop(connections);
        std::future::pending::<()>().await;
    });
    url
}
