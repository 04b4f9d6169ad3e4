//! Close codes, and events that serenity cannot decode.

use std::time::Duration;

use battleship_bot::testing::{Clock, Database, Login, Message, Settings, StandIn, Store};
use serde_json::json;
use tokio::time::{sleep, timeout};

use crate::support::health::{LISTEN, address, get};
use crate::support::hosted::Host;
use crate::support::{FLEET, Table, advance, clock, soon, within};

const ONE_CORE: (&str, &str) = ("TOKIO_WORKER_THREADS", "1");

#[tokio::test]
async fn after_close_4003_it_is_back_well_before_the_next_heartbeat_on_one_core_and_with_no_log() {
    let host = Host::new(&[ONE_CORE, LISTEN, ("RUST_LOG", "off,battleship_bot::ops=info")]).await;
    let (process, table) = host.start().await;
    let (address, (first, _)) = (address(&process).await, table.begin().await);

    host.discord.close_links(4003);

    // A spin would hold the only worker, and this route with it, until the heartbeat at 41 seconds.
    sleep(Duration::from_millis(200)).await;
    timeout(Duration::from_secs(10), get(&address, "/healthz")).await.expect("no spin");
    let is_back = host.discord.wait_for(|| host.discord.is_connected().then_some(()));
    timeout(Duration::from_secs(10), is_back).await.expect("a new session");
    first.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn after_a_close_with_no_code_it_resumes_on_one_core_and_misses_nothing() {
    let host = Host::new(&[ONE_CORE]).await;
    let (_process, table) = host.start().await;

    host.discord.close_links_with_no_code();

    let asked = table.ane.person.run(table.ane.channel, "/help").unwrap();
    let answer = host.discord.wait_for(|| host.discord.answers(asked).pop());
    timeout(Duration::from_secs(10), answer).await.expect("no spin");
    assert_eq!(host.discord.logins(), 1);
}

#[tokio::test]
async fn events_that_serenity_is_not_given_leave_no_warning() {
    let host = Host::new(&[]).await;
    let (mut process, table) = host.start().await;
    let ane = &table.ane.person;
    for _ in 0..2 {
        table.ane.types("/help").await;
    }

    // serenity is given this one, whose number is three past its last.
    ane.say(ane.dm(), "help", None).unwrap();
    table.discord.wait_for(|| ane.sees(ane.dm()).into_iter().find(Message::is_from_bot)).await;

    let exit = process.terminate().await;
    assert!(!exit.output.contains("WARN"), "{}", exit.output);
}

#[tokio::test]
async fn close_4011_stops_it_for_more_shards_and_4010_for_other_ones() {
    let host = Host::new(&[ONE_CORE, ("BATTLESHIP_SHARDS__TOTAL", "1")]).await;
    let (mut process, _table) = host.start().await;
    host.discord.close_links(4010);
    process.exit().await.is(1, &["rejected these shards"]);

    host.discord.require_shards(2);
    host.spawn().exit().await.is(1, &["wants more shards"]);
}

#[tokio::test]
async fn fewer_shards_than_discord_recommends_outlast_a_gateway_that_is_away() {
    let (_, discord) = (clock::control(), StandIn::start().await.unwrap());
    discord.recommend_shards(2);
    discord.close_gateway(true);
    let environment =
        [("BATTLESHIP_SHARDS__TOTAL", "1"), ("BATTLESHIP_API_URL", &discord.url())].into_iter().collect();
    let login =
        Login::new(Settings::load(None, &environment).unwrap(), discord.token().into()).await.unwrap();
    let running = login.start(Store::open(&Database::Memory, Clock::new()).await.unwrap()).await.unwrap();

    // The logins that are left are checked after 30 seconds.
    let outage = async {
        advance(Duration::from_secs(33)).await;
        discord.close_gateway(false);
        soon("a login", discord.wait_for(|| discord.is_connected().then_some(()))).await;
    };
    within(Duration::from_mins(2), "it to stop", Box::pin(running.until(outage))).await.unwrap();
}

#[tokio::test]
async fn someone_whose_decoration_cannot_be_decoded_plays_and_that_is_logged_and_counted() {
    let host = Host::new(&[LISTEN]).await;
    let (mut process, table) = host.start().await;
    process.expects_undecoded = true;
    table.ane.person.set_fields(json!({ "avatar_decoration_data": { "asset": "x", "sku_id": null } }));
    table.ben.person.set_fields(json!({ "avatar": "no hash", "public_flags": 1_u64 << 40 }));

    table.accept().await;
    table.ane.hides(FLEET).await;
    table.ben.dm().types("ready").await;

    let (first, _) = table.ane.in_firing_order(&table.ben).await;
    first.fires("A1").await.says("fires at A1");
    assert!(
        get(&address(&process).await, "/metrics").await.1.contains("battleship_undecoded_events_total 6\n")
    );
    let log = process.terminate().await.output;
    assert_eq!(log.matches("could not be decoded").count(), 2, "one for each kind:\n{log}");
    assert!(log.contains("INTERACTION_CREATE") && !log.contains("no hash") && !log.contains("A1"), "{log}");
}

#[tokio::test]
async fn an_action_that_cannot_be_read_at_all_is_still_answered() {
    let mut table = Table::new().await;
    table.expects_undecoded = true;
    table.ane.person.set_fields(json!({ "username": 7 }));

    table.ane.types("/challenge").await.refuses("couldn't read that");
    table.ane.dm().types("help").await.says("couldn't read that");

    assert!(table.channel().is_empty());
}

#[tokio::test]
async fn a_server_that_cannot_be_decoded_still_counts_as_joined() {
    let mut table = Table::new().await;
    table.expects_undecoded = true;
    table.discord.set_server_fields(json!({ "icon": "no hash", "preferred_locale": "de" }));
    let channel = table.discord.add_server(true);
    let (ane, ben) = (table.ane.in_channel(channel), table.ben.in_channel(channel));

    ben.presses(&ane.types("/challenge").await, "Annehmen").await;

    ben.dm().latest().says("Hide your fleet");
}

#[tokio::test]
#[should_panic(expected = "undecoded")]
async fn a_scenario_fails_if_it_leaves_an_event_undecoded() {
    let table = Table::new().await;
    table.ane.person.set_fields(json!({ "avatar": "no hash" }));
    table.ane.types("/help").await;
}

#[tokio::test]
#[should_panic(expected = "undecoded")]
async fn so_does_one_whose_bot_is_another_process() {
    let host = Host::new(&[]).await;
    let (_process, table) = host.start().await;
    table.ane.person.set_fields(json!({ "avatar": "no hash" }));
    table.ane.types("/help").await;
}
