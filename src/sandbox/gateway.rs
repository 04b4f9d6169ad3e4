//! The WebSocket gateway: Hello, Identify, heartbeats, and resuming with replay.

use std::collections::VecDeque;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::world::{BOT, GUILD, World, secret, text};
use super::{StandIn, wire};

const GUILDS: u64 = 1;
pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const DIRECT_MESSAGES: u64 = 1 << 12;
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub const IDENTIFIES_A_DAY: usize = 1000;
const IDENTIFY_GAP: Duration = Duration::from_secs(5);
const FRAME_BYTES: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;

type Link = UnboundedSender<Outgoing>;

enum Outgoing {
    Frame(String),
    Cut,
}

pub struct Session {
    id: String,
    intents: u64,
    shard: (u64, u64),
    /// Every dispatch so far; the first has sequence number 1.
    sent: Vec<String>,
    link: Option<Link>,
}

impl Session {
    pub fn is_linked(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }

    pub fn cut(&mut self) {
        if let Some(link) = self.link.take() {
            let _ = link.send(Outgoing::Cut);
        }
    }

    fn holds(&self, in_guild: bool) -> bool {
        let (index, count) = self.shard;
        index == if in_guild { (GUILD >> 22) % count } else { 0 }
    }

    fn dispatch(&mut self, event: &str, data: &Value) {
        let frame = json!({ "op": 0, "t": event, "s": self.sent.len() + 1, "d": data }).to_string();
        if let Some(link) = &self.link {
            let _ = link.send(Outgoing::Frame(frame.clone()));
        }
        self.sent.push(frame);
    }
}

impl World {
    /// Sends an event to the sessions that asked for its intent and hold its shard.
    pub fn dispatch(&mut self, event: &str, intent: Option<u64>, data: &Value) {
        let in_guild = data.get("guild_id").is_some();
        for session in &mut self.sessions {
            if session.holds(in_guild) && intent.is_none_or(|intent| session.intents & intent != 0) {
                session.dispatch(event, data);
            }
        }
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }
}

pub async fn connect(State(stand_in): State<StandIn>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| converse(stand_in, socket))
}

async fn converse(stand_in: StandIn, mut socket: WebSocket) {
    let (link, mut outgoing) = unbounded_channel();
    let mut connection = Connection { link, session: None, received: VecDeque::new() };
    connection.send(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame {
                Some(Outgoing::Frame(frame)) => drop(socket.send(Frame::text(frame)).await),
                Some(Outgoing::Cut) | None => return,
            },
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(frame))) => {
                    if let Err(code) = stand_in.change(|world| connection.receive(world, &frame)) {
                        let _ = socket.send(Frame::Close(Some(CloseFrame { code, reason: "".into() }))).await;
                        return;
                    }
                }
                Some(Ok(Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. })))) => {
                    stand_in.change(|world| world.sessions.retain(|each| Some(&each.id) != connection.session.as_ref()));
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

struct Connection {
    link: Link,
    session: Option<String>,
    /// When the frames of the last minute came.
    received: VecDeque<Duration>,
}

/// An error is the code to close with.
impl Connection {
    fn send(&self, frame: &Value) {
        let _ = self.link.send(Outgoing::Frame(frame.to_string()));
    }

    fn receive(&mut self, world: &mut World, frame: &str) -> Result<(), u16> {
        let now = world.now();
        self.received.retain(|&then| now < then + Duration::from_mins(1));
        self.received.push_back(now);
        if self.received.len() > FRAMES_A_MINUTE {
            return Err(4008);
        }
        let frame: Value =
            serde_json::from_str(frame).ok().filter(|_| frame.len() <= FRAME_BYTES).ok_or(4002_u16)?;
        match (frame["op"].as_u64(), self.session.is_some()) {
            (Some(1), _) => self.send(&json!({ "op": 11 })),
            (Some(2 | 6), true) => return Err(4005),
            (Some(2 | 6), false) if text(&frame["d"]["token"]).trim_start_matches("Bot ") != world.token => {
                return Err(4004);
            }
            (Some(2), false) => self.identify(world, &frame["d"])?,
            (Some(6), false) => self.resume(world, &frame["d"])?,
            (Some(3), true) => {}
            (Some(3), false) => return Err(4003),
            _ => return Err(4001),
        }
        Ok(())
    }

    fn identify(&mut self, world: &mut World, data: &Value) -> Result<(), u16> {
        let intents = data["intents"].as_u64().ok_or(4013_u16)?;
        if intents & PRIVILEGED != 0 {
            return Err(4014);
        }
        let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shard.0 >= shard.1 {
            return Err(4010);
        }
        let now = world.now();
        if world.identifies.last().is_some_and(|&last| now < last + IDENTIFY_GAP) {
            self.send(&json!({ "op": 9, "d": false }));
            return Ok(());
        }
        world.identifies.push(now);

        let mut session =
            Session { id: secret(), intents, shard, sent: Vec::new(), link: Some(self.link.clone()) };
        let guilds = Vec::from_iter(
            session.holds(true).then(|| json!({ "id": GUILD.to_string(), "unavailable": true })),
        );
        let ready = json!({
            "v": 10, "user": wire::user_by_id(world, BOT), "guilds": guilds, "session_id": session.id,
            "resume_gateway_url": world.gateway_url(), "shard": [shard.0, shard.1],
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready);
        if session.holds(true) && intents & GUILDS != 0 {
            session.dispatch("GUILD_CREATE", &wire::guild(world));
        }
        self.session = Some(session.id.clone());
        world.sessions.push(session);
        Ok(())
    }

    fn resume(&mut self, world: &mut World, data: &Value) -> Result<(), u16> {
        let Some(session) = world.sessions.iter_mut().find(|session| data["session_id"] == session.id) else {
            self.send(&json!({ "op": 9, "d": false }));
            return Ok(());
        };
        let seen = data["seq"].as_u64().and_then(|seq| usize::try_from(seq).ok());
        for frame in seen.and_then(|seen| session.sent.get(seen..)).ok_or(4007_u16)? {
            let _ = self.link.send(Outgoing::Frame(frame.clone()));
        }
        session.link = Some(self.link.clone());
        session.dispatch("RESUMED", &json!({}));
        self.session = Some(session.id.clone());
        Ok(())
    }
}
