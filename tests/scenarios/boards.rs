//! One DM with several boards in it.

use std::time::Duration;

use battleship_bot::testing::UserId;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use regex::Regex;

use crate::support::{FLEET, Player, Seen, Table, advance};

/// Matches go by their numbers.
const DAILY: usize = 0;

fn board_of(message: &Seen) -> Option<usize> {
    let id = message.controls().next().filter(|_| !message.has("Which "))?["custom_id"].as_str()?;
    let number = id.split([':', '#']).nth(1)?.parse().ok()?;
    (number != DAILY || id.starts_with("daily")).then_some(number)
}

/// What Ane has done on each board, by the store: her shots, and whether she has taken a hint.
async fn moves(table: &Table) -> Vec<(usize, usize)> {
    let ane = UserId(table.ane.id());
    let export = table.store().export(ane, usize::MAX).await.unwrap().open_for(ane).unwrap();
    let data: serde_json::Value = serde_json::from_slice(&export.text(usize::MAX).unwrap()).unwrap();
    let daily =
        data["daily_attempts"][0]["attempt"]["cells"].as_str().map_or(0, |it| it.split_whitespace().count());
    let of_match = |stored: &serde_json::Value| {
        let (turns, hinted) =
            (stored["match"]["turns"].as_array(), stored["match"]["computer"]["hinted"] == true);
        (turns.map_or(0, Vec::len), usize::from(hinted))
    };
    [(daily, 0)].into_iter().chain(data["matches"].as_array().unwrap().iter().map(of_match)).collect()
}

/// Plays 40 steps, and gives how many of Ane's inputs were taken, and how many were asked about.
async fn play(seed: u64, (people, has_solo, has_daily): (usize, bool, bool)) -> [usize; 2] {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let (dm, rng) = (table.ane.dm(), &mut StdRng::seed_from_u64(seed));
    let mut opponents: Vec<Player> = Vec::new();
    for (number, name) in (1..).zip(&["Dan", "Eva", "Fay"][..people]) {
        let opponent = table.ane.beside(name);
        let challenge = table.ane.types(&format!("/challenge opponent:@{name} where:dms")).await;
        opponent.presses(&challenge, "Accept").await;
        for player in [&dm, &opponent.dm()] {
            player
                .presses(&player.types(&format!("/place ships:{FLEET} match:{number}")).await, "Ready")
                .await;
        }
        opponents.push(opponent.dm());
    }
    if has_solo {
        dm.presses(&dm.types("/solo level:cadet size:26").await, "Ready").await;
    }
    let is_alone = people + usize::from(has_solo) + usize::from(has_daily) == 1;
    // No cell is used twice, and these sink no fleet of a match.
    let mut cells = ('A'..='G').rev().flat_map(|row| (1..=7).map(move |column| format!("{row}{column}")));
    let (mut counts, mut minutes, shown) = ([0, 0], 0, Regex::new("Your shots|Daily #|Likeliest").unwrap());
    for step in 0..40 {
        match (rng.random_range(0..10), opponents.choose(rng)) {
            (0..=2, Some(opponent)) => {
                _ = opponent.types(&format!("{}{}", ['H', 'I', 'J', 'G'][step / 10], step % 10 + 1)).await;
            }
            // Half of a turn's time brings its reminder.
            (3, _) if minutes == 0 && step > 15 => {
                minutes = 5;
                table.runs_for(Duration::from_mins(minutes)).await;
                advance(Duration::from_secs(1)).await;
            }
            (4, _) if has_daily => _ = dm.types("/daily").await,
            _ if has_daily && is_alone && dm.sees().is_empty() => _ = dm.types("/daily").await,
            (kind, _) => {
                let (before, screen) = (moves(&table).await, dm.sees());
                let last_grid =
                    screen.iter().rev().filter(|it| shown.is_match(&it.content)).find_map(board_of);
                let last_message = screen.iter().rev().filter(|it| !it.is_ephemeral()).find_map(board_of);
                let input = if kind == 5 { "hint".to_owned() } else { cells.next().unwrap() };

                let answer = dm.types(&input).await;
                if answer.offers().contains("Take a hint") {
                    dm.presses(&answer, "Take a hint").await;
                }

                let after = moves(&table).await;
                let changed: Vec<_> =
                    (DAILY..after.len()).filter(|&board| before[board] != after[board]).collect();
                if let [board] = changed[..] {
                    assert_eq!(
                        [last_grid, last_message],
                        [Some(board); 2],
                        "{input} in step {step} of seed {seed}"
                    );
                    counts[0] += 1;
                }
                assert!(
                    changed.len() <= 1 && !(is_alone && answer.has("Which ")),
                    "step {step} of seed {seed}"
                );
                if answer.has("Which ") {
                    assert!(changed.is_empty());
                    counts[1] += 1;
                    dm.taps(&answer, &answer.choices().choose(rng).unwrap().label).await;
                }
            }
        }
    }
    counts
}

#[tokio::test]
async fn a_shot_or_a_hint_goes_only_to_the_board_of_both_the_last_grid_and_the_last_message() {
    let seeds = if std::env::var_os("TEST_EXHAUSTIVE").is_some() { 0..8 } else { 0..2 };
    let mut totals = [0, 0];
    for seed in seeds {
        let mix = [(3, true, true), (2, false, true), (1, true, true), (3, true, false)]
            [usize::try_from(seed % 4).unwrap()];
        let counts = play(seed, mix).await;
        totals = [0, 1].map(|index| totals[index] + counts[index]);
    }
    assert!(totals[0] >= 10 && totals[1] >= 1, "{totals:?} were taken and asked about");
}

#[tokio::test]
async fn someone_with_one_board_is_never_asked() {
    for mix in [(1, false, false), (0, true, false), (0, false, true)] {
        assert!(play(9, mix).await[0] >= 3);
    }
}
