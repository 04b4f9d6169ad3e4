//! Arriving, and what makes a match worth telling of.

use crate::support::{FLEET, FLEET_CELLS, OPEN_WATER, Table, rout};

#[tokio::test]
async fn help_is_short_starts_either_kind_of_match_and_has_the_rest_behind_buttons() {
    let table = Table::new().await;
    let help = table.ane.types("/help").await;
    assert_eq!(help.labels(), ["Play someone", "Play the computer", "Daily", "Rules", "Options", "Commands"]);
    assert!(help.content.lines().count() <= 6);
    let rules = table.ane.presses(&help, "Rules").await;
    assert_eq!(table.ane.presses(rules.says("Classic rules"), "Back").await.content, help.content);

    let commands = table.ane.presses(&help, "Commands").await;
    let board = table.discord.commands().into_iter().find(|command| command["name"] == "board").unwrap();
    assert!(commands.content.contains(&format!("</board:{}>", board["id"].as_str().unwrap())));
    assert!(!commands.content.contains('`'), "{}", commands.content);

    assert!(!table.ane.presses(&help, "Play someone").await.says("Anyone may accept").is_ephemeral());
    table.ane.presses_for_all(&help, "Play the computer").await[1].refuses("Hide your fleet");
    let dm = table.ben.dm();
    dm.presses(&dm.types("help").await, "Play someone").await.refuses("made in a server");
}

#[tokio::test]
async fn right_clicking_a_person_challenges_them() {
    let table = Table::new().await;
    let Table { ane, ben, .. } = &table;
    let challenge =
        async |id| ane.answers_to(ane.person.run_on(ane.channel, "Challenge", id).unwrap()).await.remove(0);

    challenge(ane.id()).await.refuses("can't play yourself");
    ben.presses(challenge(ben.id()).await.pings(&[ben]), "Accept").await.says("Ane vs Ben");
}

#[tokio::test]
async fn a_public_grid_says_how_many_were_watching_at_its_shot() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for spectator in [table.cleo.clone(), table.cleo.beside("Dan")] {
        spectator.types("/watch").await;
    }
    first.fires("A1").await.says("2 watching");

    table.cleo.dm().types("stop").await.says("stopped watching");
    second.taps_cell(&second.latest(), "A1").await;

    table.grid_of(second).says("1 watching");
}

#[tokio::test]
async fn the_last_ship_is_announced_and_the_ending_tells_the_story() {
    let table = Table::new().await;
    let Table { ane, ben, .. } = &table;
    for (misses, story) in
        [(7, "A comeback: Ane was"), (0, "a new best score for Ane"), (0, "Ane finished with 5 ships")]
    {
        if table.begin().await.0.name == "Ben" {
            ben.fires("H1").await;
        }
        let anes = OPEN_WATER[..misses].iter().chain(&FLEET_CELLS);
        for (&own, &reply) in anes.zip(FLEET_CELLS[..misses].iter().chain(&OPEN_WATER)) {
            let answer = ane.fires(own).await;
            if own == "E2" {
                answer.says(story);
            } else {
                let is_last = ["D3", "E1"].contains(&own);
                assert_eq!([answer.has("Last ship!"), ben.latest().has("Last ship!")], [is_last; 2], "{own}");
                ben.fires(reply).await;
            }
        }
    }
}

#[tokio::test]
async fn a_player_shares_a_replay_or_a_review_once_where_they_press() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for (shooter, cell) in rout(first, second).take(3) {
        shooter.fires(cell).await;
    }
    second.resigns().await;
    let (games, bystander) = (first.at("games"), table.cleo.at("games"));
    let replay = games.types("/replay").await;
    let review = games.presses(&replay, "Review").await;

    for (count, (private, file)) in (1..).zip([(replay, "battleship-1.gif"), (review, "review.png")]) {
        assert!(!games.presses(&private, "Share").await.offers().contains("Share"));
        games.presses(&private, "Share").await.refuses("shared here already");
        let shared = bystander.latest();
        assert_eq!(
            shared.says(&format!("Shared by {}", first.name)).pings(&[]).attachments[0].filename,
            file
        );
        assert_eq!(bystander.sees().len(), count);
    }
    for (asker, is_offered) in [(first.clone(), true), (first.dm(), false), (table.cleo.clone(), false)] {
        assert_eq!(asker.types("/replay").await.offers().contains("Share"), is_offered);
    }
    table.cleo.sends_id(&table.cleo.latest(), "share:1:replay", None).await.refuses("Only its players");
}

#[tokio::test]
async fn on_a_big_board_the_verdict_is_next_to_a_whole_picture_of_the_winners_fleet() {
    let table = Table::new().await;
    table.accept_with("size:26").await;
    table.ane.hides(FLEET).await;
    table.ben.hides("Z1-Z5, Y1-Y4, X1-X3, W1-W3, V1-V2").await;
    table.ane.in_firing_order(&table.ben).await.0.fires("M13").await;

    table.ane.resigns().await;

    let ending = table.cleo.latest();
    ending.pictures("Carrier Z1 to Z5").lists(&["Carrier A1-A5", "Destroyer E1-E2"]);
    let foot: Vec<_> = ending.content.lines().rev().take(2).collect();
    assert_eq!(foot, ["**Ben**'s fleet", "🏆 **Ben** wins: **Ane** resigned."]);
}
