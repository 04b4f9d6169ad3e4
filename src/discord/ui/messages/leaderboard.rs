//! A server's leaderboard, and the end of its season. People are named, never mentioned.

use super::parts::{medal, page_buttons, plain_name};
use crate::discord::ui::{ButtonAction, Message, RatingsButton, button};
use crate::matches::{Points, Timestamp};
use crate::players::Standing;
use crate::store::Leaderboard;
use crate::text::{self, Language, say};

fn points(board: &Leaderboard, standing: &Standing, now: Timestamp) -> Option<Points> {
    standing.rating.as_ref().map(|rating| rating.shown(board.ended_at.unwrap_or(now)))
}

fn entry(language: Language, board: &Leaderboard, standing: &Standing, now: Timestamp) -> Option<String> {
    let (player, (wins, losses)) =
        (text::escape(&plain_name(language, &standing.name)), standing.season_score());
    Some(say!(language, "leaderboard-entry", player, rating = points(board, standing, now)?, wins, losses))
}

/// One page. Unless it `is_public`, it ends with the asker's own rank.
pub fn leaderboard(language: Language, board: &Leaderboard, is_public: bool, now: Timestamp) -> Message {
    let &Leaderboard { season, ended_at, page, pages, ref ranks, ref asker } = board;
    if ranks.is_empty() && ended_at.is_none() {
        let key = if season > 1 { "leaderboard-new-season" } else { "leaderboard-empty" };
        return Message::new(say!(language, key, season, last = season - 1));
    }
    // Not a markdown list, which would renumber people who share a rank.
    let line = |(rank, standing): &(u64, Standing)| {
        Some(format!("**{rank}.** {}", entry(language, board, standing, now)?))
    };
    let own_points = points(board, &asker.standing, now).filter(|_| !is_public);
    let own = match (own_points, asker.rank) {
        (Some(rating), Some(rank)) => {
            Some(say!(language, "leaderboard-own", rank, players = asker.rated_people, rating))
        }
        (Some(_), None) => Some(say!(language, "leaderboard-banned")),
        (None, _) => (!is_public && ended_at.is_none()).then(|| say!(language, "leaderboard-not-ranked")),
    };
    let mut shown = ranks.iter().filter_map(|(_, standing)| points(board, standing, now)).chain(own_points);
    let which = match ended_at {
        Some(time) => {
            Some(say!(language, "season-ended-on", season, when = format!("<t:{}:D>", time.seconds())))
        }
        None => (season > 1).then(|| say!(language, "season-current", season)),
    };
    let to_page = |page| ButtonAction::Ratings(RatingsButton::Ranks(ended_at.map(|_| season), page));
    Message::new(say!(language, "leaderboard-title", page = page + 1, pages))
        .notes(which)
        .lines(ranks.iter().filter_map(line))
        .lines(own.map(|own| format!("\n{own}")))
        .notes(shown.any(|points| points.is_provisional).then(|| say!(language, "provisional")))
        .buttons(page_buttons(language, page, pages, to_page))
}

/// The first three ranks, of a board's first page.
fn podium(language: Language, board: &Leaderboard, now: Timestamp) -> impl Iterator<Item = String> {
    let best = board.ranks.iter().filter(|(rank, _)| *rank <= 3);
    best.filter_map(move |(rank, standing)| {
        Some(format!("{} {}", medal(*rank), entry(language, board, standing, now)?))
    })
}

pub fn ask_to_end_season(language: Language, board: &Leaderboard, now: Timestamp) -> Message {
    let season = board.season;
    let answer = |action, key| button(ButtonAction::Ratings(action), say!(language, key));
    Message::new(say!(language, "season-ask", season)).lines(podium(language, board, now)).buttons([
        answer(RatingsButton::EndSeason(season), "button-end-season"),
        answer(RatingsButton::KeepSeason(season), "button-keep-season"),
    ])
}

/// With no `board`, which could not be read just then, it has no podium.
pub fn season_ended(language: Language, season: u32, board: Option<&Leaderboard>, now: Timestamp) -> Message {
    Message::new(say!(language, "season-over", season))
        .lines(board.into_iter().flat_map(|board| podium(language, board, now)))
        .line(say!(language, "season-afresh", season))
}
