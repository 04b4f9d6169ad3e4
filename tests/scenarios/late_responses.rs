//! Discord takes an answer at once, and says so only after its three seconds.

use std::time::Duration;

use battleship_bot::testing::Fault;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{Player, Seen, Table, advance};

const LATE: Fault = Fault::SlowResponse(Duration::from_millis(3500));

fn count(player: &Player, words: &str) -> usize {
    let mut ids: Vec<_> = player
        .person
        .received()
        .into_iter()
        .map(Seen)
        .filter(|seen| seen.channel == player.channel && seen.has(words))
        .map(|seen| (seen.id, seen.is_ephemeral()))
        .collect();
    ids.sort_unstable();
    ids.dedup();
    ids.len()
}

#[tokio::test]
async fn each_message_comes_once() {
    let challenge = async {
        let table = Table::new().await;
        table.discord.fail_next("/callback", LATE);
        table.ane.types("/challenge opponent:@Ben").await;
        assert_eq!(table.channel().len(), 1);
    };
    let solo = async {
        let table = Table::new().await;
        table.discord.fail_next("/callback", LATE);
        table.ane.types("/solo").await;
        assert_eq!((table.channel().len(), table.ane.sees_privately().len()), (1, 1));
    };
    let fire = async {
        let table = Table::new().await;
        let (first, _) = table.begin().await;
        table.discord.fail_next("/callback", LATE);
        first.fires("A1").await;
        assert_eq!(count(&table.cleo, "fires at A1"), 1);
    };
    let board = async {
        let table = Table::new().await;
        let (first, _) = table.begin().await;
        table.discord.fail_next("/callback", LATE);
        assert_eq!(
            first
                .types_for_all("/board")
                .await
                .iter()
                .filter(|seen| seen.has("Your fleet") || seen.has_grid())
                .count(),
            2
        );
    };
    tokio::join!(challenge, solo, fire, board);
}

#[tokio::test]
async fn so_it_does_when_every_response_is_late_or_the_last_is_lost_or_the_answer_is_not_found_at_once() {
    let all_late = async {
        let table = Table::new().await;
        table.discord.keep_failing(Some(("", LATE)));
        table.ane.types("/challenge").await;
        assert_eq!(table.channel().len(), 1);
    };
    let lost = async {
        let table = Table::new().await;
        for fault in [Fault::ServerError, Fault::ServerError, Fault::ServerError, Fault::LostResponse] {
            table.discord.fail_next("/callback", fault);
        }
        let command = table.ane.person.run(table.ane.channel, "/challenge").unwrap();
        table.ane.answers_to(command).await;
        assert_eq!(table.channel().len(), 1);
    };
    let not_there_yet = async {
        let table = Table::new().await;
        table.discord.fail_next("/callback", LATE);
        table.discord.fail_next("GET /webhooks", Fault::Refused);
        table.ane.types("/challenge").await;
        assert_eq!(table.channel().len(), 1);
    };
    tokio::join!(all_late, lost, not_there_yet);
}

/// Types a command while the store is locked for 2.6 seconds.
async fn while_the_store_is_slow(host: &Host, player: &Player, line: &str) {
    let mut other = host.store_client().await;
    other.lock().await;
    player.person.run(player.channel, line).unwrap();
    advance(Duration::from_millis(2600)).await;
    other.unlock().await;
}

#[tokio::test]
async fn an_interim_message_is_replaced_though_its_response_is_late() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    table.discord.fail_next("/callback", Fault::SlowResponse(Duration::from_millis(1200)));

    while_the_store_is_slow(&host, &table.ane, "/challenge").await;

    table.ane.hears("That counted").await;
    assert_eq!(count(&table.ane, "still saving"), 1);
    assert!(!table.ane.sees().iter().any(|seen| seen.has("still saving")));
}

#[tokio::test]
async fn a_solo_match_that_is_answered_after_the_interim_message_keeps_its_fleet_panel() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    for player in [table.ane.clone(), table.ben.dm()] {
        while_the_store_is_slow(&host, &player, "/solo").await;

        let is_a_panel = |seen: &Seen| seen.labels().contains(&"Ready");
        player.waits_until("the panel", || player.sees().iter().any(is_a_panel)).await;
        advance(Duration::from_millis(500)).await;
        let panels: Vec<_> = player.sees().into_iter().filter(is_a_panel).collect();
        assert!(count(&player, "still saving") == 1 && panels.len() == 1, "{:#?}", player.sees());
        player.presses(&panels[0], "Ready").await;
        player.hears("Your shots").await;
    }
}
