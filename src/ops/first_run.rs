//! What the program asks, when it is started in a terminal with no token.

use std::io::{self, IsTerminal, Write};

use secrecy::{ExposeSecret, SecretString};

use crate::config::{Environment, Settings, clean_token, save_token};
use crate::discord::{ConnectError, Login};

const WELCOME: &str = "\
Battleship on Discord. How do you want to start?

  1  Try it in your browser, with no Discord account
  2  Put it in your Discord server, which takes about five minutes
";

const HOW_TO_GET_A_TOKEN: &str = "\
The bot needs a token, which is its password on Discord.

  1. Open https://discord.com/developers/applications and press New Application. Its name is the bot's.
  2. Open Bot, on the left. Press Reset Token, then Copy.
";

const WHERE_IT_IS: &str = "The token is on the Bot page, under Reset Token.";

pub const WHAT_TO_TYPE: &str = "\
The bot is in your server. In a channel there, type /challenge to play a friend, or /solo to play the computer.
It plays for as long as this program runs. Ctrl-C stops it, and the next start from this folder asks nothing.";

pub fn is_wanted(environment: &Environment) -> bool {
    !environment.has_token() && io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn chooses_sandbox() -> io::Result<bool> {
    println!("{WELCOME}");
    loop {
        print!("Type 1 or 2, then Enter: ");
        io::stdout().flush()?;
        let line = io::stdin().lines().next().ok_or(io::ErrorKind::UnexpectedEof)??;
        match line.trim().trim_end_matches('.') {
            "1" => return Ok(true),
            "2" => return Ok(false),
            _ => {}
        }
    }
}

/// Asks until Discord takes a token, and saves that one.
pub async fn ask_for_token(settings: &Settings) -> io::Result<(SecretString, Login)> {
    println!("\n{HOW_TO_GET_A_TOKEN}");
    loop {
        let pasted = rpassword::prompt_password("Paste the token, then Enter. It will not show: ")?;
        match check(settings, &pasted).await {
            Ok((token, login)) => {
                println!("\nThe token is good. It is saved in {}.", save_token(&token)?.display());
                return Ok((token, login));
            }
            Err(mistake) => println!("{mistake}\n"),
        }
    }
}

pub fn invite(login: &Login) {
    for warning in login.warnings() {
        println!("Warning: {warning}");
    }
    println!("\nNow open this link, pick your server and press Authorize:\n\n  {}\n", login.invite_link());
    println!("Waiting for the bot to be added…");
}

async fn check(settings: &Settings, pasted: &str) -> Result<(SecretString, Login), String> {
    let token = clean_token(pasted).map_err(|error| error.to_string())?;
    if let Some(other) = mistaken_for_a_token(token.expose_secret()) {
        return Err(format!("That looks like {other}, and not the token. {WHERE_IT_IS}"));
    }
    match Login::new(settings.clone(), token.clone()).await {
        Ok(login) => Ok((token, login)),
        Err(ConnectError::BadToken) => Err(format!(
            "Discord rejected that token. It has been revoked, as each reset revokes the last, or it is not whole. \
             {WHERE_IT_IS} Make a new one there."
        )),
        Err(error) => Err(format!("{error}\nPaste the token again once that is mended.")),
    }
}

/// Which of the Developer Portal's other values this is. A token has three parts, with dots between them.
fn mistaken_for_a_token(text: &str) -> Option<&'static str> {
    match text.len() {
        _ if text.contains("://") => Some("a link"),
        _ if text.bytes().all(|byte| byte.is_ascii_digit()) => Some("the application's id"),
        64 if text.bytes().all(|byte| byte.is_ascii_hexdigit()) => Some("the public key"),
        32 if !text.contains('.') => Some("the client secret"),
        _ => None,
    }
}
