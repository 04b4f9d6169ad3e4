//! Registers the commands, and compares them with those that Discord has.

use reqwest::Response;
use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};

use super::{ConnectError, Login};
use crate::discord::api::{ApiError, code, get, with_body};
use crate::discord::input::slash_commands;

/// Whether it is the command that launches an Activity, which is Discord's to make and not the bot's to remove.
fn is_entry_point(command: &Value) -> bool {
    command["type"] == 4
}

impl Login {
    /// Replaces the application's commands with this version's. The response lists them.
    pub(in crate::discord) async fn register(&self) -> Result<Response, ConnectError> {
        let route = Route::Commands { application_id: self.application.id };
        let mut commands = self.own_commands();
        let registering = async {
            match self.transport.ask(with_body(LightMethod::Put, route, &commands)).await {
                Err(failure) if failure.has_code(code::ENTRY_POINT_LEFT_OUT) => {
                    commands.extend(self.registered().await?.into_iter().filter(is_entry_point));
                    self.transport.ask(with_body(LightMethod::Put, route, &commands)).await
                }
                outcome => outcome,
            }
        };
        registering.await.map_err(|failure| {
            self.failed("register the commands, by PUT /applications/{id}/commands", &failure)
        })
    }

    /// How the registered commands differ from this version's. `None` if none is registered.
    pub(in crate::discord) async fn command_differences(&self) -> Result<Option<Vec<String>>, ConnectError> {
        let mut theirs = self.registered().await.map_err(|failure| {
            self.failed("list the commands, by GET /applications/{id}/commands", &failure)
        })?;
        theirs.retain(|command| !is_entry_point(command));
        if theirs.is_empty() {
            return Ok(None);
        }
        let name = |command: &Value| command["name"].as_str().unwrap_or("").to_owned();
        let mut differences = Vec::new();
        for own in self.own_commands() {
            let is_same = |each: &mut Value| each["name"] == own["name"] && each["type"] == own["type"];
            match theirs.extract_if(.., is_same).last() {
                None => differences.push(format!("{} is missing", name(&own))),
                Some(registered) if agrees(&own, &registered) => {}
                Some(_) => differences.push(format!("{} differs", name(&own))),
            }
        }
        differences.extend(theirs.iter().map(|command| format!("{} is not this version's", name(command))));
        Ok(Some(differences))
    }

    fn own_commands(&self) -> Vec<Value> {
        slash_commands(self.application.has_user_installs()).iter().map(|command| json!(command)).collect()
    }

    async fn registered(&self) -> Result<Vec<Value>, ApiError> {
        let request = get(Route::Commands { application_id: self.application.id });
        self.transport.ask_for(request.params(Some(vec![("with_localizations", "true".to_owned())]))).await
    }
}

/// Whether Discord has what was sent. It adds fields of its own, and leaves out those that are empty or false.
fn agrees(sent: &Value, stored: &Value) -> bool {
    match sent {
        Value::Object(fields) => fields.iter().all(|(name, field)| agrees(field, &stored[name])),
        Value::Array(items) => {
            let stored = stored.as_array().map_or(&[][..], Vec::as_slice);
            items.len() == stored.len() && items.iter().zip(stored).all(|(sent, stored)| agrees(sent, stored))
        }
        Value::Number(number) => number.as_f64() == stored.as_f64(),
        _ => sent == stored || stored.is_null() && (sent == false || sent == ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_discord_adds_or_leaves_out_is_no_difference_and_a_change_is() {
        let sent = json!({ "name": "a", "nsfw": false, "name_localizations": {}, "options": [{ "min_value": 6, "choices": [] }] });
        let stored = json!({ "name": "a", "version": "1", "name_localizations": null, "options": [{ "min_value": 6.0 }] });
        assert!(agrees(&sent, &stored));
        for (field, value) in [("name", json!("b")), ("nsfw", json!(true)), ("options", json!([]))] {
            let mut changed = stored.clone();
            changed[field] = value;
            assert!(!agrees(&sent, &changed), "{field}");
        }
    }
}
