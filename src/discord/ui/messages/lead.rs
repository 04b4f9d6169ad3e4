//! The bar of who is ahead.

use super::RenderOptions;
use crate::game::{BySide, Rules, Shot};
use crate::matches::Seat;
use crate::opponent::lead;
use crate::players::Style;
use crate::render::percent;
use crate::text::say;

const SEGMENTS: usize = 10;

/// Each side's chance after these shots, under rules for which that is known.
pub(super) fn lead_bar(
    options: RenderOptions,
    seats: &BySide<Seat>,
    rules: Rules,
    shots: &[Shot],
) -> Option<String> {
    let chance = percent(lead(rules, shots)?).clamp(1, 99);
    let filled = (usize::from(chance) * SEGMENTS + 50) / 100;
    let bar = if options.style == Style::Words {
        "–".to_owned()
    } else {
        "▰".repeat(filled) + &"▱".repeat(SEGMENTS - filled)
    };
    Some(say!(
        options.language,
        "lead-bar",
        host = &seats.host,
        chance,
        bar,
        other = 100 - chance,
        guest = &seats.guest
    ))
}
