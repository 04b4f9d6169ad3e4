//! Registering commands.

use serde_json::{Value, json};

use super::limits::{choices, count, length, unique};
use crate::sandbox::model::{
    ApiError, BOT, ENTRY_POINT, Outcome, SLASH_COMMAND, SUBCOMMAND, USER_COMMAND, World, items, require, text,
};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el \
    bg ru uk hi th zh-CN ja zh-TW ko";

impl World {
    /// Replaces the whole list. A command that keeps its name keeps its id.
    pub(super) fn overwrite_commands(&mut self, body: &Value) -> Outcome {
        let is_a_list = body.as_array().is_some_and(|list| list.len() <= 100);
        require(is_a_list, "commands", "must be a list of up to 100")?;
        for kind in [SLASH_COMMAND, USER_COMMAND] {
            unique(items(body).iter().filter(|command| kind_of(command) == kind), "name")?;
        }
        let has_entry_point =
            |commands: &[Value]| commands.iter().any(|command| kind_of(command) == ENTRY_POINT);
        if has_entry_point(&self.commands) && !has_entry_point(items(body)) {
            let why = "You cannot remove this app's Entry Point command in a bulk update operation";
            return Err(ApiError::new(400, 50240, why));
        }
        let mut commands = Vec::new();
        for command in items(body) {
            match kind_of(command) {
                SLASH_COMMAND => {
                    require(entry(command)? <= 8000, "commands", "more than 8000 characters in one command")?;
                }
                USER_COMMAND => user_command(command)?,
                ENTRY_POINT => require(command["handler"].is_u64(), "handler", "an entry point needs one")?,
                _ => return Err(ApiError::invalid("type", "the stand-in has no such type of command")),
            }
            let has = |field, kind: u8| items(&command[field]).contains(&kind.into());
            let is_for_users = has("integration_types", 1) || has("contexts", 2);
            let is_allowed = self.user_installs || !is_for_users;
            require(is_allowed, "integration_types", "user installs are not enabled")?;
            let permissions = &command["default_member_permissions"];
            let is_a_bit_set = permissions.is_null() || text(permissions).parse::<u64>().is_ok();
            require(is_a_bit_set, "default_member_permissions", "not a bit set")?;
            let is_same = |old: &&Value| old["name"] == command["name"] && kind_of(old) == kind_of(command);
            let known = self.commands.iter().find(is_same).map(|known| known["id"].clone());
            let mut command = command.clone();
            command["id"] = known.unwrap_or_else(|| self.next_id().to_string().into());
            command["version"] = command["id"].clone();
            command["application_id"] = BOT.to_string().into();
            command["type"] = kind_of(&command).into();
            commands.push(command);
        }
        self.commands = commands;
        Ok(json!(self.commands))
    }
}

fn kind_of(command: &Value) -> u64 {
    command["type"].as_u64().unwrap_or(SLASH_COMMAND)
}

/// Its name may have capitals and spaces, and it has nothing else.
fn user_command(command: &Value) -> Result<(), ApiError> {
    require(text(&command["description"]).is_empty(), "description", "not on a user command")?;
    count(command, "options", 0..=0)?;
    localised(command, "name", 32, |_| true).map(drop)
}

/// Checks a command or an option, and gives the characters that it counts for.
fn entry(entry: &Value) -> Result<usize, ApiError> {
    require(entry.is_object(), "commands", "must be objects")?;
    let fits_a_name = |c: char| !c.is_uppercase() && (c.is_alphanumeric() || "-_'".contains(c));
    let mut total = localised(entry, "name", 32, fits_a_name)?
        + localised(entry, "description", 100, |_| true)?
        + choices(entry)?;
    let has_one_kind = entry["autocomplete"] != true || items(&entry["choices"]).is_empty();
    require(has_one_kind, "autocomplete", "not with choices")?;
    let options = count(entry, "options", 0..=25)?;
    unique(options, "name")?;
    let is_in_order = options.is_sorted_by_key(|option| option["required"] != true);
    require(is_in_order, "options", "required ones come first")?;
    let is_subcommand = |option: &Value| option["type"] == SUBCOMMAND;
    let is_mixed = options.iter().any(is_subcommand) && !options.iter().all(is_subcommand);
    require(!is_mixed, "options", "subcommands take no sibling of another type")?;
    for option in options {
        if is_subcommand(option) {
            let is_nested = items(&option["options"]).iter().any(is_subcommand);
            require(!is_nested, "options", "a subcommand has no subcommands")?;
            require(option["required"] != true, "required", "not on a subcommand")?;
        }
        total += self::entry(option)?;
    }
    Ok(total)
}

/// The length of the longest translation.
fn localised(
    entry: &Value,
    field: &str,
    most: usize,
    is_allowed: fn(char) -> bool,
) -> Result<usize, ApiError> {
    let check = |holder: &Value, key: &str| {
        require(text(&holder[key]).chars().all(is_allowed), field, "not a valid name")?;
        length(holder, key, 1..=most)
    };
    let translations = &entry[format!("{field}_localizations")];
    let mut longest = check(entry, field)?;
    for locale in translations.as_object().into_iter().flat_map(|map| map.keys()) {
        require(LOCALES.split_whitespace().any(|known| known == locale), field, "unknown locale")?;
        longest = longest.max(check(translations, locale)?);
    }
    Ok(longest)
}
