//! Tells one pane what its person can see, and then each change to that.

use std::collections::HashMap;

use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::sandbox::model::{
    Channel, ChannelKind, Id, Message, SLASH_COMMAND, USER_COMMAND, User, World, made_at, markup,
};
use crate::sandbox::{StandIn, slash};

pub async fn open(
    State(stand_in): State<StandIn>,
    Path(name): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    match stand_in.person(&name) {
        Some(person) => upgrade.on_upgrade(move |socket| follow(stand_in, person.id, socket)),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn follow(stand_in: StandIn, viewer: Id, mut socket: WebSocket) {
    let mut changes = stand_in.changes.subscribe();
    let mut pane = Pane::default();
    loop {
        let update = pane.update(&stand_in.read(), viewer);
        if let Some(update) = update
            && socket.send(Frame::text(update.to_string())).await.is_err()
        {
            return;
        }
        tokio::select! {
            _ = changes.changed() => {}
            frame = socket.recv() => if !matches!(frame, Some(Ok(_))) {
                return;
            },
        }
    }
}

/// What a pane has been told.
#[derive(Default)]
struct Pane {
    surroundings: Value,
    /// How many edits each message had.
    messages: HashMap<Id, u32>,
}

impl Pane {
    fn update(&mut self, world: &World, viewer: Id) -> Option<Value> {
        let visible = world.messages.values().filter(|message| world.can_see(viewer, message));
        let changed =
            visible.filter(|message| self.messages.insert(message.id, message.edits) != Some(message.edits));
        let changed: Vec<_> = changed.map(|each| message(world, each, viewer)).collect();
        let deleted = self.messages.extract_if(|id, _| !world.messages.contains_key(id));
        let deleted: Vec<_> = deleted.map(|(id, _)| id.to_string()).collect();
        let surroundings = surroundings(world, world.user(viewer)?);
        if changed.is_empty() && deleted.is_empty() && surroundings == self.surroundings {
            return None;
        }
        self.surroundings = surroundings;
        Some(json!({ "surroundings": self.surroundings, "changed": changed, "deleted": deleted }))
    }
}

fn surroundings(world: &World, viewer: &User) -> Value {
    let channel = |channel: &Channel| {
        let kind = match channel.kind {
            ChannelKind::Text | ChannelKind::Voice | ChannelKind::Forum => "text",
            ChannelKind::Friends(_) => "friends",
            ChannelKind::Thread { .. } => "thread",
            ChannelKind::Dm { .. } => "dm",
        };
        let [commands, on_people] = [SLASH_COMMAND, USER_COMMAND].map(|kind| {
            slash::offered(world, viewer, channel, kind).map(|command| &command["name"]).collect::<Vec<_>>()
        });
        json!({ "id": channel.id.to_string(), "name": channel.name, "kind": kind, "commands": commands, "onPeople": on_people })
    };
    let names = world
        .users
        .iter()
        .map(|user| (user.id, &user.name))
        .chain(world.roles.iter().map(|role| (role.id, &role.name)));
    json!({
        "dmsOpen": viewer.dms_open,
        "names": names.map(|(id, name)| (id.to_string(), name)).collect::<HashMap<_, _>>(),
        "channels": world.channels.iter().filter(|each| each.admits(viewer.id)).map(channel).collect::<Vec<_>>(),
        "commands": world.commands,
        "modal": viewer.modal.as_ref().map(|(_, modal)| modal),
    })
}

/// A message's rows, with the options of the menus that Discord fills itself.
fn rows(world: &World, message: &Message) -> Vec<Value> {
    let mut rows = message.components.clone();
    for menu in rows.iter_mut().map(|row| &mut row["components"][0]) {
        let Some(options) = world.options_of(menu, world.guild_of(message.channel)) else { continue };
        let chosen = menu["default_values"][0]["id"].clone();
        let option = |(label, id): (String, Id)| json!({ "label": label, "value": id.to_string(), "default": chosen == id });
        (menu["type"], menu["options"]) = (3.into(), options.into_iter().map(option).collect());
    }
    rows
}

fn message(world: &World, message: &Message, viewer: Id) -> Value {
    // An edit can take a mention away, and its highlight with it.
    let is_mentioned = markup::mentions_everyone(&message.content)
        || markup::mentioned_users(&message.content).contains(&viewer)
        || world.roles_of(viewer).any(|role| message.content.contains(&format!("<@&{}>", role.id)));
    let files = message.attachments.iter().map(|file| {
        json!({
            "url": format!("/files/{}", file.id), "name": file.filename, "description": file.description,
            "isPicture": picture_type(&file.filename).is_some(),
        })
    });
    json!({
        "id": message.id.to_string(), "channel": message.channel.to_string(), "author": message.author.to_string(),
        "sentAt": made_at(message.id).as_secs(), "isFromBot": message.is_from_bot(),
        "isEphemeral": message.only_for.is_some(), "isEdited": message.edits > 0, "isLoading": message.is_loading,
        "followsAPrivateOne": message.follows_a_private_one,
        "pingsMe": message.pinged.contains(&viewer) && is_mentioned,
        "invoked": message.invoked.as_ref().map(|(user, command)| json!({ "by": user.to_string(), "command": command })),
        "content": message.content, "embeds": message.embeds, "rows": rows(world, message),
        "files": files.collect::<Vec<_>>(),
    })
}

pub fn picture_type(filename: &str) -> Option<&'static str> {
    match filename.rsplit_once('.')?.1 {
        "png" => Some("image/png"),
        "gif" => Some("image/gif"),
        "jpg" | "jpeg" => Some("image/jpeg"),
        "webp" => Some("image/webp"),
        _ => None,
    }
}
