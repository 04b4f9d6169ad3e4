//! Playing by tapping alone.

use crate::support::{FLEET_CELLS, OPEN_WATER, Player, Seen, Table};

async fn picks_cell(player: &Player, panel: &Seen, cell: &str) -> Seen {
    player.taps(&player.taps(panel, &cell[..1]).await, cell).await
}

async fn opens_panel(player: &Player) -> Seen {
    player
        .presses(&player.sees().into_iter().rfind(|seen| seen.labels().contains(&"Fire")).unwrap(), "Fire")
        .await
}

async fn moves(player: &Player, panel: &Seen, ship: &str, position: &str) -> Seen {
    let rows = player.taps(panel, ship).await;
    player.taps(&player.taps(&rows, &format!("Row {}", &position[..1])).await, position).await
}

#[tokio::test]
async fn a_whole_match_takes_no_typing_and_three_taps_a_shot() {
    let table = Table::new().await;
    let card = table.accept().await;
    for player in [&table.ane, &table.ben] {
        let mut panel = player.presses(&card, "Place privately").await;
        let ships = ["Carrier (5)", "Battleship (4)", "Cruiser (3)", "Submarine (3)", "Destroyer (2)"];
        for (ship, cells) in ships.into_iter().zip(crate::support::FLEET.split(", ")) {
            panel = moves(player, &panel, ship, &format!("{cells}, across")).await;
        }
        player.presses(&panel, "Ready").await;
    }
    let (first, second) = table.ane.in_firing_order(&table.ben).await;

    let shots =
        FLEET_CELLS.into_iter().zip(OPEN_WATER).flat_map(|(hit, miss)| [(first, hit), (second, miss)]);
    for (turn, (shooter, cell)) in shots.take(33).enumerate() {
        let panel = shooter.presses(&table.cleo.latest(), "Fire").await;
        assert!(
            panel.is_ephemeral() && panel.controls().all(|control| control["type"] == 2),
            "a menu takes two taps"
        );
        assert!(picks_cell(shooter, &panel, cell).await.says("You fired").labels().is_empty());
        table.cleo.latest().says(&format!("fires at {cell}")).pings(&[if shooter.name == first.name {
            second
        } else {
            first
        }]);
        assert_eq!(table.channel().len(), turn + 3);
    }
    table.cleo.latest().says(&format!("{} wins", first.name));
}

#[tokio::test]
async fn tried_cells_and_full_rows_are_not_offered() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo size:6").await;
    for (cells, reply) in [("F1-F5", "F1-F5"), ("F6 E6 E4 D6 C6", "A6-E6")] {
        first.fires(cells).await;
        second.fires(reply).await;
    }

    let rows = opens_panel(first).await;

    assert_eq!(rows.says("Your shots").offers(), "A B C D E");
    let cells = first.taps(&rows, "E").await;
    assert_eq!(cells.offers(), "E1 E2 E3 E5 Back");
    assert_eq!(first.taps(&cells, "Back").await.content, rows.content);
}

#[tokio::test]
async fn a_salvo_is_gathered_corrected_and_only_then_fired() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("mode:salvo").await;
    let dm = first.dm();
    let mut panel = opens_panel(&dm).await;
    for cell in ["A1", "A2", "C9", "J10", "E1"] {
        panel = picks_cell(&dm, &panel, cell).await;
    }
    assert_eq!(panel.says("🇦🎯🎯🟦").offers(), "✕ A1 ✕ A2 ✕ C9 ✕ J10 ✕ E1 Fire salvo");

    let fewer = dm.taps(&panel, "✕ C9").await;
    assert!(dm.taps(&fewer, "A").await.offers().starts_with("A3 "));
    let whole = picks_cell(&dm, &fewer, "E2").await;
    assert!(!table.cleo.latest().has("salvo:"));

    assert_eq!(dm.taps(&whole, "Fire salvo").await.says("You fire a salvo: 4 hits").id, panel.id);
    table.cleo.latest().says("J10: miss").says("Destroyer sunk").pings(&[second]);
}

#[tokio::test]
async fn on_the_biggest_board_every_row_cell_and_position_can_be_reached() {
    let table = Table::new().await;
    table.accept_with("size:26").await;
    let dm = table.ane.dm();
    // Left where they were dealt, these three could lie in the row that is checked below.
    dm.types("battleship A1 across, cruiser B1 across, submarine C1 across").await;
    let rows = dm.taps(&dm.latest(), "Destroyer (2)").await;
    assert_eq!(rows.offers().matches("Row ").count(), 26);
    let positions = dm.taps(&rows, "Row Y").await;
    assert_eq!(
        positions.offers().matches("across").count() + positions.offers().matches("down").count(),
        25 + 26
    );
    let panel = dm.taps(&positions, "Y26-Z26, down").await;
    let panel = moves(&dm, panel.lists(&["Destroyer Y26-Z26"]), "Carrier (5)", "Z21-Z25, across").await;
    dm.presses(panel.says("🇿🟦🟦🟦🟦🚢🚢🚢🚢🚢🚢"), "Ready").await;
    table.ben.dm().presses(&table.ben.dm().latest(), "Ready").await;
    let (first, _) = table.ane.in_firing_order(&table.ben).await;

    let rows = opens_panel(first).await;
    let cells = first.taps(&rows, "Z").await;

    assert_eq!((rows.choices().len(), cells.choices().len()), (26, 26 + 1));
    first.taps(&cells, "Z26").await;
    table.cleo.latest().says("fires at Z26");
}

#[tokio::test]
async fn only_the_player_to_move_may_aim_and_an_old_panel_fires_nothing() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let start = table.cleo.latest();
    second.presses(&start, "Fire").await.refuses(&format!("{}'s turn", first.name));
    table.cleo.presses(&start, "Fire").await.refuses("not playing");
    let cells = first.taps(&first.presses(&start, "Fire").await, "A").await;

    first.taps(&cells, "A1").await;
    first.taps(&cells, "A1").await.refuses(&format!("{}'s turn", second.name));
    second.fires("J1").await;

    first.taps(&cells, "A2").await.says("nothing was fired").says("🇦💥🟦");
    first.sends_id(&start, "aim:1:t2:B1,B2", None).await.refuses("don't know that");
    first.sends_id(&start, "shoot:1:t2:Z26", None).await.refuses("off the board");
    table.cleo.latest().says("fires at J1");
}
