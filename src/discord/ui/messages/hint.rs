//! Where the computer's ships most likely are, by the player's own shots alone.

use super::RenderOptions;
use crate::discord::ui::{Aim, MatchButton, Message, button};
use crate::game::{Coord, Mode, View};
use crate::matches::{MatchView, Revision};
use crate::render::{Board, Heat, percent};
use crate::text::say;

const CELLS_NAMED: usize = 3;

/// The hint's message. `chances` are in reading order.
pub fn hint(options: RenderOptions, view: &MatchView, battle: &View, chances: Vec<f64>) -> Message {
    let (language, target, size) = (options.language, &battle.targets.host, battle.rules.size);
    let chance = |cell| chances[size.index(cell)];
    let mut picks: Vec<_> = target.untried().collect();
    picks.sort_by(|&one, &other| chance(other).total_cmp(&chance(one)));
    let revision = Revision::Turn(battle.turns_played());
    let buttons: Vec<_> = if battle.rules.mode == Mode::Salvo {
        picks.truncate(battle.shots_due(battle.to_move));
        let aim = MatchButton::Aim(revision, Aim { cells: picks.clone(), row: None });
        vec![button(aim.of(view.id), say!(language, "button-aim-there"))]
    } else {
        picks.truncate(CELLS_NAMED);
        picks.retain(|&cell| chance(cell) > 0.0);
        let fire = |&cell: &Coord| {
            button(MatchButton::TakeHint(revision, cell).of(view.id), say!(language, "button-fire-at", cell))
        };
        picks.iter().map(fire).collect()
    };
    let with_chance = |&cell: &Coord| say!(language, "hint-cell", cell, percent = percent(chance(cell)));
    let named: Vec<_> = picks.iter().map(with_chance).collect();
    let message = Message::new(say!(language, "hint-best", cells = named.join(", ")))
        .note(&say!(language, "hint-no-record"));
    options.heat_map(message, Board { heat: Some(Heat { chances, picks }), ..target.into() }).buttons(buttons)
}
