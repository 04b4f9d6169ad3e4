//! No one's use of the bot may spoil it for another.

use std::time::Duration;

use battleship_bot::testing::Fault;
use serde_json::Value;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{FLEET, Player, Seen, Table, advance, soon};

#[tokio::test]
async fn a_person_has_one_export_at_a_time() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    let (hers, his) = (ane.types("/privacy").await, ben.types("/privacy").await);
    let export = async |player: &Player, on: &Seen| {
        let id =
            player.person.press(on.id, on.control("Export")["custom_id"].as_str().unwrap(), None).unwrap();
        Seen(soon("an answer", discord.wait_for(|| discord.answers(id).pop())).await)
    };
    // Her first is still being sent when she asks again.
    discord.fail_next("callback", Fault::SlowResponse(Duration::from_secs(2)));
    export(ane, &hers).await.says("all that I store");

    assert!(export(ane, &hers).await.refuses("still working on").attachments.is_empty());

    export(ben, &his).await.says("all that I store");
    ane.wait_until_idle().await;
    export(ane, &hers).await.says("all that I store");
}

/// Stores copies of match 1 under these numbers, with 1,200 misses each.
async fn copy_as_long_matches(host: &Host, numbers: std::ops::Range<u32>) {
    let mut store = host.store_client().await;
    let body = store.pairs("SELECT body, '' FROM matches WHERE id = 1").await.remove(0).0;
    let mut body: Value = serde_json::from_str(&body).unwrap();
    let cells = ('A'..='Z').flat_map(|row| (1..=26).map(move |column| (row, column)));
    let water = cells.filter(|&(row, column)| row > 'E' || column > 5).take(600);
    body["turns"] = water.flat_map(|(row, column)| vec![format!("{row}{column}"); 2]).collect();
    for number in numbers {
        let columns = "id, version, phase, guild, saved_at, body";
        let copy =
            format!("SELECT {number}, version, phase, guild, saved_at, '{body}' FROM matches WHERE id = 1");
        let seats = format!(
            "INSERT INTO seats (person, match_id, ended_at) SELECT person, {number}, ended_at FROM seats WHERE match_id = 1"
        );
        store.execute(&format!("INSERT INTO matches ({columns}) {copy}; {seats}")).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn one_persons_reviews_leave_room_for_anothers() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    table.begin_with("size:26").await.0.fires("Z26").await;
    ben.resigns().await;
    let ending = cleo.hears("resigned").await;
    copy_as_long_matches(&host, 100..112).await;

    let press = |number| ane.person.press(ending.id, &format!("review:{number}"), None).unwrap();
    let hers: Vec<_> = (100..112).map(press).collect();
    let answers = || hers.iter().map(|&id| discord.answers(id).pop().map(Seen)).collect::<Option<Vec<_>>>();
    let refused = soon("her answers", discord.wait_for(answers)).await;
    let his = ben.presses(&ending, "Review").await;

    assert!(refused.iter().filter(|seen| seen.has("still working on")).count() >= 8);
    assert!(!his.has("too many"), "{}", his.content);
    ben.hears("too few shots to judge").await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_big_export_is_compressed_whole() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    table.begin_with("size:26").await.0.fires("Z26").await;
    table.ben.resigns().await;
    copy_as_long_matches(&host, 100..1600).await;

    table.ane.presses(&table.ane.types("/privacy").await, "Export").await;

    let file = table.ane.hears("all that I store").await.attachments[0].clone();
    let data: Value =
        serde_json::from_reader(std::io::BufReader::new(flate2::read::GzDecoder::new(&*file.bytes))).unwrap();
    assert_eq!(
        (&*file.filename, data["matches"].as_array().unwrap().len()),
        ("battleship-data.json.gz", 1501)
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn the_admiral_plays_the_same_while_others_ask_for_hints() {
    let host =
        Host { settings: vec![("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0")], ..Host::on_sqlite().await };
    let (mut process, table) = host.start().await;
    let (discord, ane) = (&table.discord, table.ane.dm());
    let others = ["A", "B", "C", "D", "E", "F"].map(|name| ane.beside(name).dm());
    let mut hints = Vec::new();
    for (player, size) in [(&ane, 10)].into_iter().chain(others.iter().map(|other| (other, 26))) {
        player.types(&format!("/solo level:admiral size:{size}")).await;
        player.hides(FLEET).await;
        hints.push((player, player.types("/board").await.id, format!("hint:{}", hints.len() + 1)));
    }
    process.terminate().await;
    let saved = std::fs::read(host.store()).unwrap();

    let mut games = Vec::new();
    for askers in [&[], &hints[1..]] {
        std::fs::write(host.store(), &saved).unwrap();
        discord.wait_for(|| (!discord.is_connected()).then_some(())).await;
        let (mut process, _) = host.start().await;
        let is_over = std::cell::Cell::new(false);
        let asking = askers.iter().map(async |(player, message, hint)| {
            while !is_over.get() {
                soon("an answer", discord.answered(player.person.press(*message, hint, None).unwrap())).await;
            }
        });
        let playing = async {
            for column in 1..=10 {
                let shot = ane.person.run(ane.channel, &format!("/fire J{column}")).unwrap();
                let is_answered =
                    || discord.answers(shot).into_iter().map(Seen).find(|seen| seen.has("fire at J"));
                soon("an answer", discord.wait_for(is_answered)).await;
            }
            is_over.set(true);
        };
        // Every press has its answer before the bot is stopped.
        tokio::join!(futures_util::future::join_all(asking), playing);
        process.terminate().await;
        let mut store = host.store_client().await;
        games.push(store.pairs("SELECT body ->> '$.turns', '' FROM matches WHERE id = 1").await);
        store.close().await;
    }

    assert_eq!(games[0], games[1]);
}

#[tokio::test]
async fn past_the_global_limit_an_answer_goes_first_and_a_spectator_sees_the_match_at_once() {
    const CARDS: usize = 200;
    let host = InProcess::new(&[("BATTLESHIP_LIMITS__MATCHES_PER_PLAYER", "1000")]).await;
    let (_bot, table) = host.start().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    let (first, _) = table.begin().await;
    let zed = ane.beside("Zed");
    for _ in 0..CARDS {
        let challenge = ben.person.run(discord.add_channel(None), "/challenge opponent:@Zed clock:daily");
        discord.answered(challenge.unwrap()).await;
    }
    table.goes_quiet();
    let edited = || discord.exchanges().iter().filter(|it| it.method == "PATCH" && it.status == 200).count();
    let (question, before) = (zed.presses(&zed.types("/privacy").await, "Delete").await, edited());

    // Deleting his data declines them all, and each card is then edited by its channel's route.
    let erase = question.choices().remove(0).custom_id;
    discord.skip(Duration::from_secs(3));
    zed.person.press(question.id, &erase, None).unwrap();
    soon("the limit", discord.wait_for(|| (edited() > before + 55).then_some(()))).await;
    let (dm, asked) = (first.dm(), edited());
    dm.person.say(dm.channel, "A1", None).unwrap();
    let watch = cleo.person.run(cleo.channel, "/watch").unwrap();
    soon("the answer", discord.wait_for(|| dm.sees().into_iter().find(|seen| seen.has("You fire at A1"))))
        .await;

    assert!(edited() - asked < 40, "{} of {CARDS} cards went first", edited() - asked);
    let view = soon("the view", discord.wait_for(|| discord.answers(watch).pop())).await;
    Seen(view).refuses("to your DMs").says("'s shots").pictures("A 10 by 10 grid");
}

#[tokio::test]
async fn a_server_without_the_bot_does_not_wait() {
    let table = Table::new().await;
    let away = table.ane.in_channel(table.discord.add_server(false));
    let mut was_first = false;
    for _ in 0..20 {
        let [there, here] = [&away, &table.ane].map(|at| at.person.run(at.channel, "/help").unwrap());
        was_first |= away.answers_to(there).await[0].id < table.ane.answers_to(here).await[0].id;
    }
    assert!(was_first, "it was always answered after a later command");
}

#[tokio::test]
async fn one_persons_slow_answers_do_not_take_everyones_places() {
    let host = InProcess::new(&[("BATTLESHIP_LIMITS__ACTIONS_AT_ONCE", "100")]).await;
    let (_bot, table) = host.start().await;
    let (dm, discord) = (table.ane.dm(), &table.discord);
    // Discord takes five of these answers in five seconds, so the rest wait.
    for _ in 0..2 {
        for _ in 0..110 {
            dm.person.say(dm.channel, "help", None).unwrap();
        }
        soon(
            "a rate limit",
            discord.wait_for(|| discord.exchanges().into_iter().find(|it| it.status == 429)),
        )
        .await;
    }
    advance(Duration::from_millis(300)).await;

    let asked = table.ben.person.run(table.ben.channel, "/privacy").unwrap();

    Seen(soon("an answer", discord.wait_for(|| discord.answers(asked).pop())).await).says("What I store");
}
