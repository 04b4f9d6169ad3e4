//! **Give time** and **Pause**.

use regex::Regex;

use crate::support::in_process::InProcess;
use crate::support::{FLEET, Player, Seen, Table};

fn deadline(seen: &Seen) -> u64 {
    Regex::new("<t:([0-9]+):R>").unwrap().captures(&seen.content).unwrap()[1].parse().unwrap()
}

fn pings(table: &Table) -> usize {
    table.discord.history_from(0).iter().filter(|it| it.edits == 0).map(|it| it.pinged.len()).sum()
}

async fn pauses(player: &Player) -> Seen {
    let console = player.sees().into_iter().rfind(Seen::is_console).unwrap();
    player.taps(&player.taps(&console, "More").await, "Pause").await
}

#[tokio::test]
async fn given_time_shows_wherever_the_deadline_does_and_pings_no_one() {
    let table = Table::timed().await;
    let (first, second) = table.begin().await;
    let waiting = first.taps_cell(&first.latest(), "A1").await;
    let (aiming, before) = (second.taps(&second.latest(), "J").await, pings(&table));

    let given = first.presses(&waiting, "Give time").await;

    assert!((599..=601).contains(&(deadline(&given) - deadline(&waiting))) && given.id == waiting.id);
    let told = second.latest();
    assert_eq!((told.says("time was added").id, &told.components), (aiming.id, &aiming.components));
    second.sends_id(&told, "time:1", None).await.refuses("only your opponent can give time");
    assert_eq!(pings(&table), before);

    second.dm().types("J1").await;
    first.taps_cell(&first.latest(), "A2").await;
    let turn = second.dm().latest();
    first.presses(&first.latest(), "Give time").await;
    assert_eq!(second.dm().latest().says("time was added").id, turn.id);
}

#[tokio::test]
async fn time_is_given_from_the_reminder_which_then_shows_it_and_goes_once_answered() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "8s")]).await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    let reminder = table.cleo.hears("still your turn").await;

    first.presses(&reminder, "Give time").await.refuses(&format!("You gave {} more time", second.name));

    assert_eq!(table.cleo.latest().says("time was added").id, reminder.id);
    table.grid_of(second).says("time was added");
    second.fires("A1").await;
    assert!(table.channel().iter().all(|seen| seen.id != reminder.id));
}

#[tokio::test]
async fn an_agreed_pause_moves_the_match_to_a_thread_and_frees_the_channel_even_through_a_restart() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    first.taps_cell(&first.hears("Your turn").await, "A1").await;
    pauses(first).await.says("a pause was asked for");
    let request = second.latest();
    assert!(
        request.below_the_grid().contains("asks for a pause")
            && request.offers().ends_with("More Accept Decline")
    );
    assert!(table.cleo.latest().has_grid(), "someone who is looking needs no ping");
    first.sends_id(&first.latest(), "pause:1:yes", None).await.refuses("your own request");
    table.cleo.sends_id(&table.cleo.latest(), "pause:1:yes", None).await.refuses("not playing");
    host.stop(&mut bot).await;
    let _bot = host.start().await;

    second.presses(&request, "Accept").await.refuses("each turn may take 24 hours");

    let card = table.cleo.hears("played in <#").await;
    let [first, second] = [first, second].map(|player| player.in_channel(card.says("Paused").id));
    let call = second.hears("your turn").await;
    call.says("24 hours a turn").says("Deadline").pings(&[&table.ane, &table.ben]);
    assert!(call.has_grid() && second.sees().len() == 1);
    table.cleo.waits_until("the channel to be tidied", || table.channel().len() == 2).await;
    second.aims(&call, "J1").await.says("You fire at J1");
    table.cleo.accepted_by(&table.cleo.beside("Dan")).await.says("Hide your fleets");
    first.resigns().await;
    first.presses(&first.hears("resigned.").await, "Rematch").await;
    assert!(!table.cleo.hears("wants a rematch").await.says("10 minutes a turn").has("thread"));
}

#[tokio::test]
async fn a_pause_is_asked_once_a_turn_follows_a_player_to_their_dm_and_can_move_the_match_there() {
    let table = Table::new().await;
    table.discord.set_bot_permissions(table.ane.channel, 1 << 10 | 1 << 11 | 1 << 15);
    let (first, second) = table.begin().await;
    pauses(first).await;
    let declined = second.presses(&second.latest(), "Decline").await;
    assert!(declined.is_console() && !declined.has("pause"));
    table.cleo.latest().says("declined your pause").pings(&[first]);
    pauses(first).await.refuses("once a turn");
    first.dm().types("A1").await;
    assert!(table.cleo.latest().has_grid() && !table.channel().iter().any(|seen| seen.has("declined")));
    second.dm().types("pause").await.says("a pause was asked for");
    assert!(
        first
            .dm()
            .presses(first.dm().latest().says("asks for a pause"), "Accept")
            .await
            .says("paused")
            .is_console()
    );
    second.dm().hears("accepted your pause").await;

    table.cleo.latest().says("played by DM").says("couldn't open a thread");
    second.dm().hears("Your turn").await.says("by DM").says("paused");
    second.dm().types("pause").await.says("already on the daily clock");
    second.dm().types("A1").await;
    assert!(table.grids().is_empty() && second.sees_privately().is_empty());
}

#[tokio::test]
async fn the_computer_agrees_to_a_pause_and_takes_one_in_place_of_a_win_on_time() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "4s")]).await;
    for (player, waits) in [(table.ane.clone(), true), (table.ben.at("games"), false)] {
        player.types("/solo level:cadet").await;
        player.hides(FLEET).await;
        player.fires("A1").await;
        if !waits {
            pauses(&player).await.says("is paused");
        }

        let thread = player.in_channel(player.hears("played in <#").await.says("Paused").id);

        thread.hears("Cadet fires at").await.control("Fire");
        thread.sees()[0].pings(&[&player]);
        thread.fires("A2").await.says("fires at A2");
        thread.resigns().await;
        let rematch = thread.presses(&thread.hears("resigned.").await, "Rematch").await;
        assert_eq!(rematch.says("Hide your fleet").channel, thread.channel);
        assert!(!rematch.is_ephemeral());
    }
}

#[tokio::test]
async fn without_tidying_a_call_shows_given_time_and_a_pause_brings_a_card_and_a_grid() {
    let table = Table::new().await;
    table.cleo.types("/settings tidy:false").await;
    let (first, second) = table.begin().await;
    let call = table.cleo.latest();
    second.sends_id(&call, "time:1", None).await;
    assert_eq!(table.cleo.latest().says("time was added").id, call.id);

    pauses(first).await;
    second.presses(&second.latest(), "Accept").await;
    let card = table.cleo.latest();
    assert_ne!(card.says("Paused").id, call.id);
    assert!(first.in_channel(card.id).latest().has_grid());
}

#[tokio::test]
async fn a_turn_that_is_paused_after_its_reminder_gets_another() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "4s"), ("BATTLESHIP_CLOCKS__DAILY", "6s")]).await;
    table.ane.types("/solo level:cadet").await;
    table.ane.hides(FLEET).await;
    table.ane.fires("A1").await;
    table.ane.hears("still your turn").await;

    let thread = table.ane.in_channel(table.ane.hears("played in <#").await.id);

    thread.hears("still your turn").await.pings(&[&table.ane]);
}

#[tokio::test]
async fn an_asker_is_pinged_when_their_request_lapses_and_an_opponent_who_is_away_is_pinged_to_answer() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.taps_cell(&first.latest(), "A1").await;
    pauses(first).await;
    second.taps_cell(&second.latest(), "J1").await;
    assert!(table.cleo.latest().says("No pause").pings(&[first]).has_grid());
    assert!(first.latest().says("No pause").is_console());

    table.discord.skip(std::time::Duration::from_secs(90));
    assert!(!pauses(first).await.has("No pause"));
    table.cleo.latest().says("asked for a pause").pings(&[second]);
    assert!(second.latest().says("asks for a pause").is_console());
}
