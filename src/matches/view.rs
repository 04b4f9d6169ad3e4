//! The only ways to look inside a match: [`MatchView`] for anyone, [`OwnFleet`] for a fleet's owner.

use super::clock::Reminder;
use super::state::{Phase, PlacementState};
use super::{
    Challenge, ChannelId, ClockChange, Ending, Match, MatchError, MatchId, Paired, PauseAnswer, Private,
    Progress, RatingOutcome, Seat, Story, Terms, Timestamp, UserId, Venue,
};
use crate::game::{Answer, Battle, BySide, Draft, Fleet, OceanGrid, Replay, Shot, Side, View};

/// What anyone may know of a match. It holds no fleet until the battle is over.
pub struct MatchView {
    pub id: MatchId,
    pub venue: Venue,
    pub terms: Terms,
    pub tournament: Option<Paired>,
    pub deadline: Timestamp,
    pub is_clock_held: bool,
    pub clock_change: Option<ClockChange>,
    /// Whose request for a pause waits for an answer.
    pub pause_asked_by: Option<Side>,
    pub pause_answers: BySide<Option<PauseAnswer>>,
    pub is_hinted: bool,
    pub is_rated: bool,
    pub counted: RatingOutcome,
    pub story: Option<Story>,
    pub phase: PhaseView,
}

pub enum PhaseView {
    Challenge(Challenge),
    Dropped(Challenge, Ending),
    Placing(BySide<Seat>),
    Battle(Box<BattleView>),
    Over { seats: BySide<Seat>, ending: Ending, revealed: Option<Box<Revealed>> },
}

pub struct BattleView {
    pub seats: BySide<Seat>,
    pub battle: View,
}

pub struct Revealed {
    pub battle: View,
    pub replay: Replay,
}

/// A live fleet, as its owner sees it.
pub struct OwnFleet {
    pub side: Side,
    pub ocean: OceanGrid,
    /// Present while the fleet can still change.
    pub drafting: Option<Drafting>,
    /// In a race, the battle as they know it: with their own shots that it has not reached.
    pub race: Option<BattleView>,
}

pub struct Drafting {
    pub draft: Draft,
    pub revision: u32,
    pub ready: bool,
    pub can_undo: bool,
}

impl Match {
    /// Its players can reach a match from anywhere. Anyone else must be in its thread, or where it began.
    pub fn is_visible_to(&self, user: UserId, from: ChannelId) -> bool {
        from == self.venue.channel || self.venue.thread() == Some(from) || self.side_named(user).is_some()
    }

    pub fn check_spectator(&self, user: UserId) -> Result<(), MatchError> {
        match self.progress() {
            Progress::Challenge => Err(MatchError::NotAccepted),
            Progress::Over => Err(MatchError::Over),
            _ => self.side_of(user).map_or(Ok(()), |_| Err(MatchError::OwnMatch)),
        }
    }

    /// The public view. `epoch` is the date at which the game clock read zero.
    pub fn view(&self, epoch: Timestamp) -> MatchView {
        let phase = match &self.phase {
            Phase::Challenge(challenge) => PhaseView::Challenge(challenge.clone()),
            Phase::Dropped(challenge, ending) => PhaseView::Dropped(challenge.clone(), *ending),
            Phase::Placing { seats, .. } => PhaseView::Placing(seats.clone()),
            Phase::Battle { seats, battle, .. } => {
                PhaseView::Battle(Box::new(BattleView { seats: seats.clone(), battle: battle.view() }))
            }
            Phase::Over { seats, battle, ending } => PhaseView::Over {
                seats: seats.clone(),
                ending: *ending,
                revealed: battle.as_ref().map(|battle| {
                    Box::new(Revealed { battle: battle.view(), replay: Replay::of(battle.clone()) })
                }),
            },
        };
        MatchView {
            id: self.id,
            venue: self.venue,
            terms: self.terms,
            tournament: self.tournament,
            is_clock_held: self.is_clock_held(),
            is_hinted: self.solo.is_some_and(|solo| solo.is_hinted),
            is_rated: self.is_rated(),
            counted: self.counted,
            story: self.story(),
            clock_change: self.clock_change(),
            pause_asked_by: self.open_pause().map(|request| request.by),
            pause_answers: BySide::from_fn(|side| Some(self.pause_answer(side)?.0)),
            deadline: Timestamp(epoch.0.saturating_add(self.timer.deadline.0)),
            phase,
        }
    }

    /// The battle's public view. `None` unless the battle is on.
    pub fn battle(&self) -> Option<View> {
        if let Phase::Battle { battle, .. } = &self.phase { Some(battle.view()) } else { None }
    }

    /// The battle as a player knows it, which in a race is more than is public.
    pub fn battle_for(&self, user: UserId) -> Option<Private<View>> {
        let own = self.race_view(self.side_of(user)?).or_else(|| self.battle())?;
        Some(Private::new(user, own))
    }

    /// Every shot so far, with its answer.
    pub fn shots(&self) -> &[Shot] {
        self.begun_battle().map_or(&[], Battle::shots)
    }

    /// Whether `side` has sunk a ship since this many turns had been played.
    pub fn has_sunk_since(&self, side: Side, turns: u16) -> bool {
        let mut since = self.shots().iter().rev().take_while(|shot| shot.turn >= turns);
        since.any(|shot| shot.by == side && matches!(shot.answer, Answer::Sunk(_)))
    }

    /// The fleet that `owner` had in this battle, if it is over and that fleet could be laid out in `other`.
    pub fn fleet_for(&self, owner: UserId, other: &Self) -> Option<Private<Fleet>> {
        let Phase::Over { battle: Some(battle), .. } = &self.phase else { return None };
        let [then, now] = [self, other]
            .map(|state| state.terms.rules)
            .map(|rules| (rules.preset, rules.size, rules.touching));
        let fleet = *battle.fleet(self.side_of(owner)?);
        (then == now).then(|| Private::new(owner, fleet))
    }

    /// A player's own fleet. `None` unless `owner` has one in this match now.
    pub fn own_fleet(&self, owner: UserId) -> Option<Private<OwnFleet>> {
        let side = self.side_named(owner)?;
        let (ocean, drafting) = if let Phase::Battle { battle, .. } = &self.phase {
            (battle.ocean(side), None)
        } else {
            let &PlacementState { draft, revision, ready, undo, .. } = self.placing(side)?;
            let drafting = Drafting { draft, revision, ready, can_undo: undo.is_some() };
            (OceanGrid::new(self.terms.rules, draft.fleet(), &[]), Some(drafting))
        };
        let race = self
            .race_view(side)
            .zip(self.seats())
            .map(|(battle, seats)| BattleView { seats: seats.clone(), battle });
        Some(Private::new(owner, OwnFleet { side, ocean, drafting, race }))
    }

    /// Whether half of the time has gone and the match still waits for `side`.
    pub fn reminds(&self, side: Side) -> bool {
        self.timer.reminder == Reminder::Given && self.waits_for(side)
    }
}

impl MatchView {
    pub fn is_solo(&self) -> bool {
        self.seats().is_some_and(|seats| seats.guest.player.is_computer())
    }

    pub fn may_give_time(&self) -> bool {
        !self.is_solo() && self.tournament.is_none() && !self.terms.is_race
    }

    pub fn seats(&self) -> Option<&BySide<Seat>> {
        match &self.phase {
            PhaseView::Challenge(_) | PhaseView::Dropped(..) => None,
            PhaseView::Placing(seats) | PhaseView::Over { seats, .. } => Some(seats),
            PhaseView::Battle(battle) => Some(&battle.seats),
        }
    }
}
