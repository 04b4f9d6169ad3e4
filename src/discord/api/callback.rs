//! The first answer to an interaction, which has three seconds.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use backon::Retryable;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::http::{LightMethod, Route};
use tokio::time::Instant;

use super::error::BACKOFF;
use super::rest::{Created, Flagged, ROUND_TRIP, serenity_id, with_file};
use super::{ApiError, FEW_TRIES, InteractionToken, Rest, SentMessage, get, with_body, with_retries};
use crate::discord::ui::Payload;
use crate::discord::ui::limits::ANSWER_DEADLINE;

/// How long after its deadline an answer that Discord is still working on may appear.
const TIME_TO_APPEAR: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Callback {
    Post,
    Ephemeral,
    Update,
}

impl Rest {
    /// Answers an interaction, trying again while there is time. The result says whether Discord made
    /// the answer ephemeral anyway.
    ///
    /// The three seconds are for sending. Discord's response may come later or never, though it took the answer.
    pub(super) async fn respond(
        &self,
        to: &InteractionToken,
        how: Callback,
        payload: &Payload,
    ) -> Result<SentMessage, ApiError> {
        #[derive(Deserialize)]
        struct Answered {
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Created,
        }

        let data = Flagged::new(payload, matches!(how, Callback::Ephemeral));
        let answer = Answer { kind: if matches!(how, Callback::Update) { 7 } else { 4 }, data };
        let is_in_doubt = AtomicBool::new(false);
        let deadline = to.received() + ANSWER_DEADLINE;
        let send = || async {
            let request = with_file(LightMethod::Post, callback(to), &answer, payload.file.as_deref());
            let request = request.params(Some(vec![("with_response", "true".to_owned())]));
            let _permit = self.answering.acquire().await;
            let was_in_doubt = is_in_doubt.swap(true, Ordering::Relaxed);
            let outcome = self.transport.direct(request).await;
            if matches!(outcome, Err(ApiError::RateLimited(_) | ApiError::Refused { .. })) {
                is_in_doubt.store(was_in_doubt, Ordering::Relaxed);
            }
            Ok(outcome?.json::<Answered>().await?.resource.message.sent(Some(to.clone())))
        };
        let in_time = |failure: &ApiError, backoff| {
            failure.wait(backoff).filter(|&wait| Instant::now() + wait + ROUND_TRIP < deadline)
        };
        let mut sending = pin!(send.retry(BACKOFF).adjust(in_time));
        let failure = match tokio::time::timeout_at(deadline, &mut sending).await {
            Ok(Ok(sent)) => return Ok(sent),
            Ok(Err(failure)) => Some(failure),
            Err(_) => None,
        };
        let late = || {
            let failure = ApiError::Unsure("no response in time".to_owned());
            self.transport.failures.note(LightMethod::Post, &callback(to).path(), &failure);
            failure
        };
        if !is_in_doubt.load(Ordering::Relaxed) {
            return Err(failure.unwrap_or_else(late));
        }
        let is_in_flight = failure.is_none();
        let looking = async {
            let look = || with_retries(FEW_TRIES, || self.original(to));
            match look().await {
                Err(_) if is_in_flight => {
                    tokio::time::sleep(TIME_TO_APPEAR).await;
                    look().await
                }
                found => found,
            }
        };
        tokio::select! {
            Ok(sent) = sending, if is_in_flight => Ok(sent),
            found = Box::pin(looking) => found.map_err(|_| failure.unwrap_or_else(late)),
        }
    }

    /// The answer that an interaction has, if it has one.
    async fn original(&self, of: &InteractionToken) -> Result<SentMessage, ApiError> {
        let (application_id, token) = (self.application, of.secret());
        let route = Route::WebhookOriginalInteractionResponse { application_id, token };
        let created: Created = self.transport.direct(get(route)).await?.json().await?;
        Ok(created.sent(Some(of.clone())))
    }

    /// Answers a press by changing nothing.
    pub async fn acknowledge(&self, to: &InteractionToken) -> Result<(), ApiError> {
        let body = json!({ "type": 6 });
        self.transport.direct(with_body(LightMethod::Post, callback(to), &body)).await.map(drop)
    }

    pub async fn suggest(&self, to: &InteractionToken, choices: &[(String, String)]) -> Result<(), ApiError> {
        let choices: Vec<_> =
            choices.iter().map(|(name, value)| json!({ "name": name, "value": value })).collect();
        let body = json!({ "type": 8, "data": { "choices": choices } });
        self.transport.direct(with_body(LightMethod::Post, callback(to), &body)).await.map(drop)
    }
}

fn callback(to: &InteractionToken) -> Route<'_> {
    Route::InteractionResponse { interaction_id: serenity_id(to.id().0), token: to.secret() }
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(rename = "type")]
    kind: u8,
    data: Flagged<'a>,
}
