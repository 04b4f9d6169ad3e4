//! What each request does. A handler reads as parse, act, answer.

mod autocomplete;
mod board;
mod challenge;
mod ending;
mod fire;
mod matches;
mod place;
mod privacy;
mod refusal;
mod replay;
mod reply;
mod resolve;
mod review;
mod settings;
mod solo;
mod stats;
mod watch;

use std::sync::Arc;

pub use autocomplete::suggest_targets;
pub use matches::suggest_matches;
pub use refusal::Refusal;
pub use reply::{Interim, Reply, send_in_time};
use resolve::Found;

use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Claim};
use crate::discord::input::{Intent, Request};
use crate::discord::ui::messages::{self, Look, match_label};
use crate::discord::ui::{Aim, Button, Message, Purpose, button};
use crate::game::Side;
use crate::game::notation::{NotationError, Typed, Verb};
use crate::matches::{Action, Denied, Match, MatchId, Room, Stage, Version};
use crate::metrics::METRICS;
use crate::text::{say, vocabulary};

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
        self.bot.look_at(self.request)
    }

    /// For a public answer in the match's channel.
    fn public_look(self) -> Look {
        self.bot.look_in(self.state, !self.request.access.lacks_files)
    }

    /// Who a public answer would reach, if it would reach any of the match's audiences.
    fn wall(self) -> Option<Audience> {
        Audience::in_channel(self.state.venue, self.request.channel)
    }

    /// Likewise, but only where every turn is shown.
    fn pitch(self) -> Option<Audience> {
        self.wall().filter(|_| self.state.venue.pitch() == Some(self.request.channel))
    }

    /// Where the bot can only reply, it could tell no one of what was done somewhere else.
    fn can_be_told(self) -> Result<(), Refusal> {
        if self.state.venue.has_bot || self.wall().is_some() { Ok(()) } else { Err(Refusal::PlayItThere) }
    }

    /// For [`Reply::lending`].
    fn loan(self, id: MatchId) -> Option<Claim> {
        self.wall()
            .filter(|_| !self.state.venue.has_bot && !self.request.is_hidden())
            .map(|wall| self.bot.claim(id, wall))
    }

    async fn act(self, aimed_at: Option<Version>, action: Action) -> Result<Arc<Match>, Refusal> {
        // It may have left memory, where the arena would not know it.
        if self.state.stage() == Stage::Over {
            return Err(Denied::Over.into());
        }
        self.can_be_told()?;
        Ok(self.bot.act(self.request, self.state.id, aimed_at, action).await?)
    }
}

/// What is asked of a match, once it is known which.
enum Errand {
    Abort,
    Typed(Result<Typed, NotationError>),
    Press(Purpose, String),
}

impl Errand {
    fn pressing(purpose: Purpose) -> Self {
        Self::Press(purpose, String::new())
    }
}

pub async fn answer(bot: &Arc<Bot>, request: &Request, intent: Intent) -> Reply {
    let reply =
        route(bot, request, intent).await.unwrap_or_else(|refusal| refuse(bot, request, refusal, None));
    let language = bot.choices.of_server(request.guild()).reads();
    let why = request.access.trouble.map(|trouble| trouble.explain(language, request.channel));
    reply.telling_the_channel(why.map(|why| say!(language, "trouble-in-channel", why = why)))
}

fn refuse(bot: &Bot, request: &Request, refusal: Refusal, state: Option<&Match>) -> Reply {
    METRICS.refusals.inc();
    // Not which refusal: some name a cell of the person's own fleet.
    tracing::debug!(user = request.by.id.0, match_id = state.map(|state| state.id.0), "refused");
    let mut message = refusal.explain(request, state);
    if refusal == Denied::Over.into()
        && let Some(state) = state
    {
        // Its clock may have run out only now.
        let view = bot.view(bot.arena.get(state.id).as_deref().unwrap_or(state));
        message = messages::with_verdict(request.language, message, &view);
    }
    let could_be_another = request.room() == Room::Dm && bot.arena.of_player(request.by.id).len() > 1;
    Reply::passing(match state.and_then(|state| Some((state, state.side_of(request.by.id)?))) {
        Some((state, side)) if could_be_another => {
            // A reply to this is traced to its match by the button.
            let board = state
                .is_under_way()
                .then(|| button(state.id, Purpose::Board, say!(request.language, "button-board")));
            message.note(&match_label(request.language, &bot.view(state), side)).buttons(board)
        }
        _ => message,
    })
}

async fn route(bot: &Arc<Bot>, request: &Request, intent: Intent) -> Result<Reply, Refusal> {
    if !bot.allows(request.by.id) {
        return Err(Refusal::TooFast);
    }
    if let Some(language) = request.discord_language.filter(|_| !intent.is_an_enquiry()) {
        bot.choices.note_persons_language(request.by.id, language).await;
    }
    let (state, errand) = match intent {
        Intent::Unknown => return Err(Refusal::Unknown),
        Intent::Help | Intent::Typed { input: Ok(Typed { verb: Some(Verb::Help), .. }), .. } => {
            return Ok(help(request));
        }
        Intent::Challenge(opponent, given) => {
            return challenge::challenge(bot, request, opponent, given).await;
        }
        Intent::Preferences(given) => return settings::preferences(bot, request, given).await,
        Intent::Settings(given) => return settings::settings(bot, request, given).await,
        Intent::Stats(player) => return stats::stats(bot, request, player).await,
        Intent::Leaderboard => return stats::leaderboard(bot, request, 0).await,
        Intent::Press { button: Button { purpose: Purpose::Ranks(page), .. }, .. } => {
            return stats::leaderboard(bot, request, page).await;
        }
        Intent::Privacy => return Ok(privacy::tell(bot, request)),
        Intent::Press { button: Button { purpose: Purpose::Privacy(step), .. }, .. } => {
            return privacy::press(bot, request, step).await;
        }
        Intent::Matches => return Ok(matches::list(bot, request).await),
        Intent::Abort(about) => (resolve::here(bot, request, about, false).await?, Errand::Abort),
        Intent::Watch(about) => {
            (resolve::here(bot, request, about, true).await?, Errand::pressing(Purpose::Watch))
        }
        Intent::Replay(about) => {
            (resolve::finished(bot, request, about).await?, Errand::pressing(Purpose::Replay))
        }
        Intent::Typed { input, about: Some(id) } => {
            (resolve::named(bot, request, id).await?, Errand::Typed(input))
        }
        Intent::Typed { input, about: None } => {
            let is_a_look = input.as_ref().is_ok_and(|typed| typed.verb == Some(Verb::Board));
            match resolve::for_typed(bot, request, is_a_look) {
                Ok(Found::One(state)) => (state, Errand::Typed(input)),
                Ok(Found::Unsure(matches)) => return resolve::ask_which(request, &matches, &input?),
                Err(refusal) => {
                    (resolve::ended_unheard(bot, request).await.ok_or(refusal)?, Errand::Typed(input))
                }
            }
        }
        Intent::Press { button: Button { id, purpose: Purpose::Unwatch }, .. } => {
            return Ok(watch::stop(bot, request, id).await);
        }
        Intent::Press { button: Button { id, purpose }, choice } => {
            (resolve::named(bot, request, id).await?, Errand::Press(purpose, choice.unwrap_or_default()))
        }
    };
    Ok(on_match(Call { bot, request, state: &state }, errand).await)
}

async fn on_match(call: Call<'_>, errand: Errand) -> Reply {
    let Call { bot, request, state } = call;
    match (request.room(), call.wall(), state.side_of(request.by.id)) {
        (Room::Channel, Some(wall), _) => {
            bot.ledger.note_access(state.id, wall, state.stage(), request.access);
        }
        // A look at a finished match takes nothing from one that is going on.
        (Room::Dm, _, Some(side)) if state.is_under_way() => {
            bot.focus.shown(request.by.id, state.id);
            bot.ledger.note_dm(state.id, side, request.channel);
        }
        _ => {}
    }
    let loan = call.loan(state.id);
    let outcome = match errand {
        Errand::Abort => ending::abort(call).await,
        Errand::Typed(Ok(input)) => typed(call, &input, None).await,
        Errand::Typed(Err(error)) => Err(error.into()),
        Errand::Press(purpose, choice) => press(call, purpose, &choice).await,
    };
    // Shows what changed to every audience that is not claimed, and to a channel whose hold was just lifted.
    bot.deliver(state.id);
    let reply = outcome.unwrap_or_else(|refusal| refuse(bot, request, refusal, Some(state)));
    let is_away = request.room() == Room::Channel && state.is_under_way() && call.pitch().is_none();
    let reply = if is_away { reply.edited(|message| message.naming_match(state.id)) } else { reply };
    reply.lending(loan, request).about(state.id)
}

fn help(request: &Request) -> Reply {
    Reply::private(Message::new(say!(request.language, "help")))
}

async fn typed(call: Call<'_>, typed: &Typed, aimed_at: Option<Version>) -> Result<Reply, Refusal> {
    let is_placing = call.state.stage() == Stage::Placing;
    // A lone B in a salvo is a slip, not the Battleship.
    let is_an_order = typed.names_a_ship() && typed.orders(call.state.terms.rules.size).is_ok();
    match (typed.verb, typed.is_bare()) {
        (Some(Verb::Board), _) => board::typed(call, typed),
        (Some(Verb::Resign), _) => ending::ask_to_resign(call),
        (Some(Verb::Ready), true) => place::change(call, aimed_at, Action::Ready).await,
        (Some(Verb::Shuffle), true) => place::change(call, aimed_at, Action::Shuffle).await,
        (Some(Verb::Place), true) => place::open_panel(call, None),
        (Some(Verb::Place), false) => place::place(call, aimed_at, typed).await,
        (None, _) if is_placing || is_an_order => place::place(call, aimed_at, typed).await,
        (Some(Verb::Fire) | None, _) => fire::fire(call, aimed_at, typed).await,
        // Such as "ready when you are".
        (Some(_), _) if is_placing => Err(NotationError::NotAPlacement.into()),
        (Some(_), _) => Err(NotationError::NotACell.into()),
    }
}

async fn press(call: Call<'_>, purpose: Purpose, choice: &str) -> Result<Reply, Refusal> {
    match purpose {
        Purpose::Accept => challenge::respond(call, Action::Accept).await,
        Purpose::Decline => challenge::respond(call, Action::Decline).await,
        Purpose::Cancel => challenge::respond(call, Action::Cancel).await,
        Purpose::Rematch => challenge::rematch(call).await,
        Purpose::Panel if call.state.stage() == Stage::Placing || call.side().is_err() => {
            place::open_panel(call, None)
        }
        Purpose::Panel | Purpose::Board => board::board(call, None),
        Purpose::Stay => ending::stay(call),
        Purpose::Resign(version) => ending::resign(call, version).await,
        Purpose::Ready(version) => place::change(call, Some(version), Action::Ready).await,
        Purpose::Shuffle(version) => place::change(call, Some(version), Action::Shuffle).await,
        Purpose::PickShip(version) => place::pick_ship(call, version, choice),
        Purpose::PickRow(version, ship) => place::pick_row(call, version, ship, choice),
        Purpose::PickPosition(version, ship) => place::pick_position(call, version, ship, choice).await,
        Purpose::Route(version, kept) => typed(call, &Typed::read(&kept, vocabulary())?, Some(version)).await,
        Purpose::Fire => fire::aim(call, None, Aim::default()),
        Purpose::Aim(version, aim) => fire::aim(call, Some(version), aim),
        Purpose::Shoot(version, cells) => fire::confirm(call, version, cells).await,
        Purpose::Leave => ending::ask_to_resign(call),
        Purpose::Watch => watch::watch(call).await,
        Purpose::Refresh => Ok(watch::refresh(call)),
        Purpose::Replay => replay::replay(call),
        Purpose::Hint => solo::hint(call).await,
        Purpose::Review => review::review(call, None).await,
        Purpose::ReviewPage(page) => review::review(call, Some(page)).await,
        Purpose::Steps => replay::step(call, None),
        Purpose::Step(turn) => replay::step(call, Some(turn)),
        Purpose::Menu | Purpose::Unwatch | Purpose::Ranks(_) | Purpose::Privacy(_) => Err(Refusal::Unknown),
    }
}
