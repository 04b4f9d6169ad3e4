//! Faults that a test can cause: Discord's failures, and what moderators do in the middle of a match.

use serde_json::{Value, json};

use super::StandIn;
use super::model::{
    Channel, ChannelKind, ENTRY_POINT, Fault, GUILDS, IDENTIFIES_A_DAY, Id, Outgoing, Role, Session,
    ThreadPrivacy, wire,
};

impl StandIn {
    /// Fails the next request whose method and route, such as `POST /channels/1/messages`, contain `pattern`.
    pub fn fail_next(&self, pattern: &str, fault: Fault) {
        self.change(|world| world.faults.push((pattern.to_owned(), fault)));
    }

    /// How many faults given to [`Self::fail_next`] have not yet found their request.
    pub fn faults_waiting(&self) -> usize {
        self.read().faults.len()
    }

    pub fn forget_faults(&self) {
        self.change(|world| world.faults.clear());
    }

    /// Fails every such request, until this is called with `None`.
    pub fn keep_failing(&self, outage: Option<(&str, Fault)>) {
        self.change(|world| world.outage = outage.map(|(pattern, fault)| (pattern.to_owned(), fault)));
    }

    pub fn set_bot_permissions(&self, channel: Id, permissions: u64) {
        self.alter(channel, |channel| channel.bot_permissions = permissions);
    }

    /// Archives a thread. A message reopens it, unless it is locked.
    pub fn archive_thread(&self, thread: Id, is_locked: bool) {
        self.alter(thread, |thread| (thread.is_archived, thread.is_locked) = (true, is_locked));
    }

    /// Makes a thread private. The bot is no member of it until someone mentions it there.
    pub fn make_private(&self, thread: Id) {
        self.alter(thread, |thread| thread.privacy = ThreadPrivacy::WithoutBot);
    }

    /// Makes every server refuse the bot's uploads.
    pub fn limit_uploads(&self) {
        self.change(|world| world.moderation.are_uploads_limited = true);
    }

    /// The bot can then answer commands in a server, and not post there.
    pub fn time_out_bot(&self) {
        self.change(|world| world.moderation.is_bot_timed_out = true);
    }

    /// Has `AutoMod` block the bot's public messages that hold `word`.
    pub fn block_word(&self, word: &str) {
        self.change(|world| world.moderation.blocked_word = Some(word.to_owned()));
    }

    /// Makes the tokens of a channel's answered interactions lapse now. To skip 15 minutes would do that everywhere.
    pub fn lapse_tokens(&self, channel: Id) {
        self.change(|world| {
            for interaction in
                world.interactions.iter_mut().filter(|it| it.channel == channel && it.is_acknowledged)
            {
                interaction.has_lapsed = true;
            }
        });
    }

    pub fn delete_message(&self, message: Id) {
        self.change(|world| world.messages.remove(&message));
    }

    /// Deletes a channel. Its threads go with it, and Discord says nothing of those.
    pub fn delete_channel(&self, id: Id) {
        self.change(|world| {
            let Some(channel) = world.channel(id) else { return };
            let event = if channel.is_thread() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
            let data = wire::channel(world, channel);
            world.channels.retain(|each| each.id != id && each.kind != ChannelKind::Thread { parent: id });
            world.dispatch(event, Some(GUILDS), data);
        });
    }

    /// Removes the bot from the server of `channel` or, if `is_outage`, only says that it is unavailable.
    pub fn lose_server(&self, channel: Id, is_outage: bool) {
        self.change(|world| {
            let Some(guild) = world.guild_of(channel) else { return };
            let mut data = json!({ "id": guild.to_string() });
            if is_outage {
                data["unavailable"] = true.into();
            } else {
                world.joined.retain(|&each| each != guild);
            }
            world.dispatch("GUILD_DELETE", Some(GUILDS), data);
        });
    }

    /// Invites the bot to the server of `channel`, or ends that server's outage.
    pub fn regain_server(&self, channel: Id) {
        self.change(|world| {
            let Some(guild) = world.guild_of(channel) else { return };
            if !world.joined.contains(&guild) {
                world.joined_at.insert(guild, world.now());
            }
            world.joined.retain(|&each| each != guild);
            world.join(guild);
        });
    }

    /// Changes a role, as a moderator would.
    pub fn edit_role(&self, name: &str, edit: impl FnOnce(&mut Role)) {
        self.change(|world| world.roles.iter_mut().find(|role| role.name == name).map(edit));
    }

    pub fn delete_role(&self, name: &str) {
        self.change(|world| world.roles.retain(|role| role.name != name));
    }

    pub fn role(&self, name: &str) -> Option<Role> {
        self.read().roles.iter().find(|role| role.name == name).cloned()
    }

    /// Makes every server a Community, with this language.
    pub fn set_servers_locale(&self, locale: &str) {
        self.change(|world| {
            world.guild_locale = Some(locale.to_owned());
            for guild in world.joined.clone() {
                world.dispatch("GUILD_UPDATE", Some(GUILDS), wire::guild(world, guild));
            }
        });
    }

    /// Drops every gateway connection without a close code. The sessions can be resumed.
    pub fn cut_links(&self) {
        self.alter_sessions(|session| session.disconnect(Outgoing::Cut));
    }

    /// Closes every gateway connection with this code.
    pub fn close_links(&self, code: u16) {
        self.alter_sessions(|session| session.disconnect(Outgoing::Close(Some(code))));
    }

    pub fn close_links_with_no_code(&self) {
        self.alter_sessions(|session| session.disconnect(Outgoing::Close(None)));
    }

    pub fn close_logins_with(&self, code: u16) {
        self.change(|world| world.gateway_faults.closes_logins_with = Some(code));
    }

    pub fn share_one_limit_among_follow_ups(&self) {
        self.change(|world| world.buckets.are_follow_ups_shared = true);
    }

    /// Makes each kilobyte of the bot's files take this long to arrive.
    pub fn slow_uploads(&self, a_kilobyte: std::time::Duration) {
        self.change(|world| world.upload_time_a_kilobyte = a_kilobyte);
    }

    /// Sets fields of each interaction, and of each message that a person sends. Null leaves one out.
    pub fn set_input_fields(&self, fields: Value) {
        self.change(|world| world.input_more = fields);
    }

    /// Acknowledges a heartbeat unasked. serenity times its own by a clock that a test cannot move.
    pub fn acknowledge_heartbeats(&self) {
        let world = self.read();
        for session in world.sessions.iter().filter(|_| !world.gateway_faults.ignores_heartbeats) {
            session.send(json!({ "op": 11 }).to_string());
        }
    }

    pub fn ignore_heartbeats(&self) {
        self.change(|world| world.gateway_faults.ignores_heartbeats = true);
    }

    /// Closes any login that has fewer shards with 4011.
    pub fn require_shards(&self, count: u64) {
        self.change(|world| world.gateway_faults.fewest_shards = count);
    }

    /// Leaves every connection open but dead, until it is cut.
    pub fn stall_links(&self) {
        self.alter_sessions(|session| session.is_stalled = true);
    }

    /// Closes the gateway to new connections, or opens it again.
    pub fn close_gateway(&self, is_closed: bool) {
        self.change(|world| world.gateway_faults.is_closed = is_closed);
    }

    /// Sends op 7.
    pub fn ask_to_reconnect(&self) {
        self.alter_sessions(|session| session.send(json!({ "op": 7, "d": null }).to_string()));
    }

    /// Sends op 9, and forgets the sessions.
    pub fn invalidate_sessions(&self) {
        let frame = json!({ "op": 9, "d": false });
        self.change(|world| world.sessions.drain(..).for_each(|session| session.send(frame.to_string())));
    }

    /// Sends a recent interaction or message to the bot again.
    pub fn repeat_event(&self, id: Id) {
        self.change(|world| {
            let id = id.to_string();
            if let Some(event) = world.inputs.iter().rfind(|event| event.data["id"] == id).cloned() {
                world.send_event(&event);
            }
        });
    }

    /// Keeps what people send from the bot, until [`Self::release_events_backwards`].
    pub fn hold_events(&self) {
        self.change(|world| _ = world.held.get_or_insert_default());
    }

    pub fn release_events_backwards(&self) {
        self.change(|world| {
            world.held.take().iter().flatten().rev().for_each(|event| world.send_event(event));
        });
    }

    /// Sets fields of the application, as its owner can in the Developer Portal.
    pub fn set_in_portal(&self, fields: Value) {
        self.change(|world| world.portal = fields);
    }

    /// Sets fields of every server object that is sent from now on.
    pub fn set_server_fields(&self, fields: Value) {
        self.change(|world| world.guild_more = fields);
    }

    /// Gives the application an entry-point command, named `launch`.
    pub fn enable_activities(&self) {
        self.change(|world| {
            let id = world.next_id().to_string();
            world.commands.push(
                json!({ "id": id, "type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2 }),
            );
        });
    }

    pub fn disable_user_installs(&self) {
        self.change(|world| world.user_installs = false);
    }

    /// Leaves only this many logins, as if the bot had been logging in all day.
    pub fn leave_logins(&self, remaining: usize) {
        self.change(|world| {
            world.identifies = vec![std::time::Duration::ZERO; IDENTIFIES_A_DAY.saturating_sub(remaining)];
        });
    }

    fn alter_sessions(&self, change: impl FnMut(&mut Session)) {
        self.change(|world| world.sessions.iter_mut().for_each(change));
    }

    fn alter(&self, channel: Id, change: impl FnOnce(&mut Channel)) {
        self.change(|world| world.channel_mut(channel).map(change));
    }
}
