//! Rate limits. Discord publishes only the global one; the others are the figures that have been observed.

use std::collections::HashMap;
use std::time::Duration;

use axum::http::{HeaderMap, HeaderValue};

use super::{ApiError, ApiRequest, Fault, made_at};

#[derive(Default)]
pub struct Buckets {
    windows: HashMap<String, Window>,
    /// Whether the limits are off. Each request then has a window to itself.
    pub are_lifted: bool,
    /// Whether all follow-ups share one limit. That has been seen, and may no longer hold.
    pub are_follow_ups_shared: bool,
}

#[derive(Default)]
struct Window {
    used: u32,
    resets: Duration,
}

struct Rule {
    name: &'static str,
    limit: u32,
    seconds: u64,
}

const GLOBAL: Rule = Rule { name: "global", limit: 50, seconds: 1 };
const SENDS: Rule = Rule { name: "send", limit: 5, seconds: 5 };
const EDITS: Rule = Rule { name: "edit", limit: 5, seconds: 5 };
const OLD_EDITS: Rule = Rule { name: "old-edit", limit: 3, seconds: 6 };
const WEBHOOK: Rule = Rule { name: "webhook", limit: 5, seconds: 2 };
const FOLLOW_UPS: Rule = Rule { name: "follow-up", limit: 30, seconds: 60 };
const DM_OPENS: Rule = Rule { name: "dm", limit: 25, seconds: 10 };

impl Buckets {
    pub fn forget_until(&mut self, now: Duration) {
        self.windows.retain(|_, window| window.resets > now);
    }

    pub fn admit(
        &mut self,
        request: &ApiRequest,
        path: &[&str],
        now: Duration,
        headers: &mut HeaderMap,
    ) -> Result<(), ApiError> {
        match request.fault {
            Some(Fault::RateLimited) => return Err(limited(Duration::from_millis(300), "shared", headers)),
            Some(Fault::LimitedFor(wait)) => return Err(limited(wait, "shared", headers)),
            Some(Fault::Banned) => return Err(limited(Duration::from_secs(82_000), "user", headers)),
            Some(Fault::BannedWithNoWait) => {
                return Err(ApiError::new(429, 0, "You are being blocked from accessing our API"));
            }
            _ => {}
        }
        if self.are_follow_ups_shared && request.method == "POST" && matches!(path, ["webhooks", _, _]) {
            let (remaining, wait) = self.take(&FOLLOW_UPS, "", now);
            remaining.ok_or_else(|| limited(wait, "shared", headers))?;
        }
        if !matches!(path, ["interactions" | "webhooks", ..]) {
            let (remaining, wait) = self.take(&GLOBAL, "", now);
            remaining.ok_or_else(|| limited(wait, "global", headers))?;
        }
        let is_old =
            |message: &str| message.parse().is_ok_and(|id| now > made_at(id) + Duration::from_hours(1));
        let (rule, key) = match *path {
            ["channels", channel, "messages"] => (SENDS, channel),
            ["channels", channel, "messages", message] if is_old(message) => (OLD_EDITS, channel),
            ["channels", channel, "messages", _] => (EDITS, channel),
            ["webhooks", _, token, ..] => (WEBHOOK, token),
            ["users", "@me", "channels"] => {
                let (remaining, _) = self.take(&DM_OPENS, "", now);
                return remaining
                    .map(drop)
                    .ok_or_else(|| ApiError::new(403, 40003, "You are opening direct messages too fast"));
            }
            _ => return Ok(()),
        };
        let (remaining, wait) = self.take(&rule, key, now);
        set(headers, "x-ratelimit-bucket", rule.name);
        set(headers, "x-ratelimit-limit", &rule.limit.to_string());
        set(headers, "x-ratelimit-remaining", &remaining.unwrap_or(0).to_string());
        set(headers, "x-ratelimit-reset", &format!("{:.3}", (now + wait).as_secs_f64()));
        set(headers, "x-ratelimit-reset-after", &format!("{:.3}", wait.as_secs_f64()));
        remaining.map(drop).ok_or_else(|| {
            let mut error = limited(wait, "user", headers);
            if rule.name == OLD_EDITS.name {
                error.body["code"] = 30046.into();
            }
            error
        })
    }

    /// What remains after this request, unless it is refused, and the time until the window resets.
    fn take(&mut self, rule: &Rule, key: &str, now: Duration) -> (Option<u32>, Duration) {
        let window = self.windows.entry(format!("{}:{key}", rule.name)).or_default();
        if now >= window.resets || self.are_lifted {
            *window = Window { used: 0, resets: now + Duration::from_secs(rule.seconds) };
        }
        window.used += 1;
        // Rounded up, so that a client which waits this long is let in.
        (rule.limit.checked_sub(window.used), window.resets.saturating_sub(now) + Duration::from_millis(1))
    }
}

fn limited(wait: Duration, scope: &str, headers: &mut HeaderMap) -> ApiError {
    set(headers, "retry-after", &wait.as_secs_f64().ceil().to_string());
    set(headers, "x-ratelimit-scope", scope);
    if scope == "global" {
        set(headers, "x-ratelimit-global", "true");
    }
    let mut error = ApiError::new(429, 0, "You are being rate limited.");
    error.body["retry_after"] = wait.as_secs_f64().into();
    error.body["global"] = (scope == "global").into();
    error
}

fn set(headers: &mut HeaderMap, name: &'static str, value: &str) {
    headers
        .extend(HeaderValue::from_str(value).map(|value| (axum::http::HeaderName::from_static(name), value)));
}
