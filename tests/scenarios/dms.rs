use crate::support::{FLEET, Table, rout};

#[tokio::test]
async fn a_shot_from_the_dms_takes_at_most_three_messages_and_one_question_and_the_channel_gets_every_grid() {
    let table = Table::new().await;
    table.cleo.types("/settings tidy:false").await;
    let (first, second) = table.begin().await;

    for (turn, (shooter, cell)) in rout(first, second).enumerate() {
        let line = if turn % 3 == 0 { format!("/fire {cell}") } else { cell.to_lowercase() };
        table.goes_quiet();
        let requests = table.requests_for(shooter.dm().types(&line)).await;

        let (questions, messages): (Vec<_>, Vec<_>) =
            requests.iter().filter(|it| it.method != "DELETE").partition(|it| it.route.contains("/members/"));
        assert!(requests.len() <= 6, "and each DM loses its old console");
        assert_eq!((questions.len(), messages.len()), (1, if turn == 0 { 2 } else { 3 }));
        shooter.dm().latest().says(&format!("You fire at {cell}"));
        assert_eq!(
            table.cleo.latest().says(&format!("{} fires at {cell}", shooter.name)).has_grid(),
            cell != "E2"
        );
    }
    second.dm().latest().says(&format!("{} wins", first.name)).reveals("sunk");
}

#[tokio::test]
async fn turn_notices_follow_the_player() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.dm().types("J1").await;
    assert!(second.latest().says("fires at J1").is_console());

    second.fires("A1").await.pings(&[]);
    first.dm().latest().says("fires at A1: hit!").says("Carrier hit 1/5").says("🇯💦🟦").says("Your turn");

    first.fires("J2").await;
    let last = first.dm().latest();
    last.says(&format!("Match #1 went on in <#{}>", first.channel));
    second.fires("A2").await;
    assert!(first.latest().says("fires at A2").is_console() && first.dm().latest().id == last.id);
}

#[tokio::test]
async fn a_turn_notice_that_cannot_be_delivered_becomes_a_ping_in_the_channel() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.dm().types("J1").await;
    first.person.set_dms_open(false);

    second.fires("A1").await;

    table.cleo.latest().says("I couldn't DM you. It's your turn").pings(&[first]);
    first.fires("J2").await;
    assert_eq!(table.cost_of(second.fires("A2")).await.0, 0);
    assert!(table.channel().iter().all(|seen| !seen.has("couldn't DM")));
}

#[tokio::test]
async fn words_work_in_the_dm_and_other_text_gets_a_hint_that_fits() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    dm.types("hello").await.says("no match going");
    dm.types("Help").await.says("Sink all of");
    table.ane.types("/challenge").await;
    dm.types("B7").await.says("hasn't been accepted");
    table.accept().await;
    dm.types("hello").await.says("couldn't read that as a ship");
    dm.types("B7").await.says("Shots come once both fleets are ready");

    dm.types("ready").await;
    table.ben.dm().types("ready").await;
    let (first, second) = table.ane.in_firing_order(&table.ben).await;
    first.dm().types("good luck").await.says("not a cell");
    second.dm().types("good luck").await.says(&format!("It's {}'s turn", first.name));
    assert_eq!(
        second
            .dm()
            .types_for_all("board")
            .await
            .iter()
            .filter(|seen| seen.has("Your fleet") || seen.has_grid())
            .count(),
        2
    );
    second.dm().types("resign").await.control("Resign");
}

#[tokio::test]
async fn with_two_fleets_to_hide_a_typed_placement_goes_to_the_last_panel_or_to_the_one_replied_to() {
    let table = Table::new().await;
    table.accept().await;
    table.cleo.at("games").accepted_by(&table.ane.at("games")).await;
    table.ane.types("/place ships:carrier A1 across").await;
    let dm = table.ane.dm();

    dm.types("carrier A6 across").await.says("Match #2").says("Carrier A6-A10");

    table.ane.types("/place").await.says("Carrier A1-A5");
    let first_panel = dm.sees().into_iter().find(|seen| seen.has("Match #1")).unwrap();
    dm.says("carrier E1 across", Some(&first_panel)).await[0].says("Match #1").says("Carrier E1-E5");
}

#[tokio::test]
async fn a_whole_fleet_goes_to_the_only_match_that_can_take_it() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.dm().types("J1").await;
    first.at("games").accepted_by(&table.cleo.at("games")).await;
    second.fires("J1").await;
    let dm = first.dm();
    dm.types("/board match:1").await;

    dm.types(FLEET).await.says("Match #2").lists(&["Carrier A1-A5", "Destroyer E1-E2"]);

    // A shot under that panel is for no match, and Ready leads to the one that waits.
    let [refusal, waiting] = &dm.types_for_all("B7").await[..] else { panic!() };
    assert!(refusal.has("Shots come once") && waiting.says("Match #1").is_console());
    dm.types_for_all("ready").await[1].says("Match #1").says("Your turn");
    dm.types("B7").await.says("You fire at B7");
}

#[tokio::test]
async fn just_after_one_match_has_ended_input_for_the_other_needs_no_question() {
    let table = Table::new().await;
    table.accept().await;
    let cleo = table.cleo.at("games");
    table.ane.at("games").accepted_by(&cleo).await;
    cleo.resigns().await;

    table.ane.dm().types("carrier J1 across").await.says("Match #1").lists(&["Carrier J1-J5"]);
}

#[tokio::test]
async fn a_shot_just_after_an_ending_or_before_accept_is_told_what_happened() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "3s")]).await;
    table.ane.at("games").types("/challenge opponent:@Cleo").await;
    for player in [table.ane.at("games"), table.cleo.at("games"), table.cleo.dm()] {
        player.fires("A1").await.refuses("hasn't been accepted");
    }
    let (first, second) = table.ben.begins_with(&table.cleo).await;
    first.fires("A1").await;
    table.ane.hears("ran out of time").await;

    for (player, line) in [(second.clone(), "/fire B7"), (second.dm(), "B7")] {
        player.types(line).await.says(&format!("{} ran out of time", second.name)).control("Rematch");
    }
}

#[tokio::test]
async fn a_rematch_that_is_offered_by_dm_can_be_declined_there_and_both_dms_say_what_happened() {
    let table = Table::new().await;
    table.accept_with("where:dms").await;
    let (ane, ben) = (table.ane.dm(), table.ben.dm());
    ane.hides(FLEET).await;
    ben.hides(FLEET).await;
    ane.resigns().await;

    for (presser, button, outcome) in
        [(&ane, "Cancel", "took back"), (&ben, "Decline", "declined"), (&ben, "Rematch", "was accepted")]
    {
        let offers = [ane.types("rematch").await, ben.latest()];
        presser.presses(&presser.latest(), button).await;
        for (dm, offer) in [&ane, &ben].into_iter().zip(offers) {
            assert!(
                dm.sees()
                    .into_iter()
                    .find(|seen| seen.id == offer.id)
                    .unwrap()
                    .says(outcome)
                    .labels()
                    .is_empty()
            );
        }
    }
}

#[tokio::test]
async fn a_reply_to_either_grid_of_a_board_goes_to_that_match() {
    let table = Table::new().await;
    table.begin().await;
    let dm = table.ane.dm();
    let grids = dm.types_for_all("board").await;
    table.cleo.at("games").accepted_by(&table.ane.at("games")).await;

    for grid in &grids {
        dm.says("resign", Some(grid)).await[0].says("match #1");
    }
}

#[tokio::test]
async fn a_match_that_waits_for_the_player_is_not_hidden_behind_one_that_does_not() {
    let table = Table::new().await;
    table.accept().await;
    table.cleo.at("games").accepted_by(&table.ane.at("games")).await;
    let dm = table.ane.dm();
    dm.presses(&dm.latest(), "Ready").await.says("Match #2");

    let question = dm.types("carrier A1").await;

    question.says(&format!("Match #1, in <#{}>: waiting for you", table.ane.channel));
    dm.presses(&question, "#1").await.refuses("Across or down").says("Match #1 vs Ben");
}
