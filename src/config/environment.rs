//! The environment, `.env`, and the token.

use std::collections::HashMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use secrecy::{ExposeSecret, SecretString};

/// Environment variables, with those of `.env` beneath them.
#[derive(Default)]
pub struct Environment(HashMap<String, String>);

impl<K: Into<String>, V: Into<String>> FromIterator<(K, V)> for Environment {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Self {
        let trimmed =
            pairs.into_iter().map(|(name, value)| (name.into(), unquoted(value.into().trim()).to_owned()));
        // An empty one is not set, so it does not hide an earlier one.
        Self(trimmed.filter(|(_, value)| !value.is_empty()).collect())
    }
}

/// `docker run --env-file` passes a value's quotes on.
fn unquoted(value: &str) -> &str {
    ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value)
}

impl Environment {
    pub fn load() -> Result<Self, SettingError> {
        let file = if Path::new(".env").exists() { read(Path::new(".env"), ".env")? } else { String::new() };
        let from_file = dotenv(&file)?;
        let from_process = std::env::vars_os()
            .map(|(name, value)| (name.to_string_lossy().into_owned(), value.to_string_lossy().into_owned()));
        Ok(from_file.into_iter().chain(from_process).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The variables that are set and begin with `prefix`, in that very case, but for those of a Kubernetes Service.
    pub(super) fn with_prefix(&self, prefix: &str) -> HashMap<String, String> {
        let is_ours =
            |(name, value): &(String, String)| name.starts_with(prefix) && !is_of_a_service(name, value);
        self.0.clone().into_iter().filter(is_ours).collect()
    }

    pub fn has_token(&self) -> bool {
        self.get("DISCORD_TOKEN").or(self.get("DISCORD_TOKEN_FILE")).is_some()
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
        clean_token(&pasted)
    }
}

/// The token, without what was pasted around it.
pub fn clean_token(pasted: &str) -> Result<SecretString, SettingError> {
    let token = pasted.trim_matches(is_padding);
    let bare = token.strip_prefix("Bot ").or(token.strip_prefix("bot "));
    let token = bare.unwrap_or(token).trim_matches(is_padding);
    if token.is_empty() || !token.chars().all(|c| c.is_ascii_graphic()) {
        let why = "The token is empty, or has spaces or odd characters in it. Copy it again from the Developer Portal.";
        return Err(SettingError(why.to_owned()));
    }
    Ok(token.into())
}

/// Adds the token to `.env`, which it first makes its owner's alone. Gives that file's whole path.
pub fn save_token(token: &SecretString) -> std::io::Result<PathBuf> {
    let path = std::path::absolute(".env")?;
    let saving = || {
        let mut file = crate::store::private().append(true).create(true).open(&path)?;
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        writeln!(file, "\nDISCORD_TOKEN={}", token.expose_secret())?;
        file.sync_all()
    };
    saving().map_err(|error| {
        std::io::Error::other(format!("cannot save the token in {}: {error}", path.display()))
    })?;
    Ok(path)
}

/// Kubernetes gives every pod these for each Service, and one for this bot is likely to have its name.
fn is_of_a_service(name: &str, value: &str) -> bool {
    let words: Vec<_> = name.split('_').collect();
    words.windows(2).any(|pair| matches!(pair, ["SERVICE", "HOST" | "PORT"]))
        || words.windows(3).any(|three| matches!(three, ["PORT", _, "TCP" | "UDP" | "SCTP"]))
        || name.ends_with("_PORT") && matches!(value.split_once("://"), Some(("tcp" | "udp" | "sctp", _)))
}

const NO_TOKEN: &str = "No token. Create a bot at https://discord.com/developers/applications and put its token in \
    DISCORD_TOKEN. To try the game with none, run `battleship-bot sandbox`.";

fn is_padding(c: char) -> bool {
    c.is_whitespace() || "\"'`“”‘’".contains(c)
}

/// Parses a `.env` file. Names are read in any case, and the token as it was pasted, spaces and all.
pub(super) fn dotenv(file: &str) -> Result<Vec<(String, String)>, SettingError> {
    let pasted_token = |line: &str| {
        let (name, value) = line.split_once('=')?;
        let token = value.split(" #").next()?.trim_matches(is_padding);
        let is_token = name.trim().trim_start_matches("export ").eq_ignore_ascii_case("DISCORD_TOKEN");
        (is_token && !token.contains('$')).then(|| ("DISCORD_TOKEN".to_owned(), token.to_owned()))
    };
    let rest: Vec<_> = file.lines().map(str::trim).filter(|line| pasted_token(line).is_none()).collect();
    let pairs = dotenvy::from_read_iter(rest.join("\n").as_bytes()).collect::<Result<Vec<_>, _>>().map_err(|error| {
        // The parser's own message quotes the line, which may hold a secret.
        let quoted = if let dotenvy::Error::LineParse(text, _) = &error { text.lines().next() } else { None };
        let number = file.lines().position(|line| quoted.is_some_and(|quoted| line.contains(quoted.trim())));
        let place = number.map_or("A line".to_owned(), |index| format!("Line {}", index + 1));
        SettingError(format!("{place} of .env is not NAME=value. Put single quotes around a value that has spaces or backslashes."))
    })?;
    let is_set = |name: &str| pairs.iter().any(|(each, _)| each == name) || std::env::var_os(name).is_some();
    if let Some(index) = file.lines().position(|line| variables(line).any(|name| !is_set(name))) {
        return Err(SettingError(format!(
            "Line {} of .env has a $ before something that is no variable. If the $ is part of a password, put single \
             quotes around the value. A variable is written ${{NAME}}.",
            index + 1
        )));
    }
    let pairs = pairs.into_iter().map(|(name, value)| (name.to_uppercase(), value));
    Ok(pairs.chain(file.lines().filter_map(pasted_token)).collect())
}

/// The variables that a line of `.env` refers to. The parser puts nothing in place of one that is not set.
fn variables(line: &str) -> impl Iterator<Item = &str> {
    let value =
        line.split_once('=').filter(|(name, _)| !name.contains('#')).map_or("", |(_, value)| value.trim());
    let value = value.split(" #").next().filter(|value| !value.starts_with('\'')).unwrap_or("");
    value.match_indices('$').filter(|&(at, _)| !value[..at].ends_with('\\')).filter_map(|(at, _)| match value
        [at + 1..]
        .strip_prefix('{')
    {
        Some(rest) => rest.split('}').next(),
        None => value[at + 1..].split(|c: char| !c.is_alphanumeric()).next(),
    })
}

/// Reads a text file with any kind of line ending, and with or without a byte-order mark.
pub(super) fn read(path: &Path, called: &str) -> Result<String, SettingError> {
    let text = std::fs::read_to_string(path).map_err(|error| match error.kind() {
        ErrorKind::InvalidData => {
            SettingError(format!("Cannot read {called}: it is not UTF-8. Save it again as UTF-8."))
        }
        _ => SettingError(format!("Cannot read {called}: {error}.")),
    })?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// One line that names the setting and the fix. It never quotes anything that could be the token.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SettingError(pub(super) String);
