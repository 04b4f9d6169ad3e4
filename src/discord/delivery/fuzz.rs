//! What the fuzzer of stored rows does with a match's cursors.

use tokio::time::Instant;

use super::plan::{Ownership, Planner};
use super::state::MatchDelivery;
use super::tidy;
use crate::discord::ui::messages::RenderOptions;
use crate::game::BySide;
use crate::matches::{Match, Timestamp};
use crate::players::Style;
use crate::text::Language;

/// Writes what each audience is owed, and stores the cursors again.
pub fn plan_from_stored(state: &Match, cursors: &str) {
    let Ok(mut delivery) = serde_json::from_str::<MatchDelivery>(cursors) else { return };
    let planner = plain_planner(state);
    for audience in delivery.audiences() {
        planner.next(&mut delivery, audience);
    }
    tidy::next(&planner, &mut delivery);
    serde_json::from_str::<MatchDelivery>(&serde_json::to_string(&delivery).unwrap()).unwrap();
}

/// A planner that needs no running bot: in English and emoji, for a process that has every audience.
pub(super) fn plain_planner(state: &Match) -> Planner<'_> {
    let options = RenderOptions {
        language: Language::ENGLISH,
        style: Style::Emoji,
        has_pictures: false,
        has_embeds: false,
    };
    Planner {
        state,
        ownership: Ownership { channels: true, dms: true },
        epoch: Timestamp(0),
        now: state.last_event(),
        instant: Instant::now(),
        channel: options,
        players: BySide::from_fn(|_| options),
        is_tidy: true,
        guest_takes_challenges: true,
        are_dms_down: false,
    }
}
