//! A bot in a process of its own, the stand-in that it talks to, and people to play there.

use std::process::Stdio;
use std::time::{Duration, Instant};

use battleship_bot::testing::{Exchange, Id, Message, Person, StandIn};
use futures_util::{StreamExt, stream};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::table::Table;

/// The stand-in looks through its people for every message, so a few play all the matches.
const PAIRS: usize = 25;
/// Long enough for the bot to tidy up, and to save what it has shown.
const QUIET: Duration = Duration::from_millis(600);

pub struct Rig {
    pub discord: StandIn,
    pub folder: TempDir,
    pub settings: Vec<(&'static str, String)>,
    pairs: Vec<[Person; 2]>,
    child: Option<Child>,
}

impl Rig {
    /// The store is a file, unless a setting says otherwise.
    pub async fn new(settings: &[(&'static str, &str)]) -> Self {
        let discord = StandIn::start().await.unwrap();
        discord.lift_rate_limits(true);
        let (token, url) = (discord.token(), discord.url());
        let usual = [
            ("DISCORD_TOKEN", token.as_str()),
            ("BATTLESHIP_API_URL", &url),
            ("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0"),
            ("BATTLESHIP_LIMITS__MATCHES_PER_PLAYER", "1000"),
            // A shot can arrive before the bot has heard that the last was taken.
            ("BATTLESHIP_LIMITS__ACTIONS_AT_ONCE", "4000"),
            ("BATTLESHIP_CLOCKS__NORMAL", "24h"),
            ("RUST_LOG", "error"),
        ];
        let settings = usual.iter().chain(settings).map(|&(name, value)| (name, value.to_owned())).collect();
        let pairs = (0..PAIRS)
            .map(|pair| ["a", "b"].map(|side| discord.add_person(&format!("Player{pair}{side}"))))
            .collect();
        Self {
            discord,
            folder: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
            settings,
            pairs,
            child: None,
        }
    }

    /// The release binary, or this program as the `child` that `main` names. `TEST_PROGRAM` names another binary. Gives the
    /// time until it is connected.
    pub async fn start(&mut self, child: Option<&str>) -> Duration {
        let bot = std::env::var_os("TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_battleship-bot").into());
        let program = child.map_or(bot.into(), |_| std::env::current_exe().unwrap());
        self.discord.skip(Duration::from_secs(5));
        let (began, mut command) = (Instant::now(), Command::new(program));
        command
            .args(child)
            .current_dir(&self.folder)
            .env_clear()
            .envs(self.settings.clone())
            .stdin(Stdio::null());
        self.child = Some(command.kill_on_drop(true).spawn().unwrap());
        let discord = &self.discord;
        discord.wait_for(|| (discord.is_connected() && !discord.commands().is_empty()).then_some(())).await;
        began.elapsed()
    }

    pub async fn stop(&mut self) {
        // Long enough for it to save what it has shown.
        tokio::time::sleep(Duration::from_secs(2)).await;
        self.child.take().unwrap().kill().await.unwrap();
        self.discord.wait_for(|| (!self.discord.is_connected()).then_some(())).await;
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.child.as_ref().unwrap().id().unwrap()))
            .unwrap()
    }

    /// User and system time, of all its threads.
    pub fn cpu(&self) -> Duration {
        let ticks: u64 = self
            .read("stat")
            .rsplit(')')
            .next()
            .unwrap()
            .split(' ')
            .skip(12)
            .take(2)
            .map(|ticks| ticks.parse::<u64>().unwrap())
            .sum();
        Duration::from_millis(ticks * 10)
    }

    /// Resident, in MB.
    pub fn memory(&self) -> f64 {
        self.megabytes("VmRSS:")
    }

    /// The most that has been resident since the start, in MB.
    pub fn peak_memory(&self) -> f64 {
        self.megabytes("VmHWM:")
    }

    fn megabytes(&self, field: &str) -> f64 {
        let status = self.read("status");
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix(field)).unwrap().trim_end_matches("kB").trim();
        kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// Runs SQL on the store of a bot that is stopped.
    pub async fn execute(&self, statements: String) {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("battleship.db"));
        let mut store = options.connect().await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut store).await.unwrap();
        store.close().await.unwrap();
    }

    /// Has the next start use the bot's default limits.
    pub fn use_default_limits(&mut self) {
        self.settings.retain(|(name, _)| !name.starts_with("BATTLESHIP_LIMITS"));
    }

    /// Starts the bot's code with serenity's rate limiter on, as it is in production.
    pub async fn start_with_the_limiter_on(&mut self) {
        let (tls_proxy, certificate) = crate::tls_proxy::open(self.discord.address()).await;
        self.settings.extend([("TLS_PROXY", tls_proxy.to_string()), ("TLS_PROXY_CERTIFICATE", certificate)]);
        self.start(Some("limited")).await;
    }

    pub async fn stop_tidying(&self) {
        let cleo = self.discord.person("cleo").unwrap();
        answer(&self.discord, cleo.run(self.discord.channel("general").unwrap(), "/settings tidy:false"))
            .await;
    }

    /// A match in a new channel that has not been begun, which is all that the floor needs.
    pub fn table(&self, number: usize) -> Table {
        Table::new(&self.discord, self.pairs[number % PAIRS].clone())
    }

    /// Matches that have had this many `turns`.
    pub async fn matches(&self, count: usize, turns: usize) -> Vec<Table> {
        let play = async |number| {
            let mut table = self.table(number);
            table.begin().await;
            while table.turn < turns {
                table.fire().await;
            }
            table
        };
        let tables = stream::iter(0..count).map(play).buffered(PAIRS).collect().await;
        tokio::time::sleep(Duration::from_secs(2)).await;
        self.check_and_forget(Duration::ZERO).await;
        tables
    }

    /// Waits until the bot makes no more requests. It fails if the stand-in refused one, as a fallback would
    /// then have been measured in place of the usual path. Then it has the stand-in forget what is older than
    /// `age`. Gives the requests since the last time.
    pub async fn check_and_forget(&self, age: Duration) -> Vec<Exchange> {
        let mut requests = usize::MAX;
        while std::mem::replace(&mut requests, self.discord.exchange_count()) != requests {
            tokio::time::sleep(QUIET).await;
        }
        let exchanges = self.discord.exchanges();
        // At this speed, a console's removal can overtake its edit.
        let was_removed = |route: &str| {
            exchanges.iter().any(|it| it.method == "DELETE" && it.status == 204 && it.route == route)
        };
        let failed = exchanges
            .iter()
            .filter(|it| it.status >= 400)
            .find(|it| !(it.status == 404 && was_removed(&it.route)));
        assert_eq!(failed.map(|it| (it.status, &it.method, &it.route)), None);
        assert_eq!(
            self.discord.violations().into_iter().find(|violation| !violation.starts_with("no answer")),
            None
        );
        self.discord.forget_the_past(age);
        exchanges
    }
}

pub async fn answer(discord: &StandIn, interaction: Result<Id, String>) -> Message {
    let interaction = interaction.unwrap();
    tokio::time::timeout(Duration::from_secs(5), discord.answered(interaction)).await.expect("an answer");
    discord.answers(interaction).remove(0)
}

pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    *times.select_nth_unstable(times.len() * percent / 100).1
}
