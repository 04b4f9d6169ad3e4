//! Passes the gateway's frames to serenity and back, on loopback, to mend what serenity 0.12 gives no other way to.
//!
//! After close 4003, 4010 or 4011, or a close with no code, its shard polls the dead socket without yielding until
//! its next heartbeat. It also keeps the close's reason to itself, the number that an extra heartbeat needs, and
//! the newest message that an interaction's channel names.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use flate2::read::ZlibDecoder;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serenity::all::{InteractionId, MessageId};
use serenity::constants::GATEWAY_VERSION;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{accept_async, connect_async_with_config};

use super::Close;
use crate::discord::api::Repeats;
use crate::discord::background::HEARTBEAT;
use crate::matches::{ChannelId, Snowflake};

pub struct Relay {
    listener: TcpListener,
    shared: Arc<Shared>,
}

struct Shared {
    gateway: String,
    last_close: watch::Sender<Option<Close>>,
    repeats: Repeats,
    on_newest: OnNewest,
}

/// Is given a channel, its newest message and the interaction that named that, before serenity has the interaction.
pub type OnNewest = Box<dyn Fn(ChannelId, Snowflake, Snowflake) + Send + Sync>;

#[derive(Deserialize)]
struct Frame<'a> {
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    event: Option<&'a str>,
}

#[derive(Deserialize)]
struct InteractionFrame {
    d: Interaction,
}

#[derive(Deserialize)]
struct Interaction {
    id: InteractionId,
    channel: ChannelInfo,
}

#[derive(Deserialize)]
struct ChannelInfo {
    id: serenity::all::ChannelId,
    last_message_id: MessageId,
}

impl Relay {
    pub async fn to(gateway: &str, on_newest: OnNewest) -> io::Result<Self> {
        let gateway =
            reqwest::Url::parse(&format!("{gateway}?v={GATEWAY_VERSION}")).map_err(io::Error::other)?.into();
        let shared =
            Shared { gateway, last_close: watch::Sender::default(), repeats: Repeats::default(), on_newest };
        Ok(Self { listener: TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, shared: shared.into() })
    }

    /// The address that serenity is to take for the gateway's.
    pub fn url(&self) -> io::Result<String> {
        Ok(format!("ws://{}", self.listener.local_addr()?))
    }

    /// How Discord last closed a connection.
    pub fn closes(&self) -> watch::Receiver<Option<Close>> {
        self.shared.last_close.subscribe()
    }

    /// Relays each connection that serenity opens, until Discord closes one for good.
    pub async fn run(self) -> Close {
        let mut closes = self.closes();
        loop {
            if let Some(close) = closes.borrow_and_update().clone().filter(Close::is_final) {
                return close;
            }
            tokio::select! {
                _ = closes.changed() => {}
                accepted = self.listener.accept() => match accepted {
                    Ok((shard, _)) => _ = tokio::spawn(relay(Arc::clone(&self.shared), shard)),
                    // No file is free, and asking again at once would spin.
                    Err(_) => tokio::time::sleep(std::time::Duration::from_secs(1)).await,
                },
            }
        }
    }
}

impl Shared {
    /// Takes from a frame what serenity drops, and gives its sequence number.
    fn read(&self, text: &str) -> Option<u64> {
        let Frame { sequence, event } = serde_json::from_str(text).ok()?;
        if event == Some("INTERACTION_CREATE")
            && let Ok(InteractionFrame { d: Interaction { id, channel } }) = serde_json::from_str(text)
        {
            (self.on_newest)(
                ChannelId(channel.id.get()),
                Snowflake(channel.last_message_id.get()),
                Snowflake(id.get()),
            );
        }
        sequence
    }
}

/// When either socket fails the other is dropped, so serenity resumes as it would after any cut.
async fn relay(shared: Arc<Shared>, shard: TcpStream) {
    if let Err(error) = pass_frames(&shared, shard).await
        && let Some(times) = shared.repeats.note(error.to_string())
    {
        tracing::info!(times, "a connection to the gateway failed: {error}");
    }
}

async fn pass_frames(shared: &Shared, shard: TcpStream) -> Result<(), Error> {
    shard.set_nodelay(true)?;
    // A large server's first event can pass the usual limits.
    let unlimited = WebSocketConfig { max_message_size: None, max_frame_size: None, ..Default::default() };
    let (mut discord, _) = connect_async_with_config(&shared.gateway, Some(unlimited), true).await?;
    let (mut shard, mut sequence) = (accept_async(shard).await?, None);
    loop {
        tokio::select! {
            frame = discord.next() => {
                let text = match frame.transpose()? {
                    Some(Message::Text(text)) => text,
                    Some(Message::Binary(bytes)) => io::read_to_string(ZlibDecoder::new(&bytes[..]))?,
                    Some(Message::Close(frame)) => {
                        let close = Close::of(frame.as_ref());
                        shared.last_close.send_replace(Some(close.clone()));
                        if !close.is_final() {
                            return shard.close(Some(for_serenity(close))).await;
                        }
                        // serenity is left waiting until it is stopped, as it would connect again.
                        while shard.next().await.is_some() {}
                        return Ok(());
                    }
                    Some(_) => continue,
                    None => return Ok(()),
                };
                sequence = shared.read(&text).or(sequence);
                shard.send(Message::Text(text)).await?;
            }
            frame = shard.next() => match frame.transpose()? {
                Some(Message::Text(text)) if text == HEARTBEAT => {
                    discord.send(serde_json::json!({ "op": 1, "d": sequence }).to_string().into()).await?;
                }
                Some(Message::Close(frame)) => {
                    let passed_on = discord.close(frame).await;
                    // Reading on sends the reply that serenity waits for.
                    shard.next().await;
                    return passed_on;
                }
                Some(frame) => discord.send(frame).await?,
                None => return Ok(()),
            },
        }
    }
}

/// The close with a code on which serenity does the right thing: 4000 resumes, and 4009 logs in again.
fn for_serenity(Close { code, reason }: Close) -> CloseFrame<'static> {
    let code = match code {
        None => 4000,
        Some(4003) => 4009,
        Some(code) => code,
    };
    CloseFrame { code: code.into(), reason: reason.into() }
}
