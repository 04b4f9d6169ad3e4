use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::sync::watch;

use super::model::{Channel, ChannelKind, Exchange, GUILD, Id, Interaction, Message, World};

/// A handle on one running stand-in. It holds one server, with Ane, Ben and Cleo, who moderates.
/// Ane also has the app on her own account, and a DM with Ben.
#[derive(Clone)]
pub struct StandIn {
    pub(super) world: Arc<Mutex<World>>,
    pub(super) changes: watch::Sender<()>,
    pub(super) address: SocketAddr,
}

impl StandIn {
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn token(&self) -> String {
        self.read().token.clone()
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

    pub fn channel_name(&self, channel: Id) -> Option<String> {
        Some(self.read().channel(channel)?.name.clone())
    }

    /// After how many quiet minutes a thread is archived.
    pub fn archived_after(&self, thread: Id) -> Option<u64> {
        Some(self.read().channel(thread)?.archived_after)
    }

    /// How often the bot has logged in. To resume is not to log in.
    pub fn logins(&self) -> usize {
        self.read().identifies.len()
    }

    pub fn server_of(&self, channel: Id) -> Option<Id> {
        self.read().guild_of(channel)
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
        self.change(|world| world.clock.skipped_to += span);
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
        let unanswered = world.interactions.iter().filter(|interaction| !interaction.is_acknowledged);
        let unanswered =
            unanswered.map(|interaction| format!("no answer to {} ({})", interaction.label, interaction.id));
        world.violations.iter().cloned().chain(unanswered).collect()
    }

    /// The messages that answer an interaction, in the order that they were first sent. One that has been removed
    /// is as it last was.
    pub fn answers(&self, interaction: Id) -> Vec<Message> {
        let world = self.read();
        let ids = world.interaction(interaction).into_iter().flat_map(Interaction::messages);
        let last_version =
            |id| world.messages.get(&id).or_else(|| world.history.iter().rfind(|old| old.id == id));
        ids.filter_map(last_version).cloned().collect()
    }

    /// The choices that answered an autocomplete interaction.
    pub fn suggestions(&self, interaction: Id) -> Option<Vec<Value>> {
        self.read().interaction(interaction)?.suggestions.clone()
    }

    /// Every version of every message, from the one at `index` on.
    pub fn history_from(&self, index: usize) -> Vec<Message> {
        self.read().history.get(index..).unwrap_or_default().to_vec()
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

    /// Adds a channel. Its name is its id, which is the same in every run.
    pub(super) fn add(&self, kind: ChannelKind) -> Id {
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
                world.join(guild);
            }
            id
        })
    }

    pub(super) fn read(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.read());
        self.changes.send_replace(());
        result
    }
}
