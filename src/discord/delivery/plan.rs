//! Decides the next thing that an audience is owed.

use super::ledger::{Audience, Page, Shows};
use crate::discord::bot::Bot;
use crate::discord::message::{Message, Private};
use crate::discord::messages::{self, Focus, Look, Notice, Panel, Reader};
use crate::discord::rest::Sent;
use crate::game::Side;
use crate::matches::{ChannelId, Match, PhaseView, Room, Seat, Stage, UserId};

pub(super) enum Errand {
    /// Edits `over` if there is one and it can; otherwise posts.
    Post {
        channel: ChannelId,
        over: Option<Sent>,
        message: Message,
        shows: Shows,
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

pub(super) fn next(bot: &Bot, state: &Match, page: &mut Page, audience: Audience) -> Option<Errand> {
    match audience {
        Audience::Channel => for_channel(bot.look_in(state.venue.guild, !page.lacks_files), state, page),
        Audience::Player(side) => for_player(bot, state, page, side),
    }
}

fn for_channel(look: Look, state: &Match, page: &mut Page) -> Option<Errand> {
    let (stage, language) = (state.stage(), look.language);
    let post = |over, message, shows, purpose: &str| {
        Some(Errand::Post {
            channel: state.venue.channel,
            over,
            message,
            shows,
            nonce: nonce(state, Audience::Channel, purpose),
        })
    };
    if page.channel.shown < Some(stage) {
        let message = messages::progress(look, &state.view(), Reader::Channel { saw: page.channel.arrived });
        return if stage <= Stage::Placing || state.seats().is_none() {
            post(page.card.clone(), message, Shows::Card(stage), "n")
        } else {
            post(None, message, Shows::Stage(stage), "n")
        };
    }
    let seats = state.seats()?;
    for side in Side::BOTH {
        let (inbox, player) = (&page.inboxes[side], &seats[side].player);
        let reminder = || messages::reminder(language, &state.view(), side, player, Room::Channel);
        let purpose = |kind: char| format!("{kind}{}", side as u8);
        if inbox.undelivered == Some((Notice::Progress, stage)) {
            let message = messages::undelivered(language, &state.view(), side, player);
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
    Some(Errand::RetireCard { card, message: messages::card(language, &state.view()) })
}

fn for_player(bot: &Bot, state: &Match, page: &mut Page, side: Side) -> Option<Errand> {
    let (stage, seat, inbox) = (state.stage(), &state.seats()?[side], &mut page.inboxes[side]);
    let (owner, lacks_files) = (seat.player.id, page.lacks_files);
    let look = bot.look_for(owner, true);
    let language = look.language;
    let panel = |room| {
        let (view, panel) = (state.view(), Panel { room, focus: Focus::Fleet });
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
    if !reads_dm(stage, seat) {
        return None;
    }
    let dm = |message, notice, purpose| {
        Some(Errand::Dm {
            side,
            to: owner,
            message,
            notice,
            stage,
            nonce: nonce(state, Audience::Player(side), purpose),
        })
    };
    if inbox.lane.shown < Some(stage) {
        let view = state.view();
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
    if state.reminds(side) && inbox.reminded != Some(stage) {
        let message = messages::reminder(language, &state.view(), side, &seat.player, Room::Dm);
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
