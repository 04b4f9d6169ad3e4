//! All that is stored about one person.

use serde_json::{Value, json};

use super::deliveries::watched_by;
use super::sql::{PAGE, Row, sql};
use super::{Store, StoreFailed};
use crate::matches::{Private, UserId, record_for};

impl Store {
    /// A person's data, with their own live fleets and no one else's. Guild 0 is everywhere outside servers.
    pub async fn export(&self, person: UserId) -> Result<Private<Value>, StoreFailed> {
        let select = "
            SELECT id, saved_at, body FROM seats JOIN matches ON id = match_id
            WHERE person = $1 AND match_id > $2 ORDER BY match_id LIMIT $3";
        let (mut matches, mut after) = (Vec::new(), 0_u64);
        loop {
            let rows = self.rows(sql!(select, person, after, PAGE)).await?;
            let Some(last) = rows.last() else { break };
            after = last.unsigned(0);
            let entry = |row: &Row| json!({ "number": row.unsigned(0), "saved_at": row.unsigned(1), "match": record_for(row.text(2), person) });
            matches.extend(rows.iter().map(entry));
        }
        let preferences = self.rows(sql!("SELECT preferences FROM people WHERE id = $1", person)).await?;
        let standings =
            self.rows(sql!("SELECT guild, standing FROM standings WHERE person = $1", person)).await?;
        let rivalries = self
            .rows(sql!("SELECT guild, opponent, rivalry FROM rivalries WHERE person = $1", person))
            .await?;
        let watching = self.rows(watched_by(person, None)).await?;
        let standing = |row: &Row| json!({ "guild": row.unsigned(0), "standing": row.json::<Value>(1) });
        let rivalry = |row: &Row| json!({ "guild": row.unsigned(0), "opponent": row.unsigned(1), "rivalry": row.json::<Value>(2) });
        let mut data = json!({
            "id": person,
            "preferences": preferences.first().map(|row| row.json::<Value>(0)),
            "standings": standings.iter().map(standing).collect::<Value>(),
            "rivalries": rivalries.iter().map(rivalry).collect::<Value>(),
            "watching": watching.iter().map(|row| row.unsigned(0)).collect::<Value>(),
            "matches": matches,
        });
        quote_ids(&mut data);
        Ok(Private::new(person, data))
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
