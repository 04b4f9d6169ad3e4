//! What is known of the players in the match's channel: their private messages, and whether they are looking.
//!
//! It holds tokens, so none of it is stored. After a restart everyone counts as away.

use std::time::Duration;

use tokio::time::Instant;

use super::cursor::Cursor;
use super::shown::ShownConsole;
use crate::discord::api::{InteractionToken, SentMessage};
use crate::game::BySide;
use crate::matches::{ChannelId, Progress, Snowflake};

/// Someone who acted no longer ago than this is still looking.
const STILL_LOOKING: Duration = Duration::from_mins(1);
/// Someone who answers a ping this fast did not need it.
const QUICK_ANSWER: Duration = Duration::from_secs(10);
/// How many private messages are kept track of for each player. Older ones are left where they are.
const MOST_PRIVATE: usize = 16;

#[derive(Default)]
pub struct Presences {
    pub players: BySide<Presence>,
    /// Whether the match is listed to be looked at again when a call falls due.
    pub has_timer: bool,
}

#[derive(Default)]
pub struct Presence {
    pub cursor: Cursor,
    /// That of their last answered interaction in the channel.
    pub token: Option<InteractionToken>,
    pub console: Option<ShownConsole>,
    /// The console's message, and when it became their console: when it was sent or, if they went back to an old
    /// one, when they first tapped that.
    console_since: Option<(Snowflake, Snowflake)>,
    /// The last console that was to be removed.
    retired: Option<Snowflake>,
    /// Their other ephemeral messages, each with how far the match had come. With `None`, it is dead already.
    pub private: Vec<(SentMessage, Option<Progress>)>,
    /// The bot's last message that they can see there, whatever it is about.
    pub last_message: Option<Snowflake>,
    acted: Option<(Snowflake, Instant)>,
    unanswered_ping: Option<Snowflake>,
    needs_pings: bool,
}

impl Presence {
    pub fn note_action(&mut self, event: Snowflake, instant: Instant) {
        self.acted = self.acted.max(Some((event, instant)));
        if let Some(ping) = self.unanswered_ping.take() {
            self.needs_pings = event.since(ping) > QUICK_ANSWER;
        }
    }

    pub fn note_ping(&mut self, message: Snowflake) {
        (self.unanswered_ping, self.needs_pings) = (Some(message), true);
    }

    pub fn acted_just_before(&self, moment: Snowflake) -> bool {
        self.acted.is_some_and(|(event, _)| moment.since(event) <= STILL_LOOKING)
    }

    /// When they last acted, unless they are to be pinged at once for a turn. That is so if no console can reach
    /// them, and if the channel `is_blocked`, as a later call might not get through.
    pub fn looking_since(
        &self,
        turn_began: Snowflake,
        channel: ChannelId,
        is_blocked: bool,
    ) -> Option<Instant> {
        let has_token = self.token.as_ref().is_some_and(|token| token.is_live_in(channel));
        let seems_there = has_token && !is_blocked && !self.needs_pings && self.acted_just_before(turn_began);
        self.acted.filter(|&(event, _)| seems_there || event >= turn_began).map(|(_, instant)| instant)
    }

    /// Records a message that they can see, and its token if it answers them.
    pub fn note_message(&mut self, sent: &SentMessage, is_theirs: bool) {
        self.last_message = self.last_message.max(Some(sent.snowflake()));
        if is_theirs {
            sent.renew_token(&mut self.token);
        }
    }

    /// Records an answer about this match. If it is ephemeral, it is removed once they have fired.
    pub fn note_answer(&mut self, sent: &SentMessage, progress: Progress) {
        self.note_message(sent, true);
        if sent.is_ephemeral {
            self.console.take_if(|console| console.sent.id == sent.id);
            self.keep(sent.clone(), Some(progress));
        }
    }

    /// Records a console. One that is being removed gives what it shows to its successor, or else is sent again.
    pub fn set_console(&mut self, console: ShownConsole) {
        let (message, tap) = (console.sent.snowflake(), console.sent.token().map(InteractionToken::id));
        if self.retired == Some(message) {
            self.cursor.is_console_stale = true;
            if let Some(successor) = self.console.as_mut().filter(|it| it.sent.has_token()) {
                let retired = successor.take_over(console);
                return self.keep(retired, None);
            }
            self.retired = None;
        }
        // An edit of the same message retires nothing.
        self.console.take_if(|old| old.sent.id == console.sent.id);
        self.retire_console();
        self.private.retain(|(sent, _)| sent.id != console.sent.id);
        let known = self.console_since.filter(|&(known, _)| known == message);
        self.console_since = known.or(Some((message, tap.map_or(message, |tap| tap.max(message)))));
        self.console = Some(console);
    }

    /// Whether `message` is newer than `console_since`.
    pub fn is_console_covered_by(&self, message: Option<Snowflake>) -> bool {
        self.console_since.map(|(_, since)| since) < message
    }

    /// Has their console removed.
    pub fn retire_console(&mut self) {
        if let Some(old) = self.console.take() {
            (self.retired, self.console_since) = (Some(old.sent.snowflake()), None);
            self.keep(old.sent, None);
        }
    }

    /// Records that no console can reach them, so that they are called instead.
    pub fn lose_token(&mut self) {
        self.retire_console();
        self.token = None;
    }

    fn keep(&mut self, sent: SentMessage, since: Option<Progress>) {
        self.private.retain(|(other, _)| other.id != sent.id);
        self.private.drain(..(self.private.len() + 1).saturating_sub(MOST_PRIVATE));
        self.private.push((sent, since));
    }
}
