use super::*;
use crate::game::{Axis, Class, ShipId};
use crate::matches::{GuildId, MatchId, Revision, TournamentId, UserId};

#[test]
fn the_ids_of_crews_and_of_the_settings_panel_keep_their_meaning() {
    let (game, terms) =
        (crate::matches::CrewId(12), crate::crew::CrewTerms { is_slow: true, ..Default::default() });
    for (id, meant) in [
        ("crew:0:12", ButtonAction::Crew(CrewButton::Open(game))),
        ("crew:0:12:B", ButtonAction::Crew(CrewButton::Aim(game, 1))),
        ("crew:0:12:3:B4", ButtonAction::Crew(CrewButton::Vote(game, 3, "B4".into()))),
        ("crew:0:12:ask", ButtonAction::Crew(CrewButton::AskToEnd(game))),
        ("crew:0:12:end", ButtonAction::Crew(CrewButton::End(game))),
        ("crew:0:on", ButtonAction::Crew(CrewButton::GoOn)),
        ("recrew-slow:0:captain:standard", ButtonAction::Crew(CrewButton::Again(terms))),
        ("setup:0", ButtonAction::Settings(SettingsButton::Open)),
        ("settings:0:rules", ButtonAction::Settings(SettingsButton::Page("rules"))),
        ("set:0:hosts", ButtonAction::Settings(SettingsButton::Set("hosts"))),
        ("plan:0:4:19", ButtonAction::Settings(SettingsButton::Plan(4, 19))),
        ("weekly:0:4:19", ButtonAction::Settings(SettingsButton::Schedule(4, 19))),
    ] {
        assert_eq!((meant.to_string(), ButtonAction::parse(id)), (id.to_owned(), Some(meant)));
    }
}

#[test]
fn every_id_ever_sent_keeps_its_meaning() {
    use ButtonAction::{Daily, Help, Menu, Privacy, Ratings, StopWatching, Tournament};
    let (fleet, turn) = (Revision::Fleet(3), Revision::Turn(40));
    let cruiser = |number| ShipId { class: Class::Cruiser, number };
    let at_c4 = ShipPick { row: Some(2), column: Some(3), ..ShipPick::new(cruiser(1), true) };
    let of_a_match = [
        ("accept:12", MatchButton::Accept(0)),
        ("accept:12:2", MatchButton::Accept(2)),
        ("preset:12", MatchButton::PickPreset),
        ("decline:12", MatchButton::Decline),
        ("cancel:12", MatchButton::Cancel),
        ("rematch:12", MatchButton::Rematch),
        ("race:12", MatchButton::RaceInstead),
        ("panel:12", MatchButton::Panel),
        ("board:12", MatchButton::Board),
        ("stay:12", MatchButton::CancelResign),
        ("resign:12:t40", MatchButton::Resign(turn)),
        ("ready:12:f3", MatchButton::Ready(fleet)),
        ("shuffle:12:f3", MatchButton::Shuffle(fleet)),
        ("ship:12:f3", MatchButton::PickShip(fleet)),
        ("row:12:f3:cruiser", MatchButton::PickRow(fleet, cruiser(1))),
        ("put:12:f3:cruiser", MatchButton::PickPosition(fleet, cruiser(1))),
        ("put:12:f3:cruiser2", MatchButton::PickPosition(fleet, cruiser(2))),
        ("last:12:f3", MatchButton::LastFleet(fleet)),
        ("hand:12:f3", MatchButton::ByHand(fleet)),
        ("fleet:12:f3", MatchButton::WholeFleet(fleet)),
        ("lay:12:f3:cruiser2,one,", MatchButton::Pick(fleet, ShipPick::new(cruiser(2), false))),
        ("lay:12:f3:cruiser,all,C", MatchButton::Pick(fleet, ShipPick { column: None, ..at_c4 })),
        ("across:12:f3:cruiser,all,C4", MatchButton::Put(fleet, at_c4, Axis::Across)),
        ("down:12:f3:cruiser,all,C4", MatchButton::Put(fleet, at_c4, Axis::Down)),
        ("route:12:t40:fire B7", MatchButton::Route(turn, "fire B7".to_owned())),
        ("fire:12", MatchButton::OpenAim),
        ("aim:12:t40:", MatchButton::Aim(turn, Aim::default())),
        ("aim:12:t40:Z26,C", MatchButton::Aim(turn, Aim { cells: vec!["Z26".into()], row: Some(2) })),
        ("shoot:12:t40:A1,B2", MatchButton::Fire(turn, vec!["A1".into(), "B2".into()])),
        ("undo:12:f3", MatchButton::Undo(fleet)),
        ("pick:12:t40:B7", MatchButton::TakeHint(turn, "B7".into())),
        ("more:12:t40:C", MatchButton::More(turn, Aim { cells: Vec::new(), row: Some(2) })),
        ("time:12", MatchButton::GiveTime),
        ("pause:12", MatchButton::AskPause),
        ("pause:12:yes", MatchButton::AcceptPause),
        ("pause:12:no", MatchButton::DeclinePause),
        ("share:12:replay", MatchButton::ShareReplay),
        ("share:12:review", MatchButton::ShareReview),
        ("leave:12", MatchButton::AskResign),
        ("watch:12", MatchButton::Watch),
        ("refresh:12", MatchButton::Refresh),
        ("replay:12", MatchButton::Replay),
        ("hint:12", MatchButton::Hint),
        ("review:12", MatchButton::Review),
        ("review:12:3", MatchButton::ReviewPage(3)),
        ("steps:12", MatchButton::Steps),
        ("step:12:40", MatchButton::Step(40)),
    ];
    let others = [
        ("help:0:rules", Help(HelpButton::Page(HelpPage::Rules))),
        ("play:0", Help(HelpButton::PlaySomeone)),
        ("solo:0", Help(HelpButton::PlayComputer)),
        ("daily:0", Daily(DailyButton::Open)),
        ("daily:0:212:C", Daily(DailyButton::Aim(212, 2))),
        ("daily:0:212:C4", Daily(DailyButton::Fire(212, "C4".into()))),
        ("daily:0:212:share", Daily(DailyButton::Share(212))),
        ("daily:0:212:table", Daily(DailyButton::Table(212))),
        ("alerts:0", ButtonAction::Alerts(AlertButton::Start)),
        ("alerts:0:77:stop", ButtonAction::Alerts(AlertButton::Stop(GuildId(77)))),
        ("posts:0:stop", Daily(DailyButton::StopPosts)),
        ("menu:12", Menu(Some(MatchId(12)))),
        ("menu:0", Menu(None)),
        ("unwatch:12", StopWatching(MatchId(12))),
        ("ranks:0:3", Ratings(RatingsButton::Ranks(None, 3))),
        ("ranks:0:3:2", Ratings(RatingsButton::Ranks(Some(2), 3))),
        ("season:0:2:end", Ratings(RatingsButton::EndSeason(2))),
        ("season:0:2:keep", Ratings(RatingsButton::KeepSeason(2))),
        ("history:0:77:3", Ratings(RatingsButton::History(UserId(77), 3))),
        ("tournament:0:99:join", Tournament(TournamentId(99), TournamentButton::Join)),
        ("tournament:0:99:leave", Tournament(TournamentId(99), TournamentButton::Leave)),
        ("tournament:0:99:start", Tournament(TournamentId(99), TournamentButton::Start)),
        ("tournament:0:99:standings", Tournament(TournamentId(99), TournamentButton::Standings)),
        ("tournament:0:99:3", Tournament(TournamentId(99), TournamentButton::Page(3))),
        ("export:0", Privacy(PrivacyButton::Export)),
        ("delete:0", Privacy(PrivacyButton::AskDelete)),
        ("erase:0", Privacy(PrivacyButton::ConfirmDelete)),
        ("keep:0", Privacy(PrivacyButton::Keep)),
    ];
    let of_a_match = of_a_match.map(|(id, action)| (id, action.of(MatchId(12))));
    for (custom_id, action) in of_a_match.into_iter().chain(others) {
        assert_eq!(action.to_string(), custom_id);
        assert_eq!(ButtonAction::parse(&format!("{custom_id}#2")).as_ref(), Some(&action));
        assert_eq!(ButtonAction::parse(custom_id), Some(action));
    }
}

#[test]
fn anything_else_is_no_button() {
    for junk in [
        "",
        ":",
        "accept",
        "accept:x",
        "accept:1:f1",
        "ready:1:",
        "ready:1:é",
        "row:1:f1:raft",
        "aim:1:t1:A0",
        "aim:1:t1:a",
        "shoot:1:t1:A1,B",
    ] {
        assert_eq!(ButtonAction::parse(junk), None, "{junk}");
    }
}
