//! People who fill a tournament, so that one visitor can try it. They know the bot's buttons by their ids, and fire at random.

use std::time::Duration;

use rand::seq::IndexedRandom;

use super::model::{Channel, ChannelKind, Id, Message, text};
use super::{Person, StandIn};

const NAMES: [&str; 16] = [
    "Dani", "Eneko", "Fay", "Gus", "Hana", "Ivo", "Jone", "Kai", "Lena", "Mikel", "Nora", "Omar", "Pia",
    "Quin", "Rosa", "Sam",
];
/// How many people the sandbox may come to hold.
const MOST_PEOPLE: usize = 512;
/// How long they take over each tap.
const THINKING: Duration = Duration::from_millis(500);

pub struct StandInPlayer {
    pub person: Person,
    /// The tournament's.
    channel: Id,
}

/// The ids of a message's buttons that can be pressed.
fn buttons(message: &Message) -> impl Iterator<Item = &str> {
    message
        .controls()
        .filter(|control| control["disabled"] != true)
        .map(|control| text(&control["custom_id"]))
}

fn button_ending<'a>(message: &'a Message, ending: &str) -> Option<&'a str> {
    buttons(message).find(|id| id.ends_with(ending))
}

impl StandIn {
    /// Has new people join the latest tournament that takes players, and play until it is over.
    pub(super) fn fill_tournament(&self, count: usize) -> Result<(), String> {
        let is_open =
            |message: &&Message| message.only_for.is_none() && button_ending(message, ":join").is_some();
        let found = self.read().messages.values().rfind(is_open).cloned();
        let message = found.ok_or("No tournament takes players. Send /tournament create first.")?;
        for _ in 0..count {
            let number = self.read().users.len().saturating_sub(4);
            if number >= MOST_PEOPLE {
                return Err("The sandbox has all the people that it can hold. Start it again.".to_owned());
            }
            let suffix =
                if number < NAMES.len() { String::new() } else { (number / NAMES.len() + 1).to_string() };
            let player =
                self.add_player(&format!("{}{suffix}", NAMES[number % NAMES.len()]), message.channel);
            player.person.press(message.id, button_ending(&message, ":join").unwrap_or(""), None)?;
            tokio::spawn(player.play_until_over(message.id));
        }
        Ok(())
    }

    pub fn add_player(&self, name: &str, channel: Id) -> StandInPlayer {
        StandInPlayer { person: self.add_person(name), channel }
    }
}

impl StandInPlayer {
    async fn play_until_over(self, standings: Id) {
        let is_going =
            || {
                self.person.stand_in.read().messages.get(&standings).is_some_and(|it| {
                    button_ending(it, ":leave").or(button_ending(it, ":standings")).is_some()
                })
            };
        while self.tap() || is_going() {
            tokio::time::sleep(THINKING).await;
        }
    }

    /// The last message that asks anything of them, in their latest thread or their DM. `None` between matches.
    pub fn screen(&self) -> Option<Message> {
        let (world, own) = (self.person.stand_in.read(), self.person.id);
        let is_theirs = |thread: &&Channel| {
            let pinged_them = |first: &Message| first.pinged.contains(&own);
            thread.kind == ChannelKind::Thread { parent: self.channel }
                && world.seen_in(thread.id, own).next().is_some_and(pinged_them)
        };
        let thread = world.channels.iter().rfind(is_theirs).map(|thread| thread.id);
        let places = thread.into_iter().chain([world.user(own)?.dm]);
        let is_ending = |message: &Message| button_ending(message, ":standings").is_some();
        let is_for_them = |message: &&Message| {
            let is_private =
                message.only_for.is_some() || world.channel(message.channel).is_some_and(Channel::is_dm);
            !message.components.is_empty()
                && (is_private || message.pinged.contains(&own) || is_ending(message))
        };
        let last = places.filter_map(|place| world.seen_in(place, own).filter(is_for_them).last());
        last.filter(|message| !is_ending(message)).max_by_key(|message| message.id).cloned()
    }

    /// Presses the button that takes their match on, if there is one. Says whether they are in a match.
    pub fn tap(&self) -> bool {
        let Some(message) = self.screen() else { return false };
        for purpose in ["shoot:", "aim:", "ready:", "fire:", "panel:"] {
            let mut ids: Vec<_> = buttons(&message).filter(|id| id.starts_with(purpose)).collect();
            // In a salvo, the ids that add a cell are the longest lists.
            let most = ids.iter().map(|id| id.matches(',').count()).max();
            ids.retain(|id| Some(id.matches(',').count()) == most);
            if let Some(id) = ids.choose(&mut rand::rng()) {
                let _ = self.person.press(message.id, id, None);
                break;
            }
        }
        true
    }
}
