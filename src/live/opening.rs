//! Starting a match.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::actions::{fresh_rng, off_the_async_threads};
use super::registry::Announcement;
use super::{LiveError, LiveMatches};
use crate::game::BySide;
use crate::matches::{Challenge, Match, MatchError, MatchId, Paired, Player, Snowflake, Terms, Venue};
use crate::opponent::Level;
use crate::store::StoreFailed;
use crate::tournaments::{Pairing, Tournament};

/// A new match. Keep the announcement until the reply that shows the match has claimed its audience.
pub type Opened<'a> = Result<(Arc<Match>, Announcement<'a>), LiveError>;

/// What a challenge is made with.
#[derive(Clone)]
pub struct Proposal {
    pub venue: Venue,
    pub terms: Terms,
    pub challenge: Challenge,
    /// The computer's level, in a solo match. It accepts at once.
    pub computer: Option<Level>,
}

impl LiveMatches {
    pub async fn open(&self, proposal: Proposal, event: Snowflake) -> Opened<'_> {
        let Proposal { venue, terms, challenge, computer } = proposal;
        let (host, invited) = (challenge.host.id, challenge.invited.as_ref().map(|player| player.id));
        let now = self.clock.game.now();
        let lapses = now + self.time_limits.challenge_timeout(terms.pace);
        let mut opened = Match::new(MatchId(0), venue, terms, challenge, event, lapses);
        if let Some(level) = computer {
            opened =
                off_the_async_threads(move || opened.against_computer(level, now, &mut fresh_rng())).await?;
        } else if terms.is_race {
            let deal = move || {
                opened.deal_early(event, &mut fresh_rng());
                Ok(opened)
            };
            opened = off_the_async_threads(deal).await?;
        }
        // These are checked again as it is indexed and saved. Here, they keep a refusal from taking a number.
        let mut theirs = [host].into_iter().chain(invited).flat_map(|user| self.of_player(user));
        if let Some(other) = theirs.find(|other| opened.repeats(other)) {
            return Err(repeated(&other));
        }
        if venue.fallback_site().is_none() && self.in_channel(venue.channel).is_some() {
            return Err(LiveError::ChannelTaken);
        }
        self.index.check_limit(host)?;
        let id = self.next_id().await?;
        opened.id = id;
        let opened = self.index.admit(host, opened, |new| self.index.replace(None, Some(new)))?;

        self.opening.insert(id);
        let saved = self.store.open_match(Arc::clone(&opened), event).await;
        match saved {
            Ok(None) => _ = self.set_state(Arc::clone(&opened), 1, None),
            _ => self.index.replace(Some(&opened), None),
        }
        self.opening.remove(&id);
        let Some(other) = saved? else { return Ok((opened, Announcement(self, id))) };
        // The caller may want to accept the other, so that must be in memory, whoever has opened it.
        self.store.catch_up_with_replicas().await;
        let error = repeated(&other);
        if self.opening.contains(&other.id) {
            self.set_state(other.into(), 1, None);
        }
        Err(error)
    }

    /// Starts a pairing's match, whatever else its players have going. It fails if the pairing is gone, or has one.
    pub async fn open_paired(&self, tournament: &Tournament, pairing: Pairing) -> Result<(), LiveError> {
        let paired = Paired {
            id: tournament.id,
            pairing: pairing.number,
            round_of: pairing.round_of,
            language: tournament.setup.language,
        };
        let players = BySide::from_fn(|side| tournament.entrants[pairing.entrants[side]].player());
        let (setup, now) =
            ((tournament.setup.venue(), tournament.setup.terms(&self.time_limits)), self.clock.game.now());
        let dealing = move || Ok(Match::paired(paired, setup, &players, now, &mut fresh_rng()));
        let mut opened = off_the_async_threads(dealing).await?;
        opened.id = self.next_id().await?;
        let opened = Arc::new(opened);
        self.store.save_match(Arc::clone(&opened), 1, None).await?;
        self.apply_stored(opened, 1);
        Ok(())
    }

    /// What a press of **Rematch** offers.
    pub fn rematch(&self, last: &Match, by: &Player) -> Result<Proposal, LiveError> {
        let challenge = last.rematch(by).map_err(|error| match error {
            MatchError::InTournament => LiveError::Match(error),
            _ => LiveError::NotYourRematch,
        })?;
        if challenge.invited.as_ref().is_none_or(Player::is_erased) {
            return Err(LiveError::OpponentGone);
        }
        let has_bot = last.venue.guild.map_or(last.venue.has_bot, |guild| self.store.is_member_of(guild));
        let (venue, computer) = (last.venue.for_rematch(has_bot), last.solo.map(|solo| solo.level));
        // A pause was for that match alone.
        let unpaused = |pace| Terms { pace, turn_time: self.time_limits.turn(pace), ..last.terms };
        Ok(Proposal { venue, terms: last.paused_from.map_or(last.terms, unpaused), challenge, computer })
    }

    async fn next_id(&self) -> Result<MatchId, StoreFailed> {
        if self.store.is_shared() {
            return self.store.next_match_id().await;
        }
        Ok(MatchId(self.last_id.fetch_add(1, Ordering::Relaxed) + 1))
    }
}

fn repeated(other: &Match) -> LiveError {
    if other.is_under_way() {
        LiveError::RematchBegun(other.id)
    } else {
        LiveError::AlreadyChallenged(other.id)
    }
}
