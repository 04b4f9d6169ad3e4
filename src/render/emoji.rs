use crate::game::{Coord, Grid, Mark, Size};

const BLANK: &str = "⬛";
const NUMBERS: [&str; 11] = ["0️⃣", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];

/// The part of a board that emoji can show: all of it, or 10×10 of a big one.
#[derive(Clone, Copy)]
pub struct Window {
    pub first: Coord,
    pub last: Coord,
}

impl Window {
    pub fn around(centre: Coord, size: Size) -> Self {
        let span = size.width().min(Size::STANDARD.width());
        let from = |middle: u8| middle.saturating_sub((span - 1) / 2).min(size.width() - span);
        let first = Coord::new(from(centre.row), from(centre.column));
        Self { first, last: Coord::new(first.row + span - 1, first.column + span - 1) }
    }
}

/// A grid as emoji. It takes up to 132 of the 199 or so that Discord draws in a message.
pub fn emoji(grid: &Grid, Window { first, last }: Window) -> String {
    let columns = first.column..=last.column;
    let header = |digit: fn(usize) -> &'static str| {
        let digits = columns.clone().map(|column| digit(usize::from(column) + 1));
        [BLANK].into_iter().chain(digits).collect::<String>()
    };
    let mut text = if grid.size().is_big() {
        let tens = header(|number| if number < 10 { BLANK } else { NUMBERS[number / 10] });
        format!("{tens}\n{}", header(|number| NUMBERS[number % 10]))
    } else {
        header(|number| NUMBERS[number])
    };
    text.reserve(Size::STANDARD.area() * 5);
    for (row, letter) in (0..=last.row).zip('🇦'..='🇿').skip(first.row.into()) {
        text.extend(['\n', letter]);
        let cells = columns.clone().map(|column| Coord::new(row, column));
        text.extend(cells.map(|cell| glyph(grid.mark(cell), grid.latest().contains(&cell))));
    }
    text
}

pub fn glyph(mark: Mark, is_latest: bool) -> char {
    match (mark, is_latest) {
        (Mark::Water, _) => '🟦',
        (Mark::Miss, false) => '⚪',
        (Mark::Miss, true) => '💦',
        (Mark::Hit, false) => '🔴',
        (Mark::Hit, true) => '💥',
        (Mark::Sunk, _) => '💀',
        (Mark::Empty, _) => '🔹',
        (Mark::Ship, _) => '🚢',
        (Mark::Aimed, _) => '🎯',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::board::ocean;

    fn lines(side: u8, incoming: &[&str]) -> Vec<String> {
        let grid = ocean(side, incoming).grid;
        emoji(&grid, Window::around(grid.latest()[0], grid.size())).lines().map(str::to_owned).collect()
    }

    #[test]
    fn the_latest_shot_stands_out_unless_it_sank_a_ship() {
        assert_eq!(lines(10, &["A1", "A6", "A2"])[1], "🇦🔴💥🚢🚢🚢⚪🟦🟦🚢🚢");
        assert_eq!(lines(10, &["A9", "A10"])[1], "🇦🚢🚢🚢🚢🚢🟦🟦🟦💀💀");
        assert_eq!(lines(10, &["A7"])[1], "🇦🚢🚢🚢🚢🚢🟦💦🟦🚢🚢");
    }

    #[test]
    fn a_window_is_numbered_in_tens_and_units_and_stays_on_the_board() {
        let middle = lines(26, &["M12"]);
        assert_eq!(middle[..2], ["⬛⬛⬛1️⃣1️⃣1️⃣1️⃣1️⃣1️⃣1️⃣1️⃣", "⬛8️⃣9️⃣0️⃣1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣"]);
        assert_eq!(middle[6], "🇲🟦🟦🟦🟦💦🟦🟦🟦🟦🟦");
        assert_eq!(lines(26, &["Z26"])[11], "🇿🟦🟦🟦🟦🟦🟦🟦🟦🟦💦");
    }
}
