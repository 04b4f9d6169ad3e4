//! `/challenge`, `/solo`, their buttons, and **Rematch**.

use std::sync::Arc;

use super::context::MatchContext;
use super::{Refusal, Reply};
use crate::arena::{ArenaError, Proposal};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::input::{InteractionContext, Opponent, Options, Request};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, PanelMode, channel_link};
use crate::game::{Rules, Side};
use crate::matches::{Action, Challenge, Match, MatchError, Pace, Player, Progress, Site, Terms, Venue, Via};
use crate::opponent::Level;
use crate::text::say;

pub async fn challenge(
    bot: &Arc<Bot>,
    request: &Request,
    opponent: Option<Opponent>,
    given: Options,
) -> Result<Reply, Refusal> {
    let (invited, computer) = match opponent {
        Some(Opponent::Computer(level)) => (None, Some(level)),
        Some(Opponent::Bot(id)) if bot.own_id.get() == Some(&id) => (None, Some(Level::default())),
        Some(Opponent::Bot(_)) => return Err(Refusal::BotChallenge),
        Some(Opponent::Person(player)) if player.id == request.by.id => return Err(Refusal::SelfChallenge),
        Some(Opponent::Person(player)) if !bot.store.preferences(player.id).challenges => {
            let player = messages::name(request.language, &player);
            return Ok(Reply::ephemeral(Message::new(say!(
                request.language,
                "refuse-no-challenges",
                player = player
            ))));
        }
        Some(Opponent::Person(player)) => (Some(player), None),
        None => (None, None),
    };
    if request.context == InteractionContext::BotDm && computer.is_none() {
        return Err(Refusal::NeedsServer);
    }
    let usual = bot.store.settings(request.guild());
    let pace = given.pace.unwrap_or(match (request.guild(), computer) {
        (None, _) => Pace::Daily,
        // `/solo` has no option with which to get out of a server's usual clock.
        (Some(_), Some(_)) => Pace::Normal,
        (Some(_), None) => usual.clock,
    });
    // A usual `here` leaves a daily match its thread.
    let site = given.site.or(Some(usual.site).filter(|&site| site != Site::Here && request.has_bot));
    let venue = venue(request, site, pace)?;
    let rules = Rules {
        mode: given.mode.unwrap_or(usual.mode),
        size: given.size(usual.size).map_err(Refusal::Rules)?,
        touching: given.touching.unwrap_or(true),
        streak: given.streak.unwrap_or(false),
    };
    let terms = Terms {
        rules: rules.checked().map_err(Refusal::Rules)?,
        pace,
        turn_time: bot.arena.clocks.turn(pace),
        is_rated: given.rated.unwrap_or(true),
    };
    let challenge = Challenge { host: request.by.clone(), invited, starter: None, rematch_of: None };
    open(bot, request, Proposal { venue, terms, challenge, computer }).await
}

fn venue(request: &Request, site: Option<Site>, pace: Pace) -> Result<Venue, Refusal> {
    if request.is_hidden() {
        return Err(Refusal::RepliesHidden);
    }
    let (has_bot, access) = (request.has_bot, request.access);
    let has_threads = has_bot && access.can_open_threads;
    let here =
        Venue { guild: request.guild(), channel: request.channel, has_bot, has_threads, site: Site::Here };
    let site = match site {
        _ if here.is_bots_dm() => Site::Dms,
        None if pace == Pace::Daily && has_threads => Site::NewThread,
        None | Some(Site::Here) => Site::Here,
        Some(Site::NewThread) if access.is_thread => Site::Here,
        Some(_) if !has_bot => return Err(Refusal::OnlyHere),
        Some(Site::NewThread) if has_threads => Site::NewThread,
        Some(_) => Site::Dms,
    };
    Ok(Venue { site, ..here })
}

async fn open(bot: &Arc<Bot>, request: &Request, proposal: Proposal) -> Result<Reply, Refusal> {
    if proposal.computer.is_some() {
        return open_solo(bot, request, proposal).await;
    }
    let Venue { has_bot, channel, .. } = proposal.venue;
    let token_claim = |id| (!has_bot).then(|| bot.delivery.claim(id, Audience::Channel));
    let (state, _announcement) = match bot.arena.open(proposal, request.event).await {
        // If its message never arrived, this may be the only chance to send it.
        Err(error @ ArenaError::AlreadyChallenged(id)) => {
            let refusal = Refusal::from(error).explain(request, None);
            return Ok(Reply::ephemeral(refusal).share_token(token_claim(id), request));
        }
        outcome => outcome?,
    };
    tracing::info!(match_id = state.id.0, channel = channel.0, "challenge made");
    if request.channel != channel {
        let offered = say!(request.language, "rematch-offered", channel = channel_link(channel));
        return Ok(Reply::private(Message::new(offered)));
    }
    Ok(card_reply(bot, request, &state).share_token(token_claim(state.id), request))
}

/// **Accept**, **Decline** or **Cancel**: each rewrites the challenge's message.
pub async fn respond(ctx: MatchContext<'_>, action: Action) -> Result<Reply, Refusal> {
    if ctx.request.is_hidden() && matches!(action, Action::Accept) {
        return Err(Refusal::RepliesHidden);
    }
    let claim = ctx.bot.delivery.claim(ctx.state.id, Audience::Channel);
    let state = ctx.act(None, action).await?;
    let card = messages::card(ctx.public_options().language, &ctx.bot.arena.view(&state));
    Ok(Reply::update(card).fulfilling(claim, Shows::Card(state.progress())))
}

/// Offers a rematch or, if the opponent already has, accepts theirs. The computer accepts at once.
pub async fn rematch(ctx: MatchContext<'_>) -> Result<Reply, Refusal> {
    let MatchContext { bot, request, state } = ctx;
    let challenge = state.rematch(&request.by).map_err(|_| Refusal::NotYourRematch)?;
    if challenge.invited.as_ref().is_some_and(Player::is_erased) {
        return Err(Refusal::OpponentGone);
    }
    let theirs =
        challenge.invited.as_ref().map(|opponent| bot.arena.of_player(opponent.id)).unwrap_or_default();
    let offer = theirs
        .into_iter()
        .find(|other| other.pending().is_some_and(|offer| offer.rematch_of == Some(state.id)));
    ctx.check_deliverable()?;
    let Some(offer) = offer else {
        let venue = rematch_venue(bot, state.venue).await;
        if !venue.has_bot && request.channel != venue.channel {
            return Err(Refusal::PlayItThere);
        }
        let computer = state.solo.map(|solo| solo.level);
        return open(bot, request, Proposal { venue, terms: state.terms, challenge, computer }).await;
    };
    let token_claim = ctx.token_claim(offer.id);
    ctx.act_on(offer.id, None, Action::Accept).await?;
    Ok(Reply::ephemeral(messages::rematch_accepted(request.language, offer.id))
        .share_token(token_claim, request))
}

/// Where the last match began, and so for a thread's match in a new thread.
async fn rematch_venue(bot: &Bot, old: Venue) -> Venue {
    if let Some(guild) = old.guild
        && !bot.store.is_member_of(guild).await
    {
        return Venue { has_bot: false, has_threads: false, site: Site::Here, ..old };
    }
    let site = if old.thread().is_some() { Site::NewThread } else { old.site };
    Venue { has_bot: old.has_bot || old.guild.is_some(), site, ..old }
}

/// The answer carries the fleet panel, so that no DM is needed unless the match is played there.
async fn open_solo(bot: &Arc<Bot>, request: &Request, proposal: Proposal) -> Result<Reply, Refusal> {
    let (channel, level) = (proposal.venue.channel, proposal.computer.map(Level::key));
    let (state, _announcement) = bot.arena.open(proposal, request.event).await?;
    tracing::info!(match_id = state.id.0, channel = channel.0, level, "solo match begun");
    let (id, view, via, delivery) = (state.id, bot.arena.view(&state), request.via(), &bot.delivery);
    let fleet = state.own_fleet(request.by.id).ok_or(MatchError::Over)?;
    let panel = messages::panel(request.render_options(&bot.renderer), &view, &fleet, via, PanelMode::Fleet);

    if via == Via::Dm {
        delivery.dm_contexts.shown(request.by.id, id);
        delivery.dm_contexts.acted(request.by.id, id);
        delivery.states.note_dm(id, Side::Host, request.channel);
    }
    if via == Via::Dm || request.channel != channel {
        let claim = delivery.claim(id, Audience::Player(Side::Host));
        let panel = if via == Via::Dm { panel } else { panel.map(|message| message.naming_match(id)) };
        return Ok(Reply::private(panel).fulfilling(claim, Shows::Panel(Progress::Placing)));
    }
    Ok(card_reply(bot, request, &state).then(Some(panel).filter(|_| state.venue.site == Site::Here)))
}

/// The public answer to whoever has just opened this match.
fn card_reply(bot: &Bot, request: &Request, state: &Match) -> Reply {
    let claim = bot.delivery.claim(state.id, Audience::Channel);
    bot.delivery.note_access(state, Audience::Channel, request.access);
    let card = messages::card(bot.renderer.for_channel(state).language, &bot.arena.view(state));
    Reply::public(card).fulfilling(claim, Shows::Card(state.progress()))
}
