//! Starts tournaments and their matches, and ends them.
//!
//! It finds its work in the store, so it needs no memory of what came before a restart, or on another replica.

use std::sync::Arc;
use std::time::Duration;

use super::champions::pass_role;
use super::maintenance::WHILE_DOWN;
use super::standings::{SHOW_EVERY, show};
use crate::discord::bot::Bot;
use crate::live::LiveError;
use crate::matches::{ChannelId, Ending, GuildId, Timestamp, TournamentId};
use crate::scheduler::{Due, Job, Workers};
use crate::tournaments::{MatchResult, Moment, Pairing, Tournament};

/// The least gap between two steps of one tournament, and how often a replica looks for another's changes.
pub const STEP: Duration = Duration::from_millis(400);
/// How long the answer that creates a tournament is given to arrive, before a post takes its place.
pub const ANSWER_WAIT: Duration = Duration::from_secs(15);

pub struct Tournaments {
    bot: Arc<Bot>,
    advancing: Workers<TournamentId>,
    showing: Workers<ChannelId>,
    roles: Workers<GuildId>,
}

impl Tournaments {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let (tasks, woken) = (&bot.tasks, &bot.store.tournaments_changed);
        let (advancing, showing) =
            (Workers::new("a tournament", tasks, woken), Workers::new("standings", tasks, woken));
        Self {
            bot: Arc::clone(bot),
            advancing,
            showing,
            roles: Workers::new("a champion's role", tasks, woken),
        }
    }
}

impl Job for Tournaments {
    async fn run(&mut self) -> Due {
        let (bot, now) = (&self.bot, self.bot.clock.time());
        self.advancing.free_finished();
        self.showing.free_finished();
        self.roles.free_finished();
        if !bot.is_ready() {
            return Due::After(WHILE_DOWN);
        }
        let Ok(work) = bot
            .store
            .tournament_work(bot.shards, bot.store.moment(now), bot.are_clocks_running(), ANSWER_WAIT)
            .await
        else {
            return Due::After(WHILE_DOWN);
        };
        if work.first_due.is_some_and(|due| due <= now) {
            bot.clock.game.ask_to_confirm();
        }
        for id in work.to_advance {
            let bot = Arc::clone(bot);
            self.advancing.start(id, async move { advance(&bot, id).await.map_or(SHOW_EVERY, |()| STEP) });
        }
        for (channel, id) in work.to_show {
            let bot = Arc::clone(bot);
            self.showing.start(channel, async move { show(&bot, id).await.unwrap_or(SHOW_EVERY) });
        }
        let Ok(behind) = bot.store.roles_to_pass(bot.shards).await else { return Due::After(WHILE_DOWN) };
        for guild in behind {
            let bot = Arc::clone(bot);
            self.roles.start(guild, async move { pass_role(&bot, guild).await });
        }
        let next = if bot.store.is_shared() { Some(now + STEP) } else { work.next };
        Due::Woken(Arc::clone(&bot.store.tournaments_changed), next)
    }
}

async fn advance(bot: &Bot, id: TournamentId) -> Result<(), LiveError> {
    // As with a turn, time counts only once the bot is known to have been reachable.
    let epoch = bot.clock.epoch();
    let confirmed = Moment { time: Timestamp(epoch.0.saturating_add(bot.clock.game.confirmed().0)), epoch };
    let Some(state) = bot.store.tick_tournament(id, confirmed).await? else { return Ok(()) };
    if !bot.store.is_member_of(state.setup.guild) {
        return Ok(bot.store.amend_tournament(id, Tournament::cancel).await?);
    }
    for (Pairing { number, match_id, entrants, .. }, side) in state.to_call_off() {
        let Some(match_id) = match_id else { continue };
        let is_banned = bot.store.is_banned(state.setup.guild, state.entrants[entrants[side]].id).await?;
        let ending = if is_banned { Ending::Banned(side) } else { Ending::Removed(side) };
        match bot.live.amend(match_id, |state| state.with_ending(ending)).await {
            // It could not be read at the start, so it will never end.
            Err(LiveError::Unknown) => {
                bot.store
                    .amend_tournament(id, move |state| state.record(number, MatchResult::CalledOff))
                    .await?;
            }
            outcome => outcome?,
        }
    }
    for pairing in state.to_start() {
        bot.live.open_paired(&state, pairing).await?;
    }
    Ok(())
}
