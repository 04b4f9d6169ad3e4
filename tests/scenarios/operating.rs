//! Health, metrics, overload and shards.

use battleship_bot::testing::StandIn;
use serde_json::Value;

use crate::support::health::{LISTEN, address, get};
use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{Seen, Table, poll, soon};

#[tokio::test]
async fn it_is_alive_from_the_start_and_ready_only_while_the_gateway_and_the_store_work() {
    let host = Host::new(&[LISTEN]).await;
    host.discord.close_gateway(true);
    let mut process = host.spawn();
    let address = address(&process).await;
    let becomes = async |status, words: &str| {
        poll(words, async || {
            Some(get(&address, "/readyz").await).filter(|found| found.0 == status && found.1.contains(words))
        })
        .await;
        let exit = host.run_with(&["health"], &[("BATTLESHIP_LISTEN", &address)]).exit().await;
        assert_eq!(
            (exit.code, get(&address, "/healthz").await.0),
            (Some((status != 200).into()), 200),
            "{}",
            exit.output
        );
    };
    becomes(503, "gateway down").await;
    host.discord.close_gateway(false);
    let table = Table::around(host.discord.clone(), host.bots.clone()).await;
    becomes(200, "gateway up, store up").await;

    let mut other = host.store_client().await;
    other.lock().await;
    table.ane.types("/challenge").await;
    becomes(503, "store down").await;
    other.unlock().await;
    becomes(200, "store up").await;

    process.terminate().await;
    let exit = host.run_with(&["health"], &[("BATTLESHIP_LISTEN", &address)]).exit().await;
    assert!(exit.code == Some(1) && exit.output.contains("No bot answers"));
}

#[tokio::test]
async fn the_metrics_count_what_happened_and_json_logs_name_the_match() {
    let host = Host::new(&[LISTEN, ("BATTLESHIP_LOG_FORMAT", "json")]).await;
    let (process, table) = host.start().await;
    let (address, (first, _)) = (address(&process).await, table.begin().await);
    table.discord.fail_next("/callback", battleship_bot::testing::Fault::RateLimited);
    first.fires("A1").await;
    first.fires("A2").await;

    let lines = [
        "live_matches 1",
        "actions_total 8",
        "refusals_total 1",
        "answer_seconds_count 8",
        "discord_requests_total{status=\"429\"} 1",
    ];
    let has_all = |text: &String| lines.iter().all(|line| text.contains(&format!("battleship_{line}\n")));
    let text = poll("the counts", async || Some(get(&address, "/metrics").await.1).filter(has_all)).await;
    for name in ["save_seconds", "delivery_lag_seconds"] {
        assert!(
            text.contains(&format!("{name}_count")) && !text.contains(&format!("{name}_count 0")),
            "{text}"
        );
    }
    let logged: Vec<Value> =
        process.output().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(logged.iter().any(|line| line["message"] == "challenge made" && line["match_id"] == 1));
}

#[tokio::test]
async fn under_overload_an_action_is_turned_away_at_once_and_changes_nothing() {
    let host = InProcess::new(&[("BATTLESHIP_LIMITS__ACTIONS_AT_ONCE", "2")]).await;
    let (_bot, table) = host.start().await;
    let (first, _) = table.begin().await;
    let mut other = host.store_client().await;
    other.lock().await;
    let waiting = [&table.ane, &table.ben]
        .map(|player| player.person.run(player.channel, "/preferences pings:false").unwrap());
    for interaction in waiting {
        first.answers_to(interaction).await[0].says("still saving");
    }

    let shot = first.person.run(first.channel, "/fire A1").unwrap();

    first.answers_to(shot).await[0].refuses("too busy").says("Try again");
    other.unlock().await;
    let is_saved = |interaction| Seen(table.discord.answers(interaction).remove(0)).has("Saved");
    soon("the queue to clear", table.discord.wait_for(|| waiting.into_iter().all(is_saved).then_some(())))
        .await;
    poll("room", async || first.fires("A1").await.has("hit!").then_some(())).await;
}

#[tokio::test]
async fn one_process_runs_as_many_shards_as_discord_recommends() {
    let discord = StandIn::start().await.unwrap();
    discord.recommend_shards(2);
    let table = Table::at(discord.clone(), &[]).await;
    soon("both shards", discord.wait_for(|| (discord.connected_shards() == 2).then_some(()))).await;

    let (first, second) = table.begin().await;
    first.dm().types("A1").await;

    second.fires("A1").await.says("hit!");
}
