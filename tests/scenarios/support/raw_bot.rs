//! A bot with no library and no manners, for finding out what the stand-in lets through.

use battleship_bot::testing::StandIn;
use futures_util::{SinkExt, StreamExt};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::soon;

pub struct RawBot {
    pub discord: StandIn,
    pub application: String,
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
}

impl RawBot {
    /// Connected, and past Hello.
    pub async fn connect(discord: &StandIn) -> Self {
        let (socket, _) =
            tokio_tungstenite::connect_async(format!("ws://{}/gateway", discord.address())).await.unwrap();
        let mut bot = Self { discord: discord.clone(), application: String::new(), socket };
        assert_eq!(bot.frame().await["op"], 10);
        bot
    }

    /// Identified with the DM intent, and with these commands registered.
    pub async fn ready(discord: &StandIn, commands: Value) -> Self {
        let mut bot = Self::connect(discord).await;
        bot.send(json!({ "op": 2, "d": { "token": discord.token(), "intents": 1 << 12 } })).await;
        bot.event("READY").await["application"]["id"].as_str().unwrap().clone_into(&mut bot.application);
        assert_eq!(
            bot.call(Method::PUT, &format!("/applications/{}/commands", bot.application), commands).await.0,
            200
        );
        bot
    }

    pub async fn send(&mut self, frame: Value) {
        self.socket.send(Frame::text(frame.to_string())).await.unwrap();
    }

    /// The next frame. A close comes as `{"close": code}`.
    pub async fn frame(&mut self) -> Value {
        match soon("a frame", self.socket.next()).await.unwrap().unwrap() {
            Frame::Close(close) => json!({ "close": u16::from(close.unwrap().code) }),
            frame => serde_json::from_str(frame.to_text().unwrap()).unwrap(),
        }
    }

    pub async fn event(&mut self, name: &str) -> Value {
        loop {
            let mut frame = self.frame().await;
            if frame["t"] == name {
                return frame["d"].take();
            }
        }
    }

    /// The next interaction, as its callback route and its webhook route.
    pub async fn interaction(&mut self) -> (String, String) {
        let event = self.event("INTERACTION_CREATE").await;
        self.routes(&event)
    }

    pub fn routes(&self, event: &Value) -> (String, String) {
        let (id, token) = (event["id"].as_str().unwrap(), event["token"].as_str().unwrap());
        (format!("/interactions/{id}/{token}/callback"), format!("/webhooks/{}/{token}", self.application))
    }

    pub fn request(&self, method: Method, route: &str) -> RequestBuilder {
        let client = super::http_client().user_agent("DiscordBot (tests, 0)").build().unwrap();
        let url = format!("{}/api/v10{route}", self.discord.url());
        client.request(method, url).header("authorization", format!("Bot {}", self.discord.token()))
    }

    /// The status and the body.
    pub async fn call(&self, method: Method, route: &str, body: Value) -> (u16, Value) {
        let response = self.request(method, route).json(&body).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap_or_default())
    }

    pub async fn post(&self, route: &str, body: Value) -> (u16, Value) {
        self.call(Method::POST, route, body).await
    }

    /// Sends one file, named `chart.png`, with `body`.
    pub async fn upload(&self, method: Method, route: &str, body: Value, bytes: &[u8]) -> (u16, Value) {
        let file = reqwest::multipart::Part::bytes(bytes.to_vec()).file_name("chart.png");
        let form =
            reqwest::multipart::Form::new().text("payload_json", body.to_string()).part("files[0]", file);
        let response = self.request(method, route).multipart(form).send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap_or_default())
    }
}
