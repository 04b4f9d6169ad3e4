//! What a channel or a thread is owed, apart from the turns: the card, the ending and pings.

use super::planner::Planner;
use super::task::{Post, SendBy, Task};
use crate::discord::delivery::shown::{Audience, DmKind, MessageKind, Notice};
use crate::discord::delivery::state::{ChannelState, MatchDelivery};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{self, Reader, RenderOptions};
use crate::game::{BySide, Side};
use crate::matches::{ChannelId, MoveReason, PlaySite, Progress, Via};

impl Planner<'_> {
    pub(super) fn open_thread(&self, channel: &mut ChannelState) -> Option<Task> {
        // A paused match needs a new card, to say where it has gone and to hold its thread.
        if self.is_moved_by_pause() && !std::mem::replace(&mut channel.is_told_of_pause, true) {
            channel.cursor.handled = Some(Progress::Challenge);
        }
        let ChannelState { card, error, cursor, .. } = channel;
        let seats = self.state.seats().filter(|_| self.awaits_thread())?;
        let awaits_card = card.is_none() && error.is_none() && cursor.handled < Some(Progress::Placing);
        let name = messages::thread_name(self.channel.language, self.state.id, seats);
        (!awaits_card).then(|| Task::OpenThread(card.as_deref().cloned().filter(|_| error.is_none()), name))
    }

    pub(super) fn archive_thread_soon(&self, thread: &mut ChannelState, id: ChannelId) -> Option<Task> {
        let is_done = thread.cursor.arrived == Some(Progress::Over)
            && thread.error.is_none()
            && !self.state.is_bot_removed();
        (is_done && !std::mem::replace(&mut thread.is_archiving, true)).then_some(Task::ArchiveThreadSoon(id))
    }

    pub(super) fn is_moved_by_pause(&self) -> bool {
        self.state.venue.moved == Some(MoveReason::Paused) && self.state.is_under_way()
    }

    pub(super) fn for_channel(
        &self,
        delivery: &mut MatchDelivery,
        audience: Audience,
        id: ChannelId,
    ) -> Option<Task> {
        self.give_up_on_dms(delivery);
        let (state, channel) = (self.state, delivery.channel_at(audience));
        let (progress, has_bot, handled) = (state.progress(), state.venue.has_bot, channel.cursor.handled);
        let (options, is_blocked) =
            (self.channel.with_files(!channel.lacks_files), channel.blocked(progress).is_some());
        let (shows_turns, is_over) = (state.venue.play_channel() == Some(id), progress == Progress::Over);
        // A tournament's channel has many matches, so each gets one message there, which becomes its result.
        let has_one_message = state.tournament.is_some() && !shows_turns && state.venue.site != PlaySite::Dms;
        let owed = match progress {
            Progress::Turn(_) if has_one_message => Progress::Placing,

            // A channel that the match has left is told of its start and its end, and of no turn.
            Progress::Turn(_) if !shows_turns => Progress::Turn(0),
            _ => progress,
        };
        if let (Progress::Turn(turns), true) = (owed, shows_turns) {
            let task = self.for_turn(delivery, audience, id, turns);
            if task.is_some() || handled < Some(owed) {
                return task;
            }
        }
        if is_blocked || state.is_bot_removed() {
            return None;
        }

        let card = || match audience {
            Audience::Thread => messages::thread_card(options.language, &self.view()),
            _ => messages::card(options.language, &self.view()),
        };
        let old_card = delivery.channel_at(audience).card.as_deref().filter(|card| self.can_edit(card));

        let (replaces, message, shows) = if handled < Some(owed) {
            match state.seats().filter(|_| is_over) {
                Some(_) if shows_turns => {
                    (None, self.ending(delivery, audience, options), MessageKind::Progress(owed))
                }
                Some(_) if has_one_message => {
                    (old_card.cloned(), messages::result(options, &self.view()), MessageKind::Card(owed))
                }
                Some(_) => (None, messages::result(options, &self.view()), MessageKind::Progress(owed)),
                None => (old_card.cloned(), card(), MessageKind::Card(owed)),
            }
        } else if let Some((message, notice)) = self.ping_player(delivery, audience, options) {
            let message = if shows_turns { message } else { message.naming_match(state.id) };
            (None, message, MessageKind::Notice(notice))
        } else {
            let is_done = progress > Progress::Placing && (shows_turns || is_over);
            let old = delivery.channel_of(audience).card.take_if(|_| is_done)?;
            return self.can_edit(&old).then(|| Task::Correct(*old, card()));
        };
        let by = match &replaces {
            _ if has_bot => SendBy::Channel(id),
            Some(_) => SendBy::EditOnly,
            None => self.route_for_turn(delivery, audience, id)?,
        };
        let (purpose, is_temporary) = match shows {
            MessageKind::Notice(Notice { kind, side, .. }) => {
                (format!("{}{}", kind.letter(), side as u8), self.is_tidy)
            }
            // A pause's card comes in the middle of a turn, whose own post has `n`.
            MessageKind::Card(_) if self.is_moved_by_pause() => ("k".to_owned(), false),
            _ => ("n".to_owned(), false),
        };
        let nonce = self.nonce(audience, &purpose);
        Some(Task::Post(Post { by, replaces, message, shows, nonce, is_temporary }))
    }

    /// While the replica that has the DMs is down, what it owes a player counts as refused.
    fn give_up_on_dms(&self, delivery: &mut MatchDelivery) {
        let (state, progress) = (self.state, self.state.progress());
        let is_down = self.are_dms_down && !self.ownership.dms && !self.awaits_thread();
        let Some(seats) = state.seats().filter(|_| is_down) else { return };
        for side in Side::BOTH {
            let dm = &mut delivery.dms[side];
            if self.uses_dm(&seats[side])
                && state.waits_for(side)
                && dm.cursor.handled < self.owed_by_dm(side)
            {
                dm.undelivered = Some((DmKind::Update, progress));
            }
        }
    }

    /// The ending, for the channel that has shown the turns.
    pub fn ending(&self, delivery: &MatchDelivery, audience: Audience, options: RenderOptions) -> Message {
        let saw = delivery.channel_at(audience).cursor.arrived.unwrap_or(Progress::Placing);
        let away = BySide::from_fn(|side| {
            delivery.presence_of(side).is_none_or(|it| !it.acted_just_before(self.now))
        });
        messages::status(options, &self.view(), Reader::Channel { saw, away })
    }

    fn is_pinged_for(&self, kind: DmKind, delivery: &MatchDelivery, side: Side) -> bool {
        let venue = self.state.venue;
        match kind {
            // Whoever is looking is asked on their console.
            DmKind::Pause => delivery.presence_of(side).is_none_or(|presence| {
                presence.looking_since(self.now, venue.main_channel(), false).is_none()
            }),
            // The first message of the match's new thread tells them.
            DmKind::PauseAnswer => !self.is_moved_by_pause(),
            // Where the bot can only reply, reminders would use up its follow-ups.
            DmKind::Reminder | DmKind::Update => venue.has_bot,
        }
    }

    /// A ping in the channel: a reminder, a request for a pause or its answer, or what a closed DM could not take.
    fn ping_player(
        &self,
        delivery: &MatchDelivery,
        audience: Audience,
        options: RenderOptions,
    ) -> Option<(Message, Notice)> {
        let (state, progress) = (self.state, self.state.progress());
        let is_main = audience == Audience::main(state.venue);
        // If their thread is blocked as well as their DMs, the channel where it began is the last way to reach them.
        let seats = state
            .seats()
            .filter(|_| is_main || delivery.channel_at(Audience::Thread).blocked(progress).is_some())?;
        Side::BOTH.into_iter().filter(|&side| seats[side].player.is_person()).find_map(|side| {
            let undelivered =
                delivery.dms[side].undelivered.filter(|&(kind, at)| kind.needs_attention(state, side, at));
            let is_told_here = is_main && !self.uses_dm(&seats[side]);
            let due =
                self.notices_due(delivery, side).find(|&(kind, _)| self.is_pinged_for(kind, delivery, side));
            let (kind, at) = undelivered.or(due.filter(|_| is_told_here))?;
            let message = if kind == DmKind::Update {
                let shows_turns = is_main && state.venue.play_channel().is_some();
                messages::undelivered(options, &self.view(), side, &seats[side].player, shows_turns)
            } else {
                self.notice(options, kind, side, Via::Channel)?
            };
            Some((message, self.shows_notice(side, kind, at)))
        })
    }
}
