//! What players read, whole, so that a change in it shows in the diff.

use crate::support::{FLEET, FLEET_CELLS, OPEN_WATER, Player, Seen, Table};

/// The coin is real, so this tries again until Ane has won the toss.
async fn table_where_ane_starts() -> Table {
    loop {
        let table = Table::new().await;
        if table.begin().await.0.name == "Ane" {
            return table;
        }
    }
}

fn transcript<'a>(messages: impl IntoIterator<Item = &'a Seen>) -> String {
    messages.into_iter().map(Seen::transcript).collect::<Vec<_>>().join("\n")
}

#[tokio::test]
async fn before_the_battle() {
    let table = Table::new().await;
    let Table { ane, ben, .. } = &table;
    let challenge = ane.types("/challenge opponent:@Ben").await;
    let card = ben.presses(&challenge, "Accept").await;
    let panel = ane.dm().types(FLEET).await;
    let ready = ane.dm().presses(&panel, "Ready").await;
    let help = ben.types("/help").await;

    insta::assert_snapshot!(transcript([&challenge, &card, &panel, &ready, &help]));
}

#[tokio::test]
async fn a_battle_with_one_player_in_the_channel_and_one_in_their_dm() {
    let table = table_where_ane_starts().await;
    let (ane, ben): (&Player, _) = (&table.ane, table.ben.dm());
    let mut shown = vec![table.cleo.latest(), ane.latest(), ben.latest()];
    for (hit, miss) in FLEET_CELLS.into_iter().zip(OPEN_WATER).take(16) {
        let (answer, notice) = (ane.fires(hit).await, ben.latest());
        let reply = ben.types(miss).await;
        if hit == "A5" {
            shown.extend([answer, notice, reply, table.grid_of(&ben), ane.latest()]);
        }
    }
    shown.push(ane.fires("E2").await);

    insta::assert_snapshot!(transcript(&shown));
}
