//! `mode:race`, and the other ways out of a challenge that no one answers.

use std::time::Duration;

use crate::support::in_process::InProcess;
use crate::support::{FLEET, FLEET_CELLS, OPEN_WATER, Player, Seen, Table};

/// Ane challenges and hides her fleet. Ben accepts, and hides his.
async fn begin(table: &Table) {
    let card = table.ane.types("/challenge mode:race").await;
    table.ane.hides(FLEET).await;
    table.ben.presses(&card, "Accept").await;
    table.ben.dm().hides(FLEET).await;
}

async fn fires(player: &Player, cells: &[&str]) {
    for cell in cells {
        player.types(cell).await;
    }
}

/// The new messages that would make their phone ring, from this many on.
fn calls(player: &Player, from: usize) -> Vec<Seen> {
    let is_a_call = |seen: &Seen| {
        seen.is_from_bot()
            && seen.edits == 0
            && (seen.channel == player.dm().channel || seen.pinged.contains(&player.id()))
    };
    player.person.received().split_off(from).into_iter().map(Seen).filter(is_a_call).collect()
}

#[tokio::test]
async fn two_who_are_never_there_together_finish_in_three_visits_and_the_channel_gets_two_messages() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let Table { ane, ben, cleo, .. } = &table;
    let [card, panel] = &ane.types_for_all("/challenge mode:race").await[..] else { panic!() };
    card.says("Race · 10×10 · 24 hours a turn");
    cleo.presses(card, "Place privately").await.refuses("accept");
    assert!(panel.is_ephemeral());
    ane.hides(FLEET).await;
    ane.latest().says("can leave");
    let left = ane.person.received().len();

    table.runs_for(Duration::from_hours(5)).await;
    ben.presses(card, "Accept").await;
    ben.dm().hides(FLEET).await;
    let mut console = ben.dm().latest();
    for cell in OPEN_WATER[..2].iter().chain(&FLEET_CELLS) {
        console = ben.dm().taps_cell(&console, cell).await;
    }
    assert_eq!(console.says("You sank the fleet in 19 shots").says("waits for Ane").offers(), "More");
    ben.dm().types("J9").await.says("nothing to fire at");

    table.runs_for(Duration::from_hours(13)).await;
    ane.dm().hears("still your turn").await;
    let [call, _reminder] = &calls(ane, left)[..] else { panic!("{:#?}", calls(ane, left)) };
    call.says("The race is on");
    let bens = ben.person.received().len();
    ane.dm().types("Z9").await.says("off the board");
    ane.dm().types("A1").await.says("You fire at A1: hit").says("Ben fires at J");
    ane.fires("A2").await.refuses("You fire at A2");
    fires(&ane.dm(), &FLEET_CELLS[2..]).await;

    let [ending] = &calls(ben, bens)[..] else { panic!("{:#?}", calls(ben, bens)) };
    ending.says("Ane wins").says("in 17 shots").says("1500 → 1662");
    let [_, result] = &table.channel()[..] else { panic!("{:#?}", table.channel()) };
    let record = ben.presses(result, "Replay").await;
    assert!(String::from_utf8_lossy(&record.attachments[0].bytes).contains("classic"));
    ben.presses(result, "Rematch").await.says("wants a rematch").says("Race");
}

#[tokio::test]
async fn two_who_fire_at_once_keep_their_aim_and_a_double_tap_fires_nothing_more() {
    let table = Table::new().await;
    begin(&table).await;
    let (ane, ben) = (table.ane.dm(), table.ben.dm());
    let aiming = ane.taps(&ane.latest(), "A").await;
    fires(&ben, &["J1", "J2"]).await;
    assert_eq!(ane.latest().components, aiming.components);

    for _ in 0..2 {
        assert!(!ane.taps(&aiming, "1").await.says("You fire at A1").has("nothing was fired"));
    }
    assert_eq!(ben.is_offered("/fire j").await[0], "J3");
    ben.types("J2").await.says("already fired");
    ben.types_for_all("/board").await[1].says("🇯⚪💦");
}

/// Plays until the toss has had Ane start, and gives all that she and Cleo received.
async fn seen_by_the_others(ahead: &[&str]) -> Vec<String> {
    let table = loop {
        let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
        begin(&table).await;
        if table.cleo.types_for_all("/board").await[1].has("Ane's turn") {
            break table;
        }
    };
    let Table { ane, ben, cleo, .. } = &table;
    let before = [ane, cleo].map(|other| other.person.received().len());
    cleo.types("/watch").await;
    fires(&ben.dm(), &["J1", "J2"]).await;
    let others = || [ane, cleo].map(|other| other.person.received().len());
    let quiet = others();
    fires(&ben.dm(), ahead).await;
    assert_eq!(others(), quiet, "nothing is sent or edited for a shot ahead");

    let mut seen = Vec::new();
    fires(&ane.dm(), &["A1", "A2"]).await;
    for other in [ane, cleo] {
        for line in ["/board", "/matches", "/resign", "/fire A1"] {
            other.types(line).await;
        }
        seen.extend(other.is_offered("/fire j").await);
        seen.extend(other.suggestions("/board match:", "name").await);
    }
    let export = ane.presses(&ane.types("/privacy").await, "Export").await;
    let data: serde_json::Value = serde_json::from_slice(&export.attachments[0].bytes).unwrap();
    seen.push(format!("{} {}", data["matches"][0]["saved_at"], data["matches"][0]["match"]["guest"]));
    ane.resigns().await;
    for (other, before) in [ane, cleo].into_iter().zip(before) {
        let mut received = other.person.received().split_off(before);
        // A match's audiences are told side by side, so order is only fixed within each of them.
        received.sort_by_key(|message| (message.channel, message.only_for, message.id, message.edits));
        for message in received.into_iter().filter(|message| message.id != export.id) {
            seen.push(format!(
                "{:?} {:?}",
                message.components,
                message.attachments.first().map(|file| &file.bytes)
            ));
            seen.push(Seen(message).transcript());
        }
    }
    seen
}

#[tokio::test]
async fn races_that_differ_only_past_the_point_reached_look_the_same_to_everyone_else() {
    let none_ahead = seen_by_the_others(&[]).await;
    assert!(none_ahead.iter().any(|seen| seen.contains("fires at **J2**")));
    for ahead in [&["J3", "A1"][..], &FLEET_CELLS] {
        assert_eq!(seen_by_the_others(ahead).await, none_ahead);
    }
}

#[tokio::test]
async fn a_kill_after_every_step_loses_nothing() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    let card = ane.types("/challenge mode:race preset:quick").await;
    let cells = ["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"];
    let placing = ["/place ships:A1-A4, C1-C3, E1-E2", "/place ships:ready"].map(str::to_owned);
    let shots =
        |misses: &[&str]| misses.iter().chain(&cells).map(|cell| format!("/fire {cell}")).collect::<Vec<_>>();
    for (player, lines) in
        [(ane, placing.to_vec()), (ben, [&placing[..], &shots(&["G7", "G6"])].concat()), (ane, shots(&[]))]
    {
        if player.name == "Ben" {
            ben.presses(&card, "Accept").await;
        }
        for line in lines {
            host.crash(&mut bot).await;
            let answer = player.types(&line).await;
            assert!(
                line.strip_prefix("/fire ").is_none_or(|cell| answer.has(&format!("You fire at {cell}"))),
                "{}",
                answer.content
            );
        }
    }
    host.crash(&mut bot).await;
    cleo.hears("Ane wins").await.says("in 9 shots");
    ane.types("/stats").await.says("1 win, 0 losses");
}

#[tokio::test]
async fn whoever_is_ahead_loses_by_leaving_in_any_way_and_wins_if_the_other_runs_out_of_time() {
    for way in ["resign", "ban", "delete", "time"] {
        let table = Table::new().await;
        let Table { ane, ben, cleo, .. } = &table;
        begin(&table).await;
        fires(&ben.dm(), &["J1", "J2", "J3"]).await;
        match way {
            "resign" => _ = ben.presses(ben.types("/resign").await.says("Ane will win"), "Resign").await,
            "ban" => {
                ben.person.ban(ben.channel);
                ben.dm().types("J4").await;
            }
            "delete" => {
                _ = ben
                    .presses(&ben.presses(&ben.types("/privacy").await, "Delete").await, "Delete everything")
                    .await;
            }
            _ => {
                ane.dm().types("A1").await;
                table.runs_for(Duration::from_hours(25)).await;
            }
        }
        let result = cleo.hears(if way == "time" { "Ben wins" } else { "Ane wins" }).await;
        assert!(
            !format!("{} {:?}", result.content, result.attachments[0].description).contains("J3"),
            "{way}"
        );
    }
}

#[tokio::test]
async fn a_race_is_refused_where_it_cannot_be_played() {
    let table = Table::new().await;
    for options in ["clock:blitz", "where:here"] {
        table
            .ane
            .types(&format!("/challenge mode:race {options}"))
            .await
            .refuses("Leave out `clock` and `where`");
    }
    table.ane.types("/challenge mode:race opponent:@Battleship").await.refuses("between two people");
    table.ane.at("friends").types("/challenge mode:race").await.refuses("in a server that I am in");
    assert!(
        table.ane.person.run(table.ane.channel, "/solo mode:race").is_err() && table.channel().is_empty()
    );
}

#[tokio::test]
async fn a_lapsed_challenge_offers_the_computer_and_a_race_on_its_rules() {
    let table = Table::new().await;
    let Table { ane, ben, .. } = &table;
    ane.types("/challenge mode:salvo size:8").await;
    table.runs_for(Duration::from_mins(11)).await;
    let lapsed = ben.hears("no answer in time").await;
    assert_eq!(lapsed.labels(), ["Play the computer", "Race instead", "Notify me"]);

    ane.presses(&lapsed, "Race instead").await.says("Anyone may accept").says("Race · 8×8");
    ane.dm().types("carrier A1 down").await.lists(&["Carrier A1-E1"]);
    ben.presses(&lapsed, "Race instead").await.says("Race · 8×8").pings(&[ane]);
    ben.presses(&lapsed, "Play the computer").await.says("Hide your fleet");
}

#[tokio::test]
async fn whoever_asks_is_told_of_open_challenges_once_a_day_until_they_stop_it_or_are_gone() {
    let table = Table::new().await;
    let Table { ane, ben, cleo, .. } = &table;
    let dan = ane.beside("Dan");
    let challenge = async |options: &str| {
        let card = ane.types(&format!("/challenge {options}")).await;
        ane.presses(&card, "Cancel").await;
        [ane, ben, cleo, &dan]
            .map(|player| player.dm().sees().iter().filter(|seen| seen.has("wants a game")).count())
    };
    let card = ane.types("/challenge").await;
    for player in [ane, ben, cleo, &dan] {
        player.presses(&card, "Notify me").await.refuses("at most once a day");
    }
    ane.presses(&card, "Cancel").await;
    dan.person.ban(dan.channel);
    assert_eq!(challenge("opponent:@Ben").await, [0; 4]);
    for _ in 0..2 {
        assert_eq!(challenge("").await, [0, 1, 1, 0]);
    }

    table.runs_for(Duration::from_hours(24)).await;
    cleo.dm().presses(&cleo.dm().latest(), "Stop these").await.says("any more");
    assert_eq!(challenge("").await, [0, 2, 0, 0]);

    let privacy = ben.types("/privacy").await;
    assert!(
        String::from_utf8_lossy(&ben.presses(&privacy, "Export").await.attachments[0].bytes)
            .contains("told_at")
    );
    ben.presses(&ben.presses(&privacy, "Delete").await, "Delete everything").await;
    table.runs_for(Duration::from_hours(24)).await;
    assert_eq!(challenge("").await, [0, 2, 0, 0]);
}
