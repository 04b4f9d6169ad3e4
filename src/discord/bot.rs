use std::collections::HashSet;
use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::DashSet;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio_util::task::TaskTracker;

use super::delivery::Ledger;
use super::focus::Focus;
use super::lines::Lines;
use super::messages::Look;
use super::recent::Recent;
use super::request::Request;
use super::rest::Rest;
use super::studio::Studio;
use crate::arena::{Arena, Choices, Rejected};
use crate::config::Settings;
use crate::matches::{Act, Action, GuildId, Match, MatchId, MatchView, Stage, UserId, Version};
use crate::players::Style;
use crate::store::{Snapshot, Store};
use crate::text::Language;

/// All that the handlers and the background work share.
pub struct Bot {
    pub store: Store,
    pub arena: Arena,
    pub choices: Choices,
    pub rest: Rest,
    pub ledger: Ledger,
    pub studio: Studio,
    pub focus: Focus,
    pub lines: Lines,
    pub recent: Recent,
    /// Those that the bot is a member of.
    pub servers: DashSet<GuildId>,
    /// Every answer and delivery in flight, so that stopping can wait for them.
    pub tasks: TaskTracker,
    /// As a user. It is known once a shard has logged in.
    pub own_id: OnceLock<UserId>,
    pub spectators_per_match: usize,
    throttle: Option<DefaultKeyedRateLimiter<UserId>>,
}

impl Bot {
    pub fn new(settings: &Settings, rest: Rest, store: Store, snapshot: Snapshot) -> Self {
        let per_minute = NonZeroU32::new(settings.limits.actions_per_minute);
        Self {
            choices: Choices::new(store.clone(), &snapshot),
            ledger: Ledger::new(&snapshot.matches),
            recent: Recent::after(snapshot.last_event),
            arena: Arena::new(
                store.clone(),
                snapshot,
                settings.clocks,
                settings.limits.matches_per_player.get(),
            ),
            store,
            rest,
            studio: Studio::new(),
            own_id: OnceLock::new(),
            spectators_per_match: settings.limits.spectators_per_match,
            focus: Focus::default(),
            lines: Lines::default(),
            servers: DashSet::new(),
            tasks: TaskTracker::new(),
            throttle: per_minute.map(|actions| RateLimiter::keyed(Quota::per_minute(actions))),
        }
    }

    pub fn view(&self, state: &Match) -> MatchView {
        state.view(self.arena.clock.epoch())
    }

    /// Counts one action against the person's limit, unless they are over it.
    pub fn allows(&self, user: UserId) -> bool {
        self.throttle.as_ref().is_none_or(|throttle| throttle.check_key(&user).is_ok())
    }

    /// For what one person alone will read.
    pub fn look_for(&self, reader: UserId, can_attach: bool) -> Look {
        self.look(self.choices.of_person(reader).style, can_attach)
    }

    /// For what everyone in a channel will read.
    pub fn look_in(&self, guild: Option<GuildId>, can_attach: bool) -> Look {
        self.look(self.choices.of_server(guild).style, can_attach)
    }

    fn look(&self, style: Style, can_attach: bool) -> Look {
        Look { language: Language::ENGLISH, style, has_pictures: can_attach && self.rest.painter.has_room() }
    }

    /// The caller must then [`Self::deliver`], since even a rejection may leave the match changed.
    pub async fn act(
        &self,
        request: &Request,
        id: MatchId,
        aimed_at: Option<Version>,
        action: Action,
    ) -> Result<Arc<Match>, Rejected> {
        let act = Act { by: request.by.clone(), event: request.event, aimed_at, action };
        let outcome = self.arena.act(id, &act).await;
        if let Ok(state) = &outcome {
            self.focus.acted(request.by.id, id);
            log_progress(state);
        }
        outcome
    }

    /// Gives a reminder, or ends a match whose time has run out.
    pub async fn ring(self: Arc<Self>, id: MatchId) {
        self.arena.ring(id).await;
        self.moved_on(id);
    }

    pub async fn is_member_of(&self, guild: GuildId) -> bool {
        if !self.servers.contains(&guild) {
            // Each event has its own task, so the one that says so may be just behind this.
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        self.servers.contains(&guild)
    }

    /// Of the servers that `is_covered` picks, the bot is now in those listed. Its matches in the
    /// others are called off.
    pub fn now_in_only(self: &Arc<Self>, listed: &HashSet<GuildId>, is_covered: impl Fn(GuildId) -> bool) {
        let has_left = |guild| is_covered(guild) && !listed.contains(&guild);
        self.servers.retain(|&guild| !has_left(guild));
        for &guild in listed {
            self.servers.insert(guild);
        }
        for id in self.arena.ids_at(|venue| venue.has_bot && venue.guild.is_some_and(has_left)) {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move {
                while bot.arena.amend(id, Match::evicted).await == Err(Rejected::StoreDown) {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                bot.moved_on(id);
            });
        }
    }

    fn moved_on(self: &Arc<Self>, id: MatchId) {
        if let Some(state) = self.arena.get(id) {
            log_progress(&state);
            self.deliver(id);
        }
    }

    /// Drops what is kept about people who have gone quiet.
    pub fn sweep(&self) {
        self.ledger.retain(|id| self.arena.get(id).is_some());
        self.focus.retain(|user| !self.arena.of_player(user).is_empty());
        if let Some(throttle) = &self.throttle {
            throttle.retain_recent();
            throttle.shrink_to_fit();
        }
    }
}

fn log_progress(state: &Match) {
    match state.stage() {
        Stage::Over => tracing::info!(match_id = state.id.0, "match over"),
        stage => tracing::debug!(match_id = state.id.0, ?stage, "match moved on"),
    }
}
