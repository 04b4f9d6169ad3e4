//! What is said below a grid, and what an ending shows.

use crate::support::{FLEET, Table, rout};

#[tokio::test]
async fn what_was_fired_and_whose_turn_it_is_are_below_the_grid_in_every_mode_and_place() {
    let cases: [(_, &[_], _); 4] = [
        ("", &["A1"], "fires at A1: hit! Your turn"),
        (
            "mode:salvo",
            &["E1 E2 A1 J1 J2"],
            "3 hits!\n-# A1: Carrier hit · E1 E2: Destroyer sunk! · J1 J2: miss\nYour turn",
        ),
        ("streak:true", &["E1", "E2", "J1"], "hits E1, E2 (sinking the Destroyer).\n💦"),
        ("size:26", &["Z26"], "fires at Z26: miss. Your turn"),
    ];
    for (options, turns, news) in cases {
        let table = Table::new().await;
        let (first, second) = table.begin_with(options).await;
        for cells in turns {
            first.fires(cells).await;
        }
        for console in [second.latest(), second.dm().sends_id(&second.dm().latest(), "fire:1", None).await] {
            assert!(console.below_the_grid().contains(news), "{}", console.text());
        }
        let public = table.grid_of(first);
        assert!(
            !public.attachments.is_empty()
                || public.below_the_grid().contains(&format!("Over to {}", second.name))
        );
    }
}

#[tokio::test]
async fn without_embed_links_the_news_is_above_a_consoles_picture() {
    let table = Table::new().await;
    table.discord.set_bot_permissions(table.ane.channel, 1 << 10 | 1 << 11 | 1 << 15);
    let (first, second) = table.begin_with("size:26").await;
    for console in [first.taps_cell(&first.latest(), "Z26").await, second.latest()] {
        assert!(console.says("at Z26: miss").pictures("26 by 26").embeds.is_empty());
    }
}

#[tokio::test]
async fn the_bar_follows_the_hits_on_public_grids_and_for_spectators_and_only_where_it_is_calibrated() {
    for (options, has_bar) in [("", true), ("size:11", false), ("streak:true", false)] {
        let table = Table::new().await;
        let (first, second) = table.begin_with(options).await;
        table.cleo.types("/watch").await;
        for (shooter, cell) in rout(first, second).take(if has_bar { 27 } else { 1 }) {
            shooter.fires(cell).await;
        }
        let bar =
            if first.name == "Ane" { "▰▰▰▰▰▰▰▰▰" } else { "▱▱▱▱▱▱▱▱▱" };
        for seen in [table.grid_of(first), table.cleo.dm().latest()] {
            assert_eq!(
                (seen.has(bar), seen.has("▰") || seen.has("▱")),
                (has_bar, has_bar),
                "{}",
                seen.content
            );
        }
        assert!(!second.latest().has(bar));
    }
}

#[tokio::test]
async fn an_endings_picture_has_the_names_or_numbers_for_those_that_cannot_be_drawn() {
    let mut pictures = Vec::new();
    for (name, caption) in
        [("Ane", None), ("𝓐𝓷𝓮", None), ("Анна", None), ("李雷", Some("1 = 李雷")), ("محمد", Some("1 = "))]
    {
        let table = Table::new().await;
        table.ane.person.rename(name);
        table.accept().await;
        table.ane.hides(FLEET).await;
        table.ben.hides(FLEET).await;
        table.cleo.types("/abort").await;
        let ending = table.cleo.latest();
        assert!(
            !ending.has("Left") && caption.map_or(!ending.has(" = "), |caption| ending.has(caption)),
            "{}",
            ending.content
        );
        pictures.push(ending.attachments[0].bytes.clone());
    }
    assert_eq!(
        pictures.windows(2).map(|pair| pair[0] == pair[1]).collect::<Vec<_>>(),
        [true, false, false, true]
    );
}

#[tokio::test]
async fn the_board_command_shows_a_fleet_as_the_panel_does() {
    let table = Table::new().await;
    table.begin().await;
    table
        .ane
        .types("/board")
        .await
        .pictures("Carrier A1 to A5")
        .lists(&["Carrier A1-A5", "Battleship B1-B4"]);
}

#[tokio::test]
async fn nothing_offers_what_may_be_over_or_shows_a_rule_that_does_not_apply() {
    let table = Table::new().await;
    assert!(!table.cleo.types("/settings streak:true").await.has("not in Salvo"));
    table.cleo.types("/settings mode:salvo streak:false").await.says("`streak`: not in Salvo");
    table.cleo.types("/tournament create format:arena").await.control("Join");
    assert_eq!(table.ane.types("/tournament standings").await.offers(), "Leave Refresh");
}
