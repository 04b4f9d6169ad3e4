//! What Delete and age take out of these tables.

use std::time::Duration;

use super::rows;
use crate::matches::{Timestamp, UserId};
use crate::store::db::connection::Connection;
use crate::store::db::sql::{PAGE, sql};
use crate::store::{Store, StoreFailed};

/// How long a puzzle and its attempts outlast their day. Records stay.
const KEPT_FOR: Duration = Duration::from_hours(7 * 24);

/// Leaves only a mark for each puzzle of today's that they have fired at.
pub async fn erase_person(db: &mut Connection, person: UserId, now: Timestamp) -> sqlx::Result<()> {
    let select = "
        SELECT guild, day, ends_at, attempt FROM daily_attempts JOIN daily_puzzles USING (guild, day)
        WHERE person = $1 AND ends_at > $2";
    for row in sql!(select, person, now).rows(db).await? {
        if !rows::read_attempt(row.text(3)).is_ok_and(|attempt| attempt.cells().is_empty()) {
            let insert = "INSERT INTO daily_marks (person, guild, day, ends_at) VALUES ($1, $2, $3, $4)";
            sql!(insert, person, row.number(0), row.number(1), row.number(2)).run(db).await?;
        }
    }
    sql!("DELETE FROM daily_attempts WHERE person = $1", person).run(db).await?;
    sql!("DELETE FROM daily_records WHERE person = $1", person).run(db).await.map(drop)
}

impl Store {
    /// Deletes the marks whose day is over, and old puzzles. It writes nothing while there are none.
    pub async fn forget_old_days(&self, now: Timestamp) -> Result<(), StoreFailed> {
        if !self.rows(sql!("SELECT 1 FROM daily_marks WHERE ends_at <= $1 LIMIT 1", now)).await?.is_empty() {
            self.write(move |db| Box::pin(sql!("DELETE FROM daily_marks WHERE ends_at <= $1", now).run(db)))
                .await?;
            self.checkpoint().await;
        }
        let select = "
            SELECT guild, day FROM daily_puzzles AS old WHERE ends_at < $1
            AND NOT EXISTS (SELECT 1 FROM daily_posts WHERE guild = old.guild AND day = old.day) LIMIT $2";
        let cutoff = Timestamp(now.since(Timestamp(0) + KEPT_FOR).as_secs() * 1000);
        for row in self.rows(sql!(select, cutoff, PAGE)).await? {
            let (guild, day) = (row.number(0), row.number(1));
            let deleting = self.write(move |db| {
                Box::pin(async move {
                    sql!("DELETE FROM daily_attempts WHERE guild = $1 AND day = $2", guild, day)
                        .run(db)
                        .await?;
                    sql!("DELETE FROM daily_puzzles WHERE guild = $1 AND day = $2", guild, day).run(db).await
                })
            });
            deleting.await?;
        }
        Ok(())
    }
}
