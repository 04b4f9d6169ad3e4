//! `/status`.

use battleship_bot::testing::Fault;

use crate::support::{Table, poll};

#[tokio::test]
async fn it_tells_a_manager_the_version_what_the_bot_may_do_and_that_clocks_run() {
    let table = Table::new().await;
    let status = poll("clocks", async || {
        Some(table.cleo.types("/status").await).filter(|it| it.has("Clocks are running"))
    })
    .await;
    status.refuses(env!("CARGO_PKG_VERSION")).says("✅ Attach Files").says("Nothing has failed");
    assert!(!status.has("❌"));

    table.discord.set_bot_permissions(table.cleo.channel, 1 << 10 | 1 << 11 | 1 << 35 | 1 << 38);

    let status = table.cleo.types("/status").await;
    status
        .says("✅ Send Messages")
        .says("❌ Attach Files")
        .says("❌ Read Message History")
        .says("Edit Channel");
    assert!(table.ane.person.run(table.ane.channel, "/status").is_err());
    let asked = table.ane.person.run_by_override(table.ane.channel, "status").unwrap();
    table.ane.answers_to(asked).await[0].refuses("Manage Server");
}

#[tokio::test]
async fn it_says_why_clocks_are_stopped_and_what_stops_posts_besides_permissions() {
    let table = Table::new().await;
    table.store().set_read_only(true).await;
    table.ane.types("/challenge").await.refuses("couldn't save");
    poll("clocks", async || {
        table.cleo.types("/status").await.has("Clocks are stopped, as I can't save").then_some(())
    })
    .await;

    let in_thread = table.cleo.at("side-table");
    table.discord.make_private(in_thread.channel);
    in_thread.types("/status").await.says("mention me there");
    table.discord.time_out_bot();
    table.cleo.types("/status").await.says("timed me out").says("Nothing has failed");
}

#[tokio::test]
async fn it_lists_what_has_lately_failed_in_this_server_alone() {
    let table = Table::new().await;
    let elsewhere = table.cleo.in_channel(table.discord.add_server(true));
    table.ben.person.set_dms_open(false);
    let (first, _) = table.begin().await;
    table.ben.person.set_dms_open(true);
    for _ in 0..2 {
        table.discord.fail_next("/callback", Fault::Malformed);
        table.ane.at("games").types("/help").await;
    }
    table.discord.set_bot_permissions(first.channel, 0);
    table.goes_quiet();
    first.person.say(first.person.dm(), "A1", None).unwrap();
    first
        .waits_until("the refusal", || {
            table
                .discord
                .exchanges()
                .iter()
                .any(|it| it.status == 403 && it.route.contains(&first.channel.to_string()))
        })
        .await;

    let status = table.cleo.at("games").types("/status").await;

    status.says(&format!("<#{}>", first.channel)).says("Missing Access").says("Invalid Form Body").says("×2");
    assert!(!status.has("50007") && !status.has("Sink"), "{}", status.content);
    elsewhere.types("/status").await.says("Nothing has failed");
}

#[tokio::test]
async fn where_the_bot_is_no_member_it_gives_the_invite_link_and_ticks_no_permission() {
    let table = Table::new().await;
    let (channel, ane) = (table.discord.add_server(false), &table.ane);
    ane.person.set_permissions(1 << 5);

    let status = ane.answers_to(ane.person.run_by_override(channel, "status").unwrap()).await.remove(0);

    assert!(!status.refuses("not a member").says("&scope=bot").has("✅"));
    assert_eq!(table.refusals(), 0);
}
