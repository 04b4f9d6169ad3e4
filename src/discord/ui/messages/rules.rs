//! What a challenge says about its rules, and the menu that changes them.

use super::parts::ship_list;
use crate::discord::ui::builder::MenuOption;
use crate::discord::ui::{MatchButton, Message};
use crate::game::{Mode, Preset, Rules};
use crate::matches::{Challenge, MatchView, Pace};
use crate::text::{Language, say};

/// How long a shot takes when both players are there.
const SECONDS_A_SHOT: usize = 8;

/// An estimate, from the share of the board that a good player tries.
fn shots_each(rules: Rules) -> usize {
    let percent = match rules.preset {
        Preset::Standard | Preset::Quick => 40,
        Preset::SeaBattle => 55,
        Preset::German => 50,
    };
    rules.size.area() * percent / 100
}

/// An estimate, to the next ten. A salvo shrinks to about half of its five shots.
fn turns_each(rules: Rules) -> usize {
    let shots = shots_each(rules);
    if rules.mode == Mode::Salvo { shots * 2 / 5 } else { shots }.next_multiple_of(10)
}

/// What someone who knows only the standard game should hear before they accept.
pub(super) fn warnings(language: Language, rules: Rules) -> impl Iterator<Item = String> {
    let fleet =
        (rules.preset != Preset::Standard).then(|| ship_list(language, rules.ships().iter().copied()));
    let salvo = (rules.mode == Mode::Salvo).then(|| say!(language, "challenge-salvo"));
    let long = rules.size.is_big().then(|| say!(language, "challenge-long", turns = turns_each(rules)));
    fleet.into_iter().chain(salvo).map(|line| format!("-# {line}")).chain(long)
}

pub(super) fn preset_menu(
    language: Language,
    message: Message,
    view: &MatchView,
    challenge: &Challenge,
) -> Message {
    let now = view.terms.rules;
    // One that the command's own options rule out is not offered.
    let options = Preset::ALL.into_iter().filter_map(|preset| {
        let (usual, is_chosen) = (preset.rules(now.mode), preset == now.preset);
        let rules = if is_chosen { now } else { challenge.overrides.apply_to(usual).ok()? };
        let key = if view.terms.pace == Pace::Daily { "menu-preset-turns" } else { "menu-preset-minutes" };
        let five_minutes = (2 * shots_each(rules) * SECONDS_A_SHOT + 150) / 300;
        let (ships, minutes, turns) = (rules.ships().len(), 5 * five_minutes.max(1), turns_each(rules));
        let label = say!(language, key, preset, ships, minutes, turns);
        Some(MenuOption { label, value: preset.key().to_owned(), is_chosen })
    });
    message.menus(&MatchButton::PickPreset.of(view.id), &options.collect::<Vec<_>>(), |_, _| {
        say!(language, "menu-preset")
    })
}
