//! What each request does. A handler reads as parse, act, answer.

mod board;
mod challenge;
mod choices;
mod ending;
mod find;
mod fire;
mod place;
mod suggest;

use std::sync::Arc;

pub use suggest::suggest_targets;

use super::bot::Bot;
use super::button::{Aim, Button, Purpose};
use super::message::Message;
use super::messages::{Look, match_label};
use super::refusal::Refusal;
use super::reply::Reply;
use super::request::{Intent, Request, Setting};
use crate::game::Side;
use crate::game::notation::{NotationError, Typed, Verb};
use crate::matches::{Action, Match, MatchId, Room, Stage, Version};
use crate::text::{say, vocabulary};
use find::Found;

/// A request, and the match that it is about as that stood on arrival.
#[derive(Clone, Copy)]
struct Call<'a> {
    bot: &'a Arc<Bot>,
    request: &'a Request,
    state: &'a Match,
}

impl Call<'_> {
    fn side(self) -> Result<Side, Refusal> {
        Ok(self.state.seat(self.request.by.id)?)
    }

    fn look(self) -> Look {
        self.bot.look_for(self.request.by.id, self.request.can_attach)
    }

    /// For a public answer in the match's channel.
    fn public_look(self) -> Look {
        self.bot.look_in(self.state.venue.guild, self.request.can_attach)
    }

    fn act(self, aimed_at: Option<Version>, action: Action) -> Result<Arc<Match>, Refusal> {
        Ok(self.bot.act(self.request, self.state.id, aimed_at, action)?)
    }
}

pub fn answer(bot: &Arc<Bot>, request: &Request, intent: Intent) -> Reply {
    route(bot, request, intent).unwrap_or_else(|refusal| refuse(bot, request, refusal, None))
}

fn refuse(bot: &Bot, request: &Request, refusal: Refusal, state: Option<&Match>) -> Reply {
    // Not which refusal: some name a cell of the person's own fleet.
    tracing::debug!(user = request.by.id.0, match_id = state.map(|state| state.id.0), "refused");
    let message = refusal.explain(request, state);
    let could_be_another = request.room() == Room::Dm && bot.arena.of_player(request.by.id).len() > 1;
    Reply::passing(match state.and_then(|state| Some((state, state.side_of(request.by.id)?))) {
        Some((state, side)) if could_be_another => {
            message.note(&match_label(request.language, &state.view(), side))
        }
        _ => message,
    })
}

fn route(bot: &Arc<Bot>, request: &Request, intent: Intent) -> Result<Reply, Refusal> {
    if !bot.allows(request.by.id) {
        return Err(Refusal::TooFast);
    }
    if request.setting == Setting::Elsewhere {
        return Err(Refusal::Elsewhere);
    }
    match intent {
        Intent::Unknown => Err(Refusal::Unknown),
        Intent::Help | Intent::Typed { input: Ok(Typed { verb: Some(Verb::Help), .. }), .. } => {
            Ok(help(request))
        }
        Intent::Challenge { opponent, rules, pace } => {
            challenge::challenge(bot, request, opponent, rules, pace)
        }
        Intent::Preferences(style) => Ok(choices::preferences(bot, request, style)),
        Intent::Settings(style) => choices::settings(bot, request, style),
        Intent::Abort => Ok(on_match(bot, request, &*find::in_channel(bot, request)?, ending::abort)),
        Intent::Typed { input, about } => route_typed(bot, request, input, about),
        Intent::Press { button: Button { id, purpose }, choice } => {
            let state = find::by_button(bot, request, id)?;
            Ok(on_match(bot, request, &state, |call| press(call, purpose, choice.as_deref().unwrap_or(""))))
        }
    }
}

fn route_typed(
    bot: &Arc<Bot>,
    request: &Request,
    input: Result<Typed, NotationError>,
    about: Option<MatchId>,
) -> Result<Reply, Refusal> {
    match find::for_typed(bot, request, about)? {
        Found::One(state) => Ok(on_match(bot, request, &state, |call| typed(call, &input?, None))),
        Found::Unsure(matches) => find::ask_which(request, &matches, &input?),
    }
}

fn on_match(
    bot: &Arc<Bot>,
    request: &Request,
    state: &Match,
    handler: impl FnOnce(Call<'_>) -> Result<Reply, Refusal>,
) -> Reply {
    match request.room() {
        Room::Dm => bot.focus.shown(request.by.id, state.id),
        Room::Channel => bot.ledger.note_permissions(state.id, request.can_attach),
    }
    handler(Call { bot, request, state }).unwrap_or_else(|refusal| refuse(bot, request, refusal, Some(state)))
}

fn help(request: &Request) -> Reply {
    Reply::private(Message::new(say!(request.language, "help")))
}

fn typed(call: Call<'_>, typed: &Typed, aimed_at: Option<Version>) -> Result<Reply, Refusal> {
    let is_placing = call.state.stage() == Stage::Placing;
    match (typed.verb, typed.is_bare()) {
        (Some(Verb::Board), _) => board::typed(call, typed),
        (Some(Verb::Resign), _) => ending::ask_to_resign(call),
        (Some(Verb::Ready), true) => place::change(call, aimed_at, Action::Ready),
        (Some(Verb::Shuffle), true) => place::change(call, aimed_at, Action::Shuffle),
        (Some(Verb::Place), true) => place::open_panel(call, None),
        (Some(Verb::Place), false) => place::place(call, aimed_at, typed),
        (None, _) if is_placing || (typed.names_a_ship() && typed.names_a_cell()) => {
            place::place(call, aimed_at, typed)
        }
        (Some(Verb::Fire) | None, _) => fire::fire(call, aimed_at, typed),
        // Such as "ready when you are".
        (Some(_), _) if is_placing => Err(NotationError::NotAPlacement.into()),
        (Some(_), _) => Err(NotationError::NotACell.into()),
    }
}

fn press(call: Call<'_>, purpose: Purpose, choice: &str) -> Result<Reply, Refusal> {
    match purpose {
        Purpose::Accept => challenge::respond(call, Action::Accept),
        Purpose::Decline => challenge::respond(call, Action::Decline),
        Purpose::Cancel => challenge::respond(call, Action::Cancel),
        Purpose::Rematch => challenge::rematch(call),
        Purpose::Panel => place::open_panel(call, None),
        Purpose::Board => board::board(call, None),
        Purpose::Stay => ending::stay(call),
        Purpose::Resign(version) => ending::resign(call, version),
        Purpose::Ready(version) => place::change(call, Some(version), Action::Ready),
        Purpose::Shuffle(version) => place::change(call, Some(version), Action::Shuffle),
        Purpose::PickShip(version) => place::pick_ship(call, version, choice),
        Purpose::PickRow(version, ship) => place::pick_row(call, version, ship, choice),
        Purpose::PickPosition(version, ship) => place::pick_position(call, version, ship, choice),
        Purpose::Route(version, kept) => typed(call, &Typed::read(&kept, vocabulary())?, Some(version)),
        Purpose::Fire => fire::aim(call, None, Aim::default()),
        Purpose::Aim(version, aim) => fire::aim(call, Some(version), aim),
        Purpose::Shoot(version, cells) => fire::confirm(call, version, cells),
        Purpose::Menu => Err(Refusal::Unknown),
    }
}
