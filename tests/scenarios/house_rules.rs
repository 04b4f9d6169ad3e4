use crate::support::Table;

#[tokio::test]
async fn a_combination_that_the_rules_forbid_is_refused_with_the_reason() {
    let table = Table::new().await;

    table.ane.types("/challenge size:7 touching:false").await.refuses("needs a board of 8×8");
    table.ane.types("/challenge mode:salvo streak:true").await.refuses("Classic only");
    assert!(table.ane.person.run(table.ane.channel, "/challenge size:27").is_err());

    assert!(table.channel().is_empty());
}

#[tokio::test]
async fn a_challenge_states_its_rules_and_warns_of_a_long_game_and_a_rematch_keeps_them() {
    let table = Table::new().await;
    assert!(!table.cleo.types("/challenge size:10").await.has("long game"));
    let terms = "Salvo · 26×26 · 10 minutes a turn · ships may not touch";
    table.accept_with("mode:salvo size:26 touching:false").await.says(terms);
    table.ben.resigns().await;

    table.ben.presses(&table.cleo.latest(), "Rematch").await.says(terms).says("roughly 110 turns each");
}

#[tokio::test]
async fn with_no_touching_ships_keep_a_gap_and_a_wrecks_ring_counts_as_tried() {
    let table = Table::new().await;
    table.accept_with("touching:false").await;
    table.ane.types("/place ships:A1-A5, B6-B9").await.refuses("would touch");

    let table = Table::new().await;
    let (first, second) = table.begin_with("touching:false").await;
    for (cell, reply) in [("H4", "J1"), ("G5", "J2")] {
        first.fires(cell).await;
        second.fires(reply).await;
    }
    first.fires("G6").await.says("🇫🟦🟦🟦🔹🔹🔹🔹🟦").says("🇬🟦🟦🟦🔹💀💀🔹🟦").says("🇭🟦🟦🟦⚪🔹🔹🔹🟦");
    second.fires("J3").await;

    first.fires("F7").await.refuses("next to a sunk ship");
    assert_eq!(first.is_offered("/fire f").await, ["F1", "F2", "F3", "F8", "F9", "F10"]);
}

#[tokio::test]
async fn in_a_streak_a_hit_fires_again_and_the_opponent_is_called_once_when_it_ends() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("streak:true").await;
    first.fires("J1").await.says(&format!("Over to {}", second.name));
    second.dm().types("A1").await.says("Fire again!");
    second.dm().types("J1").await;
    let dms = || {
        second
            .person
            .received()
            .iter()
            .filter(|it| it.channel == second.dm().channel && it.edits == 0)
            .count()
    };
    let told = dms();

    first.fires("E1").await.says(&format!("{} fires again", first.name)).pings(&[]);
    second.fires("A2").await.refuses(&format!("{}'s turn", first.name));
    first.fires("E2").await.says("sinks the Destroyer").says("fires again");
    first.fires("J2").await;

    assert_eq!(dms(), told + 1);
    second.dm().latest().says("hits E1, E2 (sinking the Destroyer).").says("J2: miss").says("Your turn");
}

#[tokio::test]
async fn the_whole_of_a_long_streak_is_told_in_the_dm() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("streak:true").await;
    first.fires("J1").await;
    second.dm().types("J1").await;

    for cell in ["E1", "E2", "A1", "A2", "A3", "A4", "B1", "J2"] {
        first.fires(cell).await;
    }

    second.dm().latest().says("hits E1, E2 (sinking the Destroyer), A1, A2, A3, A4, B1.").says("J2: miss");
}
