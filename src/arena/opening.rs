//! Starting a match.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::actions::fresh_rng;
use super::live::Announcement;
use super::{Arena, ArenaError};
use crate::matches::{Challenge, Match, MatchId, Player, Snowflake, Terms, Venue};
use crate::opponent::Level;
use crate::store::StoreFailed;

/// A new match. Keep the announcement until the reply that shows the match has claimed its audience.
pub type Opened<'a> = Result<(Arc<Match>, Announcement<'a>), ArenaError>;

/// What a challenge is made with.
#[derive(Clone)]
pub struct Proposal {
    pub venue: Venue,
    pub terms: Terms,
    pub challenge: Challenge,
    /// The computer's level, in a solo match. It accepts at once.
    pub computer: Option<Level>,
}

/// What a press of **Rematch** does.
pub enum Rematch {
    Offer(Proposal),
    /// The opponent has already offered this one.
    Accept(MatchId),
}

impl Arena {
    pub async fn open(&self, proposal: Proposal, event: Snowflake) -> Opened<'_> {
        let Proposal { venue, terms, challenge, computer } = proposal;
        let host = challenge.host.id;
        let invited = |challenge: &Challenge| challenge.invited.as_ref().map(|player| player.id);
        let repeated = self.of_player(host).into_iter().find(|other| {
            other.venue.channel == venue.channel
                && other.pending().is_some_and(|other| invited(other) == invited(&challenge))
        });
        if let Some(repeated) = repeated.filter(|_| computer.is_none()) {
            return Err(ArenaError::AlreadyChallenged(repeated.id));
        }
        if venue.fallback_site().is_none() && self.in_channel(venue.channel).is_some() {
            return Err(ArenaError::ChannelTaken);
        }
        // Checked here as well as in `admit`, so that a refused challenge takes no number.
        self.index.check_limit(host)?;
        let (id, now) = (self.next_id().await?, self.clock.now());
        let lapses = now + self.time_limits.challenge_timeout(terms.pace);
        let mut opened = Match::new(id, venue, terms, challenge, event, lapses);
        if let Some(level) = computer {
            opened = opened.against_computer(level, now, &mut fresh_rng()).map_err(ArenaError::Match)?;
        }
        let opened = self.index.admit(host, opened, |new| self.index.replace(None, Some(new)))?;

        self.opening.insert(id);
        let saved = self.store.save_match(Arc::clone(&opened), 1, Some(event)).await;
        match saved {
            Ok(_) => _ = self.set_state(Arc::clone(&opened), 1, None),
            Err(StoreFailed) => self.index.replace(Some(&opened), None),
        }
        self.opening.remove(&id);
        Ok(saved.map(|_| (opened, Announcement(self, id)))?)
    }

    pub async fn rematch(&self, last: &Match, by: &Player) -> Result<Rematch, ArenaError> {
        let challenge = last.rematch(by).map_err(|_| ArenaError::NotYourRematch)?;
        let opponent = challenge.invited.as_ref().filter(|player| !player.is_erased());
        let theirs = self.of_player(opponent.ok_or(ArenaError::OpponentGone)?.id);
        let is_offer = |other: &&Arc<Match>| other.pending().is_some_and(|it| it.rematch_of == Some(last.id));
        if let Some(offer) = theirs.iter().find(is_offer) {
            return Ok(Rematch::Accept(offer.id));
        }
        let has_bot = match last.venue.guild {
            Some(guild) => self.store.is_member_of(guild).await,
            None => last.venue.has_bot,
        };
        let (venue, computer) = (last.venue.for_rematch(has_bot), last.solo.map(|solo| solo.level));
        // A pause was for that match alone.
        let unpaused = |pace| Terms { pace, turn_time: self.time_limits.turn(pace), ..last.terms };
        Ok(Rematch::Offer(Proposal {
            venue,
            terms: last.paused_from.map_or(last.terms, unpaused),
            challenge,
            computer,
        }))
    }

    async fn next_id(&self) -> Result<MatchId, StoreFailed> {
        if self.store.is_shared() {
            return self.store.next_match_id().await;
        }
        Ok(MatchId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1))
    }
}
