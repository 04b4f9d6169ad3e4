//! What a person can do, and see, through Discord's client.

use serde_json::{Value, json};

use super::StandIn;
use super::model::{
    BOT, Channel, ChannelKind, Id, Interaction, Kind, Message, SUBCOMMAND, ThreadPrivacy, USER_COMMAND, User,
    World, items, markup, permission, secret, text, wire,
};
use super::slash::{self, Line};

/// The longest message that anyone can type.
const MESSAGE_CHARS: usize = 4000;

/// One person's client. An error is what that client would tell them, with nothing sent.
#[derive(Clone)]
pub struct Person {
    pub(super) stand_in: StandIn,
    pub id: Id,
}

/// What the client offers for a command line that is being typed.
#[derive(Default)]
pub struct Completion {
    /// The text so far of the option at the end of the line.
    pub typed: String,
    /// What the client can list for it by itself.
    pub choices: Vec<String>,
    /// The autocomplete interaction, if the bot was asked.
    pub asked: Option<Id>,
}

impl Person {
    /// Their DM with the bot.
    pub fn dm(&self) -> Id {
        self.stand_in.read().user(self.id).map_or(0, |user| user.dm)
    }

    pub fn set_dms_open(&self, is_open: bool) {
        self.update(|user| user.dms_open = is_open);
    }

    /// Adds the app to their own account.
    pub fn install_app(&self) {
        self.update(|user| user.has_app = true);
    }

    pub fn set_permissions(&self, permissions: u64) {
        self.update(|user| user.permissions = permissions);
    }

    pub fn set_locale(&self, locale: &str) {
        self.update(|user| locale.clone_into(&mut user.locale));
    }

    /// Sets fields of their user object.
    pub fn set_fields(&self, fields: Value) {
        self.update(|user| user.more = fields);
    }

    /// Bans them from the server of `channel`. The bot is not told, as that takes a privileged intent.
    pub fn ban(&self, channel: Id) {
        let server = self.stand_in.server_of(channel);
        self.update(|user| user.banned_from.extend(server));
    }

    pub fn make_a_bot(&self) {
        self.update(|user| user.is_bot = true);
    }

    pub fn rename(&self, name: &str) {
        self.update(|user| name.clone_into(&mut user.name));
    }

    /// The messages of a channel that they can see, as they stand now.
    pub fn sees(&self, channel: Id) -> Vec<Message> {
        self.stand_in.read().seen_in(channel, self.id).cloned().collect()
    }

    /// Every version of every message that has ever reached them.
    pub fn received(&self) -> Vec<Message> {
        let world = self.stand_in.read();
        world.history.iter().filter(|message| world.can_see(self.id, message)).cloned().collect()
    }

    /// Sends a plain message, and gives its id.
    pub fn say(&self, channel: Id, content: &str, reply_to: Option<Id>) -> Result<Id, String> {
        self.stand_in.change(|world| {
            let (user, place) = self.at(world, channel)?;
            if place.is_dm() && !user.dms_open {
                return Err("Your DMs are closed, so this could not be delivered.".to_owned());
            }
            if place.is_locked {
                return Err("This thread is locked.".to_owned());
            }
            if content.trim().is_empty() || content.chars().count() > MESSAGE_CHARS {
                return Err(format!("A message takes 1 to {MESSAGE_CHARS} characters."));
            }
            let reply_to = reply_to.filter(|&id| world.public_message(channel, id).is_some());
            let (id, content) = (world.next_id(), content.trim().to_owned());
            let mut message =
                Message { id, channel, author: self.id, content, reply_to, ..Message::default() };
            message.pinged = world.notified(&message, &Value::Null, &["users"]);
            let mentions_bot = markup::mentioned_users(&message.content).contains(&BOT);
            let lacks_bot = |thread: &&mut Channel| thread.privacy == ThreadPrivacy::WithoutBot;
            if mentions_bot && let Some(thread) = world.channel_mut(channel).filter(lacks_bot) {
                thread.privacy = ThreadPrivacy::WithBot;
            }
            world.publish(message);
            Ok(id)
        })
    }

    /// Edits a message of their own.
    pub fn edit(&self, id: Id, content: &str) -> Result<(), String> {
        self.stand_in.change(|world| {
            let old =
                world.messages.get(&id).filter(|old| old.author == self.id).ok_or("That is not yours.")?;
            let (edits, edited_at) = (old.edits + 1, Some(world.now()));
            world.publish(Message { content: content.to_owned(), edits, edited_at, ..old.clone() });
            Ok(())
        })
    }

    /// Runs a slash command such as `/fire B7`, and gives the interaction's id.
    pub fn run(&self, channel: Id, line: &str) -> Result<Id, String> {
        self.stand_in.change(|world| {
            let (user, place) = self.at(world, channel)?;
            let data = Line::read(world, user, place, line)?.data(world, None)?;
            self.interact(world, Kind::Command, channel, None, &data)
        })
    }

    /// Right-clicks a person, and picks a command.
    pub fn run_on(&self, channel: Id, name: &str, target: Id) -> Result<Id, String> {
        self.stand_in.change(|world| {
        let (user, place) = self.at(world, channel)?;
        let command = slash::offered(world, user, place, USER_COMMAND).find(|command| command["name"] == name);
        let (command, target) = command.zip(world.user(target)).ok_or("No such command for that person.")?;
        let id = target.id.to_string();
        let resolved = json!({ "users": { &id: wire::user(target) }, "members": { &id: wire::member(world, target) } });
        let data = json!({ "id": command["id"], "name": name, "type": USER_COMMAND, "target_id": id, "resolved": resolved });
        self.interact(world, Kind::Command, channel, None, &data)
    })
    }

    /// Runs a command whose required permission they lack, as a server's overrides can allow.
    pub fn run_by_override(&self, channel: Id, line: &str) -> Result<Id, String> {
        self.stand_in.change(|world| {
            let (name, rest) = slash::first_word(line);
            let command =
                world.commands.iter().find(|command| command["name"] == name).ok_or("No such command.")?;
            let data = Line::of(command, None, rest)?.data(world, None)?;
            self.interact(world, Kind::Command, channel, None, &data)
        })
    }

    pub fn complete(&self, channel: Id, line: &str) -> Result<Completion, String> {
        self.stand_in.change(|world| {
            let (user, place) = self.at(world, channel)?;
            let line = Line::read(world, user, place, line)?;
            let required =
                line.options().first().filter(|first| first["required"] == true).map(|first| (first, ""));
            let Some((option, typed)) = line.given.last().copied().or(required) else {
                return Ok(Completion::default());
            };
            let choices = slash::fixed_choices(world, line.guild, option).into_iter().map(|(name, _)| name);
            let mut completion =
                Completion { typed: typed.to_owned(), choices: choices.collect(), asked: None };
            if option["autocomplete"] == true {
                let data = line.data(world, Some((option, typed)))?;
                completion.asked = Some(self.interact(world, Kind::Autocomplete, channel, None, &data)?);
            }
            Ok(completion)
        })
    }

    /// Presses a button, or with `values` picks from a menu. The id is not checked against the
    /// message: a client may be showing an older version of it.
    pub fn press(&self, message: Id, custom_id: &str, values: Option<&[String]>) -> Result<Id, String> {
        self.stand_in.change(|world| {
            let source = world.messages.get(&message).filter(|source| world.can_see(self.id, source));
            let source = source.ok_or("That message is gone.")?;
            let menu = source.controls().find(|menu| menu["custom_id"] == custom_id && menu["type"] != 2);
            let (channel, kind) = (source.channel, menu.map_or(3.into(), |menu| menu["type"].clone()));
            let data = match values {
                Some(values) => json!({ "component_type": kind, "custom_id": custom_id, "values": values }),
                None => json!({ "component_type": 2, "custom_id": custom_id }),
            };
            self.interact(world, Kind::Component, channel, Some(message), &data)
        })
    }

    /// Submits the modal on their screen with a value for each input, or with `None` closes it.
    pub fn submit_modal(&self, values: Option<&[String]>) -> Result<Option<Id>, String> {
        self.stand_in.change(|world| {
            let (opener, modal) =
                world.user_mut(self.id).and_then(|user| user.modal.take()).ok_or("No form is open.")?;
            let (Some(values), Some(&Interaction { channel, source, .. })) =
                (values, world.interaction(opener))
            else {
                return Ok(None);
            };
            let filled = items(&modal["components"]).iter().zip(values).map(|(part, value)| {
                let input =
                    |asked: &Value| json!({ "type": 4, "custom_id": asked["custom_id"], "value": value });
                match part.get("component") {
                    Some(asked) => json!({ "type": 18, "component": input(asked) }),
                    None => json!({ "type": 1, "components": [input(&part["components"][0])] }),
                }
            });
            let data = json!({ "custom_id": modal["custom_id"], "components": filled.collect::<Vec<_>>() });
            self.interact(world, Kind::ModalSubmit, channel, source, &data).map(Some)
        })
    }

    fn update(&self, change: impl FnOnce(&mut User)) {
        self.stand_in.change(|world| world.user_mut(self.id).map(change));
    }

    fn at<'a>(&self, world: &'a World, channel: Id) -> Result<(&'a User, &'a Channel), String> {
        let place = world.channel(channel).filter(|place| place.admits(self.id));
        match world.user(self.id).zip(place) {
            Some((user, place)) if place.guild.is_none_or(|guild| !user.banned_from.contains(&guild)) => {
                Ok((user, place))
            }
            _ => Err("You cannot see that channel.".to_owned()),
        }
    }

    fn interact(
        &self,
        world: &mut World,
        kind: Kind,
        channel: Id,
        source: Option<Id>,
        data: &Value,
    ) -> Result<Id, String> {
        let subcommand = Some(&data["options"][0]).filter(|first| first["type"] == SUBCOMMAND);
        let names: Vec<_> =
            [data].into_iter().chain(subcommand).filter_map(|it| it["name"].as_str()).collect();
        let label = if names.is_empty() { text(&data["custom_id"]).to_owned() } else { names.join(" ") };
        let (id, token) = (world.next_id(), secret());
        let mut interaction =
            Interaction { id, token, kind, user: self.id, channel, label, source, ..Interaction::default() };
        let (user, place) = self.at(world, channel)?;
        interaction.bot_permissions = place.bot_permissions;
        let installer = match source {
            Some(message) => world.messages.get(&message).and_then(|message| message.installer),
            None => user.has_app.then_some(self.id),
        };
        let mut owners = json!({});
        if world.has_bot(place) {
            owners["0"] = place.guild.unwrap_or(0).to_string().into();
        } else {
            interaction.installer = installer;
        }
        if let Some(installer) = installer {
            owners["1"] = installer.to_string().into();
        }
        let app_permissions = if world.has_bot(place) { place.bot_permissions } else { permission::IN_A_DM };
        if place.is_archived || place.kind == ChannelKind::Forum || owners == json!({}) {
            return Err("The bot cannot be used here.".to_owned());
        }
        let mut event = json!({
            "id": interaction.id.to_string(), "application_id": BOT.to_string(), "type": kind as u8,
            "token": interaction.token, "version": 1, "data": data, "locale": user.locale, "entitlements": [],
            "channel_id": channel.to_string(), "channel": wire::channel(world, place), "context": place.context(),
            "app_permissions": app_permissions.to_string(), "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": owners,
        });
        if let Some(guild) = place.guild {
            event["member"] = wire::member(world, user);
            event["guild_id"] = guild.to_string().into();
            event["guild_locale"] = wire::locale(world).into();
        } else {
            event["user"] = wire::user(user);
        }
        if let Some(message) = source.and_then(|id| world.messages.get(&id)) {
            event["message"] = wire::message(world, message);
        }
        world.interactions.push(interaction);
        world.dispatch("INTERACTION_CREATE", None, event);
        Ok(id)
    }
}

impl StandIn {
    pub fn person(&self, username: &str) -> Option<Person> {
        let id = self.read().users.iter().find(|user| user.username.eq_ignore_ascii_case(username))?.id;
        Some(Person { stand_in: self.clone(), id })
    }

    pub fn add_person(&self, name: &str) -> Person {
        let id = self.change(|world| {
            let ids = (world.next_id(), world.next_id());
            world.add_user(ids, name, permission::MEMBER);
            ids.0
        });
        Person { stand_in: self.clone(), id }
    }
}
