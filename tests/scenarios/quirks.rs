//! What Discord does that its main pages leave out.

use std::time::Duration;

use battleship_bot::testing::Fault;
use serde_json::json;

use crate::support::health::{LISTEN, address, get};
use crate::support::hosted::Host;
use crate::support::{Table, advance, poll, rout, soon, within};
use crate::tournaments::{in_match, started};

#[tokio::test]
async fn what_a_tap_makes_public_goes_by_the_channels_route_and_only_a_bot_that_cannot_post_follows_up() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for (player, cell) in rout(first, second).take(10) {
        player.taps_cell(&player.latest(), cell).await;
    }
    table.cleo.hears("sinks the Carrier").await;
    second.resigns().await;
    first.presses(&first.presses(&table.cleo.latest(), "Review").await, "Share").await;
    table.cleo.hears("Shared by").await;
    assert!(!table.channel().iter().any(|seen| seen.follows_a_private_one));

    table.discord.set_bot_permissions(first.channel, 1 << 10 | 1 << 15);
    first.presses(&first.types("/replay").await, "Share").await;
    first.waits_until("the replay", || table.cleo.latest().follows_a_private_one).await;
}

#[tokio::test]
async fn a_429_that_names_no_wait_is_taken_for_a_ban_so_it_backs_off_and_stops_the_clocks() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "20s")]).await;
    let (first, _) = table.begin().await;
    table.discord.keep_failing(Some((" /", Fault::BannedWithNoWait)));
    let before = table.discord.exchange_count();

    advance(Duration::from_mins(2)).await;

    let asked = table.discord.exchange_count() - before;
    assert!(asked <= 15, "{asked} requests");
    table.discord.keep_failing(None);
    advance(Duration::from_secs(11)).await;
    let fired = first.person.run(first.channel, "/fire A1").unwrap();
    crate::support::soon("an answer", table.discord.wait_for(|| table.discord.answers(fired).pop())).await;
    assert!(table.discord.answers(fired)[0].content.contains("hit!"));
}

#[tokio::test]
async fn and_warns_of_it() {
    let host = Host::new(&[LISTEN, ("BATTLESHIP_CLOCKS__CHALLENGE", "1s")]).await;
    let (process, table) = host.start().await;
    let address = address(&process).await;
    table.ane.types("/challenge").await;

    host.discord.keep_failing(Some((" /", Fault::BannedWithNoWait)));

    let log = process.logs("HTTP 429").await;
    assert!(log.lines().any(|line| line.contains("WARN") && line.contains("HTTP 429")), "{log}");
    poll("the clocks to stop", async || {
        get(&address, "/metrics").await.1.contains("clocks_running 0").then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_channel_that_is_limited_is_sent_nothing_more_until_its_wait_is_over() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    let route = format!("/channels/{}/messages", dm.channel);
    table.discord.fail_next(&format!("POST {route}"), Fault::LimitedFor(Duration::from_secs(20)));

    for guest in [&table.ben, &table.cleo] {
        let card = table.ane.person.run(guest.channel, "/challenge").unwrap();
        advance(Duration::from_secs(1)).await;
        let card = crate::support::Seen(table.discord.answers(card).remove(0));
        guest.person.press(card.id, card.control("Accept")["custom_id"].as_str().unwrap(), None).unwrap();
        advance(Duration::from_secs(3)).await;
    }

    assert_eq!(table.discord.exchanges().iter().filter(|each| each.route == route).count(), 1);
    dm.waits_until("both panels", || dm.sees().len() == 2).await;
}

#[tokio::test]
async fn a_server_that_is_no_community_gets_the_challengers_language_and_an_event_its_creators() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    ane.person.set_locale("de");

    ben.presses(&ane.types("/challenge").await, "Annehmen").await;
    ben.resigns().await;
    assert_eq!(cleo.latest().labels(), ["Revanche"]);
    ben.types("/challenge").await.control("Accept");

    let event = ane.at("games").types("/tournament create").await;
    for player in [ben, cleo] {
        player.at("games").presses(&event, event.labels()[0]).await;
    }
    cleo.at("games").presses(&event, event.labels()[2]).await;
    cleo.waits_until("the call", || cleo.person.received().iter().any(|it| it.content.contains("Finale")))
        .await;

    discord.set_servers_locale("en-US");
    advance(Duration::from_secs(1)).await;
    ane.types("/challenge").await.control("Accept");
}

#[tokio::test]
async fn a_post_whose_first_try_was_deleted_before_the_retry_is_posted_anew() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    let card = ane.types("/challenge").await;
    discord.fail_next(&format!("POST /channels/{}/messages", ben.dm().channel), Fault::LostResponse);
    ben.person.press(card.id, card.control("Accept")["custom_id"].as_str().unwrap(), None).unwrap();
    let first = within(Duration::from_secs(5), "the panel", discord.wait_for(|| ben.dm().sees().pop())).await;

    discord.delete_message(first.id);

    assert_ne!(ben.dm().hears("Hide your fleet").await.id, first.id);
}

#[tokio::test]
async fn past_the_limit_that_follow_ups_share_answers_come_at_once_and_turns_are_called_in_the_channel() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__MATCHES_PER_PLAYER", "99")]).await;
    let Table { ane, ben, discord, .. } = &table;
    let (first, second) = table.begin().await;
    let answer = async |player: &crate::support::Player, channel, line: &str| {
        let asked = player.person.run(channel, line).unwrap();
        within(Duration::from_secs(1), line, discord.wait_for(|| discord.answers(asked).pop())).await
    };
    first.fires("J1").await;
    discord.share_one_limit_among_follow_ups();
    let before = discord.exchange_count();
    let refusals = || discord.exchanges()[before..].iter().filter(|each| each.status == 429).count();

    // Each has its fleet's panel for a follow-up.
    let channels: Vec<_> = (0..35).map(|_| discord.add_channel(None)).collect();
    for (player, &channel) in [ane, ben].into_iter().cycle().zip(&channels) {
        answer(player, channel, "/solo level:cadet").await;
        // One at a time, as two follow-ups that are in flight together would both be refused.
        let is_done =
            || refusals() > 0 || player.person.sees(channel).iter().any(|each| each.only_for.is_some());
        soon("the panel", discord.wait_for(|| is_done().then_some(()))).await;
    }
    answer(second, second.channel, "/fire J1").await;
    answer(ane, channels[34], "/place ships:ready").await;

    let is_called = |channel, player: &crate::support::Player| {
        player
            .person
            .sees(channel)
            .last()
            .is_some_and(|last| last.only_for.is_none() && last.pinged == [player.id()])
    };
    let both =
        discord.wait_for(|| (is_called(first.channel, first) && is_called(channels[34], ane)).then_some(()));
    within(Duration::from_secs(3), "the calls", both).await;
    assert_eq!(refusals(), 1);
}

#[tokio::test]
async fn on_a_slow_uplink_export_is_answered_first_and_its_file_follows() {
    let host = crate::support::in_process::InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    let fill = format!(
        "INSERT INTO matches (id, version, phase, saved_at, body) VALUES (1, 1, 'over', 0, '{{\"noise\":\"{}\"}}');
        INSERT INTO seats (person, match_id) VALUES ({}, 1)",
        "x".repeat(1_000_000),
        table.ane.id()
    );
    host.store_client().await.execute(&fill).await;
    host.discord.slow_uploads(Duration::from_millis(15));

    let answer = table.ane.presses(&table.ane.types("/privacy").await, "Export").await;

    assert!(answer.attachments[0].bytes.len() > 1_000_000);
}

#[tokio::test]
async fn the_first_picture_that_a_server_refuses_is_a_grid_in_text_and_no_other_is_tried_there() {
    let table = Table::new().await;
    let Table { ane, discord, .. } = &table;
    table.accept().await;
    discord.limit_uploads();

    ane.types("/place ships:A1-A5").await.says("A S S S S S");

    // However many other things fail there meanwhile.
    for _ in 0..6 {
        discord.fail_next("/callback", Fault::Malformed);
        ane.in_channel(discord.add_channel(None)).types("/help").await;
    }
    let refusals = table.refusals();
    ane.types("/place").await.says("🇦🚢🚢🚢🚢🚢");
    assert_eq!(table.refusals(), refusals);
}

#[tokio::test]
async fn settings_names_the_permission_that_another_channel_lacks_for_the_daily_post() {
    let table = Table::new().await;
    let (cleo, games) = (&table.cleo, table.cleo.at("games"));
    for (permissions, named) in [(1 << 10, "give me Send Messages"), (1 << 11, "View Channel")] {
        table.discord.set_bot_permissions(games.channel, permissions);
        cleo.types("/settings daily:#games").await.refuses(named).says(&format!("<#{}>", games.channel));
        cleo.types("/settings").await.says("`daily` off");
    }

    table.discord.set_bot_permissions(games.channel, 1 << 10 | 1 << 11);
    cleo.types("/settings daily:#games").await.says("Saved");
    assert!(games.sees().is_empty());
}

#[tokio::test]
async fn of_an_event_that_cannot_be_decoded_only_users_are_cut_down_and_no_id_is_made_up() {
    let mut table = Table::new().await;
    table.expects_undecoded = true;
    table.ane.person.set_fields(json!({ "avatar": "no hash" }));
    table.discord.set_input_fields(json!({ "username": "a webhook's" }));
    table.ane.dm().types("help").await.says("Sink all of");

    // serenity gives an interaction with no user the id 1, which is the computer's.
    table.discord.set_input_fields(json!({ "member": null, "user": null }));
    table.ben.types("/challenge").await.refuses("couldn't read that");

    table.discord.set_input_fields(json!({ "channel_id": null }));
    let lost = async {
        table.ane.person.say(table.ane.dm().channel, "help", None).unwrap();
        advance(Duration::from_secs(1)).await;
    };
    assert!(table.requests_for(lost).await.is_empty() && table.channel().is_empty());
}

#[tokio::test]
async fn with_no_channel_object_a_thread_is_still_known_for_one_and_so_is_a_channel() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    let thread = discord.add_channel(Some(ane.channel));
    discord.set_bot_permissions(thread, 1 << 10 | 1 << 15 | 1 << 38);
    discord.set_input_fields(json!({ "channel": null }));

    assert!(!ane.in_channel(thread).types("/challenge where:thread").await.has("⚠️"));
    started(&table, "", &[ane, ben]).await;
    assert_eq!(discord.parent(in_match(discord, ane, 1).await.channel), Some(ane.channel));
}

#[tokio::test]
async fn an_extra_heartbeat_has_the_last_sequence_number() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__CHALLENGE", "2s")]).await;
    table.ane.types("/challenge").await;

    within(Duration::from_secs(5), "the lapse", table.ane.hears("no answer in time")).await;

    assert_eq!(table.discord.violations(), [""; 0]);
}
