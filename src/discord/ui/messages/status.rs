//! Picks the message that says where a match stands, outside its battle.

use super::{Reader, RenderOptions, card, ending};
use crate::discord::ui::Message;
use crate::matches::{MatchView, PhaseView, PlaySite};

/// The match's card, or its ending.
pub fn status(options: RenderOptions, view: &MatchView, reader: Reader) -> Message {
    let language = options.language;
    match &view.phase {
        PhaseView::Placing(seats) if matches!(reader, Reader::Onlooker) => {
            card::still_placing(language, view, seats)
        }
        _ => ending::ending(options, view, reader).unwrap_or_else(|| card(language, view)),
    }
}

/// The ending, for the channel where a match began that was played somewhere else. It pings no one.
pub fn result(options: RenderOptions, view: &MatchView) -> Message {
    let language = options.language;
    // A thread has the whole ending. Of a match by DM, this is all that the channel sees.
    match view.venue.site {
        PlaySite::Dms => status(options, view, Reader::Onlooker),
        _ => ending::with_verdict(language, Message::default(), view),
    }
}
