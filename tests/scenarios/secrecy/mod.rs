//! Two fleets that give the same answers must look the same to everyone but their owner.

mod twins;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use battleship_bot::testing::Message;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::iter::{ParallelBridge, ParallelIterator};
use twins::{Rules, Twins, name, orders};

use crate::support::{FLEET, Player, Seen, Table, fleet_apart, without_ids};

const STYLES: [&str; 4] = ["emoji", "image", "paper", "words"];

/// Every fifth case, or all of them in an exhaustive run.
fn some_of<T>(cases: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    cases.step_by(if std::env::var_os("TEST_EXHAUSTIVE").is_some() { 1 } else { 5 })
}

/// Fires from a console, which **Fire** opens.
async fn taps_turn(player: &Player, cells: &[twins::Cell]) -> Seen {
    let mut console = player.sends_id(&player.latest(), "fire:1", None).await;
    for &cell in cells {
        console = player.taps_cell(&console, &name(cell)).await;
    }
    if cells.len() > 1 { player.taps(&console, "Fire salvo").await } else { console }
}

/// Plays with one of the twins as Ane's fleet, and gives all that Ben and Cleo received. `None` if
/// the coin gave Ane the first shot: both matches of a pair need the same toss.
async fn play(twins: &Twins, which: usize, style: &str) -> Option<BTreeMap<String, Vec<String>>> {
    let (table, rules) = (Table::new().await, twins.rules);
    let rng = &mut StdRng::seed_from_u64(twins.seed);
    let mut anywhere = |player: &Player| if rng.random() { player.dm() } else { player.clone() };
    let mut received = BTreeMap::<String, Vec<String>>::new();

    table.cleo.types(&format!("/settings style:{style}")).await;
    table.accept_with(&rules.options()).await;
    // Ben's first panel shows his own random fleet, which is no secret from him.
    let dealt_to_ben = table.ben.dm().latest().0;
    table.ane.sends_id(&table.ane.latest(), "hand:1:f0", None).await;
    // How long Ane fiddles must not show either.
    for _ in 0..which {
        table.ane.types("/place ships:shuffle").await;
    }
    anywhere(&table.ane).hides(&orders(rules, &twins.fleets[which])).await;
    table.cleo.types("/board").await;
    anywhere(&table.ben)
        .hides(if rules.preset == "standard" && rules.touching { FLEET } else { fleet_apart(rules.preset) })
        .await;
    if table.ane.in_firing_order(&table.ben).await.0.name == "Ane" {
        return None;
    }
    for person in [&table.ane, &table.ben, &table.cleo] {
        person.types(&format!("/preferences style:{style}")).await;
    }

    table.cleo.types("/watch").await;

    // Ane fires only at the right of Ben's ships, from the last column back, so he keeps every shot.
    let columns =
        (0..rules.side).rev().flat_map(|column| (0..rules.side).rev().map(move |row| (row, column)));
    let bens = [(0, 5), (1, 4), (2, 3), (3, 3), (4, 2)];
    let mut open_water =
        columns.filter(|&(row, column)| bens.iter().all(|&(on, length)| row != on || column >= length));
    for (number, turn) in twins.turns().into_iter().enumerate() {
        let cells = |cells: &[twins::Cell]| cells.iter().copied().map(name).collect::<Vec<_>>().join(" ");
        let ben = anywhere(&table.ben);
        if number % 2 == 0 {
            ben.fires(&cells(&turn.cells)).await.says("fire");
        } else {
            taps_turn(&ben, &turn.cells).await.says("You fire");
        }
        anywhere(&table.ane).types("/board").await;
        if turn.reply > 0 {
            anywhere(&table.ane)
                .fires(&cells(&open_water.by_ref().take(turn.reply).collect::<Vec<_>>()))
                .await;
        }
        for pryer in [anywhere(&table.ben), table.cleo.clone()] {
            let cell = name(turn.cells[0]);
            let offered = pryer.is_offered(&format!("/fire {}", &cell[..1])).await;
            received.entry("suggestions".to_owned()).or_default().extend(offered);
            pryer.types(["/place", &format!("/fire {cell}")][number % 2]).await;
            pryer.types(["/matches", "/replay match:1", "/board match:1"][number % 3]).await;
            let labels = pryer.suggestions(["/board match:", "/replay match:"][number % 2], "name").await;
            received.entry("suggestions".to_owned()).or_default().extend(labels);
        }
    }
    let (public, turn) =
        (table.cleo.latest(), twins.turns().iter().map(|turn| 1 + turn.reply.min(1)).sum::<usize>());
    let (aim, more) = (format!("aim:1:t{turn}:A"), format!("more:1:t{turn}:"));
    for forged in [
        "panel:1",
        "last:1:f0",
        "hand:1:f0",
        "board:1",
        "ready:1:f0",
        "shuffle:1:f1",
        "route:1:t0:place",
        "rematch:1",
        "refresh:1",
        "replay:1",
        "steps:1",
        "step:1:3",
        "undo:1:f0",
        "share:1:replay",
        "share:1:review",
        "fire:1",
        &more,
        &aim,
    ] {
        table.cleo.sends_id(&public, forged, None).await;
        table.ben.sends_id(&table.ben.latest(), forged, None).await;
    }
    table.ben.latest().says("Your shots");

    add_messages(&mut received, &table, &dealt_to_ben);
    Some(received)
}

/// Adds all that Ben and Cleo were sent, but for one message.
fn add_messages(received: &mut BTreeMap<String, Vec<String>>, table: &Table, but: &Message) {
    for viewer in [&table.ben, &table.cleo] {
        let mut history = viewer.person.received();
        history.retain(|message| message != but);
        // A match's audiences are told side by side, so order is only fixed within each of them.
        for message in history {
            let audience = format!(
                "{} in {} for {:?}, edit {}",
                viewer.name, message.channel, message.only_for, message.edits
            );
            let nonce = message.nonce.as_ref().map(|nonce| &nonce[16..]);
            let files = message.attachments.iter().map(|file| {
                let mut hasher = DefaultHasher::new();
                file.bytes.hash(&mut hasher);
                format!("{} {} {}", file.filename, hasher.finish(), file.description)
            });
            let files: Vec<_> = files.collect();
            let whole = format!(
                "{} {:?} {:?} {files:?} {:?} {nonce:?}",
                message.content, message.components, message.embeds, message.pinged
            );
            received.entry(audience).or_default().push(without_ids(&whole));
        }
    }
}

async fn check(twins: &Twins, style: &str) {
    let mut received = Vec::new();
    while received.len() < 2 {
        received.extend(play(twins, received.len(), style).await);
    }
    let saw = |words: &[&str]| {
        received[0].values().flatten().any(|message| words.iter().any(|word| message.contains(word)))
    };
    assert!(
        saw(&["sink", "sunk!"])
            && saw(&["no shots yet"])
            && saw(&["isn't over"])
            && saw(&["Tap a row"])
            && saw(&["Your ships"])
            && (!twins.rules.has_a_bar() || saw(&["% ▰", "% ▱", "% –"]))
            && (style != "image" || saw(&[".png"]))
    );
    assert!(received[0].keys().eq(received[1].keys()));
    for (one, other) in received[0].values().zip(received[1].values()) {
        assert_eq!(one, other, "{style}, {:?}, seed {}", twins.rules, twins.seed);
    }
}

/// Every size once, with the modes, house rules and styles taking turns.
#[tokio::test]
async fn fleets_that_give_the_same_answers_look_the_same_to_the_opponent_and_the_channel() {
    for (seed, side) in some_of((0..).zip(6..=26)) {
        let rules = Rules::on(side).cycle().nth(seed).unwrap();
        check(&Twins::random(rules, seed as u64), STYLES[(seed + seed / 6) % 4]).await;
    }
}

#[tokio::test]
async fn so_do_they_with_each_preset_in_both_modes() {
    let usual =
        Rules::of_presets().filter(|rules| rules.side <= 10 && rules.touching == (rules.preset == "quick"));
    for (seed, rules) in some_of(usual.enumerate()) {
        check(&Twins::random(rules, seed as u64), STYLES[seed % 4]).await;
    }
}

#[test]
#[ignore = "takes minutes: run it with `cargo test every_combination -- --ignored`"]
fn so_do_they_in_every_combination_of_rules_and_style() {
    #[tokio::main(flavor = "current_thread")]
    async fn in_every_style(twins: &Twins) {
        for style in STYLES {
            check(twins, style).await;
        }
    }

    let cases = (100..).zip((6..=26).flat_map(Rules::on).chain(Rules::of_presets()));
    // A table is freed only with its runtime, and the clock belongs to a thread, so each case has its own of both.
    cases.par_bridge().for_each(|(seed, rules)| {
        std::thread::spawn(move || in_every_style(&Twins::random(rules, seed))).join().unwrap();
    });
}

/// Only Classic with touching allows them: elsewhere the answers always prove a wreck's place.
#[tokio::test]
async fn so_do_fleets_whose_wrecks_lie_on_different_cells() {
    for (seed, side) in some_of([10, 10, 10, 10, 6, 7, 14, 26].into_iter().enumerate()) {
        let rules = Rules { preset: "standard", side, salvo: false, touching: true, streak: seed % 3 == 2 };
        check(&Twins::with_different_wrecks(rules, seed as u64), STYLES[seed % 4]).await;
    }
}

#[tokio::test]
async fn no_one_else_can_tell_that_a_player_has_laid_out_their_last_fleet() {
    let mut received = Vec::new();
    for button in ["Last fleet", "Shuffle"] {
        let table = Table::new().await;
        table.begin().await.0.resigns().await;
        let before = [&table.ben, &table.cleo].map(|other| other.person.received().len());
        let card = table.accept().await;
        let panel = table.ane.taps(&table.ane.presses(&card, "Place privately").await, button).await;
        assert_eq!(panel.has("your fleet in match #1"), button == "Last fleet");
        table.ane.taps(&panel, "Ready").await;
        table.cleo.sends_id(&card, "last:2:f0", None).await.refuses("not playing");
        let others = [&table.ben, &table.cleo]
            .into_iter()
            .zip(before)
            .flat_map(|(other, before)| other.person.received().split_off(before));
        // Ben's own panel shows the fleet that he was dealt.
        let others = others.filter(|message| message.channel != table.ben.dm().channel);
        received.push(others.map(|message| Seen(message).transcript()).collect::<Vec<_>>());
    }
    assert_eq!(received[0], received[1]);
}

#[tokio::test]
async fn a_panel_button_forged_onto_a_public_message_never_puts_a_fleet_there() {
    let table = Table::new().await;
    let card = table.accept().await;

    for (custom_id, values) in [
        ("shuffle:1:f0", None),
        ("ready:1:f9", None),
        ("fleet:1:f1", None),
        ("lay:1:f1:carrier,one,A", None),
        ("ship:1:f1", Some(["carrier".to_owned()])),
    ] {
        let answer = table.ane.sends_id(&card, custom_id, values.as_ref().map(|values| &values[..])).await;
        assert!(answer.pictures("Carrier").is_ephemeral());
    }

    assert!(table.cleo.person.received().iter().all(|message| message.attachments.is_empty()));
}

#[tokio::test]
async fn a_replay_of_a_live_match_is_refused_to_everyone() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    let shot = first.fires("A1").await;

    for asker in [first, second, &table.cleo] {
        asker.types("/replay match:1").await.refuses("isn't over");
        for forged in ["replay:1", "steps:1", "step:1:0", "step:1:1"] {
            assert!(asker.sends_id(&shot, forged, None).await.refuses("isn't over").attachments.is_empty());
        }
    }
}

#[tokio::test]
async fn from_anywhere_else_a_match_is_like_one_that_does_not_exist_even_to_its_spectator_outside_their_dm() {
    let table = Table::with(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let (first, _) = table.begin().await;
    first.fires("A1").await;
    first.resigns().await;
    table.begin().await;
    table.cleo.types("/watch").await;
    table.ane.types("/challenge where:dms").await;
    let (cleo, abroad) = (&table.cleo, table.discord.add_server(true));
    let chat = table.discord.add_chat(&[cleo.id()]);
    cleo.person.install_app();

    for pryer in [
        cleo.at("games"),
        cleo.at("side-table"),
        cleo.beside("Dan").dm(),
        cleo.in_channel(abroad),
        cleo.in_channel(chat),
    ] {
        let message = pryer.types("/help").await;
        for button in
            ["board:N", "watch:N", "refresh:N", "replay:N", "step:N:1", "accept:N", "rematch:N", "leave:N"]
        {
            for number in ["1", "2", "3", "99"] {
                let id = button.replace('N', number);
                pryer.sends_id(&message, &id, None).await.refuses("no longer going");
            }
        }
        pryer.sends_id(&message, "menu:0", Some(&["replay:1".to_owned()])).await.refuses("no longer going");
        for command in ["/board", "/watch", "/replay"] {
            assert!(pryer.is_offered(&format!("{command} match:")).await.is_empty());
            for number in [1, 2, 3, 99] {
                pryer.types(&format!("{command} match:{number}")).await.refuses("can't find that match");
            }
        }
        pryer.types("/matches").await.says("No matches yet");
        assert!(pryer.is_offered("/fire match:2 target:a").await.is_empty());
    }
}
