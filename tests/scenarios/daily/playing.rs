//! One day's board.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{CELLS, FLEET, day_of, fires, go_to, opens_with, sinks, start};
use crate::support::{Seen, advance, poll};

#[tokio::test]
async fn it_is_tapped_to_its_end_in_one_private_message_and_shared_once_with_no_cell() {
    let (host, _bots, table) = start().await;
    let (ane, ben) = (&table.ane, &table.ben);
    sinks(&host, ben, 0).await.says("Rank so far: 1 of 1");
    let mut board = ane.presses(&ane.types("/help").await, "Daily").await;
    board.refuses("You get one try").says("Battleship 4 · Cruiser 3 · Destroyer 2");
    let before = ane.sees().len();

    for cell in ["G7", "B2"].into_iter().chain(CELLS) {
        board = ane.taps_cell(&board, cell).await;
    }

    board.refuses("in 11 shots").says("Admiral's average: 21").says("Rank so far: 2 of 2 · Streak: 🔥1");
    board.says("Ane aimed").says("Aim: ").says("Luck: 9 hits");
    assert_eq!((ane.sees().len(), table.channel().len()), (before, 0));
    let day = ane.presses(&board, "Table").await;
    assert!(!day.refuses("1. 9 shots: Ben\n2. 11 shots: Ane").has_grid() && day.attachments.is_empty());
    let shared = ane.presses(&board, "Share").await;
    let lines = format!("Daily #{} · 11 shots · par 21 · 🔥1\n⚪⚪{}\n🔴\n", day_of(&board), "🔴".repeat(8));
    assert_eq!(shared.content, format!("{lines}-# Shared by **Ane**"));
    assert!(!shared.pings(&[]).is_ephemeral());
    ane.presses(&board, "Share").await.refuses("shared that here already");
    table.cleo.presses(&shared, "Play").await.refuses("shots: 0");
    ane.types("/daily").await.refuses("in 11 shots");
    fires(ane, &["G1"]).await.refuses("one try a day");
    ben.types("/stats player:@Ane").await.says("days played: 1 · average: 11.0 shots · streak: 1");
}

#[tokio::test]
async fn a_mistake_is_refused_with_an_example_that_works_and_changes_nothing() {
    let (host, _bots, table) = start().await;
    let ane = &table.ane;
    fires(ane, &["H1"]).await.refuses("rows are A-G and columns 1-7").says("`/daily target:B7`");
    for other in ["hello", "resign C5", "place A1"] {
        fires(ane, &[other]).await.refuses("not a cell");
    }
    fires(ane, &["A1 A2"]).await.refuses("one shot");
    assert_eq!(ane.is_offered("/daily target:g").await.len(), 7);
    let rows = host.store_client().await.dump().await;
    assert!(rows.iter().all(|(table, _)| !table.starts_with("daily")), "no one has played");

    let board = opens_with(&host, ane, FLEET).await;
    let columns = ane.taps(&board, "B").await;
    ane.taps(&columns, "7").await.says("shots: 1");

    ane.taps(&columns, "7").await.says("shots: 1");
    fires(ane, &["b 7"]).await.refuses("already fired at B7").says("`/daily target:C1`");
    assert_eq!(ane.is_offered("/daily target:b").await, ["B1", "B2", "B3", "B4", "B5", "B6"]);
    let forged = format!("daily:0:{}:share", day_of(&board));
    ane.sends_id(&board, &forged, None).await.refuses("Only a result that counted");
    ane.sends_id(&board, "daily:0:99999:A1", None).await.refuses("isn't open for you");
    ane.types("/daily").await.says("shots: 1");
}

#[tokio::test]
async fn a_server_has_one_fleet_and_one_par_even_if_its_first_two_plays_come_together_and_others_have_their_own()
 {
    let (host, _bots, table) = start().await;
    let (ane, ben, mut store) = (&table.ane, &table.ben, host.store_client().await);
    store.lock().await;
    let sent = [ane, ben].map(|player| player.person.run(player.channel, "/daily target:A1").unwrap());
    advance(Duration::from_millis(300)).await;
    store.unlock().await;
    for interaction in sent {
        ane.answers_to(interaction).await[0].says("shots: 1");
    }
    poll("par", async || (store.count("daily_puzzles WHERE par >= 9").await == 1).then_some(())).await;
    let par = store.pairs("SELECT CAST(par AS TEXT), '' FROM daily_puzzles").await.remove(0).0;

    for cell in ('A'..='G').flat_map(|row| (1..=7).map(move |column| format!("{row}{column}"))).skip(1) {
        let (hers, his) = (fires(ane, &[&cell]).await, fires(ben, &[&cell]).await);
        if hers.has("You sank") {
            his.says(&format!("Admiral's average: {par}.")).says("Rank so far: 1 of 2");
            break;
        }
        assert_eq!(hers.content, his.content);
    }
    assert_eq!(store.count("daily_records WHERE person <> 0").await, 2);

    for _ in 0..2 {
        ane.in_channel(host.discord.add_server(true)).types("/daily").await.says("shots: 0");
    }
    for outside in [ane.dm(), ben.dm(), ane.at("friends")] {
        outside.types("/daily").await.says("shots: 0");
    }
    let fleets = store.pairs("SELECT fleet, '' FROM daily_puzzles").await;
    // Two of four deals are alike about once in 25,000 runs, and three once in some billions.
    assert!(fleets.len() == 4 && fleets.iter().collect::<BTreeSet<_>>().len() >= 3, "{fleets:?}");
}

#[tokio::test]
async fn in_the_dm_a_typed_shot_goes_to_the_last_grid_and_after_a_restart_the_bot_asks() {
    let (host, mut bots, table) = start().await;
    let dm = table.ane.dm();
    let board = opens_with(&host, &dm, FLEET).await;
    dm.types("a1").await.says("You fire at A1: hit!").says("Daily #");
    dm.types("h9").await.says("rows are A-G").says("Try `B7`");
    for word in ["hint", "resign"] {
        dm.types(word).await.says("no hints, no clock and no giving up");
    }
    dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;
    dm.hears("Your turn").await;

    dm.types("A2").await.says("Cadet fires");
    dm.says("A2", Some(&board)).await[0].says("shots: 2");
    dm.types("A3").await.says("shots: 3");
    dm.types("board").await.says("shots: 3");
    for bot in &mut bots {
        host.stop(bot).await;
    }
    let _bots = host.start_all().await;

    let question = dm.types("A4").await;
    dm.presses(question.says("Which match is A4 for?"), "Daily").await.says("sink the Battleship");
    for cell in &CELLS[4..8] {
        dm.types(cell).await.says("Daily #");
    }
    dm.types("E2").await.says("in 9 shots");
    assert!(dm.latest().is_console(), "the match that waits follows");
}

#[tokio::test]
async fn a_turn_that_comes_while_it_is_being_typed_at_is_told_in_a_line_and_her_next_shot_is_asked_about() {
    let (host, _bots, table) = start().await;
    let (first, second) = table.begin().await;
    first.dm().types("J2").await;
    second.dm().types("J2").await;
    let (first, dm) = (first.dm(), second.dm());
    opens_with(&host, &dm, FLEET).await;
    first.types("J1").await;
    assert!(!dm.hears("Your turn:").await.is_console());

    let question = dm.types("A1").await;
    assert_eq!(question.says("is A1 for?").labels(), ["Daily", &format!("#1 vs {}", first.name)]);
    dm.presses(&question, "Daily").await.says("shots: 1");
    dm.types("A2").await.says("shots: 2");

    dm.fires("B7").await.says("You fire at B7").says("Match #1");
    dm.types("/daily").await.says("shots: 2");
}

#[tokio::test]
async fn neither_fire_nor_a_hint_under_it_touches_any_board() {
    let (host, _bots, table) = start().await;
    let dm = table.ane.dm();
    opens_with(&host, &dm, FLEET).await;
    assert!(dm.is_offered("/fire b").await.is_empty());
    dm.fires("B7").await.refuses("`/daily target:B7`");

    dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;
    dm.types("A1").await.says("Cadet fires");
    dm.types("/daily").await.says("shots: 0");
    for word in ["hint", "pause"] {
        dm.types(word).await.says("The daily board has no hints");
    }
    dm.resigns().await;
    assert!(!dm.hears("Cadet wins").await.has("hints"));
}

#[tokio::test]
async fn export_has_it_and_delete_leaves_only_a_mark_until_the_day_turns() {
    let (host, _bots, table) = start().await;
    let (zed, mut store) = (table.ane.beside("Zedekiah"), host.store_client().await);
    let export = async || {
        let sent = zed.presses(&zed.types("/privacy").await, "Export").await;
        serde_json::from_slice::<serde_json::Value>(&sent.attachments[0].bytes).unwrap()
    };
    sinks(&host, &zed, 1).await;
    zed.dm().types("/daily").await;
    let data = export().await;
    assert_eq!(data["daily_attempts"][1]["attempt"]["cells"], format!("G1 {}", CELLS.join(" ")));
    assert_eq!(data["daily_records"][0]["record"]["shots"], 10);

    let question = zed.presses(&zed.types("/privacy").await, "Delete").await;
    zed.presses(question.says("a mark of that stays"), "Delete everything").await;
    zed.hears("is deleted").await;

    let mut tables_with = async |text: &str| {
        let found = store
            .dump()
            .await
            .into_iter()
            .filter(|(table, value)| table != "changes" && value.contains(text));
        found.map(|(table, _)| table).collect::<Vec<_>>()
    };
    assert_eq!(tables_with(&zed.id().to_string()).await, ["daily_marks"]);
    assert_eq!(tables_with(zed.name).await, [""; 0]);
    assert_eq!(export().await["daily_marks"].as_array().unwrap().len(), 1);
    for line in ["/daily", "/daily target:A1"] {
        zed.types(line).await.refuses("before you deleted your data");
    }
    go_to(&table, 0).await;
    poll("the mark to go", async || tables_with(&zed.id().to_string()).await.is_empty().then_some(())).await;
    sinks(&host, &zed, 0).await.says("Streak: 🔥1");
}

#[tokio::test]
async fn it_is_played_and_posted_in_every_language_and_style() {
    let (host, _bots, table) = start().await;
    let (ane, cleo) = (&table.ane, &table.cleo);
    for (language, style, title) in [
        ("de", "paper", "Tagesrätsel #"),
        ("es", "image", "lota del día #"),
        ("fr", "words", "lotte du jour #"),
        ("eu", "emoji", "Eguneko flota #"),
    ] {
        let choices = format!("language:{language} style:{style}");
        cleo.types(&format!("/settings daily:#games {choices}")).await;
        ane.types(&format!("/preferences {choices}")).await;
        let board = opens_with(&host, ane, FLEET).await;
        ane.taps_cell(board.says(title), "A1").await.says("A1");

        let result = fires(ane, &CELLS[1..]).await;
        ane.taps(&result, result.says(title).labels()[0]).await.says(title).says("🔴🔴");
        let posts = cleo.at("games").sees().len();
        go_to(&table, 0).await;

        let post: Seen = poll("the post", async || cleo.at("games").sees().into_iter().nth(posts)).await;
        assert_eq!(post.says(title).says("Ane").attachments.len(), usize::from(style == "image"));
    }
}

#[tokio::test]
async fn each_board_says_whose_it_is_and_the_dm_offers_a_servers_that_is_begun() {
    let (host, _bots, table) = start().await;
    let (ane, dm) = (table.ane.at("games"), table.ane.dm());
    let offer = format!("<#{}>", ane.channel);
    opens_with(&host, &ane, FLEET).await.says("this server ·");
    fires(&ane, &CELLS[..1]).await;

    dm.types("/daily").await.says("the board for DMs").says("shots: 0").says(&offer);

    fires(&ane, &CELLS[1..]).await.says("this server ·");
    assert!(!dm.types("/daily").await.has(&offer));
}
