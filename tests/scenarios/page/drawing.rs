//! The page draws whatever a bot may send, so a scripted one sends it all.

use battleship_bot::testing::StandIn;
use fantoccini::key::Key;
use reqwest::Method;
use serde_json::json;
use tokio::net::TcpListener;

use super::browser::{Browser, Screen};
use crate::support::poll;
use crate::support::raw_bot::RawBot;

const PICTURE: &[u8] = include_bytes!("../../../docs/sandbox.png");

/// With the route for sending to `#general`.
async fn setup(test: &str) -> Option<(Browser, RawBot, String)> {
    let browser = Browser::launch(Screen::Desktop, test).await?;
    let discord = StandIn::with_page(TcpListener::bind("127.0.0.1:0").await.unwrap()).unwrap();
    let general = discord.channel("general").unwrap();
    discord.set_bot_permissions(general, u64::MAX);
    let options = json!([
        { "type": 4, "name": "sides", "description": "How many", "min_value": 2, "max_value": 20 },
        { "type": 5, "name": "loud", "description": "Whether to shout" },
    ]);
    let bot =
        RawBot::ready(&discord, json!([{ "name": "roll", "description": "Roll a die", "options": options }]))
            .await;
    browser.open(&discord.url()).await;
    Some((browser, bot, format!("/channels/{general}/messages")))
}

#[tokio::test]
async fn messages_are_drawn_edited_and_deleted_live_and_text_stays_text() {
    let Some((browser, bot, general)) = setup("drawing messages in the browser").await else { return };
    let (ane, ben_id) = (browser.pane("Ane").await, bot.discord.person("ben").unwrap().id);
    let html = "<img src=x onerror=alert(1)><b id=injected>";
    bot.discord.person("cleo").unwrap().rename(html);

    let content = format!(
        "## Title\n**bold *both*** __under__ ~~gone~~ ||secret|| `a**b` \\*plain\\* {html}\n> quote\n- item\n\
         <@{ben_id}> <t:0:D> [bad](javascript:alert(1)) [good](https://example.com/) <https://example.org/bare>\n```\nA  B\n```\n-# small"
    );
    let (_, sent) = bot.post(&general, json!({ "content": content })).await;
    for (selector, text) in [
        (".h2", "Title"),
        ("strong em", "both"),
        ("u", "under"),
        ("s", "gone"),
        (".spoiler", "secret"),
        ("code", "a**b"),
        (".line", &format!("*plain* {html}")),
        ("blockquote", "quote"),
        (".item", "item"),
        (".mention", "@Ben"),
        (".prose time", "19"),
        ("a[href='https://example.com/']", "good"),
        ("a[href='https://example.org/bare']", "example.org"),
        ("pre", "A  B"),
        (".subtext", "small"),
    ] {
        ane.find(selector, text).await;
    }
    browser.pane("Cleo").await.sends(html).await.find("header b", html).await;
    assert_eq!(browser.count("#injected, img, a[href^='javascript']").await, 0);
    assert_eq!((browser.count("#ben .pinged").await, browser.count(".pinged").await), (1, 1));

    let embed = json!({
        "title": "Report", "description": "**So** far", "color": 0x00_80_ff, "footer": { "text": html },
        "fields": [{ "name": "Hits", "value": "3", "inline": true }], "image": { "url": "attachment://chart.png" },
    });
    let body = json!({ "embeds": [embed], "attachments": [{ "id": 0, "description": "A chart" }] });
    bot.upload(Method::POST, &general, body, PICTURE).await;
    ane.find(".embed .field", "Hits").await;
    let width = "return document.querySelector('.embed img[alt=\"A chart\"]').naturalWidth";
    poll("the picture", async || browser.run(width, &[]).await.as_u64().filter(|&width| width > 0)).await;
    assert_eq!(browser.count("#ane img, #injected").await, 1);
    browser.look("every-kind-of-content").await;

    let route = format!("{general}/{}", sent["id"].as_str().unwrap());
    bot.call(Method::PATCH, &route, json!({ "content": format!("many {} dropped", "🟦".repeat(250)) })).await;
    assert!(!ane.find(".message", "many").await.text().await.unwrap().contains("dropped"));
    assert_eq!(browser.count("#ane .emoji").await, 199);
    assert_eq!(ane.find(".emoji", "").await.rectangle().await.unwrap().2.round().to_string(), "22");
    bot.request(Method::DELETE, &route).send().await.unwrap();
    poll("the deletion", async || (browser.count(".emoji").await == 0).then_some(())).await;
}

#[tokio::test]
async fn any_registered_command_is_offered_and_modals_menus_and_defers_work() {
    let Some((browser, mut bot, _)) = setup("commands and modals in the browser").await else { return };
    let ane = browser.pane("Ane").await;
    ane.turns_to("side-table").await.drafts("/").await.clicks("Roll a die").await.clicks("loud:").await;
    ane.clicks("true").await.sends("sides:21").await.find(".problem", "21 is not within 2 to 20").await;
    ane.sends(&Key::Backspace).await;
    let roll = bot.event("INTERACTION_CREATE").await;
    let given =
        json!([{ "name": "loud", "type": 5, "value": true }, { "name": "sides", "type": 4, "value": 2 }]);
    assert_eq!((&roll["data"]["options"], &roll["channel"]["name"]), (&given, &json!("side-table")));

    let input = json!({ "type": 4, "custom_id": "why", "style": 1, "label": "Why?" });
    let modal = json!({ "custom_id": "form", "title": "A form", "components": [{ "type": 1, "components": [input] }] });
    bot.post(&bot.routes(&roll).0, json!({ "type": 9, "data": modal })).await;
    ane.find("dialog label", "Why?").await;
    browser.look("modal").await;
    browser.keys(&format!("for luck{}", Key::Enter)).await;
    let submitted = bot.event("INTERACTION_CREATE").await;
    assert_eq!(submitted["data"]["components"][0]["components"][0]["value"], "for luck");

    let (callback, webhook) = bot.routes(&submitted);
    bot.post(&callback, json!({ "type": 5, "data": { "flags": 64 } })).await;
    ane.sees("is thinking").await;
    let options = ["red", "green", "blue"].map(|name| json!({ "label": name, "value": name }));
    let menu =
        json!({ "type": 3, "custom_id": "m", "placeholder": "Colours", "max_values": 2, "options": options });
    bot.post(&webhook, json!({ "content": "Pick", "components": [{ "type": 1, "components": [menu] }] }))
        .await;
    ane.clicks("Colours").await.clicks("red").await.clicks("blue").await.clicks("Done").await;
    assert_eq!(bot.event("INTERACTION_CREATE").await["data"]["values"], json!(["red", "blue"]));
    ane.find(".problem", "did not answer within 3 seconds").await;

    assert_eq!(browser.count(".message").await, 1, "only Ane has it");
    ane.clicks("Dismiss").await;
    assert_eq!(browser.count(".message").await, 0);
}
