//! Which match a typed command, or text in the DM, is for. It asks only when two could be meant.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::CreateButton;

use super::resolve::{none_here, only_one_here, watched};
use super::{CommandResult, Refusal, Reply};
use crate::daily::{AttemptSelector, DayNumber};
use crate::discord::bot::Bot;
use crate::discord::delivery::OnScreen;
use crate::discord::input::{Request, Source};
use crate::discord::ui::limits::{BUTTONS_PER_ROW, CUSTOM_ID_CHARS, ROWS};
use crate::discord::ui::messages::label;
use crate::discord::ui::{BoardId, MatchButton, Message, button};
use crate::game::notation::{NotationError, Typed, Verb};
use crate::game::{Coord, LARGEST_SALVO, Mode, Size};
use crate::matches::{Match, MatchError, MatchId, Pace, UserId, Via};
use crate::text::say;

/// For this long after a channel's match ends, its players' moves there are taken to be for it.
const JUST_ENDED: Duration = Duration::from_mins(1);

pub enum Found {
    /// It may have left memory, and it may refuse the input.
    One(MatchId),
    Unsure(Vec<Arc<Match>>),
    /// This day's board, unless it is for one of these.
    Daily(DayNumber, Vec<Arc<Match>>),
}

/// With no `typed`, it is a shot that is still being typed. Anyone may use `/board`; the rest is for players.
pub async fn for_typed(bot: &Bot, request: &Request, typed: Option<&Typed>) -> Result<Found, Refusal> {
    match request.via() {
        Via::Channel => in_channel(bot, request, typed).await,
        Via::Dm => {
            let is_fire = !matches!(request.source, Source::Text { .. }) && typed.is_none_or(is_shot);
            let screen = |has_daily: bool| {
                let counts = |id: BoardId| has_daily || id.day().is_none();
                bot.delivery.dm_contexts.on_screen(request.by.id, request.event, counts)
            };
            match daily_in_dm(bot, request, typed, &screen(true)).await {
                Some(found) if !is_fire => Ok(found),
                Some(_) if playable(bot, request.by.id).is_empty() => Err(Refusal::FireIsForMatches),
                _ => in_dm(bot, request, typed, &screen(false)),
            }
        }
    }
}

/// Their matches that can be played from the DM.
fn playable(bot: &Bot, user: UserId) -> Vec<Arc<Match>> {
    let mut matches = bot.live.of_player(user);
    matches.retain(|state| state.is_under_way() && state.venue.has_bot);
    matches
}

/// Whether it cannot be taken back, and so is only ever for the board that they are looking at.
fn is_for_the_screen(typed: Option<&Typed>) -> bool {
    typed.is_none_or(|typed| is_shot(typed) || matches!(typed.verb, Some(Verb::Hint | Verb::Pause)))
}

fn is_unready(state: &Match, user: UserId) -> bool {
    state.side_named(user).is_some_and(|side| state.is_unready(side))
}

fn is_board(typed: Option<&Typed>) -> bool {
    typed.is_some_and(|typed| typed.verb == Some(Verb::Board))
}

fn is_for_any_match(typed: &Typed) -> bool {
    matches!(typed.verb, Some(Verb::Board | Verb::Resign))
}

/// The cells that it names, if it could be a turn's shots on some board.
fn shots(typed: &Typed) -> Option<Vec<Coord>> {
    let cells = typed.shots(Size::new(Size::LARGEST)?).ok();
    cells.filter(|cells| matches!(typed.verb, None | Some(Verb::Fire)) && cells.len() <= LARGEST_SALVO)
}

pub fn is_shot(typed: &Typed) -> bool {
    typed.verb == Some(Verb::Fire) || shots(typed).is_some()
}

/// Whether the match is at the point for such input. It may still find fault with it.
pub fn can_take(state: &Match, user: UserId, typed: Option<&Typed>) -> bool {
    let (may_fire, is_placing) = (state.shooter(user).is_ok(), state.is_placing(user));
    let Some(typed) = typed else { return may_fire };
    match typed.verb {
        Some(Verb::Board | Verb::Resign) => true,
        Some(Verb::Ready) => is_unready(state, user),
        Some(Verb::Place | Verb::Shuffle) => is_placing,
        Some(Verb::Fire) => may_fire,
        Some(Verb::Hint) => may_fire && state.solo.is_some(),
        Some(Verb::Pause) => !is_placing && state.terms.pace != Pace::Daily,
        Some(Verb::Help | Verb::Rematch | Verb::Stop) => false,
        None if is_placing => {
            typed.names_a_ship() && typed.names_a_cell() || typed.orders(state.terms.rules).is_ok()
        }
        None => {
            may_fire
                && shots(typed).is_some_and(|cells| cells.len() == 1 || state.terms.rules.mode == Mode::Salvo)
        }
    }
}

/// Whether they may have been looking at this match when they typed.
fn may_be_meant(state: &Match, user: UserId, typed: Option<&Typed>, screen: &OnScreen) -> bool {
    let board = BoardId::Match(state.id);
    [screen.seen, screen.told].contains(&Some(board))
        || can_take(state, user, typed) && (screen.seen.is_none() || screen.unread.contains(&board))
}

/// This channel's match, or else one of theirs that began here.
async fn in_channel(bot: &Bot, request: &Request, typed: Option<&Typed>) -> Result<Found, Refusal> {
    let (user, channel) = (request.by.id, request.channel);
    let is_theirs = |state: &Arc<Match>| state.side_of(user).is_some();
    let held = bot.live.in_channel(channel);
    if let Some(state) = held.as_ref().filter(|state| is_board(typed) || is_theirs(state)) {
        return Ok(Found::One(state.id));
    }
    let mut own: Vec<_> = bot.live.seen_from(channel).into_iter().filter(is_theirs).collect();
    let is_a_race_offered_here = |state: &Arc<Match>| {
        state.pending().is_some() && state.is_placing(user) && state.venue.channel == channel
    };
    own.extend(bot.live.of_player(user).into_iter().filter(is_a_race_offered_here));
    let last = bot
        .delivery
        .recent
        .last_of(user)
        .filter(|&(_, at)| own.is_empty() || request.event.since(at) < JUST_ENDED)
        .filter(|_| !is_board(typed) || only_one_here(bot, request).is_none());
    if let Some((id, _)) = last
        && let Ok(Some(last)) = bot.live.find(id).await
        && match last.seats() {
            Some(_) => !last.is_under_way() && last.venue.play_channel() == Some(channel),
            None => own.is_empty() && last.venue.channel == channel,
        }
    {
        return Ok(Found::One(id));
    }
    let takers: Vec<_> = own.iter().filter(|state| can_take(state, user, typed)).cloned().collect();
    if takers.len() > 1 {
        return Ok(Found::Unsure(takers));
    }
    let found = takers.into_iter().chain(own).chain(held).next().or_else(|| only_one_here(bot, request));
    found.map(|state| Found::One(state.id)).ok_or_else(|| none_here(bot, request))
}

/// `None` unless the input may be for the daily board. With no grid remembered, as after a restart, that is so
/// while today's attempt is unfinished.
async fn daily_in_dm(
    bot: &Bot,
    request: &Request,
    typed: Option<&Typed>,
    screen: &OnScreen,
) -> Option<Found> {
    let (user, &OnScreen { seen, told, ref unread }) = (request.by.id, screen);
    let is_seen = seen.and_then(BoardId::day).is_some();
    let day = match seen.iter().chain(&told).chain(unread).find_map(|id| id.day()) {
        Some(day) => day,
        None if seen.is_some() => return None,
        None => {
            let attempt =
                bot.store.daily_attempt(None, user, AttemptSelector::Latest).await.ok()??.0.open_for(user)?;
            (attempt.is_current(request.event) && !attempt.is_finished()).then_some(attempt.day.number)?
        }
    };
    let mut others = playable(bot, user);
    if !is_for_the_screen(typed) {
        let has_taker = others.iter().any(|state| can_take(state, user, typed));
        return (!has_taker || is_seen && is_board(typed)).then(|| Found::Daily(day, Vec::new()));
    }
    others.retain(|state| may_be_meant(state, user, typed, screen));
    Some(Found::Daily(day, others))
}

/// A shot goes to the match of both the last grid and the last message that they had time to see. Placing goes to
/// the match that can take it.
fn in_dm(bot: &Bot, request: &Request, typed: Option<&Typed>, screen: &OnScreen) -> Result<Found, Refusal> {
    let user = request.by.id;
    let (mut under_way, challenges): (Vec<_>, Vec<_>) = bot
        .live
        .of_player(user)
        .into_iter()
        .partition(|state| state.is_under_way() || state.is_placing(user));
    if under_way.iter().any(|state| state.venue.has_bot) {
        under_way.retain(|state| state.venue.has_bot);
    }
    let Some(newest) = under_way.last().map(|state| state.id) else {
        let watched = watched(bot, request).into_iter().rfind(|_| is_board(typed));
        if watched.is_none() && !challenges.is_empty() {
            return Err(MatchError::NotAccepted.into());
        }
        let last = bot.delivery.recent.last_of(user).map(|(id, _)| id);
        return watched.or(last).map(Found::One).ok_or(Refusal::NoMatch);
    };

    let [seen, told] = [screen.seen, screen.told].map(|board| board?.match_id());
    let mut takers = under_way.clone();
    takers.retain(|state| can_take(state, user, typed));
    let is_for_the_screen = is_for_the_screen(typed) && takers.iter().all(|state| !state.is_placing(user));
    if is_for_the_screen
        && typed.is_some()
        && under_way.len() > 1
        && under_way.iter().any(|it| told == Some(it.id))
    {
        under_way.retain(|state| may_be_meant(state, user, typed, screen));
        if under_way.iter().any(|state| can_take(state, user, typed))
            && (under_way.len() > 1 || seen.is_some())
        {
            return Ok(Found::Unsure(under_way));
        }
    }
    match seen {
        Some(seen) if takers.iter().any(|state| state.id == seen) => {
            // Under a fleet that is ready, an order may well be for one that is not.
            let is_ready =
                |state: &Arc<Match>| state.id == seen && state.is_placing(user) && !is_unready(state, user);
            let may_be_another = takers.iter().any(is_ready) && !typed.is_some_and(is_for_any_match);
            takers.retain(|state| {
                state.id == seen
                    || screen.unread.contains(&BoardId::Match(state.id))
                    || may_be_another && (state.waits_for_user(user) || is_unready(state, user))
            });
        }
        Some(seen) if is_for_the_screen => return Ok(Found::One(seen)),
        _ => {}
    }
    takers.sort_by_key(|state| !state.waits_for_user(user));
    let is_under_way = |&id: &MatchId| bot.live.get(id).is_some_and(|state| state.is_under_way());
    Ok(match &takers[..] {
        [] => Found::One(seen.filter(is_under_way).unwrap_or(newest)),
        [only] => Found::One(only.id),
        _ => Found::Unsure(takers),
    })
}

/// `daily` is one more choice.
pub fn ask_which(
    request: &Request,
    matches: &[Arc<Match>],
    typed: &Typed,
    daily: Option<CreateButton>,
) -> CommandResult {
    let language = request.language;
    let question = match shots(typed) {
        Some(cells) => say!(language, "which-match-for", cells = Coord::list(cells, " ")),
        None => say!(language, "which-match"),
    };
    let (mut question, mut buttons) = (Message::new(question), Vec::from_iter(daily));
    for state in matches.iter().take(ROWS * BUTTONS_PER_ROW - buttons.len()) {
        let side = state.fleet_side(request.by.id)?;
        let Some(revision) = state.revision(side) else { continue };
        let action = MatchButton::Route(revision, typed.to_string()).of(state.id);
        // The input must fit in a button's id. Any whole fleet's short form does, so longer input is no move.
        if action.to_string().len() > CUSTOM_ID_CHARS {
            return Err(NotationError::NotAPlacement.into());
        }
        let key = if state.is_open_to(request.by.id) { "which-waiting" } else { "which-other" };
        question = question.note(&say!(language, key, number = state.id, place = state.venue));
        buttons.push(button(
            action,
            match state.player(!side) {
                Some(opponent) => {
                    say!(language, "button-match", number = state.id, opponent = label(language, opponent))
                }
                None => say!(language, "race-label", number = state.id),
            },
        ));
    }
    Ok(Reply::private(question.buttons(buttons)))
}
