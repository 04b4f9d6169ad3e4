use std::collections::BTreeMap;
use std::path::Path;

use config::{Config, File, FileFormat, Value, ValueKind};

use super::environment::read;
use super::{Environment, SettingError};

const DEFAULTS: &str = include_str!("../../config/default.toml");

/// The layered settings that have not been taken yet, by dotted key.
pub struct Values {
    by_key: BTreeMap<String, Value>,
    file: String,
}

impl Values {
    pub fn load(path: Option<&Path>, environment: &Environment) -> Result<Self, SettingError> {
        let file = path.map(|path| path.display().to_string()).unwrap_or_default();
        let toml = path.map(|path| read(path, &file)).transpose()?.unwrap_or_default();
        let variables = config::Environment::with_prefix("BATTLESHIP").prefix_separator("_").separator("__");
        let layered = Config::builder()
            .add_source([DEFAULTS, &toml].map(|text| File::from_str(text, FileFormat::Toml)).to_vec())
            .add_source(variables.source(Some(environment.with_prefix("BATTLESHIP_"))))
            .build()
            .map_err(|error| bad_toml(&file, &toml, &error.to_string()))?;
        Ok(Self { by_key: flatten("", layered.cache), file })
    }

    /// Removes one setting and parses it. One that is absent is parsed from empty text.
    pub fn take<T>(
        &mut self,
        key: &str,
        expected: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, SettingError> {
        // A value in place of a whole table hides the defaults in it.
        if let Some((table, _)) = key.split_once('.').filter(|(table, _)| self.by_key.contains_key(*table)) {
            return Err(self.unknown(table));
        }
        let parsed = parse(self.by_key.get(key).map(ToString::to_string).unwrap_or_default().trim());
        let parsed = parsed.ok_or_else(|| SettingError(format!("{} must be {expected}.", self.name(key))));
        self.by_key.remove(key);
        parsed
    }

    pub fn has(&self, key: &str) -> bool {
        self.by_key.contains_key(key)
    }

    /// Takes a number from the `limits` table.
    pub fn limit<T: std::str::FromStr>(&mut self, name: &str, expected: &str) -> Result<T, SettingError> {
        self.take(&format!("limits.{name}"), expected, |text| text.parse().ok())
    }

    /// Refuses any setting that was not taken, as it is unknown.
    pub fn finish(self) -> Result<(), SettingError> {
        self.by_key.keys().next().map_or(Ok(()), |key| Err(self.unknown(key)))
    }

    fn unknown(&self, key: &str) -> SettingError {
        let fix = if key.contains("token") {
            "The token goes in DISCORD_TOKEN, never in the settings"
        } else {
            "Check its spelling against the sample settings"
        };
        SettingError(format!("{} is not a setting. {fix}.", self.name(key)))
    }

    /// A key as the operator wrote it: a variable's name if the value came from the environment.
    fn name(&self, key: &str) -> String {
        match self.by_key.get(key).and_then(Value::origin) {
            Some(_) => format!("BATTLESHIP_{}", key.to_uppercase().replace('.', "__")),
            None => format!("{key} in {}", self.file),
        }
    }
}

fn flatten(key: &str, value: Value) -> BTreeMap<String, Value> {
    let ValueKind::Table(table) = value.kind else { return [(key.to_owned(), value)].into() };
    let inner = |(name, inner)| flatten(format!("{key}.{name}").trim_start_matches('.'), inner);
    table.into_iter().flat_map(inner).collect()
}

fn bad_toml(file: &str, toml: &str, error: &str) -> SettingError {
    // The lines between these two quote the file.
    let (place, cause) = (error.lines().next().unwrap_or(""), error.lines().last().unwrap_or(""));
    let fix = match () {
        () if toml.contains("```") => "Remove the ``` lines",
        () if toml.contains('\u{a0}') => "Replace its no-break spaces with plain ones",
        () if toml.contains('“') => "Replace its curly quotes with straight ones",
        () => "Text values need quotes, like normal = \"10m\"",
    };
    SettingError(format!("{file} is not valid TOML ({place}: {cause}). {fix}."))
}
