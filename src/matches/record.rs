//! A match as it is stored. What one release wrote, every later one must read: add optional fields,
//! and never rename, drop or reinterpret one. It holds the shots and not their answers, which are
//! worked out again when it is read.

use std::num::NonZeroU64;
use std::ops::Not;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{Reminder, Timer};
use super::state::Race;
use super::state::{Phase, PlacementState, Solo};
use super::{
    Challenge, ChannelId, Ending, GameTime, GuildId, Match, MatchId, MoveReason, Pace, Paired, PauseRequest,
    PlaySite, Player, RatingChange, RatingOutcome, Seat, Snowflake, Terms, UserId, Venue, Via,
};
use crate::game::{Battle, BySide, Coord, Draft, Fleet, Mode, Overrides, Preset, Rules, Side, Size, by_turn};
use crate::opponent::Level;

const FORMAT: u32 = 1;

/// Why a body cannot be read. It never quotes the body, which holds fleets.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad {0}")]
pub struct Unreadable(pub &'static str);

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is a field of the stored JSON")]
struct Record {
    format: u32,
    /// Where the challenge was made. A DM has no guild.
    guild: Option<NonZeroU64>,
    channel: NonZeroU64,
    has_bot: bool,
    #[serde(default)]
    has_threads: bool,
    /// `None` is `here`.
    site: Option<String>,
    thread: Option<NonZeroU64>,
    /// The event that made the challenge.
    opened_by: Snowflake,
    mode: String,
    size: u8,
    /// `None` is `standard`.
    #[serde(skip_serializing_if = "Option::is_none")]
    preset: Option<Preset>,
    /// The lengths, longest first.
    ships: Vec<u8>,
    touching: bool,
    streak: bool,
    clock: String,
    /// What the clock stood for when the challenge was made.
    turn_seconds: u32,
    /// In milliseconds on the game clock, which the store keeps in `counters`.
    deadline: u64,
    /// A tournament's match whose clock has not started has none.
    remind_at: Option<u64>,
    reminded: bool,
    host: Person,
    /// An open challenge has none. The computer has id 1, and someone who was erased has 2 or 3.
    guest: Option<Person>,
    accepted: bool,
    /// `host` or `guest`, or `None` until the toss.
    starter: Option<String>,
    /// Some older rematches have it only until they are accepted.
    rematch_of: Option<MatchId>,
    /// The cells of each turn. `None` until the battle begins.
    turns: Option<Vec<String>>,
    turn_begun_by: Option<u64>,
    /// See [`ending_name`].
    ending: Option<String>,
    computer: Option<Computer>,
    #[serde(default)]
    unrated: bool,
    ratings: Option<RatingChange>,
    #[serde(default, skip_serializing_if = "Not::not")]
    best_score: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    excused: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    extended: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pause: Option<PauseRequest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paused_from: Option<Pace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved: Option<MoveReason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Offer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<Paired>,
    #[serde(default, skip_serializing_if = "Not::not")]
    banned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    seasons_before: Option<u32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    void: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    race: bool,
}

/// A challenge's overrides and revision.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Offer {
    size: Option<u8>,
    touching: Option<bool>,
    streak: Option<bool>,
    revision: u32,
}

#[derive(Serialize, Deserialize)]
struct Computer {
    level: String,
    seed: u64,
    hinted: bool,
}

#[derive(Serialize, Deserialize)]
struct Person {
    id: NonZeroU64,
    name: String,
    in_dm: bool,
    /// A run for each ship, such as `A1-A5` or `C4`.
    fleet: Option<Vec<String>>,
    placing: Option<Placing>,
    /// In a race, the cells that they have fired at and that `turns` has not reached, and their last shot's event.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    ahead: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fired_by: Option<Snowflake>,
}

#[derive(Serialize, Deserialize)]
struct Placing {
    by_hand: Vec<bool>,
    revision: u32,
    ready: bool,
    changed_by: Snowflake,
    /// The `fleet` and `by_hand` that **Undo** brings back.
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<(Vec<String>, Vec<bool>)>,
}

fn side_name(side: Side) -> &'static str {
    match side {
        Side::Host => "host",
        Side::Guest => "guest",
    }
}

fn ending_name(ending: Ending) -> String {
    match ending {
        Ending::Declined => "declined".to_owned(),
        Ending::Cancelled => "cancelled".to_owned(),
        Ending::Lapsed => "lapsed".to_owned(),
        Ending::Aborted => "aborted".to_owned(),
        Ending::BotRemoved => "bot_removed".to_owned(),
        Ending::Removed(side) => format!("{}_removed", side_name(side)),
        Ending::Banned(side) => format!("{}_banned", side_name(side)),
        Ending::Withdrawn(side) => format!("{}_withdrew", side_name(side)),
        Ending::NoShow(BySide { host: true, guest: true }) => "both_absent".to_owned(),
        Ending::NoShow(late) => {
            format!("{}_absent", side_name(if late.host { Side::Host } else { Side::Guest }))
        }
        Ending::Sunk { winner } => format!("{}_sunk", side_name(!winner)),
        Ending::Resigned { winner } => format!("{}_resigned", side_name(!winner)),
        Ending::OutOfTime { winner } => format!("{}_timed_out", side_name(!winner)),
    }
}

fn ending_named(name: &str) -> Option<Ending> {
    use Ending::{
        Aborted, Banned, BotRemoved, Cancelled, Declined, Lapsed, NoShow, OutOfTime, Removed, Resigned, Sunk,
        Withdrawn,
    };

    let of_a_side = Side::BOTH.into_iter().flat_map(|side| {
        let (absent, winner) = (NoShow(BySide::from_fn(|each| each == side)), side);
        [
            Withdrawn(side),
            Removed(side),
            Banned(side),
            absent,
            Sunk { winner },
            Resigned { winner },
            OutOfTime { winner },
        ]
    });
    let others =
        [Declined, Cancelled, Lapsed, Aborted, BotRemoved, NoShow(BySide { host: true, guest: true })];
    of_a_side.chain(others).find(|&ending| ending_name(ending) == name)
}

/// Reads an id as Discord's type, which has no 0.
fn nonzero(id: u64) -> NonZeroU64 {
    NonZeroU64::new(id).unwrap_or(NonZeroU64::MIN)
}

fn lengths(rules: Rules) -> Vec<u8> {
    rules.ships().iter().map(|ship| ship.length).collect()
}

fn fleet_of(runs: &[String], rules: Rules) -> Result<Fleet, Unreadable> {
    Fleet::from_names(runs.iter().map(String::as_str), rules).ok_or(Unreadable("fleet"))
}

impl Offer {
    fn of(&Challenge { overrides: Overrides { size, touching, streak }, revision, .. }: &Challenge) -> Self {
        Self { size: size.map(Size::width), touching, streak, revision }
    }
}

impl Person {
    fn of(state: &Match, side: Side, player: &Player) -> Self {
        let (fleet, placing) =
            if let Some(&PlacementState { draft, revision, ready, changed_by, undo }) = state.placing(side) {
                let stored = |draft: Draft| (draft.fleet().names(), draft.by_hand().to_vec());
                let (fleet, by_hand) = stored(draft);
                (Some(fleet), Some(Placing { by_hand, revision, ready, changed_by, undo: undo.map(stored) }))
            } else {
                (state.begun_battle().map(|battle| battle.fleet(side).names()), None)
            };
        let in_dm = state.seats().is_some_and(|seats| seats[side].via == Via::Dm);
        let ahead = state.race.iter().flat_map(|race| &race.ahead[side]).map(ToString::to_string).collect();
        let fired_by = state.race.as_ref().and_then(|race| race.fired_by[side]);
        Self {
            id: nonzero(player.id.0),
            name: player.name.to_string(),
            in_dm,
            fleet,
            placing,
            ahead,
            fired_by,
        }
    }

    fn player(&self) -> Player {
        Player { id: UserId(self.id.get()), name: self.name.as_str().into() }
    }

    fn seat(&self) -> Seat {
        Seat { player: self.player(), via: if self.in_dm { Via::Dm } else { Via::Channel } }
    }

    fn fleet(&self, rules: Rules) -> Result<Fleet, Unreadable> {
        fleet_of(self.fleet.as_deref().unwrap_or_default(), rules)
    }

    fn placement_state(&self, rules: Rules) -> Result<PlacementState, Unreadable> {
        let &Placing { ref by_hand, revision, ready, changed_by, ref undo } =
            self.placing.as_ref().ok_or(Unreadable("placing"))?;
        let undo =
            undo.as_ref().map(|(runs, by_hand)| Ok(Draft::new(rules, fleet_of(runs, rules)?, by_hand)));
        Ok(PlacementState {
            draft: Draft::new(rules, self.fleet(rules)?, by_hand),
            revision,
            ready,
            changed_by,
            undo: undo.transpose()?,
        })
    }
}

impl Match {
    /// The stored form. It holds both fleets, so it is for the store alone.
    pub fn to_record(&self) -> String {
        let (challenge, starter, turn_begun_by) = match &self.phase {
            Phase::Challenge(offer) | Phase::Dropped(offer, _) => (Some(offer), offer.starter, None),
            Phase::Placing { starter, .. } => (None, *starter, None),
            Phase::Battle { turn_begun_by, .. } => (None, None, Some(turn_begun_by.0)),
            Phase::Over { .. } => (None, None, None),
        };
        let ((host, guest), battle) = (self.players(), self.begun_battle());
        let Terms { rules, pace, turn_time, is_rated, is_race } = self.terms;
        let record = Record {
            format: FORMAT,
            guild: self.venue.guild.map(|guild| nonzero(guild.0)),
            channel: nonzero(self.venue.channel.0),
            has_bot: self.venue.has_bot,
            has_threads: self.venue.has_threads,
            site: Some(self.venue.site.key().to_owned()),
            thread: self.venue.thread().map(|thread| nonzero(thread.0)),
            opened_by: self.opened_by,
            mode: rules.mode.key().to_owned(),
            size: rules.size.width(),
            preset: Some(rules.preset).filter(|&preset| preset != Preset::Standard),
            ships: lengths(rules),
            touching: rules.touching,
            streak: rules.streak,
            clock: pace.key().to_owned(),
            turn_seconds: turn_time.as_secs().try_into().unwrap_or(u32::MAX),
            deadline: self.timer.deadline.0,
            remind_at: if let Reminder::At(moment) = self.timer.reminder { Some(moment.0) } else { None },
            reminded: self.timer.reminder == Reminder::Given,
            host: Person::of(self, Side::Host, host),
            guest: guest.map(|guest| Person::of(self, Side::Guest, guest)),
            accepted: challenge.is_none(),
            starter: battle.map(Battle::first).or(starter).map(|side| side_name(side).to_owned()),
            rematch_of: self.rematch_of,
            turns: battle.map(|battle| {
                by_turn(battle.shots())
                    .map(|turn| Coord::list(turn.iter().map(|shot| shot.at), " "))
                    .collect()
            }),
            turn_begun_by,
            ending: self.ending().map(ending_name),
            computer: self.solo.map(|Solo { level, seed, is_hinted }| Computer {
                level: level.key().to_owned(),
                seed,
                hinted: is_hinted,
            }),
            unrated: !is_rated,
            ratings: self.counted.rated,
            best_score: self.counted.is_best_score,
            excused: self.counted.is_excused,
            extended: self.timer.is_extended,
            pause: self.pause,
            paused_from: self.paused_from,
            moved: self.venue.moved,
            offer: challenge.map(Offer::of).filter(|&offer| offer != Offer::default()),
            tournament: self.tournament,
            banned: self.counted.has_banned_player,
            seasons_before: Some(self.counted.seasons_before).filter(|&count| count > 0),
            void: self.counted.is_void,
            race: is_race,
        };
        serde_json::to_string(&record).expect("a record has only text keys")
    }

    /// Reads the stored form by firing its shots again, so it accepts only a match that could have been played.
    pub fn from_record(id: MatchId, text: &str) -> Result<Self, Unreadable> {
        let record: Record = serde_json::from_str(text).map_err(|_| Unreadable("JSON"))?;
        if record.format != FORMAT {
            return Err(Unreadable("format"));
        }
        let terms = record.terms().ok_or(Unreadable("rules"))?;
        let reminder = match record.remind_at {
            _ if record.reminded => Reminder::Given,
            Some(moment) => Reminder::At(GameTime(moment.min(record.deadline))),
            None => Reminder::Never,
        };
        let phase = record.phase(terms.rules)?;
        Ok(Self {
            id,
            venue: record.venue().ok_or(Unreadable("site"))?,
            terms,
            opened_by: record.opened_by,
            rematch_of: record.rematch_of,
            solo: record.solo()?,
            tournament: record.tournament,
            counted: RatingOutcome {
                rated: record.ratings,
                is_best_score: record.best_score,
                is_excused: record.excused,
                has_banned_player: record.banned,
                seasons_before: record.seasons_before.unwrap_or(0),
                is_void: record.void,
            },
            paused_from: record.paused_from,
            pause: record.pause,
            timer: Timer { deadline: GameTime(record.deadline), reminder, is_extended: record.extended },
            race: record.race(&phase, terms.rules)?,
            phase,
        })
    }
}

impl Record {
    fn venue(&self) -> Option<Venue> {
        let key = self.site.as_deref().unwrap_or(PlaySite::Here.key());
        let site = match (PlaySite::CHOICES.into_iter().find(|site| site.key() == key)?, self.thread) {
            (PlaySite::NewThread, Some(thread)) => PlaySite::Thread(ChannelId(thread.get())),
            (site, _) => site,
        };
        Some(Venue {
            guild: self.guild.map(|guild| GuildId(guild.get())),
            channel: ChannelId(self.channel.get()),
            has_bot: self.has_bot,
            has_threads: self.has_threads,
            site,
            moved: self.moved,
        })
    }

    fn solo(&self) -> Result<Option<Solo>, Unreadable> {
        let guest = self.guest.as_ref().filter(|guest| guest.player().is_computer());
        match (&self.computer, guest) {
            (None, None) => Ok(None),
            (Some(Computer { level, seed, hinted }), Some(guest))
                if self.accepted && guest.placing.as_ref().is_none_or(|placing| placing.ready) =>
            {
                let level = Level::from_key(level).ok_or(Unreadable("computer"))?;
                Ok(Some(Solo { level, seed: *seed, is_hinted: *hinted }))
            }
            _ => Err(Unreadable("computer")),
        }
    }

    fn race(&self, phase: &Phase, rules: Rules) -> Result<Option<Box<Race>>, Unreadable> {
        let mut race = Race::default();
        match phase {
            _ if !self.race => return Ok(None),
            _ if rules.mode != Mode::Classic || self.computer.is_some() => return Err(Unreadable("race")),
            Phase::Dropped(..) | Phase::Over { .. } => return Ok(None),
            Phase::Challenge(_) => race.early = Some(self.host.placement_state(rules)?),
            Phase::Placing { .. } => {}
            Phase::Battle { battle, .. } => {
                for (side, person) in Side::BOTH.into_iter().zip([&self.host].into_iter().chain(&self.guest))
                {
                    race.fired_by[side] = person.fired_by;
                    for name in &person.ahead {
                        let cell = Coord::from_name(name).filter(|_| side != battle.to_move());
                        cell.and_then(|cell| race.add(battle, side, &[cell]).ok())
                            .ok_or(Unreadable("race"))?;
                    }
                }
            }
        }
        Ok(Some(race.into()))
    }

    fn terms(&self) -> Option<Terms> {
        let mode = Mode::ALL.into_iter().find(|mode| mode.key() == self.mode)?;
        let (preset, size) = (self.preset.unwrap_or_default(), Size::new(self.size)?);
        let rules = Rules { preset, mode, size, touching: self.touching, streak: self.streak };
        Some(Terms {
            rules: rules.checked().ok().filter(|_| self.ships == lengths(rules))?,
            pace: Pace::ALL.into_iter().find(|pace| pace.key() == self.clock)?,
            turn_time: Duration::from_secs(self.turn_seconds.into()),
            is_rated: !self.unrated,
            is_race: self.race,
        })
    }

    fn phase(&self, rules: Rules) -> Result<Phase, Unreadable> {
        let side_named = |name: &String| {
            Side::BOTH.into_iter().find(|&side| side_name(side) == name).ok_or(Unreadable("starter"))
        };
        let starter = self.starter.as_ref().map(side_named).transpose()?;
        let ending =
            self.ending.as_ref().map(|name| ending_named(name).ok_or(Unreadable("ending"))).transpose()?;
        if !self.accepted {
            let invited = self.guest.as_ref().map(Person::player);
            let Offer { size, touching, streak, revision } = self.offer.unwrap_or_default();
            let (host, overrides) =
                (self.host.player(), Overrides { size: size.and_then(Size::new), touching, streak });
            let challenge =
                Challenge { host, invited, starter, rematch_of: self.rematch_of, overrides, revision };
            return Ok(match ending {
                None => Phase::Challenge(challenge),
                Some(ending) => Phase::Dropped(challenge, ending),
            });
        }

        let host = &self.host;
        let guest = self.guest.as_ref().filter(|guest| guest.id != host.id).ok_or(Unreadable("guest"))?;
        let seats = BySide { host: host.seat(), guest: guest.seat() };
        let replay = |turns: &Vec<String>| {
            let fleets = BySide { host: host.fleet(rules)?, guest: guest.fleet(rules)? };
            let mut battle = Battle::new(rules, fleets, starter.ok_or(Unreadable("starter"))?);
            battle.reserve(turns.iter().map(|turn| turn.split(' ').count()).sum());
            for turn in turns {
                let cells: Option<Vec<_>> = turn.split(' ').map(Coord::from_name).collect();
                cells
                    .and_then(|cells| battle.fire(battle.to_move(), &cells).ok())
                    .ok_or(Unreadable("turns"))?;
            }
            Ok(battle)
        };
        let battle = self.turns.as_ref().map(replay).transpose()?;
        let sank = ending.filter(|ending| matches!(ending, Ending::Sunk { .. })).and_then(Ending::winner);
        if battle.as_ref().and_then(Battle::winner) != sank {
            return Err(Unreadable("ending"));
        }
        Ok(match (battle, ending) {
            (battle, Some(ending)) => Phase::Over { seats, battle, ending },
            (Some(battle), None) => {
                Phase::Battle { seats, battle, turn_begun_by: Snowflake(self.turn_begun_by.unwrap_or(0)) }
            }
            (None, None) => Phase::Placing {
                seats,
                placing: BySide { host: host.placement_state(rules)?, guest: guest.placement_state(rules)? }
                    .into(),
                starter,
            },
        })
    }
}
