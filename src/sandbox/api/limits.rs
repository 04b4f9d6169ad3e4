//! Discord's limits on what a body may hold. Lengths are in code points.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::sandbox::model::{ApiError, Message, items, require, text};

type Checked = Result<(), ApiError>;

const FILE_BYTES: usize = 10 << 20;

/// Checks a string field, which may be absent if the range allows an empty one, and gives its length.
pub fn length(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Result<usize, ApiError> {
    require(object[field].is_string() || object[field].is_null(), field, "must be a string")?;
    let length = text(&object[field]).chars().count();
    require(allowed.contains(&length), field, &format!("length {length} is outside {allowed:?}"))?;
    Ok(length)
}

pub fn count<'a>(
    object: &'a Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value], ApiError> {
    require(object[field].is_array() || object[field].is_null(), field, "must be a list")?;
    let list = items(&object[field]);
    require(allowed.contains(&list.len()), field, &format!("{} items is outside {allowed:?}", list.len()))?;
    Ok(list)
}

pub fn unique<'a>(values: impl IntoIterator<Item = &'a Value>, field: &str) -> Checked {
    let mut seen = HashSet::new();
    let mut texts = values.into_iter().filter_map(|value| value[field].as_str());
    require(texts.all(|each| seen.insert(each)), field, "must be unique")
}

/// The fields of a send or an edit.
pub fn body(body: &Value) -> Checked {
    require(body.is_object(), "body", "must be an object")?;
    length(body, "content", 0..=2000)?;
    length(body, "nonce", 0..=25)?;
    let total: usize = count(body, "embeds", 0..=10)?.iter().map(embed).sum::<Result<_, _>>()?;
    require(total <= 6000, "embeds", "more than 6000 characters in all")?;
    let rows = count(body, "components", 0..=5)?;
    rows.iter().try_for_each(row)?;
    unique(rows.iter().flat_map(|row| items(&row["components"])), "custom_id")?;
    for kind in ["users", "roles"] {
        let listed = count(&body["allowed_mentions"], kind, 0..=100)?;
        let is_parsed = items(&body["allowed_mentions"]["parse"]).contains(&kind.into());
        require(listed.is_empty() || !is_parsed, "allowed_mentions", "a kind is both parsed and listed")?;
    }
    count(body, "attachments", 0..=10)?
        .iter()
        .try_for_each(|file| length(file, "description", 0..=1024).map(drop))
}

/// The message that a send or an edit results in.
pub fn whole(message: &Message) -> Checked {
    require(message.attachments.len() <= 10, "attachments", "more than 10")?;
    if message.attachments.iter().any(|file| file.bytes.len() > FILE_BYTES) {
        return Err(ApiError::new(413, 40005, "Request entity too large"));
    }
    let has_parts =
        !(message.embeds.is_empty() && message.components.is_empty() && message.attachments.is_empty());
    if message.content.is_empty() && !has_parts {
        return Err(ApiError::new(400, 50006, "Cannot send an empty message"));
    }
    Ok(())
}

fn embed(embed: &Value) -> Result<usize, ApiError> {
    let mut total = length(embed, "title", 0..=256)?
        + length(embed, "description", 0..=4096)?
        + length(&embed["footer"], "text", 0..=2048)?
        + length(&embed["author"], "name", 0..=256)?;
    for field in count(embed, "fields", 0..=25)? {
        total += length(field, "name", 1..=256)? + length(field, "value", 1..=1024)?;
    }
    Ok(total)
}

fn row(row: &Value) -> Checked {
    require(row["type"] == 1, "components", "must be action rows")?;
    match count(row, "components", 1..=5)? {
        [menu] if menu["type"] == 3 => select(menu),
        [menu] if menu["type"] == 6 || menu["type"] == 8 => {
            length(menu, "custom_id", 1..=100)?;
            length(menu, "placeholder", 0..=150)?;
            count(menu, "options", 0..=0)?;
            count(menu, "default_values", 0..=1).map(drop)
        }
        buttons => buttons.iter().try_for_each(button),
    }
}

fn button(button: &Value) -> Checked {
    require(button["type"] == 2, "components", "a row holds buttons, or one select")?;
    require(matches!(button["style"].as_u64(), Some(1..=5)), "style", "must be 1 to 5")?;
    length(button, "label", usize::from(button["emoji"].is_null())..=80)?;
    let is_link = button["style"] == 5;
    length(button, "url", if is_link { 1..=512 } else { 0..=0 })?;
    length(button, "custom_id", if is_link { 0..=0 } else { 1..=100 }).map(drop)
}

fn select(menu: &Value) -> Checked {
    length(menu, "custom_id", 1..=100)?;
    length(menu, "placeholder", 0..=150)?;
    let options = count(menu, "options", 1..=25)?;
    for option in options {
        length(option, "label", 1..=100)?;
        length(option, "value", 1..=100)?;
        length(option, "description", 0..=100)?;
    }
    let most = menu["max_values"].as_u64().unwrap_or(1);
    require(most <= options.len() as u64, "max_values", "more than there are options")?;
    let defaults = options.iter().filter(|option| option["default"] == true).count();
    require(defaults as u64 <= most, "options", "too many defaults")?;
    unique(options, "value")
}

pub fn modal(modal: &Value) -> Checked {
    length(modal, "custom_id", 1..=100)?;
    length(modal, "title", 1..=45)?;
    for part in count(modal, "components", 1..=5)? {
        // A Label holds the text of its input; in the older action row, the input holds its own.
        let (labelled, input) = if part["type"] == 18 {
            (part, &part["component"])
        } else {
            (&part["components"][0], &part["components"][0])
        };
        require(input["type"] == 4, "components", "must be text inputs")?;
        length(labelled, "label", 1..=45)?;
        length(input, "custom_id", 1..=100)?;
        length(input, "placeholder", 0..=100)?;
        length(input, "value", 0..=4000)?;
    }
    Ok(())
}

pub fn choices(holder: &Value) -> Result<usize, ApiError> {
    let weigh = |choice: &Value| {
        let value = if choice["value"].is_number() { 0 } else { length(choice, "value", 1..=100)? };
        Ok(length(choice, "name", 1..=100)? + value)
    };
    count(holder, "choices", 0..=25)?.iter().map(weigh).sum()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn buttons(count: usize, label: usize, id: usize) -> Value {
        let button = |n| json!({ "type": 2, "style": 1, "label": "é".repeat(label), "custom_id": format!("{n:0id$}") });
        json!({ "components": [{ "type": 1, "components": (0..count).map(button).collect::<Vec<_>>() }] })
    }

    fn menu(options: usize) -> Value {
        let options: Vec<_> = (0..options).map(|n| json!({ "label": "x", "value": n.to_string() })).collect();
        json!({ "components": [{ "type": 1, "components": [{ "type": 3, "custom_id": "m", "options": options }] }] })
    }

    #[test]
    fn each_limit_holds_at_its_value_and_breaks_one_past_it() {
        type Make = fn(usize) -> Value;
        let cases: [(usize, Make); 7] = [
            (2000, |n| json!({ "content": "🚢".repeat(n) })),
            (25, |n| json!({ "nonce": "1".repeat(n) })),
            (
                6000,
                |n| json!({ "embeds": [{ "description": "x".repeat(4000) }, { "description": "x".repeat(n - 4000) }] }),
            ),
            (5, |n| buttons(n, 1, 1)),
            (80, |n| buttons(1, n, 1)),
            (100, |n| buttons(1, 1, n)),
            (25, menu),
        ];
        for (limit, make) in cases {
            assert!(body(&make(limit)).is_ok() && body(&make(limit + 1)).is_err(), "the limit of {limit}");
        }
    }

    #[test]
    fn a_custom_id_may_not_repeat_across_rows() {
        let row = &buttons(1, 1, 1)["components"][0];
        assert!(body(&json!({ "components": [row, row] })).is_err());
    }
}
