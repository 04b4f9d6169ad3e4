//! The bot's own code with serenity's rate limiter on, as the binary cannot be given a client that takes a proxy for
//! Discord.

use battleship_bot::testing::{Clock, Environment, Login, Settings, Store};

use crate::variable;

pub async fn run() {
    let environment: Environment =
        std::env::vars().filter(|(name, _)| name != "BATTLESHIP_API_URL").collect();
    let settings = Settings::load(None, &environment).unwrap();
    let store = Store::open(&settings.database, Clock::new()).await.unwrap();
    let client =
        crate::tls_proxy::client(variable("TLS_PROXY").parse().unwrap(), &variable("TLS_PROXY_CERTIFICATE"));
    let login = Login::with_client(settings, variable("DISCORD_TOKEN").into(), client).await.unwrap();
    login.start(store).await.unwrap().until(std::future::pending()).await.unwrap();
}
