//! Lays out one or two boards.

use tiny_skia::Transform;

use super::canvas::{self, Canvas, DEEP_SEA, GOLD, HOTTEST, NIGHT, Pen, SEA, WHITE};
use super::pieces;
use crate::game::{Axis, Coord, Mark};
use crate::render::{Board, Heat, heat_on_paper, paper, percent};
use crate::text::escape;

pub const MARGIN: u16 = 16;
/// The standard fleet in a line, in cells. A shorter one is drawn no larger.
const STANDARD_FLEET_LENGTH: u16 = 19;
/// Above this side, two digits that a phone can read are wider than a cell, and numbers take two lines.
const NUMBERED_IN_ONE_LINE: u8 = 14;

/// The room for the names, and the height of their capitals.
const NAME_LINE: u16 = 60;
const NAME_HEIGHT: f32 = 34.0;

pub struct Scene {
    first: Board,
    second: Option<Board>,
    is_even: bool,
    /// Whether a single board has its ships beside it, and not below.
    is_low: bool,
    /// The names along its top, each with whether that player won.
    names: Option<[(String, bool); 2]>,
}

impl Scene {
    /// One board or two. Two big ones side by side would be too small to aim from, so the second goes below.
    pub fn new(first: Board, second: Option<Board>) -> Self {
        Self { is_even: !first.grid.size().is_big(), is_low: false, first, second, names: None }
    }

    /// Two boards side by side at any size, for someone who is only looking.
    pub fn even(first: Board, second: Board) -> Self {
        Self { first, second: Some(second), is_even: true, is_low: false, names: None }
    }

    pub fn single(board: Board) -> Self {
        Self::new(board, None)
    }

    /// One board in a wide picture, which a phone draws low enough to leave room for a keypad.
    pub fn low(board: Board) -> Self {
        Self { is_low: true, ..Self::new(board, None) }
    }

    pub fn named(self, names: [(String, bool); 2]) -> Self {
        Self { names: Some(names), ..self }
    }

    pub fn is_side_by_side(&self) -> bool {
        self.is_even
    }

    /// The same boards as text, one below the other.
    pub fn on_paper(&self) -> String {
        let text =
            |board: &Board| if board.heat.is_some() { heat_on_paper(board) } else { paper(&board.grid) };
        let mut names = self.names.iter().flatten().map(|(name, _)| escape(name));
        let boards = [&self.first].into_iter().chain(&self.second);
        boards.flat_map(|board| names.next().into_iter().chain([text(board)])).collect::<Vec<_>>().join("\n")
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.draw()?.png().ok()
    }

    pub(super) fn draw(&self) -> Option<Canvas> {
        let size = self.first.grid.size();
        let side = size.width();
        let first = match (size.is_big(), self.is_even) {
            (false, _) => Frame::new(side, 420, 1),
            (true, false) => Frame::new(side, 730, 1),
            (true, true) => Frame::new(side, 530, if side > NUMBERED_IN_ONE_LINE { 5 } else { 1 }),
        };
        let head = MARGIN + if self.names.is_some() { NAME_LINE } else { 0 };
        let (right, bottom) = (MARGIN + first.width(), head + first.height());
        let fleet_length = fleet_length(&self.first);
        let fleet_unit = first.grid_width().min(570) / fleet_length.max(STANDARD_FLEET_LENGTH);
        let fleet_corner = |left| {
            (left + first.left + (first.grid_width() - fleet_unit * fleet_length) / 2, bottom + MARGIN)
        };
        let foot = bottom + MARGIN + fleet_unit + MARGIN;

        let mut canvas;
        match &self.second {
            None if self.is_low => {
                let unit = 30;
                canvas = Canvas::new(right + 2 * MARGIN + 5 * unit, bottom + MARGIN)?;
                first.draw(&mut canvas, (MARGIN, head), &self.first);
                fleet(&mut canvas.pen((right + MARGIN, head + first.top), unit), &self.first, Axis::Down);
                return Some(canvas);
            }
            None => canvas = Canvas::new(right + MARGIN, foot)?,
            Some(second) if self.is_side_by_side() => {
                canvas = Canvas::new(2 * right + 2 * MARGIN, foot)?;
                first.draw(&mut canvas, (right + 2 * MARGIN, head), second);
                fleet(&mut canvas.pen(fleet_corner(right + 2 * MARGIN), fleet_unit), second, Axis::Across);
            }
            Some(second) => {
                let (inset, top) = (Frame::new(side, 340, 5), foot + MARGIN);
                canvas = Canvas::new(right + MARGIN, top + inset.height() + MARGIN)?;
                canvas.pen((MARGIN, foot), 1).block((0.0, 0.0), (first.width().into(), 2.0), DEEP_SEA);
                inset.draw(&mut canvas, (MARGIN, top), second);
                let corner = (inset.width() + 5 * MARGIN, top + inset.top + 2 * MARGIN);
                let unit = if second.ships.len() > 5 { 22 } else { 40 };
                fleet(&mut canvas.pen(corner, unit), second, Axis::Down);
            }
        }
        first.draw(&mut canvas, (MARGIN, head), &self.first);
        fleet(&mut canvas.pen(fleet_corner(MARGIN), fleet_unit), &self.first, Axis::Across);
        let half = u16::try_from(canvas.size().0 / 2).ok()?;
        for (left, (name, has_won)) in [MARGIN, half + MARGIN].into_iter().zip(self.names.iter().flatten()) {
            let (name, colour) = if *has_won { (format!("★ {name}"), GOLD) } else { (name.clone(), WHITE) };
            let size = ((half - 2 * MARGIN).into(), NAME_HEIGHT);
            canvas.pen((left, head / 2), 1).name(&name, size, colour);
        }
        Some(canvas)
    }
}

/// The measures of one grid and its labels, in whole pixels so that like cells compress to nothing.
struct Frame {
    side: u8,
    cell: u16,
    /// The height of a label, and the room for them beside and above the grid.
    label: u16,
    left: u16,
    top: u16,
    /// Every so many rows and columns are labelled.
    step: u8,
}

impl Frame {
    fn new(side: u8, about_wide: u16, step: u8) -> Self {
        let cell = about_wide / u16::from(side);
        let is_staggered = step == 1 && side > NUMBERED_IN_ONE_LINE;
        let label = if is_staggered { (cell * 7 / 8).min(30) } else { (cell * u16::from(step) / 2).min(26) };
        let line = label + 8;
        Self { side, cell, label, left: line + 6, top: if is_staggered { 2 * line } else { line }, step }
    }

    fn grid_width(&self) -> u16 {
        self.cell * u16::from(self.side)
    }

    fn width(&self) -> u16 {
        self.left + self.grid_width()
    }

    fn height(&self) -> u16 {
        self.top + self.grid_width()
    }

    fn draw(&self, canvas: &mut Canvas, (x, y): (u16, u16), board: &Board) {
        let pen = &mut canvas.pen((x + self.left, y + self.top), self.cell);
        self.water(pen, board);
        self.labels(pen, board);
        for status in &board.ships {
            if let Some(place) = status.place {
                let turned = Transform::from_rotate(if place.axis() == Axis::Down { 90.0 } else { 0.0 });
                let stern = middle_of(place.start()).pre_concat(turned);
                pieces::ship(&mut pen.moved(stern), status.ship, status.is_sunk());
            }
        }
        for cell in board.grid.size().cells() {
            pieces::peg(&mut pen.moved(middle_of(cell)), board.grid.mark(cell));
        }
        if let Some(heat) = &board.heat {
            self.heat(pen, board, heat);
        }
        for &cell in board.framed() {
            // On a heat map it needs a dark edge, as it is on the brightest cells.
            let strokes: &[_] =
                if board.heat.is_some() { &[(0.26, NIGHT), (0.11, WHITE)] } else { &[(0.13, GOLD)] };
            for &(width, colour) in strokes {
                pieces::frame(&mut pen.moved(middle_of(cell)), width, colour);
            }
        }
    }

    /// Colours the cells by their chance and, where there is room, writes it in per cent.
    fn heat(&self, pen: &mut Pen<'_>, board: &Board, heat: &Heat) {
        for (cell, step) in heat.steps(&board.grid, HOTTEST) {
            let pen = &mut pen.moved(middle_of(cell));
            pen.block((-0.47, -0.47), (0.94, 0.94), canvas::heat(step));
            let chance = percent(heat.chances[board.grid.size().index(cell)]);
            if self.side <= NUMBERED_IN_ONE_LINE && chance > 0 {
                let height = if chance < 100 { 0.42 } else { 0.32 };
                pen.label(&chance.to_string(), height, if step < 7 { WHITE } else { NIGHT });
            }
        }
    }

    fn water(&self, pen: &mut Pen<'_>, board: &Board) {
        let (side, gap) = (f32::from(self.side), f32::from((self.cell / 20).max(1)) / f32::from(self.cell));
        pen.block((0.0, 0.0), (side, side), SEA);
        let corners = board.grid.size().cells().filter(|cell| cell.row % 5 == 0 && cell.column % 5 == 0);
        for corner in corners.filter(|cell| board.grid.size().is_big() && (cell.row + cell.column) % 10 == 5)
        {
            let (x, y) = (f32::from(corner.column), f32::from(corner.row));
            pen.block((x, y), ((side - x).min(5.0), (side - y).min(5.0)), DEEP_SEA);
        }
        for line in (1..self.side).map(|line| f32::from(line) - gap / 2.0 + 0.001) {
            pen.block((line, 0.0), (gap, side), NIGHT);
            pen.block((0.0, line), (side, gap), NIGHT);
        }
    }

    /// Draws the row and column labels, with those of the latest shots picked out.
    fn labels(&self, pen: &mut Pen<'_>, board: &Board) {
        let in_cells = |pixels: u16| f32::from(pixels) / f32::from(self.cell);
        let (height, line) = (in_cells(self.label), in_cells(self.label + 8));
        let colour = |is_latest| if is_latest { GOLD } else { WHITE };
        for index in (0..self.side).filter(|index| (index + 1) % self.step == 0 || *index == 0) {
            let (cell, along, latest) = (Coord::new(index, index), f32::from(index) + 0.5, board.framed());
            let is_raised = self.top > self.label + 8 && index % 2 == 1;
            let above = if is_raised { line } else { 0.0 } + line - height / 2.0;
            let number = cell.number().to_string();
            let is_latest = latest.iter().any(|shot| shot.column == index);
            pen.at(along, -above).label(&number, height, colour(is_latest));
            if is_raised {
                pen.block((along - 0.04, -line), (0.08, line - 0.1), SEA);
            }
            let letter = cell.letter().to_string();
            let beside = in_cells(self.left) / 2.0 + 0.05;
            let is_latest = latest.iter().any(|shot| shot.row == index);
            pen.at(-beside, along).label(&letter, height.min(0.76 * f32::from(self.step)), colour(is_latest));
        }
    }
}

fn middle_of(cell: Coord) -> Transform {
    Transform::from_translate(f32::from(cell.column) + 0.5, f32::from(cell.row) + 0.5)
}

/// The ships in a line, with half a cell between each two, in cells.
fn fleet_length(board: &Board) -> u16 {
    board.ships.iter().map(|status| 2 * u16::from(status.ship.length) + 1).sum::<u16>() / 2
}

/// The ships, one after another along `axis`, with a peg for each hit that is known to be theirs.
fn fleet(pen: &mut Pen<'_>, board: &Board, axis: Axis) {
    let (mut x, mut y) = (0.5, 0.5);
    for status in &board.ships {
        pieces::ship(&mut pen.at(x, y), status.ship, status.is_sunk());
        for hit in 0..status.hits {
            let mark = if status.is_sunk() { Mark::Sunk } else { Mark::Hit };
            pieces::peg(&mut pen.at(x + f32::from(hit), y), mark);
        }
        match axis {
            Axis::Across => x += f32::from(status.ship.length) + 0.5,
            Axis::Down => y += 1.4,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The brightness of each pixel of one cell of open water that shows `mark`.
    fn in_grey(mark: Mark) -> Vec<u8> {
        let mut canvas = Canvas::new(12, 12).unwrap();
        let mut pen = canvas.pen((0, 0), 12);
        pen.block((0.0, 0.0), (1.0, 1.0), SEA);
        if mark == Mark::Ship {
            pieces::ship(&mut pen.at(-0.5, 0.5), crate::game::Ship::CRUISER, false);
        }
        pieces::peg(&mut pen.at(0.5, 0.5), mark);
        let mut decoder = png::Decoder::new(std::io::Cursor::new(canvas.png().unwrap()));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut pixels = [0; 12 * 12 * 3];
        decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
        let grey = |&[red, green, blue]: &[u8; 3]| {
            (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
        };
        pixels.as_chunks().0.iter().map(|pixel| grey(pixel).try_into().unwrap()).collect()
    }

    #[test]
    fn at_the_size_of_a_phone_and_in_greyscale_every_two_marks_differ() {
        let marks = [Mark::Water, Mark::Miss, Mark::Hit, Mark::Sunk, Mark::Empty, Mark::Ship, Mark::Aimed];
        for (index, &one) in marks.iter().enumerate() {
            for &other in &marks[..index] {
                let clearly = in_grey(one)
                    .into_iter()
                    .zip(in_grey(other))
                    .filter(|&(one, other)| one.abs_diff(other) > 35);
                assert!(clearly.count() >= 8, "{one:?} and {other:?}");
            }
        }
    }
}
