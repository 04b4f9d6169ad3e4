//! Matches against the computer.

use std::time::Duration;

use battleship_bot::testing::{Id, Person, StandIn};
use regex::Regex;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{FLEET, FLEET_CELLS, OPEN_WATER, Player, Seen, Table, advance, report, soon};

/// Gives the message that calls them to fire.
async fn begin(player: &Player, options: &str) -> Seen {
    player.types(&format!("/solo {options}")).await;
    player.hides(FLEET).await;
    player.hears("Tap a row").await
}

/// Takes whatever autocomplete offers, until the match ends. Gives every answer.
async fn play_out(player: &Player, shots: impl Fn(&Seen) -> usize, mut last: Seen) -> Vec<Seen> {
    let mut answers = Vec::new();
    while !last.has(" wins") {
        last = player.fires(&player.is_offered("/fire ").await[..shots(&last)].join(" ")).await;
        answers.push(last.clone());
    }
    answers
}

#[tokio::test]
async fn in_a_channel_one_message_answers_the_shot_and_gives_the_computers() {
    let table = Table::new().await;
    let [card, panel] = &table.ane.types_for_all("/solo").await[..] else { panic!() };
    assert!(
        !card.says("Ane vs Captain · match #1").has("🚢") && panel.says("Hide your fleet").is_ephemeral()
    );
    table.ane.presses(panel, "Ready").await;
    let start = table.cleo.latest();
    assert_eq!(
        start.says("The battle is on").pings(&[&table.ane]).labels(),
        ["Fire", "Board", "Hint", "Watch"]
    );

    let answer = table.ane.fires("A1").await;
    answer.says("Ane fires at A1").says("Captain fires at").says("Ane's shots at Captain").pings(&[]);
    let answers = play_out(&table.ane, |_| 1, answer).await;

    let (ending, turns) = answers.split_last().unwrap();
    assert!(
        turns.iter().all(|turn| turn.has("Ane fires at") && turn.has("Captain fires at") && turn.has_grid())
    );
    assert_eq!(ending.says("Ane fires at").labels(), ["Rematch", "Replay", "Review"]);
    assert!(table.ane.dm().sees().is_empty() && table.channel().iter().all(|seen| !seen.has_grid()));
    assert!(table.cleo.person.received().iter().all(|message| !message.content.contains('🚢')));
}

#[tokio::test]
async fn in_the_bots_dm_every_level_plays_by_its_own_rules_to_the_end() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let (dm, due) = (table.ane.dm(), Regex::new("with ([1-5]) shots?").unwrap());
    for options in [
        "level:cadet size:6 streak:true",
        "level:captain size:8 touching:false mode:salvo",
        "level:admiral size:7",
    ] {
        let panel = dm.types(&format!("/solo {options}")).await;
        dm.presses(panel.says("Hide your fleet"), "Ready").await;
        let shots = |last: &Seen| due.captures(&last.content).map_or(1, |found| found[1].parse().unwrap());

        let answers = play_out(&dm, shots, dm.latest()).await;

        assert!(answers.iter().all(|answer| answer.has("You fire")));
        assert_eq!(dm.latest().id, answers.last().unwrap().id, "nothing is told twice");
    }
    assert!(table.channel().is_empty());
    dm.types("/matches").await.says("#3 vs Admiral, Classic, you").says("#2 vs Captain, Salvo, you");
}

#[tokio::test]
async fn a_rematch_starts_at_once_and_only_once_and_whoever_fired_second_starts() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    let computer_started = begin(&dm, "level:cadet").await.has("Cadet fires at");
    dm.types("A1").await;
    dm.resigns().await;
    let ending = dm.hears("Cadet wins").await;

    dm.presses(&ending, "Rematch").await.says("Hide your fleet").says("Match #2 vs Cadet");
    dm.presses(&ending, "Rematch").await.refuses("already begun, as match #2");
    dm.types("ready").await;

    assert_eq!(dm.latest().says("Your turn").has("Cadet fires at"), !computer_started);
}

#[tokio::test]
async fn naming_the_bot_plays_it_and_a_taken_channel_gives_it_a_thread() {
    let table = Table::new().await;
    table.ben.types("/solo mode:salvo streak:true").await.refuses("for Classic only");
    table
        .ane
        .types("/challenge opponent:@Battleship clock:blitz")
        .await
        .says("Ane vs Captain")
        .says("1 minute");

    let card = table.ben.types("/solo level:admiral").await;

    let ben = table.ben.in_channel(card.says("played in <#").id);
    ben.latest().says("this thread is for your match").pings(&[&ben]);
    ben.hides(FLEET).await;
    assert_eq!(ben.fires("A1").await.says("Admiral fires at").channel, card.id);
    table.cleo.presses(&table.cleo.types("/help").await, "Options").await.says("can't peek");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_shots_sent_together_one_counts() {
    let table = Table::new().await;
    begin(&table.ane, "level:admiral").await;
    // The store is busy while they arrive, as it is for any two that are sent close enough together.
    let busy = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n WHERE x < 2000000) SELECT count(*) FROM n";
    let send = async {
        ["A1", "A2", "A3"]
            .map(|cell| table.ane.person.run(table.ane.channel, &format!("/fire {cell}")).unwrap())
    };
    let (_, sent) = tokio::join!(biased; table.store().execute(busy), send);

    for interaction in sent {
        table.ane.answers_to(interaction).await;
    }

    assert_eq!(table.ane.types_for_all("/board").await[1].content.matches('🟦').count(), 99);
}

#[tokio::test]
async fn answers_to_typing_faster_than_discord_lets_the_bot_reply_all_come_in_order() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    begin(&dm, "level:cadet").await;

    for cell in &OPEN_WATER[..12] {
        dm.person.say(dm.channel, cell, None).unwrap();
        advance(Duration::from_millis(100)).await;
    }

    let answers = || {
        dm.person
            .received()
            .into_iter()
            .map(Seen)
            .skip_while(|seen| seen.content != "J1")
            .filter(|seen| seen.is_from_bot() && seen.edits == 0)
            .collect::<Vec<_>>()
    };
    let answers = soon(
        "every answer",
        table.discord.wait_for(|| Some(answers()).filter(|answers| answers.len() == 12)),
    )
    .await;
    let told = answers
        .iter()
        .filter_map(|answer| OPEN_WATER.iter().position(|cell| answer.has(&format!("You fire at {cell}:"))));
    assert!(told.clone().is_sorted() && told.count() > 5);
}

#[tokio::test]
async fn a_crash_between_a_shot_and_the_computers_answer_loses_neither() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    begin(&table.ane, "level:admiral").await;
    let mut store = host.store_client().await;
    store.freeze(Some("J10")).await;
    table.ane.fires("J10").await.says("Ane fires at J10").says("Over to Admiral");

    host.kill(&mut bot).await;
    store.thaw().await;
    let before = table.cleo.latest().id;
    let (_bot, table) = host.start().await;

    let told = soon(
        "its shot",
        table.discord.wait_for(|| Some(table.cleo.latest()).filter(|seen| seen.id > before)),
    )
    .await;
    told.says("Ane fires at J10").says("Admiral fires at").pings(&[&table.ane]);
}

#[tokio::test]
async fn a_hint_is_a_private_heat_map_with_the_best_cells_and_the_match_then_sets_no_record() {
    let table = Table::new().await;
    begin(&table.ane, "").await;
    let start = table.cleo.latest();
    table.cleo.presses(&start, "Hint").await.refuses("not playing");

    let hint = table.ane.takes_a_hint(&table.ane.presses(&start, "Hint").await).await;
    hint.refuses("(21%)").says("a win won't count in your record. A loss will").pictures("A heat map");
    let best = hint.labels()[0].to_owned();
    assert!(["E5", "E6", "F5", "F6"].contains(&&best["Fire at ".len()..]));
    table.ane.presses(&hint, &best).await;
    table.grid_of(&table.ane).says(&best.replace("Fire", "Ane fires"));
    table.ane.types("/preferences style:paper").await;
    table.ane.presses(&start, "Hint").await.says("9` likeliest");

    table.ane.resigns().await;
    assert!(!table.cleo.latest().says("a win doesn't count, and a loss does").has("fires at"));
    table.ane.types("/stats").await.says("Captain: 0 wins, 1 loss");
    let (first, _) = table.begin().await;
    assert!(!table.cleo.latest().offers().contains("Hint"));
    first
        .sends_id(&table.cleo.latest(), "hint:2", None)
        .await
        .refuses("only for matches against the computer");
}

#[tokio::test]
async fn a_salvos_hint_opens_the_console_with_its_cells_aimed() {
    let table = Table::new().await;
    let dm = table.ane.dm();
    begin(&dm, "mode:salvo level:cadet").await;
    let hint = dm.takes_a_hint(&dm.types("hint").await).await;

    let answer = dm.presses(&dm.presses(&hint, "Aim at these").await, "Fire salvo").await;

    assert!(!answer.says("You fire a salvo").says("Cadet fires a salvo").is_ephemeral());
}

/// How long the answer took, and what it says.
async fn timed(discord: &StandIn, person: &Person, channel: Id, line: &str) -> (Duration, String) {
    let (began, sent) = (Instant::now(), person.run(channel, line).unwrap());
    loop {
        tokio::time::sleep(Duration::from_millis(if channel == person.dm() { 40 } else { 2 })).await;
        if let Some(answer) =
            discord.answers(sent).into_iter().find(|answer| !answer.content.contains("still saving"))
        {
            return (began.elapsed(), answer.content);
        }
        assert!(began.elapsed() < Duration::from_secs(30), "no answer to {line}");
    }
}

/// The stand-in fails it if any interaction is not acknowledged in 3 seconds. The times are only reported.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs the cores to itself: `cargo test two_hundred -- --ignored`"]
async fn two_hundred_matches_against_the_admiral_are_all_answered_in_time_beside_one_between_people() {
    let host = Host::new(&[]).await;
    let (_process, table) = host.start().await;
    let (first, second) = table.begin().await;
    let mut solos = JoinSet::new();
    for number in 0..200 {
        let (discord, person) = (table.discord.clone(), table.discord.add_person(&format!("P{number}")));
        solos.spawn(async move {
            let cells = (0..30).map(|shot| format!("/fire {}{}", ['H', 'I', 'J'][shot / 10], shot % 10 + 1));
            let mut times = Vec::new();
            for line in
                ["/solo level:admiral".to_owned(), "/place ships:ready".to_owned()].into_iter().chain(cells)
            {
                tokio::time::sleep(Duration::from_millis(rand::random_range(0..1200))).await;
                let (time, answer) = timed(&discord, &person, person.dm(), &line).await;
                times.push(time);
                assert!(
                    !line.starts_with("/fire")
                        || answer.contains("**Admiral** fires")
                        || answer.contains(" wins"),
                    "{answer}"
                );
                if answer.contains(" wins") {
                    break;
                }
            }
            times
        });
    }

    let mut people = Vec::new();
    for (shooter, cell) in FLEET_CELLS
        .into_iter()
        .zip(OPEN_WATER)
        .take(16)
        .flat_map(|(hit, miss)| [(first, hit), (second, miss)])
    {
        tokio::time::sleep(Duration::from_millis(600)).await;
        let (time, answer) =
            timed(&table.discord, &shooter.person, shooter.channel, &format!("/fire {cell}")).await;
        assert!(answer.contains(&format!("fires at **{cell}**")), "{answer}");
        people.push(time);
    }

    for (whose, mut times) in [("200 solo matches", solos.join_all().await.concat()), ("two people", people)]
    {
        times.sort();
        report(&format!(
            "{whose}: {} answers, median {:.0?}, slowest {:.0?}",
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        ));
    }
}
