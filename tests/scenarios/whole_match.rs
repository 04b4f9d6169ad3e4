//! What a Classic match of 101 shots costs, in taps, messages, pings and requests. Each test reports its counts.

use battleship_bot::testing::Message;

use crate::support::{FLEET, Player, Seen, Table, close_match, is_global, report};

#[derive(Debug)]
struct Counts {
    posted: usize,
    left: usize,
    pings: usize,
    requests: usize,
    global: usize,
}

fn marks(grid: &Message) -> usize {
    100 - grid.content.matches('🟦').count()
}

/// Plays the match, both fleets placed by DM, and checks what everyone sees at each turn.
async fn play(table: &Table, name: &str, fire: impl AsyncFn(&Player, &str)) -> Counts {
    table.accept().await;
    table.ane.dm().hides(FLEET).await;
    table.ben.dm().types(FLEET).await;
    let (history, exchanges) = (table.discord.history_from(0).len(), table.discord.exchange_count());
    table.ben.dm().types("ready").await;
    let (first, second) = table.ane.in_firing_order(&table.ben).await;

    for (turn, (shooter, cell)) in close_match(first, second).enumerate() {
        let last = shooter.latest();
        assert!(last.is_console() && marks(&last) == turn / 2, "before turn {turn}:\n{}", last.content);
        assert_eq!(shooter.sees_privately().len(), 1, "a dead private message is left before turn {turn}");
        fire(shooter, &cell).await;
        if turn < 100 {
            let shown = [first, second].map(|player| marks(&table.grid_of(player)));
            assert_eq!((shown, table.grids().len()), ([turn / 2 + 1, turn.div_ceil(2)], 2));
            assert!(table.cleo.latest().has_grid(), "no grid is last after turn {turn}");
        }
    }

    table.cleo.latest().says(&format!("{} wins", first.name)).says("was one hit from winning");
    assert!(first.sees_privately().is_empty() && second.sees_privately().is_empty());
    let is_posted = |message: &Message| {
        message.channel == first.channel && message.only_for.is_none() && message.edits == 0
    };
    let requests = table.discord.exchanges().split_off(exchanges);
    let counts = Counts {
        posted: table.discord.history_from(0).into_iter().filter(is_posted).count(),
        left: table.channel().len(),
        pings: table
            .discord
            .history_from(history)
            .into_iter()
            .filter(is_posted)
            .map(|it| it.pinged.len())
            .sum(),
        requests: requests.iter().filter(|request| request.route != "/users/@me").count(),
        global: requests.iter().filter(|request| is_global(request)).count(),
    };
    report(&format!("101 shots, {name}: {counts:?}"));
    assert!(
        counts.pings <= 3 && counts.global <= 125 && counts.requests < 500 && counts.left == 2,
        "{counts:?}"
    );
    counts
}

#[tokio::test]
async fn tapped_throughout_it_takes_two_taps_a_shot_and_few_messages() {
    let table = Table::new().await;
    let counts = play(&table, "tapped", async |shooter, cell| {
        let columns = shooter.taps(&shooter.latest(), &cell[..1]).await;
        let requests = table.requests_for(shooter.taps(&columns, &cell[1..])).await;
        // The first request is the answer, and it alone shows the shot.
        let answer = requests[0].body["data"]["content"].as_str().unwrap();
        assert!(
            answer.contains(&format!("You fire at **{cell}**")) && requests[0].body["type"] == 7,
            "{answer}"
        );
    })
    .await;
    assert!(counts.posted <= 25, "{counts:?}");
}

#[tokio::test]
async fn typed_throughout_it_leaves_the_card_and_the_ending() {
    let table = Table::new().await;
    let counts = play(&table, "typed", async |shooter, cell| {
        let answer = shooter.fires(cell).await;
        assert!(!answer.says(&format!("{} fires at {cell}", shooter.name)).is_ephemeral());
        assert!(answer.has(&format!("{}'s shots", shooter.name)) && answer.has_grid() || answer.has(" wins"));
    })
    .await;

    assert!(counts.global <= 30, "{counts:?}");
}

#[tokio::test]
async fn with_nine_lines_of_chat_between_turns_the_player_to_move_still_sees_their_console_last() {
    let table = Table::new().await;
    let (first, second) = table.begin().await;
    for (turn, (shooter, cell)) in close_match(first, second).take(100).enumerate() {
        let (console, next) =
            (shooter.sees().into_iter().rfind(Seen::is_console), if turn % 2 == 0 { second } else { first });
        for _ in 0..9 {
            table.cleo.person.say(first.channel, "Go on!", None).unwrap();
        }
        match turn % 8 {
            2 | 3 => shooter.fires(&cell).await,
            // This event names no message of the channel, so the bot has to ask.
            4 => shooter.dm().types(&cell).await,
            _ => match console.filter(|console| console.has("Your turn")) {
                Some(console) => shooter.taps_cell(&console, &cell).await,
                None => shooter.aims(&table.grid_of(shooter), &cell).await,
            },
        };
        let last = if turn % 8 == 5 { next.dm().latest() } else { next.latest() };
        assert!(last.is_console() && last.has("Your turn"), "after turn {turn}:\n{}", last.content);
        assert!(table.cleo.latest().says(&format!("fires at {cell}")).has_grid());
        assert_eq!(table.grids().len(), 2);
    }
}
