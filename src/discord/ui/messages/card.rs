//! The challenge's message, which becomes the match's heading once it is accepted.

use serenity::all::CreateButton;

use super::parts::{battle_buttons, last_public_button, mention, mode_name, round_name, standings_button};
use super::rules::{preset_menu, warnings};
use super::{channel_link, deadline, label, name};
use crate::discord::ui::{AlertButton, ButtonAction, HelpButton, MatchButton, Message, button};
use crate::game::{BySide, Preset, Side};
use crate::matches::{
    Challenge, Ending, MatchId, MatchView, MoveReason, PhaseView, PlaySite, Seat, THREAD_WAIT, Terms, Venue,
};
use crate::text::{Language, say};

pub fn card(language: Language, view: &MatchView) -> Message {
    if let Some((paired, seats)) =
        view.tournament.zip(view.seats()).filter(|_| view.venue.site != PlaySite::Dms)
    {
        let last = last_public_button(view).button(language, view.id);
        return heading_with_site(language, view, seats)
            .buttons([last, standings_button(language, paired.id)]);
    }
    match &view.phase {
        PhaseView::Challenge(challenge) => offer(language, view, challenge),
        PhaseView::Dropped(challenge, Ending::Lapsed) => lapsed(language, view, challenge),
        PhaseView::Dropped(challenge, ending) => dropped(language, challenge, *ending),
        PhaseView::Placing(seats) => {
            placing(language, view, heading_with_site(language, view, seats), view.venue.site)
        }
        PhaseView::Battle(battle) => {
            let (site, message) = (view.venue.site, heading_with_site(language, view, &battle.seats));
            let place = (site == PlaySite::Dms).then_some(MatchButton::Panel);
            let buttons = place
                .into_iter()
                .chain(battle_buttons(view, site == PlaySite::Dms))
                .chain([last_public_button(view)]);
            if site == PlaySite::Here { message } else { message.match_buttons(language, view.id, buttons) }
        }
        PhaseView::Over { seats, .. } => heading(language, view, seats),
    }
}

/// The first message of a thread in which fleets are placed.
pub fn thread_card(language: Language, view: &MatchView) -> Message {
    match (view.seats(), &view.phase) {
        (None, _) => card(language, view),
        (Some(seats), PhaseView::Placing(_)) => {
            let message =
                greeting(language, view, seats).notes(view.tournament.map(|_| terms(language, view)));
            placing(language, view, message, PlaySite::Here)
        }
        (Some(seats), _) => heading(language, view, seats),
    }
}

/// A thread's first line. Its pings are what adds the players to the thread.
pub(super) fn greeting(language: Language, view: &MatchView, seats: &BySide<Seat>) -> Message {
    let BySide { host, guest } = BySide::from_fn(|side| mention(&seats[side].player));
    let key = if view.is_solo() { "card-thread-solo" } else { "card-thread" };
    let people =
        Side::BOTH.into_iter().map(|side| &seats[side].player).filter(|player| !player.is_computer());
    Message::new(say!(language, key, host, guest)).ping(people.map(|player| player.id))
}

pub fn thread_name(language: Language, id: MatchId, seats: &BySide<Seat>) -> String {
    let BySide { host, guest } = BySide::from_fn(|side| label(language, &seats[side].player));
    say!(language, "thread-name", host, guest, number = id)
}

fn placing(language: Language, view: &MatchView, lead: Message, site: PlaySite) -> Message {
    let has_bot = view.venue.has_bot;
    let for_closed_dms = battle_buttons(view, true).filter(|_| site == PlaySite::Dms);
    let last = (site != PlaySite::Here || !has_bot).then(|| last_public_button(view));
    let key = match (view.is_solo() && site != PlaySite::Dms, has_bot) {
        (true, _) => "card-placing-solo",
        (false, true) if view.tournament.is_none() || site == PlaySite::Dms => "card-placing",
        (false, _) => "card-placing-here",
    };
    let buttons = [MatchButton::Panel].into_iter().chain(for_closed_dms).chain(last);
    lead.line(say!(language, key)).note(&deadline(language, view)).match_buttons(language, view.id, buttons)
}

/// The heading, and where the match is if that is not here.
fn heading_with_site(language: Language, view: &MatchView, seats: &BySide<Seat>) -> Message {
    let paused = (view.venue.moved == Some(MoveReason::Paused)).then(|| say!(language, "card-paused"));
    let site = match view.venue.site {
        PlaySite::Here => None,
        PlaySite::NewThread if view.is_clock_held => {
            Some(say!(language, "card-awaiting-thread", time = language.duration(THREAD_WAIT)))
        }
        PlaySite::NewThread => Some(say!(language, "card-opening-thread")),
        PlaySite::Thread(thread) => Some(say!(language, "card-in-thread", channel = channel_link(thread))),
        PlaySite::Dms if view.terms.is_race => Some(say!(language, "card-race")),
        PlaySite::Dms => Some(say!(language, "card-by-dm")),
    };
    heading(language, view, seats).lines(paused).lines(site).notes(why_by_dm(language, view.venue))
}

/// Why a match is played by DM, if its players did not ask for that.
pub(super) fn why_by_dm(language: Language, venue: Venue) -> Option<String> {
    let reason = venue.moved.filter(|_| venue.site == PlaySite::Dms)?;
    let key = if reason == MoveReason::ChannelTaken { "by-dm-channel-taken" } else { "by-dm-no-thread" };
    Some(say!(language, key))
}

pub(super) fn still_placing(language: Language, view: &MatchView, seats: &BySide<Seat>) -> Message {
    let message = heading_with_site(language, view, seats).line(say!(language, "watch-placing"));
    message.match_buttons(language, view.id, view.venue.has_bot.then_some(MatchButton::Watch))
}

/// The rematch offer for the DM of whoever is challenged. `None` unless it is a rematch.
pub fn rematch_wanted(language: Language, view: &MatchView) -> Option<Message> {
    let PhaseView::Challenge(Challenge { host, rematch_of: Some(last), .. }) = &view.phase else {
        return None;
    };
    let message = Message::new(say!(language, "rematch-wanted", host)).note(&deadline(language, view));
    let (accept, decline) = (MatchButton::Rematch, MatchButton::Decline);
    Some(message.buttons([accept.button(language, *last), decline.button(language, view.id)]))
}

/// The answer to whoever offers a rematch from somewhere else than where it will be played.
pub fn rematch_offered(language: Language, view: &MatchView) -> Message {
    let text = say!(language, "rematch-offered", channel = channel_link(view.venue.channel));
    Message::new(text).match_buttons(language, view.id, [MatchButton::Cancel])
}

/// What an offer in a DM says once it is answered.
pub fn rematch_outcome(language: Language, view: &MatchView) -> Message {
    match &view.phase {
        PhaseView::Dropped(challenge, ending) => dropped(language, challenge, *ending),
        _ => Message::new(say!(language, "rematch-began", number = view.id)),
    }
}

pub fn rematch_accepted(language: Language, id: MatchId) -> Message {
    Message::new(say!(language, "rematch-accepted")).match_buttons(language, id, [MatchButton::Panel])
}

fn offer(language: Language, view: &MatchView, challenge: &Challenge) -> Message {
    let invited = challenge.invited.as_ref();
    let key = match (invited, challenge.rematch_of) {
        (None, _) => "challenge-open",
        (Some(_), None) => "challenge-direct",
        (Some(_), Some(_)) => "challenge-rematch",
    };
    let starter =
        challenge.starter.and_then(|side| if side == Side::Host { Some(&challenge.host) } else { invited });
    let (accept, decline) = (MatchButton::Accept(challenge.revision), invited.map(|_| MatchButton::Decline));
    let place = view.terms.is_race.then(|| MatchButton::Panel.button(language, view.id));
    let guest = invited.map(mention).unwrap_or_default();
    let message = Message::new(say!(language, key, host = &challenge.host, guest))
        .line(terms(language, view))
        .lines(warnings(language, view.terms.rules))
        .lines(match view.venue.site {
            _ if !view.venue.has_bot => Some(say!(language, "challenge-replies-only")),
            _ if view.terms.is_race => Some(say!(language, "challenge-race")),
            PlaySite::Here => None,
            site => Some(say!(language, &format!("challenge-{}", site.key()))),
        })
        .notes(why_by_dm(language, view.venue))
        .lines(starter.map(|player| say!(language, "challenge-starter", player)))
        .note(&deadline(language, view))
        .challenging(invited.map(|player| player.id))
        .match_buttons(language, view.id, [accept].into_iter().chain(decline).chain([MatchButton::Cancel]))
        .buttons(place.into_iter().chain(notify_button(language, view).filter(|_| invited.is_none())));
    if challenge.rematch_of.is_some() { message } else { preset_menu(language, message, view, challenge) }
}

/// A challenge that no one answered offers other ways to a game.
fn lapsed(language: Language, view: &MatchView, challenge: &Challenge) -> Message {
    let (computer, notify) = (
        button(ButtonAction::Help(HelpButton::PlayComputer), say!(language, "button-play-computer")),
        notify_button(language, view),
    );
    let race =
        (notify.is_some() && !view.terms.is_race).then(|| MatchButton::RaceInstead.button(language, view.id));
    dropped(language, challenge, Ending::Lapsed)
        .notes(race.is_some().then(|| say!(language, "challenge-race-instead")))
        .buttons([computer].into_iter().chain(race))
        .buttons(notify)
}

/// `None` where the bot could send no alerts.
fn notify_button(language: Language, view: &MatchView) -> Option<CreateButton> {
    (view.venue.has_bot && view.venue.guild.is_some())
        .then(|| button(ButtonAction::Alerts(AlertButton::Start), say!(language, "button-notify")))
}

fn dropped(language: Language, challenge: &Challenge, ending: Ending) -> Message {
    let key = match ending {
        Ending::Declined => "challenge-declined",
        Ending::Cancelled => "challenge-cancelled",
        Ending::Aborted => "challenge-aborted",
        Ending::BotRemoved => "challenge-bot-removed",
        _ => "challenge-lapsed",
    };
    let guest = challenge.invited.as_ref().map(|player| name(language, player)).unwrap_or_default();
    Message::new(say!(language, key, host = &challenge.host, guest))
}

pub(super) fn heading(language: Language, view: &MatchView, seats: &BySide<Seat>) -> Message {
    let BySide { host, guest } = BySide::from_fn(|side| name(language, &seats[side].player));
    Message::default()
        .optional_lines([say!(language, "card-title", host, guest, number = view.id)])
        .note(&terms(language, view))
}

pub(super) fn terms(language: Language, view: &MatchView) -> String {
    let round = view.tournament.map(|paired| match paired.round_of {
        Some(places) => round_name(language, places.into()),
        None => say!(language, "terms-arena"),
    });
    let could_be_rated = view.venue.guild.is_some() && !view.is_solo();
    let rated =
        could_be_rated.then(|| say!(language, if view.is_rated { "terms-rated" } else { "terms-unrated" }));
    round.into_iter().chain([rules_line(language, view.terms)]).chain(rated).collect::<Vec<_>>().join(" · ")
}

pub(super) fn rules_line(language: Language, terms @ Terms { rules, turn_time, .. }: Terms) -> String {
    let mode = mode_name(language, terms);
    let time = language.duration(turn_time);
    let mut parts = Vec::from_iter((rules.preset != Preset::Standard).then(|| language.preset(rules.preset)));
    parts.push(say!(language, "terms", mode, size = rules.size.width(), time));
    parts.extend((!rules.touching).then(|| say!(language, "terms-no-touching")));
    parts.extend(rules.streak.then(|| say!(language, "terms-streak")));
    parts.join(" · ")
}
