//! What a player of the chaos run taps on a console.

use battleship_bot::testing::{Id, Message, Person};

/// The buttons that lead to one turn, in order. The last one fires.
pub struct Taps(Vec<String>);

/// The id of a button or of a menu's option, and that menu's id.
pub struct Tap {
    pub id: String,
    pub menu: Option<String>,
}

impl Taps {
    pub fn new(number: u64, turns: usize, cells: &[String], is_salvo: bool) -> Self {
        let aim = |cells: &[String], row: &str| {
            format!("aim:{number}:t{turns}:{}", [cells, &[row.to_owned()]].concat().join(","))
        };
        let mut ids = Vec::new();
        for (index, cell) in cells.iter().enumerate() {
            ids.push(aim(&cells[..index], &cell[..1]));
            ids.extend(is_salvo.then(|| aim(&cells[..=index], &cell[..1])));
        }
        ids.push(format!("shoot:{number}:t{turns}:{}", cells.join(",")));
        Self(ids)
    }

    /// The furthest of them that this message offers.
    pub fn next_on(&self, message: &Message) -> Option<Tap> {
        self.0.iter().rev().find_map(|id| {
            let mut enabled = message.controls().filter(|control| control["disabled"] != true);
            enabled.find_map(|control| {
                let mut options = control["options"].as_array().into_iter().flatten();
                let menu =
                    options.any(|option| option["value"] == *id).then(|| control["custom_id"].as_str());
                (menu.is_some() || control["custom_id"] == *id)
                    .then(|| Tap { id: id.clone(), menu: menu.flatten().map(str::to_owned) })
            })
        })
    }
}

impl Tap {
    pub fn fires(&self) -> bool {
        self.id.starts_with("shoot:")
    }

    pub fn make(&self, person: &Person, on: Id) -> Result<Id, String> {
        match &self.menu {
            Some(menu) => person.press(on, menu, Some(std::slice::from_ref(&self.id))),
            None => person.press(on, &self.id, None),
        }
    }
}
