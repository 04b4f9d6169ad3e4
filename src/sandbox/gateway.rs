//! The WebSocket gateway: Hello, Identify, heartbeats, and resuming with replay.

use std::collections::VecDeque;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::world::{BOT, World, secret, text};
use super::{Id, StandIn, wire};

pub const GUILDS: u64 = 1;
pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const DIRECT_MESSAGES: u64 = 1 << 12;
const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub const IDENTIFIES_A_DAY: usize = 1000;
const IDENTIFY_GAP: Duration = Duration::from_secs(5);
const FRAME_BYTES: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;
const INPUTS_KEPT: usize = 2000;

type Socket = UnboundedSender<Outgoing>;

enum Outgoing {
    Frame(String),
    Cut,
}

pub struct Session {
    id: String,
    intents: u64,
    shard: (u64, u64),
    /// The dispatches so far. The first ever has sequence number 1.
    sent: Vec<String>,
    /// How many came before those.
    forgotten: usize,
    sender: Option<Socket>,
    is_stalled: bool,
}

#[derive(Clone)]
pub struct Event {
    name: &'static str,
    intent: Option<u64>,
    pub data: Value,
}

impl Session {
    pub fn is_connected(&self) -> bool {
        self.sender.as_ref().is_some_and(|sender| !sender.is_closed())
    }

    pub fn cut(&mut self) {
        if let Some(sender) = self.sender.take() {
            let _ = sender.send(Outgoing::Cut);
        }
    }

    /// It cannot then be resumed from before now.
    pub fn forget_sent(&mut self) {
        self.forgotten += std::mem::take(&mut self.sent).len();
    }

    pub fn stall(&mut self) {
        self.is_stalled = true;
    }

    pub fn send(&self, frame: String) {
        if let Some(sender) = self.sender.as_ref().filter(|_| !self.is_stalled) {
            let _ = sender.send(Outgoing::Frame(frame));
        }
    }

    fn holds(&self, guild: Option<Id>) -> bool {
        let (index, count) = self.shard;
        index == guild.map_or(0, |guild| (guild >> 22) % count)
    }

    fn dispatch(&mut self, event: &str, data: &Value) {
        let frame =
            json!({ "op": 0, "t": event, "s": self.forgotten + self.sent.len() + 1, "d": data }).to_string();
        self.send(frame.clone());
        self.sent.push(frame);
    }
}

impl World {
    pub fn dispatch(&mut self, name: &'static str, intent: Option<u64>, data: &Value) {
        let event = Event { name, intent, data: data.clone() };
        if name != "INTERACTION_CREATE" && data["author"]["bot"] != false {
            return self.send_event(&event);
        }
        match &mut self.held {
            Some(held) => held.push(event.clone()),
            None => self.send_event(&event),
        }
        if self.inputs.len() == INPUTS_KEPT {
            self.inputs.pop_front();
        }
        self.inputs.push_back(event);
    }

    /// To the sessions that asked for its intent and hold its shard.
    pub fn send_event(&mut self, Event { name, intent, data }: &Event) {
        let guild = text(&data[if name.starts_with("GUILD_") { "id" } else { "guild_id" }]).parse().ok();
        for session in &mut self.sessions {
            if session.holds(guild) && intent.is_none_or(|intent| session.intents & intent != 0) {
                session.dispatch(name, data);
            }
        }
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/gateway", self.address)
    }
}

pub async fn connect(State(stand_in): State<StandIn>, upgrade: WebSocketUpgrade) -> Response {
    if stand_in.read().is_gateway_closed {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| serve_connection(stand_in, socket))
}

async fn serve_connection(stand_in: StandIn, socket: WebSocket) {
    exchange_frames(&stand_in, socket).await;
    // Whoever waits for the bot to go must be woken.
    stand_in.change(|_| ());
}

async fn exchange_frames(stand_in: &StandIn, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    let mut connection = Connection { sender, session: None, received: VecDeque::new() };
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
    sender: Socket,
    session: Option<String>,
    /// When the frames of the last minute came.
    received: VecDeque<Duration>,
}

/// An error is the code to close with.
impl Connection {
    fn send(&self, frame: &Value) {
        let _ = self.sender.send(Outgoing::Frame(frame.to_string()));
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
            (Some(1), _)
                if world
                    .sessions
                    .iter()
                    .any(|each| each.is_stalled && Some(&each.id) == self.session.as_ref()) => {}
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

        // A bot that logs in afresh has given up on what it could have resumed.
        world.sessions.retain(|session| session.is_connected() || session.shard != shard);
        let sender = Some(self.sender.clone());
        let mut session = Session {
            id: secret(),
            intents,
            shard,
            sent: Vec::new(),
            forgotten: 0,
            sender,
            is_stalled: false,
        };
        let held: Vec<_> = world.joined.iter().copied().filter(|&guild| session.holds(Some(guild))).collect();
        let guilds: Vec<_> =
            held.iter().map(|guild| json!({ "id": guild.to_string(), "unavailable": true })).collect();
        let ready = json!({
            "v": 10, "user": wire::user_by_id(world, BOT), "guilds": guilds, "session_id": session.id,
            "resume_gateway_url": world.gateway_url(), "shard": [shard.0, shard.1],
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        session.dispatch("READY", &ready);
        for guild in held.into_iter().filter(|_| intents & GUILDS != 0) {
            session.dispatch("GUILD_CREATE", &wire::guild(world, guild));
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
        for frame in
            seen.and_then(|seen| session.sent.get(seen.checked_sub(session.forgotten)?..)).ok_or(4007_u16)?
        {
            let _ = self.sender.send(Outgoing::Frame(frame.clone()));
        }
        (session.sender, session.is_stalled) = (Some(self.sender.clone()), false);
        session.dispatch("RESUMED", &json!({}));
        self.session = Some(session.id.clone());
        Ok(())
    }
}
