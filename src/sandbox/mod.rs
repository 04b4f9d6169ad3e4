//! A stand-in for Discord on loopback: a WebSocket gateway, a REST API, and people to play with.
//!
//! It speaks raw JSON and shares no code with the bot, so that neither can hide the other's mistake.
//! Where Discord's behaviour is uncertain, it takes the stricter reading.

mod api;
mod faults;
mod gateway;
mod load;
mod markup;
mod message;
mod page;
mod person;
mod slash;
mod wire;
mod world;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub use api::{Exchange, Fault};
use axum::Router;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
pub use message::Message;
pub use person::Person;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::watch;
pub use world::Id;
use world::{Channel, ChannelKind, GUILD, World};

/// All that Discord would refuse, or a client draw badly, in the body of a message.
#[cfg(test)]
pub fn faults_in(body: &Value) -> Vec<String> {
    let refused = api::limits::body(body).err().map(|error| format!("{} in {body}", error.body));
    refused.into_iter().chain(markup::faults(&[world::text(&body["content"])])).collect()
}

/// A handle on one running stand-in. It holds one server, with Ane, Ben and Cleo, who moderates.
/// Ane also has the app on her own account, and a DM with Ben.
#[derive(Clone)]
pub struct StandIn {
    world: Arc<Mutex<World>>,
    changes: watch::Sender<()>,
    address: SocketAddr,
}

impl StandIn {
    /// Serves on a free loopback port until the runtime ends.
    pub async fn start() -> std::io::Result<Self> {
        Self::serve(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, |_, discord| discord)
    }

    /// Also serves the page, and then answers only requests that come from it or from no browser.
    pub fn with_page(listener: TcpListener) -> std::io::Result<Self> {
        Self::serve(listener, page::around)
    }

    fn serve(listener: TcpListener, extend: impl FnOnce(&Self, Router) -> Router) -> std::io::Result<Self> {
        let address = listener.local_addr()?;
        let world = Arc::new(Mutex::new(World::new(address)));
        let stand_in = Self { world, changes: watch::Sender::new(()), address };
        let discord = Router::new()
            .route("/gateway", get(gateway::connect))
            .route("/api/v10/{*route}", any(api::serve))
            .layer(axum::extract::DefaultBodyLimit::max(api::REQUEST_BYTES))
            .with_state(stand_in.clone());
        // Without this, Nagle's algorithm holds back some events for 40 ms.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, extend(&stand_in, discord)).into_future());
        Ok(stand_in)
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn token(&self) -> String {
        self.read().token.clone()
    }

    pub fn person(&self, username: &str) -> Option<Person> {
        let id = self.read().user_named(username)?.id;
        Some(Person::new(self.clone(), id))
    }

    pub fn channel(&self, name: &str) -> Option<Id> {
        self.read().channels.iter().find(|channel| channel.name == name).map(|channel| channel.id)
    }

    /// The channel that a thread is in.
    pub fn parent(&self, thread: Id) -> Option<Id> {
        if let ChannelKind::Thread { parent } = self.read().channel(thread)?.kind {
            Some(parent)
        } else {
            None
        }
    }

    pub fn server_of(&self, channel: Id) -> Option<Id> {
        self.read().channel(channel)?.guild
    }

    pub fn is_connected(&self) -> bool {
        self.connected_shards() > 0
    }

    pub fn connected_shards(&self) -> usize {
        self.read().sessions.iter().filter(|session| session.is_connected()).count()
    }

    pub fn recommend_shards(&self, count: u32) {
        self.change(|world| world.recommended_shards = count);
    }

    /// Waits until `check` gives a value, asking again after each change.
    pub async fn wait_for<T>(&self, mut check: impl FnMut() -> Option<T>) -> T {
        let mut changes = self.changes.subscribe();
        loop {
            if let Some(found) = check() {
                return found;
            }
            let _ = changes.changed().await;
        }
    }

    /// Moves Discord's clock on, as if people had taken that long to think.
    pub fn skip(&self, span: Duration) {
        self.change(|world| world.skipped += span);
    }

    /// As the bot last registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.read().commands.clone()
    }

    /// Every REST request so far, with its status.
    pub fn exchanges(&self) -> Vec<Exchange> {
        self.read().exchanges.clone()
    }

    pub fn exchange_count(&self) -> usize {
        self.read().exchanges.len()
    }

    /// What the bot did wrong: requests that no correct bot sends, messages that a client would draw
    /// badly, and interactions that have no answer yet.
    pub fn violations(&self) -> Vec<String> {
        let world = self.read();
        let unanswered = world.interactions.iter().filter(|interaction| !interaction.is_acknowledged());
        let unanswered =
            unanswered.map(|interaction| format!("no answer to {} ({})", interaction.label, interaction.id));
        world.violations.iter().cloned().chain(unanswered).collect()
    }

    /// The messages that answer an interaction, in the order that they were first sent.
    pub fn answers(&self, interaction: Id) -> Vec<Message> {
        let world = self.read();
        let ids = world.interaction(interaction).into_iter().flat_map(api::Interaction::messages);
        ids.filter_map(|id| world.messages.get(&id).cloned()).collect()
    }

    /// The choices that answered an autocomplete interaction.
    pub fn suggestions(&self, interaction: Id) -> Option<Vec<Value>> {
        self.read().interaction(interaction)?.suggestions.clone()
    }

    /// Every version of every message, from the one at `index` on.
    pub fn history_from(&self, index: usize) -> Vec<Message> {
        self.read().history.get(index..).unwrap_or_default().to_vec()
    }

    pub fn add_person(&self, name: &str) -> Person {
        let id = self.change(|world| {
            let ids = (world.next_id(), world.next_id());
            world.add_user(ids, name, world::permission::MEMBER);
            ids.0
        });
        Person::new(self.clone(), id)
    }

    /// A text channel, or a thread of `parent`.
    pub fn add_channel(&self, parent: Option<Id>) -> Id {
        self.add(parent.map_or(ChannelKind::Text, |parent| ChannelKind::Thread { parent }))
    }

    pub fn add_voice_channel(&self) -> Id {
        self.add(ChannelKind::Voice)
    }

    /// A post in a new forum.
    pub fn add_forum_post(&self) -> Id {
        self.add_channel(Some(self.add(ChannelKind::Forum)))
    }

    /// A DM or a group DM.
    pub fn add_chat(&self, friends: &[Id]) -> Id {
        self.add(ChannelKind::Friends(friends.to_vec()))
    }

    /// Its name is its id, which is the same in every run.
    fn add(&self, kind: ChannelKind) -> Id {
        self.change(|world| {
            world.channels_added += 1;
            let id = GUILD + 1000 + world.channels_added;
            world.channels.push(Channel::new(id, &id.to_string(), kind, GUILD));
            id
        })
    }

    /// Another server that every person is in. Gives its one channel.
    pub fn add_server(&self, has_bot: bool) -> Id {
        self.change(|world| {
            let (guild, id) = (world.next_id(), world.next_id());
            world.channels.push(Channel::new(id, &id.to_string(), ChannelKind::Text, guild));
            if has_bot {
                world.joined.push(guild);
                world.dispatch("GUILD_CREATE", Some(gateway::GUILDS), &wire::guild(world, guild));
            }
            id
        })
    }

    fn read(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.read());
        self.changes.send_replace(());
        result
    }
}
