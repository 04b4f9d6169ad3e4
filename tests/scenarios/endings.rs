use crate::support::{FLEET, Table};

#[tokio::test]
async fn resigning_asks_first_then_names_the_winner_and_shows_both_fleets() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;

    let question = second.types("/resign").await;
    assert!(question.says(&format!("{} will win", first.name)).is_ephemeral());
    second.presses(&question, "Keep playing").await.says("goes on");
    second.resigns().await.says("You resigned");

    let ending = table.cleo.latest();
    ending.says(&format!("wins: {} resigned", second.name)).reveals("hit at A1");
    first.fires("A2").await.refuses("That match is over").says("resigned");
    second.sends_id(&ending, "resign:1:t1", None).await.refuses("is over");
}

#[tokio::test]
async fn leaving_before_the_first_shot_has_no_winner_and_never_turns_into_a_loss() {
    let table = Table::new().await;
    table.accept().await;
    table.ben.resigns().await;
    table.cleo.latest().says("Ben left before the first shot").says("No one wins");
    assert!(table.ane.dm().latest().says("is over").labels().is_empty());

    let (first, second) = table.begin().await;
    let question = second.types("/resign").await;
    question.says("no one loses");
    first.fires("A1").await;

    second.presses(&question, "Resign").await.says("nothing changed").says("will win");
    second.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn only_a_moderator_aborts() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    first.fires("A1").await;
    assert!(table.ane.person.run(table.ane.channel, "/abort").is_err(), "it is not offered");
    let forced = table.ane.person.run_by_override(table.ane.channel, "abort").unwrap();
    table.ane.answers_to(forced).await[0].refuses("Manage Messages");
    table.goes_quiet();

    table
        .cleo
        .types("/abort")
        .await
        .says("A moderator called off")
        .reveals("hit at A1")
        .pings(&[&table.ane, &table.ben]);
}

#[tokio::test]
async fn a_rematch_keeps_the_clock_and_whoever_fired_second_starts() {
    let table = Table::new().await;
    let challenge = table.ane.types("/challenge opponent:@Ben clock:daily where:here").await;
    table.ben.presses(&challenge, "Accept").await;
    table.ane.hides(FLEET).await;
    table.ben.hides(FLEET).await;
    let (first, second) = table.ane.in_firing_order(&table.ben).await;
    first.fires("A1").await;
    first.resigns().await;
    let ending = table.cleo.latest();

    table.cleo.presses(&ending, "Rematch").await.refuses("Only its players");
    let offer = first.presses(&ending, "Rematch").await;
    offer.says("24 hours a turn").says(&format!("{} will fire first", second.name)).pings(&[second]);
    first.presses(&ending, "Rematch").await.refuses("already waiting");
    second.presses(&ending, "Rematch").await.says("The rematch is on");

    table.cleo.latest().says("match #2").says("Hide your fleets");
    assert!(!first.dm().latest().says("Hide your fleet").has("A1-A5 · Battleship B1-B4\n-# Cruiser C1-C3"));
    first.hides(FLEET).await;
    second.hides(FLEET).await;
    table.cleo.latest().says("you fire first").pings(&[second]);
}

#[tokio::test]
async fn a_rematch_asked_for_in_the_dm_is_offered_in_the_channel() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    first.dm().types("A1").await;
    second.resigns().await;

    first.dm().presses(first.dm().latest().says("resigned"), "Rematch").await.says("offering your rematch");

    second.presses(table.cleo.latest().pings(&[second]), "Accept").await.says("match #2");
}

#[tokio::test]
async fn the_second_tap_of_a_double_one_does_not_answer_a_question_that_it_lands_on() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    first.fires("A1").await;

    for (command, button) in [("/resign", None), ("/privacy", Some("Delete"))] {
        let mut question = first.types(command).await;
        if let Some(button) = button {
            question = first.presses(&question, button).await;
        }
        for answer in question.choices() {
            first.answers_to(first.person.press(question.id, &answer.custom_id, None).unwrap()).await;
            assert_eq!(first.latest().0, question.0);
        }
    }
    first.types("/matches").await.says("their turn");
}
