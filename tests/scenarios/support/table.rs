use std::sync::Arc;
use std::time::Duration;

use battleship_bot::testing::{Environment, Exchange, Id, Login, Person, Running, Settings, StandIn, Store};

use super::{Seen, soon, tls_proxy};

pub const FLEET: &str = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2";
/// No two of its ships touch.
pub const FLEET_APART: &str = "A1-A5, C1-C4, E1-E3, G1-G3, G5-G6";
/// In the order that sinks the Carrier first and the Destroyer last.
pub const FLEET_CELLS: [&str; 17] =
    ["A1", "A2", "A3", "A4", "A5", "B1", "B2", "B3", "B4", "C1", "C2", "C3", "D1", "D2", "D3", "E1", "E2"];
pub const OPEN_WATER: [&str; 17] =
    ["J1", "J2", "J3", "J4", "J5", "J6", "J7", "J8", "J9", "J10", "I1", "I2", "I3", "I4", "I5", "I6", "I7"];

/// A fleet of this preset whose ships do not touch. On its usual board, it leaves the last column empty.
pub fn fleet_apart(preset: &str) -> &'static str {
    match preset {
        "quick" => "A1-A4, C1-C3, E1-E2",
        "sea-battle" => "A1-A4, A6-A8, C1-C3, C5-C6, C8-C9, E1-E2, E4, E6, E8, G1",
        "german" => "A1-A5, C1-C4, C6-C9, E1-E3, E5-E7, G1-G3, A7-A8, G5-G6, G8-G9, I1-I2",
        _ => FLEET_APART,
    }
}

/// The 101 turns of a match in which every third shot hits, so that `first` wins by one hit.
pub fn close_match<'a>(first: &'a Player, second: &'a Player) -> impl Iterator<Item = (&'a Player, String)> {
    let mut water = ('F'..='J').flat_map(|row| (1..=10).map(move |column| format!("{row}{column}")));
    let cells = FLEET_CELLS
        .into_iter()
        .flat_map(move |hit| [water.next().unwrap(), water.next().unwrap(), hit.to_owned()]);
    cells.flat_map(move |cell| [(first, cell.clone()), (second, cell)]).take(101)
}

/// The turns of a match that `first` wins without a miss.
pub fn rout<'a>(first: &'a Player, second: &'a Player) -> impl Iterator<Item = (&'a Player, &'static str)> {
    FLEET_CELLS
        .into_iter()
        .zip(OPEN_WATER)
        .flat_map(move |(hit, miss)| [(first, hit), (second, miss)])
        .take(33)
}

pub fn is_global(request: &Exchange) -> bool {
    ["/channels", "/guilds", "/users/@me/"].iter().any(|route| request.route.starts_with(route))
}

/// Logs in on the path that production takes, with no `api_url`. An error is what the program would print.
pub async fn login_with_the_limiter_on(discord: &StandIn) -> Result<Login, String> {
    let settings = Settings::load(None, &Environment::default()).unwrap();
    assert!(settings.api_url.is_none(), "that is what leaves the limiter on");
    let (address, certificate) = tls_proxy::open(discord.address()).await;
    let client = tls_proxy::client(address, &certificate);
    Login::with_client(settings, discord.token().into(), client).await.map_err(|error| error.to_string())
}

/// How long a person takes over each action, on the stand-in's clock, so that its rate limits can stay on.
const THINKING: Duration = Duration::from_secs(3);
/// A bot in another process counts as finished after this long with no request.
const QUIET: Duration = Duration::from_millis(60);

/// Three people in a channel, and the bot. Dropping it fails the test if the bot broke a rule of Discord's,
/// or could not decode an event.
pub struct Table {
    pub discord: StandIn,
    pub ane: Player,
    pub ben: Player,
    /// A moderator, who watches.
    pub cleo: Player,
    pub expects_undecoded: bool,
    store: Option<Store>,
}

/// A person, at one channel.
#[derive(Clone)]
pub struct Player {
    pub person: Person,
    pub channel: Id,
    pub name: &'static str,
    discord: StandIn,
    bot: Option<Arc<Running>>,
}

impl Table {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    /// `settings` are environment variables.
    pub async fn with(settings: &[(&str, &str)]) -> Self {
        let discord = StandIn::start().await.unwrap();
        let url = discord.url();
        let environment: Environment =
            settings.iter().copied().chain([("BATTLESHIP_API_URL", url.as_str())]).collect();
        let login =
            Login::new(Settings::load(None, &environment).unwrap(), discord.token().into()).await.unwrap();
        Self::logged_in(discord, login).await
    }

    pub async fn with_the_limiter_on() -> Self {
        let discord = StandIn::start().await.unwrap();
        let login = login_with_the_limiter_on(&discord).await;
        Self::logged_in(discord, login.unwrap()).await
    }

    /// Starts the bot in this process, with its store in memory or in `TEST_DATABASE_URL`.
    pub async fn logged_in(discord: StandIn, login: Login) -> Self {
        let store = Store::scratch().await;
        let bot = login.start(store.clone()).await.unwrap();
        let mut table = Self::around(discord, Some(bot)).await;
        table.store = Some(store);
        table
    }

    pub fn store(&self) -> &Store {
        self.store.as_ref().expect("a bot in this process")
    }

    /// With `None`, the bot is in another process.
    pub async fn around(discord: StandIn, bot: Option<Running>) -> Self {
        soon("the bot to connect", discord.wait_for(|| discord.is_connected().then_some(()))).await;
        let (bot, channel) = (bot.map(Arc::new), discord.channel("general").unwrap());
        let [ane, ben, cleo] = ["Ane", "Ben", "Cleo"].map(|name| Player {
            person: discord.person(name).unwrap(),
            channel,
            name,
            discord: discord.clone(),
            bot: bot.clone(),
        });
        Self { discord, ane, ben, cleo, expects_undecoded: false, store: None }
    }

    /// Ane challenges Ben, who accepts. Gives the challenge's message as it then stands.
    pub async fn accept(&self) -> Seen {
        self.ane.accepted_by(&self.ben).await
    }

    /// Both hide [`FLEET`]. Gives the players in the order that they fire.
    pub async fn begin(&self) -> (&Player, &Player) {
        self.ane.begins_with(&self.ben).await
    }

    /// Like [`Self::accept`], with more options for `/challenge`.
    pub async fn accept_with(&self, options: &str) -> Seen {
        self.ben
            .presses(&self.ane.types(&format!("/challenge opponent:@Ben {options}")).await, "Accept")
            .await
    }

    /// Like [`Self::begin`], but with [`FLEET_APART`] if ships may not touch.
    pub async fn begin_with(&self, options: &str) -> (&Player, &Player) {
        self.accept_with(options).await;
        for player in [&self.ane, &self.ben] {
            player.hides(if options.contains("touching:false") { FLEET_APART } else { FLEET }).await;
        }
        self.ane.in_firing_order(&self.ben).await
    }

    /// The messages that everyone in the channel sees.
    pub fn channel(&self) -> Vec<Seen> {
        self.cleo.sees().into_iter().filter(|seen| !seen.is_ephemeral()).collect()
    }

    /// Lets so long pass on Discord's clock that everyone is away and every token has lapsed.
    pub fn goes_quiet(&self) {
        self.discord.skip(Duration::from_mins(15));
    }

    /// How many of the requests that `action` causes count toward Discord's global limit, and how many there are.
    pub async fn cost_of<T>(&self, action: impl Future<Output = T>) -> (usize, usize) {
        let requests = self.requests_for(action).await;
        (requests.iter().filter(|request| is_global(request)).count(), requests.len())
    }

    /// The public messages that show an emoji grid.
    pub fn grids(&self) -> Vec<Seen> {
        self.channel().into_iter().filter(Seen::has_grid).collect()
    }

    /// The one public message that shows this player's shots.
    #[track_caller]
    pub fn grid_of(&self, player: &Player) -> Seen {
        let mut theirs = self.channel();
        theirs.retain(|seen| seen.has(&format!("{}'s shots at", player.name)));
        assert_eq!(theirs.len(), 1, "{}'s grids in {:#?}", player.name, self.channel());
        theirs.remove(0)
    }

    /// How many requests Discord has refused.
    pub fn refusals(&self) -> usize {
        self.discord.exchanges().iter().filter(|exchange| matches!(exchange.status, 400..=404)).count()
    }

    /// The requests that the bot makes because of `action`.
    pub async fn requests_for<T>(&self, action: impl Future<Output = T>) -> Vec<Exchange> {
        let before = self.discord.exchange_count();
        action.await;
        // The check that Discord is up comes with the heartbeat, whatever anyone does.
        self.discord.exchanges().into_iter().skip(before).filter(|each| each.route != "/users/@me").collect()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.discord.violations(), Vec::<String>::new());
            let undecoded = self.ane.bot.as_ref().map_or(0, |bot| bot.undecoded());
            assert_eq!(undecoded > 0, self.expects_undecoded, "{undecoded} events were left undecoded");
        }
    }
}

impl Player {
    pub fn id(&self) -> Id {
        self.person.id
    }

    pub fn at(&self, channel: &str) -> Self {
        Self { channel: self.discord.channel(channel).unwrap(), ..self.clone() }
    }

    pub fn in_channel(&self, channel: Id) -> Self {
        Self { channel, ..self.clone() }
    }

    /// Someone new, in the same channel.
    pub fn beside(&self, name: &'static str) -> Self {
        Self { person: self.discord.add_person(name), name, ..self.clone() }
    }

    pub fn dm(&self) -> Self {
        Self { channel: self.person.dm(), ..self.clone() }
    }

    pub fn sees(&self) -> Vec<Seen> {
        self.person.sees(self.channel).into_iter().map(Seen).collect()
    }

    /// The ephemeral messages that they can still see.
    pub fn sees_privately(&self) -> Vec<Seen> {
        self.sees().into_iter().filter(Seen::is_ephemeral).collect()
    }

    pub fn latest(&self) -> Seen {
        self.sees().pop().expect("a message")
    }

    /// Waits until `check` holds, and the bot is done.
    pub async fn waits_until(&self, what: &str, check: impl Fn() -> bool) {
        soon(what, self.discord.wait_for(|| check().then_some(()))).await;
        self.wait_until_idle().await;
    }

    /// Waits for a message that says `words`, and gives the latest such.
    pub async fn hears(&self, words: &str) -> Seen {
        let found = self.discord.wait_for(|| self.sees().into_iter().rfind(|seen| seen.has(words)));
        let seen = soon(words, found).await;
        self.wait_until_idle().await;
        seen
    }

    /// Types a slash command, or text in the DM. Gives the first answer, once the bot is done.
    pub async fn types(&self, line: &str) -> Seen {
        self.types_for_all(line).await.remove(0)
    }

    pub async fn types_for_all(&self, line: &str) -> Vec<Seen> {
        if !line.starts_with('/') {
            return self.says(line, None).await;
        }
        self.discord.skip(THINKING);
        self.answers_to(self.person.run(self.channel, line).unwrap()).await
    }

    /// Sends plain text, whatever it begins with.
    pub async fn says(&self, text: &str, reply_to: Option<&Seen>) -> Vec<Seen> {
        self.discord.skip(THINKING);
        let said = self.person.say(self.channel, text, reply_to.map(|seen| seen.id)).unwrap();
        let answers = || self.sees().into_iter().filter(|seen| seen.id > said).collect::<Vec<_>>();
        soon(text, self.discord.wait_for(|| answers().pop())).await;
        self.wait_until_idle().await;
        answers()
    }

    pub async fn fires(&self, cell: &str) -> Seen {
        self.types(&format!("/fire {cell}")).await
    }

    pub async fn presses(&self, on: &Seen, label: &str) -> Seen {
        self.presses_for_all(on, label).await.remove(0)
    }

    pub async fn presses_for_all(&self, on: &Seen, label: &str) -> Vec<Seen> {
        self.discord.skip(THINKING);
        self.answers_to(
            self.person.press(on.id, on.control(label)["custom_id"].as_str().unwrap(), None).unwrap(),
        )
        .await
    }

    /// Fires by tapping alone, from a message that has **Fire**. Gives what becomes of the console.
    pub async fn aims(&self, from: &Seen, cell: &str) -> Seen {
        self.taps_cell(&self.presses(from, "Fire").await, cell).await
    }

    /// Taps a row and a column. In a menu, a column has its row's letter.
    pub async fn taps_cell(&self, console: &Seen, cell: &str) -> Seen {
        let columns = self.taps(console, &cell[..1]).await;
        let is_named = columns.choices().iter().any(|choice| choice.label == cell);
        self.taps(&columns, if is_named { cell } else { &cell[1..] }).await
    }

    /// Presses the button with exactly this label, or picks it from whichever menu has it.
    pub async fn taps(&self, on: &Seen, label: &str) -> Seen {
        let choice = on.choices().into_iter().find(|choice| choice.label == label);
        let choice =
            choice.unwrap_or_else(|| panic!("no {label:?} among {:?} on:\n{}", on.offers(), on.content));
        self.sends_id(on, &choice.custom_id, choice.value.as_ref().map(std::slice::from_ref)).await
    }

    pub async fn picks(&self, on: &Seen, menu: &str, label: &str) -> Seen {
        let menu = on.control(menu);
        let option = menu["options"]
            .as_array()
            .unwrap()
            .iter()
            .find(|option| option["label"].as_str().unwrap().starts_with(label));
        let value =
            option.unwrap_or_else(|| panic!("no {label:?} in {menu}"))["value"].as_str().unwrap().to_owned();
        self.sends_id(on, menu["custom_id"].as_str().unwrap(), Some(&[value])).await
    }

    pub async fn sends_id(&self, on: &Seen, custom_id: &str, values: Option<&[String]>) -> Seen {
        self.discord.skip(THINKING);
        self.answers_to(self.person.press(on.id, custom_id, values).unwrap()).await.remove(0)
    }

    /// The values that autocomplete offers.
    pub async fn is_offered(&self, line: &str) -> Vec<String> {
        self.suggestions(line, "value").await
    }

    pub async fn suggestions(&self, line: &str, field: &str) -> Vec<String> {
        let asked = self.person.complete(self.channel, line).unwrap().asked.unwrap();
        let choices = soon("suggestions", self.discord.wait_for(|| self.discord.suggestions(asked))).await;
        choices.iter().map(|choice| choice[field].as_str().unwrap().to_owned()).collect()
    }

    pub async fn answers_to(&self, interaction: Id) -> Vec<Seen> {
        soon("an answer", self.discord.wait_for(|| self.discord.answers(interaction).pop())).await;
        self.wait_until_idle().await;
        self.discord.answers(interaction).into_iter().map(Seen).collect()
    }

    pub async fn accepted_by(&self, guest: &Self) -> Seen {
        let challenge = self.types(&format!("/challenge opponent:@{}", guest.name)).await;
        guest.presses(&challenge, "Accept").await
    }

    pub async fn hides(&self, fleet: &str) {
        let panel = self.types(&format!("/place ships:{fleet}")).await;
        self.presses(&panel, "Ready").await;
    }

    pub async fn begins_with<'a>(&'a self, guest: &'a Self) -> (&'a Self, &'a Self) {
        self.accepted_by(guest).await;
        self.hides(FLEET).await;
        guest.hides(FLEET).await;
        self.in_firing_order(guest).await
    }

    pub async fn in_firing_order<'a>(&'a self, other: &'a Self) -> (&'a Self, &'a Self) {
        if self.hears("you fire first").await.pinged == [self.id()] { (self, other) } else { (other, self) }
    }

    pub async fn resigns(&self) -> Seen {
        self.presses(&self.types("/resign").await, "Resign").await
    }

    pub async fn wait_until_idle(&self) {
        let finished = async {
            match &self.bot {
                Some(bot) => {
                    while !bot.is_idle() {
                        tokio::time::sleep(Duration::from_millis(1)).await;
                    }
                }
                None => loop {
                    let before = self.discord.exchange_count();
                    tokio::time::sleep(QUIET).await;
                    if self.discord.exchange_count() == before {
                        break;
                    }
                },
            }
        };
        soon("the bot to finish", finished).await;
    }
}
