//! Headless Chromium, driven as a person would drive it.

use std::cell::Cell;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MOUSE_BUTTON_RIGHT, MouseActions, PointerAction,
};
use fantoccini::elements::Element;
use fantoccini::key::Key;
use fantoccini::{Client, ClientBuilder, Locator};
use futures_util::FutureExt;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{poll, report_skipped};

/// The top of a grid: a line of seven emoji or more, or a picture.
pub const GRID: &str = ".line:has(.emoji:nth-of-type(7)), img";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Desktop,
    /// 390×720.
    Phone,
    /// 360×640.
    SmallPhone,
}

pub struct Browser {
    pub client: Client,
    screen: Screen,
    screenshots: Cell<u32>,
    series: Cell<&'static str>,
    _driver: Driver,
}

/// `chromedriver` and the browser under it, which share a process group so that both can be stopped.
struct Driver {
    child: Child,
    folder: TempDir,
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = Command::new("sh").args(["-c", &format!("kill -KILL -{}", self.child.id())]).status();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let mut candidates =
        names.iter().flat_map(|name| std::env::split_paths(&path).map(move |folder| folder.join(name)));
    candidates.find(|program| program.is_file())
}

impl Browser {
    /// `None` on a machine with no browser, unless `TEST_REQUIRE_BROWSER` is set.
    pub async fn launch(screen: Screen, test: &str) -> Option<Self> {
        let browser = on_path(&["chromium", "chromium-browser", "google-chrome"]);
        let Some((driver, browser)) = on_path(&["chromedriver"]).zip(browser) else {
            let missing = format!("{test}, as chromium and chromedriver are not both on PATH");
            assert!(std::env::var_os("TEST_REQUIRE_BROWSER").is_none(), "cannot run {missing}");
            report_skipped(&missing);
            return None;
        };
        let folder = TempDir::new().unwrap();
        let log = folder.path().join("driver.log");
        let mut command = Command::new(driver);
        // With port 0 it takes one that is free for IPv6, and exits if that is in use for IPv4.
        let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        command.arg(format!("--port={port}")).env("TMPDIR", folder.path());
        command.stdout(std::fs::File::create(&log).unwrap()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let driver = Driver { child: command.spawn().unwrap(), folder };
        poll("chromedriver", async || {
            let log = std::fs::read_to_string(&log).unwrap();
            assert!(!log.contains("Exiting"), "{log}");
            log.contains("started successfully").then_some(())
        })
        .await;

        let mut arguments = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-first-run",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        // Chromium will not start as root with its own sandbox on.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&driver.folder.path().metadata().unwrap()) == 0 {
            arguments.push("--no-sandbox");
        }
        let metrics = match screen {
            Screen::Desktop => {
                json!({ "width": 1280, "height": 860, "pixelRatio": 1, "mobile": false, "touch": false })
            }
            Screen::Phone => json!({ "width": 390, "height": 720, "pixelRatio": 1, "touch": false }),
            Screen::SmallPhone => json!({ "width": 360, "height": 640, "pixelRatio": 1, "touch": false }),
        };
        let options =
            json!({ "binary": browser, "args": arguments, "mobileEmulation": { "deviceMetrics": metrics } });
        let capabilities = [("goog:chromeOptions".to_owned(), options)].into_iter().collect();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        let client =
            builder.capabilities(capabilities).connect(&format!("http://127.0.0.1:{port}")).await.unwrap();
        Some(Self { client, screen, screenshots: Cell::new(0), series: Cell::new("match"), _driver: driver })
    }

    pub async fn open(&self, url: &str) {
        self.client.goto(url).await.unwrap();
        poll("the panes", async || (self.count(".channels .dm").await == 3).then_some(())).await;
    }

    pub async fn run(&self, script: &str, arguments: &[&str]) -> Value {
        self.client.execute(script, arguments.iter().map(|&each| each.into()).collect()).await.unwrap()
    }

    /// Asks until there is an answer. If none comes, it prints the last messages on show.
    async fn wait_for<T>(&self, what: &str, ask: impl AsyncFnMut() -> Option<T>) -> T {
        let script = "return [...document.querySelectorAll('.problem, .message:nth-last-of-type(-n+3)')]
            .filter((each) => each.checkVisibility()).map((each) => each.textContent).join('\\n')";
        let Ok(answer) = AssertUnwindSafe(poll(what, ask)).catch_unwind().await else {
            panic!("the page shows:\n{}", self.run(script, &[]).await.as_str().unwrap())
        };
        answer
    }

    pub async fn count(&self, selector: &str) -> usize {
        self.client.find_all(Locator::Css(selector)).await.unwrap().len()
    }

    /// Waits for an element on show that holds `text`, and gives the last such.
    pub async fn find(&self, selector: &str, text: &str) -> Element {
        let script = "return [...document.querySelectorAll(arguments[0])]
            .findLast((each) => each.checkVisibility() && each.textContent.includes(arguments[1])) ?? null";
        let what = format!("{text:?} in {selector}");
        let found = self.wait_for(&what, async || {
            let reference = self.run(script, &[selector, text]).await;
            Some(reference.as_object()?.values().next()?.as_str()?.to_owned())
        });
        Element::from_element_id(self.client.clone(), found.await.into())
    }

    pub async fn click(&self, selector: &str, text: &str) {
        // A message can be redrawn between finding its button and clicking it.
        poll(&format!("a click on {text:?}"), async || self.find(selector, text).await.click().await.ok())
            .await;
    }

    /// Presses keys, wherever the focus is.
    pub async fn keys(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        let actions = strokes.fold(KeyActions::new("keyboard".to_owned()), InputSource::then);
        self.client.perform_actions(actions).await.unwrap();
    }

    pub async fn focused(&self) -> String {
        self.run("return document.activeElement.textContent", &[]).await.as_str().unwrap().to_owned()
    }

    /// The pane of one person. On a phone, this turns to their tab.
    pub async fn pane(&self, name: &str) -> Pane<'_> {
        if self.screen != Screen::Desktop {
            self.click("#people button", name).await;
        }
        Pane { browser: self, root: format!("#{}", name.to_lowercase()) }
    }

    pub fn name_screenshots(&self, series: &'static str) {
        self.series.set(series);
    }

    /// Checks that nothing spills sideways, and saves a picture in each theme if `TEST_SCREENSHOTS` names a folder.
    pub async fn look(&self, step: &str) {
        let are_loaded = "return [...document.images].every((each) => each.complete)";
        poll("the pictures", async || (self.run(are_loaded, &[]).await == true).then_some(())).await;
        let spills = "return [document.documentElement, ...document.querySelectorAll('.log')]
            .some((each) => each.scrollWidth > each.clientWidth)";
        assert_eq!(self.run(spills, &[]).await, false, "{step} is too wide");
        if let Some(folder) = std::env::var_os("TEST_SCREENSHOTS") {
            let number = self.screenshots.replace(self.screenshots.get() + 1);
            let name =
                format!("{:?}-{}-{number:02}-{step}.png", self.screen, self.series.get()).to_lowercase();
            std::fs::create_dir_all(&folder).unwrap();
            for theme in ["light", "dark"] {
                self.run("document.documentElement.style.colorScheme = arguments[0]", &[theme]).await;
                let file = PathBuf::from(&folder).join(format!("{theme}-{name}"));
                std::fs::write(file, self.client.screenshot().await.unwrap()).unwrap();
            }
        }
    }
}

pub struct Pane<'a> {
    browser: &'a Browser,
    root: String,
}

impl Pane<'_> {
    /// Types without sending.
    pub async fn drafts(&self, text: &str) -> &Self {
        self.find("textarea", "").await.send_keys(text).await.unwrap();
        self
    }

    pub async fn sends(&self, text: &str) -> &Self {
        self.drafts(&format!("{text}{}", Key::Enter)).await
    }

    pub async fn clicks(&self, label: &str) -> &Self {
        self.browser.click(&format!("{} :is(button, li, label)", self.root), label).await;
        self
    }

    /// Clicks the button of the newest message that has exactly this label. The page can be behind the server: if
    /// that says that the message is gone, this clicks the one that has replaced it.
    pub async fn taps(&self, label: &str) -> &Self {
        let script = "const found = [...document.querySelectorAll(arguments[0])]
            .find((each) => each.checkVisibility() && !each.disabled && each.textContent === arguments[1]);
            const fetch = window.fetch;
            let outcome = Promise.resolve({});
            window.fetch = (...request) => {
                const response = fetch(...request);
                outcome = response.then((it) => it.clone().json());
                return response;
            };
            found?.click();
            window.fetch = fetch;
            return outcome.then(({ error }) => Boolean(found) && error !== 'That message is gone.')";
        let buttons = format!("{} .message:last-of-type button", self.root);
        self.browser
            .wait_for(label, async || {
                (self.browser.run(script, &[&buttons, label]).await == true).then_some(())
            })
            .await;
        self
    }

    /// Takes as long as a person would to read a question, and answers it.
    pub async fn confirms(&self, label: &str) -> &Self {
        self.find(".message:last-of-type button", label).await;
        tokio::time::sleep(Duration::from_millis(800)).await;
        self.taps(label).await
    }

    /// Taps a row, unless it is chosen, and then a column. Two taps at once could be answered in either order.
    pub async fn taps_cell(&self, cell: &str) -> &Self {
        let (row, column) = cell.split_at(1);
        let script = "return [...document.querySelectorAll(arguments[0])]
            .some((each) => each.checkVisibility() && each.textContent === arguments[1])";
        let chosen = format!("{} .message:last-of-type .primary", self.root);
        let is_chosen = async || self.browser.run(script, &[&chosen, row]).await == true;
        if !is_chosen().await {
            self.taps(row).await;
            self.browser
                .wait_for(&format!("row {row} to be chosen"), async || is_chosen().await.then_some(()))
                .await;
        }
        self.taps(column).await
    }

    /// Taps a ship's row, column and direction.
    pub async fn places(&self, cell: &str, direction: &str) -> &Self {
        self.taps_cell(cell).await.taps(direction).await
    }

    pub async fn right_clicks(&self, name: &str) -> &Self {
        let name = self.find(".message header b", name).await;
        let mouse = MouseActions::new("mouse".to_owned())
            .then(PointerAction::MoveToElement { element: name, duration: None, x: 0.0, y: 0.0 })
            .then(PointerAction::Down { button: MOUSE_BUTTON_RIGHT })
            .then(PointerAction::Up { button: MOUSE_BUTTON_RIGHT });
        self.browser.client.perform_actions(mouse).await.unwrap();
        self
    }

    /// Waits for the last message to have a `top`, looks, and checks that it is on show from there to its foot.
    /// A small phone may scroll.
    pub async fn sees_whole(&self, step: &str, top: &str) -> &Self {
        self.find(&format!(".message:last-of-type :is({top})"), "").await;
        self.browser.look(step).await;
        let script = "const log = document.querySelector(`${arguments[0]} .log:not([hidden])`);
        const message = log.querySelector('.message:last-of-type');
        const [outer, inner] = [log, message].map((each) => each.getBoundingClientRect());
        const top = message.querySelector(arguments[1]).getBoundingClientRect().top;
        return Math.max(outer.top - top, inner.bottom - outer.bottom)";
        let hidden = self.browser.run(script, &[&self.root, top]).await.as_f64().unwrap();
        assert!(
            hidden < 1.0 || self.browser.screen == Screen::SmallPhone,
            "{hidden} px of {step} are off the screen"
        );
        self
    }

    pub async fn turns_to(&self, channel: &str) -> &Self {
        self.browser.click(&format!("{} .channels button", self.root), channel).await;
        self
    }

    pub async fn sees(&self, text: &str) -> &Self {
        self.find(".message", text).await;
        self
    }

    pub async fn find(&self, selector: &str, text: &str) -> Element {
        self.browser.find(&format!("{} {selector}", self.root), text).await
    }
}
