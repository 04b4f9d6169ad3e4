//! The record of requests that failed: the log, each server's latest, and whether answers get through.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use serenity::http::LightMethod;
use tokio::time::Instant;

use super::{ApiError, Repeats, Urgency, code};
use crate::matches::{ChannelId, GuildId, MatchId};
use crate::metrics::METRICS;

const KEPT_FOR: Duration = Duration::from_hours(24);
const KEPT_A_SERVER: usize = 5;
/// How long a server that has refused an upload is sent no other.
const NO_UPLOADS_FOR: Duration = Duration::from_hours(1);
/// This many answers in a row that Discord rejects as malformed mean that the bot is not ready.
const MALFORMED_WHEN_DOWN: u32 = 3;

tokio::task_local! {
    static ORIGIN: Origin;
}

/// What a task's requests are for. A route alone seldom says.
#[derive(Clone, Default)]
pub struct Origin {
    pub place: Option<(GuildId, ChannelId)>,
    pub match_id: Option<MatchId>,
    /// The command or the kind of button that is being answered.
    pub action: Option<String>,
    pub urgency: Urgency,
}

impl Origin {
    /// For work that is no match's delivery.
    pub fn new(place: Option<(GuildId, ChannelId)>, action: String, urgency: Urgency) -> Self {
        Self { place, match_id: None, action: Some(action), urgency }
    }

    /// That of the running task, for work that it hands to another.
    pub fn current() -> Self {
        ORIGIN.try_with(Clone::clone).unwrap_or_default()
    }

    pub(super) fn urgency() -> Urgency {
        ORIGIN.try_with(|origin| origin.urgency).unwrap_or_default()
    }

    /// Runs `work`, and counts its failed requests as being from here.
    pub fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        ORIGIN.scope(self, work)
    }
}

/// One kind of failure in one channel.
#[derive(Clone)]
pub struct Failure {
    pub channel: ChannelId,
    pub text: String,
    pub times: u32,
    pub last: Instant,
}

#[derive(Default)]
pub struct Failures {
    repeats: Repeats,
    /// Newest first.
    by_server: DashMap<GuildId, Vec<Failure>>,
    /// When each server last refused an upload.
    refused_uploads: DashMap<GuildId, Instant>,
    malformed_answers: AtomicU32,
}

impl Failures {
    pub(super) fn note(&self, method: LightMethod, url: &str, failure: &ApiError) {
        let Origin { place, match_id, action, .. } = Origin::current();
        let (route, text) = (template(method, url), failure.to_string());
        let (server, channel) = place.map(|(server, channel)| (server.0, channel.0)).unzip();
        let (match_id, action) = (match_id.map(|id| id.0), action.as_deref());
        // Each rate limit has a wait of its own.
        let kind = if matches!(failure, ApiError::RateLimited(_)) { "" } else { &text };
        match self.repeats.note(format!("{route} {action:?} {kind} {}", failure.is_routine())) {
            Some(times) if failure.is_routine() => {
                tracing::info!(action, server, channel, match_id, times, "{route} failed: {text}");
            }
            Some(times) => tracing::warn!(action, server, channel, match_id, times, "{route} failed: {text}"),
            None => {}
        }
        if let Some((server, channel)) = place.filter(|_| !failure.is_routine()) {
            let mut kept = self.by_server.entry(server).or_default();
            let earlier = kept.extract_if(.., |old| old.channel == channel && old.text == text).last();
            let (times, last) = (earlier.map_or(1, |old| old.times.saturating_add(1)), Instant::now());
            if failure.has_code(code::UPLOADS_LIMITED) {
                self.refused_uploads.insert(server, last);
            }
            kept.insert(0, Failure { channel, text, times, last });
            kept.truncate(KEPT_A_SERVER);
        }
    }

    /// Records that Discord took an answer as it was first made, or rejected one as malformed.
    pub fn note_answer(&self, is_taken: bool) {
        let in_a_row =
            if is_taken { 0 } else { self.malformed_answers.load(Ordering::Relaxed).saturating_add(1) };
        self.malformed_answers.store(in_a_row, Ordering::Relaxed);
        METRICS.answers_up.set((in_a_row < MALFORMED_WHEN_DOWN).into());
    }

    /// What has failed in a server in the last day, newest first.
    pub fn in_server(&self, server: GuildId) -> Vec<Failure> {
        self.by_server.get(&server).map(|kept| kept.clone()).unwrap_or_default()
    }

    pub fn refuses_uploads(&self, server: GuildId) -> bool {
        self.refused_uploads.get(&server).is_some_and(|last| last.elapsed() < NO_UPLOADS_FOR)
    }

    pub fn forget_old(&self) {
        self.refused_uploads.retain(|_, last| last.elapsed() < NO_UPLOADS_FOR);
        self.by_server.retain(|_, kept| {
            kept.retain(|failure| failure.last.elapsed() < KEPT_FOR);
            !kept.is_empty()
        });
    }
}

/// A route with no id and no token, such as `POST /interactions/{id}/{token}/callback`.
fn template(method: LightMethod, url: &str) -> String {
    let mut parts: Vec<_> = url.split('/').skip_while(|&part| part != "api").skip(2).collect();
    if let ["interactions" | "webhooks", _, token, ..] = &mut parts[..] {
        *token = "{token}";
    }
    for part in parts.iter_mut().filter(|part| part.parse::<u64>().is_ok()) {
        *part = "{id}";
    }
    format!("{} /{}", method.reqwest_method(), parts.join("/"))
}
