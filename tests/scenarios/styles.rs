use crate::support::{Seen, Table};

/// View Channel and Send Messages.
const WITHOUT_FILES: u64 = 1 << 10 | 1 << 11;

#[tokio::test]
async fn a_channel_has_the_servers_style_and_each_person_their_own() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.cleo.types("/settings").await.says("`style` emoji");
    assert!(table.cleo.types("/settings style:paper").await.says("Saved").is_ephemeral());
    first.types("/preferences style:words").await;
    second.dm().types("/preferences style:image").await;

    first.fires("A1").await.says("A X . . .");
    second.dm().types("J1").await.says("Left: Your shots").pictures("Latest: J1");

    table.grid_of(second).says("J O . . .");
    let heard = first.types_for_all("/board").await;
    heard[0].says("Carrier A1 to A5.").says("Row J: miss 1.");
    assert!(
        heard[1].says("Row A: hit 1.").content.chars().all(|letter| letter < '\u{2000}'),
        "no emoji to read out"
    );
    let seen = second.types_for_all("/board").await;
    assert_eq!(seen.len(), 1);
    seen[0]
        .says("Right: Your fleet")
        .says(&format!("{}'s ships afloat", first.name))
        .pictures("Carrier A1 to A5, hit at A1");
    assert!(table.cleo.types("/board").await.has_grid());
    first.types("/preferences").await.says("`style` words");
}

#[tokio::test]
async fn only_someone_who_manages_the_server_may_set_its_style() {
    let table = Table::new().await;
    assert!(table.ane.person.run(table.ane.channel, "/settings style:paper").is_err(), "it is not offered");

    let forced = table.ane.person.run_by_override(table.ane.channel, "settings").unwrap();

    table.ane.answers_to(forced).await[0].refuses("Manage Server");
}

#[tokio::test]
async fn a_big_board_in_emoji_is_a_picture_and_a_window_that_area_moves() {
    let table = Table::new().await;
    let (first, _) = table.begin_with("size:26").await;

    let answer = first.fires("M12").await;

    answer.says("🇲🟦🟦🟦🟦💦🟦🟦🟦🟦🟦").says("Showing I8 to R17").pictures("A 26 by 26 grid with 1 miss");
    for moved in table.cleo.types_for_all("/board area:Z26").await {
        moved.says("Showing Q17 to Z26");
    }
    first.dm().types("board a1").await.says("🇦🚢🚢🚢🚢🚢🟦");
    first.types("/preferences style:image").await;
    first.types("/board area:A1").await.says("🇦🚢🚢🚢🚢🚢🟦");
    table.cleo.types("/board area:Z27").await.refuses("one cell from A1 to Z26");
}

#[tokio::test]
async fn without_attach_files_every_picture_is_paper() {
    for (style, options) in [("image", "size:10"), ("emoji", "size:26")] {
        let table = Table::new().await;
        table.cleo.types(&format!("/settings style:{style}")).await;
        let (first, second) = table.begin_with(options).await;
        let shown = table.cleo.sees().len();
        table.discord.set_bot_permissions(first.channel, WITHOUT_FILES);

        table.goes_quiet();
        // A shot from a DM brings no word of the channel's permissions, so this one is learnt from a refusal.
        first.dm().types("A1").await;
        table.grid_of(first).says("fires at A1").says("A X");
        second.fires("A1").await.says("A X");
        table.cleo.types(&format!("/preferences style:{style}")).await;
        table.cleo.types("/board").await.says("A X");
        first.resigns().await;

        let ending = table.cleo.latest();
        assert_eq!(ending.content.matches("```").count(), 4);
        let lines: Vec<_> = ending.content.lines().collect();
        assert!(
            lines[0].contains("wins") && lines.last() == lines.first(),
            "a phone shows only one end of it"
        );
        assert!(table.cleo.sees()[shown..].iter().all(|seen: &Seen| seen.attachments.is_empty()));
        assert_eq!(table.discord.exchanges().iter().filter(|exchange| exchange.status == 403).count(), 1);
    }
}

#[tokio::test]
async fn a_panel_that_is_redrawn_holds_only_its_new_picture() {
    let table = Table::new().await;
    table.ane.types("/preferences style:image").await;
    table.accept().await;
    let (dm, dealt) = (table.ane.dm(), table.ane.dm().latest());

    let shuffled = dm.presses(&dealt, "Shuffle").await;

    assert_ne!(shuffled.pictures("Carrier").attachments[0].bytes, dealt.attachments[0].bytes);
    table.ben.resigns().await;
    assert!(dm.latest().says("is over").attachments.is_empty());
}
