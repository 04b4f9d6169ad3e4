use secrecy::ExposeSecret;

use super::environment::dotenv;
use super::{Environment, LogFormat, Settings};
use crate::matches::TimeLimits;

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
    let TimeLimits { blitz, normal, daily, challenge } = settings.time_limits;
    assert_eq!([blitz, normal, daily, challenge].map(|span| span.as_secs()), [30, 120, 86_400, 600]);
    assert_eq!((settings.limits.matches_per_player.get(), settings.limits.actions_per_minute), (20, 240));
    assert_eq!((settings.api_url, settings.log_format), (None, LogFormat::Text));
}

#[test]
fn a_variable_that_is_empty_or_has_the_prefix_in_another_case_is_not_a_setting() {
    let ignored =
        [("BATTLESHIP_CLOCKS__NORMAL", " "), ("BATTLESHIP_X", ""), ("battleship_log_format", "xml")];
    assert_eq!(load("[clocks]\n[shards]", &ignored).unwrap().time_limits.normal.as_secs(), 600);
}

#[test]
fn a_bad_setting_is_named_in_one_line_that_quotes_no_value() {
    for (toml, environment, named) in [
        ("[clocks]\nblitzz = \"1m\"", None, "clocks.blitzz in "),
        ("[clocks]\nblitz = 60", None, "clocks.blitz in "),
        ("clocks = \"s3cret\"", None, "clocks in "),
        ("token = \"s3cret\"", None, "DISCORD_TOKEN"),
        ("\ntoken = s3cret", None, "line 2"),
        ("# Old Mac lines\rtoken = \"s3cret\"", None, "DISCORD_TOKEN"),
        ("```toml\n```", None, "Remove the ``` lines"),
        ("log_format =\u{a0}\"json\"", None, "no-break spaces"),
        ("", Some(("BATTLESHIP_CLOCKS_NORMAL", "1m")), "BATTLESHIP_CLOCKS_NORMAL is not a setting"),
        ("", Some(("BATTLESHIP_CLOCKS__NORMAL", "10M")), "BATTLESHIP_CLOCKS__NORMAL must be"),
        ("", Some(("BATTLESHIP_LIMITS__MATCHES_PER_PLAYER", "0")), "from 1 up"),
        ("", Some(("BATTLESHIP_DATABASE_URL", "mysql://bot:s3cret@db")), "must be sqlite://"),
        ("", Some(("BATTLESHIP_DATABASE_URL", "sqlite://s3cret.db?mode=rwc")), "must be sqlite://"),
        ("", Some(("BATTLESHIP_DATABASE_URL", "postgres://bot:s3cret@db:port")), "postgres:// address"),
        ("", Some(("BATTLESHIP_DATABASE_URL", "postgres://bot:1/s3cret@db")), "postgres:// address"),
        ("", Some(("BATTLESHIP_DATABASE_URL", "postgres://bot:1?s3cret@db")), "postgres:// address"),
        ("", Some(("BATTLESHIP_DATABASE_URL", "postgres://bot:1#s3cret@db")), "postgres:// address"),
        ("database_url = \"\"", None, "must be sqlite://"),
        ("", Some(("BATTLESHIP_LIMITS", "s3cret")), "BATTLESHIP_LIMITS is not a setting"),
        ("", Some(("BATTLESHIP_LISTEN", "9464")), "such as 127.0.0.1:9464"),
        ("[shards]\nfirst = 1", None, "shards.total must be"),
        ("[shards]\ntotal = 2\nlast = 2", None, "one less than that"),
        ("[shards]\ntotal = 2\nfirst = 1", None, "database_url must be a postgres://"),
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
fn a_token_is_taken_however_it_was_pasted_into_the_environment_or_the_env_file() {
    for pasted in ["a.b", " a.b\r\n", "\"a.b\"", "Bot a.b", "'Bot  a.b'", "“a.b”", "Bot \"a.b\" "] {
        let from_file = dotenv(&format!("export DISCORD_TOKEN = {pasted}")).unwrap();
        for environment in
            [Environment::from_iter([("DISCORD_TOKEN", pasted)]), Environment::from_iter(from_file)]
        {
            assert_eq!(environment.token().unwrap().expose_secret(), "a.b");
        }
    }
}

#[test]
fn the_env_file_takes_names_in_any_case_and_names_a_bad_line_without_quoting_it() {
    assert_eq!(
        dotenv(" \t\n# Why\nbattleship_log_format=json \t").unwrap(),
        [("BATTLESHIP_LOG_FORMAT".to_owned(), "json".to_owned())]
    );
    assert_eq!(Environment::from_iter(dotenv("DISCORD_TOKEN=''").unwrap()).get("DISCORD_TOKEN"), None);
    let error = dotenv("DISCORD_TOKEN=a.b\n\nPASSWORD=s3cret word").unwrap_err().to_string();
    assert!(error.starts_with("Line 3 of .env") && !error.contains("s3cret"), "{error}");
}

#[test]
fn a_dollar_sign_in_the_env_file_is_kept_or_pointed_at_and_never_drops_half_a_password() {
    let url = |value: &str| {
        dotenv(&format!("NAME=db\nBATTLESHIP_DATABASE_URL={value}")).map(|mut all| all.remove(1).1)
    };
    for (value, meant) in [
        ("'a$s3cret@db'", "a$s3cret@db"),
        (r"a\$s3cret@db", "a$s3cret@db"),
        ("a@${NAME}", "a@db"),
        ("$NAME", "db"),
    ] {
        assert_eq!(url(value).unwrap(), meant);
    }
    for value in ["a$s3cret@db", "\"a$s3cret@db\"", "a$$s3cret@db", "s3cret$@db", "$NAME$s3cret"] {
        let error = url(value).unwrap_err().to_string();
        assert!(error.starts_with("Line 2 of .env has a $") && !error.contains("s3cret"), "{error}");
    }
}

#[test]
fn a_setting_that_has_kept_its_quotes_means_what_it_does_without_them() {
    let quoted = [
        ("BATTLESHIP_CLOCKS__NORMAL", "\"2m\""),
        ("BATTLESHIP_LOG_FORMAT", "'json'"),
        ("BATTLESHIP_LISTEN", "\"\""),
    ];
    let settings = load("", &quoted).unwrap();
    assert_eq!(
        (settings.time_limits.normal.as_secs(), settings.log_format, settings.listen),
        (120, LogFormat::Json, None)
    );
}
