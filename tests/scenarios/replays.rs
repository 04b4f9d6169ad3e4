use crate::support::{Player, Table, rout};

/// Gives the winner.
async fn short_salvo(table: &Table) -> &Player {
    let (first, second) = table.begin_with("mode:salvo size:6").await;
    first.fires("E1 E2 A1 F5 F6").await;
    second.fires("F1-F4").await;
    second.resigns().await;
    first
}

#[tokio::test]
async fn replay_gives_a_record_an_animation_and_steps_to_the_asker_alone() {
    let table = Table::new().await;
    let first = short_salvo(&table).await;
    let other = if first.name == "Ane" { "Ben" } else { "Ane" };

    let [overview, film] = &table.cleo.presses_for_all(&table.cleo.latest(), "Replay").await[..] else {
        panic!()
    };

    assert!(overview.says("resigned").is_ephemeral() && film.says("Left: Ane's fleet").is_ephemeral());
    assert!(
        film.attachments[0].filename == "battleship-1.gif"
            && film.attachments[0].bytes.starts_with(b"GIF89a")
    );
    let fleet = "carrier=A1-A5 battleship=B1-B4 cruiser=C1-C3 submarine=D1-D3 destroyer=E1-E2";
    let record = format!(
        "battleship-record 1\nmatch 1\nmode salvo\nsize 6\ntouching true\nstreak false\nclock normal\n\
         player 1 {}\nfleet 1 {fleet}\nplayer 2 {other}\nfleet 2 {fleet}\n\
         turn 1 E1=hit:destroyer E2=sunk:destroyer A1=hit:carrier F5=miss F6=miss\n\
         turn 2 F1=miss F2=miss F3=miss F4=miss\nresult 1 resigned\n",
        first.name
    );
    assert_eq!(std::str::from_utf8(&overview.attachments[0].bytes).unwrap(), record);
    let as_documented = record
        .replace(&format!("player 1 {}", first.name), "player 1 Ane")
        .replace(&format!("player 2 {other}"), "player 2 Ben");
    assert!(include_str!("../../docs/watching.md").contains(&as_documented));

    let start = table.cleo.presses(overview, "Step through").await;
    assert!(
        start.says("Before the first shot").control("Back")["disabled"] == true && start.id != overview.id
    );
    let next = table.cleo.presses(&start, "Next").await;
    assert_eq!(next.says("Turn 1 of 2").says("Destroyer sunk").pictures("E1 to E2, sunk").id, start.id);
    let end = table.cleo.presses(&next, "+10").await;
    assert_eq!(end.says("Turn 2 of 2").says("resigned").control("Next")["disabled"], true);
    table.cleo.sends_id(&end, "step:1:999999", None).await.says("Turn 2 of 2");
}

#[tokio::test]
async fn replay_alone_means_the_latest_here_or_else_ones_own() {
    let table = Table::new().await;
    table.cleo.types("/replay").await.refuses("no finished match");
    table.accept().await;
    table.ane.types("/replay").await.refuses("isn't over");
    table.ane.resigns().await;
    assert_eq!(table.cleo.latest().labels(), ["Rematch"]);
    table.cleo.types("/replay match:1").await.refuses("No shot was fired");
    short_salvo(&table).await;
    table.accept().await;

    for asker in [table.cleo.clone(), table.ane.dm(), table.ben.at("games")] {
        asker.types("/replay").await.says("match #2");
        assert_eq!(asker.is_offered("/replay match:").await, ["2"]);
    }
    table.cleo.at("games").types("/replay").await.refuses("no finished match");
}

#[tokio::test]
async fn the_latest_is_the_last_to_end_and_not_the_last_to_begin() {
    let table = Table::new().await;
    let (ane, ben) = (table.ane.at("games"), table.ben.at("games"));
    let (slow, _) = ane.begins_with(&ben).await;
    slow.fires("A1").await;
    short_salvo(&table).await;
    slow.resigns().await;

    table.ane.dm().types("/replay").await.says("match #1");
}

#[tokio::test]
async fn without_attach_files_a_replay_says_so_and_steps_on_paper() {
    let table = Table::new().await;
    short_salvo(&table).await;
    table.discord.set_bot_permissions(table.cleo.channel, 1 << 10 | 1 << 11);

    let [overview] = &table.cleo.types_for_all("/replay").await[..] else { panic!() };

    assert!(overview.says("need Attach Files").attachments.is_empty());
    table.cleo.presses(overview, "Step through").await.says("A S S S S S .");
}

#[tokio::test(flavor = "multi_thread")]
async fn shots_with_pictures_are_answered_while_a_crowd_waits_for_a_big_replay() {
    let table = Table::new().await;
    let (first, second) = table.begin_with("size:26").await;
    table.cleo.types("/settings style:paper").await;
    for (shooter, cell) in rout(first, second) {
        shooter.fires(cell).await;
    }
    table.cleo.types("/settings style:image").await;
    let (first, _) = table.begin().await;
    let asked: Vec<_> = (0..10)
        .map(|_| table.cleo.beside("Fan").person.run(table.cleo.channel, "/replay").unwrap())
        .collect();
    let answers = || asked.iter().map(|&each| table.discord.answers(each).len()).sum::<usize>();
    table.discord.wait_for(|| (answers() >= 10).then_some(())).await;

    let shot = first.person.run(first.channel, "/fire A1").unwrap();

    let shot = first.answers_to(shot).await.remove(0);
    for replay in asked.iter().map(|&each| table.discord.answers(each)) {
        assert!(shot.pictures("Latest: A1").id < replay[1].id, "the shot waited for the animation");
    }
}
