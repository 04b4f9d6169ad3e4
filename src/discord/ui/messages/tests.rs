//! Every message against the stand-in's limits, at every size and in every style.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::{
    Console, ConsoleMode, Finished, GifStatus, MatchEntry, OwnBoards, PanelMode, PublicGrid, Reader,
    RenderOptions, Review, Standings, StandingsCopy, Stats, WatchMode, announcement, both_targets, help,
    hint, leaderboard, matches, panel, result, spectate, standings, stats, status, undelivered,
};
use crate::discord::ui::{Aim, HelpPage, Message, ShipPick};
use crate::game::{BySide, Mark, Mode, Preset, Rules, Side, Size};
use crate::matches::{
    Action, ActionRequest, Challenge, ChannelId, GameTime, Match, MatchId, MatchView, Pace, PhaseView,
    PlaySite, Player, Points, Private, Progress, RatingChange, RatingOutcome, Snowflake, Terms, TimeLimits,
    Timestamp, UserId, Venue, Via,
};
use crate::opponent::{Clues, Effort, Level, odds};
use crate::players::{Preferences, Rating, Rivalry, Standing, Style, Totals};
use crate::render::{Board, Scene};
use crate::store::{Leaderboard, Profile};
use crate::text::Language;
use crate::tournaments::{Format, MatchResult, Moment, Pairing, Ratings, Tournament};

const DAY: Duration = Duration::from_hours(24);
const EPOCH: Timestamp = Timestamp(1 << 42);

/// With the longest id, and the name that escapes to the most characters.
fn player(side: Side) -> Player {
    Player { id: UserId(u64::MAX - side as u64), name: "_".repeat(32).into() }
}

fn challenged(rules: Rules, challenge: Challenge, deadline: GameTime) -> Match {
    let terms = Terms { rules, pace: Pace::Daily, turn_time: DAY, is_rated: true, is_race: false };
    Match::new(MatchId(9_999_999_999), Venue::in_channel(u64::MAX), terms, challenge, Snowflake(0), deadline)
}

fn apply(state: &Match, side: Side, action: Action, rng: &mut StdRng) -> Match {
    let request = ActionRequest { by: player(side), event: Snowflake(1), expected: None, action };
    state.apply(&request, GameTime(0), rng).unwrap()
}

/// The message's text, once the stand-in has found no fault in the message.
#[track_caller]
fn checked_text(message: &Message) -> String {
    let body = serde_json::to_value(message.payload(|_| Preferences::default())).unwrap();
    assert_eq!(crate::sandbox::faults_in(&body), Vec::<String>::new(), "{body}");
    body["content"].as_str().unwrap().to_owned()
}

/// A match as it stands at each point of interest: placing, empty, half played, full, and each ending.
fn moments(rules: Rules, rng: &mut StdRng) -> Vec<Match> {
    let never = GameTime(1 << 40);
    let challenge = Challenge::new(player(Side::Host), Some(player(Side::Guest)));
    let offered = challenged(rules, Challenge { starter: Some(Side::Host), ..challenge }, never);
    let placing = apply(&offered, Side::Guest, Action::Accept, rng);
    let mut state = apply(&apply(&placing, Side::Host, Action::Ready, rng), Side::Guest, Action::Ready, rng);
    let mut moments = vec![offered, placing, state.clone(), state.tick(never, DAY).unwrap()];

    // A ship's last cell is kept for the end, so that the board fills up. One side keeps them all, for the longest
    // list of hits. The other sinks all but the last class first and then fires at pairs of cells, the most to say in words.
    let mut plans = Side::BOTH.map(|side| {
        let ships =
            state.own_fleet(player(!side).id).unwrap().open_for(player(!side).id).unwrap().ocean.ships;
        let mut plan: Vec<_> = rules.size.cells().collect();
        plan.shuffle(rng);
        plan.sort_by_key(|&cell| match (side, ships.iter().find(|own| own.placement.covers(cell))) {
            (Side::Guest, Some(own)) if Some(&own.ship) != rules.ships().last() => 3,
            (_, Some(own)) if own.placement.end() == cell => 0,
            (Side::Guest, _) if cell.column % 4 < 2 => 2,
            _ => 1,
        });
        plan
    });
    let mut marks = [(); 2].map(|()| vec![8, plans[0].len() / 2]);
    while let PhaseView::Battle(view) = state.view(EPOCH).phase {
        let (side, due) = (view.battle.to_move, view.battle.shots_due(view.battle.to_move));
        let plan = &mut plans[side as usize];
        if marks[side as usize].pop_if(|left| plan.len() <= *left).is_some() {
            moments.extend([state.clone(), state.tick(never, DAY).unwrap()]);
        }
        let untried =
            std::iter::from_fn(|| plan.pop()).filter(|&cell| view.battle.targets[side].is_untried(cell));
        state =
            apply(&state, side, Action::Fire { cells: untried.take(due).collect(), from: Via::Channel }, rng);
    }
    let points = |points| BySide::from_fn(|_| Points { points, is_provisional: true });
    let rated = Some(RatingChange { before: points(1500), after: points(1338), is_without_gain: true });
    let counted = RatingOutcome { rated, is_best_score: true, ..RatingOutcome::default() };
    moments.push(state.with_counted(counted));
    moments
}

fn every_message(options: RenderOptions, state: &Match) -> Vec<Message> {
    let view = state.view(EPOCH);
    let channel = Reader::Channel { saw: Progress::Placing, away: BySide::from_fn(|_| true) };
    let readers = [channel, Reader::Player(Side::Host), Reader::Player(Side::Guest)];
    let mut messages = Vec::from(readers.map(|reader| status(options, &view, reader)));
    let watch_modes = [WatchMode::Dm, WatchMode::DmFollows, WatchMode::DmsClosed];
    messages.extend(watch_modes.map(|mode| spectate(options, &view, mode)));
    if let Some(finished) = Finished::of(&view) {
        let last = finished.revealed.replay.turns();
        messages.extend([last / 2, last].map(|turn| finished.step(options, turn)));
        let by_dm = state.with_venue(Venue { site: PlaySite::Dms, ..state.venue }).view(EPOCH);

        messages
            .extend([finished.overview(options.language, GifStatus::Follows, true), result(options, &by_dm)]);
    }
    let side = if state.waits_for(Side::Host) { Side::Host } else { Side::Guest };
    let open = |message: Private<Message>| message.open_for(player(side).id).unwrap();
    let Some(fleet) = state.own_fleet(player(side).id) else { return messages };
    let ship = state.terms.rules.preset.ids().last().unwrap();
    let moving = PanelMode::Placing(ShipPick { row: Some(0), column: Some(0), ..ShipPick::new(ship, false) });
    let modes = [PanelMode::Outdated, PanelMode::Reused(view.id), PanelMode::ByHand, moving];
    messages.extend(modes.map(|mode| open(panel(options, &view, &fleet, Via::Channel, mode))));
    messages.push(undelivered(options, &view, side, &player(side), false));

    let PhaseView::Battle(battle) = &view.phase else { return messages };
    let (own, more) = OwnBoards { options, view: &view, battle, via: Via::Dm, area: None }.messages(&fleet);
    let (watched, other) = both_targets(options, &view, battle, None);
    messages.extend([open(own), watched].into_iter().chain(more.map(open)).chain(other));
    let free: Vec<_> = battle.battle.targets[side].untried().collect();
    let (due, last_row) = (battle.battle.shots_due(side), free.last().map(|cell| cell.row));
    let aims = [(due - 1, None), (due - 1, last_row), (due, None)]
        .map(|(count, row)| Aim { cells: free[..count].to_vec(), row });
    let console = |aim: &Aim, mode, fleet: &_| {
        Console { options, view: &view, battle, via: Via::Dm, aim, mode }.message(fleet)
    };
    messages.extend(aims.map(|aim| open(console(&aim, ConsoleMode::Outdated, &fleet))));
    if let Some(waiting) = state.own_fleet(player(!side).id) {
        messages.extend(console(&Aim::default(), ConsoleMode::More, &waiting).open_for(player(!side).id));
    }
    let grids = [(!side, Some(Progress::Placing)), (side, None)].map(|(owner, news_since)| PublicGrid {
        owner,
        news_since,
        is_call: true,
        opens_a_thread: news_since.is_none(),
        watchers: 100,
    });
    messages.extend(grids.map(|grid| grid.message(options, &view, battle)));
    messages
}

fn is_exhaustive() -> bool {
    std::env::var_os("TEST_EXHAUSTIVE").is_some()
}

/// Every style in every language. Unless the run is exhaustive, the positions share those out between them.
fn looks(position: usize) -> impl Iterator<Item = RenderOptions> {
    let styles = Style::ALL.map(|style| (style, true)).into_iter().chain([(Style::Emoji, false)]);
    let looks = styles.flat_map(move |(style, has_pictures)| {
        Language::all().iter().map(move |&language| RenderOptions {
            language,
            style,
            has_pictures,
            has_embeds: position.is_multiple_of(2),
        })
    });
    let every = if is_exhaustive() { 1 } else { 7 };
    looks.skip(position % every).step_by(every)
}

#[test]
fn every_message_fits_discord_in_every_language_style_and_size_on_empty_half_played_and_full_boards() {
    let rng = &mut StdRng::seed_from_u64(8);
    // Salvo with no touching has the most to say, and a streak the most turns to tell of.
    let wordiest = |rules: &Rules| {
        rules.streak && rules.touching != rules.preset.is_crowded()
            || rules.mode == Mode::Salvo && rules.touching == (rules.size.width() < 8)
    };
    let states = Rules::all_on(&[7, 10, 14, 26]).filter(wordiest).flat_map(|rules| moments(rules, rng));
    let lengths = |(position, state): (usize, Match)| {
        let mut lengths = Vec::new();
        for options in looks(position) {
            for message in every_message(options, &state) {
                let content = checked_text(&message);
                assert!(options.has_pictures || message.file().is_none_or(|file| file.scene.is_none()));
                let mut on_paper = content.split("```").skip(1).step_by(2).flat_map(str::lines);
                assert!(on_paper.all(|line| line.len() <= 30), "{content}");
                lengths.push(content.chars().count());
            }
        }
        lengths
    };
    let lengths: Vec<_> = states.enumerate().par_bridge().flat_map_iter(lengths).collect();
    let (checked, longest) = (lengths.len(), lengths.into_iter().max().unwrap());
    assert!(
        checked > if is_exhaustive() { 75_000 } else { 10_000 } && longest > 1900,
        "{checked} messages, the longest of {longest} characters"
    );
}

/// Against the computer, whose fleet the player sinks while it fires at theirs in the same way.
fn solo_moments(rules: Rules, rng: &mut StdRng) -> Vec<Match> {
    let now = GameTime(0);
    let offered = challenged(rules, Challenge::new(player(Side::Host), None), now);
    let placing = offered.against_computer(Level::Cadet, now, rng).unwrap();
    let mut state = apply(&placing, Side::Host, Action::Ready, rng);
    let mut moments = Vec::new();
    while let Some(battle) = state.battle() {
        let (side, is_late) = (battle.to_move, battle.shots.len() > rules.size.area().min(300));
        let owner = state.player(!side).unwrap().id;
        let ocean = state.own_fleet(owner).unwrap().open_for(owner).unwrap().ocean;
        let mut cells: Vec<_> = battle.targets[side].untried().collect();
        cells.shuffle(rng);
        // The computer then goes on the longest streak, with a salvo's worth of ships in each turn.
        cells.sort_by_key(|&cell| {
            (ocean.grid.mark(cell) == Mark::Ship) != (is_late && (side == Side::Guest || !rules.streak))
        });
        cells.truncate(battle.shots_due(side));
        if side == Side::Host && (is_late || battle.turns_played() < 2) && moments.len() < 4 {
            moments.push(state.clone());
        }
        state = match side {
            Side::Host => apply(&state, side, Action::Fire { cells, from: Via::Channel }, rng),
            Side::Guest => state.computer_fires(&cells, now).unwrap(),
        };
    }
    moments.push(state);
    moments
}

#[test]
fn so_does_every_message_of_a_solo_match_with_its_hints_and_its_review() {
    let rng = &mut StdRng::seed_from_u64(10);
    let is_telling = |rules: &Rules| {
        [6, 10, 11, 14, 26].contains(&rules.size.width()) && (rules.streak || rules.mode == Mode::Salvo)
    };
    let states = Rules::all_on(&[10, 14]).filter(is_telling).flat_map(|rules| solo_moments(rules, rng));
    for (position, state) in states.enumerate() {
        let view = state.view(EPOCH);
        let review = Finished::of(&view)
            .map(|finished| (Review::of(&finished.revealed.battle, &|| Some(())).unwrap(), finished));
        let hinted =
            state.battle().map(|battle| (odds(&Clues::of(&battle, Side::Host), Effort::Quick), battle));
        for options in looks(position) {
            let mut messages = every_message(options, &state);
            messages.extend(hinted.iter().map(|(odds, battle)| hint(options, &view, battle, odds.chances())));
            messages.extend(review.iter().flat_map(|(review, finished)| {
                (0..5).map(|page| review.page(options, *finished, page, true))
            }));
            for message in messages {
                checked_text(&message);
            }
        }
    }
}

#[test]
fn a_list_of_more_matches_than_fit_says_how_many_it_left_out() {
    let states = moments(Rules::CLASSIC, &mut StdRng::seed_from_u64(1));
    let entries = |side, from: u64| -> Vec<_> {
        let entry = |(number, state): (u64, &Match)| {
            let view = MatchView { id: MatchId(9_999_999_000 + number), ..state.view(EPOCH) };
            MatchEntry { view, side, is_waiting: side.is_some() }
        };
        (from..from + 30).zip(states.iter().cycle()).map(entry).collect()
    };
    let (own, others) = (entries(Some(Side::Host), 0), entries(None, 100));
    for (own, others) in [(&own[..], &others[..]), (&[], &others)] {
        let content = checked_text(&matches(Language::ENGLISH, Via::Channel, own, others, None));
        let left_out =
            own.len() + others.len() - content.lines().filter(|line| line.starts_with("- ")).count();
        assert!(content.contains(&format!("{left_out} more")), "{content}");
    }
}

#[test]
fn a_picture_of_both_grids_stays_small_however_full_they_are() {
    let rng = &mut StdRng::seed_from_u64(9);
    for (side, most) in [(10, 40_000), (26, 120_000)] {
        let rules = Rules { size: Size::new(side).unwrap(), mode: Mode::Salvo, ..Rules::CLASSIC };
        for state in moments(rules, rng) {
            if let PhaseView::Over { revealed: Some(revealed), .. } = state.view(EPOCH).phase {
                let oceans = revealed.replay.oceans();
                let scene = Scene::new(Board::from(&oceans.host), Some(Board::from(&oceans.guest)));
                assert!(scene.png().unwrap().len() < most);
            }
        }
    }
}

#[test]
fn the_help_and_the_fullest_stats_and_leaderboard_fit_in_every_language_and_mention_no_one() {
    let (now, many, player) = (EPOCH, 9_999_999, player(Side::Host));
    let totals = Totals {
        wins: many,
        losses: many,
        win_streak: many,
        best_streak: many,
        shots: many,
        hits: many,
        fewest_shots: Some(100),
        fewest_shots_in: Preset::ALL[1..].iter().map(|&preset| (preset, 100)).collect(),
    };
    let standing = Standing {
        titles: many,
        seasons_before: 1,
        in_earlier_seasons: (0, 0),
        unrated: (0, 0),
        newcomer_forfeited_at: None,
        name: "<@1>".repeat(8),
        against_people: totals.clone(),
        against_computer: Level::ALL.map(|level| (level.key().to_owned(), totals.clone())).into(),
        rating: Some(Rating::new(now)),
    };
    let rivalry = Rivalry { wins: many, losses: many, forfeited_at: None };
    let profile = || Profile { standing: standing.clone(), rank: Some(many), rated_people: many, rivalry };
    let board = Leaderboard {
        season: 9999,
        ended_at: Some(now),
        page: 99_999,
        pages: many,
        ranks: vec![(many, standing.clone()); 10],
        asker: profile(),
    };
    for &language in Language::all() {
        let shown = Stats {
            player: &player,
            profile: &profile(),
            daily: Default::default(),
            is_in_a_server: true,
            chart: None,
        };
        let help = HelpPage::ALL.map(|page| help(language, page, Some(&"x".repeat(200))));
        let records = [stats(language, shown, now), leaderboard(language, &board, false, now)];
        for message in records.iter().chain(&help) {
            assert!(!checked_text(message).contains("<@"));
        }
    }
}

#[test]
fn the_fullest_standings_and_podium_fit_in_every_language_at_every_stage() {
    let limits = TimeLimits { blitz: DAY, normal: DAY, daily: DAY, challenge: DAY };
    for format in [Format::Knockout, Format::Arena { minutes: 720 }] {
        let mut state = Tournament::joined_by(format, 64, |_| "_".repeat(32));
        let mut stages = vec![state.clone()];
        state.start_now();
        for step in 0..2000 {
            let Some(&Pairing { number, .. }) = state.pairings.first() else { break };
            let thread = (step % 80 == 0).then_some(ChannelId(u64::MAX));
            for Pairing { number, .. } in state.pairings.clone() {
                state.note_match(number, MatchId(9_999_999_999), thread);
            }
            stages.extend([0, 40, 1920].contains(&step).then(|| state.clone()));
            state.record(number, MatchResult::Won(Side::Host));
        }
        let mut cancelled = stages[1].clone();
        cancelled.cancel();
        stages.push(cancelled);
        state.tick(Moment { time: Timestamp(u64::MAX), epoch: Timestamp(0) }, &Ratings::new());
        for tournament in stages.iter().chain([&state]) {
            let (terms, copy) = (tournament.setup.terms(&limits), StandingsCopy::Private);
            for &language in Language::all() {
                for page in 0..4 {
                    checked_text(&standings(
                        language,
                        Standings { tournament, terms, page, copy, reader: Some(0), bracket: None },
                    ));
                }
                let announced = announcement(language, tournament).map(|(message, _)| checked_text(&message));
                assert_eq!(announced.is_some(), tournament.is_over());
            }
        }
    }
}
