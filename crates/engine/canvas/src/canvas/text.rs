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
use crate::{Color, Font, TextStyle};
use parlor_core::{Rect, Transform, Vec2, vec2};

/// From the middle of a capital or a Chinese character down to the baseline, in ems.
const BASELINE: f32 = 0.365;
/// Glyphs are cached at this many sizes per pixel, and as many horizontal offsets.
const SUBPIXELS: f32 = 4.0;
/// Larger glyphs are rasterised each time. In pixels per em.
const MAX_CACHED_SIZE: f32 = 320.0;
const GLYPH_BUDGET_BYTES: usize = 8 << 20;
const MAX_LINES: usize = 4096;
/// Far more than fits on a screen. The rest of a longer line is left out.
const MAX_LINE_BYTES: usize = 4096;

#[derive(Default)]
pub(super) struct TextCache {
    lines: FxHashMap<u128, Arc<Line>>,
    glyphs: FxHashMap<GlyphKey, Option<Glyph>>,
    glyph_bytes: usize,
    fallbacks: Vec<Face>,
    missing: BTreeSet<char>,
    /// Each line drawn and where, during [`Canvas::transcribe`].
    transcript: Option<Vec<(String, Rect)>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    face: u64,
    glyph: u32,
    size: u16,
    offset: u8,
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

    fn line(&mut self, text: &str, style: &TextStyle) -> Arc<Line> {
        let text = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
        let font = style.typeface();
        let key = xxh3_128_with_seed(text.as_bytes(), font.main_face().id ^ u64::from(style.tabular));
        if self.lines.len() >= MAX_LINES {
            self.lines.clear();
        }
        let line = self.lines.entry(key).or_insert_with(|| style.shape(text, &self.fallbacks).into());
        self.missing.extend(&line.missing);
        Arc::clone(line)
    }

    fn glyph(&mut self, face: &Face, key: GlyphKey, rasterizer: &mut PathRasterizer) -> Option<&Glyph> {
        if self.glyph_bytes > GLYPH_BUDGET_BYTES {
            self.glyphs.clear();
            self.glyph_bytes = 0;
        }
        let rasterize = || {
            let size = f32::from(key.size) / SUBPIXELS;
            let placement = Transform {
                origin: vec2(f32::from(key.offset) / SUBPIXELS, 0.0),
                ..Transform::scaling(size, size)
            };
            let reach = (4.0 * size) as i32 + 1;
            let window = PixelRect { left: -reach, top: -reach, right: reach, bottom: reach };
            self.glyph_bytes += size_of::<Glyph>();
            let CoverageMask { bytes, left, top, width, height } =
                rasterizer.rasterize(&face.outline(key.glyph).0, affine(placement), window)?;
            self.glyph_bytes += bytes.len();
            Some(Glyph { coverage: bytes.into(), left, top, width, height })
        };
        self.glyphs.entry(key).or_insert_with(rasterize).as_ref()
    }
}

impl Canvas {
    /// Draws one line of text, with the middle of its capitals at the height of `at`, and returns its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let line = self.text_cache.line(text, &style);
        let size = style.size.min(style.max_width / line.width.max(f32::MIN_POSITIVE));
        if !(size > 0.0 && style.size.is_finite() && at.is_finite()) {
            return 0.0;
        }
        let width = line.width * size;
        let origin = vec2(at.x - width * style.align.fraction(), at.y + BASELINE * size);
        let state = self.surface.state;
        if let Some(transcript) = &mut self.text_cache.transcript {
            let area = state.transform.bounds_of(Rect::new(origin.x, at.y - size / 2.0, width, size));
            if area.overlaps(state.clip.to_rect()) && state.opacity > 0.0 && style.color.a > 0 {
                transcript.push((text.to_owned(), area.intersect(state.clip.to_rect())));
            }
        }
        let from_ems = Transform { origin, ..Transform::scaling(size, size) }.then(state.transform);
        for (face, glyph, offset) in &line.glyphs {
            self.glyph(face, *glyph, Transform { origin: from_ems.apply(*offset), ..from_ems }, style.color);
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
        while lines.len() as f32 * style.line_height() > area.height
            && style.size > smallest
            && smallest.is_normal()
        {
            style.size *= 0.95;
            lines = self.wrap(text, area.width, style);
        }
        let mut at = area.at(style.align.fraction(), 0.0) + Vec2::Y * (style.line_height() / 2.0);
        for line in &lines {
            self.text(line, at, style);
            at.y += style.line_height();
        }
        lines.len() as f32 * style.line_height()
    }

    /// How wide a line would be.
    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        (self.text_cache.line(text, &style).width * style.size).min(style.max_width)
    }

    /// How high a paragraph would be, wrapped to `width`.
    pub fn paragraph_height(&mut self, text: &str, width: f32, style: TextStyle) -> f32 {
        self.wrap(text, width, style).len() as f32 * style.line_height()
    }

    /// The characters that no font could draw since this was last called.
    ///
    /// The shell looks for them in the system's fonts.
    pub fn take_missing_characters(&mut self) -> impl Iterator<Item = char> + use<> {
        std::mem::take(&mut self.text_cache.missing).into_iter()
    }

    /// Adds a font to try for characters that all others lack. A bold one serves bold text.
    pub fn add_fallback_font(&mut self, font: &Font) {
        if self.text_cache.fallbacks.iter().all(|known| known.id != font.main_face().id) {
            self.text_cache.fallbacks.push(font.main_face().clone());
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
        }
    }

    fn wrap<'a>(&mut self, text: &'a str, width: f32, style: TextStyle) -> SmallVec<[&'a str; 16]> {
        wrap(text, width, |piece| self.text_width(piece, style))
    }

    fn glyph(&mut self, face: &Face, glyph: u32, from_ems: Transform, color: Color) {
        let size = from_ems.x_axis.x;
        let at = from_ems.origin;
        let reach = 4.0 * from_ems.x_axis.length().max(from_ems.y_axis.length());
        if !self.surface.state.clip.to_rect().inset(-reach).contains(at) {
            return;
        }
        let is_plain =
            from_ems.is_upright() && size == from_ems.y_axis.y && (1.0..=MAX_CACHED_SIZE).contains(&size);
        if !is_plain {
            return self.fill_outline(&face.outline(glyph).0, from_ems, color.into());
        }
        // Baselines sit on whole pixels, which keeps horizontal strokes sharp.
        let steps = (at.x * SUBPIXELS).round() as i32;
        let baseline = at.y.round() as i32;
        let column = steps.div_euclid(SUBPIXELS as i32);
        let offset = steps.rem_euclid(SUBPIXELS as i32) as u8;
        let key = GlyphKey { face: face.id, glyph, size: (size * SUBPIXELS).round() as u16, offset };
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
