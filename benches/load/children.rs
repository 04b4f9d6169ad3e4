//! The two bots that this program starts as copies of itself.

use battleship_bot::testing::{Clock, Environment, Login, Settings, Store};
use serde_json::{Value, json};
use serenity::all::{ClientBuilder, Context, EventHandler, GatewayIntents, HttpBuilder, Interaction, Ready};

fn variable(name: &str) -> String {
    std::env::var(name).unwrap()
}

/// It answers every `/fire` with the same message.
struct Floor(Value);

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, context: Context, _: Ready) {
        let target = json!({ "name": "target", "description": "A cell", "type": 3, "required": true });
        let fire = json!([{ "name": "fire", "description": "Fire", "options": [target] }]);
        context.http.create_global_commands(&fire).await.unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        context
            .http
            .create_interaction_response(interaction.id(), interaction.token(), &self.0, Vec::new())
            .await
            .unwrap();
    }
}

pub async fn floor() {
    let http = HttpBuilder::new(variable("DISCORD_TOKEN"))
        .client(reqwest::Client::builder().no_proxy().build().unwrap())
        .proxy(variable("BATTLESHIP_API_URL"))
        .ratelimiter_disabled(true)
        .build();
    let gateway = http.get_bot_gateway().await.unwrap().url;
    let answer = Floor(serde_json::from_str(&variable("FLOOR_ANSWER")).unwrap());
    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(answer).await.unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}

/// The bot's own code, as the binary cannot be given a client that takes the proxy for Discord.
pub async fn with_the_limiter_on() {
    let environment: Environment =
        std::env::vars().filter(|(name, _)| name != "BATTLESHIP_API_URL").collect();
    let settings = Settings::load(None, &environment).unwrap();
    let store = Store::open(&settings.database, Clock::new()).await.unwrap();
    let client =
        crate::tls_proxy::client(variable("TLS_PROXY").parse().unwrap(), &variable("TLS_PROXY_CERTIFICATE"));
    let login = Login::with_client(settings, variable("DISCORD_TOKEN").into(), client).await.unwrap();
    login.start(store).await.unwrap().until(std::future::pending()).await.unwrap();
}
