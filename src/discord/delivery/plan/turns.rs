//! What the channel that shows the turns is owed in battle: grids and the call to move.

use std::time::Duration;

use super::planner::Planner;
use super::task::{Post, SendBy, Task};
use crate::discord::delivery::shown::{Audience, GridContent, MessageKind, PostedGrid};
use crate::discord::delivery::state::{ChannelState, MatchDelivery};
use crate::discord::ui::Message;
use crate::discord::ui::messages::{PublicGrid, RenderOptions};
use crate::game::Side;
use crate::matches::{ChannelId, PhaseView, Progress};
use crate::players::Style;
use crate::text::say;

/// An older grid is posted again, not edited. It may have scrolled away, and its token will lapse.
const EDITED_FOR: Duration = Duration::from_mins(5);

impl Planner<'_> {
    /// New messages come before edits, so that a console can be sent below them all.
    pub(super) fn for_turn(
        &self,
        delivery: &mut MatchDelivery,
        audience: Audience,
        id: ChannelId,
        turns: u16,
    ) -> Option<Task> {
        let by = self.route_for_turn(delivery, audience, id)?;
        let channel = delivery.channel_at(audience);
        let options = self.channel.with_files(!channel.lacks_files);
        let is_call = self.call_time(delivery).is_some_and(|time| time <= self.instant);
        let mover = self.mover();
        let task = |by, replaces, (message, shows): (Message, MessageKind), purpose: &str| {
            let why = channel.error.map(|(error, _)| error.explain(options.language, id));
            let message =
                message.optional_lines(why.map(|why| say!(options.language, "trouble-in-channel", why)));
            let nonce = self.nonce(audience, purpose);
            Some(Task::Post(Post { by, replaces, message, shows, nonce, is_temporary: self.is_tidy }))
        };
        let plain = |owner, is_call| PublicGrid { is_call, ..plain_grid(delivery, owner) };
        let grid = |owner, is_call| self.grid(options, plain(owner, is_call), turns);
        if audience == Audience::Thread && channel.cursor.handled.is_none() && self.is_moved_by_pause() {
            return task(
                by,
                None,
                self.grid(options, PublicGrid { opens_a_thread: true, ..plain(mover, true) }, turns)?,
                "k",
            );
        }
        let has_one_grid = self.has_one_grid(delivery, audience);
        if !self.is_tidy {
            return match (channel.cursor.handled < Some(Progress::Turn(turns)), is_call) {
                (true, _) => task(by, None, self.news(delivery, audience, options, turns)?, "n"),
                (false, true) => task(by, None, grid(mover, true)?, "c"),
                (false, false) => self.correct_call(delivery, options, has_one_grid, turns),
            };
        }

        let owners =
            if has_one_grid { vec![self.last_shooter().unwrap_or(mover)] } else { vec![!mover, mover] };
        let mut to_edit = None;
        // A call shows the mover's grid.
        for owner in owners.into_iter().filter(|&owner| !is_call || owner != mover && !has_one_grid) {
            let is_behind = |grid: &PostedGrid| {
                let has_fired = |side| self.state.has_fired_since(side, Progress::Turn(grid.content.to));
                has_fired(owner) || has_one_grid && has_fired(!owner)
            };
            match self.current_grid(delivery, owner, has_one_grid) {
                Some(old) if !is_behind(old) => {}
                Some(old) if self.may_edit(old, &by, channel, has_one_grid) => {
                    to_edit = to_edit.or(Some((owner, old.sent.clone())));
                }
                // A call that is the channel's only grid stays last until it is answered.
                None if self
                    .current_grid(delivery, !owner, has_one_grid)
                    .is_some_and(|it| it.content.to == turns && it.content.call.is_some()) => {}
                _ => return task(by, None, grid(owner, false)?, &format!("g{}", owner as u8)),
            }
        }

        if is_call {
            return task(by, None, grid(mover, true)?, "c");
        }
        let event = self.state.last_event();
        match to_edit {
            Some(_) if channel.checked_at < Some(event) && matches!(by, SendBy::Channel(_)) => {
                Some(Task::FindNewest(id, event))
            }
            Some((owner, old)) => task(by, Some(old), grid(owner, false)?, &format!("g{}", owner as u8)),
            None => self.correct_call(delivery, options, has_one_grid, turns),
        }
    }

    /// The public answer to a shot.
    pub fn answer(
        &self,
        delivery: &MatchDelivery,
        audience: Audience,
        options: RenderOptions,
    ) -> (Message, MessageKind) {
        let news = match self.state.progress() {
            Progress::Turn(turns) => self.news(delivery, audience, options, turns),
            _ => None,
        };
        news.unwrap_or_else(|| {
            (self.ending(delivery, audience, options), MessageKind::Progress(Progress::Over))
        })
    }

    /// The last shooter's grid, with the turns that the channel has missed, and the call if that is due.
    fn news(
        &self,
        delivery: &MatchDelivery,
        audience: Audience,
        options: RenderOptions,
        turns: u16,
    ) -> Option<(Message, MessageKind)> {
        let grid = PublicGrid {
            news_since: Some(delivery.channel_at(audience).cursor.arrived.unwrap_or(Progress::Placing)),
            is_call: self.call_time(delivery).is_some_and(|time| time <= self.instant),
            ..plain_grid(delivery, self.last_shooter().unwrap_or(self.mover()))
        };
        self.grid(options, grid, turns)
    }

    fn grid(&self, options: RenderOptions, grid: PublicGrid, turns: u16) -> Option<(Message, MessageKind)> {
        let view = self.view();
        let PhaseView::Battle(battle) = &view.phase else { return None };
        let call = grid.is_call.then(|| (battle.battle.to_move, self.stamp()));
        let content = GridContent { owner: Some(grid.owner), to: turns, call };
        Some((grid.message(options, &view, battle), MessageKind::Grid(content)))
    }

    fn mover(&self) -> Side {
        if self.state.waits_for(Side::Host) { Side::Host } else { Side::Guest }
    }

    /// The last person to have fired.
    fn last_shooter(&self) -> Option<Side> {
        self.state.shots().iter().map(|shot| shot.by).rfind(|&side| self.person(side).is_some())
    }

    /// Whether one message serves the whole match: against the computer, or where a picture has both grids.
    pub fn has_one_grid(&self, delivery: &MatchDelivery, audience: Audience) -> bool {
        let is_a_picture = self.channel.style == Style::Image && !delivery.channel_at(audience).lacks_files;
        self.state.solo.is_some() || is_a_picture && !self.state.terms.rules.size.is_big()
    }

    /// The newest message with this player's grid, in the channel that shows the turns.
    pub fn current_grid<'a>(
        &self,
        delivery: &'a MatchDelivery,
        owner: Side,
        has_one_grid: bool,
    ) -> Option<&'a PostedGrid> {
        let is_theirs = |grid: &&PostedGrid| {
            Some(grid.sent.channel()) == self.state.venue.play_channel()
                && (has_one_grid || grid.content.owner(self.state) == owner)
        };
        delivery.grids.iter().filter(is_theirs).max_by_key(|grid| (grid.content.to, grid.sent.id))
    }

    /// A sinking is posted, and so is a grid that something has come below.
    fn may_edit(&self, old: &PostedGrid, by: &SendBy, channel: &ChannelState, has_one_grid: bool) -> bool {
        let is_shown = |side| has_one_grid || side == old.content.owner(self.state);
        self.now.since(old.sent.snowflake()) <= EDITED_FOR
            && Some(old.sent.snowflake()) >= channel.covered_by
            && !Side::BOTH
                .into_iter()
                .any(|side| is_shown(side) && self.state.has_sunk_since(side, old.content.to))
            && (old.sent.has_token() || matches!(by, SendBy::Channel(_)))
    }

    /// Gives a call its new deadline or, in a tidy channel, takes it out of its grid once it is answered.
    fn correct_call(
        &self,
        delivery: &mut MatchDelivery,
        options: RenderOptions,
        has_one_grid: bool,
        turns: u16,
    ) -> Option<Task> {
        let (stamp, watchers) = (self.stamp(), delivery.spectators.list.len());
        let is_outdated = |grid: &&PostedGrid| {
            grid.content.call.is_some_and(|(_, shown)| {
                shown != stamp && (self.is_tidy || shown.progress == stamp.progress)
            })
        };
        let mut current =
            Side::BOTH.into_iter().filter_map(|owner| self.current_grid(delivery, owner, has_one_grid));
        let id = current.find(is_outdated)?.sent.id;
        let PostedGrid { sent, content } = delivery.grids.iter_mut().find(|grid| grid.sent.id == id)?;
        content.call =
            content.call.filter(|(_, shown)| shown.progress == stamp.progress).map(|(side, _)| (side, stamp));
        let (owner, is_call) = (content.owner(self.state), content.call.is_some());
        let grid = PublicGrid { owner, news_since: None, is_call, opens_a_thread: false, watchers };
        self.can_edit(sent).then_some(Task::Correct(sent.clone(), self.grid(options, grid, turns)?.0))
    }
}

fn plain_grid(delivery: &MatchDelivery, owner: Side) -> PublicGrid {
    PublicGrid {
        owner,
        news_since: None,
        is_call: false,
        opens_a_thread: false,
        watchers: delivery.spectators.list.len(),
    }
}
