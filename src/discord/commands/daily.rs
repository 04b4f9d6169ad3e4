//! `/daily`, its buttons, and the shots that are typed under it in the DM.

use std::sync::Arc;

use super::context::{note_subject, with_grid};
use super::{CommandResult, Refusal, Reply, resolve_typed, settings};
use crate::daily::{self, AttemptSelector, AttemptView, DayNumber, Puzzle};
use crate::discord::bot::Bot;
use crate::discord::input::{Request, ShareKey};
use crate::discord::ui::messages::USUAL_EXAMPLE;
use crate::discord::ui::messages::daily::{
    DailyResult, Owner, board, example_cell, result, shared, table as day_table,
};
use crate::discord::ui::{BoardId, ButtonAction, DailyButton, Message, button};
use crate::game::notation::{NotationError, Typed, Verb};
use crate::game::{Coord, Fleet, ShotError};
use crate::live::fresh_rng;
use crate::matches::{GuildId, Match, Private, UserId, Via};
use crate::opponent::{self, Clues};
use crate::store::{DailyAction, DailyError};
use crate::text::say;

type Target = Result<Typed, NotationError>;

/// The asker's own attempt, and its puzzle.
struct OpenAttempt {
    attempt: AttemptView,
    puzzle: Puzzle,
}

impl OpenAttempt {
    fn open((attempt, puzzle): (Private<AttemptView>, Puzzle), request: &Request) -> Option<Self> {
        Some(Self { attempt: attempt.open_for(request.by.id)?, puzzle })
    }
}

async fn find(bot: &Bot, request: &Request, wanted: AttemptSelector) -> Result<Option<OpenAttempt>, Refusal> {
    let found = bot.store.daily_attempt(request.guild(), request.by.id, wanted).await;
    Ok(found.map_err(|_| Refusal::RecordsUnread)?.and_then(|found| OpenAttempt::open(found, request)))
}

async fn begun(bot: &Bot, request: &Request, day: DayNumber) -> Result<OpenAttempt, Refusal> {
    Ok(find(bot, request, AttemptSelector::On(day)).await?.ok_or(DailyError::NoAttempt)?)
}

/// The attempt that `/daily target:` would fire at, if it has been begun.
pub async fn current_attempt(bot: &Bot, request: &Request) -> Result<Option<AttemptView>, Refusal> {
    let latest = find(bot, request, AttemptSelector::Latest).await?;
    Ok(latest.map(|own| own.attempt).filter(|attempt| attempt.is_current(request.event)))
}

pub async fn command(bot: &Arc<Bot>, request: &Request, target: Option<Target>) -> CommandResult {
    match target {
        Some(target) => fire_typed(bot, request, current_attempt(bot, request).await?, target).await,
        None => show(bot, request, play(bot, request, None, None).await?, None, Reply::private).await,
    }
}

/// Input in the DM, under this day's board. It may instead be for one of `others`.
pub async fn typed(
    bot: &Arc<Bot>,
    request: &Request,
    day: DayNumber,
    input: Target,
    others: &[Arc<Match>],
) -> CommandResult {
    let own = begun(bot, request, day).await?;
    match input {
        Ok(typed) if !others.is_empty() => {
            let cell = one_cell(Ok(typed.clone()), USUAL_EXAMPLE).ok().filter(|_| !own.attempt.is_finished());
            let label = say!(request.language, "button-daily");
            let choice = cell.map(|cell| button(ButtonAction::Daily(DailyButton::Fire(day, cell)), label));
            resolve_typed::ask_which(request, others, &typed, choice)
        }
        Ok(Typed { verb: Some(Verb::Board), .. }) => show(bot, request, own, None, Reply::private).await,
        Ok(Typed { verb: Some(Verb::Hint | Verb::Resign | Verb::Pause), .. }) => Err(Refusal::NotInDaily),
        _ if own.attempt.is_finished() => {
            let refusal = Refusal::from(DailyError::Shot(ShotError::Finished)).explain(request, None);
            Ok(then_next_turn(bot, request, Reply::ephemeral(refusal)))
        }
        _ => fire_typed(bot, request, Some(own.attempt), input).await,
    }
}

pub async fn press(bot: &Arc<Bot>, request: &Request, step: DailyButton) -> CommandResult {
    let (own, row) = match step {
        DailyButton::StopPosts => return settings::stop_daily_posts(bot, request).await,
        DailyButton::Open => return command(bot, request, None).await,
        DailyButton::Share(day) => return share(bot, request, day).await,
        DailyButton::Table(day) => {
            let table = bot.store.day_table(request.guild().ok_or(Refusal::Unknown)?, day).await;
            return Ok(Reply::ephemeral(day_table(
                request.language,
                day,
                &table.map_err(|_| Refusal::RecordsUnread)?,
            )));
        }
        DailyButton::Aim(day, row) => (begun(bot, request, day).await?, Some(row)),
        DailyButton::Fire(day, cell) => match play(bot, request, Some(day), Some(cell)).await {
            // A double tap changes nothing.
            Err(Refusal::Daily(DailyError::Shot(_), _)) => (begun(bot, request, day).await?, None),
            own => (own?, None),
        },
    };
    show(bot, request, own, row, Reply::private_update).await
}

fn one_cell(input: Target, example: Coord) -> Result<Coord, Refusal> {
    let cells = input.and_then(|typed| match typed.verb {
        None | Some(Verb::Fire) => typed.shots(daily::rules().size),
        Some(_) => Err(NotationError::NotACell),
    });
    let cells = cells.map_err(|error| Refusal::DailyNotation(error, example))?;
    let wrong_count = DailyError::Shot(ShotError::WrongCount { due: 1, given: cells.len() });
    if let [cell] = cells[..] { Ok(cell) } else { Err(Refusal::Daily(wrong_count, example)) }
}

/// With no `attempt`, the shot begins today's.
async fn fire_typed(
    bot: &Arc<Bot>,
    request: &Request,
    attempt: Option<AttemptView>,
    input: Target,
) -> CommandResult {
    if let Some(attempt) = &attempt {
        note_subject(bot, request, BoardId::Daily(attempt.day.number));
    }
    let example = attempt.as_ref().map_or(USUAL_EXAMPLE, example_cell);
    let (day, cell) = (attempt.map(|attempt| attempt.day.number), one_cell(input, example)?);
    match play(bot, request, day, Some(cell)).await {
        Err(Refusal::Daily(error, _)) => Err(Refusal::Daily(error, example)),
        own => show(bot, request, own?, None, Reply::private).await,
    }
}

async fn play(
    bot: &Arc<Bot>,
    request: &Request,
    day: Option<DayNumber>,
    shot: Option<Coord>,
) -> Result<OpenAttempt, Refusal> {
    let (guild, by) = (request.guild(), request.by.id);
    let fleet = Fleet::random(daily::rules(), &mut fresh_rng());
    let action = DailyAction {
        guild,
        channel: request.channel,
        by: request.by.clone(),
        event: request.event,
        day,
        shot,
        fleet,
    };
    let own = OpenAttempt::open(bot.store.play_daily(action).await??, request).ok_or(Refusal::Unknown)?;
    if own.puzzle.par.is_none() && shot.is_some() && !own.attempt.is_finished() {
        // It is then ready by the time that they finish. If another is being worked out, their next shot tries again.
        let (bot, puzzle) = (Arc::clone(bot), own.puzzle);
        bot.tasks.clone().spawn(async move {
            let _alone = bot.precompute_par.try_lock().ok()?;
            par(&bot, guild, by, puzzle).await
        });
    }
    Ok(own)
}

/// The puzzle's par, which is worked out and stored if it has none. `None` while there is no room for that job.
async fn par(bot: &Bot, guild: Option<GuildId>, asker: UserId, puzzle: Puzzle) -> Option<u32> {
    if puzzle.par.is_some() {
        return puzzle.par;
    }
    let par = bot.jobs.admit(asker).ok()?.run(move |pause| puzzle.work_out_par(pause)).await?;
    bot.store.save_par(guild, puzzle.day.number, par).await.ok()?
}

async fn show(
    bot: &Arc<Bot>,
    request: &Request,
    OpenAttempt { mut attempt, puzzle }: OpenAttempt,
    row: Option<u8>,
    reply: fn(Private<Message>) -> Reply,
) -> CommandResult {
    let (options, now, user) = (request.render_options(&bot.renderer), request.event.time(), request.by.id);
    let owner = match request.guild() {
        Some(_) => Owner::Server,
        None if attempt.shots.is_empty() => {
            Owner::Dms(bot.store.daily_begun_in(user, now).await.unwrap_or_default())
        }
        None => Owner::Dms(None),
    };
    let message = if attempt.is_finished() {
        attempt.par = par(bot, request.guild(), user, puzzle).await;
        let clues = Clues { rules: daily::rules(), shots: attempt.shots.clone() };
        let review = match bot.jobs.admit(user) {
            Ok(job) => job.run(move |pause| opponent::review_alone(&clues, pause)).await,
            Err(_) => None,
        };
        let rank = bot.store.daily_rank(request.guild(), attempt.day.number, attempt.score()).await.ok();
        let may_share = !request.is_hidden();
        let (player, review) = (&request.by, review.as_ref());
        result(options, DailyResult { player, attempt: &attempt, owner, review, rank, may_share }, now)
    } else {
        board(
            options,
            &attempt,
            owner,
            row.filter(|&row| row < daily::rules().size.width()),
            request.via(),
            now,
        )
    };
    let reply =
        with_grid(bot, request, BoardId::Daily(attempt.day.number), reply(Private::new(user, message)));
    Ok(if attempt.is_finished() { then_next_turn(bot, request, reply) } else { reply })
}

/// Follows an answer in the DM with the match that waits for them, if one does.
fn then_next_turn(bot: &Bot, request: &Request, reply: Reply) -> Reply {
    if request.via() != Via::Dm {
        return reply;
    }
    let (delivery, user, dm, event) =
        (Arc::clone(&bot.delivery), request.by.id, request.channel, request.event);
    reply.after_send(move |_| delivery.show_next_turn(user, dm, event))
}

async fn share(bot: &Arc<Bot>, request: &Request, day: DayNumber) -> CommandResult {
    let OpenAttempt { mut attempt, puzzle } = begun(bot, request, day).await?;
    if attempt.streak.is_none() || request.is_hidden() {
        return Err(Refusal::CannotShareDaily);
    }
    if let Some(guild) = request.guild()
        && bot.store.is_banned(guild, request.by.id).await?
    {
        return Err(DailyError::Banned.into());
    }
    let key = ShareKey::Daily(request.by.id, attempt.day.number, request.channel);
    if !bot.shares.add(key) {
        return Err(Refusal::DailyAlreadyShared);
    }
    attempt.par = par(bot, request.guild(), request.by.id, puzzle).await;
    let language = request
        .guild()
        .map_or(request.language, |guild| bot.store.settings(Some(guild)).language_or(request.language));
    let bot = Arc::clone(bot);
    Ok(Reply::public(shared(language, &request.by, &attempt)).after_send(move |sent| {
        if sent.is_none() {
            bot.shares.remove(key);
        }
    }))
}
