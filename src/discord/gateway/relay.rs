//! Passes the gateway's frames to serenity and back, on loopback, to mend what serenity 0.12 gives no other way to.
//!
//! After close 4003, 4010 or 4011, or a close with no code, its shard polls the dead socket without yielding until
//! its next heartbeat. It also keeps the close's reason to itself, and the number that an extra heartbeat needs.
//! The events that `early.rs` takes end here.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use flate2::read::ZlibDecoder;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::constants::GATEWAY_VERSION;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, accept_async, connect_async_with_config};

use super::Close;
use crate::discord::api::Repeats;
use crate::discord::background::HEARTBEAT;

pub struct Relay {
    listener: TcpListener,
    shared: Arc<Shared>,
}

struct Shared {
    gateway: String,
    last_close: watch::Sender<Option<Close>>,
    repeats: Repeats,
    take_event: TakeEvent,
}

/// Is offered each event's kind and JSON before serenity, and says whether it has taken the event.
pub type TakeEvent = Box<dyn Fn(&str, &str) -> bool + Send + Sync>;

#[derive(Deserialize)]
struct Frame<'a> {
    op: u8,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    event: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

impl Relay {
    pub async fn to(gateway: &str, take_event: TakeEvent) -> io::Result<Self> {
        let gateway =
            reqwest::Url::parse(&format!("{gateway}?v={GATEWAY_VERSION}")).map_err(io::Error::other)?.into();
        let shared =
            Shared { gateway, last_close: watch::Sender::default(), repeats: Repeats::default(), take_event };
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

/// When either socket fails the other is dropped, so serenity resumes as it would after any cut.
async fn relay(shared: Arc<Shared>, shard: TcpStream) {
    if let Err(error) = connect(&shared, shard).await
        && let Some(times) = shared.repeats.note(error.to_string())
    {
        tracing::info!(times, "a connection to the gateway failed: {error}");
    }
}

async fn connect(shared: &Shared, shard: TcpStream) -> Result<(), Error> {
    shard.set_nodelay(true)?;
    // A large server's first event can pass the usual limits.
    let unlimited = WebSocketConfig { max_message_size: None, max_frame_size: None, ..Default::default() };
    let (mut discord, _) = connect_async_with_config(&shared.gateway, Some(unlimited), true).await?;
    let mut shard = accept_async(shard).await?;
    let mut taken = None;
    let outcome = pass_frames(shared, &mut discord, &mut shard, &mut taken).await;
    let _ = catch_up(&mut shard, &mut taken).await;
    outcome
}

/// `taken` is the number of the last event, if that was taken and serenity has yet to be told.
async fn pass_frames(
    shared: &Shared,
    discord: &mut WebSocketStream<MaybeTlsStream<TcpStream>>,
    shard: &mut WebSocketStream<TcpStream>,
    taken: &mut Option<u64>,
) -> Result<(), Error> {
    let (mut sequence, mut owes_heartbeat) = (None, false);
    loop {
        // An extra heartbeat waits for the connection's first event, so that it has a number.
        if sequence.is_some() && std::mem::take(&mut owes_heartbeat) {
            discord.send(serde_json::json!({ "op": 1, "d": sequence }).to_string().into()).await?;
        }
        tokio::select! {
            frame = discord.next() => {
                let text = match frame.transpose()? {
                    Some(Message::Text(text)) => text,
                    Some(Message::Binary(bytes)) => io::read_to_string(ZlibDecoder::new(&bytes[..]))?,
                    Some(Message::Close(frame)) => {
                        let close = Close::of(frame.as_ref());
                        shared.last_close.send_replace(Some(close.clone()));
                        if !close.is_final() {
                            catch_up(shard, taken).await?;
                            return shard.close(Some(for_serenity(close))).await;
                        }
                        // serenity is left waiting until it is stopped, as it would connect again.
                        while shard.next().await.is_some() {}
                        return Ok(());
                    }
                    Some(_) => continue,
                    None => return Ok(()),
                };
                let frame = serde_json::from_str(&text);
                if let Ok(Frame { sequence: Some(number), event: Some(kind), data, .. }) = frame {
                    sequence = Some(number);
                    *taken = sequence.filter(|_| data.is_some_and(|data| (shared.take_event)(kind, data.get())));
                    if taken.is_some() {
                        continue;
                    }
                }
                catch_up(shard, taken).await?;
                shard.send(Message::Text(text)).await?;
            }
            frame = shard.next() => match frame.transpose()? {
                Some(Message::Text(text)) if text == HEARTBEAT || sequence.is_some() && is_a_heartbeat(&text) => {
                    owes_heartbeat = true;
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

fn is_a_heartbeat(text: &str) -> bool {
    matches!(serde_json::from_str(text), Ok(Frame { op: 1, .. }))
}

/// Gives serenity the number to resume from, in a kind of event that it decodes and Discord no longer sends.
async fn catch_up(shard: &mut WebSocketStream<TcpStream>, taken: &mut Option<u64>) -> Result<(), Error> {
    let Some(sequence) = taken.take() else { return Ok(()) };
    shard.send(format!(r#"{{"op":0,"s":{sequence},"t":"PRESENCES_REPLACE","d":[]}}"#).into()).await
}

#[cfg(test)]
mod tests {
    use tokio_tungstenite::connect_async;

    use super::*;

    #[tokio::test]
    async fn a_heartbeat_waits_for_a_number_and_has_the_latest_though_serenity_lacks_it() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let taken = Arc::new(tokio::sync::Notify::new());
        let told = Arc::clone(&taken);
        let take_event = Box::new(move |_: &str, _: &str| {
            told.notify_one();
            true
        });
        let relay = Relay::to(&format!("ws://{}", listener.local_addr().unwrap()), take_event).await.unwrap();
        let url = relay.url().unwrap();
        tokio::spawn(relay.run());
        let accept = async { accept_async(listener.accept().await.unwrap().0).await.unwrap() };
        let (mut discord, shard) = tokio::join!(accept, connect_async(url));
        let (mut shard, _) = shard.unwrap();

        let event = |number| format!(r#"{{"op":0,"s":{number},"t":"INTERACTION_CREATE","d":{{}}}}"#).into();
        let resume = r#"{"op":6,"d":{"seq":6}}"#;

        shard.send(HEARTBEAT.into()).await.unwrap();
        shard.send(resume.into()).await.unwrap();
        assert_eq!(discord.next().await.unwrap().unwrap(), resume.into());
        discord.send(event(7)).await.unwrap();
        taken.notified().await;
        assert_eq!(discord.next().await.unwrap().unwrap(), r#"{"d":7,"op":1}"#.into());

        discord.send(event(8)).await.unwrap();
        taken.notified().await;
        shard.send(r#"{"op":1,"d":6}"#.into()).await.unwrap();
        assert_eq!(discord.next().await.unwrap().unwrap(), r#"{"d":8,"op":1}"#.into());
    }
}
