//! The built binary with its store on disk, to be stopped and started again.

use std::path::{Path, PathBuf};
use std::time::Duration;

use battleship_bot::testing::StandIn;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection};
use tempfile::TempDir;

use super::process::Process;
use super::{Table, soon};

pub struct Host {
    pub discord: StandIn,
    pub folder: TempDir,
    pub settings: Vec<(&'static str, &'static str)>,
}

impl Host {
    pub async fn new(settings: &[(&'static str, &'static str)]) -> Self {
        Self {
            discord: StandIn::start().await.unwrap(),
            folder: TempDir::new().unwrap(),
            settings: settings.to_vec(),
        }
    }

    pub fn store(&self) -> PathBuf {
        self.folder.path().join("store.db")
    }

    pub fn run(&self, arguments: &[&str]) -> Process {
        let url = format!("sqlite://{}", self.store().display());
        Process::bot(
            &self.discord,
            arguments,
            &[&[("BATTLESHIP_DATABASE_URL", url.as_str())], &self.settings[..]].concat(),
        )
    }

    /// Starts the bot, without waiting out the five seconds that Discord wants between logins.
    pub fn spawn(&self) -> Process {
        self.discord.skip(Duration::from_secs(5));
        self.run(&[])
    }

    pub async fn start(&self) -> (Process, Table) {
        let process = self.spawn();
        (process, Table::around(self.discord.clone(), None).await)
    }

    pub async fn execute(&self, statements: String) {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut connect(&self.store()).await).await.unwrap();
    }

    /// Every value in the store, as text, with its table's name. The tables are in the order of their names.
    pub async fn dump(&self) -> Vec<(String, String)> {
        let mut store = connect(&self.store()).await;
        let columns = "SELECT each.name, field.name FROM sqlite_schema AS each, pragma_table_info(each.name) AS field ORDER BY 1";
        let columns: Vec<(String, String)> = sqlx::query_as(columns).fetch_all(&mut store).await.unwrap();
        let mut values = Vec::new();
        for (table, column) in columns {
            let select = format!("SELECT '{table}', COALESCE(CAST({column} AS TEXT), '') FROM {table}");
            values.extend(
                sqlx::query_as::<_, (String, String)>(AssertSqlSafe(select))
                    .fetch_all(&mut store)
                    .await
                    .unwrap(),
            );
        }
        values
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
        let _ = process.child.kill().await;
        soon("the link to drop", self.discord.wait_for(|| (!self.discord.is_connected()).then_some(())))
            .await;
    }

    /// Kills the bot and starts it again.
    pub async fn crash(&self, process: &mut Process) {
        self.kill(process).await;
        *process = self.start().await.0;
    }
}

/// Another program's way into a SQLite file.
pub async fn connect(path: &Path) -> SqliteConnection {
    SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .busy_timeout(Duration::from_secs(20))
        .connect()
        .await
        .unwrap()
}

pub async fn execute(connection: &mut SqliteConnection, statements: &'static str) {
    sqlx::raw_sql(statements).execute(connection).await.unwrap();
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
