//! A rating over time.

use super::canvas::{Canvas, GOLD, WHITE, WRECK};

const SIZE: (u16, u16) = (720, 320);
/// The plot's bottom left corner, and its width and height.
const CORNER: (u16, u16) = (110, 290);
const PLOT: (f32, f32) = (580.0, 260.0);

/// A point for each rating, evenly spaced, so that an evening of rematches is as easy to read as a year.
pub fn trend(ratings: &[i16]) -> Option<Vec<u8>> {
    let (lowest, highest) = (i32::from(*ratings.iter().min()?), i32::from(*ratings.iter().max()?));
    let step = [25, 50, 100, 200, 500, 20_000].into_iter().find(|step| (highest - lowest) / step < 4)?;
    let (bottom, top) = (lowest.div_euclid(step) * step, (highest.div_euclid(step) + 1) * step);
    #[expect(clippy::cast_precision_loss, reason = "ratings are small")]
    let height = |rating: i32| -((rating - bottom) as f32) / (top - bottom) as f32 * PLOT.1;
    let mut canvas = Canvas::new(SIZE.0, SIZE.1)?;
    let pen = &mut canvas.pen(CORNER, 1);

    for rating in (bottom..=top).step_by(usize::try_from(step).ok()?) {
        pen.block((0.0, height(rating) - 1.0), (PLOT.0, 2.0), WRECK);
        pen.at(-56.0, height(rating)).label(&rating.to_string(), 22.0, WHITE);
    }
    let gap = PLOT.0 / f32::from(u16::try_from(ratings.len().max(2) - 1).ok()?);
    let points: Vec<_> = (0_u16..)
        .zip(ratings)
        .map(|(index, &rating)| (f32::from(index) * gap, height(rating.into())))
        .collect();
    let line: Vec<_> = points.windows(2).map(|pair| [pair[0].0, pair[0].1, pair[1].0, pair[1].1]).collect();
    pen.lines(&line, 5.0, GOLD);
    pen.disc(*points.last()?, 9.0, WHITE);
    canvas.png().ok()
}
