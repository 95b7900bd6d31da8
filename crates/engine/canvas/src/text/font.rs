//! Fonts, and which face draws each character.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

use harfrust::GlyphId;
use unicode_segmentation::UnicodeSegmentation;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64_with_seed};

use super::bitmap::{BitmapFont, MAX_PIXEL_SIZE, check_pixel_size};
use super::{Face, Line, pixel_font};
use crate::Image;
use parlor_core::vec2;

/// Why a [`Font`] could not be made.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct FontError(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("not a TrueType or OpenType font with outlines and a character map")]
    File,
    #[error("a pixel font's size is 1 to {MAX_PIXEL_SIZE} pixels, not {0}")]
    PixelSize(u32),
    #[error("the font's sheet has {cells} cells, and {characters} characters were named")]
    Sheet { characters: usize, cells: usize },
}

impl FontError {
    pub(super) fn pixel_size(size: u32) -> Self {
        Self(Cause::PixelSize(size))
    }

    pub(super) fn sheet(characters: usize, cells: usize) -> Self {
        Self(Cause::Sheet { characters, cells })
    }
}

/// A typeface. Characters that it lacks come from the built-in font, then from the canvas's fallback fonts.
///
/// A pixel font ([`pixel`](Self::pixel), [`from_sheet`](Self::from_sheet) or
/// [`with_pixel_size`](Self::with_pixel_size)) stays crisp: it is drawn on whole device pixels, at a
/// whole multiple of its own size. That is the multiple below the size asked for, unless the one above
/// is within a quarter of a step, and it is at least 1.
#[derive(Clone)]
pub struct Font(Arc<Family>);

struct Family {
    regular: Face,
    bold: Option<Face>,
}

static REGULAR: LazyLock<Font> = LazyLock::new(|| {
    let face = |bytes: &'static [u8]| {
        let font = harfrust::Font::new(bytes, 0).expect("the embedded fonts are whole");
        Face::file(font, xxh3_64_with_seed(bytes, 0))
    };
    let bold = face(include_bytes!("../../fonts/latin-bold.otf"));
    Font::new(face(include_bytes!("../../fonts/latin-regular.otf")), Some(bold))
});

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

    /// A pixel font from a grid of cells, which hold `characters` row by row. Its size is `cell_height`.
    ///
    /// Each glyph is as wide as its ink, with one pixel after it. The background is transparent, or else the
    /// commonest colour. Ink of one colour takes the text's colour, and ink of several is tinted by it.
    /// Letters of only one case serve for both. Line breaks in `characters` are skipped.
    pub fn from_sheet(
        sheet: &Image,
        cell_width: u32,
        cell_height: u32,
        characters: &str,
    ) -> Result<Self, FontError> {
        let font = BitmapFont::from_sheet(sheet, cell_width, cell_height, characters)?;
        let mut hasher = Xxh3Default::new();
        (sheet.width(), cell_width, characters).hash(&mut hasher);
        for color in sheet.colors() {
            color.hash(&mut hasher);
        }
        Ok(Self::new(Face::bitmap(font, cell_height, hasher.finish()), None))
    }

    /// The built-in font: Inter Medium and its bold, with Latin-1 and Latin Extended-A.
    pub fn regular() -> &'static Self {
        &REGULAR
    }

    /// The built-in pixel font, of size 8: capitals of 5×7, with Latin-1, quotation marks and arrows.
    pub fn pixel() -> &'static Self {
        static PIXEL: LazyLock<Font> =
            LazyLock::new(|| Font::new(Face::bitmap(pixel_font::build(), pixel_font::EM, 0), None));
        &PIXEL
    }

    /// Declares a TrueType or OpenType font to be a pixel font, designed for `size` pixels per em.
    pub fn with_pixel_size(&self, size: u32) -> Result<Self, FontError> {
        check_pixel_size(size)?;
        Ok(Self::new(self.0.regular.on_grid(size), self.0.bold.as_ref().map(|bold| bold.on_grid(size))))
    }

    /// With `bold` for [bold](crate::TextStyle::bold) text, which is otherwise drawn like the rest.
    #[must_use]
    pub fn with_bold(&self, bold: &Self) -> Self {
        Self::new(self.0.regular.clone(), Some(bold.0.regular.clone()))
    }

    /// Whether this font, or the built-in one behind it, can draw `character`.
    pub fn has(&self, character: char) -> bool {
        self.0.regular.has(character) || REGULAR.0.regular.has(character)
    }

    fn new(regular: Face, bold: Option<Face>) -> Self {
        Self(Family { regular, bold }.into())
    }

    fn checked(font: Option<harfrust::Font>, id: u64) -> Result<Self, FontError> {
        let font = font.ok_or(FontError(Cause::File))?;
        let has_outlines = font.outline_glyphs().get(GlyphId::NOTDEF).is_some();
        if font.units_per_em() == 0 || !has_outlines || !font.charmap().has_unicode() {
            return Err(FontError(Cause::File));
        }
        Ok(Self::new(Face::file(font, id), None))
    }

    /// A hash of both weights, for cache keys.
    pub(crate) fn id(&self) -> u64 {
        self.0.regular.id ^ self.0.bold.as_ref().map_or(0, |bold| bold.id.rotate_left(17))
    }

    pub(crate) fn face(&self, bold: bool) -> &Face {
        self.0.bold.as_ref().filter(|_| bold).unwrap_or(&self.0.regular)
    }

    /// Lays out one line, each run of it in the first face that has its characters.
    pub(crate) fn shape(&self, text: &str, bold: bool, tabular: bool, fallbacks: &[Face]) -> Line {
        let bold = bold && self.0.bold.is_some() && self.can_embolden(text, fallbacks);
        let main = self.face(bold);
        let is_bold = bold || main.is_bold;
        let of_weight = |is_bold| fallbacks.iter().filter(move |face| face.is_bold == is_bold);
        let built_in = REGULAR.face(bold);
        let faces = [main, built_in].into_iter().chain(of_weight(is_bold)).chain(of_weight(!is_bold));
        let face_for = |character| faces.clone().find(|face| face.has(character));
        let mut line = Line { grid: main.grid, ..Line::default() };
        let mut run: Option<(&Face, usize)> = None;
        for (at, grapheme) in text.grapheme_indices(true) {
            let first = grapheme.chars().next().unwrap_or(' ');
            let face = face_for(first).filter(|_| !first.is_control());
            if face.map(|face| face.id) != run.map(|(face, _)| face.id) {
                if let Some((face, start)) = run {
                    face.shape(&text[start..at], tabular, &mut line);
                }
                line.snap_width();
                run = face.map(|face| (face, at));
            }
            if first.is_whitespace() && face.is_none() {
                line.width += 0.3;
            } else if face.is_none() && !first.is_control() {
                // One em is reserved: it is most likely Chinese, and will be that wide once a font is found.
                let with_box = if main.is_file() { main } else { built_in };
                line.missing.push(first);
                line.glyphs.push((with_box.clone(), 0, vec2(line.width, 0.0)));
                line.width += 1.0;
            }
        }
        if let Some((face, start)) = run {
            face.shape(&text[start..], tabular, &mut line);
        }
        line.snap_width();
        line
    }

    /// A line has one weight: if only a regular font has one of its characters, it is all set in regular.
    fn can_embolden(&self, text: &str, fallbacks: &[Face]) -> bool {
        let behind = |is_bold, c| {
            REGULAR.face(is_bold).has(c)
                || fallbacks.iter().any(|face| face.is_bold == is_bold && face.has(c))
        };
        text.chars().all(|c| {
            c.is_whitespace()
                || self.face(true).has(c)
                || (!self.face(false).has(c) && (behind(true, c) || !behind(false, c)))
        })
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({:016x})", self.id())
    }
}
