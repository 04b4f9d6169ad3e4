//! A tournament's standings, and the announcement of its champion.

use std::sync::Arc;

use super::card::rules_line;
use super::parts::{full_time, medal, mention, page_buttons, round_name, standings_button};
use super::{channel_link, label, name, relative_time};
use crate::discord::ui::{ButtonAction, File, Message, TournamentButton, button, numbered_button};
use crate::matches::{Player, RoleId, Terms, Timestamp, TournamentId};
use crate::text::{self, Language, say};
use crate::tournaments::{
    Entrant, Format, LAPSES_THAT_END_A_SERIES, MOST_PLAYERS, PLAYERS_FOR_A_TITLE, Status, Tournament,
    TournamentPhase,
};

const PLAYERS_A_PAGE: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StandingsCopy {
    /// The tournament's own message, which is kept up to date.
    Live,
    Private,
    /// A private one outside its server, where no one can join or leave.
    Elsewhere,
}

pub struct Standings<'a> {
    pub tournament: &'a Tournament,
    pub terms: Terms,
    /// Counted from zero. A page past the end gives the first.
    pub page: u32,
    pub copy: StandingsCopy,
    /// The entrant whose private copy it is.
    pub reader: Option<usize>,
    pub bracket: Option<Arc<File>>,
}

pub fn standings(language: Language, standings: Standings<'_>) -> Message {
    let Standings { tournament, terms, page, copy, reader, bracket } = standings;
    let (id, ranking) = (tournament.id, tournament.ranking());
    let pages = ranking.len().div_ceil(PLAYERS_A_PAGE).max(1);
    let page = Some(page as usize).filter(|&page| page < pages).unwrap_or(0);
    let (title, about) = match tournament.setup.format {
        Format::Knockout if tournament.is_open() => {
            ("tournament-knockout", say!(language, "tournament-about-knockout"))
        }
        Format::Knockout => ("tournament-knockout", say!(language, "tournament-seeds")),
        Format::Arena { minutes } => ("tournament-arena", say!(language, "tournament-about-arena", minutes)),
    };
    let lines = ranking.iter().enumerate().skip(page * PLAYERS_A_PAGE).take(PLAYERS_A_PAGE);
    let mut message = Message::new(
        own_name(tournament).map_or_else(|| say!(language, title), |name| format!("### 🏆 {name}")),
    )
    .note(&format!("{} · {}", rules_line(language, terms), say!(language, "terms-rated")))
    .line(status(language, tournament))
    .notes(tournament.weekly().filter(|_| !tournament.is_over()).map(|_| say!(language, "tournament-weekly")))
    .lines(lines.map(|(rank, &entrant)| line(language, tournament, rank + 1, entrant, reader)))
    .notes((pages > 1).then(|| say!(language, "page-of", page = page + 1, pages)))
    .notes((!tournament.is_over() || tournament.phase == TournamentPhase::Finished).then_some(about));
    if tournament.is_running() && !tournament.bracket.is_empty() {
        let has_sections = tournament.whole_bracket().is_none() && copy == StandingsCopy::Live;
        message = message
            .notes(has_sections.then(|| say!(language, "tournament-sections")))
            .optional_lines(reader.and_then(|entrant| way_to_the_final(language, tournament, entrant)));
    }
    if let Some(bracket) = bracket {
        message = message.attach(bracket, say!(language, "tournament-bracket-alt"));
    }

    // Leaving a knockout cannot be undone, so that button is only in the private copy, where no slip can press it.
    let guards_leave = copy == StandingsCopy::Live && tournament.is_running() && !tournament.takes_players();
    // A private copy is not kept up to date, so it offers nothing that may be over by the time it is read.
    let is_live = copy == StandingsCopy::Live;
    let offered = [
        (is_live && tournament.takes_players(), TournamentButton::Join, "button-join"),
        (!tournament.is_over() && !guards_leave, TournamentButton::Leave, "button-leave"),
        (guards_leave, TournamentButton::Standings, "button-standings"),
        (is_live && tournament.is_open(), TournamentButton::Start, "button-start"),
    ];
    let actions = offered
        .into_iter()
        .filter(|offer| offer.0 && copy != StandingsCopy::Elsewhere)
        .map(|(_, step, key)| button(ButtonAction::Tournament(id, step), say!(language, key)));
    let to_page = |page| ButtonAction::Tournament(id, TournamentButton::Page(page));
    let refresh = (copy != StandingsCopy::Live && !tournament.is_over()).then(|| {
        numbered_button(&to_page(page.try_into().unwrap_or(0)), 0, say!(language, "button-refresh"))
    });
    let turns = page_buttons(language, page as u64, pages as u64, to_page);
    message.buttons(actions.chain(refresh)).buttons(turns)
}

fn own_name(tournament: &Tournament) -> Option<String> {
    tournament.name.as_deref().map(|name| text::isolate(text::escape(name)))
}

fn status(language: Language, tournament: &Tournament) -> String {
    let count = tournament.players_in();
    match tournament.phase {
        TournamentPhase::Open { until, starts_itself } => {
            let key = match tournament.creator {
                _ if starts_itself => "tournament-starts-at",
                Some(_) => "tournament-starts-by-creator",
                None => "tournament-starts-by-moderator",
            };
            let creator = tournament.creator.map(|creator| format!("<@{creator}>")).unwrap_or_default();
            let when = match tournament.schedule {
                Some(_) => format!("{} ({})", full_time(until), relative_time(until)),
                None => relative_time(until),
            };
            let start = say!(language, key, when, creator);
            format!("{start}\n{}", say!(language, "tournament-joined", count, most = MOST_PLAYERS))
        }
        TournamentPhase::Running { until: Some(until) } => {
            say!(language, "tournament-ends-at", when = relative_time(until), count)
        }
        TournamentPhase::Running { until: None } => say!(language, "tournament-left-in", count),
        TournamentPhase::Finished => match tournament.champion() {
            Some(champion) => {
                say!(language, "tournament-won-by", player = &tournament.entrants[champion].player())
            }
            None => say!(language, "tournament-no-champion"),
        },
        TournamentPhase::Cancelled => say!(language, "tournament-cancelled"),
        TournamentPhase::Lapsed if tournament.weekly().is_some() => say!(language, "tournament-week-lapsed"),
        TournamentPhase::Lapsed => say!(language, "tournament-lapsed"),
    }
}

/// Whom an entrant meets, or may meet, in each round to come. `None` if they are out.
fn way_to_the_final(language: Language, tournament: &Tournament, entrant: usize) -> Option<String> {
    let name = |other: usize| name(language, &tournament.entrants[other].player());
    let round = |(places, others): (usize, Vec<usize>)| {
        let against = match others[..] {
            [] => say!(language, "tournament-bye"),
            [only] => name(only),
            [one, other] => say!(language, "tournament-either", one = name(one), other = name(other)),
            _ => say!(language, "tournament-one-of", count = others.len()),
        };
        format!("- {}: {against}", round_name(language, places))
    };
    let rounds: Vec<_> = tournament.way_to_the_final(entrant).into_iter().map(round).collect();
    (!rounds.is_empty()).then(|| format!("{}\n{}", say!(language, "tournament-way"), rounds.join("\n")))
}

/// One entrant, with their rank or, once a knockout is seeded, their seed. A thread's name can take a second line on
/// a phone, so a player's own copy links only to theirs.
fn line(
    language: Language,
    tournament: &Tournament,
    rank: usize,
    index: usize,
    reader: Option<usize>,
) -> String {
    let entrant @ &Entrant { status, wins, losses, points, .. } = &tournament.entrants[index];
    let (is_seeded, is_running) = (!tournament.bracket.is_empty(), tournament.is_running());
    let has_scores =
        !is_seeded && (is_running || tournament.phase == TournamentPhase::Finished || wins + losses > 0);
    let fire = if is_running && entrant.is_on_a_run() { " 🔥" } else { "" };
    let score = has_scores.then(|| format!("**{points}**{fire} · {wins}–{losses}"));
    let playing = tournament.pairing_of(index).and_then(|pairing| Some((pairing.match_id?, pairing.thread)));
    let state = match (playing, status) {
        (Some((_, Some(thread))), _) if reader.is_none_or(|reader| reader == index) => {
            Some(channel_link(thread))
        }
        (Some((number, _)), _) => Some(say!(language, "tournament-in-match", number)),
        (None, Status::Left) => Some(say!(language, "tournament-has-left")),
        (None, Status::KnockedOut) => {
            let round = round_name(language, tournament.round_reached(index));
            Some(say!(language, "tournament-out", round))
        }
        (None, _) if is_running => Some(say!(language, "tournament-waiting")),
        (None, _) => (tournament.champion() == Some(index)).then(|| "🏆".to_owned()),
    };
    let player = text::escape(&label(language, &entrant.player()));
    let who = if is_seeded {
        say!(language, "tournament-seeded", player, seed = index + 1)
    } else {
        format!("**{rank}.** {player}")
    };
    [who].into_iter().chain(score).chain(state).collect::<Vec<_>>().join(" · ")
}

pub fn ask_to_leave(language: Language, id: TournamentId) -> Message {
    let answers = [(TournamentButton::ConfirmLeave, "button-leave"), (TournamentButton::Stay, "button-stay")];
    Message::new(say!(language, "tournament-ask-leave"))
        .buttons(answers.map(|(step, key)| button(ButtonAction::Tournament(id, step), say!(language, key))))
}

pub fn ask_to_cancel(language: Language, id: TournamentId) -> Message {
    let answers = [
        (TournamentButton::CancelThisWeek, "button-this-week"),
        (TournamentButton::CancelForGood, "button-for-good"),
    ];
    Message::new(say!(language, "tournament-ask-cancel"))
        .buttons(answers.map(|(step, key)| button(ButtonAction::Tournament(id, step), say!(language, key))))
}

/// Calls those who have signed up for a start at `at`, and a role. `None` if there is no one to call.
pub fn start_reminder(
    language: Language,
    tournament: &Tournament,
    at: Timestamp,
    role: Option<RoleId>,
) -> Option<Message> {
    let players = still_in(tournament);
    let called: Vec<_> =
        role.map(|role| format!("<@&{role}>")).into_iter().chain(players.iter().map(mention)).collect();
    let name = own_name(tournament).unwrap_or_else(|| say!(language, "tournament-unnamed"));
    let join = button(
        ButtonAction::Tournament(tournament.id, TournamentButton::Join),
        say!(language, "button-join"),
    );
    let message = Message::new(say!(language, "tournament-reminder", name, when = relative_time(at)))
        .line(called.join(" "));
    (!called.is_empty())
        .then(|| message.ping(players.iter().map(|player| player.id)).ping_role(role).buttons([join]))
}

fn still_in(tournament: &Tournament) -> Vec<Player> {
    let entrants = tournament.entrants.iter().filter(|entrant| entrant.status == Status::In);
    entrants.map(Entrant::player).filter(Player::is_person).collect()
}

/// The post that ends a tournament, and those who must hear of it. `None` if it ended with no one to tell.
pub fn announcement(language: Language, tournament: &Tournament) -> Option<(Message, Vec<Player>)> {
    let still_in = still_in(tournament);
    let key = match tournament.phase {
        TournamentPhase::Finished => {
            let podium =
                tournament.podium().into_iter().map(|(_, entrant)| tournament.entrants[entrant].player());
            return Some((champion(language, tournament), podium.filter(Player::is_person).collect()));
        }
        TournamentPhase::Lapsed if tournament.is_the_last_lapse() => {
            let creator = Vec::from_iter(tournament.creator.map(|id| Player { id, name: "".into() }));
            let message =
                Message::new(say!(language, "tournament-series-lapsed", count = LAPSES_THAT_END_A_SERIES));
            return Some((message.lines(creator.iter().map(mention)).ping(tournament.creator), creator));
        }
        _ if still_in.is_empty() => return None,
        TournamentPhase::Cancelled if tournament.pairings.is_empty() => "tournament-announce-cancelled",
        TournamentPhase::Cancelled => "tournament-announce-stopped",
        TournamentPhase::Lapsed | TournamentPhase::Open { .. } | TournamentPhase::Running { .. } => {
            return None;
        }
    };
    let message =
        Message::new(say!(language, key)).line(still_in.iter().map(mention).collect::<Vec<_>>().join(" "));
    Some((message.ping(still_in.iter().map(|player| player.id)), still_in))
}

/// It pings the champion alone.
fn champion(language: Language, tournament: &Tournament) -> Message {
    let champion = tournament.champion().map(|entrant| tournament.entrants[entrant].player());
    let pinged = champion.as_ref().filter(|player| player.is_person());
    let headline = match &champion {
        Some(player) => {
            let player = pinged.map_or_else(|| name(language, player), mention);
            say!(language, "tournament-champion", player)
        }
        None => say!(language, "tournament-no-champion"),
    };
    let podium = tournament.podium().into_iter().map(|(place, entrant)| {
        let entrant = &tournament.entrants[entrant];
        let line = format!("{} {}", medal(place as u64), name(language, &entrant.player()));
        match tournament.setup.format {
            Format::Knockout => line,
            Format::Arena { .. } => {
                format!("{line} · {}", say!(language, "tournament-points", points = entrant.points))
            }
        }
    });
    let lacks_title = champion.is_some() && tournament.title_winner().is_none();
    Message::new(headline)
        .lines(podium)
        .notes(lacks_title.then(|| say!(language, "tournament-no-title", count = PLAYERS_FOR_A_TITLE)))
        .ping(pinged.map(|player| player.id))
        .buttons([standings_button(language, tournament.id)])
}

/// The page that has this line, both counted from zero.
pub fn page_of(rank: usize) -> u32 {
    (rank / PLAYERS_A_PAGE).try_into().unwrap_or(0)
}
