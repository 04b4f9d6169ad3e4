//! A store of each released format, which every later release must open and play on from.
//! Never remake or edit one. Add another when the format changes.

use std::time::{Duration, SystemTime};

use battleship_bot::testing::{Clock, Settings, Store};

use crate::support::hosted::Host;
use crate::support::{FLEET, FLEET_APART, Player, Seen, Table, fleet_apart, report_skipped};
use crate::tournaments::in_match;

struct Fixture {
    file: &'static str,
    /// Since 1970. A stand-in whose clock is earlier would send events older than those in the file.
    made: Duration,
    matches: u32,
    live: u32,
    /// Ben's.
    replays: &'static [&'static str],
}

const FORMAT_1: Fixture = Fixture {
    file: "format-1.db",
    made: Duration::from_hours(499_495),
    matches: 10,
    live: 6,
    replays: &["9", "8"],
};
const FORMAT_2: Fixture = Fixture {
    file: "format-2.db",
    made: Duration::from_hours(499_500),
    matches: 14,
    live: 10,
    replays: &["9", "8"],
};
const FORMAT_3: Fixture = Fixture {
    file: "format-3.db",
    made: Duration::from_hours(499_502),
    matches: 14,
    live: 10,
    replays: &["9", "8"],
};
const FORMAT_4: Fixture = Fixture {
    file: "format-4.db",
    made: Duration::from_hours(499_609),
    matches: 18,
    live: 13,
    replays: &["15", "9", "8"],
};
const FORMAT_5: Fixture = Fixture {
    file: "format-5.db",
    made: Duration::from_hours(499_607),
    matches: 20,
    live: 14,
    replays: &["15", "9", "8"],
};

const FORMAT_6: Fixture =
    Fixture { file: "format-6.db", made: Duration::from_hours(499_644), matches: 21, live: 15, ..FORMAT_5 };

impl Fixture {
    /// A host whose store began as this, or was imported from it.
    async fn host(&self, is_imported: bool) -> Host {
        let host = if is_imported { Host::new(&[]).await } else { Host::on_sqlite().await };
        let copy = if is_imported { host.folder.path().join("backup.db") } else { host.store() };
        let fixture = format!("{}/tests/fixtures/{}", env!("CARGO_MANIFEST_DIR"), self.file);
        std::fs::write(&copy, std::fs::read(fixture).unwrap()).unwrap();
        if is_imported {
            assert_eq!(host.run(&["import", copy.to_str().unwrap()]).exit().await.code, Some(0));
        }
        #[expect(clippy::disallowed_methods, reason = "the stand-in starts at the host's date")]
        let ahead = (SystemTime::UNIX_EPOCH + self.made).duration_since(SystemTime::now());
        host.discord.skip(ahead.unwrap_or_default());
        host
    }
}

/// Ane and Ben, in each of the channels that the fixture's matches from the fourth on are in.
fn pairs(table: &Table) -> [(Player, Player); 7] {
    std::array::from_fn(|_| {
        let name = table.discord.add_channel(None).to_string();
        (table.ane.at(&name), table.ben.at(&name))
    })
}

/// The same, in the channels of the matches from the fifteenth on, with Cleo in place of Ane.
fn preset_pairs(table: &Table) -> [(Player, Player); 4] {
    std::array::from_fn(|_| {
        let name = table.discord.add_channel(None).to_string();
        (table.cleo.at(&name), table.ben.at(&name))
    })
}

async fn accept((ane, ben): &(Player, Player), options: &str) {
    ben.presses(&ane.types(&format!("/challenge opponent:@Ben {options}")).await, "Accept").await;
}

/// Plays `turns` from Ane's first. If Ben wins the toss, he spends it on `spare`.
async fn battle(pair: &(Player, Player), options: &str, spare: &str, turns: &[&str]) {
    let (ane, ben) = pair;
    accept(pair, options).await;
    ane.hides(FLEET).await;
    ben.hides(FLEET).await;
    if ane.in_firing_order(ben).await.0.name == "Ben" {
        ben.fires(spare).await;
    }
    for (player, cells) in [ane, ben].into_iter().cycle().zip(turns) {
        player.fires(cells).await.says("fires");
    }
}

#[tokio::test]
#[ignore = "makes the fixture of a new format: TEST_FIXTURE=$PWD/tests/fixtures/format-N.db cargo test make_a_fixture -- --ignored"]
async fn make_a_fixture() {
    let Ok(path) = std::env::var("TEST_FIXTURE") else { return };
    let host = Host::on_sqlite().await;
    let (mut process, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    ane.types("/challenge opponent:@Ben clock:daily where:here").await;
    cleo.types("/challenge mode:salvo").await;
    cleo.presses(&ben.types("/challenge opponent:@Cleo").await, "Decline").await;
    let [apart, big, streak, salvo, sunk, resigned, left] = pairs(&table);
    accept(&apart, "touching:false").await;
    apart.0.hides(FLEET_APART).await;
    accept(&big, "mode:salvo size:26").await;
    big.1.types("/place ships:carrier Z22 across").await;
    battle(&streak, "streak:true", "J10", &["J1", "E1"]).await;
    battle(&salvo, "mode:salvo", "I1-I5", &["E1 E2 A1 J1 J2", "B1 B2 J1 J2"]).await;
    battle(
        &sunk,
        "mode:salvo",
        "I1-I5",
        &["A1-A5", "J1-J4", "B1-B4 C1", "H1-H3", "C2 C3 D1-D3", "G1", "E1-E5"],
    )
    .await;
    battle(&resigned, "", "J10", &["A1"]).await;
    resigned.1.resigns().await;
    accept(&left, "").await;
    left.0.resigns().await;

    let by_dm = cleo.presses(&ben.at("games").types("/challenge where:dms").await, "Accept").await;
    ane.at("games").presses(&by_dm, "Watch").await;
    ane.dm().hears("still hiding").await;
    cleo.presses(&ben.at("games").types("/challenge where:thread").await, "Accept").await;
    ben.presses(&ane.at("friends").types("/challenge").await, "Accept").await;
    let dm = ane.dm();
    dm.presses(&dm.types("/solo level:admiral").await, "Ready").await;
    dm.takes_a_hint(&dm.presses(&dm.hears("Your turn").await, "Hint").await).await;
    dm.types("/fire J10 match:14").await;
    let [quick, sea_battle, german, changed] = preset_pairs(&table);
    accept(&quick, "preset:quick streak:true").await;
    accept(&sea_battle, "preset:sea-battle mode:salvo").await;
    for (pair, preset, spare, turns) in [
        (&quick, "quick", "G7", &["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"][..]),
        (&sea_battle, "sea-battle", "I1-I5", &["E4 C5 J1 J3 J5"]),
    ] {
        pair.0.hides(fleet_apart(preset)).await;
        pair.1.hides(fleet_apart(preset)).await;
        if pair.0.in_firing_order(&pair.1).await.0.name == "Ben" {
            pair.1.fires(spare).await;
        }
        for cells in turns {
            pair.0.fires(cells).await.says("fires");
        }
    }
    accept(&german, "preset:german").await;
    german.0.types("/place ships:sub J9-J10").await;
    german.0.types("/place ships:shuffle").await;
    changed.0.picks(&changed.0.types("/challenge size:8").await, "Change the fleet", "Quick").await;
    cleo.types("/settings style:paper tidy:false preset:quick touching:false daily:#games daily-hour:6")
        .await;
    ben.types("/daily").await;
    host.store_client().await.execute("UPDATE daily_puzzles SET fleet = 'A1-A4 C1-C3 E1-E2'").await;
    for cell in ["A1", "A2", "A3", "A4", "C1", "C2", "C3", "E1", "E2"] {
        ben.types(&format!("/daily target:{cell}")).await;
    }
    ane.types("/daily target:A1").await;
    hold_tournaments_and_moderate(&table).await;
    let race = ben.at("games").types("/challenge mode:race preset:standard touching:true").await;
    ane.presses(&race, "Notify me").await;
    ben.at("games").types(&format!("/place ships:{FLEET} #21")).await;
    cleo.presses(&race, "Accept").await;
    for player in [ben, cleo] {
        player.types("/place ships:ready match:21").await;
    }
    for cell in ["A1", "A2", "A3"] {
        cleo.types(&format!("/fire {cell} match:21")).await.says("hit");
    }
    table.discord.edit_role("Battleship", |role| role.permissions |= 1 << 28);
    cleo.types("/settings time-zone:Madrid champion:@Champion hosts:@Hosts").await.says("Saved");
    cleo.at("games").types("/tournament create name:Fridays at:Fri 19:00 repeat:weekly ping:@Sailors").await;
    ben.at("games").types("/crew pace:slow").await;
    ben.at("games").types("/crew target:C3").await.says("Your vote");
    cleo.types("/preferences style:words pings:false").await;
    process.terminate().await;
    assert_eq!(host.run(&["backup", &path]).exit().await.code, Some(0));
}

/// Ane and Cleo, in the channels of a finished knockout, a cancelled arena and a knockout that is going on.
fn entrants(table: &Table) -> [(Player, Player); 3] {
    std::array::from_fn(|_| {
        let channel = table.discord.add_channel(None);
        (table.ane.in_channel(channel), table.cleo.in_channel(channel))
    })
}

async fn hold_tournaments_and_moderate(table: &Table) {
    let [finished, cancelled, running] = entrants(table);
    for ((ane, cleo), options) in [(&finished, ""), (&cancelled, "format:arena"), (&running, "clock:daily")] {
        let message = ane.types(&format!("/tournament create {options}")).await;
        ane.presses(&message, "Join").await;
        cleo.presses(&message, "Join").await;
        if options == "format:arena" {
            ane.types("/tournament cancel").await;
            ane.hears("It was cancelled").await;
        } else {
            ane.presses(&message, "Start").await;
            ane.hears(") · <#").await;
        }
    }
    in_match(&table.discord, &table.ane, 1).await.resigns().await;
    finished.0.hears("no one won a battle").await;
    table.cleo.types("/mod void match:15").await.says("is void");
    table.ane.beside("Dani");
    table.cleo.types("/mod ban player:@Dani").await;
    table.cleo.presses(&table.cleo.types("/season end").await, "End the season").await;
}

/// Presses a button of an old match, on a message that the stand-in has.
async fn presses(player: &Player, custom_id: &str) -> Seen {
    player.sends_id(&player.types("/help").await, custom_id, None).await
}

#[tokio::test]
async fn format_1_opens_or_is_imported_whole_and_every_match_in_it_goes_on() {
    for is_imported in [false, true] {
        play_on(&FORMAT_1, is_imported, async |_| {}).await;
    }
}

#[tokio::test]
async fn so_does_format_2() {
    later_format(&FORMAT_2, "No rated match yet").await;
}

#[tokio::test]
async fn and_format_3() {
    later_format(&FORMAT_3, "Rating 1720? · rank 1 of 2").await;
}

#[tokio::test]
async fn and_format_4_with_each_preset_and_a_daily_post_owed() {
    let its_own = async |table: &Table| {
        let [_, sea_battle, german, changed] = preset_pairs(table);
        table.cleo.types("/settings").await.says("`preset` quick").says("`size` 7").says("`touching` false");
        table.ben.types("/stats").await.says("days played: 1 · average: 9.0 shots");
        table.ane.at("games").hears("9 shots: Ben").await;
        table.cleo.types("/settings").await.says("`daily-hour` 6");
        table.cleo.types("/stats").await.says("Fewest shots to win, Quick: 9");
        sea_battle.1.fires("J6-J10").await.says("no hits");
        sea_battle.0.fires("C6 J2 J4 J6 J8").await.says("C6: Destroyer sunk").says("3× Submarine 1");
        presses(&german.0, "undo:17:f2").await.says("Submarine J9 to J10");
        let help = changed.0.types("/help").await;
        changed.0.sends_id(&help, "preset:18", Some(&["german".to_owned()])).await.refuses("10×10 or more");
        presses(&changed.1, "accept:18:1").await.says("Quick · Classic · 8×8");
    };
    for is_imported in [false, true] {
        play_on(&FORMAT_4, is_imported, its_own).await;
    }
}

#[tokio::test]
async fn and_format_5_with_tournaments_a_season_and_a_void_match() {
    let its_own = async |table: &Table| {
        let (_, [finished, cancelled, running]) = (preset_pairs(table), entrants(table));
        finished.0.types("/tournament standings").await.says("Champion: Cleo");
        cancelled.0.types("/tournament standings").await.says("Arena").says("It was cancelled");
        table.ben.types("/leaderboard season:1").await.says("1. Ane · 1720?");
        table.cleo.types("/mod history player:@Ben").await.says("Ane ×2").says("#15 lost to Cleo · void");
        running.0.presses(&running.0.types("/resign match:20").await, "Resign").await;
        running.0.hears("no one won a battle").await;
        table.cleo.types("/stats").await.says("Tournaments won: 1").says("No rated match yet this season");
    };
    for is_imported in [false, true] {
        play_on(&FORMAT_5, is_imported, its_own).await;
    }
}

#[tokio::test]
async fn and_format_6_with_a_knockout_that_ended_in_a_forfeit() {
    let its_own = async |table: &Table| {
        let (_, [finished, _, running]) = (preset_pairs(table), entrants(table));
        finished.0.types("/tournament standings").await.says("no one won a battle");
        running.0.types("/tournament standings").await.says("still in: 2");
        table.ben.types("/leaderboard season:1").await.says("2. Ben");
        table.cleo.types("/mod history player:@Ben").await.says("Ane ×2").says("#15 lost to Cleo · void");
        table.cleo.types("/fire A3 match:21").await.refuses("already fired");
        table
            .cleo
            .types("/settings")
            .await
            .says("`time-zone` Europe/Madrid")
            .says("passes to the winner")
            .says("they run events");
        table.ben.at("games").types("/tournament standings").await.says("Fridays").says("Every week");
        table.ben.at("games").types("/crew").await.says("Your vote: C3");
    };
    for is_imported in [false, true] {
        play_on(&FORMAT_6, is_imported, its_own).await;
    }
}

const LOSE_BENS_SEAT: &str =
    "DELETE FROM seats WHERE match_id = 9 AND person = (SELECT MAX(person) FROM seats WHERE match_id = 9)";
const UNDO_FORMAT_6: &str = "
    DROP TABLE outages, stale_titles, alerts, champion_roles, role_holders, crews, crew_votes, crew_records;
    ALTER TABLE seats DROP ended_at, DROP rated_in, DROP line;
    ALTER TABLE rivalries DROP rated;
    ALTER TABLE standings DROP settled_until;
    ALTER TABLE season_standings DROP line, DROP ahead;
    CREATE INDEX season_standings_by_points ON season_standings (guild, season, points DESC, person);
    ALTER TABLE entrants DROP live_in;
    ALTER TABLE tournaments DROP epoch;
    DELETE FROM daily_records WHERE person = 0;
    UPDATE battleship_format SET format = 5";
const UNDO_FORMAT_5: &str = "
    DROP TABLE entrants, tournaments, seasons, season_standings, bans;
    UPDATE battleship_format SET format = 4";
const UNDO_FORMAT_4: &str = "
    DROP TABLE daily_puzzles, daily_attempts, daily_records, daily_marks, daily_posts;
    UPDATE battleship_format SET format = 3";

#[tokio::test]
async fn a_guest_whom_an_earlier_release_left_out_of_the_seats_gets_their_match_back() {
    let host = FORMAT_5.host(false).await;
    let seats = "SELECT CAST(person AS TEXT), CAST(match_id AS TEXT) FROM seats ORDER BY 1, 2";
    let whole = host.store_client().await.pairs(seats).await;
    host.store_client().await.execute(LOSE_BENS_SEAT).await;
    assert_ne!(host.store_client().await.pairs(seats).await, whole);

    let settings =
        Settings::load(None, &[("BATTLESHIP_DATABASE_URL", host.database_url())].into_iter().collect());
    Store::open(&settings.unwrap().database, Clock::new()).await.unwrap().abandon().await;

    assert_eq!(host.store_client().await.pairs(seats).await, whole);
}

#[tokio::test]
async fn a_postgresql_store_of_format_5_is_migrated_to_just_what_sqlite_makes_of_it() {
    let host = FORMAT_5.host(true).await;
    if host.postgres.is_none() {
        return report_skipped("a test of PostgreSQL alone, as TEST_DATABASE_URL is not set");
    }
    let mut store = host.store_client().await;
    let without_marks = |dump: Vec<(String, String)>| {
        dump.into_iter().filter(|(table, _)| table != "counters").collect::<Vec<_>>()
    };
    let imported = without_marks(store.dump().await);
    store.execute(UNDO_FORMAT_6).await;
    store.execute(LOSE_BENS_SEAT).await;

    let settings =
        Settings::load(None, &[("BATTLESHIP_DATABASE_URL", host.database_url())].into_iter().collect());
    Store::open(&settings.unwrap().database, Clock::new()).await.unwrap();

    assert_eq!(without_marks(host.store_client().await.dump().await), imported);
}

#[tokio::test]
async fn a_postgresql_store_of_format_3_or_4_is_migrated_and_plays_on() {
    for undone in [&[UNDO_FORMAT_6, UNDO_FORMAT_5, UNDO_FORMAT_4][..], &[UNDO_FORMAT_6, UNDO_FORMAT_5]] {
        let Some(host) = Host::on_postgres(&[]).await else { return };
        let (mut process, table) = host.start().await;
        let is_anes_turn = table.begin().await.0.name == "Ane";
        process.terminate().await;
        host.store_client().await.execute(&undone.join(";")).await;

        let (_process, table) = host.start().await;

        if is_anes_turn { &table.ane } else { &table.ben }.fires("A1").await.says("hit!");
        table.ane.types("/daily target:A1").await.says("shots: 1");
        table.ane.types("/tournament create").await.says("Players: 0");
        assert_eq!(host.store_client().await.count("battleship_format WHERE format = 6").await, 1);
    }
}

async fn later_format(fixture: &Fixture, rating: &str) {
    let its_own = async |Table { ane, ben, cleo, .. }: &Table| {
        cleo.types("/settings").await.says("`tidy` false");
        ane.types("/stats").await.says(rating);
        ane.at("games").types("/watch match:11").await.says("already watching");
        ben.dm()
            .types("/matches")
            .await
            .says("#11 vs Cleo, Classic, hide your fleet, by DM")
            .says("#12 vs Cleo, Classic, hide your fleet, in <#");
        presses(&ane.at("friends"), "panel:13").await.says("in a chat between friends");
        ane.dm().types("/fire J10 match:14").await.says("already fired at J10");
        ane.dm().types("/fire J9 match:14").await.says("Admiral fires at");
        ane.dm().presses(&ane.dm().types("/resign match:14").await, "Resign").await;
        ane.dm().hears("Played with hints").await;
    };
    for is_imported in [false, true] {
        play_on(fixture, is_imported, its_own).await;
    }
}

/// Every fixture begins with the same ten matches.
async fn play_on(fixture: &Fixture, is_imported: bool, its_own: impl AsyncFn(&Table)) {
    let host = fixture.host(is_imported).await;
    let (mut process, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    let [apart, big, streak, salvo, sunk, resigned, left] = pairs(&table);

    ben.types("/stats player:@Ane")
        .await
        .says("2 wins, 0 losses")
        .says("on 10×10: 20")
        .says("Ane: 0 wins, 2 losses");
    presses(cleo, "cancel:2").await.says("Cleo took back");
    presses(cleo, "accept:3").await.refuses("no longer open");
    presses(ben, "accept:1").await.says("Classic · 10×10 · 24 hours");
    apart.0.types("/place").await.says("You're ready").says("may not touch").lists(&["Destroyer G5-G6"]);
    big.1.types("/place ships:destroyer Y22 down").await.refuses("Carrier would overlap at Z22");
    streak.1.fires("E2").await.says("sinks the Destroyer").says("fires again").says("E # # .");
    salvo.0.fires("A2-A6").await.says("Carrier sunk").says("Destroyer 2/2: E1 E2").says("with 3 shots");
    cleo.at(&salvo.0.channel.to_string()).types_for_all("/board").await[1].says("Row B: hit 1, 2.");
    presses(&sunk.1, "board:8").await.says("Ane wins, sinking Ben's whole fleet in 20 shots");
    cleo.at(&sunk.0.channel.to_string()).types("/replay").await.says("match #8");
    assert_eq!(ben.dm().is_offered("/replay match:").await, fixture.replays);
    presses(&resigned.0, "rematch:9").await.says("Ane wants a rematch");
    presses(&left.1, "board:10").await.says("Ane left before the first shot");
    cleo.presses(&ane.at("games").types("/challenge").await, "Accept")
        .await
        .says(&format!("match #{}", fixture.matches + 2));
    its_own(&table).await;

    let log = process.terminate().await.output;
    assert!(log.contains(&format!("matches={}", fixture.live)) && !log.contains("ERROR"), "{log}");
}
