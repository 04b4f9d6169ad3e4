use std::fmt;

/// What a ship is called. Its length depends on the fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

impl Class {
    pub const ALL: [Self; 5] =
        [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];

    /// Its name in text keys and button ids, which never changes with the language.
    pub fn key(self) -> &'static str {
        match self {
            Self::Carrier => "carrier",
            Self::Battleship => "battleship",
            Self::Cruiser => "cruiser",
            Self::Submarine => "submarine",
            Self::Destroyer => "destroyer",
        }
    }
}

/// A ship as an answer names it. Two of one class are equal, so no answer can tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    pub class: Class,
    pub length: u8,
}

/// The ships of the standard fleet.
impl Ship {
    pub const CARRIER: Self = Self { class: Class::Carrier, length: 5 };
    pub const BATTLESHIP: Self = Self { class: Class::Battleship, length: 4 };
    pub const CRUISER: Self = Self { class: Class::Cruiser, length: 3 };
    pub const SUBMARINE: Self = Self { class: Class::Submarine, length: 3 };
    pub const DESTROYER: Self = Self { class: Class::Destroyer, length: 2 };
}

/// One ship of a fleet, as its owner picks it. The first Cruiser prints as `cruiser`, and the second as `cruiser2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipId {
    pub class: Class,
    /// Among its class, from 1.
    pub number: u8,
}

impl ShipId {
    pub fn parse(text: &str) -> Option<Self> {
        let (class, number) =
            Class::ALL.into_iter().find_map(|class| Some((class, text.strip_prefix(class.key())?)))?;
        Some(Self { class, number: if number.is_empty() { 1 } else { number.parse().ok()? } })
    }
}

impl fmt::Display for ShipId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class.key())?;
        if self.number == 1 { Ok(()) } else { write!(f, "{}", self.number) }
    }
}
