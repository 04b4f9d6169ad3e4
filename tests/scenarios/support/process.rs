//! The built binary, in an empty folder and with no environment but what a test gives it.

use std::process::Stdio;

use battleship_bot::testing::StandIn;
use tempfile::{NamedTempFile, TempDir};
use tokio::process::{Child, Command};

use super::{poll, soon};

/// `TEST_PROGRAM` names another build to test, such as an installed one.
pub fn program() -> std::ffi::OsString {
    std::env::var_os("TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_battleship-bot").into())
}

pub struct Process {
    pub child: Child,
    pub folder: TempDir,
    /// Unless this is set, dropping it fails the test if an event could not be decoded.
    pub expects_undecoded: bool,
    output: NamedTempFile,
}

impl Drop for Process {
    fn drop(&mut self) {
        if !std::thread::panicking() && !self.expects_undecoded {
            assert!(
                !self.output().contains("could not be decoded"),
                "an event was left undecoded: {}",
                self.output()
            );
        }
    }
}

pub struct Exit {
    pub code: Option<i32>,
    /// Standard output and error together.
    pub output: String,
}

impl Exit {
    #[track_caller]
    pub fn is(&self, code: i32, words: &[&str]) -> &Self {
        assert!(
            self.code == Some(code) && words.iter().all(|words| self.output.contains(words)),
            "expected {code} and {words:?}, got {:?} and:\n{}",
            self.code,
            self.output
        );
        self
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) -> &Self {
        assert!(!self.output.contains(words), "expected no {words:?} in:\n{}", self.output);
        self
    }
}

impl Process {
    /// The bot, with the stand-in's token and address unless `environment` overrides them.
    pub fn bot(discord: &StandIn, arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        let (token, url) = (discord.token(), discord.url());
        let usual = [("DISCORD_TOKEN", token.as_str()), ("BATTLESHIP_API_URL", url.as_str())];
        Self::start(TempDir::new().unwrap(), arguments, &[&usual, environment].concat())
    }

    pub fn start(folder: TempDir, arguments: &[&str], environment: &[(&str, &str)]) -> Self {
        let output = NamedTempFile::new().unwrap();
        let file = output.reopen().unwrap();
        let child = Command::new(program())
            .args(arguments)
            .current_dir(&folder)
            .env_clear()
            // It trusts no certificate, so it starts sooner and could not reach Discord if it tried.
            .envs([("SSL_CERT_FILE", "/dev/null"), ("SSL_CERT_DIR", "/dev/null")])
            .envs(environment.iter().copied())
            .stdin(Stdio::null())
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        Self { child, folder, expects_undecoded: false, output }
    }

    pub fn output(&self) -> String {
        std::fs::read_to_string(&self.output).unwrap()
    }

    /// Waits until its output has these words, and gives all of it.
    pub async fn logs(&self, words: &str) -> String {
        poll(words, async || Some(self.output()).filter(|output| output.contains(words))).await
    }

    pub async fn exit(&mut self) -> Exit {
        let status = soon("the program to exit", self.child.wait()).await.unwrap();
        Exit { code: status.code(), output: self.output() }
    }

    pub async fn terminate(&mut self) -> Exit {
        let signal = format!("kill -TERM {}", self.child.id().unwrap());
        assert!(Command::new("sh").args(["-c", &signal]).status().await.unwrap().success());
        self.exit().await
    }

    pub fn left_no_file(&self) -> bool {
        self.folder.path().read_dir().unwrap().next().is_none()
    }
}
