use super::Board;
use crate::game::{Coord, Grid, Mark, Size};

/// The widest line that a phone shows unbroken.
const WIDTH: u8 = 30;

/// A code block. Cells are spaced out while that fits, and a big board is numbered in tens and units.
pub fn paper(grid: &Grid) -> String {
    block(grid.size(), &|cell| sign(grid.mark(cell)))
}

/// The code block with a digit in each untried cell that may hold a ship, up to 9 for the likeliest.
pub fn heat_on_paper(Board { grid, heat, .. }: &Board) -> String {
    // Among digits, the usual sign for a miss reads as a zero.
    let marks = grid.size().cells().map(|cell| grid.mark(cell));
    let mut signs: Vec<_> =
        marks.map(|mark| sign(if mark == Mark::Miss { Mark::Empty } else { mark })).collect();
    for (cell, step) in heat.iter().flat_map(|heat| heat.steps(grid, 9)).filter(|&(_, step)| step > 0) {
        signs[grid.size().index(cell)] = char::from(b'0' + step);
    }
    for &pick in heat.iter().flat_map(|heat| &heat.picks) {
        signs[grid.size().index(pick)] = sign(Mark::Aimed);
    }
    block(grid.size(), &|cell| signs[grid.size().index(cell)])
}

fn block(size: Size, sign: &dyn Fn(Coord) -> char) -> String {
    let side = size.width();
    let is_spaced = 2 * side < WIDTH;
    let line = |label: char, cell: &dyn Fn(u8) -> char| {
        let cells = (0..side)
            .flat_map(|column| (is_spaced || column == 0).then_some(' ').into_iter().chain([cell(column)]));
        [label].into_iter().chain(cells).collect::<String>()
    };
    let digit = |number: u8| char::from(b'0' + number % 10);

    let mut lines = if size.is_big() {
        let tens = line(' ', &|column| if column < 9 { ' ' } else { digit((column + 1) / 10) });
        vec![tens, line(' ', &|column| digit(column + 1))]
    } else {
        vec![(1..=side).fold(" ".to_owned(), |header, number| format!("{header} {number}"))]
    };
    for row in 0..side {
        lines.push(line(Coord::new(row, 0).letter(), &|column| sign(Coord::new(row, column))));
    }
    format!("```\n{}\n```", lines.join("\n"))
}

fn sign(mark: Mark) -> char {
    match mark {
        Mark::Water => '.',
        Mark::Miss => 'O',
        Mark::Hit => 'X',
        Mark::Sunk => '#',
        Mark::Empty => '-',
        Mark::Ship => 'S',
        Mark::Aimed => '+',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::board::ocean;

    fn top(side: u8, count: usize) -> Vec<String> {
        paper(&ocean(side, &["A1", "A6", "A9", "A10"]).grid)
            .lines()
            .skip(1)
            .take(count)
            .map(str::to_owned)
            .collect()
    }

    #[test]
    fn every_column_stands_under_its_number() {
        assert_eq!(top(10, 2), ["  1 2 3 4 5 6 7 8 9 10", "A X S S S S O . . # #"]);
        assert_eq!(
            top(11, 3),
            ["                    1 1", "  1 2 3 4 5 6 7 8 9 0 1", "A X S S S S O . . # # ."]
        );
        assert_eq!(
            top(21, 3),
            ["           111111111122", "  123456789012345678901", "A XSSSSO..##..........."]
        );
    }
}
