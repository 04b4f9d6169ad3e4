//! The rules as written, and what the bot must say under them. It shares no code with the bot.

use std::sync::LazyLock;

use battleship_bot::testing::Message;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use regex::Regex;

pub const SHIPS: [&str; 5] = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];

/// The cells of each ship.
pub type Fleet = Vec<Vec<String>>;

pub fn cell(row: u8, column: u8) -> String {
    format!("{}{column}", char::from(b'A' + row))
}

/// The fleet that a panel lists.
pub fn listed_fleet(text: &str) -> Option<Fleet> {
    static LISTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[A-Z][a-z]+ ([A-Z])([0-9]+)-([A-Z])([0-9]+)").unwrap());
    let ships = LISTED.captures_iter(text).map(|found| {
        let [top, bottom] = [1, 3].map(|part| found[part].as_bytes()[0] - b'A');
        let [left, right] = [2, 4].map(|part| found[part].parse().unwrap());
        (top..=bottom).flat_map(|row| (left..=right).map(move |column| cell(row, column))).collect()
    });
    Some(ships.collect::<Fleet>()).filter(|fleet| fleet.len() == 5)
}

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub side: u8,
    pub salvo: bool,
    pub streak: bool,
}

pub struct Referee {
    pub rules: Rules,
    pub fleets: [Fleet; 2],
    pub fired: [Vec<String>; 2],
    pub to_move: usize,
}

/// One turn, and the words that must tell of it.
pub struct Turn {
    pub by: usize,
    pub cells: Vec<String>,
    /// What follows "Ane fires" or "You fire".
    told: Vec<String>,
}

impl Turn {
    /// `lead` is "Ane fires" or "You fire".
    pub fn is_told_in(&self, message: &Message, lead: &str) -> bool {
        let text = message.prose().join("\n").replace("**", "").replace(" and sinks ", " and sink ");
        let mut after_leads = text.split(lead).skip(1).map(|rest| rest.split(" fire").next().unwrap());
        after_leads.any(|rest| self.told.iter().all(|words| rest.replace('\n', " ").contains(words)))
    }
}

impl Referee {
    fn afloat(&self, owner: usize) -> usize {
        self.fleets[owner]
            .iter()
            .filter(|ship| ship.iter().any(|cell| !self.fired[1 - owner].contains(cell)))
            .count()
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&player| self.afloat(1 - player) == 0)
    }

    /// Plays a turn that mostly hits, so that matches end.
    pub fn play(&mut self, rng: &mut StdRng) -> Turn {
        let (by, side) = (self.to_move, self.rules.side);
        let fleet = self.fleets[1 - by].clone();
        let ship_at = |cell: &String| fleet.iter().position(|ship| ship.contains(cell));
        let mut cells: Vec<_> =
            (0..side).flat_map(|row| (1..=side).map(move |column| cell(row, column))).collect();
        cells.retain(|cell| !self.fired[by].contains(cell));
        cells.shuffle(rng);
        if rng.random_bool(if self.rules.salvo { 0.3 } else { 0.7 }) {
            cells.sort_by_key(|cell| ship_at(cell).is_none());
        }
        cells.truncate(if self.rules.salvo { self.afloat(by) } else { 1 });
        self.fired[by].extend(cells.clone());

        let words = |ship: Option<usize>| {
            let on_it: Vec<_> = cells.iter().filter(|cell| ship_at(cell) == ship).cloned().collect();
            let outcome =
                ship.map(|ship| (SHIPS[ship], fleet[ship].iter().all(|cell| self.fired[by].contains(cell))));
            let on_it = Some(on_it.join(" ")).filter(|cells| !cells.is_empty())?;
            Some(match (outcome, self.rules.salvo) {
                (None, _) => format!(" {on_it}: miss"),
                (Some((_, false)), false) => format!(" {on_it}: hit"),
                (Some((ship, true)), false) => format!(" {on_it} and sink the {ship}"),
                (Some((ship, is_sunk)), true) => {
                    format!(" {on_it}: {ship} {}", if is_sunk { "sunk" } else { "hit" })
                }
            })
        };
        let told = (0..5).map(Some).chain([None]).filter_map(words).collect();
        if !(self.rules.streak && ship_at(&cells[0]).is_some()) {
            self.to_move = 1 - by;
        }
        Turn { by, cells, told }
    }
}
