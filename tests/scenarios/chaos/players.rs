//! Two people who play one match. They move only when the bot has called them, and send a move
//! again when it gets no answer.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use battleship_bot::testing::{Id, Message, Person, StandIn};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, timeout_at};

use super::audit::{Record, check_secrecy};
use super::console::{Tap, Taps};
use super::referee::{Fleet, Referee, Rules, Turn, listed_fleet};

/// How long someone waits for an answer before they try again.
const PATIENCE: Duration = Duration::from_secs(4);
/// The longest wait is for a DM to be opened, which Discord allows 150 times a minute.
const STUCK: Duration = Duration::from_mins(4);

/// What befalls a match after its third turn, or where it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Nothing,
    /// From the start.
    DmsClosed,
    PermissionsLost,
    PermissionsLostForAWhile,
    MessagesDeleted,
    ThreadArchived,
    ThreadLocked,
    ChannelDeleted,
    BotRemoved,
    Resignation,
    /// Or by DM, if the thread cannot be opened.
    InAThread,
    ByDm,
    /// Only the first has the app.
    BetweenFriends,
    Watched,
    /// Once it is over.
    Replayed,
    /// Early and again and again, with no word to the bot.
    TokensLapse,
}

pub struct Pair {
    pub discord: StandIn,
    pub people: [Person; 2],
    pub names: [String; 2],
    /// Where the challenge is made, and where they play.
    pub origin: Id,
    pub channel: Id,
    pub is_by_dm: bool,
    pub fate: Fate,
    pub record: Arc<Mutex<Record>>,
    pub thinking: Duration,
    /// Every version of every message in their channel and DMs.
    pub inbox: UnboundedReceiver<Message>,
    pub log: Vec<Message>,
    pub rng: StdRng,
    pub sent: Vec<Id>,
}

fn id_of(message: &Message, purpose: &str) -> Option<String> {
    message
        .controls()
        .filter_map(|control| control["custom_id"].as_str())
        .find(|id| id.starts_with(purpose))
        .map(str::to_owned)
}

impl Pair {
    pub async fn play(mut self, rules: Rules) {
        self.people[0].set_dms_open(self.fate != Fate::DmsClosed);
        self.people[0].install_app();
        let number = self.agree(rules).await;
        let fleets = [self.hide(0, number).await, self.hide(1, number).await];
        let calls = |pair: &Self, message: &Message| {
            let is_first = message.content.contains("you fire first");
            let is_told = |person: &Person| {
                is_first && message.pinged == [person.id]
                    || message.channel == person.dm() && message.content.contains("You fire first")
            };
            pair.people.iter().position(is_told)
        };
        let to_move = self.hear("who starts", 0, calls).await;
        let mut referee = Referee { rules, fleets, fired: Default::default(), to_move };

        let (mut last_from_dm, mut mark) = ([false; 2], 0);
        for turns in 0.. {
            mark = self.log.len();
            if turns == 3 && self.meet_fate(number, referee.to_move).await {
                break;
            }
            if turns == 6 && self.fate == Fate::PermissionsLostForAWhile {
                self.discord.set_bot_permissions(self.channel, 1 << 10 | 1 << 11 | 1 << 15);
            }
            if turns % 3 == 2 && self.fate == Fate::TokensLapse {
                self.discord.lapse_tokens(self.channel);
            }
            let turn = referee.play(&mut self.rng);
            let taps = Taps::new(number, turns, &turn.cells, rules.salvo);
            last_from_dm[turn.by] = self.fire(&turn, number, turns, &taps).await;
            if referee.winner().is_some() {
                break;
            }
            let (next, lead) = (referee.to_move, format!("{} fires", self.names[turn.by]));
            let is_called = |pair: &Self, message: &Message| {
                let is_on_console = pair.is_private(next, message) && turn.is_told_in(message, &lead);
                // Between friends they keep pressing Board, and someone who is looking is not pinged.
                let is_on_board = pair.fate == Fate::BetweenFriends
                    && pair.is_private(next, message)
                    && message.content.contains("It's your turn")
                    && pair.log[mark..]
                        .iter()
                        .any(|seen| seen.only_for.is_none() && turn.is_told_in(seen, &lead));
                (next == turn.by
                    || is_on_console
                    || is_on_board
                    || message.only_for.is_none()
                        && message.edits == 0
                        && message.pinged == [pair.people[next].id])
                .then_some(())
            };
            self.hear("a call to move", mark, is_called).await;
        }
        self.see_the_end(&referee, last_from_dm, mark).await;
        check_secrecy(&self, &referee.fleets, mark);
        self.record.lock().unwrap().is_over = true;
        if self.fate == Fate::Replayed {
            self.replay().await;
        }
    }

    async fn agree(&mut self, Rules { side, salvo, streak }: Rules) -> u64 {
        let mode = if salvo { "salvo" } else { "classic" };
        let site = match self.fate {
            Fate::InAThread => "thread",
            Fate::ByDm => "dms",
            _ => "here",
        };
        let line = format!(
            "/challenge opponent:@{} mode:{mode} size:{side} streak:{streak} where:{site}",
            self.names[1]
        );
        let offered = |_: &Self, message: &Message| {
            Some((message.id, id_of(message, "accept:").filter(|_| message.only_for.is_none())?))
        };
        let (card, accept) =
            self.insist("the challenge", 0, |pair| pair.people[0].run(pair.channel, &line), offered).await;
        let number = accept["accept:".len()..].parse().unwrap();
        self.record.lock().unwrap().number = Some(number);
        let accepted =
            |_: &Self, message: &Message| message.content.contains("Hide your fleet").then_some(());
        self.insist("the acceptance", 0, |pair| pair.people[1].press(card, &accept, None), accepted).await;
        self.record.lock().unwrap().is_accepted = true;
        if self.fate == Fate::InAThread {
            let is_told = |_: &Self, message: &Message| {
                let is_by_dm = message.content.contains(", by DM");
                (is_by_dm || message.content.contains("this thread is for"))
                    .then_some((!is_by_dm).then_some(message.channel))
            };
            let thread = self.hear("where it is played", 0, is_told).await;
            (self.channel, self.is_by_dm) = (thread.unwrap_or(self.origin), thread.is_none());
        }
        number
    }

    /// Shuffles, and keeps whichever fleet the bot then shows.
    async fn hide(&mut self, player: usize, number: u64) -> Fleet {
        let (person, mut shuffles) = (self.people[player].clone(), 0);
        let is_theirs =
            |message: &Message| message.only_for == Some(person.id) || message.channel == person.dm();
        let revision = |message: &Message| {
            id_of(message, "ready:").filter(|_| is_theirs(message))?.rsplit('f').next()?.parse::<u64>().ok()
        };
        let shuffle = |pair: &mut Self| {
            shuffles += 1;
            let typed =
                person.run(pair.place(player), &format!("/place ships:shuffle{}", pair.naming(number)));
            typed.or_else(|_| {
                person.press(pair.latest(pair.channel).unwrap(), &format!("shuffle:{number}:f0"), None)
            })
        };
        self.insist("a shuffle", 0, shuffle, |_, message| revision(message).filter(|&shown| shown > 0)).await;

        let mut pressed = Message::default();
        let press = |pair: &mut Self| {
            pressed = pair.log.iter().max_by_key(|message| revision(message)).unwrap().clone();
            pair.record.lock().unwrap().revisions[player] = revision(&pressed).unwrap();
            person.press(pressed.id, &id_of(&pressed, "ready:").unwrap(), None)
        };
        let is_ready = |_: &Self, message: &Message| {
            let says = |words| message.content.contains(words);
            (is_theirs(message) && says("You're ready")
                || says("The battle is on")
                || says("The battle began"))
            .then_some(())
        };
        self.insist("Ready", 0, press, is_ready).await;
        assert!(
            revision(&pressed) <= Some(shuffles),
            "APPLIED TWICE: {shuffles} shuffles gave revision {:?}",
            revision(&pressed)
        );
        let fleet = listed_fleet(&pressed.content).unwrap();
        self.record.lock().unwrap().fleets[player] = Some(fleet.clone());
        fleet
    }

    /// Taps on a console, opened by **Fire** if need be, until the next tap would fire.
    async fn aim(&mut self, player: usize, place: Id, number: u64, taps: &Taps) -> Option<(Id, Tap)> {
        let (person, began) = (self.people[player].clone(), Instant::now());
        let is_console = |pair: &Self, message: &Message| {
            (message.channel == place && pair.is_private(player, message) && taps.next_on(message).is_some())
                .then_some(())
        };
        while began.elapsed() < STUCK {
            let mut mark = self.log.len();
            let console = person
                .sees(place)
                .into_iter()
                .rev()
                .find_map(|message| Some((message.id, taps.next_on(&message)?)));
            match console {
                Some((console, tap)) if tap.fires() => return Some((console, tap)),
                Some((console, tap)) => tap.make(&person, console),
                None => person.press(self.latest(place)?, &format!("fire:{number}"), None),
            }
            .ok()?;
            self.read(&mut mark, PATIENCE, &is_console).await;
        }
        self.stuck("a console")
    }

    /// Says whether every try was from their DM.
    async fn fire(&mut self, turn: &Turn, number: u64, turns: usize, taps: &Taps) -> bool {
        tokio::time::sleep(self.thinking.mul_f64(self.rng.random())).await;
        let (person, cells, mut all_from_dm) = (self.people[turn.by].clone(), turn.cells.join(" "), true);
        let has_no_commands = self.fate == Fate::BetweenFriends && turn.by == 1;
        let mut place = self.place(turn.by);
        // A salvo takes up to eleven taps.
        let is_tapped = self.rng.random_bool(if turn.cells.len() > 2 { 0.15 } else { 0.5 });
        let mut aimed = if is_tapped { self.aim(turn.by, place, number, taps).await } else { None };
        let send = |pair: &mut Self| {
            if let Some(event) = aimed.take().and_then(|(console, tap)| tap.make(&person, console).ok()) {
                all_from_dm &= place == person.dm();
                pair.record.lock().unwrap().tapped += 1;
                return Ok(event);
            }
            place = pair.place(turn.by);
            let pressed = pair.latest(place).filter(|_| pair.rng.random_bool(0.2) || has_no_commands);
            let id = format!("shoot:{number}:t{turns}:{}", turn.cells.join(","));
            let sent = match pressed.map(|message| person.press(message, &id, None)) {
                Some(sent) if sent.is_ok() || has_no_commands => sent,
                _ if place == person.dm() && pair.rng.random() => person.say(place, &cells, None),
                _ => person.run(place, &format!("/fire target:{cells}{}", pair.naming(number))),
            };
            let falls_back = sent.is_err() && !has_no_commands;
            all_from_dm &= place == person.dm() || falls_back;
            if falls_back { person.say(person.dm(), &cells, None) } else { sent }
        };
        let (lead, earlier) = (format!("{} fires", self.names[turn.by]), self.sent.len());
        let is_told = |pair: &Self, message: &Message| {
            (turn.is_told_in(message, &lead)
                || pair.is_private(turn.by, message) && turn.is_told_in(message, "You fire"))
            .then_some(())
        };
        self.insist(&format!("an answer to {cells}"), self.log.len(), send, is_told).await;
        let tries = &self.sent[earlier..];
        let is_refusal =
            |message: &&Message| message.id > tries[0] && message.content.contains("couldn't save that");
        let refused: HashSet<_> = self.log.iter().filter(is_refusal).map(|message| message.id).collect();
        assert!(
            refused.len() < tries.len(),
            "MISTOLD: {cells} counted, though every try was told that it did not"
        );
        self.record.lock().unwrap().turns.push(cells);
        all_from_dm
    }

    /// Says whether that ends the match.
    async fn meet_fate(&mut self, number: u64, to_move: usize) -> bool {
        let (discord, channel) = (&self.discord, self.channel);
        match self.fate {
            Fate::Nothing
            | Fate::DmsClosed
            | Fate::ByDm
            | Fate::BetweenFriends
            | Fate::Replayed
            | Fate::TokensLapse => {}
            Fate::Watched | Fate::InAThread => {
                let name = format!("{}s", self.names[0]);
                let spectator = discord.add_person(&name);
                let is_watching =
                    |_: &Self, message: &Message| message.content.contains("your DMs").then_some(());
                self.insist("a seat", 0, |pair| spectator.run(pair.origin, "/watch"), is_watching).await;
                self.record.lock().unwrap().spectator = Some(name);
            }
            Fate::PermissionsLost | Fate::PermissionsLostForAWhile => discord.set_bot_permissions(channel, 0),
            Fate::MessagesDeleted => self.log.iter().for_each(|message| discord.delete_message(message.id)),
            Fate::ThreadArchived | Fate::ThreadLocked => {
                discord.archive_thread(channel, self.fate == Fate::ThreadLocked);
            }
            Fate::ChannelDeleted => discord.delete_channel(channel),
            Fate::BotRemoved => discord.lose_server(channel, false),
            Fate::Resignation => {
                let resign = |pair: &mut Self| {
                    pair.people[to_move].press(
                        pair.latest(channel).unwrap(),
                        &format!("resign:{number}:t3"),
                        None,
                    )
                };
                self.insist("a resignation", 0, resign, |_, message| {
                    message.content.contains("resigned").then_some(())
                })
                .await;
            }
        }
        matches!(self.fate, Fate::BotRemoved | Fate::Resignation)
    }

    /// The channel must be shown the ending if it can be, and each player wherever they last fired.
    async fn see_the_end(&mut self, referee: &Referee, last_from_dm: [bool; 2], mark: usize) {
        let verdict = match (referee.winner(), self.fate) {
            (Some(winner), _) => format!("whole fleet in {} shots", referee.fired[winner].len()),
            (None, Fate::BotRemoved) => "I was removed".to_owned(),
            (None, _) => " resigned.".to_owned(),
        };
        let shown_in = |places: Vec<Id>| {
            let verdict = verdict.clone();
            move |_: &Self, message: &Message| {
                (message.only_for.is_none()
                    && places.contains(&message.channel)
                    && message.content.contains(&verdict))
                .then_some(())
            }
        };
        let is_shut = matches!(
            self.fate,
            Fate::PermissionsLost | Fate::ThreadLocked | Fate::ChannelDeleted | Fate::BotRemoved
        );
        let was_shut_to_the_end =
            self.fate == Fate::PermissionsLostForAWhile && self.record.lock().unwrap().turns.len() <= 6;
        if !is_shut && !was_shut_to_the_end {
            for channel in [self.channel, self.origin] {
                self.hear("the ending in the channel", mark, shown_in(vec![channel])).await;
            }
        }
        for (dm, from_dm) in self.people.each_ref().map(Person::dm).into_iter().zip(last_from_dm) {
            let places = if from_dm { vec![dm] } else { vec![dm, self.channel] };
            // An answer that Discord made ephemeral has still reached the one person in that DM.
            let (in_public, verdict) = (shown_in(places), &verdict);
            let in_dm = |message: &Message| {
                (message.channel == dm && message.content.contains(verdict)).then_some(())
            };
            self.hear("the ending for a player", mark, |pair, message| {
                in_public(pair, message).or(in_dm(message))
            })
            .await;
        }
    }

    async fn replay(&mut self) {
        let file = |message: &Message, ending: &str| {
            message
                .attachments
                .iter()
                .find(|file| file.filename.ends_with(ending))
                .map(|file| file.bytes.clone())
        };
        let ask = |pair: &mut Self| pair.people[0].run(pair.channel, "/replay");
        self.insist("an animation", 0, ask, |_, message| file(message, ".gif")).await;
        let record = self.hear("a record", 0, |_, message| file(message, ".txt")).await;
        let turns = std::str::from_utf8(&record).unwrap().lines().filter(|line| line.starts_with("turn "));
        let cells = |line: &str| {
            line.split(' ').filter_map(|shot| Some(shot.split_once('=')?.0)).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(turns.map(cells).collect::<Vec<_>>(), self.record.lock().unwrap().turns);
    }

    fn place(&mut self, player: usize) -> Id {
        let may_dm = self.fate != Fate::BetweenFriends && (player == 1 || self.fate != Fate::DmsClosed);
        if may_dm && self.rng.random_bool(0.25) { self.people[player].dm() } else { self.channel }
    }

    /// A match that is played by DM must be named in the channel where it began.
    fn naming(&self, number: u64) -> String {
        if self.is_by_dm { format!(" match:{number}") } else { String::new() }
    }

    pub fn is_private(&self, player: usize, message: &Message) -> bool {
        message.only_for == Some(self.people[player].id) || message.channel == self.people[player].dm()
    }

    /// The bot's last message there that is not ephemeral, and has not been removed.
    fn latest(&self, place: Id) -> Option<Id> {
        let reader = self.people.iter().find(|person| person.dm() == place).unwrap_or(&self.people[0]);
        let is_lasting = |message: &Message| message.is_from_bot() && message.only_for.is_none();
        reader.sees(place).into_iter().rfind(is_lasting).map(|message| message.id)
    }

    /// Sends until `found` finds its answer among the messages from `mark` on. Discord repeats some events, old and new.
    async fn insist<T>(
        &mut self,
        what: &str,
        mut mark: usize,
        mut send: impl FnMut(&mut Self) -> Result<Id, String>,
        found: impl Fn(&Self, &Message) -> Option<T>,
    ) -> T {
        let began = Instant::now();
        while began.elapsed() < STUCK {
            let event = send(self);
            self.sent.extend(event);
            for &event in self.sent.iter().rev().take(2) {
                if self.rng.random_bool(0.15) {
                    self.discord.repeat_event(event);
                }
            }
            if let Some(answer) = self.read(&mut mark, PATIENCE, &found).await {
                return answer;
            }
        }
        self.stuck(what)
    }

    async fn hear<T>(
        &mut self,
        what: &str,
        mut mark: usize,
        found: impl Fn(&Self, &Message) -> Option<T>,
    ) -> T {
        if self.fate == Fate::BetweenFriends {
            // After a crash the bot can say nothing there until someone presses a button.
            if let Some(answer) = self.read(&mut mark, PATIENCE, &found).await {
                return answer;
            }
            let board = format!("board:{}", self.record.lock().unwrap().number.unwrap());
            return self
                .insist(
                    what,
                    mark,
                    |pair| pair.people[1].press(pair.latest(pair.channel).unwrap(), &board, None),
                    found,
                )
                .await;
        }
        self.read(&mut mark, STUCK, &found).await.unwrap_or_else(|| self.stuck(what))
    }

    async fn read<T>(
        &mut self,
        mark: &mut usize,
        span: Duration,
        found: &impl Fn(&Self, &Message) -> Option<T>,
    ) -> Option<T> {
        let deadline = Instant::now() + span;
        loop {
            if let Some(answer) = self.log[*mark..].iter().find_map(|message| found(self, message)) {
                return Some(answer);
            }
            *mark = self.log.len();
            let message = timeout_at(deadline, self.inbox.recv()).await.ok()??;
            self.log.push(message);
        }
    }

    fn stuck(&self, what: &str) -> ! {
        let last =
            self.log.iter().rev().take(8).map(|message| {
                format!("[{} for {:?}] {}", message.channel, message.only_for, message.content)
            });
        panic!(
            "STUCK waiting for {what}, under {:?}: {:?}\n{}",
            self.fate,
            self.record.lock().unwrap(),
            last.collect::<Vec<_>>().join("\n")
        );
    }
}

pub fn seeded(seed: u64, number: u64) -> StdRng {
    StdRng::seed_from_u64(seed << 32 | number)
}
