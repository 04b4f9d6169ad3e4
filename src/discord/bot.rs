use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::ApplicationId;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use super::api::{Lines, Rest, Transport};
use super::background::{Replica, Servers};
use super::delivery::{Focus, Ledger};
use super::input::{Gate, Recent, Request};
use super::ui::File;
use super::ui::messages::{Look, Review};
use crate::arena::{Arena, Choices, Rejected};
use crate::compute::Shelf;
use crate::config::Settings;
use crate::game::Side;
use crate::matches::{Act, Action, Match, MatchId, MatchView, Stage, UserId, Version};
use crate::players::Style;
use crate::store::{Shards, Snapshot, Store, StoreError};
use crate::text::Language;

/// All that the handlers and the background work share.
pub struct Bot {
    pub store: Store,
    pub arena: Arena,
    pub choices: Arc<Choices>,
    pub rest: Rest,
    pub ledger: Ledger,
    pub studio: Studio,
    pub focus: Focus,
    pub gate: Gate,
    pub replica: Replica,
    pub lines: Lines,
    pub recent: Recent,
    pub servers: Servers,
    /// Every answer and delivery in flight, so that stopping can wait for them.
    pub tasks: TaskTracker,
    /// Held while what can wait is saved, so that the last save comes after any that is under way.
    pub saving: tokio::sync::Mutex<()>,
    /// As a user. It is known once a shard has logged in.
    pub own_id: OnceLock<UserId>,
    pub spectators_per_match: usize,
    pub privacy_url: Option<reqwest::Url>,
    throttle: Option<DefaultKeyedRateLimiter<UserId>>,
}

impl Bot {
    pub fn new(
        settings: &Settings,
        transport: Transport,
        application: ApplicationId,
        store: Store,
        snapshot: &Snapshot,
        shards: Shards,
    ) -> Self {
        let per_minute = NonZeroU32::new(settings.limits.actions_per_minute);
        let choices = Arc::new(Choices::new(store.clone(), snapshot));
        Self {
            rest: Rest::new(transport, application, Arc::clone(&choices)),
            choices,
            servers: Servers::new(&snapshot.memberships),
            privacy_url: settings.privacy_url.clone(),
            ledger: Ledger::default(),
            recent: Recent::after(snapshot.last_event),
            arena: Arena::new(
                store.clone(),
                snapshot,
                settings.clocks,
                settings.limits.matches_per_player.get(),
            ),
            store,
            studio: Studio::new(),
            own_id: OnceLock::new(),
            spectators_per_match: settings.limits.spectators_per_match,
            focus: Focus::default(),
            gate: Gate::new(settings.limits.actions_at_once),
            replica: Replica::new(shards, snapshot.seen),
            lines: Lines::default(),
            tasks: TaskTracker::new(),
            saving: ().into(),
            throttle: per_minute.map(|actions| RateLimiter::keyed(Quota::per_minute(actions))),
        }
    }

    /// Loads the matches a page at a time, so that starting needs little more memory than they do.
    pub async fn restore(&self) -> Result<Vec<MatchId>, StoreError> {
        let mut restored = Vec::new();
        loop {
            let page = self.store.unsettled(restored.last().copied().unwrap_or(MatchId(0))).await?;
            if page.is_empty() {
                return Ok(restored);
            }
            // Its rows are freed together afterwards. One by one, they would leave a hole beside each match.
            for kept in &page {
                restored.push(kept.state.id);
                self.recent.forget_until(kept.state.last_event());
                self.take_up(kept);
            }
        }
    }

    /// Lets a match leave memory.
    pub fn forget(&self, id: MatchId) {
        self.arena.forget(id);
        self.ledger.forget(id);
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
        let chosen = self.choices.of_person(reader);
        self.look(chosen.reads(), chosen.style, can_attach)
    }

    /// For a private answer.
    pub fn look_at(&self, request: &Request) -> Look {
        Look { language: request.language, ..self.look_for(request.by.id, !request.access.lacks_files) }
    }

    /// For what everyone in a match's channel will read. Between friends, it is in the challenger's language.
    pub fn look_in(&self, state: &Match, can_attach: bool) -> Look {
        let chosen = self.choices.of_server(state.venue.guild);
        let host = state.player(Side::Host).filter(|_| state.venue.guild.is_none());
        self.look(
            host.map_or(chosen.reads(), |host| self.choices.of_person(host.id).reads()),
            chosen.style,
            can_attach,
        )
    }

    fn look(&self, language: Language, style: Style, can_attach: bool) -> Look {
        Look { language, style, has_pictures: can_attach && self.rest.painter.has_room() }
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
        if self.arena.get(id).is_some_and(|state| self.replica.duties(state.venue).walls) {
            self.arena.ring(id).await;
            self.moved_on(id);
        }
    }

    pub fn moved_on(self: &Arc<Self>, id: MatchId) {
        if let Some(state) = self.arena.get(id) {
            log_progress(&state);
            self.deliver(id);
        }
    }

    /// Drops what is kept about people who have gone quiet.
    pub fn sweep(&self) {
        self.ledger.retain(|id| self.arena.get(id).is_some());
        self.ledger.recall_unheard();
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

pub struct Studio {
    pub films: Shelf<File>,
    pub reviews: Shelf<Review>,
}

impl Studio {
    pub fn new() -> Self {
        let desk = Arc::new(Semaphore::new(1));
        Self { films: Shelf::new(&desk), reviews: Shelf::new(&desk) }
    }
}
