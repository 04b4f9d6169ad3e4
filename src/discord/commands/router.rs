//! Sends each command, button and typed message to its handler.

use std::sync::Arc;

use super::context::note_subject;
use super::resolve_typed::{self, Found, ask_which};
use super::{
    CommandResult, MatchContext, Refusal, Reply, alerts, board, challenge, console, crew, daily, ending,
    fire, hint, matches, moderation, place, privacy, replay, resolve, review, settings, share, stats, status,
    time, tournament, watch,
};
use crate::discord::bot::Bot;
use crate::discord::input::{Input, NamedUser, Request, Shared, Source};
use crate::discord::ui::messages::{self, ConsoleMode, PanelMode, match_label};
use crate::discord::ui::{BoardId, ButtonAction, HelpButton, HelpPage, MatchButton, Message, RatingsButton};
use crate::game::notation::{NotationError, Typed, Verb};
use crate::matches::{Action, Match, MatchError, Progress, Revision, Via};
use crate::metrics::METRICS;
use crate::opponent::Level;
use crate::players::MatchOptions;
use crate::text::{say, vocabulary};

/// What is asked of a match, once it is known which.
enum MatchInput {
    Abort,
    Typed(Result<Typed, NotationError>),
    /// A button, or a menu with the option chosen.
    Press(MatchButton, Option<String>),
}

impl MatchInput {
    /// Whether the player is done with the match for now, once this has been taken or refused as out of turn.
    fn ends_a_turn(&self, ctx: MatchContext<'_>) -> bool {
        use MatchButton::{Fire, Ready, Route, TakeHint};
        match self {
            Self::Typed(Ok(typed)) => {
                let is_an_order = ctx.state.progress() == Progress::Placing
                    && resolve_typed::can_take(ctx.state, ctx.request.by.id, Some(typed));
                typed.verb == Some(Verb::Ready) || resolve_typed::is_shot(typed) && !is_an_order
            }
            Self::Press(action, _) => matches!(action, Fire(..) | TakeHint(..) | Ready(_) | Route(..)),
            Self::Typed(Err(_)) | Self::Abort => false,
        }
    }
}

pub async fn answer(bot: &Arc<Bot>, request: &Request, input: Input) -> Reply {
    let reply =
        route(bot, request, input).await.unwrap_or_else(|refusal| refuse(bot, request, refusal, None));
    let language = bot.store.settings(request.guild()).language_or(request.language);
    let why = request.access.post_error.map(|post_error| post_error.explain(language, request.channel));
    reply.with_public_line(why.map(|why| say!(language, "trouble-in-channel", why)))
}

fn refuse(bot: &Bot, request: &Request, refusal: Refusal, state: Option<&Match>) -> Reply {
    METRICS.refusals.inc();
    // The kind of refusal is not logged: some name a cell of the person's own fleet.
    tracing::debug!(user = request.by.id.0, match_id = state.map(|state| state.id.0), "refused");
    let mut message = refusal.explain(request, state);
    match request.source {
        Source::Text { is_edit: false } => bot.refused_messages.note(request.by.id, request.event, state),
        Source::Text { is_edit: true } => {
            message = message.map(|message| message.note(&say!(request.language, "refuse-second-edit")));
        }
        Source::Command(_) | Source::Click { .. } => {}
    }
    if refusal == MatchError::Over.into()
        && let Some(state) = state
    {
        // The match is read again, as its clock may have run out during this action.
        let view = bot.live.view(bot.live.get(state.id).as_deref().unwrap_or(state));
        let is_theirs = |other: &Arc<Match>| other.side_of(request.by.id).is_some() && other.id != state.id;
        let other = bot.live.seen_from(request.channel).into_iter().find(is_theirs);
        let other =
            other.filter(|_| request.via() == Via::Channel && matches!(request.source, Source::Command(_)));
        let other = other.map(|other| {
            say!(request.language, "refuse-other-match", number = other.id, place = other.venue)
        });
        message =
            message.map(|message| messages::with_verdict(request.language, message, &view).lines(other));
    }
    let could_be_another = request.via() == Via::Dm && bot.live.of_player(request.by.id).len() > 1;
    Reply::ephemeral(match state.and_then(|state| Some((state, state.side_of(request.by.id)?))) {
        Some((state, side)) if could_be_another => {
            // The button lets a DM that replies to this refusal be traced to its match.
            let board = state.is_under_way().then_some(MatchButton::Board);
            let label = match_label(request.language, &bot.live.view(state), side);
            message.map(|message| message.note(&label).match_buttons(request.language, state.id, board))
        }
        _ => message,
    })
}

async fn route(bot: &Arc<Bot>, request: &Request, input: Input) -> CommandResult {
    if !bot.admission.allows(request.by.id) {
        return Err(Refusal::TooFast);
    }
    if let Input::Press { button, .. } = &input
        && (button.needs_reading() && request.is_double_tap()
            || bot.double_taps.is_second(request.by.id, request.event, button.acts_each_time()))
    {
        return Ok(Reply::nothing());
    }
    note_names(bot, request, &input).await;
    if !input.stores_nothing_about_them() {
        bot.store.note_action(request.by.id, request.discord_language).await;
    }
    let (state, asked) = match input {
        Input::Unknown => return Err(Refusal::Unknown),
        Input::Help | Input::Typed { input: Ok(Typed { verb: Some(Verb::Help), .. }), .. } => {
            return Ok(Reply::private(help(bot, request, HelpPage::Start)));
        }
        Input::Typed { input: Ok(typed), about } if typed.verb == Some(Verb::Stop) && typed.is_bare() => {
            return watch::stop_typed(bot, request, about.and_then(BoardId::match_id)).await;
        }
        Input::Typed { input: Ok(typed), about } if typed.verb == Some(Verb::Rematch) && typed.is_bare() => (
            resolve::last_played(bot, request, about.and_then(BoardId::match_id)).await?,
            MatchInput::Press(MatchButton::Rematch, None),
        ),
        Input::Challenge(opponent, given) => {
            return challenge::challenge(bot, request, opponent, given).await;
        }
        Input::Crew(terms, target) => return crew::command(bot, request, terms, target).await,
        Input::Daily(target) => return daily::command(bot, request, target).await,
        Input::Typed { input, about: Some(BoardId::Daily(day)) } => {
            return daily::typed(bot, request, day, input, &[]).await;
        }
        Input::Preferences(given) => return settings::preferences(bot, request, given).await,
        Input::Settings(given) => return settings::command(bot, request, given).await,
        Input::Stats(player) => return stats::stats(bot, request, player).await,
        Input::Status => return status::status(bot, request).await,
        Input::Leaderboard { season, is_public } => {
            return stats::leaderboard(bot, request, (season, 0), is_public).await;
        }
        Input::Tournament(command) => return tournament::command(bot, request, command).await,
        Input::EndSeason => return moderation::ask_to_end_season(bot, request).await,
        Input::Mod(command) => return moderation::command(bot, request, command).await,
        Input::Privacy => return Ok(privacy::tell(bot, request)),
        Input::Matches => return Ok(matches::list(bot, request).await),
        Input::Abort(about) => (resolve::here(bot, request, about, false).await?, MatchInput::Abort),
        Input::Watch(about) => {
            (resolve::here(bot, request, about, true).await?, MatchInput::Press(MatchButton::Watch, None))
        }
        Input::Replay(about) => {
            (resolve::finished(bot, request, about).await?, MatchInput::Press(MatchButton::Replay, None))
        }
        Input::Typed { input, about: Some(BoardId::Match(id)) } => {
            (resolve::named(bot, request, id).await?, MatchInput::Typed(input))
        }
        Input::Typed { input, about: None } => {
            let state = match resolve_typed::for_typed(bot, request, input.as_ref().ok()).await {
                Ok(Found::One(id)) => resolve::named(bot, request, id).await?,
                Ok(Found::Unsure(matches)) => return ask_which(request, &matches, &input?, None),
                Ok(Found::Daily(day, others)) => {
                    return daily::typed(bot, request, day, input, &others).await;
                }
                Err(refusal) => resolve::ended_unannounced(bot, request).await.ok_or(refusal)?,
            };
            (state, MatchInput::Typed(input))
        }
        Input::Press { button, choice } => return pressed(bot, request, button, choice).await,
    };
    Ok(on_match(MatchContext { bot, request, state: &state }, asked).await)
}

/// Keeps a server's tables up to date with the names in a request. Only what may show one waits for that.
async fn note_names(bot: &Arc<Bot>, request: &Request, input: &Input) {
    let is_of_privacy =
        matches!(input, Input::Privacy | Input::Press { button: ButtonAction::Privacy(_), .. });
    let Some(guild) = request.guild().filter(|_| !is_of_privacy) else { return };
    for player in
        input.named_player().into_iter().chain([&request.by]).filter(|it| bot.store.note_name(guild, it))
    {
        let (store, player) = (bot.store.clone(), player.clone());
        let saving = bot.tasks.spawn(async move { store.save_name(guild, &player).await });
        if input.stores_nothing_about_them() {
            let _ = saving.await;
        }
    }
}

fn help(bot: &Bot, request: &Request, page: HelpPage) -> Message {
    messages::help(request.language, page, bot.support_url.as_ref().map(reqwest::Url::as_str))
}

async fn pressed(
    bot: &Arc<Bot>,
    request: &Request,
    button: ButtonAction,
    choice: Option<String>,
) -> CommandResult {
    use RatingsButton::{EndSeason, History, KeepSeason, Ranks};
    match button {
        ButtonAction::Match(id, action) => {
            let state = resolve::named(bot, request, id).await?;
            Ok(on_match(MatchContext { bot, request, state: &state }, MatchInput::Press(action, choice))
                .await)
        }
        ButtonAction::StopWatching(id) => Ok(watch::stop(bot, request, id).await),
        ButtonAction::Help(HelpButton::Page(page)) => Ok(Reply::private_update(help(bot, request, page))),
        ButtonAction::Help(play) => {
            let computer = (play == HelpButton::PlayComputer).then(|| NamedUser::Computer(Level::default()));
            challenge::challenge(bot, request, computer, MatchOptions::default()).await
        }
        ButtonAction::Settings(step) => settings::press(bot, request, step, choice.as_deref()).await,
        ButtonAction::Alerts(step) => alerts::press(bot, request, step).await,
        ButtonAction::Crew(step) => crew::press(bot, request, step).await,
        ButtonAction::Daily(step) => daily::press(bot, request, step).await,
        ButtonAction::Ratings(Ranks(season, page)) => {
            stats::leaderboard(bot, request, (season, page), false).await
        }
        ButtonAction::Ratings(EndSeason(season)) => moderation::end_season(bot, request, season).await,
        ButtonAction::Ratings(KeepSeason(season)) => moderation::keep_season(bot, request, season).await,
        ButtonAction::Ratings(History(person, page)) => moderation::history(bot, request, person, page).await,
        ButtonAction::Tournament(id, step) => tournament::press(bot, request, id, step).await,
        ButtonAction::Privacy(step) => privacy::press(bot, request, step).await,
        ButtonAction::Menu(_) => Err(Refusal::Unknown),
    }
}

async fn on_match(ctx: MatchContext<'_>, input: MatchInput) -> Reply {
    let MatchContext { bot, request, state } = ctx;
    let access = ctx.audience().filter(|_| request.via() == Via::Channel);
    let access_claim = access.and_then(|audience| bot.delivery.note_access(state, audience, request.access));
    let side = state.side_of(request.by.id).filter(|_| state.is_under_way());
    if let Some(side) = side {
        bot.delivery.note_action(state, side, request.event);
        note_subject(bot, request, BoardId::Match(state.id));
        if request.via() == Via::Dm {
            bot.delivery.states.note_dm(state.id, side, request.channel);
        }
    }
    let (token_claim, console_claim) =
        (ctx.token_claim(state.id), side.and_then(|side| ctx.console_claim(side)));
    let ends_a_turn = request.via() == Via::Dm && input.ends_a_turn(ctx);
    let outcome = match input {
        MatchInput::Abort => ending::abort(ctx).await,
        MatchInput::Typed(Ok(input)) => typed(ctx, &input, None).await,
        MatchInput::Typed(Err(error)) => Err(error.into()),
        MatchInput::Press(action, choice) => press(ctx, action, &choice.unwrap_or_default()).await,
    };

    let was_refused = outcome.is_err();
    let reply = outcome.unwrap_or_else(|refusal| refuse(bot, request, refusal, Some(state)));
    let is_away = request.via() == Via::Channel && state.is_under_way() && ctx.play_audience().is_none();
    let reply = if is_away { reply.map_private(|message| message.naming_match(state.id)) } else { reply };
    let reply = if ends_a_turn { then_next_turn(ctx, reply, was_refused) } else { reply };
    drop(access_claim);
    reply.holding(token_claim).holding(console_claim).about(state.id)
}

/// Follows an answer in the DM with the next match that waits, unless this one still does.
fn then_next_turn(ctx: MatchContext<'_>, reply: Reply, was_refused: bool) -> Reply {
    let MatchContext { bot, request, state } = ctx;
    let (bot, id, user, dm, event) =
        (Arc::clone(bot), state.id, request.by.id, request.channel, request.event);
    reply.after_send(move |_| {
        let waits =
            |state: Arc<Match>| state.shooter(user).is_ok() || !was_refused && state.waits_for_user(user);
        if !bot.live.get(id).is_some_and(waits) {
            bot.delivery.show_next_turn(user, dm, event);
        }
    })
}

async fn typed(ctx: MatchContext<'_>, typed: &Typed, expected: Option<Revision>) -> CommandResult {
    let is_placing = ctx.state.progress() == Progress::Placing || ctx.state.is_placing(ctx.request.by.id);
    // A lone B in a salvo is a typing mistake, not the Battleship.
    let is_an_order = typed.names_a_ship() && typed.orders(ctx.state.terms.rules).is_ok();
    match (typed.verb, typed.is_bare()) {
        (Some(Verb::Board), _) => board::typed(ctx, typed),
        (Some(Verb::Resign), _) => ending::ask_to_resign(ctx),
        (Some(Verb::Ready), true) => place::change(ctx, expected, Action::Ready).await,
        (Some(Verb::Shuffle), true) => place::change(ctx, expected, Action::Shuffle).await,
        (Some(Verb::Hint), true) => hint::ask(ctx).await,
        (Some(Verb::Pause), true) => time::ask_pause(ctx).await,
        (Some(Verb::Place), true) => place::open_panel(ctx),
        (Some(Verb::Place), false) => place::place(ctx, expected, typed).await,
        (None, _) if is_placing || is_an_order => place::place(ctx, expected, typed).await,
        (Some(Verb::Fire) | None, _) => fire::fire(ctx, expected, typed).await,
        // Chatter while placing, such as "ready when you are".
        (Some(_), _) if is_placing => Err(NotationError::NotAPlacement.into()),
        (Some(_), _) => Err(NotationError::NotACell.into()),
    }
}

async fn press(ctx: MatchContext<'_>, action: MatchButton, choice: &str) -> CommandResult {
    match action {
        MatchButton::Accept(revision) => challenge::accept(ctx, Revision::Terms(revision)).await,
        MatchButton::PickPreset => challenge::pick_preset(ctx, choice).await,
        MatchButton::Decline => challenge::respond(ctx, None, Action::Decline).await,
        MatchButton::Cancel => challenge::respond(ctx, None, Action::Cancel).await,
        MatchButton::Rematch => challenge::rematch(ctx).await,
        MatchButton::RaceInstead => challenge::race_instead(ctx).await,
        MatchButton::Panel if ctx.state.is_placing(ctx.request.by.id) || ctx.side().is_err() => {
            place::open_panel(ctx)
        }
        MatchButton::Panel | MatchButton::Board => board::board(ctx, None),
        MatchButton::CancelResign => ending::cancel_resign(ctx),
        MatchButton::Resign(revision) => ending::resign(ctx, revision).await,
        MatchButton::Ready(revision) => place::change(ctx, Some(revision), Action::Ready).await,
        MatchButton::Shuffle(revision) => place::change(ctx, Some(revision), Action::Shuffle).await,
        MatchButton::Undo(revision) => place::change(ctx, Some(revision), Action::Undo).await,
        MatchButton::LastFleet(revision) => place::last_fleet(ctx, revision).await,
        MatchButton::ByHand(revision) => place::by_hand(ctx, revision).await,
        MatchButton::Pick(revision, pick) => place::step(ctx, revision, PanelMode::Placing(pick)),
        MatchButton::Put(revision, pick, axis) => place::put(ctx, revision, pick, axis).await,
        MatchButton::WholeFleet(revision) => place::step(ctx, revision, PanelMode::Fleet),
        MatchButton::PickShip(revision) => place::pick_ship(ctx, revision, choice),
        MatchButton::PickRow(revision, ship) => place::pick_row(ctx, revision, ship, choice),
        MatchButton::PickPosition(revision, ship) => place::pick_position(ctx, revision, ship, choice).await,
        MatchButton::Route(revision, stored) => {
            typed(ctx, &Typed::read(&stored, vocabulary())?, Some(revision)).await
        }
        MatchButton::OpenAim => console::open(ctx),
        MatchButton::Aim(revision, aim) => console::aim(ctx, revision, aim, ConsoleMode::Plain),
        MatchButton::More(revision, aim) => console::aim(ctx, revision, aim, ConsoleMode::More),
        MatchButton::Fire(revision, cells) => fire::tap(ctx, revision, cells).await,
        MatchButton::TakeHint(revision, cell) => fire::tap(ctx, revision, vec![cell]).await,
        MatchButton::GiveTime => time::give(ctx).await,
        MatchButton::AskPause => time::ask_pause(ctx).await,
        MatchButton::AcceptPause => time::accept_pause(ctx).await,
        MatchButton::DeclinePause => time::decline_pause(ctx).await,
        MatchButton::ShareReplay => share::share(ctx, Shared::Replay).await,
        MatchButton::ShareReview => share::share(ctx, Shared::Review).await,
        MatchButton::AskResign => ending::ask_to_resign(ctx),
        MatchButton::Watch => watch::watch(ctx).await,
        MatchButton::Refresh => Ok(watch::refresh(ctx)),
        MatchButton::Replay => replay::replay(ctx),
        MatchButton::Hint => hint::ask(ctx).await,
        MatchButton::ConfirmHint => hint::take(ctx, Reply::private_update).await,
        MatchButton::Review => review::review(ctx, None).await,
        MatchButton::ReviewPage(page) => review::review(ctx, Some(page)).await,
        MatchButton::Steps => replay::step(ctx, None),
        MatchButton::Step(turn) => replay::step(ctx, Some(turn)),
    }
}
