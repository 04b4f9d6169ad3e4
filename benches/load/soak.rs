//! Memory over a million interactions, with serenity's rate limiter on. Every match has a new channel.

use std::time::Duration;

use futures_util::future::join_all;

use crate::rig::Rig;
use crate::table::Table;

const AT_ONCE: usize = 50;
/// With the six that begin each match, this makes just over a million.
const ROUNDS: usize = 100;

pub async fn run() {
    let mut rig = Rig::new(&[]).await;
    rig.start_with_the_limiter_on().await;
    let play = async |number| {
        let mut table = rig.table(number);
        table.begin().await;
        while table.turn < Table::TURNS {
            table.fire().await;
        }
    };
    for round in 1..=ROUNDS {
        join_all((0..AT_ONCE).map(play)).await;
        rig.check_and_forget(Duration::from_secs(2)).await;
        if round % 10 == 0 {
            println!("{:>9} interactions: {:.1} MB", round * AT_ONCE * (Table::TURNS + 6), rig.memory());
        }
    }
}
