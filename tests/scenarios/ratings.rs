//! Ratings, `/stats` and `/leaderboard`.

use battleship_bot::testing::Fault;

use crate::support::in_process::InProcess;
use crate::support::{FLEET, Player, Table, poll, rout};

/// A match in their channel, which the loser resigns after one shot.
pub async fn beats(winner: &Player, loser: &Player, options: &str) {
    let challenge = winner.types(&format!("/challenge {options}")).await;
    loser.presses(&challenge, "Accept").await;
    for player in [winner, loser] {
        player.types("/place ships:ready").await;
    }
    winner.in_firing_order(loser).await.0.fires("A1").await;
    loser.resigns().await;
}

#[tokio::test]
async fn a_win_moves_both_ratings_and_shows_in_the_stats_and_on_the_leaderboard() {
    let table = Table::new().await;
    table.ane.types("/stats").await.refuses("No rated match yet").says("No finished match");
    table.ane.types("/leaderboard").await.refuses("No one here has a rating yet");
    let (first, second) = table.begin().await;
    table.channel()[0].says("a turn · rated");
    for (player, cell) in rout(first, second) {
        player.fires(cell).await;
    }
    let [winner, loser] = [first.name, second.name];

    table
        .cleo
        .latest()
        .says(&format!("{winner}'s rating: 1500 → 1662 (+162)\n{loser}'s rating: 1500 → 1338 (−162)"));
    let stats = second.types(&format!("/stats player:@{winner}")).await;
    stats.refuses("Rating 1662? · rank 1 of 2\n1 win, 0 losses\nWinning streak: 1 (best: 1)\nAccuracy: 100%");
    stats.says("to win on 10×10: 17").says(&format!("You against {winner}: 0 wins, 1 loss"));
    stats.pictures("from 1500 to 1662");
    second.types("/preferences style:words").await;
    let own = second.types("/stats").await;
    assert!(own.says("Accuracy: 0%").says("1500 → 1338").attachments.is_empty() && !own.has("You against"));
    let board = second.types("/leaderboard").await;
    board
        .refuses(&format!("1. {winner} · 1662? · 1–0\n2. {loser} · 1338? · 0–1"))
        .says("rank is 2 of 2")
        .says("provisional");
    table.cleo.types("/leaderboard").await.says("Finish a rated match");

    let elsewhere = first.in_channel(table.discord.add_server(true));
    elsewhere.types("/stats").await.says("No rated match yet");
    first.dm().types("/stats").await.says("outside servers");
    first.dm().types("/leaderboard").await.refuses("Each server has its own");
    first.types("/stats player:@Battleship").await.refuses("Bots have no record");
}

#[tokio::test]
async fn unrated_called_off_and_solo_matches_move_no_rating() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    let (first, second) = table.begin_with("rated:false").await;
    table.channel()[0].says("· unrated");
    first.fires("A1").await;
    second.resigns().await;
    assert!(!cleo.latest().says("resigned").has("→"));
    let stats = format!("/stats player:@{}", first.name);
    table.begin().await.0.fires("A1").await;
    cleo.types("/abort").await;
    table.accept().await;
    ben.resigns().await;
    cleo.types(&stats).await.says("No rated match yet").says("1 win, 0 losses");

    for (place, is_hinted) in [(ane.clone(), false), (ane.dm(), false), (ane.dm(), true)] {
        place.types("/solo level:cadet").await;
        place.hides(FLEET).await;
        let turn = place.fires("A1").await;
        if is_hinted {
            place.takes_a_hint(&place.presses(&turn, "Hint").await).await;
        }
        place.resigns().await;
    }
    ane.types("/stats").await.says("No rated match yet").says("Cadet: 0 wins, 3 losses");
    ane.types("/leaderboard").await.says("No one here has a rating");
}

#[tokio::test]
async fn resigning_again_and_again_farms_nothing() {
    let table = Table::new().await;
    for round in 0..3 {
        table.begin().await.0.fires("A1").await;
        table.ben.resigns().await;
        let result = table.cleo.latest();
        assert_eq!(result.says("→ 1662 ").has("earn no points"), round > 0);
    }
    table.ane.types("/stats").await.says("Rating 1662?").says("3 wins");
}

#[tokio::test]
async fn the_leaderboard_turns_its_pages_in_place() {
    let table = Table::new().await;
    let names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida", "Jo", "Kit", "Lu"];
    let people = names.map(|name| table.ane.beside(name));
    for [one, other] in people.as_chunks().0 {
        one.begins_with(other).await.0.fires("A1").await;
        other.resigns().await;
    }
    let first = people[11].types("/leaderboard").await;
    assert_eq!(first.says("page 1 of 2").says("7 of 12").control("Previous")["disabled"], true);

    let second = people[11].presses(&first, "Next").await;

    assert_eq!(second.says("page 2 of 2\n7. Jo · 1338? · 0–1\n7. Lu").id, first.id);
    people[11].presses(&second, "Previous").await.says("1. Ana");
}

#[tokio::test]
async fn a_result_counts_once_through_a_crash_before_it_is_told_and_a_repeat_of_its_event() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    first.fires("A1").await;
    let question = second.types("/resign").await;
    host.discord.keep_failing(Some(("POST /channels", Fault::ServerError)));
    host.discord.skip(std::time::Duration::from_secs(1));
    let resign = second.person.press(question.id, "resign:1:t1", None).unwrap();
    poll("the answer", async || host.discord.answers(resign).pop()).await;
    host.discord.repeat_event(resign);

    host.kill(&mut bot).await;
    host.discord.keep_failing(None);
    let _bot = host.start().await;
    host.discord.repeat_event(resign);

    second.sends_id(&question, "resign:1:t1", None).await.says("That match is over");
    table.cleo.hears("resigned.").await.says("1500 → 1662 ");
    first.types("/stats").await.says("Rating 1662?").says("1 win, 0 losses");
}

#[tokio::test]
async fn of_daily_matches_left_to_lapse_together_one_is_rated() {
    let host = InProcess::new(&[("BATTLESHIP_CLOCKS__DAILY", "10s")]).await;
    let (_bots, table) = host.start_all().await;
    let (ane, mut store) = (&table.ane, host.store_client().await);
    let leave_to_lapse = async |names: &[&'static str]| {
        let mut others = Vec::new();
        for name in names {
            let ane = ane.in_channel(table.discord.add_channel(None));
            let other = ane.beside(name);
            let challenge = ane.types(&format!("/challenge opponent:@{name} clock:daily where:here")).await;
            other.presses(&challenge, "Accept").await;
            ane.types("/place ships:ready").await;
            others.push(other);
        }
        for other in &others {
            other.types("/place ships:ready").await;
            let ane = ane.in_channel(other.channel);
            if ane.in_firing_order(other).await.0.id() == ane.id() {
                ane.fires("A1").await;
            }
            other.fires("A1").await;
        }
        others
    };

    let others = leave_to_lapse(&["Dan", "Eva", "Fay"]).await;

    let mut unrated = 0;
    for other in &others {
        let ending = other.hears("ran out of time").await;
        assert_ne!(ending.has("→"), ending.has("Unrated"), "{}", ending.content);
        unrated += usize::from(ending.has("Unrated"));
    }
    assert_eq!((unrated, store.count("standings WHERE points IS NOT NULL").await), (2, 2));
    // She has been back since, so the next one counts.
    leave_to_lapse(&["Gus"]).await[0].hears("ran out of time").await.says("→");
}

#[tokio::test]
async fn a_settled_rating_ranks_above_a_provisional_one_until_it_is_provisional_again() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    beats(ane, ben, "").await;
    let mut store = host.store_client().await;
    let (_, stored) = store
        .pairs(&format!("SELECT '', standing FROM standings WHERE person = {}", ben.id()))
        .await
        .remove(0);
    let mut regular: serde_json::Value = serde_json::from_str(&stored).unwrap();
    regular["rating"]["deviation"] = 100.into();
    store.execute(&format!("UPDATE standings SET standing = '{regular}' WHERE person = {}", ben.id())).await;

    beats(ben, cleo, "").await;

    let order = |board: crate::support::Seen| ["Ane", "Ben"].map(|name| board.content.find(name)).is_sorted();
    assert!(!order(ane.types("/leaderboard").await));
    ane.types("/stats").await.says("Rating 1662? · rank 2 of 3");
    table.runs_for(std::time::Duration::from_hours(24 * 365)).await;
    poll("the table", async || order(ane.types("/leaderboard").await).then_some(())).await;
}

#[tokio::test]
async fn the_leaderboard_counts_rated_matches_only() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    beats(ane, ben, "").await;

    beats(ben, ane, "rated:false").await;

    ane.types("/leaderboard").await.says("Ane · 1662? · 1–0").says("Ben · 1338? · 0–1");
    ane.types("/stats").await.says("1 win, 1 loss");
    cleo.types("/mod void match:2").await;
    ane.types("/leaderboard").await.says("Ane · 1662? · 1–0").says("Ben · 1338? · 0–1");
}
