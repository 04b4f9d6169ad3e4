//! The private keypads of crew games, which follow each new round for as long as their tokens last.

use std::collections::HashMap;

use dashmap::DashMap;
use futures_util::StreamExt;

use crate::crew::CrewView;
use crate::discord::api::{SendRoute, Sender, SentMessage};
use crate::discord::ui::messages::RenderOptions;
use crate::discord::ui::messages::crew::{Voting, keypad};
use crate::matches::{CrewId, Timestamp, UserId};

/// So few that a big crew leaves room for other channels' edits.
const EDITS_AT_ONCE: usize = 8;

#[derive(Clone)]
struct Shown {
    sent: SentMessage,
    options: RenderOptions,
    /// `None` once it shows the ending.
    round: Option<u16>,
}

/// Each person's latest keypad. One that is forgotten, as at a restart, catches up at its next tap.
#[derive(Default)]
pub struct Keypads(DashMap<CrewId, HashMap<UserId, Shown>>);

impl Keypads {
    pub fn note(
        &self,
        id: CrewId,
        person: UserId,
        sent: SentMessage,
        (options, round): (RenderOptions, Option<u16>),
    ) {
        if round.is_some() {
            self.0.entry(id).or_default().insert(person, Shown { sent, options, round });
        } else if let Some(mut open) = self.0.get_mut(&id) {
            open.remove(&person);
        }
    }

    /// Edits those that show an earlier round.
    pub async fn follow(&self, sender: &Sender, view: &CrewView, epoch: Timestamp) {
        let id = view.setup.id;
        let people: Vec<_> = self.0.get(&id).map(|open| open.keys().copied().collect()).unwrap_or_default();
        let edit = |person| async move {
            // It is looked at only now, as they may have tapped it while others were edited.
            if let Some(Shown { sent, options, .. }) = self.take_if_behind(view, person) {
                let message = keypad(options, view, Voting::default(), epoch);
                let _ = sender.message(&message, [SendRoute::Edit(&sent)]).send().await;
            }
        };
        futures_util::stream::iter(people).for_each_concurrent(EDITS_AT_ONCE, edit).await;
    }

    pub fn forget_old(&self) {
        self.0.retain(|_, open| {
            open.retain(|_, shown| shown.sent.has_token());
            !open.is_empty()
        });
    }

    fn take_if_behind(&self, view: &CrewView, person: UserId) -> Option<Shown> {
        let (mut open, round) =
            (self.0.get_mut(&view.setup.id)?, view.ending.is_none().then_some(view.round));
        let is_behind = |own: u16| round.is_none_or(|round| own < round);
        let shown = open
            .get_mut(&person)
            .filter(|shown| shown.sent.has_token() && shown.round.is_some_and(is_behind))?;
        shown.round = round;
        Some(shown.clone())
    }
}
