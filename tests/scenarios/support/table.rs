use std::time::Duration;

use battleship_bot::testing::{Environment, Exchange, Login, Settings, StandIn, Store, scratch_schema};

use super::in_process::{Bot, log_in};
use super::player::Bots;
use super::{Player, Seen, clock, soon, tls_proxy};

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

/// Three people in a channel, and the bot. Dropping it fails the test if the bot broke a rule of Discord's,
/// or could not decode an event.
pub struct Table {
    pub discord: StandIn,
    pub ane: Player,
    pub ben: Player,
    /// A moderator, who watches.
    pub cleo: Player,
    pub expects_undecoded: bool,
    bots: Bots,
    /// The bot, if this table started it.
    bot: Option<Bot>,
}

impl Table {
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    /// Thinking takes game time here, so a deadline stays where it was shown. Elsewhere only Discord's clock moves
    /// on, which is quicker, and lets a test set a turn of a few seconds.
    pub async fn timed() -> Self {
        let mut table = Self::new().await;
        for player in [&mut table.ane, &mut table.ben, &mut table.cleo] {
            player.is_timed = true;
        }
        table
    }

    /// `settings` are environment variables.
    pub async fn with(settings: &[(&str, &str)]) -> Self {
        Self::at(StandIn::start().await.unwrap(), settings).await
    }

    pub async fn at(discord: StandIn, settings: &[(&str, &str)]) -> Self {
        let (_, url) = (clock::control(), discord.url());
        let environment: Environment =
            settings.iter().copied().chain([("BATTLESHIP_API_URL", url.as_str())]).collect();
        let login = log_in(&discord, Settings::load(None, &environment).unwrap()).await;
        Self::logged_in(discord, login).await
    }

    pub async fn with_the_limiter_on() -> Self {
        let (_, discord) = (clock::control(), StandIn::start().await.unwrap());
        let login = login_with_the_limiter_on(&discord).await;
        Self::logged_in(discord, login.unwrap()).await
    }

    /// Starts the bot in this process, with its store in memory or in `TEST_DATABASE_URL`.
    async fn logged_in(discord: StandIn, login: Login) -> Self {
        let (is_controlled, held) = (clock::control(), clock::hold());
        let url = match scratch_schema().await {
            Some(url) if is_controlled => clock::share_with_postgres(&url).await,
            url => url.unwrap_or("sqlite::memory:".to_owned()),
        };
        drop(held);
        let (environment, bots) = ([("BATTLESHIP_DATABASE_URL", url)].into_iter().collect(), Bots::default());
        let bot = Bot::start(&discord, login, &Settings::load(None, &environment).unwrap(), &bots).await;
        let mut table = Self::around(discord, bots).await;
        table.bot = Some(bot);
        table
    }

    pub fn store(&self) -> &Store {
        &self.bot.as_ref().expect("a bot that this table started").store
    }

    /// Lets this long pass at once, with the bot up. If only Discord's clock skips, the bot was away.
    pub async fn runs_for(&self, span: Duration) {
        let stores = self.bots.stores();
        if let Some(store) = stores.first() {
            soon("the store", store.skip(span)).await;
        }
        self.discord.skip(span);
        for Store { clock, .. } in &stores {
            clock.game.set(clock.game.now() + span);
            clock.observe(clock.now() + span);
        }
    }

    pub async fn around(discord: StandIn, bots: Bots) -> Self {
        soon("the bot to connect", discord.wait_for(|| discord.is_connected().then_some(()))).await;
        let [ane, ben, cleo] = ["Ane", "Ben", "Cleo"].map(|name| Player::new(&discord, name, bots.clone()));
        Self { discord, ane, ben, cleo, expects_undecoded: false, bots, bot: None }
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
            let undecoded = self.bots.undecoded();
            assert_eq!(undecoded > 0, self.expects_undecoded, "{undecoded} events were left undecoded");
        }
    }
}
