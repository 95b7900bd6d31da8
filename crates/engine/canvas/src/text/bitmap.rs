//! Fonts made of pixels. Their glyphs become outlines on whole numbers, so they share the glyph cache.

use std::collections::BTreeMap;
use std::ops::Range;

use super::FontError;
use crate::{Color, Image, Path};
use parlor_core::{Rect, Vec2, vec2};

/// The largest pixel font, in pixels per em, and the longest side of a sheet's cell.
pub(super) const MAX_PIXEL_SIZE: u32 = 128;
/// The space after each glyph.
const GAP: i32 = 1;

/// One pixel of a glyph. Row 0 is the first under the baseline.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) color: Color,
}

pub(super) struct BitmapFont {
    glyphs: BTreeMap<char, Glyph>,
    /// A glyph has a layer for each of its colours.
    layers: Vec<(Color, Path)>,
    space: i32,
}

#[derive(Clone)]
struct Glyph {
    width: i32,
    layers: Range<u32>,
}

impl BitmapFont {
    pub(super) fn new(space: i32) -> Self {
        Self { glyphs: BTreeMap::new(), layers: Vec::new(), space }
    }

    pub(super) fn from_sheet(
        sheet: &Image,
        cell_width: u32,
        cell_height: u32,
        characters: &str,
    ) -> Result<Self, FontError> {
        check_pixel_size(cell_width)?;
        check_pixel_size(cell_height)?;
        let characters: Vec<char> = characters.chars().filter(|c| !matches!(c, '\n' | '\r')).collect();
        let columns = sheet.width() / cell_width;
        let cells = (columns * (sheet.height() / cell_height)) as usize;
        if !(1..=cells).contains(&characters.len()) {
            return Err(FontError::sheet(characters.len(), cells));
        }
        let paper = paper(sheet);
        let mut glyphs: Vec<(char, Vec<Ink>)> = Vec::new();
        for (character, at) in characters.into_iter().zip(0..) {
            let cell =
                sheet.region(at % columns * cell_width, at / columns * cell_height, cell_width, cell_height);
            let width = cell_width as i32;
            let pixels =
                cell.colors().zip(0..).map(|(color, at)| Ink { x: at % width, y: at / width, color });
            glyphs.push((character, pixels.filter(|ink| ink.color != paper).collect()));
        }

        let all_ink = || glyphs.iter().flat_map(|(_, ink)| ink);
        let first_color = all_ink().next().map(|ink| ink.color);
        let is_plain = all_ink().all(|ink| Some(ink.color) == first_color);
        let bottom_of = |wanted| {
            let (_, ink) = glyphs.iter().find(|(character, _)| *character == wanted)?;
            ink.iter().map(|ink| ink.y + 1).max()
        };
        let baseline = CAPITALS.into_iter().find_map(bottom_of).unwrap_or(cell_height as i32);
        let mut font = Self::new(0);
        for (character, mut ink) in glyphs {
            for ink in &mut ink {
                ink.y -= baseline;
                ink.color = if is_plain { Color::WHITE } else { ink.color };
            }
            font.add(character, ink);
        }
        // A cell may be much wider than its ink.
        let mut widths: Vec<_> = font.glyphs.values().map(|glyph| glyph.width).collect();
        widths.sort_unstable();
        font.space = widths.get(widths.len() / 2).map_or(1, |median| median / 2 + GAP);
        Ok(font)
    }

    /// Adds a glyph as wide as its ink. A blank cell is a character that the font lacks.
    pub(super) fn add(&mut self, character: char, mut ink: Vec<Ink>) {
        let Some(left) = ink.iter().map(|ink| ink.x).min() else { return };
        let width = ink.iter().map(|ink| ink.x + 1 - left).max().unwrap_or(0);
        ink.sort_by_key(|ink| (ink.color.to_pixel(), ink.y, ink.x));
        let start = self.layers.len() as u32;
        for layer in ink.chunk_by(|a, b| a.color == b.color) {
            let pixels: Vec<_> = layer.iter().map(|ink| (ink.x - left, ink.y)).collect();
            self.layers.push((layer[0].color, trace(&pixels)));
        }
        self.glyphs.insert(character, Glyph { width, layers: start..self.layers.len() as u32 });
    }

    /// Many sheets have letters of one case only, which then serve for both.
    fn glyph(&self, character: char) -> Option<Glyph> {
        match character {
            ' ' | '\u{a0}' => return Some(Glyph { width: self.space - GAP, layers: 0..0 }),
            '\u{ad}' => return Some(Glyph { width: -GAP, layers: 0..0 }),
            _ => {}
        }
        let upper = character.to_uppercase();
        let lower = character.to_lowercase();
        let others = upper.clone().filter(|_| upper.len() == 1).chain(lower);
        [character].into_iter().chain(others).find_map(|case| self.glyphs.get(&case)).cloned()
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    /// The layers that draw `character`, how far right they are moved, and the advance.
    pub(super) fn layout(&self, character: char, tabular: bool) -> Option<(Range<u32>, i32, i32)> {
        let glyph = self.glyph(character)?;
        let mut width = glyph.width;
        if tabular && character.is_ascii_digit() {
            width = self.glyphs.range('0'..='9').map(|(_, digit)| digit.width).max()?;
        }
        Some((glyph.layers, (width - glyph.width) / 2, width + GAP))
    }

    pub(super) fn layer(&self, index: u32) -> Option<&(Color, Path)> {
        self.layers.get(index as usize)
    }
}

/// Characters that show where the baseline is and how high capitals are, best first.
pub(super) const CAPITALS: [char; 5] = ['H', 'E', 'A', '0', 'h'];

pub(super) fn check_pixel_size(size: u32) -> Result<(), FontError> {
    if (1..=MAX_PIXEL_SIZE).contains(&size) { Ok(()) } else { Err(FontError::pixel_size(size)) }
}

/// What is not ink: transparency, or the commonest colour of a sheet that has none.
fn paper(sheet: &Image) -> Color {
    let mut counts = BTreeMap::new();
    for color in sheet.colors() {
        if color.a == 0 {
            return color;
        }
        *counts.entry(color.to_pixel()).or_insert(0u32) += 1;
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or(Color::TRANSPARENT, |(pixel, _)| Color::from_pixel(pixel))
}

/// The outline of the pixels whose centres `outline` covers, at `size` pixels per em.
pub(super) fn snap_to_pixels(outline: &Path, size: f32) -> Path {
    let bounds = outline.0.control_box();
    let span = |from: f64, to: f64| {
        let pixel = |ems: f64| ems.clamp(-2.0, 2.0) as f32 * size;
        pixel(from).floor() as i32..pixel(to).ceil() as i32
    };
    let mut pixels = Vec::new();
    for y in span(bounds.y0, bounds.y1) {
        let is_inked = |&x: &i32| outline.contains((vec2(x as f32, y as f32) + Vec2::splat(0.5)) / size);
        pixels.extend(span(bounds.x0, bounds.x1).filter(is_inked).map(|x| (x, y)));
    }
    trace(&pixels)
}

/// A rectangle for each run of `pixels`, which are in reading order.
fn trace(pixels: &[(i32, i32)]) -> Path {
    let mut path = Path::new();
    for run in pixels.chunk_by(|a, b| (a.0 + 1, a.1) == *b) {
        let [a, b, c, d] = Rect::new(run[0].0 as f32, run[0].1 as f32, run.len() as f32, 1.0).corners();
        path = path.move_to(a).line_to(b).line_to(c).line_to(d).close();
    }
    path
}
