//! One person's part in a stored match, for Export to give them and for Delete to remove.
//!
//! This works on the JSON, so it needs no replay of the shots, and takes a body that is no longer a legal match.

use serde_json::Value;

use super::UserId;
use super::player::ERASED;

const SIDES: [&str; 2] = ["host", "guest"];

fn parse(body: &str) -> Option<Value> {
    serde_json::from_str(body).ok().filter(Value::is_object)
}

/// Whether the match has a thread, whose title names its players.
pub fn has_thread(body: &str) -> bool {
    parse(body).is_some_and(|record| record["thread"].is_number())
}

/// The body with no trace of who `person` was. What is not JSON cannot be searched, so all of it goes.
pub fn record_without(body: &str, person: UserId) -> String {
    let Some(mut record) = parse(body) else { return String::new() };
    for (side, erased) in SIDES.into_iter().zip(ERASED) {
        if record[side]["id"] == person.0 {
            (record[side]["id"], record[side]["name"]) = (erased.into(), "".into());
        }
    }
    record.to_string()
}

/// What `person` may know of it. Until the ending shows both fleets, the other side is only a name.
pub fn record_for(body: &str, person: UserId) -> Option<Value> {
    let mut record = parse(body)?;
    if !record["ending"].is_string() {
        for side in SIDES {
            if let Some(other) =
                record[side].as_object_mut().filter(|each| each.get("id") != Some(&person.0.into()))
            {
                other.retain(|field, _| field == "id" || field == "name");
            }
        }
        // The seed would tell where the computer is going to fire.
        record["computer"].as_object_mut().map(|computer| computer.remove("seed"));
    }
    Some(record)
}
