//! The program in a terminal, with no token.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use battleship_bot::testing::StandIn;
use pty_process::{Command, Pty};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;

use crate::support::process::program;
use crate::support::{Bots, Table, poll, soon};

struct Terminal {
    pty: Pty,
    child: Child,
    screen: Vec<u8>,
    /// How much of the screen has been waited for.
    read: usize,
}

impl Terminal {
    fn start(discord: &StandIn, folder: &Path, log: &str) -> Self {
        let (pty, pts) = pty_process::open().unwrap();
        let settings = [
            ("BATTLESHIP_API_URL", &*discord.url()),
            ("RUST_LOG", log),
            ("SSL_CERT_FILE", "/dev/null"),
            ("SSL_CERT_DIR", "/dev/null"),
        ];
        let command =
            Command::new(program()).current_dir(folder).env_clear().envs(settings).kill_on_drop(true);
        Self { child: command.spawn(pts).unwrap(), pty, screen: Vec::new(), read: 0 }
    }

    fn screen(&self) -> String {
        String::from_utf8_lossy(&self.screen).into_owned()
    }

    async fn shows(&mut self, words: &str) {
        loop {
            if let Some(at) = self.screen()[self.read..].find(words) {
                self.read += at + words.len();
                return;
            }
            let outcome = soon(words, self.pty.read_buf(&mut self.screen)).await;
            assert!(outcome.is_ok_and(|count| count > 0), "no {words:?} in:\n{}", self.screen());
        }
    }

    async fn types(&mut self, line: &str) {
        self.pty.write_all(format!("{line}\r").as_bytes()).await.unwrap();
    }

    /// A person takes longer to paste than the program does to turn the echo off, and a test does not.
    async fn pastes(&mut self, secret: &str) {
        self.shows("will not show: ").await;
        let echoes = || {
            rustix::termios::tcgetattr(&self.pty)
                .unwrap()
                .local_modes
                .contains(rustix::termios::LocalModes::ECHO)
        };
        poll("the echo to be off", async || (!echoes()).then_some(())).await;
        self.types(secret).await;
    }

    async fn stops(&mut self) {
        self.pty.write_all(b"\x03").await.unwrap();
        // Reading fails once the program has closed its end.
        let _ = soon("the program to exit", self.pty.read_to_end(&mut self.screen)).await;
        assert!(self.child.wait().await.unwrap().success(), "{}", self.screen());
    }
}

#[tokio::test]
async fn it_names_each_wrong_token_saves_the_right_one_waits_for_a_server_and_never_asks_again() {
    let (discord, folder) = (StandIn::start().await.unwrap(), TempDir::new().unwrap());
    let (general, file) = (discord.channel("general").unwrap(), folder.path().join(".env"));
    discord.lose_server(general, false);
    std::fs::write(&file, "BATTLESHIP_CLOCKS__NORMAL=7m").unwrap();
    let mut terminal = Terminal::start(&discord, folder.path(), "trace");
    for choice in ["yes", "2"] {
        terminal.shows("Type 1 or 2").await;
        terminal.types(choice).await;
    }

    terminal.shows("https://discord.com/developers/applications").await;
    let mistakes = [
        ("123456789012345678", "application's id"),
        ("aB3-aB3_aB3-aB3_aB3-aB3_aB3-aB3_", "client secret"),
        (&"0f".repeat(32), "public key"),
        ("MTIzNDU2Nzg5MDEyMzQ1Njc4.Gabcde.a-token-of-before-a-reset", "revoked"),
    ];
    for (pasted, named) in mistakes {
        terminal.pastes(pasted).await;
        terminal.shows(named).await;
    }
    assert!(!std::fs::read_to_string(&file).unwrap().contains("TOKEN"));
    terminal.pastes(&format!(" \"{}\"", discord.token())).await;
    terminal.shows("https://discord.com/oauth2/authorize?client_id=").await;
    terminal.shows("connected as").await;
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!terminal.screen().contains("/challenge"));

    discord.regain_server(general);
    terminal.shows("type /challenge").await;
    let table = Table::around(discord.clone(), Bots::default()).await;
    table.ane.types("/challenge").await.says("7 minutes").control("Accept");
    terminal.stops().await;
    let secrets = mistakes.map(|(pasted, _)| pasted.to_owned()).into_iter().chain([discord.token()]);
    assert!(secrets.into_iter().all(|secret| !terminal.screen().contains(&secret)), "{}", terminal.screen());

    discord.skip(std::time::Duration::from_secs(5));
    let mut again = Terminal::start(&discord, folder.path(), "");
    again.shows("connected as").await;
    assert!(!again.screen().contains("Type 1"));
}

#[tokio::test]
async fn its_first_choice_is_the_sandbox_which_saves_nothing() {
    let (discord, folder) = (StandIn::start().await.unwrap(), TempDir::new().unwrap());
    let mut terminal = Terminal::start(&discord, folder.path(), "");
    terminal.shows("Type 1 or 2").await;
    terminal.types("1").await;
    terminal.shows("Open http://127.0.0.1:").await;
    terminal.stops().await;
    assert_eq!((folder.path().read_dir().unwrap().count(), discord.exchange_count()), (0, 0));
}
