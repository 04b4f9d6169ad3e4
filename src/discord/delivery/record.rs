//! Records what a message has shown its audience.

use super::shown::{Audience, DmKind, GridContent, MessageKind, Notice, PostedGrid, ShownConsole};
use super::state::{DmState, MatchDelivery};
use crate::discord::api::SentMessage;
use crate::discord::ui::Aim;
use crate::discord::ui::messages::ConsoleMode;
use crate::game::Side;
use crate::matches::{Progress, Snowflake};

/// How many replaced messages may wait to be removed. Older ones are left where they are.
const MOST_REPLACED: usize = 16;

impl MatchDelivery {
    /// Moves an audience's cursor past a message. `sent` is `None` for a DM that was given up on.
    pub fn record(&mut self, audience: Audience, shows: MessageKind, sent: Option<SentMessage>) {
        let has_arrived = sent.is_some();
        let shown = match (audience, shows, sent) {
            (Audience::Player(side), shows, sent) => {
                let shown = self.dms[side].record(side, shows, sent);
                if let Some(presence) = &mut self.presence {
                    let replaced = &self.dms[side].replaced;
                    presence.players[side]
                        .private
                        .retain(|(sent, _)| replaced.iter().all(|old| old.id != sent.id));
                }
                shown
            }
            (Audience::Console(side), MessageKind::Console(stamp, aim, mode), Some(sent)) => {
                return self.presence(side).set_console(ShownConsole { sent, stamp, aim, mode });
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

    /// The same for a worker's message. A stale console keeps its record, which a reply may have changed meanwhile.
    pub fn record_task(&mut self, audience: Audience, mut shows: MessageKind, sent: Option<SentMessage>) {
        if self.cursor(audience).is_console_stale
            && let MessageKind::Console(planned, ..) = shows
            && let Some(console) =
                self.console_of(audience).filter(|it| it.stamp.progress >= planned.progress)
        {
            shows = MessageKind::Console(console.stamp, console.aim.clone(), console.mode);
        }
        self.record(audience, shows, sent);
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

            MessageKind::Notice(notice @ Notice { side, kind, at, .. }) => {
                channel.covered_by = channel.covered_by.max(Some(sent.snowflake()));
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
            MessageKind::Offer(_) | MessageKind::Panel(..) | MessageKind::Console(..) => None,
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

        self.grids.retain(|grid| grid.sent.id != sent.id);
        self.grids.push(PostedGrid { sent, content });
        progress
    }
}

impl DmState {
    fn record(&mut self, side: Side, shows: MessageKind, sent: Option<SentMessage>) -> Option<Progress> {
        let is_lasting = sent.as_ref().is_none_or(|sent| !sent.is_ephemeral);
        self.is_closed &= !(sent.is_some() && is_lasting);
        let id = sent.as_ref().map(|sent| sent.id);
        self.replaced.retain(|old| Some(old.id) != id);
        let (shown, latest) = match shows {
            MessageKind::Panel(progress, change) => {
                self.keep_panel(change, sent);
                // A panel in battle shows the fleet, not the turn.
                return is_lasting.then_some(progress.min(Progress::Placing));
            }
            MessageKind::Notice(notice) => {
                self.note_notice(notice);
                return None;
            }
            MessageKind::Console(stamp, aim, mode) => {
                self.wanted = None;
                let mut console = sent.map(|sent| ShownConsole { sent, stamp, aim, mode });
                if let Some(newer) = &mut self.latest
                    && let Some(older) = console.take_if(|it| is_lasting && it.sent.id < newer.sent.id)
                {
                    let older = newer.take_over(older);
                    self.replace(older);
                    self.cursor.is_console_stale = true;
                    return Some(stamp.progress);
                }
                (Some(stamp.progress), console)
            }
            // Whoever offered it may yet have to be told that no one has seen it.
            MessageKind::Offer(stamp) => (
                (side == Side::Guest).then_some(stamp.progress),
                sent.map(|sent| ShownConsole { sent, stamp, aim: Aim::default(), mode: ConsoleMode::Plain }),
            ),
            // An ending that took the console's place may be overwritten by a late edit, so it is still owed.
            MessageKind::Progress(_)
                if self.cursor.is_console_stale
                    && self.latest.as_ref().is_some_and(|it| Some(it.sent.id) == id) =>
            {
                return None;
            }
            MessageKind::Progress(progress) => (Some(progress), None),
            MessageKind::Card(_) | MessageKind::Grid(_) => return None,
        };
        if is_lasting
            && let Some(old) = std::mem::replace(&mut self.latest, latest.map(Box::new))
            && matches!(old.stamp.progress, Progress::Turn(_))
            && id.is_some_and(|id| id != old.sent.id)
        {
            self.replace(old.sent);
        }
        shown
    }

    fn note_notice(&mut self, Notice { kind, at, is_paused, .. }: Notice) {
        match kind {
            DmKind::Reminder if is_paused => self.reminded_paused = Some(at),
            DmKind::Reminder => self.reminded = Some(at),
            DmKind::Pause => self.asked = Some(at),
            DmKind::PauseAnswer => self.answered = Some(at),
            DmKind::Update => {}
        }
    }

    fn keep_panel(&mut self, change: Option<Snowflake>, sent: Option<SentMessage>) {
        let Some(sent) = sent else { return };
        self.panels.retain(|panel| panel.id != sent.id);
        if change.is_none() {
            return;
        }
        // Responses can come out of order, and the DM keeps the later fleet.
        if !sent.is_ephemeral
            && change < self.panel_shows
            && self.panels.iter().any(|kept| !kept.is_ephemeral)
        {
            return self.replace(sent);
        }
        // The DM's first comes unasked. Its last stays, to show the fleet once the battle has begun.
        let is_unasked = !sent.is_ephemeral && self.cursor.handled < Some(Progress::Placing);
        let is_replaced =
            |old: &mut SentMessage| if old.is_ephemeral { !is_unasked } else { !sent.is_ephemeral };
        for old in self.panels.extract_if(.., is_replaced).collect::<Vec<_>>() {
            self.replace(old);
        }
        if !sent.is_ephemeral {
            self.panel_shows = change;
        }
        self.panels.reserve_exact(1);
        self.panels.push(sent);
    }

    fn replace(&mut self, old: SentMessage) {
        self.replaced.drain(..(self.replaced.len() + 1).saturating_sub(MOST_REPLACED));
        self.replaced.push(old);
    }
}
