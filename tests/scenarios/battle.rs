use crate::support::{Seen, Table, rout};

#[tokio::test]
async fn one_request_shows_a_shot_in_the_channel_with_its_grid_and_pings_a_player_who_is_away() {
    let table = Table::new().await;
    table.cleo.types("/settings tidy:false").await;
    let (first, second) = table.begin().await;

    for (shooter, cell) in rout(first, second) {
        table.goes_quiet();
        assert_eq!(table.cost_of(shooter.fires(cell)).await, (0, 1));
        let (answer, other) = (table.cleo.latest(), if shooter.name == first.name { second } else { first });
        assert_eq!(
            answer.says(&format!("{} fires at {cell}", shooter.name)).pings(&[other]).has_grid(),
            cell != "E2"
        );
    }
    table.cleo.latest().says(&format!("{} wins", first.name)).says("in 17 shots").reveals("sunk");
}

#[tokio::test]
async fn a_hit_does_not_name_its_ship_and_a_sinking_does() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;

    assert_eq!(
        first.fires("e1").await.below_the_grid().lines().next().unwrap(),
        format!("💥 {} fires at E1: hit!", first.name)
    );
    second.fires("J1").await;
    let sunk = first.fires("E2").await;

    sunk.says("sinks the Destroyer").says("🇪💀💀🟦");
    assert!(!sunk.says("Afloat: Carrier").has("· Destroyer"));
}

#[tokio::test]
async fn a_sinking_that_fits_two_ways_says_why_a_hit_keeps_its_colour() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for (hit, miss) in [("D1", "J1"), ("E2", "J2")] {
        first.fires(hit).await;
        second.fires(miss).await;
    }

    first.fires("E1").await.says("🇩🔴🟦").says("🇪💀🔴🟦").says("more than one way");
}

#[tokio::test]
async fn bad_input_is_refused_in_private_and_keeps_the_turn() {
    let table = Table::new().await;
    table.ane.fires("B7").await.refuses("no match in this channel");
    let (first, second) = table.begin().await;
    first.fires("B7").await;
    let last = second.fires("A1").await;
    let public = table.channel().len();

    second.fires("C3").await.refuses(&format!("It's {}'s turn", first.name));
    table.cleo.fires("C3").await.refuses("not playing");
    first.fires("b7").await.refuses("already fired at B7, and missed").says("`/fire B8`");
    first.fires("A11").await.refuses("rows are A-J and columns 1-10");
    first.fires("Z99").await.refuses("rows are A-J and columns 1-10");
    first.fires("banana").await.refuses("not a cell");
    first.fires("C3 C4").await.refuses("one shot a turn");
    first.fires(&"<@1> ".repeat(800)).await.refuses("too long");
    first.dm().types(&"🚢".repeat(4000)).await.says("too long");
    first.at("games").fires("C3").await.refuses(&format!("Yours is in <#{}>", first.channel));
    first.sends_id(&last, "no-such-button", None).await.refuses("/help");
    first.sends_id(&last, "board:99", None).await.refuses("no longer going");

    assert_eq!(table.channel().len(), public);
    first.fires("c3").await.says("fires at C3");
}

#[tokio::test]
async fn too_many_actions_a_minute_are_refused_for_that_person_alone() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "2")]).await;
    table.ane.types("/help").await;
    table.ane.types("/help").await.says("Sink all of");

    table.ane.types("/challenge").await.refuses("too many actions");

    assert!(table.channel().is_empty());
    table.ben.types("/challenge").await.says("Anyone may accept");
}

#[tokio::test(flavor = "multi_thread")]
async fn fifty_simultaneous_shots_land_exactly_one() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let cells = ('A'..='E').flat_map(|row| (1..=10).map(move |column| format!("/fire {row}{column}")));

    let sent: Vec<_> = cells.map(|line| first.person.run(first.channel, &line).unwrap()).collect();

    let mut answers = Vec::new();
    for interaction in sent {
        answers.extend(first.answers_to(interaction).await);
    }
    let (refused, landed): (Vec<_>, Vec<_>) = answers.into_iter().partition(Seen::is_ephemeral);
    assert_eq!((landed.len(), refused.len()), (1, 49));
    assert!(refused.iter().all(|refusal| refusal.has(&format!("{}'s turn", second.name))));
    assert_eq!(first.types_for_all("/board").await[1].content.matches('🟦').count(), 99);
    assert_eq!(table.grid_of(first).content.matches('🟦').count(), 99);
}

#[tokio::test]
async fn autocomplete_offers_a_player_their_own_untried_cells() {
    let table = Table::new().await;
    assert!(table.ane.is_offered("/fire ").await.is_empty());
    let (first, second) = table.begin().await;
    first.fires("B2").await;

    assert_eq!(first.is_offered("/fire b").await, ["B1", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "B10"]);
    assert_eq!(second.dm().is_offered("/fire b2").await, ["B2"]);
    assert!(table.cleo.is_offered("/fire b").await.is_empty());
}

#[tokio::test]
async fn board_gives_a_player_both_their_grids_and_anyone_else_both_targets() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;

    let own = second.types_for_all("/board").await;
    own[0].says("Your fleet").pictures("Carrier A1 to A5, hit at A1.").says("Carrier hit 1/5");
    own[1].says("Your shots").says("It's your turn");
    let watched = table.cleo.types_for_all("/board").await;
    watched[0].says(&format!("{}'s shots", first.name)).says("🇦💥🟦");
    watched[1].says(&format!("{}'s shots", second.name));

    assert!(own.iter().chain(&watched).all(Seen::is_ephemeral));
    assert!(watched.iter().all(|seen| !seen.has("🚢")));
}

#[tokio::test]
async fn a_thread_holds_a_match_of_its_own() {
    let table = Table::new().await;
    table.accept().await;
    let (cleo, ben) = (table.cleo.at("side-table"), table.ben.at("side-table"));

    let (first, _) = cleo.begins_with(&ben).await;

    assert_eq!(first.fires("A1").await.says("hit!").channel, cleo.channel);
}
