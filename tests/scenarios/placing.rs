use crate::support::{FLEET, FLEET_APART, Seen, Table};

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
async fn five_ships_are_placed_by_hand_in_seventeen_taps_with_a_preview_after_each() {
    let table = Table::new().await;
    table.accept().await;
    let (dm, before) = (table.ane.dm(), table.discord.exchange_count());
    let mut panel = dm.taps(&dm.latest(), "Place by hand").await;
    let steps = [
        ("Carrier", "A1 Across", "A1 to A5"),
        ("Battleship", "B1 Down", "B1 to E1"),
        ("Cruiser", "J8 Across", "J8 to J10"),
        ("Submarine", "C5 Down", "C5 to E5"),
        ("Destroyer", "B2 Across", "B2 to B3"),
    ];
    for (placed, (ship, place, cells)) in steps.into_iter().enumerate() {
        assert!(panel.below_the_grid().starts_with(ship));
        assert_eq!(
            panel.attachments[0].description.matches(" to ").count(),
            placed,
            "only what they have placed"
        );
        panel = dm.places(&panel, place).await;
        panel.pictures(&format!("{ship} {cells}"));
    }
    dm.taps(&panel, "Ready").await.says("You're ready");
    let requests = table.discord.exchanges().split_off(before);
    assert_eq!(requests.iter().filter(|request| request.route.ends_with("/callback")).count(), 17);
    assert_eq!(dm.sees().len(), 1);

    // Starting again can be undone.
    let back = dm.taps(&dm.taps(&dm.latest(), "Place by hand").await, "Back").await;
    dm.taps(&back, "Undo").await.lists(&["Carrier A1-A5", "Destroyer B2-B3"]);
}

#[tokio::test]
async fn the_keypad_offers_only_places_that_fit_and_a_double_tap_goes_on_with_the_next_ship() {
    let table = Table::new().await;
    table.accept().await;
    let dm = table.ane.dm();
    let keypad = dm.taps(&dm.types("carrier J1 across").await, "Place by hand").await;
    let columns = dm.taps(keypad.says("Battleship (4)"), "J").await;
    assert_eq!(columns.offers(), "A B C D E F G H I J 6 7 Back");
    let directions = dm.taps(&columns, "7").await;
    assert!(directions.pictures("Aimed at: J7").offers().ends_with("6 7 Across Back"));
    for _ in 0..2 {
        dm.taps(&directions, "Across").await.says("Cruiser (3)").pictures("Battleship J7 to J10");
    }
}

#[tokio::test]
async fn one_ship_of_a_shuffled_fleet_moves_and_no_other_does() {
    let table = Table::new().await;
    table.accept_with("preset:sea-battle").await;
    let (dm, ships) = (table.ane.dm(), |panel: &Seen| {
        panel.attachments[0]
            .description
            .split(". ")
            .map(|ship| ship.trim_end_matches('.').to_owned())
            .collect::<Vec<_>>()
    });
    let dealt = dm.latest();
    let keypad = dm.picks(&dealt, "Move a ship", "Submarine").await;
    let columns = dm.taps(&keypad, &keypad.choices().iter().rev().nth(1).unwrap().label).await;
    // A ship of one cell has no direction.
    let moved = dm.taps(&columns, &columns.choices().iter().rev().nth(1).unwrap().label).await;
    assert!(ships(&moved).iter().filter(|ship| !ships(&dealt).contains(ship)).count() <= 1);
    assert_eq!(moved.labels(), ["Place by hand", "Last fleet", "Move a ship…", "Ready", "Shuffle"]);
    assert!(moved.components.iter().all(|row| row["components"].as_array().unwrap().len() <= 2));
}

#[tokio::test]
async fn the_menus_of_a_panel_from_an_earlier_release_still_move_a_ship() {
    let table = Table::new().await;
    table.accept().await;
    let (dm, panel) = (table.ane.dm(), table.ane.dm().types(FLEET).await);
    dm.sends_id(&panel, "row:1:f1:destroyer", Some(&["9".to_owned()])).await.says("Destroyer (2)");
    dm.sends_id(&panel, "put:1:f1:destroyer", Some(&["J9-J10".to_owned()]))
        .await
        .lists(&["Destroyer J9-J10"]);
}

#[tokio::test]
async fn last_fleet_is_their_own_latest_under_the_same_rules_and_goes_with_their_data() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    for (options, fleet) in
        [("", FLEET_APART), ("mode:salvo", "J1-J5, I1-I4, H1-H3, G1-G3, F1-F2"), ("size:11", FLEET_APART)]
    {
        table.accept_with(options).await;
        if options.is_empty() {
            dm.taps(&dm.latest(), "Last fleet").await.refuses("no recent battle");
        }
        dm.hides(fleet).await;
        table.ben.hides(FLEET).await;
        table.ben.resigns().await;
    }
    table.accept().await;
    let by_hand = dm.types(FLEET).await;
    let reused = dm.taps(&by_hand, "Last fleet").await;
    reused.says("your fleet in match #2").lists(&["Carrier J1-J5", "Destroyer F1-F2"]);
    dm.taps(&reused, "Undo").await.lists(&["Carrier A1-A5"]);

    let privacy = dm.types("/privacy").await;
    let export = dm.presses(&privacy, "Export").await;
    assert!(String::from_utf8_lossy(&export.attachments[0].bytes).contains("J1-J5"));
    dm.presses(&dm.presses(&privacy, "Delete").await, "Delete everything").await;
    table.accept().await;
    dm.taps(&dm.latest(), "Last fleet").await.refuses("no recent battle");
}

#[tokio::test]
async fn one_panel_is_live_however_often_and_wherever_it_is_asked_for() {
    let table = Table::new().await;
    let (ane, dm) = (&table.ane, table.ane.dm());
    let live = || {
        [ane, &dm].map(|place| place.sees().iter().filter(|seen| seen.offers().contains("Shuffle")).count())
    };
    table.accept().await;
    for _ in 0..2 {
        dm.types("/place").await;
    }
    assert_eq!(live(), [0, 1]);
    for _ in 0..2 {
        ane.types("/place ships:shuffle").await;
    }
    assert_eq!(live(), [1, 0]);
    dm.presses(dm.latest().says("somewhere else"), "Place privately").await;
    assert_eq!((live(), dm.sees().len()), ([0, 1], 1));

    let solo = table.ben.at("games");
    solo.types("/solo").await;
    solo.types("/place").await;
    assert_eq!((solo.sees_privately().len(), table.refusals()), (1, 0));
}

#[tokio::test]
async fn an_old_panel_cannot_confirm_or_shuffle_a_fleet_that_it_does_not_show() {
    let table = Table::new().await;
    table.accept().await;
    table.ben.hides(FLEET).await;
    let (dm, old) = (table.ane.dm(), table.ane.dm().latest());
    let new = dm.types(FLEET).await;
    for button in ["Shuffle", "Ready"] {
        dm.sends_id(&new, old.control(button)["custom_id"].as_str().unwrap(), None)
            .await
            .says("out of date")
            .lists(&["Carrier A1-A5", "Battleship B1-B4"]);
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
