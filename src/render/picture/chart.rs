//! A review's chart: each side's hits against its shots.

use super::canvas::{Canvas, GOLD, SHALLOWS, WHITE, WRECK};
use crate::game::{BySide, Side};

const SIZE: (u16, u16) = (720, 440);
/// The plot's bottom left corner, and its width and height.
const CORNER: (u16, u16) = (70, 380);
const PLOT: (f32, f32) = (610.0, 350.0);
/// The top of the hits axis, with room for more than a fleet's 17 to have been expected.
const TOP: f32 = 20.0;

/// Draws, for each shot, the hits so far and those that were to be expected. The host is a thick gold line and the
/// guest a thin white one, and what was expected of each is dotted.
#[expect(clippy::cast_possible_truncation, reason = "hits are drawn no finer than a pixel")]
pub fn chart(running_hits: BySide<&[(u8, f64)]>) -> Option<Vec<u8>> {
    let shots = u16::try_from(running_hits.host.len().max(running_hits.guest.len()).max(1)).ok()?;
    let both = running_hits.host.iter().chain(running_hits.guest);
    let top = both.fold(TOP, |top, &(_, expected)| top.max(expected as f32));
    let at = |shot: u16, hits: f32| (f32::from(shot) / f32::from(shots) * PLOT.0, -hits / top * PLOT.1);
    let mut canvas = Canvas::new(SIZE.0, SIZE.1)?;
    let pen = &mut canvas.pen(CORNER, 1);

    for hits in [0_u8, 5, 10, 17] {
        let (_, y) = at(0, hits.into());
        pen.block((0.0, y - 1.0), (PLOT.0, 2.0), if hits == 17 { SHALLOWS } else { WRECK });
        pen.at(-36.0, y).label(&hits.to_string(), 22.0, WHITE);
    }
    let step = [1, 2, 5, 10, 20, 50, 100].into_iter().find(|step| shots / step <= 7)?;
    for shot in (0..=shots).step_by(step.into()) {
        pen.at(at(shot, 0.0).0, 32.0).label(&shot.to_string(), 22.0, WHITE);
    }
    for (side, colour, width) in [(Side::Host, GOLD, 9.0), (Side::Guest, WHITE, 4.0)] {
        let (mut last, mut line) = (at(0, 0.0), Vec::new());
        for (shot, &(hits, expected)) in (1..).zip(running_hits[side]) {
            let next = at(shot, hits.into());
            line.push([last.0, last.1, next.0, next.1]);
            last = next;
            if shot % shots.div_ceil(50) == 0 {
                pen.disc(at(shot, expected as f32), width / 4.0 + 1.5, colour);
            }
        }
        pen.lines(&line, width, colour);
    }
    canvas.png().ok()
}
