//! Decides the next thing that an audience is owed.

use super::state::Page;
use super::{Audience, Shows};
use crate::discord::api::{Interaction, Sent};
use crate::discord::background::Duties;
use crate::discord::bot::Bot;
use crate::discord::ui::messages::{self, Focus, Look, Notice, Panel, Reader};
use crate::discord::ui::{Message, Private};
use crate::game::Side;
use crate::matches::{ChannelId, Match, MatchView, PhaseView, Room, Seat, Site, Stage, UserId};
use crate::text::say;

pub(super) enum Errand {
    /// Edits `over` if there is one and it can; otherwise posts.
    Post {
        way: Way,
        over: Option<Sent>,
        message: Message,
        shows: Shows,
        stage: Stage,
        nonce: String,
    },
    Dm {
        side: Side,
        to: UserId,
        message: Private,
        notice: Notice,
        stage: Stage,
        nonce: String,
    },
    /// With no card to open it under, the match goes to the DMs.
    OpenThread {
        card: Option<Sent>,
        name: String,
    },
    /// Takes the dead buttons off a card or a panel. It is tried once.
    RetireCard {
        card: Sent,
        message: Message,
    },
    RetirePanel {
        panel: Sent,
        owner: UserId,
        message: Private,
    },
}

pub(super) enum Way {
    Channel(ChannelId),
    FollowUp(Interaction),
    /// The bot can only reply there, and the message to edit still has its token.
    EditOnly,
}

impl Errand {
    /// The turn that it announces, if it does.
    pub fn awaited_turn(&self) -> Option<Stage> {
        match *self {
            Self::Post { shows: Shows::Stage(stage @ Stage::Turn(_)), .. }
            | Self::Dm { notice: Notice::Progress, stage: stage @ Stage::Turn(_), .. } => Some(stage),
            _ => None,
        }
    }
}

pub(super) fn next(
    bot: &Bot,
    state: &Match,
    page: &mut Page,
    audience: Audience,
    duties: Duties,
) -> Option<Errand> {
    // A shot and the computer's answer to it are told together.
    if state.waits_for_computer() {
        return None;
    }
    match audience {
        Audience::Player(side) => retire_panel(bot, state, page, side, duties)
            .or_else(|| duties.dms.then(|| for_player(bot, state, page, side))?),
        _ if !duties.walls || state.venue.is_bots_dm() => None,
        Audience::Channel => open_thread(bot, state, page)
            .or_else(|| for_wall(bot, state, page, audience, state.venue.channel)),
        Audience::Thread => for_wall(bot, state, page, audience, state.venue.thread()?),
    }
}

fn open_thread(bot: &Bot, state: &Match, page: &Page) -> Option<Errand> {
    let (wall, seats) = (&page.origin, state.seats().filter(|_| awaits_thread(state))?);
    let awaits_card = wall.card.is_none() && wall.trouble.is_none() && wall.lane.shown < Some(Stage::Placing);
    (!awaits_card).then(|| Errand::OpenThread {
        card: wall.card.as_deref().cloned().filter(|_| wall.trouble.is_none()),
        name: messages::thread_name(bot.look_in(state, false).language, state.id, seats),
    })
}

fn awaits_thread(state: &Match) -> bool {
    state.venue.site == Site::NewThread && state.is_under_way()
}

fn for_wall(
    bot: &Bot,
    state: &Match,
    page: &mut Page,
    audience: Audience,
    channel: ChannelId,
) -> Option<Errand> {
    let (stage, has_bot) = (state.stage(), state.venue.has_bot);
    if page.wall(audience).hold(stage).is_some() || state.is_evicted() {
        return None;
    }
    let look = bot.look_in(state, !page.wall(audience).lacks_files);
    let card = || match audience {
        Audience::Thread => messages::thread_card(look.language, &bot.view(state)),
        _ => messages::card(look.language, &bot.view(state)),
    };
    let is_pitch = state.venue.pitch() == Some(channel);
    // A channel that the match has left hears of its start and its end, and of no turn.
    let owed = if is_pitch || stage == Stage::Over { stage } else { stage.min(Stage::Turn(0)) };
    let wall = page.wall(audience);
    let can_edit = |card: &Sent| has_bot || card.has_token();

    let (over, message, shows, purpose) = if wall.lane.shown < Some(owed) {
        let (over, message, shows) = match (owed, state.seats()) {
            (Stage::Turn(_) | Stage::Over, Some(_)) if is_pitch => {
                let reader = Reader::Channel { saw: wall.lane.arrived };
                (None, messages::progress(look, &bot.view(state), reader), Shows::Stage(owed))
            }
            (Stage::Over, Some(_)) => (None, messages::result(look, &bot.view(state)), Shows::Stage(owed)),
            _ => (wall.card.as_deref().cloned().filter(can_edit), card(), Shows::Card(owed)),
        };
        (over, message, shows, "n".to_owned())
    } else if let Some((message, shows, purpose)) = call_a_player(bot, state, page, audience, look) {
        (None, if is_pitch { message } else { message.naming_match(state.id) }, shows, purpose)
    } else {
        let is_done = stage > Stage::Placing && (is_pitch || stage == Stage::Over);
        let old = page.wall(audience).card.take_if(|_| is_done).map(|card| *card).filter(can_edit)?;
        return Some(Errand::RetireCard { card: old, message: card() });
    };
    let way = match &over {
        _ if has_bot => Way::Channel(channel),
        Some(_) => Way::EditOnly,
        None => Way::FollowUp(page.follow_up()?),
    };
    Some(Errand::Post { way, over, message, shows, stage, nonce: nonce(state, audience, &purpose) })
}

/// A reminder, or what a closed DM could not take. Also what it shows, and its part of the nonce.
fn call_a_player(
    bot: &Bot,
    state: &Match,
    page: &Page,
    audience: Audience,
    look: Look,
) -> Option<(Message, Shows, String)> {
    let (stage, language, is_home) =
        (state.stage(), look.language, audience == Audience::at_home(state.venue));
    // If their thread is shut as well as their DMs, the channel where it began is the last way to reach them.
    let seats =
        state.seats().filter(|_| state.venue.has_bot && (is_home || page.thread.hold(stage).is_some()))?;
    Side::BOTH.into_iter().find_map(|side| {
        let (inbox, player) = (&page.inboxes[side], &seats[side].player);
        let reminder = || messages::reminder(language, &bot.view(state), side, player, Room::Channel);
        let purpose = |kind: char| format!("{kind}{}", side as u8);
        match inbox.undelivered.filter(|&(_, at)| at == stage && player.is_person()) {
            Some((notice @ Notice::Progress, _)) => {
                let message = messages::undelivered(
                    look,
                    &bot.view(state),
                    side,
                    player,
                    is_home && state.venue.pitch().is_some(),
                );
                Some((message, Shows::Fallback(side, notice, stage), purpose('u')))
            }
            Some((notice @ Notice::Reminder, _)) => {
                Some((reminder(), Shows::Fallback(side, notice, stage), purpose('r')))
            }
            None => (is_home
                && state.reminds(side)
                && inbox.reminded != Some(stage)
                && !reads_dm(state, &seats[side]))
            .then(|| (reminder(), Shows::Reminder(side, stage), purpose('r'))),
        }
    })
}

fn panel(look: Look, state: &Match, view: &MatchView, owner: UserId, room: Room) -> Private {
    match state.own_fleet(owner) {
        Some(fleet) => messages::panel(look, view, &fleet, Panel { room, focus: Focus::Fleet }),
        None => messages::panel_over(look.language, view).into(),
    }
}

/// An ephemeral panel can be edited only by the replica that sent it, which has its token.
fn retire_panel(bot: &Bot, state: &Match, page: &mut Page, side: Side, duties: Duties) -> Option<Errand> {
    let sent = page.inboxes[side]
        .panels
        .extract_if(.., |panel| state.stage() > Stage::Placing && (duties.dms || panel.is_ephemeral))
        .next()?;
    let owner = state.player(side).filter(|player| player.is_person())?.id;
    let room = if sent.is_ephemeral { Room::Channel } else { Room::Dm };
    let look =
        bot.look_for(owner, room == Room::Dm || !page.wall(Audience::at_home(state.venue)).lacks_files);
    Some(Errand::RetirePanel {
        panel: sent,
        owner,
        message: panel(look, state, &bot.view(state), owner, room),
    })
}

fn for_player(bot: &Bot, state: &Match, page: &mut Page, side: Side) -> Option<Errand> {
    let (stage, owner, venue) =
        (state.stage(), state.player(side).filter(|player| player.is_person())?.id, state.venue);
    let wall = page.wall(Audience::at_home(venue));
    let hold = wall.hold(stage).filter(|_| venue.site != Site::Dms || state.seats().is_none());
    // What the channel could not be told goes by DM.
    let is_shut = hold.is_some() || state.is_evicted();
    let was_missed = is_shut && wall.lane.arrived < Some(stage) && !wall.lane.is_busy();
    let (look, inbox) = (bot.look_for(owner, true), &mut page.inboxes[side]);
    let language = look.language;
    let why = || hold.map(|trouble| trouble.explain(language, venue.home()));
    let dm = |message: Private, notice, purpose| {
        let advice =
            why().filter(|_| state.is_under_way()).map(|why| say!(language, "trouble-in-dm", why = why));
        let (message, nonce) =
            (message.edited(|message| message.asides(advice)), nonce(state, Audience::Player(side), purpose));
        Some(Errand::Dm { side, to: owner, message, notice, stage, nonce })
    };
    let Some(seats) = state.seats() else {
        // They played the last match by DM, so that is where they are looking.
        let takes_challenges = bot.choices.of_person(owner).challenges;
        if side == Side::Guest && venue.site == Site::Dms && inbox.lane.shown.is_none() && takes_challenges {
            return dm(messages::rematch_wanted(language, &bot.view(state))?.into(), Notice::Progress, "n");
        }
        let is_owed =
            was_missed && side == Side::Host && stage == Stage::Challenge && inbox.lane.shown.is_none();
        let why = why().filter(|_| is_owed)?;
        return dm(
            Message::new(say!(language, "trouble-challenge", why = why)).into(),
            Notice::Progress,
            "n",
        );
    };
    let seat = &seats[side];
    // A DM says where the match is, so it waits until that is known.
    if !venue.has_bot || awaits_thread(state) {
        return None;
    }
    if inbox.lane.shown < Some(stage) && (reads_dm(state, seat) || was_missed) {
        let view = bot.view(state);
        let message = match (&view.phase, state.own_fleet(owner)) {
            (PhaseView::Placing(_), _) => panel(look, state, &view, owner, Room::Dm),
            (PhaseView::Battle(battle), Some(fleet)) if state.waits_for(side) => {
                messages::turn_notice(look, &view, battle, &fleet, Room::Dm)
            }
            // An opponent's streak is told once, when it ends.
            (PhaseView::Battle(battle), _) if battle.battle.last_shooter() == Some(!side) => return None,
            _ => messages::progress(look, &view, Reader::Player(side)).into(),
        };
        return dm(message, Notice::Progress, "n");
    }
    if state.reminds(side) && inbox.reminded != Some(stage) && (reads_dm(state, seat) || is_shut) {
        let message = messages::reminder(language, &bot.view(state), side, &seat.player, Room::Dm);
        return dm(message.into(), Notice::Reminder, "r");
    }
    None
}

/// Everyone but a solo player places by DM. After that, notices follow the player.
fn reads_dm(state: &Match, seat: &Seat) -> bool {
    state.stage() == Stage::Placing && state.solo.is_none()
        || state.venue.site == Site::Dms
        || seat.room == Room::Dm
}

/// The same for every try at one message and for no other, within Discord's 25 characters.
fn nonce(state: &Match, audience: Audience, purpose: &str) -> String {
    let stage = match state.stage() {
        Stage::Challenge => "c".to_owned(),
        Stage::Placing => "p".to_owned(),
        Stage::Turn(turn) => turn.to_string(),
        Stage::Over => "o".to_owned(),
    };
    let audience = match audience {
        Audience::Thread => 'v',
        Audience::Channel => 'x',
        Audience::Player(Side::Host) => 'y',
        Audience::Player(Side::Guest) => 'z',
    };
    format!("{:x}{audience}{stage}{purpose}", state.opened_by.0)
}
