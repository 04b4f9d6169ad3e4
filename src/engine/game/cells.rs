use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

/// A set of cells, as bits in reading order. Two words hold a board of 11×11, and eleven hold any.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cells<const W: usize>([u64; W]);

impl<const W: usize> Cells<W> {
    pub const NONE: Self = Self([0; W]);

    pub fn only(cell: usize) -> Self {
        Self(from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    /// The first `count` cells.
    pub fn below(count: usize) -> Self {
        Self(from_fn(|word| match count.saturating_sub(word * 64) {
            bits @ ..64 => (1 << bits) - 1,
            _ => u64::MAX,
        }))
    }

    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<usize> {
        (0..W).find(|&word| self.0[word] != 0).map(|word| word * 64 + self.0[word].trailing_zeros() as usize)
    }

    /// One of them, counting from zero.
    pub fn nth(self, mut index: u32) -> Option<usize> {
        for (word, bits) in self.0.into_iter().enumerate() {
            let Some(later) = index.checked_sub(bits.count_ones()) else {
                return Some(
                    word * 64 + (0..index).fold(bits, |bits, _| bits & (bits - 1)).trailing_zeros() as usize,
                );
            };
            index = later;
        }
        None
    }

    pub fn each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(word * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    /// Those that are in `preferred`, if any are.
    pub fn preferring(self, preferred: Self) -> Self {
        if (self & preferred).any() { self & preferred } else { self }
    }

    pub fn words(self) -> [u64; W] {
        self.0
    }
}

impl<const W: usize> FromIterator<usize> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut all = Self::NONE;
        cells.into_iter().for_each(|cell| all.0[cell / 64] |= 1 << (cell % 64));
        all
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const W: usize> $operator for Cells<W> {
            type Output = Self;

            fn $method(mut self, other: Self) -> Self {
                self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word = (*word).$method(other));
                self
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> BitOrAssign for Cells<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Not for Cells<W> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ Self([u64::MAX; W])
    }
}

/// Moves each cell on by 1 to 63 places.
impl<const W: usize> Shl<usize> for Cells<W> {
    type Output = Self;

    fn shl(mut self, by: usize) -> Self {
        let mut carried = 0;
        for word in &mut self.0 {
            (*word, carried) = (*word << by | carried, *word >> (64 - by));
        }
        self
    }
}

/// Moves each cell back by 1 to 63 places.
impl<const W: usize> Shr<usize> for Cells<W> {
    type Output = Self;

    fn shr(mut self, by: usize) -> Self {
        let mut carried = 0;
        for word in self.0.iter_mut().rev() {
            (*word, carried) = (*word >> by | carried, *word << (64 - by));
        }
        self
    }
}
