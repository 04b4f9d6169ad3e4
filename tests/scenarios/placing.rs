use crate::support::{FLEET, Seen, Table};

#[tokio::test]
async fn typing_moves_a_ship_and_a_bad_message_moves_none() {
    let table = Table::timed().await;
    table.accept().await;
    let dm = table.ane.dm();

    let placed = dm.types("carrier J6 across").await;
    placed.lists(&["Carrier J6-J10"]).pictures("Carrier J6 to J10");
    dm.types("destroyer A1 down, battleship G8 down").await.says("overlap at J8, so nothing moved");

    assert_eq!(dm.types("/place").await.content, placed.content);
}

#[tokio::test]
async fn a_ship_moves_in_three_picks_that_offer_only_free_places() {
    let table = Table::new().await;
    table.accept().await;
    let dm = table.ane.dm();
    let panel = dm.types("carrier J1 across").await;

    let panel = dm.picks(&panel, "Move a ship", "Battleship").await;
    let panel = dm.picks(&panel, "Which row", "Row J").await;
    let offered = panel.control("Where in row J")["options"].as_array().unwrap();
    assert_eq!(offered.iter().map(|option| &option["value"]).collect::<Vec<_>>(), ["J6-J9", "J7-J10"]);
    let moved = dm.picks(&panel, "Where in row J", "J7-J10").await;

    assert_eq!(moved.says("Battleship J7-J10").id, panel.id);
    assert_eq!(moved.labels(), ["Move a ship…", "Ready", "Shuffle"]);
}

#[tokio::test]
async fn an_old_panel_cannot_confirm_or_shuffle_a_fleet_that_it_does_not_show() {
    let table = Table::new().await;
    table.accept().await;
    table.ben.hides(FLEET).await;
    let (dm, old) = (table.ane.dm(), table.ane.dm().latest());
    dm.types(FLEET).await;

    for button in ["Shuffle", "Ready"] {
        dm.presses(&old, button).await.says("out of date").lists(&["Carrier A1-A5", "Battleship B1-B4"]);
    }

    table.ane.fires("A1").await.refuses("The battle hasn't begun. Use `/place`");
    table.ben.fires("A1").await.refuses("Ane is still hiding");
}

#[tokio::test]
async fn a_change_takes_ready_back() {
    let table = Table::new().await;
    table.accept().await;
    table.ane.dm().types("ready").await.says("You're ready");
    table.ane.dm().types("shuffle").await.says("press Ready again");
    table.ane.dm().types("ready when you are").await.says("couldn't read that");

    table.ben.dm().types("Ready!").await.says("Waiting for Ane");
}

#[tokio::test]
async fn when_both_are_ready_the_starter_is_pinged_and_every_panel_links_to_the_battle() {
    let table = Table::new().await;
    let card = table.accept().await;
    table.ane.hides(FLEET).await;
    table.ben.dm().presses(&table.ben.dm().latest(), "Ready").await;

    let (first, _) = table.ane.in_firing_order(&table.ben).await;

    table.cleo.latest().says("/fire B7").pings(&[first]);
    let ephemeral = table.ane.sees().into_iter().find(Seen::is_ephemeral).unwrap();
    for (owner, panel) in
        [("Ane", ephemeral), ("Ane", table.ane.dm().latest()), ("Ben", table.ben.dm().latest())]
    {
        // It is never edited again, so it does not say whose turn it is.
        panel.says(&format!("First shot: {}.", if owner == first.name { "you" } else { first.name }));
        assert!(
            !panel.says(&format!("The battle began in <#{}>", card.channel)).has("turn")
                && panel.offers() == "Fire Board"
        );
    }
    assert!(table.channel()[0].labels().is_empty());
    table.ane.dm().types("carrier J1 across").await.says("can't move");
    table.ane.presses(&card, "Place privately").await.refuses("Your fleet");
}

#[tokio::test]
async fn the_channel_says_whose_dm_did_not_arrive_and_the_button_stands_in() {
    let table = Table::new().await;
    table.ben.person.set_dms_open(false);

    table.accept().await;

    let notice = table.cleo.latest();
    notice.says("I couldn't DM you").pings(&[&table.ben]);
    assert!(table.ben.presses(&notice, "Place privately").await.says("/place ships:carrier").is_ephemeral());
    table.cleo.presses(&notice, "Place privately").await.refuses("not playing");
    assert_eq!(table.cleo.types("/board").await.says("still hiding").labels(), ["Watch"]);
    assert_eq!(table.channel().iter().filter(|seen| seen.has("couldn't DM")).count(), 1);
}

#[tokio::test]
async fn undo_brings_back_what_shuffle_threw_away() {
    let table = Table::timed().await;
    table.accept().await;
    let dm = table.ane.dm();
    assert!(!dm.presses(&dm.latest(), "Shuffle").await.offers().contains("Undo"));
    let by_hand = dm.types(FLEET).await;

    let undone = dm.presses(&dm.presses(&by_hand, "Shuffle").await, "Undo").await;

    assert_eq!((&undone.content, undone.labels()), (&by_hand.content, by_hand.labels()));
}

#[tokio::test]
async fn the_panel_is_emoji_only_where_no_picture_can_be_sent() {
    let table = Table::new().await;
    table.discord.set_bot_permissions(table.ane.channel, 1 << 10 | 1 << 11);
    table.accept().await;

    table.ane.types(&format!("/place ships:{FLEET}")).await.says("🇦🚢🚢🚢🚢🚢🟦").lists(&["Carrier A1-A5"]);
    assert!(!table.ane.dm().types("/place").await.pictures("Carrier A1 to A5").has_grid());
}
