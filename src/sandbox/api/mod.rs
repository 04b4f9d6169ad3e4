//! The REST API: reading a request, its common checks, and its routes.

mod channels;
mod commands;
mod compose;
mod interactions;
pub mod limits;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::sandbox::StandIn;
use crate::sandbox::model::{
    ApiError, ApiRequest, BOT, Exchange, Fault, IDENTIFIES_A_DAY, Id, Interaction, Outcome, Upload, World,
    wire,
};

pub const REQUEST_BYTES: usize = 25 << 20;

pub async fn serve(State(stand_in): State<StandIn>, http: Request) -> Response {
    let wants_response = http.uri().query().unwrap_or("").split('&').any(|pair| pair == "with_response=true");
    let mut request = ApiRequest {
        method: http.method().to_string(),
        route: http.uri().path().trim_start_matches("/api/v10").to_owned(),
        headers: http.headers().clone(),
        wants_response,
        ..ApiRequest::default()
    };
    let read = request.read_body(http).await;
    let uploaded = request.uploads.iter().map(|upload| upload.bytes.len()).sum::<usize>();
    let delay = stand_in.read().upload_time_a_kilobyte * u32::try_from(uploaded / 1000).unwrap_or(u32::MAX);
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    request.fault =
        stand_in.change(|world| world.fault_for(&format!("{} {}", request.method, request.route)));
    if request.fault == Some(Fault::NoResponse) {
        return std::future::pending().await;
    }
    let fault = request.fault;
    let response = stand_in.change(|world| {
        let date = httpdate::fmt_http_date(std::time::UNIX_EPOCH + world.now());
        let mut headers: HeaderMap =
            date.parse().into_iter().map(|date| (axum::http::header::DATE, date)).collect();
        let (status, body) = match read.and_then(|()| world.handle(&request, &mut headers)) {
            Ok(Value::Null) => (StatusCode::NO_CONTENT, None),
            Ok(body) => (StatusCode::OK, Some(body)),
            Err(error) => {
                // A bot whose response was lost can learn that its answer counted only by answering again.
                let was_lost = |earlier: &Exchange| earlier.route == request.route && earlier.status == 504;
                let had_to_ask = error.body["code"] == 40060 && world.exchanges.iter().any(was_lost);
                let had_to_look = error.body["code"] == 10015 && world.looks_for_a_doubtful_answer(&request);
                let is_planted = matches!(request.fault, Some(Fault::Malformed | Fault::Error(..)));
                // Nor can it know that a token has lapsed early, but from the error.
                let has_lapsed = |it: &Interaction| it.has_lapsed && request.route.contains(&it.token);
                let could_not_know = error.body["code"] == 50027 && world.interactions.iter().any(has_lapsed);
                if error.is_the_bots_fault() && !(had_to_ask || had_to_look || could_not_know || is_planted) {
                    world.violations.push(format!("{} {} got {}", request.method, request.route, error.body));
                }
                (error.status, Some(error.body))
            }
        };
        let ApiRequest { method, route, body: sent, .. } = request;
        world.exchanges.push(Exchange { method, route, body: sent, status: status.as_u16() });
        match body {
            Some(body) => (status, headers, Json(body)).into_response(),
            None => (status, headers).into_response(),
        }
    });
    if let Some(Fault::SlowResponse(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    response
}

impl ApiRequest {
    fn header(&self, name: &str) -> &str {
        self.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("")
    }

    async fn read_body(&mut self, request: Request) -> Result<(), ApiError> {
        let parse = |bytes: &[u8]| {
            serde_json::from_slice(bytes).map_err(|_| ApiError::new(400, 50109, "Invalid JSON"))
        };
        let too_large = || ApiError::new(413, 40005, "Request entity too large");
        if self.header("content-type").starts_with("multipart/form-data") {
            let mut form = Multipart::from_request(request, &())
                .await
                .map_err(|_| ApiError::invalid("files", "bad form"))?;
            while let Some(part) = form.next_field().await.map_err(|_| too_large())? {
                let (name, filename) =
                    (part.name().unwrap_or("").to_owned(), part.file_name().unwrap_or("").to_owned());
                let bytes = part.bytes().await.map_err(|_| too_large())?;
                match name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')) {
                    Some(index) => self.uploads.push(Upload { index: index.to_owned(), filename, bytes }),
                    None if name == "payload_json" => self.body = parse(&bytes)?,
                    None => return Err(ApiError::invalid(&name, "unknown part")),
                }
            }
            return Ok(());
        }
        let bytes = Bytes::from_request(request, &()).await.map_err(|_| too_large())?;
        if !bytes.is_empty() {
            if !self.header("content-type").starts_with("application/json") {
                return Err(ApiError::invalid("content-type", "must be application/json"));
            }
            self.body = parse(&bytes)?;
        }
        Ok(())
    }
}

impl World {
    fn fault_for(&mut self, line: &str) -> Option<Fault> {
        let outage =
            self.outage.as_ref().filter(|(pattern, _)| line.contains(pattern)).map(|&(_, fault)| fault);
        outage.or_else(|| {
            Some(self.faults.remove(self.faults.iter().position(|(pattern, _)| line.contains(pattern))?).1)
        })
    }

    /// Whether this asks for an answer that the bot cannot know the fate of: time is up, or its callback got a 5xx.
    fn looks_for_a_doubtful_answer(&self, request: &ApiRequest) -> bool {
        let is_in_doubt = |it: &Interaction| {
            let has_failed = |earlier: &Exchange| earlier.status >= 500 && earlier.route.contains(&it.token);
            it.is_overdue(self.now()) || self.exchanges.iter().any(has_failed)
        };
        request.method == "GET"
            && request.route.ends_with("/@original")
            && self.interactions.iter().any(|it| request.route.contains(&it.token) && is_in_doubt(it))
    }

    fn handle(&mut self, request: &ApiRequest, headers: &mut HeaderMap) -> Outcome {
        if !request.header("user-agent").starts_with("DiscordBot (") {
            return Err(ApiError::new(403, 40333, "A DiscordBot User-Agent is required"));
        }
        let path: Vec<_> = request.route.split('/').skip(1).collect();
        let needs_token = !matches!(path[..], ["gateway"] | ["interactions" | "webhooks", ..]);
        if needs_token && request.header("authorization") != format!("Bot {}", self.token) {
            return Err(ApiError::new(401, 0, "401: Unauthorized"));
        }
        if request.fault == Some(Fault::ServerError) {
            return Err(ApiError::new(502, 0, "Bad gateway"));
        }
        if request.fault == Some(Fault::Refused) {
            return Err(ApiError::new(403, 50013, "Missing Permissions"));
        }
        if let Some(Fault::Error(status, code, message)) = request.fault {
            return Err(ApiError::new(status, code, message));
        }
        if request.fault == Some(Fault::Malformed) {
            let body = request.body.get("data").unwrap_or(&request.body);
            return Err(ApiError::invalid("content", &format!("Value {} is not allowed.", body["content"])));
        }
        let now = self.now();
        self.buckets.admit(request, &path, now, headers)?;
        let outcome = self.route(request, &path);
        if request.fault == Some(Fault::LostResponse) {
            return outcome.and(Err(ApiError::new(504, 0, "Gateway time-out")));
        }
        outcome
    }

    fn route(&mut self, request: &ApiRequest, path: &[&str]) -> Outcome {
        let id = |text: &str| text.parse::<Id>().map_err(|_| ApiError::invalid("id", "not a snowflake"));
        let ours = |application: &str| application == BOT.to_string();
        match (request.method.as_str(), path) {
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url() })),
            ("GET", ["gateway", "bot"]) => Ok(json!({
                "url": self.gateway_url(), "shards": self.recommended_shards,
                "session_start_limit": {
                    "total": IDENTIFIES_A_DAY, "remaining": IDENTIFIES_A_DAY.saturating_sub(self.identifies.len()),
                    "reset_after": 86_400_000, "max_concurrency": 1,
                },
            })),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(wire::application(self)),
            ("PUT", ["applications", application, "commands"]) if ours(application) => {
                self.overwrite_commands(&request.body)
            }
            ("GET", ["applications", application, "commands"]) if ours(application) => {
                Ok(json!(self.commands))
            }
            ("GET", ["users", "@me", "guilds"]) => {
                let guild = |id: &Id| json!({ "id": id.to_string(), "name": "Harbour" });
                Ok(self.joined.iter().take(200).map(guild).collect())
            }
            ("GET", ["guilds", guild]) => self.get_guild(id(guild)?),
            ("GET", ["guilds", guild, "channels"]) => Ok(self.get_guild(id(guild)?)?["channels"].take()),
            (method @ ("PUT" | "DELETE"), ["guilds", guild, "members", user, "roles", role]) => {
                self.set_role((id(guild)?, id(user)?, id(role)?), method == "PUT")
            }
            ("GET", ["guilds", guild, "members", user]) => self.get_member(id(guild)?, id(user)?),
            ("GET", ["channels", channel]) => Ok(wire::channel(self, self.reachable(id(channel)?)?)),
            ("GET", ["channels", channel, "messages", message]) => {
                self.get_message(id(channel)?, id(message)?)
            }
            ("GET", ["users", "@me"]) => Ok(wire::user_by_id(self, BOT)),
            ("PATCH", ["channels", thread]) => self.edit_thread(id(thread)?, &request.body),
            ("POST", ["users", "@me", "channels"]) => self.open_dm(&request.body),
            ("POST", ["channels", channel, "messages"]) => self.post(id(channel)?, request),
            ("POST", ["channels", channel, "messages", message, "threads"]) => {
                self.open_thread(id(channel)?, id(message)?, &request.body)
            }
            ("PATCH" | "DELETE", ["channels", channel, "messages", message]) => {
                self.check_own_message(id(channel)?, id(message)?, request)?;
                self.edit_or_delete(id(message)?, request)
            }
            ("POST", ["interactions", interaction, token, "callback"]) => {
                self.callback(id(interaction)?, token, request)
            }
            ("POST", ["webhooks", application, token]) if ours(application) => self.follow_up(token, request),
            ("GET", ["webhooks", application, token, "messages", which]) if ours(application) => {
                let message = self.messages.get(&self.answer_by_token(token, which)?);
                Ok(wire::message(self, message.ok_or_else(compose::unknown_message)?))
            }
            ("PATCH" | "DELETE", ["webhooks", application, token, "messages", which])
                if ours(application) =>
            {
                let message = self.answer_by_token(token, which)?;
                self.edit_or_delete(message, request)
            }
            _ => Err(ApiError::new(404, 0, "404: Not Found")),
        }
    }
}
