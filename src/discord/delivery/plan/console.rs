//! What a player is owed privately in the match's channel: a console that is up to date, and nothing dead.

use super::planner::Planner;
use super::task::{ConsoleUpdate, Task};
use crate::discord::api::{InteractionToken, PostError, SentMessage};
use crate::discord::delivery::presence::Presence;
use crate::discord::delivery::shown::{Audience, MessageKind, ShownConsole, TurnVersion};
use crate::discord::delivery::state::MatchDelivery;
use crate::discord::ui::messages::{self, Reader, RenderOptions};
use crate::game::Side;
use crate::matches::{Progress, Snowflake, Via};
use crate::players::Style;

impl Planner<'_> {
    pub(super) fn for_console(&self, delivery: &mut MatchDelivery, side: Side) -> Option<Task> {
        let (state, channel) = (self.state, delivery.channel_at(Audience::main(self.state.venue)));
        if matches!(channel.error, Some((PostError::Deleted | PostError::Locked, _))) {
            return None;
        }
        // A message on its way to the channel would land below the console.
        if channel.cursor.claims > 0 || channel.cursor.is_posting && channel.cursor.failures == 0 {
            return None;
        }
        let options = RenderOptions {
            has_embeds: channel.has_embeds,
            ..self.players[side].with_files(!channel.lacks_files)
        };
        let (below, is_ending_shown) =
            ((channel.last_post, channel.covered_by), channel.cursor.arrived == Some(Progress::Over));
        let is_told_here = !self.uses_dm(&state.seats()?[side]) || delivery.dms[side].is_closed;
        let (presence, here) = (&mut delivery.presence.as_mut()?.players[side], state.venue.main_channel());

        // One that they have fired past, by typing or from elsewhere, is removed.
        let is_dead = |console: &ShownConsole| {
            !console.sent.has_token()
                || console.sent.channel() != here
                || is_ending_shown
                || !state.terms.is_race && state.has_fired_since(side, console.stamp.progress)
        };
        if presence.console.as_ref().is_some_and(is_dead) {
            presence.retire_console();
        }
        if state.progress() == Progress::Over
            && let Some(console) = presence.console.take()
        {
            let ending = messages::status(options, &self.view(), Reader::Player(side));
            return Some(Task::Correct(console.sent, ending));
        }
        self.update_console(presence, side, options, below, is_told_here).or_else(|| {
            presence.private.retain(|(sent, _)| sent.has_token());
            let is_dead = |(sent, since): &(SentMessage, Option<Progress>)| {
                is_ending_shown
                    || sent.channel() != here
                    || since.is_none_or(|since| state.has_fired_since(side, since))
            };
            Some(Task::Remove(presence.private.remove(presence.private.iter().position(is_dead)?).0))
        })
    }

    fn update_console(
        &self,
        presence: &mut Presence,
        side: Side,
        options: RenderOptions,
        (last_post, chat): (Option<Snowflake>, Option<Snowflake>),
        is_told_here: bool,
    ) -> Option<Task> {
        let is_stale = std::mem::take(&mut presence.cursor.is_console_stale);
        let (state, stamp, console) =
            (self.state, TurnVersion::for_player(self.state, side), presence.console.as_ref());
        let is_usable =
            |token: &InteractionToken| is_told_here && self.can_follow_up(token, state.venue.main_channel());
        let token =
            presence.token.clone().filter(is_usable).filter(|_| matches!(stamp.progress, Progress::Turn(_)));
        let is_asked = state.open_pause().is_some_and(|request| request.by != side);
        let is_covered = |console: &ShownConsole| {
            // Within a turn only the match's own posts move it.
            let has_news = console.stamp.progress < stamp.progress || is_asked && console.stamp != stamp;
            presence.is_console_covered_by(last_post)
                || has_news && Some(console.sent.snowflake()) < last_post.max(presence.last_message).max(chat)
        };
        let needs_fresh = token.as_ref().is_some_and(|token| {
            if is_asked {
                console.is_none_or(is_covered)
            } else if state.waits_for(side) {
                // What they have asked for during their turn stays at the foot of the screen.
                let is_reading = token.id() > state.last_event()
                    && Some(token.id()) > last_post
                    && (console.is_none() || presence.last_message > last_post);
                !is_reading && console.is_none_or(is_covered)
            } else {
                // The public answer to their typed shot is a grid, which a screen reader cannot read.
                let needs_words = options.style == Style::Words && self.channel.style != Style::Words;
                needs_words && console.is_none() && token.id() == state.last_event() && state.has_shots()
            }
        });
        if !needs_fresh && console.is_none_or(|console| console.stamp == stamp && !is_stale) {
            return None;
        }
        let aim = console.and_then(|console| console.aim_at(stamp)).unwrap_or_default();
        let mode = console.map(|console| console.mode_at(stamp)).unwrap_or_default();
        Some(Task::Console(ConsoleUpdate {
            side,
            to: self.person(side)?,
            message: self.console(options, side, Via::Channel, (&aim, mode))?,
            replaces: console.filter(|_| !needs_fresh).map(|console| console.sent.clone()),
            token,
            shows: MessageKind::Console(stamp, aim, mode),
        }))
    }
}
