//! Shapes and lettering, in a few colours that become a picture's palette.

use std::collections::HashMap;
use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};
use unicode_normalization::UnicodeNormalization;

use crate::text;

pub type Colour = [u8; 3];

/// The picture brings its own background, so it looks the same on a dark or a light theme.
pub const NIGHT: Colour = [14, 27, 46];
pub const SEA: Colour = [33, 104, 176];
/// Alternate blocks of five cells, which help the eye across a big board.
pub const DEEP_SEA: Colour = [27, 90, 157];
pub const SHALLOWS: Colour = [126, 170, 212];
pub const WHITE: Colour = [245, 248, 252];
pub const RED: Colour = [226, 46, 56];
pub const GOLD: Colour = [255, 205, 56];
pub const HULL: Colour = [186, 196, 208];
pub const DECK: Colour = [122, 135, 152];
pub const WRECK: Colour = [52, 60, 73];

const PLUM: Colour = [112, 44, 130];
const EMBER: Colour = [236, 112, 48];

const COLOURS: [Colour; 12] =
    [NIGHT, SEA, DEEP_SEA, SHALLOWS, WHITE, RED, GOLD, HULL, DECK, WRECK, PLUM, EMBER];

/// The hottest step of a heat map.
pub const HOTTEST: u8 = 12;

fn blends(one: Colour, other: Colour) -> [Colour; 3] {
    let half = |one: Colour, other: Colour| [0, 1, 2].map(|part| one[part].midpoint(other[part]));
    let middle = half(one, other);
    [half(one, middle), middle, half(middle, other)]
}

/// A heat map's colour. Each step is brighter than the one before, so that it reads in greyscale too.
pub fn heat(step: u8) -> Colour {
    let (stops, stop) = ([NIGHT, PLUM, EMBER, GOLD], usize::from(step.min(HOTTEST) / 4));
    match step.min(HOTTEST) % 4 {
        0 => stops[stop],
        between => blends(stops[stop], stops[stop + 1])[usize::from(between - 1)],
    }
}

/// The colours, and three blends of every pair for the edges between them.
struct Palette {
    colours: Vec<Colour>,
    /// The nearest of them to any colour, by [`bucket`].
    nearest: Vec<u8>,
}

fn bucket([red, green, blue]: Colour) -> usize {
    (red as usize >> 4) << 8 | (green as usize >> 4) << 4 | blue as usize >> 4
}

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let mut colours = COLOURS.to_vec();
    for (index, one) in COLOURS.into_iter().enumerate() {
        for &other in &COLOURS[..index] {
            colours.extend(blends(one, other));
        }
    }
    let mut nearest = vec![0; 1 << 12];
    let levels = || (8..=u8::MAX).step_by(16);
    let centres =
        levels().flat_map(|red| levels().flat_map(move |green| levels().map(move |blue| [red, green, blue])));
    // The pure colours come last, so that each keeps its own bucket.
    for wanted in centres.chain((0..=HOTTEST).map(heat)).chain(COLOURS) {
        let distance = |colour: &Colour| {
            (0..3).map(|part| u32::from(colour[part].abs_diff(wanted[part])).pow(2)).sum::<u32>()
        };
        let best = (0..=u8::MAX).zip(&colours).min_by_key(|(_, colour)| distance(colour));
        nearest[bucket(wanted)] = best.map_or(0, |(index, _)| index);
    }
    Palette { colours, nearest }
});

/// Red, green and blue for each colour. There are well under 256.
pub fn palette() -> &'static [u8] {
    PALETTE.colours.as_flattened()
}

/// Pixels that are compared at once, as nearly all are the same.
const RUN: usize = 32;

/// Writes each pixel's place in the palette. Patterns, unlike iterators, are quick in a development build too.
fn index(mut pixels: &[u8], nearest: &[u8], mut places: &mut [u8]) {
    while let (&[red, green, blue, _, ref later @ ..], [place, rest @ ..]) = (pixels, places) {
        *place = nearest[bucket([red, green, blue])];
        (pixels, places) = (later, rest);
    }
}

pub struct Canvas(Pixmap);

/// Draws on a canvas in units of its own, such as cells.
pub struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
}

impl Canvas {
    pub fn new(width: u16, height: u16) -> Option<Self> {
        let mut pixmap = Pixmap::new(width.into(), height.into())?;
        pixmap.fill(Color::from_rgba8(NIGHT[0], NIGHT[1], NIGHT[2], u8::MAX));
        Some(Self(pixmap))
    }

    /// A pen whose origin is at these pixels, and whose unit is `unit` pixels.
    pub fn pen(&mut self, (x, y): (u16, u16), unit: u16) -> Pen<'_> {
        let transform = Transform::from_translate(x.into(), y.into()).pre_scale(unit.into(), unit.into());
        Pen { pixmap: &mut self.0, transform }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0.width() as usize, self.0.height() as usize)
    }

    /// Each pixel's place in the [`palette`], in reading order.
    pub fn indexed(&self) -> Vec<u8> {
        let (nearest, (width, height)) = (&PALETTE.nearest, self.size());
        let (mut indexed, mut above) = (vec![0; width * height], &[][..]);
        for (number, row) in self.0.data().chunks(4 * width).enumerate() {
            let start = number * width;
            indexed.copy_within(start.saturating_sub(width)..start, start);
            // Most of a board is like the row above it.
            if row != above {
                for (run, pixels) in row.chunks(4 * RUN).enumerate() {
                    if above.get(4 * RUN * run..).is_none_or(|above| !above.starts_with(pixels)) {
                        index(pixels, nearest, &mut indexed[start + RUN * run..]);
                    }
                }
            }
            above = row;
        }
        indexed
    }

    /// The pixels that differ from `before`, as their row, column and place in the [`palette`].
    pub fn changes_from<'a>(&'a self, before: &'a Self) -> impl Iterator<Item = (usize, usize, u8)> + 'a {
        let width = self.size().0;
        let runs = self.0.data().chunks(4 * RUN).zip(before.0.data().chunks(4 * RUN)).enumerate();
        runs.filter(|(_, (new, old))| new != old).flat_map(move |(run, (new, old))| {
            let pixels = (run * RUN..).zip(new.as_chunks::<4>().0.iter().zip(old.as_chunks().0));
            pixels.filter(|(_, (new, old))| new != old).map(move |(at, (&[red, green, blue, _], _))| {
                (at / width, at % width, PALETTE.nearest[bucket([red, green, blue])])
            })
        })
    }

    /// Encodes it with a palette, which takes a third of the bytes.
    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette());
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.indexed())?;
        writer.finish()?;
        Ok(bytes)
    }
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

impl Pen<'_> {
    pub fn moved(&mut self, by: Transform) -> Pen<'_> {
        Pen { pixmap: self.pixmap, transform: self.transform.pre_concat(by) }
    }

    pub fn at(&mut self, x: f32, y: f32) -> Pen<'_> {
        self.moved(Transform::from_translate(x, y))
    }

    /// Fills a path. `None` is a path with nothing in it.
    pub fn fill(&mut self, path: Option<&Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixmap.fill_path(path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, path: Option<&Path>, width: f32, colour: Colour) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixmap.stroke_path(path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// A rectangle with hard edges, which are quicker to draw and to compress.
    pub fn block(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), colour: Colour) {
        if let Some(rect) =
            Rect::from_xywh(x, y, width, height).and_then(|rect| rect.transform(self.transform))
        {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            self.pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    pub fn disc(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius).as_ref(), colour);
    }

    /// Straight strokes with round ends, each given as `[x, y, x, y]`.
    pub fn lines(&mut self, lines: &[[f32; 4]], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for &[x, y, to_x, to_y] in lines {
            path.move_to(x, y);
            path.line_to(to_x, to_y);
        }
        self.stroke(path.finish().as_ref(), width, colour);
    }

    /// Capitals or digits, `height` tall and centred on the origin.
    pub fn label(&mut self, text: &str, height: f32, colour: Colour) {
        static GLYPHS: LazyLock<Glyphs> = LazyLock::new(|| glyphs(('0'..='9').chain('A'..='Z').chain(['-'])));

        self.write(text, &GLYPHS, (f32::MAX, height), 0.5, colour);
    }

    /// As much of a name as fits in `size`, from the origin on. [`lettering`] says which can be drawn.
    pub fn name(&mut self, text: &str, size: (f32, f32), colour: Colour) {
        self.write(text, &NAME_GLYPHS, size, 0.0, colour);
    }

    /// `before` is the share of the text that goes to the left of the origin.
    fn write(
        &mut self,
        text: &str,
        glyphs: &Glyphs,
        (room, height): (f32, f32),
        before: f32,
        colour: Colour,
    ) {
        /// In ems.
        const CAPITAL_HEIGHT: f32 = 0.729;

        let (mut path, mut width, scale) = (PathBuilder::new(), 0.0, height / CAPITAL_HEIGHT / 100.0);
        for (outline, advance) in text.chars().filter_map(|letter| glyphs.get(&letter)) {
            if (width + advance) * scale > room {
                break;
            }
            if let Some(moved) =
                outline.clone().and_then(|it| it.transform(Transform::from_translate(width, 0.0)))
            {
                path.push_path(&moved);
            }
            width += advance;
        }
        let placed = Transform::from_row(scale, 0.0, 0.0, -scale, -width * scale * before, height / 2.0);
        self.moved(placed).fill(path.finish().as_ref(), colour);
    }
}

/// The outline, unless it is blank, and the width of each character, at 100 units to the em.
type Glyphs = HashMap<char, (Option<Path>, f32)>;

/// The scripts that the font has, and that run from left to right with no shaping: Latin, Greek, Cyrillic, Armenian
/// and Georgian.
static NAME_GLYPHS: LazyLock<Glyphs> = LazyLock::new(|| {
    let scripts = [' '..='~', '¡'..='ʯ', 'Ḁ'..='ỿ', '‐'..='…', 'Ά'..='ӿ', 'Ա'..='և', 'ა'..='ჺ', '★'..='★'];
    glyphs(scripts.into_iter().flatten())
});

/// A name as a picture draws it, with fancy letters made plain. `None` if any of it cannot be drawn.
pub fn lettering(name: &str) -> Option<String> {
    let name = text::plain(&name.nfkc().collect::<String>());
    (!name.is_empty() && name.chars().all(|letter| NAME_GLYPHS.contains_key(&letter))).then_some(name)
}

fn glyphs(letters: impl Iterator<Item = char>) -> Glyphs {
    let (size, location) = (Size::new(100.0), LocationRef::default());
    let Ok(font) = FontRef::new(dejavu::sans_condensed::bold()) else { return Glyphs::new() };
    let (ids, outlines, metrics) =
        (font.charmap(), font.outline_glyphs(), font.glyph_metrics(size, location));
    let glyph = |letter| {
        let (id, mut outline) = (ids.map(letter)?, Vec::new());
        outlines.get(id)?.draw(DrawSettings::unhinted(size, location), &mut outline).ok()?;
        Some((letter, (traced(&outline), metrics.advance_width(id)?)))
    };
    letters.filter_map(glyph).collect()
}

fn traced(outline: &[PathElement]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &element in outline {
        match element {
            PathElement::MoveTo { x, y } => path.move_to(x, y),
            PathElement::LineTo { x, y } => path.line_to(x, y),
            PathElement::QuadTo { cx0, cy0, x, y } => path.quad_to(cx0, cy0, x, y),
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => path.cubic_to(cx0, cy0, cx1, cy1, x, y),
            PathElement::Close => path.close(),
        }
    }
    path.finish()
}
