use std::time::Duration;

use battleship_bot::testing::Fault;

use crate::support::{FLEET, Seen, Table};

#[tokio::test]
async fn a_shot_reaches_the_channel_exactly_once_whatever_befalls_the_first_try() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let faults = [Fault::ServerError, Fault::RateLimited, Fault::LostResponse];

    for (fault, cell) in faults.into_iter().zip(["A1", "A2", "A3"]) {
        table.goes_quiet();
        table.discord.fail_next(&format!("POST /channels/{}", first.channel), fault);
        table.discord.fail_next(&format!("POST /channels/{}", first.dm().channel), fault);
        first.dm().types(cell).await;

        let shown = |seen: &[Seen], words: String| seen.iter().filter(|seen| seen.has(&words)).count();
        table.grid_of(first).says(&format!("{} fires at {cell}", first.name));
        assert_eq!((table.grids().len(), table.discord.faults_waiting()), (2, 0), "{fault:?}");
        assert_eq!(shown(&first.dm().sees(), format!("You fire at {cell}")), 1, "{fault:?}");
        second.fires(cell).await;
    }
}

#[tokio::test]
async fn an_answer_that_discord_hides_is_posted_for_the_channel() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.goes_quiet();
    table.discord.fail_next("callback", Fault::ForcedEphemeral);

    assert!(first.fires("A1").await.is_ephemeral());

    table.grid_of(first).says("fires at A1");
    table.grid_of(second).pings(&[second]);
}

#[tokio::test]
async fn an_untidy_channel_that_fell_behind_is_told_the_shots_it_missed() {
    let table = Table::new().await;
    table.cleo.types("/settings tidy:false").await;
    let (first, second) = table.begin().await;
    table.goes_quiet();
    for _ in 0..8 {
        table.discord.fail_next(&format!("POST /channels/{}", first.channel), Fault::RateLimited);
    }

    first.person.say(first.person.dm(), "A1", None).unwrap();
    table.discord.wait_for(|| first.dm().latest().has("You fire").then_some(())).await;
    second.dm().types("J1").await;

    table.cleo.latest().says("fires at A1: hit!").says("fires at J1: miss");
}

#[tokio::test]
async fn a_match_goes_on_where_the_bot_may_not_post_and_it_does_not_keep_trying() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.goes_quiet();
    table.discord.set_bot_permissions(first.channel, 0);

    let requests = table.requests_for(first.dm().types("A1")).await;

    assert_eq!(requests.iter().filter(|request| request.status == 403).count(), 1);
    second.fires("J1").await.says("fires at A1: hit!").says("fires at J1");
}

#[tokio::test]
async fn a_match_outlives_its_deleted_messages() {
    let table = Table::new().await;
    let card = table.accept().await;
    table.discord.delete_message(card.id);
    table.discord.delete_message(table.ane.dm().latest().id);

    table.ane.hides(FLEET).await;
    table.ben.hides(FLEET).await;

    let (first, _) = table.ane.in_firing_order(&table.ben).await;
    first.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn a_shot_sent_while_the_gateway_is_down_counts_once_it_resumes() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    table.discord.skip(Duration::from_secs(5));

    table.discord.cut_links();

    first.dm().types("A1").await.says("You fire at A1");
}

#[tokio::test]
async fn an_answer_arrives_exactly_once_whatever_befalls_the_first_try() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;

    let posted = || table.cleo.person.received().iter().filter(|message| message.edits == 0).count();

    for (fault, cell) in [(Fault::ServerError, "A1"), (Fault::RateLimited, "A2"), (Fault::LostResponse, "A3")]
    {
        table.discord.fail_next("callback", fault);
        assert_eq!(second.types_for_all("/board").await.len(), 2, "{fault:?}");

        let before = posted();
        table.discord.fail_next("callback", fault);
        first.fires(cell).await.says("hit!");
        assert_eq!(posted(), before + 1, "{fault:?}");
        second.fires(cell).await;
    }
}
