//! A weekly event, each week of which is started early, and the role that passes from champion to champion.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use battleship_bot::testing::{Id, Message, StandIn};
use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::tournaments::Event;
use super::unasked::insist;

const PAUSE: Duration = Duration::from_secs(2);
const WEEK: u64 = 7 * 24 * 3600;
const MANAGE_ROLES: u64 = 1 << 28;

/// Holds two events at least, so that the role is also taken away. The next week's sign-up is left open.
pub async fn hold(discord: &StandIn, is_closing: &AtomicBool) {
    let (manager, channel) = (discord.person("cleo").unwrap(), discord.add_channel(None));
    discord.edit_role("Battleship", |role| role.permissions |= MANAGE_ROLES);
    let choose_after = async |earlier: Id| {
        let is_saved = |message: &Message| {
            message.id > earlier && message.channel == channel && message.content.contains("Saved")
        };
        insist(&manager, channel, PAUSE, is_saved, || {
            drop(manager.run(channel, "/settings champion:@Champion"));
        })
        .await
        .id
    };
    let mut chosen = choose_after(0).await;
    let first = (((chosen >> 22) + 1_420_070_400_000) / 60_000 + 24 * 60) * 60;
    let create = format!("/tournament create clock:normal at:<t:{first}> repeat:weekly");

    let mut announced = 0;
    for week in (0..).take_while(|&week| week < 2 || !is_closing.load(Ordering::Relaxed)) {
        let event = Event::new(discord, (manager.clone(), channel), &format!("W{week}"), 4);
        event.start(&format!("<t:{}:F>", first + week * WEEK), (week == 0).then_some(&create)).await;
        let (announcement, began) = (event.play(4, None, announced).await, Instant::now());
        announced = announcement.id;
        let holders = || discord.role("Champion").unwrap().members;
        while holders() != announcement.pinged {
            assert!(
                began.elapsed() < Duration::from_mins(4),
                "STUCK: the role is with {:?}, after {announcement:?}",
                holders()
            );
            // Discord has refused, and the manager does as they are told.
            let is_news =
                |message: &Message| message.id > chosen && message.content.contains("choose it again");
            if let Some(told) = manager.received().into_iter().find(is_news) {
                chosen = choose_after(told.id).await;
            }
            sleep(PAUSE / 8).await;
        }
    }
}

/// Each week has one event, and one sign-up. Takes out the last, which is open, and gives how many were held.
pub fn check(discord: &StandIn, tournaments: &mut Vec<Value>) -> usize {
    let start = |stored: &Value| stored["schedule"]["at"].as_u64().map(|time| time / 1000);
    let mut starts: Vec<_> = tournaments.iter().filter_map(start).collect();
    starts.sort_unstable();
    assert!(starts.windows(2).all(|pair| pair[1] == pair[0] + WEEK), "A WEEK LOST OR DOUBLED: {starts:?}");
    let (history, exchanges) = (discord.history_from(0), discord.exchanges());
    // A message is replaced if Discord refuses to edit it. So is an answer that the bot never heard had arrived, as
    // an answer has no nonce.
    let may_be_replaced = |message: &Message| {
        let mut edits =
            exchanges.iter().filter(|it| it.method == "PATCH" && it.route.ends_with(&message.id.to_string()));
        message.invoked.is_some() || edits.any(|edit| (400..=404).contains(&edit.status))
    };
    for start in &starts {
        let is_a_sign_up = |message: &&Message| {
            message.edits == 0
                && message.only_for.is_none()
                && message.content.contains(&format!("<t:{start}:F>"))
        };
        let posted: Vec<_> = history.iter().filter(is_a_sign_up).collect();
        assert!(
            posted.split_last().is_some_and(|(_, earlier)| earlier.iter().all(|it| may_be_replaced(it))),
            "POSTED TWICE, or never: the sign-up for {start}: {posted:#?}"
        );
    }
    let last = tournaments.extract_if(.., |stored| start(stored).as_ref() == starts.last()).next().unwrap();
    assert!(last["phase"]["open"].is_object(), "LOST: the week after {last}");
    starts.len() - 1
}
