use crate::support::{Table, rout};

#[tokio::test]
async fn a_shot_from_the_dms_takes_at_most_three_requests_and_the_channel_gets_every_grid() {
    let table = Table::new().await;
    table.cleo.types("/settings tidy:false").await;
    let (first, second) = table.begin().await;

    for (turn, (shooter, cell)) in rout(first, second).enumerate() {
        let line = if turn % 3 == 0 { format!("/fire {cell}") } else { cell.to_lowercase() };
        let requests = table.requests_for(shooter.dm().types(&line)).await;

        assert_eq!(requests.len(), if turn == 0 { 2 } else { 3 });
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
    table.cleo.latest().pings(&[second]);

    second.fires("A1").await.pings(&[]);
    first.dm().latest().says("fires at A1: hit!").says("Carrier hit 1/5").says("🇯💦🟦").says("Your turn");

    first.fires("J2").await;
    let dms = first.dm().sees().len();
    second.fires("A2").await.pings(&[first]);
    assert_eq!(first.dm().sees().len(), dms);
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
    assert_eq!(table.sends_for(second.fires("A2")).await, 1);
}

#[tokio::test]
async fn words_work_in_the_dm_and_other_text_gets_a_hint_that_fits() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    dm.types("hello").await.says("no match going");
    dm.types("Help").await.says("Classic rules");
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
    assert_eq!(second.dm().types_for_all("board").await.iter().filter(|seen| seen.has_grid()).count(), 2);
    second.dm().types("resign").await.control("Resign");
}

#[tokio::test]
async fn with_two_matches_a_typed_placement_goes_to_one_or_the_bot_asks() {
    let table = Table::new().await;
    table.accept().await;
    table.cleo.at("games").accepted_by(&table.ane.at("games")).await;
    table.ane.hides("carrier A1 across").await;
    table.ane.types("/place ships:carrier B1 across").await;
    table.ane.at("games").types("/place ships:carrier C1 across").await;
    table.ane.types("/place ships:carrier A1 across").await;
    let dm = table.ane.dm();

    let fleet = "carrier J6 across, battleship I7 across, cruiser H8 across, submarine G8 across, destroyer F9 across";
    let question = dm.types(fleet).await;
    assert_eq!(question.says("Which match").labels(), ["#1 vs Ben", "#2 vs Cleo"]);
    dm.presses(&question, "#2").await.says("Match #2").says("Carrier J6-J10").says("Destroyer F9-F10");

    table.ane.types("/place").await.says("Carrier A1-A5");
    dm.types("carrier A6 across").await.says("Match #2").says("Carrier A6-A10");
    let first_panel = dm.sees().into_iter().find(|seen| seen.has("Match #1")).unwrap();
    dm.says("carrier E1 across", Some(&first_panel)).await[0].says("Match #1").says("Carrier E1-E5");
}

#[tokio::test]
async fn a_turn_that_arrives_while_typing_does_not_take_the_shot() {
    let table = Table::new().await;
    let (ane, cleo) = (table.ane.at("games"), table.cleo.at("games"));
    for (first, _) in [table.begin().await, ane.begins_with(&cleo).await] {
        if first.name != "Ane" {
            first.fires("J1").await;
        }
    }
    let dm = table.ane.dm();
    let own = dm.presses(&dm.sees().into_iter().find(|seen| seen.has("Match #2")).unwrap(), "Board").await;
    own.says("Your fleet");
    dm.types("A1").await.says("Match #2");
    table.ane.fires("A1").await;
    table.ben.fires("J2").await;
    cleo.fires("J2").await;

    let question = dm.types("A2").await;

    dm.presses(&question, "#1 vs Ben").await.says("You fire at A2").says("Match #1");
    table.ben.fires("J3").await;
    dm.presses(&question, "#1 vs Ben").await.refuses("moved on");
    assert!(ane.is_offered("/fire A2").await.contains(&"A2".to_owned()));
}

#[tokio::test]
async fn input_for_a_match_that_has_just_ended_does_not_fall_into_the_other() {
    let table = Table::new().await;
    table.accept().await;
    let cleo = table.cleo.at("games");
    table.ane.at("games").accepted_by(&cleo).await;
    cleo.resigns().await;
    let dm = table.ane.dm();

    let question = dm.types("carrier J1 across").await;

    assert_eq!(question.says("Which match").labels(), ["#1 vs Ben"]);
    dm.presses(&question, "#1").await.lists(&["Carrier J1-J5"]);
    dm.types("carrier I1 across").await.lists(&["Carrier I1-I5"]);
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
