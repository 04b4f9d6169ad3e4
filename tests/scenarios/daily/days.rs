//! The turn of the day, streaks and the servers' posts.

use std::time::Duration;

use battleship_bot::testing::Fault;

use super::{CELLS, FLEET, day_of, fires, go_to, opens_with, sinks, start, until};
use crate::support::hosted::Host;

use crate::support::{Seen, Table, poll};

/// All that #games has, once the bot owes no post.
async fn posts(host: &Host, table: &Table) -> Vec<Seen> {
    let mut store = host.store_client().await;
    poll("the posts", async || (store.count("daily_posts").await == 0).then_some(())).await;
    table.ben.at("games").sees()
}

#[tokio::test]
async fn a_week_with_a_gap_has_its_streaks_and_a_post_only_after_a_day_that_was_played_or_the_first() {
    let (host, _bots, table) = start().await;
    let Table { ane, ben, cleo, .. } = &table;
    assert!(
        cleo.types("/settings")
            .await
            .says("`daily` off")
            .labels()
            .iter()
            .all(|label| !label.contains("Stop"))
    );
    let settings = cleo.types("/settings daily:#games").await;
    go_to(&table, 0).await;
    let first = posts(&host, &table).await.remove(0);
    ane.at("games").presses(first.says("Press Play"), "Play").await.refuses("shots: 0");

    let mut count = 1;
    for streak in [Some(1), Some(2), Some(3), None, Some(1), Some(2)] {
        if let Some(streak) = streak {
            sinks(&host, ane, 0).await.says(&format!("Streak: 🔥{streak}"));
            count += 1;
        }
        go_to(&table, 0).await;
        let posts = posts(&host, &table).await;
        assert_eq!(posts.len(), count);
        if let Some(streak) = streak {
            posts[count - 1].says(&format!("server's streak: {streak} day"));
        }
    }
    ane.types("/stats").await.says("days played: 5 · average: 9.0 shots · streak: 2 (best: 3)");

    sinks(&host, ben, 0).await.says("Streak: 🔥1");
    ben.sends_id(&ben.types("/help").await, "posts:0:stop", None).await.refuses("Manage Server");
    assert!(
        cleo.presses(&settings, "Stop daily posts")
            .await
            .says("`daily` off")
            .labels()
            .iter()
            .all(|label| !label.contains("Stop"))
    );
    go_to(&table, 0).await;
    assert_eq!(posts(&host, &table).await.len(), count);
    ane.types("/stats").await.says("streak: 0 (best: 3)");

    table.runs_for(Duration::from_hours(8 * 24)).await;
    go_to(&table, 0).await;
    let mut store = host.store_client().await;
    poll("old days to go", async || (store.count("daily_puzzles").await == 0).then_some(())).await;
    assert_eq!(
        (store.count("daily_attempts").await, store.count("daily_records WHERE person <> 0").await),
        (0, 2)
    );
}

#[tokio::test]
async fn the_post_has_the_fleet_and_the_best_ten_with_ties_on_a_line_and_pings_no_one() {
    let (host, _bots, table) = start().await;
    table.cleo.types("/settings daily:#games").await;
    sinks(&host, &table.ane, 1).await;
    sinks(&host, &table.ane.beside("@everyone **x"), 0).await;
    sinks(&host, &table.ben, 1).await;
    fires(&table.cleo, &["A1"]).await;
    let others = "
        WITH RECURSIVE each(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM each WHERE n < 108)
        INSERT INTO daily_attempts SELECT guild, day, n, 30, '{\"name\":\"Guest\",\"cells\":\"\",\"last_event\":0}' FROM each, daily_puzzles";
    host.store_client().await.execute(others).await;

    go_to(&table, 0).await;

    let post = posts(&host, &table).await.remove(0);
    post.pings(&[])
        .says("🚢🚢🚢🚢🟦🟦🟦")
        .says("Admiral's average: 21")
        .says("And 2 more")
        .says("streak: 1 day");
    post.says("1. 9 shots: ").says("\\*\\*x\n").says("\n2. 10 shots: Ane, Ben\n");
    post.says(&format!(
        "\n4. 30 shots: {}\n",
        (100..107).map(|id| format!("Guest\\#0{id}")).collect::<Vec<_>>().join(", ")
    ));
}

#[tokio::test]
async fn a_banned_players_result_is_not_ranked_shared_or_posted() {
    let (host, _bots, table) = start().await;
    let Table { ane, ben, cleo, .. } = &table;
    cleo.types("/settings daily:#games").await;
    let result = sinks(&host, ben, 0).await;
    sinks(&host, ane, 1).await.says("Rank so far: 2 of 2");

    cleo.types("/mod ban player:@Ben").await;

    ane.types("/daily").await.says("Rank so far: 1 of 1");
    ben.presses(&result, "Share").await.refuses("banned you");
    go_to(&table, 0).await;
    assert!(!posts(&host, &table).await[0].says("1. 10 shots: Ane").has("Ben"));
}

#[tokio::test]
async fn a_board_begun_before_the_turn_may_be_finished_and_does_not_count() {
    let (host, _bots, table) = start().await;
    let (ane, ben) = (&table.ane, &table.ben);
    table.cleo.types("/settings daily:#games").await;
    opens_with(&host, ben, FLEET).await;
    let (left, in_dm) = (fires(ben, &["A1"]).await, ben.dm().types("/daily").await);
    go_to(&table, 23).await;
    host.discord.skip(Duration::from_mins(50));
    let board = fires(ane, &CELLS[..7]).await;

    go_to(&table, 0).await;

    fires(ane, &["E1"]).await.says("doesn't count").says("shots: 8");
    let result = ane.taps_cell(&board, "E2").await;
    assert_eq!(result.says("in 9 shots").says("doesn't count").labels(), ["Table", "Play"]);
    assert!(!ane.types("/stats").await.has("Daily"));
    posts(&host, &table).await[0].says("No one sank it");
    assert_eq!(day_of(ane.presses(&result, "Play").await.says("shots: 0")), day_of(&board) + 1);
    go_to(&table, 1).await;
    assert_eq!(day_of(fires(ben, &["A1"]).await.says("shots: 1")), day_of(&left) + 1);
    ben.taps_cell(&left, "A2").await.says("doesn't count").says("shots: 2");
    ben.dm().types("/daily").await;
    ben.dm().says("B4", Some(&in_dm)).await[0].says("doesn't count");
    ben.dm().types("B5").await.says("doesn't count").says("shots: 2");
}

#[tokio::test]
async fn a_new_hour_applies_from_the_next_turn_and_costs_no_streak() {
    let (host, _bots, table) = start().await;
    let ane = &table.ane;
    let first = day_of(&sinks(&host, ane, 0).await);

    table.cleo.types("/settings daily:#games daily-hour:18").await.says("turns at 18:00 UTC");

    go_to(&table, 18).await;
    assert_eq!(day_of(ane.types("/daily").await.says("You sank")), first);
    assert!(ane.at("games").sees().is_empty());
    for (hour, streak) in [(0, 2), (18, 3)] {
        go_to(&table, hour).await;
        assert_eq!(day_of(posts(&host, &table).await.last().unwrap()), first + streak - 2);
        sinks(&host, ane, 0).await.says(&format!("Streak: 🔥{streak}"));
    }
    go_to(&table, 0).await;
    assert_eq!(day_of(ane.types("/daily").await.says("You sank")), first + 2);
}

#[tokio::test]
async fn a_post_is_made_once_by_a_bot_that_was_down_at_the_turn_or_is_killed_while_posting() {
    let (host, mut bots, table) = start().await;
    let route = format!("POST /channels/{}/messages", table.ane.at("games").channel);
    table.cleo.types("/settings daily:#games").await;
    for (before, fault) in [None, Some(Fault::NoResponse), Some(Fault::LostResponse)].into_iter().enumerate()
    {
        let day = day_of(&table.ane.taps_cell(&table.ane.types("/daily").await, "A1").await);
        if let Some(fault) = fault {
            host.discord.fail_next(&route, fault);
            go_to(&table, 0).await;
            poll("the request", async || (host.discord.faults_waiting() == 0).then_some(())).await;
        } else {
            host.discord.skip(until(&table, 0).await);
        }
        for bot in &mut bots {
            host.kill(bot).await;
        }
        assert_eq!(host.store_client().await.count("daily_posts").await, 1);

        bots = host.start_all().await.0;

        let posts = posts(&host, &table).await;
        assert_eq!((posts.len(), day_of(&posts[before])), (before + 1, day));
    }
}

#[tokio::test]
async fn a_channel_that_takes_no_posts_is_refused_or_named_by_status() {
    let (host, _bots, table) = start().await;
    let there = table.cleo.at("games");
    host.discord.set_bot_permissions(there.channel, 1 << 10);
    there.types("/settings daily:#games").await.refuses("Send Messages").says("nothing changed");
    table.cleo.types("/settings").await.says("`daily` off");
    host.discord.set_bot_permissions(there.channel, 1 << 10 | 1 << 11);
    table.cleo.types("/settings daily:#games").await;
    host.discord.set_bot_permissions(there.channel, 1 << 10);

    go_to(&table, 0).await;

    poll("the refusal", async || (table.refusals() == 1).then_some(())).await;
    table.cleo.types("/status").await.says(&format!("in <#{}>", there.channel));
    go_to(&table, 0).await;
    assert!(posts(&host, &table).await.is_empty());
}

#[tokio::test]
async fn through_kills_an_answered_shot_is_kept_and_a_result_counts_once() {
    let host = Host::new(&[]).await;
    let (mut processes, table) = host.start_all().await;
    go_to(&table, 12).await;
    let dm = table.ane.dm();
    for (days, pause) in (1..).zip([0, 2, 5, 50]) {
        opens_with(&host, &dm, FLEET).await;
        fires(&dm, &CELLS[..8]).await;
        host.discord.skip(Duration::from_secs(3));
        let last = dm.person.say(dm.channel, "E2", None).unwrap();
        tokio::time::sleep(Duration::from_millis(pause)).await;
        for process in &mut processes {
            host.kill(process).await;
        }
        let was_answered = dm.latest().has("You sank");
        processes = host.start_all().await.0;

        host.discord.repeat_event(last);
        if !dm.types("/daily").await.has("You sank") {
            assert!(!was_answered);
            dm.types("E2").await.says("in 9 shots");
        }
        dm.types("/stats").await.says(&format!("days played: {days} · average: 9.0 shots · streak: {days}"));
        go_to(&table, 0).await;
    }
}

#[tokio::test]
async fn days_on_which_the_bot_was_down_break_no_streak_and_a_day_that_is_missed_still_does() {
    let (host, mut bots, table) = start().await;
    let Table { ane, ben, cleo, .. } = &table;
    cleo.types("/settings daily:#games").await;
    for player in [ane, ben] {
        sinks(&host, player, 0).await.says("Streak: 🔥1");
    }
    crate::support::advance(Duration::from_secs(65)).await;
    for bot in &mut bots {
        host.kill(bot).await;
    }

    host.discord.skip(Duration::from_hours(9 * 24));
    let _bots = host.start_all().await;

    ane.types("/stats").await.says("streak: 1 (best: 1)");
    sinks(&host, ane, 0).await.says("Streak: 🔥2");
    crate::support::advance(Duration::from_secs(65)).await;
    go_to(&table, 0).await;
    posts(&host, &table).await.last().unwrap().says("server's streak: 2 days");
    ben.types("/stats").await.says("streak: 1 (best: 1)");
    go_to(&table, 0).await;
    ben.types("/stats").await.says("streak: 0 (best: 1)");
}

#[tokio::test]
async fn a_post_that_is_refused_is_tried_again_until_the_next_day_is_over() {
    let (host, _bots, table) = start().await;
    let games = table.cleo.at("games");
    table.cleo.types("/settings daily:#games").await;
    host.discord.fail_next(&format!("POST /channels/{}/messages", games.channel), Fault::Refused);
    go_to(&table, 0).await;
    poll("the refusal", async || (host.discord.faults_waiting() == 0).then_some(())).await;

    go_to(&table, 1).await;

    games.hears("Press Play").await;
}
