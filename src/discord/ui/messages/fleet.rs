//! A fleet, drawn and listed.

use super::RenderOptions;
use super::boards::TitledBoard;
use crate::discord::ui::Message;
use crate::game::{OceanGrid, OwnShip};
use crate::render::{self, Board, Scene};
use crate::text::Language;

/// Adds a fleet, as a picture if it can: as emoji, ships that touch cannot be told apart.
pub(super) fn with_fleet(
    options: RenderOptions,
    lead: Message,
    title: String,
    ocean: &OceanGrid,
    scene: fn(Board) -> Scene,
) -> Message {
    let board = ocean.into();
    if options.draws_pairs() {
        let alt_text = render::alt_text(options.language, &board);
        lead.line(title).picture(scene(board), alt_text)
    } else {
        options.board(lead, TitledBoard { title, board, is_fleet: true }, None, None)
    }
}

/// Two classes a line, so that the whole panel fits on a phone.
pub(super) fn roster(language: Language, ocean: &OceanGrid) -> String {
    let of_a_class = |ships: &[OwnShip]| {
        let places: Vec<_> = ships.iter().map(|own| own.placement.to_string()).collect();
        format!("{} {}", language.ship(ships[0].ship), places.join(", "))
    };
    let classes: Vec<_> = ocean.ships.chunk_by(|one, next| one.ship == next.ship).map(of_a_class).collect();
    classes.chunks(2).map(|pair| format!("-# {}", pair.join(" · "))).collect::<Vec<_>>().join("\n")
}
