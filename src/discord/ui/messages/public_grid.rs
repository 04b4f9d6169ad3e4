//! What a channel sees of a battle: a player's target grid, and the sinkings.

use std::ops::Range;

use super::battle::{afloat, ship_notes, shots_due, target};
use super::parts::{battle_buttons, deadline, last_public_button, mention};
use super::shots::{Narrator, UnseenTurns, marked};
use super::{Reader, RenderOptions, example_shots};
use crate::discord::ui::Message;
use crate::game::{Answer, BySide, Mark, Rules, Shot, Side, by_turn};
use crate::matches::{BattleView, MatchView, Progress, Seat};
use crate::text::{Language, say};

/// One player's target grid. Unless it calls someone, all that it says stays true when the other has fired.
#[derive(Clone, Copy)]
pub struct PublicGrid {
    pub owner: Side,
    /// If the message is the channel's news of a turn, what the channel had seen before.
    pub news_since: Option<Progress>,
    /// Whether it pings the player to move.
    pub is_call: bool,
    pub watchers: usize,
}

impl PublicGrid {
    pub fn message(self, options: RenderOptions, view: &MatchView, whole: &BattleView) -> Message {
        let (language, BattleView { seats, battle }) = (options.language, whole);
        let (shows_both, is_solo) = (options.shows_both(battle.rules.size), view.is_solo());
        let is_opening = self.is_call && !battle.shots.iter().any(|shot| seats[shot.by].player.is_person());
        let reader = self.news_since.map_or(Reader::Onlooker, |saw| Reader::News { saw });
        let narrator = Narrator { options, seats, battle, reader };
        let turns = if self.news_since.is_some() || self.is_call || is_solo || shows_both {
            narrator.unseen_turns()
        } else {
            UnseenTurns { earlier: Vec::new(), latest: narrator.latest_turn_of(self.owner, true) }
        };
        // A notification shows the top of a message, so a call begins there.
        let mut message = Message::default()
            .lines(is_opening.then(|| say!(language, "battle-begins")))
            .optional_lines(turns.earlier)
            .lines(turns.latest)
            .lines(self.next(language, view, whole, is_opening));

        let sides = if shows_both { Side::BOTH } else { [self.owner, !self.owner] };
        let owner = (is_solo || shows_both).then_some(&seats[!self.owner]);
        message = ship_notes(language, message, &battle.targets[self.owner], owner)
            .notes(owner.map(|_| afloat(language, &battle.targets[!self.owner], Some(&seats[self.owner]))));
        let [main, other] = sides.map(|side| target(language, whole, side, Reader::Onlooker));
        let footer = [
            self.is_call.then(|| deadline(language, view)),
            (self.watchers > 0).then(|| say!(language, "watchers", count = self.watchers)),
        ];
        let footer = footer.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        options
            .board(message, main, shows_both.then_some(other), None)
            .notes((!footer.is_empty()).then_some(footer))
            .ping(self.is_call.then_some(seats[battle.to_move].player.id))
            .match_buttons(language, view.id, battle_buttons(view, true).chain([last_public_button(view)]))
    }

    /// The lines about who fires next.
    fn next(self, language: Language, view: &MatchView, whole: &BattleView, is_opening: bool) -> Vec<String> {
        let BattleView { seats, battle } = whole;
        let (next, shots) = (&seats[battle.to_move].player, shots_due(language, battle));
        if self.is_call {
            let key = if battle.shots.is_empty() { "battle-first" } else { "your-turn" };
            let how = if view.venue.has_bot { "battle-how" } else { "battle-how-tap" };
            let (count, example) =
                (battle.shots_due(battle.to_move), example_shots(battle, battle.to_move, &[]));
            let how = is_opening.then(|| say!(language, how, count, example));
            return [say!(language, key, player = mention(next), shots)].into_iter().chain(how).collect();
        }
        let key = if battle.last_shooter() == Some(battle.to_move) { "again" } else { "over-to" };
        let is_told = self.news_since.is_some() && (!view.is_solo() || next.is_computer());
        is_told.then(|| say!(language, key, player = next, shots)).into_iter().collect()
    }
}

/// A line for each of these turns that sank a ship. `None` if none did.
pub fn sinkings(
    options: RenderOptions,
    seats: &BySide<Seat>,
    rules: Rules,
    shots: &[Shot],
    turns: Range<u16>,
) -> Option<Message> {
    let (language, mut sunk_by, mut lines) = (options.language, BySide::<usize>::default(), Vec::new());
    for turn in by_turn(shots) {
        let (by, number) = (turn[0].by, turn[0].turn);
        let sunk = turn.iter().filter(|shot| matches!(shot.answer, Answer::Sunk(_)));
        let ships: Vec<_> = sunk.filter_map(|shot| Some(language.ship(shot.answer.ship()?))).collect();
        sunk_by[by] += ships.len();
        if turns.contains(&number) && !ships.is_empty() {
            let key = if sunk_by[by] + 1 == rules.ships().len() { "sinking-last" } else { "sinking" };
            let line = say!(language, key, shooter = &seats[by], ships = ships.join(" + "));
            lines.push(format!("### {}", marked(options, Mark::Sunk, line)));
        }
    }
    (!lines.is_empty()).then(|| Message::default().optional_lines(lines))
}
