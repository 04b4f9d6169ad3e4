//! The time that the bot, the stand-in and a test share.
//!
//! It stands still while a test acts, and while the store or another thread works. When a test waits and nothing
//! can run, it moves on in small steps. So a wait takes no real time, and a slow machine makes no answer late.
//!
//! That holds on a runtime with one thread. A test on `multi_thread`, or of the built program, runs in real time.

use std::cell::RefCell;
use std::sync::mpsc;
use std::time::Duration;

use battleship_bot::testing::{StandIn, Store};
use futures_util::FutureExt;
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout};

use super::store_client::StoreClient;

/// Only a hang gets near this; nothing is timed by it.
const PATIENCE: Duration = Duration::from_secs(30);
/// Each hop over a socket may take a step, so they are short while requests are being made.
const STEPS: [Duration; 2] = [Duration::from_millis(1), Duration::from_millis(20)];
const HEARTBEAT_EVERY: Duration = Duration::from_millis(41_250);

#[derive(Default)]
struct Shared {
    /// How many waits are under way. `None` in real time.
    waits: Option<watch::Sender<usize>>,
    bots: Vec<(u64, Store, StandIn)>,
    /// Each sets the `clock_timestamp()` of one PostgreSQL schema.
    databases: Vec<StoreClient>,
    is_store_locked: bool,
}

thread_local! {
    static SHARED: RefCell<Shared> = RefCell::default();
}

/// Takes the clock over, unless this test runs in real time. Says whether it has.
pub fn control() -> bool {
    if Handle::current().runtime_flavor() != RuntimeFlavor::CurrentThread {
        return false;
    }
    SHARED.with_borrow_mut(|shared| {
        shared.waits.get_or_insert_with(|| {
            let (waits, watched) = watch::channel(0);
            tokio::time::pause();
            tokio::spawn(step(hold(), watched));
            waits
        });
    });
    true
}

/// Keeps the time as it is until this is dropped. tokio moves no paused clock while a blocking task runs.
pub fn hold() -> impl Send {
    let (held, released) = mpsc::channel::<()>();
    // If a test hangs, the time runs on, so that its wait gives up.
    tokio::task::spawn_blocking(move || released.recv_timeout(PATIENCE * 2));
    held
}

/// Has time wait for a bot's store, until this is dropped.
pub struct Watch(u64);

impl Watch {
    pub fn new(store: &Store, discord: &StandIn) -> Self {
        let id = rand::random();
        SHARED.with_borrow_mut(|shared| shared.bots.push((id, store.clone(), discord.clone())));
        Self(id)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        SHARED.with_borrow_mut(|shared| shared.bots.retain(|&(id, ..)| id != self.0));
    }
}

/// Replicas time their heartbeats by the database. Gives the address at which that has this clock's time.
pub async fn share_with_postgres(url: &str) -> String {
    let (_held, url) = (hold(), format!("{url}%2Cpg_catalog"));
    let mut client = StoreClient::of_postgres(&url).await;
    let define = "
        SET synchronous_commit = off; CREATE SEQUENCE test_clock;
        CREATE FUNCTION clock_timestamp() RETURNS timestamptz LANGUAGE sql
        AS 'SELECT to_timestamp(1e9 + last_value / 1000.0) FROM test_clock'";
    client.execute(define).await;
    SHARED.with_borrow_mut(|shared| shared.databases.push(client));
    url
}

/// While a test keeps the store locked, time does not wait for a write, nor a player for the bot to finish.
pub fn set_store_locked(is_locked: bool) {
    SHARED.with_borrow_mut(|shared| shared.is_store_locked = is_locked);
}

pub fn is_store_locked() -> bool {
    SHARED.with_borrow(|shared| shared.is_store_locked)
}

fn bots() -> Vec<(u64, Store, StandIn)> {
    SHARED.with_borrow(|shared| shared.bots.clone())
}

async fn stores_settle() {
    for (id, store, _) in bots() {
        // It may have been killed during the wait for another.
        if bots().iter().any(|&(watched, ..)| watched == id) {
            store.settle(!is_store_locked()).await;
        }
    }
}

async fn step(first_hold: impl Send, mut waits: watch::Receiver<usize>) {
    let (began, mut held) = (Instant::now(), Some(Box::new(first_hold) as Box<dyn Send>));
    let (mut requests, mut quiet_since, mut heartbeat, mut told) = (0, began, began, began);
    loop {
        let is_behind =
            told.elapsed() >= STEPS[1] && SHARED.with_borrow(|shared| !shared.databases.is_empty());
        if is_behind || *waits.borrow() == 0 || stores_settle().now_or_never().is_none() {
            held = Some(Box::new(hold()));
            if *waits.borrow() == 0 {
                let _ = waits.wait_for(|&count| count > 0).await;
                quiet_since = Instant::now();
            }
            if is_behind {
                told = Instant::now();
                let mut databases = SHARED.with_borrow_mut(|shared| std::mem::take(&mut shared.databases));
                for database in &mut databases {
                    database
                        .execute(&format!("SELECT setval('test_clock', {})", began.elapsed().as_millis()))
                        .await;
                }
                SHARED.with_borrow_mut(|shared| shared.databases.append(&mut databases));
            }
            stores_settle().await;
        }
        let made = bots().iter().map(|(.., discord)| discord.exchange_count()).sum();
        if std::mem::replace(&mut requests, made) != made {
            quiet_since = Instant::now();
        }
        if heartbeat.elapsed() >= HEARTBEAT_EVERY {
            heartbeat = Instant::now();
            for (.., discord) in bots() {
                discord.acknowledge_heartbeats();
            }
        }
        drop(held.take());
        sleep((quiet_since.elapsed() / 8).clamp(STEPS[0], STEPS[1])).await;
    }
}

/// Lets time pass until `future` is done.
async fn passing<T>(future: impl Future<Output = T>) -> T {
    struct Wait(Option<watch::Sender<usize>>);
    impl Drop for Wait {
        fn drop(&mut self) {
            self.0.iter().for_each(|waits| waits.send_modify(|count| *count -= 1));
        }
    }
    let wait = Wait(SHARED.with_borrow(|shared| shared.waits.clone()));
    wait.0.iter().for_each(|waits| waits.send_modify(|count| *count += 1));
    future.await
}

pub async fn advance(span: Duration) {
    passing(sleep(span)).await;
}

pub async fn within<T>(limit: Duration, what: &str, future: impl Future<Output = T>) -> T {
    passing(timeout(limit, future)).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

pub async fn soon<T>(what: &str, future: impl Future<Output = T>) -> T {
    within(PATIENCE, what, future).await
}

/// Asks until there is an answer, for what gives no word of a change.
pub async fn poll<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let asking = async {
        loop {
            if let Some(answer) = ask().await {
                return answer;
            }
            advance(Duration::from_millis(25)).await;
        }
    };
    timeout(PATIENCE, asking).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}
