//! Starts tournaments and their matches, and ends them.
//!
//! It finds its work in the store, so it needs no memory of what came before a restart, or on another replica.

use std::sync::Arc;
use std::time::Duration;

use super::maintenance::WHILE_DOWN;
use super::standings::{SHOW_EVERY, show};
use crate::discord::bot::Bot;
use crate::live::LiveError;
use crate::matches::{ChannelId, Match, Timestamp, TournamentId};
use crate::scheduler::{Due, Job, Workers};
use crate::tournaments::{MatchResult, Tournament};

/// The least gap between two steps of one tournament, and how often a replica looks for another's changes.
const STEP: Duration = Duration::from_millis(400);
/// How long the answer that creates a tournament is given to arrive, before a post takes its place.
const ANSWER_WAIT: Duration = Duration::from_secs(15);

pub struct Tournaments {
    bot: Arc<Bot>,
    advancing: Workers<TournamentId>,
    showing: Workers<ChannelId>,
}

impl Tournaments {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let (tasks, woken) = (&bot.tasks, &bot.store.tournaments_changed);
        let (advancing, showing) =
            (Workers::new("a tournament", tasks, woken), Workers::new("standings", tasks, woken));
        Self { bot: Arc::clone(bot), advancing, showing }
    }
}

impl Job for Tournaments {
    async fn run(&mut self) -> Due {
        let (bot, now) = (&self.bot, self.bot.clock.time());
        self.advancing.free_finished();
        self.showing.free_finished();
        if !bot.is_ready() {
            return Due::After(WHILE_DOWN);
        }
        let Ok(work) = bot.store.tournament_work(bot.shards, now, ANSWER_WAIT).await else {
            return Due::After(WHILE_DOWN);
        };
        for id in work.to_advance {
            let bot = Arc::clone(bot);
            self.advancing
                .start(id, async move { advance(&bot, id, now).await.map_or(SHOW_EVERY, |()| STEP) });
        }
        for (channel, id) in work.to_show {
            let bot = Arc::clone(bot);
            self.showing.start(channel, async move { show(&bot, id).await.unwrap_or(SHOW_EVERY) });
        }
        let next = if bot.store.is_shared() { Some(now + STEP) } else { work.next };
        Due::Woken(Arc::clone(&bot.store.tournaments_changed), next)
    }
}

async fn advance(bot: &Bot, id: TournamentId, now: Timestamp) -> Result<(), LiveError> {
    let Some(state) = bot.store.tick_tournament(id, now).await? else { return Ok(()) };
    if !bot.store.is_member_of(state.setup.guild) {
        return Ok(bot.store.amend_tournament(id, Tournament::cancel).await?);
    }
    for (number, match_id) in
        state.to_call_off().filter_map(|pairing| Some((pairing.number, pairing.match_id?)))
    {
        match bot.live.amend(match_id, Match::called_off).await {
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
