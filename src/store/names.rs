//! Keeps a server's tables showing the newest name that the bot has been told for each person.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use crate::matches::{GuildId, Player};
use crate::store::db::connection::Connection;
use crate::store::ratings::standings;
use crate::store::{Store, StoreFailed, tournaments};

/// For this long, the same name costs no read.
const KEPT_FOR: Duration = Duration::from_hours(1);

impl Store {
    /// Remembers a name, and says whether it is news that is to be [saved](Self::save_name).
    pub fn note_name(&self, guild: GuildId, player: &Player) -> bool {
        let (names, key) = (&self.cache.names, (guild, player.id));
        let is_news = names.get(&key).is_none_or(|known| known.0 != player.name);
        if is_news {
            names.insert(key, (Arc::clone(&player.name), Instant::now()));
        }
        is_news
    }

    /// Changes a name where it is stored already. It stores nothing of someone who is in no table.
    pub async fn save_name(&self, guild: GuildId, player: &Player) {
        let saving = async {
            let mut db = self.reader().await?;
            let stored = standings::standing(&mut db, guild, player.id).await?.0.name;
            let is_entrant = !tournaments::live_ones(&mut db, guild, player.id).await?.is_empty();
            drop(db);
            if is_entrant || !stored.is_empty() && *stored != *player.name {
                let player = player.clone();
                self.write_tournament(move |db| Box::pin(rename(db, guild, player.clone()))).await?;
            }
            Ok::<_, StoreFailed>(())
        };
        if saving.await.is_err() {
            self.cache.names.remove(&(guild, player.id));
        }
    }

    /// A first result is stored under the name that its match began with.
    pub(in crate::store) async fn save_newer_name(&self, guild: GuildId, old: &Player) {
        let newer = self.cache.names.get(&(guild, old.id)).map(|known| Arc::clone(&known.0));
        if let Some(name) = newer.filter(|name| *name != old.name) {
            let player = Player { id: old.id, name };
            let _ = self.write_tournament(move |db| Box::pin(rename(db, guild, player.clone()))).await;
        }
    }

    pub fn forget_old_names(&self) {
        self.cache.names.retain(|_, (_, noted_at)| noted_at.elapsed() < KEPT_FOR);
    }
}

async fn rename(db: &mut Connection, guild: GuildId, player: Player) -> sqlx::Result<()> {
    standings::edit(db, (guild, player.id), |standing| standing.name = player.name.to_string()).await?;
    tournaments::change_live_ones(db, guild, player.id, |state| state.rename(&player)).await
}
