//! `/mod`, `/season` and the leaderboard's options.

use crate::support::{Player, Table, fleet_apart};
use crate::tournaments::{in_match, started};

/// A quick match that `winner` wins in nine shots, or by resignation after `shots` if those are fewer.
async fn plays(winner: &Player, loser: &Player, shots: usize) {
    let challenge =
        winner.types(&format!("/challenge opponent:@{} preset:quick streak:true", loser.name)).await;
    loser.presses(&challenge, "Accept").await;
    for player in [winner, loser] {
        player.hides(fleet_apart("quick")).await;
    }
    if loser.fires("G7").await.is_ephemeral() {
        winner.fires("G7").await;
        loser.fires("G7").await;
    }
    for cell in &["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"][..shots] {
        winner.fires(cell).await;
    }
    if shots < 9 {
        loser.resigns().await;
    }
}

/// All that Ane and Ben are shown of their records.
async fn records(Table { ane, ben, .. }: &Table) -> Vec<String> {
    let mut shown = Vec::new();
    for (player, line) in [(ane, "/stats player:@Ben"), (ben, "/stats player:@Ane"), (ane, "/leaderboard")] {
        let answer = player.types(line).await;
        shown.extend(
            answer.attachments.iter().map(|chart| chart.description.clone()).chain([answer.content.clone()]),
        );
    }
    shown
}

#[tokio::test]
async fn voiding_the_latest_match_restores_both_players_points_and_tallies_and_it_can_be_done_once() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    let mut before = Vec::new();
    for (winner, loser, shots) in [(ben, ane, 1), (ane, ben, 7), (ane, ben, 9)] {
        before.push(records(&table).await);
        plays(winner, loser, shots).await;
    }
    ane.types("/stats").await.says("Winning streak: 2").says("Fewest shots to win, Quick");

    for number in [3, 2, 1] {
        cleo.types(&format!("/mod void match:#{number}")).await.refuses(&format!("Match #{number} is void"));
        assert_eq!(records(&table).await, before.pop().unwrap());
    }

    cleo.types("/mod void match:3").await.refuses("void already");
    assert!(
        cleo.types("/matches")
            .await
            .content
            .lines()
            .any(|line| line.contains("#3") && line.ends_with("void"))
    );
    cleo.types("/mod void match:9").await.refuses("no match with that number");
    table.accept().await;
    cleo.types("/mod void match:4").await.refuses("isn't over");
    ane.resigns().await;
    cleo.types("/mod void match:4").await.refuses("gave nothing");
    let elsewhere = cleo.in_channel(table.discord.add_server(true));
    elsewhere.types("/mod void match:1").await.refuses("no match with that number");
    ane.sends_id(&ane.types("/help").await, "board:3", None).await.says("Void: a moderator");
}

#[tokio::test]
async fn history_lists_rated_matches_and_after_an_earlier_one_is_void_the_later_ones_stand() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    plays(ane, ben, 9).await;
    plays(ane, cleo, 7).await;
    ane.types("/stats").await.says("Rating 1751?").says("Peak: 1751");

    cleo.types("/mod void match:1").await.says("Ane is rated 1589?").says("Ben has no rating");

    let stats = ane.types("/stats").await;
    assert!(!stats.says("1 win, 0 losses").says("streak: 1 (best: 1)").says("Peak: 1589").has("Fewest"));
    cleo.types("/mod history player:@Ane")
        .await
        .refuses("rated matches in this server: 2")
        .says("Met most: Ben ×1, Cleo ×1")
        .says("#2 beat Cleo · +89")
        .says("#1 beat Ben · void");
    for line in ["mod history player:@Ben", "mod void match:2", "mod ban player:@Ben", "season end"] {
        let forced = ane.person.run_by_override(ane.channel, line).unwrap();
        ane.answers_to(forced).await[0].refuses("Manage Server");
    }
}

#[tokio::test]
async fn a_ban_keeps_a_player_out_of_all_that_is_ranked_and_outlasts_deleting_their_data() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    plays(ben, ane, 9).await;
    let waiting = ben.at("games").types("/challenge").await;
    let (first, _) = table.begin().await;
    first.fires("J1").await;
    let tournament = started(&table, "format:arena", &[ben, cleo]).await;
    let thread = in_match(discord, cleo, 1).await;

    cleo.types("/mod ban player:@Ben").await.refuses("Ben is off the leaderboard");

    thread.hears("is called off").await;
    ane.resigns().await;
    ane.hears("Ben wins: Ane resigned").await.says("Unrated: one of the players can't");
    assert!(!ane.types("/leaderboard").await.says("1. Ane").says("1 of 1").has("Ben"));
    ben.types("/leaderboard").await.says("taken you off");
    ben.types("/stats").await.says("1662? · not on the leaderboard");
    ane.presses(&waiting, "Accept").await.refuses("`rated:false`");
    ane.types("/challenge opponent:@Ben").await.refuses("can't play rated matches");
    ben.types("/daily").await.refuses("banned you");
    ben.dm().types("/daily").await.says("shots: 0");
    ben.presses(&tournament, "Join").await.refuses("banned you");
    ben.types("/challenge rated:false").await.says("unrated");
    cleo.types("/mod unban player:@Ben").await.says("no longer banned");
    ane.types("/leaderboard").await.says("1. Ben · 1662?");

    cleo.types("/mod ban player:@Ben").await;
    let privacy = ben.types("/privacy").await;
    let question = ben.presses(&privacy, "Delete").await;
    ben.presses(question.says("ban on you, until it is lifted"), "Delete everything").await;
    ben.types("/challenge").await.refuses("banned you");
    let export = ben.presses(&privacy, "Export").await;
    let data: serde_json::Value = serde_json::from_slice(&export.attachments[0].bytes).unwrap();
    assert_eq!(data["banned_in"].as_array().unwrap().len(), 1);
    cleo.types("/mod history player:@Ben").await.says("server: 0").says("They are banned");
}

#[tokio::test]
async fn ending_a_season_asks_first_posts_the_podium_keeps_the_table_and_starts_ratings_afresh() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    cleo.types("/season end").await.refuses("nothing to end");
    plays(ane, ben, 9).await;
    let posted = ben.types("/leaderboard post:true").await;
    assert!(!posted.says("1. Ane · 1662? · 1–0").pings(&[]).is_ephemeral() && !posted.has("Your rank"));
    cleo.presses(&cleo.types("/season end").await, "Keep it going").await.says("Nothing changed");
    let question = cleo.types("/season end").await;

    let answered = cleo.presses(question.refuses("End season 1?"), "End the season").await;
    assert!(answered.says("is over").id == question.id && answered.labels().is_empty());
    let podium = ane.latest();

    assert!(!podium.says("🥇 Ane · 1662?").says("🥈 Ben · 1338?").pings(&[]).is_ephemeral());
    cleo.presses(&question, "End the season").await.refuses("ended already");
    ane.types("/leaderboard").await.says("Season 2 has no ratings yet");
    ane.types("/stats").await.says("No rated match yet this season").says("1 win, 0 losses");
    plays(ben, ane, 9).await;
    ane.types("/leaderboard").await.says("Season 2").says("1. Ben · 1662? · 1–0\n2. Ane · 1338? · 0–1");
    ben.types("/leaderboard season:1")
        .await
        .says("Season 1, which ended")
        .says("1. Ane · 1662? · 1–0")
        .says("Your rank is 2 of 2");
    ben.types("/leaderboard season:3").await.refuses("in season 2");

    cleo.types("/mod void match:1").await.says("earlier season");
    ane.types("/stats").await.says("Rating 1338?").says("0 wins, 1 loss");
    ane.types("/leaderboard").await.says("1. Ben · 1662? · 1–0\n2. Ane · 1338? · 0–1");
    cleo.types("/mod ban player:@Ane").await;
    assert!(!ben.types("/leaderboard season:1").await.says("1. Ben").has("Ane"));
    cleo.presses(&cleo.types("/season end").await, "End the season").await;
    ben.latest().says("🥇 Ben");
    cleo.types("/mod unban player:@Ane").await;
    ane.types("/leaderboard season:2").await.says("2. Ane · 1338?");
    ben.presses(&ben.presses(&ben.types("/privacy").await, "Delete").await, "Delete everything").await;
    assert!(!cleo.types("/leaderboard season:1").await.has("Ben"));
}
