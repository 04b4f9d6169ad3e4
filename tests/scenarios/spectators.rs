use std::time::Duration;

use battleship_bot::testing::{Fault, Message, Person};

use crate::support::in_process::InProcess;
use crate::support::{FLEET, FLEET_CELLS, OPEN_WATER, Seen, Table, advance, report, soon, within};

#[tokio::test]
async fn one_dm_follows_a_match_from_its_placing_to_its_end() {
    let table = Table::new().await;
    let dm = table.cleo.dm();
    table.accept().await;
    table.cleo.types("/watch").await.refuses("sending match #1 to your DMs");
    dm.latest().says("still hiding their fleets");
    table.ane.hides(FLEET).await;
    table.ben.hides(FLEET).await;
    let (first, second) = table.ane.in_firing_order(&table.ben).await;

    for (shooter, cell) in [(first, "E1"), (second, "J1"), (first, "J2"), (second, "J3"), (first, "E2")] {
        shooter.fires(cell).await;
    }

    let view = dm.latest();
    view.says("fires at J3: miss").says("sinks the Destroyer").says(&format!("{}'s turn", second.name));
    view.says(&format!("{}: 2 of 3 hit (67%) · 5 ships afloat", first.name))
        .pictures("Destroyer E1 to E2, sunk");
    view.says("0 of 2 hit (0%) · 4 ships afloat");
    table.cleo.presses(&table.cleo.latest(), "Watch").await.refuses("already watching");
    second.presses(&table.channel().pop().unwrap(), "Watch").await.refuses("You're playing");
    second.resigns().await;
    let [end] = &dm.sees()[..] else { panic!("expected one message") };
    assert_eq!(end.says("resigned").pictures("Carrier A1 to A5").labels(), ["Replay", "Review"]);
}

#[tokio::test]
async fn stop_watching_ends_the_updates_and_frees_a_place() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__SPECTATORS_PER_MATCH", "1")]).await;
    let (first, _) = table.begin().await;
    let (dm, dan) = (table.cleo.dm(), table.cleo.beside("Dan"));
    table.cleo.types("/watch").await;
    dan.types("/watch").await.refuses("No more people can follow").control("Refresh");

    dm.presses(&dm.latest(), "Stop watching").await;
    first.fires("A1").await;

    assert!(dm.latest().says("stopped watching match #1").attachments.is_empty());
    dan.types("/watch").await;
    dan.dm().latest().says("fires at A1");
}

#[tokio::test]
async fn with_closed_dms_the_answer_becomes_a_private_view_to_refresh() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    table.cleo.person.set_dms_open(false);

    let view = table.cleo.presses(&table.cleo.latest(), "Watch").await;
    view.refuses("I couldn't DM you").pictures("grid");
    first.fires("A1").await;

    assert_eq!(table.cleo.presses(&view, "Refresh").await.says("fires at A1").id, view.id);
    assert_eq!(table.refusals(), 1);
}

#[tokio::test]
async fn one_board_catches_a_newcomer_up_with_a_match_that_began_here() {
    let table = Table::new().await;
    let thread = table.accept_with("where:thread mode:salvo").await.id;
    let (ane, ben) = (table.ane.in_channel(thread), table.ben.in_channel(thread));
    ane.hides(FLEET).await;
    ben.hides(FLEET).await;
    ane.in_firing_order(&ben).await.0.fires("A1-A5").await;

    let board = table.cleo.types_for_all("/board").await;

    board[0].says("Ane vs Ben · match #1").says("Salvo · 10×10").says("Carrier sunk!").says("🇦💀💀");
    assert!(board[1].says("with 4 shots").has_grid());
    table.cleo.presses(&board[1], "Watch").await;
    table.cleo.dm().latest().says(&format!("in <#{thread}>"));
}

#[tokio::test]
async fn a_spectator_outlives_a_crash_and_a_lost_response_with_one_message() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    let dm = table.cleo.dm();
    table.discord.fail_next(&format!("POST /channels/{}", dm.channel), Fault::LostResponse);
    table.cleo.types("/watch").await;
    dm.hears("no shots yet").await;

    host.crash(&mut bot).await;
    first.fires("A1").await;
    second.resigns().await;

    dm.hears("resigned").await;
    assert_eq!(dm.sees().len(), 1);
}

/// No time is skipped here, so Discord's rate limits bind as they really would.
#[tokio::test]
async fn a_hundred_spectators_hold_up_no_player_and_all_end_on_the_final_position() {
    const SHOTS: usize = 12;

    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let (discord, start) = (&table.discord, table.cleo.latest());
    let crowd: Vec<_> = (0..100).map(|number| discord.add_person(&format!("S{number}"))).collect();
    let latest = |person: &Person| person.sees(person.dm()).into_iter().rfind(Message::is_from_bot).map(Seen);
    let shows = |person: &Person, words: &str| latest(person).is_some_and(|seen| seen.has(words));
    let all_show = async |words: &str| {
        let waiting = async {
            while !crowd.iter().all(|person| shows(person, words)) {
                advance(Duration::from_millis(200)).await;
            }
        };
        within(Duration::from_mins(3), words, waiting).await;
    };
    for person in &crowd {
        person.press(start.id, "watch:1", None).unwrap();
    }

    // A new match's fleets need DMs opened too, and do not wait for the crowd's.
    let [dan, eva] = ["Dan", "Eva"].map(|name| discord.add_person(name));
    advance(Duration::from_secs(11)).await;
    let challenge = dan.run(table.cleo.at("games").channel, "/challenge").unwrap();
    eva.press(
        soon("a challenge", discord.wait_for(|| discord.answers(challenge).pop())).await.id,
        "accept:2",
        None,
    )
    .unwrap();
    soon("their fleets", discord.wait_for(|| latest(&dan).zip(latest(&eva)))).await;
    assert!(crowd.iter().filter_map(latest).count() < 50);
    all_show("no shots yet").await;

    let edits = || {
        discord
            .history_from(0)
            .iter()
            .filter(|message| message.edits > 0 && message.content.contains("ships afloat"))
            .count()
    };
    let mut most_ahead = 0;
    for turn in 0..SHOTS {
        let (shooter, other, cell) = if turn % 2 == 0 {
            (first, second, FLEET_CELLS[turn])
        } else {
            (second, first, OPEN_WATER[turn])
        };
        let (before, told) = (edits(), format!("{} fires at {cell}", shooter.name));
        shooter.person.say(shooter.person.dm(), cell, None).unwrap();
        let is_told = || {
            shows(&shooter.person, "You fire")
                && table.channel().iter().any(|seen| seen.has(&told))
                && (turn == 0 || shows(&other.person, &told))
        };
        soon("the players to be told", discord.wait_for(|| is_told().then_some(()))).await;
        most_ahead = most_ahead.max(edits() - before);
        // The first two shots also clear what placing left, which together could fill one token's limit.
        advance(Duration::from_millis(if turn == 0 { 2500 } else { 1200 })).await;
    }
    second.person.press(table.grid_of(first).id, &format!("resign:1:t{SHOTS}"), None).unwrap();
    all_show("resigned").await;

    report(&format!(
        "100 spectators, {SHOTS} shots: {} edits, at most {most_ahead} while a player waited",
        edits()
    ));
    assert!(most_ahead < 50 && edits() < SHOTS * crowd.len() / 2);
    // Only the last edits that tidy the channel come close enough together to reach a limit.
    let tidying = format!("/channels/{}/messages/", start.channel);
    let refused =
        discord.exchanges().into_iter().find(|each| each.status >= 400 && !each.route.starts_with(&tidying));
    assert!(refused.is_none(), "{refused:?}");
    for person in &crowd {
        assert_eq!(person.sees(person.dm()).len(), 1);
        latest(person).unwrap().pictures(&format!("Latest: {}", FLEET_CELLS[SHOTS - 2]));
    }
}

#[tokio::test]
async fn a_spectator_reaches_her_match_from_her_dm_and_its_replay_for_good() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (dm, (first, second)) = (table.cleo.dm(), table.begin().await);
    first.fires("A1").await;
    table.cleo.types("/watch").await;
    let live = dm.hears("fires at A1").await;
    host.crash(&mut bot).await;

    dm.types("board").await.says("match #1");
    dm.types("/matches").await.says("#1 Ane vs Ben");
    dm.types("/replay").await.says("isn't over");
    dm.types("stop").await.says("stopped watching");
    dm.waits_until("its message to say so", || dm.sees()[0].id == live.id && dm.sees()[0].has("stopped"))
        .await;
    dm.types("stop").await.says("aren't watching");
    dm.types("/board match:1").await.says("can't find that match");

    table.cleo.types("/watch").await;
    second.resigns().await;
    let ending = dm.hears("resigned").await;
    dm.types("/replay").await.says("match #1");
    dm.types("/matches").await.says("won");
    host.stop(&mut bot).await;
    let _bot = host.start().await;
    dm.presses(&dm.presses(&ending, "Replay").await, "Step through").await.says("Before the first shot");
    dm.sends_id(&ending, "steps:1", None).await.refuses("no longer going");
}

#[tokio::test]
async fn a_spectator_whose_message_cannot_be_edited_is_sent_a_new_one() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    table.cleo.types("/watch").await;
    let view = table.cleo.dm().hears("no shots yet").await;
    table.discord.keep_failing(Some(("PATCH", Fault::Refused)));

    first.fires("A1").await;

    assert_ne!(table.cleo.dm().hears("fires at A1").await.id, view.id);
}

#[tokio::test]
async fn a_crash_just_after_a_spectator_is_sent_a_new_message_leaves_that_one_up_to_date() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (dm, (first, second)) = (table.cleo.dm(), table.begin().await);
    table.cleo.types("/watch").await;
    advance(Duration::from_secs(1)).await;
    table.discord.fail_next(&format!("PATCH /channels/{}", dm.channel), Fault::Refused);
    first.person.run(first.channel, "/fire A1").unwrap();
    soon("a new message", table.discord.wait_for(|| (dm.sees().len() == 2).then_some(()))).await;
    host.crash(&mut bot).await;

    second.resigns().await;

    assert_eq!(dm.hears("resigned").await.id, dm.latest().id);
}

#[tokio::test(flavor = "multi_thread")]
async fn no_one_is_told_that_they_are_watching_until_that_is_saved() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    table.begin().await;
    let mut other = host.store_client().await;
    table.cleo.types("/preferences pings:false").await;
    other.lock().await;

    for _ in 0..2 {
        table.cleo.types("/watch").await.refuses("still saving");
    }

    table.cleo.hears("couldn't save").await;
    other.unlock().await;
}
