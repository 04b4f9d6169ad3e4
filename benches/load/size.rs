//! Memory, start-up and a shot's time, with 10,000 and 100,000 matches going on.

use std::time::Duration;

use crate::rig::{Rig, percentile};
use crate::table::Table;

/// These are really played. The rest are copies of them in the store, each with its own channel and people.
const PLAYED: u32 = 250;
/// Half of a usual match, in which each side fires about fifty shots.
const HALF_PLAYED: usize = 50;

async fn with_copies(count: u32) -> (Rig, Vec<Table>) {
    let mut rig = Rig::new(&[]).await;
    rig.start(None).await;
    let tables = rig.matches(PLAYED as usize, HALF_PLAYED).await;
    rig.stop_tidying().await;
    rig.stop().await;
    // A start calls each player to move. A copy must owe no call, as the stand-in lacks its channel.
    rig.start(None).await;
    rig.check_and_forget(Duration::ZERO).await;
    rig.stop().await;
    let copies = format!(
        "BEGIN; CREATE TEMP TABLE copies AS WITH RECURSIVE each(copy) AS (SELECT {PLAYED} + 1 UNION ALL SELECT copy + 1 FROM each WHERE copy < {count})
            SELECT copy, 1 + copy % {PLAYED} AS original, (1 << 58) + 3 * copy AS own FROM each;
        INSERT INTO matches SELECT copy, version, phase, guild, own, deadline + copy, saved_at,
            json_set(body, '$.channel', own, '$.host.id', own + 1, '$.guest.id', own + 2) FROM copies JOIN matches ON id = original;
        INSERT INTO deliveries SELECT copy, cursors, dm_cursors FROM copies JOIN deliveries ON match_id = original;
        INSERT INTO seats (person, match_id) SELECT own + 1, copy FROM copies UNION ALL SELECT own + 2, copy FROM copies; COMMIT"
    );
    rig.execute(copies).await;
    (rig, tables)
}

pub async fn compare() {
    let idle_memory = async |rig: &Rig| {
        tokio::time::sleep(Duration::from_secs(3)).await;
        rig.memory()
    };
    let mut empty = Rig::new(&[]).await;
    let (start, idle) = (empty.start(None).await, idle_memory(&empty).await);
    println!("{:>7} matches: {idle:>6.1} MB, start {start:.2?}", 0);

    let (mut subjects, mut starts) = (Vec::new(), Vec::new());
    for count in [10_000, 100_000] {
        let (mut rig, tables) = with_copies(count).await;
        let mut times = vec![rig.start(None).await];
        for _ in 0..2 {
            rig.stop().await;
            times.push(rig.start(None).await);
        }
        let (start, memory) = (percentile(&mut times, 50), idle_memory(&rig).await);
        println!(
            "{count:>7} matches: {memory:>6.1} MB, start {start:.2?}, {:.2} kB each",
            (memory - idle) * 1e3 / f64::from(count)
        );
        subjects.push((rig, tables, Vec::new()));
        starts.push(start);
    }
    for _ in 0..40 {
        for (rig, tables, times) in &mut subjects {
            for table in tables {
                times.push(table.fire().await.0);
            }
            rig.check_and_forget(Duration::ZERO).await;
        }
    }
    let [few, many] = [0, 1].map(|which| percentile(&mut subjects[which].2, 50));
    println!("a shot's median: {few:.2?} and {many:.2?} ({:.2})", many.div_duration_f64(few));
    println!("start-up, for ten times the matches: {:.1} times", starts[1].div_duration_f64(starts[0]));
}
