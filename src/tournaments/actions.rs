//! What people and time do to a tournament.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use super::{Entrant, Format, MOST_PLAYERS, Moment, Status, Tournament, TournamentPhase};
use crate::matches::{Player, Timestamp, UserId};
use crate::players::Rating;

/// An arena keeps those who have left, so it needs a limit on everyone who was ever in it.
const MOST_ENTRANTS: usize = 4 * MOST_PLAYERS;

/// The epochs of two replicas may differ by less than this, so a smaller change of it moves no time.
const LEAST_OUTAGE: Duration = Duration::from_secs(3);

/// Where the entrants are on the server's leaderboard. Higher is better.
pub type Ratings = HashMap<UserId, i64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Join,
    /// Leaves, if they could come back.
    Leave,
    LeaveForGood,
    Start,
    /// It ends a series too.
    Cancel,
    CancelThisWeek,
    Remove(UserId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentError {
    Unknown,
    ChannelTaken,
    Banned,
    /// They are in as many tournaments as one person may be.
    TooMany,
    Over,
    Started,
    Full,
    AlreadyIn,
    WasRemoved,
    /// They were in it, and deleted their data.
    WasErased,
    NotIn,
    /// They tried to leave a knockout that has begun, and have yet to be asked whether they mean it.
    LeavingIsFinal,
    /// The player to be removed is not in it.
    TheyAreNotIn,
    /// They tried to leave a knockout in the middle of their match.
    Playing,
    TooFew,
    NotCreator,
    /// Its creator tried to change it after its start.
    NotModerator,
}

impl Tournament {
    pub fn apply(
        &mut self,
        (by, is_moderator): (&Player, bool),
        action: TournamentAction,
        now: Timestamp,
        ratings: &Ratings,
    ) -> Result<(), TournamentError> {
        match action {
            _ if self.is_over() => return Err(TournamentError::Over),
            TournamentAction::Join => self.join(by)?,
            TournamentAction::Leave => self.leave(by.id, false)?,
            TournamentAction::LeaveForGood => self.leave(by.id, true)?,
            TournamentAction::Start if self.is_running() => return Err(TournamentError::Started),
            _ if !is_moderator && self.is_running() => return Err(TournamentError::NotModerator),
            _ if !is_moderator && self.creator != Some(by.id) => return Err(TournamentError::NotCreator),
            TournamentAction::Start if self.players_in() < 2 => return Err(TournamentError::TooFew),
            TournamentAction::Start => self.start(now, ratings),
            TournamentAction::Cancel => self.cancel(),
            TournamentAction::CancelThisWeek => self.end(TournamentPhase::Cancelled),
            TournamentAction::Remove(user) => self.remove(user)?,
        }
        self.advance();
        Ok(())
    }

    /// Gives back the time that the bot has been away. Then starts it, lets it lapse or ends it, if that is due.
    pub fn tick(&mut self, Moment { time: now, epoch }: Moment, ratings: &Ratings) {
        if let TournamentPhase::Open { until, .. } | TournamentPhase::Running { until: Some(until) } =
            &mut self.phase
        {
            let known = self.epoch.get_or_insert(epoch);
            if epoch.since(*known).max(known.since(epoch)) >= LEAST_OUTAGE {
                (*until, *known) = (epoch + until.since(*known), epoch);
            }
        }
        self.follow_schedule(now);
        match self.phase {
            TournamentPhase::Open { until, starts_itself: true }
                if until <= now && self.players_in() >= 2 =>
            {
                self.start(now, ratings);
                self.advance();
            }
            TournamentPhase::Open { until, .. } if until <= now => self.lapse(now),
            TournamentPhase::Running { until: Some(until) } if until <= now => {
                self.end(TournamentPhase::Finished);
            }
            _ => {}
        }
    }

    pub fn cancel(&mut self) {
        if !self.is_over() {
            self.schedule = None;
            self.end(TournamentPhase::Cancelled);
        }
    }

    /// Takes a player out for good. A match that they are playing is then listed to be called off.
    pub fn remove(&mut self, user: UserId) -> Result<(), TournamentError> {
        let entrant = self.entrant_of(user).filter(|&it| self.entrants[it].status != Status::Removed);
        self.entrants[entrant.ok_or(TournamentError::TheyAreNotIn)?].status = Status::Removed;
        self.advance();
        Ok(())
    }

    /// Takes a player out for good, and leaves what they created to the moderators.
    pub fn ban(&mut self, person: UserId) {
        let is_creator = self.creator.take_if(|creator| *creator == person).is_some();
        self.name.take_if(|_| is_creator);
        let _ = self.remove(person);
    }

    pub fn rename(&mut self, player: &Player) {
        if let Some(entrant) = self.entrant_of(player.id) {
            self.entrants[entrant].name = player.name.to_string();
        }
    }

    /// Takes out all that names a person. Unless it is over they leave it, with no points, and it keeps their id so
    /// that they are not new to it. Someone who has only signed up could as well have left.
    pub fn erase(&mut self, person: UserId) {
        let is_creator = self.creator.take_if(|creator| *creator == person).is_some();
        self.name.take_if(|_| is_creator);
        let has_taken_part = self.entrant_of(person).is_some_and(|it| self.is_running() || !self.is_in(it));
        if !self.is_over() && (is_creator || has_taken_part) {
            self.erased.push(person);
        }
        let Some(index) = self.entrant_of(person) else { return };
        if self.is_open() {
            self.entrants.remove(index);
            return;
        }
        let (is_running, entrant) = (self.is_running(), &mut self.entrants[index]);
        (entrant.id, entrant.name) = (Player::erased().id, String::new());
        if is_running {
            entrant.points = 0;
            if entrant.status == Status::In {
                entrant.status = Status::Left;
            }
        }
        self.advance();
    }

    fn join(&mut self, player: &Player) -> Result<(), TournamentError> {
        let known = self.entrant_of(player.id);
        match known.map(|entrant| self.entrants[entrant].status) {
            _ if self.erased.contains(&player.id) => return Err(TournamentError::WasErased),
            Some(Status::In) => return Err(TournamentError::AlreadyIn),
            Some(Status::Removed) => return Err(TournamentError::WasRemoved),
            _ if !self.takes_players() => return Err(TournamentError::Started),
            _ if self.players_in() >= MOST_PLAYERS => return Err(TournamentError::Full),
            None if self.entrants.len() >= MOST_ENTRANTS => return Err(TournamentError::Full),
            _ => {}
        }
        match known {
            Some(index) => {
                let entrant = &mut self.entrants[index];
                (entrant.status, entrant.free_since) = (Status::In, self.results);
            }
            None => self.entrants.push(Entrant::new(player, self.results)),
        }
        Ok(())
    }

    /// In an arena, a match that they are playing goes on, and counts.
    fn leave(&mut self, user: UserId, is_sure: bool) -> Result<(), TournamentError> {
        let entrant = self.entrant_of(user).filter(|&it| self.is_in(it)).ok_or(TournamentError::NotIn)?;
        let is_playing = self.pairing_of(entrant).is_some_and(|pairing| pairing.match_id.is_some());
        if self.is_open() {
            self.entrants.remove(entrant);
        } else if is_playing && self.setup.format == Format::Knockout {
            return Err(TournamentError::Playing);
        } else if !is_sure && !self.takes_players() {
            return Err(TournamentError::LeavingIsFinal);
        } else {
            self.entrants[entrant].status = Status::Left;
        }
        Ok(())
    }

    fn start(&mut self, now: Timestamp, ratings: &Ratings) {
        let unrated = Rating::new(now).shown(now).points.into();
        self.entrants.sort_by_key(|entrant| Reverse(ratings.get(&entrant.id).copied().unwrap_or(unrated)));
        let until = match self.setup.format {
            Format::Arena { minutes } => Some(now + Duration::from_mins(minutes.into())),
            Format::Knockout => {
                self.entrants.retain(|entrant| entrant.status == Status::In);
                self.seed_bracket();
                None
            }
        };
        self.phase = TournamentPhase::Running { until };
        if let Some(schedule) = &mut self.schedule {
            schedule.lapses = 0;
        }
    }
}
