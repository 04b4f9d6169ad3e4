//! The floors: a bare serenity bot with no game, which sends bodies that the real bot once sent.

use battleship_bot::testing::Exchange;
use dashmap::DashMap;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{
    ChannelId, ClientBuilder, CommandInteraction, ComponentInteraction, Context, EventHandler,
    GatewayIntents, Http, HttpBuilder, Interaction, MessageId, Ready, Result, UserId,
};

use crate::variable;

/// The bodies of one shot's requests.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bodies {
    /// The answer to `/fire`, or else to each of the two taps.
    answers: Vec<Value>,
    /// The opponent's console. With none, it sends only answers.
    console: Option<Value>,
    /// The public grid, after a tapped shot.
    grid: Option<Value>,
}

impl Bodies {
    pub fn of(shot: &[Exchange]) -> Self {
        let mut bodies = Self::default();
        for Exchange { route, mut body, .. } in shot.iter().filter(|it| it.method == "POST").cloned() {
            if route.ends_with("/callback") {
                bodies.answers.push(body);
            } else if route.starts_with("/webhooks") {
                bodies.console = Some(body);
            } else {
                // The same nonce would give back the first message.
                body["enforce_nonce"] = false.into();
                bodies.grid = Some(body);
            }
        }
        bodies
    }

    pub fn answers_only(self) -> Self {
        Self { answers: self.answers, ..Self::default() }
    }
}

#[derive(Clone)]
struct Seat {
    user: UserId,
    /// That of their last interaction.
    token: String,
    /// Their console, if a follow-up has sent it. If not, it is that interaction's answer.
    console: Option<MessageId>,
}

struct Floor {
    bodies: Bodies,
    seats: DashMap<ChannelId, Vec<Seat>>,
}

impl Floor {
    /// Gives a player's seat as it was, and their opponent's.
    fn sit(&self, channel: ChannelId, seat: Seat) -> [Option<Seat>; 2] {
        let mut seats = self.seats.entry(channel).or_default();
        let old = seats.extract_if(.., |old| old.user == seat.user).next();
        let opponent = seats.first().cloned();
        seats.push(seat);
        [old, opponent]
    }

    /// Answers, sends the opponent a console, and removes the shooter's.
    async fn typed(&self, http: &Http, command: CommandInteraction) -> Result<()> {
        let CommandInteraction { id, token, channel_id, user, .. } = command;
        let answer = http.create_interaction_response(id, &token, &self.bodies.answers[0], Vec::new());
        let Some(console) = &self.bodies.console else { return answer.await };
        let [own, opponent] =
            self.sit(channel_id, Seat { user: user.id, token: token.clone(), console: None });
        answer.await?;
        if let Some(opponent) = opponent {
            let sent = http.create_followup_message(&opponent.token, console, Vec::new()).await?;
            self.sit(channel_id, Seat { console: Some(sent.id), ..opponent });
        }
        match own {
            Some(Seat { token, console: Some(console), .. }) => {
                http.delete_followup_message(&token, console).await
            }
            _ => Ok(()),
        }
    }

    async fn open_console(&self, http: &Http, command: CommandInteraction) -> Result<()> {
        let CommandInteraction { id, token, channel_id, user, .. } = command;
        self.sit(channel_id, Seat { user: user.id, token: token.clone(), console: None });
        let mut console = self.bodies.answers[0]["data"].clone();
        console["flags"] = 64.into();
        http.create_interaction_response(id, &token, &json!({ "type": 4, "data": console }), Vec::new()).await
    }

    /// Answers. After the tap that fires, it posts the grid, and replaces the opponent's console.
    async fn tapped(&self, http: &Http, tap: ComponentInteraction) -> Result<()> {
        let ComponentInteraction { id, token, channel_id, user, data, .. } = tap;
        let (Bodies { answers, console, grid }, fires) = (&self.bodies, data.custom_id.starts_with("shoot:"));
        http.create_interaction_response(id, &token, &answers[usize::from(fires)], Vec::new()).await?;
        if fires && let (Some(console), Some(grid)) = (console, grid) {
            let [_, opponent] = self.sit(channel_id, Seat { user: user.id, token, console: None });
            let token = opponent.unwrap().token;
            http.send_message(channel_id, Vec::new(), grid).await?;
            http.create_followup_message(&token, console, Vec::new()).await?;
            http.delete_original_interaction_response(&token).await?;
        }
        Ok(())
    }
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, context: Context, _: Ready) {
        let target = json!({ "name": "target", "description": "A cell", "type": 3, "required": true });
        let commands = json!([
            { "name": "fire", "description": "Fire", "options": [target] },
            { "name": "console", "description": "Open a console" },
        ]);
        context.http.create_global_commands(&commands).await.unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let http = context.http;
        let outcome = match interaction {
            Interaction::Command(command) if command.data.name == "fire" => self.typed(&http, command).await,
            Interaction::Command(command) => self.open_console(&http, command).await,
            Interaction::Component(tap) => self.tapped(&http, tap).await,
            _ => Ok(()),
        };
        outcome.unwrap();
    }
}

pub async fn run() {
    let http = HttpBuilder::new(variable("DISCORD_TOKEN"))
        .client(reqwest::Client::builder().no_proxy().build().unwrap())
        .proxy(variable("BATTLESHIP_API_URL"))
        .ratelimiter_disabled(true)
        .build();
    let gateway = http.get_bot_gateway().await.unwrap().url;
    let floor =
        Floor { bodies: serde_json::from_str(&variable("FLOOR_BODIES")).unwrap(), seats: DashMap::new() };
    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(floor).await.unwrap();
    *client.ws_url.lock().await = gateway;
    client.start().await.unwrap();
}
