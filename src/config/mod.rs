//! The operator's settings: built-in defaults, then a file, then `.env`, then the environment.

mod environment;
#[cfg(test)]
mod tests;
mod values;

use std::net::{Ipv4Addr, SocketAddr};
use std::num::{NonZeroU16, NonZeroUsize};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

pub use environment::{Environment, SettingError, clean_token, save_token};
use reqwest::Url;
use values::Values;

use crate::matches::TimeLimits;
use crate::store::{Address, Database, Shards};

const SHORT_ADDRESS: &str = "an http:// or https:// address of up to 200 characters";
const DATABASE_URL: &str = "sqlite:// and the path of a file, sqlite::memory: or a postgres:// address with any / ? # in its password percent-encoded";

const USUAL_STORE: &str = "battleship.db";
const LONGEST_CLOCK: Duration = Duration::from_hours(30 * 24);

#[derive(Clone)]
pub struct Settings {
    pub api_url: Option<Url>,
    pub privacy_url: Option<Url>,
    pub support_url: Option<Url>,
    pub database: Database,
    /// Whether `DATABASE_URL` is set, and `database_url` is not.
    pub has_unused_database: bool,
    pub listen: Option<SocketAddr>,
    /// Where a hosting platform that sets `PORT` looks for health checks.
    pub platform_address: Option<SocketAddr>,
    /// Whether the environment names a proxy for reaching the internet.
    pub has_proxy: bool,
    /// `None` is as many as Discord recommends, all in this process.
    pub shards: Option<Shards>,
    pub log_format: LogFormat,
    pub time_limits: TimeLimits,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub matches_per_player: NonZeroUsize,
    pub actions_per_minute: u32,
    pub spectators_per_match: usize,
    pub actions_at_once: NonZeroU16,
}

impl Settings {
    pub fn load(file: Option<&Path>, environment: &Environment) -> Result<Self, SettingError> {
        let mut values = Values::load(file, environment)?;

        let mut clock =
            |key| values.take(key, "a time from 1s to 30d in whole seconds, such as 90s, 10m or 24h", clock);
        let time_limits = TimeLimits {
            blitz: clock("clocks.blitz")?,
            normal: clock("clocks.normal")?,
            daily: clock("clocks.daily")?,
            challenge: clock("clocks.challenge")?,
        };
        let limits = Limits {
            matches_per_player: values.limit("matches_per_player", "a whole number from 1 up")?,
            actions_per_minute: values.limit("actions_per_minute", "a whole number, or 0 for no limit")?,
            spectators_per_match: values.limit("spectators_per_match", "a whole number, or 0 for none")?,
            actions_at_once: values.limit("actions_at_once", "a whole number from 1 to 65535")?,
        };
        let short_address = |text: &str| web_address(text).filter(|_| text.len() <= 200);
        let chosen = values
            .has("database_url")
            .then(|| values.take("database_url", DATABASE_URL, database))
            .transpose()?;
        let listen = values.take("listen", "an address and a port, such as 127.0.0.1:9464", optional)?;
        let proxies = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
        let settings = Self {
            api_url: values.take("api_url", "an http:// or https:// address", web_address)?,
            privacy_url: values.take("privacy_url", SHORT_ADDRESS, short_address)?,
            support_url: values.take("support_url", SHORT_ADDRESS, short_address)?,
            has_unused_database: chosen.is_none() && environment.get("DATABASE_URL").is_some(),
            database: chosen.unwrap_or_else(|| Database::File(USUAL_STORE.into())),
            listen,
            platform_address: platform_address(environment, listen),
            has_proxy: proxies.into_iter().any(|name| environment.get(name).is_some()),
            shards: shards(&mut values)?,
            log_format: values.take("log_format", "text or json", log_format)?,
            time_limits,
            limits,
        };
        values.finish()?;
        if settings.shards.is_some_and(|shards| shards.count() < shards.total)
            && !matches!(settings.database, Database::Postgres(_))
        {
            let why = "shards.first and shards.last leave some shards to other replicas, so database_url must be a postgres:// address that they share.";
            return Err(SettingError(why.to_owned()));
        }
        Ok(settings)
    }

    /// `DATABASE_URL` is never used unasked, as it may be another program's.
    pub fn warning(&self) -> Option<&'static str> {
        self.has_unused_database.then_some(
            "DATABASE_URL is set, but matches are kept in the local file battleship.db, which a deploy may erase. To keep \
             them in that database, set BATTLESHIP_DATABASE_URL=$DATABASE_URL. To keep the file, set \
             BATTLESHIP_DATABASE_URL=sqlite://battleship.db.",
        )
    }
}

/// An operator who has kept `listen` to one interface gets no other port. The image's is on all of them.
fn platform_address(environment: &Environment, listen: Option<SocketAddr>) -> Option<SocketAddr> {
    let port = environment.get("PORT")?.parse().ok()?;
    let is_wanted = listen.is_none_or(|listen| listen.ip().is_unspecified() && listen.port() != port);
    is_wanted.then(|| (Ipv4Addr::UNSPECIFIED, port).into())
}

fn shards(values: &mut Values) -> Result<Option<Shards>, SettingError> {
    let mut number = |key| values.take(key, "a whole number", optional::<u16>);
    let (total, first, last) =
        match (number("shards.total")?, number("shards.first")?, number("shards.last")?) {
            (None, None, None) => return Ok(None),
            (total, first, last) => (total.unwrap_or(0), first.unwrap_or(0), last),
        };
    let last = last.unwrap_or(total.saturating_sub(1));
    if first > last || last >= total {
        return Err(SettingError("shards.total must be 1 or more, and shards.first to shards.last a range from 0 to one less than that.".to_owned()));
    }
    Ok(Some(Shards { first: first.into(), last: last.into(), total: total.into() }))
}

#[expect(clippy::option_option, reason = "the outer is validity, the inner is the setting")]
fn optional<T: FromStr>(text: &str) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) }
}

fn clock(text: &str) -> Option<Duration> {
    let is_sane =
        |span: &Duration| (Duration::from_secs(1)..=LONGEST_CLOCK).contains(span) && span.subsec_nanos() == 0;
    humantime::parse_duration(text).ok().filter(is_sane)
}

#[expect(clippy::option_option, reason = "the outer is validity, the inner is the setting")]
fn web_address(text: &str) -> Option<Option<Url>> {
    optional::<Url>(text).filter(|url| url.iter().all(|url| matches!(url.scheme(), "http" | "https")))
}

/// Parses `database_url`. Options after a `?` are refused, not taken as part of the file's name.
fn database(text: &str) -> Option<Database> {
    let Some(rest) = text.strip_prefix("sqlite:") else { return Address::new(text).map(Database::Postgres) };
    match rest.strip_prefix("//").unwrap_or(rest) {
        ":memory:" => Some(Database::Memory),
        path if path.is_empty() || path.contains('?') || path.starts_with([':', '~']) => None,
        path => Some(Database::File(path.into())),
    }
}

fn log_format(text: &str) -> Option<LogFormat> {
    match text.to_lowercase().as_str() {
        "text" => Some(LogFormat::Text),
        "json" => Some(LogFormat::Json),
        _ => None,
    }
}
