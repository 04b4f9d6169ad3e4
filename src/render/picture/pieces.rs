//! Ships and pegs, in units of one cell. Each mark has a shape of its own, so none relies on colour.

use tiny_skia::{Path, PathBuilder};

use super::canvas::{Colour, DECK, GOLD, HULL, NIGHT, Pen, RED, SHALLOWS, WHITE, WRECK};
use crate::game::{Class, Mark, Preset, Ship};

/// Draws a ship lying across, with the middle of its stern cell at the origin.
pub fn ship(pen: &mut Pen<'_>, ship: Ship, is_sunk: bool) {
    let (plating, fittings) = if is_sunk { (WRECK, NIGHT) } else { (HULL, DECK) };
    let hull = hull(ship);
    pen.fill(hull.as_ref(), plating);
    pen.stroke(hull.as_ref(), 0.05, if is_sunk { DECK } else { NIGHT });

    // The fittings are laid out for the standard fleet, and move apart or together on a longer or shorter hull.
    let usual = Preset::Standard.ship(ship.class).unwrap_or(ship).length;
    let at = |x: f32| x * (f32::from(ship.length - 1) / f32::from(usual - 1));
    let mut turret = |x: f32, facing: f32| {
        pen.lines(&[[x, -0.07, x + facing * 0.4, -0.07], [x, 0.07, x + facing * 0.4, 0.07]], 0.06, WRECK);
        pen.disc((x, 0.0), 0.19, fittings);
    };
    match ship.class {
        Class::Carrier => {
            pen.lines(&[[-0.1, 0.05, 3.9, 0.05]], 0.42, fittings);
            let dashes = [0.0, 0.8, 1.6, 2.4, 3.2].map(|x| [x + 0.1, 0.05, x + 0.5, 0.05]);
            pen.lines(&dashes, 0.06, plating);
            pen.lines(&[[2.2, -0.28, 2.8, -0.28]], 0.16, WRECK);
        }
        Class::Battleship => {
            turret(at(0.25), -1.0);
            turret(at(1.95), 1.0);
            turret(at(2.6), 1.0);
            pen.lines(&[[at(0.85), 0.0, at(1.35), 0.0]], 0.38, fittings);
        }
        Class::Cruiser => {
            turret(at(0.2), -1.0);
            turret(at(1.6), 1.0);
            pen.lines(&[[at(0.75), 0.0, at(1.05), 0.0]], 0.34, fittings);
        }
        Class::Submarine => {
            pen.lines(&[[-0.15, 0.0, at(2.0) + 0.15, 0.0]], 0.05, fittings);
            pen.lines(&[[at(1.0) - 0.05, 0.0, at(1.3) + 0.05, 0.0]], 0.26, fittings);
        }
        Class::Destroyer => {
            turret(at(0.7), 1.0);
            pen.lines(&[[at(-0.05), 0.0, at(0.2), 0.0]], 0.28, fittings);
        }
    }
}

fn hull(ship: Ship) -> Option<Path> {
    let (stern, bow) = (-0.42, f32::from(ship.length) - 0.55);
    // Half its width, how far back the bow tapers, and how blunt that is.
    let (beam, taper, bluntness) = match ship.class {
        Class::Carrier => (0.41, 0.45, 0.0),
        Class::Battleship => (0.38, 1.1, 0.35),
        Class::Cruiser => (0.35, 1.0, 0.35),
        Class::Submarine => (0.28, 0.5, 0.0),
        Class::Destroyer => (0.32, 0.8, 0.3),
    };
    let rounding = if ship.class == Class::Submarine { 0.7_f32.min(bow - taper - stern) } else { 0.25 };
    let mut path = PathBuilder::new();
    path.move_to(bow, 0.0);
    path.quad_to(bow - bluntness, beam, bow - taper, beam);
    path.line_to(stern + rounding, beam);
    path.quad_to(stern, beam, stern, 0.0);
    path.quad_to(stern, -beam, stern + rounding, -beam);
    path.line_to(bow - taper, -beam);
    path.quad_to(bow - bluntness, -beam, bow, 0.0);
    path.close();
    path.finish()
}

/// Draws a mark on the cell whose middle is the origin.
pub fn peg(pen: &mut Pen<'_>, mark: Mark) {
    const MIDDLE: (f32, f32) = (0.0, 0.0);
    match mark {
        Mark::Water | Mark::Ship => {}
        Mark::Miss => pen.disc(MIDDLE, 0.22, WHITE),
        Mark::Hit => {
            pen.disc(MIDDLE, 0.39, WHITE);
            pen.disc(MIDDLE, 0.33, RED);
            cross(pen, 0.13, 0.09, WHITE);
        }
        Mark::Sunk => {
            pen.disc(MIDDLE, 0.29, NIGHT);
            cross(pen, 0.17, 0.13, RED);
        }
        Mark::Empty => pen.lines(&[[-0.17, 0.0, 0.17, 0.0]], 0.11, SHALLOWS),
        Mark::Aimed => {
            pen.stroke(PathBuilder::from_circle(0.0, 0.0, 0.28).as_ref(), 0.1, GOLD);
            pen.lines(&[[-0.42, 0.0, 0.42, 0.0], [0.0, -0.42, 0.0, 0.42]], 0.08, GOLD);
        }
    }
}

pub fn frame(pen: &mut Pen<'_>, width: f32, colour: Colour) {
    let (near, far) = (-0.48, 0.48);
    let frame =
        [[near, near, far, near], [far, near, far, far], [far, far, near, far], [near, far, near, near]];
    pen.lines(&frame, width, colour);
}

fn cross(pen: &mut Pen<'_>, reach: f32, width: f32, colour: Colour) {
    pen.lines(&[[-reach, -reach, reach, reach], [-reach, reach, reach, -reach]], width, colour);
}
