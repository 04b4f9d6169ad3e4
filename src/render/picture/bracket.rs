//! A section of a knockout's bracket. Only its first column has names: the others have seeds, so that it reads on a phone.

use super::canvas::{Canvas, DECK, GOLD, NIGHT, SEA, WHITE, WRECK, lettering};
use crate::tournaments::{Place, Section, Tournament};

/// In pixels.
const ROW: u16 = 48;
const MARGIN: u16 = 16;
const NAME: u16 = 300;
const SEED: u16 = 56;
const GAP: u16 = 28;

pub fn bracket(tournament: &Tournament, Section { root, places }: Section) -> Option<Vec<u8>> {
    let tree = &tournament.bracket;
    let (rows, rounds) = (u16::try_from(places).ok()?, u16::try_from(places.ilog2()).ok()?);
    let width = 2 * MARGIN + NAME + SEED + rounds * (GAP + SEED);
    let mut canvas = Canvas::new(width, 2 * MARGIN + rows * ROW)?;
    let pen = &mut canvas.pen((MARGIN, MARGIN), 1);
    let [row, name, seed, gap] = [ROW, NAME, SEED, GAP].map(f32::from);

    for round in 0..=rounds {
        let (left, height) = (name + f32::from(round) * (gap + seed), row * f32::from(1_u16 << round));
        for index in 0..rows >> round {
            let (place, middle) =
                (root * (places >> round) + usize::from(index), (f32::from(index) + 0.5) * height);
            let pen = &mut pen.at(left, middle);
            if round > 0 {
                let (fork, reach) = (-gap / 2.0, height / 4.0);
                let arms = [-reach, reach].map(|y| [-gap, y, fork, y]);
                pen.lines(&[arms[0], arms[1], [fork, -reach, fork, reach], [fork, 0.0, 0.0, 0.0]], 3.0, DECK);
            }
            let entrant = tree[place].entrant();
            let has_lost = place > 1 && ![Place::Undecided, tree[place]].contains(&tree[place / 2]);
            let (fill, ink) = match entrant {
                Some(_) if place == 1 => (GOLD, NIGHT),
                Some(_) if !has_lost => (SEA, WHITE),
                _ => (WRECK, DECK),
            };
            let before = if round == 0 { name } else { 0.0 };
            pen.block((-before, 3.0 - row / 2.0), (before + seed, row - 6.0), fill);
            let label = match tree[place] {
                Place::Entrant(entrant) => (entrant + 1).to_string(),
                Place::Empty => "-".to_owned(),
                Place::Undecided => continue,
            };
            pen.at(seed / 2.0, 0.0).label(&label, 22.0, ink);
            if let Some(entrant) = entrant.filter(|_| round == 0) {
                let words = lettering(&tournament.entrants[entrant].name).unwrap_or_default();
                pen.at(10.0 - name, 0.0).name(&words, (name - 14.0, 22.0), ink);
            }
        }
    }
    canvas.png().ok()
}
