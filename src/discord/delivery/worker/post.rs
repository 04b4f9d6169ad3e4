//! Posts or edits a public message.

use std::time::Duration;

use tokio::time::timeout;

use super::Worker;
use crate::discord::api::{ApiError, PostError, SendRoute, SentMessage, code};
use crate::discord::delivery::Audience;
use crate::discord::delivery::plan::{Post, SendBy};
use crate::matches::{ChannelId, Snowflake};

const FIND_TIMEOUT: Duration = Duration::from_secs(1);

impl Worker {
    pub(super) async fn post(&self, post: Post) {
        let (outcome, audience) = (self.send_post(&post).await, self.audience);
        if let Ok(sent) = &outcome {
            self.service.note_message(sent, None);
        }
        if self.waits_to_retry(&outcome).await {
            return;
        }
        let (rest, server) =
            (&self.service.rest, self.service.live.get(self.id).and_then(|state| state.venue.guild));
        let is_timed_out = match (&outcome, server) {
            (Err(failure), Some(server)) if failure.has_code(code::MISSING_PERMISSIONS) => {
                rest.is_timed_out(server).await
            }
            _ => false,
        };
        self.service.states.edit(self.id, |delivery| match (outcome, post.by) {
            // Discord made it ephemeral, so it is sent again some other way.
            (Ok(sent), SendBy::FollowUp(_)) if sent.is_ephemeral => delivery.followup_token = None,
            (Ok(sent), by) => {
                if matches!(by, SendBy::Channel(_)) {
                    delivery.channel_of(audience).error = None;
                }
                delivery.record(audience, post.shows, Some(sent));
            }
            // The next task says the same with no picture.
            (Err(failure), _)
                if failure.may_be_the_file() && post.message.file().is_some() && !is_timed_out =>
            {
                delivery.channel_of(audience).lacks_files = true;
            }
            (Err(failure), SendBy::FollowUp(_)) if PostError::of(&failure, true) != PostError::Locked => {
                delivery.followup_token = None;
            }
            (Err(_), SendBy::EditOnly) => delivery.channel_of(audience).card = None,
            (Err(failure), _) => {
                let channel = delivery.channel_of(audience);
                let error = if is_timed_out {
                    PostError::TimedOut
                } else {
                    channel.cause(&failure, audience == Audience::Thread, self.service.clock.now())
                };
                channel.error = Some((error, self.progress));
            }
        });
    }

    /// The grid is more urgent than its place, so this gives up soon, and is not tried near the global limit.
    pub(super) async fn find_newest(&self, channel: ChannelId, event: Snowflake) {
        let (rest, mut newest) = (&self.service.rest, None);
        if !rest.is_near_the_limit()
            && let Ok(Ok(found)) = timeout(FIND_TIMEOUT, rest.channel(channel)).await
        {
            newest = found.last_message_id.map(|id| Snowflake(id.get()));
        }
        self.service
            .states
            .edit_in_memory(self.id, |delivery| delivery.note_newest(self.audience, newest, event));
    }

    async fn send_post(&self, post: &Post) -> Result<SentMessage, ApiError> {
        let anew = match &post.by {
            SendBy::Channel(channel) => Some(SendRoute::Post { channel: *channel, nonce: &post.nonce }),
            SendBy::FollowUp(token) => Some(SendRoute::FollowUp { token, is_ephemeral: false }),
            SendBy::EditOnly => None,
        };
        let routes = post.replaces.as_ref().map(SendRoute::Edit).into_iter().chain(anew);
        self.service.sender.message(&post.message, routes).send().await
    }
}
