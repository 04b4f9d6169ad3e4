//! `battleship-bot check --channel ID`.

use battleship_bot::testing::{Fault, Id, Message};

use crate::support::hosted::Host;
use crate::support::process::Exit;

const ALL: u64 = u64::MAX >> 1 & !8;

async fn rehearse(host: &Host, channel: Id) -> Exit {
    host.discord.skip(std::time::Duration::from_secs(5));
    host.run(&["check", "--channel", &channel.to_string()]).exit().await
}

/// Rehearses in the usual channel, with a fault planted, and gives the lines of what failed.
async fn failures(plant: impl FnOnce(&Host, Id)) -> String {
    let host = Host::on_sqlite().await;
    let channel = host.discord.channel("general").unwrap();
    host.discord.lift_rate_limits(true);
    plant(&host, channel);
    let exit = rehearse(&host, channel).await;
    exit.is(1, &["FAILED"]);
    exit.output.lines().filter(|line| line.starts_with("FAILED")).collect::<Vec<_>>().join("\n")
}

#[tokio::test]
async fn it_tries_each_kind_of_message_under_the_rate_limits_and_leaves_one_grid_and_no_store() {
    let host = Host::on_sqlite().await;
    let (discord, channel) = (&host.discord, host.discord.channel("general").unwrap());

    let exit = rehearse(&host, channel).await;

    let steps = [
        "gateway",
        "heartbeat",
        "Registered",
        "emoji grid",
        "picture",
        "GIF",
        "buttons",
        "longest",
        "thread",
    ];
    exit.is(0, &steps).is(0, &["last row", "phone", "Private messages were not rehearsed"]).lacks("FAILED");
    let (history, left) = (discord.history_from(0), discord.person("Cleo").unwrap().sees(channel));
    assert!(
        matches!(&left[..], [grid] if grid.content.contains('🇯') && grid.components.is_empty()),
        "{left:#?}"
    );
    let was_edited =
        |has: fn(&Message) -> bool| history.iter().any(|message| message.edits > 0 && has(message));
    assert!(was_edited(|message| message.attachments.iter().any(|file| file.bytes.starts_with(b"\x89PNG"))));
    assert!(was_edited(|message| message.attachments.iter().any(|file| file.bytes.starts_with(b"GIF"))));
    assert!(was_edited(|message| message.components.len() == 5));
    assert!(was_edited(|message| message.content.chars().count() == 2000));
    assert!(history.iter().any(|message| discord.parent(message.channel) == Some(channel)));
    let bodies = discord
        .exchanges()
        .into_iter()
        .map(|exchange| exchange.body)
        .filter(|body| body["content"].is_string());
    assert!(
        bodies
            .into_iter()
            .all(|body| body["allowed_mentions"] == serde_json::json!({ "parse": [], "users": [] }))
    );
    assert!(discord.commands().len() > 10 && discord.violations().is_empty() && !discord.is_connected());
    assert_eq!(host.folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn beside_a_running_bot_it_answers_nothing_and_changes_no_command_and_its_buttons_reach_no_match() {
    let host = Host::new(&[]).await;
    host.discord.lift_rate_limits(true);
    let (_process, table) = host.start().await;
    let (first, _) = table.begin().await;
    let (games, before) = (table.discord.channel("games").unwrap(), table.discord.exchange_count());
    // This keeps it on the gateway while someone acts.
    table.discord.ignore_heartbeats();

    let acting = async {
        table.discord.wait_for(|| (table.discord.connected_shards() == 2).then_some(())).await;
        first.fires("A1").await.says("hit!");
    };
    let (exit, ()) = tokio::join!(rehearse(&host, games), acting);

    exit.is(1, &["are as this version has them"]);
    let requests = table.discord.exchanges().split_off(before);
    assert_eq!(
        requests.iter().filter(|each| each.method == "PUT" || each.route.ends_with("/callback")).count(),
        1
    );
    let posted = table.discord.history_from(0).into_iter().filter(|message| message.channel == games);
    let ids: Vec<_> = posted
        .flat_map(|message| message.controls().map(|it| it["custom_id"].to_string()).collect::<Vec<_>>())
        .collect();
    assert!(ids.len() > 20 && ids.iter().all(|id| id.split([':', '"', '#']).nth(2) == Some("0")), "{ids:?}");
}

#[tokio::test]
async fn it_reports_commands_that_differ_and_leaves_them() {
    let host = Host::on_sqlite().await;
    host.discord.lift_rate_limits(true);
    host.discord.enable_activities();
    host.start().await.0.terminate().await;
    let mut commands = host.discord.commands();
    commands.retain(|command| command["name"] != "help");
    commands.iter_mut().find(|command| command["name"] == "fire").unwrap()["options"][0]["name"] =
        "cell".into();
    commands.push(serde_json::json!({ "name": "old", "description": "Gone" }));
    let route = format!(
        "{}/api/v10/applications/{}/commands",
        host.discord.url(),
        commands[0]["application_id"].as_str().unwrap()
    );
    let client = reqwest::Client::builder().no_proxy().user_agent("DiscordBot (test, 0)").build().unwrap();
    let request = client.put(route).header("authorization", format!("Bot {}", host.discord.token()));
    request.json(&commands).send().await.unwrap().error_for_status().unwrap();
    let before = host.discord.commands();

    let exit = rehearse(&host, host.discord.channel("general").unwrap()).await;

    exit.is(1, &["help is missing", "fire differs", "old is not this version's"]).lacks("launch");
    assert_eq!(host.discord.commands(), before);
}

#[tokio::test]
async fn it_names_each_missing_permission_and_no_other() {
    let permissions = [
        (10, "View Channel"),
        (11, "Send Messages "),
        (15, "Attach Files"),
        (16, "Read Message History"),
        (35, "Create Public Threads"),
        (38, "Send Messages in Threads"),
    ];
    let without = async |(bit, name): (u8, &str)| {
        let failed =
            failures(|host, channel| host.discord.set_bot_permissions(channel, ALL & !(1 << bit))).await;
        let named = |name: &str| {
            failed.replace("Messages in", "Messages_in").contains(&name.replace("Messages in", "Messages_in"))
        };
        assert!(permissions.iter().all(|(_, each)| named(each) == (*each == name)), "{name}: {failed}");
    };
    futures_util::future::join_all(permissions.map(without)).await;
}

#[tokio::test]
async fn it_names_a_refused_upload_a_rejected_body_a_time_out_and_an_unanswered_heartbeat() {
    let (upload, body, timed_out, heartbeat) = tokio::join!(
        failures(|host, _| host.discord.limit_uploads()),
        failures(|host, _| host.discord.fail_next("PATCH", Fault::Malformed)),
        failures(|host, _| host.discord.time_out_bot()),
        failures(|host, _| host.discord.ignore_heartbeats()),
    );
    for (failed, lines, words) in [
        (upload, 2, ["400001", "uploads has been limited", "another server"]),
        (body, 1, ["50035", "content: ", "fault in the bot"]),
        (timed_out, 1, ["50013", "Missing Permissions", "timed"]),
        (heartbeat, 1, ["heartbeat", "not answered", "late"]),
    ] {
        assert!(
            failed.lines().count() == lines && words.iter().all(|words| failed.contains(words)),
            "{failed}"
        );
        assert!(!failed.contains("Give the bot"), "{failed}");
    }
}

#[tokio::test]
async fn it_names_an_id_that_is_no_text_channels_and_takes_a_mention_or_a_link() {
    let host = Host::on_sqlite().await;
    let (discord, general) = (&host.discord, host.discord.channel("general").unwrap());
    let (server, thread) = (discord.server_of(general).unwrap(), discord.channel("side-table").unwrap());
    discord.lift_rate_limits(true);

    rehearse(&host, server).await.is(1, &["Unknown Channel", "Copy Channel ID"]);
    rehearse(&host, discord.parent(discord.add_forum_post()).unwrap()).await.is(1, &["text channel"]);
    rehearse(&host, discord.add_server(false)).await.is(1, &["Missing Access", "invite"]);
    for id in ["#general", "0"] {
        host.run(&["check", "--channel", id]).exit().await.is(2, &["Copy Channel ID"]);
    }
    for id in [format!(" <#{thread}>"), format!("https://discord.com/channels/{server}/{thread}")] {
        discord.skip(std::time::Duration::from_secs(5));
        host.run(&["check", "--channel", &id]).exit().await.is(0, &["side-table", "No thread can be opened"]);
    }
}

#[tokio::test]
async fn it_gives_discords_own_code_and_reason_with_the_route_and_a_cure_only_where_one_fits() {
    let host = Host::new(&[]).await;
    let channel = host.discord.channel("general").unwrap();
    host.discord.lift_rate_limits(true);
    host.discord.close_logins_with(4002);
    for (fault, named) in [
        (Fault::Error(400, 160_006, "Maximum number of active threads reached"), "Close some"),
        (Fault::Error(501, 0, "Not Implemented"), "HTTP 501"),
    ] {
        host.discord.keep_failing(Some(("/threads", fault)));
        let exit = rehearse(&host, channel).await;
        exit.is(
            1,
            &["4002", "Error while decoding payload", "POST /channels/{id}/messages/{id}/threads", named],
        );
        exit.lacks("WebSockets").lacks("Create Public Threads").lacks("network");
    }

    host.discord.fail_next("GET /oauth2", Fault::Error(404, 0, "404: Not Found"));
    host.run(&["check"]).exit().await.is(2, &["GET /oauth2/applications/@me", "404"]);
}
