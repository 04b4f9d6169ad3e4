use crate::support::Table;

#[tokio::test]
async fn a_salvo_is_one_message_that_names_each_hit_keeps_the_ledger_and_counts_the_next_shots() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo").await;
    table.cleo.latest().says("call 5 cells");

    table.goes_quiet();

    let answer = first.fires("B4 E1 J9 B3 E2").await;
    answer
        .says("4 hits!")
        .says("💥 B4 B3: Battleship hit")
        .says("💀 E1 E2: Destroyer sunk!")
        .says("💦 J9: miss");
    answer.says("🇧🟦🟦💥💥🟦").says("Battleship 2/4: B3 B4").says("your turn, with 4 shots").pings(&[second]);
    second.fires("J1-J5").await.refuses("You have 4 shots this turn, and that was 5");
    second.fires("J1-J4").await.says("no hits").says("with 5 shots");
    first
        .fires("J1-J5")
        .await
        .says("🇧🟦🟦🔴🔴🟦")
        .says("🇯💦💦💦💦💦🟦🟦🟦⚪")
        .says("Destroyer 2/2: E1 E2 (sunk)");
}

#[tokio::test]
async fn one_bad_cell_refuses_the_whole_salvo() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo").await;
    first.fires("J1-J5").await;
    second.fires("J1-J5").await;

    first.fires("A1 A2 A3 A4 J5").await.refuses("already fired at J5, and missed. Nothing was fired");
    first.fires("A1 A2 A3 A4 A1").await.refuses("A1 twice");
    first.fires("A1 A2 A3 A4 K1").await.refuses("off the board, so nothing was fired");
    first.fires("A1-C3 D4 E5 F6").await.refuses("A1 and C3 aren't in one row or column");
    first.dm().types("A1 B C3 D4 E5").await.says("not a cell, so nothing was fired");
    first.fires("A1 J1").await.refuses("already fired at J1");

    first.fires("A1-A5").await.says("Carrier sunk!");
}

#[tokio::test]
async fn a_match_is_won_from_the_dms_while_the_losers_salvo_dwindles() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo size:6").await;
    let (first, second) = (first.dm(), second.dm());
    for (hits, reply) in [("A1-A5", "F1-F4"), ("B1-B4 C1", "A6-C6"), ("C2 C3 D1-D3", "F6")] {
        first.types(hits).await;
        second.types(reply).await;
        first.latest().says("fires a salvo: no hits").says("Your turn, with 5 shots");
    }

    first.types("E1-E5").await.says("E3 E4 E5: miss").says("in 20 shots");

    table.cleo.latest().says(&format!("{} wins", first.name)).reveals("sunk");
}

#[tokio::test]
async fn autocomplete_finishes_the_last_cell_and_keeps_the_others() {
    let table = Table::new().await;
    let (first, _) = table.begin_with("mode:salvo").await;

    let offered = first.is_offered("/fire a1 c1, c").await;

    assert_eq!(offered[..2], ["A1 C1 C2", "A1 C1 C3"]);
    assert_eq!(first.is_offered(&format!("/fire {} j9 j8", offered[0])).await, ["A1 C1 C2 J9 J8"]);
}
