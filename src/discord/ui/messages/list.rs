//! Matches in a line each, for `/matches` and for autocomplete.

use super::parts::mode_name;
use super::{Finished, label, name, relative_time};
use crate::discord::ui::builder::MenuOption;
use crate::discord::ui::limits::{CHOICES, NAME_CHARS};
use crate::discord::ui::{ButtonAction, MatchButton, Message};
use crate::game::Side;
use crate::matches::{MatchView, PhaseView, Player, Via};
use crate::text::{Language, say};

/// A match, as it concerns one reader.
pub struct MatchEntry {
    pub view: MatchView,
    pub side: Option<Side>,
    /// Whether it is the reader who must act.
    pub is_waiting: bool,
}

impl MatchEntry {
    /// Plain text for autocomplete, such as `#12 vs Ane, Salvo, your turn`.
    pub fn label(&self, language: Language) -> String {
        self.told(language, label, false).chars().take(NAME_CHARS).collect()
    }

    fn line(&self, language: Language) -> String {
        let (view, told) = (&self.view, self.told(language, name, true));
        if matches!(view.phase, PhaseView::Over { .. }) {
            return format!("- {told}");
        }
        let key = if self.is_waiting { "entry-due" } else { "entry-live" };
        let when = relative_time(view.deadline);
        format!("- {}", say!(language, key, entry = told, place = view.venue, when))
    }

    fn told(&self, language: Language, name: fn(Language, &Player) -> String, in_markdown: bool) -> String {
        let Self { view, side, is_waiting } = self;
        let (number, mode) = (view.id.0, mode_name(language, view.terms));
        let Some(seats) = view.seats() else {
            let invited =
                if let PhaseView::Challenge(offer) = &view.phase { offer.invited.as_ref() } else { None };
            let key = if invited.is_some() { "entry-challenge-to" } else { "entry-challenge" };
            let guest = invited.map(|guest| name(language, guest)).unwrap_or_default();
            return say!(language, key, number, mode, guest);
        };
        let name = |side: Side| name(language, &seats[side].player);
        let (key, about) = match (&view.phase, side) {
            (PhaseView::Battle(_), Some(_)) => {
                (if *is_waiting { "status-your-turn" } else { "status-their-turn" }, None)
            }
            (PhaseView::Battle(battle), None) => ("status-turn", Some(battle.battle.to_move)),
            (PhaseView::Over { .. }, _) if view.counted.is_void => ("history-void", None),
            (PhaseView::Over { ending, .. }, _) => match (ending.winner(), *side) {
                (None, _) => ("status-called-off", None),
                (Some(winner), Some(side)) => {
                    (if winner == side { "status-you-won" } else { "status-you-lost" }, None)
                }
                (winner, None) => ("status-won", winner),
            },
            _ => (if *is_waiting { "status-your-fleet" } else { "status-placing" }, None),
        };
        let status = say!(language, key, player = about.map(name).unwrap_or_default());
        let status = if *is_waiting && in_markdown { format!("**{status}**") } else { status };
        let [host, guest] = Side::BOTH.map(name);
        match side {
            Some(side) => say!(language, "entry-own", number, opponent = name(!*side), mode, status),
            None => say!(language, "entry-other", number, host, guest, mode, status),
        }
    }

    /// The menu's option that opens it. A challenge has none.
    fn option(&self, language: Language) -> Option<MenuOption> {
        self.view.seats()?;
        let action =
            if Finished::of(&self.view).is_some() { MatchButton::Replay } else { MatchButton::Board };
        let value = action.of(self.view.id).to_string();
        Some(MenuOption { label: self.label(language), value, is_chosen: false })
    }
}

/// The answer to `/matches`. `recent` is `None` if it could not be read.
pub fn matches(
    language: Language,
    via: Via,
    own: &[MatchEntry],
    others: &[MatchEntry],
    recent: Option<&[MatchEntry]>,
) -> Message {
    // A DM has no matches of its own, but those that they watch.
    let others_key = if via == Via::Dm { "matches-watched" } else { "matches-here" };
    let sections =
        [("matches-own", own), (others_key, others), ("matches-recent", recent.unwrap_or_default())];
    let total: usize = sections.iter().map(|(_, entries)| entries.len()).sum();
    let more = |count: usize| say!(language, "matches-more", count);
    let (mut message, mut listed) = (Message::default(), Vec::new());
    for (key, entries) in sections {
        for (index, entry) in entries.iter().enumerate().take(CHOICES - listed.len()) {
            let heading = (index == 0).then(|| say!(language, key));
            let lines = heading.into_iter().chain([entry.line(language)]).collect::<Vec<_>>().join("\n");
            if !message.has_room_for(&format!("{lines}\n{}", more(total))) {
                break;
            }
            message = message.line(lines);
            listed.push(entry);
        }
    }
    let options: Vec<_> = listed.iter().filter_map(|entry| entry.option(language)).collect();
    message
        .lines((total == 0).then(|| say!(language, "matches-none")))
        .lines((total > listed.len()).then(|| more(total - listed.len())))
        .optional_lines(recent.is_none().then(|| say!(language, "matches-unread")))
        .menus(&ButtonAction::Menu(None), &options, |_, _| say!(language, "menu-match"))
}
