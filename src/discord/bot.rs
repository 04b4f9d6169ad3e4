use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio_util::task::TaskTracker;

use super::delivery::Ledger;
use super::focus::Focus;
use super::messages::Look;
use super::request::Request;
use super::rest::Rest;
use crate::arena::{Arena, Choices, Rejected};
use crate::config::Settings;
use crate::matches::{Act, Action, GuildId, Match, MatchId, Stage, UserId, Version};
use crate::players::Style;
use crate::text::Language;

const CLOCK_TICK: Duration = Duration::from_millis(200);
const SWEEP_EVERY: Duration = Duration::from_mins(1);

/// All that the handlers and the background work share.
pub struct Bot {
    pub arena: Arena,
    pub choices: Choices,
    pub rest: Rest,
    pub ledger: Ledger,
    pub focus: Focus,
    /// Every answer and delivery in flight, so that stopping can wait for them.
    pub tasks: TaskTracker,
    throttle: Option<DefaultKeyedRateLimiter<UserId>>,
}

impl Bot {
    pub fn new(settings: &Settings, rest: Rest) -> Self {
        let per_minute = NonZeroU32::new(settings.limits.actions_per_minute);
        Self {
            arena: Arena::new(settings.clocks, settings.limits.matches_per_player.get()),
            choices: Choices::default(),
            rest,
            ledger: Ledger::default(),
            focus: Focus::default(),
            tasks: TaskTracker::new(),
            throttle: per_minute.map(|actions| RateLimiter::keyed(Quota::per_minute(actions))),
        }
    }

    /// Counts one action against the person's limit, unless they are over it.
    pub fn allows(&self, user: UserId) -> bool {
        self.throttle.as_ref().is_none_or(|throttle| throttle.check_key(&user).is_ok())
    }

    /// For what one person alone will read.
    pub fn look_for(&self, reader: UserId, can_attach: bool) -> Look {
        self.look(self.choices.of_person(reader).style, can_attach)
    }

    /// For what a server's channel will read.
    pub fn look_in(&self, guild: GuildId, can_attach: bool) -> Look {
        self.look(self.choices.of_server(guild).style, can_attach)
    }

    fn look(&self, style: Style, can_attach: bool) -> Look {
        Look { language: Language::ENGLISH, style, has_pictures: can_attach && self.rest.painter.has_room() }
    }

    /// Acts on a match, and starts showing the result to every audience that is not claimed.
    pub fn act(
        self: &Arc<Self>,
        request: &Request,
        id: MatchId,
        aimed_at: Option<Version>,
        action: Action,
    ) -> Result<Arc<Match>, Rejected> {
        let act = Act { by: request.by.clone(), event: request.event, aimed_at, action };
        let outcome = self.arena.act(id, &act);
        if let Ok(state) = &outcome {
            self.focus.acted(request.by.id, id);
            log_progress(state);
        }
        self.deliver(id);
        outcome
    }

    /// Runs every match's clock, and drops what is kept about people who have gone quiet.
    pub async fn keep_time(self: Arc<Self>) {
        let mut ticks = tokio::time::interval(CLOCK_TICK);
        let mut sweeps = tokio::time::interval(SWEEP_EVERY);
        loop {
            tokio::select! {
                _ = ticks.tick() => self.run_clocks(),
                _ = sweeps.tick() => self.sweep(),
            }
        }
    }

    fn run_clocks(self: &Arc<Self>) {
        for id in self.arena.run_clocks() {
            match self.arena.get(id) {
                Some(state) => {
                    log_progress(&state);
                    self.deliver(id);
                }
                None => self.ledger.forget(id),
            }
        }
    }

    fn sweep(&self) {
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
