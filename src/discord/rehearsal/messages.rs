//! Sends each kind of message to the channel, and names the cure for each refusal.

use std::time::Duration;

use serenity::all::ChannelType;

use super::report::Report;
use super::samples::{self, Samples};
use crate::discord::api::{ApiError, ChannelInfo, Rest, SentMessage, code, with_brief_retries};
use crate::discord::ui::{Message, Payload, Renderer};
use crate::matches::{ChannelId, GuildId};

/// More than a channel's ordinary rate limits ask for.
const LONGEST_WAIT: Duration = Duration::from_secs(15);

const MESSAGE: &str = "/channels/{id}/messages/{id}";

pub async fn send(rest: &Rest, renderer: &Renderer, id: ChannelId, report: &mut Report) {
    use ChannelType::{News, NewsThread, PrivateThread, PublicThread, Stage, Text, Voice};

    let found = with_brief_retries(LONGEST_WAIT, || rest.channel(id)).await;
    let ChannelInfo { kind, name, guild_id, .. } = match found {
        Ok(channel) => channel,
        Err(failure) => {
            return report.failed(format!(
                "Could not see the channel (GET /channels/{{id}}: {failure}). {}",
                cure(&failure, "")
            ));
        }
    };
    let (sending, server) =
        match (kind, guild_id) {
            (Text | News, Some(server)) => ("Send Messages", server),
            (Voice | Stage, Some(server)) => ("Connect and Send Messages", server),
            (PublicThread | PrivateThread | NewsThread, Some(server)) => ("Send Messages in Threads", server),
            _ => return report.failed(
                "That channel holds no messages of a server's. Give the id of a text channel or a thread.",
            ),
        };
    report.held(format!("Found #{}.", name.unwrap_or_default().escape_debug()));
    let Some(Samples { kinds, grid }) = samples::make(renderer, id).await else {
        return report.failed("The made-up match could not be played. Report this as a fault in the bot.");
    };
    let mut channel = Channel { rest, report, id, server: GuildId(server.get()), sending };
    for (index, (kind, payload)) in kinds.iter().enumerate() {
        // If it cannot post the first, the rest would fail for the same reason.
        if !channel.post_edit_and_remove(kind, payload).await && index == 0 {
            return;
        }
    }
    let Some(grid) = channel.post(id, "the grid to leave", &grid, sending).await else { return };
    if matches!(kind, Text | News) {
        channel.open_thread(&grid, &renderer.finish(&Message::new("A rehearsal.".to_owned())).await).await;
    } else {
        println!("No thread can be opened in this kind of channel, so none was tried.");
    }
    println!(
        "One grid is left in the channel. Look at it, on a phone too: is the last row, J, drawn in full, and does \
         every row stay on one line? If not, use /settings style:image. Then delete it, and its thread if it has one."
    );
}

struct Channel<'a> {
    rest: &'a Rest,
    report: &'a mut Report,
    id: ChannelId,
    server: GuildId,
    /// What it takes to post there.
    sending: &'static str,
}

impl Channel<'_> {
    /// Says whether the message could be posted.
    async fn post_edit_and_remove(&mut self, kind: &str, payload: &Payload) -> bool {
        let (rest, needed) = (self.rest, if payload.file.is_some() { "Attach Files" } else { self.sending });
        let Some(sent) = self.post(self.id, kind, payload, needed).await else { return false };
        let edited = self
            .step(&format!("edit {kind}, by PATCH {MESSAGE}"), needed, || rest.edit(&sent, payload))
            .await;
        let removed = self
            .step(&format!("remove {kind}, by DELETE {MESSAGE}"), "View Channel", || rest.delete(&sent))
            .await;
        if edited.and(removed).is_some() {
            self.report.held(format!("Posted, edited and removed {kind}."));
        }
        true
    }

    async fn post(
        &mut self,
        channel: ChannelId,
        kind: &str,
        payload: &Payload,
        needed: &str,
    ) -> Option<SentMessage> {
        let (rest, nonce) = (self.rest, format!("{:x}r", rand::random::<u64>()));
        self.step(&format!("post {kind}, by POST /channels/{{id}}/messages"), needed, || {
            rest.post(channel, payload, &nonce)
        })
        .await
    }

    async fn open_thread(&mut self, under: &SentMessage, note: &Payload) -> Option<()> {
        let rest = self.rest;
        self.step(
            &format!("read the grid back, as opening a thread does, by GET {MESSAGE}"),
            "Read Message History",
            || rest.read_back(under),
        )
        .await?;
        let thread = self
            .step(&format!("open a thread, by POST {MESSAGE}/threads"), "Create Public Threads", || {
                rest.open_thread(under, "Rehearsal")
            })
            .await?;
        let sent = self.post(thread, "in the thread", note, "Send Messages in Threads").await?;
        self.step(&format!("remove its post in the thread, by DELETE {MESSAGE}"), "View Channel", || {
            rest.delete(&sent)
        })
        .await?;
        self.report.held("Opened a thread, and posted in it.");
        Some(())
    }

    /// Makes a request, and reports its failure. `needed` is the permission that it takes.
    async fn step<T, F>(&mut self, doing: &str, needed: &str, request: impl Fn() -> F) -> Option<T>
    where
        F: Future<Output = Result<T, ApiError>>,
    {
        let failure = match with_brief_retries(LONGEST_WAIT, request).await {
            Ok(done) => return Some(done),
            Err(failure) => failure,
        };
        let cure = if failure.has_code(code::MISSING_PERMISSIONS) && self.rest.is_timed_out(self.server).await
        {
            "A moderator has timed the bot out, and can lift that.".to_owned()
        } else {
            cure(&failure, needed)
        };
        self.report.failed(format!("Could not {doing} ({failure}). {cure}"));
        None
    }
}

/// `needed` is the permission that the request takes, or nothing if it was to see the channel.
fn cure(failure: &ApiError, needed: &str) -> String {
    let cure = match *failure {
        ApiError::RateLimited(_) => "Wait that long, and try again.",
        _ if failure.is_a_server_error() => "See https://discordstatus.com, and try again later.",
        ApiError::Unsure(_) => "Check the network and https://discordstatus.com, and try again.",
        ApiError::Refused { code, .. } => match code {
            code::UNKNOWN_CHANNEL => super::HOW_TO_FIND_AN_ID,
            code::MISSING_ACCESS if needed.is_empty() => {
                "Give the bot View Channel there. If it is not in that server, open the invite link. In a private thread, mention it."
            }
            code::MISSING_ACCESS | code::MISSING_PERMISSIONS => {
                return format!("Give the bot {needed} there, under Edit Channel, Permissions.");
            }
            code::UPLOADS_LIMITED => {
                "Only Discord can lift that. Matches there get text, so rehearse pictures in another server."
            }
            code::BLOCKED_BY_AUTOMOD => {
                "Exempt the bot's role from that rule, under Server Settings, AutoMod."
            }
            code::TOO_MANY_THREADS => "The server has all the active threads that it may. Close some.",
            code::THREAD_ARCHIVED | code::THREAD_LOCKED => "Unlock the thread, or give another channel.",
            _ => "If those words name no setting of yours, report this line as a fault in the bot.",
        },
    };
    cure.to_owned()
}
