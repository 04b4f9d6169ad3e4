//! The champion's role: which it is, who is to have it, and whom the bot has given it to.

use serde_json::{Value, json};

use crate::matches::{ChannelId, GuildId, RoleId, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::{Row, Sql, sql};
use crate::store::{Shards, Store, StoreFailed};

#[derive(Default)]
pub struct ChampionRole {
    pub role: Option<RoleId>,
    /// `None` once they have deleted their data.
    pub set_by: Option<UserId>,
    pub winner: Option<UserId>,
    /// That of the winner's event.
    pub channel: Option<ChannelId>,
    /// It goes up with each change that Discord is to follow.
    pub version: u64,
    /// Whether a manager has been told that the role could not be passed on.
    pub is_told: bool,
}

impl Store {
    pub async fn champion_role(&self, guild: GuildId) -> Result<ChampionRole, StoreFailed> {
        let select =
            "SELECT role, set_by, winner, channel, version, is_told FROM champion_roles WHERE guild = $1";
        let read = |row: &Row| {
            let id = |column| row.number(column).map(i64::cast_unsigned);
            ChampionRole {
                role: id(0).map(RoleId),
                set_by: id(1).map(UserId),
                winner: id(2).map(UserId),
                channel: id(3).map(ChannelId),
                version: row.unsigned(4),
                is_told: row.unsigned(5) == 1,
            }
        };
        Ok(self.rows(sql!(select, guild)).await?.first().map(read).unwrap_or_default())
    }

    pub async fn set_champion_role(
        &self,
        guild: GuildId,
        role: Option<RoleId>,
        by: UserId,
    ) -> Result<(), StoreFailed> {
        let upsert = "
            INSERT INTO champion_roles (guild, role, set_by, version, done, is_told) VALUES ($1, $2, $3, 0, 0, 0)
            ON CONFLICT (guild) DO UPDATE SET role = $2, set_by = $3, version = champion_roles.version + 1, is_told = 0";
        self.write_role(sql!(upsert, guild, role, role.map(|_| by))).await
    }

    /// The servers of these shards whose roles are behind.
    pub async fn roles_to_pass(&self, own: Shards) -> Result<Vec<GuildId>, StoreFailed> {
        let select =
            "SELECT guild FROM champion_roles WHERE done < version AND (guild >> 22) % $1 BETWEEN $2 AND $3";
        let rows = self.rows(sql!(select, own.total, own.first, own.last)).await?;
        Ok(rows.iter().map(|row| GuildId(row.unsigned(0))).collect())
    }

    pub async fn role_holders(&self, guild: GuildId) -> Result<Vec<(UserId, RoleId)>, StoreFailed> {
        let rows = self.rows(sql!("SELECT person, role FROM role_holders WHERE guild = $1", guild)).await?;
        Ok(rows.iter().map(|row| (UserId(row.unsigned(0)), RoleId(row.unsigned(1)))).collect())
    }

    /// Call it before the role is given, and after it is taken, so that a crash between never leaves it with them.
    pub async fn note_holder(
        &self,
        guild: GuildId,
        (person, role): (UserId, RoleId),
        has_it: bool,
    ) -> Result<(), StoreFailed> {
        let change = if has_it {
            "INSERT INTO role_holders (guild, person, role, is_erased) VALUES ($1, $2, $3, 0) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM role_holders WHERE guild = $1 AND person = $2 AND role = $3"
        };
        self.write_role(sql!(change, guild, person, role)).await
    }

    /// Records that Discord has followed this version, or has refused to. Those who have deleted their data are then
    /// forgotten either way.
    pub async fn note_role_passed(
        &self,
        guild: GuildId,
        version: u64,
        is_told: bool,
    ) -> Result<(), StoreFailed> {
        let update = "UPDATE champion_roles SET done = $2, is_told = $3 WHERE guild = $1 AND version = $2";
        let forget = "
            DELETE FROM role_holders
            WHERE guild = $1 AND is_erased = 1 AND EXISTS (SELECT 1 FROM champion_roles WHERE guild = $1 AND version = $2)";
        self.write_role(sql!(forget, guild, version)).await?;
        self.write_role(sql!(update, guild, version, u32::from(is_told))).await
    }

    pub(in crate::store) async fn roles_of(&self, person: UserId) -> Result<Value, StoreFailed> {
        let select = "
            SELECT guild, role, 'chose' FROM champion_roles WHERE set_by = $1
            UNION ALL SELECT guild, role, 'won' FROM champion_roles WHERE winner = $1
            UNION ALL SELECT guild, role, 'holds' FROM role_holders WHERE person = $1";
        let entry =
            |row: &Row| json!({ "guild": row.unsigned(0), "role": row.number(1), "part": row.text(2) });
        Ok(self.rows(sql!(select, person)).await?.iter().map(entry).collect())
    }

    async fn write_role(&self, change: Sql) -> Result<(), StoreFailed> {
        self.write_tournament(move |db| Box::pin(change.clone().run(db))).await.map(drop)
    }
}

/// Owes the role, if the server has ever had one, to the winner of a title.
pub async fn owe(
    db: &mut Connection,
    guild: GuildId,
    winner: UserId,
    channel: ChannelId,
) -> sqlx::Result<()> {
    let update =
        "UPDATE champion_roles SET winner = $2, channel = $3, version = version + 1 WHERE guild = $1";
    sql!(update, guild, winner, channel).run(db).await.map(drop)
}

/// Forgets a person, but for a role that the bot gave them, which is first to be taken back.
pub async fn erase(db: &mut Connection, person: UserId) -> sqlx::Result<()> {
    for change in [
        "UPDATE champion_roles SET set_by = NULL WHERE set_by = $1",
        "UPDATE champion_roles SET winner = NULLIF(winner, $1), version = version + 1
            WHERE winner = $1 OR guild IN (SELECT guild FROM role_holders WHERE person = $1)",
        "UPDATE role_holders SET is_erased = 1 WHERE person = $1",
    ] {
        sql!(change, person).run(db).await?;
    }
    Ok(())
}
