//! The WebSocket gateway: Hello, Identify, heartbeats, and resuming with replay.

use std::collections::VecDeque;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::unbounded_channel;

use super::StandIn;
use super::model::{BOT, GUILDS, Outgoing, Session, Socket, World, secret, text, wire};

const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;

const IDENTIFY_GAP: Duration = Duration::from_secs(5);
const FRAME_BYTES: usize = 4096;
const FRAMES_A_MINUTE: usize = 120;

pub async fn connect(State(stand_in): State<StandIn>, upgrade: WebSocketUpgrade) -> Response {
    if stand_in.read().gateway_faults.is_closed {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(async move |socket| {
        exchange_frames(&stand_in, socket).await;
        // Whoever waits for the bot to go must be woken.
        stand_in.change(|_| ());
    })
}

async fn exchange_frames(stand_in: &StandIn, mut socket: WebSocket) {
    let (sender, mut outgoing) = unbounded_channel();
    let mut connection = Connection { sender, session: None, received: VecDeque::new() };
    connection.send(&json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }));
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame {
                Some(Outgoing::Frame(frame)) => drop(socket.send(Frame::text(frame)).await),
                Some(Outgoing::Close(code)) => return close(socket, code).await,
                Some(Outgoing::Cut) | None => return,
            },
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(frame))) => {
                    if let Err(code) = stand_in.change(|world| connection.receive(world, &frame)) {
                        return close(socket, Some(code)).await;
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

async fn close(mut socket: WebSocket, code: Option<u16>) {
    let frame = |code| CloseFrame {
        code,
        reason: if code == 4002 { "Error while decoding payload." } else { "" }.into(),
    };
    let _ = socket.send(Frame::Close(code.map(frame))).await;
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
        let is_stalled = |each: &Session| each.is_stalled && Some(&each.id) == self.session.as_ref();
        // A heartbeat carries the last sequence number that has arrived. Null is documented only before the first.
        if let Some(session) =
            world.sessions.iter().find(|each| frame["op"] == 1 && Some(&each.id) == self.session.as_ref())
            && frame["d"]
                .as_u64()
                .is_none_or(|seen| seen == 0 || seen > (session.forgotten + session.sent.len()) as u64)
        {
            world.violations.push(format!("a heartbeat had {} for its sequence number", frame["d"]));
        }
        match (frame["op"].as_u64(), self.session.is_some()) {
            (Some(1), _)
                if world.gateway_faults.ignores_heartbeats || world.sessions.iter().any(is_stalled) => {}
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
        if let Some(code) = world.gateway_faults.closes_logins_with {
            return Err(code);
        }
        if intents & PRIVILEGED != 0 {
            return Err(4014);
        }
        let shard = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shard.0 >= shard.1 {
            return Err(4010);
        }
        if shard.1 < world.gateway_faults.fewest_shards {
            return Err(4011);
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
        let mut session = Session { id: secret(), intents, shard, sender, ..Session::default() };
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
