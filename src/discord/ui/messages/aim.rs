//! The panel that aims by tapping: a row, then a cell in it.

use super::battle::{ship_notes, target};
use super::{Reader, RenderOptions, example_shots, match_label};
use crate::discord::ui::{Aim, Message, Purpose, button};
use crate::game::{Coord, Mode, Side};
use crate::matches::{BattleView, MatchView, Revision, Via};
use crate::players::Style;
use crate::text::say;

/// The widest board whose choices are buttons, which take one tap where a menu takes two. Three rows of them leave
/// two for correcting and firing a salvo.
const WIDEST_IN_BUTTONS: u8 = 15;

pub struct Aiming {
    pub side: Side,
    pub via: Via,
    pub aim: Aim,
    /// The press that this answers was on the panel of an earlier turn.
    pub is_outdated: bool,
}

pub fn aim_panel(options: RenderOptions, view: &MatchView, battle: &BattleView, aiming: &Aiming) -> Message {
    let (language, BattleView { seats, battle }) = (options.language, battle);
    let Aiming { side, via, aim: Aim { ref cells, row }, is_outdated } = *aiming;
    let mut main = target(language, seats, battle, side, Reader::Player(side));
    main.board.grid.aim_at(cells);
    let last = cells.last().or(main.board.grid.latest().last()).copied();
    let centre = row.map(|row| Coord::new(row, last.map_or(0, |cell| cell.column))).or(last);
    let lead = Message::default().lines(is_outdated.then(|| say!(language, "aim-outdated")));
    let mut message =
        ship_notes(language, options.board(lead, main, None, centre), &battle.targets[side], None);

    let (is_salvo, wanted) =
        (battle.rules.mode == Mode::Salvo, battle.shots_due(side).saturating_sub(cells.len()));
    let free: Vec<_> = battle.targets[side].untried().filter(|cell| !cells.contains(cell)).collect();
    let row = row.filter(|&row| wanted > 0 && free.iter().any(|cell| cell.row == row));
    let letter = Coord::row_letter;
    let key = match (row, wanted) {
        (_, 0) => "aim-ready",
        (None, _) if is_salvo && cells.is_empty() => "aim-salvo-first",
        (None, _) if is_salvo => "aim-salvo-more",
        (Some(_), _) if is_salvo => "aim-salvo-cell",
        (None, _) => "aim-row",
        (Some(_), _) => "aim-cell",
    };
    let aimed = Coord::list(cells.iter().copied(), " ");
    message = message
        .lines((!cells.is_empty()).then(|| say!(language, "aim-so-far", cells = aimed)))
        .line(say!(language, key, count = wanted, letter = row.map(letter).unwrap_or_default()));
    if wanted > 0 && !cells.is_empty() && row.is_none() && view.venue.has_bot {
        let key = if via == Via::Dm { "aim-or-type-dm" } else { "aim-or-type-channel" };
        message = message.note(&say!(language, key, example = example_shots(battle, side, cells)));
    }
    if via == Via::Dm {
        message = message.note(&match_label(language, view, side));
    }

    let revision = Revision::Turn(battle.turns_played());
    let aim = |cells, row| Purpose::Aim(revision, Aim { cells, row });
    let mut choices: Vec<_> = match row {
        _ if wanted == 0 => Vec::new(),
        None => free.iter().map(|cell| (aim(cells.clone(), Some(cell.row)), letter(cell.row))).collect(),
        Some(row) => {
            let with = |cell| [cells.as_slice(), &[cell]].concat();
            let pick =
                |cell| if is_salvo { aim(with(cell), None) } else { Purpose::Fire(revision, with(cell)) };
            free.iter().filter(|cell| cell.row == row).map(|&cell| (pick(cell), cell.to_string())).collect()
        }
    };
    choices.dedup();
    message = if battle.rules.size.width() <= WIDEST_IN_BUTTONS {
        message.buttons(choices.into_iter().map(|(purpose, label)| button(view.id, purpose, label)))
    } else {
        let key = if row.is_some() { "menu-cells" } else { "menu-rows" };
        let choices = choices.into_iter().map(|(purpose, label)| (view.id, purpose, label));
        message.buttons_in_menus(view.id, choices, |from, to| say!(language, key, from, to))
    };

    // A screen reader would call the cross a multiplication sign.
    let removal = if options.style == Style::Words { "button-remove-words" } else { "button-remove" };
    let removals = cells.iter().filter(|_| row.is_none()).map(|&cell| {
        let rest = cells.iter().copied().filter(|&other| other != cell).collect();
        button(view.id, aim(rest, None), say!(language, removal, cell))
    });
    let back = row.map(|_| button(view.id, aim(cells.clone(), None), say!(language, "button-back")));
    let fire = (wanted == 0).then(|| {
        button(view.id, Purpose::Fire(revision, cells.clone()), say!(language, "button-fire-salvo"))
    });
    message.buttons(removals).buttons(back.into_iter().chain(fire))
}
