//! One person's record and rating. They are named, never mentioned.

use super::daily::record_line;
use super::name;
use super::parts::level_name;
use crate::daily::Record;
use crate::discord::ui::Message;
use crate::game::Preset;
use crate::matches::{Player, Timestamp};
use crate::opponent::Level;
use crate::players::{Rating, Rivalry, Standing, Totals};
use crate::store::Profile;
use crate::text::{Language, say};

pub struct Stats<'a> {
    pub player: &'a Player,
    pub profile: &'a Profile,
    /// Their daily record, and their streak.
    pub daily: (Record, u32),
    pub is_in_a_server: bool,
    /// The rating's history as a picture.
    pub chart: Option<Vec<u8>>,
}

pub fn stats(language: Language, stats: Stats<'_>, now: Timestamp) -> Message {
    let Stats { player, profile, daily: (record, streak), is_in_a_server, chart } = stats;
    let Profile { standing, rank, rated_people, rivalry: Rivalry { wins, losses, .. } } = profile;
    let (player, rating) = (name(language, player), standing.rating.as_ref());
    let title = if is_in_a_server { "stats-title" } else { "stats-title-elsewhere" };
    let ranked = match (rating, *rank) {
        (Some(rating), Some(rank)) => {
            Some(say!(language, "stats-rating", rating = rating.shown(now), rank, players = *rated_people))
        }
        (Some(rating), None) => Some(say!(language, "stats-rating-unranked", rating = rating.shown(now))),
        (None, _) if standing.seasons_before > 0 => Some(say!(language, "stats-unrated-season")),
        (None, _) => is_in_a_server.then(|| say!(language, "stats-unrated")),
    };
    let rivalry = (*wins > 0 || *losses > 0)
        .then(|| say!(language, "stats-rivalry", player = &player, score = score(language, *wins, *losses)));
    let message = Message::new(say!(language, title, player = &player))
        .lines(ranked)
        .lines((standing.titles > 0).then(|| say!(language, "stats-titles", count = standing.titles)))
        .lines(against_people(language, &standing.against_people, is_in_a_server))
        .lines(rivalry)
        .lines(record_line(language, record, streak))
        .lines(against_computer(language, standing));
    match rating {
        Some(rating) => {
            let legend = rating.shown(now).is_provisional.then(|| say!(language, "provisional"));
            with_history(language, message.notes(legend), rating, chart)
        }
        None if is_in_a_server => message,
        None => message.note(&say!(language, "stats-elsewhere")),
    }
}

fn score(language: Language, wins: u64, losses: u64) -> String {
    say!(language, "stats-score", wins, losses)
}

fn against_people(language: Language, totals: &Totals, is_in_a_server: bool) -> Vec<String> {
    let Totals { wins, losses, win_streak, best_streak, shots, hits, .. } = *totals;
    if (wins, losses) == (0, 0) {
        let key = if is_in_a_server { "stats-no-matches" } else { "stats-no-matches-elsewhere" };
        return vec![say!(language, key)];
    }
    let lines = [
        Some(score(language, wins, losses)),
        Some(say!(language, "stats-streak", streak = win_streak, best = best_streak)),
        (hits * 100 + shots / 2).checked_div(shots).map(|percent| say!(language, "stats-accuracy", percent)),
    ];
    let fewest = Preset::ALL.map(|preset| {
        let key = if preset == Preset::Standard { "stats-fewest" } else { "stats-fewest-in" };
        totals.fewest(preset).map(|shots| say!(language, key, preset, shots))
    });
    lines.into_iter().chain(fewest).flatten().collect()
}

fn against_computer(language: Language, standing: &Standing) -> impl Iterator<Item = String> {
    let levels = Level::ALL.into_iter().filter_map(move |level| {
        let Totals { wins, losses, fewest_shots, ref fewest_shots_in, .. } =
            *standing.against_computer.get(level.key())?;
        let key = if fewest_shots.is_some() { "stats-level-best" } else { "stats-level" };
        let (level, score) = (level_name(language, level), score(language, wins, losses));
        let line = format!("- {}", say!(language, key, level, score, shots = fewest_shots.unwrap_or(0)));
        let others = fewest_shots_in
            .iter()
            .map(|(&preset, &shots)| say!(language, "stats-level-best-in", preset, shots));
        Some([line].into_iter().chain(others).collect::<Vec<_>>().join(", "))
    });
    let title = (!standing.against_computer.is_empty()).then(|| say!(language, "stats-computer"));
    title.into_iter().chain(levels)
}

/// Adds the rating's history: its chart or, with no picture, a few ratings along the way.
fn with_history(language: Language, message: Message, rating: &Rating, chart: Option<Vec<u8>>) -> Message {
    let Some((&(since, first), &(_, last))) = rating.history.first().zip(rating.history.last()) else {
        return message;
    };
    let caption =
        say!(language, "stats-chart", when = format!("<t:{}:D>", since.seconds()), peak = rating.peak);
    if let Some(chart) = chart {
        let alt_text = say!(language, "stats-chart-alt", first, last, peak = rating.peak);
        return message.note(&caption).attach_bytes("rating.png", chart, alt_text);
    }
    let earlier = rating.history[..rating.history.len() - 1].iter().step_by(rating.history.len().div_ceil(4));
    let steps: Vec<_> =
        earlier.map(|&(_, points)| points).chain([last]).map(|points| points.to_string()).collect();
    message.note(&caption).note(&steps.join(" → "))
}
