//! Finding tournaments, and how far each has been shown.

use std::time::Duration;

use crate::matches::{ChannelId, GuildId, Snowflake, Timestamp, TournamentId};
use crate::store::db::sql::{Row, Sql, sql};
use crate::store::{Shards, Store, StoreFailed};
use crate::tournaments::{Moment, Tournament};

/// A tournament is ticked once it is owed this much time, so that its message has the new one.
const OWED_TIME_SHOWN: Duration = Duration::from_secs(10);

pub struct StoredTournament {
    pub state: Tournament,
    pub version: u64,
    /// Its message, in whatever form it was saved. It is empty if none is known.
    pub message: String,
}

pub struct TournamentWork {
    /// Those that are to start or end, have a match to start or call off, or are owed time.
    pub to_advance: Vec<TournamentId>,
    /// The oldest in each channel whose message is behind.
    pub to_show: Vec<(ChannelId, TournamentId)>,
    /// The earliest time at which any replica has one of those to start or end.
    pub first_due: Option<Timestamp>,
    /// When there will be more, if nothing changes.
    pub next: Option<Timestamp>,
}

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<StoredTournament>, StoreFailed> {
        self.one_tournament(sql!("SELECT body, version, message FROM tournaments WHERE id = $1", id)).await
    }

    /// The one that is going on in a channel, or else the last that was.
    pub async fn tournament_in(&self, channel: ChannelId) -> Result<Option<StoredTournament>, StoreFailed> {
        let select = "
            SELECT body, version, message FROM tournaments WHERE id = COALESCE(
                (SELECT id FROM tournaments WHERE occupies = $1),
                (SELECT id FROM tournaments WHERE channel = $1 ORDER BY channel DESC, id DESC LIMIT 1)
            )";
        self.one_tournament(sql!(select, channel)).await
    }

    /// What is to be done on these shards. One whose message is not yet known is left alone until it is
    /// `answer_wait` old, as the answer that created it may be on its way.
    pub async fn tournament_work(
        &self,
        own: Shards,
        Moment { time: now, epoch }: Moment,
        are_clocks_running: bool,
        answer_wait: Duration,
    ) -> Result<TournamentWork, StoreFailed> {
        let (db, answered_before) = (&mut *self.reader().await?, Snowflake::at(now - answer_wait));
        let select = "
            SELECT id FROM tournaments
            WHERE due_at IS NOT NULL AND (due_at <= $1 OR epoch < $5) AND (guild >> 22) % $2 BETWEEN $3 AND $4";
        // While the clocks are stopped, what it is owed is still growing.
        let owed_before = if are_clocks_running { epoch - OWED_TIME_SHOWN } else { Timestamp(0) };
        let due = sql!(select, now, own.total, own.first, own.last, owed_before).rows(db).await?;
        // The sum keeps the planner from the index of channels, which holds every tournament there has been.
        let select = "
            SELECT MIN(id), channel + 0 FROM tournaments
            WHERE shown < version AND (message <> '' OR id < $1) AND (guild >> 22) % $2 BETWEEN $3 AND $4 GROUP BY 2";
        let behind = sql!(select, answered_before, own.total, own.first, own.last).rows(db).await?;
        let first_due =
            sql!("SELECT MIN(due_at) FROM tournaments WHERE due_at > 0").number(db).await?.map(Timestamp);
        // Nothing says when the clocks start again, so it looks for owed time this often.
        let next_due = first_due.map(|due| {
            Some(due).filter(|&due| due > now).unwrap_or(now + OWED_TIME_SHOWN).min(now + OWED_TIME_SHOWN)
        });
        let select = "SELECT MIN(id) FROM tournaments WHERE shown < version AND message = '' AND id >= $1";
        let unanswered = sql!(select, answered_before).number(db).await?;
        let answer_due = unanswered.map(|id| Snowflake(id).time() + answer_wait);
        let id = |row: &Row| TournamentId(row.unsigned(0));
        Ok(TournamentWork {
            to_advance: due.iter().map(id).collect(),
            to_show: behind.iter().map(|row| (ChannelId(row.unsigned(1)), id(row))).collect(),
            first_due,
            next: next_due.into_iter().chain(answer_due).min(),
        })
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
        self.write_tournament(move |db| Box::pin(update.clone().run(db))).await.map(drop)
    }

    /// Has the message of each of a server's live tournaments edited, or only of this channel's. An edit finds out
    /// whether the channel is still there.
    pub async fn recheck_tournaments(
        &self,
        guild: GuildId,
        only_in: Option<ChannelId>,
    ) -> Result<(), StoreFailed> {
        let select = "SELECT id FROM tournaments WHERE occupies > 0 AND guild + 0 = $1 AND occupies = COALESCE($2, occupies)";
        for row in self.rows(sql!(select, guild, only_in)).await? {
            let update = sql!("UPDATE tournaments SET version = version + 1 WHERE id = $1", row.number(0));
            self.write_tournament(move |db| Box::pin(update.clone().run(db))).await?;
        }
        Ok(())
    }

    async fn one_tournament(&self, select: Sql) -> Result<Option<StoredTournament>, StoreFailed> {
        Ok(self.rows(select).await?.pop().and_then(|row| {
            let state = Tournament::from_record(row.text(0))?;
            Some(StoredTournament { state, version: row.unsigned(1), message: row.text(2).to_owned() })
        }))
    }
}
