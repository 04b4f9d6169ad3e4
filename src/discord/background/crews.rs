//! Closes the rounds of crew games, and keeps each game's message up to date. It finds its work in the store.

use std::sync::Arc;
use std::time::Duration;

use super::maintenance::WHILE_DOWN;
use super::standings::{AFTER_A_REFUSAL, RETRY_AFTER, SHOW_EVERY, nonce_to_replace};
use super::tournaments::{ANSWER_WAIT, STEP};
use crate::crew::CrewView;
use crate::discord::api::{ApiError, Origin, SendRoute, SentMessage, Urgency, code};
use crate::discord::bot::Bot;
use crate::discord::ui::messages::crew::public;
use crate::matches::{CrewId, Snowflake};
use crate::scheduler::{Due, Job, Workers};
use crate::store::{CrewWork, StoredCrew};

pub struct Crews {
    bot: Arc<Bot>,
    advancing: Workers<CrewId>,
    showing: Workers<CrewId>,
}

impl Crews {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let workers = |name| Workers::new(name, &bot.tasks, &bot.store.crews_changed);
        Self {
            bot: Arc::clone(bot),
            advancing: workers("a crew's round"),
            showing: workers("a crew's message"),
        }
    }
}

impl Job for Crews {
    async fn run(&mut self) -> Due {
        let (bot, time, now) = (&self.bot, self.bot.clock.time(), self.bot.clock.game.now());
        self.advancing.free_finished();
        self.showing.free_finished();
        let work = if bot.is_ready() { bot.store.crew_work(bot.shards, now).await.ok() } else { None };
        let Some(work) = work else { return Due::After(WHILE_DOWN) };
        let mut next = Vec::new();
        for CrewWork { id, due_at, is_behind, has_message } in work {
            let (own, answer_due) = (Arc::clone(bot), Snowflake(id.0).time() + ANSWER_WAIT);
            match due_at {
                Some(due) if due <= now => self
                    .advancing
                    .start(id, async move { advance(&own, id).await.map_or(SHOW_EVERY, |()| STEP) }),
                Some(due) => next.push(time + due.since(now).max(STEP / 4)),
                None => {}
            }
            if !has_message && time < answer_due {
                next.push(answer_due);
            } else if is_behind {
                let bot = Arc::clone(bot);
                self.showing.start(id, async move { show(&bot, id).await.unwrap_or(SHOW_EVERY) });
            }
        }
        Due::Woken(Arc::clone(&bot.store.crews_changed), next.into_iter().min())
    }
}

/// The game, unless it is gone. One that cannot be read, or whose server the bot has left, is deleted.
async fn find(bot: &Bot, id: CrewId) -> Option<StoredCrew> {
    let found =
        bot.store.crew(id).await.ok()?.filter(|stored| bot.store.is_member_of(stored.game.setup.guild));
    if found.is_none() {
        bot.store.delete_crew(id).await.ok()?;
    }
    found
}

/// As with a turn, time counts only once the bot is known to have been reachable.
async fn advance(bot: &Arc<Bot>, id: CrewId) -> Option<()> {
    let (game, confirmed) = (find(bot, id).await?.game, bot.clock.game.confirmed());
    if game.is_closing(confirmed) {
        update_keypads(bot, bot.live.close_round(game).await.ok()?.view());
        return Some(());
    }
    bot.clock.game.ask_to_confirm();
    bot.store.amend_crew(id, move |game| game.lapse_if_due(confirmed)).await.ok()
}

/// They go by their own tokens, so they do not wait for a channel that is limited.
fn update_keypads(bot: &Arc<Bot>, view: CrewView) {
    let own = Arc::clone(bot);
    bot.tasks.spawn(async move { own.keypads.follow(&own.sender, &view, own.clock.epoch()).await });
}

/// Gives the pause that is to follow.
async fn show(bot: &Arc<Bot>, id: CrewId) -> Option<Duration> {
    let stored = find(bot, id).await.filter(|_| bot.rest.transport.is_healthy())?;
    let (view, setup) = (stored.game.view(), stored.game.setup);
    let (is_over, shown) = (view.ending.is_some(), (stored.version, view.round));
    update_keypads(bot, stored.game.view());

    let origin = Origin::new(Some((setup.guild, setup.channel)), "crew".to_owned(), Urgency::Update);
    let old = serde_json::from_str::<SentMessage>(&stored.message).ok();
    let (message, shown, pause) = match origin.scope(send(bot, &stored, &view, old.as_ref())).await? {
        Ok(sent) if old.as_ref().is_some_and(|old| old.id == sent.id) => (stored.message, shown, SHOW_EVERY),
        Ok(sent) => {
            // A retry of a post gets the first try's message back, which may be behind. So an edit follows.
            bot.store.note_crew_shown(id, serde_json::to_string(&sent).ok()?, (0, view.round)).await.ok()?;
            if let Some(old) = &old {
                let _ = bot.rest.delete(old).await;
            }
            return Some(SHOW_EVERY);
        }
        Err(failure) if failure.has_code(code::UNKNOWN_CHANNEL) => {
            return bot.store.delete_crew(id).await.ok().and(None);
        }
        Err(ApiError::Refused { .. }) => (stored.message, shown, AFTER_A_REFUSAL),
        Err(failure) => return failure.wait(Some(RETRY_AFTER)),
    };
    let saved = if is_over {
        bot.store.delete_crew(id).await
    } else {
        bot.store.note_crew_shown(id, message, shown).await
    };
    saved.ok().map(|()| pause)
}

/// Edits the message. After a shot, one that has been buried is posted anew. `None` if the store cannot be read.
async fn send(
    bot: &Bot,
    stored: &StoredCrew,
    view: &CrewView,
    old: Option<&SentMessage>,
) -> Option<Result<SentMessage, ApiError>> {
    let (setup, store) = (view.setup, &bot.store);
    let voters = store.crew_voters(&stored.game).await.ok()?;
    let record = if view.ending.is_some() {
        store.crew_record(setup.guild, view.terms.level).await.ok()?
    } else {
        (0, 0)
    };
    let options =
        bot.renderer.for_crew(setup).with_files(!bot.rest.transport.failures.refuses_uploads(setup.guild));
    let [whole, plain] = [options, options.with_files(false)]
        .map(|options| public(options, view, &voters, bot.clock.epoch(), record));
    let is_buried = match old {
        Some(old) if u64::from(view.round) > stored.shown_round => {
            bot.rest.channel(setup.channel).await.is_ok_and(|channel| channel.last_message_id > Some(old.id))
        }
        _ => false,
    };
    let nonce = &nonce_to_replace(setup.id.0, 'v', old);
    let mut routes: Vec<_> = old
        .map(SendRoute::Edit)
        .into_iter()
        .chain([SendRoute::Post { channel: setup.channel, nonce }])
        .collect();
    if is_buried {
        routes.reverse();
    }
    Some(bot.sender.message(&whole, routes).or_without_file(&plain).send().await)
}
