//! Events at a set time, series, the champion's role, and setting a server up.

use std::time::Duration;

use battleship_bot::testing::{Fault, Id};

use super::{beats, in_match, shows};
use crate::support::in_process::InProcess;
use crate::support::{Player, Seen, Table, advance, poll};

const MANAGE_SERVER: u64 = 1 << 5;
const KICK_MEMBERS: u64 = 1 << 1;
const MANAGE_MESSAGES: u64 = 1 << 13;
const MENTION_EVERYONE: u64 = 1 << 17;
const MANAGE_ROLES: u64 = 1 << 28;
const WEEK: u64 = 7 * 24 * 3600;

/// The time that a sign-up shows, in seconds since 1970.
fn start_of(message: &Seen) -> u64 {
    message.content.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
}

/// Lets the bot run until this long before a sign-up's start.
async fn runs_until(table: &Table, message: &Seen, before: u64) {
    let now = table.store().clock.time().seconds();
    table.runs_for(Duration::from_secs(start_of(message) - before - now)).await;
    advance(Duration::from_secs(15)).await;
}

async fn sign_up_after(reader: &Player, last: &Seen) -> Seen {
    let find = || reader.sees().into_iter().find(|seen| seen.id > last.id && seen.has("Press Join to play"));
    reader.waits_until("the next sign-up", || find().is_some()).await;
    find().unwrap()
}

fn holders(table: &Table, role: &str) -> Vec<Id> {
    table.discord.role(role).unwrap().members
}

fn let_the_bot_give_roles(table: &Table) {
    table.discord.edit_role("Battleship", |role| role.permissions |= MANAGE_ROLES);
}

/// Has the first of four people win a knockout that `host` creates.
async fn win(table: &Table, host: &Player, four: [&Player; 4], before_the_final: impl FnOnce()) {
    let calls = |player: &Player| {
        let is_call = |it: &&battleship_bot::testing::Message| super::is_call(it, player.id());
        player.person.received().iter().filter(is_call).count()
    };
    let had = four.map(calls);
    let message = host.types("/tournament create").await;
    for player in four {
        player.presses(&message, "Join").await;
    }
    host.presses(&message, "Start").await;
    let mut threads = Vec::new();
    for (player, had) in four.into_iter().zip(had) {
        threads.push(in_match(&table.discord, player, had + 1).await);
    }
    let (own, other): (Vec<_>, Vec<_>) = threads.iter().partition(|it| it.channel == threads[0].channel);
    beats(own[0], own[1]).await;
    beats(other[0], other[1]).await;
    let winner = in_match(&table.discord, four[0], had[0] + 2).await;
    before_the_final();
    beats(&winner, other[0]).await;
    shows(host, &message, "Champion:").await;
    advance(Duration::from_secs(3)).await;
}

#[tokio::test]
async fn a_series_reminds_holds_its_event_posts_the_next_and_ends_after_three_lapses() {
    let table = Table::timed().await;
    let Table { ane, ben, cleo, .. } = &table;
    table.discord.edit_role("Sailors", |role| role.members.push(ben.id()));
    assert_eq!(cleo.is_offered("/settings time-zone:kolk").await, ["Asia/Kolkata"]);
    cleo.types("/settings time-zone:Kolkata").await.says("`time-zone` Asia/Kolkata");
    let meant = cleo.suggestions("/tournament create at:tue 7pm", "name").await.remove(0);
    assert!(meant.starts_with("Tuesday 20") && meant.ends_with("19:00 Asia/Kolkata"), "{meant}");
    let now = table.store().clock.time().seconds();
    let line = "/tournament create name:**@everyone** a.io/x format:arena repeat:weekly ping:@Sailors";
    let first = cleo.types(&format!("{line} at:<t:{}>", (now / 60 + 100) * 60)).await;
    assert!(first.content.starts_with(r"### 🏆 \*\*\@everyone\*\* a\.io\/x"), "{}", first.content);
    for player in [ane, cleo] {
        player.presses(&first, "Join").await;
    }

    runs_until(&table, &first, 600).await;
    ane.hears("⏰").await.pings(&[ane, ben, cleo]);
    runs_until(&table, &first, 0).await;
    in_match(&table.discord, ane, 1).await;
    table.runs_for(Duration::from_mins(31)).await;
    advance(Duration::from_secs(15)).await;

    let mut last = first.clone();
    for week in 1..=3 {
        last = sign_up_after(ane, &last).await;
        assert_eq!(start_of(&last), start_of(&first) + week * WEEK);
        runs_until(&table, &last, 0).await;
        shows(ane, &last, "Too few had joined").await;
    }
    ane.hears("weekly tournament has ended").await.pings(&[cleo]);
    ane.types("/tournament create").await.says("Players: 0");
}

#[tokio::test]
async fn a_time_that_cannot_be_meant_or_a_ping_that_is_not_theirs_is_refused_and_creates_nothing() {
    let table = Table::new().await;
    let Table { ane, cleo, .. } = &table;
    for (options, cause) in [
        ("at:03/04 19:00", "two ways"),
        ("at:2020-01-01 19:00", "has passed"),
        ("at:25:00", "no such date or time"),
        ("at:19:00 starts:5", "not both"),
        ("ping:@Sailors", "need a time"),
        ("at:19:00 repeat:weekly", "Only a manager"),
        ("at:19:00 ping:@Hosts", "You can't mention"),
        ("at:19:00 ping:@everyone", "never ping a whole server"),
    ] {
        ane.types(&format!("/tournament create {options}")).await.refuses(cause);
    }
    table.discord.edit_role("Moderators", |role| role.permissions |= MENTION_EVERYONE);
    cleo.types("/tournament create at:19:00 ping:@Hosts").await.refuses("I can't mention");
    cleo.types("/settings time-zone:Atlantis tidy:false").await.refuses("time zone's name");
    table.discord.make_private(ane.at("side-table").channel);
    ane.at("side-table").types("/tournament create").await.refuses("private thread");
    assert!(table.channel().iter().all(Seen::is_ephemeral));

    let answers = ane.types_for_all("/tournament create at:19:00").await;
    assert_eq!(start_of(&answers[0]) % (24 * 3600), 19 * 3600);
    ane.hears("I read that time in UTC").await;
}

#[tokio::test]
async fn a_passing_failure_does_not_decide_whether_the_bot_is_in_a_private_thread() {
    let table = Table::new().await;
    let (ane, bot) = (table.ane.at("side-table"), table.ane.types("/help").await.author);
    table.discord.make_private(ane.channel);
    table.discord.fail_next("GET /channels", Fault::ServerError);
    ane.types("/tournament create").await.says("private thread");

    ane.person.say(ane.channel, &format!("<@{bot}>"), None).unwrap();
    table.discord.fail_next("GET /channels", Fault::ServerError);
    ane.types("/tournament create").await.says("Players: 0");
    assert_eq!(table.discord.faults_waiting(), 0);
}

#[tokio::test]
async fn a_host_starts_a_series_and_cancelling_asks_whether_it_is_for_good() {
    let table = Table::timed().await;
    let Table { ane, ben, cleo, .. } = &table;
    table.discord.edit_role("Hosts", |role| role.members.push(ane.id()));
    cleo.types("/settings hosts:@Hosts").await;
    let first = ane.types("/tournament create at:Fri 19:00 UTC repeat:weekly").await;
    ben.types("/tournament cancel").await.refuses("Only its creator");

    ane.presses(&ane.types("/tournament cancel").await, "This week").await.says("Next week's goes ahead");
    let second = sign_up_after(ben, &first).await;
    assert_eq!(start_of(&second), start_of(&first) + WEEK);
    ane.presses(&ane.types("/tournament cancel").await, "For good").await.says("cancelled the tournament");

    shows(ben, &second, "It was cancelled").await;
    ben.types("/tournament create").await;
    ane.types("/tournament cancel").await.says("cancelled the tournament");
    cleo.types("/settings hosts:@everyone").await.says("`hosts` off");
    ane.types("/tournament create at:Fri 19:00 repeat:weekly").await.refuses("Only a manager");
}

#[tokio::test]
async fn a_sign_up_that_was_refused_is_posted_once_the_bot_may_post_again() {
    let table = Table::timed().await;
    let Table { cleo, discord, .. } = &table;
    let first = cleo.types("/tournament create at:Fri 19:00 UTC repeat:weekly").await;
    discord.keep_failing(Some(("POST /channels", Fault::Refused)));
    cleo.presses(&cleo.types("/tournament cancel").await, "This week").await;
    advance(Duration::from_secs(70)).await;
    discord.keep_failing(None);

    advance(Duration::from_mins(5)).await;
    assert_eq!(start_of(&sign_up_after(cleo, &first).await), start_of(&first) + WEEK);
}

#[tokio::test]
async fn a_start_that_the_bot_missed_by_over_an_hour_moves_to_next_week_and_one_missed_by_less_is_held() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let at = (((table.cleo.types("/help").await.id >> 22) + 1_420_070_400_000) / 60_000 + 30) * 60;
    let message = table.cleo.types(&format!("/tournament create at:<t:{at}> repeat:weekly")).await;
    for player in [&table.ane, &table.ben] {
        player.presses(&message, "Join").await;
    }
    host.kill(&mut bot).await;
    host.discord.skip(Duration::from_hours(2));
    let (mut bot, table) = host.start().await;
    shows(&table.ane, &message, &format!("<t:{}:F>", at + WEEK)).await.says("Players: 2");

    host.kill(&mut bot).await;
    host.discord.skip(Duration::from_secs(WEEK).checked_sub(Duration::from_hours(1)).unwrap());
    let (_bot, table) = host.start().await;
    in_match(&table.discord, &table.ane, 1).await;
}

#[tokio::test]
async fn a_role_is_refused_unless_its_setter_and_the_bot_could_give_it_and_it_has_no_power() {
    let table = Table::new().await;
    let (Table { ane, cleo, discord, .. }, line) = (&table, "/settings champion:@Champion");
    cleo.types(line).await.refuses("I need Manage Roles").says("permissions=");
    let_the_bot_give_roles(&table);
    cleo.types("/settings champion:@Battleship").await.refuses("an app manages");
    cleo.types("/settings champion:@Moderators").await.refuses("powers of a moderator");
    cleo.types("/settings champion:@Hosts hosts:@Hosts").await.refuses("powers of a moderator or a host");
    ane.person.set_permissions(MANAGE_SERVER);
    ane.types(line).await.refuses("needs Manage Roles");
    discord.edit_role("Sailors", |role| (role.permissions, role.members) = (MANAGE_ROLES, vec![ane.id()]));
    ane.types(line).await.refuses("needs a higher role");
    discord.edit_role("Champion", |role| role.allowed_in_channels = MANAGE_MESSAGES);
    cleo.types(line).await.refuses("powers of a moderator");
    discord.edit_role("Champion", |role| role.allowed_in_channels = 0);
    discord.edit_role("Battleship", |role| role.position = 2);
    cleo.types(line).await.refuses("drag mine above");
    cleo.types("/settings").await.says("`champion` off");

    discord.edit_role("Battleship", |role| role.position = 4);
    assert!(!cleo.types(line).await.says("Saved").has("⚠"));
    cleo.types("/settings hosts:@Champion").await.refuses("or a host");
    discord.edit_role("Champion", |role| role.permissions = KICK_MEMBERS);
    cleo.types("/settings").await.says("⚠️ Champion's role: No game may win");
}

#[tokio::test]
async fn settings_warn_of_a_deleted_role_and_no_menu_has_it_chosen() {
    let table = Table::new().await;
    let Table { cleo, discord, .. } = &table;
    let_the_bot_give_roles(&table);
    let chosen = |panel: &Seen| {
        panel.controls().filter_map(|menu| menu["default_values"].as_array()).flatten().count()
    };
    let line = "/settings champion:@Champion hosts:@Hosts";
    assert_eq!(chosen(&cleo.types(line).await), 2);

    for (role, left) in [("Hosts", 1), ("Champion", 0)] {
        discord.delete_role(role);
        let panel = cleo.types("/settings time-zone:Madrid").await;
        assert_eq!((chosen(&panel), panel.content.matches("no longer exists").count()), (left, 2 - left));
        panel.says("Hosts' role: That role no longer exists");
    }
}

#[tokio::test]
async fn the_role_outlives_a_kill_passes_on_and_is_taken_only_from_those_whom_the_bot_gave_it() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (Table { ane, ben, cleo, discord, .. }, dan) = (&table, &table.ane.beside("Dan"));
    let_the_bot_give_roles(&table);
    discord.edit_role("Champion", |role| role.members.push(dan.id()));
    cleo.types("/settings champion:@Champion").await;

    win(&table, cleo, [ane, ben, cleo, dan], || discord.keep_failing(Some(("/roles/", Fault::ServerError))))
        .await;
    assert_eq!(holders(&table, "Champion"), [dan.id()]);
    host.kill(&mut bot).await;
    discord.keep_failing(None);
    let (_bot, table) = host.start().await;
    let Table { ane, ben, cleo, .. } = &table;
    let held_by = async |people: &[&Player]| {
        let people: Vec<_> = people.iter().map(|it| it.id()).collect();
        poll(&format!("the role to be with {people:?}"), async || {
            (holders(&table, "Champion") == people).then_some(())
        })
        .await;
    };
    held_by(&[dan, ane]).await;

    // The event of someone who is no host moves nothing.
    win(&table, ben, [ben, ane, cleo, dan], || ()).await;
    held_by(&[dan, ane]).await;
    win(&table, cleo, [dan, ane, cleo, ben], || ()).await;
    held_by(&[dan]).await;
    win(&table, cleo, [ben, ane, cleo, dan], || ()).await;
    held_by(&[dan, ben]).await;

    let mut store = host.store_client().await;
    for (player, part) in [(ben, "holds"), (ben, "won"), (cleo, "chose")] {
        let export = player.presses_for_all(&player.types("/privacy").await, "Export").await.pop().unwrap();
        assert!(
            String::from_utf8_lossy(&export.attachments[0].bytes).contains(&format!("\"part\": \"{part}\""))
        );
    }
    for player in [ben, cleo] {
        let question = player.presses(&player.types("/privacy").await, "Delete").await;
        advance(Duration::from_secs(1)).await;
        player.presses(&question, "Delete").await;
    }
    held_by(&[dan]).await;
    poll("the erasure", async || (store.count("role_holders").await == 0).then_some(())).await;
    assert_eq!(store.count("champion_roles WHERE set_by IS NULL AND winner IS NULL").await, 1);
}

#[tokio::test]
async fn a_role_that_has_gained_a_power_or_outlived_its_setters_is_not_given_and_a_manager_is_told_once() {
    let table = Table::timed().await;
    let (Table { ane, ben, cleo, discord, .. }, dan) = (&table, &table.ane.beside("Dan"));
    let told =
        || cleo.dm().sees().into_iter().filter(|seen| seen.has("couldn't pass the champion's role")).count();
    let_the_bot_give_roles(&table);
    cleo.types("/settings champion:@Champion").await;

    win(&table, cleo, [ane, ben, cleo, dan], || {
        discord.edit_role("Champion", |role| role.permissions = KICK_MEMBERS);
    })
    .await;
    cleo.dm().hears("powers of a moderator").await;
    discord.edit_role("Champion", |role| role.permissions = 0);
    win(&table, cleo, [ben, ane, cleo, dan], || discord.edit_role("Moderators", |role| role.members.clear()))
        .await;
    assert_eq!((holders(&table, "Champion"), told()), (vec![], 1));
    ane.types("/stats").await.says("🏆");

    discord.edit_role("Moderators", |role| role.members.push(cleo.id()));
    cleo.types("/settings champion:@Champion").await;
    poll("the role", async || (holders(&table, "Champion") == [ben.id()]).then_some(())).await;
}

#[tokio::test]
async fn the_bot_greets_a_server_once_where_it_may_and_never_after_an_outage_or_a_restart() {
    let host = InProcess::new(&[]).await;
    let (mut bot, table) = host.start().await;
    let (ane, games, discord) = (&table.ane, table.ane.at("games"), &host.discord);
    let welcomes =
        || discord.history_from(0).iter().filter(|it| it.content.contains("Battleship is here")).count();
    discord.lose_server(ane.channel, true);
    discord.regain_server(ane.channel);
    advance(Duration::from_secs(2)).await;
    assert_eq!(welcomes(), 0);

    discord.set_bot_permissions(ane.channel, 1 << 10);
    discord.lose_server(ane.channel, false);
    ane.wait_until_idle().await;
    discord.regain_server(ane.channel);
    let welcome = games.hears("Battleship is here").await;
    assert_eq!(welcome.labels(), ["Play the computer", "Play someone", "Set up"]);
    games.presses(&welcome, "Set up").await.refuses("Manage Server");
    assert_eq!(table.refusals(), 0);

    advance(Duration::from_mins(6)).await;
    host.crash(&mut bot).await;
    advance(Duration::from_secs(2)).await;
    assert_eq!(welcomes(), 1);
}

#[tokio::test]
async fn every_choice_of_the_panel_is_taken_and_it_warns_of_what_the_bot_may_no_longer_do() {
    let table = Table::timed().await;
    let (cleo, games) = (&table.cleo, table.cleo.at("games").channel);
    let mut panel = cleo.types("/settings").await;
    for (page, menu, choice, shown) in [
        ("Time zone", "Time zone", "America/New York", "`time-zone` America/New York"),
        ("Language", "Language", "auto", "`language` auto"),
        ("Language", "Style", "paper", "`style` paper"),
        ("Language", "Tidy", "false", "`tidy` false"),
        ("Fleet", "Fleet", "quick", "`preset` quick"),
        ("Fleet", "Clock", "blitz", "`clock` blitz"),
        ("Board size", "Board size", "12", "`size` 12"),
        ("Board size", "Ships may touch", "false", "`touching` false"),
        ("Board size", "Fire again", "true", "`streak` true"),
        ("Fleet", "Mode", "salvo", "`mode` salvo"),
        ("Where", "Where", "thread", "`where` thread"),
        ("Where", "Daily hour", "9", "`daily-hour` 9"),
    ] {
        panel = cleo.picks(&cleo.picks(&panel, "More settings", page).await, menu, choice).await;
        panel.says(shown).says("Saved");
    }
    let plan = cleo
        .picks(&cleo.presses(&cleo.types("/settings").await, "Weekly event").await, "Day", "Monday")
        .await;
    let plan = cleo.picks(&plan, "Hour", "08:00").await;
    assert_eq!(start_of(cleo.presses(&plan, "Open the sign-up").await.says("Every week")), start_of(&plan));
    let elsewhere = table.discord.add_server(true);
    cleo.sends_id(&panel, "set:0:daily", Some(&[elsewhere.to_string()])).await.refuses("");
    cleo.sends_id(&panel, "set:0:daily", Some(&[games.to_string()]))
        .await
        .says(&format!("`daily` <#{games}>"));

    table.discord.set_bot_permissions(games, 1 << 10);
    table.discord.set_bot_permissions(cleo.channel, 1 << 10 | 1 << 11);
    cleo.types("/settings")
        .await
        .says("⚠️ To open threads here")
        .says(&format!("⚠️ I can't post in <#{games}>"));
}
