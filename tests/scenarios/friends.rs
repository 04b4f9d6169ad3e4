//! The app on a person's own account, where the bot is no member and can only reply.

use std::time::Duration;

use battleship_bot::testing::{Fault, StandIn};

use crate::support::in_process::InProcess;
use crate::support::{FLEET, FLEET_CELLS, Player, Seen, Table, advance, poll};

fn public(player: &Player) -> Seen {
    player.sees().into_iter().rfind(|seen| !seen.is_ephemeral()).unwrap()
}

/// Ane has the app and Ben does not. Gives them in firing order, and Ben's fleet.
async fn begin(table: &Table, channel: u64, options: &str) -> (Player, Player, Seen) {
    let (ane, ben) = (table.ane.in_channel(channel), table.ben.in_channel(channel));
    let card = ben.presses(&ane.types(&format!("/challenge {options}")).await, "Accept").await;
    assert_eq!(card.labels(), ["Place privately", "Resign"]);
    ane.hides(FLEET).await;
    let panel = ben.presses(&card, "Place privately").await;
    ben.presses(&panel, "Ready").await;
    let (first, second) = ane.in_firing_order(&ben).await;
    (first.clone(), second.clone(), panel)
}

fn used_only_replies(table: &Table) -> bool {
    table.discord.exchanges().iter().all(|exchange| !exchange.route.contains("channels"))
}

#[tokio::test]
async fn a_whole_match_between_friends_needs_one_install_and_no_command_from_the_other() {
    let table = Table::new().await;
    let (ane, ben) = (table.ane.at("friends"), table.ben.at("friends"));
    assert!(ben.person.run(ben.channel, "/challenge").is_err());
    let (first, _, bens_panel) = begin(&table, ane.channel, "opponent:@Ben").await;
    Seen(ben.person.received().remove(0)).says("no reminders").says("24 hours a turn");
    if first.name == "Ane" {
        ane.fires("J1").await;
    }

    for (turn, cell) in FLEET_CELLS.into_iter().enumerate() {
        assert_eq!(
            ben.sees().into_iter().rfind(|seen| seen.has("Ben's shots")).unwrap().labels(),
            ["Fire", "Board", "Resign"]
        );
        ben.taps_cell(&ben.latest(), cell).await;
        assert!(
            ane.sees().iter().any(|seen| !seen.is_ephemeral() && seen.has(&format!("Ben fires at {cell}")))
        );
        if cell != "E2" {
            // Ben is away for some turns, and then a sinking, a grid and a call may all need the one press.
            table.discord.skip(Duration::from_secs(if turn % 4 == 0 { 70 } else { 0 }));
            assert!(ane.latest().is_console());
            ane.fires(&format!("{}{}", ['A', 'B'][turn / 10], turn % 10 + 1)).await;
        }
    }

    let ending = public(&ane);
    ending.says("Ben wins").pictures("Carrier A1 to A5, sunk");
    assert_eq!(ben.sees().iter().filter(|seen| !seen.is_ephemeral() && seen.has_grid()).count(), 0);
    assert!(
        bens_panel.is_ephemeral() && ane.person.received().iter().all(|message| message.id != bens_panel.id)
    );
    assert!(ben.presses_for_all(&ending, "Replay").await[1].attachments[0].bytes.starts_with(b"GIF89a"));
    ane.presses(&ben.presses(&ending, "Rematch").await, "Accept").await.says("match #2");
    assert!(used_only_replies(&table));
    assert!(
        ben.person
            .received()
            .iter()
            .all(|message| !message.content.contains("`/") && !message.content.contains("</")),
        "Ben has no commands"
    );
}

#[tokio::test]
async fn in_a_group_the_friend_without_the_app_resigns_by_button_and_the_rest_only_look() {
    let table = Table::new().await;
    let group = table.discord.add_chat(&[table.ane.id(), table.ben.id(), table.cleo.id()]);
    let (first, _, _) = begin(&table, group, "").await;
    let (ben, cleo) = (table.ben.in_channel(group), table.cleo.in_channel(group));
    first.aims(&public(&first), "A1").await;

    cleo.presses(&public(&cleo), "Resign").await.refuses("not playing");
    assert!(cleo.presses(&public(&cleo), "Board").await.is_ephemeral());
    ben.presses(&ben.presses(&public(&ben), "Resign").await, "Resign").await;

    public(&cleo).says("wins: Ben resigned");
    assert!(cleo.person.received().iter().all(|message| !message.content.contains('🚢')));
}

#[tokio::test]
async fn what_cannot_work_between_friends_is_refused_with_what_to_do() {
    let table = Table::new().await;
    let ane = table.ane.at("friends");
    ane.types("/challenge where:dms").await.refuses("Leave out `where`");
    let (first, _, _) = begin(&table, ane.channel, "").await;

    ane.types("/challenge").await.refuses("already has a match going");
    first.dm().types("/fire A1").await.refuses("has to be played there");
    table.ane.types("/resign match:1").await.refuses("has to be played there");
    table.ane.fires("A1").await.refuses("in a chat between friends");
    table.ane.dm().types("/board").await.says("Your fleet");
}

#[tokio::test]
async fn a_time_out_is_announced_while_a_token_lasts_and_otherwise_told_at_the_next_press() {
    let host = InProcess::new(&[("BATTLESHIP_CLOCKS__BLITZ", "4s")]).await;
    let (mut bot, table) = host.start().await;
    let channel = table.ane.at("friends").channel;
    let (first, second, _) = begin(&table, channel, "clock:blitz").await;
    first.aims(&public(&first), "A1").await;
    second.hears("ran out of time").await.pictures("Carrier A1 to A5");

    let chat = table.discord.add_chat(&[table.ane.id(), table.ben.id()]);
    let (first, second, _) = begin(&table, chat, "clock:blitz").await;
    first.aims(&public(&first), "A1").await;
    second.hears("fires at A1").await;
    host.crash(&mut bot).await;
    poll("the clock to run out", async || {
        (host.store_client().await.count("matches WHERE phase = 'over'").await == 2).then_some(())
    })
    .await;

    // Long enough for a match that owed nothing to leave memory.
    advance(Duration::from_millis(1500)).await;

    second.presses(&public(&second), "Fire").await.refuses(&format!("{} ran out of time", second.name));
    poll("the ending", async || public(&first).has("ran out of time").then_some(())).await;
    table.ane.in_channel(chat).types("/board").await.says("ran out of time");
    assert!(used_only_replies(&table));
}

#[tokio::test]
async fn an_ending_that_no_press_came_for_in_a_week_is_let_go_and_then_told_privately() {
    let host = InProcess::new(&[("BATTLESHIP_CLOCKS__BLITZ", "4s")]).await;
    let (mut bot, table) = host.start().await;
    let (first, second, _) = begin(&table, table.ane.at("friends").channel, "clock:blitz").await;
    first.aims(&public(&first), "A1").await;
    second.hears("fires at A1").await;
    host.crash(&mut bot).await;
    let is_stored = async |cursors: &str| {
        host.store_client().await.count(&format!("deliveries WHERE {cursors}")).await == 1
    };
    poll("the wait to begin", async || {
        is_stored("cursors LIKE '%unheard_since%' AND cursors NOT LIKE '%unheard_since\":null%'")
            .await
            .then_some(())
    })
    .await;

    host.kill(&mut bot).await;
    let a_week_on = "UPDATE counters SET value = value + 605000000 WHERE name = 'game_clock'";
    host.store_client().await.execute(a_week_on).await;
    let _bot = host.start().await;
    poll("the match to be let go", async || (!is_stored("true").await).then_some(())).await;

    second.presses(&public(&second), "Fire").await.refuses(&format!("{} ran out of time", second.name));
}

#[tokio::test]
async fn a_shot_that_the_chat_never_saw_is_shown_after_the_next_press() {
    let table = Table::new().await;
    let (first, second, _) = begin(&table, table.ane.at("friends").channel, "").await;
    let start = public(&first);
    table.goes_quiet();
    table.discord.keep_failing(Some(("POST /webhooks", Fault::ForcedEphemeral)));
    first.aims(&start, "A1").await;
    table.discord.keep_failing(None);
    assert_eq!(public(&second).id, start.id);

    second.presses(&start, "Board").await;

    public(&second).says("fires at A1");
    assert!(second.latest().is_console());
    let start = public(&second);
    for _ in 0..4 {
        table.discord.fail_next("POST /webhooks", Fault::RateLimited);
    }
    second.presses(&second.presses(&start, "Resign").await, "Resign").await;
    public(&second).says("resigned");
}

#[tokio::test]
async fn in_a_server_without_the_bot_it_plays_the_same_way_unless_the_server_hides_its_replies() {
    let table = Table::new().await;
    let channel = table.discord.add_server(false);
    let (first, second, _) = begin(&table, channel, "").await;
    first.aims(&public(&first), "A1").await;
    assert!(!public(&second).says("fires at A1").has("moderator") && used_only_replies(&table));

    table.ane.person.set_permissions(1 << 10 | 1 << 11 | 1 << 31);
    let strict = table.ane.in_channel(table.discord.add_server(false));
    strict.types("/challenge").await.refuses("hides what your own apps say");
}

#[tokio::test]
async fn the_bot_starts_and_plays_when_its_application_has_no_user_installs() {
    let discord = StandIn::start().await.unwrap();
    discord.disable_user_installs();
    let table = Table::at(discord, &[]).await;

    table.begin().await.0.fires("A1").await.says("hit!");
    assert!(table.ane.person.run(table.ane.at("friends").channel, "/challenge").is_err());
}

#[tokio::test]
async fn one_press_keeps_a_follow_up_for_the_ending_however_much_else_is_owed() {
    let table = Table::with(&[("BATTLESHIP_CLOCKS__BLITZ", "6s")]).await;
    let (first, second, _) = begin(&table, table.ane.at("friends").channel, "clock:blitz").await;
    table.goes_quiet();
    let console = first.presses(&public(&first), "Fire").await;
    // Each of these is carried out, and so uses up a follow-up, with no word to the bot.
    for _ in 0..8 {
        table.discord.fail_next("POST /webhooks", Fault::LostResponse);
    }
    first.sends_id(&console, "shoot:1:t0:A1", None).await;
    assert_eq!(table.discord.faults_waiting(), 4);
    table.discord.forget_faults();

    assert!(!second.hears("ran out of time").await.is_ephemeral());
}
