//! How many placements of one ship overlap each placement of another, for all of them at once.
//!
//! Where ships may not touch, each is taken as one cell longer and wider, so that touching is overlapping.
//! If two rectangles overlap, the cells that they share, less the links between those, plus their 2×2
//! squares, come to exactly 1. So overlaps are counted by tallying those features and summing along a ship.
//!
//! Sums may wrap on the way, as every result is small. Fixed sizes let the compiler use vector instructions,
//! and results go into planes that the caller keeps, as copying them would take longer than the sums.

use crate::game::{Axis, Coord, Placement, Rules};

/// The furthest that a plane is ever shifted: six rows of the largest board.
const PAD: usize = 168;
pub const LARGEST: usize = 736;

/// A number for each cell, in reading order.
pub type Plane<const N: usize> = [i16; N];
/// A number for each placement of one ship, by its top left cell: across, then down.
pub type PerPlacement<const N: usize> = [Plane<N>; 2];

/// How many placements cover each feature, by its top left cell.
#[derive(Clone, Copy)]
pub struct Tally<const N: usize> {
    cells: Plane<N>,
    /// Across, then down.
    links: [Plane<N>; 2],
    /// Only where ships may not touch.
    squares: Plane<N>,
}

fn add<const N: usize>(to: &mut Plane<N>, plane: &Plane<N>) {
    for at in 0..N {
        to[at] = to[at].wrapping_add(plane[at]);
    }
}

pub fn multiply<const N: usize>(
    product: &mut PerPlacement<N>,
    one: &PerPlacement<N>,
    other: &PerPlacement<N>,
) {
    for axis in 0..2 {
        for at in 0..N {
            product[axis][at] = one[axis][at].wrapping_mul(other[axis][at]);
        }
    }
}

pub fn sum<const N: usize>(spread: &PerPlacement<N>) -> i32 {
    spread.as_flattened().iter().fold(0, |sum, &each| sum.wrapping_add(each.into()))
}

impl<const N: usize> Tally<N> {
    pub const ZERO: Self = Self { cells: [0; N], links: [[0; N]; 2], squares: [0; N] };

    /// Sets each feature to minus the product of these two tallies.
    pub fn set_less_product(&mut self, one: &Self, other: &Self) {
        let set = |plane: &mut Plane<N>, one: &Plane<N>, other: &Plane<N>| {
            for at in 0..N {
                plane[at] = one[at].wrapping_mul(other[at]).wrapping_neg();
            }
        };
        set(&mut self.cells, &one.cells, &other.cells);
        set(&mut self.links[0], &one.links[0], &other.links[0]);
        set(&mut self.links[1], &one.links[1], &other.links[1]);
        set(&mut self.squares, &one.squares, &other.squares);
    }
}

/// A plane between zeros, so that it can be read shifted.
struct Padded<const N: usize>([i16; PAD + LARGEST + PAD]);

impl<const N: usize> Padded<N> {
    fn load(&mut self, value: impl Fn(usize) -> i16) {
        for at in 0..N {
            self.0[PAD + at] = value(at);
        }
    }

    fn shifted(&self, from: usize) -> &Plane<N> {
        self.0[from..].first_chunk().expect("the padding is as long as any shift")
    }

    /// Adds the cells and the links that are covered by lines which start in `starts` and run `reach` links on.
    fn spread(
        &mut self,
        starts: &Plane<N>,
        step: usize,
        reach: usize,
        cells: &mut Plane<N>,
        links: &mut Plane<N>,
    ) {
        self.load(|at| starts[at]);
        let mut sums = *starts;
        for back in 1..reach {
            add(&mut sums, self.shifted(PAD - back * step));
        }
        add(links, &sums);
        add(&mut sums, self.shifted(PAD - reach * step));
        add(cells, &sums);
    }

    /// The cells less the links, over the line that starts at each cell and runs `reach` links on.
    fn along(&mut self, cells: &Plane<N>, links: &Plane<N>, step: usize, reach: usize, sums: &mut Plane<N>) {
        self.load(|at| cells[at]);
        let mut total = *self.shifted(PAD + reach * step);
        self.load(|at| cells[at].wrapping_sub(links[at]));
        for on in 0..reach {
            add(&mut total, self.shifted(PAD + on * step));
        }
        *sums = total;
    }
}

pub struct Planes<const N: usize> {
    /// The step to the next cell across, and to the next down.
    steps: [usize; 2],
    side: u8,
    gap: u8,
    padded: Padded<N>,
}

impl<const N: usize> Planes<N> {
    /// Sets up for a board. `N` must be at least [`cells_needed`].
    pub fn new(rules: Rules) -> Self {
        let (side, gap) = (rules.size.width(), u8::from(!rules.touching));
        Self { steps: [1, (side + gap).into()], side, gap, padded: Padded([0; _]) }
    }

    /// Where a placement is in a [`PerPlacement`].
    pub fn slot(&self, place: Placement) -> (usize, usize) {
        (usize::from(place.axis() == Axis::Down), self.index(place.start()))
    }

    fn index(&self, cell: Coord) -> usize {
        usize::from(cell.row) * self.steps[1] + usize::from(cell.column)
    }

    /// 1 for each placement whose cells all pass.
    pub fn open_to(&mut self, length: u8, passes: impl Fn(Coord) -> bool) -> PerPlacement<N> {
        let mut open = [[0; N]; 2];
        for line in 0..self.side {
            let mut runs = [0, 0];
            for along in (0..self.side).rev() {
                for (axis, cell) in [Coord::new(line, along), Coord::new(along, line)].into_iter().enumerate()
                {
                    runs[axis] = if passes(cell) { runs[axis] + 1 } else { 0 };
                    open[axis][self.index(cell)] = (runs[axis] >= length).into();
                }
            }
        }
        open
    }

    /// Takes away the placements that clash with `taken`.
    pub fn block(&self, open: &mut PerPlacement<N>, length: u8, taken: Placement) {
        let (start, end) = (taken.start(), taken.end());
        let (bottom, right) =
            ((end.row + self.gap).min(self.side - 1), (end.column + self.gap).min(self.side - 1));
        for (plane, (up, back)) in open.iter_mut().zip([(0, length - 1), (length - 1, 0)]) {
            for row in start.row.saturating_sub(up + self.gap)..=bottom {
                for column in start.column.saturating_sub(back + self.gap)..=right {
                    plane[self.index(Coord::new(row, column))] = 0;
                }
            }
        }
    }

    /// Adds these placements to the tally.
    pub fn tally(&mut self, weights: &PerPlacement<N>, length: u8, tally: &mut Tally<N>) {
        let (reach, Tally { cells, links, squares }) = (usize::from(length + self.gap) - 1, tally);
        for (axis, weights) in weights.iter().enumerate() {
            if self.gap == 0 {
                self.padded.spread(weights, self.steps[axis], reach, cells, &mut links[axis]);
            } else {
                let (mut line_cells, mut line_links) = ([0; N], [0; N]);
                self.padded.spread(weights, self.steps[axis], reach, &mut line_cells, &mut line_links);
                self.padded.spread(&line_cells, self.steps[1 - axis], 1, cells, &mut links[1 - axis]);
                self.padded.spread(&line_links, self.steps[1 - axis], 1, &mut links[axis], squares);
            }
        }
    }

    /// For each placement of this length, the weight of the tallied placements that overlap it.
    pub fn overlaps(&mut self, tally: &Tally<N>, length: u8, overlaps: &mut PerPlacement<N>) {
        let (reach, Tally { cells, links, squares }) = (usize::from(length + self.gap) - 1, tally);
        for (axis, overlaps) in overlaps.iter_mut().enumerate() {
            if self.gap == 0 {
                self.padded.along(cells, &links[axis], self.steps[axis], reach, overlaps);
            } else {
                let (mut line_cells, mut line_links) = ([0; N], [0; N]);
                self.padded.along(cells, &links[1 - axis], self.steps[1 - axis], 1, &mut line_cells);
                self.padded.along(&links[axis], squares, self.steps[1 - axis], 1, &mut line_links);
                self.padded.along(&line_cells, &line_links, self.steps[axis], reach, overlaps);
            }
        }
    }
}

pub fn cells_needed(rules: Rules) -> usize {
    usize::from(rules.size.width() + u8::from(!rules.touching)).pow(2)
}
