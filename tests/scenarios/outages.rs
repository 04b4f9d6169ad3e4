//! Discord's bad days, and channels that stop taking posts.

use std::time::Duration;

use battleship_bot::testing::{Fault, Message};

use crate::support::{Table, advance, poll, soon};

const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11;

#[tokio::test]
async fn a_repeated_event_gets_no_second_answer() {
    let table = Table::new().await;
    table.accept().await;
    let dm = table.ane.dm();
    let typed = dm.person.say(dm.channel, "shuffle", None).unwrap();
    table.discord.repeat_event(typed);
    dm.types("/help").await;
    let command = dm.person.run(dm.channel, "/place ships:shuffle").unwrap();
    dm.answers_to(command).await;

    table.discord.repeat_event(command);

    assert_eq!(dm.types("/place").await.control("Ready")["custom_id"], "ready:1:f2");
}

#[tokio::test]
async fn of_two_events_that_change_places_the_older_is_refused() {
    let table = Table::new().await;
    table.accept().await;
    table.discord.hold_events();
    let [older, newer] = ["A1", "J1"].map(|cell| {
        table.ane.person.run(table.ane.channel, &format!("/place ships:carrier {cell} across")).unwrap()
    });

    table.discord.release_events_backwards();

    table.ane.answers_to(newer).await[0].lists(&["Carrier J1-J5"]);
    table.ane.answers_to(older).await[0].refuses("after something newer");
}

#[tokio::test]
async fn a_match_goes_on_after_a_reconnect_and_after_an_invalid_session() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.discord.ask_to_reconnect();
    first.fires("A1").await.says("hit!");

    table.discord.invalidate_sessions();
    soon("a new session", table.discord.wait_for(|| table.discord.is_connected().then_some(()))).await;

    second.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn no_one_runs_out_of_time_while_the_gateway_or_rest_or_the_store_is_down() {
    let outage = async |which| {
        let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "8s")]).await;
        let (first, second) = table.begin().await;
        first.fires("A1").await;
        // From here to the deadline, the bot has nothing to send or save that would show it the fault.
        table.cleo.hears("still your turn").await;
        match which {
            "gateway" => table.discord.stall_links(),
            "ban" => table.discord.keep_failing(Some(("", Fault::Banned))),
            "rest" => table.discord.keep_failing(Some(("", Fault::ServerError))),
            _ => table.store().set_read_only(true).await,
        }
        advance(Duration::from_secs(7)).await;

        table.discord.cut_links();
        table.discord.keep_failing(None);
        table.store().set_read_only(false).await;
        second.fires("A1").await.says("hit!");
    };
    tokio::join!(outage("gateway"), outage("rest"), outage("ban"), outage("store"));
}

#[tokio::test]
async fn the_time_that_a_call_to_move_spends_failing_is_given_back() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "6s")]).await;
    let (first, second) = table.begin().await;
    table.goes_quiet();
    for _ in 0..5 {
        table.discord.fail_next(&format!("POST /channels/{}", first.channel), Fault::ServerError);
    }
    first.person.say(first.person.dm(), "A1", None).unwrap();

    table.cleo.hears("your turn").await.says("fires at A1").pings(&[second]);

    second.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn a_shard_comes_back_after_the_network_drops_while_an_alarm_is_due() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "4s")]).await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    table.discord.stall_links();
    advance(Duration::from_secs(3)).await;
    table.discord.close_gateway(true);
    table.discord.cut_links();
    advance(Duration::from_secs(100)).await;

    table.discord.close_gateway(false);

    soon("a new session", table.discord.wait_for(|| table.discord.is_connected().then_some(()))).await;
    second.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn a_stuck_channel_delays_no_other_and_gets_its_shot_after_the_time_out() {
    let table = Table::new().await;
    let (stuck, _) = table.begin().await;
    let (cleo, other) = (table.cleo.at("games"), table.discord.add_person("Dan"));
    table.goes_quiet();
    let challenge = cleo.types("/challenge").await;
    table.discord.fail_next(&format!("POST /channels/{}", stuck.channel), Fault::NoResponse);
    stuck.person.say(stuck.person.dm(), "A1", None).unwrap();

    other.press(challenge.id, "accept:2", None).unwrap();
    let dealt = || (cleo.dm().sees().len() == 1 && other.sees(other.dm()).len() == 1).then_some(());
    soon("the other match's panels", table.discord.wait_for(dealt)).await;

    assert!(!table.cleo.latest().has("fires at"));
    table.cleo.hears("fires at A1").await;
}

#[tokio::test]
async fn a_missing_permission_is_named_and_the_match_goes_by_dm_until_it_is_back() {
    for (channel, left, named) in [
        ("general", 0, "give me View Channel and"),
        ("general", VIEW_CHANNEL, "give me Send Messages there"),
        ("side-table", VIEW_CHANNEL | SEND_MESSAGES, "give me Send Messages in Threads"),
    ] {
        let table = Table::new().await;
        let (ane, ben) = (table.ane.at(channel), table.ben.at(channel));
        let (first, second) = ane.begins_with(&ben).await;
        table.discord.set_bot_permissions(first.channel, left);
        table.goes_quiet();

        first.dm().types("A1").await;
        second.dm().latest().says("fires at A1").says("Your turn").says(named);
        second.fires("J1").await.says("fires at A1").says(named);
        table.goes_quiet();
        first.dm().types("A2").await;
        assert_eq!(table.refusals(), 1);

        table.discord.set_bot_permissions(first.channel, u64::MAX >> 1 & !8);
        table.cleo.at(channel).types("/board").await;
        table.cleo.at(channel).hears("your turn").await.says("fires at A2").pings(&[second]);
    }
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_a_locked_one_is_left_for_the_dms() {
    let table = Table::new().await;
    let (ane, ben) = (table.ane.at("side-table"), table.ben.at("side-table"));
    let (first, second) = ane.begins_with(&ben).await;
    table.discord.archive_thread(first.channel, false);
    first.dm().types("A1").await;
    second.fires("A1").await;

    let mut refusals = vec![table.refusals()];

    table.discord.archive_thread(first.channel, true);

    for (cell, reply) in [("A2", "J1"), ("A3", "J2")] {
        first.dm().types(cell).await;
        second.dm().latest().says(&format!("fires at {cell}")).says("which is locked");
        second.dm().types(reply).await;
        refusals.push(table.refusals());
    }
    assert_eq!(
        refusals,
        [1, 4, 4],
        "an edit while it was archived, then an edit, a post and a console, and then no more"
    );
}

#[tokio::test]
async fn a_match_whose_channel_is_deleted_goes_on_in_the_dms_to_its_end() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;

    table.discord.delete_channel(first.channel);

    second
        .dm()
        .hears("channel was deleted. You can play on here")
        .await
        .says("fires at A1")
        .says("Your turn");
    second.dm().types("J1").await;
    first.dm().latest().says("fires at J1").says("Your turn");
    second.dm().resigns().await;
    let ending = first.dm().hears("resigned").await;
    assert_eq!(table.refusals(), 0);
    first.dm().presses(&ending, "Rematch").await;
    first.dm().hears("no one has seen your challenge").await;
}

#[tokio::test]
async fn a_server_that_removes_the_bot_has_its_matches_called_off_but_an_outage_does_not() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.discord.lose_server(first.channel, true);
    first.fires("A1").await.says("hit!");

    table.discord.lose_server(first.channel, false);

    for player in [first, second] {
        player.dm().hears("I was removed from the server").await.says("No one wins").reveals("hit at A1");
    }
    second.dm().types("A1").await.says("I was removed from the server");
    assert_eq!(table.refusals(), 0);
}

#[tokio::test]
async fn requests_that_reach_the_global_limit_together_do_not_try_again_together() {
    crowd_reaches_the_global_limit(&Table::new().await).await;
}

#[tokio::test]
async fn nor_do_they_with_serenitys_rate_limiter_on() {
    crowd_reaches_the_global_limit(&Table::with_the_limiter_on().await).await;
}

async fn crowd_reaches_the_global_limit(table: &Table) {
    let people: Vec<_> = (0..200).map(|number| table.discord.add_person(&format!("P{number}"))).collect();

    for person in &people {
        person.say(person.dm(), "hello", None).unwrap();
    }

    let answered = || table.discord.history_from(0).into_iter().filter(Message::is_from_bot).count();
    poll("every answer", async || (answered() == people.len()).then_some(())).await;
    // Trying together, 50 a second, would take 150 + 100 + 50.
    assert!(table.discord.exchanges().iter().filter(|exchange| exchange.status == 429).count() < 200);
}
