//! Decides the next thing that an audience is owed.

use super::state::MatchDelivery;
use super::{Audience, Shows};
use crate::discord::api::{InteractionToken, SentMessage};
use crate::discord::background::Ownership;
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{self, DmKind, Panel, PanelMode, Reader, RenderOptions};
use crate::discord::ui::{Message, Private};
use crate::game::Side;
use crate::matches::{ChannelId, Match, MatchView, PhaseView, Progress, Seat, Site, UserId, Via};
use crate::text::say;

pub(super) enum Task {
    /// Edits `over` if there is one and it can; otherwise posts.
    Post {
        by: SendBy,
        over: Option<SentMessage>,
        message: Message,
        shows: Shows,
        progress: Progress,
        nonce: String,
    },
    Dm {
        side: Side,
        to: UserId,
        message: Private,
        kind: DmKind,
        progress: Progress,
        nonce: String,
    },
    /// With no card to open it under, the match goes to the DMs.
    OpenThread {
        card: Option<SentMessage>,
        name: String,
    },
    /// Takes the dead buttons off a card or a panel. It is tried once.
    RetireCard {
        card: SentMessage,
        message: Message,
    },
    RetirePanel {
        panel: SentMessage,
        owner: UserId,
        message: Private,
    },
}

pub(super) enum SendBy {
    Channel(ChannelId),
    FollowUp(InteractionToken),
    /// The bot can only reply there, and the message to edit still has its token.
    EditOnly,
}

impl Task {
    /// The turn that it announces, if it does.
    pub fn awaited_turn(&self) -> Option<Progress> {
        match *self {
            Self::Post { shows: Shows::Progress(progress @ Progress::Turn(_)), .. }
            | Self::Dm { kind: DmKind::Update, progress: progress @ Progress::Turn(_), .. } => Some(progress),
            _ => None,
        }
    }
}

pub(super) fn next(
    bot: &Bot,
    state: &Match,
    page: &mut MatchDelivery,
    audience: Audience,
    ownership: Ownership,
) -> Option<Task> {
    // A shot and the computer's answer to it are told together.
    if state.waits_for_computer() {
        return None;
    }
    match audience {
        Audience::Player(side) => retire_panel(bot, state, page, side, ownership)
            .or_else(|| ownership.dms.then(|| for_player(bot, state, page, side))?),
        _ if !ownership.channels || state.venue.is_bots_dm() => None,
        Audience::Channel => open_thread(bot, state, page)
            .or_else(|| for_wall(bot, state, page, audience, state.venue.channel)),
        Audience::Thread => for_wall(bot, state, page, audience, state.venue.thread()?),
    }
}

fn open_thread(bot: &Bot, state: &Match, page: &MatchDelivery) -> Option<Task> {
    let (wall, seats) = (&page.origin, state.seats().filter(|_| awaits_thread(state))?);
    let awaits_card =
        wall.card.is_none() && wall.trouble.is_none() && wall.lane.shown < Some(Progress::Placing);
    (!awaits_card).then(|| Task::OpenThread {
        card: wall.card.as_deref().cloned().filter(|_| wall.trouble.is_none()),
        name: messages::thread_name(bot.options_in(state, false).language, state.id, seats),
    })
}

fn awaits_thread(state: &Match) -> bool {
    state.venue.site == Site::NewThread && state.is_under_way()
}

fn for_wall(
    bot: &Bot,
    state: &Match,
    page: &mut MatchDelivery,
    audience: Audience,
    channel: ChannelId,
) -> Option<Task> {
    let (progress, has_bot) = (state.progress(), state.venue.has_bot);
    if page.wall(audience).hold(progress).is_some() || state.is_bot_removed() {
        return None;
    }
    let options = bot.options_in(state, !page.wall(audience).lacks_files);
    let card = || match audience {
        Audience::Thread => messages::thread_card(options.language, &bot.view(state)),
        _ => messages::card(options.language, &bot.view(state)),
    };
    let is_pitch = state.venue.play_channel() == Some(channel);
    // A channel that the match has left hears of its start and its end, and of no turn.
    let owed =
        if is_pitch || progress == Progress::Over { progress } else { progress.min(Progress::Turn(0)) };
    let wall = page.wall(audience);
    let can_edit = |card: &SentMessage| has_bot || card.has_token();

    let (over, message, shows, purpose) = if wall.lane.shown < Some(owed) {
        let (over, message, shows) = match (owed, state.seats()) {
            (Progress::Turn(_) | Progress::Over, Some(_)) if is_pitch => {
                let reader = Reader::Channel { saw: wall.lane.arrived };
                (None, messages::status(options, &bot.view(state), reader), Shows::Progress(owed))
            }
            (Progress::Over, Some(_)) => {
                (None, messages::result(options, &bot.view(state)), Shows::Progress(owed))
            }
            _ => (wall.card.as_deref().cloned().filter(can_edit), card(), Shows::Card(owed)),
        };
        (over, message, shows, "n".to_owned())
    } else if let Some((message, shows, purpose)) = call_a_player(bot, state, page, audience, options) {
        (None, if is_pitch { message } else { message.naming_match(state.id) }, shows, purpose)
    } else {
        let is_done = progress > Progress::Placing && (is_pitch || progress == Progress::Over);
        let old = page.wall(audience).card.take_if(|_| is_done).map(|card| *card).filter(can_edit)?;
        return Some(Task::RetireCard { card: old, message: card() });
    };
    let by = match &over {
        _ if has_bot => SendBy::Channel(channel),
        Some(_) => SendBy::EditOnly,
        None => SendBy::FollowUp(page.follow_up()?),
    };
    Some(Task::Post { by, over, message, shows, progress, nonce: nonce(state, audience, &purpose) })
}

/// A reminder, or what a closed DM could not take. Also what it shows, and its part of the nonce.
fn call_a_player(
    bot: &Bot,
    state: &Match,
    page: &MatchDelivery,
    audience: Audience,
    options: RenderOptions,
) -> Option<(Message, Shows, String)> {
    let (progress, language, is_home) =
        (state.progress(), options.language, audience == Audience::at_home(state.venue));
    // If their thread is shut as well as their DMs, the channel where it began is the last way to reach them.
    let seats =
        state.seats().filter(|_| state.venue.has_bot && (is_home || page.thread.hold(progress).is_some()))?;
    Side::BOTH.into_iter().find_map(|side| {
        let (inbox, player) = (&page.inboxes[side], &seats[side].player);
        let reminder = || messages::reminder(language, &bot.view(state), side, player, Via::Channel);
        let purpose = |kind: char| format!("{kind}{}", side as u8);
        match inbox.undelivered.filter(|&(_, at)| at == progress && player.is_person()) {
            Some((kind @ DmKind::Update, _)) => {
                let message = messages::undelivered(
                    options,
                    &bot.view(state),
                    side,
                    player,
                    is_home && state.venue.play_channel().is_some(),
                );
                Some((message, Shows::Fallback(side, kind, progress), purpose('u')))
            }
            Some((kind @ DmKind::Reminder, _)) => {
                Some((reminder(), Shows::Fallback(side, kind, progress), purpose('r')))
            }
            None => (is_home
                && state.reminds(side)
                && inbox.reminded != Some(progress)
                && !reads_dm(state, &seats[side]))
            .then(|| (reminder(), Shows::Reminder(side, progress), purpose('r'))),
        }
    })
}

fn panel(options: RenderOptions, state: &Match, view: &MatchView, owner: UserId, via: Via) -> Private {
    match state.own_fleet(owner) {
        Some(fleet) => messages::panel(options, view, &fleet, Panel { via, mode: PanelMode::Fleet }),
        None => messages::panel_over(options.language, view).into(),
    }
}

/// An ephemeral panel can be edited only by the replica that sent it, which has its token.
fn retire_panel(
    bot: &Bot,
    state: &Match,
    page: &mut MatchDelivery,
    side: Side,
    ownership: Ownership,
) -> Option<Task> {
    let sent = page.inboxes[side]
        .panels
        .extract_if(.., |panel| state.progress() > Progress::Placing && (ownership.dms || panel.is_ephemeral))
        .next()?;
    let owner = state.player(side).filter(|player| player.is_person())?.id;
    let via = if sent.is_ephemeral { Via::Channel } else { Via::Dm };
    let options =
        bot.options_for(owner, via == Via::Dm || !page.wall(Audience::at_home(state.venue)).lacks_files);
    Some(Task::RetirePanel {
        panel: sent,
        owner,
        message: panel(options, state, &bot.view(state), owner, via),
    })
}

fn for_player(bot: &Bot, state: &Match, page: &mut MatchDelivery, side: Side) -> Option<Task> {
    let (progress, owner, venue) =
        (state.progress(), state.player(side).filter(|player| player.is_person())?.id, state.venue);
    let wall = page.wall(Audience::at_home(venue));
    let hold = wall.hold(progress).filter(|_| venue.site != Site::Dms || state.seats().is_none());
    // What the channel could not be told goes by DM.
    let is_shut = hold.is_some() || state.is_bot_removed();
    let was_missed = is_shut && wall.lane.arrived < Some(progress) && !wall.lane.is_busy();
    let (options, inbox) = (bot.options_for(owner, true), &mut page.inboxes[side]);
    let language = options.language;
    let why = || hold.map(|trouble| trouble.explain(language, venue.main_channel()));
    let dm = |message: Private, kind, purpose| {
        let advice =
            why().filter(|_| state.is_under_way()).map(|why| say!(language, "trouble-in-dm", why = why));
        let (message, nonce) = (
            message.edited(|message| message.optional_lines(advice)),
            nonce(state, Audience::Player(side), purpose),
        );
        Some(Task::Dm { side, to: owner, message, kind, progress, nonce })
    };
    let Some(seats) = state.seats() else {
        // They played the last match by DM, so that is where they are looking.
        let takes_challenges = bot.choices.of_person(owner).challenges;
        if side == Side::Guest && venue.site == Site::Dms && inbox.lane.shown.is_none() && takes_challenges {
            return dm(messages::rematch_wanted(language, &bot.view(state))?.into(), DmKind::Update, "n");
        }
        let is_owed =
            was_missed && side == Side::Host && progress == Progress::Challenge && inbox.lane.shown.is_none();
        let why = why().filter(|_| is_owed)?;
        return dm(Message::new(say!(language, "trouble-challenge", why = why)).into(), DmKind::Update, "n");
    };
    let seat = &seats[side];
    // A DM says where the match is, so it waits until that is known.
    if !venue.has_bot || awaits_thread(state) {
        return None;
    }
    if inbox.lane.shown < Some(progress) && (reads_dm(state, seat) || was_missed) {
        let view = bot.view(state);
        let message = match (&view.phase, state.own_fleet(owner)) {
            (PhaseView::Placing(_), _) => panel(options, state, &view, owner, Via::Dm),
            (PhaseView::Battle(battle), Some(fleet)) if state.waits_for(side) => {
                messages::turn_notice(options, &view, battle, &fleet, Via::Dm)
            }
            // An opponent's streak is told once, when it ends.
            (PhaseView::Battle(battle), _) if battle.battle.last_shooter() == Some(!side) => return None,
            _ => messages::status(options, &view, Reader::Player(side)).into(),
        };
        return dm(message, DmKind::Update, "n");
    }
    if state.reminds(side) && inbox.reminded != Some(progress) && (reads_dm(state, seat) || is_shut) {
        let message = messages::reminder(language, &bot.view(state), side, &seat.player, Via::Dm);
        return dm(message.into(), DmKind::Reminder, "r");
    }
    None
}

/// Everyone but a solo player places by DM. After that, notices follow the player.
fn reads_dm(state: &Match, seat: &Seat) -> bool {
    state.progress() == Progress::Placing && state.solo.is_none()
        || state.venue.site == Site::Dms
        || seat.via == Via::Dm
}

/// The same for every try at one message and for no other, within Discord's 25 characters.
fn nonce(state: &Match, audience: Audience, purpose: &str) -> String {
    let progress = match state.progress() {
        Progress::Challenge => "c".to_owned(),
        Progress::Placing => "p".to_owned(),
        Progress::Turn(turn) => turn.to_string(),
        Progress::Over => "o".to_owned(),
    };
    let audience = match audience {
        Audience::Thread => 'v',
        Audience::Channel => 'x',
        Audience::Player(Side::Host) => 'y',
        Audience::Player(Side::Guest) => 'z',
    };
    format!("{:x}{audience}{progress}{purpose}", state.opened_by.0)
}
