//! The other tests mean only as much as the stand-in is strict. These hold it to that.

use std::time::Duration;

use battleship_bot::testing::{Id, Person, StandIn};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::raw_bot::RawBot;

async fn setup() -> (RawBot, Person, Person, Id) {
    let discord = StandIn::start().await.unwrap();
    let bot = RawBot::ready(&discord, json!([{ "name": "ping", "description": "x", "contexts": [0] }])).await;
    (bot, discord.person("ane").unwrap(), discord.person("ben").unwrap(), discord.channel("general").unwrap())
}

fn code((status, body): (u16, Value)) -> (u16, u64) {
    (status, body["code"].as_u64().unwrap_or(0))
}

fn reply(content: &str) -> Value {
    json!({ "type": 4, "data": { "content": content } })
}

#[tokio::test]
async fn the_gateway_closes_on_a_bad_identify_and_paces_good_ones() {
    let discord = StandIn::start().await.unwrap();
    let token = discord.token();
    for (identify, expected) in [
        (json!({ "token": "wrong", "intents": 0 }), json!({ "close": 4004 })),
        (json!({ "token": token, "intents": 1 << 15 }), json!({ "close": 4014 })),
        (json!({ "token": token, "intents": 0, "shard": [2, 2] }), json!({ "close": 4010 })),
        (json!({ "token": token, "intents": 0, "padding": "x".repeat(4096) }), json!({ "close": 4002 })),
    ] {
        let mut bot = RawBot::connect(&discord).await;
        bot.send(json!({ "op": 2, "d": identify })).await;
        assert_eq!(bot.frame().await, expected);
    }

    let (mut bot, mut hasty) = (RawBot::connect(&discord).await, RawBot::connect(&discord).await);
    bot.send(json!({ "op": 2, "d": { "token": token, "intents": 1 } })).await;
    assert!(serde_json::from_value::<serenity::all::Guild>(bot.event("GUILD_CREATE").await).is_ok());
    hasty.send(json!({ "op": 2, "d": { "token": token, "intents": 1 } })).await;
    assert_eq!(hasty.frame().await["op"], 9);
    bot.send(json!({ "op": 1, "d": 2 })).await;
    assert_eq!(bot.frame().await["op"], 11);
}

#[tokio::test]
async fn without_its_intent_the_bot_hears_no_channel_text_but_its_own_ephemerals_come_back() {
    let (mut bot, ane, _, general) = setup().await;
    ane.say(general, "B7", None).unwrap();
    ane.run(general, "/ping").unwrap();
    let event = bot.frame().await;
    assert_eq!(event["t"], "INTERACTION_CREATE");

    bot.post(&bot.routes(&event["d"]).0, json!({ "type": 4, "data": { "content": "psst", "flags": 64 } }))
        .await;

    let echo = bot.event("MESSAGE_CREATE").await;
    assert!(echo["content"] == "psst" && echo.get("guild_id").is_none());
    assert!(ane.run(ane.dm(), "/ping").is_err(), "it is registered for servers only");
}

#[tokio::test]
async fn an_interaction_takes_one_timely_answer_of_a_legal_type() {
    let (mut bot, ane, _, general) = setup().await;
    ane.run(general, "/ping").unwrap();
    let (callback, webhook) = bot.interaction().await;
    assert_eq!(code(bot.post(&webhook, json!({ "content": "early" })).await), (404, 10015));
    assert_eq!(
        code(bot.post(&callback, json!({ "type": 7, "data": { "content": "x" } })).await),
        (400, 50035)
    );
    assert_eq!(code(bot.post(&callback, reply(" ")).await), (400, 50006));
    assert_eq!(code(bot.post(&callback, reply("pong")).await), (204, 0));
    assert_eq!(code(bot.post(&callback, reply("pong")).await), (400, 40060));

    ane.run(general, "/ping").unwrap();
    let (late, _) = bot.interaction().await;
    bot.discord.skip(Duration::from_millis(3001));
    assert_eq!(code(bot.post(&late, reply("pong")).await), (404, 10062));
    bot.discord.skip(Duration::from_mins(15));
    assert_eq!(code(bot.post(&webhook, json!({ "content": "stale" })).await), (401, 50027));
    assert_eq!(bot.discord.violations().len(), 7, "the six refusals, and the interaction left unanswered");
}

#[tokio::test]
async fn an_ephemeral_follow_up_to_a_public_defer_is_public_and_pings_no_one() {
    let (mut bot, ane, ben, general) = setup().await;
    ane.run(general, "/ping").unwrap();
    let (callback, webhook) = bot.interaction().await;
    bot.post(&callback, json!({ "type": 5 })).await;

    bot.post(&webhook, json!({ "content": format!("<@{}> secret", ben.id), "flags": 64 })).await;
    bot.post(&webhook, json!({ "content": "truly secret", "flags": 64 })).await;

    let seen = ben.sees(general);
    assert!(seen.len() == 1 && seen[0].content.ends_with("> secret") && seen[0].pinged.is_empty());
    assert_eq!(ane.sees(general).len(), 2);
}

#[tokio::test]
async fn only_allowed_mentions_in_the_content_of_a_new_message_notify() {
    let (bot, ane, ben, general) = setup().await;
    bot.discord.set_bot_permissions(general, u64::MAX);
    let (route, both) = (format!("/channels/{general}/messages"), format!("<@{}> <@{}>", ane.id, ben.id));
    for (body, expected) in [
        (json!({ "content": both }), 2),
        (json!({ "content": "@everyone" }), 3),
        (json!({ "content": both, "allowed_mentions": { "users": [ben.id.to_string()] } }), 1),
        (json!({ "embeds": [{ "description": both }] }), 0),
    ] {
        bot.post(&route, body).await;
        assert_eq!(ane.sees(general).pop().unwrap().pinged.len(), expected);
    }
    let last = ane.sees(general).pop().unwrap().id;
    bot.call(Method::PATCH, &format!("{route}/{last}"), json!({ "content": both })).await;
    assert!(ane.sees(general).pop().is_some_and(|edited| edited.content == both && edited.pinged.is_empty()));
}

#[tokio::test]
async fn a_closed_dm_opens_and_then_refuses_and_a_channel_wants_its_permissions() {
    let (bot, ane, _, general) = setup().await;
    let (send, hello) = (|channel| format!("/channels/{channel}/messages"), || json!({ "content": "hello" }));
    ane.set_dms_open(false);
    assert_eq!(bot.post("/users/@me/channels", json!({ "recipient_id": ane.id.to_string() })).await.0, 200);
    assert_eq!(code(bot.post(&send(ane.dm()), hello()).await), (403, 50007));

    bot.discord.set_bot_permissions(general, 1 << 10 | 1 << 11);
    assert_eq!(code(bot.upload(Method::POST, &send(general), hello(), b"png").await), (403, 50013));
    bot.discord.set_bot_permissions(general, 1 << 11);
    assert_eq!(code(bot.post(&send(general), hello()).await), (403, 50001));
    assert_eq!(code(bot.post(&send(1), hello()).await), (404, 10003));
}

#[tokio::test]
async fn a_nonce_stops_a_repeat_and_the_sixth_send_in_five_seconds_is_limited() {
    let (bot, ane, _, general) = setup().await;
    let (route, body) = (
        format!("/channels/{general}/messages"),
        json!({ "content": "once", "nonce": "n", "enforce_nonce": true }),
    );
    for _ in 0..5 {
        assert_eq!(bot.post(&route, body.clone()).await.0, 200);
    }
    assert_eq!(ane.sees(general).len(), 1);

    let limited = bot.request(Method::POST, &route).json(&body).send().await.unwrap();

    assert_eq!((limited.status().as_u16(), &limited.headers()["x-ratelimit-remaining"]), (429, &0.into()));
    assert!(
        limited.headers().contains_key("retry-after")
            && limited.json::<Value>().await.unwrap()["retry_after"].is_f64()
    );
}

#[tokio::test]
async fn an_edit_keeps_the_files_that_it_lists_or_all_if_it_lists_none() {
    let (bot, ane, ..) = setup().await;
    let route = format!("/channels/{}/messages", ane.dm());
    let (_, sent) = bot.upload(Method::POST, &route, json!({}), b"old").await;
    let route = format!("{route}/{}", sent["id"].as_str().unwrap());
    let files =
        || ane.sees(ane.dm())[0].attachments.iter().map(|file| file.bytes.to_vec()).collect::<Vec<_>>();

    bot.upload(Method::PATCH, &route, json!({}), b"two").await;
    assert_eq!(files(), [b"old", b"two"]);
    bot.upload(Method::PATCH, &route, json!({ "attachments": [{ "id": 0 }] }), b"new").await;
    assert_eq!(files(), [b"new"]);
}

#[tokio::test]
async fn a_command_list_that_discord_would_refuse_is_refused() {
    let (bot, ..) = setup().await;
    let option =
        |name, required| json!({ "type": 3, "name": name, "description": "x", "required": required });
    for command in [
        json!({ "name": "Ping", "description": "x" }),
        json!({ "name": "ping", "description": "x".repeat(101) }),
        json!({ "name": "ping", "description": "x", "description_localizations": { "eu": "x" } }),
        json!({ "name": "ping", "description": "x", "options": [option("a", false), option("b", true)] }),
    ] {
        let route = format!("/applications/{}/commands", bot.application);
        assert_eq!(code(bot.call(Method::PUT, &route, json!([command])).await), (400, 50035));
    }
}

#[tokio::test]
async fn a_users_install_has_no_channel_routes_and_five_follow_ups() {
    let discord = StandIn::start().await.unwrap();
    let command = json!([{ "name": "ping", "description": "x", "integration_types": [1], "contexts": [2] }]);
    let mut bot = RawBot::ready(&discord, command.clone()).await;
    let chat = discord.channel("friends").unwrap();
    assert!(discord.person("ben").unwrap().run(chat, "/ping").is_err());
    discord.person("ane").unwrap().run(chat, "/ping").unwrap();
    let (callback, webhook) = bot.interaction().await;
    bot.post(&callback, reply("pong")).await;

    for allowed in [true, true, true, true, true, false] {
        discord.skip(Duration::from_secs(2));
        assert_eq!(
            code(bot.post(&webhook, json!({ "content": "x" })).await),
            if allowed { (200, 0) } else { (400, 40094) }
        );
    }
    assert_eq!(
        code(bot.post(&format!("/channels/{chat}/messages"), json!({ "content": "x" })).await),
        (403, 50001)
    );
    discord.disable_user_installs();
    let route = format!("/applications/{}/commands", bot.application);
    assert_eq!(code(bot.call(Method::PUT, &route, command).await), (400, 50035));
}

#[tokio::test]
async fn a_thread_takes_its_messages_id_once_and_only_in_a_text_channel_that_allows_it() {
    let (bot, ane, _, general) = setup().await;
    let open = async |channel, message| {
        code(
            bot.post(&format!("/channels/{channel}/messages/{message}/threads"), json!({ "name": "x" }))
                .await,
        )
    };
    let message = ane.say(general, "hello", None).unwrap();

    assert_eq!([open(general, message).await, open(general, message).await], [(200, 0), (400, 160_004)]);
    assert_eq!(open(message, ane.say(message, "hello", None).unwrap()).await, (400, 50024));
    bot.discord.set_bot_permissions(general, 1 << 10 | 1 << 11);
    assert_eq!(open(general, ane.say(general, "hello", None).unwrap()).await, (403, 50013));
}
