//! What a pane asks to do as its person.

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::StandIn;
use crate::sandbox::model::{DEADLINE, Id, text};
use crate::sandbox::slash::bare;

/// Ids travel as strings, because they do not fit a JavaScript number.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    Send { channel: String, text: String },
    Complete { channel: String, text: String },
    Press { message: String, custom_id: String, values: Option<Vec<String>> },
    RunOn { channel: String, command: String, person: String },
    SubmitModal { values: Option<Vec<String>> },
    SetDms { open: bool },
    FillTournament { count: u8 },
}

pub async fn perform(
    State(stand_in): State<StandIn>,
    Path(name): Path<String>,
    Json(action): Json<Action>,
) -> Json<Value> {
    Json(carry_out(&stand_in, &name, action).await.unwrap_or_else(|error| json!({ "error": error })))
}

async fn carry_out(stand_in: &StandIn, name: &str, action: Action) -> Result<Value, String> {
    let person = stand_in.person(name).ok_or("No such person.")?;
    let id = |text: String| text.parse::<Id>().map_err(|_| "Not an id.".to_owned());
    let interaction = match action {
        Action::Send { channel, text } if text.trim_start().starts_with('/') => {
            Some(person.run(id(channel)?, &text)?)
        }
        Action::Send { channel, text } => person.say(id(channel)?, &text, None).map(|_| None)?,
        Action::Press { message, custom_id, values } => {
            Some(person.press(id(message)?, &custom_id, values.as_deref())?)
        }
        Action::RunOn { channel, command, person: target } => {
            Some(person.run_on(id(channel)?, &command, id(target)?)?)
        }
        Action::SubmitModal { values } => person.submit_modal(values.as_deref())?,
        Action::FillTournament { count } => stand_in.fill_tournament(count.into()).map(|()| None)?,
        Action::SetDms { open } => {
            person.set_dms_open(open);
            None
        }
        Action::Complete { channel, text: line } => {
            let completion = person.complete(id(channel)?, &line)?;
            let begun = bare(&completion.typed);
            let fixed = completion.choices.iter().filter(|name| bare(name).starts_with(&begun));
            let mut choices: Vec<_> = fixed.map(|name| json!({ "name": name, "value": name })).collect();
            if let Some(asked) = completion.asked {
                answered(stand_in, asked).await?;
                choices = stand_in.suggestions(asked).unwrap_or_default();
            }
            let written =
                |value: &Value| if value.is_string() { text(value).to_owned() } else { value.to_string() };
            let choices = choices
                .iter()
                .map(|choice| json!({ "name": choice["name"], "value": written(&choice["value"]) }));
            return Ok(json!({ "typed": completion.typed, "choices": choices.collect::<Vec<_>>() }));
        }
    };
    if let Some(interaction) = interaction {
        answered(stand_in, interaction).await?;
    }
    Ok(json!({}))
}

async fn answered(stand_in: &StandIn, interaction: Id) -> Result<(), String> {
    let is_answered =
        || stand_in.read().interaction(interaction).is_some_and(|found| found.is_acknowledged).then_some(());
    let answer = tokio::time::timeout(DEADLINE, stand_in.wait_for(is_answered)).await;
    answer.map_err(|_| "The bot did not answer within 3 seconds.".to_owned())
}
