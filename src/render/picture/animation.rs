//! A finished battle as an animated GIF. Only two frames are held at a time, and each is written as
//! what changed since the one before.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Scene;
use super::canvas::{Canvas, DEEP_SEA, GOLD, palette};
use super::scene::MARGIN;
use crate::game::Replay;

/// Enough frames for each turn of any 10×10 battle. A longer one plays several turns a frame.
const MOST_FRAMES: usize = 200;
/// In hundredths of a second.
const OPENING: u16 = 150;
const TURN: u16 = 55;
const ENDING: u16 = 500;
/// A palette index that no colour has.
const UNCHANGED: u8 = u8::MAX;

/// The battle as a GIF, with the host's fleet on the left. `pause` is called before each frame, and stops the
/// work if it gives `None`.
pub fn gif(replay: &Replay, pause: &dyn Fn() -> Option<()>) -> Option<Vec<u8>> {
    let turns = replay.turns();
    let steps = turns.min(MOST_FRAMES - 1);
    let mut shown = still(replay, 0)?;
    let (width, height) = shown.size();
    let (width, height) = (width.try_into().ok()?, height.try_into().ok()?);

    let mut encoder = Encoder::new(Vec::new(), width, height, palette()).ok()?;
    encoder.set_repeat(Repeat::Infinite).ok()?;
    let opening = Frame { width, height, delay: OPENING, buffer: shown.indexed().into(), ..Frame::default() };
    encoder.write_frame(&Frame { dispose: DisposalMethod::Keep, ..opening }).ok()?;
    for step in 1..=steps {
        pause()?;
        let next = still(replay, step * turns / steps)?;
        let delay = if step == steps { ENDING } else { TURN };
        encoder.write_frame(&Frame { delay, ..difference(&next, &shown)? }).ok()?;
        shown = next;
    }
    encoder.into_inner().ok()
}

/// Both fleets after `turn`, over a bar that shows how far the battle has come.
fn still(replay: &Replay, turn: usize) -> Option<Canvas> {
    let oceans = replay.oceans_after(turn);
    let mut canvas = Scene::even((&oceans.host).into(), (&oceans.guest).into()).draw()?;
    let (width, height) = canvas.size();
    let done = u16::try_from(width * turn / replay.turns().max(1)).ok()?;
    let mut pen = canvas.pen((0, u16::try_from(height).ok()? - MARGIN / 2), 1);
    for (length, colour) in [(u16::try_from(width).ok()?, DEEP_SEA), (done, GOLD)] {
        pen.block((0.0, 0.0), (length.into(), MARGIN.into()), colour);
    }
    Some(canvas)
}

fn difference(next: &Canvas, shown: &Canvas) -> Option<Frame<'static>> {
    let changes: Vec<_> = next.changes_from(shown).collect();
    let (top, bottom) = (changes.first()?.0, changes.last()?.0);
    let columns = changes.iter().map(|&(_, column, _)| column);
    let (left, right) = (columns.clone().min()?, columns.max()?);
    let (width, height) = (right - left + 1, bottom - top + 1);
    let mut buffer = vec![UNCHANGED; width * height];
    for (row, column, colour) in changes {
        buffer[(row - top) * width + column - left] = colour;
    }
    let [left, top, width, height] = [left, top, width, height].map(|pixels| u16::try_from(pixels).ok());
    Some(Frame {
        left: left?,
        top: top?,
        width: width?,
        height: height?,
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        buffer: Cow::Owned(buffer),
        ..Frame::default()
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::SliceRandom;

    use super::*;
    use crate::game::{Battle, BySide, Fleet, Rules, Side, Size};

    /// Each side fires at random, but leaves one cell of a ship for the very last.
    fn longest_battle(side: u8) -> Replay {
        let (rules, rng) =
            (Rules { size: Size::new(side).unwrap(), ..Rules::CLASSIC }, &mut StdRng::seed_from_u64(6));
        let fleets = BySide::from_fn(|_| Fleet::random(rules, rng));
        let mut plans = BySide::from_fn(|side| {
            let mut cells: Vec<_> = rules.size.cells().collect();
            cells.shuffle(rng);
            let last = cells.iter().position(|&cell| fleets[!side].ship_at(cell).is_some()).unwrap();
            cells.swap(0, last);
            cells
        });
        let mut battle = Battle::new(rules, fleets, Side::Host);
        while battle.winner().is_none() {
            battle.fire(battle.to_move(), &[plans[battle.to_move()].pop().unwrap()]).unwrap();
        }
        Replay::of(battle)
    }

    /// How many frames it has, and the picture that they add up to.
    fn played(gif: &[u8]) -> (usize, Vec<u8>) {
        let mut decoder = gif::Decoder::new(gif).unwrap();
        let width = usize::from(decoder.width());
        let (mut frames, mut screen) = (0, vec![0; width * usize::from(decoder.height())]);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (row, pixels) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
                let blank = &[UNCHANGED; 32][..];
                for (at, run) in (row * width + usize::from(frame.left)..).step_by(32).zip(pixels.chunks(32))
                {
                    if !blank.starts_with(run) {
                        (at..)
                            .zip(run)
                            .filter(|(_, new)| Some(**new) != frame.transparent)
                            .for_each(|(at, &new)| screen[at] = new);
                    }
                }
            }
            frames += 1;
        }
        (frames, screen)
    }

    #[test]
    fn the_longest_battles_fit_discord_and_end_on_the_final_position() {
        for (side, turns, most) in [(10, 199, 1_000_000), (26, 1351, 10 << 20)] {
            let replay = longest_battle(side);
            let gif = gif(&replay, &|| Some(())).unwrap();
            if let Ok(folder) = std::env::var("TEST_SCREENSHOTS") {
                std::fs::write(format!("{folder}/replay-{side}.gif"), &gif).unwrap();
            }

            assert!(replay.turns() == turns && gif.len() < most, "{} bytes", gif.len());
            assert!(played(&gif) == (MOST_FRAMES, still(&replay, turns).unwrap().indexed()));
        }
    }
}
