//! Two fleets that give the same answers must look the same to everyone but their owner.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::support::{FLEET, Player, Table, without_ids};

const SHIPS: [(&str, u8); 5] =
    [("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)];

type Cell = (u8, u8);
/// The cells of each ship, in the order of [`SHIPS`].
type Fleet = Vec<Vec<Cell>>;

fn name((row, column): Cell) -> String {
    format!("{}{}", char::from(b'A' + row), column + 1)
}

fn random_ship(length: u8, rng: &mut StdRng) -> Vec<Cell> {
    let (line, start, is_across) = (rng.random_range(0..10), rng.random_range(0..=10 - length), rng.random());
    (start..start + length).map(|step| if is_across { (line, step) } else { (step, line) }).collect()
}

fn is_legal(fleet: &Fleet) -> bool {
    let mut cells = fleet.concat();
    cells.sort_unstable();
    cells.dedup();
    cells.len() == 17
}

/// For each shot, whether it hit, and which ship it sank.
fn answers(fleet: &Fleet, shots: &[Cell]) -> Vec<(bool, Option<usize>)> {
    let answer = |(turn, shot)| {
        let struck = fleet.iter().position(|ship: &Vec<Cell>| ship.contains(shot));
        (
            struck.is_some(),
            struck.filter(|&ship| fleet[ship].iter().all(|cell| shots[..=turn].contains(cell))),
        )
    };
    shots.iter().enumerate().map(answer).collect()
}

/// Two fleets for Ane, Ben's shots that cannot tell them apart, and how everyone behaves.
struct Case {
    fleets: [Fleet; 2],
    shots: Vec<Cell>,
    seed: u64,
}

impl Case {
    fn random(seed: u64) -> Self {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut deal = std::iter::repeat_with(|| SHIPS.map(|(_, length)| random_ship(length, rng)).to_vec());
        let fleet = deal.find(is_legal).unwrap();

        // One ship is sunk and others are hit, among some shots at random.
        let mut shots = fleet.choose(rng).unwrap().clone();
        shots.extend(fleet.concat().sample(rng, 4));
        shots.extend((0..8).map(|_| (rng.random_range(0..10), rng.random_range(0..10))));
        shots.sort_unstable();
        shots.dedup();
        shots.shuffle(rng);

        let mut twin = fleet.clone();
        for _ in 0..3000 {
            let (mut moved, ship) = (twin.clone(), rng.random_range(0..5));
            moved[ship] = random_ship(SHIPS[ship].1, rng);
            if is_legal(&moved) && answers(&moved, &shots) == answers(&fleet, &shots) {
                twin = moved;
            }
        }
        assert_ne!(fleet, twin);
        Self { fleets: [fleet, twin], shots, seed }
    }

    /// The Destroyer sinks at E5, lying on E4 in one fleet and on E6 in the other.
    fn wrecks_on_different_cells() -> Self {
        let across = |row, length| (0..length).map(|column| (row, column)).collect::<Vec<_>>();
        let fleet = |submarine_column, destroyer| {
            vec![
                across(0, 5),
                across(1, 4),
                across(9, 3),
                (4..7).map(|row| (row, submarine_column)).collect(),
                destroyer,
            ]
        };
        let fleets = [fleet(5, vec![(4, 3), (4, 4)]), fleet(3, vec![(4, 4), (4, 5)])];
        Self { fleets, shots: vec![(4, 3), (4, 5), (4, 4), (8, 8)], seed: 0 }
    }
}

/// Plays the case with one of its fleets, and gives all that Ben and Cleo received. `None` if the
/// coin gave Ane the first shot: both matches of a pair need the same toss.
async fn play(case: &Case, which: usize) -> Option<BTreeMap<String, Vec<String>>> {
    let table = Table::new().await;
    let rng = &mut StdRng::seed_from_u64(case.seed);
    let mut anywhere = |player: &Player| if rng.random() { player.dm() } else { player.clone() };
    let mut received = BTreeMap::<String, Vec<String>>::new();

    table.accept().await;
    // Ben's first panel shows his own random fleet, which is no secret from him.
    let dealt_to_ben = table.ben.dm().latest().0;
    // How long Ane fiddles must not show either.
    for _ in 0..which * 3 {
        table.ane.types("/place ships:shuffle").await;
    }
    let orders = SHIPS
        .iter()
        .zip(&case.fleets[which])
        .map(|((ship, _), cells)| format!("{ship} {}-{}", name(cells[0]), name(cells[cells.len() - 1])));
    anywhere(&table.ane).hides(&orders.collect::<Vec<_>>().join(", ")).await;
    table.cleo.types("/board").await;
    anywhere(&table.ben).hides(FLEET).await;
    if table.ane.in_firing_order(&table.ben).await.0.name == "Ane" {
        return None;
    }

    for (turn, &shot) in case.shots.iter().enumerate() {
        anywhere(&table.ben).fires(&name(shot)).await;
        anywhere(&table.ane).types("/board").await;
        anywhere(&table.ane).fires(&name(case.shots[case.shots.len() - 1 - turn])).await;
        for pryer in [anywhere(&table.ben), table.cleo.clone()] {
            let row = &name(shot)[..1];
            received
                .entry("suggestions".to_owned())
                .or_default()
                .extend(pryer.is_offered(&format!("/fire {row}")).await);
            pryer.types(["/board", "/place", &format!("/fire {}", name(shot))][turn % 3]).await;
        }
    }
    let public = table.cleo.latest();
    for forged in ["panel:1", "board:1", "ready:1:f0", "shuffle:1:f1", "route:1:t0:place", "rematch:1"] {
        table.cleo.sends_id(&public, forged, None).await;
        table.ben.sends_id(&table.ben.latest(), forged, None).await;
    }

    for viewer in [&table.ben, &table.cleo] {
        let mut history = viewer.person.received();
        history.retain(|message| *message != dealt_to_ben);
        // A match's audiences are told side by side, so order is only fixed within each of them.
        for message in history {
            let audience = format!(
                "{} in {} for {:?}, edit {}",
                viewer.name, message.channel, message.only_for, message.edits
            );
            let nonce = message.nonce.as_ref().map(|nonce| &nonce[16..]);
            let whole = format!(
                "{} {:?} {:?} {:?} {:?} {nonce:?}",
                message.content, message.components, message.embeds, message.attachments, message.pinged
            );
            received.entry(audience).or_default().push(without_ids(&whole));
        }
    }
    Some(received)
}

async fn check(case: Case) {
    assert_eq!(answers(&case.fleets[0], &case.shots), answers(&case.fleets[1], &case.shots));
    let mut received = Vec::new();
    while received.len() < 2 {
        received.extend(play(&case, received.len()).await);
    }
    assert!(received[0].values().flatten().any(|message| message.contains("sink")));
    assert!(received[0].keys().eq(received[1].keys()));
    for (one, other) in received[0].values().zip(received[1].values()) {
        assert_eq!(one, other, "seed {}", case.seed);
    }
}

#[tokio::test]
async fn fleets_that_give_the_same_answers_look_the_same_to_the_opponent_and_the_channel() {
    for seed in 0..12 {
        check(Case::random(seed)).await;
    }
}

#[tokio::test]
async fn so_do_fleets_whose_wrecks_lie_on_different_cells() {
    check(Case::wrecks_on_different_cells()).await;
}

#[tokio::test]
async fn a_panel_button_forged_onto_a_public_message_never_puts_a_fleet_there() {
    let table = Table::new().await;
    let card = table.accept().await;

    for (custom_id, values) in
        [("shuffle:1:f0", None), ("ready:1:f9", None), ("ship:1:f1", Some(["carrier".to_owned()]))]
    {
        let answer = table.ane.sends_id(&card, custom_id, values.as_ref().map(|values| &values[..])).await;
        assert!(answer.has("🚢") && answer.is_ephemeral());
    }

    assert!(table.cleo.person.received().iter().all(|message| !message.content.contains('🚢')));
}

#[tokio::test]
async fn a_button_reaches_no_match_from_another_channel() {
    let table = Table::new().await;
    table.begin().await;
    let cleo = table.cleo.at("games");

    for elsewhere in [cleo.types("/help").await, cleo.dm().types("/help").await] {
        cleo.sends_id(&elsewhere, "board:1", None).await.refuses("no longer going");
    }
}
