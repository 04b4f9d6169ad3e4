//! Decides the next thing that an audience is owed.

use super::ledger::{Audience, Page, Shows};
use crate::discord::bot::Bot;
use crate::discord::message::{Message, Private};
use crate::discord::messages::{self, Focus, Notice, Panel, Reader};
use crate::discord::rest::Sent;
use crate::game::Side;
use crate::matches::{ChannelId, Match, PhaseView, Room, Seat, Stage, UserId};
use crate::text::say;

pub(super) enum Errand {
    /// Edits `over` if there is one and it can; otherwise posts.
    Post {
        channel: ChannelId,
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

pub(super) fn next(bot: &Bot, state: &Match, page: &mut Page, audience: Audience) -> Option<Errand> {
    match audience {
        Audience::Channel => for_channel(bot, state, page),
        Audience::Player(side) => for_player(bot, state, page, side),
    }
}

fn for_channel(bot: &Bot, state: &Match, page: &mut Page) -> Option<Errand> {
    let look = bot.look_in(state.venue.guild, !page.lacks_files);
    let (stage, language) = (state.stage(), look.language);
    if page.hold(stage).is_some() || state.is_evicted() {
        return None;
    }
    let post = |over, message, shows, purpose: &str| {
        Some(Errand::Post {
            channel: state.venue.channel,
            over,
            message,
            shows,
            stage,
            nonce: nonce(state, Audience::Channel, purpose),
        })
    };
    if page.channel.shown < Some(stage) {
        let message =
            messages::progress(look, &bot.view(state), Reader::Channel { saw: page.channel.arrived });
        return if stage <= Stage::Placing || state.seats().is_none() {
            post(page.card.clone(), message, Shows::Card(stage), "n")
        } else {
            post(None, message, Shows::Stage(stage), "n")
        };
    }
    let seats = state.seats()?;
    for side in Side::BOTH {
        let (inbox, player) = (&page.inboxes[side], &seats[side].player);
        let reminder = || messages::reminder(language, &bot.view(state), side, player, Room::Channel);
        let purpose = |kind: char| format!("{kind}{}", side as u8);
        if inbox.undelivered == Some((Notice::Progress, stage)) {
            let message = messages::undelivered(language, &bot.view(state), side, player);
            return post(None, message, Shows::Fallback(side, Notice::Progress, stage), &purpose('u'));
        }
        if inbox.undelivered == Some((Notice::Reminder, stage)) {
            return post(None, reminder(), Shows::Fallback(side, Notice::Reminder, stage), &purpose('r'));
        }
        if state.reminds(side) && inbox.reminded != Some(stage) && !reads_dm(stage, &seats[side]) {
            return post(None, reminder(), Shows::Reminder(side, stage), &purpose('r'));
        }
    }
    let card = page.card.take_if(|_| stage > Stage::Placing)?;
    Some(Errand::RetireCard { card, message: messages::card(language, &bot.view(state)) })
}

fn for_player(bot: &Bot, state: &Match, page: &mut Page, side: Side) -> Option<Errand> {
    let (stage, lacks_files) = (state.stage(), page.lacks_files);
    let (hold, owner) = (page.hold(stage), state.player(side)?.id);
    // What the channel could not be told goes by DM.
    let is_shut = hold.is_some() || state.is_evicted();
    let was_missed = is_shut && page.channel.arrived < Some(stage) && !page.channel.is_busy();
    let (look, inbox) = (bot.look_for(owner, true), &mut page.inboxes[side]);
    let language = look.language;
    let why = || hold.map(|trouble| trouble.explain(language, state.venue.channel));
    let dm = |message: Private, notice, purpose| {
        let advice =
            why().filter(|_| state.is_under_way()).map(|why| say!(language, "trouble-in-dm", why = why));
        let (message, nonce) = (message.aside(advice), nonce(state, Audience::Player(side), purpose));
        Some(Errand::Dm { side, to: owner, message, notice, stage, nonce })
    };
    let Some(seats) = state.seats() else {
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
    let panel = |room| {
        let (view, panel) = (bot.view(state), Panel { room, focus: Focus::Fleet });
        match state.own_fleet(owner) {
            Some(fleet) => {
                messages::panel(bot.look_for(owner, room == Room::Dm || !lacks_files), &view, &fleet, panel)
            }
            None => messages::panel_over(language, &view).into(),
        }
    };
    if let Some(sent) = inbox.panels.pop_if(|_| stage > Stage::Placing) {
        let message = panel(if sent.is_ephemeral { Room::Channel } else { Room::Dm });
        return Some(Errand::RetirePanel { panel: sent, owner, message });
    }
    if inbox.lane.shown < Some(stage) && (reads_dm(stage, seat) || was_missed) {
        let view = bot.view(state);
        let message = match (&view.phase, state.own_fleet(owner)) {
            (PhaseView::Placing(_), _) => panel(Room::Dm),
            (PhaseView::Battle(battle), Some(fleet)) if state.waits_for(side) => {
                messages::turn_notice(look, &view, battle, &fleet)
            }
            // An opponent's streak is told once, when it ends.
            (PhaseView::Battle(battle), _) if battle.battle.last_shooter() == Some(!side) => return None,
            _ => messages::progress(look, &view, Reader::Player(side)).into(),
        };
        return dm(message, Notice::Progress, "n");
    }
    if state.reminds(side) && inbox.reminded != Some(stage) && (reads_dm(stage, seat) || is_shut) {
        let message = messages::reminder(language, &bot.view(state), side, &seat.player, Room::Dm);
        return dm(message.into(), Notice::Reminder, "r");
    }
    None
}

/// Everyone places by DM. After that, notices follow the player.
fn reads_dm(stage: Stage, seat: &Seat) -> bool {
    stage == Stage::Placing || seat.room == Room::Dm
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
        Audience::Channel => 'x',
        Audience::Player(Side::Host) => 'y',
        Audience::Player(Side::Guest) => 'z',
    };
    format!("{:x}{audience}{stage}{purpose}", state.opened_by.0)
}
