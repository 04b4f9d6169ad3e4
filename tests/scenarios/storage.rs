//! The store as an operator meets it: files, faults, `backup` and `import`.

use std::path::Path;

use crate::support::hosted::{Host, set_disk_full};
use crate::support::in_process::InProcess;
use crate::support::process::Process;
use crate::support::{Table, report_skipped};

async fn refusal(mut process: Process, code: i32, words: &str) {
    let exit = process.exit().await;
    assert_eq!((exit.code, exit.output.lines().count()), (Some(code), 1), "{}", exit.output);
    assert!(exit.output.contains(words), "{}", exit.output);
}

fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let files = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        files.map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect();
    files.sort();
    files
}

#[tokio::test]
async fn a_read_only_store_refuses_each_move_truly_and_play_resumes_when_it_is_back() {
    let table = Table::new().await;
    let (first, _) = table.begin().await;
    table.store().set_read_only(true).await;

    first.fires("A1").await.refuses("it didn't count");
    first.dm().types("A1").await.says("it didn't count");
    first.types("/preferences style:paper").await.refuses("it didn't count");
    table.cleo.at("games").types("/challenge").await.refuses("it didn't count");
    assert_eq!(table.cleo.types("/board").await.content.matches('🟦').count(), 100);

    table.store().set_read_only(false).await;
    first.fires("A1").await.says("hit!");
    first.types("/preferences").await.says("`style` emoji");
}

#[tokio::test]
async fn a_full_disk_loses_nothing_that_was_answered_and_keeps_nothing_that_was_refused() {
    let host = Host::on_sqlite().await;
    let (mut process, table) = host.start().await;
    let (first, second) = table.begin().await;
    if !set_disk_full(&process, true) {
        return report_skipped("the full disk, as prlimit is not on PATH");
    }
    first.fires("A1").await.refuses("it didn't count");
    set_disk_full(&process, false);
    first.fires("J1").await.says("miss");
    set_disk_full(&process, true);
    second.fires("A1").await.refuses("it didn't count");

    host.crash(&mut process).await;

    second.fires("A1").await.says("hit!");
    first.fires("A1").await.says("🇯⚪");
}

#[tokio::test(flavor = "multi_thread")]
async fn a_slow_store_is_owned_up_to_in_time_and_the_outcome_follows() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    let (first, second) = table.begin().await;
    let challenge = table.cleo.at("games").types("/challenge").await;
    let mut other = host.store_client().await;

    table.goes_quiet();
    other.lock().await;
    let (shot, accept) = (first.person.run(first.channel, "/fire A1").unwrap(), "accept:2");
    second.person.press(challenge.id, accept, None).unwrap();
    first.answers_to(shot).await[0].refuses("can't say yet whether that counted");
    second.at("games").hears("still saving").await;
    other.unlock().await;
    table.cleo.hears("fires at A1: hit!").await.pings(&[second]);
    first.answers_to(shot).await[0].says("That counted");
    assert_eq!(table.cleo.at("games").hears("Hide your fleets").await.id, challenge.id);

    other.lock().await;
    let waiting = second.fires("A1").await;
    assert_eq!(second.hears("it didn't count").await.id, waiting.says("still saving").id);
    other.unlock().await;
    second.fires("A1").await.says("hit!");
}

#[tokio::test]
async fn one_unreadable_row_is_set_aside_and_the_rest_play_on() {
    let host = Host::new(&[]).await;
    let (mut process, table) = host.start().await;
    table.begin().await;
    let (cleo, ben) = (table.cleo.at("games"), table.ben.at("games"));
    let (first, _) = cleo.begins_with(&ben).await;
    cleo.types("/preferences style:paper").await;
    process.terminate().await;
    let junk = if host.postgres.is_some() { "'{'" } else { "x'ff'" };
    let spoil = &format!(
        "UPDATE matches SET body = replace(body, 'A1-A5', 'A1-A9') WHERE id = 1;
        UPDATE people SET preferences = {junk}; UPDATE deliveries SET cursors = '['; DELETE FROM counters;"
    );
    host.store_client().await.execute(spoil).await;

    let (mut process, _) = host.start().await;

    first.fires("A1").await.says("hit!");
    table.accept().await.says("match #3");
    let log = process.terminate().await.output;
    assert!(log.contains("set aside match_id=1 fault=bad fleet") && !log.contains("B1-B4"), "{log}");
    assert_eq!(
        host.store_client()
            .await
            .count("matches WHERE id = 1 AND body LIKE '%A1-A9%' AND phase = 'unreadable'")
            .await,
        1
    );
}

#[tokio::test]
async fn a_file_that_is_not_ours_or_is_from_a_newer_release_is_refused_untouched() {
    let newer = "PRAGMA application_id = 0x42534850; PRAGMA user_version = 99; PRAGMA journal_mode = WAL";
    for (statements, words) in [
        ("", "not a store of this bot"),
        ("CREATE TABLE matches (id)", "not a store of this bot"),
        (newer, "newer release"),
    ] {
        let host = Host::on_sqlite().await;
        if statements.is_empty() {
            std::fs::write(host.store(), "notes").unwrap();
        } else {
            let mut connection = host.store_client().await;
            connection.execute(statements).await;
            connection.close().await;
        }
        let (before, path) = (files_in(host.folder.path()), host.store().display().to_string());

        for arguments in [&[][..], &["check"], &["backup", "copy.db"], &["import", &path]] {
            refusal(host.run(arguments), 2, words).await;
        }

        assert_eq!(files_in(host.folder.path()), before);
    }
}

#[tokio::test]
async fn a_backup_taken_mid_match_restores_it_and_every_file_is_its_owners_alone() {
    let host = Host::on_sqlite().await;
    let copy = host.folder.path().join("it's a copy.db").display().to_string();
    refusal(host.run(&["backup", &copy]), 2, "There is no store at").await;
    let (mut process, table) = host.start().await;
    let (first, second) = table.begin().await;
    table.cleo.types("/settings style:paper").await;
    first.fires("A1").await;

    assert_eq!(host.run(&["backup", &copy]).exit().await.code, Some(0));

    assert!(host.run(&["check"]).exit().await.output.contains("store.db is good"));
    refusal(host.run(&["backup", &copy]), 2, "already exists").await;
    refusal(host.run(&[]), 1, "Another battleship-bot is using").await;
    #[cfg(unix)]
    for (path, _) in files_in(host.folder.path()) {
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&std::fs::metadata(&path).unwrap()) & 0o777,
            0o600,
            "{path}"
        );
    }
    second.fires("J1").await;
    process.terminate().await;
    refusal(host.run(&["import", &copy]), 2, "is not empty").await;

    let restored = Host { discord: host.discord.clone(), bots: host.bots.clone(), ..Host::new(&[]).await };
    assert!(restored.run(&["import", &copy]).exit().await.output.contains("Matches: 1."));
    let _process = restored.start().await;
    second.fires("J1").await.says("miss");
    first.fires("A2").await.says("A X X .");
}
