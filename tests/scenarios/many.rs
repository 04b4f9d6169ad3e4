//! One person in several matches: `/matches`, the `match` option, and typing in the DM.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{FLEET, OPEN_WATER, Player, Seen, Table, close_match, report};

/// Ane plays Ben, Cleo and Dan by DM, in matches 1 to 3, and it is her turn in all. Gives those three.
async fn three_matches(table: &Table) -> [Player; 3] {
    let opponents = [table.ben.clone(), table.cleo.clone(), table.cleo.beside("Dan")];
    for (number, opponent) in (1..).zip(&opponents) {
        // A shared clock can step back half a second, so only a longer turn makes the last the least urgent.
        let challenge =
            format!("/challenge where:dms clock:{}", if number == 3 { "daily" } else { "normal" });
        opponent.presses(&table.ane.types(&challenge).await, "Accept").await;
        table.ane.hides(&format!("{FLEET} match:{number}")).await;
        opponent.dm().hides(FLEET).await;
        if opponent.dm().latest().has("You fire first") {
            opponent.dm().types("H10").await;
        }
    }
    opponents.map(|opponent| opponent.dm())
}

/// Sends with no time to read what has just arrived.
async fn blurts(dm: &Player, text: &str) -> Seen {
    let said = dm.person.say(dm.channel, text, None).unwrap();
    dm.waits_until(text, || dm.latest().id > said).await;
    dm.sees().into_iter().find(|seen| seen.id > said).unwrap()
}

/// The number of the match whose grid is lowest on her screen, if that asks her to fire.
fn last_grid(dm: &Player) -> Option<usize> {
    let grid = dm.sees().into_iter().rfind(Seen::has_grid).filter(|grid| grid.has("Your turn"))?;
    (1..=3).find(|number| grid.has(&format!("Match #{number} ")))
}

#[tokio::test]
async fn with_turns_arriving_at_random_she_answers_the_last_grid_and_never_fires_in_another_match() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let (opponents, ane) = (three_matches(&table).await, table.ane.dm());
    let rng = &mut StdRng::seed_from_u64(6);
    // Each match has its own order of cells, so that a shot in the wrong one shows.
    let cells = [0, 1, 2].map(|game| {
        let mut cells: Vec<_> = close_match(&ane, &ane).step_by(2).map(|(_, cell)| cell).collect();
        cells.rotate_left(17 * game + 1);
        cells
    });
    let mut replies = [(); 3].map(|()| {
        ('A'..='J')
            .flat_map(|row| (6..=9).map(move |column| format!("{row}{column}")))
            .chain(OPEN_WATER[..5].iter().map(|&cell| cell.to_owned()))
    });
    let (mut fired, mut owes_a_reply, mut asked, mut refused) = ([0; 3], [false; 3], 0, 0);

    while fired.iter().all(|&shots| shots < 45) {
        // She reads the screen and types for three seconds. Opponents fire before, during and just after that.
        let (mut meant, mut has_two_boards) = (None, false);
        for moment in 0..4 {
            if moment == 1 {
                meant = last_grid(&ane);
            }
            for game in (0..3).filter(|&game| owes_a_reply[game]).collect::<Vec<_>>() {
                if rng.random_bool(0.2) {
                    blurts(&opponents[game], &replies[game].next().unwrap()).await.says("You fire at");
                    owes_a_reply[game] = false;
                }
            }
            table.discord.skip(Duration::from_millis([0, 1500, 1500, 0][moment]));
            has_two_boards |= moment == 1 && !ane.latest().has_grid();
        }
        let Some(number) = meant else {
            assert!(
                owes_a_reply == [true; 3] || last_grid(&ane).is_some(),
                "a match waits, and no grid shows it"
            );
            continue;
        };
        let (game, shot) = (number - 1, &cells[number - 1][fired[number - 1]]);
        let mut answer = blurts(&ane, shot).await;
        assert!(!has_two_boards || answer.has("Which match"), "{}", answer.content);
        if answer.has("Which match") {
            answer = ane.presses(&answer, &format!("#{number} ")).await;
            asked += usize::from(!has_two_boards);
        }
        if answer.has("You fire at") {
            answer.says(&format!("You fire at {shot}")).says(&format!("Match #{number} "));
            (fired[game], owes_a_reply[game]) = (fired[game] + 1, true);
        } else {
            refused += 1;
        }
    }

    let shots: usize = fired.iter().sum();
    report(&format!(
        "three matches by DM: {shots} shots, {asked} questions under one board, {refused} refusals"
    ));
    assert!(shots > 100 && (asked + refused) * 20 <= shots);
}

#[tokio::test]
async fn a_turn_comes_as_one_line_while_another_grid_waits_and_an_answer_ends_with_the_next_match() {
    let table = Table::new().await;
    let ([ben, cleo, dan], ane) = (three_matches(&table).await, table.ane.dm());
    ane.types("/fire A1 match:1").await;
    let [answer, next] = &ane.types_for_all("#3 A1").await[..] else { panic!() };
    assert!(answer.has("Match #3") && next.says("Match #2").says("Your turn").is_console());

    dan.types("J1").await;

    let line = ane.latest();
    assert_eq!((line.says("Your turn: Match #3").content.lines().count(), line.labels()), (1, vec!["Fire"]));
    let question = ane.types("A2").await;
    assert_eq!(question.says("Which match is A2 for?").labels(), ["#2 vs Cleo", "#3 vs Dan"]);
    let answers = ane.presses_for_all(&question, "#2").await;
    answers[0].says("You fire at A2").says("Match #2");
    ane.latest().says("Dan fires at J1").says("Match #3");
    ben.types("J1").await;
    ane.presses(&ane.latest(), "Fire").await.says("Ben fires at J1");
    cleo.types("J1").await;
    ane.presses(&ane.types("A3").await, "#1").await.says("You fire at A3").says("Match #1");
}

#[tokio::test]
async fn a_reminder_of_another_match_has_her_next_shot_asked_about_and_a_hint_is_for_the_match_shown() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__NORMAL", "8s")]).await;
    let (first, second) = table.begin().await;
    let dm = first.dm();
    dm.presses(&dm.types("/solo level:cadet").await, "Ready").await;
    dm.types("/board match:1").await;
    dm.types("hint").await.says("only for matches against the computer");
    dm.types("#1 A1").await;

    second.fires("A1").await;
    dm.types("/board match:2").await;
    dm.hears("still your turn").await;
    assert_eq!(dm.types("B7").await.says("is B7 for?").labels().len(), 2);
}

#[tokio::test]
async fn a_shot_typed_before_she_could_see_a_new_grid_fires_nothing_or_is_asked_about() {
    let table = Table::new().await;
    let ([ben, cleo, _], ane) = (three_matches(&table).await, table.ane.dm());
    for number in 1..=3 {
        ane.types(&format!("#{number} A1")).await;
    }
    ben.types("J1").await;

    blurts(&ane, "B7").await.says("It's Dan's turn").says("Match #3");
    ane.latest().says("Match #1").says("Your turn");

    cleo.types("J1").await;
    ane.presses(&ane.latest(), "Fire").await;
    let question = blurts(&ane, "B7").await;
    assert_eq!(question.says("Which match is B7 for?").labels(), ["#1 vs Ben", "#2 vs Cleo"]);
    ane.presses(&question, "#1").await.says("You fire at B7").says("Match #1");
    ben.types("J2").await;
    let answer = question.control("#1")["custom_id"].as_str().unwrap();
    ane.sends_id(&ane.latest(), answer, None).await.refuses("moved on");
}

#[tokio::test]
async fn a_number_or_a_reply_to_a_refusal_names_the_match() {
    let table = Table::new().await;
    let (_, ane) = (three_matches(&table).await, table.ane.dm());
    let refusal = ane.types("#1 Z9").await;

    ane.types("#2 A1").await.says("You fire at A1").says("Match #2");
    ane.says("A2", Some(&refusal)).await[0].says("You fire at A2").says("Match #1");
}

#[tokio::test]
async fn the_match_option_reaches_a_players_own_match_from_anywhere_and_autocomplete_labels_it() {
    let table = Table::new().await;
    let ([ben, ..], elsewhere) = (three_matches(&table).await, table.ane.at("games"));
    assert!(elsewhere.types("/fire A1 match:#1 vs Ben, Classic").await.says("You fire at A1").is_ephemeral());
    ben.latest().says("Ane fires at A1");

    assert_eq!(
        elsewhere.suggestions("/fire B7 match:", "name").await,
        ["#2 vs Cleo, Classic, your turn", "#3 vs Dan, Classic, your turn", "#1 vs Ben, Classic, their turn"]
    );
    assert_eq!(elsewhere.is_offered("/board match:dan").await, ["3"]);
    assert_eq!(elsewhere.is_offered("/fire match:1 target:a1").await, Vec::<String>::new());
    assert_eq!(elsewhere.is_offered("/fire match:2 target:a1").await, ["A1", "A10"]);
    elsewhere.types("/fire Z9 match:2").await.refuses("`/fire B7 match:2`");
    for nonsense in ["99", "soon", "-1", "99999999999999999999999", "18446744073709551615"] {
        elsewhere.types(&format!("/board match:{nonsense}")).await.refuses("can't find that match");
    }
    table.ane.fires("C3").await.says("Which match");
}

#[tokio::test]
async fn matches_lists_ones_own_those_that_began_here_and_the_finished() {
    let table = Table::new().await;
    table.ane.types("/matches").await.refuses("No matches yet");
    let ([ben, ..], ane) = (three_matches(&table).await, table.ane.dm());
    ane.types("/fire A1 match:1").await;
    ane.types("/fire A1 match:2").await;
    ben.resigns().await;
    table.ane.at("games").types("/challenge mode:salvo").await;

    let own = ane.types("/matches").await;
    own.says("#3 vs Dan, Classic, your turn, by DM. Deadline: <t:")
        .says("#2 vs Cleo, Classic, their turn")
        .says("#4, Salvo, your challenge")
        .says("#1 vs Ben, Classic, you won");
    ane.picks(&own, "Open a match", "#3").await.says("Your fleet").says("Match #3");
    ane.picks(&own, "Open a match", "#1").await.control("Step through");

    let eva = table.cleo.beside("Eva");
    eva.types("/matches")
        .await
        .refuses("#2 Ane vs Cleo, Classic, Cleo's turn")
        .says("#1 Ane vs Ben, Classic, Ane won");
    for nowhere in [eva.at("games"), eva.dm()] {
        nowhere.types("/matches").await.says("No matches yet");
    }
}
