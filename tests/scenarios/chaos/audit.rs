//! Holds what players were told against what the store has, and against what others were shown.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use battleship_bot::testing::{Message, StandIn};
use serde_json::Value;

use super::players::Pair;
use super::referee::{Fleet, SHIPS, cell, listed_fleet};
use crate::support::hosted::Host;
use crate::support::store_client::StoreClient;

/// What the bot has told the players of one match.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub number: Option<u64>,
    pub is_accepted: bool,
    pub revisions: [u64; 2],
    /// Once it has said that they are ready.
    pub fleets: [Option<Fleet>; 2],
    pub turns: Vec<String>,
    /// How many of them were aimed on a console.
    pub tapped: usize,
    pub is_over: bool,
    /// The name of someone who was told that they are watching.
    pub spectator: Option<String>,
}

/// What the store holds.
pub struct Stored {
    /// Of the matches.
    pub bodies: Vec<Value>,
    pub tournaments: Vec<Value>,
    /// By person.
    pub titles: HashMap<u64, u64>,
}

/// A SQLite store is read from a copy, so that recovering the store itself is left to the bot, which must be dead.
async fn contents(host: &Host) -> Vec<(String, String)> {
    let select = "
        SELECT CAST(id AS TEXT) || CASE WHEN match_id IS NULL THEN ' delivered' ELSE ' owed' END, body
        FROM matches LEFT JOIN deliveries ON id = match_id WHERE phase <> 'unreadable'
        UNION ALL SELECT CAST(person AS TEXT) || ' standing', standing FROM standings
        UNION ALL SELECT CAST(id AS TEXT) || ' tournament', body FROM tournaments";
    if host.postgres.is_some() {
        return host.store_client().await.pairs(select).await;
    }
    let folder = tempfile::tempdir().unwrap();
    for ending in ["", "-wal"] {
        let _ = std::fs::copy(
            format!("{}{ending}", host.store().display()),
            folder.path().join(format!("copy{ending}")),
        );
    }
    StoreClient::of_file(&folder.path().join("copy")).await.pairs(select).await
}

/// Another replica may be playing on, so the store is held against what was told both before and after it is read.
pub async fn check_store(host: &Host, records: &[Arc<Mutex<Record>>], is_final: bool) -> Stored {
    let told: Vec<_> = records.iter().map(|record| record.lock().unwrap().clone()).collect();
    let (mut rows, mut standings, mut tournaments) = (HashMap::new(), Vec::new(), Vec::new());
    for (key, text) in contents(host).await {
        match key.split_once(' ').map(|(id, kind)| (id.parse::<u64>().unwrap(), kind)).unwrap() {
            (person, "standing") => standings.push((person, serde_json::from_str::<Value>(&text).unwrap())),
            (_, "tournament") => tournaments.push(serde_json::from_str(&text).unwrap()),
            (id, kind) => drop(rows.insert(id, (text, kind == "delivered"))),
        }
    }
    let bodies: Vec<Value> = rows.values().map(|(body, _)| serde_json::from_str(body).unwrap()).collect();
    check_results(&bodies, &standings);
    super::tournaments::check_store(&tournaments, &bodies);

    for (told, record) in told.into_iter().zip(records) {
        let Some(number) = told.number else { continue };
        let (body, is_delivered) = rows.get(&number).unwrap_or_else(|| panic!("LOST: all of {told:?}"));
        let stored: Value = serde_json::from_str(body).unwrap();
        let turns: Vec<String> = serde_json::from_value(stored["turns"].clone()).unwrap_or_default();
        let has_fleet = |(player, side): (usize, &str)| {
            let (person, ships) = (&stored[side], stored[side]["fleet"].as_array().into_iter().flatten());
            let listed: Vec<_> =
                ships.zip(SHIPS).map(|(ends, ship)| format!("{ship} {}", ends.as_str().unwrap())).collect();
            let is_kept =
                listed_fleet(&listed.join(" ")) == told.fleets[player] && person["placing"]["ready"] != false;
            (told.fleets[player].is_none() || is_kept)
                && person["placing"]["revision"]
                    .as_u64()
                    .is_none_or(|revision| revision >= told.revisions[player])
        };
        let has_all = turns.starts_with(&told.turns)
            && (stored["accepted"] == true || !told.is_accepted)
            && (stored["ending"].is_string() || !told.is_over)
            && ["host", "guest"].into_iter().enumerate().all(has_fleet);
        assert!(has_all, "LOST: the players were told {told:?}, and the store has {body}");
        // One turn may be saved and not yet told.
        assert!(
            turns.len() <= record.lock().unwrap().turns.len() + usize::from(!is_final),
            "APPLIED TWICE: {told:?} but {body}"
        );
        assert!(
            *is_delivered || !is_final,
            "STUCK: match {number} is over, and someone is still owed a message"
        );
    }
    let titles = standings.iter().map(|(person, standing)| (*person, standing["titles"].as_u64().unwrap()));
    Stored { bodies, tournaments, titles: titles.collect() }
}

/// Each result must show as one win and one loss. Outside tournaments everyone plays one match, so it must also
/// show as one change of each rating.
fn check_results(bodies: &[Value], standings: &[(u64, Value)]) {
    let paired = bodies.iter().filter(|stored| stored["tournament"].is_object());
    let entrants: HashSet<_> = paired
        .flat_map(|stored| ["host", "guest"].map(|side| stored[side]["id"].as_u64()))
        .flatten()
        .collect();
    let mut owed = HashMap::<u64, (u64, u64, Option<u64>)>::new();
    for stored in bodies {
        let Some((loser, "sunk" | "resigned" | "timed_out")) =
            stored["ending"].as_str().and_then(|ending| ending.split_once('_'))
        else {
            continue;
        };
        let is_solo = stored["computer"].is_object();
        for side in ["host", "guest"].into_iter().take(if is_solo { 1 } else { 2 }) {
            let points = if side == loser { 1338 } else { 1662 };
            let person = stored[side]["id"].as_u64().unwrap();
            let (wins, losses, rating) = owed.entry(person).or_default();
            *if side == loser { losses } else { wins } += 1;
            *rating = (stored["guild"].is_u64() && !is_solo && !entrants.contains(&person)).then_some(points);
        }
    }
    let counted = standings.iter().map(|(person, standing)| {
        let [wins, losses] = ["wins", "losses"].map(|field| {
            standing["against_people"][field].as_u64().unwrap()
                + standing["against_computer"]["cadet"][field].as_u64().unwrap_or(0)
        });
        let points = standing["rating"]["history"]
            .as_array()
            .map(|history| history.last().unwrap()[1].as_u64().unwrap());
        (*person, (wins, losses, points.filter(|_| !entrants.contains(person))))
    });

    assert_eq!(counted.collect::<HashMap<_, _>>(), owed, "MISCOUNTED");
}

pub fn shows_ships(message: &Message) -> bool {
    let text = &message.content;
    let alt_texts: String = message.attachments.iter().map(|file| file.description.as_str()).collect();
    let is_drawn = |line: &str| line.split(' ').skip(1).any(|mark| mark == "S");
    text.contains('🚢')
        || text.lines().any(is_drawn)
        || listed_fleet(text).is_some()
        || alt_texts.matches(" to ").count() > alt_texts.matches(", sunk").count()
}

/// Each ends on the result, and saw no ship before it.
pub fn check_spectators(discord: &StandIn, records: &[Arc<Mutex<Record>>]) {
    let names: Vec<_> =
        records.iter().filter_map(|record| record.lock().unwrap().spectator.clone()).collect();
    assert!(!names.is_empty());
    for spectator in names.iter().map(|name| discord.person(name).unwrap()) {
        let is_ending = |message: &Message| message.content.contains("wins, sinking");
        let seen = spectator.sees(spectator.dm());
        let texts: Vec<_> = seen.iter().map(|message| &message.content).collect();
        assert!(seen.last().is_some_and(is_ending), "STUCK: a spectator was not shown the end: {texts:#?}");
        let mut shown = spectator.received().into_iter().filter(|message| message.channel == spectator.dm());
        assert!(shown.all(|message| is_ending(&message) || !shows_ships(&message)), "LEAKED to a spectator");
    }
}

/// Before the ending, which cannot come before `last_turn`, a ship or a console is shown only to its owner.
pub fn check_secrecy(pair: &Pair, fleets: &[Fleet; 2], last_turn: usize) {
    for (index, message) in pair.log.iter().enumerate() {
        let text = &message.content;
        let mut titles = message.attachments.iter().map(|file| &file.description).chain([text]);
        let is_ending = index >= last_turn && titles.any(|text| text.contains("'s fleet"));
        let is_console = message.components.len() > 2;
        if is_ending || !shows_ships(message) && !is_console {
            continue;
        }
        let reader = (0..2).find(|&player| pair.is_private(player, message));
        let reader = reader.unwrap_or_else(|| panic!("LEAKED to the channel: {text}"));
        assert_ne!(listed_fleet(text).as_ref(), Some(&fleets[1 - reader]), "LEAKED to the opponent: {text}");
        // A big board's window has two header rows, and columns of its own.
        let rows = text.lines().filter(|line| line.starts_with(|first| ('🇦'..='🇿').contains(&first)));
        for (row, line) in
            (0..).zip(rows).filter(|_| text.contains("**Your fleet**") && !text.contains("Showing"))
        {
            let mut ships = (0..).zip(line.chars()).filter(|&(_, mark)| mark == '🚢');
            assert!(
                ships.all(|(column, _)| fleets[reader].concat().contains(&cell(row, column))),
                "LEAKED to the opponent: {text}"
            );
        }
    }
}
