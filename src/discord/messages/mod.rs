//! What the bot says. Anything public is made from a [`MatchView`], which holds no live fleet.

mod battle;
mod card;
mod ending;
mod notices;
mod panel;

pub use battle::{both_targets, own_target, turn_notice};
pub use card::{card, rematch_accepted};
pub use notices::{Notice, reminder, undelivered};
pub use panel::{Focus, Panel, example_placement, own_ocean, panel, panel_over};
use serenity::all::CreateButton;

use super::button::Purpose;
use super::message::{Message, button};
use crate::game::{Coord, Side, Target};
use crate::matches::{ChannelId, MatchId, MatchView, PhaseView, Player, Room, Seat, Stage};
use crate::text::{self, Language, say};

/// `B7`.
pub const USUAL_EXAMPLE: Coord = Coord::new(1, 6);

/// Who a public view is being shown to.
#[derive(Clone, Copy)]
pub enum Reader {
    /// The match's channel, which last saw the stage given.
    Channel { saw: Option<Stage> },
    /// A player, in their DM.
    Player(Side),
    /// Anyone who asked, in private.
    Onlooker,
}

impl Reader {
    /// A player who fires from their DM is told there instead.
    fn pings(self, seat: &Seat) -> bool {
        matches!(self, Self::Channel { .. }) && seat.room == Room::Channel
    }

    fn address(self, language: Language, seat: &Seat) -> String {
        if self.pings(seat) { mention(&seat.player) } else { name(language, &seat.player) }
    }
}

/// Where the match stands now, as news.
pub fn progress(language: Language, view: &MatchView, reader: Reader) -> Message {
    match &view.phase {
        PhaseView::Placing(seats) if matches!(reader, Reader::Onlooker) => {
            card::still_placing(language, view, seats)
        }
        PhaseView::Challenge(_) | PhaseView::Dropped(..) | PhaseView::Placing(_) => card(language, view),
        PhaseView::Battle(battle) => battle::turn(language, view, battle, reader),
        PhaseView::Over { seats, ending, revealed } => {
            ending::ending(language, view, seats, *ending, revealed.as_deref(), reader)
        }
    }
}

/// A name in bold, which pings no one.
pub fn name(language: Language, player: &Player) -> String {
    format!("**{}**", text::escape(&label(language, player)))
}

/// A name for a button, where markdown is not drawn.
pub fn label(language: Language, player: &Player) -> String {
    Some(text::plain(&player.name))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| say!(language, "nameless"))
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A cell to show in an example, which would be a legal shot if pasted.
pub fn example_cell(target: &Target) -> Coord {
    target.untried().min_by_key(|&cell| cell < USUAL_EXAMPLE).unwrap_or(USUAL_EXAMPLE)
}

fn mention(player: &Player) -> String {
    format!("<@{}>", player.id)
}

/// Discord draws the time as a live countdown, in each reader's own language.
fn deadline(language: Language, view: &MatchView) -> String {
    say!(language, "deadline", when = format!("<t:{}:R>", view.deadline.seconds()))
}

/// Tells a player's matches apart in their DM.
pub fn match_label(language: Language, view: &MatchView, side: Side) -> String {
    let opponent =
        view.seats().map(|seats| text::escape(&label(language, &seats[!side].player))).unwrap_or_default();
    say!(
        language,
        "match-label",
        number = view.id.0,
        opponent = opponent,
        channel = channel_link(view.channel)
    )
}

/// In a DM, says which match a message is about: in words, and by a button that a reply can be traced to.
fn signed(language: Language, message: Message, view: &MatchView, side: Side, room: Room) -> Message {
    match room {
        Room::Dm => {
            message.note(&match_label(language, view, side)).buttons([board_button(language, view.id)])
        }
        Room::Channel => message,
    }
}

fn board_button(language: Language, id: MatchId) -> CreateButton {
    button(id, Purpose::Board, say!(language, "button-board"))
}

fn place_button(language: Language, id: MatchId) -> CreateButton {
    button(id, Purpose::Panel, say!(language, "button-place"))
}
