//! The messages of `/daily`: the board, its result, what is shared of that, and a server's post.

use serenity::all::{ButtonStyle, CreateButton};

use super::battle::ship_notes;
use super::boards::TitledBoard;
use super::keypad::{Keypad, Tap};
use super::parts::{decimal, plain_name};
use super::review::verdict;
use super::shots::own_shot;
use super::{RenderOptions, USUAL_EXAMPLE, channel_link, name, relative_time};
use crate::daily::{AttemptView, DayNumber, Record};
use crate::discord::ui::{ButtonAction, DailyButton, Message, button};
use crate::game::{Answer, Coord, Mark};
use crate::matches::{ChannelId, Player, Timestamp, Via};
use crate::opponent::SideReview;
use crate::render;
use crate::store::{DaySummary, DayTable, Rank};
use crate::text::{self, Language, say};

/// As many emoji as fit across a phone.
const SHOTS_A_LINE: usize = 10;

fn play_button(language: Language) -> CreateButton {
    button(ButtonAction::Daily(DailyButton::Open), say!(language, "button-play"))
}

/// An untried cell to show in an example.
pub fn example_cell(attempt: &AttemptView) -> Coord {
    attempt.target.untried().min_by_key(|&cell| cell < USUAL_EXAMPLE).unwrap_or(USUAL_EXAMPLE)
}

/// Whose board it is.
#[derive(Clone, Copy)]
pub enum Owner {
    Server,
    /// Everyone's outside servers. It holds the channel where the reader has a server's board to finish.
    Dms(Option<ChannelId>),
}

fn grid(language: Language, attempt: &AttemptView, owner: Owner) -> TitledBoard {
    let key = if matches!(owner, Owner::Server) { "daily-title" } else { "daily-title-dms" };
    let title = say!(language, key, number = attempt.day.number, shots = attempt.score());
    TitledBoard { title, board: (&attempt.target).into(), is_fleet: false }
}

/// An unfinished attempt, with `row` picked. Only a shot changes its text, so the buttons stay under the thumb.
pub fn board(
    options: RenderOptions,
    attempt: &AttemptView,
    owner: Owner,
    row: Option<u8>,
    via: Via,
    now: Timestamp,
) -> Message {
    let (language, day) = (options.language, attempt.day);
    let prompt = match (attempt.shots.last(), via) {
        (Some(&shot), _) => own_shot(options, shot),
        (None, Via::Dm) => say!(language, "console-tap-or-type", example = example_cell(attempt)),
        (None, Via::Channel) => say!(language, "console-tap"),
    };
    let time = if day.is_over(now) {
        say!(language, "daily-late")
    } else {
        say!(language, "daily-until", when = relative_time(day.ends_at))
    };
    let lead = Message::default().lines(attempt.shots.is_empty().then(|| say!(language, "daily-intro")));
    let lead = ship_notes(language, lead, &attempt.target, None);
    let message = options.board(lead, grid(language, attempt, owner), None, None).line(prompt).note(&time);
    let message = match owner {
        Owner::Dms(Some(channel)) => {
            message.line(say!(language, "daily-begun", channel = channel_link(channel)))
        }
        _ => message,
    };

    let target = &attempt.target;
    let action = |tap| match tap {
        Tap::Row(row) => {
            target.untried().any(|cell| cell.row == row).then_some(DailyButton::Aim(day.number, row))
        }
        Tap::Cell(cell) => target.is_untried(cell).then_some(DailyButton::Fire(day.number, cell)),
        Tap::OtherRows => Some(DailyButton::Open),
    };
    let (action, disabled) =
        (&|tap| action(tap).map(ButtonAction::Daily), ButtonAction::Daily(DailyButton::Open));
    Keypad { options, size: target.grid.size(), row, picked: &[], action, disabled }.add_to(message)
}

/// A finished attempt. What could not be worked out or read just now is `None`.
#[derive(Clone, Copy)]
pub struct DailyResult<'a> {
    pub player: &'a Player,
    pub attempt: &'a AttemptView,
    pub owner: Owner,
    pub review: Option<&'a SideReview>,
    pub rank: Option<Rank>,
    pub may_share: bool,
}

pub fn result(options: RenderOptions, result: DailyResult<'_>, now: Timestamp) -> Message {
    let (language, DailyResult { player, attempt, owner, review, rank, may_share }) =
        (options.language, result);
    let AttemptView { day, par, streak, .. } = *attempt;
    let sunk = say!(language, "daily-sunk", shots = attempt.score());
    let sunk = par.map(|par| format!("{sunk} {}", say!(language, "daily-par", par))).unwrap_or(sunk);
    let mut message =
        options.board(Message::default(), grid(language, attempt, owner), None, None).line(sunk);
    if let Some(review) = review {
        message = verdict(language, message, &name(language, player), review);
    }
    let standing = streak.zip(rank).map(|(streak, Rank { place, results })| {
        say!(language, "daily-standing", rank = place, players = results, streak)
    });
    let share = (may_share && streak.is_some()).then(|| {
        button(ButtonAction::Daily(DailyButton::Share(day.number)), say!(language, "button-share"))
            .style(ButtonStyle::Primary)
    });
    let table = matches!(owner, Owner::Server)
        .then(|| button(ButtonAction::Daily(DailyButton::Table(day.number)), say!(language, "button-table")));
    let is_whole = par.is_some() && review.is_some() && (rank.is_some() || streak.is_none());
    message
        .lines(standing)
        .lines(streak.is_none().then(|| say!(language, "daily-late")))
        .notes((!is_whole && !day.is_over(now)).then(|| say!(language, "daily-incomplete")))
        .notes((!day.is_over(now)).then(|| say!(language, "daily-next", when = relative_time(day.ends_at))))
        .buttons(share.into_iter().chain(table).chain(day.is_over(now).then(|| play_button(language))))
}

/// It tells hits from misses, and no cell.
pub fn shared(language: Language, player: &Player, attempt: &AttemptView) -> Message {
    let parts = [
        Some(say!(language, "daily-share", number = attempt.day.number, shots = attempt.score())),
        attempt.par.map(|par| say!(language, "daily-share-par", par)),
        attempt.streak.map(|streak| format!("🔥{streak}")),
    ];
    let mark = |answer| if answer == Answer::Miss { Mark::Miss } else { Mark::Hit };
    let run = attempt.shots.chunks(SHOTS_A_LINE);
    Message::new(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        .lines(run.map(|shots| shots.iter().map(|shot| render::glyph(mark(shot.answer), false)).collect()))
        .note(&say!(language, "shared-by", player))
        .buttons([play_button(language)])
}

/// A server's post. With no `summary`, it only invites.
pub fn post(options: RenderOptions, day: DayNumber, summary: Option<&DaySummary>) -> Message {
    let language = options.language;
    let message = match summary {
        None => Message::new(say!(language, "daily-intro")),
        Some(DaySummary { fleet, par, table, streak }) => {
            let title = say!(language, "daily-post-fleet", number = day);
            let fleet = TitledBoard { title, board: fleet.into(), is_fleet: true };
            with_table(language, options.board(Message::default(), fleet, None, None), table)
                .notes(par.map(|par| say!(language, "daily-par", par)))
                .lines((*streak > 0).then(|| say!(language, "daily-post-streak", streak = *streak)))
        }
    };
    message.line(say!(language, "daily-post-invite")).buttons([play_button(language)])
}

/// The answer to **Table**.
pub fn table(language: Language, day: DayNumber, table: &DayTable) -> Message {
    with_table(language, Message::new(say!(language, "daily-table", number = day)), table)
}

fn with_table(language: Language, message: Message, DayTable { best, results }: &DayTable) -> Message {
    let others = results.saturating_sub(best.len() as u64);
    message
        .lines(ranking(language, best))
        .lines(best.is_empty().then(|| say!(language, "daily-post-nobody")))
        .notes((others > 0).then(|| say!(language, "daily-post-others", count = others)))
}

/// A line for each score.
fn ranking(language: Language, best: &[(u64, Player)]) -> impl Iterator<Item = String> {
    best.chunk_by(|one, next| one.0 == next.0).scan(1, move |place, tied| {
        let names: Vec<_> =
            tied.iter().map(|(_, player)| text::escape(&plain_name(language, &player.name))).collect();
        let entry = say!(language, "daily-post-entry", shots = tied[0].0, players = names.join(", "));
        // Not a markdown list, which would renumber after a tie.
        Some(format!("**{}.** {entry}", std::mem::replace(place, *place + tied.len())))
    })
}

/// The line of `/stats`, for someone who has a result.
pub(super) fn record_line(language: Language, record: Record, streak: u32) -> Option<String> {
    let average = decimal(language, record.average()?);
    Some(say!(language, "stats-daily", days = record.days, average, streak, best = record.best_streak))
}
