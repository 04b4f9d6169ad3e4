//! Many matches at once on the built binary, while Discord, the store and the process all fail.
//!
//! The seed fixes every choice of the players and of the faults, but not how they interleave.

mod audit;
mod console;
mod crews;
mod players;
mod races;
mod referee;
mod series;
mod tournaments;
mod unasked;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use audit::{Record, Stored, check_spectators, check_store};
use battleship_bot::testing::{Fault, Id, Message, StandIn};
use players::{Fate, Pair, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;
use referee::Rules;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::sleep;

use crate::support::hosted::{Host, set_disk_full};
use crate::support::process::Process;
use crate::support::store_client::StoreClient;
use crate::support::{poll, report, report_skipped};

const FATES: [Fate; 16] = [
    Fate::Nothing,
    Fate::DmsClosed,
    Fate::PermissionsLost,
    Fate::PermissionsLostForAWhile,
    Fate::MessagesDeleted,
    Fate::ThreadArchived,
    Fate::ThreadLocked,
    Fate::ChannelDeleted,
    Fate::BotRemoved,
    Fate::Resignation,
    Fate::InAThread,
    Fate::ByDm,
    Fate::BetweenFriends,
    Fate::Watched,
    Fate::Replayed,
    Fate::TokensLapse,
];

struct Run {
    discord: StandIn,
    seed: u64,
    thinking: Duration,
    records: Mutex<Vec<Arc<Mutex<Record>>>>,
    inboxes: Mutex<HashMap<Id, UnboundedSender<Message>>>,
    is_closing: AtomicBool,
}

impl Run {
    /// Plays one match after another, each between new people in a new channel.
    async fn table(self: Arc<Self>, table: u64) {
        let mut chats = Vec::new();
        for round in 0.. {
            let (discord, number) = (&self.discord, table + 1000 * round);
            let mut rng = seeded(self.seed, number);
            let fate = FATES[usize::try_from(table + round).unwrap() % FATES.len()];
            let names = ["a", "b"].map(|side| format!("P{number}{side}"));
            let people = names.each_ref().map(|name| discord.add_person(name));
            let channel = match fate {
                Fate::BotRemoved => discord.add_server(true),
                Fate::ThreadArchived | Fate::ThreadLocked => discord.add_channel(discord.channel("general")),
                Fate::BetweenFriends => discord.add_chat(&[people[0].id, people[1].id]),
                _ => discord.add_channel(None),
            };
            let (sender, inbox) = unbounded_channel();
            self.inboxes
                .lock()
                .unwrap()
                .extend([channel, people[0].dm(), people[1].dm()].map(|place| (place, sender.clone())));
            let record = Arc::<Mutex<Record>>::default();
            self.records.lock().unwrap().push(Arc::clone(&record));
            if fate == Fate::BetweenFriends {
                chats.push((people[1].clone(), channel, Arc::clone(&record)));
            }
            let salvo = rng.random();
            let rules = Rules {
                side: *[6, 6, 7, 8, 10, 10, 12].choose(&mut rng).unwrap(),
                salvo,
                streak: !salvo && rng.random(),
            };

            let (discord, thinking) = (discord.clone(), self.thinking);
            Pair {
                discord,
                people,
                names,
                origin: channel,
                channel,
                is_by_dm: fate == Fate::ByDm,
                fate,
                record,
                thinking,
                inbox,
                log: Vec::new(),
                rng,
                sent: Vec::new(),
            }
            .play(rules)
            .await;
            if self.is_closing.load(Ordering::Relaxed) {
                break;
            }
        }
        // A kill can make the bot forget that it posted an ending. Between friends, it needs a press to make sure.
        for (person, chat, record) in chats {
            let board = format!("board:{}", record.lock().unwrap().number.unwrap());
            person.press(person.sees(chat).last().unwrap().id, &board, None).unwrap();
        }
    }

    /// The numbers of what one task plays in turn, until the run closes.
    fn numbers(&self, first: u64) -> impl Iterator<Item = u64> {
        (first..).step_by(1000).take_while(|_| !self.is_closing.load(Ordering::Relaxed))
    }

    async fn unasked(self: Arc<Self>, kind: u64) {
        for number in self.numbers(kind) {
            if kind.is_multiple_of(2) {
                unasked::leave_to_time_out(&self.discord, number).await;
            } else {
                unasked::play_the_computer(&self.discord, number).await;
            }
        }
    }

    async fn tournaments(self: Arc<Self>, kind: u64) {
        for number in self.numbers(kind) {
            tournaments::run_one(&self.discord, number).await;
        }
    }

    async fn races(self: Arc<Self>, kind: u64) {
        for number in self.numbers(kind) {
            races::play(&self.discord, number).await;
        }
    }

    async fn carry_messages(self: Arc<Self>) {
        let mut carried = 0;
        loop {
            let messages = self.discord.history_from(carried);
            carried += messages.len();
            for message in messages.into_iter().filter(Message::is_from_bot) {
                let inboxes = self.inboxes.lock().unwrap();
                let mut place =
                    [Some(message.channel), self.discord.parent(message.channel)].into_iter().flatten();
                // A spectator's DM is read at the end.
                if let Some(inbox) = place.find_map(|place| inboxes.get(&place)) {
                    let _ = inbox.send(message);
                }
            }
            sleep(Duration::from_millis(5)).await;
        }
    }

    /// Spoils about one request in twelve, and now and then lets events overtake each other.
    async fn spoil_requests(self: Arc<Self>) {
        let (discord, rng, mut spoilt) = (&self.discord, &mut seeded(self.seed, 1 << 31), 0);
        let faults = [Fault::ServerError, Fault::RateLimited, Fault::LostResponse].repeat(5);
        let faults = [&faults[..], &[Fault::NoResponse, Fault::ForcedEphemeral]].concat();
        loop {
            while spoilt < discord.exchange_count() / 12 {
                let pattern = [
                    "/callback",
                    "/callback",
                    "POST /channels",
                    "POST /channels",
                    "/messages",
                    "/webhooks",
                    "PATCH",
                    "DELETE",
                    "/guilds",
                ]
                .choose(rng)
                .unwrap();
                // Faults for a route that is seldom used must not pile up, and all befall one message.
                if discord.faults_waiting() < 6 {
                    let is_refused = ["PATCH", "DELETE"].contains(pattern) && rng.random_bool(0.3);
                    discord.fail_next(
                        pattern,
                        if is_refused { Fault::Refused } else { *faults.choose(rng).unwrap() },
                    );
                } else {
                    discord.forget_faults();
                }
                spoilt += 1;
            }
            if rng.random_bool(0.1) {
                discord.hold_events();
            }
            sleep(Duration::from_millis(50)).await;
            discord.release_events_backwards();
        }
    }
}

/// One bigger fault for each life of the process. What it returns is held until the kill.
async fn cause_fault(life: u64, host: &Host, process: &Process, replicas: usize) -> Option<StoreClient> {
    let (discord, a_while) = (&host.discord, Duration::from_millis(700));
    match life % 8 {
        0 => discord.cut_links(),
        1 => discord.ask_to_reconnect(),
        2 => {
            discord.keep_failing(Some(("", Fault::ServerError)));
            sleep(a_while).await;
            discord.keep_failing(None);
        }
        3 | 4 => {
            // A slow store that comes back, and one that is still slow when the bot dies.
            let mut other = host.store_client().await;
            other.lock().await;
            if life % 8 == 4 {
                return Some(other);
            }
            sleep(Duration::from_millis(2400)).await;
            other.unlock().await;
        }
        5 if replicas > 1 => restart_postgres().await,
        5 if host.postgres.is_some() => {
            let cut = "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' AND classid = hashtext(current_schema())::oid";
            host.store_client().await.execute(cut).await;
        }
        5 => {
            if !set_disk_full(process, true) {
                report_skipped("the full disk, as prlimit is not on PATH");
            }
            sleep(a_while).await;
            set_disk_full(process, false);
        }
        6 => {
            let mut other = host.store_client().await;
            other.freeze(None).await;
            sleep(a_while).await;
            other.thaw().await;
        }
        _ => {
            discord.invalidate_sessions();
            discord.skip(Duration::from_secs(5));
            poll("a new session", async || (discord.connected_shards() == replicas).then_some(())).await;
        }
    }
    None
}

/// What the bot sent in response to the interaction that a violation names.
fn responses_to(discord: &StandIn, violation: &str) -> Vec<(u16, String)> {
    let is_named = |route: &str| route.split('/').any(|part| violation.ends_with(&format!("({part})")));
    let responses = discord.exchanges().into_iter().filter(|exchange| is_named(&exchange.route));
    responses.map(|exchange| (exchange.status, exchange.body.to_string())).collect()
}

async fn restart_postgres() {
    let restart = std::env::var("TEST_RESTART_DATABASE").expect("run this under .ci/with-postgres");
    assert!(tokio::process::Command::new("sh").args(["-c", &restart]).status().await.unwrap().success());
}

fn number_in(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |number| number.parse().unwrap())
}

/// With two `replicas`, the server's events reach one and the DMs the other, and they are killed in turn.
async fn chaos(replicas: usize, tables: u64, kills: u64, thinking: Duration) {
    let seed = number_in("TEST_SEED", 1);
    let (host, rng) = (Host::new(&[("BATTLESHIP_CLOCKS__BLITZ", "2s")]).await, &mut seeded(seed, 1 << 30));
    let discord = host.discord.clone();
    let run = Arc::new(Run {
        discord,
        seed,
        thinking,
        records: Mutex::default(),
        inboxes: Mutex::default(),
        is_closing: false.into(),
    });
    let audit = async |is_final| {
        let records = run.records.lock().unwrap().clone();
        let bodies = check_store(&host, &records, is_final).await;
        // A bot that is let back into a channel cannot know until the next interaction there.
        let is_excused = |violation: &String| {
            violation.starts_with("no answer")
                || violation.contains("10062")
                || violation.starts_with("let back in")
        };
        let violations: Vec<_> =
            host.discord.violations().into_iter().filter(|violation| !is_excused(violation)).collect();
        assert!(violations.is_empty(), "ANSWERED TWICE, or broke a rule of Discord's: {violations:#?}");
        bodies
    };

    let mut processes = Vec::new();
    for shard in 0..replicas {
        processes.push(host.start_shard(shard, replicas).await);
    }
    let (mut background, mut playing) = (JoinSet::new(), JoinSet::new());
    background.spawn(Arc::clone(&run).carry_messages());
    let spoiler = background.spawn(Arc::clone(&run).spoil_requests());
    for table in 0..tables {
        playing.spawn(Arc::clone(&run).table(table));
    }
    for kind in 0..tables.div_ceil(10).max(4) {
        playing.spawn(Arc::clone(&run).unasked(kind));
    }
    for kind in 0..3 {
        playing.spawn(Arc::clone(&run).tournaments(kind));
    }
    for kind in 0..2 {
        playing.spawn(Arc::clone(&run).races(kind));
    }
    let own = Arc::clone(&run);
    playing.spawn(async move { series::hold(&own.discord, &own.is_closing).await });
    let own = Arc::clone(&run);
    playing.spawn(async move {
        report(&format!("chaos: {} rounds of crew games", crews::play(&own.discord, &own.is_closing).await));
    });
    for life in 0..kills {
        // Each meets every mishap.
        let shard = usize::try_from(life + life / 8).unwrap() % replicas;
        let process = &mut processes[shard];
        // Long enough, now and then, for a clock to run out.
        sleep(Duration::from_secs(if life % 8 == 2 { 6 } else { 0 })).await;
        sleep(Duration::from_millis(rng.random_range(300..1500))).await;
        let held = cause_fault(life, &host, process, replicas).await;
        sleep(Duration::from_millis(rng.random_range(300..1500))).await;
        assert!(
            process.child.try_wait().unwrap().is_none() && !process.output().contains("panicked"),
            "{}",
            process.output()
        );
        host.kill_leaving(process, replicas - 1).await;
        // Closing the last connection to SQLite moves its log into its file, which must not happen during the copy.
        audit(false).await;
        if let Some(mut other) = held {
            other.unlock().await;
            other.close().await;
        }
        assert!(playing.try_join_next().is_none(), "a match failed");
        *process = host.start_shard(shard, replicas).await;
    }

    run.is_closing.store(true, Ordering::Relaxed);
    spoiler.abort();
    host.discord.forget_faults();
    host.discord.release_events_backwards();
    // Until now, a kill or a fault could take any answer. From here on, each must come in its 3 seconds.
    let unanswered =
        || host.discord.violations().into_iter().filter(|violation| violation.starts_with("no answer"));
    let excused: HashSet<_> = unanswered().collect();
    playing.join_all().await;
    let mut store = host.store_client().await;
    let owed = "deliveries JOIN matches ON id = match_id WHERE phase = 'over'";
    for _ in 0..240 {
        if store.count(owed).await > 0 {
            sleep(Duration::from_millis(500)).await;
        }
    }
    let mut logs = String::new();
    for process in &mut processes {
        let exit = process.terminate().await;
        assert!(exit.code == Some(0) && !exit.output.contains("panicked"), "{}", exit.output);
        logs += &exit.output;
    }
    if let Some(missed) = unanswered().find(|violation| !excused.contains(violation)) {
        panic!("{missed}\n{:#?}\n{logs}", responses_to(&host.discord, &missed));
    }
    check_and_report(&run, audit(true).await, tables, kills);
}

fn check_and_report(run: &Run, stored: Stored, tables: u64, kills: u64) {
    let (Run { discord, seed, .. }, Stored { bodies, mut tournaments, titles }) = (run, stored);
    let (races, weeks) = (races::check(&bodies), series::check(discord, &mut tournaments));
    let (paired, others): (Vec<_>, Vec<_>) =
        bodies.iter().cloned().partition(|body| body["tournament"].is_object());
    let (time_outs, moves) = unasked::check(discord, &others);
    assert!(time_outs > 0 && moves > 0 && tournaments.len() >= 5 && races >= 2 && weeks >= 2);
    check_spectators(discord, &run.records.lock().unwrap());
    tournaments::check_champions(discord, &tournaments, &bodies, &titles);

    let (records, exchanges) = (run.records.lock().unwrap(), discord.exchanges());
    let turns: usize = records.iter().map(|record| record.lock().unwrap().turns.len()).sum();
    let tapped: usize = records.iter().map(|record| record.lock().unwrap().tapped).sum();
    assert!(tapped > 0);
    let [limited, failed] = [429..430, 400..600]
        .map(|statuses| exchanges.iter().filter(|exchange| statuses.contains(&exchange.status)).count());
    let (matches, requests, tournaments, paired) =
        (records.len(), exchanges.len(), tournaments.len(), paired.len());
    report(&format!(
        "chaos, seed {seed}: {matches} matches, {tables} at once, {turns} turns, {tapped} of them on a console, {time_outs} time-outs, {moves} computer moves, {races} races, {tournaments} tournaments of {paired} matches, {weeks} of them weekly, {kills} kills, {failed} of {requests} requests failed, {limited} of them with 429"
    ));
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "long"]
async fn a_short_run_loses_nothing() {
    chaos(1, 20, 8, Duration::from_millis(100)).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "takes minutes: run it with `cargo test long_run -- --ignored`"]
async fn a_long_run_loses_nothing() {
    chaos(1, number_in("TEST_MATCHES", 200), number_in("TEST_KILLS", 104), Duration::from_secs(1)).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "restarts PostgreSQL, so it runs alone: `.ci/with-postgres cargo test two_replicas_lose -- --ignored`"]
async fn two_replicas_lose_nothing() {
    chaos(2, number_in("TEST_MATCHES", 28), number_in("TEST_KILLS", 8), Duration::from_millis(200)).await;
}
