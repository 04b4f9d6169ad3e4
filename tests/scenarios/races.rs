//! Two actions in the same moment: in one process on SQLite, and across two replicas on PostgreSQL.

use std::time::Duration;

use battleship_bot::testing::Id;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{Player, Seen, advance};

/// Keeps the store locked while these are sent, so that none is saved before all have been checked.
async fn at_once<const N: usize>(host: &Host, anyone: &Player, send: impl FnOnce() -> [Id; N]) -> Vec<Seen> {
    let mut store = host.store_client().await;
    host.discord.skip(Duration::from_secs(5));
    store.lock().await;
    let sent = send();
    advance(Duration::from_millis(300)).await;
    store.unlock().await;
    let mut answers = Vec::new();
    for interaction in sent {
        anyone.answers_to(interaction).await;
        answers.push(Seen(host.discord.answers(interaction).remove(0)));
    }
    answers
}

fn press_rematch(player: &Player, ending: &Seen) -> Id {
    player.person.press(ending.id, ending.control("Rematch")["custom_id"].as_str().unwrap(), None).unwrap()
}

#[tokio::test]
async fn two_of_one_challenge_make_one() {
    let host = InProcess::new(&[]).await;
    let (_bots, table) = host.start_all().await;
    let challenge = || table.ane.person.run(table.ane.channel, "/challenge opponent:@Ben").unwrap();

    let mut answers = at_once(&host, &table.ane, || [challenge(), challenge()]).await;

    answers.sort_by_key(Seen::is_ephemeral);
    answers[1].refuses("already waiting");
    assert_eq!((answers[0].is_ephemeral(), host.store_client().await.count("matches").await), (false, 1));
}

#[tokio::test]
async fn both_players_rematch_makes_one_match_whoever_is_first() {
    for is_reversed in [false, true] {
        let host = InProcess::new(&[]).await;
        let (_bots, table) = host.start_all().await;
        let (first, second) = table.begin().await;
        first.dm().types("A1").await;
        second.resigns().await;
        let (in_dm, in_channel) = (first.dm().hears("resigned").await, table.cleo.hears("resigned").await);
        let both = || {
            if is_reversed {
                host.discord.hold_events();
            }
            let presses = [press_rematch(first, &in_dm), press_rematch(second, &in_channel)];
            host.discord.release_events_backwards();
            presses
        };

        let answers = at_once(&host, first, both).await;

        let mut store = host.store_client().await;
        assert_eq!(
            [store.count("matches").await, store.count("matches WHERE phase = 'placing'").await],
            [2, 1],
            "{:?}",
            answers.iter().map(|it| &it.content).collect::<Vec<_>>()
        );
        table.cleo.hears("Place privately").await;
        second.presses(&in_channel, "Rematch").await.refuses("already begun");
    }
}

#[tokio::test]
async fn two_edits_of_one_choice_leave_memory_as_the_store_is() {
    let host = InProcess::new(&[]).await;
    let (_bots, table) = host.start_all().await;
    let (cleo, dm) = (&table.cleo, table.cleo.dm());
    for round in 0..8 {
        let run = |at: &Player, line| at.person.run(at.channel, line).unwrap();
        let (command, other, select) = if round % 2 == 0 {
            ("/preferences", &dm, "SELECT preferences, '' FROM people WHERE preferences NOT LIKE '%emoji%'")
        } else {
            ("/settings", cleo, "SELECT settings, '' FROM servers")
        };
        let [paper, words] = ["paper", "words"].map(|style| format!("{command} style:{style}"));

        at_once(&host, cleo, || {
            [run(&table.ben, "/preferences pings:true"), run(cleo, &paper), run(other, &words)]
        })
        .await;

        let stored = host.store_client().await.pairs(select).await.remove(0).0;
        for place in [cleo, other] {
            let style = if stored.contains("paper") { "paper" } else { "words" };
            place.types(command).await.says(&format!("`style` {style}"));
        }
    }
}
