//! Records the servers that the bot has joined or left. It greets the new ones, and calls off the matches in those that it has left.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use crate::discord::api::{FEW_TRIES, SendRoute, with_retries};
use crate::discord::bot::Bot;
use crate::discord::ui::messages;
use crate::matches::{ChannelId, GuildId, Timestamp};
use crate::players::ServerSettings;
use crate::store::Shards;
use crate::text::Language;

/// Discord announces every server at each login and after each outage. Only one that was joined this lately is new.
const JUST_ADDED: Duration = Duration::from_mins(10);
/// Discord counts refusals toward a ban.
const MOST_CHANNELS_TRIED: usize = 3;

/// Posts the welcome, once, in a server that the bot has just been added to.
pub async fn welcome(bot: &Bot, guild: GuildId, joined_at: serenity::all::Timestamp) -> Option<()> {
    let joined_at = Timestamp(joined_at.unix_timestamp().checked_mul(1000)?.try_into().ok()?);
    let chosen = bot.store.settings(Some(guild));
    if bot.clock.time() > joined_at + JUST_ADDED || chosen.welcomed_for >= Some(joined_at) {
        return None;
    }
    let channels = with_retries(FEW_TRIES, || bot.rest.server(guild)).await.ok()?.channels_for_a_welcome();
    // After a resume, a removal and this invite can come together and be handled in either order. Discord has just
    // described the bot as a member.
    bot.store.note_joined(guild);
    let (message, nonce) = (
        messages::welcome(chosen.language_or(Language::ENGLISH)),
        &format!("{:x}w{:x}", guild.0, joined_at.seconds()),
    );
    let routes =
        channels.into_iter().take(MOST_CHANNELS_TRIED).map(|channel| SendRoute::Post { channel, nonce });
    bot.sender.message(&message, routes).tries(FEW_TRIES).send().await.ok()?;
    bot.store
        .edit_settings(guild, None, move |chosen: &mut ServerSettings| chosen.welcomed_for = Some(joined_at))
        .await
        .ok()
}

pub fn leave_guild(bot: &Bot, guild: GuildId) {
    bot.store.note_left(guild);
    call_off_matches(bot, |each| each == guild);
}

/// Catches up with the servers joined and left while `shard` was away. `listed` are those of its login.
pub fn catch_up_with_guilds(bot: &Bot, shard: Shards, listed: &HashSet<GuildId>) {
    bot.store.note_login(shard, listed);
    call_off_matches(bot, |guild| shard.covers(Some(guild)) && !bot.store.is_member_of(guild));
}

/// Discord says nothing of the threads that go with a channel, so any of the server's tournaments may have been in one.
pub async fn channel_deleted(bot: &Bot, guild: GuildId, channel: ChannelId, had_threads: bool) {
    bot.delivery.channel_deleted(channel);
    let _ = bot.store.recheck_tournaments(guild, Some(channel).filter(|_| !had_threads)).await;
}

fn call_off_matches(bot: &Bot, has_left: impl Fn(GuildId) -> bool) {
    for id in bot.live.ids_at(|venue| venue.has_bot && venue.guild.is_some_and(&has_left)) {
        let live = Arc::clone(&bot.live);
        bot.tasks.spawn(async move { live.end_for_bot_removal(id).await });
    }
}
