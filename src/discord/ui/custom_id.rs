//! Button and menu ids. Each carries its whole meaning, so nothing is remembered about a message.
//!
//! The form is `purpose:match[:revision[:detail]]`. Messages already sent hold these ids, so a
//! spelling must never change its meaning. An id may end in `#` and a number, which means nothing:
//! a message cannot hold one id twice.

use std::fmt;

use crate::daily::DayNumber;
use crate::game::{Coord, ShipId};
use crate::matches::{MatchId, Revision, TournamentId, UserId};

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct CustomId {
    pub id: MatchId,
    pub purpose: Purpose,
}

#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub enum Purpose {
    /// Accepts the challenge, if its rules have been changed this many times.
    Accept(u32),
    /// The challenge's menu.
    PickPreset,
    Decline,
    Cancel,
    Rematch,
    /// **Place privately**.
    Panel,
    Board,
    /// **Keep playing**, in place of resigning.
    CancelResign,
    Resign(Revision),
    Ready(Revision),
    Shuffle(Revision),
    Undo(Revision),
    /// The three menus that move a ship by tapping.
    PickShip(Revision),
    PickRow(Revision, ShipId),
    PickPosition(Revision, ShipId),
    /// Says which match some typed input was for, and keeps that input.
    Route(Revision, String),
    /// Opens the console, at whichever turn it now is.
    OpenAim,
    Aim(Revision, Aim),
    Fire(Revision, Vec<Coord>),
    /// Fires at a cell that a hint names.
    TakeHint(Revision, Coord),
    More(Revision, Aim),
    GiveTime,
    AskPause,
    AcceptPause,
    DeclinePause,
    /// A menu of buttons: the value of each option is a button's id.
    Menu,
    /// **Resign** on a public message, which asks first.
    AskResign,
    Watch,
    Unwatch,
    Refresh,
    Replay,
    /// Opens a replay's first position.
    Steps,
    /// Shows the position after this many turns.
    Step(usize),
    Hint,
    Review,
    /// 0 is the summary. Then come the best and worst shots of the host, and of the guest.
    ReviewPage(u8),
    /// A page of the leaderboard, counted from zero.
    Ranks(u32),
    Privacy(Privacy),
    ShareReplay,
    ShareReview,
    Help(HelpPage),
    PlaySomeone,
    PlayComputer,
    Daily(Daily),
    StopDailyPosts,
    Tournament(TournamentId, TournamentButton),
    /// A season that has ended, and a page of its leaderboard.
    SeasonRanks(u32, u32),
    EndSeason(u32),
    KeepSeason(u32),
    /// A page of `/mod history`.
    History(UserId, u32),
}

impl Purpose {
    /// Whether it answers a message that must be read first, and that can appear under a finger.
    pub fn needs_reading(&self) -> bool {
        matches!(
            self,
            Self::Resign(_)
                | Self::CancelResign
                | Self::TakeHint(..)
                | Self::EndSeason(_)
                | Self::KeepSeason(_)
                | Self::Privacy(Privacy::ConfirmDelete | Privacy::Keep)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Start,
    Rules,
    Options,
    Commands,
}

impl HelpPage {
    pub const ALL: [Self; 4] = [Self::Start, Self::Rules, Self::Options, Self::Commands];

    pub fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Rules => "rules",
            Self::Options => "options",
            Self::Commands => "commands",
        }
    }
}

/// The buttons of `/privacy`. Each is about whoever presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privacy {
    Export,
    /// **Delete**, which asks first.
    AskDelete,
    ConfirmDelete,
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentButton {
    Join,
    Leave,
    Start,
    /// Opens the standings, at the presser's own page.
    Standings,
    /// Turns to a page of them, counted from zero.
    Page(u32),
}

impl TournamentButton {
    fn parse(text: &str) -> Option<Self> {
        let named = [Self::Join, Self::Leave, Self::Start, Self::Standings];
        named.into_iter().find(|step| step.detail() == text).or_else(|| text.parse().ok().map(Self::Page))
    }

    fn detail(self) -> String {
        match self {
            Self::Join => "join".to_owned(),
            Self::Leave => "leave".to_owned(),
            Self::Start => "start".to_owned(),
            Self::Standings => "standings".to_owned(),
            Self::Page(page) => page.to_string(),
        }
    }
}

/// The buttons of `/daily`. Each is about the attempt of whoever presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// Opens today's board.
    Open,
    /// Picks a row.
    Aim(DayNumber, u8),
    Fire(DayNumber, Coord),
    Share(DayNumber),
}

impl Daily {
    fn parse(day: &str, detail: &str) -> Option<Self> {
        let day = day.parse().ok()?;
        if detail == "share" {
            return Some(Self::Share(day));
        }
        let Aim { cells, row } = Aim::parse(detail)?;
        match (&cells[..], row) {
            ([], Some(row)) => Some(Self::Aim(day, row)),
            (&[cell], None) => Some(Self::Fire(day, cell)),
            _ => None,
        }
    }

    pub fn day(self) -> Option<DayNumber> {
        match self {
            Self::Open => None,
            Self::Aim(day, _) | Self::Fire(day, _) | Self::Share(day) => Some(day),
        }
    }

    fn detail(self) -> Option<String> {
        match self {
            Self::Open => None,
            Self::Aim(day, row) => Some(format!("{day}:{}", Coord::row_letter(row))),
            Self::Fire(day, cell) => Some(format!("{day}:{cell}")),
            Self::Share(day) => Some(format!("{day}:share")),
        }
    }
}

/// Stands for a day's board where the grids in a DM are told apart by their match. No match has so high a number.
pub fn daily_grid(day: DayNumber) -> MatchId {
    MatchId(DAY_ZERO.wrapping_add_signed(day))
}

/// The day that a [`daily_grid`] stands for.
pub fn day_of_grid(id: MatchId) -> Option<DayNumber> {
    i32::try_from(id.0.wrapping_sub(DAY_ZERO).cast_signed()).ok().map(DayNumber::from)
}

const DAY_ZERO: u64 = 1 << 63;

/// For a button or a menu that belongs to no one match.
pub const NO_MATCH: MatchId = MatchId(0);

/// What has been picked so far in a console. It is written `A1,B2,C`, the row last.
#[derive(Clone, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Aim {
    pub cells: Vec<Coord>,
    pub row: Option<u8>,
}

impl Aim {
    fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<_> = text.split_terminator(',').collect();
        let row = match parts.pop_if(|last| last.len() == 1) {
            Some(letter) => Some(Coord::from_name(&format!("{letter}1"))?.row),
            None => None,
        };
        Some(Self { cells: parts.into_iter().map(Coord::from_name).collect::<Option<_>>()?, row })
    }
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.row.map(Coord::row_letter);
        f.write_str(&self.cells.iter().map(ToString::to_string).chain(row).collect::<Vec<_>>().join(","))
    }
}

impl CustomId {
    pub fn parse(custom_id: &str) -> Option<Self> {
        let parts: Vec<_> = custom_id.split('#').next()?.splitn(4, ':').collect();
        let (&name, &number) = (parts.first()?, parts.get(1)?);
        let purpose = match (name, &parts[2..]) {
            ("accept", []) => Purpose::Accept(0),
            ("accept", [revision]) => Purpose::Accept(revision.parse().ok()?),
            ("preset", []) => Purpose::PickPreset,
            ("decline", []) => Purpose::Decline,
            ("cancel", []) => Purpose::Cancel,
            ("rematch", []) => Purpose::Rematch,
            ("panel", []) => Purpose::Panel,
            ("board", []) => Purpose::Board,
            ("stay", []) => Purpose::CancelResign,
            ("resign", [at]) => Purpose::Resign(revision(at)?),
            ("ready", [at]) => Purpose::Ready(revision(at)?),
            ("shuffle", [at]) => Purpose::Shuffle(revision(at)?),
            ("undo", [at]) => Purpose::Undo(revision(at)?),
            ("ship", [at]) => Purpose::PickShip(revision(at)?),
            ("row", [at, ship]) => Purpose::PickRow(revision(at)?, ShipId::parse(ship)?),
            ("put", [at, ship]) => Purpose::PickPosition(revision(at)?, ShipId::parse(ship)?),
            ("route", [at, typed]) => Purpose::Route(revision(at)?, (*typed).to_owned()),
            ("fire", []) => Purpose::OpenAim,
            ("aim", [at, aim]) => Purpose::Aim(revision(at)?, Aim::parse(aim)?),
            ("shoot", [at, cells]) => {
                Purpose::Fire(revision(at)?, Aim::parse(cells).filter(|aim| aim.row.is_none())?.cells)
            }
            ("pick", [at, cell]) => Purpose::TakeHint(revision(at)?, Coord::from_name(cell)?),
            ("more", [at, aim]) => Purpose::More(revision(at)?, Aim::parse(aim)?),
            ("time", []) => Purpose::GiveTime,
            ("pause", []) => Purpose::AskPause,
            ("pause", ["yes"]) => Purpose::AcceptPause,
            ("pause", ["no"]) => Purpose::DeclinePause,
            ("share", ["replay"]) => Purpose::ShareReplay,
            ("share", ["review"]) => Purpose::ShareReview,
            ("help", [key]) => Purpose::Help(HelpPage::ALL.into_iter().find(|page| page.key() == *key)?),
            ("play", []) => Purpose::PlaySomeone,
            ("solo", []) => Purpose::PlayComputer,
            ("daily", []) => Purpose::Daily(Daily::Open),
            ("daily", [day, detail]) => Purpose::Daily(Daily::parse(day, detail)?),
            ("posts", ["stop"]) => Purpose::StopDailyPosts,
            ("menu", []) => Purpose::Menu,
            ("leave", []) => Purpose::AskResign,
            ("watch", []) => Purpose::Watch,
            ("unwatch", []) => Purpose::Unwatch,
            ("refresh", []) => Purpose::Refresh,
            ("replay", []) => Purpose::Replay,
            ("hint", []) => Purpose::Hint,
            ("review", []) => Purpose::Review,
            ("review", [page]) => Purpose::ReviewPage(page.parse().ok()?),
            ("ranks", [page]) => Purpose::Ranks(page.parse().ok()?),
            ("ranks", [page, season]) => Purpose::SeasonRanks(season.parse().ok()?, page.parse().ok()?),
            ("season", [season, "end"]) => Purpose::EndSeason(season.parse().ok()?),
            ("season", [season, "keep"]) => Purpose::KeepSeason(season.parse().ok()?),
            ("history", [person, page]) => Purpose::History(UserId(person.parse().ok()?), page.parse().ok()?),
            ("tournament", [id, step]) => {
                Purpose::Tournament(TournamentId(id.parse().ok()?), TournamentButton::parse(step)?)
            }
            ("export", []) => Purpose::Privacy(Privacy::Export),
            ("delete", []) => Purpose::Privacy(Privacy::AskDelete),
            ("erase", []) => Purpose::Privacy(Privacy::ConfirmDelete),
            ("keep", []) => Purpose::Privacy(Privacy::Keep),
            ("steps", []) => Purpose::Steps,
            ("step", [turn]) => Purpose::Step(turn.parse().ok()?),
            _ => return None,
        };
        Some(Self { id: MatchId(number.parse().ok()?), purpose })
    }
}

fn revision(text: &str) -> Option<Revision> {
    match text.split_at_checked(1)? {
        ("f", fleet) => fleet.parse().ok().map(Revision::Fleet),
        ("t", turn) => turn.parse().ok().map(Revision::Turn),
        _ => None,
    }
}

impl fmt::Display for CustomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, revision, detail) = match &self.purpose {
            Purpose::Accept(revision) => ("accept", None, (*revision > 0).then(|| revision.to_string())),
            Purpose::PickPreset => ("preset", None, None),
            Purpose::Decline => ("decline", None, None),
            Purpose::Cancel => ("cancel", None, None),
            Purpose::Rematch => ("rematch", None, None),
            Purpose::Panel => ("panel", None, None),
            Purpose::Board => ("board", None, None),
            Purpose::CancelResign => ("stay", None, None),
            Purpose::Resign(at) => ("resign", Some(at), None),
            Purpose::Ready(at) => ("ready", Some(at), None),
            Purpose::Shuffle(at) => ("shuffle", Some(at), None),
            Purpose::PickShip(at) => ("ship", Some(at), None),
            Purpose::PickRow(at, ship) => ("row", Some(at), Some(ship.to_string())),
            Purpose::PickPosition(at, ship) => ("put", Some(at), Some(ship.to_string())),
            Purpose::Route(at, typed) => ("route", Some(at), Some(typed.clone())),
            Purpose::OpenAim => ("fire", None, None),
            Purpose::Aim(at, aim) => ("aim", Some(at), Some(aim.to_string())),
            Purpose::Fire(at, cells) => ("shoot", Some(at), Some(Coord::list(cells.iter().copied(), ","))),
            Purpose::Undo(at) => ("undo", Some(at), None),
            Purpose::TakeHint(at, cell) => ("pick", Some(at), Some(cell.to_string())),
            Purpose::More(at, aim) => ("more", Some(at), Some(aim.to_string())),
            Purpose::GiveTime => ("time", None, None),
            Purpose::AskPause => ("pause", None, None),
            Purpose::AcceptPause => ("pause", None, Some("yes".to_owned())),
            Purpose::DeclinePause => ("pause", None, Some("no".to_owned())),
            Purpose::ShareReplay => ("share", None, Some("replay".to_owned())),
            Purpose::ShareReview => ("share", None, Some("review".to_owned())),
            Purpose::Help(page) => ("help", None, Some(page.key().to_owned())),
            Purpose::PlaySomeone => ("play", None, None),
            Purpose::PlayComputer => ("solo", None, None),
            Purpose::Daily(step) => ("daily", None, step.detail()),
            Purpose::StopDailyPosts => ("posts", None, Some("stop".to_owned())),
            Purpose::Menu => ("menu", None, None),
            Purpose::AskResign => ("leave", None, None),
            Purpose::Watch => ("watch", None, None),
            Purpose::Unwatch => ("unwatch", None, None),
            Purpose::Refresh => ("refresh", None, None),
            Purpose::Replay => ("replay", None, None),
            Purpose::Hint => ("hint", None, None),
            Purpose::Review => ("review", None, None),
            Purpose::ReviewPage(page) => ("review", None, Some(page.to_string())),
            Purpose::Ranks(page) => ("ranks", None, Some(page.to_string())),
            Purpose::SeasonRanks(season, page) => ("ranks", None, Some(format!("{page}:{season}"))),
            Purpose::EndSeason(season) => ("season", None, Some(format!("{season}:end"))),
            Purpose::KeepSeason(season) => ("season", None, Some(format!("{season}:keep"))),
            Purpose::History(person, page) => ("history", None, Some(format!("{person}:{page}"))),
            Purpose::Tournament(id, step) => ("tournament", None, Some(format!("{id}:{}", step.detail()))),
            Purpose::Privacy(Privacy::Export) => ("export", None, None),
            Purpose::Privacy(Privacy::AskDelete) => ("delete", None, None),
            Purpose::Privacy(Privacy::ConfirmDelete) => ("erase", None, None),
            Purpose::Privacy(Privacy::Keep) => ("keep", None, None),
            Purpose::Steps => ("steps", None, None),
            Purpose::Step(turn) => ("step", None, Some(turn.to_string())),
        };
        write!(f, "{name}:{}", self.id)?;
        match revision {
            Some(Revision::Fleet(fleet)) => write!(f, ":f{fleet}")?,
            Some(Revision::Turn(turn)) => write!(f, ":t{turn}")?,
            // No button holds it in this place.
            Some(Revision::Terms(_)) | None => {}
        }
        detail.map_or(Ok(()), |detail| write!(f, ":{detail}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_id_ever_sent_keeps_its_meaning() {
        let (fleet, turn) = (Revision::Fleet(3), Revision::Turn(40));
        let cruiser = |number| ShipId { class: crate::game::Class::Cruiser, number };
        for (custom_id, purpose) in [
            ("accept:12", Purpose::Accept(0)),
            ("accept:12:2", Purpose::Accept(2)),
            ("preset:12", Purpose::PickPreset),
            ("decline:12", Purpose::Decline),
            ("cancel:12", Purpose::Cancel),
            ("rematch:12", Purpose::Rematch),
            ("panel:12", Purpose::Panel),
            ("board:12", Purpose::Board),
            ("stay:12", Purpose::CancelResign),
            ("resign:12:t40", Purpose::Resign(turn)),
            ("ready:12:f3", Purpose::Ready(fleet)),
            ("shuffle:12:f3", Purpose::Shuffle(fleet)),
            ("ship:12:f3", Purpose::PickShip(fleet)),
            ("row:12:f3:cruiser", Purpose::PickRow(fleet, cruiser(1))),
            ("put:12:f3:cruiser", Purpose::PickPosition(fleet, cruiser(1))),
            ("put:12:f3:cruiser2", Purpose::PickPosition(fleet, cruiser(2))),
            ("route:12:t40:fire B7", Purpose::Route(turn, "fire B7".to_owned())),
            ("fire:12", Purpose::OpenAim),
            ("aim:12:t40:", Purpose::Aim(turn, Aim::default())),
            ("aim:12:t40:Z26,C", Purpose::Aim(turn, Aim { cells: vec!["Z26".into()], row: Some(2) })),
            ("shoot:12:t40:A1,B2", Purpose::Fire(turn, vec!["A1".into(), "B2".into()])),
            ("undo:12:f3", Purpose::Undo(fleet)),
            ("pick:12:t40:B7", Purpose::TakeHint(turn, "B7".into())),
            ("more:12:t40:C", Purpose::More(turn, Aim { cells: Vec::new(), row: Some(2) })),
            ("time:12", Purpose::GiveTime),
            ("pause:12", Purpose::AskPause),
            ("pause:12:yes", Purpose::AcceptPause),
            ("pause:12:no", Purpose::DeclinePause),
            ("share:12:replay", Purpose::ShareReplay),
            ("share:12:review", Purpose::ShareReview),
            ("help:12:rules", Purpose::Help(HelpPage::Rules)),
            ("play:12", Purpose::PlaySomeone),
            ("solo:12", Purpose::PlayComputer),
            ("daily:12", Purpose::Daily(Daily::Open)),
            ("daily:12:212:C", Purpose::Daily(Daily::Aim(212, 2))),
            ("daily:12:212:C4", Purpose::Daily(Daily::Fire(212, "C4".into()))),
            ("daily:12:212:share", Purpose::Daily(Daily::Share(212))),
            ("posts:12:stop", Purpose::StopDailyPosts),
            ("menu:12", Purpose::Menu),
            ("leave:12", Purpose::AskResign),
            ("watch:12", Purpose::Watch),
            ("unwatch:12", Purpose::Unwatch),
            ("refresh:12", Purpose::Refresh),
            ("replay:12", Purpose::Replay),
            ("hint:12", Purpose::Hint),
            ("review:12", Purpose::Review),
            ("review:12:3", Purpose::ReviewPage(3)),
            ("ranks:12:3", Purpose::Ranks(3)),
            ("ranks:12:3:2", Purpose::SeasonRanks(2, 3)),
            ("season:12:2:end", Purpose::EndSeason(2)),
            ("season:12:2:keep", Purpose::KeepSeason(2)),
            ("history:12:77:3", Purpose::History(UserId(77), 3)),
            ("tournament:12:99:join", Purpose::Tournament(TournamentId(99), TournamentButton::Join)),
            ("tournament:12:99:leave", Purpose::Tournament(TournamentId(99), TournamentButton::Leave)),
            ("tournament:12:99:start", Purpose::Tournament(TournamentId(99), TournamentButton::Start)),
            (
                "tournament:12:99:standings",
                Purpose::Tournament(TournamentId(99), TournamentButton::Standings),
            ),
            ("tournament:12:99:3", Purpose::Tournament(TournamentId(99), TournamentButton::Page(3))),
            ("export:12", Purpose::Privacy(Privacy::Export)),
            ("delete:12", Purpose::Privacy(Privacy::AskDelete)),
            ("erase:12", Purpose::Privacy(Privacy::ConfirmDelete)),
            ("keep:12", Purpose::Privacy(Privacy::Keep)),
            ("steps:12", Purpose::Steps),
            ("step:12:40", Purpose::Step(40)),
        ] {
            let button = CustomId { id: MatchId(12), purpose };
            assert_eq!(button.to_string(), custom_id);
            assert_eq!(CustomId::parse(&format!("{custom_id}#2")).as_ref(), Some(&button));
            assert_eq!(CustomId::parse(custom_id), Some(button));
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
            assert_eq!(CustomId::parse(junk), None, "{junk}");
        }
    }
}
