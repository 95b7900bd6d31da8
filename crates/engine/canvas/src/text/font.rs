//! Font files, shaping and glyph outlines.

use std::sync::{Arc, LazyLock};

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use harfrust::{Buffer, Feature, GlyphId, ShapeOptions, ShaperFont, Tag};
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Path;
use parlor_core::{Vec2, vec2};

/// From this weight up, a font counts as bold.
const SEMI_BOLD: f32 = 600.0;

/// The bytes given to [`Font::from_bytes`] hold no font that can be drawn.
#[derive(Debug, thiserror::Error)]
#[error("not a TrueType or OpenType font with outlines and a character map")]
#[non_exhaustive]
pub struct FontError;

/// A typeface. Characters that it lacks come from the built-in font, then from the canvas's fallback fonts.
#[derive(Clone)]
pub struct Font {
    faces: Arc<[Face]>,
}

static REGULAR: LazyLock<Font> =
    LazyLock::new(|| Font::built_in(include_bytes!("../../fonts/latin-regular.otf")));
static BOLD: LazyLock<Font> = LazyLock::new(|| Font::built_in(include_bytes!("../../fonts/latin-bold.otf")));

impl Font {
    /// Reads a TrueType or OpenType file. `index` picks a face of a collection, and is otherwise 0.
    pub fn from_bytes(bytes: Vec<u8>, index: u32) -> Result<Self, FontError> {
        let id = xxh3_64_with_seed(&bytes, index.into());
        Self::checked(harfrust::Font::new(bytes, index), id)
    }

    /// Like [`from_bytes`](Self::from_bytes) for the first face of an embedded file, which is not copied.
    pub fn from_static(bytes: &'static [u8]) -> Result<Self, FontError> {
        Self::checked(harfrust::Font::new(bytes, 0), xxh3_64_with_seed(bytes, 0))
    }

    fn checked(font: Option<harfrust::Font>, id: u64) -> Result<Self, FontError> {
        let font = font.ok_or(FontError)?;
        let has_outlines = font.outline_glyphs().get(GlyphId::NOTDEF).is_some();
        if font.units_per_em() == 0 || !has_outlines || !font.charmap().has_unicode() {
            return Err(FontError);
        }
        Ok(Self { faces: [Face::new(font, id)].into_iter().chain(REGULAR.faces.iter().cloned()).collect() })
    }

    /// Whether this font, or the built-in one behind it, can draw `character`.
    pub fn has(&self, character: char) -> bool {
        self.faces.iter().any(|face| face.has(character))
    }

    /// The built-in font: Inter Medium, with Latin-1 and Latin Extended-A.
    pub fn regular() -> &'static Self {
        &REGULAR
    }

    pub(crate) fn bold() -> &'static Self {
        &BOLD
    }

    fn built_in(bytes: &'static [u8]) -> Self {
        let font = harfrust::Font::new(bytes, 0).expect("the embedded fonts are whole");
        Self { faces: [Face::new(font, xxh3_64_with_seed(bytes, 0))].into() }
    }

    pub(crate) fn main_face(&self) -> &Face {
        &self.faces[0]
    }

    /// Lays out one line, each run of it in the first face that has its characters.
    pub(crate) fn shape(&self, text: &str, tabular: bool, fallbacks: &[Face]) -> Line {
        let of_weight = |is_bold| fallbacks.iter().filter(move |face| face.is_bold == is_bold);
        let is_bold = self.main_face().is_bold;
        let faces = self.faces.iter().chain(of_weight(is_bold)).chain(of_weight(!is_bold));
        let face_for = |character| faces.clone().find(|face| face.has(character));
        let mut line = Line::default();
        let mut run: Option<(&Face, usize)> = None;
        for (at, grapheme) in text.grapheme_indices(true) {
            let first = grapheme.chars().next().unwrap_or(' ');
            let face = face_for(first).filter(|_| !first.is_control());
            if face.map(|face| face.id) != run.map(|(face, _)| face.id) {
                if let Some((face, start)) = run {
                    face.shape(&text[start..at], tabular, &mut line);
                }
                run = face.map(|face| (face, at));
            }
            if first.is_whitespace() && face.is_none() {
                line.width += 0.3;
            } else if face.is_none() && !first.is_control() {
                line.add_missing(first, self.main_face());
            }
        }
        if let Some((face, start)) = run {
            face.shape(&text[start..], tabular, &mut line);
        }
        line
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({:016x})", self.main_face().id)
    }
}

/// One font file.
#[derive(Clone)]
pub(crate) struct Face {
    font: harfrust::Font,
    /// A hash of the file, for cache keys.
    pub(crate) id: u64,
    pub(super) is_bold: bool,
}

/// A shaped line, in ems from the left end of its baseline.
#[derive(Default)]
pub(crate) struct Line {
    pub(crate) glyphs: Vec<(Face, u32, Vec2)>,
    pub(crate) width: f32,
    pub(crate) missing: Vec<char>,
}

impl Line {
    /// Reserves one em: the character is most likely Chinese, and will be that wide once a font is found.
    fn add_missing(&mut self, character: char, face: &Face) {
        self.missing.push(character);
        self.glyphs.push((face.clone(), 0, vec2(self.width, 0.0)));
        self.width += 1.0;
    }
}

impl Face {
    fn new(font: harfrust::Font, id: u64) -> Self {
        Self { is_bold: font.default_attributes().weight.value() >= SEMI_BOLD, font, id }
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.font.charmap().map_unicode(character).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    fn shape(&self, text: &str, tabular: bool, line: &mut Line) {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let features = [Feature::new(Tag::new(b"tnum"), tabular.into(), ..)];
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new().features(&features))
            .is_ok()
        {
            let em = f32::from(self.font.units_per_em());
            for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let offset = vec2(line.width + place.x_offset as f32 / em, -place.y_offset as f32 / em);
                line.glyphs.push((self.clone(), glyph.glyph_id, offset));
                line.width += place.x_advance as f32 / em;
            }
        }
    }

    /// A glyph's outline in ems, with y downwards. A damaged glyph has none.
    pub(crate) fn outline(&self, glyph: u32) -> Path {
        let mut pen = Pen { path: Path::new(), em: self.font.units_per_em().into() };
        let outline = self.font.outline_glyphs().get(GlyphId::new(glyph));
        match outline.map(|outline| outline.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut pen)) {
            Some(Ok(_)) => pen.path,
            _ => Path::new(),
        }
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
