//! Finding tournaments, and how far each has been shown.

use crate::matches::{ChannelId, Snowflake, Timestamp, TournamentId};
use crate::store::db::sql::{PAGE, Sql, sql};
use crate::store::{Shards, Store, StoreFailed};
use crate::tournaments::Tournament;

pub struct StoredTournament {
    pub state: Tournament,
    pub version: u64,
    /// Its message, in whatever form it was saved. It is empty if none is known.
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TournamentWork {
    /// It is to start or end, or has a match to start or call off.
    Advance(TournamentId),
    /// Its message is behind.
    Show(TournamentId),
}

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<StoredTournament>, StoreFailed> {
        self.one_tournament(sql!("SELECT body, version, message FROM tournaments WHERE id = $1", id)).await
    }

    /// The one that is going on in a channel, or else the last that was.
    pub async fn tournament_in(&self, channel: ChannelId) -> Result<Option<StoredTournament>, StoreFailed> {
        let select = "
            SELECT body, version, message FROM tournaments WHERE channel = $1
            ORDER BY occupies IS NULL, id DESC LIMIT 1";
        self.one_tournament(sql!(select, channel)).await
    }

    /// A page of what is to be done on these shards. One whose message is not yet known is left alone unless it is older than
    /// `answered_before`, as the answer that created it may be on its way.
    pub async fn tournament_work(
        &self,
        own: Shards,
        now: Timestamp,
        answered_before: Snowflake,
    ) -> Result<Vec<TournamentWork>, StoreFailed> {
        let select = "
            SELECT id, is_behind FROM (
                SELECT id, guild, CAST(0 AS BIGINT) AS is_behind FROM tournaments WHERE due_at <= $1
                UNION ALL SELECT id, guild, 1 FROM tournaments WHERE shown < version AND (message <> '' OR id < $2)
            ) AS work WHERE (guild >> 22) % $3 BETWEEN $4 AND $5 ORDER BY is_behind, id LIMIT $6";
        let rows =
            self.rows(sql!(select, now, answered_before, own.total, own.first, own.last, PAGE)).await?;
        let work = rows.iter().map(|row| {
            let kind = if row.unsigned(1) == 0 { TournamentWork::Advance } else { TournamentWork::Show };
            kind(TournamentId(row.unsigned(0)))
        });
        Ok(work.collect())
    }

    /// Records a tournament's message, and the version that it shows. With `None`, nothing more is to be shown.
    pub async fn note_shown(
        &self,
        id: TournamentId,
        message: String,
        version: Option<u64>,
    ) -> Result<(), StoreFailed> {
        let update = "UPDATE tournaments SET message = $2, shown = $3 WHERE id = $1 AND shown IS NOT NULL";
        let update = sql!(update, id, message, version);
        self.write(move |db| Box::pin(update.clone().run(db))).await.map(drop)
    }

    async fn one_tournament(&self, select: Sql) -> Result<Option<StoredTournament>, StoreFailed> {
        Ok(self.rows(select).await?.pop().and_then(|row| {
            let state = Tournament::from_record(row.text(0))?;
            Some(StoredTournament { state, version: row.unsigned(1), message: row.text(2).to_owned() })
        }))
    }
}
