//! The fleets, each with the size and house rules that go with it.

use super::Class::{Battleship, Cruiser, Destroyer, Submarine};
use super::{Class, Ship, ShipId, Size};

/// How many ships the largest fleet has.
pub const MOST_SHIPS: usize = 10;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    #[default]
    Standard,
    Quick,
    SeaBattle,
    German,
}

/// One Battleship of this length, and of each smaller class one ship more and one cell less.
const fn ten_ships(longest: u8) -> [Ship; MOST_SHIPS] {
    let cruiser = Ship { class: Cruiser, length: longest - 1 };
    let destroyer = Ship { class: Destroyer, length: longest - 2 };
    let sub = Ship { class: Submarine, length: longest - 3 };
    let battleship = Ship { class: Battleship, length: longest };
    [battleship, cruiser, cruiser, destroyer, destroyer, destroyer, sub, sub, sub, sub]
}

impl Preset {
    pub const ALL: [Self; 4] = [Self::Standard, Self::Quick, Self::SeaBattle, Self::German];

    pub fn key(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Quick => "quick",
            Self::SeaBattle => "sea-battle",
            Self::German => "german",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.key() == key)
    }

    /// The fleet, longest first. A ship's place in this list is its slot.
    pub fn ships(self) -> &'static [Ship] {
        match self {
            Self::Standard => {
                &[Ship::CARRIER, Ship::BATTLESHIP, Ship::CRUISER, Ship::SUBMARINE, Ship::DESTROYER]
            }
            Self::Quick => &[Ship::BATTLESHIP, Ship::CRUISER, Ship::DESTROYER],
            Self::SeaBattle => &const { ten_ships(4) },
            Self::German => &const { ten_ships(5) },
        }
    }

    /// Whether it has several ships of a class. Those may never touch, so each wreck's place is proven.
    pub fn is_crowded(self) -> bool {
        matches!(self, Self::SeaBattle | Self::German)
    }

    /// The side of the smallest board that it may be played on.
    pub fn smallest_size(self, touching: bool) -> u8 {
        match self {
            Self::SeaBattle | Self::German => 10,
            // On 6×6 no such fleet exists.
            Self::Standard if !touching => 8,
            Self::Standard | Self::Quick => Size::SMALLEST,
        }
    }

    pub fn ship(self, class: Class) -> Option<Ship> {
        self.ships().iter().copied().find(|ship| ship.class == class)
    }

    /// The slots of the ships of this class.
    pub fn slots(self, class: Class) -> impl Iterator<Item = usize> + Clone {
        (0..self.ships().len()).filter(move |&slot| self.ships()[slot].class == class)
    }

    pub fn slot(self, id: ShipId) -> Option<usize> {
        self.slots(id.class).nth(id.number.checked_sub(1)?.into())
    }

    /// Each ship's id, by slot.
    pub fn ids(self) -> impl Iterator<Item = ShipId> {
        let classes = self.ships().chunk_by(Ship::eq);
        classes.flat_map(|alike| (1..).zip(alike).map(|(number, ship)| ShipId { class: ship.class, number }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Rules};

    #[test]
    fn each_preset_has_its_fleet_and_rules() {
        let told = Preset::ALL.map(|preset| {
            let Rules { size, touching, streak, .. } = preset.rules(Mode::Classic);
            let ships =
                preset.ships().iter().map(|ship| format!("{}{}", &ship.class.key()[..2], ship.length));
            format!("{} {} {touching} {streak}", ships.collect::<Vec<_>>().join(" "), size.width())
        });
        let expected = [
            "ca5 ba4 cr3 su3 de2 10 true false",
            "ba4 cr3 de2 7 true false",
            "ba4 cr3 cr3 de2 de2 de2 su1 su1 su1 su1 10 false true",
            "ba5 cr4 cr4 de3 de3 de3 su2 su2 su2 su2 10 false true",
        ];
        assert_eq!(told, expected);
    }

    #[test]
    fn an_id_reads_back_and_names_its_own_slot() {
        for preset in Preset::ALL {
            for (slot, id) in preset.ids().enumerate() {
                assert_eq!(ShipId::parse(&id.to_string()).and_then(|id| preset.slot(id)), Some(slot));
            }
            assert_eq!(preset.is_crowded(), preset.ids().any(|id| id.number > 1));
        }
    }
}
