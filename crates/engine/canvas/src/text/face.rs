//! One font file or sheet: shaping and glyph outlines.

use std::sync::{Arc, Mutex, PoisonError};

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{Buffer, Feature, GlyphId, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Line;
use super::bitmap::{BitmapFont, CAPITALS, snap_to_pixels};
use crate::{Color, Path};
use parlor_core::{Vec2, vec2};

/// From this weight up, a font counts as bold.
const SEMI_BOLD: f32 = 600.0;

#[derive(Clone)]
pub(crate) struct Face {
    source: Source,
    /// A hash of the file, for cache keys.
    pub(crate) id: u64,
    pub(super) is_bold: bool,
    /// Set for a pixel font.
    pub(crate) grid: Option<PixelGrid>,
}

#[derive(Clone)]
enum Source {
    File(Arc<FontFile>),
    Bitmap(Arc<BitmapFont>),
}

struct FontFile {
    font: harfrust::Font,
    /// A bit for each ASCII character that it has.
    ascii: u128,
    /// Making a plan costs more than shaping a short line with it.
    plans: Mutex<Vec<(PlanKey, Arc<ShapePlan>)>>,
}

/// The script, and whether digits are tabular.
type PlanKey = (Option<Script>, bool);

impl FontFile {
    fn new(font: harfrust::Font) -> Self {
        let ascii = (0..128u8).filter(|&code| maps(&font, code.into())).map(|code| 1 << code).sum();
        Self { font, ascii, plans: Mutex::default() }
    }

    fn plan(&self, buffer: &Buffer, tabular: bool, features: &[Feature]) -> Arc<ShapePlan> {
        let key = (buffer.script(), tabular);
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = plans.iter().find(|(known, _)| *known == key) {
            return Arc::clone(plan);
        }
        let plan = Arc::new(ShapePlan::new(&self.font, buffer.direction(), buffer.script(), None, features));
        plans.push((key, Arc::clone(&plan)));
        plan
    }
}

fn maps(font: &harfrust::Font, character: char) -> bool {
    font.charmap().map_unicode(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
}

/// A pixel font's measures, in its own pixels.
#[derive(Clone, Copy)]
pub(crate) struct PixelGrid {
    pub(crate) em: f32,
    pub(crate) cap_height: f32,
}

impl Face {
    pub(super) fn file(font: harfrust::Font, id: u64) -> Self {
        let is_bold = font.default_attributes().weight.value() >= SEMI_BOLD;
        Self { source: Source::File(FontFile::new(font).into()), id, is_bold, grid: None }
    }

    pub(super) fn bitmap(font: BitmapFont, em: u32, id: u64) -> Self {
        Self { source: Source::Bitmap(font.into()), id, is_bold: false, grid: None }.on_grid(em)
    }

    /// As a pixel font of `em` pixels per em.
    pub(super) fn on_grid(&self, em: u32) -> Self {
        let id = xxh3_64_with_seed(&em.to_le_bytes(), self.id);
        let em = em as f32;
        let face = Self { id, grid: Some(PixelGrid { em, cap_height: em }), ..self.clone() };
        let mut capital = Line::default();
        if let Some(character) = CAPITALS.into_iter().find(|&character| face.has(character)) {
            face.shape(character.encode_utf8(&mut [0; 4]), false, &mut capital);
        }
        let tops = capital.glyphs.iter().map(|(_, glyph, _)| face.outline(*glyph).0.control_box().y0 as f32);
        let cap_height = tops.reduce(f32::min).map_or(em, |top| -top);
        Self { grid: Some(PixelGrid { em, cap_height }), ..face }
    }

    pub(super) fn has(&self, character: char) -> bool {
        match &self.source {
            Source::File(file) if character.is_ascii() => file.ascii >> u32::from(character) & 1 == 1,
            Source::File(file) => maps(&file.font, character),
            Source::Bitmap(font) => font.has(character),
        }
    }

    pub(super) fn is_file(&self) -> bool {
        matches!(self.source, Source::File(_))
    }

    /// How many of an [outline](Self::outline)'s units make an em.
    pub(crate) fn units_per_em(&self) -> f32 {
        self.grid.map_or(1.0, |grid| grid.em)
    }

    /// Appends `text` to `line`.
    pub(super) fn shape(&self, text: &str, tabular: bool, line: &mut Line) {
        match &self.source {
            Source::File(file) => self.shape_file(file, text, tabular, line),
            Source::Bitmap(font) => {
                let em = self.units_per_em();
                for (layers, shift, advance) in text.chars().filter_map(|c| font.layout(c, tabular)) {
                    let offset = vec2(line.width + shift as f32 / em, 0.0);
                    line.glyphs.extend(layers.map(|layer| (self.clone(), layer, offset)));
                    line.width += advance as f32 / em;
                    line.snap_width();
                }
            }
        }
    }

    fn shape_file(&self, file: &FontFile, text: &str, tabular: bool, line: &mut Line) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let features = [Feature::new(Tag::new(b"tnum"), tabular.into(), ..)];
        let plan = file.plan(&buffer, tabular, &features);
        let options = ShapeOptions::new().plan(Some(&plan)).features(&features);
        if harfrust::shape(&ShaperFont::new(&file.font), &mut buffer, options).is_ok() {
            let em = f32::from(file.font.units_per_em());
            for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let offset = vec2(line.width + place.x_offset as f32 / em, -place.y_offset as f32 / em);
                line.glyphs.push((self.clone(), glyph.glyph_id, offset));
                line.width += place.x_advance as f32 / em;
                if self.grid.is_some() {
                    line.snap_width();
                }
            }
        }
    }

    /// A glyph's outline with y downwards: in ems, or in a pixel font's pixels. A damaged glyph has none.
    pub(crate) fn outline(&self, glyph: u32) -> Path {
        let font = match &self.source {
            Source::File(file) => &file.font,
            Source::Bitmap(font) => {
                return font.layer(glyph).map(|(_, path)| path.clone()).unwrap_or_default();
            }
        };
        let mut pen = Pen { path: Path::new(), em: font.units_per_em().into() };
        let outline = font.outline_glyphs().get(GlyphId::new(glyph));
        let drawn = outline.map(|outline| outline.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut pen));
        match (drawn, self.grid) {
            (Some(Ok(_)), Some(grid)) => snap_to_pixels(&pen.path, grid.em),
            (Some(Ok(_)), None) => pen.path,
            _ => Path::new(),
        }
    }

    /// The colour of a glyph in text of `color`. A sheet may have colours of its own, which that tints.
    pub(crate) fn color(&self, glyph: u32, color: Color) -> Color {
        let Source::Bitmap(font) = &self.source else { return color };
        let own = font.layer(glyph).map_or(Color::WHITE, |(own, _)| *own);
        let times = |a: u8, b: u8| ((u32::from(a) * u32::from(b) + 127) / 255) as u8;
        Color::rgba(
            times(own.r, color.r),
            times(own.g, color.g),
            times(own.b, color.b),
            times(own.a, color.a),
        )
    }
}

struct Pen {
    path: Path,
    em: f32,
}

impl Pen {
    fn add<const N: usize>(&mut self, points: [(f32, f32); N], step: impl FnOnce(Path, [Vec2; N]) -> Path) {
        self.path = step(std::mem::take(&mut self.path), points.map(|(x, y)| vec2(x, -y) / self.em));
    }
}

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add([(x, y)], |path, [to]| path.move_to(to));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add([(x, y)], |path, [to]| path.line_to(to));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.add([(cx, cy), (x, y)], |path, [control, to]| path.quad_to(control, to));
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.add([(cx0, cy0), (cx1, cy1), (x, y)], |path, [first, second, to]| {
            path.cubic_to(first, second, to)
        });
    }

    fn close(&mut self) {
        self.add([], |path, []| path.close());
    }
}
