//! A finished battle: its record, its animation's caption, and its positions one by one.

use std::sync::Arc;

use super::card::heading;
use super::ending::{fleet, verdict_of};
use super::shots::Narrator;
use super::{Finished, Reader, RenderOptions, label};
use crate::discord::ui::{File, MatchButton, Message, numbered_button};
use crate::game::Side;
use crate::matches::Player;
use crate::render;
use crate::text::{Language, say};

/// How many turns the two wider step buttons move.
const BIG_STEP: usize = 10;

/// What has become of the animation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GifStatus {
    Follows,
    Busy,
    NoFiles,
}

impl Finished<'_> {
    pub fn overview(&self, language: Language, gif: GifStatus, may_share: bool) -> Message {
        let Self { view, seats, ending, revealed } = *self;
        let key = match gif {
            GifStatus::Follows => "replay-follows",
            GifStatus::Busy => "replay-busy",
            GifStatus::NoFiles => "replay-no-files",
        };
        let share = (may_share && gif == GifStatus::Follows).then_some(MatchButton::ShareReplay);
        let buttons = [MatchButton::Steps, MatchButton::Review].into_iter().chain(share);
        let message = heading(language, view, seats)
            .lines(verdict_of(language, view))
            .note(&say!(language, key))
            .match_buttons(language, view.id, buttons);
        if gif == GifStatus::NoFiles {
            return message;
        }
        let record = render::text_record(view, seats, ending, revealed).into_bytes();
        let alt_text = say!(language, "replay-record", number = view.id);
        message.attach_bytes(&format!("battleship-{}.txt", view.id), record, alt_text)
    }

    /// The animation, as a player shares it.
    pub fn shared(&self, language: Language, by: &Player, gif: Arc<File>) -> Message {
        let lead = heading(language, self.view, self.seats).lines(verdict_of(language, self.view));
        self.animation(language, lead.note(&say!(language, "shared-by", player = by)), gif)
    }

    /// Adds the animation, with its caption.
    pub fn animation(&self, language: Language, lead: Message, gif: Arc<File>) -> Message {
        let [first, second] =
            Side::BOTH.map(|side| say!(language, "revealed-title", player = &self.seats[side]));
        let [host, guest] = Side::BOTH.map(|side| label(language, &self.seats[side].player));
        let alt_text = say!(language, "replay-alt", host, guest, turns = self.revealed.replay.turns());
        lead.caption(say!(language, "pair-beside", first, second)).attach(gif, alt_text)
    }

    /// The position after `turn` turns.
    pub fn step(&self, options: RenderOptions, turn: usize) -> Message {
        let (language, Self { view, seats, revealed, .. }) = (options.language, *self);
        let last = revealed.replay.turns();
        let (turn, battle) = (turn.min(last), &revealed.battle);
        let oceans = revealed.replay.oceans_after(turn);
        let told =
            Narrator { options, seats, battle, reader: Reader::Onlooker }.lines(turn.saturating_sub(1)..turn);
        let lead = Message::new(say!(language, "replay-turn", number = view.id, turn, turns = last))
            .optional_lines(told)
            .optional_lines(verdict_of(language, view).filter(|_| turn == last));
        let [host, guest] = Side::BOTH.map(|side| fleet(language, &seats[side], &oceans[side]));

        let steps = [
            ("button-step-back", turn.saturating_sub(1)),
            ("button-step-next", turn + 1),
            ("button-step-start", 0),
            ("button-leap-back", turn.saturating_sub(BIG_STEP)),
            ("button-leap-on", turn + BIG_STEP),
            ("button-step-end", last),
        ];
        let mut buttons = steps.into_iter().enumerate().map(|(number, (key, to))| {
            let to = to.min(last);
            numbered_button(&MatchButton::Step(to).of(view.id), number, say!(language, key, count = BIG_STEP))
                .disabled(to == turn)
        });
        options.pair(lead, host, guest, true).buttons(buttons.by_ref().take(2)).buttons(buttons)
    }
}
