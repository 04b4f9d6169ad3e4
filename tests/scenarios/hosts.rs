//! What hosting platforms, containers and database servers do to the built binary.

use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::process::Command;

use crate::support::health::{LISTEN, get, platform_port};
use crate::support::hosted::Host;
use crate::support::process::Process;
use crate::support::{Table, poll, report_skipped};

#[tokio::test]
async fn a_database_url_of_the_platforms_is_not_used_unasked_and_both_check_and_start_warn() {
    let host = Host::on_sqlite().await;
    let platform = [("DATABASE_URL", "postgres://bot:s3cret@127.0.0.1:1/theirs")];
    let line = "BATTLESHIP_DATABASE_URL=$DATABASE_URL";

    Process::bot(&host.discord, &["check"], &platform).exit().await.is(0, &[line]).lacks("s3cret");
    let mut process = Process::bot(&host.discord, &[], &platform);
    process.logs("connected as").await;
    process.terminate().await.is(0, &[line]).lacks("s3cret");

    assert!(process.folder.path().join("battleship.db").exists());
    host.run_with(&["check"], &platform).exit().await.is(0, &[]).lacks(line);
}

#[tokio::test]
async fn a_start_says_that_its_store_is_new_and_where_and_the_next_does_not() {
    let host = Host::new(&[]).await;
    let (mut process, _table) = host.start().await;
    process.logs("connected as").await;
    process.terminate().await.is(0, &["is new"]);
    let (mut process, _table) = host.start().await;
    process.terminate().await.is(0, &["loaded"]).lacks("is new");

    let process = Process::bot(&host.discord, &[], &[]);
    process
        .logs(&format!("{}/battleship.db is new", process.folder.path().canonicalize().unwrap().display()))
        .await;
}

#[tokio::test]
async fn health_checks_answer_at_the_platforms_port_without_the_metrics() {
    let host = Host::new(&[("PORT", "0")]).await;
    let (process, _table) = host.start().await;
    let port = platform_port(&process).await;
    let address = format!("127.0.0.1:{port}");

    poll("readiness", async || (get(&address, "/readyz").await.0 == 200).then_some(())).await;

    for (path, status) in [("/", 200), ("/healthz", 200), ("/metrics", 404)] {
        assert_eq!(get(&address, path).await.0, status, "{path}");
    }

    host.run_with(&["health"], &[("PORT", &port)]).exit().await.is(0, &["Ready"]);
}

#[tokio::test]
async fn so_they_do_beside_the_images_listen_address_but_not_a_private_one_and_a_port_in_use_stops_nothing() {
    let taken = tokio::net::TcpListener::bind("0.0.0.0:0").await.unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (listen, is_tried) in [(("BATTLESHIP_LISTEN", "0.0.0.0:0"), true), (LISTEN, false)] {
        let process = Host::on_sqlite().await;
        let bot = process.run_with(&[], &[listen, ("PORT", &port)]);
        assert_eq!(bot.logs("connected as").await.contains("PORT"), is_tried);
    }
}

#[tokio::test]
async fn the_variables_of_a_kubernetes_service_are_no_settings_but_a_misspelt_one_still_stops_it() {
    let mut host = Host::new(&[
        ("BATTLESHIP_BOT_PORT", "tcp://10.0.0.1:9464"),
        ("BATTLESHIP_BOT_PORT_9464_TCP", "tcp://10.0.0.1:9464"),
        ("BATTLESHIP_BOT_PORT_9464_TCP_ADDR", "10.0.0.1"),
        ("BATTLESHIP_BOT_PORT_9464_TCP_PORT", "9464"),
        ("BATTLESHIP_BOT_PORT_9464_TCP_PROTO", "tcp"),
        ("BATTLESHIP_BOT_SERVICE_HOST", "10.0.0.1"),
        ("BATTLESHIP_BOT_SERVICE_PORT", "9464"),
        ("BATTLESHIP_SERVICE_PORT_METRICS", "9464"),
        ("BATTLESHIP_PORT", "udp://10.0.0.2:53"),
    ])
    .await;
    host.spawn().logs("connected as").await;

    for misspelt in ["BATTLESHIP_LISTEN_PORT", "BATTLESHIP_LOG_FROMAT"] {
        host.settings.push((misspelt, "9464"));
        host.spawn().exit().await.is(2, &[misspelt, "is not a setting"]);
        host.settings.pop();
    }
}

#[tokio::test]
async fn behind_a_proxy_it_says_that_the_gateway_cannot_use_one() {
    let host = Host::new(&[("HTTPS_PROXY", "http://user:s3cret@127.0.0.1:1")]).await;
    host.discord.close_gateway(true);

    assert!(!host.spawn().logs("gateway cannot use a proxy").await.contains("s3cret"));
}

#[cfg(unix)]
#[tokio::test]
async fn check_and_start_agree_on_a_store_of_another_users_and_name_its_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let host = Host::on_sqlite().await;
    if host.folder.path().metadata().unwrap().uid() != 0 {
        return report_skipped("the store of another user's, as only root can be two users");
    }
    host.start().await.0.terminate().await;
    let (folder, program) = (host.folder.path(), host.folder.path().join("bot"));
    let set_mode =
        |path: &Path, mode| std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_battleship-bot"))
            .arg(&program)
            .status()
            .await
            .unwrap()
            .success()
    );
    set_mode(folder, 0o777);
    let run = async |arguments: &[&str]| {
        let settings = [
            ("DISCORD_TOKEN", host.discord.token()),
            ("BATTLESHIP_API_URL", host.discord.url()),
            ("BATTLESHIP_DATABASE_URL", "sqlite://store.db".to_owned()),
        ];
        let mut command = Command::new(&program);
        let exit = command
            .args(arguments)
            .current_dir(folder)
            .env_clear()
            .envs(settings)
            .uid(10_001)
            .output()
            .await
            .unwrap();
        (exit.status.code(), String::from_utf8(exit.stderr).unwrap())
    };
    let both_name = async |file: &str| {
        let (checked, started) = (run(&["check"]).await, run(&[]).await);
        assert_eq!(checked, started);
        assert!(
            checked.0 == Some(2) && checked.1.contains(&format!("{file} belongs to user 0")),
            "{checked:?}"
        );
    };

    for mode in [0o666, 0o600] {
        set_mode(&host.store(), mode);
        both_name("store.db").await;
    }
    std::os::unix::fs::chown(host.store(), Some(10_001), None).unwrap();
    for left in ["store.db-wal", "store.db-shm"] {
        let _ = std::fs::remove_file(folder.join(left));
    }
    both_name("store.db-lock").await;

    std::fs::remove_file(folder.join("store.db-lock")).unwrap();
    set_mode(folder, 0o755);
    let (checked, started) = (run(&["check"]).await, run(&[]).await);
    assert!(checked == started && checked.1.contains("Its folder must"), "{checked:?} {started:?}");
}

#[tokio::test]
async fn after_a_failover_it_connects_again() {
    let table = Table::new().await;
    if !table.store().is_shared() {
        return report_skipped("a test of PostgreSQL alone, as TEST_DATABASE_URL is not set");
    }
    let (first, _) = table.begin().await;

    // The connection that it has can only read, and a new one can write.
    table.store().execute("SET default_transaction_read_only = on").await.unwrap();

    poll("a shot that counts", async || first.fires("A1").await.has("hit!").then_some(())).await;
}

#[tokio::test]
async fn a_pooler_in_transaction_mode_is_refused_and_one_in_session_mode_works() {
    let Some(mut host) = Host::on_postgres(&[]).await else { return };
    let Some(pgbouncer) =
        ["/usr/sbin/pgbouncer", "/usr/bin/pgbouncer"].into_iter().find(|path| Path::new(path).exists())
    else {
        return report_skipped("the pooler, as pgbouncer is not installed");
    };
    let url = reqwest::Url::parse(host.postgres.as_ref().unwrap()).unwrap();
    let option = |name| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned());
    let server = format!(
        "host={} port={} dbname={} user={} connect_query='SET {}'",
        option("host").unwrap_or(url.host_str().unwrap().to_owned()),
        url.port().unwrap_or(5432),
        &url.path()[1..],
        url.username(),
        option("options").unwrap().trim_start_matches("-c"),
    );
    let folder = TempDir::new().unwrap();
    let path = folder.path().display();
    let settings = format!(
        "[databases]\ntransaction = {server} pool_mode=transaction\nsession = {server} pool_mode=session\n\
         [pgbouncer]\nunix_socket_dir = {path}\nauth_type = any\n"
    );
    std::fs::write(folder.path().join("ini"), settings).unwrap();
    let mut command = Command::new(pgbouncer);
    // It will not run as root, and must reach the server's socket.
    if Command::new("chown")
        .arg("postgres")
        .arg(folder.path())
        .stderr(Stdio::null())
        .status()
        .await
        .unwrap()
        .success()
    {
        command.args(["--user", "postgres"]);
    }
    let _pooler = command.arg("--quiet").arg(folder.path().join("ini")).kill_on_drop(true).spawn().unwrap();
    poll("its socket", async || folder.path().join(".s.PGSQL.6432").exists().then_some(())).await;
    let through = |mode| Some(format!("postgres://bot@localhost:6432/{mode}?host={path}"));

    host.postgres = through("transaction");
    for arguments in [&["check"][..], &[]] {
        host.run(arguments).exit().await.is(2, &["session mode"]);
    }

    host.postgres = through("session");
    let (_process, table) = host.start().await;
    table.begin().await.0.fires("A1").await.says("hit!");
}

#[test]
fn the_image_declares_no_volume_as_some_platforms_reject_that_and_compose_names_one() {
    assert!(!include_str!("../../Dockerfile").lines().any(|line| line.starts_with("VOLUME")));
    assert!(include_str!("../../compose.yaml").contains("- store:/data"));
}
