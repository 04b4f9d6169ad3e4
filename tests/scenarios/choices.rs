//! `/settings` and `/preferences`, styles and languages aside.

use crate::support::{FLEET, Table};

#[tokio::test]
async fn a_servers_usual_terms_apply_to_a_match_that_names_none() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    let bare = cleo.types("/settings").await;
    for shown in [
        "`language` auto",
        "`style` emoji",
        "`tidy` true",
        "`mode` classic",
        "`size` 10",
        "`clock` normal",
        "`where` here",
    ] {
        bare.refuses(shown);
    }

    cleo.types("/settings mode:salvo size:8").await.says("Saved");
    cleo.types("/settings clock:blitz where:dms")
        .await
        .says("`mode` salvo")
        .says("`size` 8")
        .says("`where` dms");

    ane.types("/challenge").await.says("Salvo · 8×8 · 1 minute").says("played by DM");
    let own = ben.types("/challenge mode:classic size:10 clock:normal where:here").await;
    assert!(!own.says("Classic · 10×10 · 10 minutes").has("by DM"));
    ane.in_channel(table.discord.add_server(true)).types("/challenge").await.says("Classic · 10×10");
    cleo.at("games").types("/solo where:here").await;
    cleo.at("games").hears("Salvo · 8×8 · 10 minutes").await;
    ane.dm().types("/solo").await.pictures("A 10 by 10 grid");
}

#[tokio::test]
async fn with_pings_off_a_player_is_named_and_never_notified() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    ben.types("/preferences").await.refuses("`pings` true").says("`challenges` true");
    ben.types("/preferences pings:false").await.says("`pings` false");
    table.accept().await;
    ane.hides(FLEET).await;
    ben.hides(FLEET).await;
    if cleo.latest().pinged.is_empty() {
        ben.fires("J2").await;
    }
    table.goes_quiet();
    ane.fires("A1").await.says(&format!("<@{}>, your turn", ben.id()));
    table.goes_quiet();
    ben.fires("J1").await.pings(&[ane]);
    table.goes_quiet();
    ane.resigns().await;
    assert!(ben.person.received().iter().all(|message| !message.pinged.contains(&ben.id())));
}

#[tokio::test]
async fn with_challenges_off_no_challenge_or_rematch_reaches_a_person_who_can_still_play() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    ben.types("/preferences challenges:false").await;
    ane.types("/challenge opponent:@Ben").await.refuses("Ben isn't taking challenges");
    assert!(table.channel().is_empty());
    ben.presses(&ane.types("/challenge where:dms").await, "Accept").await;
    ane.dm().resigns().await;
    let (ending, dms) = (cleo.latest(), ben.dm().sees().len());

    ane.presses(&ending, "Rematch").await.says("wants a rematch").pings(&[]);

    assert_eq!(ben.dm().sees().len(), dms);
    ben.presses(&ending, "Rematch").await.says("The rematch is on");
}
