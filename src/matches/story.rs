//! What was most remarkable about a battle that was fought to its end.

use super::state::Phase;
use super::{Ending, Match};
use crate::game::{Answer, BySide, Shot, Side};

/// How many hits behind the winner must have been, for the win to be a comeback.
const COMEBACK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// The winner has never needed so few shots.
    BestScore,
    /// The loser needed only this many more hits.
    Close(usize),
    /// The winner was once this many hits behind.
    Comeback(usize),
    /// The winner has this many ships left.
    Afloat(usize),
}

impl Match {
    /// `None` unless a whole fleet was sunk.
    pub fn story(&self) -> Option<Story> {
        let Phase::Over { ending: Ending::Sunk { winner }, .. } = self.phase else { return None };
        let ships = self.terms.rules.ships().len();
        Some(if self.counted.is_best_score {
            Story::BestScore
        } else {
            of_shots(self.shots(), winner, ships)
        })
    }
}

fn of_shots(shots: &[Shot], winner: Side, ships: usize) -> Story {
    let (mut hits, mut most_behind, mut afloat) = (BySide::<usize>::default(), 0, ships);
    for shot in shots.iter().filter(|shot| shot.answer != Answer::Miss) {
        hits[shot.by] += 1;
        most_behind = most_behind.max(hits[!winner].saturating_sub(hits[winner]));
        afloat -= usize::from(shot.by != winner && matches!(shot.answer, Answer::Sunk(_)));
    }
    match hits[winner] - hits[!winner] {
        1 => Story::Close(1),
        _ if most_behind >= COMEBACK => Story::Comeback(most_behind),
        2 => Story::Close(2),
        _ => Story::Afloat(afloat),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The host wins. Each letter is a hit by the host or the guest, and `G` is one that sinks.
    fn story(hits: &str) -> Story {
        let shot = |letter| Shot {
            by: if letter == 'h' { Side::Host } else { Side::Guest },
            turn: 0,
            at: "A1".into(),
            answer: if letter == 'G' {
                Answer::Sunk(crate::game::Ship::DESTROYER)
            } else {
                Answer::Hit(None)
            },
        };
        of_shots(&hits.chars().map(shot).collect::<Vec<_>>(), Side::Host, 5)
    }

    #[test]
    fn a_near_thing_comes_before_a_comeback_and_that_before_the_ships_left() {
        assert_eq!(story("ggggghhhhhh"), Story::Close(1));
        assert_eq!(story("ggggghhhhhhh"), Story::Comeback(5));
        assert_eq!(story("gggghhhhhh"), Story::Close(2));
        assert_eq!(story("gGhhhhh"), Story::Afloat(4));
    }
}
