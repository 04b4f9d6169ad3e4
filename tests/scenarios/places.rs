//! Matches that are played in a thread or by DM, and in channels of other kinds.

use battleship_bot::testing::Fault;

use crate::support::{FLEET, Player, Seen, Table, rout};

const WITHOUT_THREADS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38;

/// Both hide their fleets in the thread that was opened under `card`. Gives them there, in firing order.
async fn begin_under(card: &Seen, one: &Player, other: &Player) -> (Player, Player) {
    let (one, other) = (one.in_channel(card.id), other.in_channel(card.id));
    one.hides(FLEET).await;
    other.hides(FLEET).await;
    let (first, second) = one.in_firing_order(&other).await;
    (first.clone(), second.clone())
}

async fn begin_by_dm(table: &Table) -> (Player, Player) {
    let (ane, ben) = (table.ane.dm(), table.ben.dm());
    ane.hides(FLEET).await;
    ben.hides(FLEET).await;
    if ane.latest().has("You fire first") { (ane, ben) } else { (ben, ane) }
}

#[tokio::test]
async fn a_whole_match_in_a_thread_leaves_the_channel_its_start_and_its_result() {
    let table = Table::new().await;
    let card = table.accept_with("where:thread").await;
    let thread = table.cleo.in_channel(card.id);
    card.says(&format!("played in <#{}>", card.id));
    thread.latest().says("this thread is for your match").pings(&[&table.ane, &table.ben]);
    table.ane.dm().latest().says(&format!("in <#{}>", card.id));
    let (first, second) = begin_under(&card, &table.ane, &table.ben).await;

    for (shooter, cell) in rout(&first, &second) {
        assert_eq!(shooter.fires(cell).await.says(&format!("fires at {cell}")).channel, card.id);
    }

    thread.latest().says(&format!("{} wins", first.name)).reveals("sunk");
    let [start, result] = &table.channel()[..] else { panic!("{:#?}", table.channel()) };
    assert!(start.labels().is_empty());
    result.says(&format!("{} wins", first.name)).says(&format!("in <#{}>", card.id)).pings(&[]);
    let ending = thread.latest();
    first.presses(&ending, "Rematch").await.says("offering your rematch");
    second.presses(&ending, "Rematch").await;
    assert!(!table.cleo.latest().says("match #2").says("played in <#").has(&card.id.to_string()));
}

#[tokio::test]
async fn a_taken_channel_sends_the_next_match_to_a_thread_or_else_to_the_dms() {
    let table = Table::new().await;
    table.accept().await;
    let dan = table.cleo.beside("Dan");

    let card = table.cleo.accepted_by(&dan).await;
    let (first, _) = begin_under(&card, &table.cleo, &dan).await;
    first.fires("A1").await.says("hit!");

    table.discord.set_bot_permissions(dan.channel, WITHOUT_THREADS);
    dan.accepted_by(&table.ben).await.says("played by DM").says("the channel had a match");
    dan.dm().latest().says("Match #3 vs Ben, by DM").says("the channel had a match");
    assert_eq!(table.refusals(), 0);
    dan.in_channel(card.id).accepted_by(&table.ane.in_channel(card.id)).await.says("played by DM");
}

#[tokio::test]
async fn a_thread_is_opened_once_whatever_befalls_the_request_and_a_refusal_means_the_dms() {
    for fault in [Fault::ServerError, Fault::RateLimited, Fault::LostResponse] {
        let table = Table::new().await;
        table.discord.fail_next("/threads", fault);
        table.accept_with("where:thread").await.says("played in <#");
    }
    let table = Table::new().await;
    let challenge = table.ane.types("/challenge where:thread").await;
    table.discord.set_bot_permissions(challenge.channel, WITHOUT_THREADS);

    let card = table.ben.presses(&challenge, "Accept").await;

    assert_eq!(card.says("played by DM").labels(), ["Place privately", "Fire", "Board", "Watch"]);
    table.ane.dm().latest().says("by DM because I couldn't open a thread");
    table.ben.types("/challenge where:thread").await.says("by DM because I couldn't open a thread");
}

#[tokio::test]
async fn a_daily_match_prefers_a_thread_and_stays_where_there_can_be_none() {
    let table = Table::new().await;
    table.ane.types("/challenge clock:daily").await.says("in a thread");
    assert!(!table.ben.types("/challenge clock:daily where:here").await.has("in a thread"));
    table.discord.set_bot_permissions(table.cleo.channel, WITHOUT_THREADS);
    assert!(!table.cleo.types("/challenge clock:daily").await.has("It will be played"));
}

#[tokio::test]
async fn a_whole_match_by_dm_takes_no_channel_and_the_channel_hears_its_start_and_its_result() {
    let table = Table::new().await;
    table.accept_with("where:dms").await;
    let (first, second) = begin_by_dm(&table).await;
    second.latest().says(&format!("{} fires first", first.name));
    assert_eq!(table.channel()[0].labels(), ["Place privately", "Fire", "Board", "Watch"]);

    for (shooter, cell) in rout(&first, &second) {
        shooter.types(cell).await.says(&format!("You fire at {cell}"));
        let other = if shooter.name == first.name { &second } else { &first };
        other.latest().says(&format!("{} fires at {cell}", shooter.name));
    }

    second.latest().reveals("sunk");
    let [_, result] = &table.channel()[..] else { panic!("{:#?}", table.channel()) };
    result.says(&format!("{} wins", first.name)).says("by DM").reveals("sunk").pings(&[]);
    first.presses(&first.latest(), "Rematch").await;
    second.presses(second.latest().says("wants a rematch"), "Rematch").await;
    first.latest().says("Hide your fleet").says("Match #2");
}

#[tokio::test]
async fn with_closed_dms_a_match_by_dm_is_played_from_its_start_message_beside_the_channels_own() {
    let table = Table::new().await;
    for player in [&table.ane, &table.ben] {
        player.person.set_dms_open(false);
    }
    let card = table.accept_with("where:dms").await;
    table.cleo.accepted_by(&table.cleo.beside("Dan")).await.says("Hide your fleets");
    for player in [&table.ane, &table.ben] {
        player.presses(&card, "Place privately").await.says("Match #1").says("across match:1`");
        player.hides(&format!("{FLEET} match:1")).await;
    }
    let call = table.cleo.latest();
    let (first, second) =
        if call.pinged == [table.ane.id()] { (&table.ane, &table.ben) } else { (&table.ben, &table.ane) };
    call.says("`/fire B7 match:1`");

    assert!(first.aims(&card, "A1").await.says("You fire at A1").is_ephemeral());
    table.cleo.latest().says("fires at A1: hit!").says("It's your turn").says("Deadline").pings(&[second]);
    assert!(second.fires("B7").await.says("You fire at B7").is_ephemeral());
    first.fires("A2 match:1").await;

    assert!(table.channel().iter().all(|seen| !seen.has("fires at A1")), "a call goes once it is answered");

    assert!(table.channel().iter().all(|seen| !seen.has_grid()));
    first.presses(&card, "Place privately").await.says("Your fleet");
}

#[tokio::test]
async fn a_forum_post_and_a_voice_channels_chat_are_channels_that_overflow_to_the_dms() {
    let table = Table::new().await;
    for channel in [table.discord.add_forum_post(), table.discord.add_voice_channel()] {
        let [ane, ben, cleo] = [&table.ane, &table.ben, &table.cleo].map(|player| player.in_channel(channel));
        let (first, second) = ane.begins_with(&ben).await;
        table.goes_quiet();
        first.dm().types("A1").await;
        cleo.latest().says("fires at A1").pings(&[second]);
        cleo.accepted_by(&cleo.beside(if channel % 2 == 0 { "Dan" } else { "Eva" }))
            .await
            .says("played by DM");
        second.resigns().await;
    }
    assert_eq!(table.refusals(), 0);

    let voice = table.discord.add_voice_channel();
    table.discord.set_bot_permissions(voice, WITHOUT_THREADS);
    table.ane.in_channel(voice).types("/challenge").await.says("give me Connect");
}

#[tokio::test]
async fn a_threads_match_goes_on_by_dm_when_the_thread_or_its_channel_is_deleted() {
    for takes_the_channel in [false, true] {
        let table = Table::new().await;
        let card = table.accept_with("where:thread").await;
        let (first, second) = begin_under(&card, &table.ane, &table.ben).await;
        first.fires("A1").await;

        table.discord.delete_channel(if takes_the_channel { card.channel } else { card.id });

        second.dm().hears("channel was deleted").await.says("Your turn");
        second.dm().resigns().await;
        assert_eq!(table.channel().iter().any(|seen| seen.has("resigned")), !takes_the_channel);
        assert_eq!(table.refusals(), 0);
    }
}

#[tokio::test]
async fn a_moderator_calls_off_a_match_that_began_here_by_its_number_and_from_nowhere_else() {
    let table = Table::new().await;
    let card = table.cleo.presses(&table.ane.types("/challenge where:thread").await, "Accept").await;
    let abroad = table.cleo.in_channel(table.discord.add_server(true));

    table.cleo.types("/abort").await.refuses("`match` option");
    abroad.types("/abort match:1").await.refuses("from its own channel");
    assert_eq!(table.cleo.is_offered("/abort match:").await, ["1"]);
    table.cleo.types("/abort match:#1").await.says("You ended match #1");

    for place in [table.ben.clone(), table.ben.in_channel(card.id)] {
        place.latest().says("A moderator called off");
    }
}

#[tokio::test]
async fn with_the_thread_gone_and_their_dms_closed_a_player_is_called_where_the_match_began() {
    let table = Table::new().await;
    let card = table.accept_with("where:thread").await;
    let (first, second) = begin_under(&card, &table.ane, &table.ben).await;
    second.person.set_dms_open(false);
    table.discord.delete_channel(card.id);

    first.dm().types("A1").await;

    let call = table.cleo.latest();
    call.says("fires at A1").pings(&[&second]);
    second.in_channel(card.channel).aims(&call, "J1").await.says("You fire at J1");
}

#[tokio::test]
async fn a_shot_for_the_channels_match_that_has_just_ended_does_not_fall_into_a_thread() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let card = first.accepted_by(&table.cleo).await;
    let (starter, _) = begin_under(&card, first, &table.cleo).await;
    if starter.name == "Cleo" {
        starter.fires("J1").await;
    }
    second.resigns().await;

    first.fires("B7").await.refuses("That match is over").says("add `match:2`");
    table.goes_quiet();
    first.fires("B7").await.says("You fire at B7");
}

#[tokio::test]
async fn board_shows_the_live_match_that_began_here_and_not_ones_own_that_is_over() {
    let table = Table::new().await;
    table.begin().await.0.resigns().await;
    table.cleo.beside("Dan").presses(&table.cleo.types("/challenge where:dms").await, "Accept").await;

    table.ane.types("/board").await.says("Dan");
}
