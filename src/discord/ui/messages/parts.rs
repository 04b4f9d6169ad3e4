//! Names, lines and buttons that many messages share.

use serenity::all::CreateButton;

use crate::discord::ui::{ButtonAction, MatchButton, Message, TournamentButton, button, numbered_button};
use crate::game::{BySide, Coord, Ship, Side, View};
use crate::matches::{
    ChannelId, ClockChange, MatchId, MatchView, PlaySite, Player, Points, Progress, Seat, Terms, Timestamp,
    TournamentId, Venue, Via,
};
use crate::opponent::Level;
use crate::text::{self, Language, arguments, say};

/// `B7`.
pub const USUAL_EXAMPLE: Coord = Coord::new(1, 6);

/// Who a public view is being shown to.
#[derive(Clone, Copy)]
pub enum Reader {
    /// The match's channel, at the ending: the progress that it was last shown, and who is away from it.
    Channel { saw: Progress, away: BySide<bool> },
    /// The match's channel, in battle, with the progress that it was last shown.
    News { saw: Progress },
    /// A player, in private.
    Player(Side),
    /// Anyone who asked, in private.
    Onlooker,
    /// Someone who follows it in their DM, where its buttons would not work.
    Spectator,
}

impl Reader {
    /// What a channel was last shown. `None` for any other reader.
    pub(super) fn saw(self) -> Option<Progress> {
        if let Self::Channel { saw, .. } | Self::News { saw } = self { Some(saw) } else { None }
    }
}

/// A name in bold, which pings no one.
pub fn name(language: Language, player: &Player) -> String {
    format!("**{}**", text::escape(&label(language, player)))
}

/// A name for a button, where markdown is not drawn.
pub fn label(language: Language, player: &Player) -> String {
    if player.is_erased() {
        return say!(language, "erased");
    }
    let level =
        Level::ALL.into_iter().find(|&level| !player.is_person() && *player == Player::computer(level));
    level.map_or_else(|| plain_name(language, &player.name), |level| level_name(language, level))
}

pub fn level_name(language: Language, level: Level) -> String {
    say!(language, &format!("level-{}", level.key()))
}

pub fn plain_name(language: Language, name: &str) -> String {
    let name = Some(text::plain(name)).filter(|name| !name.is_empty());
    name.map_or_else(|| say!(language, "nameless"), text::isolate)
}

pub(super) fn mode_name(language: Language, terms: Terms) -> String {
    say!(language, &format!("mode-{}", if terms.is_race { "race" } else { terms.rules.mode.key() }))
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// Where a match is, such as "in #general".
fn venue_label(language: Language, venue: Venue) -> String {
    match (venue.guild, venue.site) {
        (_, PlaySite::Dms) => say!(language, "place-dms"),
        (None, _) => say!(language, "place-chat"),
        (Some(_), _) => say!(language, "place-channel", channel = channel_link(venue.main_channel())),
    }
}

pub fn match_location(language: Language, view: &MatchView) -> String {
    say!(language, "result-label", number = view.id, place = view.venue)
}

/// Cells to show in an example, which would be a legal turn if pasted. They begin with `chosen`.
pub fn example_shots(battle: &View, side: Side, chosen: &[Coord]) -> String {
    let (due, size) = (battle.shots_due(side), battle.rules.size.width());
    let mut free: Vec<_> = battle.targets[side].untried().filter(|cell| !chosen.contains(cell)).collect();
    if due == 1 {
        free.sort_by_key(|&cell| cell < USUAL_EXAMPLE);
    } else {
        // By diagonals, as in `A1 B2 C3`.
        free.sort_by_key(|cell| (size + cell.column - cell.row) % size);
    }
    Coord::list(chosen.iter().copied().chain(free).take(due), " ")
}

/// Writes each run of equal items once, with its count.
pub(super) fn counted(items: impl Iterator<Item = String>) -> Vec<String> {
    let items: Vec<_> = items.collect();
    let write = |run: &[String]| {
        if run.len() > 1 { format!("{}×\u{a0}{}", run.len(), run[0]) } else { run[0].clone() }
    };
    items.chunk_by(String::eq).map(write).collect()
}

/// Ships with their lengths, such as "Battleship 4 · 2× Cruiser 3".
pub fn ship_list(language: Language, ships: impl Iterator<Item = Ship>) -> String {
    counted(ships.map(|ship| format!("{}\u{a0}{}", language.ship(ship), ship.length))).join(" · ")
}

/// To one decimal place.
pub(super) fn decimal(language: Language, number: f64) -> String {
    format!("{number:.1}").replace('.', &say!(language, "decimal-mark"))
}

pub fn mention(player: &Player) -> String {
    format!("<@{}>", player.id)
}

/// The deadline as a timestamp, which Discord draws as a live countdown in each reader's own language.
/// It says if the clock has been changed this turn.
pub fn deadline(language: Language, view: &MatchView) -> String {
    if view.is_clock_held {
        return say!(language, "deadline-held", time = language.duration(view.terms.placing_time()));
    }
    let deadline = say!(language, "deadline", when = relative_time(view.deadline));
    let news = match view.clock_change {
        None => return deadline,
        Some(ClockChange::TimeGiven) => "clock-extended",
        Some(ClockChange::PauseAsked) => "clock-pause-asked",
        Some(ClockChange::Paused) => "clock-paused",
    };
    format!("{deadline} · {}", say!(language, news))
}

/// Tells a player's matches apart in their DM.
pub fn match_label(language: Language, view: &MatchView, side: Side) -> String {
    let Some(seats) = view.seats() else { return say!(language, "race-label", number = view.id) };
    let opponent = text::escape(&label(language, &seats[!side].player));
    say!(language, "match-label", number = view.id, opponent, place = view.venue)
}

/// In a DM, says which match a message is about: in words, and by a button that a reply can be traced to.
pub fn with_footer(
    language: Language,
    message: Message,
    view: &MatchView,
    side: Side,
    via: Via,
    may_fire: bool,
) -> Message {
    let buttons = match via {
        Via::Channel if !may_fire => Vec::new(),
        Via::Channel if !view.is_solo() => vec![MatchButton::OpenAim],
        _ => battle_buttons(view, may_fire).collect(),
    };
    message
        .notes((via == Via::Dm).then(|| match_label(language, view, side)))
        .match_buttons(language, view.id, buttons)
}

pub fn battle_buttons(view: &MatchView, may_fire: bool) -> impl Iterator<Item = MatchButton> + use<> {
    let hint = (may_fire && view.is_solo()).then_some(MatchButton::Hint);
    may_fire.then_some(MatchButton::OpenAim).into_iter().chain([MatchButton::Board]).chain(hint)
}

/// A public message's last button. Where the bot can only reply, it does what a command or a DM would.
pub fn last_public_button(view: &MatchView) -> MatchButton {
    if view.venue.has_bot { MatchButton::Watch } else { MatchButton::AskResign }
}

pub fn standings_button(language: Language, id: TournamentId) -> CreateButton {
    button(ButtonAction::Tournament(id, TournamentButton::Standings), say!(language, "button-standings"))
}

/// **Previous** and **Next**, unless there is only one page. `page` is counted from zero.
pub(super) fn page_buttons(
    language: Language,
    page: u64,
    pages: u64,
    to_page: impl Fn(u32) -> ButtonAction,
) -> impl Iterator<Item = CreateButton> {
    let turns = [
        (page.checked_sub(1), "button-previous"),
        (Some(page + 1).filter(|&next| next < pages), "button-next"),
    ];
    (1..).zip(turns).filter(move |_| pages > 1).map(move |(number, (to, key))| {
        let action = to_page(to.unwrap_or(page).try_into().unwrap_or(0));
        numbered_button(&action, number, say!(language, key)).disabled(to.is_none())
    })
}

/// The name of a knockout's round that has this many places.
pub(super) fn round_name(language: Language, places: usize) -> String {
    say!(language, "tournament-round", places)
}

pub(super) fn medal(place: u64) -> &'static str {
    match place {
        1 => "🥇",
        2 => "🥈",
        _ => "🥉",
    }
}

arguments! {
    &Player => name,
    &Seat => |language, seat| name(language, &seat.player),
    Venue => venue_label,
    MatchId => |_, id| id.to_string(),
    Points => |_, points| points.to_string(),
}

/// Markup that each reader's app shows as "in 5 minutes" or "an hour ago".
pub fn relative_time(time: Timestamp) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// With its weekday and its date, by the reader's own clock.
pub fn full_time(time: Timestamp) -> String {
    format!("<t:{}:F>", time.seconds())
}
