//! People's preferences and servers' settings. Those who have chosen nothing take no memory.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::matches::{GuildId, Snowflake, UserId};
use crate::players::{Preferences, ServerSettings};
use crate::store::connection::Connection;
use crate::store::sql::{json, sql};
use crate::store::subject::Subject;
use crate::store::{Store, StoreFailed, counters};
use crate::text::Language;

/// A change that is applied to the stored value, so that two changes to different fields both count.
pub trait Edit<T>: Fn(&mut T) + Copy + Send + Sync + 'static {}
impl<T, F: Fn(&mut T) + Copy + Send + Sync + 'static> Edit<T> for F {}

impl Store {
    pub fn preferences(&self, user: UserId) -> Preferences {
        self.cache.preferences.get(&user).map(|chosen| *chosen).unwrap_or_default()
    }

    /// A server's settings. A DM has the defaults.
    pub fn settings(&self, guild: Option<GuildId>) -> ServerSettings {
        guild.and_then(|guild| self.cache.settings.get(&guild)).map(|chosen| *chosen).unwrap_or_default()
    }

    pub async fn edit_preferences(
        &self,
        user: UserId,
        cause: Option<Snowflake>,
        edit: impl Edit<Preferences>,
    ) -> Result<(), StoreFailed> {
        let statements = [
            "SELECT preferences FROM people WHERE id = $1",
            "INSERT INTO people (id, preferences) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET preferences = $2",
        ];
        self.write(move |db| Box::pin(edit_row(db, Subject::Person(user), statements, cause, edit))).await?;
        edit(&mut self.cache.preferences.entry(user).or_default());
        Ok(())
    }

    pub async fn edit_settings(
        &self,
        guild: GuildId,
        cause: Option<Snowflake>,
        edit: impl Edit<ServerSettings>,
    ) -> Result<(), StoreFailed> {
        let statements = [
            "SELECT settings FROM servers WHERE id = $1",
            "INSERT INTO servers (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET settings = $2",
        ];
        self.write(move |db| Box::pin(edit_row(db, Subject::Server(guild), statements, cause, edit))).await?;
        edit(&mut self.cache.settings.entry(guild).or_default());
        Ok(())
    }

    /// Keeps the language that Discord says a person has. If that fails, their next action tries again.
    pub async fn note_user_language(&self, user: UserId, language: Language) {
        let edit = move |chosen: &mut Preferences| chosen.discord_language = language;
        if self.preferences(user).discord_language != language && self.is_healthy() {
            let _ = self.edit_preferences(user, None, edit).await;
        }
    }

    /// Keeps a server's language. Nothing is stored for one that the bot is not in, where it only replies.
    pub async fn note_guild_language(&self, guild: GuildId, language: Language, is_member: bool) {
        let edit = move |chosen: &mut ServerSettings| chosen.discord_language = language;
        if self.settings(Some(guild)).discord_language == language {
            return;
        }
        if !is_member {
            edit(&mut self.cache.settings.entry(guild).or_default());
        } else if self.is_healthy() {
            let _ = self.edit_settings(guild, None, edit).await;
        }
    }
}

async fn edit_row<T: Serialize + DeserializeOwned + Default>(
    db: &mut Connection,
    subject: Subject,
    [select, upsert]: [&'static str; 2],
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
