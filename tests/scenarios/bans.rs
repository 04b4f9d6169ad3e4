//! A player who has been banned from the server, and can still reach the bot.

use battleship_bot::testing::Fault;

use crate::support::in_process::InProcess;
use crate::support::{FLEET, Player, Table, rout};

/// Whether any version of any message that reached this person says `words`.
fn was_told(player: &Player, words: &str) -> bool {
    let mut received = player.person.received().into_iter().map(crate::support::Seen);
    received.any(|seen| seen.channel == player.channel && seen.has(words))
}

#[tokio::test]
async fn a_shot_from_their_dm_is_not_fired_and_they_resign() {
    let host = InProcess::new(&[]).await;
    let (_bots, table) = host.start_all().await;
    let (first, second) = table.begin().await;
    first.dm().types("J1").await;
    table.cleo.hears("fires at J1").await;
    second.fires("J2").await;
    first.dm().hears("fires at J2").await;

    first.person.ban(first.channel);
    first.dm().types("A1").await.says("no longer in that server");

    table.cleo.hears(&format!("{} resigned", first.name)).await.pictures("Carrier A1 to A5.");
    assert!(!was_told(&first.dm(), "fire at A1"));
    assert!(!was_told(&table.cleo, "fires at A1") && !was_told(second, "fires at A1"));
}

#[tokio::test]
async fn nor_in_a_match_that_is_played_by_dm() {
    let table = Table::new().await;
    table.accept_with("where:dms").await;
    for player in [table.ane.dm(), table.ben.dm()] {
        player.types("ready").await;
    }
    let (first, second) = if table.ane.dm().latest().has("Your turn") {
        (&table.ane, &table.ben)
    } else {
        (&table.ben, &table.ane)
    };
    first.dm().types("J1").await.says("You fire at J1");

    second.person.ban(second.channel);

    second.dm().types("A1").await.says("no longer in that server");
    first.dm().hears(&format!("{} resigned", second.name)).await;
    assert!(!was_told(&first.dm(), "fires at A1"));
}

#[tokio::test]
async fn the_shot_that_would_win_does_not() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for (player, cell) in rout(first, second).take(32) {
        player.fires(cell).await;
    }

    first.person.ban(first.channel);

    first.dm().types("E2").await.says("no longer in that server");
    table.cleo.latest().says(&format!("{} resigned", first.name));
}

#[tokio::test]
async fn a_pause_or_a_shot_from_another_server_is_refused_and_they_resign() {
    for is_a_pause in [true, false] {
        let table = Table::new().await;
        let (first, second) = table.begin().await;
        first.fires("J1").await;

        second.person.ban(second.channel);
        let answer = if is_a_pause {
            second.dm().types("pause").await
        } else {
            second.in_channel(table.discord.add_server(true)).types("/fire target:A1 match:1").await
        };

        answer.says("no longer in that server");
        table.cleo.latest().says(&format!("{} resigned", second.name));
        assert!(!was_told(first, "pause") && !was_told(first, "fires at A1"));
    }
}

#[tokio::test]
async fn they_can_neither_offer_a_rematch_there_nor_accept_one() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.dm().types("A1").await;
    second.resigns().await;
    let (ending, before) = (first.dm().latest(), table.channel().len());

    first.person.ban(first.channel);

    first.dm().presses(&ending, "Rematch").await.refuses("no longer in that server");
    assert_eq!(table.channel().len(), before);
    second.presses(&table.cleo.latest(), "Rematch").await.says("wants a rematch");
    first.dm().presses(&ending, "Rematch").await.refuses("no longer in that server");
    second.types("/fire target:A1 match:2").await.refuses("challenge");
}

#[tokio::test]
async fn discord_is_asked_only_about_a_move_from_outside_and_is_not_waited_for_long() {
    let table = Table::new().await;
    let is_asked = |request: &battleship_bot::testing::Exchange| request.route.contains("/members/");
    table.accept().await;
    for player in [table.ane.dm(), table.ben.dm()] {
        player.types(FLEET).await;
        player.types("ready").await;
    }
    let (first, second) = table.ane.in_firing_order(&table.ben).await;
    first.fires("A1").await;
    assert!(!table.discord.exchanges().iter().any(is_asked));

    table.discord.keep_failing(Some(("/members/", Fault::NoResponse)));
    let dm = second.dm();
    // With no word from Discord, play goes on.
    dm.types("J1").await.says("You fire at J1");
    table.cleo.hears("fires at J1").await;
    table.discord.keep_failing(Some(("/members/", Fault::ServerError)));
    first.dm().types("pause").await;
    dm.hears("asks for a pause").await;
}
