//! Who aimed well and who was lucky, in plain words first.

use std::sync::Arc;

use super::card::heading;
use super::parts::decimal;
use super::{Finished, RenderOptions, label, name};
use crate::discord::ui::{File, MatchButton, Message, button};
use crate::game::{Answer, BySide, Side, View};
use crate::matches::Player;
use crate::opponent::{self, JudgedShot, SideReview};
use crate::render::{self, Board, Heat, percent};
use crate::text::{Language, say};

/// The least aim that earns each verdict, in per cent.
const AIMS: [(f64, &str); 4] = [(93.0, "superb"), (75.0, "good"), (55.0, "fair"), (f64::MIN, "loose")];
/// The least luck that earns each verdict, in standard deviations.
const LUCKS: [(f64, &str); 5] =
    [(1.5, "great"), (0.6, "good"), (-0.6, "even"), (-1.5, "bad"), (f64::MIN, "awful")];
/// Fewer shots than this get their figures, but no verdict.
const ENOUGH_SHOTS: usize = 8;
/// The pages after the summary, each with whether it is that side's best shot or its worst.
const PAGES: [(Side, bool); 4] =
    [(Side::Host, true), (Side::Host, false), (Side::Guest, true), (Side::Guest, false)];

/// All that takes time to work out, and is the same for every reader.
pub struct Review {
    sides: BySide<SideReview>,
    chart: Arc<File>,
}

impl Review {
    pub fn of(battle: &View, pause: &dyn Fn() -> Option<()>) -> Option<Self> {
        let sides = opponent::review(battle, pause)?;
        let chart = render::chart(BySide::from_fn(|side| sides[side].running_hits.as_slice()))?;
        Some(Self { sides, chart: Arc::new(File::ready("review.png".to_owned(), chart)) })
    }

    pub fn page(&self, options: RenderOptions, finished: Finished<'_>, page: u8, may_share: bool) -> Message {
        let (language, id, seats) = (options.language, finished.view.id, finished.seats);
        let shots = (1..).zip(PAGES).filter_map(|(number, (side, is_best))| {
            let SideReview { best, worst, .. } = &self.sides[side];
            Some((number, side, is_best, if is_best { best } else { worst }.as_ref()?))
        });
        let shown = shots.clone().find(|&(number, ..)| number == page);
        let message = match shown {
            Some((_, side, is_best, judged)) => {
                shot(options, &name(language, &seats[side].player), is_best, judged)
            }
            None => self.summary(options, finished),
        };
        let buttons = shots.map(|(number, side, is_best, _)| {
            let key = if is_best { "button-best" } else { "button-worst" };
            let text = say!(language, key, player = label(language, &seats[side].player));
            button(MatchButton::ReviewPage(number).of(id), text).disabled(number == page)
        });
        let back = shown.map(|_| button(MatchButton::ReviewPage(0).of(id), say!(language, "button-summary")));
        let share = (may_share && shown.is_none()).then(|| MatchButton::ShareReview.button(language, id));
        message.buttons(buttons.chain(back).chain(share))
    }

    /// The summary, as a player shares it.
    pub fn shared(&self, options: RenderOptions, finished: Finished<'_>, by: &Player) -> Message {
        self.summary(options, finished).note(&say!(options.language, "shared-by", player = by))
    }

    fn summary(&self, options: RenderOptions, Finished { view, seats, .. }: Finished<'_>) -> Message {
        let (language, mut message) = (options.language, heading(options.language, view, seats));
        let names = BySide::from_fn(|side| name(language, &seats[side].player));
        for side in Side::BOTH {
            message = verdict(language, message, &names[side], &self.sides[side]);
        }
        message = message.notes(view.is_hinted.then(|| say!(language, "end-hinted")));
        let [host, guest] = Side::BOTH.map(|side| race(language, &self.sides[side]));
        if options.draws_pairs() {
            let alt = say!(language, "review-chart-alt", host, guest);
            let legend = say!(language, "review-chart", host = &names.host, guest = &names.guest);
            message.caption(format!("-# {legend}")).attach(Arc::clone(&self.chart), alt)
        } else {
            let told = |player: &str, race: String| say!(language, "review-race", player, race);
            message.note(&told(&names.host, host)).note(&told(&names.guest, guest))
        }
    }
}

fn grade(grades: &[(f64, &'static str)], value: f64) -> &'static str {
    grades.iter().find(|&&(least, _)| value >= least).map_or("even", |&(_, key)| key)
}

/// The verdict goes by the figure that is shown, so one figure never gets two.
fn grade_aim(aim: f64) -> &'static str {
    grade(&AIMS, percent(aim).into())
}

pub(super) fn verdict(language: Language, message: Message, player: &str, review: &SideReview) -> Message {
    if review.running_hits.is_empty() {
        return message.line(say!(language, "review-no-shots", player));
    }

    let aim = say!(language, &format!("review-aim-{}", grade_aim(review.aim())));
    let deviations = review.luck() / review.luck_deviation().max(0.5);
    let luck = say!(language, &format!("review-luck-{}", grade(&LUCKS, deviations)));
    let key = if review.running_hits.len() < ENOUGH_SHOTS { "review-too-few" } else { "review-verdict" };
    let expected = decimal(language, review.expected());
    message
        .line(say!(language, key, player, aim, luck))
        .note(&say!(language, "review-aim", percent = percent(review.aim())))
        .note(&say!(language, "review-luck", hits = review.hits(), expected))
}

/// The running hits in words, at each quarter of the way.
fn race(language: Language, review: &SideReview) -> String {
    let (hits, fired) = (&review.running_hits, review.running_hits.len());
    let mut marks: Vec<_> = (1..=4).map(|quarter| fired * quarter / 4).filter(|&shots| shots > 0).collect();
    marks.dedup();
    let told = marks.into_iter().map(|shots| say!(language, "review-mark", hits = hits[shots - 1].0, shots));
    if fired == 0 { say!(language, "no-shots") } else { told.collect::<Vec<_>>().join(", ") }
}

fn shot(options: RenderOptions, player: &str, is_best: bool, judged: &JudgedShot) -> Message {
    let (language, JudgedShot { shot, number, target, chances, chance, likeliest: (likeliest, best) }) =
        (options.language, judged);
    let title = if is_best { "review-best" } else { "review-worst" };
    let outcome = if shot.answer == Answer::Miss { "review-missed" } else { "review-hit" };
    let outcome = say!(language, outcome, percent = percent(*chance));
    let advice = if percent(*best) > percent(*chance) { "review-likeliest" } else { "review-none-better" };
    let advice = say!(language, advice, cell = *likeliest, percent = percent(*best));
    let message = Message::new(say!(language, title, player, cell = shot.at, number = *number));
    let heat = Some(Heat { chances: chances.clone(), picks: vec![shot.at] });
    options.heat_map(message.line(format!("{outcome} {advice}")), Board { heat, ..target.into() })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_aim_that_is_shown_as_93_per_cent_is_superb() {
        assert_eq!([0.924, 0.926, 0.934].map(super::grade_aim), ["good", "superb", "superb"]);
    }
}
