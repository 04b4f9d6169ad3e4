//! `/challenge`, its buttons, and **Rematch**.

use std::sync::Arc;

use super::context::MatchContext;
use super::{Refusal, Reply, solo};
use crate::arena::ArenaError;
use crate::discord::bot::Bot;
use crate::discord::delivery::{Audience, Shows};
use crate::discord::input::{InteractionContext, Opponent, Options, Request};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, channel_link};
use crate::game::Rules;
use crate::matches::{Action, Challenge, Pace, Player, Site, Terms, Venue};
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
        Some(Opponent::Person(player)) if !bot.choices.of_person(player.id).challenges => {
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
    let usual = bot.choices.of_server(request.guild());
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
        turn_time: bot.arena.clocks().turn(pace),
        is_rated: given.rated.unwrap_or(true),
    };
    let challenge = Challenge { host: request.by.clone(), invited, starter: None, rematch_of: None };
    match computer {
        Some(level) => solo::start(bot, request, venue, terms, challenge, level).await,
        None => open(bot, request, venue, terms, challenge).await,
    }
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

async fn open(
    bot: &Arc<Bot>,
    request: &Request,
    venue: Venue,
    terms: Terms,
    challenge: Challenge,
) -> Result<Reply, Refusal> {
    let token_claim = |id| (!venue.has_bot).then(|| bot.claim(id, Audience::Channel));
    let state = match bot.arena.open(venue, terms, challenge, request.event).await {
        // If its message never arrived, this may be the only chance to send it.
        Err(rejected @ ArenaError::AlreadyChallenged(id)) => {
            return Ok(Reply::ephemeral(Refusal::from(rejected).explain(request, None))
                .share_token(token_claim(id), request));
        }
        outcome => outcome?,
    };
    tracing::info!(match_id = state.id.0, channel = venue.channel.0, "challenge made");
    if request.channel != venue.channel {
        bot.deliver(state.id);
        return Ok(Reply::private(Message::new(say!(
            request.language,
            "rematch-offered",
            channel = channel_link(venue.channel)
        ))));
    }
    bot.ledger.note_access(state.id, Audience::Channel, state.progress(), request.access);
    let claim = bot.claim(state.id, Audience::Channel).for_message(Shows::Card(state.progress()));
    Ok(Reply::public(messages::card(bot.options_in(&state, false).language, &bot.view(&state)))
        .fulfilling(claim)
        .share_token(token_claim(state.id), request))
}

/// **Accept**, **Decline** or **Cancel**: each rewrites the challenge's message.
pub async fn respond(ctx: MatchContext<'_>, action: Action) -> Result<Reply, Refusal> {
    if ctx.request.is_hidden() && matches!(action, Action::Accept) {
        return Err(Refusal::RepliesHidden);
    }
    let claim = ctx.bot.claim(ctx.state.id, Audience::Channel);
    let state = ctx.act(None, action).await?;
    let card = messages::card(ctx.public_options().language, &ctx.bot.view(&state));
    Ok(Reply::update(card).fulfilling(claim.for_message(Shows::Card(state.progress()))))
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
        return match state.solo {
            Some(solo) => solo::start(bot, request, venue, state.terms, challenge, solo.level).await,
            None => open(bot, request, venue, state.terms, challenge).await,
        };
    };
    let token_claim = ctx.token_claim(offer.id);
    let accepted = bot.act(request, offer.id, None, Action::Accept).await;
    bot.deliver(offer.id);
    accepted?;
    Ok(Reply::ephemeral(messages::rematch_accepted(request.language, offer.id))
        .share_token(token_claim, request))
}

/// Where the last match began, and so for a thread's match in a new thread.
async fn rematch_venue(bot: &Bot, old: Venue) -> Venue {
    if let Some(guild) = old.guild
        && !bot.is_member_of(guild).await
    {
        return Venue { has_bot: false, has_threads: false, site: Site::Here, ..old };
    }
    let site = if old.thread().is_some() { Site::NewThread } else { old.site };
    Venue { has_bot: old.has_bot || old.guild.is_some(), site, ..old }
}
