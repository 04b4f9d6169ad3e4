//! The copy that is made before a store is migrated.

use std::path::{Path, PathBuf};
use std::time::Duration;

use battleship_bot::testing::{Clock, Database, Store};
use tokio::process::Command;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::process::program;
use crate::support::store_client::StoreClient;
use crate::support::{poll, report_skipped};

const RELEASED: [usize; 5] = [1, 2, 3, 4, 5];

fn put_fixture(host: &Host, format: usize) {
    let fixture = format!("{}/tests/fixtures/format-{format}.db", env!("CARGO_MANIFEST_DIR"));
    for left in ["store.db-wal", "store.db-shm"] {
        let _ = std::fs::remove_file(host.folder.path().join(left));
    }
    std::fs::write(host.store(), std::fs::read(fixture).unwrap()).unwrap();
}

fn copy(host: &Host, format: usize) -> PathBuf {
    host.folder.path().join(format!("store.db.format-{format}"))
}

async fn contents(path: &Path) -> Vec<(String, String)> {
    let mut store = StoreClient::of_file(path).await;
    let format = store.pairs("SELECT 'format', CAST(user_version AS TEXT) FROM pragma_user_version").await;
    let rows = store.dump().await;
    store.close().await;
    [format, rows].concat()
}

async fn migrate(host: &Host) {
    Store::open(&Database::File(host.store()), Clock::new()).await.unwrap().checkpoint().await;
}

#[tokio::test]
async fn each_released_format_is_copied_whole_and_privately_before_it_is_migrated_and_two_copies_are_kept() {
    let host = Host::on_sqlite().await;
    for format in RELEASED {
        put_fixture(&host, format);
        let before = contents(&host.store()).await;
        let mut process = host.spawn();
        process.logs(&format!("A copy from before is at {}", copy(&host, format).display())).await;
        process.logs("loaded").await;
        process.terminate().await;
        assert_eq!(contents(&copy(&host, format)).await, before);
    }
    assert_eq!(RELEASED.map(|format| copy(&host, format).exists()), [false, false, false, true, true]);
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy(&host, 5).metadata().unwrap()) & 0o777, 0o600);
    host.start().await.0.terminate().await.lacks("A copy");
}

#[tokio::test]
async fn a_copy_is_deleted_after_fourteen_days() {
    let host = InProcess::of(Host::on_sqlite().await).await;
    put_fixture(&host, 5);
    let (_bot, table) = host.start().await;
    for (days, is_kept) in [(13, true), (2, false)] {
        table.runs_for(Duration::from_hours(24 * days)).await;
        crate::support::advance(Duration::from_mins(1)).await;
        assert_eq!(copy(&host, 5).exists(), is_kept);
    }
}

#[tokio::test]
async fn on_a_disk_that_fills_at_any_point_the_store_stays_as_it_was_and_the_next_start_migrates_it() {
    let host = Host::on_sqlite().await;
    put_fixture(&host, 5);
    let (before, size) = (contents(&host.store()).await, host.store().metadata().unwrap().len());
    // The last has room for the copy, and none for what the migration adds.
    for (room, is_copied) in [(0, false), (size / 2, false), (size, true)] {
        let mut limited = Command::new("prlimit");
        limited.arg(format!("--fsize={room}")).arg(program()).current_dir(&host.folder).env_clear();
        limited.envs([
            ("DISCORD_TOKEN", host.discord.token()),
            ("BATTLESHIP_API_URL", host.discord.url()),
            ("BATTLESHIP_DATABASE_URL", host.database_url()),
        ]);
        let Ok(exit) = limited.env("PATH", "/usr/bin:/bin").output().await else {
            return report_skipped("the full disk, as prlimit is not on PATH");
        };
        let said = String::from_utf8(exit.stderr).unwrap();
        assert!(exit.status.code() == Some(1) && said.contains("was not upgraded") != is_copied, "{said}");
        assert_eq!((contents(&host.store()).await == before, copy(&host, 5).exists()), (true, is_copied));
    }
    host.start().await.1.ben.types("/stats").await.says("days played: 1");
}

#[tokio::test]
async fn a_kill_during_the_copy_or_the_migration_loses_nothing() {
    let host = Host::on_sqlite().await;
    put_fixture(&host, 5);
    // This makes both steps slow enough to be caught.
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 6000)
        INSERT INTO matches (id, version, phase, saved_at, body) SELECT i, version, phase, saved_at, body FROM n, matches WHERE id = 8;
        INSERT INTO seats (person, match_id) SELECT 99, id FROM matches WHERE id >= 1000";
    let mut store = StoreClient::of_file(&host.store()).await;
    store.execute(fill).await;
    store.close().await;
    let before = contents(&host.store()).await;

    for sign in [host.folder.path().join("store.db.unfinished"), copy(&host, 5)] {
        let mut process = host.spawn();
        while !sign.exists() && !copy(&host, 5).exists() {
            assert!(process.child.try_wait().unwrap().is_none(), "{}", process.output());
            tokio::task::yield_now().await;
        }
        process.child.kill().await.unwrap();
        assert!(!copy(&host, 5).exists() || contents(&copy(&host, 5)).await == before);
    }
    migrate(&host).await;
    assert!(
        contents(&copy(&host, 5)).await == before && !host.folder.path().join("store.db.unfinished").exists()
    );
    assert_eq!(host.store_client().await.count("matches").await, 20 + 5001);
}

#[tokio::test]
#[ignore = "needs a build of each release, named format-N: TEST_RELEASES=folder cargo test in_the_release -- --ignored"]
async fn each_copy_opens_in_the_release_that_made_its_store() {
    let Some(releases) = std::env::var_os("TEST_RELEASES").map(PathBuf::from) else {
        return report_skipped("the earlier releases, as TEST_RELEASES is not set");
    };
    for (format, live) in RELEASED.into_iter().zip([6, 10, 10, 13, 14]) {
        let host = Host::on_sqlite().await;
        put_fixture(&host, format);
        migrate(&host).await;
        let (database, log) =
            (format!("sqlite://{}", copy(&host, format).display()), host.folder.path().join("log"));
        let _release = Command::new(releases.join(format!("format-{format}")))
            .current_dir(&host.folder)
            .env_clear()
            .envs([
                ("DISCORD_TOKEN", host.discord.token()),
                ("BATTLESHIP_API_URL", host.discord.url()),
                ("BATTLESHIP_DATABASE_URL", database),
            ])
            .stderr(std::fs::File::create(&log).unwrap())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let read =
            async || Some(std::fs::read_to_string(&log).unwrap()).filter(|log| log.contains("connected as"));
        let log = poll("the release to connect", read).await;
        assert!(log.contains(&format!("matches={live}")) && !log.contains("ERROR"), "{log}");
    }
}
