//! Names that would change the text around them, or leave a blank.

use crate::ratings::beats;
use crate::support::Table;
use crate::tournaments::{created, shows};

/// Ane, under this name, beats Ben. Gives her row of the leaderboard.
async fn leaderboard_row(name: &str) -> String {
    let table = Table::new().await;
    table.ane.person.rename(name);
    table.begin().await.0.fires("A1").await;
    table.ben.resigns().await;
    let board = table.ben.types("/leaderboard").await;
    let shown = table.ben.person.received();
    for line in shown.iter().flat_map(|message| message.content.lines()).filter(|line| line.contains('ש')) {
        assert_eq!(line.matches('ש').count(), line.matches("\u{2068}שלום\u{2069}").count(), "{line}");
    }
    board.content.replace("**", "").lines().find(|line| line.starts_with("1.")).unwrap().to_owned()
}

#[tokio::test]
async fn a_right_to_left_name_leaves_its_neighbours_in_their_order() {
    let row = leaderboard_row("שלום").await;

    let text = unicode_bidi::BidiInfo::new(&row, None);
    let drawn = text.reorder_line(&text.paragraphs[0], 0..row.len());
    assert_eq!(drawn.replace(['\u{2068}', '\u{2069}'], ""), "1. םולש · 1662? · 1–0");
}

#[tokio::test]
async fn a_name_that_draws_nothing_is_replaced() {
    for name in ["\u{3164}", "\u{2800}\u{115f} \u{ffa0}", "\u{301}\u{34f}"] {
        assert_eq!(leaderboard_row(name).await, "1. Captain · 1662? · 1–0");
    }
}

#[tokio::test]
async fn the_table_has_the_newest_name_that_the_bot_has_been_told() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    beats(ane, ben, "").await;
    let message = created(&table, "", &[ane]).await;

    ane.person.rename("Anette");
    ane.types("/leaderboard").await.says("1. Anette");
    shows(ane, &message, "1. Anette").await;

    ben.person.rename("Benito");
    cleo.types("/stats player:@ben").await;
    cleo.types("/leaderboard").await.says("2. Benito");

    let (first, _) = cleo.begins_with(ben).await;
    cleo.person.rename("Cleopatra");
    first.fires("A1").await;
    cleo.resigns().await;
    ane.types("/leaderboard").await.says("Cleopatra");
}

#[tokio::test]
async fn two_people_with_one_name_can_be_told_apart_wherever_both_are_named() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    ben.person.rename("ane");
    let [one, other] =
        [("Ane", ane), ("ane", ben)].map(|(name, player)| format!("{name}\\#{:04}", player.id() % 10_000));

    beats(ane, ben, "").await;

    cleo.latest().says(&format!("{one} wins: {other} resigned"));
    cleo.types("/leaderboard").await.says(&one).says(&other);
    shows(ane, &created(&table, "", &[ane, ben]).await, &other).await.says(&one);
    for player in [ane, ben] {
        beats(cleo, player, "").await;
    }
    cleo.types("/mod history player:@Cleo").await.says(&format!("beat {one}")).says(&format!("{other} ×1"));
}
