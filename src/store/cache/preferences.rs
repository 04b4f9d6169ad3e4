//! People's preferences and servers' settings. Those who have chosen nothing take no memory.

use std::hash::Hash;

use dashmap::DashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::matches::{GuildId, Snowflake, UserId};
use crate::players::{Preferences, ServerSettings};
use crate::store::db::connection::Connection;
use crate::store::db::counters;
use crate::store::db::sql::{Sql, Value, json, sql};
use crate::store::db::subject::Subject;
use crate::store::{Store, StoreFailed};
use crate::text::Language;

/// A change that is applied to the stored value, so that two changes to different fields both count.
pub trait Edit<T>: Fn(&mut T) + Copy + Send + Sync + 'static {}
impl<T, F: Fn(&mut T) + Copy + Send + Sync + 'static> Edit<T> for F {}

#[derive(Clone, Copy)]
struct Table {
    select: &'static str,
    upsert: &'static str,
}

const PEOPLE: Table = Table {
    select: "SELECT preferences FROM people WHERE id = $1",
    upsert: "INSERT INTO people (id, preferences) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET preferences = $2",
};
const SERVERS: Table = Table {
    select: "SELECT settings FROM servers WHERE id = $1",
    upsert: "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2",
};

impl Store {
    pub fn preferences(&self, user: UserId) -> Preferences {
        self.cache.preferences.get(&user).map(|chosen| *chosen).unwrap_or_default()
    }

    /// A server's settings. A DM has the defaults.
    pub fn settings(&self, guild: Option<GuildId>) -> ServerSettings {
        let Some(guild) = guild else { return ServerSettings::default() };
        let chosen = self.cache.settings.get(&guild).map(|chosen| *chosen).unwrap_or_default();
        let unstored = self.cache.unstored_languages.get(&guild).map(|noted| noted.0);
        unstored.map_or(chosen, |discord_language| ServerSettings { discord_language, ..chosen })
    }

    pub async fn edit_preferences(
        &self,
        user: UserId,
        cause: Option<Snowflake>,
        edit: impl Edit<Preferences>,
    ) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(edit_row(db, Subject::Person(user), PEOPLE, cause, edit))).await?;
        self.reread_preferences(user, edit).await;
        Ok(())
    }

    pub async fn edit_settings(
        &self,
        guild: GuildId,
        cause: Option<Snowflake>,
        edit: impl Edit<ServerSettings>,
    ) -> Result<(), StoreFailed> {
        self.write(move |db| Box::pin(edit_settings_row(db, guild, cause, edit))).await?;
        self.reread_settings(guild, edit).await;
        Ok(())
    }

    /// Records that a person has acted, and the language that Discord says they have, if it says. If that fails,
    /// their next action tries again.
    pub async fn note_action(&self, user: UserId, language: Option<Language>) {
        let edit = move |chosen: &mut Preferences| {
            (chosen.discord_language, chosen.is_absent) =
                (language.unwrap_or(chosen.discord_language), false);
        };
        let mut edited = self.preferences(user);
        edit(&mut edited);
        if edited != self.preferences(user) && self.is_healthy() {
            let _ = self.edit_preferences(user, None, edit).await;
        }
    }

    pub(in crate::store) async fn reread_preferences(&self, user: UserId, edit: impl Edit<Preferences>) {
        self.reread(&self.cache.preferences, user, PEOPLE, edit).await;
    }

    pub(in crate::store) async fn reread_settings(&self, guild: GuildId, edit: impl Edit<ServerSettings>) {
        self.reread(&self.cache.settings, guild, SERVERS, edit).await;
    }

    /// Puts a row that has just been edited in the cache. Writers hear back in any order, so it is read again, and
    /// cached before anyone else can read. If it cannot be read, the cached one gets the same `edit`.
    async fn reread<K, T>(&self, cache: &DashMap<K, T>, key: K, table: Table, edit: impl Edit<T>)
    where
        K: Copy + Eq + Hash + Into<Value>,
        T: DeserializeOwned + Default,
    {
        let select = Sql { text: table.select, values: vec![key.into()] };
        if let Ok(mut db) = self.poller().await
            && let Ok(row) = select.row(&mut db).await
        {
            match row {
                Some(row) => cache.insert(key, row.json(0)),
                None => cache.remove(&key).map(|(_, old)| old),
            };
        } else {
            edit(&mut cache.entry(key).or_default());
        }
    }
}

/// Marks a person as absent, and says whether they were already.
pub async fn mark_absent(db: &mut Connection, user: UserId) -> sqlx::Result<bool> {
    let before: Preferences = sql!(PEOPLE.select, user).json(db).await?;
    edit_row(db, Subject::Person(user), PEOPLE, None, |chosen: &mut Preferences| chosen.is_absent = true)
        .await?;
    Ok(before.is_absent)
}

pub async fn edit_settings_row(
    db: &mut Connection,
    guild: GuildId,
    cause: Option<Snowflake>,
    edit: impl Edit<ServerSettings>,
) -> sqlx::Result<()> {
    edit_row(db, Subject::Server(guild), SERVERS, cause, edit).await
}

async fn edit_row<T: Serialize + DeserializeOwned + Default>(
    db: &mut Connection,
    subject: Subject,
    Table { select, upsert }: Table,
    cause: Option<Snowflake>,
    edit: impl Edit<T>,
) -> sqlx::Result<()> {
    let [_, id, _] = subject.columns();
    let mut chosen = sql!(select, id).json(db).await?;
    edit(&mut chosen);
    db.changed(subject);
    sql!(upsert, id, json(&chosen)?).run(db).await?;
    counters::note_event(db, cause).await
}
