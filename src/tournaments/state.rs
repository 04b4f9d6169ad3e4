use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{BySide, Mode, Preset, Side};
use crate::local_time::Weekly;
use crate::matches::{
    ChannelId, GuildId, MatchId, Pace, PlaySite, Player, RoleId, Terms, TimeLimits, Timestamp, TournamentId,
    UserId, Venue,
};
use crate::text::Language;

pub const MOST_PLAYERS: usize = 64;
/// How many tournaments that are not over one person may have created or joined.
pub const MOST_AT_ONCE: u64 = 10;
/// How long a tournament with no `starts` waits for someone to start it.
const LAPSES_AFTER: Duration = Duration::from_hours(24);
const REMINDED_BEFORE: Duration = Duration::from_mins(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Knockout,
    Arena { minutes: u32 },
}

/// What it was created with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// Whether the bot could open a thread there, and attach a file.
    pub has_threads: bool,
    pub has_files: bool,
    pub format: Format,
    pub preset: Preset,
    pub mode: Mode,
    #[serde(rename = "clock")]
    pub pace: Pace,
    /// Its creator's, for a server that has none of its own.
    #[serde(default)]
    pub language: Language,
}

impl Setup {
    pub fn terms(self, time_limits: &TimeLimits) -> Terms {
        let (rules, pace) = (self.preset.rules(self.mode), self.pace);
        Terms { rules, pace, turn_time: time_limits.turn(pace), is_rated: true, is_race: false }
    }

    /// That of each of its matches.
    pub fn venue(self) -> Venue {
        let Self { guild, channel, has_threads, .. } = self;
        let site = if has_threads { PlaySite::NewThread } else { PlaySite::Dms };
        Venue { guild: Some(guild), channel, has_bot: true, has_threads, site, moved: None }
    }
}

/// A moment by Discord's clock, and the date at which the game clock would have read zero, had it never stopped.
#[derive(Clone, Copy)]
pub struct Moment {
    pub time: Timestamp,
    /// It moves on by as long as the bot is away.
    pub epoch: Timestamp,
}

/// Its times are by Discord's clock, and move with the tournament's `epoch`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentPhase {
    Open {
        until: Timestamp,
        starts_itself: bool,
    },
    /// Only an arena has a time at which it ends.
    Running {
        until: Option<Timestamp>,
    },
    Finished,
    Cancelled,
    /// No one started it, or too few had joined when it was to start.
    Lapsed,
}

impl TournamentPhase {
    pub(super) fn open(now: Timestamp, starts_in: Option<Duration>) -> Self {
        Self::Open { until: now + starts_in.unwrap_or(LAPSES_AFTER), starts_itself: starts_in.is_some() }
    }
}

/// A start at a set time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// People plan for it, so no outage moves it.
    pub at: Timestamp,
    pub ping: Option<RoleId>,
    pub reminder: Reminder,
    /// `None` for a single event.
    pub weekly: Option<Weekly>,
    /// How many of the series have lapsed in a row.
    pub lapses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminder {
    NotYet,
    Due,
    Sent,
}

impl Schedule {
    pub fn new(at: Timestamp, weekly: Option<Weekly>, ping: Option<RoleId>) -> Self {
        Self { at, ping, reminder: Reminder::NotYet, weekly, lapses: 0 }
    }

    pub(super) fn reminder_at(self) -> Option<Timestamp> {
        (self.reminder == Reminder::NotYet).then_some(self.at - REMINDED_BEFORE)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    In,
    KnockedOut,
    /// By choice, or by a forfeit. They may join an arena again.
    Left,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: UserId,
    /// Escape it before showing it.
    pub name: String,
    pub status: Status,
    /// These two count forfeits.
    pub wins: u32,
    pub losses: u32,
    /// How many of each were forfeits, and so no battles.
    #[serde(default)]
    pub(super) forfeits: (u32, u32),
    pub points: u32,
    /// Wins in a row.
    pub run: u32,
    /// How many results the tournament had when they last scored, and when they began to wait for an opponent.
    pub(super) scored_at: u32,
    pub(super) free_since: u32,
    pub(super) last_opponent: Option<usize>,
}

impl Entrant {
    pub(super) fn new(player: &Player, results: u32) -> Self {
        Self {
            id: player.id,
            name: player.name.to_string(),
            status: Status::In,
            wins: 0,
            losses: 0,
            forfeits: (0, 0),
            points: 0,
            run: 0,
            scored_at: 0,
            free_since: results,
            last_opponent: None,
        }
    }

    pub fn player(&self) -> Player {
        Player { id: self.id, name: self.name.as_str().into() }
    }
}

/// Two entrants who are to play, or are playing. It is dropped once it has its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// No other pairing of the tournament ever has it.
    pub number: u32,
    pub entrants: BySide<usize>,
    /// In a knockout, how many places its round has: 2 in the final.
    pub round_of: Option<u8>,
    pub match_id: Option<MatchId>,
    pub thread: Option<ChannelId>,
}

/// One tournament. A refused action leaves it as it was. The owner must tick it before applying one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    #[serde(flatten)]
    pub setup: Setup,
    /// `None` once they have deleted their data, or been banned.
    pub creator: Option<UserId>,
    /// What its creator called it. Escape it before showing it.
    #[serde(default)]
    pub name: Option<String>,
    /// Whether a manager or a host created it, so that its title brings the champion's role.
    #[serde(default)]
    pub is_official: bool,
    #[serde(default)]
    pub schedule: Option<Schedule>,
    /// Those who have deleted their data since it named them. They are forgotten when it ends.
    #[serde(default)]
    pub erased: Vec<UserId>,
    pub phase: TournamentPhase,
    /// That of the [`Moment`] at which its times were last set. Format 5 has none.
    #[serde(default)]
    pub epoch: Option<Timestamp>,
    /// In the order of joining and, from the start on, of seeding. Everything else names them by their index here.
    pub entrants: Vec<Entrant>,
    /// Once it is over, these are the matches that did not count.
    pub pairings: Vec<Pairing>,
    /// A knockout's tree: place 1 is the champion's, and place `n` goes to the winner of `2n` and `2n + 1`.
    pub bracket: Vec<Place>,
    pub(super) pairings_made: u32,
    pub(super) results: u32,
}

/// One box of a knockout's bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Undecided,
    /// A bye, or what is left of a match that both forfeited.
    Empty,
    Entrant(usize),
}

impl Tournament {
    pub fn new(id: TournamentId, setup: Setup, creator: Option<UserId>, starts_in: Option<Duration>) -> Self {
        Self {
            id,
            setup,
            creator,
            name: None,
            is_official: false,
            schedule: None,
            erased: Vec::new(),
            epoch: None,
            phase: TournamentPhase::open(id.created_by().time(), starts_in),
            entrants: Vec::new(),
            pairings: Vec::new(),
            bracket: Vec::new(),
            pairings_made: 0,
            results: 0,
        }
    }

    /// Reads the stored form. `None` if it is damaged.
    pub fn from_record(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok().filter(|stored: &Self| {
            let count = stored.entrants.len();
            let paired = stored.pairings.iter().flat_map(|it| [it.entrants.host, it.entrants.guest]);
            let placed = stored.bracket.iter().filter_map(|place| place.entrant());
            paired.chain(placed).all(|entrant| entrant < count)
                && [0, 2 * count.next_power_of_two()].contains(&stored.bracket.len())
        })
    }

    pub fn is_open(&self) -> bool {
        matches!(self.phase, TournamentPhase::Open { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, TournamentPhase::Running { .. })
    }

    pub fn is_over(&self) -> bool {
        !self.is_open() && !self.is_running()
    }

    pub fn takes_players(&self) -> bool {
        self.is_open() || self.is_running() && self.setup.format != Format::Knockout
    }

    pub fn players_in(&self) -> usize {
        self.entrants.iter().filter(|entrant| entrant.status == Status::In).count()
    }

    pub fn entrant_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.id == user)
    }

    /// Everyone whom it names.
    pub fn people(&self) -> impl Iterator<Item = UserId> {
        let entrants = self.entrants.iter().filter(|entrant| entrant.player().is_person());
        entrants.map(|entrant| entrant.id).chain(self.creator).chain(self.erased.iter().copied())
    }

    pub fn pairing_of(&self, entrant: usize) -> Option<Pairing> {
        self.live_pairings()
            .find(|pairing| pairing.entrants.host == entrant || pairing.entrants.guest == entrant)
    }

    /// The pairings that need a match.
    pub fn to_start(&self) -> impl Iterator<Item = Pairing> {
        self.live_pairings().filter(|pairing| pairing.match_id.is_none())
    }

    /// The pairings whose match is to be called off, each with the side that has been removed.
    pub fn to_call_off(&self) -> impl Iterator<Item = (Pairing, Side)> {
        self.live_pairings().filter_map(|pairing| {
            let is_removed = |&side: &Side| self.entrants[pairing.entrants[side]].status == Status::Removed;
            Some((pairing, Side::BOTH.into_iter().find(is_removed)?))
        })
    }

    /// The same tournament, with no two names that look alike.
    pub fn with_names_told_apart(&self) -> Self {
        let mut players: Vec<_> = self.entrants.iter().map(Entrant::player).collect();
        Player::tell_apart(&mut players);
        let named = |(entrant, player): (&Entrant, Player)| Entrant {
            name: player.name.to_string(),
            ..entrant.clone()
        };
        Self { entrants: self.entrants.iter().zip(players).map(named).collect(), ..self.clone() }
    }

    pub(super) fn end(&mut self, phase: TournamentPhase) {
        (self.phase, self.erased) = (phase, Vec::new());
    }

    /// When it next needs a tick, or a match started or called off.
    pub fn due_at(&self) -> Option<Timestamp> {
        match self.phase {
            _ if self.to_start().next().is_some() || self.to_call_off().next().is_some() => {
                Some(Timestamp(0))
            }
            TournamentPhase::Open { until, .. } => {
                self.schedule.and_then(Schedule::reminder_at).or(Some(until))
            }
            TournamentPhase::Running { until } => until,
            _ => None,
        }
    }

    pub(super) fn is_in(&self, entrant: usize) -> bool {
        self.entrants[entrant].status == Status::In
    }

    pub(super) fn pair(&mut self, host: usize, guest: usize, round_of: Option<u8>) {
        let (number, entrants) = (self.pairings_made, BySide { host, guest });
        self.pairings.push(Pairing { number, entrants, round_of, match_id: None, thread: None });
        self.pairings_made += 1;
    }

    fn live_pairings(&self) -> impl Iterator<Item = Pairing> {
        self.pairings.iter().copied().filter(|_| self.is_running())
    }
}

impl Place {
    pub fn entrant(self) -> Option<usize> {
        if let Self::Entrant(entrant) = self { Some(entrant) } else { None }
    }
}
