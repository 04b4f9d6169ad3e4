//! The built binary, as an operator runs it.

use std::time::Duration;

use battleship_bot::testing::StandIn;
use regex::Regex;
use tempfile::TempDir;

use crate::support::process::Process;
use crate::support::{Bots, FLEET, Player, Table, health, rout};

async fn start(environment: &[(&str, &str)]) -> (Process, Table) {
    let discord = StandIn::start().await.unwrap();
    let (process, bots) =
        (Process::bot(&discord, &[], &[environment, &[health::LISTEN]].concat()), Bots::default());
    bots.ask_at(Some(health::address(&process).await));
    (process, Table::around(discord, bots).await)
}

/// `first` sinks the whole fleet while `second` misses.
async fn play_out(first: &Player, second: &Player, spectator: &Player, command: &str) {
    for (shooter, cell) in rout(first, second) {
        shooter.types(&format!("{command}{cell}")).await;
        assert_eq!(
            spectator.hears(&format!("{} fires at {cell}", shooter.name)).await.has_grid(),
            cell != "E2"
        );
    }
    spectator.hears(&format!("{} wins", first.name)).await.reveals("sunk");
}

#[tokio::test]
async fn it_plays_a_match_from_challenge_to_rematch_and_stops_cleanly() {
    let (mut process, table) = start(&[]).await;
    let (first, second) = table.begin().await;

    play_out(first, second, &table.cleo, "/fire ").await;
    let offer = second.presses(&table.cleo.latest(), "Rematch").await;
    first.presses(&offer, "Accept").await.says("match #2");
    first.hides(FLEET).await;
    second.hides(FLEET).await;
    second.fires("A1").await.says("hit!");

    let exit = process.terminate().await;
    assert_eq!(exit.code, Some(0), "{}", exit.output);
    assert!(
        exit.output.contains("oauth2/authorize?client_id=") && !exit.output.contains("WARN"),
        "{}",
        exit.output
    );
    assert!(process.folder.path().join("battleship.db").exists() && !table.discord.is_connected());
}

#[tokio::test]
async fn it_plays_a_match_entirely_from_the_dms() {
    let table = Table::new().await;
    table.accept().await;
    for dm in [table.ane.dm(), table.ben.dm()] {
        dm.hears("Hide your fleet").await;
        dm.types(FLEET).await;
        dm.types("ready").await;
    }
    let (first, second) = table.ane.in_firing_order(&table.ben).await;

    play_out(&first.dm(), &second.dm(), &table.cleo, "").await;

    second.dm().hears(&format!("{} wins", first.name)).await;
}

#[tokio::test]
async fn it_plays_a_match_with_both_players_dms_closed() {
    let table = Table::new().await;
    for player in [&table.ane, &table.ben] {
        player.person.set_dms_open(false);
    }
    table.accept().await;
    for player in [&table.ane, &table.ben] {
        let notice = player.hears(&format!("<@{}>, I couldn't DM you", player.id())).await;
        player.presses(&notice, "Place privately").await.says("Hide your fleet");
        player.hides(FLEET).await;
    }
    let (first, second) = table.ane.in_firing_order(&table.ben).await;

    play_out(first, second, &table.cleo, "/fire ").await;

    assert!(table.ane.dm().sees().is_empty() && table.ben.dm().sees().is_empty());
}

#[tokio::test]
async fn no_fleet_or_token_reaches_the_log_at_any_level() {
    // A cell, a ship, anything as long as a token, and bytes printed as a list or as hex.
    let secret = Regex::new(
        r"(?i)\b[A-J]([1-9]|10)\b|carrier|destroyer|🚢|Coord|[a-z0-9]{40}|([0-9]+, ){8}|(\\x..){4}",
    )
    .unwrap();
    for format in ["text", "json"] {
        let levels = "trace,serenity=trace,tungstenite=trace,[run]=trace";
        let (mut process, table) = start(&[("RUST_LOG", levels), ("BATTLESHIP_LOG_FORMAT", format)]).await;
        table.ben.person.set_dms_open(false);
        table.accept().await;
        table.ane.dm().types("carrier G3 across").await;
        table.ane.dm().types("destroyer G4 down").await.says("overlap at G4");
        table.discord.cut_links();
        table.ane.dm().types("ready").await;
        table.ben.hides(FLEET).await;
        table.ane.in_firing_order(&table.ben).await.0.fires("J1").await;

        let log = process.terminate().await.output;

        assert!(log.contains("DEBUG") && log.contains("match moved on"), "{log}");
        assert_eq!(
            log.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()),
            format == "json"
        );
        assert_eq!(secret.find(&log).map(|found| found.as_str()), None, "{log}");
        assert!(secret.is_match(&table.discord.token()));
    }
}

#[tokio::test]
async fn a_button_from_a_store_that_was_lost_cannot_touch_a_new_match_with_its_number() {
    let (mut process, table) = start(&[]).await;
    let old = table.ane.types("/challenge").await;
    process.terminate().await;
    table.discord.skip(Duration::from_secs(5));
    let _process = Process::bot(&table.discord, &[], &[]);
    let table = Table::around(table.discord.clone(), Bots::default()).await;
    table.cleo.types("/challenge").await;

    table.ben.presses(&old, "Accept").await.refuses("no longer going");
}

#[tokio::test]
async fn each_failure_to_start_is_one_line_that_says_what_to_do() {
    let discord = StandIn::start().await.unwrap();
    // Bound but not listening, so that a connection is refused and no other test can take the port.
    let dead = tokio::net::TcpSocket::new_v4().unwrap();
    dead.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let dead_url = format!("http://{}", dead.local_addr().unwrap());

    for (setting, code, advice) in [
        (("DISCORD_TOKEN", ""), 2, "battleship-bot sandbox"),
        (("DISCORD_TOKEN", "wrong"), 2, "Reset Token"),
        (("DISCORD_TOKEN", "wrøng\ntoken"), 2, "Copy it again"),
        (("BATTLESHIP_CLOCKS__NORMAL", "soon"), 2, "BATTLESHIP_CLOCKS__NORMAL must be a time"),
        (("BATTLESHIP_API_URL", dead_url.as_str()), 1, "Check the network"),
    ] {
        for arguments in [&[][..], &["check"]] {
            let exit = Process::bot(&discord, arguments, &[setting]).exit().await;
            assert_eq!((exit.code, exit.output.lines().count()), (Some(code), 1), "{}", exit.output);
            assert!(exit.output.contains(advice), "{}", exit.output);
        }
    }
}

#[tokio::test]
async fn check_reads_every_source_of_settings_and_prints_an_invite_with_seven_permissions() {
    let discord = StandIn::start().await.unwrap();
    let folder = TempDir::new().unwrap();
    let write = |name, text: String| std::fs::write(folder.path().join(name), text).unwrap();
    write("bot.toml", "log_format = \"overridden\"\n[clocks]\nblitz = \"30s\"\n".to_owned());
    write("token", format!("{}\n", discord.token()));
    write(
        ".env",
        "\u{feff}DISCORD_TOKEN_FILE=token\r\nBATTLESHIP_LOG_FORMAT=json\r\nBATTLESHIP_API_URL=overridden\r\n"
            .to_owned(),
    );

    let exit =
        Process::start(folder, &["check", "--config", "bot.toml"], &[("BATTLESHIP_API_URL", &discord.url())])
            .exit()
            .await;

    assert_eq!(exit.code, Some(0), "{}", exit.output);
    assert!(exit.output.trim_end().ends_with(&format!(
        "&scope=bot&permissions={}",
        1_u64 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 38
    )));
    assert!(discord.exchanges().iter().all(|exchange| exchange.method == "GET") && !discord.is_connected());
}

#[tokio::test]
async fn an_empty_variable_does_not_hide_the_one_in_the_env_file() {
    let (discord, folder) = (StandIn::start().await.unwrap(), TempDir::new().unwrap());
    let file = format!("BATTLESHIP_DATABASE_URL=sqlite://kept.db\nDISCORD_TOKEN={}", discord.token());
    std::fs::write(folder.path().join(".env"), file).unwrap();
    let passed_on =
        [("BATTLESHIP_DATABASE_URL", ""), ("DISCORD_TOKEN", " "), ("BATTLESHIP_API_URL", &discord.url())];

    Process::start(folder, &["check"], &passed_on).exit().await.is(0, &["kept.db"]);
}
