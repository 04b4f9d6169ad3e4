//! What a page, a button and a bystander's shot cost on a new store, and on one with a long history.
//!
//! It runs on SQLite, or on PostgreSQL if `TEST_DATABASE_URL` is set. One match and one tournament are played, and SQL
//! copies them. With the argument `crew`, it compares a crew of 10 with one of 1,000.
#![expect(clippy::disallowed_methods, reason = "it measures real time")]

use std::time::{Duration, Instant};

use battleship_bot::testing::{
    Clock, Environment, Id, Login, Message, Person, Running, Settings, StandIn, Store, scratch_schema,
};
use tempfile::TempDir;

const ROUNDS: usize = 200;
const FLEET: &str = "A1-A5, B1-B4, C1-C3, D1-D3, E1-E2";
/// Past tournaments, people in the past season and in this one, and Ane's matches. The first has just two full pages.
const SIZES: [[u64; 3]; 2] = [[1, 20, 16], [20_000, 10_000, 5000]];

struct Server {
    discord: StandIn,
    store: Store,
    ane: Person,
    channel: Id,
    /// A tournament that is open.
    sign_up: Option<Message>,
    sizes: [u64; 3],
    _running: (Running, TempDir),
}

/// Statements that copy match 1, the tournament that was cancelled, and Ane's standing.
fn history([tournaments, people, matches]: [u64; 3], ane: Id) -> Vec<String> {
    let each = |count| {
        format!("WITH RECURSIVE each(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < {count})")
    };
    let (tournaments, people, matches) = (each(tournaments), each(people), each(matches - 1));
    vec![
        format!(
            "{matches} INSERT INTO matches SELECT n + 1000, version, phase, guild, NULL, NULL, saved_at, body FROM each, matches WHERE id = 1"
        ),
        format!(
            "{matches} INSERT INTO battles SELECT n + 1000, channel, thread, ended_at + n FROM each, battles"
        ),
        format!(
            "{matches} INSERT INTO seats SELECT person, n + 1000, ended_at + n, rated_in, n FROM each, seats"
        ),
        format!(
            "{people} INSERT INTO rivalries SELECT guild, person, n + 10, rivalry, 1 FROM each, rivalries WHERE person = {ane} AND n % 2 = 0"
        ),
        format!(
            "{people} INSERT INTO standings SELECT guild, n + 10, 1200 + n * 7919 % 307 + n * 4729 % 311, standing, NULL FROM each, standings WHERE person = {ane}"
        ),
        format!(
            "{tournaments} INSERT INTO tournaments SELECT n, guild, channel, NULL, NULL, version, NULL, message, body, epoch FROM each, tournaments"
        ),
        format!("{tournaments} INSERT INTO entrants SELECT {ane}, n, NULL FROM each"),
    ]
}

impl Server {
    async fn with(sizes: [u64; 3]) -> Self {
        let (discord, folder) = (StandIn::start().await.unwrap(), TempDir::new().unwrap());
        discord.lift_rate_limits(true);
        let file = format!("sqlite://{}", folder.path().join("store.db").display());
        let environment: Environment = [
            ("BATTLESHIP_API_URL", discord.url()),
            ("BATTLESHIP_DATABASE_URL", scratch_schema().await.unwrap_or(file)),
            ("BATTLESHIP_LIMITS__ACTIONS_PER_MINUTE", "0".to_owned()),
        ]
        .into_iter()
        .collect();
        let settings = Settings::load(None, &environment).unwrap();
        let store = Store::open(&settings.database, Clock::new()).await.unwrap();
        let login = Login::new(settings, discord.token().into()).await.unwrap();
        let running = (login.start(store.clone()).await.unwrap(), folder);
        discord.wait_for(|| discord.is_connected().then_some(())).await;
        let (ane, channel) = (discord.person("ane").unwrap(), discord.channel("general").unwrap());
        // Manage Server and Manage Messages.
        ane.set_permissions(1 << 5 | 1 << 13 | 1 << 31);
        let mut server = Self { discord, store, ane, channel, sign_up: None, sizes, _running: running };
        server.fill().await;
        server.sign_up = Some(server.run("/tournament create", "Players: 0").await);
        server
    }

    async fn fill(&self) {
        let [first, _] =
            self.battle(self.ane.clone(), self.discord.person("ben").unwrap(), self.channel).await;
        self.answer(first.run(self.channel, "/fire A1"), "fires at").await;
        let question = self.run("/resign", "Resign").await;
        self.discord.skip(Duration::from_secs(1));
        self.press(&question, "Resign", "You resigned").await;
        self.run("/tournament create", "Players: 0").await;
        self.run("/tournament cancel", "cancelled").await;
        for statement in history(self.sizes, self.ane.id) {
            self.store.execute(statement.leak()).await.unwrap();
        }
        let question = self.run("/season end", "End season").await;
        self.discord.skip(Duration::from_secs(1));
        self.press(&question, "End the season", "").await;
        for statement in [
            "UPDATE standings SET standing = replace(standing, '\"seasons_before\":0', '\"seasons_before\":1'),
                points = (SELECT points FROM season_standings AS old WHERE old.person = standings.person)",
            "INSERT INTO ladders SELECT guild, points, COUNT(*) FROM standings GROUP BY guild, points",
        ] {
            self.store.execute(statement).await.unwrap();
        }
        // PostgreSQL does this by itself within a minute. SQLite's plans are measured without it, as the bot runs none.
        if self.store.is_shared() {
            self.store.execute("VACUUM ANALYZE").await.unwrap();
        }
        self.store.checkpoint().await;
    }

    /// Begins a battle, and gives its players in the order that they fire.
    async fn battle(&self, host: Person, guest: Person, channel: Id) -> [Person; 2] {
        let card = self.answer(host.run(channel, "/challenge"), "").await;
        self.answer(guest.press(card.id, &id_of(&card, "Accept"), None), "").await;
        for player in [&host, &guest] {
            self.answer(player.run(channel, &format!("/place ships:{FLEET}")), "").await;
            self.answer(player.run(channel, "/place ships:ready"), "").await;
        }
        let call =
            || host.sees(channel).into_iter().find(|message| message.content.contains("you fire first"));
        if self.discord.wait_for(call).await.pinged == [host.id] { [host, guest] } else { [guest, host] }
    }

    async fn answer(&self, asked: Result<Id, String>, expected: &str) -> Message {
        let asked = asked.unwrap();
        let answer = self.discord.wait_for(|| self.discord.answers(asked).into_iter().next()).await;
        assert!(
            answer.content.replace("**", "").contains(expected),
            "expected {expected:?} in {}",
            answer.content
        );
        answer
    }

    async fn run(&self, line: &str, expected: &str) -> Message {
        self.answer(self.ane.run(self.channel, line), expected).await
    }

    async fn press(&self, on: &Message, label: &str, expected: &str) -> Message {
        self.answer(self.ane.press(on.id, &id_of(on, label), None), expected).await
    }

    /// Presses a button of this id. The stand-in lets that be done on any message.
    async fn turn_to(&self, id: &str, expected: &str) {
        self.answer(self.ane.press(self.sign_up.as_ref().unwrap().id, id, None), expected).await;
    }

    async fn read_pages(&self) {
        for line in ["/leaderboard season:1", "/mod history player:@Ane", "/tournament standings", "/matches"]
        {
            self.run(line, "").await;
        }
    }

    /// The times of the shots of two bystanders, while `meanwhile` goes on.
    async fn shots(&self, meanwhile: impl Future<Output = ()>) -> Vec<Duration> {
        let channel = self.discord.add_channel(None);
        let [host, guest] =
            ["Host", "Guest"].map(|name| self.discord.add_person(&format!("{name}{channel}")));
        let players = self.battle(host, guest, channel).await;
        let cells = ('F'..='J').flat_map(|row| (1..=10).flat_map(move |column| [(row, column); 2]));
        let firing = async {
            let mut times = Vec::new();
            for (player, (row, column)) in players.iter().cycle().zip(cells).take(ROUNDS / 4) {
                tokio::time::sleep(Duration::from_millis(10)).await;
                let began = Instant::now();
                self.answer(player.run(channel, &format!("/fire {row}{column}")), "fires at").await;
                times.push(began.elapsed());
            }
            times
        };
        let meanwhile = async {
            meanwhile.await;
            std::future::pending().await
        };
        tokio::select! {
            times = firing => times,
            times = meanwhile => times,
        }
    }
}

fn id_of(message: &Message, label: &str) -> String {
    let button = message.controls().find(|control| control["label"] == label).unwrap();
    button["custom_id"].as_str().unwrap().to_owned()
}

fn print(what: &str, times: [Vec<Duration>; 2]) {
    let [new, long] = times.map(|mut times| {
        let middle = times.len() / 2;
        *times.select_nth_unstable(middle).1
    });
    println!("{what:<44} {new:>10.2?} {long:>10.2?} {:>6.2}", long.div_duration_f64(new));
}

/// The two take turns, so that whatever else the machine does befalls both.
async fn compare(what: &str, servers: &[Server; 2], job: impl AsyncFn(&Server)) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for _ in 0..ROUNDS {
        for (server, times) in servers.iter().zip(&mut times) {
            let began = Instant::now();
            job(server).await;
            times.push(began.elapsed());
        }
    }
    print(what, times);
}

/// One round of a crew game, whose votes come evenly over 15 seconds, while bystanders play in other channels. Gives
/// their shots' times, and how often the game's message was edited.
async fn crew_round(server: &Server, voters: u32) -> (Vec<Duration>, u32) {
    let channel = server.discord.add_channel(None);
    let message = server.answer(server.ane.run(channel, "/crew"), "Round 1").await;
    let people: Vec<_> =
        (0..voters).map(|number| server.discord.add_person(&format!("Voter{number}"))).collect();
    let (began, spread) = (tokio::time::Instant::now(), Duration::from_secs(15));
    let voting = async {
        let mut votes = Vec::new();
        for (number, person) in (0..).zip(&people) {
            tokio::time::sleep_until(began + spread * number / voters).await;
            votes.push(person.press(
                message.id,
                &format!("{}:0:A{}", id_of(&message, "Vote"), number % 10 + 1),
                None,
            ));
        }
        for vote in votes {
            server.answer(vote, "Your vote").await;
        }
    };
    let playing = async {
        let mut times = Vec::new();
        while began.elapsed() < spread {
            times.extend(server.shots(async {}).await);
        }
        times
    };
    let ((), times) = tokio::join!(voting, playing);
    let closed = || server.ane.sees(channel).into_iter().find(|message| message.content.contains("Round 2"));
    (times, server.discord.wait_for(closed).await.edits)
}

#[tokio::main]
async fn main() {
    if std::env::args().any(|argument| argument == "crew") {
        let few = crew_round(&Server::with(SIZES[0]).await, 10).await;
        let many = crew_round(&Server::with(SIZES[0]).await, 1000).await;
        println!("public edits in a round: {} with 10 voters, and {} with 1,000", few.1, many.1);
        return print("a bystander's shot, with 10 and with 1,000", [few.0, many.0]);
    }
    let servers = &[Server::with(SIZES[0]).await, Server::with(SIZES[1]).await];
    println!("{:<44} {:>10} {:>10} {:>6}", "median", "new", "long", "ratio");
    for has_reader in [false, true] {
        let mut times: [Vec<Duration>; 2] = Default::default();
        for index in [0, 1].repeat(4) {
            let reading = async {
                if has_reader {
                    loop {
                        servers[index].read_pages().await;
                    }
                }
            };
            times[index].extend(servers[index].shots(reading).await);
        }
        print(
            if has_reader { "a bystander's shot, while pages are read" } else { "a bystander's shot" },
            times,
        );
    }
    for (line, expected) in [
        ("/stats player:@Ben", "You against"),
        ("/leaderboard", "Your rank is"),
        ("/leaderboard season:1", "Your rank is"),
        ("/season end", "End season 2"),
        ("/mod history player:@Ane", "Met most"),
        ("/matches", "vs Ben"),
        ("/tournament standings", "Players: 0"),
        ("/daily", "shots: 0"),
    ] {
        compare(line, servers, async |server| drop(server.run(line, expected).await)).await;
    }
    compare("the last page of this season", servers, async |server| {
        server.turn_to(&format!("ranks:0:{}", server.sizes[1] / 10 - 1), "Your rank is").await;
    })
    .await;
    compare("the last page of the past season", servers, async |server| {
        server.turn_to(&format!("ranks:0:{}:1", server.sizes[1] / 10 - 1), "Your rank is").await;
    })
    .await;
    compare("the last page of /mod history", servers, async |server| {
        let id = format!("history:0:{}:{}", server.ane.id, server.sizes[2] / 8 - 1);
        server.turn_to(&id, "#1 lost").await;
    })
    .await;
    compare("Join, and Leave", servers, async |server| {
        for (label, expected) in [("Join", "You're in"), ("Leave", "You've left")] {
            server.press(server.sign_up.as_ref().unwrap(), label, expected).await;
        }
    })
    .await;
    compare("/challenge, and Cancel", servers, async |server| {
        server.press(&server.run("/challenge", "").await, "Cancel", "took back").await;
    })
    .await;
}
