//! `/crew`.

use std::time::Duration;

use battleship_bot::testing::{Fault, Message};

use crate::support::in_process::InProcess;
use crate::support::{Player, Seen, Table, advance, poll};

const ROUND: Duration = Duration::from_secs(23);

fn cells(width: u8) -> impl Iterator<Item = String> {
    ('A'..).take(width.into()).flat_map(move |row| (1..=width).map(move |column| format!("{row}{column}")))
}

/// The game's message as it stands.
fn board(reader: &Player) -> Seen {
    reader.sees().into_iter().rfind(|seen| seen.is_from_bot() && !seen.is_ephemeral()).unwrap()
}

async fn shows(reader: &Player, words: &str) -> Seen {
    reader.waits_until(words, || board(reader).has(words)).await;
    board(reader)
}

async fn votes(player: &Player, cell: &str) -> Seen {
    player.types(&format!("/crew target:{cell}")).await
}

#[tokio::test]
#[ignore = "long"]
async fn thirty_people_play_a_whole_game_in_one_message_with_no_ping_and_no_rate_limit() {
    let table = Table::with_the_limiter_on().await;
    let (ane, discord) = (&table.ane, &table.discord);
    let message = ane.types("/crew preset:quick level:cadet").await;
    let (mut crew, from) = (Vec::new(), discord.exchange_count());
    for number in 0..30 {
        let player = ane.beside(format!("Hand{number}").leak());
        crew.push((player.presses(&message, "Vote").await.id, player));
    }
    for (round, cell) in cells(7).enumerate() {
        let mut presses = Vec::new();
        for (number, (keypad, player)) in crew.iter().enumerate() {
            // The last one always wants the last cell.
            let cell = if number == 29 { "G7" } else { &cell };
            let id = message.control("Vote")["custom_id"].as_str().unwrap();
            presses.push(player.person.press(*keypad, &format!("{id}:{round}:{cell}"), None).unwrap());
        }
        for press in presses {
            assert!(!ane.answers_to(press).await[0].has("has closed"));
        }
        advance(if round == 0 { ROUND } else { Duration::from_secs(3) }).await;
        if board(ane).has("took part") {
            break;
        }
        board(ane).says(&format!("The crew fires at {cell}")).says(&format!("Round {}", round + 2));
        crew[0].1.latest().says(&format!("The crew fires at {cell}")).says("Tap a row");
    }

    let ending = shows(ane, "30 people took part").await;
    ending.says("This server against the Cadet");
    assert!(ending.has("1 won, 0 lost") == ending.has("The crew wins") && ending.attachments.len() == 1);
    assert!(!ending.has("Sunk:") || ending.has("called by Hand0"), "{}", ending.content);
    let public: Vec<Message> =
        discord.history_from(0).into_iter().filter(|it| it.only_for.is_none()).collect();
    assert!(
        public.iter().all(|it| it.id == message.id)
            && discord.history_from(0).iter().all(|it| it.pinged.is_empty())
    );
    let (last, live) = public.split_last().unwrap();
    assert!(
        last.content.contains("Cadet's fleet")
            && live.iter().all(|it| it.attachments.is_empty() && !it.content.contains("Cadet's fleet"))
    );
    assert!(discord.exchanges()[from..].iter().all(|exchange| exchange.status < 400));
    ane.presses(&ending, "Play again").await.says("Round 1").says("Cadet");
}

#[tokio::test]
async fn one_person_alone_fires_at_once_after_the_first_round_and_chat_brings_the_message_down() {
    let table = Table::timed().await;
    let Table { ane, ben, .. } = &table;
    let message = ane.types("/crew").await;
    let keypad = ane.taps_cell(&ane.presses(&message, "Vote").await, "A1").await;
    keypad.says("Your vote: A1");
    let stale = ane.taps(&ane.taps_cell(&keypad, "B2").await, "C").await;
    assert!(!shows(ben, "B2 ×1").await.has("A1 ×"));
    advance(ROUND).await;
    shows(ben, "The crew fires at B2").await;

    let keypad = ane.taps(&stale, "3").await;
    keypad.says("That round has closed").says("Round 2");
    ben.person.say(ben.channel, "go left", None).unwrap();
    ane.taps_cell(&keypad, "D4").await.says("The crew fires at D4").says("Round 3");

    let moved = shows(ben, "The crew fires at D4").await;
    ben.waits_until("the old message to go", || ben.sees().iter().all(|seen| seen.id != message.id)).await;
    assert_eq!(ben.latest().id, moved.id);
}

#[tokio::test]
async fn what_cannot_be_a_vote_or_a_game_is_refused_and_only_its_starter_or_a_moderator_ends_it() {
    let table = Table::timed().await;
    let Table { ane, ben, cleo, discord, .. } = &table;
    votes(ane, "A1").await.refuses("no crew game");
    discord.set_bot_permissions(ane.at("games").channel, 1 << 10);
    ane.at("games").types("/crew").await.refuses("Send Messages");
    let private = ane.at("side-table");
    discord.make_private(private.channel);
    private.types("/crew").await.refuses("can't keep");
    let message = ane.types("/crew preset:quick").await;
    assert!(ben.types("/crew level:admiral").await.says("already").says("Captain").is_ephemeral());
    for cell in ["H1", "A1 A2", "hello"] {
        votes(ben, cell).await.refuses("A1 to G7");
    }
    ben.types("/fire A1").await.refuses("");
    assert_eq!(ben.is_offered("/crew target:g").await.len(), 7);

    votes(ben, "A1").await;
    votes(ane, "B1").await;
    cleo.types("/mod ban player:@Ben").await;
    votes(ben, "C1").await.refuses("banned");
    advance(ROUND).await;
    ane.hears("The crew fires at B1").await;
    votes(cleo, "B1").await.refuses("B1 has been tried");

    let message = if board(ane).has("Round") { board(ane) } else { message };
    ben.presses(&message, "End the game").await.refuses("Only whoever started");
    cleo.presses(&cleo.presses(&message, "End the game").await, "Keep playing").await.says("goes on");
    ane.presses(&ane.presses(&message, "End the game").await, "End the game").await;
    shows(cleo, "was ended").await.says("0 won, 0 lost");
    votes(cleo, "C1").await.refuses("no crew game");
}

#[tokio::test]
async fn a_kill_after_any_vote_loses_none_and_fires_no_round_twice_and_time_away_lapses_nothing() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (Table { ane, ben, discord, .. }, mut store) = (&table, host.store_client().await);
    ane.types("/crew").await;
    for (round, cell) in cells(10).take(4).enumerate() {
        votes(ane, &cell).await.says(&format!("Your vote: {cell}"));
        host.crash(&mut bot).await;
        // The second vote ends the round. The kill comes before the channel has been shown that, or after.
        discord.keep_failing(Some(("PATCH /channels", Fault::LostResponse)).filter(|_| round % 2 == 1));
        votes(ben, "J10").await;
        host.crash(&mut bot).await;
        discord.keep_failing(None);
        assert_eq!(store.count(&format!("crew_votes WHERE voter LIKE '%\"round\":{round},%'")).await, 2);
        advance(ROUND).await;
        shows(ane, &format!("Round {} ", round + 2)).await.says(&format!("The crew fires at {cell}"));
    }
    host.kill(&mut bot).await;
    discord.skip(Duration::from_hours(48));
    let (_bot, table) = host.start().await;
    advance(Duration::from_secs(10)).await;
    votes(&table.ane, "H8").await.says("Round");
    advance(ROUND).await;

    table.runs_for(Duration::from_hours(24)).await;
    advance(Duration::from_secs(10)).await;
    shows(ane, "No one voted").await;
    poll("the game to go", async || {
        (store.count("crews").await + store.count("crew_votes").await == 0).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_round_stays_open_while_no_vote_can_arrive_and_keypads_follow_it_though_the_channel_refuses() {
    let table = Table::timed().await;
    let Table { ane, discord, .. } = &table;
    ane.types("/crew").await;
    let keypad = votes(ane, "A1").await;
    discord.stall_links();
    advance(ROUND + Duration::from_secs(5)).await;
    let shown = || ane.sees().into_iter().find(|seen| seen.id == keypad.id).unwrap();
    shown().says("Your vote: A1");
    discord.cut_links();
    advance(Duration::from_secs(5)).await;
    discord.keep_failing(Some(("/channels", Fault::Refused)));
    votes(&table.ben, "B2").await.says("Round 1");

    advance(ROUND).await;
    shown().says("The crew fires at A1");
}

#[tokio::test]
async fn export_has_a_vote_and_no_fleet_and_delete_takes_the_vote_out() {
    let host = InProcess::new(&[]).await;
    let ((_bot, table), mut store) = (host.start().await, host.store_client().await);
    let Table { ane, ben, .. } = &table;
    ane.types("/crew pace:slow").await;
    votes(ane, "C3").await;
    votes(ben, "D4").await;
    let export = ane.presses_for_all(&ane.types("/privacy").await, "Export").await.pop().unwrap();
    let data: serde_json::Value = serde_json::from_slice(&export.attachments[0].bytes).unwrap();
    assert_eq!(
        (&data["crews"]["votes"][0]["voter"]["cell"], data["crews"]["started"].as_array().unwrap().len()),
        (&"C3".into(), 1)
    );
    assert!(!data.to_string().contains("fleet"));

    let question = ane.presses(&ane.types("/privacy").await, "Delete").await;
    advance(Duration::from_secs(1)).await;
    ane.presses(&question, "Delete").await;

    assert_eq!([store.count("crew_votes").await, store.count("crews WHERE starter IS NULL").await], [1, 1]);
    table.runs_for(Duration::from_hours(1)).await;
    advance(Duration::from_secs(3)).await;
    shows(ben, "The crew fires at D4").await;
}

#[tokio::test]
async fn it_is_played_to_an_ending_in_every_language_and_style() {
    let table = Table::timed().await;
    let Table { cleo, .. } = &table;
    let choices =
        ["de", "es", "eu", "fr", "en"].into_iter().zip(["emoji", "paper", "image", "words", "emoji"]);
    for ((language, style), preset) in choices.zip(["standard", "quick", "sea-battle"].into_iter().cycle()) {
        for command in ["settings", "preferences"] {
            cleo.types(&format!("/{command} language:{language} style:{style}")).await;
        }
        let message = cleo.types(&format!("/crew preset:{preset}")).await;
        votes(cleo, "A1").await;
        advance(ROUND).await;
        let keypad = votes(cleo, "G7").await;
        let end = message.labels()[1].to_owned();
        cleo.presses(&cleo.presses(&message, &end).await, &end).await;
        advance(Duration::from_secs(5)).await;
        let ending = board(cleo);
        assert_eq!(ending.labels().len(), 1);
        for seen in [message, keypad, ending] {
            assert!(
                !seen.content.contains("crew-") && (language == "en" || !seen.has("crew")),
                "{}",
                seen.content
            );
        }
    }
}
