//! What stays in a channel. `whole_match.rs` has the counts.

use std::time::Duration;

use crate::support::{FLEET, Player, Seen, Table, rout};

#[tokio::test]
async fn a_typed_shot_replaces_the_shooters_grid_and_any_other_edits_it_until_it_is_five_minutes_old() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let typed = first.fires("J1").await;
    let empty = table.grid_of(second);

    second.dm().types("J1").await;
    first.taps_cell(&first.latest(), "J2").await;
    assert_eq!([first, second].map(|player| table.grid_of(player).id), [typed.id, empty.id]);

    table.discord.skip(Duration::from_mins(5));
    second.dm().types("J2").await;
    assert!(table.grid_of(second).says("fires at J2").id > typed.id);
    assert_eq!(table.channel().len(), 3);
}

#[tokio::test]
async fn a_sinking_is_posted_with_its_grid_however_it_was_fired_and_stays_readable_there() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("streak:true").await;
    first.fires("E1").await;
    let mut posted = vec![first.fires("E2").await.says("### 💀").id];
    for cell in ["D1", "D2", "D3", "C1"] {
        first.taps_cell(&first.latest(), cell).await;
        posted.push(table.cleo.latest().id);
    }
    for cell in ["C2", "C3"] {
        first.dm().types(cell).await;
        posted.push(table.cleo.latest().id);
    }
    let is_new = posted.windows(2).map(|ids| ids[1] > ids[0]);
    assert_eq!(is_new.collect::<Vec<_>>(), [false, false, true, false, false, true]);

    let grid = table.cleo.latest();
    assert!(grid.says("Sunk: Cruiser · Submarine · Destroyer").below_the_grid().starts_with("### 💀"));
    assert_eq!((table.channel().len(), table.grid_of(second).has("Sunk")), (3, false));
}

#[tokio::test]
async fn a_dm_keeps_only_its_newest_console_which_repeats_the_players_own_shot() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for (shooter, cell) in rout(first, second).take(8) {
        shooter.dm().types(cell).await;
    }
    let consoles =
        |player: &Player| player.dm().sees().into_iter().filter(Seen::is_console).collect::<Vec<_>>();
    let [console] = &consoles(first)[..] else { panic!("{:#?}", consoles(first)) };
    assert!(console.says("You fire at A4: hit").content.starts_with("🎯 **Your turn"));
    first.resigns().await;
    assert!(consoles(first).is_empty() && consoles(second).is_empty() && table.refusals() == 0);
}

#[tokio::test]
async fn in_the_image_style_one_picture_has_both_grids_and_they_keep_their_sides() {
    let table = Table::new().await;
    table.cleo.types("/settings style:image").await;
    let (first, second) = table.begin().await;

    for (turn, (shooter, cell)) in rout(first, second).take(4).enumerate() {
        if turn < 2 {
            shooter.fires(cell).await
        } else {
            shooter.dm().types(cell).await
        };

        let [_, picture] = &table.channel()[..] else { panic!("{:#?}", table.channel()) };
        picture.says(&format!("fires at {cell}")).says("Left: Ane's shots").says("Right: Ben's shots");
        table.cleo.types("/preferences style:image").await;
        table.cleo.types("/board").await.says("Left: Ane's shots");
    }
}

#[tokio::test]
async fn a_solo_match_keeps_one_grid_and_pings_only_at_its_start() {
    let table = Table::new().await;
    let ane = &table.ane;
    ane.types("/solo level:cadet").await;
    ane.hides(FLEET).await;
    let mut last = table.grid_of(ane).id;

    for cell in ["J1", "J2", "J3"] {
        table.discord.skip(Duration::from_secs(70));
        assert_eq!(
            ane.taps_cell(&ane.latest(), cell).await.says("Cadet fires at").labels()[20..],
            ["More", "Hint"]
        );
        let grid = table.grid_of(ane);
        // It is edited, unless the computer has had the luck to sink a ship.
        let is_edited = std::mem::replace(&mut last, grid.id) == grid.id;
        assert_eq!(is_edited, !grid.says(&format!("Ane fires at {cell}")).has("and sinks"));
    }
    assert_eq!(
        table.discord.history_from(0).iter().filter(|it| it.edits == 0 && !it.pinged.is_empty()).count(),
        1
    );
}

#[tokio::test]
async fn a_server_can_turn_it_off_and_then_every_shot_is_posted_and_stays() {
    let table = Table::new().await;
    table.cleo.types("/settings style:paper").await.says("`tidy` true");
    table.cleo.types("/settings tidy:false").await.says("`tidy` false").says("`style` paper");
    let (first, second) = table.begin().await;

    for (turn, (shooter, cell)) in rout(first, second).take(6).enumerate() {
        match turn % 3 {
            0 => shooter.fires(cell).await,
            1 => shooter.aims(&table.cleo.latest(), cell).await,
            _ => shooter.dm().types(cell).await,
        };
        table.cleo.latest().says(&format!("{} fires at {cell}", shooter.name));
        assert_eq!(
            table.channel().iter().filter(|seen| seen.has("```") && seen.edits == 0).count(),
            turn + 2
        );
    }
}
