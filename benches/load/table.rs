//! Two people who play one match, by typing or by tapping.

use std::time::{Duration, Instant};

use battleship_bot::testing::{Id, Message, Person, StandIn};

use crate::rig::answer;

pub const FLEET: &str = "A1-A5, C1-C4, E1-E3, G1-G3, J9-J10";

pub struct Table {
    discord: StandIn,
    pub channel: Id,
    /// In the order that they fire.
    pub people: [Person; 2],
    pub turn: usize,
    /// The match's, as its buttons have it.
    number: u64,
}

impl Table {
    /// Each side's last shot is the one that sinks the fleet.
    pub const TURNS: usize = 199;

    /// In a new channel.
    pub fn new(discord: &StandIn, people: [Person; 2]) -> Self {
        Self { discord: discord.clone(), channel: discord.add_channel(None), people, turn: 0, number: 0 }
    }

    /// Up to the first shot, which finds out who starts.
    pub async fn begin(&mut self) {
        let (discord, channel, [host, guest]) = (&self.discord, self.channel, &self.people);
        let card = answer(discord, host.run(channel, "/challenge")).await;
        let accept = card.controls().next().unwrap()["custom_id"].as_str().unwrap();
        self.number = accept["accept:".len()..].parse().unwrap();
        answer(discord, guest.press(card.id, accept, None)).await;
        for line in [&format!("/place ships:{FLEET}"), "/place ships:ready"] {
            for person in &self.people {
                answer(discord, person.run(channel, line)).await;
            }
        }
        if answer(discord, host.run(channel, &self.line())).await.only_for.is_some() {
            self.people.reverse();
        } else {
            self.turn = 1;
        }
    }

    /// Every cell once, well scattered, with J10 last.
    pub fn cell(&self) -> String {
        let cell = (self.turn / 2 * 37 + 36) % 100;
        format!("{}{}", &"ABCDEFGHIJ"[cell / 10..][..1], cell % 10 + 1)
    }

    fn line(&self) -> String {
        format!("/fire {}", self.cell())
    }

    /// Gives the time from the event to its answer, and the answer.
    pub async fn fire(&mut self) -> (Duration, Message) {
        let interaction = self.people[self.turn % 2].run(self.channel, &self.line());
        let began = Instant::now();
        let message = answer(&self.discord, interaction).await;
        let time = began.elapsed();
        assert!(message.only_for.is_none() && message.content.contains("fires at"), "{}", message.content);
        self.turn += 1;
        (time, message)
    }

    /// Taps a row and a column. Gives the time from the second tap to its answer.
    pub async fn tap(&mut self) -> Duration {
        let (person, console, cell) = (&self.people[self.turn % 2], self.console().unwrap().id, self.cell());
        let press = |purpose, at| {
            person.press(console, &format!("{purpose}:{}:t{}:{at}", self.number, self.turn), None)
        };
        answer(&self.discord, press("aim", &cell[..1])).await;
        let (interaction, began) = (press("shoot", &cell), Instant::now());
        let message = answer(&self.discord, interaction).await;
        let time = began.elapsed();
        assert!(message.id == console && message.prose().concat().contains("You fire at"), "{message:?}");
        self.turn += 1;
        time
    }

    fn console(&self) -> Option<Message> {
        let is_a_console = |message: &Message| message.only_for.is_some() && message.components.len() > 2;
        self.people[self.turn % 2].sees(self.channel).into_iter().rfind(is_a_console)
    }

    /// Waits until the player to move has a console that they can aim on.
    pub async fn wait_for_console(&self) {
        let aims = |control: &serde_json::Value| {
            control["disabled"] != true
                && control["custom_id"].as_str().is_some_and(|id| id.starts_with("aim:"))
        };
        let began = Instant::now();
        while !self.console().is_some_and(|console| console.controls().any(aims)) {
            assert!(began.elapsed() < Duration::from_secs(10), "no console came for turn {}", self.turn);
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }
}
