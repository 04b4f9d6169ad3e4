//! Clocks that run out. The rules of time are tested in `matches`.

use std::time::Duration;

use battleship_bot::testing::StandIn;

use crate::support::Table;

#[tokio::test]
async fn an_unanswered_challenge_lapses() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__CHALLENGE", "1s")]).await;
    let challenge = table.ane.types("/challenge opponent:@Ben").await;

    let lapsed = table.cleo.hears("no answer in time").await;

    assert_eq!(
        (lapsed.id, lapsed.labels()),
        (challenge.id, vec!["Play the computer", "Race instead", "Notify me"])
    );
    table.ben.presses(&challenge, "Accept").await.refuses("no longer open");
}

#[tokio::test]
async fn a_deleted_challenge_still_gets_its_ending() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__CHALLENGE", "1s")]).await;
    let challenge = table.ane.types("/challenge").await;
    table.discord.delete_message(challenge.id);

    assert_ne!(table.cleo.hears("no answer in time").await.id, challenge.id);
}

#[tokio::test]
async fn whoever_is_not_ready_is_reminded_and_then_the_channel_is_freed() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "2s")]).await;
    table.ben.person.set_dms_open(false);
    table.accept().await;

    table.ane.dm().hears("isn't ready yet").await;
    table.cleo.hears("isn't ready yet").await.pings(&[&table.ben]).control("Place privately");
    table.cleo.hears("ready in time, so the match is off").await;

    let refused = table.discord.exchanges().into_iter().filter(|exchange| exchange.status == 403);
    assert_eq!(refused.count(), 1, "a closed DM is not tried again");
    table.accept().await.says("match #2");
}

#[tokio::test]
async fn a_slow_player_gets_one_reminder_and_then_loses_on_time() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "4s")]).await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;

    let ending = table.cleo.hears("ran out of time").await;

    ending.says(&format!("<@{}> wins", first.id())).reveals("hit at A1").pings(&[&table.ane, &table.ben]);
    let mut reminders = table.cleo.person.received();
    reminders.retain(|message| message.content.contains("still your turn"));
    assert_eq!(reminders.iter().map(|reminder| &reminder.pinged[..]).collect::<Vec<_>>(), [[second.id()]]);
    assert!(table.channel().iter().all(|seen| seen.id != reminders[0].id), "it goes with the turn");
}

#[tokio::test]
async fn the_reminder_and_the_ending_follow_a_player_to_their_dm() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "4s")]).await;
    let (first, second) = table.begin().await;
    first.dm().types("A1").await;
    second.fires("A1").await;

    first.dm().hears("still your turn").await;
    first.dm().hears("ran out of time").await;

    table.cleo.latest().says("ran out of time").pings(&[second]);
    assert!(table.channel().iter().all(|seen| !seen.has("still your turn")));
}

#[tokio::test]
async fn a_deadline_is_shown_by_discords_clock_when_the_hosts_is_five_minutes_behind() {
    let discord = StandIn::start().await.unwrap();
    discord.skip(Duration::from_mins(5));
    let table = Table::at(discord, &[]).await;

    let (first, _) = table.begin_with("clock:blitz").await;

    let call = first.hears("you fire first").await;
    let shown: u64 = call.content.split("<t:").nth(1).unwrap()[..10].parse().unwrap();
    let sent = ((call.id >> 22) + 1_420_070_400_000) / 1000;
    assert!((58..=61).contains(&(shown - sent)), "{shown} after {sent}");
}
