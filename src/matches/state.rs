use std::time::Duration;

use super::clock::Timer;
use super::player::COMPUTER;
use super::{
    ChannelId, GameTime, MatchId, Pace, Player, RatingOutcome, Revision, Seat, Snowflake, TournamentId,
    UserId, Venue,
};
use crate::game::Coord;
use crate::game::{Battle, BySide, Draft, Overrides, Rules, Side};
use crate::opponent::Level;
use crate::text::Language;

/// What the players agreed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub pace: Pace,
    pub turn_time: Duration,
    /// Whether a rated match was asked for. Only two people in a server get one: see [`Match::is_rated`].
    pub is_rated: bool,
    /// Whether each fires at their own pace. Its rules are then Classic's.
    pub is_race: bool,
}

impl Terms {
    #[cfg(test)]
    pub const fn classic(turn_time: Duration) -> Self {
        Self { rules: Rules::CLASSIC, pace: Pace::Normal, turn_time, is_rated: true, is_race: false }
    }

    pub fn placing_time(self) -> Duration {
        self.turn_time * 2
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub host: Player,
    /// `None` lets anyone accept.
    pub invited: Option<Player>,
    /// Who fires first. `None` tosses a coin.
    pub starter: Option<Side>,
    pub rematch_of: Option<MatchId>,
    /// What the command named, which holds whichever preset is picked later.
    pub overrides: Overrides,
    /// How often its rules have been changed.
    pub revision: u32,
}

impl Challenge {
    pub fn new(mut host: Player, mut invited: Option<Player>) -> Self {
        Player::tell_apart(invited.iter_mut().chain([&mut host]));
        Self { host, invited, starter: None, rematch_of: None, overrides: Overrides::default(), revision: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Declined,
    Cancelled,
    Lapsed,
    /// Someone resigned before the first shot, so there is no result.
    Withdrawn(Side),
    /// Time ran out before the first shot, for the sides marked.
    NoShow(BySide<bool>),
    Aborted,
    /// This side was removed from the match's tournament.
    Removed(Side),
    /// The same, by a ban from all of the server's.
    Banned(Side),
    BotRemoved,
    Sunk {
        winner: Side,
    },
    Resigned {
        winner: Side,
    },
    OutOfTime {
        winner: Side,
    },
}

impl Ending {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Sunk { winner } | Self::Resigned { winner } | Self::OutOfTime { winner } => Some(winner),
            _ => None,
        }
    }

    /// The sides that resigned, or ran out of time, before the first shot. In a tournament, they forfeit.
    pub fn forfeits(self) -> Option<BySide<bool>> {
        match self {
            Self::Withdrawn(leaver) => Some(BySide::from_fn(|side| side == leaver)),
            Self::NoShow(late) => Some(late),
            _ => None,
        }
    }
}

/// How far a match has come, in terms that are public. It never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Challenge,
    Placing,
    /// The battle, after this many turns.
    Turn(u16),
    Over,
}

/// One match. Each transition, such as [`Match::apply`] and [`Match::tick`], returns the next
/// state and leaves this one as it was. The owner must tick it at [`Match::next_tick`], and also
/// before applying an action, so that a late move cannot beat the clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub id: MatchId,
    pub venue: Venue,
    pub terms: Terms,
    /// The event that made the challenge.
    pub opened_by: Snowflake,
    pub rematch_of: Option<MatchId>,
    pub solo: Option<Solo>,
    pub tournament: Option<Paired>,
    pub counted: RatingOutcome,
    /// The clock that it began on, if it has gone over to the daily one.
    pub paused_from: Option<Pace>,
    pub(super) pause: Option<PauseRequest>,
    /// A race has it until it is over.
    pub(super) race: Option<Box<Race>>,
    pub(super) timer: Timer,
    pub(super) phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Challenge(Challenge),
    /// A challenge that was declined, cancelled or left to lapse.
    Dropped(Challenge, Ending),
    Placing {
        seats: BySide<Seat>,
        placing: Box<BySide<PlacementState>>,
        starter: Option<Side>,
    },
    Battle {
        seats: BySide<Seat>,
        battle: Battle,
        turn_begun_by: Snowflake,
    },
    Over {
        seats: BySide<Seat>,
        battle: Option<Battle>,
        ending: Ending,
    },
}

/// One player's side of the placing phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlacementState {
    pub draft: Draft,
    pub revision: u32,
    pub ready: bool,
    pub changed_by: Snowflake,
    /// The fleet as it was placed by hand, if it has been shuffled since.
    pub undo: Option<Draft>,
}

impl PlacementState {
    pub fn new(draft: Draft, ready: bool) -> Self {
        Self { draft, revision: 0, ready, changed_by: Snowflake(0), undo: None }
    }

    /// What **Undo** is to bring back, once the whole fleet has been replaced.
    pub fn to_undo(self) -> Option<Draft> {
        self.draft.by_hand().contains(&true).then_some(self.draft).or(self.undo)
    }
}

impl Match {
    pub fn new(
        id: MatchId,
        venue: Venue,
        terms: Terms,
        challenge: Challenge,
        opened_by: Snowflake,
        lapses: GameTime,
    ) -> Self {
        Self {
            id,
            venue,
            terms,
            opened_by,
            rematch_of: challenge.rematch_of,
            solo: None,
            tournament: None,
            counted: RatingOutcome::default(),
            paused_from: None,
            pause: None,
            race: terms.is_race.then(Box::default),
            timer: Timer::silent(lapses),
            phase: Phase::Challenge(challenge),
        }
    }

    pub fn progress(&self) -> Progress {
        match &self.phase {
            Phase::Challenge(_) => Progress::Challenge,
            Phase::Placing { .. } => Progress::Placing,
            Phase::Battle { battle, .. } => {
                Progress::Turn(battle.shots().last().map_or(0, |shot| shot.turn + 1))
            }
            Phase::Dropped(..) | Phase::Over { .. } => Progress::Over,
        }
    }

    /// Accepted and not yet over.
    pub fn is_under_way(&self) -> bool {
        matches!(self.phase, Phase::Placing { .. } | Phase::Battle { .. })
    }

    /// The channel or thread that can hold no other match for now.
    pub fn occupies(&self) -> Option<ChannelId> {
        self.venue.play_channel().filter(|_| self.is_under_way())
    }

    /// Over, and with fleets to show.
    pub fn is_finished_battle(&self) -> bool {
        matches!(self.phase, Phase::Over { battle: Some(_), .. })
    }

    pub fn is_bot_removed(&self) -> bool {
        self.ending() == Some(Ending::BotRemoved)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Dropped(_, ending) | Phase::Over { ending, .. } => Some(ending),
            _ => None,
        }
    }

    /// The challenge, while it waits for an answer.
    pub fn pending(&self) -> Option<&Challenge> {
        match &self.phase {
            Phase::Challenge(challenge) => Some(challenge),
            _ => None,
        }
    }

    /// Whether this new match must not be opened beside `other`: it is the same challenge in the same channel,
    /// or a second rematch of one match.
    pub fn repeats(&self, other: &Self) -> bool {
        let parties = |state: &Self| {
            let Challenge { host, invited, .. } = state.pending()?;
            Some((host.id, invited.as_ref().map(|player| player.id), state.venue.channel))
        };
        other.progress() != Progress::Over
            && (self.rematch_of.is_some() && self.rematch_of == other.rematch_of
                || parties(self).is_some() && parties(self) == parties(other))
    }

    /// `None` until the challenge is accepted.
    pub fn seats(&self) -> Option<&BySide<Seat>> {
        match &self.phase {
            Phase::Challenge(_) | Phase::Dropped(..) => None,
            Phase::Placing { seats, .. } | Phase::Battle { seats, .. } | Phase::Over { seats, .. } => {
                Some(seats)
            }
        }
    }

    /// Whoever is, or is invited to be, on that side.
    pub fn player(&self, side: Side) -> Option<&Player> {
        let (host, guest) = self.players();
        if side == Side::Host { Some(host) } else { guest }
    }

    /// The host, and whoever is or is invited to be the guest.
    pub(super) fn players(&self) -> (&Player, Option<&Player>) {
        match &self.phase {
            Phase::Challenge(offer) | Phase::Dropped(offer, _) => (&offer.host, offer.invited.as_ref()),
            Phase::Placing { seats, .. } | Phase::Battle { seats, .. } | Phase::Over { seats, .. } => {
                (&seats.host.player, Some(&seats.guest.player))
            }
        }
    }

    /// The battle, once it has begun and also after its end.
    pub(super) fn begun_battle(&self) -> Option<&Battle> {
        match &self.phase {
            Phase::Battle { battle, .. } | Phase::Over { battle: Some(battle), .. } => Some(battle),
            _ => None,
        }
    }

    /// Like [`Self::side_of`], but also for those whom a challenge names.
    pub fn side_named(&self, user: UserId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side).is_some_and(|player| player.id == user))
    }

    pub fn side_of(&self, user: UserId) -> Option<Side> {
        self.seats().and(self.side_named(user))
    }

    /// The people whose limit of matches this one counts toward. Being challenged does not count.
    pub fn counts_toward(&self) -> Vec<UserId> {
        match &self.phase {
            Phase::Challenge(challenge) => vec![challenge.host.id],
            Phase::Placing { seats, .. } | Phase::Battle { seats, .. } => {
                [seats.host.player.id, seats.guest.player.id]
                    .into_iter()
                    .filter(|&id| id != COMPUTER)
                    .collect()
            }
            Phase::Dropped(..) | Phase::Over { .. } => Vec::new(),
        }
    }

    pub fn waits_for_user(&self, user: UserId) -> bool {
        self.side_of(user).is_some_and(|side| self.waits_for(side))
    }

    pub fn waits_for(&self, side: Side) -> bool {
        match &self.phase {
            Phase::Placing { placing, .. } => !placing[side].ready,
            Phase::Battle { battle, .. } => battle.to_move() == side,
            _ => false,
        }
    }

    /// Whether a battle is on and its first shot is fired, so that leaving it now is a loss.
    pub fn has_shots(&self) -> bool {
        matches!(self.progress(), Progress::Turn(1..))
    }

    /// Whether `side` has fired since the match was at `earlier`.
    pub fn has_fired_since(&self, side: Side, earlier: Progress) -> bool {
        let last = self.shots().iter().rfind(|shot| shot.by == side);
        last.is_some_and(|shot| Progress::Turn(shot.turn) >= earlier)
    }

    /// Whether the match is theirs to move on, or is a race in which they can fire ahead.
    pub fn is_open_to(&self, user: UserId) -> bool {
        self.waits_for_user(user) || self.shooter(user).is_ok()
    }

    /// A side's fleet, while they can change it.
    pub(super) fn placing(&self, side: Side) -> Option<&PlacementState> {
        match &self.phase {
            Phase::Placing { placing, .. } => Some(&placing[side]),
            _ => self.race.as_ref()?.early.as_ref().filter(|_| side == Side::Host),
        }
    }

    /// Whether they can change their fleet.
    pub fn is_placing(&self, user: UserId) -> bool {
        self.side_named(user).is_some_and(|side| self.placing(side).is_some())
    }

    /// Whether they can change their fleet, and have not pressed **Ready** for it.
    pub fn is_unready(&self, side: Side) -> bool {
        self.placing(side).is_some_and(|own| !own.ready)
    }

    /// `None` unless this side can place or the battle is on. In a race, the opponent's shots do not change it.
    pub fn revision(&self, side: Side) -> Option<Revision> {
        match &self.phase {
            Phase::Battle { battle, .. } => {
                Some(Revision::Turn(self.shots_raced(side).unwrap_or(battle.turns())))
            }
            _ => self.placing(side).map(|own| Revision::Fleet(own.revision)),
        }
    }

    /// The last event to have changed a fleet or made it ready. `None` unless fleets are being placed.
    pub fn fleet_changed_by(&self, side: Side) -> Option<Snowflake> {
        self.placing(side).map(|own| own.changed_by)
    }

    /// The newest event that its stored form names.
    pub fn last_event(&self) -> Snowflake {
        let turn =
            if let Phase::Battle { turn_begun_by, .. } = self.phase { Some(turn_begun_by) } else { None };
        let of_a_side = |side| self.fleet_changed_by(side).or_else(|| self.race.as_ref()?.fired_by[side]);
        Side::BOTH.map(of_a_side).into_iter().chain([turn]).flatten().fold(self.opened_by, Snowflake::max)
    }

    /// `None` once it is over.
    pub fn deadline(&self) -> Option<GameTime> {
        (self.progress() != Progress::Over).then_some(self.timer.deadline)
    }

    /// When it next needs a tick. The computer's turn is always due, so that none is ever left unplayed.
    pub fn next_tick(&self) -> Option<GameTime> {
        self.deadline().map(|_| if self.waits_for_computer() { GameTime(0) } else { self.timer.next_tick() })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo {
    pub level: Level,
    /// Seeds the computer's shots. It has nothing to do with either fleet.
    pub seed: u64,
    /// Whether a hint was taken, after which a win does not count.
    pub is_hinted: bool,
}

/// Which pairing of which tournament a match is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Paired {
    pub id: TournamentId,
    pub pairing: u32,
    /// In a knockout, how many places its round has: 2 in the final.
    pub round_of: Option<u8>,
    /// That of the tournament's creator.
    #[serde(default)]
    pub language: Language,
}

/// The latest request for a pause. It is kept once it is closed, as a turn allows only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct PauseRequest {
    pub by: Side,
    pub at: Progress,
    /// The opponent has not yet answered it, or fired instead.
    #[serde(rename = "open")]
    pub is_open: bool,
    /// What came of it, and how far the match had come then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<(PauseAnswer, Progress)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseAnswer {
    Accepted,
    Declined,
    /// The opponent fired instead.
    Lapsed,
}

/// What a race holds that is known to one player alone.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Race {
    /// The challenger's fleet, until someone accepts.
    pub early: Option<PlacementState>,
    /// The shots that the battle has not reached. The side to move has none.
    pub ahead: BySide<Vec<Coord>>,
    /// The event of each side's last shot.
    pub fired_by: BySide<Option<Snowflake>>,
}

/// Shows no shot, so that a stray `{:?}` cannot put one in a log.
impl std::fmt::Debug for Race {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Race(hidden)")
    }
}
