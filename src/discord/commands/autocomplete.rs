//! Autocomplete for cells, times and time zones.

use super::daily::current_attempt;
use super::refusal_text::time_error;
use super::resolve_typed::{Found, for_typed};
use crate::daily;
use crate::discord::bot::Bot;
use crate::discord::input::Request;
use crate::discord::ui::limits::CHOICES;
use crate::game::notation::Typed;
use crate::game::{Coord, TargetGrid};
use crate::local_time::{LocalTime, Zone};
use crate::matches::MatchId;
use crate::text::{say, vocabulary};

/// The suggestions, as names and values.
pub async fn suggest_targets(
    bot: &Bot,
    request: &Request,
    about: Option<MatchId>,
    typed: &str,
) -> Vec<(String, String)> {
    let found = match about {
        Some(id) => Ok(Found::One(id)),
        None => for_typed(bot, request, None).await,
    };

    let state = if let Ok(Found::One(id)) = found { bot.live.get(id) } else { None };
    let Some((side, battle)) = state.and_then(|state| {
        state.side_of(request.by.id).zip(state.battle_for(request.by.id)?.open_for(request.by.id))
    }) else {
        return Vec::new();
    };
    let cells = suggestions(&battle.targets[side], battle.shots_due(side), typed);
    cells.into_iter().map(|cells| (cells.clone(), cells)).collect()
}

pub async fn suggest_daily_targets(bot: &Bot, request: &Request, typed: &str) -> Vec<(String, String)> {
    let target = match current_attempt(bot, request).await {
        Ok(None) => TargetGrid::new(daily::rules(), &[]),
        Ok(Some(attempt)) if !attempt.is_finished() => attempt.target,
        _ => return Vec::new(),
    };
    suggestions(&target, 1, typed).into_iter().map(|cell| (cell.clone(), cell)).collect()
}

pub async fn suggest_votes(bot: &Bot, request: &Request, typed: &str) -> Vec<(String, String)> {
    let Ok(stored) = super::crew::here(bot, request).await else { return Vec::new() };
    suggestions(&stored.game.view().battle.targets.host, 1, typed)
        .into_iter()
        .map(|cell| (cell.clone(), cell))
        .collect()
}

/// Says what the typed time will mean, or why it will be refused.
pub fn suggest_times(bot: &Bot, request: &Request, typed: &str) -> Vec<(String, String)> {
    let (language, zone) = (request.language, bot.store.settings(request.guild()).zone());
    let examples = ["19:00", "Friday 19:00", "Saturday 19:00", "Sunday 19:00"];
    let explained = |typed: &str| {
        let read = LocalTime::read(typed, language, zone, request.event.time());
        let name = read.map_or_else(
            |error| say!(language, time_error(error)).replace('`', ""),
            |time| time.in_words(language),
        );
        (name.chars().take(100).collect(), typed.chars().take(100).collect())
    };
    if typed.trim().is_empty() { examples.map(explained).into() } else { vec![explained(typed)] }
}

pub fn suggest_zones(bot: &Bot, typed: &str) -> Vec<(String, String)> {
    let with_clock = |zone: Zone| {
        (
            format!("{} · {}", zone.name(), zone.clock_at(bot.clock.time()).strftime("%H:%M")),
            zone.name().to_owned(),
        )
    };
    Zone::matching(typed).into_iter().take(CHOICES).map(with_clock).collect()
}

/// Completes the typed cells. Enter takes the first suggestion, so whole cells suggest only themselves.
fn suggestions(target: &TargetGrid, due: usize, typed: &str) -> Vec<String> {
    let read = |text| Typed::read(text, vocabulary()).and_then(|typed| typed.shots(target.grid.size())).ok();
    let after = |earlier: &[Coord], fits: &dyn Fn(Coord) -> bool| -> Vec<String> {
        if earlier.len() >= due || target.check(earlier).is_err() {
            return Vec::new();
        }
        let free = target.untried().filter(|&cell| fits(cell) && !earlier.contains(&cell)).take(CHOICES);
        free.map(|cell| Coord::list(earlier.iter().copied().chain([cell]), " ")).collect()
    };
    let begins = |cell: Coord, beginning: &str| {
        cell.to_string().starts_with(beginning) || cell.number().to_string() == beginning
    };

    let typed = typed.trim();
    if let Some(cells) = read(typed) {
        let Some((last, earlier)) = cells.split_last().filter(|_| target.check(&cells).is_ok()) else {
            return Vec::new();
        };
        let longer = after(earlier, &|cell| begins(cell, &last.to_string()));
        return longer.into_iter().chain(after(&cells, &|_| true)).take(CHOICES).collect();
    }
    // The cell being typed has only its letter so far, or only its number.
    let head = match typed.strip_suffix(char::is_alphabetic) {
        Some(head) => head,
        None => typed.trim_end_matches(|c: char| c.is_ascii_digit()),
    };
    let earlier = if head.is_empty() { Some(Vec::new()) } else { read(head) };
    let beginning = typed[head.len()..].to_uppercase();
    earlier.map(|earlier| after(&earlier, &|cell| begins(cell, &beginning))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Answer, Rules, Shot, Side};

    fn offered(due: usize, typed: &str) -> Vec<String> {
        let shots =
            ["B1", "B7"].map(|cell| Shot { by: Side::Host, turn: 0, at: cell.into(), answer: Answer::Miss });
        suggestions(&TargetGrid::new(Rules::CLASSIC, &shots), due, typed)
    }

    #[test]
    fn suggestions_are_untried_cells_and_never_swap_the_cell_typed() {
        assert_eq!(offered(1, "b").join(" "), "B2 B3 B4 B5 B6 B8 B9 B10");
        assert_eq!(offered(1, "7").join(" "), "A7 C7 D7 E7 F7 G7 H7 I7 J7");
        assert_eq!(offered(1, "1 c"), ["C1", "C10"]);
        assert!(offered(1, "b1").is_empty(), "B10 would be fired by mistake");
        assert!(offered(1, "k1").is_empty() && offered(1, "c1 c2").is_empty());
        assert_eq!(offered(1, "").len(), CHOICES);
    }

    #[test]
    fn a_salvo_keeps_its_earlier_cells_and_is_never_offered_one_twice() {
        assert_eq!(offered(5, "b2, j9 b")[..2], ["B2 J9 B3", "B2 J9 B4"]);
        assert_eq!(offered(5, "c2 a1")[..3], ["C2 A1", "C2 A10", "C2 A1 A2"]);
        assert_eq!(offered(5, "a2-a6"), ["A2 A3 A4 A5 A6"]);
        for hopeless in ["a1 a1", "b7 c", "a1-a6", "a1-a5 c", "hello"] {
            assert!(offered(5, hopeless).is_empty(), "{hopeless}");
        }
    }
}
