use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use battleship_bot::testing::{Activity, Id, Person, StandIn, Store};

use super::{FLEET, Seen, advance, clock, health, soon};

/// How long a person takes over each action, on the stand-in's clock, so that its rate limits can stay on.
const THINKING: Duration = Duration::from_secs(3);

/// A bot that cannot be asked, or cannot finish, counts as finished after this long with no request.
const QUIET: Duration = Duration::from_millis(60);

/// The bots of one stand-in that can be asked whether they have finished.
#[derive(Clone, Default)]
pub struct Bots {
    in_process: Arc<Mutex<Vec<(Store, Activity)>>>,
    /// Where the built program serves its metrics.
    address: Arc<Mutex<Option<String>>>,
}

impl Bots {
    pub fn add(&self, store: &Store, activity: Activity) {
        self.in_process.lock().unwrap().push((store.clone(), activity));
    }

    pub fn forget(&self, store: &Store) {
        self.in_process.lock().unwrap().retain(|(other, _)| !Arc::ptr_eq(&other.clock, &store.clock));
    }

    pub fn ask_at(&self, address: Option<String>) {
        *self.address.lock().unwrap() = address;
    }

    pub(super) fn stores(&self) -> Vec<Store> {
        self.in_process.lock().unwrap().iter().map(|(store, _)| store.clone()).collect()
    }

    pub fn undecoded(&self) -> usize {
        self.in_process.lock().unwrap().iter().map(|(_, bot)| bot.undecoded.load(Ordering::Relaxed)).sum()
    }

    async fn finish(&self, discord: &StandIn) {
        let (bots, address) = (self.in_process.lock().unwrap().clone(), self.address.lock().unwrap().clone());
        if clock::is_store_locked() || bots.is_empty() && address.is_none() {
            let mut before = None;
            while before.replace(discord.exchange_count()) != Some(discord.exchange_count()) {
                advance(QUIET).await;
            }
            return;
        }
        while let Some(address) = &address
            && !health::get(address, "/metrics").await.1.contains("battleship_in_flight 0")
        {
            advance(Duration::from_millis(2)).await;
        }

        let is_idle = || bots.iter().all(|(_, bot)| bot.tasks.is_empty());
        loop {
            while !is_idle() {
                advance(Duration::from_millis(1)).await;
            }
            for (store, _) in bots.iter().filter(|_| bots.len() > 1) {
                store.catch_up_with_replicas().await;
            }
            if is_idle() {
                return;
            }
        }
    }
}

/// A person, at one channel.
#[derive(Clone)]
pub struct Player {
    pub person: Person,
    pub channel: Id,
    pub name: &'static str,
    discord: StandIn,
    bots: Bots,
    /// Whether their thinking takes time on the game clock too.
    pub(super) is_timed: bool,
}

impl Player {
    pub(super) fn new(discord: &StandIn, name: &'static str, bots: Bots) -> Self {
        let (person, channel) = (discord.person(name).unwrap(), discord.channel("general").unwrap());
        Self { person, channel, name, discord: discord.clone(), bots, is_timed: false }
    }

    async fn thinks(&self) {
        if self.is_timed { advance(THINKING).await } else { self.discord.skip(THINKING) }
    }

    pub fn id(&self) -> Id {
        self.person.id
    }

    pub fn at(&self, channel: &str) -> Self {
        Self { channel: self.discord.channel(channel).unwrap(), ..self.clone() }
    }

    pub fn in_channel(&self, channel: Id) -> Self {
        Self { channel, ..self.clone() }
    }

    /// Someone new, in the same channel.
    pub fn beside(&self, name: &'static str) -> Self {
        Self { person: self.discord.add_person(name), name, ..self.clone() }
    }

    pub fn dm(&self) -> Self {
        Self { channel: self.person.dm(), ..self.clone() }
    }

    pub fn sees(&self) -> Vec<Seen> {
        self.person.sees(self.channel).into_iter().map(Seen).collect()
    }

    /// The ephemeral messages that they can still see.
    pub fn sees_privately(&self) -> Vec<Seen> {
        self.sees().into_iter().filter(Seen::is_ephemeral).collect()
    }

    pub fn latest(&self) -> Seen {
        self.sees().pop().expect("a message")
    }

    /// Waits until `check` holds, and the bot is done.
    pub async fn waits_until(&self, what: &str, check: impl Fn() -> bool) {
        soon(what, self.discord.wait_for(|| check().then_some(()))).await;
        self.wait_until_idle().await;
    }

    /// Waits for a message that says `words`, and gives the latest such.
    pub async fn hears(&self, words: &str) -> Seen {
        let found = self.discord.wait_for(|| self.sees().into_iter().rfind(|seen| seen.has(words)));
        let seen = soon(words, found).await;
        self.wait_until_idle().await;
        seen
    }

    /// Types a slash command, or text in the DM. Gives the first answer, once the bot is done.
    pub async fn types(&self, line: &str) -> Seen {
        self.types_for_all(line).await.remove(0)
    }

    pub async fn types_for_all(&self, line: &str) -> Vec<Seen> {
        if !line.starts_with('/') {
            return self.says(line, None).await;
        }
        self.thinks().await;
        self.answers_to(self.person.run(self.channel, line).unwrap()).await
    }

    /// Sends plain text, whatever it begins with.
    pub async fn says(&self, text: &str, reply_to: Option<&Seen>) -> Vec<Seen> {
        self.thinks().await;
        let said = self.person.say(self.channel, text, reply_to.map(|seen| seen.id)).unwrap();
        let answers = || self.sees().into_iter().filter(|seen| seen.id > said).collect::<Vec<_>>();
        soon(text, self.discord.wait_for(|| answers().pop())).await;
        self.wait_until_idle().await;
        answers()
    }

    pub async fn fires(&self, cell: &str) -> Seen {
        self.types(&format!("/fire {cell}")).await
    }

    pub async fn presses(&self, on: &Seen, label: &str) -> Seen {
        self.presses_for_all(on, label).await.remove(0)
    }

    pub async fn presses_for_all(&self, on: &Seen, label: &str) -> Vec<Seen> {
        self.thinks().await;
        self.answers_to(
            self.person.press(on.id, on.control(label)["custom_id"].as_str().unwrap(), None).unwrap(),
        )
        .await
    }

    /// Fires by tapping alone, from a message that has **Fire**. Gives what becomes of the console.
    pub async fn aims(&self, from: &Seen, cell: &str) -> Seen {
        self.taps_cell(&self.presses(from, "Fire").await, cell).await
    }

    /// Taps a row and a column. In a menu, a column has its row's letter.
    pub async fn taps_cell(&self, console: &Seen, cell: &str) -> Seen {
        let columns = self.taps(console, &cell[..1]).await;
        let is_named = columns.choices().iter().any(|choice| choice.label == cell);
        self.taps(&columns, if is_named { cell } else { &cell[1..] }).await
    }

    /// Places a ship on the keypad, as in `C4 Down`.
    pub async fn places(&self, keypad: &Seen, place: &str) -> Seen {
        let (cell, direction) = place.split_once(' ').unwrap();
        self.taps(&self.taps_cell(keypad, cell).await, direction).await
    }

    /// Presses the button with exactly this label, or picks it from whichever menu has it.
    pub async fn taps(&self, on: &Seen, label: &str) -> Seen {
        let choice = on.choices().into_iter().find(|choice| choice.label == label);
        let choice =
            choice.unwrap_or_else(|| panic!("no {label:?} among {:?} on:\n{}", on.offers(), on.content));
        self.sends_id(on, &choice.custom_id, choice.value.as_ref().map(std::slice::from_ref)).await
    }

    pub async fn picks(&self, on: &Seen, menu: &str, label: &str) -> Seen {
        let menu = on.control(menu);
        let option = menu["options"]
            .as_array()
            .unwrap()
            .iter()
            .find(|option| option["label"].as_str().unwrap().starts_with(label));
        let value =
            option.unwrap_or_else(|| panic!("no {label:?} in {menu}"))["value"].as_str().unwrap().to_owned();
        self.sends_id(on, menu["custom_id"].as_str().unwrap(), Some(&[value])).await
    }

    pub async fn sends_id(&self, on: &Seen, custom_id: &str, values: Option<&[String]>) -> Seen {
        self.thinks().await;
        self.answers_to(self.person.press(on.id, custom_id, values).unwrap()).await.remove(0)
    }

    /// The values that autocomplete offers.
    pub async fn is_offered(&self, line: &str) -> Vec<String> {
        self.suggestions(line, "value").await
    }

    pub async fn suggestions(&self, line: &str, field: &str) -> Vec<String> {
        let asked = self.person.complete(self.channel, line).unwrap().asked.unwrap();
        let choices = soon("suggestions", self.discord.wait_for(|| self.discord.suggestions(asked))).await;
        choices.iter().map(|choice| choice[field].as_str().unwrap().to_owned()).collect()
    }

    pub async fn answers_to(&self, interaction: Id) -> Vec<Seen> {
        soon("an answer", self.discord.wait_for(|| self.discord.answers(interaction).pop())).await;
        self.wait_until_idle().await;
        self.discord.answers(interaction).into_iter().map(Seen).collect()
    }

    pub async fn accepted_by(&self, guest: &Self) -> Seen {
        let challenge = self.types(&format!("/challenge opponent:@{}", guest.name)).await;
        guest.presses(&challenge, "Accept").await
    }

    pub async fn hides(&self, fleet: &str) {
        let panel = self.types(&format!("/place ships:{fleet}")).await;
        self.presses(&panel, "Ready").await;
    }

    pub async fn begins_with<'a>(&'a self, guest: &'a Self) -> (&'a Self, &'a Self) {
        self.accepted_by(guest).await;
        self.hides(FLEET).await;
        guest.hides(FLEET).await;
        self.in_firing_order(guest).await
    }

    pub async fn in_firing_order<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if self.hears("you fire first").await.pinged == [self.id()] { (self, other) } else { (other, self) }
    }

    /// Answers the question that the first hint of a match brings.
    pub async fn takes_a_hint(&self, question: &Seen) -> Seen {
        self.presses(question, "Take a hint").await
    }

    pub async fn resigns(&self) -> Seen {
        self.presses(&self.types("/resign").await, "Resign").await
    }

    pub async fn wait_until_idle(&self) {
        soon("the bot to finish", self.bots.finish(&self.discord)).await;
    }
}
