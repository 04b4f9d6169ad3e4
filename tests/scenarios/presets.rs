//! The other fleets: choosing one, placing it and playing with it.

use battleship_bot::testing::Coord;

use crate::support::in_process::InProcess;
use crate::support::{Player, Seen, Table, fleet_apart};

const MENU: &str = "Change the fleet";

/// Every cell of a fleet, ship by ship.
fn cells(preset: &str) -> Vec<String> {
    let of_a_ship = |run: &str| {
        let (from, to) = run.split_once('-').unwrap_or((run, run));
        let [from, to] = [from, to].map(|cell| Coord::from_name(cell).unwrap());
        (from.column..=to.column).map(move |column| Coord::new(from.row, column).to_string())
    };
    fleet_apart(preset).split(", ").flat_map(of_a_ship).collect()
}

async fn begin<'a>(table: &'a Table, preset: &str, options: &str) -> (&'a Player, &'a Player) {
    table.accept_with(&format!("preset:{preset} {options}")).await;
    for player in [&table.ane, &table.ben] {
        player.hides(fleet_apart(preset)).await;
    }
    table.ane.in_firing_order(&table.ben).await
}

/// Fires at each cell in one streak, and gives the last answer.
async fn streak(player: &Player, cells: &[String]) -> Seen {
    let (last, earlier) = cells.split_last().unwrap();
    for cell in earlier {
        player.fires(cell).await.says("fires again");
    }
    player.fires(last).await
}

#[tokio::test]
async fn options_come_before_a_named_preset_and_that_before_the_servers_own_rules_and_its_preset() {
    let table = Table::new().await;
    let shown = table.cleo.types("/settings preset:quick").await;
    shown.says("`preset` quick").says("`size` 7").says("`touching` true").says("`streak` false");
    let terms = async |options: &str| {
        let card = table.ane.types(&format!("/challenge {options}")).await;
        table.ane.presses(&card, "Cancel").await;
        card.content.lines().nth(1).unwrap().replace(" · 10 minutes a turn", "").replace(" · rated", "")
    };
    assert_eq!(terms("").await, "Quick · Classic · 7×7");

    table.cleo.types("/settings size:9 touching:false streak:true").await.says("Saved");
    for (options, expected) in [
        ("", "Quick · Classic · 9×9 · ships may not touch · a hit fires again"),
        ("mode:salvo touching:true", "Quick · Salvo · 9×9"),
        ("preset:standard", "Classic · 10×10"),
        ("preset:quick size:6", "Quick · Classic · 6×6"),
        ("preset:german", "German · Classic · 10×10 · ships may not touch · a hit fires again"),
        ("preset:sea-battle streak:false", "Sea Battle · Classic · 10×10 · ships may not touch"),
        ("preset:sea-battle mode:salvo size:12", "Sea Battle · Salvo · 12×12 · ships may not touch"),
    ] {
        assert_eq!(terms(options).await, expected, "{options}");
    }
}

#[tokio::test]
async fn a_combination_that_the_rules_forbid_is_refused_with_the_reason_and_changes_nothing() {
    let table = Table::new().await;
    for command in ["/challenge", "/solo", "/settings"] {
        for (options, reason) in [
            ("preset:german size:9", "German fleet needs a board of 10×10"),
            ("preset:sea-battle touching:true", "ships may never touch"),
            ("preset:sea-battle mode:salvo streak:true", "for Classic only"),
            ("preset:standard size:7 touching:false", "8×8 or more"),
        ] {
            table.cleo.types(&format!("{command} {options}")).await.refuses(reason);
        }
    }
    assert!(table.channel().is_empty());
    table.cleo.types("/settings").await.says("`preset` standard").says("`size` 10");
}

#[tokio::test]
async fn the_challenger_changes_the_preset_from_a_menu_and_an_accept_of_the_old_rules_starts_nothing() {
    let table = Table::new().await;
    let Table { ane, ben, .. } = &table;
    let card = ane.types("/challenge opponent:@Ben").await;
    assert!(card.offers().contains("Standard: 5 ships, about 10 minutes Quick: 3 ships, about 5 minutes"));
    ben.picks(&card, MENU, "Quick").await.refuses("Only the challenger can change the fleet");

    let changed = ane.picks(&card, MENU, "Sea Battle").await;
    assert_eq!(changed.says("Sea Battle · Classic").says("2× Cruiser 3 · 3× Destroyer 2").id, card.id);

    ben.presses_for_all(&card, "Accept").await.last().unwrap().refuses("has changed the rules");
    assert!(ben.dm().sees().is_empty());
    ben.presses(&ane.picks(&changed, MENU, "Quick").await, "Accept").await.says("Quick · Classic · 7×7");
    ben.dm().latest().says("Hide your fleet");
    ane.picks(&changed, MENU, "German").await.refuses("already been accepted");
}

#[tokio::test]
async fn the_menu_keeps_the_commands_options_even_across_a_restart() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    table.cleo.types("/settings streak:true").await;
    let first = table.ane.types("/challenge size:8 clock:daily where:here").await;
    assert!(first.says("a hit fires again").offers().contains("Quick: 3 ships, about 30 turns each"));
    let card = table.ane.picks(&first, MENU, "Quick").await;
    host.kill(&mut bot).await;
    let (_bot, table) = host.start().await;

    assert!(!card.offers().contains("German"));
    table
        .ane
        .sends_id(&card, "preset:1", Some(&["german".to_owned()]))
        .await
        .refuses("needs a board of 10×10");
    assert!(!table.ane.picks(&card, MENU, "Standard").await.says("Classic · 8×8").has("fires again"));
    table.ben.presses(&card, "Accept").await;
    table.cleo.hears("wants a game").await.says("Classic · 8×8");
}

#[tokio::test]
async fn ten_ships_are_placed_by_typing_and_by_tapping() {
    let table = Table::new().await;
    table.accept_with("preset:sea-battle").await;
    let dm = table.ane.dm();

    dm.types("destroyer A1-A2").await.says("A1-A2");
    dm.types("destroyer C1 across").await.says("A1-A2").says("C1-C2");
    dm.types("sub B3").await.says("would touch at A2");
    dm.types("sub J1-J2").await.says("takes 1 cell,");
    dm.types("carrier E1 across").await.says("no Carrier").says("4× Submarine 1").says("`battleship ");
    dm.types("E1-E5").await.says("they take 1 to 4 cells");
    dm.types("cruiser E1-E3, G1-G3, I1-I3").await.says("only 2× Cruiser");

    let panel = dm.types(fleet_apart("sea-battle")).await;
    let rows = dm.taps(&panel, "Submarine (1) E6").await;
    let moved = dm.taps_cell(&rows, "J10").await;
    moved.says("Submarine E4, E8, G1, J10");
}

#[tokio::test]
async fn each_preset_is_played_to_the_end_and_has_its_own_fewest_shots_record_and_review() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    for (preset, name, style) in
        [("quick", "Quick", "words"), ("sea-battle", "Sea Battle", "image"), ("german", "German", "paper")]
    {
        table.cleo.types(&format!("/settings style:{style}")).await;
        let ((first, _), cells) = (begin(&table, preset, "streak:true").await, cells(preset));

        let ending = streak(first, &cells).await;

        ending.says(&format!("whole fleet in {} shots", cells.len()));
        first.types("/stats").await.says(&format!("Fewest shots to win, {name}: {}", cells.len()));
        table.cleo.presses(&ending, "Review").await.says(&format!("Luck: {} hits", cells.len()));
        let replay = table.cleo.types_for_all("/replay").await;
        let record = std::str::from_utf8(&replay[0].attachments[0].bytes).unwrap();
        assert!(
            record.contains(&format!("\npreset {preset}\n"))
                && replay[1].attachments[0].bytes.starts_with(b"GIF")
        );
        let ships = record.lines().find_map(|line| line.strip_prefix("fleet 1 ")).unwrap().split(' ');
        assert_eq!(ships.count(), fleet_apart(preset).split(", ").count());
        assert!(!first.types("/stats").await.has("on 10×10"));
    }
}

#[tokio::test]
async fn a_salvo_has_at_most_five_shots_and_its_answers_name_only_the_class() {
    let table = Table::new().await;
    let (first, second) = begin(&table, "sea-battle", "mode:salvo").await;

    first.fires("A1-A6").await.refuses("You have 5 shots");
    let answer = first.fires("E4 E6 C5 C8 C9").await;

    answer.says("E4: Submarine sunk").says("E6: Submarine sunk").says("C9: Destroyer sunk");
    answer
        .says("C5 C8: Destroyer hit")
        .says("Hits on a Destroyer: C5\n")
        .says("2× Submarine 1")
        .says("with 5 shots");
    second.fires("J1-J5").await;
    first.fires("D4 J1-J4").await.refuses("next to a sunk ship");
}

#[tokio::test]
async fn a_forfeit_is_early_when_at_most_half_of_the_ships_are_sunk() {
    for (preset, hits, is_early) in
        [("quick", 4, true), ("quick", 7, false), ("sea-battle", 14, true), ("sea-battle", 16, false)]
    {
        let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
        // Only the second of two early forfeits is said to earn nothing.
        for _ in 0..2 {
            if begin(&table, preset, "streak:true").await.0.name == "Ben" {
                table.ben.fires("G7").await;
            }
            streak(&table.ane, &cells(preset)[..hits]).await;
            table.ben.resigns().await;
        }
        assert_eq!(
            table.cleo.latest().says("Ben resigned").has("early forfeits"),
            is_early,
            "{preset} {hits}"
        );
    }
}

#[tokio::test]
async fn every_level_plays_every_preset_to_the_end_and_gives_a_hint() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let dm = table.ane.dm();
    for preset in ["quick", "sea-battle", "german"] {
        for level in ["cadet", "captain", "admiral"] {
            dm.presses(&dm.types(&format!("/solo preset:{preset} level:{level}")).await, "Ready").await;
            let mut last = dm.takes_a_hint(&dm.types("hint").await).await;
            last.says("Likeliest to hit");
            while !last.has(" wins") {
                last = dm.fires(&dm.is_offered("/fire ").await[0]).await;
            }
        }
    }
}
