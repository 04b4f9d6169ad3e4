//! Two fleets, and shots that cannot tell them apart.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

/// Each ship's name and length.
fn ships(preset: &str) -> Vec<(&'static str, u8)> {
    let ten = |longest: u8| {
        let classes = (1..).zip(["battleship", "cruiser", "destroyer", "submarine"]);
        classes.flat_map(|(count, name)| vec![(name, longest + 1 - count); count.into()]).collect()
    };
    match preset {
        "standard" => {
            vec![("carrier", 5), ("battleship", 4), ("cruiser", 3), ("submarine", 3), ("destroyer", 2)]
        }
        "quick" => vec![("battleship", 4), ("cruiser", 3), ("destroyer", 2)],
        "sea-battle" => ten(4),
        _ => ten(5),
    }
}

pub type Cell = (u8, u8);
/// The cells of each ship, in the order of [`ships`].
pub type Fleet = Vec<Vec<Cell>>;

pub fn name((row, column): Cell) -> String {
    format!("{}{}", char::from(b'A' + row), column + 1)
}

pub fn orders(rules: Rules, fleet: &Fleet) -> String {
    let order = |((ship, _), cells): (&(&str, u8), &Vec<Cell>)| {
        format!("{ship} {}-{}", name(cells[0]), name(cells[cells.len() - 1]))
    };
    ships(rules.preset).iter().zip(fleet).map(order).collect::<Vec<_>>().join(", ")
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub preset: &'static str,
    pub side: u8,
    pub salvo: bool,
    pub touching: bool,
    pub streak: bool,
}

impl Rules {
    /// Every combination that a board of this side allows.
    pub fn on(side: u8) -> impl Iterator<Item = Self> + Clone {
        let ways = [(false, false), (true, false), (false, true)];
        let touching = [true, false].into_iter().filter(move |&touching| touching || side >= 8);
        touching.flat_map(move |touching| {
            ways.map(|(salvo, streak)| Self { preset: "standard", side, salvo, touching, streak })
        })
    }

    /// Every combination of the other presets, on their usual boards and on one larger.
    pub fn of_presets() -> impl Iterator<Item = Self> {
        let boards = [
            ("quick", 7),
            ("quick", 11),
            ("sea-battle", 10),
            ("sea-battle", 13),
            ("german", 10),
            ("german", 12),
        ];
        boards.into_iter().flat_map(|(preset, side)| {
            let allowed = Self::on(10).filter(move |rules| preset == "quick" || !rules.touching);
            allowed.map(move |rules| Self { preset, side, ..rules })
        })
    }

    /// The shots in a turn, with this many of the shooter's ships sunk.
    fn due(self, lost: usize) -> usize {
        if self.salvo { (ships(self.preset).len() - lost).min(5) } else { 1 }
    }

    pub fn has_a_bar(self) -> bool {
        [("standard", 10), ("quick", 7)].contains(&(self.preset, self.side))
            && self.touching
            && !self.salvo
            && !self.streak
    }

    pub fn options(self) -> String {
        let mode = if self.salvo { "salvo" } else { "classic" };
        let Self { preset, side, touching, streak, .. } = self;
        format!("preset:{preset} mode:{mode} size:{side} touching:{touching} streak:{streak}")
    }

    fn random_run(self, length: u8, rng: &mut StdRng) -> Vec<Cell> {
        let (line, start, is_across) =
            (rng.random_range(0..self.side), rng.random_range(0..=self.side - length), rng.random());
        (start..start + length).map(|step| if is_across { (line, step) } else { (step, line) }).collect()
    }

    fn random_fleet(self, rng: &mut StdRng) -> Fleet {
        let (ships, mut fleet) = (ships(self.preset), Vec::new());
        for &(_, length) in &ships {
            fleet.push(self.random_run(length, rng));
            // Ten ships are hardly ever clear of each other by chance.
            for _ in (0..200).filter(|_| ships.len() > 5) {
                if self.allow(&fleet) {
                    break;
                }
                *fleet.last_mut().unwrap() = self.random_run(length, rng);
            }
        }
        fleet
    }

    /// Whether a ship on one cell keeps every other ship off the other.
    fn crowds(self, one: Cell, other: Cell) -> bool {
        one.0.abs_diff(other.0).max(one.1.abs_diff(other.1)) <= u8::from(!self.touching)
    }

    fn allow(self, fleet: &Fleet) -> bool {
        (0..fleet.len()).all(|ship| {
            fleet[..ship]
                .iter()
                .flatten()
                .all(|&other| fleet[ship].iter().all(|&cell| !self.crowds(cell, other)))
        })
    }

    /// For each shot: whether it hit, the ship named, and whether that sank.
    fn answers(self, fleet: &Fleet, shots: &[Cell]) -> Vec<(bool, Option<&'static str>, bool)> {
        let ships = ships(self.preset);
        let answer = |(index, shot)| {
            let struck = fleet.iter().position(|ship: &Vec<Cell>| ship.contains(shot));
            let sank =
                struck.is_some_and(|ship| fleet[ship].iter().all(|cell| shots[..=index].contains(cell)));
            (struck.is_some(), struck.filter(|_| self.salvo || sank).map(|ship| ships[ship].0), sank)
        };
        shots.iter().enumerate().map(answer).collect()
    }
}

pub struct Twins {
    pub rules: Rules,
    pub fleets: [Fleet; 2],
    shots: Vec<Cell>,
    pub seed: u64,
}

pub struct Turn {
    pub cells: Vec<Cell>,
    /// How many shots the fleet's owner then has.
    pub reply: usize,
}

impl Twins {
    /// One ship is sunk and others are hit, among shots at random.
    pub fn random(rules: Rules, seed: u64) -> Self {
        let rng = &mut StdRng::seed_from_u64(seed);
        loop {
            let fleet =
                std::iter::repeat_with(|| rules.random_fleet(rng)).find(|fleet| rules.allow(fleet)).unwrap();
            let mut shots = fleet.choose(rng).unwrap().clone();
            let mut more: Vec<_> = fleet.concat().sample(rng, 2).copied().collect();
            while shots.len() < if rules.salvo { 10 / rules.due(0) * rules.due(0) } else { 7 } {
                let cell = more.pop().unwrap_or_else(|| rules.random_run(1, rng)[0]);
                shots.extend((!shots.contains(&cell)).then_some(cell));
            }
            shots.shuffle(rng);

            let mut twin = fleet.clone();
            for _ in 0..1500 {
                let (mut moved, ship) = (twin.clone(), rng.random_range(0..fleet.len()));
                moved[ship] = rules.random_run(ships(rules.preset)[ship].1, rng);
                if rules.allow(&moved) && rules.answers(&moved, &shots) == rules.answers(&fleet, &shots) {
                    twin = moved;
                }
            }
            if twin != fleet {
                return Self { rules, fleets: [fleet, twin], shots, seed };
            }
        }
    }

    /// A run of hits one longer than the ship that sinks in it, which lies at either end.
    pub fn with_different_wrecks(rules: Rules, seed: u64) -> Self {
        let rng = &mut StdRng::seed_from_u64(seed);
        let sunk = rng.random_range(1..ships(rules.preset).len());
        let mut run = rules.random_run(ships(rules.preset)[sunk].1 + 1, rng);
        let last = run.len() - 1;
        let fleets = [(&run[..last], run[last]), (&run[1..], run[0])].map(|(wreck, spare)| {
            let deal = || {
                let mut fleet = rules.random_fleet(rng);
                fleet[sunk] = wreck.to_vec();
                fleet
            };
            std::iter::repeat_with(deal)
                .find(|fleet| rules.allow(fleet) && fleet.concat().contains(&spare))
                .unwrap()
        });
        run.swap(rng.random_range(1..last), last);
        assert_eq!(rules.answers(&fleets[0], &run), rules.answers(&fleets[1], &run));
        Self { rules, fleets, shots: run, seed }
    }

    /// The shots as turns, without those that a wreck has shown to be empty.
    pub fn turns(&self) -> Vec<Turn> {
        let (rules, fleet) = (self.rules, &self.fleets[0]);
        let (mut turns, mut fired, mut left) = (Vec::new(), Vec::new(), self.shots.clone());
        let due = rules.due(0);
        while left.len() >= due {
            let cells: Vec<_> = left.drain(..due).collect();
            fired.extend(&cells);
            let wrecks: Vec<_> =
                fleet.iter().filter(|ship| ship.iter().all(|cell| fired.contains(cell))).collect();
            left.retain(|&cell| !wrecks.iter().copied().flatten().any(|&wreck| rules.crowds(wreck, cell)));
            let goes_again = rules.streak && fleet.concat().contains(&cells[0]);
            turns.push(Turn {
                cells,
                reply: if rules.salvo { rules.due(wrecks.len()) } else { usize::from(!goes_again) },
            });
        }
        turns
    }
}
