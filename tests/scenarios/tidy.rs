use crate::support::{Seen, Table, rout};

fn grids(table: &Table) -> Vec<Seen> {
    table.channel().into_iter().filter(Seen::has_grid).collect()
}

#[tokio::test]
async fn each_shot_tidies_one_older_turn_by_its_own_token_and_the_ending_leaves_a_log() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    // Not even View Channel: a token's edit needs nothing.
    table.discord.set_bot_permissions(first.channel, 1 << 15);

    for (turn, (shooter, cell)) in rout(first, second).enumerate().take(32) {
        let requests = table.requests_for(shooter.fires(cell)).await;
        let edits = requests
            .iter()
            .filter(|request| request.method == "PATCH" && request.route.starts_with("/webhooks"));
        assert_eq!((requests.len(), edits.count()), if turn < 2 { (1, 0) } else { (2, 1) });
        assert_eq!(grids(&table).len(), (turn + 1).min(2));
    }
    first.fires("E2").await;

    let log = &table.channel()[2..34];
    assert!(log.iter().all(|line| line.content.lines().count() == 1 && line.components.is_empty()));
    assert_eq!(log[8].content, format!("💀 **{}** fires at **A5** and sinks the **Carrier**!", first.name));
}

#[tokio::test]
async fn turns_from_the_dm_and_from_the_panel_are_tidied_too_and_lose_their_pictures() {
    let table = Table::new().await;
    table.cleo.types("/settings style:image").await;
    let (first, second) = table.begin_with("streak:true").await;
    first.aims(&table.cleo.latest(), "J1").await;

    for cell in ["A1", "A2", "A3"] {
        second.dm().types(cell).await;
    }
    let pictured =
        || table.channel().into_iter().filter(|seen| !seen.attachments.is_empty()).collect::<Vec<_>>();
    pictured()[0].says("fires at J1");
    pictured()[1].says("fires at A3");
    second.dm().types("J2").await;
    first.fires("J3").await;

    assert!(pictured().len() == 2 && pictured().iter().all(|seen| !seen.has("J1")));
}

#[tokio::test]
async fn a_tidied_message_keeps_every_turn_that_it_told_of() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    table.discord.set_bot_permissions(first.channel, 0);
    first.dm().types("A1").await;
    let catching_up = second.fires("J1").await;
    table.discord.delete_message(first.fires("A2").await.id);

    for (shooter, cell) in [(second, "J2"), (first, "A3"), (second, "J3")] {
        shooter.fires(cell).await;
    }

    let tidied = table.channel().into_iter().find(|seen| seen.id == catching_up.id).unwrap();
    assert!(!tidied.says("fires at A1: hit!").says("fires at J1: miss").has_grid());
    assert_eq!(grids(&table).len(), 2);
}

#[tokio::test]
async fn a_server_can_turn_it_off_without_losing_its_style() {
    let table = Table::new().await;
    table.cleo.types("/settings style:paper").await.says("`tidy` true");
    table.cleo.types("/settings tidy:false").await.says("`tidy` false").says("`style` paper");
    let (first, second) = table.begin().await;

    for (shooter, cell) in rout(first, second).take(6) {
        shooter.fires(cell).await;
    }

    assert_eq!(table.channel().iter().filter(|seen| seen.has("```")).count(), 6);
}
