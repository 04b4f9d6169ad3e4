//! A game's stored form, which is JSON under these names.

use serde::{Deserialize, Serialize};

use super::game::RoundState;
use super::{Crew, CrewSetup, CrewTerms};
use crate::game::{Battle, BySide, Coord, Fleet, Preset, Side};
use crate::opponent::Level;

#[derive(Serialize, Deserialize)]
struct Record {
    setup: CrewSetup,
    level: String,
    preset: Preset,
    is_slow: bool,
    fleets: BySide<Vec<String>>,
    /// Both sides' by turns, such as `B4 C5`.
    shots: String,
    seed: u64,
    state: RoundState,
}

impl Crew {
    pub fn to_record(&self) -> impl Serialize + use<> {
        let (&Self { setup, seed, state, .. }, CrewTerms { level, preset, is_slow }) = (self, self.terms);
        let fleets = BySide::from_fn(|side| self.battle.fleet(side).names());
        let shots = Coord::list(self.battle.shots().iter().map(|shot| shot.at), " ");
        Record { setup, level: level.key().to_owned(), preset, is_slow, fleets, shots, seed, state }
    }

    /// `None` if it is damaged.
    pub fn from_record(text: &str) -> Option<Self> {
        let Record { setup, level, preset, is_slow, fleets, shots, seed, state } =
            serde_json::from_str(text).ok()?;
        let terms = CrewTerms { level: Level::from_key(&level)?, preset, is_slow };
        let fleet = |names: &[String]| Fleet::from_names(names.iter().map(String::as_str), terms.rules());
        let fleets = BySide { host: fleet(&fleets.host)?, guest: fleet(&fleets.guest)? };
        let mut battle = Battle::new(terms.rules(), fleets, Side::Host);
        for cell in shots.split_whitespace() {
            battle.fire(battle.to_move(), &[Coord::from_name(cell)?]).ok()?;
        }
        Some(Self { setup, terms, battle, seed, state })
    }
}
