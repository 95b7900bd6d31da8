//! Text on the canvas, with caches of shaped lines and rasterised glyphs.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::Canvas;
use super::outline::PathRasterizer;
use super::path::affine;
use super::raster::PixelRect;
use super::raster::shape::CoverageMask;
use crate::text::{Face, Line, wrap};
use crate::{Color, Font, Path, TextStyle};
use parlor_core::{Rect, Transform, Vec2, vec2};

/// From the middle of a capital or a Chinese character down to the baseline, in ems.
const BASELINE: f32 = 0.365;
/// Glyphs are cached at this many sizes per pixel, and as many offsets.
const SUBPIXELS: f32 = 4.0;
/// Larger glyphs are rasterised each time. In pixels per em.
const MAX_CACHED_SIZE: f32 = 320.0;
const GLYPH_BUDGET_BYTES: usize = 8 << 20;
const MAX_OUTLINES: usize = 4096;
const MAX_LINES: usize = 4096;
/// Far more than fits on a screen. The rest of a longer line is left out.
const MAX_LINE_BYTES: usize = 4096;

#[derive(Default)]
pub(super) struct TextCache {
    lines: FxHashMap<u128, Arc<Line>>,
    glyphs: FxHashMap<GlyphKey, Option<Glyph>>,
    glyph_bytes: usize,
    outlines: Outlines,
    /// For styles that name none, during [`Canvas::with_font`].
    default_font: Option<Font>,
    fallbacks: Vec<Face>,
    missing: BTreeSet<char>,
    /// Each line drawn and where, during [`Canvas::transcribe`].
    pub(super) transcript: Option<Vec<(String, Rect)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    face: u64,
    glyph: u32,
    /// Where the outline's axes go, and its origin within a pixel, in subpixels.
    axes: [i16; 4],
    offset: [u8; 2],
}

#[derive(Default)]
struct Outlines(FxHashMap<(u64, u32), Arc<Path>>);

impl Outlines {
    fn get(&mut self, face: &Face, glyph: u32) -> &Arc<Path> {
        if self.0.len() >= MAX_OUTLINES {
            self.0.clear();
        }
        self.0.entry((face.id, glyph)).or_insert_with(|| face.outline(glyph).into())
    }
}

struct Glyph {
    coverage: Box<[u8]>,
    left: i32,
    top: i32,
    width: usize,
    height: usize,
}

impl TextCache {
    pub(super) fn is_transcribing(&self) -> bool {
        self.transcript.is_some()
    }

    /// Tells apart the fonts that [`Canvas::with_font`] may have set.
    pub(super) fn default_font_id(&self) -> u64 {
        self.default_font.as_ref().map_or(0, Font::id)
    }

    fn line(&mut self, text: &str, style: &TextStyle) -> Arc<Line> {
        let text = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
        let font = style.font.or(self.default_font.as_ref()).unwrap_or_else(|| Font::regular());
        let variant = u64::from(style.tabular) | u64::from(style.bold) << 1;
        let key = xxh3_128_with_seed(text.as_bytes(), font.id() ^ variant);
        if self.lines.len() >= MAX_LINES {
            self.lines.clear();
        }
        let shape = || font.shape(text, style.bold, style.tabular, &self.fallbacks).into();
        let line = self.lines.entry(key).or_insert_with(shape);
        self.missing.extend(&line.missing);
        Arc::clone(line)
    }

    fn glyph(&mut self, face: &Face, key: GlyphKey, rasterizer: &mut PathRasterizer) -> Option<&Glyph> {
        if self.glyph_bytes > GLYPH_BUDGET_BYTES {
            self.glyphs.clear();
            self.glyph_bytes = 0;
        }
        let rasterize = || {
            let [a, b, c, d] = key.axes.map(|steps| f32::from(steps) / SUBPIXELS);
            let [x, y] = key.offset.map(|steps| f32::from(steps) / SUBPIXELS);
            let placement = Transform { x_axis: vec2(a, b), y_axis: vec2(c, d), origin: vec2(x, y) };
            let reach = (4.0 * longest_axis(placement) * face.units_per_em()) as i32 + 1;
            let window = PixelRect { left: -reach, top: -reach, right: reach, bottom: reach };
            self.glyph_bytes += size_of::<(GlyphKey, Glyph)>();
            let CoverageMask { bytes, left, top, width, height } =
                rasterizer.rasterize(&self.outlines.get(face, key.glyph).0, affine(placement), window)?;
            self.glyph_bytes += bytes.len();
            Some(Glyph { coverage: bytes.into(), left, top, width, height })
        };
        self.glyphs.entry(key).or_insert_with(rasterize).as_ref()
    }
}

fn longest_axis(transform: Transform) -> f32 {
    transform.x_axis.length().max(transform.y_axis.length())
}

/// From a pixel font's pixels to the device's, with each of the former a whole number of the latter.
fn on_whole_pixels(from_ems: Transform, em: f32) -> Transform {
    let whole = |axis: Vec2| {
        let step = axis / em;
        let step = step * (step.length().round().max(1.0) / step.length());
        // A right angle's cosine is not quite 0.
        if step.x.abs().min(step.y.abs()) < 1e-3 { rounded(step) } else { step }
    };
    // Centred text often starts half way between two pixels, where rounding errors would make it jitter.
    let origin = rounded(from_ems.origin - Vec2::splat(1.0 / 64.0));
    Transform { x_axis: whole(from_ems.x_axis), y_axis: whole(from_ems.y_axis), origin }
}

fn rounded(point: Vec2) -> Vec2 {
    vec2(point.x.round(), point.y.round())
}

impl Canvas {
    /// Runs `draw` with `font` for every [`TextStyle`] that names no font of its own.
    ///
    /// ```
    /// use parlor_engine::{Canvas, Color, Font, TextStyle, vec2};
    ///
    /// let mut canvas = Canvas::new(64, 16);
    /// let style = TextStyle::new(8.0, Color::WHITE);
    /// let width = canvas.with_font(Font::pixel(), |canvas| canvas.text("Hi", vec2(2.0, 8.0), style));
    /// assert_eq!(width, 8.0);
    /// ```
    pub fn with_font<T>(&mut self, font: &Font, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.text_cache.default_font.replace(font.clone());
        let result = draw(self);
        self.text_cache.default_font = outer;
        result
    }

    /// Draws one line of text, with the middle of its capitals at the height of `at`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let line = self.text_cache.line(text, &style);
        let size = line.drawn_size(&style, self.text_scale());
        if !(size > 0.0 && style.size.is_finite() && at.is_finite()) {
            return 0.0;
        }
        let width = line.width * size;
        let baseline = line.grid.map_or(BASELINE, |grid| grid.cap_height / grid.em / 2.0);
        let origin = vec2(at.x - width * style.align.fraction(), at.y + baseline * size);
        let state = self.surface.state;
        let from_ems = Transform { origin, ..Transform::scaling(size, size) }.then(state.transform);
        let pixels = line.grid.map(|grid| (grid.em, on_whole_pixels(from_ems, grid.em)));
        if let Some(transcript) = &mut self.text_cache.transcript {
            let area = match pixels {
                Some((em, from_pixels)) => {
                    let top = (-(baseline + 0.5) * em).round();
                    from_pixels.bounds_of(Rect::new(0.0, top, (line.width * em).round(), em))
                }
                None => state.transform.bounds_of(Rect::new(origin.x, at.y - size / 2.0, width, size)),
            };
            if area.overlaps(state.clip.to_rect()) && state.opacity > 0.0 && style.color.a > 0 {
                transcript.push((text.to_owned(), area.intersect(state.clip.to_rect())));
            }
        }
        for (face, glyph, offset) in &line.glyphs {
            let units = face.units_per_em();
            let placement = match pixels {
                Some((em, from_pixels)) => {
                    let origin = if face.grid.is_some() { rounded(*offset * em) } else { *offset * em };
                    Transform { origin, ..Transform::scaling(em / units, em / units) }.then(from_pixels)
                }
                None => Transform {
                    x_axis: from_ems.x_axis / units,
                    y_axis: from_ems.y_axis / units,
                    origin: from_ems.apply(*offset),
                },
            };
            self.glyph(face, *glyph, placement, face.color(*glyph, style.color));
        }
        width
    }

    /// Draws one line inside `area`: centred from top to bottom, and smaller if it would not fit.
    pub fn label(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        self.text(text, area.at(style.align.fraction(), 0.5), style.fit(area.width.min(style.max_width)))
    }

    /// Draws wrapped text from the top of `area`, smaller if it would not fit, and returns its height.
    pub fn paragraph(&mut self, text: &str, area: Rect, mut style: TextStyle) -> f32 {
        let smallest = style.size * 0.6;
        let mut lines = self.wrap(text, area.width, style);
        while lines.len() as f32 * self.line_height(style) > area.height
            && style.size > smallest
            && smallest.is_normal()
        {
            style.size *= 0.95;
            lines = self.wrap(text, area.width, style);
        }
        let line_height = self.line_height(style);
        let mut at = area.at(style.align.fraction(), 0.0) + Vec2::Y * (line_height / 2.0);
        for line in &lines {
            self.text(line, at, style);
            at.y += line_height;
        }
        lines.len() as f32 * line_height
    }

    /// How wide a line would be.
    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        self.text_cache.line(text, &style).drawn_width(&style, self.text_scale())
    }

    /// How high a paragraph would be, wrapped to `width`.
    pub fn paragraph_height(&mut self, text: &str, width: f32, style: TextStyle) -> f32 {
        self.wrap(text, width, style).len() as f32 * self.line_height(style)
    }

    /// The characters that no font could draw since this was last called.
    ///
    /// The shell looks for them in the system's fonts.
    pub fn take_missing_characters(&mut self) -> impl Iterator<Item = char> + use<> {
        std::mem::take(&mut self.text_cache.missing).into_iter()
    }

    /// Adds a font to try for characters that all others lack. A bold one serves bold text.
    pub fn add_fallback_font(&mut self, font: &Font) {
        if self.text_cache.fallbacks.iter().all(|known| known.id != font.face(false).id) {
            self.text_cache.fallbacks.push(font.face(false).clone());
            self.text_cache.lines.clear();
            self.layers.clear();
        }
    }

    /// Adds several, in order.
    pub fn add_fallback_fonts(&mut self, fonts: &[Font]) {
        for font in fonts {
            self.add_fallback_font(font);
        }
    }

    /// Runs `draw`, and lists each line of text that it drew with its place in pixels.
    pub fn transcribe(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<(String, Rect)> {
        self.text_cache.transcript = Some(Vec::new());
        draw(self);
        self.text_cache.transcript.take().unwrap_or_default()
    }

    /// Removes the text under an opaque panel from the [transcript](Self::transcribe).
    pub fn cover(&mut self, area: Rect) {
        let hidden = self.surface.state.transform.bounds_of(area);
        if let Some(lines) = &mut self.text_cache.transcript {
            lines.retain(|(_, area)| !hidden.contains(area.center()));
            // A line that runs in under the panel's side ends there.
            for (_, area) in lines {
                if hidden.contains(area.at(1.0, 0.5)) {
                    area.width = hidden.x - area.x;
                } else if hidden.contains(area.at(0.0, 0.5)) {
                    area.cut_left(hidden.right() - area.x);
                }
            }
        }
    }

    /// Device pixels per unit, along a line of text.
    fn text_scale(&self) -> f32 {
        self.surface.state.transform.x_axis.length()
    }

    /// A pixel font's lines are a whole number of its pixels apart, so that they are evenly spaced.
    fn line_height(&mut self, style: TextStyle) -> f32 {
        let line = self.text_cache.line("", &style);
        let Some(grid) = line.grid else { return style.line_height() };
        let pixel = line.drawn_size(&style, self.text_scale()) / grid.em;
        style.size(grid.em).line_height().round() * pixel
    }

    fn wrap<'a>(&mut self, text: &'a str, width: f32, style: TextStyle) -> SmallVec<[&'a str; 16]> {
        wrap(text, width, |piece| self.text_width(piece, style))
    }

    /// Draws a glyph whose outline goes through `placement`.
    fn glyph(&mut self, face: &Face, glyph: u32, placement: Transform, color: Color) {
        let Transform { x_axis, y_axis, origin } = placement;
        let size = longest_axis(placement) * face.units_per_em();
        if !self.surface.state.clip.to_rect().inset(-4.0 * size).contains(origin) {
            return;
        }
        let is_upright = placement.is_upright();
        let is_stretched = is_upright && (x_axis.x != y_axis.y || x_axis.x < 0.0);
        let axes = [x_axis.x, x_axis.y, y_axis.x, y_axis.y].map(|length| length * SUBPIXELS);
        // A pixel font's unit is small, so rounding its axes would distort a glyph.
        let can_round = if face.grid.is_some() { axes == axes.map(f32::round) } else { !is_stretched };
        if !(can_round && (1.0..=MAX_CACHED_SIZE).contains(&size)) {
            let outline = Arc::clone(self.text_cache.outlines.get(face, glyph));
            return self.fill_outline(&outline.0, placement, color.into());
        }
        let split = |at: f32| {
            let steps = (at * SUBPIXELS).round() as i32;
            (steps.div_euclid(SUBPIXELS as i32), steps.rem_euclid(SUBPIXELS as i32) as u8)
        };
        let (column, across) = split(origin.x);
        // Upright baselines sit on whole pixels, which keeps horizontal strokes sharp.
        let (baseline, down) = split(if is_upright { origin.y.round() } else { origin.y });
        let axes = axes.map(|steps| steps.round() as i16);
        let key = GlyphKey { face: face.id, glyph, axes, offset: [across, down] };
        if let Some(Glyph { coverage, left, top, width, height }) =
            self.text_cache.glyph(face, key, &mut self.rasterizer)
        {
            let mask = CoverageMask {
                bytes: coverage,
                left: column + left,
                top: baseline + top,
                width: *width,
                height: *height,
            };
            self.surface.fill(mask, color.into());
        }
    }
}
