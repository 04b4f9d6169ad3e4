//! `/daily`. Its days go by Discord's clock, which the stand-in can move on.

mod days;
mod playing;
mod secrecy;

use std::time::Duration;

use crate::support::hosted::Host;
use crate::support::in_process::{Bot, InProcess};
use crate::support::{Player, Seen, Table};

const FLEET: &str = "A1-A4 C1-C3 E1-E2";
const CELLS: [&str; 9] = ["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"];

/// A bot at noon, so that no day turns until a test has it do so.
async fn start() -> (InProcess, Vec<Bot>, Table) {
    let host = InProcess::new(&[("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")]).await;
    let (bots, table) = host.start_all().await;
    go_to(&table, 12).await;
    (host, bots, table)
}

/// The time until a minute past the next such hour in UTC.
async fn until(table: &Table, hour: u64) -> Duration {
    const DAY: u64 = 86_400_000;
    // Discord's ids count milliseconds from a midnight.
    let now = table.cleo.types("/help").await.id >> 22;
    Duration::from_millis((DAY + hour * 3_600_000 - now % DAY) % DAY + 60_000)
}

/// Moves on to then, with the bot up.
pub async fn go_to(table: &Table, hour: u64) {
    table.runs_for(until(table, hour).await).await;
    table.cleo.types("/help").await;
    table.cleo.dm().types("/help").await;
}

/// Opens today's board, and gives every puzzle that no one has fired at this fleet, and a par of 21.
async fn opens_with(host: &Host, player: &Player, fleet: &str) -> Seen {
    let board = player.types("/daily").await;
    let update = format!("UPDATE daily_puzzles SET fleet = '{fleet}', par = 21 WHERE par IS NULL");
    host.store_client().await.execute(&update).await;
    board
}

async fn fires(player: &Player, cells: &[&str]) -> Seen {
    let mut last = None;
    for cell in cells {
        last = Some(player.types(&format!("/daily target:{cell}")).await);
    }
    last.unwrap()
}

/// Sinks [`FLEET`] after this many misses, up to five.
async fn sinks(host: &Host, player: &Player, misses: usize) -> Seen {
    opens_with(host, player, FLEET).await;
    fires(player, &[&["G1", "G2", "G3", "G4", "G5"][..misses], &CELLS].concat()).await
}

fn day_of(seen: &Seen) -> i64 {
    let number = regex::Regex::new("Daily #(-?[0-9]+)").unwrap();
    number.captures(&seen.content).unwrap()[1].parse().unwrap()
}
