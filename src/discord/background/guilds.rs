use std::sync::Arc;

use crate::discord::bot::Bot;
use crate::matches::GuildId;

/// Records that the bot has been removed from these servers, and calls off its matches there.
pub fn leave_guilds(bot: &Bot, has_left: impl Fn(GuildId) -> bool) {
    bot.store.note_left(&has_left);
    for id in bot.arena.ids_at(|venue| venue.has_bot && venue.guild.is_some_and(&has_left)) {
        let arena = Arc::clone(&bot.arena);
        bot.tasks.spawn(async move { arena.end_for_bot_removal(id).await });
    }
}
