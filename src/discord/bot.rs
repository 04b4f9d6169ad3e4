use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serenity::all::ApplicationId;
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;

use super::api::{DmOrder, Rest, Transport};
use super::background::{Replica, Servers};
use super::delivery::{DeliveryStates, DmContexts};
use super::input::{Admission, Dedup, Request};
use super::ui::File;
use super::ui::messages::{RenderOptions, Review};
use crate::arena::{Arena, ArenaError, Choices};
use crate::compute::JobCache;
use crate::config::Settings;
use crate::game::Side;
use crate::matches::{Act, Action, Match, MatchId, MatchView, Progress, Revision, UserId};
use crate::players::Style;
use crate::store::{Shards, Snapshot, Store, StoreError};
use crate::text::Language;

/// All that the handlers and the background work share.
pub struct Bot {
    pub store: Store,
    pub arena: Arena,
    pub choices: Arc<Choices>,
    pub rest: Rest,
    pub ledger: DeliveryStates,
    pub studio: Studio,
    pub dm_contexts: DmContexts,
    pub gate: Admission,
    pub replica: Replica,
    pub lines: DmOrder,
    pub recent: Dedup,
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
            ledger: DeliveryStates::default(),
            recent: Dedup::after(snapshot.last_event),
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
            dm_contexts: DmContexts::default(),
            gate: Admission::new(settings.limits.actions_at_once),
            replica: Replica::new(shards, snapshot.seen),
            lines: DmOrder::default(),
            tasks: TaskTracker::new(),
            saving: ().into(),
            throttle: per_minute.map(|actions| RateLimiter::keyed(Quota::per_minute(actions))),
        }
    }

    /// Loads the matches a page at a time, so that starting needs little more memory than they do.
    pub async fn restore(&self) -> Result<Vec<MatchId>, StoreError> {
        let mut restored = Vec::new();
        loop {
            let page = self.store.active_matches(restored.last().copied().unwrap_or(MatchId(0))).await?;
            if page.is_empty() {
                return Ok(restored);
            }
            // Its rows are freed together afterwards. One by one, they would leave a hole beside each match.
            for stored in &page {
                restored.push(stored.state.id);
                self.recent.forget_until(stored.state.last_event());
                self.apply_stored(stored);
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
    pub fn options_for(&self, reader: UserId, can_attach: bool) -> RenderOptions {
        let chosen = self.choices.of_person(reader);
        self.options(chosen.language_in_use(), chosen.style, can_attach)
    }

    /// For a private answer.
    pub fn options_at(&self, request: &Request) -> RenderOptions {
        RenderOptions {
            language: request.language,
            ..self.options_for(request.by.id, !request.access.lacks_files)
        }
    }

    /// For what everyone in a match's channel will read. Between friends, it is in the challenger's language.
    pub fn options_in(&self, state: &Match, can_attach: bool) -> RenderOptions {
        let chosen = self.choices.of_server(state.venue.guild);
        let host = state.player(Side::Host).filter(|_| state.venue.guild.is_none());
        self.options(
            host.map_or(chosen.language_in_use(), |host| self.choices.of_person(host.id).language_in_use()),
            chosen.style,
            can_attach,
        )
    }

    fn options(&self, language: Language, style: Style, can_attach: bool) -> RenderOptions {
        RenderOptions { language, style, has_pictures: can_attach && self.rest.pictures.has_room() }
    }

    /// The caller must then [`Self::deliver`], since even a rejection may leave the match changed.
    pub async fn act(
        &self,
        request: &Request,
        id: MatchId,
        expected: Option<Revision>,
        action: Action,
    ) -> Result<Arc<Match>, ArenaError> {
        let act = Act { by: request.by.clone(), event: request.event, expected, action };
        let outcome = self.arena.act(id, &act).await;
        if let Ok(state) = &outcome {
            self.dm_contexts.acted(request.by.id, id);
            log_progress(state);
        }
        outcome
    }

    /// Gives a reminder, or ends a match whose time has run out.
    pub async fn on_deadline(self: Arc<Self>, id: MatchId) {
        if self.arena.get(id).is_some_and(|state| self.replica.ownership(state.venue).channels) {
            self.arena.on_deadline(id).await;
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
        self.dm_contexts.retain(|user| !self.arena.of_player(user).is_empty());
        if let Some(throttle) = &self.throttle {
            throttle.retain_recent();
            throttle.shrink_to_fit();
        }
    }
}

fn log_progress(state: &Match) {
    match state.progress() {
        Progress::Over => tracing::info!(match_id = state.id.0, "match over"),
        progress => tracing::debug!(match_id = state.id.0, ?progress, "match moved on"),
    }
}

pub struct Studio {
    pub replays: JobCache<File>,
    pub reviews: JobCache<Review>,
}

impl Studio {
    pub fn new() -> Self {
        let desk = Arc::new(Semaphore::new(1));
        Self { replays: JobCache::new(&desk), reviews: JobCache::new(&desk) }
    }
}
