//! The built binary with its store on disk, to be stopped and started again.

use std::path::PathBuf;
use std::time::Duration;

use battleship_bot::testing::{StandIn, scratch_schema};
use tempfile::TempDir;

use super::process::Process;
use super::store_client::StoreClient;
use super::{Bots, Table, health, poll, report_skipped, soon};

pub struct Host {
    pub discord: StandIn,
    pub folder: TempDir,
    pub settings: Vec<(&'static str, &'static str)>,
    /// With none, the store is a file in the folder.
    pub postgres: Option<String>,
    pub bots: Bots,
}

impl Host {
    /// On PostgreSQL, if `TEST_DATABASE_URL` is set.
    pub async fn new(settings: &[(&'static str, &'static str)]) -> Self {
        Self { settings: settings.to_vec(), postgres: scratch_schema().await, ..Self::on_sqlite().await }
    }

    pub async fn on_sqlite() -> Self {
        Self {
            discord: StandIn::start().await.unwrap(),
            folder: TempDir::new().unwrap(),
            settings: Vec::new(),
            postgres: None,
            bots: Bots::default(),
        }
    }

    pub async fn on_postgres(settings: &[(&'static str, &'static str)]) -> Option<Self> {
        let host = Self::new(settings).await;
        if host.postgres.is_none() {
            report_skipped("a test of PostgreSQL alone, as TEST_DATABASE_URL is not set");
        }
        host.postgres.is_some().then_some(host)
    }

    pub async fn store_client(&self) -> StoreClient {
        match &self.postgres {
            Some(url) => StoreClient::of_postgres(url).await,
            None => StoreClient::of_file(&self.store()).await,
        }
    }

    pub fn store(&self) -> PathBuf {
        self.folder.path().join("store.db")
    }

    pub fn database_url(&self) -> String {
        self.postgres.clone().unwrap_or_else(|| format!("sqlite://{}", self.store().display()))
    }

    pub fn run(&self, arguments: &[&str]) -> Process {
        self.run_with(arguments, &[])
    }

    pub fn run_with(&self, arguments: &[&str], more: &[(&str, &str)]) -> Process {
        let url = self.database_url();
        Process::bot(
            &self.discord,
            arguments,
            &[&[("BATTLESHIP_DATABASE_URL", url.as_str())], &self.settings[..], more].concat(),
        )
    }

    /// Starts the replica that runs one shard of `total`. Of two, shard 0 has the DMs and shard 1 the usual server.
    pub async fn start_shard(&self, shard: usize, total: usize) -> Process {
        let (own, all) = (shard.to_string(), total.to_string());
        self.discord.skip(Duration::from_secs(5));
        let shards = [
            ("BATTLESHIP_SHARDS__TOTAL", &*all),
            ("BATTLESHIP_SHARDS__FIRST", &own),
            ("BATTLESHIP_SHARDS__LAST", &own),
        ];
        let process = self.run_with(&[], &shards);
        poll("the shard to connect", async || process.output().contains("connected as").then_some(())).await;
        process
    }

    /// Starts two replicas on PostgreSQL, or the one process that SQLite allows.
    pub async fn start_all(&self) -> (Vec<Process>, Table) {
        if self.postgres.is_none() {
            let (process, table) = self.start().await;
            return (vec![process], table);
        }
        let processes = vec![self.start_shard(0, 2).await, self.start_shard(1, 2).await];
        (processes, Table::around(self.discord.clone(), self.bots.clone()).await)
    }

    /// Starts the bot, without waiting out the five seconds that Discord wants between logins.
    pub fn spawn(&self) -> Process {
        self.discord.skip(Duration::from_secs(5));
        self.run(&[])
    }

    pub async fn start(&self) -> (Process, Table) {
        // A listen address would keep it from answering at a platform's port.
        let listens = self.settings.iter().all(|&(name, _)| name != "PORT");
        self.discord.skip(Duration::from_secs(5));
        let process = self.run_with(&[], listens.then_some(health::LISTEN).as_slice());
        self.bots.ask_at(if listens { Some(health::address(&process).await) } else { None });
        (process, Table::around(self.discord.clone(), self.bots.clone()).await)
    }

    /// Whether any of the store's files has these bytes, even in a page that is no longer used.
    pub fn files_hold(&self, text: &str) -> bool {
        let mut files = self
            .folder
            .path()
            .read_dir()
            .unwrap()
            .map(|file| std::fs::read(file.unwrap().path()).unwrap_or_default());
        files.any(|bytes| bytes.windows(text.len()).any(|part| part == text.as_bytes()))
    }

    /// `kill -9`.
    pub async fn kill(&self, process: &mut Process) {
        self.kill_leaving(process, self.discord.connected_shards().saturating_sub(1)).await;
    }

    /// The same beside `left` other shards, which may be connecting again.
    pub async fn kill_leaving(&self, process: &mut Process, left: usize) {
        let _ = process.child.kill().await;
        soon(
            "the link to drop",
            self.discord.wait_for(|| (self.discord.connected_shards() <= left).then_some(())),
        )
        .await;
    }

    /// Kills the bot and starts it again.
    pub async fn crash(&self, process: &mut Process) {
        self.kill(process).await;
        *process = self.start().await.0;
    }
}

/// Makes every write of a process fail as on a full disk, or work again. `false` where that cannot be done.
pub fn set_disk_full(process: &Process, is_full: bool) -> bool {
    let limit = if is_full { "--fsize=0:" } else { "--fsize=unlimited:" };
    let pid = process.child.id().unwrap_or(u32::MAX).to_string();
    std::process::Command::new("prlimit")
        .args(["--pid", &pid, limit])
        .status()
        .is_ok_and(|status| status.success())
}
