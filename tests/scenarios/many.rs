//! One person in several matches: `/matches`, the `match` option, and typing in the DM.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{FLEET, FLEET_CELLS, OPEN_WATER, Player, Seen, Table, soon};

/// Ane plays Ben, Cleo and Dan by DM, in matches 1 to 3, and it is her turn in all. Gives those three.
async fn three_matches(table: &Table) -> [Player; 3] {
    let opponents = [table.ben.clone(), table.cleo.clone(), table.cleo.beside("Dan")];
    for (number, opponent) in (1..).zip(&opponents) {
        opponent.presses(&table.ane.types("/challenge where:dms").await, "Accept").await;
        table.ane.hides(&format!("{FLEET} match:{number}")).await;
        opponent.dm().hides(FLEET).await;
        if opponent.dm().latest().has("You fire first") {
            opponent.dm().types("H10").await;
        }
    }
    opponents.map(|opponent| opponent.dm())
}

/// Sends with no time to read what has just arrived.
async fn blurts(table: &Table, dm: &Player, text: &str) -> Seen {
    let said = dm.person.say(dm.channel, text, None).unwrap();
    soon(text, table.discord.wait_for(|| dm.sees().into_iter().find(|seen| seen.id > said))).await
}

#[tokio::test]
async fn three_whole_matches_at_once_with_turns_arriving_while_she_types() {
    let table = Table::new().await;
    let (opponents, ane) = (three_matches(&table).await, table.ane.dm());
    let rng = &mut StdRng::seed_from_u64(6);
    // Each match has its own order of cells, so that a shot in the wrong one shows.
    let cell = |game: usize, shot: usize| FLEET_CELLS[(shot + 6 * game) % 17];
    let (mut fired, mut owes_a_reply, mut asked, mut went_straight) = ([0; 3], [false; 3], 0, 0);

    while fired != [17; 3] {
        let game = rng.random_range(0..3);
        let mut reply_in = async |game: usize| {
            let is_owed = std::mem::take(&mut owes_a_reply[game]);
            if is_owed {
                opponents[game].types(OPEN_WATER[fired[game] - 1]).await;
            }
            is_owed
        };
        if fired[game] == 17 || reply_in(game).await && rng.random() {
            continue;
        }
        // She looks at the match that she means. While she types, another opponent may move.
        ane.types(&format!("/board match:{}", game + 1)).await;
        let (other, shot) = ((game + rng.random_range(1..3)) % 3, cell(game, fired[game]));
        let mut answer =
            if reply_in(other).await { blurts(&table, &ane, shot).await } else { ane.types(shot).await };
        if answer.has("Which match") {
            answer = ane.presses(&answer, &format!("#{} ", game + 1)).await;
            asked += 1;
        } else {
            went_straight += 1;
        }
        answer.says(&format!("You fire at {shot}")).says(&format!("Match #{} ", game + 1));
        fired[game] += 1;
        owes_a_reply[game] = fired[game] < 17;
    }

    assert!(asked > 10 && went_straight > 3, "asked {asked} times, and not {went_straight}");
    for opponent in &opponents {
        opponent.latest().says("Ane wins").says("in 17 shots");
    }
}

#[tokio::test]
async fn a_notice_from_the_match_last_played_does_not_take_what_was_being_typed_for_another() {
    let table = Table::new().await;
    let ([ben, ..], ane) = (three_matches(&table).await, table.ane.dm());
    ane.types("/fire A1 match:1").await;
    ben.types("J1").await;

    blurts(&table, &ane, "B7").await.says("Which match");

    ane.types("A2").await.says("You fire at A2").says("Match #1");
    ane.types("/board match:2").await;
    ben.types("J2").await;
    ane.types("B7").await.says("Which match");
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
