//! The private answers of `/mod`.

use super::label;
use super::parts::page_buttons;
use crate::discord::ui::{ButtonAction, Message, RatingsButton};
use crate::matches::{MatchId, UserId};
use crate::players::PastResult;
use crate::store::{History, Voided};
use crate::text::{self, Language, say};

pub fn history(language: Language, person: UserId, history: &History) -> Message {
    let &History { page, pages, total, ref results, ref opponents, is_banned } = history;
    let met = opponents
        .iter()
        .map(|(player, times)| format!("{} ×{times}", text::escape(&label(language, player))));
    let met = met.collect::<Vec<_>>().join(", ");
    let voidable = results.iter().find(|(_, result)| !result.counted.is_void);
    let to_page = |page| ButtonAction::Ratings(RatingsButton::History(person, page));
    Message::new(say!(language, "history-title", player = format!("<@{person}>"), count = total))
        .lines(is_banned.then(|| say!(language, "history-banned")))
        .lines((!met.is_empty()).then(|| say!(language, "history-opponents", list = &met)))
        .lines(results.iter().filter_map(|(id, result)| line(language, *id, result)))
        .notes((pages > 1).then(|| say!(language, "page-of", page = page + 1, pages)))
        .notes(voidable.map(|(number, _)| say!(language, "history-how", number = *number)))
        .buttons(page_buttons(language, page, pages, to_page))
}

fn line(language: Language, number: MatchId, result: &PastResult) -> Option<String> {
    let PastResult { outcome, counted, ended_at, side } = result;
    let (rated, side) = (counted.rated?, *side);
    let change = if counted.is_void { say!(language, "history-void") } else { rated.change(side) };
    let key = if side == outcome.winner { "history-won" } else { "history-lost" };
    let (opponent, when) =
        (text::escape(&label(language, &outcome.players[!side])), format!("<t:{}:d>", ended_at.seconds()));
    let line = say!(language, key, number, opponent, change, when);
    let early = outcome.is_early_forfeit.then(|| say!(language, "history-early"));
    Some([format!("- {line}")].into_iter().chain(early).collect::<Vec<_>>().join(" · "))
}

pub fn voided(language: Language, number: MatchId, voided: &Voided) -> Message {
    let Voided { players, is_of_an_earlier_season } = voided;
    let ratings = players.iter().map(|(player, rating)| match rating {
        Some(rating) => say!(language, "void-rating", player, rating = *rating),
        None => say!(language, "void-no-rating", player),
    });
    Message::new(say!(language, "void-done", number))
        .lines(ratings.filter(|_| !is_of_an_earlier_season))
        .notes(is_of_an_earlier_season.then(|| say!(language, "void-earlier-season")))
}
