//! The one place that turns a refusal into words.

use super::Refusal;
use crate::crew::CrewError;
use crate::daily;
use crate::discord::api::PostError;
use crate::discord::api::role_link;
use crate::discord::input::Request;
use crate::discord::ui::{Message, messages};
use crate::game::notation::{MAX_CHARS, NotationError};
use crate::game::{Class, Coord, Mark, Mode, PlaceError, Preset, RulesError, Ship, ShotError, Side, Size};
use crate::live::LiveError;
use crate::local_time::TimeError;
use crate::matches::GuildId;
use crate::matches::{Match, MatchError, OwnFleet, Private, Via};
use crate::store::{DailyError, VoidError};
use crate::text::{Language, say};
use crate::tournaments::{MOST_AT_ONCE, MOST_PLAYERS, TournamentError};

impl Refusal {
    /// The refusal in words. `state` is the match concerned, if one was found, so that examples work in it.
    pub fn explain(self, request: &Request, state: Option<&Match>) -> Private<Message> {
        let (user, language) = (request.by.id, request.language);
        let explain = |fleet: Option<&OwnFleet>| {
            Message::new(self.text(&RefusalContext { request, state, fleet, language, daily_example: None }))
        };
        match state.and_then(|state| state.own_fleet(user)) {
            Some(fleet) => fleet.as_ref().map(Some).map(explain),
            None => Private::new(user, explain(None)),
        }
    }

    fn text(self, context: &RefusalContext<'_>) -> String {
        let (language, channel) = (context.language, context.request.channel);
        let cannot_post =
            |key, channel, error: PostError| say!(language, key, why = error.explain(language, channel));
        match self {
            Self::TooFast => say!(language, "refuse-too-fast"),
            Self::Busy => say!(language, "refuse-busy"),
            Self::Unknown => say!(language, "refuse-unknown"),
            Self::NeedsServer => say!(language, "refuse-needs-server"),
            Self::OnlyHere => say!(language, "refuse-only-here"),
            Self::PlayItThere => say!(language, "refuse-play-it-there"),
            Self::RepliesHidden => say!(language, "refuse-replies-hidden"),
            Self::OnlyAway => say!(language, "refuse-only-away"),
            Self::NotFromDm => say!(language, "refuse-not-from-dm"),
            Self::JobsBusy => say!(language, "refuse-jobs-busy"),
            Self::StillWorking => say!(language, "refuse-still-working"),
            Self::NotAMember => say!(language, "refuse-not-a-member"),
            Self::Unread => say!(language, "refuse-unread"),
            Self::Live(LiveError::RematchBegun(id)) => say!(language, "refuse-rematch-begun", number = id),
            Self::NoSuchMatch => say!(language, "refuse-no-such-match"),
            Self::AbortElsewhere => say!(language, "refuse-abort-elsewhere"),
            Self::NotFinished => say!(language, "refuse-not-finished"),
            Self::NothingFinished => say!(language, "refuse-nothing-finished"),
            Self::NothingToReplay => say!(language, "refuse-nothing-to-replay"),
            Self::RaceNeedsPeople => say!(language, "refuse-race-needs-people"),
            Self::RaceTerms => say!(language, "refuse-race-terms"),
            Self::SelfChallenge => say!(language, "refuse-self"),
            Self::BotChallenge => say!(language, "refuse-bot"),
            Self::Live(LiveError::OpponentGone) => say!(language, "refuse-opponent-gone"),
            Self::NoLeaderboard => say!(language, "refuse-no-leaderboard"),
            Self::BotStats => say!(language, "refuse-bot-stats"),
            Self::RecordsUnread => say!(language, "refuse-records-unread"),
            Self::ExportNeedsFiles => say!(language, "refuse-export-no-files"),
            Self::ErasureUnfinished => say!(language, "refuse-erase-unfinished"),
            Self::NotModerator => say!(language, "refuse-not-moderator"),
            Self::StatusNeedsManager => say!(language, "refuse-status-not-manager"),
            Self::NotManager => say!(language, "refuse-not-manager"),
            Self::Rules(error) => rules_error(language, error),
            Self::NotAnArea => say!(language, "refuse-not-an-area", last = context.size().last()),
            Self::Live(LiveError::NotYourRematch) => say!(language, "refuse-not-your-rematch"),
            Self::NoMatchHere(None) => say!(language, "refuse-no-match-here"),
            Self::NoMatchHere(Some((id, venue))) => {
                let key = if venue.has_bot { "refuse-match-elsewhere" } else { "refuse-match-in-a-chat" };
                say!(language, key, place = venue, number = id)
            }
            Self::NoMatch => say!(language, "refuse-no-match"),
            Self::NotWatching => say!(language, "refuse-not-watching"),
            Self::NoLastFleet => say!(language, "refuse-no-last-fleet"),
            Self::NothingToRematch => say!(language, "refuse-nothing-to-rematch"),
            Self::AlreadyShared => say!(language, "refuse-already-shared"),
            Self::CannotShare => say!(language, "refuse-cannot-share"),
            Self::CannotPostIn(channel, error) => cannot_post("refuse-daily-channel", channel, error),
            Self::NotInDaily => say!(language, "refuse-not-in-daily"),
            Self::FireIsForMatches => say!(language, "refuse-fire-is-for-matches"),
            Self::CannotShareDaily => say!(language, "refuse-cannot-share-daily"),
            Self::DailyAlreadyShared => say!(language, "refuse-daily-already-shared"),
            Self::Daily(error, example) => context.on_daily(example).daily_error(error),
            Self::DailyNotation(error, example) => context.on_daily(example).notation(error),
            Self::CrewNeedsServer => say!(language, "refuse-crew-needs-server"),
            Self::CrewNeedsPosts(error) => cannot_post("refuse-crew-channel", channel, error),
            Self::Crew(error) => crew_error(language, error),
            Self::TournamentNeedsServer => say!(language, "refuse-tournament-needs-server"),
            Self::TournamentNeedsPosts(error) => cannot_post("refuse-tournament-channel", channel, error),
            Self::Time(error) => say!(language, time_error(error)),
            Self::TwoStarts => say!(language, "refuse-two-starts"),
            Self::NeedsAt => say!(language, "refuse-needs-at"),
            Self::SeriesNeedsHost => say!(language, "refuse-series-needs-host"),
            Self::UnknownZone => say!(language, "refuse-unknown-zone"),
            Self::Role(role, error, application) => error.explain(
                language,
                role,
                &role_link(application, context.request.guild().unwrap_or(GuildId(0))),
            ),
            Self::MinutesNeedArena => say!(language, "refuse-minutes-need-arena"),
            Self::Tournament(error) => {
                say!(language, tournament_error(error), most = MOST_PLAYERS, limit = MOST_AT_ONCE)
            }
            Self::NoSuchSeason(season) => say!(language, "refuse-no-such-season", season),
            Self::EmptySeason => say!(language, "refuse-empty-season"),
            Self::SeasonEnded(season) => say!(language, "refuse-season-ended", season),
            Self::ModNeedsManager => say!(language, "refuse-mod-not-manager"),
            Self::ModNeedsPerson => say!(language, "refuse-mod-bot"),
            Self::Void(VoidError::Unknown) => say!(language, "refuse-void-unknown"),
            Self::Void(VoidError::NotOver) => say!(language, "refuse-void-not-over"),
            Self::Void(VoidError::NoResult) => say!(language, "refuse-void-no-result"),
            Self::Void(VoidError::AlreadyVoid) => say!(language, "refuse-void-again"),
            Self::Banned => say!(language, "refuse-banned"),
            Self::OpponentBanned => say!(language, "refuse-opponent-banned"),
            Self::Notation(error) => context.notation(error),
            Self::Live(LiveError::Unknown) => say!(language, "refuse-forgotten"),
            Self::Live(LiveError::ChannelTaken) => say!(language, "refuse-channel-taken"),
            Self::Live(LiveError::TooManyMatches(limit)) => say!(language, "refuse-too-many", limit),
            Self::Live(LiveError::AlreadyChallenged(_)) => say!(language, "refuse-already-challenged"),
            Self::Live(LiveError::StoreFailed) => say!(language, "refuse-store-down"),
            Self::Live(LiveError::Match(error)) => context.match_error(error),
        }
    }
}

fn crew_error(language: Language, error: CrewError) -> String {
    match error {
        CrewError::NoGame => say!(language, "refuse-crew-none"),
        CrewError::Over => say!(language, "refuse-crew-over"),
        CrewError::Banned => say!(language, "refuse-crew-banned"),
        CrewError::RoundClosed => say!(language, "refuse-crew-round-closed"),
        CrewError::NotACell(last) => say!(language, "refuse-crew-not-a-cell", last),
        CrewError::Tried(cell) => say!(language, "refuse-crew-tried", cell),
        CrewError::MayNotEnd => say!(language, "refuse-crew-may-not-end"),
    }
}

pub(super) fn time_error(error: TimeError) -> &'static str {
    match error {
        TimeError::Unread => "refuse-time-unread",
        TimeError::NoHour => "refuse-time-no-hour",
        TimeError::UnclearHour => "refuse-time-unclear-hour",
        TimeError::UnclearDate => "refuse-time-unclear-date",
        TimeError::Impossible => "refuse-time-impossible",
        TimeError::WrongDay => "refuse-time-wrong-day",
        TimeError::Skipped => "refuse-time-skipped",
        TimeError::Doubled => "refuse-time-doubled",
        TimeError::Past => "refuse-time-past",
        TimeError::TooFar => "refuse-time-too-far",
    }
}

fn tournament_error(error: TournamentError) -> &'static str {
    match error {
        TournamentError::Unknown => "refuse-no-tournament",
        TournamentError::ChannelTaken => "refuse-tournament-taken",
        TournamentError::Banned => "refuse-tournament-banned",
        TournamentError::TooMany => "refuse-tournament-too-many",
        TournamentError::Over => "refuse-tournament-over",
        TournamentError::Started => "refuse-tournament-started",
        TournamentError::Full => "refuse-tournament-full",
        TournamentError::AlreadyIn => "refuse-tournament-already-in",
        TournamentError::WasRemoved => "refuse-tournament-was-removed",
        TournamentError::WasErased => "refuse-tournament-was-erased",
        TournamentError::LeavingIsFinal => "tournament-ask-leave",
        TournamentError::NotIn => "refuse-tournament-not-in",
        TournamentError::TheyAreNotIn => "refuse-tournament-they-are-not-in",
        TournamentError::Playing => "refuse-tournament-playing",
        TournamentError::TooFew => "refuse-tournament-too-few",
        TournamentError::NotCreator => "refuse-tournament-not-creator",
        TournamentError::NotModerator => "refuse-tournament-not-moderator",
    }
}

fn rules_error(language: Language, error: RulesError) -> String {
    match error {
        RulesError::NoSuchSize => {
            say!(language, "refuse-size", smallest = Size::SMALLEST, largest = Size::LARGEST)
        }
        RulesError::TooSmallToKeepApart(preset) => {
            say!(language, "refuse-too-small", size = preset.smallest_size(false))
        }
        RulesError::TooSmall(preset) => {
            say!(language, "refuse-preset-too-small", preset, size = preset.smallest_size(true))
        }
        RulesError::MayNeverTouch(preset) => say!(language, "refuse-preset-touching", preset),
        RulesError::StreakInSalvo => say!(language, "refuse-streak-in-salvo"),
    }
}

struct RefusalContext<'a> {
    request: &'a Request,
    state: Option<&'a Match>,
    fleet: Option<&'a OwnFleet>,
    language: Language,
    /// Set if it is about the daily board.
    daily_example: Option<Coord>,
}

impl RefusalContext<'_> {
    fn on_daily(&self, example: Coord) -> Self {
        Self { daily_example: Some(example), ..*self }
    }

    fn daily_error(&self, error: DailyError) -> String {
        match error {
            DailyError::NoAttempt => say!(self.language, "refuse-no-daily"),
            DailyError::Banned => say!(self.language, "refuse-daily-banned"),
            DailyError::Erased(until) => {
                say!(self.language, "refuse-daily-erased", when = messages::relative_time(until))
            }
            DailyError::Shot(ShotError::Finished) => say!(self.language, "refuse-daily-finished"),
            DailyError::Shot(ShotError::WrongCount { .. }) => {
                say!(self.language, "refuse-daily-one-shot", shot = self.shot())
            }
            DailyError::Shot(error) => self.match_error(MatchError::Shot(error)),
        }
    }

    fn match_error(&self, error: MatchError) -> String {
        let language = self.language;
        let is_ready = self.own_side().is_some_and(|(state, side)| !state.waits_for(side));
        let may_fire = self.state.is_some_and(|state| state.shooter(self.request.by.id).is_ok());
        let never_began = self.state.is_some_and(|state| state.seats().is_none());
        match error {
            MatchError::OwnChallenge => say!(language, "refuse-own-challenge"),
            MatchError::NotInvited => say!(language, "refuse-not-invited"),
            MatchError::NothingToDecline => say!(language, "refuse-nothing-to-decline"),
            MatchError::NotChallenger => say!(language, "refuse-not-challenger"),
            MatchError::NotTheirMenu => say!(language, "refuse-not-their-menu"),
            MatchError::TermsChanged => say!(language, "refuse-terms-changed"),
            MatchError::Rules(error) => {
                say!(language, "refuse-preset-picked", why = rules_error(language, error))
            }
            MatchError::AlreadyAccepted => say!(language, "refuse-already-accepted"),
            MatchError::NotAccepted => say!(language, "refuse-not-accepted"),
            MatchError::OwnBattle => say!(language, "refuse-own-battle"),
            MatchError::OwnMatch => say!(language, "refuse-own-match"),
            MatchError::NotAPlayer => say!(language, "refuse-not-a-player"),
            MatchError::StillPlacing if is_ready => {
                say!(language, "refuse-opponent-placing", opponent = self.opponent())
            }
            MatchError::StillPlacing => say!(language, "refuse-still-placing"),
            MatchError::FleetLocked => say!(language, "refuse-fleet-locked"),
            MatchError::RaceFinished => say!(language, "refuse-race-run", opponent = self.opponent()),
            MatchError::NoHints => say!(language, "refuse-no-hints"),
            MatchError::InTournament => say!(language, "refuse-in-tournament"),
            MatchError::NotWaiting => say!(language, "refuse-not-waiting"),
            MatchError::MostTime => say!(language, "refuse-most-time", opponent = self.opponent()),
            MatchError::AlreadyDaily => say!(language, "refuse-already-daily"),
            MatchError::PauseAsked => say!(language, "refuse-pause-asked"),
            MatchError::NoPauseAsked => say!(language, "refuse-no-pause-asked"),
            MatchError::OwnPause => say!(language, "refuse-own-pause", opponent = self.opponent()),
            MatchError::Stale => say!(language, "refuse-stale"),
            MatchError::Overtaken if may_fire => say!(language, "refuse-overtaken"),
            MatchError::Overtaken => say!(language, "refuse-late"),
            MatchError::Over if never_began => say!(language, "refuse-challenge-over"),
            MatchError::Over | MatchError::Shot(ShotError::Finished) => say!(language, "refuse-over"),
            MatchError::Shot(ShotError::OutOfTurn) => {
                say!(language, "refuse-out-of-turn", opponent = self.opponent())
            }
            MatchError::Shot(ShotError::WrongCount { due, given }) => {
                let key = if self.is_salvo() { "refuse-salvo-count" } else { "refuse-one-shot" };
                say!(language, key, due, given, shot = self.shot())
            }
            MatchError::Shot(ShotError::Twice(cell)) => {
                say!(language, "refuse-cell-twice", cell, shot = self.shot())
            }
            MatchError::Shot(ShotError::Tried(cell, mark)) => {
                let key = match mark {
                    Mark::Miss => "refuse-tried-miss",
                    Mark::Empty => "refuse-tried-empty",
                    _ => "refuse-tried-hit",
                };
                let advice = if self.is_salvo() { "advice-another-salvo" } else { "advice-another-cell" };
                say!(language, key, cell, advice = say!(language, advice, shot = self.shot()))
            }
            MatchError::Shot(ShotError::OffBoard) => self.notation(NotationError::OffBoard),
            MatchError::Place(error) => self.placing(error),
        }
    }

    fn placing(&self, error: PlaceError) -> String {
        let language = self.language;
        match error {
            PlaceError::OffBoard => self.notation(NotationError::OffBoard),
            PlaceError::WrongLength { ship, given } => {
                let placement = self.placement(ship);
                say!(language, "refuse-wrong-length", ship, length = ship.length, given, placement)
            }
            PlaceError::NoSuchLength(given) => {
                let shortest = self.preset().ships().iter().map(|ship| ship.length).min().unwrap_or(0);
                let (longest, placement) = (self.longest().length, self.placement(self.longest()));
                say!(language, "refuse-no-such-length", given, shortest, longest, placement)
            }
            PlaceError::NoSuchShip(class) => self.no_such_ship(class),
            PlaceError::TooMany(ship) => match self.preset().slots(ship.class).count() {
                1 => say!(language, "refuse-ship-twice", ship),
                count => say!(language, "refuse-too-many-ships", ship, count),
            },
            PlaceError::Overlap { ship, other, at } => {
                say!(language, "refuse-overlap", ship, other, cell = at)
            }
            PlaceError::Touch { ship, other, at } => say!(language, "refuse-touch", ship, other, cell = at),
            PlaceError::NoRoom => say!(language, "refuse-no-room"),
        }
    }

    fn notation(&self, error: NotationError) -> String {
        let language = self.language;
        let with_example = |key| say!(language, key, placement = self.placement(self.longest()));
        let about = |key, ship: Ship| {
            say!(language, key, ship, length = ship.length, placement = self.placement(ship))
        };
        match error {
            NotationError::TooLong => {
                say!(language, "refuse-too-long", limit = MAX_CHARS, example = self.any_move())
            }
            NotationError::NotACell if self.is_salvo() => {
                say!(language, "refuse-not-a-salvo", shot = self.shot())
            }
            NotationError::NotACell => say!(language, "refuse-not-a-cell", shot = self.shot()),
            NotationError::NotLatin => say!(language, "refuse-not-latin", example = self.any_move()),
            NotationError::OffBoard => {
                let last = self.size().last();
                let is_a_salvo = self.is_salvo() && !self.is_placing();
                let key = if is_a_salvo { "refuse-salvo-off-board" } else { "refuse-off-board" };
                let (letter, number) = (last.letter().to_string(), last.number());
                say!(language, key, letter, number, example = self.any_move())
            }
            NotationError::CrookedRange(from, to) => {
                say!(language, "refuse-crooked-range", from, to, shot = self.shot())
            }
            NotationError::NotAPlacement => with_example("refuse-not-a-placement"),
            NotationError::Diagonal => with_example("refuse-diagonal"),
            NotationError::NoShip => with_example("refuse-no-ship"),
            NotationError::NoSuchShip(class) => self.no_such_ship(class),
            NotationError::RunsOffBoard(ship) => about("refuse-runs-off", ship),
            NotationError::NoPosition(ship) => about("refuse-no-position", ship),
            NotationError::NoDirection(ship, cell) => {
                say!(language, "refuse-no-heading", cell, placement = self.placement_from(ship, Some(cell)))
            }
            NotationError::WhichShip(one, other) => {
                say!(language, "refuse-which-ship", one, other, placement = self.placement(one))
            }
        }
    }

    fn no_such_ship(&self, class: Class) -> String {
        let (language, placement) = (self.language, self.placement(self.longest()));
        let ships = messages::ship_list(language, self.preset().ships().iter().copied());
        say!(language, "refuse-no-such-ship", ship = class, ships, placement)
    }

    fn preset(&self) -> Preset {
        self.state.map_or(Preset::Standard, |state| state.terms.rules.preset)
    }

    fn longest(&self) -> Ship {
        self.preset().ships()[0]
    }

    fn own_side(&self) -> Option<(&Match, Side)> {
        self.state.and_then(|state| Some((state, state.side_of(self.request.by.id)?)))
    }

    fn size(&self) -> Size {
        let usual = if self.daily_example.is_some() { daily::rules().size } else { Size::STANDARD };
        self.state.map_or(usual, |state| state.terms.rules.size)
    }

    fn is_salvo(&self) -> bool {
        self.state.is_some_and(|state| state.terms.rules.mode == Mode::Salvo)
    }

    fn opponent(&self) -> String {
        let opponent = self.own_side().and_then(|(state, side)| Some(&state.seats()?[!side].player));
        opponent.map(|player| messages::name(self.language, player)).unwrap_or_default()
    }

    fn is_placing(&self) -> bool {
        self.state.is_some_and(|state| state.is_placing(self.request.by.id))
    }

    fn any_move(&self) -> String {
        if self.is_placing() { self.placement(self.longest()) } else { self.shot() }
    }

    fn shot(&self) -> String {
        let untried = self.own_side().and_then(|(state, side)| {
            let user = self.request.by.id;
            Some(messages::example_shots(&state.battle_for(user)?.open_for(user)?, side, &[]))
        });
        let cells =
            untried.unwrap_or_else(|| self.daily_example.unwrap_or(messages::USUAL_EXAMPLE).to_string());
        match self.request.via() {
            _ if self.daily_example.is_some() && self.request.interaction().is_some() => {
                format!("/daily target:{cells}")
            }
            Via::Dm => cells,
            Via::Channel => format!("/fire {cells}"),
        }
    }

    fn placement(&self, ship: Ship) -> String {
        self.placement_from(ship, None)
    }

    fn placement_from(&self, ship: Ship, wanted: Option<Coord>) -> String {
        let drafting = self.fleet.and_then(|fleet| fleet.drafting.as_ref());
        messages::example_placement(self.language, drafting, ship, wanted, self.request.via())
    }
}
