//! Messages that Discord refuses, though the bot's permissions look whole.

use battleship_bot::testing::Fault;

use crate::support::health::{LISTEN, address, get};
use crate::support::hosted::Host;
use crate::support::{FLEET, Table, poll};

#[tokio::test]
async fn when_every_answer_is_refused_it_is_not_ready_and_logs_why_once_and_with_no_text() {
    let host = Host::new(&[LISTEN]).await;
    let (mut process, table) = host.start().await;
    let address = address(&process).await;
    let becomes = async |status| {
        poll("readiness", async || Some(get(&address, "/readyz").await).filter(|it| it.0 == status)).await.1
    };
    becomes(200).await;
    table.discord.keep_failing(Some(("/callback", Fault::Malformed)));

    for _ in 0..5 {
        table.ane.person.run(table.ane.channel, "/help").unwrap();
    }

    assert!(becomes(503).await.contains("answers refused"));
    // Each is tried whole, as text alone and as a notice.
    table
        .ane
        .waits_until("every try", || {
            table.discord.exchanges().iter().filter(|it| it.status == 400).count() == 15
        })
        .await;
    table.discord.keep_failing(None);
    table.ane.types("/help").await.says("Sink all of");
    becomes(200).await;
    let log = process.terminate().await.output;
    let lines: Vec<_> = log.lines().filter(|line| line.contains("WARN")).collect();
    let [line] = lines[..] else { panic!("expected one warning in:\n{log}") };
    for words in [
        "/help",
        "POST /interactions/",
        "/callback",
        "400",
        "50035",
        "Invalid Form Body",
        "content: ",
        "is not allowed",
    ] {
        assert!(line.contains(words), "no {words} in {line}");
    }
    assert!(!log.contains("Sink") && !regex::Regex::new("[a-zA-Z0-9]{40}").unwrap().is_match(&log), "{log}");
    // Some of these commands have no answer, as Discord would take none.
    std::mem::forget(table);
}

#[tokio::test]
async fn an_answer_that_is_rejected_as_malformed_comes_as_plain_text_or_else_as_a_notice() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;

    table.discord.fail_next("/callback", Fault::Malformed);
    let plain = first.fires("A1").await;
    assert!(plain.refuses("just its text").says("fires at A1: hit!").components.is_empty());
    table.grid_of(first).says("fires at A1");

    for _ in 0..2 {
        table.discord.fail_next("/callback", Fault::Malformed);
    }
    assert!(!second.fires("J1").await.refuses("wouldn't show my answer").says("`/board`").has_grid());

    table.discord.fail_next(&format!("POST /channels/{}", first.dm().channel), Fault::Malformed);
    first.dm().types("help").await.says("just its text").says("Sink all of");
}

#[tokio::test]
async fn a_message_that_no_one_asked_for_also_comes_as_plain_text() {
    let table = Table::new().await;
    let dm = table.ben.dm();
    table.discord.fail_next(&format!("POST /channels/{}", dm.channel), Fault::Malformed);

    table.accept().await;

    assert!(dm.latest().says("Hide your fleet").components.is_empty());
    assert_eq!(table.channel().len(), 1, "no one is told that a DM failed");
}

#[tokio::test]
async fn an_answer_whose_upload_is_refused_has_text_in_its_place_and_later_ones_try_none() {
    let table = Table::new().await;
    table.cleo.types("/settings style:image").await;
    let (first, second) = table.begin().await;
    table.discord.limit_uploads();

    let answer = first.fires("A1").await;

    assert!(!answer.says("fires at A1: hit!").says("refuses files").says("A X . . .").is_ephemeral());
    let refusals = table.refusals();
    second.fires("J1").await.says("fires at J1").says("```");
    assert_eq!(table.refusals(), refusals);
}

#[tokio::test]
async fn a_post_or_a_console_whose_upload_is_refused_is_sent_as_text_and_the_channel_stays_open() {
    for (server_style, is_quiet) in [("image", true), ("image", false), ("emoji", false)] {
        let table = Table::new().await;
        table.cleo.types(&format!("/settings style:{server_style}")).await;
        for player in [&table.ane, &table.ben] {
            player.types("/preferences style:image").await;
        }
        let (first, second) = table.begin().await;
        table.discord.limit_uploads();
        if is_quiet {
            table.goes_quiet();
        }

        first.dm().types("A1").await;

        table.cleo.hears("fires at A1").await;
        assert!(!second.dm().sees().iter().any(|seen| seen.has("play on here")));
        assert!(is_quiet || second.latest().says("fires at A1").says("```").is_console());
    }
}

#[tokio::test]
async fn a_reply_that_automod_blocks_is_told_privately_where_the_bot_is_no_member() {
    let table = Table::new().await;
    let channel = table.discord.add_server(false);
    let (ane, ben) = (table.ane.in_channel(channel), table.ben.in_channel(channel));
    ben.person.install_app();
    let (first, _) = ane.begins_with(&ben).await;
    table.discord.block_word("fires");

    first.fires("A1").await.refuses("AutoMod").says("fires at A1: hit!");
}

#[tokio::test]
async fn in_a_private_thread_the_cure_is_to_mention_the_bot() {
    let table = Table::new().await;
    let (ane, ben) = (table.ane.at("side-table"), table.ben.at("side-table"));
    table.discord.make_private(ane.channel);
    let (first, second) = ane.begins_with(&ben).await;
    table.goes_quiet();

    first.dm().types("A1").await;

    assert!(
        !second
            .dm()
            .latest()
            .says("fires at A1")
            .says("private thread")
            .says("mention me there")
            .has("View Channel")
    );
    let bot = second.dm().latest().author;
    second.person.say(second.channel, &format!("<@{bot}>"), None).unwrap();
    second.fires("J1").await;
    table.goes_quiet();
    first.dm().types("A2").await;
    second.hears("fires at A2").await;
}

#[tokio::test]
async fn a_bot_that_is_timed_out_says_so_and_blames_no_permission() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.discord.time_out_bot();
    table.goes_quiet();

    first.dm().types("A1").await;

    assert!(!second.dm().latest().says("timed me out").has("Send Messages"));
}

#[tokio::test]
async fn permissions_that_have_just_looked_whole_are_not_blamed() {
    let table = Table::new().await;
    table.accept().await;
    table.ane.hides(FLEET).await;
    table.discord.lapse_tokens(table.ane.channel);
    table.discord.keep_failing(Some((&format!("/channels/{}", table.ane.channel), Fault::Refused)));

    table.ben.dm().types("ready").await;

    let told = [table.ane.dm().sees(), table.ben.dm().sees()].concat();
    assert!(told.iter().any(|seen| seen.has("Discord refuses my posts") && seen.has("/status")), "{told:#?}");
}

#[tokio::test]
async fn a_thread_is_not_tried_without_read_message_history() {
    let table = Table::new().await;
    table.discord.set_bot_permissions(table.ane.channel, u64::MAX >> 1 & !(8 | 1 << 16));

    table.accept_with("where:thread").await.says("by DM");

    assert_eq!(table.refusals(), 0);
}
