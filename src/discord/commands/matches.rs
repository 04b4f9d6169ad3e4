//! `/matches`, and autocomplete for the `match` option.

use std::sync::Arc;
use std::time::Duration;

use super::{Reply, resolve};
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::limits::CHOICES;
use crate::discord::ui::messages::{self, MatchEntry};
use crate::matches::Match;

/// How many finished matches `/matches` lists, and how many autocomplete suggests.
const RECENT: [u32; 2] = [5, 12];
/// How long a list waits for its finished matches before it is sent without them.
const STORE_TIMEOUT: Duration = Duration::from_millis(1500);

pub async fn list(bot: &Bot, request: &Request) -> Reply {
    let recent = recent(bot, request, RECENT[0]).await;
    let entries =
        |matches: &[Arc<Match>]| matches.iter().map(|state| entry(bot, request, state)).collect::<Vec<_>>();
    let (own, others) = (entries(&own(bot, request)), entries(&others(bot, request)));
    let recent = recent.as_deref().map(entries);
    Reply::ephemeral(messages::matches(request.language, request.via(), &own, &others, recent.as_deref()))
}

/// The matches that the command being typed can be used on, as names and values.
pub async fn suggest_matches(
    bot: &Bot,
    request: &Request,
    command: &str,
    typed: &str,
) -> Vec<(String, String)> {
    let under_way = || own(bot, request).into_iter().filter(|state| state.is_under_way());
    let matches = match command {
        "replay" => recent(bot, request, RECENT[1]).await.unwrap_or_default(),
        "watch" => others(bot, request),
        "abort" => bot.live.seen_from(request.channel),
        "board" => under_way().chain(others(bot, request)).collect(),
        _ => under_way().collect(),
    };
    let typed = typed.trim().trim_start_matches('#').to_lowercase();
    let fits = |(label, number): &(String, String)| {
        if typed.bytes().all(|byte| byte.is_ascii_digit()) {
            number.starts_with(&typed)
        } else {
            label.to_lowercase().contains(&typed)
        }
    };
    let choice =
        |state: &Arc<Match>| (entry(bot, request, state).label(request.language), state.id.to_string());
    let mut choices: Vec<_> = matches.iter().map(choice).filter(fits).collect();
    // Enter takes the first, which must not be #12 for someone who typed 1.
    choices.sort_by_key(|(_, number)| *number != typed);
    if typed.parse::<u64>().is_ok() && choices.first().is_some_and(|(_, number)| *number != typed) {
        choices.insert(0, (format!("#{typed}"), typed));
    }
    choices.truncate(CHOICES);
    choices
}

fn entry(bot: &Bot, request: &Request, state: &Match) -> MatchEntry {
    let side = state.side_of(request.by.id);
    MatchEntry { view: bot.live.view(state), side, is_waiting: state.is_open_to(request.by.id) }
}

/// A person's live matches. Those that wait for them come first, the most urgent at the top.
fn own(bot: &Bot, request: &Request) -> Vec<Arc<Match>> {
    let mut own = bot.live.of_player(request.by.id);
    own.sort_by_key(|state| (!state.is_open_to(request.by.id), state.deadline()));
    own
}

fn others(bot: &Bot, request: &Request) -> Vec<Arc<Match>> {
    let mut seen = bot.live.seen_from(request.channel);
    let watched = resolve::watched(bot, request).into_iter().filter_map(|id| bot.live.get(id));
    seen.extend(watched.filter(|state| state.is_under_way()));
    seen.retain(|state| state.side_of(request.by.id).is_none());
    seen
}

/// Up to `count` finished matches each of the person, of those they watched and of the channel.
/// `None` if the store is too slow.
async fn recent(bot: &Bot, request: &Request, count: u32) -> Option<Vec<Arc<Match>>> {
    let reading = async {
        let own = bot.store.latest(Some(request.by.id), Some(request.channel), count).await.ok()?;
        let mut finished = Vec::new();
        for id in resolve::watched(bot, request).into_iter().rev().take(count as usize) {
            finished.extend(bot.live.find(id).await.ok()?.filter(|state| state.is_finished_battle()));
        }
        Some(finished.into_iter().chain(own.into_iter().map(Arc::new)).collect())
    };
    tokio::time::timeout(STORE_TIMEOUT, reading).await.ok()?
}
