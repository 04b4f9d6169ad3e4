use std::fmt::{self, Write};

/// The width of a square board, from 6 to 26 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    pub const SMALLEST: u8 = 6;
    pub const LARGEST: u8 = 26;
    pub const STANDARD: Self = Self::new(10).unwrap();

    pub const fn new(side: u8) -> Option<Self> {
        if matches!(side, Self::SMALLEST..=Self::LARGEST) { Some(Self(side)) } else { None }
    }

    pub fn width(self) -> u8 {
        self.0
    }

    /// Whether it has more rows than the standard board, which is all that a grid of emoji can show.
    pub fn is_big(self) -> bool {
        self.0 > Self::STANDARD.0
    }

    /// Whether a set of its cells fits in `Cells<2>`.
    pub fn fits_two_words(self) -> bool {
        self.area() <= 128
    }

    pub fn contains(self, cell: Coord) -> bool {
        cell.row < self.0 && cell.column < self.0
    }

    pub fn area(self) -> usize {
        usize::from(self.0).pow(2)
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Coord) -> usize {
        usize::from(cell.row) * usize::from(self.0) + usize::from(cell.column)
    }

    /// The bottom right cell, which names the board's range.
    pub fn last(self) -> Coord {
        Coord::new(self.0 - 1, self.0 - 1)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Coord> + Clone {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Coord::new(row, column)))
    }
}

/// A cell, counted from zero. It prints as players write it: row 1, column 6 is `B7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    pub row: u8,
    pub column: u8,
}

impl Coord {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// Reads a cell exactly as it prints. What people type goes through the notation instead.
    pub fn from_name(name: &str) -> Option<Self> {
        let (letter, number) = name.split_at_checked(1)?;
        let cell =
            Self::new(letter.as_bytes()[0].checked_sub(b'A')?, number.parse::<u8>().ok()?.checked_sub(1)?);
        (Size(Size::LARGEST).contains(cell) && !number.starts_with(['0', '+'])).then_some(cell)
    }

    pub fn list(cells: impl IntoIterator<Item = Self>, separator: &str) -> String {
        let mut list = String::new();
        for cell in cells {
            let _ = write!(list, "{}{cell}", if list.is_empty() { "" } else { separator });
        }
        list
    }

    pub fn row_letter(row: u8) -> String {
        Self::new(row, 0).letter().to_string()
    }

    pub fn letter(self) -> char {
        char::from(b'A'.saturating_add(self.row))
    }

    pub fn number(self) -> u16 {
        u16::from(self.column) + 1
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.number())
    }
}

/// Lets tests name a cell as players do.
#[cfg(any(test, feature = "testing"))]
impl From<&str> for Coord {
    fn from(name: &str) -> Self {
        Self::from_name(name).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letter_is_the_row_and_the_number_the_column() {
        assert_eq!(Coord::new(1, 6).to_string(), "B7");
        assert_eq!(Size::new(26).unwrap().last().to_string(), "Z26");
    }

    #[test]
    fn boards_run_from_6_to_26() {
        let legal: Vec<u8> = (0..=u8::MAX).filter(|&side| Size::new(side).is_some()).collect();
        assert_eq!(legal, (6..=26).collect::<Vec<_>>());
    }
}
