//! Answers to interactions: their deadline, their one acknowledgement, and who can see them.

use std::time::Duration;

use serde_json::{Value, json};

use super::compose::unknown_message;
use super::limits;
use crate::sandbox::model::{
    ApiError, ApiRequest, EPHEMERAL, Fault, Id, Interaction, Kind, Message, Outcome, World, items, made_at,
    permission, require,
};

const USER_INSTALL_FOLLOW_UPS: usize = 5;
const TOKEN_LIFE: Duration = Duration::from_mins(15);

impl World {
    pub(super) fn callback(&mut self, id: Id, token: &str, request: &ApiRequest) -> Outcome {
        let index = self.by_token(token).filter(|&index| {
            let found = &self.interactions[index];
            found.id == id && !found.is_overdue(self.now())
        });
        let index = index.ok_or_else(|| ApiError::new(404, 10062, "Unknown interaction"))?;
        let interaction = &self.interactions[index];
        if interaction.is_acknowledged {
            return Err(ApiError::new(400, 40060, "Interaction has already been acknowledged."));
        }
        let (callback, data) = (request.body["type"].as_u64().unwrap_or(0), &request.body["data"]);
        require(interaction.allows(callback), "type", "not a legal answer to this interaction")?;

        let (user, source, kind) = (interaction.user, interaction.source, interaction.kind);
        let mut original = source.filter(|_| matches!(callback, 6 | 7));
        let mut shown = None;
        match (callback, original) {
            (4 | 5, _) => {
                let mut blank = self.blank_answer(index, data, request);
                blank.invoked =
                    (kind == Kind::Command).then(|| (user, self.interactions[index].label.clone()));
                original = Some(blank.id);
                if callback == 4 {
                    shown = Some(self.send(blank, data, request, &["users"])?);
                } else {
                    let has_no_other_flag = data["flags"].as_u64().unwrap_or(0) & !EPHEMERAL == 0;
                    require(has_no_other_flag, "flags", "a defer takes only EPHEMERAL")?;
                    self.publish(Message { is_loading: true, ..blank });
                }
            }
            (7, Some(source)) => shown = Some(self.edit(source, data, request)?),
            (8, _) => {
                limits::choices(data)?;
                self.interactions[index].suggestions = Some(items(&data["choices"]).to_vec());
            }
            (9, _) => {
                limits::modal(data)?;
                if let Some(user) = self.user_mut(user) {
                    user.modal = Some((id, data.clone()));
                }
            }
            _ => {}
        }
        self.interactions[index].is_acknowledged = true;
        self.interactions[index].original = original;
        self.awaited.remove(&id).map(|waiter| waiter.send(()));

        let mut response = json!({ "interaction": { "id": id.to_string(), "type": kind as u8 } });
        if let Some(message) = shown {
            response["resource"] = json!({ "type": callback, "message": message });
        }
        Ok(if request.wants_response { response } else { Value::Null })
    }

    /// The first follow-up after a defer edits the loading message, whose visibility it keeps.
    pub(super) fn follow_up(&mut self, token: &str, request: &ApiRequest) -> Outcome {
        let index = self.live_token(token)?;
        let original = self.interactions[index].original.and_then(|id| self.messages.get(&id));
        if let Some(loading) = original.filter(|message| message.is_loading) {
            return self.edit(loading.id, &request.body, request);
        }
        let Interaction { installer, follow_ups, .. } = &self.interactions[index];
        if installer.is_some() && follow_ups.len() >= USER_INSTALL_FOLLOW_UPS {
            let why = "This interaction has hit the maximum number of follow up messages";
            return Err(ApiError::new(400, 40094, why));
        }
        let is_under_a_private_one = original.is_none_or(|message| message.only_for.is_some());
        let mut blank = self.blank_answer(index, &request.body, request);
        blank.follows_a_private_one = is_under_a_private_one && blank.only_for.is_none();
        if blank.follows_a_private_one && self.takes_posts(blank.channel) {
            let was_shut_out = self.interactions[index].bot_permissions == 0;
            let when = if was_shut_out { "let back in, " } else { "" };
            self.violations
                .push(format!("{when}a public follow-up of a private message: {}", request.body["content"]));
        }
        let id = blank.id;
        let sent = self.send(blank, &request.body, request, &["users"])?;
        self.interactions[index].follow_ups.push(id);
        Ok(sent)
    }

    pub(super) fn answer_by_token(&self, token: &str, which: &str) -> Result<Id, ApiError> {
        let interaction = &self.interactions[self.live_token(token)?];
        let found = match which {
            "@original" => interaction.original,
            id => interaction.messages().find(|message| message.to_string() == id),
        };
        found.ok_or_else(unknown_message)
    }

    fn blank_answer(&mut self, index: usize, body: &Value, request: &ApiRequest) -> Message {
        let Interaction { user, channel, installer, .. } = self.interactions[index];
        let is_hidden = installer.is_some()
            && self.guild_of(channel).is_some()
            && self.user(user).is_some_and(|user| user.permissions & permission::EXTERNAL_APPS == 0);
        let is_asked = body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0;
        let is_ephemeral = is_asked || is_hidden || request.fault == Some(Fault::ForcedEphemeral);
        Message { only_for: is_ephemeral.then_some(user), installer, ..self.blank(channel) }
    }

    fn by_token(&self, token: &str) -> Option<usize> {
        self.interactions.iter().rposition(|interaction| interaction.token == token)
    }

    fn live_token(&self, token: &str) -> Result<usize, ApiError> {
        let index = self.by_token(token).filter(|&index| self.interactions[index].is_acknowledged);
        let index = index.ok_or_else(|| ApiError::new(404, 10015, "Unknown Webhook"))?;
        let interaction = &self.interactions[index];
        if interaction.has_lapsed || self.now() > made_at(interaction.id) + TOKEN_LIFE {
            return Err(ApiError::new(401, 50027, "Invalid Webhook Token"));
        }
        Ok(index)
    }
}
