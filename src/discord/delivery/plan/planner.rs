use tokio::time::Instant;

use super::task::{SendBy, Task};
use crate::discord::api::{InteractionToken, PostError, SentMessage};
use crate::discord::delivery::shown::{Audience, DmKind, Notice, TurnVersion};
use crate::discord::delivery::state::{DmState, MatchDelivery};
use crate::discord::ui::messages::{self, Console, ConsoleMode, RenderOptions};
use crate::discord::ui::{Aim, Message};
use crate::game::{BySide, Side};
use crate::matches::{
    ChannelId, Match, MatchView, PauseAnswer, PhaseView, PlaySite, Private, Progress, Seat, Snowflake,
    Timestamp, UserId, Via,
};

/// Which of a match's audiences this replica keeps up to date: those whose events Discord sends to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ownership {
    /// Its channel, its thread and its spectators, and also its deadlines.
    pub channels: bool,
    pub dms: bool,
}

/// A match, and all else that its messages depend on.
pub struct Planner<'a> {
    pub state: &'a Match,
    pub ownership: Ownership,
    pub epoch: Timestamp,
    /// The present, by Discord's clock and by this machine's.
    pub now: Snowflake,
    pub instant: Instant,
    pub channel: RenderOptions,
    pub players: BySide<RenderOptions>,
    pub is_tidy: bool,
    pub guest_takes_challenges: bool,
    pub are_dms_down: bool,
}

impl Planner<'_> {
    pub fn next(&self, delivery: &mut MatchDelivery, audience: Audience) -> Option<Task> {
        let venue = self.state.venue;
        match audience {
            // A shot and the computer's answer to it are told together.
            _ if self.state.waits_for_computer() => None,
            Audience::Player(side) => {
                self.close_panel(delivery, side).or_else(|| self.for_dm(delivery, side))
            }
            _ if !self.ownership.channels || venue.is_bots_dm() => None,
            _ if audience == Audience::main(venue)
                && self.state.is_clock_held()
                && self.are_both_told(delivery) =>
            {
                Some(Task::StartClock)
            }
            Audience::Channel => self
                .open_thread(&mut delivery.channel)
                .or_else(|| self.for_channel(delivery, audience, venue.channel)),
            Audience::Thread => {
                let thread = venue.thread()?;
                self.for_channel(delivery, audience, thread)
                    .or_else(|| self.archive_thread_soon(delivery.channel_of(audience), thread))
            }
            Audience::Console(side) => self.for_console(delivery, side),
        }
    }

    /// Whether both players have been told that their match has begun, or there is no way left to tell them.
    fn are_both_told(&self, delivery: &MatchDelivery) -> bool {
        let is_told_by_dm = |dm: &DmState| {
            dm.cursor.handled >= Some(Progress::Placing)
                && (dm.undelivered.is_none() || delivery.channel.error.is_some())
        };
        delivery.channel_at(Audience::Thread).cursor.arrived >= Some(Progress::Placing)
            || !self.awaits_thread() && Side::BOTH.into_iter().all(|side| is_told_by_dm(&delivery.dms[side]))
    }

    pub(super) fn view(&self) -> MatchView {
        self.state.view(self.epoch)
    }

    pub(super) fn stamp(&self) -> TurnVersion {
        TurnVersion::of(self.state)
    }

    pub(super) fn person(&self, side: Side) -> Option<UserId> {
        self.state.player(side).filter(|player| player.is_person()).map(|player| player.id)
    }

    pub(super) fn awaits_thread(&self) -> bool {
        self.state.venue.site == PlaySite::NewThread && self.state.is_under_way()
    }

    /// Whether a player is told by DM. They place there, but for solo and tournament matches; later, it is
    /// wherever they last fired.
    pub(super) fn uses_dm(&self, seat: &Seat) -> bool {
        let Match { solo, tournament, .. } = self.state;
        let is_placing = self.state.progress() == Progress::Placing && solo.is_none() && tournament.is_none();
        is_placing || self.state.venue.site == PlaySite::Dms || seat.via == Via::Dm
    }

    /// The notices that a player has not been sent, each with when it arose. A lapsed pause is told with their turn.
    pub(super) fn notices_due(
        &self,
        delivery: &MatchDelivery,
        side: Side,
    ) -> impl Iterator<Item = (DmKind, Progress)> + use<> {
        let (state, dm, progress) = (self.state, &delivery.dms[side], self.state.progress());
        let pause = state.open_pause().filter(|request| request.by != side && dm.asked != Some(request.at));
        let answer = state
            .pause_answer(side)
            .filter(|&(answer, at)| answer != PauseAnswer::Lapsed && dm.answered != Some(at));
        let reminded = if state.paused_from.is_some() { dm.reminded_paused } else { dm.reminded };
        [
            pause.map(|request| (DmKind::Pause, request.at)),
            answer.map(|(_, at)| (DmKind::PauseAnswer, at)),
            (state.reminds(side) && reminded != Some(progress)).then_some((DmKind::Reminder, progress)),
        ]
        .into_iter()
        .flatten()
    }

    pub(super) fn shows_notice(&self, side: Side, kind: DmKind, at: Progress) -> Notice {
        Notice { side, kind, at, stamp: self.stamp(), is_paused: self.state.paused_from.is_some() }
    }

    pub fn notice(&self, options: RenderOptions, kind: DmKind, side: Side, via: Via) -> Option<Message> {
        let write = match kind {
            DmKind::Pause => messages::pause_request,
            DmKind::PauseAnswer => messages::pause_answer,
            DmKind::Reminder | DmKind::Update => messages::reminder,
        };
        Some(write(options.language, &self.view(), side, self.state.player(side)?, via))
    }

    /// Whether a public message can still be edited.
    pub(super) fn can_edit(&self, sent: &SentMessage) -> bool {
        self.state.venue.has_bot || sent.has_token()
    }

    /// `None` unless the battle is on.
    pub(super) fn console(
        &self,
        options: RenderOptions,
        side: Side,
        via: Via,
        (aim, mode): (&Aim, ConsoleMode),
    ) -> Option<Private<Message>> {
        let (view, fleet) = (self.view(), self.state.own_fleet(self.person(side)?)?);
        let PhaseView::Battle(battle) = &view.phase else { return None };
        Some(Console { options, view: &view, battle, via, aim, mode }.message(&fleet))
    }

    /// Whether a follow-up can be sent with this token. Where there are only five, the last is for the ending.
    pub(super) fn can_follow_up(&self, token: &InteractionToken, channel: ChannelId) -> bool {
        let kept = u8::from(self.state.progress() != Progress::Over);
        token.is_live_in(channel) && (self.state.venue.has_bot || token.follow_ups_left() > kept)
    }

    /// How a turn can be posted. A follow-up is the last resort, as Discord draws it as a reply to the answer that it
    /// follows. If that is private, everyone else sees "Original message was deleted".
    pub(super) fn route_for_turn(
        &self,
        delivery: &MatchDelivery,
        audience: Audience,
        id: ChannelId,
    ) -> Option<SendBy> {
        let token = delivery.followup_token.clone().filter(|token| self.can_follow_up(token, id));
        match delivery.channel_at(audience).blocked(self.state.progress()) {
            None if self.state.venue.has_bot => Some(SendBy::Channel(id)),
            None => token.map(SendBy::FollowUp),
            Some(PostError::Deleted | PostError::Locked) => None,
            // Where the bot may not post, it still answers for a move that was made there.
            Some(_) => token.filter(|token| token.id() >= self.state.last_event()).map(SendBy::FollowUp),
        }
    }

    /// A message's nonce: the same for every try at it and for no other, within Discord's 25 characters.
    pub(super) fn nonce(&self, audience: Audience, purpose: &str) -> String {
        let progress = match self.state.progress() {
            Progress::Challenge => "c".to_owned(),
            Progress::Placing => "p".to_owned(),
            Progress::Turn(turn) => turn.to_string(),
            Progress::Over => "o".to_owned(),
        };
        let audience = match audience {
            Audience::Thread => 'v',
            Audience::Channel | Audience::Console(_) => 'x',
            Audience::Player(Side::Host) => 'y',
            Audience::Player(Side::Guest) => 'z',
        };
        format!("{}{audience}{progress}{purpose}", nonce_stem(self.state))
    }
}

/// What each of a match's nonces begins with, and no other's. A tournament's matches were all opened by one event.
fn nonce_stem(state: &Match) -> String {
    if state.tournament.is_some() { format!("t{:x}", state.id.0) } else { format!("{:x}", state.opened_by.0) }
}
