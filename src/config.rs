//! The operator's settings: built-in defaults, then a file, then `.env`, then the environment.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use config::{Config, File, FileFormat, ValueKind};
use reqwest::Url;
use secrecy::SecretString;

use crate::matches::Clocks;
use crate::store::Database;

const DEFAULTS: &str = include_str!("../config/default.toml");
const PREFIX: &str = "BATTLESHIP_";
const LONGEST_CLOCK: Duration = Duration::from_hours(30 * 24);

/// One line that names the setting and the fix. It never quotes anything that could be the token.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(String);

#[derive(Clone)]
pub struct Settings {
    pub api_url: Option<Url>,
    pub database: Database,
    pub log_format: LogFormat,
    pub clocks: Clocks,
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
}

/// Environment variables, with those of `.env` beneath them.
#[derive(Default)]
pub struct Environment(HashMap<String, String>);

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Environment {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl Environment {
    pub fn load() -> Result<Self, SettingError> {
        let file = if Path::new(".env").exists() { read(Path::new(".env"), ".env")? } else { String::new() };
        // The parser's own message quotes the line, which may be the token's.
        let from_file: Vec<_> =
            dotenvy::from_read_iter(file.as_bytes()).collect::<Result<_, _>>().map_err(|_| {
                SettingError(
                    ".env has a line that is not NAME=value. Put quotes around a value that has spaces."
                        .to_owned(),
                )
            })?;
        let from_process = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned()));
        Ok(from_file.into_iter().chain(from_process).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn token(&self) -> Result<SecretString, SettingError> {
        let fail = |text: &str| Err(SettingError(text.to_owned()));
        let pasted = match (self.get("DISCORD_TOKEN"), self.get("DISCORD_TOKEN_FILE")) {
            (Some(token), None) => token.to_owned(),
            // Its value is not quoted, in case it is the token itself.
            (None, Some(file)) => read(Path::new(file), "the file that DISCORD_TOKEN_FILE names")?,
            (Some(_), Some(_)) => {
                return fail("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Unset one of them.");
            }
            (None, None) => return fail(NO_TOKEN),
        };
        let padding = |c: char| c.is_whitespace() || c == '"' || c == '\'';
        let token = pasted.trim_matches(padding);
        let token = token.strip_prefix("Bot ").unwrap_or(token).trim_matches(padding);
        if token.is_empty() || !token.chars().all(|c| c.is_ascii_graphic()) {
            return fail(
                "The token is empty, or has spaces or odd characters in it. Copy it again from the Developer Portal.",
            );
        }
        Ok(token.into())
    }
}

const NO_TOKEN: &str = "No token. Create a bot at https://discord.com/developers/applications and put its token in \
    DISCORD_TOKEN. To try the game with none, run `battleship-bot sandbox`.";

fn read(path: &Path, called: &str) -> Result<String, SettingError> {
    let text = std::fs::read_to_string(path)
        .map_err(|error| SettingError(format!("Cannot read {called}: {error}.")))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

impl Settings {
    pub fn load(file: Option<&Path>, environment: &Environment) -> Result<Self, SettingError> {
        let mut values = Values::default();
        values.add_toml(DEFAULTS, "the built-in settings")?;
        if let Some(file) = file {
            let name = file.display().to_string();
            values.add_toml(&read(file, &name)?, &name)?;
        }
        values.add_environment(environment);

        let mut clock =
            |key| values.take(key, "a time from 1s to 30d in whole seconds, such as 90s, 10m or 24h", clock);
        let clocks = Clocks {
            blitz: clock("clocks.blitz")?,
            normal: clock("clocks.normal")?,
            daily: clock("clocks.daily")?,
            challenge: clock("clocks.challenge")?,
        };
        let settings = Self {
            api_url: values.take("api_url", "an http:// or https:// address", api_url)?,
            database: values.take(
                "database_url",
                "sqlite:// and the path of a file, or sqlite::memory:",
                database,
            )?,
            log_format: values.take("log_format", "text or json", log_format)?,
            clocks,
            limits: Limits {
                matches_per_player: values.take(
                    "limits.matches_per_player",
                    "a whole number from 1 up",
                    |text| text.parse().ok(),
                )?,
                actions_per_minute: values.take(
                    "limits.actions_per_minute",
                    "a whole number, or 0 for no limit",
                    |text| text.parse().ok(),
                )?,
            },
        };
        values.finish()?;
        Ok(settings)
    }
}

fn clock(text: &str) -> Option<Duration> {
    let is_sane =
        |span: &Duration| (Duration::from_secs(1)..=LONGEST_CLOCK).contains(span) && span.subsec_nanos() == 0;
    humantime::parse_duration(text).ok().filter(is_sane)
}

#[expect(clippy::option_option, reason = "the outer is validity, the inner is the setting")]
fn api_url(text: &str) -> Option<Option<Url>> {
    if text.is_empty() {
        return Some(None);
    }
    Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https")).map(Some)
}

/// Options after a `?` are refused, not taken as part of the file's name.
fn database(text: &str) -> Option<Database> {
    let rest = text.strip_prefix("sqlite:")?;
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

/// Every setting as text, by dotted key, with the name that the operator gave it by.
#[derive(Default)]
struct Values(HashMap<String, Value>);

#[derive(Default)]
struct Value {
    text: String,
    named: String,
}

impl Values {
    fn add_toml(&mut self, toml: &str, source: &str) -> Result<(), SettingError> {
        let parsed = Config::builder().add_source(File::from_str(toml, FileFormat::Toml)).build().map_err(|error| {
            // Later lines of the parser's message quote the file.
            let error = error.to_string();
            let (place, cause) = (error.lines().next().unwrap_or(""), error.lines().last().unwrap_or(""));
            SettingError(format!("{source} is not valid TOML ({place}: {cause}). Text values need quotes, like normal = \"10m\"."))
        })?;
        self.add_value("", parsed.cache, source);
        Ok(())
    }

    fn add_value(&mut self, key: &str, value: config::Value, source: &str) {
        if let ValueKind::Table(table) = value.kind {
            for (name, inner) in table {
                self.add_value(format!("{key}.{name}").trim_start_matches('.'), inner, source);
            }
        } else {
            self.0.insert(
                key.to_owned(),
                Value { text: value.to_string(), named: format!("{key} in {source}") },
            );
        }
    }

    fn add_environment(&mut self, environment: &Environment) {
        for name in environment.0.keys() {
            if let (Some(key), Some(text)) = (name.strip_prefix(PREFIX), environment.get(name)) {
                self.0.insert(
                    key.to_lowercase().replace("__", "."),
                    Value { text: text.to_owned(), named: name.clone() },
                );
            }
        }
    }

    fn take<T>(
        &mut self,
        key: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, SettingError> {
        let Value { text, named } = self.0.remove(key).unwrap_or_default();
        parse(text.trim()).ok_or_else(|| SettingError(format!("{named} must be {expected}.")))
    }

    fn finish(self) -> Result<(), SettingError> {
        let Some((key, Value { named, .. })) = self.0.into_iter().min_by(|one, other| one.0.cmp(&other.0))
        else {
            return Ok(());
        };
        let fix = if key.contains("token") {
            "The token goes in DISCORD_TOKEN, never in the settings"
        } else {
            "Check its spelling against config/default.toml"
        };
        Err(SettingError(format!("{named} is not a setting. {fix}.")))
    }
}

#[cfg(test)]
mod tests {
    use secrecy::ExposeSecret;

    use super::*;

    fn load(toml: &str, environment: &[(&str, &str)]) -> Result<Settings, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, toml).unwrap();
        Settings::load(Some(file.path()), &environment.iter().copied().collect())
            .map_err(|error| error.to_string())
    }

    #[test]
    fn the_environment_beats_the_file_and_the_file_the_defaults() {
        let toml = "[clocks]\nblitz = \"30s\"\nnormal = \"5m\"";
        let settings = load(toml, &[("BATTLESHIP_CLOCKS__NORMAL", "2m")]).unwrap();
        let Clocks { blitz, normal, daily, challenge } = settings.clocks;
        assert_eq!([blitz, normal, daily, challenge].map(|span| span.as_secs()), [30, 120, 86_400, 600]);
        assert_eq!((settings.limits.matches_per_player.get(), settings.limits.actions_per_minute), (20, 240));
        assert_eq!((settings.api_url, settings.log_format), (None, LogFormat::Text));
    }

    #[test]
    fn a_bad_setting_is_named_in_one_line_that_quotes_no_value() {
        for (toml, environment, named) in [
            ("[clocks]\nblitzz = \"1m\"", None, "clocks.blitzz in "),
            ("[clocks]\nblitz = 60", None, "clocks.blitz in "),
            ("clocks = \"s3cret\"", None, "clocks in "),
            ("token = \"s3cret\"", None, "DISCORD_TOKEN"),
            ("\ntoken = s3cret", None, "line 2"),
            ("", Some(("BATTLESHIP_CLOCKS_NORMAL", "1m")), "BATTLESHIP_CLOCKS_NORMAL is not a setting"),
            ("", Some(("BATTLESHIP_CLOCKS__NORMAL", "10M")), "BATTLESHIP_CLOCKS__NORMAL must be"),
            ("", Some(("BATTLESHIP_LIMITS__MATCHES_PER_PLAYER", "0")), "from 1 up"),
            ("", Some(("BATTLESHIP_DATABASE_URL", "mysql://bot:s3cret@db")), "must be sqlite://"),
            ("", Some(("BATTLESHIP_DATABASE_URL", "sqlite://s3cret.db?mode=rwc")), "must be sqlite://"),
            ("", Some(("BATTLESHIP_API_URL", "s3cret:3000")), "http://"),
        ] {
            let error = load(toml, environment.as_slice()).err().unwrap();
            assert!(error.contains(named) && !error.contains("s3cret") && !error.contains('\n'), "{error}");
        }
    }

    #[test]
    fn a_token_put_in_place_of_its_file_is_not_printed() {
        let environment: Environment = [("DISCORD_TOKEN_FILE", "s3cret")].into_iter().collect();
        let error = environment.token().unwrap_err().to_string();
        assert!(error.contains("DISCORD_TOKEN_FILE") && !error.contains("s3cret"), "{error}");
    }

    #[test]
    fn a_token_is_taken_however_it_was_pasted() {
        for pasted in ["a.b", " a.b\r\n", "\"a.b\"", "Bot a.b", "'Bot  a.b'"] {
            let environment: Environment = [("DISCORD_TOKEN", pasted)].into_iter().collect();
            assert_eq!(environment.token().unwrap().expose_secret(), "a.b");
        }
    }
}
