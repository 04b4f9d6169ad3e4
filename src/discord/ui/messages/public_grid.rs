//! What a channel sees of a battle: a player's target grid, with the news below it.

use super::battle::{afloat, ship_notes, shots_due, target};
use super::card::{greeting, terms};
use super::lead::lead_bar;
use super::notices::pause_lapsed;
use super::parts::{battle_buttons, counted, deadline, last_public_button, mention};
use super::shots::{Narrator, UnseenTurns};
use super::{Reader, RenderOptions, example_shots};
use crate::discord::ui::Message;
use crate::game::{Side, TargetGrid, View};
use crate::matches::{BattleView, MatchView, Progress};
use crate::text::{Language, say};

/// One player's target grid. Unless it calls someone, it tells how things stood after that player's last turn.
#[derive(Clone, Copy)]
pub struct PublicGrid {
    pub owner: Side,
    /// If the message is the channel's news of a turn, what the channel had seen before.
    pub news_since: Option<Progress>,
    /// Whether it pings the player to move.
    pub is_call: bool,
    /// Whether it is the first message of a paused match's thread.
    pub opens_a_thread: bool,
    pub watchers: usize,
}

impl PublicGrid {
    pub fn message(self, options: RenderOptions, view: &MatchView, whole: &BattleView) -> Message {
        let (language, BattleView { seats, battle }) = (options.language, whole);
        let shows_both = options.shows_both(battle.rules.size);
        let tells_both = shows_both || view.is_solo();
        let is_opening = self.is_call && !battle.shots.iter().any(|shot| seats[shot.by].player.is_person());

        let mut message = self.call(language, view, whole, is_opening);
        for shooter in [self.owner, !self.owner].into_iter().take(1 + usize::from(tells_both)) {
            let (target, owner) = (&battle.targets[shooter], tells_both.then_some(&seats[!shooter]));
            message = if shooter == self.owner {
                ship_notes(language, message, target, owner)
            } else {
                message.note(&afloat(language, target, owner))
            };
            message = message.notes(sunk(language, target));
        }
        let sides = if shows_both { Side::BOTH } else { [self.owner, !self.owner] };
        let [main, other] = sides.map(|side| target(language, whole, side, Reader::Onlooker));
        let message = options.board(message, main, shows_both.then_some(other), None);

        let footer = [
            self.is_call.then(|| deadline(language, view)),
            (self.watchers > 0).then(|| say!(language, "watchers", count = self.watchers)),
        ];
        let footer = footer.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        self.with_news(options, message, view, whole, tells_both)
            .lines(is_opening.then(|| how_to_fire(language, view, battle)))
            .lines(pause_lapsed(language, view, battle.to_move).filter(|_| self.is_call))
            .notes((!footer.is_empty()).then_some(footer))
            .match_buttons(language, view.id, battle_buttons(view, true).chain([last_public_button(view)]))
    }

    /// A notification shows the top of a message, so a call begins there.
    fn call(self, language: Language, view: &MatchView, whole: &BattleView, is_opening: bool) -> Message {
        let BattleView { seats, battle } = whole;
        let lead = if self.opens_a_thread {
            greeting(language, view, seats).note(&terms(language, view))
        } else {
            Message::default()
        };
        let (mover, key) = (
            &seats[battle.to_move].player,
            if battle.shots.is_empty() { "battle-first" } else { "your-turn" },
        );
        let call = || say!(language, key, player = mention(mover), shots = shots_due(language, battle));
        lead.lines(is_opening.then(|| say!(language, "battle-begins")))
            .lines(self.is_call.then(call))
            .ping(self.is_call.then_some(mover.id).filter(|_| !self.opens_a_thread))
    }

    /// Adds the last turn, who fires after it, and who was ahead then.
    fn with_news(
        self,
        options: RenderOptions,
        message: Message,
        view: &MatchView,
        whole: &BattleView,
        tells_both: bool,
    ) -> Message {
        let (language, BattleView { seats, battle }) = (options.language, whole);
        let before_the_last = Progress::Turn(battle.shots.last().map_or(0, |shot| shot.turn));
        let reader = Reader::News { saw: self.news_since.unwrap_or(before_the_last) };
        let narrator = Narrator { options, seats, battle, reader };
        let is_latest = self.news_since.is_some() || self.is_call || tells_both;
        let turns = if is_latest {
            narrator.unseen_turns()
        } else {
            UnseenTurns { earlier: Vec::new(), latest: narrator.latest_turn_of(self.owner, true) }
        };
        let told = battle
            .shots
            .iter()
            .rposition(|shot| is_latest || shot.by == self.owner)
            .map_or(0, |last| last + 1);

        let next = &seats[battle.to_move];
        let key = if battle.last_shooter() == Some(battle.to_move) { "again" } else { "over-to" };
        let says_next =
            told > 0 && told == battle.shots.len() && (!view.is_solo() || next.player.is_computer());
        message
            .optional_lines(turns.earlier)
            .lines(turns.latest)
            .lines(says_next.then(|| say!(language, key, player = next, shots = shots_due(language, battle))))
            .notes(lead_bar(options, seats, battle.rules, &battle.shots[..told]))
    }
}

fn how_to_fire(language: Language, view: &MatchView, battle: &View) -> String {
    let key = if view.venue.has_bot { "battle-how" } else { "battle-how-tap" };
    let (count, example) = (battle.shots_due(battle.to_move), example_shots(battle, battle.to_move, &[]));
    say!(language, key, count, example)
}

fn sunk(language: Language, target: &TargetGrid) -> Option<String> {
    let ships =
        counted(target.ships.iter().filter(|known| known.is_sunk).map(|known| language.ship(known.ship)));
    (!ships.is_empty()).then(|| say!(language, "sunk", ships = ships.join(" · ")))
}
