//! Records what a message has shown its audience.

use super::shown::{Audience, DmKind, GridContent, MessageKind, Notice, PostedGrid, ShownConsole};
use super::state::{DmState, MatchDelivery};
use crate::discord::api::SentMessage;
use crate::discord::ui::Aim;
use crate::game::Side;
use crate::matches::Progress;

impl MatchDelivery {
    /// Moves an audience's cursor past a message. `sent` is `None` for a DM that was given up on.
    pub fn record(&mut self, audience: Audience, shows: MessageKind, sent: Option<SentMessage>) {
        let has_arrived = sent.is_some();
        let shown = match (audience, shows, sent) {
            (Audience::Player(side), shows, sent) => self.dms[side].record(side, shows, sent),
            (Audience::Console(side), MessageKind::Console(stamp, aim), Some(sent)) => {
                return self.presence(side).set_console(ShownConsole { sent, stamp, aim });
            }
            (Audience::Channel | Audience::Thread, shows, Some(sent)) => {
                self.record_post(audience, &shows, sent)
            }
            _ => return,
        };
        let cursor = self.cursor(audience);
        cursor.handled = cursor.handled.max(shown);
        cursor.arrived = cursor.arrived.max(shown.filter(|_| has_arrived));
        if let Some((sending, overtaken)) = cursor.sending.as_deref()
            && Some(*sending) < cursor.arrived
        {
            overtaken.cancel();
        }
    }

    fn record_post(
        &mut self,
        audience: Audience,
        shows: &MessageKind,
        sent: SentMessage,
    ) -> Option<Progress> {
        let channel = self.channel_of(audience);
        channel.last_post = channel.last_post.max(Some(sent.snowflake()));
        match *shows {
            MessageKind::Card(progress) => {
                channel.card = (progress < Progress::Over).then(|| Box::new(sent));
                Some(progress)
            }
            MessageKind::Grid(content) => Some(self.record_grid(audience, content, sent)),
            MessageKind::Sinkings(turns) => {
                self.sinkings_told = self.sinkings_told.max(Some(turns));
                None
            }
            MessageKind::Notice(notice @ Notice { side, kind, at, .. }) => {
                if self.dms[side].undelivered.take_if(|owed| *owed == (kind, at)).is_some() {
                    self.handover.announced[side] = Some((kind, at));
                }
                if kind == DmKind::Update {
                    self.dms[side].cursor.handled = self.dms[side].cursor.handled.max(Some(at));
                }
                self.dms[side].note_notice(notice);
                self.notices.push((sent, notice));
                None
            }
            MessageKind::Progress(progress) => Some(progress),
            MessageKind::Offer(_) | MessageKind::Panel(_) | MessageKind::Console(..) => None,
        }
    }

    fn record_grid(&mut self, audience: Audience, content: GridContent, sent: SentMessage) -> Progress {
        let (progress, channel) = (Progress::Turn(content.to), self.channel_of(audience));
        match content.call {
            Some((side, _)) => {
                channel.pending_ping.take_if(|pending_ping| *pending_ping <= progress);
                self.presence(side).note_ping(sent.snowflake());
            }
            None if channel.cursor.handled < Some(progress) => channel.pending_ping = Some(progress),
            None => {}
        }
        if content.from < content.to {
            self.sinkings_told = self.sinkings_told.max(Some(content.to));
        }
        self.grids.retain(|grid| grid.sent.id != sent.id);
        self.grids.push(PostedGrid { sent, content });
        progress
    }
}

impl DmState {
    fn record(&mut self, side: Side, shows: MessageKind, sent: Option<SentMessage>) -> Option<Progress> {
        let is_lasting = sent.as_ref().is_none_or(|sent| !sent.is_ephemeral);
        self.is_closed &= !(sent.is_some() && is_lasting);
        let (shown, latest) = match shows {
            MessageKind::Panel(progress) => {
                self.keep_panel(progress, sent);
                // A panel in battle shows the fleet, not the turn.
                return is_lasting.then_some(Progress::Placing);
            }
            MessageKind::Notice(notice) => {
                self.note_notice(notice);
                return None;
            }
            MessageKind::Console(stamp, aim) => {
                self.wanted = None;
                (Some(stamp.progress), sent.map(|sent| ShownConsole { sent, stamp, aim }))
            }
            // Whoever offered it may yet have to be told that no one has seen it.
            MessageKind::Offer(stamp) => (
                (side == Side::Guest).then_some(stamp.progress),
                sent.map(|sent| ShownConsole { sent, stamp, aim: Aim::default() }),
            ),
            MessageKind::Progress(progress) => (Some(progress), None),
            MessageKind::Card(_) | MessageKind::Grid(_) | MessageKind::Sinkings(_) => return None,
        };
        if is_lasting {
            self.latest = latest.map(Box::new);
        }
        shown
    }

    fn note_notice(&mut self, Notice { kind, at, is_paused, .. }: Notice) {
        match kind {
            DmKind::Reminder if is_paused => self.reminded_paused = Some(at),
            DmKind::Reminder => self.reminded = Some(at),
            DmKind::Pause => self.asked = Some(at),
            DmKind::Update => {}
        }
    }

    fn keep_panel(&mut self, progress: Progress, sent: Option<SentMessage>) {
        let Some(sent) = sent else { return };
        if progress == Progress::Placing {
            self.panels.retain(|panel| panel.is_ephemeral != sent.is_ephemeral);
            self.panels.reserve_exact(1);
            self.panels.push(sent);
        } else {
            self.panels.retain(|panel| panel.id != sent.id);
        }
    }
}
