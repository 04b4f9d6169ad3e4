//! `/challenge`, `/solo`, their buttons, and **Rematch**.

use std::sync::Arc;

use super::{CommandResult, MatchContext, Refusal, Reply, alerts, membership};
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Claim, MessageKind, TurnVersion};
use crate::discord::input::{InteractionContext, NamedUser, Request};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, PanelMode};
use crate::game::{Preset, Rules, Side};
use crate::live::{LiveError, Proposal};
use crate::matches::{
    Action, ActionRequest, Challenge, Match, MatchError, PlaySite, Revision, Terms, Venue, Via,
};
use crate::opponent::Level;
use crate::players::MatchOptions;
use crate::text::say;

pub async fn challenge(
    bot: &Arc<Bot>,
    request: &Request,
    opponent: Option<NamedUser>,
    given: MatchOptions,
) -> CommandResult {
    let (invited, computer) = match opponent {
        Some(NamedUser::Computer(level)) => (None, Some(level)),
        Some(NamedUser::Bot(id)) if bot.rest.own_id.get() == Some(&id) => (None, Some(Level::default())),
        Some(NamedUser::Bot(_)) => return Err(Refusal::BotChallenge),
        Some(NamedUser::Person(player)) if player.id == request.by.id => return Err(Refusal::SelfChallenge),
        Some(NamedUser::Person(player)) if !bot.store.preferences(player.id).challenges => {
            let refusal = say!(request.language, "refuse-no-challenges", player = &player);
            return Ok(Reply::ephemeral(Message::new(refusal)));
        }
        Some(NamedUser::Person(player)) => (Some(player), None),
        None => (None, None),
    };
    if request.context == InteractionContext::BotDm && computer.is_none() {
        return Err(Refusal::NeedsServer);
    }
    if request.is_hidden() {
        return Err(Refusal::RepliesHidden);
    }
    if given.is_race && (computer.is_some() || !request.has_bot) {
        return Err(Refusal::RaceNeedsPeople);
    }
    let given = given.with_race_terms().ok_or(Refusal::RaceTerms)?;
    let (usual, here) = (bot.store.settings(request.guild()), request.venue());
    let pace = given.pace(usual, here, computer.is_some());
    let venue = given.venue(usual, here, request.access.is_thread(), pace).ok_or(Refusal::OnlyHere)?;
    let terms = given.terms(usual, pace, &bot.live.time_limits).map_err(Refusal::Rules)?;
    let overrides = given.overrides().map_err(Refusal::Rules)?;
    let challenge = Challenge { overrides, ..Challenge::new(request.by.clone(), invited) };
    open(bot, request, Proposal { venue, terms, challenge, computer }).await
}

async fn open(bot: &Arc<Bot>, request: &Request, proposal: Proposal) -> CommandResult {
    if proposal.computer.is_some() {
        return open_solo(bot, request, proposal).await;
    }
    check_bans(bot, request, proposal.venue, proposal.terms, &proposal.challenge).await?;
    let Venue { has_bot, channel, .. } = proposal.venue;
    let token_claim = |id| (!has_bot).then(|| bot.delivery.claim(id, Audience::Channel));
    let (state, _announcement) = match bot.live.open(proposal, request.event).await {
        Err(error @ LiveError::AlreadyChallenged(id)) => {
            if let Some(offer) =
                bot.live.get(id).filter(|it| it.side_named(request.by.id) == Some(Side::Guest))
            {
                return accept_rematch(MatchContext { bot, request, state: &offer }).await;
            }
            // If its message never arrived, this may be the only chance to send it.
            let refusal = Refusal::from(error).explain(request, None);
            return Ok(Reply::ephemeral(refusal).holding(token_claim(id)));
        }
        outcome => outcome?,
    };
    tracing::info!(match_id = state.id.0, channel = channel.0, "challenge made");
    let ctx = MatchContext { bot, request, state: &state };
    if request.channel == channel {
        let reply = alerts::after(bot, request, &state, card_reply(ctx));
        let Some(fleet) = state.own_fleet(request.by.id) else { return Ok(reply) };
        // The challenger of a race can hide their fleet at once.
        let panel = messages::panel(ctx.options(), &ctx.view(), &fleet, request.via(), PanelMode::Fleet);
        let (claim, shows) =
            (ctx.claim(Audience::Player(Side::Host)), MessageKind::panel(&state, Side::Host));
        return Ok(reply.then_fulfilling(panel.map(|message| message.naming_match(state.id)), claim, shows));
    }
    let offered = Reply::private(messages::rematch_offered(request.language, &ctx.view()));
    Ok(offered.fulfilling(ctx.dm_claim(), MessageKind::Offer(TurnVersion::of(&state))))
}

/// Refuses to make or accept a rated challenge for which `/mod ban` has barred either player.
async fn check_bans(
    bot: &Bot,
    request: &Request,
    venue: Venue,
    terms: Terms,
    challenge: &Challenge,
) -> Result<(), Refusal> {
    let Some(guild) = venue.guild.filter(|_| terms.is_rated) else { return Ok(()) };
    if bot.store.is_banned(guild, request.by.id).await? {
        return Err(Refusal::Banned);
    }
    let other =
        if challenge.host.id == request.by.id { challenge.invited.as_ref() } else { Some(&challenge.host) };
    match other {
        Some(other) if bot.store.is_banned(guild, other.id).await? => Err(Refusal::OpponentBanned),
        _ => Ok(()),
    }
}

pub async fn accept(ctx: MatchContext<'_>, seen: Revision) -> CommandResult {
    if ctx.request.is_hidden() {
        return Err(Refusal::RepliesHidden);
    }
    if let Some(challenge) = ctx.state.pending() {
        check_bans(ctx.bot, ctx.request, ctx.state.venue, ctx.state.terms, challenge).await?;
    }
    match respond(ctx, Some(seen), Action::Accept).await {
        // The edit that showed the new rules may have been lost, and then no press could ever accept them.
        Err(refusal) if refusal == MatchError::TermsChanged.into() && ctx.audience().is_some() => {
            let claim = ctx.claim(Audience::Channel);
            let state = ctx.bot.live.get(ctx.state.id).ok_or(refusal)?;
            Ok(card_update(ctx, &state, claim).then(Some(refusal.explain(ctx.request, None))))
        }
        outcome => outcome,
    }
}

pub async fn pick_preset(ctx: MatchContext<'_>, choice: &str) -> CommandResult {
    let preset = Preset::from_key(choice).filter(|_| ctx.audience().is_some()).ok_or(Refusal::Unknown)?;
    respond(ctx, None, Action::ChangePreset(preset)).await
}

/// Acts on a challenge, and rewrites its message.
pub async fn respond(ctx: MatchContext<'_>, expected: Option<Revision>, action: Action) -> CommandResult {
    // A rematch can be declined or cancelled from the DM where it was offered.
    if ctx.audience().is_none() {
        let view = ctx.bot.live.view(&*ctx.act(expected, action).await?);
        return Ok(Reply::private_update(messages::rematch_outcome(ctx.request.language, &view)));
    }
    let claim = ctx.claim(Audience::Channel);
    let state = ctx.act(expected, action).await?;
    Ok(from_a_player(MatchContext { state: &state, ..ctx }, card_update(ctx, &state, claim)))
}

fn card_update(ctx: MatchContext<'_>, state: &Match, claim: Claim) -> Reply {
    let card = messages::card(ctx.public_options().language, &ctx.bot.live.view(state));
    Reply::update(card).fulfilling(claim, MessageKind::Card(state.progress()))
}

/// Lets a console be sent with the reply's token, to someone whom this request has just made a player.
fn from_a_player(ctx: MatchContext<'_>, reply: Reply) -> Reply {
    let Some(side) = ctx.state.side_named(ctx.request.by.id).filter(|_| ctx.state.deadline().is_some())
    else {
        return reply;
    };
    ctx.bot.delivery.note_action(ctx.state, side, ctx.request.event);
    reply.holding(ctx.console_claim(side))
}

/// Opens a solo match. The answer carries the fleet panel, so no DM is needed unless the match is there.
async fn open_solo(bot: &Arc<Bot>, request: &Request, proposal: Proposal) -> CommandResult {
    let (channel, level) = (proposal.venue.channel, proposal.computer.map(Level::key));
    let (state, _announcement) = bot.live.open(proposal, request.event).await?;
    tracing::info!(match_id = state.id.0, channel = channel.0, level, "solo match begun");
    let (ctx, id, via) = (MatchContext { bot, request, state: &state }, state.id, request.via());
    let fleet = state.own_fleet(request.by.id).ok_or(MatchError::Over)?;
    let panel = messages::panel(ctx.options(), &ctx.view(), &fleet, via, PanelMode::Fleet);

    if via == Via::Dm {
        bot.delivery.states.note_dm(id, Side::Host, request.channel);
    }
    let (claim, shows) = (ctx.claim(Audience::Player(Side::Host)), MessageKind::panel(&state, Side::Host));
    if via == Via::Dm || request.channel != channel {
        let panel = if via == Via::Dm { panel } else { panel.map(|message| message.naming_match(id)) };
        let reply = ctx.with_grid(Reply::private(panel));
        return Ok(reply.fulfilling(claim, shows));
    }
    let reply = card_reply(ctx);
    Ok(if state.venue.site == PlaySite::Here { reply.then_fulfilling(panel, claim, shows) } else { reply })
}

/// The public answer to whoever has just opened this match.
fn card_reply(ctx: MatchContext<'_>) -> Reply {
    let MatchContext { bot, request, state } = ctx;
    let claim = ctx.claim(Audience::Channel);
    bot.delivery.note_access(state, Audience::Channel, request.access);
    let card = messages::card(bot.renderer.for_channel(state).language, &ctx.view());
    from_a_player(ctx, Reply::public(card).fulfilling(claim, MessageKind::Card(state.progress())))
}

/// Makes a race on the rules of a challenge that lapsed. From anyone but its challenger, it is a challenge to them.
pub async fn race_instead(MatchContext { bot, request, state }: MatchContext<'_>) -> CommandResult {
    let is_the_host = state.side_named(request.by.id) == Some(Side::Host);
    let opponent = state.player(if is_the_host { Side::Guest } else { Side::Host });
    if opponent.is_some_and(|player| !player.is_person()) {
        return Err(LiveError::OpponentGone.into());
    }
    let Rules { preset, size, touching, streak, .. } = state.terms.rules;
    let given = MatchOptions {
        preset: Some(preset),
        size: Some(size.width().into()),
        touching: Some(touching),
        streak: Some(streak),
        rated: Some(state.terms.is_rated),
        is_race: true,
        ..MatchOptions::default()
    };
    challenge(bot, request, opponent.cloned().map(NamedUser::Person), given).await
}

pub async fn rematch(ctx: MatchContext<'_>) -> CommandResult {
    let MatchContext { bot, request, state } = ctx;
    let mut proposal = bot.live.rematch(state, &request.by)?;
    // No one else has to find a solo match, so it can stay in the thread where its player is.
    if state.solo.is_some() && state.venue.thread() == Some(request.channel) {
        proposal.venue = request.venue();
    }
    ctx.check_deliverable()?;
    if proposal.terms.is_race && !proposal.venue.has_bot {
        return Err(Refusal::RaceNeedsPeople);
    }
    if !proposal.venue.has_bot && request.channel != proposal.venue.channel {
        return Err(Refusal::PlayItThere);
    }
    membership::check(bot, request, state).await?;
    open(bot, request, proposal).await
}

/// Accepts the opponent's offer, which may have been made a moment after this press.
async fn accept_rematch(ctx: MatchContext<'_>) -> CommandResult {
    let MatchContext { bot, request, state: offer } = ctx;
    let (token_claim, event) = (ctx.token_claim(offer.id), request.event.max(offer.opened_by));
    let accept = ActionRequest { by: request.by.clone(), event, expected: None, action: Action::Accept };
    let state = bot.live.act(offer.id, &accept).await?;
    let accepted = Reply::ephemeral(messages::rematch_accepted(request.language, offer.id));
    Ok(from_a_player(MatchContext { state: &state, ..ctx }, accepted.holding(token_claim)))
}
