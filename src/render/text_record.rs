//! A finished battle as plain text, the same in every language. `docs/watching.md` gives the format.

use crate::game::{Answer, BySide, Preset, Shot, Side};
use crate::matches::{Ending, MatchView, Revealed, Seat};
use crate::text;

pub fn text_record(view: &MatchView, seats: &BySide<Seat>, ending: Ending, revealed: &Revealed) -> String {
    let (rules, first, oceans) = (view.terms.rules, revealed.replay.first(), revealed.replay.oceans());
    let number = |side: Side| if side == first { 1 } else { 2 };
    let mut lines = vec![
        "battleship-record 1".to_owned(),
        format!("match {}", view.id),
        format!("mode {}", rules.mode.key()),
        format!("size {}", rules.size.width()),
        format!("touching {}", rules.touching),
        format!("streak {}", rules.streak),
        format!("clock {}", view.terms.pace.key()),
    ];
    lines.extend((rules.preset != Preset::Standard).then(|| format!("preset {}", rules.preset.key())));
    for side in [first, !first] {
        lines.push(format!("player {} {}", number(side), text::plain(&seats[side].player.name)));
        let ships =
            oceans[side].ships.iter().map(|own| format!("{}={}", own.ship.class.key(), own.placement));
        lines.push(format!("fleet {} {}", number(side), ships.collect::<Vec<_>>().join(" ")));
    }
    for turn in revealed.battle.turns() {
        let shots: Vec<_> = turn.iter().copied().map(shot).collect();
        lines.push(format!("turn {} {}", number(turn[0].by), shots.join(" ")));
    }
    let how = match ending {
        Ending::Sunk { .. } => "sunk",
        Ending::Resigned { .. } => "resigned",
        Ending::OutOfTime { .. } => "timed-out",
        _ => "called-off",
    };
    lines.push(format!("result {} {how}\n", ending.winner().map_or(0, number)));
    lines.join("\n")
}

fn shot(shot: Shot) -> String {
    match shot.answer {
        Answer::Miss => format!("{}=miss", shot.at),
        Answer::Hit(None) => format!("{}=hit", shot.at),
        Answer::Hit(Some(ship)) => format!("{}=hit:{}", shot.at, ship.class.key()),
        Answer::Sunk(ship) => format!("{}=sunk:{}", shot.at, ship.class.key()),
    }
}
