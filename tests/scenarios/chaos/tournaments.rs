//! Tournaments, whose players tap blindly. What the store has of each is held against its matches.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use battleship_bot::testing::{Id, Message, Person, StandIn, StandInPlayer};
use serde_json::Value;
use tokio::time::{Instant, sleep};

const PAUSE: Duration = Duration::from_millis(250);
/// The turn at which the player to move resigns, so that a run has many matches.
const LAST_TURN: u32 = 4;
/// The options and the players of each kind. No one turns up for the last.
const KINDS: [(&str, usize); 3] =
    [("clock:normal", 6), ("format:arena minutes:1 clock:normal mode:salvo", 5), ("clock:blitz", 3)];

fn ids(message: &Message) -> impl Iterator<Item = &str> {
    message
        .controls()
        .filter(|control| control["disabled"] != true)
        .filter_map(|control| control["custom_id"].as_str())
}

fn is_announcement(message: &Message) -> bool {
    message.edits == 0
        && (message.content.contains("wins the tournament")
            || message.content.starts_with("The tournament is over"))
}

/// Taps on, or resigns: in battle once it has gone far enough, and before it if they are to forfeit.
fn act(player: &StandInPlayer, forfeits: bool) -> bool {
    let resignation = |id: &str| match id.split(':').collect::<Vec<_>>()[..] {
        ["ready", number, at] if forfeits => Some(format!("resign:{number}:{at}")),
        ["aim", number, at, _] if at[1..].parse::<u32>().unwrap() >= LAST_TURN => {
            Some(format!("resign:{number}:{at}"))
        }
        _ => None,
    };
    match player.screen().and_then(|screen| Some((screen.id, ids(&screen).find_map(resignation)?))) {
        Some((screen, id)) => {
            let _ = player.person.press(screen, &id, None);
            true
        }
        None => player.tap(),
    }
}

/// A tournament's channel, its host, and people who are in no other.
pub struct Event {
    host: Person,
    channel: Id,
    players: Vec<(String, StandInPlayer)>,
    began: Instant,
}

impl Event {
    pub fn new(discord: &StandIn, (host, channel): (Person, Id), name: &str, count: usize) -> Self {
        let names = (0..count).map(|each| format!("{name}x{each}"));
        let players = names.map(|name| (name.clone(), discord.add_player(&name, channel))).collect();
        Self { host, channel, players, began: Instant::now() }
    }

    fn last_public(&self, is_wanted: impl Fn(&Message) -> bool) -> Option<Message> {
        let mut seen = self.host.sees(self.channel).into_iter().filter(|message| message.only_for.is_none());
        assert!(
            self.began.elapsed() < Duration::from_mins(12),
            "STUCK: {:?}, with {:#?}",
            seen.rfind(|message| message.content.contains(" tournament\n")),
            self.players.iter().map(|(_, player)| player.screen()).collect::<Vec<_>>()
        );
        seen.rfind(is_wanted)
    }

    /// Has everyone join the sign-up that has these `words`, and starts it. `create` is sent until there is one.
    pub async fn start(&self, words: &str, create: Option<&str>) {
        while self.players.iter().all(|(_, player)| player.screen().is_none()) {
            let Some(sign_up) = self.last_public(|message| message.content.contains(words)) else {
                let _ = create.map(|line| self.host.run(self.channel, line));
                sleep(PAUSE * 8).await;
                continue;
            };
            let Some(start) = ids(&sign_up).find(|id| id.ends_with(":start")) else { return };
            let absent: Vec<_> =
                self.players.iter().filter(|(name, _)| !sign_up.content.contains(name)).collect();
            for (_, player) in &absent {
                let _ = player.person.press(sign_up.id, &start.replace(":start", ":join"), None);
            }
            if absent.is_empty() {
                let _ = self.host.press(sign_up.id, start, None);
            }
            sleep(PAUSE * 4).await;
        }
    }

    /// Has the first `acting` players play, until the last match is over and the end is announced later than `after`.
    pub async fn play(&self, acting: usize, forfeiter: Option<usize>, after: Id) -> Message {
        loop {
            let players = self.players.iter().take(acting).enumerate();
            let playing = players.filter(|(each, (_, player))| act(player, Some(*each) == forfeiter)).count();
            match self.last_public(|message| message.id > after && is_announcement(message)) {
                Some(announcement) if playing == 0 => return announcement,
                _ => sleep(PAUSE).await,
            }
        }
    }
}

pub async fn run_one(discord: &StandIn, number: u64) {
    let (options, count) = KINDS[usize::try_from(number % 1000).unwrap()];
    let place = (discord.add_person(&format!("H{number}")), discord.add_channel(None));
    let event = Event::new(discord, place, &format!("E{number}"), count);
    event.start(" tournament\n", Some(&format!("/tournament create {options}"))).await;
    event.play(if options.contains("blitz") { 0 } else { count }, Some(2), 0).await;
}

/// The sides of a stored match that won and that lost, forfeits included.
fn result(stored: &Value) -> (Option<&'static str>, Vec<&'static str>) {
    match stored["ending"].as_str().and_then(|ending| ending.split_once('_')) {
        Some(("host", _)) => (Some("guest"), vec!["host"]),
        Some(("guest", _)) => (Some("host"), vec!["guest"]),
        Some(("both", _)) => (None, vec!["host", "guest"]),
        _ => (None, Vec::new()),
    }
}

/// Each pairing has one match at most, and each match that ended in time is one result. It holds at every moment.
pub fn check_store(tournaments: &[Value], bodies: &[Value]) {
    for tournament in tournaments {
        let pairings = tournament["pairings"].as_array().unwrap();
        let (mut numbers, mut playing, mut tallies) =
            (HashSet::new(), HashSet::new(), HashMap::<_, [u64; 2]>::new());
        for stored in bodies.iter().filter(|stored| stored["tournament"]["id"] == tournament["id"]) {
            let (number, id) =
                (&stored["tournament"]["pairing"], |side: &str| stored[side]["id"].as_u64().unwrap());
            assert!(numbers.insert(number.as_u64()), "PAIRED TWICE: {stored} in {tournament}");
            let is_listed =
                pairings.iter().any(|pairing| pairing["number"] == *number && pairing["match_id"].is_u64());
            let is_live = stored["ending"].is_null();
            assert!(
                is_listed == is_live || is_listed && tournament["phase"] == "finished",
                "LOST: {stored} in {tournament}"
            );
            assert!(
                !is_live || playing.insert(id("host")) && playing.insert(id("guest")),
                "IN TWO MATCHES: {tournament}"
            );
            let (winner, losers) = if is_listed { (None, Vec::new()) } else { result(stored) };
            for (side, column) in
                winner.map(|side| (side, 0)).into_iter().chain(losers.into_iter().map(|side| (side, 1)))
            {
                tallies.entry(id(side)).or_default()[column] += 1;
            }
        }
        let unstarted = pairings.iter().filter(|pairing| pairing["match_id"].is_null()).count();
        assert_eq!(tournament["pairings_made"], numbers.len() + unstarted, "LOST a pairing: {tournament}");
        for entrant in tournament["entrants"].as_array().unwrap() {
            let counted = ["wins", "losses"].map(|field| entrant[field].as_u64().unwrap());
            assert_eq!(
                counted,
                tallies.remove(&entrant["id"].as_u64().unwrap()).unwrap_or_default(),
                "MISCOUNTED: {tournament}"
            );
        }
    }
}

/// Each has finished, and has one announcement. Its champion has won a battle, and has a title if four people played
/// one. `titles` is by person.
pub fn check_champions(
    discord: &StandIn,
    tournaments: &[Value],
    bodies: &[Value],
    titles: &HashMap<u64, u64>,
) {
    let history = discord.history_from(0);
    for tournament in tournaments {
        let is_late = |stored: &Value| {
            let mut pairings = tournament["pairings"].as_array().unwrap().iter();
            pairings.any(|pairing| pairing["number"] == stored["tournament"]["pairing"])
        };
        let battles =
            bodies.iter().filter(|stored| stored["tournament"]["id"] == tournament["id"] && !is_late(stored));
        let battles =
            battles.filter(|stored| stored["turns"].as_array().is_some_and(|turns| !turns.is_empty()));
        let (mut winners, mut players) = (HashSet::new(), HashSet::new());
        for stored in battles {
            winners.extend(result(stored).0.and_then(|side| stored[side]["id"].as_u64()));
            players.extend(["host", "guest"].map(|side| stored[side]["id"].as_u64()));
        }
        // Those of a series share a channel, so each is known by its champion.
        let is_own = |message: &Message| {
            let has_entered = |person: &Id| players.contains(&Some(*person));
            tournament["channel"] == message.channel
                && (tournament["schedule"].is_null() || message.pinged.iter().any(has_entered))
        };
        let announced: Vec<_> =
            history.iter().filter(|message| is_own(message) && is_announcement(message)).collect();
        assert!(
            tournament["phase"] == "finished" && announced.len() == 1,
            "ANNOUNCED {announced:?}: {tournament}"
        );

        let (entrants, champions) = (tournament["entrants"].as_array().unwrap(), &announced[0].pinged);
        let id = |entrant: &Value| entrant["id"].as_u64().unwrap();
        let is_owed_one =
            entrants.iter().any(|entrant| entrant["status"] == "in" && winners.contains(&id(entrant)));
        let is_earned = champions.iter().all(|champion| winners.contains(champion));
        assert!(
            is_earned && (usize::from(is_owed_one)..=1).contains(&champions.len()),
            "UNEARNED: {tournament}"
        );
        let owed: Vec<_> =
            champions.iter().filter(|_| players.len() >= 4).map(|&champion| (champion, 1)).collect();
        let titled = entrants
            .iter()
            .map(id)
            .filter_map(|id| Some((id, *titles.get(&id).filter(|&&count| count > 0)?)));
        assert_eq!(titled.collect::<Vec<_>>(), owed, "MISCOUNTED titles: {tournament}");
    }
}
