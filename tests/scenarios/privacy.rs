//! `/privacy`, and what becomes of a server's data.

use serde_json::Value;

use crate::support::hosted::Host;
use crate::support::in_process::InProcess;
use crate::support::{FLEET, FLEET_APART, Player, Seen, Table, poll, soon};

async fn export(player: &Player) -> String {
    let sent = player.presses(&player.types("/privacy").await, "Export").await;
    String::from_utf8(sent.refuses("all that I store").attachments[0].bytes.to_vec()).unwrap()
}

async fn ask_to_delete(player: &Player) -> Seen {
    player.presses(&player.types("/privacy").await, "Delete").await
}

/// The tables in which any value holds `text`.
async fn tables_with(host: &Host, text: &str) -> Vec<String> {
    let mut found: Vec<_> = host
        .store_client()
        .await
        .dump()
        .await
        .into_iter()
        .filter(|(_, value)| value.contains(text))
        .map(|(table, _)| table)
        .collect();
    found.dedup();
    found
}

async fn loses_by_resigning(loser: &Player, winner: &Player) {
    loser.begins_with(winner).await.0.fires("A1").await;
    loser.resigns().await;
}

#[tokio::test]
async fn an_export_has_all_of_a_persons_own_and_nothing_of_a_live_opponents() {
    let table = Table::with(&[("BATTLESHIP_PRIVACY_URL", "https://example.org/privacy")]).await;
    let Table { ane, ben, cleo, .. } = &table;
    ane.types("/privacy").await.refuses("What I store").says("<https://example.org/privacy>");
    ane.types("/preferences style:paper").await;
    loses_by_resigning(ane, cleo).await;
    cleo.at("games").accepted_by(&ben.at("games")).await;
    ane.at("games").types("/watch").await;
    ane.dm().types("/solo").await;
    table.accept().await;
    ben.hides(FLEET_APART).await;

    for is_in_battle in [false, true] {
        let text = export(ane).await;
        let data: Value = serde_json::from_str(&text).unwrap();
        let matches: Vec<_> = data["matches"].as_array().unwrap().iter().map(|each| &each["match"]).collect();
        assert_eq!((&data["preferences"]["style"], &data["watching"][0]), (&"paper".into(), &2.into()));
        assert_eq!(data["standings"][0]["standing"]["against_people"]["losses"], 1);
        assert_eq!(data["rivalries"][0]["opponent"], cleo.id().to_string());
        assert_eq!((matches.len(), &matches[0]["guest"]["fleet"][0]), (3, &"A1-A5".into()));
        for live in &matches[1..] {
            assert_eq!(live["guest"].as_object().unwrap().keys().collect::<Vec<_>>(), ["id", "name"]);
            assert!(live["host"]["fleet"].is_array() && live["computer"]["seed"].is_null());
        }
        assert_eq!(matches[2]["turns"].is_array(), is_in_battle);
        if !is_in_battle {
            ane.hides(FLEET).await;
        }
    }
    table.discord.set_bot_permissions(ane.channel, 1 << 10 | 1 << 11);
    ane.presses(&ane.types("/privacy").await, "Export").await.refuses("in my DM");
    export(&ane.dm()).await;
}

#[tokio::test]
async fn after_delete_no_table_has_their_id_or_name_and_opponents_keep_their_records() {
    let host = Host::new(&[]).await;
    let (mut process, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    let zed = ane.beside("Zedekiah");
    zed.person.set_locale("fr");
    zed.types("/preferences language:en").await;
    loses_by_resigning(&zed, ben).await;
    let first_ending = cleo.hears("resigned").await;
    zed.dm().types("/solo level:cadet").await;
    zed.dm().hides(FLEET).await;
    zed.dm().fires("A1").await;
    cleo.at("games").accepted_by(&ane.at("games")).await;
    zed.at("games").types("/watch").await;
    zed.at("games").types("/challenge").await;
    ben.at("games").types("/challenge opponent:@Zedekiah").await;
    cleo.begins_with(&zed).await.0.fires("A1").await;
    let traces = [zed.id().to_string(), zed.name.to_owned(), zed.person.dm().to_string()];
    let has_all = async || {
        (tables_with(&host, &traces[0]).await
            == ["deliveries", "matches", "people", "rivalries", "seats", "standings"])
        .then_some(())
    };
    poll("every kind of trace", has_all).await;

    let question = ask_to_delete(&zed).await;
    zed.presses(question.refuses("can't be undone").says("Your 3 matches"), "Keep")
        .await
        .says("Nothing was deleted");
    zed.types("/stats").await.says("1 loss");
    zed.presses(&ask_to_delete(&zed).await, "Delete everything").await;
    soon(
        "the deletion",
        host.discord.wait_for(|| zed.sees().iter().any(|seen| seen.has("is deleted")).then_some(())),
    )
    .await;

    // What tells other replicas of it goes once they all have it.
    poll("the replicas to be told", async || {
        (!tables_with(&host, &traces[0]).await.contains(&"changes".to_owned())).then_some(())
    })
    .await;
    for is_stopped in [false, true] {
        for trace in &traces {
            assert_eq!(tables_with(&host, trace).await, [""; 0], "{trace}");
        }
        if !is_stopped {
            cleo.hears("resigned").await;
            assert!(!process.terminate().await.output.contains(&traces[0]));
        }
    }
    assert!(!host.files_hold(zed.name));
    let _process = host.start().await;
    ben.types("/stats").await.says("Rating 1662? · rank").says("of 2").says("1 win");
    cleo.types("/stats").await.says("1 win");
    ben.types("/replay match:1").await.says("Former player resigned");
    ben.presses(&first_ending, "Rematch").await.refuses("no longer here");
    ane.presses(&ben.types("/challenge").await, "Accept").await.says("match #7");
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_unless_the_bot_is_invited_back() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let [gone, recent, back] = [(); 3].map(|()| host.discord.add_server(true));
    for channel in [recent, back, gone] {
        let [ane, ben, cleo] = [&table.ane, &table.ben, &table.cleo].map(|player| player.in_channel(channel));
        cleo.types("/settings size:11").await;
        loses_by_resigning(&cleo, &ane).await;
        cleo.presses(&cleo.types("/season end").await, "End the season").await;
        loses_by_resigning(&ane, &ben).await;
        cleo.types("/mod ban player:@Ane").await;
        ben.types("/tournament create").await.says("Players: 0");
        host.discord.lose_server(channel, false);
    }
    table.ane.types("/help").await;
    host.stop(&mut bot).await;
    let guild = |channel| host.discord.server_of(channel).unwrap().to_string();
    let (day, recently) = (86_400_000_i64, guild(recent));
    let age = format!(
        "UPDATE memberships SET left_at = left_at - CAST({day} AS BIGINT) * CASE guild WHEN {recently} THEN 29 ELSE 30 END"
    );
    host.store_client().await.execute(&age).await;
    host.discord.regain_server(back);
    let everywhere =
        "bans ladders matches memberships rivalries season_standings seasons servers standings tournaments";
    let tables_without = async |guild: &str| {
        let found = tables_with(&host, guild).await;
        everywhere.split(' ').filter(|table| !found.iter().any(|each| each == table)).collect::<Vec<_>>()
    };
    assert_eq!(tables_without(&guild(gone)).await, [""; 0]);

    let (mut bot, _) = host.start().await;

    poll("the purge", async || tables_with(&host, &guild(gone)).await.is_empty().then_some(())).await;
    assert_eq!(tables_with(&host, &gone.to_string()).await, [""; 0]);
    assert_eq!(tables_without(&recently).await, [""; 0]);
    assert_eq!(host.store_client().await.count("entrants").await, 2);
    table.ben.in_channel(back).types("/stats").await.says("Rating 1662?");
    host.crash(&mut bot).await;
    table.accept().await.says("match #7");
}

#[tokio::test]
async fn delete_takes_their_name_out_of_the_titles_of_threads_even_archived_ones() {
    let table = Table::new().await;
    let Table { ane, ben, discord, .. } = &table;
    let (old, live) =
        (table.accept_with("where:thread").await.id, table.accept_with("where:thread").await.id);
    ben.in_channel(old).resigns().await;
    discord.archive_thread(old, false);
    assert_eq!(discord.channel_name(old).unwrap(), "Ane vs Ben · match #1");

    ane.presses(&ask_to_delete(ane).await, "Delete everything").await;

    let titles = || [old, live].map(|thread| discord.channel_name(thread).unwrap());
    ane.waits_until("new titles", || titles().iter().all(|title| !title.contains("Ane"))).await;
    assert_eq!(titles(), ["Former player vs Ben · match #1", "Former player vs Ben · match #2"]);
}

#[tokio::test]
async fn an_export_that_is_too_big_for_one_file_comes_in_several_that_each_stand_alone() {
    let host = InProcess::new(&[]).await;
    let (_bot, table) = host.start().await;
    let noise = if host.postgres.is_some() {
        "(SELECT string_agg(md5(id || '-' || part), '') FROM generate_series(1, 3125) AS part)"
    } else {
        "hex(randomblob(50000))"
    };
    let fill = format!(
        "WITH RECURSIVE each(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM each WHERE id < 200)
        INSERT INTO matches (id, version, phase, saved_at, body) SELECT id, 1, 'over', 0, '{{\"noise\":\"' || {noise} || '\"}}' FROM each;
        INSERT INTO seats (person, match_id) SELECT {}, id FROM matches",
        table.ane.id()
    );
    host.store_client().await.execute(&fill).await;

    table.ane.presses(&table.ane.types("/privacy").await, "Export").await;

    table.ane.hears("2 of 2").await;
    let mut numbers = Vec::new();
    for file in table.ane.sees_privately().iter().flat_map(|seen| &seen.attachments) {
        let data: Value =
            serde_json::from_reader(std::io::BufReader::new(flate2::read::GzDecoder::new(&file.bytes[..])))
                .unwrap();
        assert!(file.bytes.len() <= 10_000_000);
        numbers
            .extend(data["matches"].as_array().unwrap().iter().map(|each| each["number"].as_u64().unwrap()));
    }
    assert_eq!(numbers, (1..=200).collect::<Vec<_>>());
}

#[tokio::test]
async fn whoever_accepts_an_open_challenge_whose_fleet_was_changed_has_it_in_their_data() {
    let table = Table::new().await;
    let card = table.ane.picks(&table.ane.types("/challenge").await, "Change the fleet", "Quick").await;
    table.ben.presses(&card, "Accept").await;
    let export = table.ben.presses(&table.ben.types("/privacy").await, "Export").await;
    let data: serde_json::Value = serde_json::from_slice(&export.attachments[0].bytes).unwrap();
    assert_eq!(data["matches"][0]["match"]["guest"]["name"], "Ben");
}
