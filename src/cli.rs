//! The command line, and the wiring behind each of its commands.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use futures_util::FutureExt;
use secrecy::SecretString;

use crate::clock::Clock;
use crate::config::{Environment, SettingError, Settings};
use crate::discord::{ConnectError, Login, Running, rehearse};
use crate::matches::ChannelId;
use crate::ops::{check, first_run, health, logs, signals};
use crate::store::{self, Store, StoreError};

#[derive(Parser)]
#[command(
    version,
    about = "Battleship on Discord. With no command, it runs the bot, and asks for a token if DISCORD_TOKEN has none."
)]
struct Arguments {
    /// A TOML file of settings
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check the settings, the store and the token, and print the invite link
    Check {
        /// Also rehearse a made-up match in this channel. It is safe while the bot runs
        #[arg(long, value_name = "ID", value_parser = check::channel_id)]
        channel: Option<ChannelId>,
    },
    /// Ask the running bot, at the `listen` address or `PORT`, whether it is ready
    Health,
    /// Copy a SQLite store to a new file. It is safe while the bot runs
    Backup { file: PathBuf },
    /// Copy a SQLite store or backup into the configured store, which must be empty
    Import { file: PathBuf },
    /// Play in your browser, with no Discord account: the real bot against a local stand-in
    #[command(hide = cfg!(not(feature = "sandbox")))]
    Sandbox {
        /// The page's port [default: 7177, or any free one]
        #[arg(long, value_name = "N")]
        port: Option<u16>,
    },
}

#[derive(Debug, thiserror::Error)]
enum Fatal {
    #[error(transparent)]
    Setting(#[from] SettingError),
    #[error(transparent)]
    Connect(#[from] ConnectError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Failed(String),
    #[error("Could not start: {0}.")]
    System(#[from] std::io::Error),
}

impl Fatal {
    /// The process's exit code. 2 tells a supervisor that starting again cannot help.
    fn exit_code(&self) -> ExitCode {
        match self {
            Self::Setting(_) | Self::Usage(_) | Self::Store(StoreError::Permanent(_)) => ExitCode::from(2),
            Self::Connect(error) if error.is_permanent() => ExitCode::from(2),
            Self::Connect(_) | Self::Store(_) | Self::Failed(_) | Self::System(_) => ExitCode::FAILURE,
        }
    }
}

/// Runs the `battleship-bot` program with this process's arguments and environment.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let runtime = tokio::runtime::Runtime::new().map_err(Fatal::from);
    match runtime.and_then(|runtime| runtime.block_on(run(arguments))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fatal) => {
            eprintln!("{fatal}");
            fatal.exit_code()
        }
    }
}

async fn run(arguments: Arguments) -> Result<(), Fatal> {
    let environment = Environment::load()?;
    let settings = Settings::load(arguments.config.as_deref(), &environment)?;
    match arguments.command {
        None if first_run::is_wanted(&environment) => guide(settings, &environment).await?,
        None => {
            let token = environment.token()?;
            logs::init(settings.log_format, environment.get("RUST_LOG").unwrap_or(""));
            serve(settings, token, None).await?;
        }
        Some(Command::Sandbox { port }) => sandbox(port, settings, &environment).await?,
        Some(Command::Check { channel }) => {
            logs::init(settings.log_format, "off");
            let login = check::check(settings, environment.token()?).await?;
            if let Some(channel) = channel
                && !rehearse(login, channel).await?
            {
                return Err(Fatal::Failed("The rehearsal failed.".to_owned()));
            }
        }
        Some(Command::Health) => {
            let nowhere = Fatal::Usage("listen is not set, so there is nowhere to ask.".to_owned());
            let address = settings.listen.or(settings.platform_address).ok_or(nowhere)?;
            match health::ask(address).await {
                Ok((true, state)) => println!("Ready: {state}."),
                Ok((false, state)) => return Err(Fatal::Failed(format!("Not ready: {state}."))),
                Err(_) => return Err(Fatal::Failed(format!("No bot answers at {address}."))),
            }
        }
        Some(Command::Backup { file }) => {
            store::backup(&settings.database, &file).await?;
            let (database, file) = (&settings.database, file.display());
            println!("Copied {database} to {file}. It holds live fleets, so keep it private.");
        }
        Some(Command::Import { file }) => {
            let matches = store::import(&file, &settings.database).await?;
            println!("Imported {} into {}. Matches: {matches}.", file.display(), settings.database);
        }
    }
    Ok(())
}

async fn guide(settings: Settings, environment: &Environment) -> Result<(), Fatal> {
    if cfg!(feature = "sandbox") && first_run::chooses_sandbox()? {
        return sandbox(None, settings, environment).await;
    }
    let (token, login) = first_run::ask_for_token(&settings).await?;
    first_run::invite(&login);
    logs::init(settings.log_format, environment.get("RUST_LOG").unwrap_or("warn"));
    serve(settings, token, Some(first_run::WHAT_TO_TYPE)).await
}

/// Runs the bot. `once_added` is printed when it is in a server.
async fn serve(
    settings: Settings,
    token: SecretString,
    once_added: Option<&'static str>,
) -> Result<(), Fatal> {
    let mut stop = Box::pin(signals::stop()?);
    let store = Store::open(&settings.database, Clock::new()).await?;
    if let Some(address) = settings.listen {
        let failed =
            |error| Fatal::Failed(format!("Cannot listen on {address}: {error}. Check the listen setting."));
        health::serve(address).await.map_err(failed)?;
    }
    // The port may be meant for another program.
    if let Some(address) = settings.platform_address
        && let Err(error) = health::serve_to_platform(address).await
    {
        tracing::warn!("PORT is set, but health checks cannot answer on {address}: {error}");
    }
    let running = tokio::select! {
        running = start(settings, token, store) => running?,
        () = &mut stop => return Ok(()),
    };
    if let Some(text) = once_added {
        tokio::spawn(running.is_in_a_server().map(move |()| println!("\n{text}")));
    }
    running.until(stop).await?;
    tracing::info!("stopped");
    Ok(())
}

/// Waits out a rate limit. To exit would have a supervisor ask again at once, which can lengthen it.
async fn start(settings: Settings, token: SecretString, store: Store) -> Result<Running, ConnectError> {
    loop {
        let starting =
            async { Login::new(settings.clone(), token.clone()).await?.start(store.clone()).await };
        match starting.await {
            Err(error @ ConnectError::RateLimited { wait, .. }) => {
                tracing::warn!("{error} The bot will start by itself after that.");
                tokio::time::sleep(wait).await;
            }
            outcome => return outcome,
        }
    }
}

/// Runs the sandbox with the operator's clocks and limits, but never their token, store or API address.
#[cfg(feature = "sandbox")]
async fn sandbox(port: Option<u16>, settings: Settings, environment: &Environment) -> Result<(), Fatal> {
    const USUAL_PORT: u16 = 7177;

    logs::init(settings.log_format, environment.get("RUST_LOG").unwrap_or("warn"));
    let stop = signals::stop()?;
    let bind = |port| tokio::net::TcpListener::bind((std::net::Ipv4Addr::LOCALHOST, port));
    let listener = match (bind(port.unwrap_or(USUAL_PORT)).await, port) {
        (Ok(listener), _) => listener,
        (Err(_), None) => bind(0).await?,
        (Err(error), Some(port)) => {
            return Err(Fatal::Usage(format!(
                "Cannot use port {port}: {error}. Give another, or leave out --port."
            )));
        }
    };
    let discord = crate::sandbox::StandIn::with_page(listener)?;
    let api_url = Some(discord.url().parse().map_err(std::io::Error::other)?);
    let settings = Settings {
        api_url,
        shards: None,
        database: store::Database::Memory,
        has_unused_database: false,
        has_proxy: false,
        ..settings
    };
    let store = Store::open(&settings.database, Clock::new()).await?;
    let login = Login::new(settings, discord.token().into()).await?;
    let bot = login.start(store).await?;
    let announce = async {
        discord.wait_for(|| discord.is_connected().then_some(())).await;
        println!("Open {} to play. Nothing is saved. Ctrl-C stops it.", discord.url());
        std::future::pending().await
    };
    tokio::select! {
        outcome = bot.until(stop) => Ok(outcome?),
        never = announce => never,
    }
}

#[cfg(not(feature = "sandbox"))]
#[expect(clippy::unused_async, reason = "it stands in for one that is")]
async fn sandbox(_: Option<u16>, _: Settings, _: &Environment) -> Result<(), Fatal> {
    Err(Fatal::Usage("This build has no sandbox. From the source, run `cargo run -- sandbox`.".to_owned()))
}
