//! The built binary, killed and started again.

use std::time::Duration;

use battleship_bot::testing::Fault;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{FLEET, Seen, advance, soon};

#[tokio::test]
async fn a_match_goes_on_through_a_crash_in_every_phase_and_its_old_buttons_work() {
    let host = Host::new(&[]).await;
    let (mut process, table) = host.start().await;
    table.cleo.types("/settings style:paper").await;
    table.ben.types("/preferences style:words").await;
    let challenge = table.ane.types("/challenge opponent:@Ben").await;
    host.crash(&mut process).await;

    table.ben.presses(&challenge, "Accept").await.says("match #1");
    table.ane.dm().hears("Hide your fleet").await;
    let panel = table.ane.dm().types(FLEET).await;
    table.ben.hides(FLEET).await;
    host.crash(&mut process).await;

    table.ane.dm().presses(&panel, "Ready").await.says("The battle began");
    let (first, second) = table.ane.in_firing_order(&table.ben).await;
    let shot = first.fires("E1").await;
    host.crash(&mut process).await;

    first.fires("E2").await.refuses(&format!("{}'s turn", second.name));
    second.aims(&shot, "J1").await;
    first.fires("E2").await.says("sinks the Destroyer").says("E # # .");
    table.ben.types("/board").await.says("Carrier A1 to A5.");
    first.resigns().await;
    let ending = table.cleo.hears("resigned").await;
    assert_eq!(process.terminate().await.code, Some(0));
    let (shown, _process) = (table.channel().len(), host.start().await);

    second.sends_id(&ending, "board:1", None).await.says("resigned");
    second.presses(&second.presses(&ending, "Rematch").await, "Cancel").await;
    assert_eq!(table.channel().len(), shown + 1, "after a clean stop, nothing is said twice");
    first.presses(&table.cleo.types("/challenge").await, "Accept").await.says("match #3");
}

#[tokio::test]
async fn what_was_saved_but_not_yet_shown_is_shown_after_a_crash() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    table.discord.keep_failing(Some(("POST /channels", Fault::ServerError)));
    first.person.say(first.person.dm(), "A1", None).unwrap();
    soon(
        "a try",
        table
            .discord
            .wait_for(|| table.discord.exchanges().iter().any(|each| each.status == 502).then_some(())),
    )
    .await;

    host.kill(&mut bot).await;
    table.discord.keep_failing(None);
    let _bot = host.start().await;

    // The shooter's grid comes first, and then the call.
    let is_the_call = |seen: &Seen| seen.has("fires at A1: hit!") && seen.pinged == [second.id()];
    second.waits_until("the call", || table.channel().iter().any(is_the_call)).await;
    first.dm().hears("You fire at A1").await;
}

#[tokio::test]
async fn an_event_repeated_after_a_crash_gets_no_answer_and_changes_nothing() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    table.accept().await;
    let shuffle = table.ane.person.run(table.ane.channel, "/place ships:shuffle").unwrap();
    let panel = table.ane.answers_to(shuffle).await.remove(0);
    host.crash(&mut bot).await;

    table.discord.repeat_event(shuffle);

    table.ane.types("/help").await;
    table.ane.presses(&panel, "Ready").await.says("You're ready");
}

#[tokio::test]
async fn a_move_that_was_told_it_did_not_count_does_not_count_when_repeated_after_a_crash() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (first, _) = table.begin().await;
    let mut other = host.store_client().await;
    other.freeze(None).await;
    let shot = first.person.run(first.channel, "/fire A1").unwrap();
    first.answers_to(shot).await[0].refuses("it didn't count");
    other.thaw().await;
    host.crash(&mut bot).await;

    table.discord.repeat_event(shot);

    first.types("/help").await;
    first.fires("J1").await.says("🇦🟦");
}

#[tokio::test]
async fn the_time_that_the_bot_was_away_is_given_back_and_the_clock_then_runs_on() {
    let host = InProcess::new(&[("BATTLESHIP_CLOCKS__NORMAL", "4s")]).await;
    let (mut bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;

    host.kill(&mut bot).await;
    advance(Duration::from_secs(5)).await;
    let _bot = host.start().await;

    // A reminder is given only while there is time left.
    table.cleo.hears("still your turn").await.pings(&[second]);
    table.cleo.hears(&format!("<@{}> ran out of time", second.id())).await;
}

#[tokio::test]
async fn a_server_that_removed_the_bot_while_it_was_away_has_its_matches_called_off() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    table.begin().await;
    host.kill(&mut bot).await;

    table.discord.lose_server(table.ane.channel, false);
    let _bot = host.start().await;

    table.ane.dm().hears("I was removed from the server").await;
}

#[tokio::test]
async fn sigterm_waits_for_a_move_that_is_being_saved_and_answers_it() {
    let host = Host::new(&[]).await;
    let (mut process, table) = host.start().await;
    let (first, _) = table.begin().await;
    let mut other = host.store_client().await;
    other.lock().await;
    first.person.run(first.channel, "/fire A1").unwrap();
    first.hears("still saving").await;

    let unlock = async {
        table.discord.wait_for(|| (!table.discord.is_connected()).then_some(())).await;
        other.unlock().await;
    };
    let (exit, ()) = tokio::join!(process.terminate(), unlock);

    assert_eq!(exit.code, Some(0));
    table.cleo.latest().says("fires at A1: hit!");
}

#[tokio::test]
async fn with_few_logins_left_a_start_waits_and_a_bot_that_keeps_reconnecting_stops() {
    let host = Host::new(&[]).await;
    host.discord.leave_logins(50);
    let mut process = host.spawn();
    crate::support::poll("the warning", async || {
        process.output().contains("this start waits 86400 s").then_some(())
    })
    .await;
    assert!(process.terminate().await.code == Some(0) && !host.discord.is_connected());

    host.discord.leave_logins(1000);
    let (mut process, table) = host.start().await;
    table.ane.types("/help").await;
    host.discord.leave_logins(20);
    host.discord.invalidate_sessions();

    let exit = process.exit().await;
    assert!(exit.code == Some(1) && exit.output.contains("logins are nearly used up"), "{}", exit.output);
}
