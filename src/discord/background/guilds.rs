//! Records the servers that the bot has joined or left, and calls off the matches in those that it has left.

use std::collections::HashSet;
use std::sync::Arc;

use crate::discord::bot::Bot;
use crate::matches::{ChannelId, GuildId};
use crate::store::Shards;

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
