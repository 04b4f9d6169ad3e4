//! Reads a typed slash command as Discord's client would, from what the bot registered.

use serde_json::{Value, json};

use super::model::{Channel, Id, SLASH_COMMAND, SUBCOMMAND, User, World, items, text, wire};

const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;

/// A command line, split among the command's options.
pub struct Line<'a> {
    command: &'a Value,
    subcommand: Option<&'a Value>,
    /// The server that it is typed in.
    pub guild: Option<Id>,
    /// Each option given, with its text, in the order typed.
    pub given: Vec<(&'a Value, &'a str)>,
}

/// The commands of this kind that this person is offered in this channel.
pub fn offered<'a>(
    world: &'a World,
    user: &'a User,
    channel: &'a Channel,
    kind: u64,
) -> impl Iterator<Item = &'a Value> {
    world.commands.iter().filter(move |command| {
        let needed: u64 = text(&command["default_member_permissions"]).parse().unwrap_or(0);
        let is_installed = world.has_bot(channel)
            || user.has_app && items(&command["integration_types"]).contains(&1.into());
        command["type"] == kind
            && is_installed
            && (command["contexts"].is_null()
                || items(&command["contexts"]).contains(&channel.context().into()))
            && (channel.guild.is_none() || user.permissions & needed == needed)
    })
}

/// Splits off the first word.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

impl<'a> Line<'a> {
    pub fn read(
        world: &'a World,
        user: &'a User,
        channel: &'a Channel,
        line: &'a str,
    ) -> Result<Self, String> {
        let (name, rest) = first_word(line.trim_start().trim_start_matches('/'));
        let command = offered(world, user, channel, SLASH_COMMAND)
            .find(|command| text(&command["name"]).eq_ignore_ascii_case(name));
        let command = command
            .ok_or_else(|| format!("There is no /{name} for you here. Type / to see the commands."))?;
        Self::of(command, channel.guild, rest)
    }

    /// Reads what follows a command's name. Text before the first `name:` goes to a required option, or to the only
    /// one. Else it is dropped, with no word.
    pub fn of(command: &'a Value, guild: Option<Id>, mut rest: &'a str) -> Result<Self, String> {
        let (name, mut subcommand) = (text(&command["name"]), None);
        let subcommands = || items(&command["options"]).iter().filter(|option| option["type"] == SUBCOMMAND);
        if subcommands().next().is_some() {
            let word;
            (word, rest) = first_word(rest);
            subcommand = Some(
                subcommands().find(|it| text(&it["name"]).eq_ignore_ascii_case(word)).ok_or_else(|| {
                    let names: Vec<_> = subcommands().map(|it| text(&it["name"])).collect();
                    format!("/{name} needs one of these after it: {}.", names.join(", "))
                })?,
            );
        }
        let options = items(&subcommand.unwrap_or(command)["options"]);

        let label_of = |option: &'a Value| {
            let label = format!(" {}:", text(&option["name"]));
            rest.find(&label).map(|start| (start, start + label.len(), option))
        };
        let mut labels: Vec<_> = options.iter().filter_map(label_of).collect();
        labels.sort_by_key(|&(start, ..)| start);
        let start_of = |index: usize| labels.get(index).map_or(rest.len(), |&(start, ..)| start);

        let mut given = Vec::new();
        let unlabelled = rest[..start_of(0)].trim_start();
        let is_dropped = options.len() > 1 && options.iter().all(|option| option["required"] != true);
        if !unlabelled.is_empty() && !is_dropped {
            let first = options.first().filter(|first| label_of(first).is_none());
            let first = first.ok_or_else(|| format!("/{name} has no option for “{}”.", unlabelled.trim()))?;
            given.push((first, unlabelled));
        }
        for (index, &(_, end, option)) in labels.iter().enumerate() {
            given.push((option, rest[end..start_of(index + 1)].trim_start()));
        }
        Ok(Self { command, subcommand, guild, given })
    }

    /// The options that it may be given.
    pub fn options(&self) -> &'a [Value] {
        items(&self.subcommand.unwrap_or(self.command)["options"])
    }

    /// The interaction's `data`. While `focused` is being typed, the rest may be missing or unfinished.
    pub fn data(&self, world: &World, focused: Option<(&Value, &str)>) -> Result<Value, String> {
        let mut options = Vec::new();
        let mut resolved = json!({ "users": {}, "members": {}, "channels": {} });
        let entry = |option: &Value, value: Value| json!({ "name": option["name"], "type": option["type"], "value": value });
        for &(option, typed) in &self.given {
            if focused.is_some_and(|(focused, _)| focused == option) || typed.trim().is_empty() {
                continue;
            }
            match value(world, self.guild, option, typed.trim(), &mut resolved) {
                Ok(value) => options.push(entry(option, value)),
                Err(_) if focused.is_some() => {}
                Err(problem) => return Err(format!("{}: {problem}", text(&option["name"]))),
            }
        }
        if let Some((option, typed)) = focused {
            let mut entry = entry(option, typed.into());
            entry["focused"] = true.into();
            options.push(entry);
        } else if let Some(missing) = self.options().iter().find(|option| {
            option["required"] == true && options.iter().all(|given| given["name"] != option["name"])
        }) {
            return Err(format!("{} is required: {}", text(&missing["name"]), text(&missing["description"])));
        }
        if let Some(subcommand) = self.subcommand {
            options = vec![json!({ "name": subcommand["name"], "type": SUBCOMMAND, "options": options })];
        }
        Ok(
            json!({ "id": self.command["id"], "name": self.command["name"], "type": 1, "options": options, "resolved": resolved }),
        )
    }
}

/// What the client lists for an option without asking the bot, as names and values.
pub fn fixed_choices(world: &World, guild: Option<Id>, option: &Value) -> Vec<(String, Value)> {
    match option["type"].as_u64() {
        Some(BOOLEAN) => [true, false].map(|value| (value.to_string(), value.into())).into(),
        Some(USER) => world
            .users
            .iter()
            .map(|user| (format!("@{}", user.username), user.id.to_string().into()))
            .collect(),
        Some(ROLE) => world
            .roles_in(guild.unwrap_or(0))
            .map(|role| (format!("@{}", role.name.trim_start_matches('@')), role.id.to_string().into()))
            .collect(),
        Some(CHANNEL) => {
            let kinds = items(&option["channel_types"]);
            let is_offered = |channel: &&Channel| {
                channel.guild.is_some_and(|own| Some(own) == guild)
                    && (kinds.is_empty() || kinds.contains(&wire::channel(world, channel)["type"]))
            };
            let choice = |channel: &Channel| (format!("#{}", channel.name), channel.id.to_string().into());
            world.channels.iter().filter(is_offered).map(choice).collect()
        }
        _ => items(&option["choices"])
            .iter()
            .map(|choice| (text(&choice["name"]).to_owned(), choice["value"].clone()))
            .collect(),
    }
}

/// A choice's name as it is matched: in any case, and with or without its `@` or `#`.
pub fn bare(name: &str) -> String {
    name.trim_start_matches(['@', '#']).to_lowercase()
}

fn value(
    world: &World,
    guild: Option<Id>,
    option: &Value,
    typed: &str,
    resolved: &mut Value,
) -> Result<Value, String> {
    let choices = fixed_choices(world, guild, option);
    if !choices.is_empty() {
        let names = || choices.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
        let (_, value) = choices.iter().find(|(name, _)| bare(name) == bare(typed)).ok_or_else(|| {
            format!("“{typed}” is not one of {}. Name any other option, as in name:value.", names())
        })?;
        let id_of = |kind: u64| text(value).parse().ok().filter(|_| option["type"] == kind);
        if let Some(user) = id_of(USER).and_then(|id| world.user(id)) {
            resolved["users"][text(value)] = wire::user(user);
            resolved["members"][text(value)] = wire::member(world, user);
        }
        if let Some(role) = world.roles_in(guild.unwrap_or(0)).find(|role| Some(role.id) == id_of(ROLE)) {
            resolved["roles"][text(value)] = role.wire();
        }
        if let Some(channel) = id_of(CHANNEL).and_then(|id| world.channel(id)) {
            resolved["channels"][text(value)] = wire::channel(world, channel);
        }
        return Ok(value.clone());
    }
    let within = |number: i64, low: &str, high: &str, most: i64| {
        let (low, high) = (option[low].as_i64().unwrap_or(-most), option[high].as_i64().unwrap_or(most));
        if (low..=high).contains(&number) {
            Ok(())
        } else {
            Err(format!("{number} is not within {low} to {high}."))
        }
    };
    match option["type"].as_u64() {
        Some(STRING) => {
            within(typed.chars().count().try_into().unwrap_or(i64::MAX), "min_length", "max_length", 6000)?;
            Ok(typed.into())
        }
        Some(INTEGER) => {
            let number = typed.parse().map_err(|_| "give a whole number.")?;
            within(number, "min_value", "max_value", 1 << 53).map(|()| number.into())
        }
        _ => Err("the stand-in has no input for this type of option.".to_owned()),
    }
}
