//! A gateway session, which outlives its connection and can be resumed.

use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::Id;

pub const GUILDS: u64 = 1;
pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const DIRECT_MESSAGES: u64 = 1 << 12;
pub const IDENTIFIES_A_DAY: usize = 1000;

pub type Socket = UnboundedSender<Outgoing>;

pub enum Outgoing {
    Frame(String),
    Close(Option<u16>),
    Cut,
}

#[derive(Default)]
pub struct Session {
    pub id: String,
    pub intents: u64,
    pub shard: (u64, u64),
    /// The dispatches so far. The first ever has sequence number 1.
    pub sent: Vec<String>,
    /// How many came before those.
    pub forgotten: usize,
    pub sender: Option<Socket>,
    pub is_stalled: bool,
}

#[derive(Clone)]
pub struct Event {
    pub name: &'static str,
    pub intent: Option<u64>,
    pub data: Value,
}

impl Session {
    pub fn is_connected(&self) -> bool {
        self.sender.as_ref().is_some_and(|sender| !sender.is_closed())
    }

    /// Ends its connection, with `last` as the last thing sent.
    pub fn disconnect(&mut self, last: Outgoing) {
        if let Some(sender) = self.sender.take() {
            let _ = sender.send(last);
        }
    }

    /// Drops the dispatches, so that the session cannot be resumed from before now.
    pub fn forget_sent(&mut self) {
        self.forgotten += std::mem::take(&mut self.sent).len();
    }

    pub fn send(&self, frame: String) {
        if let Some(sender) = self.sender.as_ref().filter(|_| !self.is_stalled) {
            let _ = sender.send(Outgoing::Frame(frame));
        }
    }

    pub fn holds(&self, guild: Option<Id>) -> bool {
        let (index, count) = self.shard;
        index == guild.map_or(0, |guild| (guild >> 22) % count)
    }

    pub fn dispatch(&mut self, event: &str, data: &Value) {
        let frame =
            json!({ "op": 0, "t": event, "s": self.forgotten + self.sent.len() + 1, "d": data }).to_string();
        self.send(frame.clone());
        self.sent.push(frame);
    }
}
