//! `/tournament`.

mod crowd;
mod earning;
mod hosting;
mod playing;
mod telling;
mod weekly;

use battleship_bot::testing::{Id, Message, StandIn};

use crate::support::{Player, Seen, Table, soon};

/// Ane creates one, and these join it. Gives its message.
pub async fn created(table: &Table, options: &str, players: &[&Player]) -> Seen {
    let message = table.ane.types(&format!("/tournament create {options}")).await;
    for player in players {
        player.presses(&message, "Join").await.says("You're in");
    }
    message
}

pub async fn started(table: &Table, options: &str, players: &[&Player]) -> Seen {
    let message = created(table, options, players).await;
    table.ane.presses(&message, "Start").await.says("It has started");
    message
}

fn is_call(message: &Message, player: Id) -> bool {
    message.edits == 0 && message.pinged.contains(&player) && message.content.contains("this thread is for")
}

/// Waits for a player's match of this number, counted from one, and gives them in its thread.
pub async fn in_match(discord: &StandIn, player: &Player, number: usize) -> Player {
    let call = || player.person.received().into_iter().filter(|it| is_call(it, player.id())).nth(number - 1);
    let call = soon("a call to a match", discord.wait_for(call)).await;
    player.wait_until_idle().await;
    player.in_channel(call.channel)
}

/// Plays one shot of their match in a thread, and has the loser resign.
pub async fn beats(winner: &Player, loser: &Player) {
    let loser = &loser.in_channel(winner.channel);
    for player in [winner, loser] {
        player.types("/place ships:ready").await;
    }
    winner.in_firing_order(loser).await.0.fires("A1").await;
    loser.resigns().await;
}

/// Waits until the tournament's own message says this.
pub async fn shows(player: &Player, message: &Seen, words: &str) -> Seen {
    let now = || player.sees().into_iter().find(|seen| seen.id == message.id).unwrap();
    player.waits_until(words, || now().has(words)).await;
    now()
}
