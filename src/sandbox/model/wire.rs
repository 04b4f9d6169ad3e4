//! The JSON shapes that Discord sends.

use std::time::Duration;

use serde_json::{Value, json};

use super::message::LOADING;
use super::{
    Attachment, BOT, Channel, ChannelKind, EPHEMERAL, GUILD, Id, Message, ThreadPrivacy, User, World,
    made_at, markup, permission,
};

pub fn date(since_1970: Duration) -> String {
    humantime::format_rfc3339_millis(std::time::UNIX_EPOCH + since_1970).to_string()
}

fn timestamp(id: Id) -> String {
    date(made_at(id))
}

fn with_fields(mut object: Value, more: &Value) -> Value {
    for (name, value) in more.as_object().into_iter().flatten() {
        object[name] = value.clone();
    }
    object
}

pub fn user(user: &User) -> Value {
    let usual = json!({
        "id": user.id.to_string(), "username": user.username, "global_name": user.name,
        "discriminator": "0", "avatar": null, "bot": user.is_bot,
    });
    with_fields(usual, &user.more)
}

pub fn user_by_id(world: &World, id: Id) -> Value {
    world.user(id).map_or(Value::Null, user)
}

pub fn member(world: &World, of: &User) -> Value {
    let roles: Vec<_> = world.roles_of(of.id).map(|role| role.id.to_string()).collect();
    json!({
        "user": user(of), "nick": null, "roles": roles, "flags": 0, "deaf": false, "mute": false,
        "joined_at": timestamp(GUILD), "permissions": of.permissions.to_string(),
    })
}

pub fn channel(world: &World, channel: &Channel) -> Value {
    let (id, name, guild) = (channel.id.to_string(), &channel.name, channel.guild.map(|id| id.to_string()));
    let overwrite = |id: Id, kind: u8, allow: u64, deny: u64| json!({ "id": id.to_string(), "type": kind, "allow": allow.to_string(), "deny": deny.to_string() });
    let of_roles = world
        .roles
        .iter()
        .filter(|role| role.allowed_in_channels > 0)
        .map(|role| overwrite(role.id, 0, role.allowed_in_channels, 0));
    let overwrites: Vec<_> = of_roles
        .chain([overwrite(BOT, 1, channel.bot_permissions, permission::INVITED & !channel.bot_permissions)])
        .collect();
    let listed = |kind: u8| json!({ "id": id, "type": kind, "name": name, "guild_id": guild, "position": 0, "permission_overwrites": overwrites });
    let of_its_kind = match channel.kind {
        ChannelKind::Text => listed(0),
        ChannelKind::Voice => listed(2),
        ChannelKind::Forum => listed(15),
        ChannelKind::Friends(ref members) => {
            json!({ "id": id, "type": if members.len() > 2 { 3 } else { 1 } })
        }
        ChannelKind::Thread { parent } => json!({
            "id": id, "type": if channel.privacy == ThreadPrivacy::Public { 11 } else { 12 }, "name": name, "guild_id": guild, "parent_id": parent.to_string(),
            "thread_metadata": { "archived": channel.is_archived, "locked": channel.is_locked, "auto_archive_duration": channel.archived_after },
        }),
        ChannelKind::Dm { user } => json!({ "id": id, "type": 1, "recipients": [user_by_id(world, user)] }),
    };
    with_fields(of_its_kind, &json!({ "last_message_id": channel.last_message.map(|id| id.to_string()) }))
}

pub fn locale(world: &World) -> &str {
    world.guild_locale.as_deref().unwrap_or("en-US")
}

pub fn guild(world: &World, id: Id) -> Value {
    let listed = |is_thread| {
        let wanted = |each: &&Channel| each.guild == Some(id) && each.is_thread() == is_thread;
        world.channels.iter().filter(wanted).map(|each| channel(world, each)).collect::<Vec<_>>()
    };
    let roles: Vec<_> = world.roles_in(id).map(|role| role.wire()).collect();
    let joined_at = world.joined_at.get(&id).map_or_else(|| timestamp(GUILD), |&time| date(time));
    let usual = json!({
        "id": id.to_string(), "name": "Harbour", "owner_id": (GUILD + 99).to_string(), "preferred_locale": locale(world),
        "joined_at": joined_at, "member_count": world.users.len(), "large": false,
        "verification_level": 0, "default_message_notifications": 1, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0, "premium_tier": 0,
        "premium_progress_bar_enabled": false, "roles": roles, "members": [],
        "channels": listed(false), "threads": listed(true), "emojis": [], "stickers": [], "features": Vec::from_iter(world.guild_locale.as_ref().map(|_| "COMMUNITY")),
        "voice_states": [], "presences": [], "stage_instances": [], "guild_scheduled_events": [],
    });
    with_fields(usual, &world.guild_more)
}

pub fn application(world: &World) -> Value {
    let usual = json!({
        "integration_types_config": if world.user_installs { json!({ "0": {}, "1": {} }) } else { json!({ "0": {} }) },
        "id": BOT.to_string(), "name": "Battleship", "description": "", "icon": null, "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "approximate_guild_count": world.joined.len(),
    });
    with_fields(usual, &world.portal)
}

pub fn message(world: &World, message: &Message) -> Value {
    let flags =
        if message.only_for.is_some() { EPHEMERAL } else { 0 } | if message.is_loading { LOADING } else { 0 };
    let kind = match (&message.invoked, message.reply_to) {
        (Some(_), _) => 20,
        (None, Some(_)) => 19,
        (None, None) => 0,
    };
    let referenced = message.reply_to.and_then(|id| world.messages.get(&id));
    let referenced =
        referenced.map(|earlier| self::message(world, &Message { reply_to: None, ..earlier.clone() }));
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": kind, "flags": flags,
        "author": user_by_id(world, message.author), "timestamp": timestamp(message.id),
        "edited_timestamp": message.edited_at.map(date),
        "content": message.content, "embeds": message.embeds, "components": message.components,
        "attachments": message.attachments.iter().map(|file| attachment(world, file)).collect::<Vec<_>>(),
        "mentions": message.pinged.iter().map(|&id| user_by_id(world, id)).collect::<Vec<_>>(),
        "mention_roles": [], "mention_everyone": false, "tts": false, "pinned": false,
        "referenced_message": referenced,
    })
}

/// Without the Message Content intent, other people's text in a server arrives blank.
pub fn as_guild_event(mut json: Value, message: &Message, guild: Id) -> Value {
    json["guild_id"] = guild.to_string().into();
    if !message.is_from_bot() && !markup::mentioned_users(&message.content).contains(&BOT) {
        json["content"] = "".into();
    }
    json
}

fn attachment(world: &World, file: &Attachment) -> Value {
    let url = format!("http://{}/files/{}", world.address, file.id);
    json!({
        "id": file.id.to_string(), "filename": file.filename, "description": file.description,
        "size": file.bytes.len(), "url": url, "proxy_url": url,
    })
}
