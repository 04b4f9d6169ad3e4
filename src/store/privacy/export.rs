//! All that is stored about one person.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::matches::{Private, UserId, record_for};
use crate::store::db::sql::{PAGE, Row, sql};
use crate::store::matches::deliveries::watched_by;
use crate::store::{Store, StoreFailed};

/// A file is closed this far short of its limit: more than one match, and all that the compressor holds back.
const HEADROOM: usize = 500_000;

/// One JSON document, or several that share the matches. Each is compressed as it is written, so that it never takes
/// much more memory than its file.
pub struct Export {
    pub gzips: Vec<Vec<u8>>,
}

impl Export {
    /// The text, if it is one document of fewer bytes than `limit`.
    pub fn text(&self, limit: usize) -> Option<Vec<u8>> {
        let [gzip] = &self.gzips[..] else { return None };
        let unpack = || GzDecoder::new(&gzip[..]).take(limit as u64);
        let length = usize::try_from(io::copy(&mut unpack(), &mut io::sink()).ok()?).ok()?;
        let mut text = Vec::with_capacity(Some(length).filter(|&length| length < limit)?);
        unpack().read_to_end(&mut text).ok().map(|_| text)
    }
}

/// An export that is being written.
struct Files {
    person: UserId,
    limit: usize,
    closed: Vec<Vec<u8>>,
    open: GzEncoder<Vec<u8>>,
    has_a_match: bool,
}

impl Files {
    /// Begins a document with these fields. The matches are one more, with a line each.
    fn begin(fields: &Value) -> io::Result<GzEncoder<Vec<u8>>> {
        let (mut file, text) =
            (GzEncoder::new(Vec::new(), Compression::fast()), serde_json::to_string_pretty(fields)?);
        write!(file, "{},\n  \"matches\": [", text.strip_suffix("\n}").unwrap_or(&text)).map(|()| file)
    }

    fn close(mut file: GzEncoder<Vec<u8>>) -> io::Result<Vec<u8>> {
        file.write_all(b"\n  ]\n}\n").and_then(|()| file.finish())
    }

    fn with_matches(mut self, rows: &[Row]) -> io::Result<Self> {
        for row in rows {
            if self.open.get_ref().len() + HEADROOM > self.limit {
                let next = Self::begin(&json!({ "id": self.person.to_string() }))?;
                self.closed.push(Self::close(std::mem::replace(&mut self.open, next))?);
                self.has_a_match = false;
            }
            let record = record_for(row.text(2), self.person);
            // Until it is over, the time of its last save would tell what the opponent is doing.
            let saved_at =
                record.as_ref().filter(|record| record["ending"].is_string()).map(|_| row.unsigned(1));
            let mut entry = json!({ "number": row.unsigned(0), "saved_at": saved_at, "match": record });
            quote_ids(&mut entry);
            let comma = if std::mem::replace(&mut self.has_a_match, true) { "," } else { "" };
            self.open.write_all(format!("{comma}\n    {entry}").as_bytes())?;
        }
        Ok(self)
    }
}

impl Store {
    /// A person's data, with their own live fleets and no one else's. Guild 0 is everywhere outside servers.
    /// No file has more than `limit` bytes.
    pub async fn export(&self, person: UserId, limit: usize) -> Result<Private<Export>, StoreFailed> {
        let select = "
            SELECT id, saved_at, body FROM seats JOIN matches ON id = match_id
            WHERE person = $1 AND match_id > $2 ORDER BY match_id LIMIT $3";
        let open = Files::begin(&self.records_of(person).await?).map_err(|_| StoreFailed)?;
        let (mut files, mut after) =
            (Files { person, limit, closed: Vec::new(), open, has_a_match: false }, 0_u64);
        loop {
            let rows = self.rows(sql!(select, person, after, PAGE / 10)).await?;
            let Some(last) = rows.last() else { break };
            after = last.unsigned(0);
            let writing = tokio::task::spawn_blocking(move || files.with_matches(&rows).ok());
            files = writing.await.ok().flatten().ok_or(StoreFailed)?;
        }
        files.closed.push(Files::close(files.open).map_err(|_| StoreFailed)?);
        Ok(Private::new(person, Export { gzips: files.closed }))
    }

    /// All but their matches.
    async fn records_of(&self, person: UserId) -> Result<Value, StoreFailed> {
        let preferences = self.rows(sql!("SELECT preferences FROM people WHERE id = $1", person)).await?;
        let standings =
            self.rows(sql!("SELECT guild, standing FROM standings WHERE person = $1", person)).await?;
        let rivalries = self
            .rows(sql!("SELECT guild, opponent, rivalry FROM rivalries WHERE person = $1", person))
            .await?;
        let watching = self.rows(watched_by(person, None)).await?;
        let attempts = "SELECT guild, day, attempt FROM daily_attempts WHERE person = $1 ORDER BY guild, day";
        let attempts = self.rows(sql!(attempts, person)).await?;
        let records =
            self.rows(sql!("SELECT guild, record FROM daily_records WHERE person = $1", person)).await?;
        let marks = self.rows(sql!("SELECT guild, day FROM daily_marks WHERE person = $1", person)).await?;
        let seasons = "SELECT guild, season, standing FROM season_standings WHERE person = $1";
        let seasons = self.rows(sql!(seasons, person)).await?;
        let bans = self.rows(sql!("SELECT guild FROM bans WHERE person = $1", person)).await?;
        let alerts = self.rows(sql!("SELECT guild, told_at FROM alerts WHERE person = $1", person)).await?;
        let alert = |row: &Row| json!({ "guild": row.unsigned(0), "told_at": row.unsigned(1) });
        let season = |row: &Row| json!({ "guild": row.unsigned(0), "season": row.number(1), "standing": row.json::<Value>(2) });
        let attempt = |row: &Row| json!({ "guild": row.unsigned(0), "day": row.number(1), "attempt": row.json::<Value>(2) });
        let record = |row: &Row| json!({ "guild": row.unsigned(0), "record": row.json::<Value>(1) });
        let mark = |row: &Row| json!({ "guild": row.unsigned(0), "day": row.number(1) });
        let standing = |row: &Row| json!({ "guild": row.unsigned(0), "standing": row.json::<Value>(1) });
        let rivalry = |row: &Row| json!({ "guild": row.unsigned(0), "opponent": row.unsigned(1), "rivalry": row.json::<Value>(2) });
        let mut data = json!({
            "id": person,
            "preferences": preferences.first().map(|row| row.json::<Value>(0)),
            "standings": standings.iter().map(standing).collect::<Value>(),
            "rivalries": rivalries.iter().map(rivalry).collect::<Value>(),
            "watching": watching.iter().map(|row| row.unsigned(0)).collect::<Value>(),
            "daily_attempts": attempts.iter().map(attempt).collect::<Value>(),
            "daily_records": records.iter().map(record).collect::<Value>(),
            "daily_marks": marks.iter().map(mark).collect::<Value>(),
            "seasons": seasons.iter().map(season).collect::<Value>(),
            "tournaments": self.tournaments_of(person).await?,
            "champion_roles": self.roles_of(person).await?,
            "crews": self.crews_of(person).await?,
            "challenge_alerts": alerts.iter().map(alert).collect::<Value>(),
            "banned_in": bans.iter().map(|row| row.unsigned(0)).collect::<Value>(),
        });
        quote_ids(&mut data);
        Ok(data)
    }
}

/// Turns ids into strings, as many readers of JSON would round a number so long.
fn quote_ids(value: &mut Value) {
    match value {
        Value::Number(number) if number.as_u64().is_some_and(|number| number >> f64::MANTISSA_DIGITS > 0) => {
            *value = number.to_string().into();
        }
        Value::Array(values) => values.iter_mut().for_each(quote_ids),
        Value::Object(fields) => fields.values_mut().for_each(quote_ids),
        _ => {}
    }
}
