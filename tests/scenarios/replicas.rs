//! Two replicas on PostgreSQL: shard 0 is sent the DMs, and shard 1 the server.

use std::time::Duration;

use crate::support::hosted::Host;
use crate::support::in_process::{Bot, InProcess};

use crate::support::{FLEET, Player, Seen, Table, advance, health, poll};

async fn start(host: &InProcess) -> (Vec<Bot>, Table) {
    assert_eq!((host.discord.server_of(host.discord.channel("general").unwrap()).unwrap() >> 22) % 2, 1);
    host.start_all().await
}

async fn all_are_delivered(host: &Host) {
    poll("every ending to be delivered", async || {
        (host.store_client().await.count("deliveries").await == 0).then_some(())
    })
    .await;
}

/// In how many messages, counting those that have since been deleted.
fn times_told(player: &Player, words: &str) -> usize {
    let received = player.person.received().into_iter().filter(|it| it.channel == player.channel).map(Seen);
    received
        .filter(|seen| seen.has(words))
        .map(|seen| seen.id)
        .collect::<std::collections::HashSet<_>>()
        .len()
}

#[tokio::test]
async fn a_match_is_played_across_both_and_everyone_is_told_each_thing_once() {
    let Some(host) = InProcess::on_postgres(&[]).await else { return };
    let (_replicas, table) = start(&host).await;
    table.ben.dm().types("/preferences style:paper").await;
    // What is told twice must stay to be counted.
    table.cleo.types("/settings tidy:false").await;
    table.accept().await;
    for player in [table.ane.dm(), table.ben.dm()] {
        player.hears("Hide your fleet").await;
        player.types(FLEET).await;
        player.types("ready").await;
    }
    let (first, second) = table.ane.in_firing_order(&table.ben).await;
    table.cleo.types("/watch").await;
    table.ben.types("/board").await.says("S S S S S");

    first.dm().types("A1").await.says("hit!");
    table.cleo.hears("fires at A1").await;
    let calls = |seen: &Seen| seen.has("fires at A1") && (seen.is_console() || seen.pinged == [second.id()]);
    second.waits_until("a console or a ping", || second.sees().iter().any(calls)).await;
    second.fires("J1").await.says("miss");

    first.dm().hears("fires at J1").await;
    let view = table.cleo.dm().hears("fires at J1").await;
    table.cleo.dm().presses(&view, "Stop watching").await;
    second.resigns().await;

    first.dm().hears("resigned").await.says("→ 1662");
    all_are_delivered(&host).await;
    assert_eq!([times_told(&table.cleo, "fires at A1"), times_told(&table.cleo, "resigned")], [1, 1]);
    assert_eq!([times_told(&first.dm(), "fires at J1"), times_told(&first.dm(), "resigned")], [1, 1]);
    table.cleo.dm().latest().says("stopped watching");
    first.dm().types("/solo").await.says("Match #2");
    second.presses(&second.types("/challenge").await, "Cancel").await;
    table.accept().await.says("match #4");
}

#[tokio::test]
async fn each_makes_up_for_the_others_refusals() {
    let Some(host) = InProcess::on_postgres(&[]).await else { return };
    let (_replicas, table) = start(&host).await;
    table.ane.person.set_dms_open(false);
    table.accept().await;
    table.cleo.hears("I couldn't DM you").await.pings(&[&table.ane]);

    host.discord.set_bot_permissions(table.ane.channel, 0);
    table.ane.resigns().await;

    table.ben.dm().hears("left before the first shot").await;
    all_are_delivered(&host).await;
    assert_eq!(times_told(&table.cleo, "I couldn't DM you"), 1);
}

#[tokio::test]
async fn no_clock_runs_while_either_is_down_and_then_one_runs_out_once() {
    let Some(host) = InProcess::on_postgres(&[("BATTLESHIP_CLOCKS__NORMAL", "5s")]).await else { return };
    let (mut replicas, table) = start(&host).await;
    let (first, second) = table.begin().await;
    for (shard, player) in [(0, first), (1, second)] {
        player.fires("A1").await.says("hit!");
        host.kill(&mut replicas[shard]).await;
        advance(Duration::from_secs(7)).await;
        replicas[shard] = host.start_shard(shard, 2).await;
    }

    first.dm().types("A2").await.says("hit!");

    table.cleo.hears("ran out of time").await;
    all_are_delivered(&host).await;
    assert_eq!(
        [times_told(&table.cleo, "ran out of time"), times_told(&first.dm(), "ran out of time")],
        [1, 1]
    );
    first.types("/stats").await.says("1 win, 0 losses");
}

#[tokio::test]
async fn of_one_players_two_shots_that_reach_both_at_once_one_counts() {
    let Some(host) = InProcess::on_postgres(&[]).await else { return };
    let (_replicas, table) = start(&host).await;
    let (first, _) = table.begin().await;
    let mut other = host.store_client().await;
    other.lock().await;
    let shots = [(first.channel, "/fire A1"), (first.person.dm(), "/fire A2")]
        .map(|(place, line)| first.person.run(place, line).unwrap());
    for shot in shots {
        first.answers_to(shot).await[0].says("still saving");
    }

    other.unlock().await;

    let told = |words: &str| {
        shots
            .iter()
            .flat_map(|&shot| host.discord.answers(shot))
            .filter(|answer| answer.content.contains(words))
            .count()
    };
    poll("both outcomes", async || {
        // A slow shot from the channel is shown by the channel's route, and its answer says only that it counted.
        (told("hit!") + told("That counted") == 1 && told("I'll tell you when it's yours") == 1).then_some(())
    })
    .await;
}

#[tokio::test]
async fn delete_on_one_clears_both() {
    let Some(host) = InProcess::on_postgres(&[]).await else { return };
    let (_replicas, table) = start(&host).await;
    let zed = table.ane.beside("Zedekiah");
    table.accept().await;
    zed.types("/watch").await;
    zed.at("games").begins_with(&table.cleo.at("games")).await.0.fires("A1").await;
    let dm = zed.dm();

    dm.presses(&dm.presses(&dm.types("/privacy").await, "Delete").await, "Delete everything").await;

    table.cleo.at("games").hears("resigned").await;
    table.ane.resigns().await;
    all_are_delivered(&host).await;
    let is_a_trace =
        |(_, value): &(String, String)| value.contains(zed.name) || value.contains(&zed.id().to_string());
    poll("no trace", async || (!host.store_client().await.dump().await.iter().any(is_a_trace)).then_some(()))
        .await;
    assert_eq!(times_told(&dm, "left before"), 0);
}

#[tokio::test]
async fn a_shard_that_is_taken_another_total_and_a_newer_store_are_refused_and_no_password_is_shown() {
    let Some(mut host) = Host::on_postgres(&[]).await else { return };
    host.postgres = host.postgres.map(|url| url + "&password=s3cret");
    assert!(host.run(&["check"]).exit().await.output.contains("will be created"));
    let mut running = host.start_shard(1, 2).await;
    let refused = async |arguments: &[&str], settings: &[(&str, &str)], code, words: &str| {
        let exit = host.run_with(arguments, settings).exit().await;
        assert!(
            exit.code == Some(code) && exit.output.contains(words) && !exit.output.contains("s3cret"),
            "{}",
            exit.output
        );
    };
    refused(&[], &[("BATTLESHIP_SHARDS__TOTAL", "2")], 1, "running one of these shards").await;
    refused(&[], &[], 1, "different shards.total").await;
    refused(&["backup", "copy.db"], &[], 2, "pg_dump").await;
    assert!(!running.terminate().await.output.contains("s3cret"));
    host.store_client().await.execute("UPDATE battleship_format SET format = 99").await;
    refused(&[], &[], 2, "newer release").await;
}

/// The trigger runs inside the commit, so the bot is cut off while it cannot know the outcome.
#[tokio::test]
async fn a_commit_that_is_cut_off_is_told_as_it_turned_out() {
    let Some(host) = Host::on_postgres(&[]).await else { return };
    let (_process, table) = host.start().await;
    let (first, second) = table.begin().await;
    let mut other = host.store_client().await;
    let spoil = |action: &str| {
        format!(
            "CREATE OR REPLACE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM {action}; RETURN NULL; END $$;
            DROP TRIGGER IF EXISTS spoil ON matches;
            CREATE CONSTRAINT TRIGGER spoil AFTER UPDATE ON matches INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION spoil()"
        )
    };
    other.execute(&spoil("pg_terminate_backend(pg_backend_pid()), pg_sleep(1)")).await;
    first.fires("A1").await.refuses("it didn't count");

    // Longer than the bot waits for an answer.
    other.execute(&spoil("pg_sleep(11)")).await;
    first.fires("A2").await.says("That counted");
    assert!(first.person.received().iter().any(|message| message.content.contains("still saving")));
    other.execute("DROP TRIGGER spoil ON matches").await;
    second.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn one_whose_shard_was_taken_while_it_was_cut_off_exits() {
    let Some(host) = Host::on_postgres(&[]).await else { return };
    let (mut process, _table) = host.start().await;

    let cut_off = "
        UPDATE shards SET owner = 0;
        SELECT pg_terminate_backend(pid) FROM pg_locks WHERE classid = hashtext(current_schema())::oid AND objid = 0";
    host.store_client().await.execute(cut_off).await;

    let exit = process.exit().await;
    assert!(exit.code == Some(1) && exit.output.contains("took over these shards"), "{}", exit.output);
}

#[tokio::test]
async fn one_that_cannot_read_the_others_changes_stops_the_clocks() {
    let Some(host) = InProcess::on_postgres(&[("BATTLESHIP_CLOCKS__NORMAL", "5s")]).await else { return };
    let (_bot, table) = host.start().await;
    let (first, _) = table.begin().await;
    let mut other = host.store_client().await;

    other.execute("ALTER TABLE people RENAME TO unreadable").await;
    advance(Duration::from_secs(8)).await;
    other.execute("ALTER TABLE unreadable RENAME TO people").await;

    first.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn the_survivor_says_that_clocks_are_stopped_and_calls_a_dm_player_in_the_channel() {
    let Some(host) = Host::on_postgres(&[health::LISTEN]).await else { return };
    let (mut replicas, table) = host.start_all().await;
    let (first, second) = table.begin().await;
    first.dm().types("A1").await;
    table.cleo.hears("fires at A1").await;
    let address = health::address(&replicas[1]).await;
    let reads = async |value: u8| {
        let line = format!("battleship_clocks_running {value}");
        poll(&line, async || health::get(&address, "/metrics").await.1.contains(&line).then_some(())).await;
    };

    host.kill(&mut replicas[0]).await;
    second.fires("J1").await;

    table.cleo.hears("I couldn't DM you. It's your turn").await.pings(&[first]);
    assert!(replicas[1].logs("clocks are stopped").await.contains("WARN"));
    reads(0).await;
    first.fires("A2").await.says("hit!");
    replicas[0] = host.start_shard(0, 2).await;
    replicas[1].logs("clocks are running again").await;
    reads(1).await;
    assert_eq!(
        table.cleo.person.received().iter().filter(|it| it.content.contains("couldn't DM")).count(),
        1
    );
}
